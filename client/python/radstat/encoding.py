"""Turns a method's arguments into a request."""

import datetime as dt
import numbers
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from google.protobuf.message import Message

from radstat import contract, file_facts, naming, selection, wire
from radstat.cells import Categories, Cells, Logicals, label, serial_numbers
from radstat.contract import Argument, Rpc
from radstat.errors import InvalidArgument
from radstat.tables import Table, as_table
from radstat.times import Dates, Durations
from radstat.v1.dataset_pb2 import TIME_UNIT_HOURS, Column, Dataset, Doubles

Label = str | float | bool | dt.date

_WANTED = {
    bool: "True or False",
    float: "a number",
    int: "a whole number from 0 to 2^32 - 1",
    str: "text",
}


class Encoded(NamedTuple):
    request: bytes
    options: bytes  # The request without its tables, with which it starts.


def encode(rpc: Rpc, values: Mapping[str, Any]) -> Encoded:
    """Serialized messages merge when joined, so a table's numbers are copied only by the join."""
    request, tables = rpc.request_class(), []
    for argument in rpc.arguments:
        if (value := values.get(argument.name)) is None:
            continue
        if argument.name in rpc.tables:
            tables.append(argument)
        else:
            _set(request, argument, value)
    pieces: wire.Pieces = [options := request.SerializeToString()]
    for argument in tables:
        table = as_table(values[argument.name], argument.name)
        try:
            pieces += wire.nested(argument.field.number, _encode_table(table, rpc, request))
        except UnicodeEncodeError:
            message = f"`{argument.name}` holds text that is not valid Unicode; correct it."
            raise InvalidArgument(message, argument.name) from None
    return Encoded(b"".join(pieces), options)


def _set(request: Message, argument: Argument, value: Any) -> None:
    name = argument.name
    try:
        if argument.field.is_repeated:
            items = [value] if np.isscalar(value) else value
            getattr(request, name).extend([_scalar(argument, item) for item in items])
        else:
            setattr(request, name, _scalar(argument, value))
    except InvalidArgument:
        raise
    except (TypeError, ValueError, OverflowError):
        wanted = _WANTED[contract.scalar_type(argument.field)]
        raise InvalidArgument(f"`{name}` is {value!r:.60}; give {wanted}.", name) from None


def _scalar(argument: Argument, value: Any) -> Any:
    if enum := argument.field.enum_type:
        known = contract.choices(enum)
        word = re.sub(r"\W", "_", str(value)).lower()  # So R's "two.sided" is understood too.
        if word not in known:
            message = f"`{argument.name}` is {value!r:.60}; choose one of {', '.join(known)}."
            raise InvalidArgument(message, argument.name)
        return known[word]
    if argument.options.label and isinstance(
        value, numbers.Real | np.bool_ | dt.date | np.datetime64
    ):
        return label(value)
    return value


def _encode_table(table: Table, rpc: Rpc, request: Message) -> wire.Pieces:
    if rpc.linked_tables and table.field == "data" and "where" in table.attrs.get("options", ()):
        message = "`where` drops rows, which would pass for cases with none; give it as `subset`."
        raise InvalidArgument(message, "where")
    used = selection.used_columns(rpc, request, table.headers, table.field)
    sent = {*used, *selection.checked_ids(rpc, request, table.headers)}
    columns = table.cells([header for header in table.headers if header in sent])
    columns |= file_facts.applied(table, {header: columns[header] for header in used}, rpc, request)
    columns |= {header: serial_numbers(columns[header]) for header in sent.difference(used)}
    dataset = Dataset(unsent=[header for header in table.headers if header not in columns])
    for name in naming.with_derived([], contract.steps_of(request)):
        if name not in table.headers and (shown := table.shown_as(name)):
            dataset.derived_labels.add(name=name, **shown)
    pieces: wire.Pieces = [dataset.SerializeToString()]
    with_values = set(used)
    for header, cells in columns.items():
        shown = table.shown_as(header) if table.attrs and header in with_values else {}
        column = _encode_column(Column(name=header, **shown), cells)
        pieces += wire.nested(Dataset.COLUMNS_FIELD_NUMBER, column)
    return pieces


def _encode_column(column: Column, cells: Cells) -> wire.Pieces:
    match cells:
        case Categories(codes, levels, is_text, ordered):
            column.factor.plain_text, column.factor.ordered = is_text, ordered
            column.factor.levels.extend(levels)
            wire.extend(column.factor, "codes", np.maximum(codes, 0))
            wire.extend(column, "missing", (codes < 0).nonzero()[0])
        case Logicals(values):
            wire.extend(column.logicals, "values", values == 1)
            wire.extend(column, "missing", np.isnan(values).nonzero()[0])
        case Dates(seconds, utc_offsets):
            wire.extend(column.dates, "seconds", seconds)
            if utc_offsets is not None:
                wire.extend(column.dates, "utc_offsets", utc_offsets)
        case Durations(seconds, are_times_of_day):
            wire.extend(column.durations, "seconds", seconds)
            if are_times_of_day:
                column.durations.unit = TIME_UNIT_HOURS
        case _:
            doubles = np.ascontiguousarray(cells, dtype="<f8").view(np.uint8).data
            packed = wire.nested(Doubles.VALUES_FIELD_NUMBER, [doubles])
            return [column.SerializeToString(), *wire.nested(Column.DOUBLES_FIELD_NUMBER, packed)]
    return [column.SerializeToString()]
