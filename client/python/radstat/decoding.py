"""Turns a response into result objects."""

from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf.message import Message

from radstat import contract, results
from radstat.contract import Descriptor
from radstat.records import Rows

_FEW_NUMBERS = 100  # More wait in an array until they are read: see `Record.__getattr__`.


def decode(message: Message) -> Any:
    kind, unset, converters = _plan(message.DESCRIPTOR)
    record = object.__new__(kind)
    values = vars(record)
    values.update(unset)
    for field, value in message.ListFields():
        name, convert = converters[field]
        if convert is tuple and len(value) > _FEW_NUMBERS and isinstance(value[0], float):
            import numpy as np  # Here, so that a server's front and `--help` start without it.

            values.setdefault("_arrays", {})[name] = np.asarray(value)
            del values[name]
        else:
            values[name] = convert(value) if convert else value
    return record


def _headed(record: Any, headings: dict[str, str]) -> Any:
    vars(record)["headings"] = headings
    return record


def _record_class(kind: Descriptor) -> Any:
    return getattr(results, contract.python_name(kind))


@cache
def _plan(kind: Descriptor) -> tuple[Any, dict[str, Any], dict[Descriptor, Any]]:
    """A message's class, the values of its fields when unset, and their names and converters."""
    converters = {field: (field.name, _converter(field)) for field in kind.fields}
    unset = {
        name: None if field.has_presence else (convert or (lambda x: x))(field.default_value)
        for field, (name, convert) in converters.items()
    }
    return _record_class(kind), unset, converters


def _converter(field: Descriptor) -> Callable[[Any], Any] | None:
    if field.message_type:
        section = contract.section(field)
        headings = {name: text for name in ("term", "group") if (text := getattr(section, name))}
        if field.is_repeated:
            kind = _record_class(field.message_type)
            return lambda rows: Rows(map(decode, rows), kind, headings)
        return (lambda part: _headed(decode(part), headings)) if headings else decode
    if field.enum_type:
        return lambda number: contract.choice_of(field.enum_type, number)
    return tuple if field.is_repeated else None
