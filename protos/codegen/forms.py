"""Describes each analysis's form to the web page."""

import json
from typing import Any

from protos.codegen import describe, form_words
from protos.codegen.protoc import Comments
from radstat import contract
from radstat.contract import Argument, Rpc
from radstat.v1 import page_pb2

_KINDS = {bool: "switch", float: "number", int: "whole", str: "text"}
_OF_ANY_OUTCOME = ("DecisionCurve", "Glmnet")
_FURTHER_FORMULAS = {
    "adjustment": ["bare", "terms"],
    "random": ["bare", "repeats"],
    "reduced": ["dropped"],
}


def modules(comments: Comments) -> dict[str, str]:
    content = page_pb2.NamedFile.DESCRIPTOR.fields_by_name["content"]
    lines = [
        f"// {describe.NOTICE}",
        "",
        f"export const mostFileBytes = {Argument(content).options.at_most:.0f};",
        "",
        '/** @type {import("../types.js").Form[]} */',
        "export const forms = [",
        *(line for rpc in contract.rpcs().values() for line in _form(rpc, comments)),
        "];",
        "",
    ]
    return {"client/web/generated/forms.js": "\n".join(lines)}


def _form(rpc: Rpc, comments: Comments) -> list[str]:
    """A line for each field, so that a change to one is a change to one line."""
    summary, _, details = comments[rpc.method.full_name].partition("\n\n")
    about = {
        "run": rpc.function_name,
        "rpc": rpc.name,
        "path": rpc.path,
        "streams": bool(rpc.method.server_streaming),
        "family": comments[rpc.service].partition("\n")[0].rstrip("."),
        "summary": summary.rstrip("."),
        "details": details,
    }
    fields = [f"    {_json(_field(argument, rpc, comments))}," for argument in rpc.arguments]
    return [f'  {_json(about)[:-1]}, "fields": [', *fields, "  ]},"]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _field(argument: Argument, rpc: Rpc, comments: Comments) -> dict[str, Any]:
    field, options = argument.field, argument.options
    meanings = describe.choice_help(field.enum_type, comments) if field.enum_type else {}
    described = {
        "name": argument.name,
        "kind": _kind(argument),
        "title": form_words.title(argument.name, rpc.name),
        "help": comments[field.full_name],
        "many": bool(field.is_repeated),
        "required": options.required,
        "linked": options.linked,
        "rare": _is_rare(argument),
        "usualNames": list(options.usual_names),
        "parts": _formula_parts(argument.name, rpc) if _kind(argument) == "formula" else [],
        "range": argument.range_in_words,
        "choices": [
            {"value": word, "title": form_words.choice(word), "help": meaning}
            for word, meaning in meanings.items()
        ],
    }
    described = {key: value for key, value in described.items() if value}
    if not (field.is_repeated or field.message_type or argument.default is None):
        described["default"] = argument.default
    return described


def _kind(argument: Argument) -> str:
    field, options = argument.field, argument.options
    if contract.is_table(field):
        return "table"
    if field.enum_type:
        return "choice"
    if argument.name == "subset":
        return "condition"
    marked = {"column": options.column, "formula": options.formula, "label": options.label}
    mark = next((kind for kind, is_set in marked.items() if is_set), None)
    return mark or _KINDS[contract.scalar_type(field)]


def _formula_parts(name: str, rpc: Rpc) -> list[str]:
    """What its builder offers. A bare formula has no ~."""
    if name != "formula":
        return _FURTHER_FORMULAS.get(name, ["terms"])
    others = {argument.name for argument in rpc.arguments}
    if rpc.name == "Manova":
        return ["outcomes", "terms"]
    if "failcode" in others:
        return ["causes", "terms"]
    if "model" in others or rpc.name in _OF_ANY_OUTCOME:
        return ["outcome", "survival", "terms"]
    outcome = "survival" if rpc.family == "survival" or rpc.name == "TimeRoc" else "outcome"
    return [outcome, "terms", "repeats"] if "modes" in others else [outcome, "terms"]


def _is_rare(argument: Argument) -> bool:
    """A form shows what says which data to use, and what has no default to fall back on."""
    name, kind = argument.name, _kind(argument)
    if argument.options.required or name in form_words.USUAL:
        return False
    if name in form_words.RARE or name.startswith("standalone_"):
        return True
    return kind == "switch" or bool(argument.options.default)
