"""Writes the client's methods and results, the server's result types, and the command's help."""

import textwrap
from collections import defaultdict
from pathlib import Path

from protos.codegen import describe
from protos.codegen.protoc import Comments
from radstat import contract
from radstat.contract import Argument, Descriptor, Rpc

NOTICE = f"# {describe.NOTICE}"
WIDTH = 88
_IMPORTS = (
    "import math",
    "from collections.abc import Sequence",
    "from dataclasses import field",
    "from enum import StrEnum",
    "from typing import Literal",
)
_LOADS_LAZILY = (
    "import lazy_loader",
    "__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)",
)


def modules(comments: Comments) -> dict[str, str]:
    methods = {"client/python/radstat/methods.py": _client_methods(comments)}
    return _client_results(comments) | methods | _server_schema(comments)


def _package(
    root: str,
    name: str,
    purpose: str,
    imports: list[str],
    classes: dict[Descriptor, str],
    comments: Comments,
) -> dict[str, str]:
    """A module for each proto file, loaded on first use: all together would delay every start."""
    parts: dict[str, dict[str, str]] = defaultdict(dict)
    for enum in describe.enums():
        alias = contract.python_name(enum)
        parts["choices"][alias] = f"{alias} = Literal{list(contract.choices(enum))}"
    parts["choices"]["WarningCode"] = _warning_codes(comments)
    for message, text in classes.items():
        parts[Path(message.file.name).stem][contract.python_name(message)] = text
    homes = {member: part for part, members in parts.items() for member in members}

    folder = f"{root}/{name.replace('.', '/')}"
    files = {
        f"{folder}/__init__.py": "\n".join([NOTICE, f'"""{purpose}"""', *_LOADS_LAZILY]),
        f"{folder}/__init__.pyi": "\n".join(
            [NOTICE, *(f"from .{part} import {x} as {x}" for x, part in homes.items())]
        ),
    }
    for part, members in parts.items():  # The formatter drops the imports that are not used.
        others = [f"from {name}.{home} import {x}" for x, home in homes.items() if home != part]
        lines = [NOTICE, *_IMPORTS, *imports, *others, *members.values()]
        files[f"{folder}/{part}.py"] = "\n".join(lines)
    return files


def _docstring(text: str, entries: dict[str, str], heading: str, depth: int) -> str:
    text = "\n\n".join(textwrap.fill(paragraph, WIDTH) for paragraph in text.split("\n\n"))
    lines = [
        textwrap.fill(f"{name}: {said}", WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8)
        for name, said in entries.items()
    ]
    return textwrap.indent("\n".join([f'"""{text}', "", heading, *lines, '"""']), " " * depth)


def _class(message: Descriptor, base: str, fields: list[str], comments: Comments) -> str:
    entries = {field.name: comments[field.full_name] for field in message.fields}
    return "\n".join(
        [
            f"class {contract.python_name(message)}{base}:",
            _docstring(comments[message.full_name], entries, "Attributes:", 4),
            *(f"    {line}" for line in fields),
        ]
    )


def _warning_codes(comments: Comments) -> str:
    meanings = describe.choice_help(describe.WARNING_CODES, comments)
    entries = {word.upper(): meaning for word, meaning in meanings.items()}
    return "\n".join(
        [
            "class WarningCode(StrEnum):",
            _docstring("What a warning is about. Each equals its word.", entries, "Attributes:", 4),
            *(f"    {word.upper()} = {word!r}" for word in meanings),
        ]
    )


def _element_type(field: Descriptor) -> str:
    kind = field.message_type or field.enum_type
    return contract.python_name(kind) if kind else contract.scalar_type(field).__name__


def _client_field(field: Descriptor) -> str:
    kind = _element_type(field)
    if field.is_repeated:
        kind = f"Rows[{kind}]" if field.message_type else f"tuple[{kind}, ...]"
    elif (field.has_presence or field.enum_type) and field.name != "info":
        kind += " | None"
    section = {option.name: value for option, value in contract.section(field).ListFields()}
    return f"{field.name}: {kind}" + (f" = field(metadata={section})" if section else "")


def _client_results(comments: Comments) -> dict[str, str]:
    bases = {rpc.method.output_type.name: "(Result)" for rpc in contract.rpcs().values()}
    bases["Matrix"] = "(Grid)"
    classes = {
        message: _class(
            message,
            bases.get(message.name, "(Record)"),
            [_client_field(field) for field in message.fields],
            comments,
        )
        for message in describe.client_messages()
    }
    purpose = "The results of the analyses, and the choices that their arguments take."
    imports = ["from radstat.records import Grid, Record, Result, Rows"]
    return _package("client/python", "radstat.results", purpose, imports, classes, comments)


def _server_field(field: Descriptor) -> str:
    kind = _element_type(field)
    if field.is_repeated:
        arrays = " | Floats" if kind == "float" else ""
        return f"{field.name}: Sequence[{kind}]{arrays} = ()"
    if field.name == "info":
        return f"{field.name}: {kind}"
    if kind == "float":
        return f"{field.name}: float = math.nan"
    if field.has_presence or field.enum_type:
        return f"{field.name}: {kind} | None = None"
    return f"{field.name}: {kind} = {contract.scalar_type(field)()!r}"


def _server_schema(comments: Comments) -> dict[str, str]:
    classes = {
        message: _class(message, "(Part)", [_server_field(x) for x in message.fields], comments)
        for message in describe.result_messages()
    }
    purpose = "What the analyses take and return. NaN and None leave a response field unset."
    imports = [
        "from radstat.parts import Part",
        "from radstat_server.numerics.arrays import Floats",
    ]
    return _package("server", "radstat_server.answer.schema", purpose, imports, classes, comments)


def _parameter(argument: Argument) -> str:
    field, options = argument.field, argument.options
    if contract.is_table(field):
        kind = "TableLike"
    elif options.label:
        kind = "Label"
    else:
        kind = ("results." if field.enum_type else "") + _element_type(field)
    if field.is_repeated:
        kind = f"Sequence[{kind}]"
    if describe.must_be_given(argument):
        return f"{argument.name}: {kind}"
    if argument.default is None:
        kind += " | None"
    return f"{argument.name}: {kind} = {argument.default!r}"


def _method(rpc: Rpc, comments: Comments, *, is_async: bool) -> str:
    define, wait = ("async def", "await ") if is_async else ("def", "")
    positional = [_parameter(a) for a in rpc.arguments if a.name == "data"]
    keywords = [_parameter(a) for a in rpc.arguments if a.name != "data"]
    keywords += ["timeout: float | None = None", "metadata: Metadata | None = None"]
    entries = {a.name: describe.argument_help(a, comments) for a in rpc.arguments}
    entries["timeout"] = "Seconds after which the call, and its computation, are stopped."
    entries["metadata"] = "Headers for this call, besides those of the connection."
    controls = "timeout, metadata"
    if rpc.method.server_streaming:
        keywords.append("progress: Progress = True")
        entries["progress"] = "Whether to show a bar, or a function of the steps done and in all."
        controls += ", progress"
    parameters = ", ".join(["self", *positional, "*", *keywords])
    result = f"results.{contract.python_name(rpc.method.output_type)}"
    passed = ", ".join(f'"{a.name}": {a.name}' for a in rpc.arguments)
    analysed = f'"{rpc.name}", {result}, {{{passed}}}'
    return "\n".join(
        [
            f"    {define} {rpc.function_name}({parameters}) -> {result}:",
            _docstring(comments[rpc.method.full_name], entries, "Args:", 8),
            f"        return {wait}self._analyse({analysed}, {controls})",
        ]
    )


def _client_methods(comments: Comments) -> str:
    return "\n".join(
        [
            NOTICE,
            '"""One method for each analysis."""',
            "from __future__ import annotations",
            "from collections.abc import Sequence",
            "from typing import TYPE_CHECKING",
            "from radstat import results",
            "from radstat.async_connection import AsyncConnection",
            "from radstat.connection import Connection",
            "if TYPE_CHECKING:",
            "    from radstat.encoding import Label",
            "    from radstat.metadata import Metadata",
            "    from radstat.tables import TableLike",
            "    from radstat.progress import Progress",
            "class Client(Connection):",
            '    """A connection to a radstat server. Make one with `radstat.connect`."""',
            *(_method(rpc, comments, is_async=False) for rpc in contract.rpcs().values()),
            "class AsyncClient(AsyncConnection):",
            '    """The same for asyncio. Make one with `await radstat.connect_async()`."""',
            *(_method(rpc, comments, is_async=True) for rpc in contract.rpcs().values()),
        ]
    )


def command_help(comments: Comments) -> str:
    """Call this once the result classes are written: the figures' catalogue imports them."""
    from radstat_server.presentation.figures.catalogue import CATALOGUE

    texts = {}
    for rpc in contract.rpcs().values():
        texts[rpc.name] = comments[rpc.method.full_name]
        texts |= {
            f"{rpc.name}.{a.name}": describe.argument_help(a, comments) for a in rpc.arguments
        }
    figures = {name: [entry.name for entry in entries] for name, entries in CATALOGUE.items()}
    heading = (
        f'{NOTICE}\n# ruff: noqa: E501\n"""The text of `--help`, the figures, and the stubs."""'
    )
    stubs = {rpc.command: rpc.stub_module for rpc in contract.rpcs().values()}
    return f"{heading}\nHELP = {texts!r}\nFIGURES = {figures!r}\nSTUBS = {stubs!r}\n"
