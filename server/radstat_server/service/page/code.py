"""`WriteCode`: a call as Python and shell code, in which a caller's text can only be text."""

import json
import shlex
from collections.abc import Mapping
from typing import Any

from radstat.cli.parsing import dashed
from radstat.files.options import listed
from radstat.files.wording import spelled
from radstat.v1.page_pb2 import WriteCodeRequest, WriteCodeResponse
from radstat_server.service.page import r_program
from radstat_server.service.page.preparing import StudyCall, call_in
from radstat_server.service.settings import Settings

_STUDY_FILE = "radstat-analysis.toml"


class _NotAFlag(Exception):
    """The command line has no way to say this."""


def write_code(request: WriteCodeRequest, settings: Settings) -> WriteCodeResponse:
    call = call_in(request)
    r, r_files = r_program.written(call)
    return WriteCodeResponse(python=_python(call), r=r, shell=_shell(call), r_files=r_files)


def _python(call: StudyCall) -> str:
    lines = ["import radstat", ""]
    for name, table in call.tables.items():
        arguments = [_literal(table.file), *_keywords(table.reading)]
        lines.append(_python_call(f"{name} = radstat.read_table", arguments, ""))
    arguments = [*(f"{name}={name}" for name in call.tables), *_keywords(call.options)]
    lines.append("with radstat.connect() as client:")
    lines.append(_python_call(f"result = client.{call.rpc.function_name}", arguments, "    "))
    return "\n".join([*lines, "print(result)", ""])


def _keywords(keys: Mapping[str, Any]) -> list[str]:
    return [f"{key}={_literal(value)}" for key, value in keys.items()]


def _literal(value: Any) -> str:
    is_plain = isinstance(value, str) and value.isprintable() and '"' not in value
    return json.dumps(value, ensure_ascii=False) if is_plain else repr(value)


def _python_call(opening: str, arguments: list[str], indent: str) -> str:
    if len(arguments) < 3:
        return f"{indent}{opening}({', '.join(arguments)})"
    return "\n".join(
        [f"{indent}{opening}(", *(f"{indent}    {x}," for x in arguments), f"{indent})"]
    )


def _shell(call: StudyCall) -> str:
    try:
        return " \\\n  ".join(shlex.join(words) for words in _command(call)) + "\n"
    except _NotAFlag:
        write = f"printf %s {shlex.quote(call.study_text)} > {_STUDY_FILE}"
        return f"{write}\nradstat run {_STUDY_FILE}\n"


def _command(call: StudyCall) -> list[list[str]]:
    """The words of each line."""
    lines = [["radstat", dashed(call.rpc.function_name)]]
    for name, table in call.tables.items():
        if len(call.tables) > 1 and table.reading:  # Two files would share the options.
            raise _NotAFlag
        if name == "data":
            lines[0] += _words([table.file])
        else:
            lines.append(_flag(name, table.file))
        for option, value in table.reading.items():
            lines += _reading_flags(option, value)
    return lines + [_flag(name, value) for name, value in call.options.items()]


def _reading_flags(option: str, value: Any) -> list[list[str]]:
    if value in ([], {}):
        return []
    if option == "where":
        return [_flag(option, condition) for condition in listed(value)]
    if option == "order":
        return [_flag(option, [column, *grades]) for column, grades in value.items()]
    if option == "missing" and not isinstance(value, Mapping):
        value = {"*": value}
    if isinstance(value, Mapping):
        pairs = [(column, text) for column, texts in value.items() for text in listed(texts)]
        if not all(map(_can_be_joined, pairs)):
            raise _NotAFlag
        value = [f"{column}={text}" for column, text in pairs]
    return [_flag(option, value)]


def _can_be_joined(pair: tuple[str, str]) -> bool:
    """As COLUMN=TEXT."""
    is_bare = all(part and part == part.strip() and part.isprintable() for part in pair)
    return is_bare and set(pair[0]).isdisjoint("<>=")


def _flag(name: str, value: Any) -> list[str]:
    flag = dashed(name)
    if isinstance(value, bool):
        return [f"--{flag}" if value else f"--no-{flag}"]
    if not isinstance(value, list) and spelled(value).startswith("-"):
        return [f"--{flag}={spelled(value)}"]
    return [f"--{flag}", *_words(listed(value))]


def _words(texts: list[str]) -> list[str]:
    if not texts or any(text.startswith("-") or "\0" in text for text in texts):
        raise _NotAFlag
    return texts
