"""Whether a value in a study file is of the kind that its key takes."""

import datetime
import os
import types
import typing
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

from radstat import contract
from radstat.contract import Argument
from radstat.files import read_table

TEXTS = str | Sequence[str]
_WORDS = {str: "text in quotes", int: "a whole number", float: "a number", bool: "true or false"}


@cache
def reading_options() -> dict[str, Any]:
    """The keywords of `read_table`, with their types. `format` is only for a buffer."""
    pandas = types.SimpleNamespace(DataFrame=object)  # Only the result's type names it.
    hints = typing.get_type_hints(read_table, localns={"pd": pandas})
    return {name: hint for name, hint in hints.items() if name not in ("path", "format", "return")}


def of_argument(argument: Argument) -> Any:
    field = argument.field
    if contract.is_table(field):
        return str
    kind: Any = str if field.enum_type else contract.scalar_type(field)
    if argument.options.label:
        kind = str | float | bool | datetime.date
    if argument.name == "threshold":
        kind = float | str  # A grade's name, as on the command line.
    return kind | Sequence[kind] if field.is_repeated else kind


def fits(value: Any, kind: Any) -> bool:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is Sequence:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is Mapping:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    if isinstance(value, bool):
        return kind in (bool, object)
    if origin in (os.PathLike, typing.IO):
        return False
    return isinstance(value, (int, float) if kind is float else kind)


def in_words(kind: Any) -> str:
    """Empty for a kind that TOML cannot hold."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return " or ".join(dict.fromkeys(filter(None, map(in_words, parts))))
    if origin is Literal:
        return " or ".join(f'"{part}"' for part in parts)
    if origin is Sequence:
        return "a list, each item " + in_words(parts[0])
    if origin is Mapping:
        return "{ column = ... }, each value " + in_words(parts[1])
    return _WORDS.get(kind, "")
