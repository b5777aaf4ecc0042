"""Columns that may not mean what they seem to.

A doubt is kept with the table, and stops only a call that uses its column.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from radstat.errors import InvalidArgument
from radstat.files.names import is_identifier
from radstat.files.numbers import is_number, rough_numbers, units
from radstat.files.source import Column
from radstat.files.wording import ANSWERS, shown, spelled

Doubt = dict[str, Any]
# Which uses of the column: all, all but that as an ID or a group, or only that as a score.
Stops = Literal["any", "values", "scores"]

MOST_GROUPS = 10  # Up to here, "10 mg" and "20 mg" can be the arms of a trial.
_CODE_FOR_NO_ANSWER = re.compile(r"-\d+|9*[6-9]|7{2,}|8{2,}")


def _doubt(message: str, option: str, values: Sequence[Any], stops: Stops = "any") -> Doubt:
    """A doubt that stands as long as the column still holds all these values."""
    return {"message": message, "option": option, "values": list(values), "stops": stops}


def undecided_number(column: Column, cell: str) -> Doubt:
    return _doubt(
        f"{_in_its_row(column, cell)} could be a decimal or thousands; set `decimal` to ',' or "
        "'.'.",
        "decimal",
        [cell],
    )


def _first_row(column: Column, cell: Any) -> Any:
    return column.isin([cell]).idxmax()


def _in_its_row(column: Column, cell: Any) -> str:
    return f"In column {shown(column.name)}, {shown(cell)} (row {_first_row(column, cell)})"


def undecided_date(column: Column, cell: str, orders: Mapping[str, str]) -> Doubt:
    return _doubt(
        f"{_in_its_row(column, cell)} could be a date with the {' or the '.join(orders.values())}"
        f"; set `date_order` to {' or '.join(orders)} or, if it is an ID, list the column in "
        "`factors`.",
        "date_order",
        [cell],
        "values",
    )


def undecided_clock(column: Column, cell: str) -> Doubt:
    return _doubt(
        f"{_in_its_row(column, cell)} could be hours and minutes, or minutes and seconds; write "
        "all three, or list the column in `factors`.",
        "factors",
        [cell],
        "values",
    )


def not_all_times(column: Column, strays: Sequence[str], kind: str) -> Doubt:
    """A few unreadable cells leave the column as text, in which each day would be a category."""
    return _doubt(
        f"Column {shown(column.name)} holds {kind}, but {shown(*strays)} (row "
        f"{_first_row(column, strays[0])}) cannot be read like the others; correct that, list it "
        "in `missing`, or list the column in `factors`.",
        "missing",
        strays[:1],
        "values",
    )


def code_apart(column: Column, labels: Mapping[Any, str], read: Column) -> Doubt | None:
    """A labelled code beyond a gap, such as 9 after 1 to 5, is seldom the end of the scale."""
    if column.dtype.kind not in "fiu":
        return None
    present = column.dropna().unique().astype(float)
    values = np.union1d(present, list(labels))
    suspects = [code for code in labels if _CODE_FOR_NO_ANSWER.fullmatch(spelled(code))]
    if len(scale := np.setdiff1d(values, suspects)) < 2:
        return None
    # On a scale from 1 to 9, or from -2 to 2, the suspects follow on from the others.
    runs = np.split(values, np.flatnonzero(np.diff(values) > 1.5 * np.diff(scale).max()) + 1)
    apart = [code for run in runs if not np.isin(run, scale).any() for code in run.tolist()]
    if not (found := [code for code in apart if code in present]):
        return None
    code, name = found[-1], column.name
    return _doubt(
        f"{_in_its_row(column, code)}, labelled {shown(labels[code])}, would count as the "
        f"{'highest' if code > scale[-1] else 'lowest'} rating; list {name}={spelled(code)} in "
        "`missing` or, if it is a rating, list the column in `numbers` or its grades in `order`.",
        "missing",
        read[column.isin([code]).to_numpy()].tolist()[:1],
        "scores",
    )


def with_units(column: Column) -> Doubt | None:
    """As text, "12 mm" and "13 mm" would be two categories."""
    distinct = column.iloc[:: 1 + len(column) // 1000].dropna().drop_duplicates()
    measured = distinct[np.asarray(pc.is_valid(units(pa.array(distinct, pa.string()))))]
    if len(measured) <= max(MOST_GROUPS, len(distinct) / 2) or is_identifier(column.name):
        return None
    return _doubt(
        f"Column {shown(column.name)} holds numbers with a unit, such as {shown(measured.iloc[0])} "
        f"(row {measured.index[0]}); list it in `numbers` to drop the unit, or in `factors`.",
        "numbers",
        [measured.iloc[0]],
    )


def not_numbers(column: Column) -> InvalidArgument:
    """Why a column that was declared to be numbers is not."""
    known = column.dropna()
    found = pd.Series(units(pa.array(known, pa.string())).to_pylist(), known.index).fillna("")
    others = known[(found != found.mode()[0]) | ((found == "") & ~known.map(is_number))]
    odd = others if len(others) else known
    return InvalidArgument(
        f"Column {shown(column.name)} (`numbers`) holds {shown(*odd.unique())} (row "
        f"{odd.index[0]}); give numbers with one unit and decimal mark, or list that in `missing`.",
        "numbers",
    )


def _twins(column: Column) -> list[list[str]]:
    """Sets of labels that differ only in letter case, spaces, width or a final full stop."""
    labels = pa.array(column.dropna().unique(), pa.string())
    is_ascii = pc.all(pc.string_is_ascii(labels)).as_py()
    keys = pc.utf8_lower(labels if is_ascii else pc.utf8_normalize(labels, "NFKD"))
    keys = pc.replace_substring_regex(keys, r"[\s\p{Cf}]+|\.$", "")
    if len(pc.unique(keys)) == len(labels):
        return []
    spellings = pd.Series(labels.to_pylist(), index=keys.to_pylist())
    repeated = spellings[spellings.index.duplicated(keep=False)]
    return [group.tolist() for _, group in repeated.groupby(level=0, sort=False)]


def look_alikes(column: Column, notes: list[str]) -> tuple[Column, Doubt | None]:
    """Yes and yes are one answer; whether R1 and r1 are one reader, only the user knows."""
    unclear: list[list[str]] = []
    for twins in _twins(column):
        if any(all(label.lower() == word for label in twins) for word in ANSWERS):
            column = column.mask(column.isin(twins), twins[0])
            notes.append(f"In column {shown(column.name)}, {shown(*twins)} were read as one.")
        else:
            unclear.append(twins)
    if not unclear:
        return column, None
    first, second = unclear[0][:2]
    rows = [(column == label).idxmax() for label in (first, second)]
    more = f", as do {shown(*(x for twins in unclear[1:] for x in twins))}" if unclear[1:] else ""
    return column, _doubt(
        f"In column {shown(column.name)}, {shown(first)} (row {rows[0]}) and {shown(second)} "
        f"(row {rows[1]}) look alike{more}; spell them the same or, if they differ, list the "
        "column in `factors`.",
        "factors",
        [first, second],
    )


def why_text(column: Column) -> str | None:
    """For a column of mostly numbers, a note on what kept it from being read as numbers."""
    if is_identifier(column.name):
        return None
    sample = column.iloc[:: 1 + len(column) // 1000].dropna()
    if len(sample) and not any(map(is_number, sample)):
        return None
    known = column.dropna()
    cells = pa.array(known, pa.string())
    strays = known[np.isnan(rough_numbers(cells))]
    name = shown(column.name)
    has_many = sample[sample.map(is_number)].nunique() > MOST_GROUPS
    if len(strays) and (has_many or 2 * len(strays) < len(known)):
        return (
            f"Column {name} is text, since among its numbers it holds "
            f"{shown(*strays.unique())} (row {strays.index[0]}); correct that, or list it in "
            "`missing` or in the column's `order`."
        )
    marked = [known[np.asarray(pc.match_substring(cells, mark))] for mark in ".,"]
    if not len(strays) and all(map(len, marked)):
        both = " and ".join(f"{shown(some.iloc[0])} (row {some.index[0]})" for some in marked)
        return f"Column {name} is text, since it holds both {both}; correct it, or set `decimal`."
    return None
