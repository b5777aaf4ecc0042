"""Keeps the rows that meet conditions of the form COLUMN OPERATOR VALUE. None is ever evaluated."""

import csv
import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from radstat.errors import InvalidArgument
from radstat.files.dates import on_one_clock
from radstat.files.declarations import is_among
from radstat.files.doubts import Doubt
from radstat.files.names import find_column
from radstat.files.numbers import is_number
from radstat.files.source import Column
from radstat.files.times import is_time
from radstat.files.wording import counted, shown
from radstat.naming import meant

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_OPERATOR = re.compile(r"[<>!=]=|[<>=]|(?<=\s)(?:not in|in)(?=\s)")
_ISO_DATE = r"\d{4}-\d\d-\d\d"


def kept_rows(
    frame: pd.DataFrame, conditions: Sequence[str], unclear: Mapping[str, Doubt], notes: list[str]
) -> NDArray[np.bool_]:
    kept = np.ones(len(frame), dtype=bool)
    for condition in conditions:
        name, sign, values = _parse(condition, list(frame.columns))
        if name in unclear and sign in _COMPARISONS:
            raise InvalidArgument(unclear[name]["message"], unclear[name]["option"])
        column = frame[name]
        meets = _meets(column, sign, values)
        out = kept & ~meets
        note = f"Left out {out.sum():,} of {counted(int(kept.sum()), 'row')} by {condition!r}"
        if unknown := (out & column.isna().to_numpy()).sum():
            note += f", {unknown:,} of them because {shown(name)} is missing"
        notes.append(f"{note}.")
        kept &= meets
        if not kept.any():
            raise _refusal(f"No row is left after {condition!r}; change it")
    return kept


def _refusal(problem: str) -> InvalidArgument:
    return InvalidArgument(f"{problem} (`where`).", "where")


def _parse(condition: str, names: Sequence[str]) -> tuple[str, str, list[str]]:
    """A name such as "size in mm" may itself hold an operator."""
    splits = [
        (condition[: found.start()].strip().strip("`"), found[0], condition[found.end() :].strip())
        for found in _OPERATOR.finditer(condition)
    ]
    if not splits or not splits[-1][2]:
        raise _refusal(f"Write {shown(condition)} like 'age >= 50', 'sex = F' or 'site in A, B'")
    name, sign, text = next((s for s in reversed(splits) if meant(s[0], names)), splits[0])
    values = next(csv.reader([text], skipinitialspace=True)) if sign.endswith("in") else [text]
    unquoted = [re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()) for value in values]
    return find_column(name, names, "where"), sign, unquoted


def _meets(column: Column, sign: str, values: Sequence[str]) -> NDArray[np.bool_]:
    """A missing value meets only a condition that asks for NA."""
    known = column.notna().to_numpy()
    if sign in _COMPARISONS:
        places, limit = _on_one_scale(column, values[0])
        return np.asarray(known & _COMPARISONS[sign](places, limit))
    found = ~known if "NA" in values else np.zeros(len(column), dtype=bool)
    for value in (value for value in values if value != "NA"):
        if column.dtype.kind in "fiu":
            _check_plain(column, value)
        elif is_time(column):
            _on_one_clock(column, value)
        rows = is_among(column, [value])
        if not rows.any() and column.dtype.kind not in "fiu":
            held = shown(*column.dropna().unique().tolist())
            raise _refusal(f"Column {shown(column.name)} has no {shown(value)}; it holds {held}")
        found |= rows
    return known & ~found if sign in ("!=", "not in") else found


def _check_plain(column: Column, value: str) -> None:
    if not is_number(value) or re.fullmatch(r".*,\d{3}", value):
        raise _refusal(f"Compare {shown(column.name)} with a plain number, not with {shown(value)}")


def _on_one_clock(column: Column, value: str) -> tuple[NDArray[Any], Any]:
    if found := on_one_clock(column, value):
        return found
    form = "1:30:00" if column.dtype.kind == "m" else "2024-07-31 or 2024-07-31 14:30"
    raise _refusal(f"Compare {shown(column.name)} with a time like {form}, not with {shown(value)}")


def _on_one_scale(column: Column, value: str) -> tuple[NDArray[Any], Any]:
    name = shown(column.name)
    if isinstance(column.dtype, pd.CategoricalDtype) and column.cat.ordered:
        grades = column.cat.categories.to_series()
        if not len(place := np.flatnonzero(is_among(grades, [value]))):
            raise _refusal(f"{shown(value)} is no grade of {name}; choose from {shown(*grades)}")
        return column.cat.codes.to_numpy(), place[0]
    if column.dtype.kind in "fiu":
        _check_plain(column, value)
        precision = np.float32 if column.dtype == "f4" else np.float64
        return column.to_numpy(precision, na_value=np.nan), float(value.replace(",", "."))
    if is_time(column):
        return _on_one_clock(column, value)
    days = column.astype(str).fillna("").str[:10]  # Dates that were declared to be categories.
    if re.fullmatch(_ISO_DATE, value) and days[column.notna()].str.fullmatch(_ISO_DATE).all():
        return days.to_numpy(), value
    texts = [cell for cell in column.dropna().astype(str).unique() if not is_number(cell)]
    raise _refusal(
        f"Column {name} holds {shown(*texts) or 'text'}, which cannot be compared with "
        f"{shown(value)}; use = or in, or declare its `order` or `missing` codes"
    )
