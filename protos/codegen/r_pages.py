"""Writes the R package's help: a page for each analysis, and one that lists them."""

import re
import textwrap
from collections.abc import Iterable

from protos.codegen import describe, r_examples
from protos.codegen.describe import NOTICE
from protos.codegen.protoc import Comments
from protos.codegen.r import signature
from radstat import contract
from radstat.contract import Argument, Descriptor, Rpc

_USAGE_WIDTH = 80
_TIMEOUT = "Seconds after which the call, and its computation, are stopped."
_OTHERS = "These arguments as R spells them, such as `conf.level`; and `na.action`."
_PROGRESS = "`TRUE` for a progress bar, or a function of the steps done and their total."


def pages(comments: Comments) -> dict[str, str]:
    written = {_topic(rpc): _analysis(rpc, comments) for rpc in contract.rpcs().values()}
    written["radstat_analyses"] = _index(comments)
    return {
        f"client/r/man/{topic}.Rd": f"% {NOTICE}\n\\name{{{topic}}}\n\\alias{{{topic}}}\n{text}\n"
        for topic, text in written.items()
    }


def _topic(rpc: Rpc) -> str:
    """Prefixed, so that ?lm still finds one page."""
    return f"radstat_{rpc.function_name}"


def _text(comment: str) -> str:
    escaped = re.sub(r"[\\%{}]", r"\\\g<0>", comment)
    return re.sub(r"`([^`]+)`", r"\\verb{\1}", escaped)


def _block(macro: str, lines: Iterable[str]) -> str:
    return f"\\{macro}{{\n" + textwrap.indent("\n".join(lines), "  ") + "\n}"


def _summary(rpc: Rpc, comments: Comments) -> str:
    return _text(re.split(r"\.(?:\s+(?=[A-Z`])|$)", comments[rpc.method.full_name])[0])


def _argument(argument: Argument, comments: Comments) -> str:
    said = describe.argument_help(argument, comments)
    if contract.is_table(argument.field):
        said += " A data frame; only the columns that the call uses are sent."
    if argument.options.formula:
        said += " An R formula, or its text."
    return f"\\item{{{argument.name}}}{{{_text(said)}}}"


def _value(field: Descriptor, comments: Comments) -> str:
    said = comments[field.full_name]
    if field.message_type and field.message_type.name == "Matrix":
        said += " A matrix."
    elif field.message_type:
        names = ", ".join(f"`{part.name}`" for part in field.message_type.fields)
        said += f" A {'data frame' if field.is_repeated else 'list'} of {names}."
    return f"\\item{{{field.name}}}{{{_text(said)}}}"


def _examples(lines: Iterable[str]) -> str:
    """They run only where a private server can start."""
    escaped = [re.sub(r"[\\%]", r"\\\g<0>", f"  {line}") for line in lines]
    return _block("examples", ['if (nzchar(Sys.which("radstat"))) withAutoprint({', *escaped, "})"])


def _analysis(rpc: Rpc, comments: Comments) -> str:
    arguments = [_argument(argument, comments) for argument in rpc.arguments]
    arguments.append(f"\\item{{timeout}}{{{_TIMEOUT}}}")
    if rpc.method.server_streaming:
        arguments.append(f"\\item{{progress}}{{{_text(_PROGRESS)}}}")
    arguments.append(f"\\item{{...}}{{{_text(_OTHERS)}}}")
    usage = signature(f"con${rpc.function_name}", rpc, _USAGE_WIDTH)
    values = [_value(f, comments) for f in rpc.method.output_type.fields if f.name != "progress"]
    return "\n".join(
        [
            f"\\title{{{_summary(rpc, comments)}}}",
            _block("description", [_text(comments[rpc.method.full_name])]),
            _block("usage", (f"\\special{{{line}}}" for line in usage.splitlines())),
            _block("arguments", arguments),
            _block("value", ["A \\link[=radstat-results]{result}, which is a list of:", *values]),
            _examples(r_examples.example(rpc)),
            "\\seealso{\\code{\\link{connect}} makes \\code{con}.}",
        ]
    )


def _index(comments: Comments) -> str:
    families: dict[str, list[str]] = {}
    for rpc in contract.rpcs().values():
        link = f"\\code{{\\link[={_topic(rpc)}]{{con${rpc.function_name}}}}}"
        families.setdefault(rpc.service, []).append(
            f"\\item{{{link}}}{{{_summary(rpc, comments)}.}}"
        )
    sections = (
        _block(f"section{{{_text(comments[service].rstrip('.'))}}}", [_block("describe", items)])
        for service, items in families.items()
    )
    return "\n".join(
        [
            "\\title{The analyses}",
            "\\description{Each belongs to the connection that \\code{\\link{connect}} makes.}",
            *sections,
            _examples(["connect()"]),
        ]
    )
