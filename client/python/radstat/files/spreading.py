"""Long to wide: a row for each ID, and a column for each value of another column."""

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from radstat.errors import InvalidArgument
from radstat.files.names import find_column
from radstat.files.wording import counted, shown, spelled

_MOST_COLUMNS = 16_384
_MOST_CELLS = 10**8
_BY_COLUMN = ("codes", "labels", "units")  # What `attrs` knows of each column.


def spread(
    frame: pd.DataFrame, to_wide: Sequence[str], values_in: Sequence[str], row_id: Sequence[str]
) -> pd.DataFrame:
    """The wide table keeps the frame's `attrs`, and gains a note of what was done."""
    facts, frame = frame.attrs, frame.copy(deep=False)
    frame.attrs = {}  # pandas would copy them for every column.
    keys, values, ids = _roles(frame, to_wide=to_wide, values_in=values_in, row_id=row_id)
    doubts = facts.get("doubts", {})
    # Spread over several columns, what is in doubt would no longer stop an analysis.
    if doubt := next((doubts[name] for name in values if name in doubts), None):
        raise InvalidArgument(doubt["message"], doubt["option"])
    rows, first_rows = _groups(frame, ids, "row_id")
    places, first_places = _groups(frame, keys, "to_wide")
    if len(values) * len(first_places) > min(_MOST_COLUMNS, _MOST_CELLS / len(first_rows)):
        raise InvalidArgument(
            f"`to_wide` would pass the limit of {_MOST_COLUMNS:,} columns or {_MOST_CELLS:,} "
            "cells; name a column with fewer values.",
            "to_wide",
        )
    cells = np.full((len(first_places), len(first_rows)), -1)
    cells[places, rows] = np.arange(len(frame))
    _refuse_repeats(frame, cells[places, rows], [*ids, *keys])

    others = [name for name in frame.columns if name not in (*keys, *values)]
    carried = {name: _one_for_each(frame[name], rows, first_rows) for name in others}
    columns = {name: column for name, column in carried.items() if column is not None}
    attrs = dict(facts) | {key: dict(facts.get(key, {})) for key in _BY_COLUMN}
    headings = frame[keys].iloc[first_places].reset_index(drop=True).sort_values(keys)
    made = []
    for value, (place, *words) in itertools.product(values, headings.itertuples(name=None)):
        words = [spelled(word) for word in words]
        made.append(new := "_".join([value, *words] if len(values) > 1 else words))
        columns[new] = _taken(frame[value], cells[place])
        for key in (key for key in _BY_COLUMN if value in facts.get(key, {})):
            own = facts[key][value]
            attrs[key][new] = ", ".join([own, *words]) if key == "labels" else own
    if twice := [name for name, times in Counter([*others, *made]).items() if times > 1]:
        message = f"`to_wide` would make a second column {shown(twice[0])}; rename that one."
        raise InvalidArgument(message, "to_wide")

    notes = [f"Spread {shown(*values)} over {shown(*made)}, in {counted(len(first_rows), 'row')}."]
    if gaps := int((cells < 0).sum()):
        notes.append(f"No row had a value for {counted(gaps * len(values), 'cell')}.")
    if varying := [name for name in others if name not in columns]:
        notes.append(
            f"Left out {shown(*varying)}, since rows of one {shown(*ids)} differ there; to keep "
            "such a column, list it in `values_in`."
        )
    wide = pd.DataFrame(columns)
    wide.attrs = {**attrs, "notes": [*facts.get("notes", ()), *notes]}
    return wide


def _roles(frame: pd.DataFrame, **given: Sequence[str]) -> list[list[str]]:
    if not all(given.values()):
        raise InvalidArgument(
            "Give `to_wide` the column whose values become names, `values_in` the column that "
            "fills them, and `row_id` the columns that identify a new row.",
            next(option for option, names in given.items() if not names),
        )
    headers = list(frame.columns)
    roles = [[find_column(x, headers, option) for x in names] for option, names in given.items()]
    if twice := [name for name, times in Counter(itertools.chain(*roles)).items() if times > 1]:
        message = f"{shown(twice[0])} is named twice in `to_wide`, `values_in` and `row_id`."
        raise InvalidArgument(message, "to_wide")
    return roles


def _groups(
    frame: pd.DataFrame, names: list[str], option: str
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each row's group, numbered as they are met, and each group's first row."""
    for name in names:
        if gaps := int(frame[name].isna().sum()):
            raise InvalidArgument(
                f"Column {shown(name)} (`{option}`) is missing in {counted(gaps, 'row')}, which "
                "would have no place; fill them in, or leave them out.",
                option,
            )
    groups = frame.groupby(names, sort=False, observed=True).ngroup().to_numpy()
    groups = pd.factorize(groups)[0]
    return groups, np.unique(groups, return_index=True)[1]


def _refuse_repeats(frame: pd.DataFrame, kept: NDArray[Any], names: Sequence[str]) -> None:
    """`kept` has, for each row, the one that ended up in its cell."""
    if len(lost := np.flatnonzero(kept != np.arange(len(frame)))):
        cell = " and ".join(f"{name} {shown(frame[name].iloc[lost[0]])}" for name in names)
        raise InvalidArgument(
            f"{(kept == kept[lost[0]]).sum():,} rows have {cell}, and in all "
            f"{counted(len(np.unique(kept[lost])), 'cell')} would get several values; add the "
            "column that tells them apart to `row_id` or `to_wide`, or remove the repeats.",
            "row_id",
        )


def _one_for_each(column: Any, rows: NDArray[Any], first_rows: NDArray[Any]) -> Any:
    """None if an ID has two values. One that is written in only one of its rows counts."""
    codes = pd.factorize(column)[0]
    known = np.flatnonzero(codes >= 0)
    chosen = first_rows.copy()
    chosen[rows[known]] = known
    return _taken(column, chosen) if (codes[known] == codes[chosen][rows[known]]).all() else None


def _taken(column: Any, rows: NDArray[Any]) -> Any:
    """Missing where the row is -1."""
    if column.dtype.kind in "biu" and (rows < 0).any():
        column = column.convert_dtypes()  # NumPy's own would become floats or objects.
    return column.array.take(rows, allow_fill=True)
