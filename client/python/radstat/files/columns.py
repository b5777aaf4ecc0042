"""Decides what each column holds: numbers, logicals, times, categories or text."""

import itertools
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from radstat.files import numbers
from radstat.files.grid import tidy
from radstat.files.names import is_identifier
from radstat.files.options import Options
from radstat.files.source import (
    CELLS,
    Cells,
    Column,
    Source,
    text_columns,
    without_missing,
)
from radstat.files.time_columns import TimeReader
from radstat.files.times import is_time
from radstat.files.wording import shown, spelled
from radstat.naming import meant

_TRUE, _FALSE = ["TRUE", "True", "true"], ["FALSE", "False", "false"]
# Made once, since Arrow is slow to take Python's values and a file may have thousands of columns.
_LOGICALS = pa.array([*_TRUE, *_FALSE, None])


def known_cells(column: Column) -> Cells:
    """With null for an empty cell or NA."""
    cells = pa.array(column, pa.string(), from_pandas=True)
    if column.dtype != CELLS:
        cells = tidy(cells)
    return without_missing(cells)


def as_text(cells: Cells) -> Any:
    """Rows with the same text share one string."""
    return cells.to_pandas(deduplicate_objects=True).to_numpy()


class Interpreter:
    """Reads columns of text cells. What one column leaves open, the rest of the file may settle."""

    def __init__(self, source: Source, options: Options, numeric: Collection[str]) -> None:
        self._decimal, self._separator, self._numeric = options.decimal, source.separator, numeric
        self._stored = source.stored
        scales = [
            meant(name, source.frame.columns) for name in options.order if options.order[name]
        ]
        self._never_times = {*numeric, *scales, *source.labels}
        frame = source.frame
        some = frame if len(frame) < 5000 else frame.iloc[:: 1 + len(frame) // 5000]
        texts = text_columns(frame)
        self._samples = [known_cells(some[name]) for name in texts if some[name].dtype == CELLS]
        typed = [name for name in texts if frame[name].dtype != CELLS]
        self._never_numbers = set(typed) - set(numeric)  # The file says that these are text.
        samples = [*self._samples, *(known_cells(some[name]) for name in typed)]
        self.times = TimeReader(samples, options.date_order)
        self._remarks: dict[str, str] = {}
        self._with_commas: list[str] = []
        self.undecided: dict[str, str] = {}  # For such a column, a cell that reads either way.

    @cached_property
    def _marks(self) -> set[str]:
        return numbers.marks_shown(self._samples)

    def read(self, column: Column) -> Any:
        name, cells = str(column.name), known_cells(column)
        self.undecided.pop(name, None)
        self._remarks.pop(name, None)
        if name in self._never_numbers:
            return self._times_or(None, column, cells)
        if cells.null_count == len(cells):
            return np.full(len(cells), np.nan)
        if all(pc.all(pc.is_in(part, _LOGICALS)).as_py() for part in (cells[:10], cells)):
            is_true = pc.if_else(pc.is_valid(cells), pc.is_in(cells, pa.array(_TRUE)), None)
            return np.array(is_true)
        values = self._numbers(name, numbers.in_ascii(cells))
        if values is not None and not numbers.as_compact_dates(values).any():
            return values
        return self._times_or(values, column, cells)

    def _times_or(self, values: numbers.Floats | None, column: Column, cells: Cells) -> Any:
        """Times if it holds them, else these numbers, else text."""
        may_be_times = column.name not in self._never_times and not is_identifier(column.name)
        if may_be_times and (times := self.times.read(column, cells)) is not None:
            return times
        return as_text(cells) if values is None or column.name in self.times.doubts else values

    def notes(self) -> list[str]:
        notes = [*self._remarks.values(), *itertools.chain(*self.times.remarks.values())]
        if self._with_commas:
            notes.insert(0, f"The comma was read as a decimal mark in {shown(*self._with_commas)}.")
        return notes

    def _numbers(self, name: str, cells: Cells) -> numbers.Floats | None:
        if name in self._numeric:
            cells = numbers.without_unit(cells)
        settled = self._decimal
        if not settled and (cell := numbers.either_way(cells)):
            if not (settled := self._decimal_mark(cell, cells)):
                self.undecided[name] = cell
                return None
            if settled not in cell:
                self._remarks[name] = (
                    f"In column {shown(name)}, {shown(cell)} was read as thousands; "
                    "if it is a decimal, set `decimal`."
                )
        for mark in settled or ".,":
            if (values := numbers.parse(cells, mark, is_declared=bool(settled))) is None:
                continue
            if name not in self._numeric and self._are_identifiers(name, cells, values):
                return None
            if mark == "," and not self._decimal and name not in self._remarks:
                self._with_commas.append(name)
            return values
        return None

    def _are_identifiers(self, name: str, cells: Cells, values: numbers.Floats) -> bool:
        cell = numbers.an_identifier(cells, values, is_named_so=is_identifier(name))
        if cell and not is_identifier(name):
            self._remarks[name] = (
                f"Column {shown(name)} is text, since {shown(cell)} looks like an ID; if it holds "
                "measurements, list it in `numbers`."
            )
        return bool(cell)

    def _decimal_mark(self, cell: str, cells: Cells) -> str | None:
        """For a column of cells such as 1.234 or 1,234, if the rest of the file shows it."""
        if numbers.all_stored(cells, self._stored):
            return "."
        mark = "," if "," in cell else "."
        other = numbers.OTHER_MARK[mark]
        expects_points = self._separator in (",", None)
        marks = self._marks or ({"."} if expects_points else set())
        if marks == {mark}:
            return mark
        # Columns come from different devices, so thousands take the column's own word as well.
        if numbers.has_hundreds(cells) and not (expects_points and mark == "."):
            return other if marks == {other} else None
        return mark if mark == "." and marks != {","} and self._separator != ";" else None


def as_factor(column: Column) -> pd.Categorical:
    """The values as they are written: numbers in their order, then words in the alphabet's."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return pd.Categorical(column)
    if is_time(column):
        return pd.Categorical(column).rename_categories(spelled)
    labels = column.map(spelled, na_action="ignore")

    def place(label: str) -> tuple[float, str, str]:
        number = float(label.replace(",", ".")) if numbers.is_number(label) else np.inf
        return number, label.casefold(), label.swapcase()

    return pd.Categorical(labels, sorted(labels.dropna().unique(), key=place))


def with_labels(
    column: Column, labels: Mapping[Any, str], notes: list[str]
) -> tuple[Any, dict[str, Any]]:
    """A factor in the order of the codes, and each level's code.

    A column with unlabelled values, such as a scale with words only at its ends, keeps its codes.
    """
    present = column.dropna().unique().tolist()
    if not labels.keys() >= set(present):
        if named := [f"{spelled(c)} = {labels[c]}" for c in sorted(labels.keys() & set(present))]:
            notes.append(
                f"Column {shown(column.name)} keeps its codes, since only some have labels "
                f"({shown(*named)}); list any that is no value in `missing`."
            )
        return column, {}
    codes = sorted(labels)
    levels = _distinct([labels[code].strip() for code in codes], codes)
    factor = pd.Categorical(column, codes).rename_categories(dict(zip(codes, levels, strict=True)))
    return factor, dict(zip(levels, codes, strict=True))


def _distinct(labels: Sequence[str], codes: Sequence[Any]) -> list[str]:
    """Two codes with one label stay two levels."""
    times = Counter(labels)
    return [
        label if label and times[label] == 1 else f"{label} ({spelled(code)})".strip()
        for label, code in zip(labels, codes, strict=True)
    ]
