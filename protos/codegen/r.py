"""Writes the R package's functions, and what it knows of the contract and of formulas."""

import inspect
import json
import textwrap
import unicodedata
from collections.abc import Iterable

from google.protobuf.any_pb2 import Any
from google.protobuf.descriptor_pb2 import FieldDescriptorProto
from google.rpc.error_details_pb2 import BadRequest
from google.rpc.status_pb2 import Status

from protos.codegen import describe
from protos.codegen.describe import NOTICE
from radstat import contract, naming
from radstat.contract import Argument, Descriptor, Rpc
from radstat.selection import holds_scores
from radstat.v1.dataset_pb2 import Dataset
from radstat_server.data.formula.evaluator import r_name
from radstat_server.data.formula.functions import FUNCTIONS

WIDTH = 96
_RESERVED = {"if", "else", "repeat", "while", "function", "for", "in", "next", "break"}


def sources() -> dict[str, str]:
    return {
        "client/r/R/generated-analyses.R": f"# {NOTICE}\n\n{_analyses()}\n",
        "client/r/R/generated-contract.R": f"# {NOTICE}\n\n{_contract()}\n",
        "client/r/R/generated-letters.R": f"# {NOTICE}\n\n{_letters()}\n",
    }


def signature(opening: str, rpc: Rpc, width: int) -> str:
    """`opening(arguments = defaults)`, broken only between arguments."""
    ordered = sorted(rpc.arguments, key=lambda argument: argument.name != "data")
    parameters = [*map(_parameter, ordered), "timeout = NULL"]
    if rpc.method.server_streaming:
        parameters.append("progress = interactive()")
    parameters.append("...")
    unbroken = ", ".join(parameter.replace(" ", "\0") for parameter in parameters)
    lines = textwrap.fill(f"{opening}({unbroken})", width, subsequent_indent="    ")
    return lines.replace("\0", " ")


def _letters() -> str:
    """What `naming.plain` makes of each letter. Unicode 3.2's are the same in every Python."""
    known = [chr(p) for p in range(0x80, 0x10000) if unicodedata.ucd_3_2_0.category(chr(p)) != "Cn"]
    # Each letter is put between full stops, or a space would be trimmed. Hangul's 11,172 syllables
    # are left as they are.
    plain = {x: naming.plain(f".{x}.")[1:-1] for x in known if not "\uac00" <= x <= "\ud7a3"}
    changed = {letter: text for letter, text in plain.items() if text != letter}
    points = ", ".join(str(ord(letter)) for letter in changed)
    escaped = ("".join(f"\\U{{{ord(x):x}}}" for x in text) for text in changed.values())
    texts = ", ".join(f'"{text}"' for text in escaped)
    parts = [textwrap.fill(part, WIDTH, break_long_words=False) for part in (points, texts)]
    return f"plain_letters <- list(points = c(\n{parts[0]}\n), texts = c(\n{parts[1]}\n))"


def _name(name: str) -> str:
    return f"`{name}`" if name in _RESERVED else name


def literal(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return "NULL" if value in (None, ()) else json.dumps(value)


def _parameter(argument: Argument) -> str:
    if describe.must_be_given(argument):
        return _name(argument.name)
    return f"{_name(argument.name)} = {literal(argument.default)}"


def _list(entries: Iterable[str]) -> str:
    return "list(\n" + textwrap.indent(",\n".join(entries), "  ") + "\n)"


def _analyses() -> str:
    functions = (
        f"{signature(f'{rpc.function_name} = function', rpc, WIDTH)} {{\n"
        f'  analyse("{rpc.function_name}", environment(), sys.call(), parent.frame())\n}}'
        for rpc in contract.rpcs().values()
    )
    return f"analyses <- function(analyse) {_list(functions)}"


def _type(field: Descriptor) -> str:
    if field.message_type:
        return contract.python_name(field.message_type)
    if field.enum_type:
        return "choice"
    return FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()


def _field(field: Descriptor) -> str:
    argument = Argument(field).options
    facts = {
        "number": field.number,
        "type": _type(field),
        "repeated": field.is_repeated,
        "optional": field.has_presence,
        **{flag: getattr(argument, flag) for flag in ("column", "formula", "label")},
        "scores": holds_scores(Argument(field)),
        **{option.name: text for option, text in contract.section(field).ListFields()},
    }
    said = [f"{name} = {literal(value)}" for name, value in facts.items() if value]
    if argument.usual_names:
        said.append(f"usual_names = c({', '.join(map(literal, argument.usual_names))})")
    if field.enum_type:
        numbers = contract.choices(field.enum_type).items()
        said.append(f"choices = c({', '.join(f'{literal(w)} = {n}L' for w, n in numbers)})")
    return f"{_name(field.name)} = list({', '.join(said)})"


def _requests_and_results() -> list[Descriptor]:
    requests = [rpc.method.input_type for rpc in contract.rpcs().values()]
    tables = Dataset.DESCRIPTOR.file.message_types_by_name.values()
    refusals = (Status, Any, BadRequest, BadRequest.FieldViolation)
    others = [*describe.other_messages(), *(kind.DESCRIPTOR for kind in refusals)]
    return list(dict.fromkeys([*tables, *requests, *describe.result_messages(), *others]))


def _route(rpc: Rpc) -> str:
    return (
        f'{rpc.function_name} = list(path = "{rpc.path}", '
        f'request = "{contract.python_name(rpc.method.input_type)}", '
        f'response = "{contract.python_name(rpc.method.output_type)}", '
        f"streams = {literal(rpc.method.server_streaming)})"
    )


def _contract() -> str:
    rpcs = map(_route, contract.rpcs().values())
    others = (_route(rpc) for rpc in contract.all_rpcs().values() if not rpc.is_analysis)
    fields = (
        f"{contract.python_name(message)} = {_list(map(_field, message.fields))}"
        for message in _requests_and_results()
    )
    lists = {"rpcs": rpcs, "other_rpcs": others, "message_fields": fields}
    lists["formula_functions"] = map(_function, FUNCTIONS)
    return "\n\n".join(f"{name} <- {_list(entries)}" for name, entries in lists.items())


def _function(name: str) -> str:
    """Its parameters, with ... for any number of them."""
    _, *parameters = inspect.signature(FUNCTIONS[name]).parameters.values()
    names = (
        "..." if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) else r_name(p.name) for p in parameters
    )
    return f"`{name}` = c({', '.join(map(literal, names))})"
