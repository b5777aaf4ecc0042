"""Finds the table among the rows of a text file or a sheet: its header, and what lies under it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from radstat.errors import InvalidArgument
from radstat.files.footer import without_footer
from radstat.files.grid import CellGrid, equal
from radstat.files.numbers import is_number
from radstat.files.source import MISSING, Cells, Source, in_pandas
from radstat.files.wording import counted, numbered, shown

_ROWS_SEEN, _MOST_REMARKS = 100, 20
_IN_BRACKETS = re.compile(r"[(\[](?![\d.,]+[)\]]).*[)\]]")
_UNIT = re.compile(r"[^\d<>≤≥=~#(+.-].*|1/.*|10\^.*")

Rows = Sequence[Sequence[str]]
Settle = Callable[[Mapping[str, Cells]], Mapping[str, Any]]


def table_in(
    grid: CellGrid, header_row: int | None, place: object, settle: Settle | None = None
) -> Source:
    """`settle` gives the values of the columns that need no interpreting."""
    grid = grid[grid.filled() > 0]
    if len(grid) < 2:
        raise no_rows(place)
    at = _header(grid) if header_row is None else _declared(grid, header_row)
    *above, header = grid[: at + 1].rows()
    notes = []
    names = _with_groups(header, above[-1]) if above else header
    if names != header:
        notes.append(f"Repeated column names were joined to the names above them: {shown(*names)}.")
        above.pop()
    if above:
        rows, title = numbered(grid.numbers[: len(above)]), next(filter(None, above[0]))
        notes.append(f"Skipped {rows} above the column names, beginning {shown(title)}.")
    body = grid[at + 1 :]
    if empty := int(grid.numbers[-1] - grid.numbers[at]) - len(body):
        notes.append(f"Skipped {counted(empty, 'empty row')}.")
    if _starts_with_units(body):
        units = shown(*filter(None, body[:1].rows()[0]))
        notes.append(f"Skipped row {body.numbers[0]}, which holds units or a heading ({units}).")
        body = body[1:]
    body = without_footer(_without_headers(body, header, notes), notes)
    if not len(body):
        raise no_rows(place)
    if grid.widths is not None:
        _check_widths(body, header, grid.widths[at], grid.numbers[at])
    columns = _named(body, names, notes)
    settled = settle(columns) if settle else {}
    texts = {name: in_pandas(cells) for name, cells in columns.items() if name not in settled}
    frame = pd.DataFrame(texts, index=body.numbers, copy=False)
    if settled:  # As one matrix, which pandas takes many times faster than its columns.
        matrix = pd.DataFrame(np.array([*settled.values()]).T, body.numbers, list(settled))
        frame = pd.concat([frame, matrix], axis="columns").reindex(columns=list(columns))
    return Source(frame, notes)


def no_rows(place: object) -> InvalidArgument:
    return InvalidArgument(f"{place} has no rows; give column names and rows under them.", "data")


def _declared(grid: CellGrid, header_row: int) -> int:
    if not len(found := np.flatnonzero(grid.numbers == header_row)):
        raise InvalidArgument(f"Row {header_row} (`header_row`) is empty.", "header_row")
    return int(found[0])


def _header(grid: CellGrid) -> int:
    """The first row that fills most of the table's width, unless it only groups the next."""
    top = grid[:_ROWS_SEEN]
    rows, filled = top.rows(), top.filled()
    if not rows[0][0] and all(rows[0][1:]):  # R and pandas leave the rows' own names unnamed.
        filled[0] += 1
    at = int(np.argmax(2 * filled > filled.max()))
    for k in range(at + 1, min(_MOST_REMARKS, len(rows) - 1)):
        if _follows_remarks(rows, filled, top.numbers, k):
            at = k
            break
    while at + 2 < len(rows) and _names_numbers(rows[at + 1], rows[at + 2 :]):
        if filled[at + 1] <= filled[at] and filled[at + 1] >= filled[at + 2 :].min():
            break
        at += 1
    numbers = sum(map(is_number, rows[at]))
    if numbers == filled[at] or (at and numbers):
        raise InvalidArgument(
            f"Row {top.numbers[at]} ({shown(*filter(None, rows[at]))}) could be column names or "
            "values; name every column in the first row, or set `header_row`. If a comma is the "
            "decimal mark, set `separator` to ';'.",
            "header_row",
        )
    return at


def _follows_remarks(rows: Rows, filled: NDArray[Any], numbers: NDArray[Any], k: int) -> bool:
    """Remarks such as "Study:, Lung" may fill most of a narrow table's width, or all of it."""
    is_wider = filled[k] > filled[:k].max() and 2 * k <= len(rows) + 1
    is_apart = numbers[k] - numbers[k - 1] > 1 == numbers[k + 1] - numbers[k]
    is_first = is_apart and not any(is_number(cell) for row in rows[:k] for cell in row)
    is_full = filled[k] == filled.max()
    return bool(is_full and (is_wider or is_first)) and _names_numbers(rows[k], rows[k + 1 :])


def _holds_numbers(rows: Rows, place: int) -> bool:
    cells = [row[place] for row in rows if row[place] not in MISSING]
    return 2 * sum(map(is_number, cells)) > len(cells)


def _names_numbers(row: Sequence[str], below: Rows) -> bool:
    """Whether this row has a word over every column of numbers."""
    words = {k for k, cell in enumerate(row) if cell[:1].isalpha() and cell != "NA"}
    if any(_holds_numbers(below, k) for k in range(len(row)) if k not in words):
        return False
    return any(_holds_numbers(below, k) for k in words)


def _with_groups(header: list[str], groups: Sequence[str]) -> list[str]:
    """Readers' names repeat under each modality's, which stands over the first of them."""
    times = Counter(header)
    spread = pd.Series([group or None for group in groups], dtype="string").ffill().fillna("")
    joined = [
        f"{group} {name}".strip() if name and times[name] > 1 else name
        for group, name in zip(spread, header, strict=True)
    ]
    named = list(filter(None, joined))
    return joined if len(set(named)) == len(named) else header


def _starts_with_units(body: CellGrid) -> bool:
    """Such a row has no number and no label, so that no analysis could have used it."""
    if len(body) < 2 or any(map(is_number, body[:1].rows()[0])):
        return False
    rows = body[:_ROWS_SEEN].rows()
    numeric = {k for k in range(len(rows[0])) if _holds_numbers(rows[1:], k)}
    first = {k: cell for k, cell in enumerate(rows[0]) if cell not in MISSING}
    return bool(first and numeric) and all(
        cell == "-" or _IN_BRACKETS.fullmatch(cell) or (k in numeric and _UNIT.match(cell))
        for k, cell in first.items()
    )


def _without_headers(body: CellGrid, header: Sequence[str], notes: list[str]) -> CellGrid:
    """Files that were joined repeat their header."""
    repeats = np.full(len(body), len(header) > 1)
    for cells, name in zip(body.columns, header, strict=True):
        repeats &= equal(cells, name)
        if not repeats.any():
            return body
    notes.append(f"Skipped {numbered(body.numbers[repeats])}, where the column names repeat.")
    return body[~repeats]


def _check_widths(body: CellGrid, header: Sequence[str], width: int, row: int) -> None:
    """With a cell too few or too many, values would land in the wrong columns."""
    assert body.widths is not None
    named = max(k + 1 for k, name in enumerate(header) if name)
    wrong = body.widths < named
    for cells in body.columns[width:]:
        wrong |= ~equal(cells, "")
    if wrong.any():
        first = np.argmax(wrong)
        raise InvalidArgument(
            f"Row {body.numbers[first]} has {counted(body.widths[first], 'cell')}, but the column "
            f"names in row {row} have {width}; correct it, or set `header_row` or `separator`.",
            "data",
        )


def _named(body: CellGrid, names: Sequence[str], notes: list[str]) -> dict[str, Cells]:
    times, columns, made_up = Counter(names), {}, []
    for place, (name, cells) in enumerate(zip(names, body.columns, strict=True), start=1):
        if not name and equal(cells, "").all():
            continue
        if not name or times[name] > 1:  # Neither twin keeps the name, lest the wrong one be used.
            name = f"{name or 'column'}_{place}"
            while name in times:
                name += "_"
            made_up.append(name)
        columns[name] = cells
    if made_up:
        notes.append(f"Columns with no name, or the same name, were called {shown(*made_up)}.")
    return columns
