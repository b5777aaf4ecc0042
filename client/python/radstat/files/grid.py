"""Rows of text cells, as a text file or a sheet holds them, before any row is the header."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from radstat.files.source import Cells

# Spaces of every width, and what exports leave behind unseen.
_PADDING = " \t\r\n\0\xa0\u2007\u2009\u200b\u202f\u3000\ufeff"
_CELLS_AT_ONCE = 100_000


def tidy(cells: Cells) -> Cells:
    """Without padding, and with each accented letter in one spelling."""
    cells = pc.utf8_trim(cells, _PADDING)
    if pc.all(pc.string_is_ascii(cells)).as_py() is not False:
        return cells
    distinct = pc.unique(cells)
    composed = [text and unicodedata.normalize("NFC", text) for text in distinct.to_pylist()]
    return pa.array(composed, pa.string()).take(pc.index_in(cells, distinct))


def joined(columns: Sequence[Cells]) -> Cells:
    """One after another, so that one call serves thousands of short columns."""
    parts = (cells.chunks if isinstance(cells, pa.ChunkedArray) else [cells] for cells in columns)
    return pa.concat_arrays([part for own in parts for part in own])


def blocks(columns: Sequence[Cells]) -> Iterator[tuple[int, Cells]]:
    """Short columns of one length joined, with how many they are."""
    step = max(_CELLS_AT_ONCE // max(len(columns[0]), 1), 1) if columns else 1
    for start in range(0, len(columns), step):
        block = columns[start : start + step]
        yield len(block), joined(block) if len(block) > 1 else block[0]


def equal(cells: Cells, text: str) -> NDArray[np.bool_]:
    return np.asarray(pc.equal(cells, text))


@dataclass
class CellGrid:
    columns: list[Cells]
    numbers: NDArray[Any]  # Each row's number in the file, from 1.
    widths: NDArray[Any] | None = None  # How many cells each row of a text file has.

    @classmethod
    def of_columns(cls, columns: Sequence[Sequence[str]], height: int) -> Self:
        return cls([tidy(pa.array(c, pa.string())) for c in columns], np.arange(1, height + 1))

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, rows: slice | NDArray[np.bool_]) -> Self:
        if isinstance(rows, slice):
            columns = [cells[rows] for cells in self.columns]
        else:
            kept = np.flatnonzero(rows)
            if len(kept) and kept[-1] - kept[0] + 1 == len(kept):  # A slice copies nothing.
                return self[int(kept[0]) : int(kept[-1]) + 1]
            columns = [cells.take(kept) for cells in self.columns]
        widths = None if self.widths is None else self.widths[rows]
        return type(self)(columns, self.numbers[rows], widths)

    def rows(self) -> list[list[str]]:
        cells = np.asarray(joined(self.columns)).tolist() if self.columns else []
        return [cells[row :: len(self)] for row in range(len(self))]

    def tidied(self) -> Self:
        height, clean = len(self), ((width, tidy(cells)) for width, cells in blocks(self.columns))
        columns = [cells.slice(k * height, height) for width, cells in clean for k in range(width)]
        return type(self)(columns, self.numbers, self.widths)

    def filled(self) -> NDArray[Any]:
        """How many cells of each row hold something."""
        empty = (
            equal(cells, "").reshape(width, len(self)) for width, cells in blocks(self.columns)
        )
        return sum(((~block).sum(axis=0) for block in empty), np.zeros(len(self), np.int64))
