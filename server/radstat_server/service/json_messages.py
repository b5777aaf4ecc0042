"""Requests and responses in protobuf's JSON, in a worker.

Protobuf's own reader takes `[]` for a message, 1.5 for a choice, and a field spelt both ways. It is
also slow on a column, and names no field. So it is given only single values that have been checked.
Its writer takes ten times as long over a curve as the one here.
"""

import base64
import json
import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import orjson
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from radstat import wire
from radstat.contract import Descriptor, Rpc
from radstat_server.errors import InvalidInput, quote
from radstat_server.service.binder import VERSION

Writer = Callable[[Any], Any]

_IN_WORDS = {math.inf: "Infinity", -math.inf: "-Infinity"}
# The Python types that a field takes as they are, and what a refusal calls them.
_PLAIN: dict[int, tuple[set[type], str]] = {
    FieldDescriptor.TYPE_DOUBLE: ({int, float}, 'a number, or "NaN" in quotes'),
    FieldDescriptor.TYPE_UINT32: ({int}, "a whole number from 0 to 4,294,967,295"),
    FieldDescriptor.TYPE_BOOL: ({bool}, "true or false"),
    FieldDescriptor.TYPE_STRING: ({str}, "text"),
    FieldDescriptor.TYPE_BYTES: (set(), "text in base64"),
}


def write(rpc: Rpc, response: bytes) -> bytes:
    fields = _fields(rpc.response_class.FromString(response))
    return orjson.dumps(fields, option=orjson.OPT_SERIALIZE_NUMPY)


def _fields(message: Any) -> dict[str, Any]:
    """Also those that are empty or zero, unless that means unset."""
    return {
        json_name: writer(getattr(message, name))
        for name, json_name, can_be_unset, writer in _writers(message.DESCRIPTOR)
        if not can_be_unset or message.HasField(name)
    }


@cache
def _writers(kind: Descriptor) -> list[tuple[str, str, bool, Writer]]:
    return [(x.name, x.json_name, x.has_presence, _writer(x)) for x in kind.fields]


def _writer(field: Descriptor) -> Writer:
    if field.type == FieldDescriptor.TYPE_DOUBLE:
        return _numbers if field.is_repeated else _number
    one: Writer = {
        FieldDescriptor.TYPE_MESSAGE: _fields,
        FieldDescriptor.TYPE_ENUM: lambda value: field.enum_type.values_by_number[value].name,
        FieldDescriptor.TYPE_BYTES: lambda value: base64.b64encode(value).decode(),
    }.get(field.type, lambda value: value)
    return (lambda values: list(map(one, values))) if field.is_repeated else one


def _number(x: float) -> float | str:
    return x if math.isfinite(x) else _IN_WORDS.get(x, "NaN")


def _numbers(values: Any) -> Any:
    """An array is written without a Python object for each number."""
    numbers = np.asarray(values, dtype=float)
    if not len(places := np.flatnonzero(~np.isfinite(numbers))):
        return numbers
    listed = numbers.tolist()
    for place in places.tolist():
        listed[place] = _number(listed[place])
    return listed


def read(rpc: Rpc, payload: bytes) -> Message:
    try:
        given = json.loads(payload, object_pairs_hook=_once_each, parse_constant=_not_json)
    except (ValueError, RecursionError) as error:
        where = ""
        if isinstance(error, json.JSONDecodeError):
            where = f" at line {error.lineno}, column {error.colno}"
        raise InvalidInput(
            "request", f"The request is not valid JSON{where}; send a {rpc.name}Request."
        ) from None
    request = rpc.request_class()
    _fill(request, given, ())
    return request


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for name, value in pairs:
        if name in found:
            raise InvalidInput("request", f"The request has {quote(name)} twice; give it once.")
        found[name] = value
    return found


def _not_json(word: str) -> None:
    raise InvalidInput("request", f'JSON has no {word}; write "{word}" in quotes.')


def _refusal(path: tuple[str, ...], problem: str) -> InvalidInput:
    place = ".".join(path) or "request"
    return InvalidInput(path[0] if path else "request", f"`{place}` {problem}.")


def _fill(message: Any, given: Any, path: tuple[str, ...]) -> None:
    if not isinstance(given, dict):
        raise _refusal(path, "must be an object")
    fields = {name: f for f in message.DESCRIPTOR.fields for name in (f.name, f.json_name)}
    taken = set()
    for name, value in given.items():
        if (field := fields.get(name)) is None:
            raise _refusal(
                path,
                f"has the field {quote(name)}, which this server ({VERSION}) does not know; "
                "leave it out or upgrade the server",
            )
        if value is None:
            continue
        if (slot := field.containing_oneof or field) in taken:
            raise _refusal((*path, field.name), "is given twice, or beside its alternative")
        taken.add(slot)
        _set(message, field, value, (*path, field.name))


def _set(message: Any, field: Descriptor, value: Any, path: tuple[str, ...]) -> None:
    if field.is_repeated and not isinstance(value, list):
        raise _refusal(path, "must be an array")
    if not field.message_type:
        try:
            _set_scalars(message, field, value)
        except (json_format.ParseError, ValueError, TypeError, OverflowError, SystemError):
            raise _refusal(path, f"takes {_wanted(field)}") from None
    elif field.is_repeated:
        for item in value:
            _fill(getattr(message, field.name).add(), item, path)
    else:
        getattr(message, field.name).SetInParent()
        _fill(getattr(message, field.name), value, path)


def _set_scalars(message: Any, field: Descriptor, value: Any) -> None:
    kinds = set(map(type, value if field.is_repeated else [value]))
    if str in kinds and field.is_repeated and field.type == FieldDescriptor.TYPE_DOUBLE:
        gaps_filled = [math.nan if x == "NaN" else x for x in value]
        if str not in (left := set(map(type, gaps_filled))):
            value, kinds = gaps_filled, left
    plain = _PLAIN[field.type][0] if field.type in _PLAIN else set()
    if field.is_repeated and kinds <= plain:
        wire.extend(message, field.name, value)
    elif (bool in kinds and bool not in plain) or (float in kinds and field.enum_type):
        raise TypeError
    else:
        json_format.ParseDict({field.name: value}, message)


def _wanted(field: Descriptor) -> str:
    if field.enum_type:
        return f"one of {', '.join(v.name for v in field.enum_type.values if v.number)}"
    return _PLAIN[field.type][1] if field.type in _PLAIN else "a number"
