"""Checks a Dataset message and turns it into a table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from radstat import contract
from radstat.v1 import dataset_pb2
from radstat_server.data.table import MISSING, Column, Factor, Label, Logicals, Numbers, SentTable
from radstat_server.data.times import DAY, Dates, Durations, dates_if_iso
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.limits import LIMITS
from radstat_server.numerics.arrays import Floats, Ints

_LONGEST_LABEL = 1000


def _cells(message: dataset_pb2.Column) -> Any:
    kind = message.WhichOneof("values")
    if kind in ("dates", "durations"):
        return getattr(message, kind).seconds
    return message.factor.codes if kind in ("factor", None) else getattr(message, kind).values


def shape(dataset: dataset_pb2.Dataset | None) -> tuple[int, int]:
    columns = dataset.columns if dataset else ()
    return len(_cells(columns[0])) if columns else 0, len(columns)


def decode_table(dataset: dataset_pb2.Dataset, field: str) -> SentTable:
    rows, columns = shape(dataset)
    LIMITS.check("max_rows", rows, field, f"`{field}` has {rows:,} rows", "send fewer")
    LIMITS.check("max_columns", columns, field, f"`{field}` has {columns:,} columns", "send fewer")
    table = SentTable()
    table.unsent = list(dataset.unsent)
    for index, message in enumerate(dataset.columns):
        place = f"{field}.columns[{index}]"
        if not message.name:
            raise InvalidInput(f"{place}.name", f"`{place}` has no name; give it one.")
        if message.name in table:
            raise _fault(message, place, "name", "repeats a name; rename one of the two")
        column = _decode_column(message, place)
        first = next(iter(table.values()), column)
        if len(column) != len(first):
            raise _fault(
                message,
                place,
                "values",
                f"has {len(column)} rows but {quote(first.name)} has {len(first)}; "
                "send one value for every row, missing ones included",
            )
        table[message.name] = column
    table.labels = _labels(dataset.columns, field)
    table.derived_labels = _labels(dataset.derived_labels, field)
    return table


def _labels(messages: Iterable[Any], field: str) -> dict[str, Label]:
    labels = {}
    for message in (x for x in messages if x.label or x.unit):
        if max(len(message.label), len(message.unit)) > _LONGEST_LABEL:
            raise OverLimit(
                field,
                f"The label or unit of {quote(message.name)} passes the limit of "
                f"{_LONGEST_LABEL:,} characters; shorten it.",
            )
        labels[message.name] = Label.of(message.label, message.unit)
    return labels


def _fault(message: dataset_pb2.Column, place: str, part: str, problem: str) -> InvalidInput:
    field = f"{place}.{part}"
    return InvalidInput(field, f"Column {quote(message.name)} (`{field}`) {problem}.")


def _decode_column(message: dataset_pb2.Column, place: str) -> Column:
    kind = message.WhichOneof("values")
    if kind is None:
        raise _fault(
            message, place, "values", "has no values; set one kind, such as doubles or strings"
        )
    cells = _cells(message)
    missing = np.asarray(message.missing, dtype=np.intp)
    if missing.size and missing.max() >= len(cells):
        raise _fault(
            message,
            place,
            "missing",
            f"marks row {missing.max()} as missing but has {len(cells)} rows; count rows from 0",
        )
    if kind == "factor":
        return _decode_factor(message, place, missing)
    if kind == "strings":
        seen: dict[str, int] = {}
        codes = np.array(
            [seen.setdefault(text, len(seen)) for text in message.strings.values], dtype=np.intp
        )
        _limit_levels(message, place, len(seen))
        codes[missing] = MISSING
        return dates_if_iso(Factor.from_text(message.name, list(seen), codes))
    values = np.array(cells, dtype=float)
    values[missing] = np.nan
    if kind == "dates":
        return _decode_dates(message, place, values)
    if kind == "durations":
        return Durations.of(message.name, values, _unit(message, place, kind))
    return (Logicals if kind == "logicals" else Numbers)(message.name, values)


def _unit(message: dataset_pb2.Column, place: str, kind: str) -> str:
    number = getattr(message, kind).unit
    unit = contract.choice_of(dataset_pb2.TimeUnit.DESCRIPTOR, number) if number else "days"
    if not unit:
        raise _fault(message, place, f"{kind}.unit", f"has the unknown unit {number}; unset it")
    return unit


def _decode_dates(message: dataset_pb2.Column, place: str, seconds: Floats) -> Dates:
    dates = Dates.of(message.name, seconds, _unit(message, place, "dates"))
    if not message.dates.utc_offsets:
        return dates
    offsets = np.array(message.dates.utc_offsets, dtype=float)
    if len(offsets) != len(seconds) or not (np.abs(offsets[~dates.missing]) < DAY).all():
        raise _fault(
            message, place, "dates.utc_offsets", "needs an offset below a day for each row, or none"
        )
    return replace(dates, offsets=offsets)


def _limit_levels(message: dataset_pb2.Column, place: str, count: int) -> None:
    found = f"Column {quote(message.name)} has {count:,} levels"
    LIMITS.check("max_levels", count, place, found, "send fewer, or send IDs as numbers")


def _decode_factor(message: dataset_pb2.Column, place: str, missing: Ints) -> Column:
    _limit_levels(message, place, len(message.factor.levels))
    levels = list(message.factor.levels)
    if len(set(levels)) < len(levels):
        repeated = quote(Counter(levels).most_common(1)[0][0])
        raise _fault(message, place, "factor.levels", f"repeats level {repeated}; list it once")
    codes = np.array(message.factor.codes, dtype=np.intp)
    codes[missing] = MISSING
    if codes.size and codes.max() >= len(levels):
        raise _fault(
            message,
            place,
            "factor.codes",
            f"has code {codes.max()} but {len(levels)} levels; count codes from 0",
        )
    if not message.factor.plain_text:
        return Factor(message.name, levels, codes, message.factor.ordered)
    if message.factor.ordered:
        raise _fault(message, place, "factor.plain_text", "is both ordered and not; unset one")
    return dates_if_iso(Factor.from_text(message.name, levels, codes))
