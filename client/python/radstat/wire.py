"""Fills messages from dataclasses and arrays. Merging packed bytes is faster than `extend`."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from numpy.typing import ArrayLike

from radstat import contract
from radstat.contract import Descriptor
from radstat.parts import Part

Pieces = list[bytes | memoryview]
Setter = Callable[[Message, str, Any], None]

_LENGTH_DELIMITED = 2
_SHORT = 200  # Up to here, packing costs more than it saves.


def extend(message: Message, name: str, values: Any) -> None:
    if not len(values):
        return
    field = message.DESCRIPTOR.fields_by_name[name]
    if field.type == FieldDescriptor.TYPE_DOUBLE:
        packed = np.asarray(values, dtype="<f8").tobytes()
    elif field.type == FieldDescriptor.TYPE_UINT32 and len(values) <= _SHORT:
        getattr(message, name).extend(np.asarray(values, dtype=np.uint32).tolist())
        return
    elif field.type in (FieldDescriptor.TYPE_UINT32, FieldDescriptor.TYPE_BOOL):
        packed = _varints(values)
    else:
        getattr(message, name).extend(values)
        return
    message.MergeFromString(b"".join(nested(field.number, [packed])))


def nested(number: int, pieces: Pieces) -> Pieces:
    """These bytes as the field with this number: a message, or packed values."""
    return [_varint(number << 3 | _LENGTH_DELIMITED) + _varint(sum(map(len, pieces))), *pieces]


@lru_cache(maxsize=256)  # The columns of a table are equally long.
def _varint(number: int) -> bytes:
    """Seven bits a byte, lowest first; the top bit says that more follow."""
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _varints(values: ArrayLike) -> bytes:
    """Varints padded to one width, which parsers accept and arrays can do at once."""
    numbers = np.asarray(values, dtype=np.uint32)
    width = len(_varint(int(numbers.max(initial=0))))
    groups = np.empty((len(numbers), width), dtype=np.uint8)
    for place in range(width):
        more = 0x80 if place < width - 1 else 0
        groups[:, place] = (numbers >> 7 * place) & 0x7F | more
    return groups.tobytes()


def fill(message: Message, result: Part) -> None:
    """None and NaN leave a field unset."""
    scalars, setters = _fields(message.DESCRIPTOR)
    for name, value in result._given().items():
        if value is None:
            continue
        if name not in scalars:
            setters[name](message, name, value)
        elif value == value:  # NaN is not.
            setattr(message, name, value)


@cache
def _fields(kind: Descriptor) -> tuple[set[str], dict[str, Setter]]:
    """The names of those that take a value as it is, and the others with their setters."""
    others = [x for x in kind.fields if x.message_type or x.enum_type or x.is_repeated]
    return {x.name for x in kind.fields if x not in others}, {x.name: _setter(x) for x in others}


def _setter(field: Descriptor) -> Setter:
    if field.message_type:
        return _set_rows if field.is_repeated else _set_message
    if field.enum_type:
        numbers = contract.choices(field.enum_type)
        return lambda message, name, choice: setattr(message, name, numbers[choice])
    return extend


def _set_rows(message: Message, name: str, rows: Any) -> None:
    for row in rows:
        fill(getattr(message, name).add(), row)


def _set_message(message: Message, name: str, result: Any) -> None:
    part = getattr(message, name)
    part.SetInParent()
    fill(part, result)
