"""Turns a response into result objects."""

from typing import Any

from google.protobuf.message import Message

from radstat import contract, results
from radstat.contract import Descriptor
from radstat.records import Rows


def decode(message: Message) -> Any:
    values = {field.name: _value(message, field) for field in message.DESCRIPTOR.fields}
    return _record_class(message.DESCRIPTOR)(**values)


def _record_class(kind: Descriptor) -> Any:
    return getattr(results, contract.python_name(kind))


def _value(message: Message, field: Descriptor) -> Any:
    if field.has_presence and not message.HasField(field.name):
        return None
    value = getattr(message, field.name)
    if field.message_type and field.is_repeated:
        return Rows(map(decode, value), _record_class(field.message_type))
    if field.message_type:
        return decode(value)
    if field.enum_type:
        return contract.choice_of(field.enum_type, value)
    return tuple(value[:]) if field.is_repeated else value
