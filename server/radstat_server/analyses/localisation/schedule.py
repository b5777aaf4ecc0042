"""Who read what. A case with no mark leaves no row, so the marks alone cannot say.

A schedule is a grid of truth values by modality, reader and case.
"""

import numpy as np

from radstat_server.analyses.localisation.marks import MarkTable
from radstat_server.analyses.localisation.truth import MarkColumns, complete_labels, labels, places
from radstat_server.analyses.reader_study.design import blocks
from radstat_server.analyses.reader_study.reads import look_alikes, spelt_alike
from radstat_server.data.table import MISSING, Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics.arrays import Bools, Ints

MAX_CELLS = 10**8
# Two groups that marked so many lesions each, and none in common, did not share them.
_TELLING = 10


class Schedule:
    def __init__(
        self, marks: MarkTable, reads: Table | None, columns: MarkColumns, standalone: str | None
    ) -> None:
        names = (columns.modality, columns.reader, columns.case)
        listed = [_listed(reads, name) for name in names]
        if reads is not None and all(own is None for own in listed):
            labels(reads, "reads", columns.case)
        modalities, readers = ([] if own is None else own.levels for own in listed[:2])
        self.marks = marks = marks.with_levels(modalities, readers)
        self.axes = (marks.modality, marks.reader, marks.case)
        self.shape = tuple(len(axis.levels) for axis in self.axes)
        if (cells := self.shape[0] * self.shape[1] * self.shape[2]) > MAX_CELLS:
            raise OverLimit(
                "data",
                f"Modalities times readers times cases is {cells:,} and the limit is "
                f"{MAX_CELLS:,}; check that `modality` and `reader` are the right columns.",
            )
        self._listed = [
            None if own is None else _among(own, axis)
            for own, axis in zip(listed, self.axes, strict=True)
        ]
        self.is_algorithm = np.array([name == standalone for name in marks.reader.levels])
        for axis in self.axes[:2]:
            _refuse_look_alikes(axis)
        self.grid = self._read()
        self._refuse_unread_marks()

    def of_reads(self, rows: Bools | slice) -> Bools:
        """What these rows of `reads` cover. Along a column that it lacks, that is everything."""
        sizes = [1 if x is None else n for x, n in zip(self._listed, self.shape, strict=True)]
        grid = np.zeros(sizes, dtype=bool)
        grid[tuple(0 if own is None else own[rows] for own in self._listed)] = True
        return np.broadcast_to(grid, self.shape)

    def readings(self, rows: Bools) -> Bools:
        """By modality and reader, whether any of these rows of the marks is theirs."""
        modality, reader = self.marks.modality, self.marks.reader
        rows = rows & ~modality.missing & ~reader.missing
        found = np.zeros(self.shape[:2], dtype=bool)
        found[modality.codes[rows], reader.codes[rows]] = True
        return found

    def _read(self) -> Bools:
        grid = self.of_reads(slice(None)).copy()
        has_rows = self.readings(np.ones(len(self.marks.rating), dtype=bool))
        modality, reader, case = self._listed
        people = ~self.is_algorithm
        if modality is None:  # One that only the algorithm has is not the people's.
            grid[np.ix_(~has_rows[:, people].any(axis=1), people)] = False
        for algorithm in np.flatnonzero(self.is_algorithm):
            if reader is None or algorithm not in reader:
                grid[:, algorithm] = has_rows[:, algorithm, None]
            elif modality is None:
                grid[:, algorithm] &= has_rows[:, algorithm, None]
        if reader is None or (modality is None and self.marks.modality.name):
            self._refuse_silent(grid.any(axis=2) & ~has_rows)
        if case is None:
            self._refuse_blocks(grid)
        return grid

    def _refuse_silent(self, silent: Bools) -> None:
        if silent.any():
            modality, reader = np.argwhere(silent)[0]
            raise InvalidInput(
                "reads",
                f"Reader {quote(self.marks.reader.levels[reader])} has no mark in modality "
                f"{quote(self.marks.modality.levels[modality])}, so may not have read in it; "
                "say who read what in `reads`, by reader and modality.",
            )

    def _refuse_blocks(self, grid: Bools) -> None:
        """The marks of a split-plot study must not pass for those of a crossed one."""
        marks = self.marks
        rows = np.flatnonzero(marks.is_mark & (marks.lesion != MISSING))
        rows = rows[~self.is_algorithm[marks.reader.codes[rows]]]
        if not len(rows):
            return
        reading = marks.modality.codes[rows] * grid.shape[1] + marks.reader.codes[rows]
        _, block = blocks(reading, marks.lesion[rows])
        large = np.flatnonzero(np.bincount(block) >= _TELLING)
        if len(large) > 1:
            first, second = (marks.first(rows[block[marks.lesion[rows]] == x]) for x in large[:2])
            raise InvalidInput(
                "reads",
                f"Reader {marks.who(first)} and reader {marks.who(second)} marked no lesion in "
                "common, so they seem to have read different cases; say who read what in `reads`.",
            )

    def _refuse_unread_marks(self) -> None:
        marks, rows = self.marks, np.flatnonzero(self.marks.is_mark)
        if len(unread := rows[~self.grid[tuple(axis.codes[rows] for axis in self.axes)]]):
            row = marks.first(unread)
            raise InvalidInput(
                "reads",
                f"Reader {marks.who(row)} has a mark on case {marks.case_of(row)}, which `reads` "
                "does not list for them; add that read, or correct the mark.",
            )


def _listed(reads: Table | None, name: str | None) -> Factor | None:
    """A column of `reads`, if it has it."""
    if reads is None or name is None or name not in reads:
        return None
    return complete_labels(reads, "reads", name)


def _among(listed: Factor, axis: Factor) -> Ints:
    codes = places(listed, axis)
    if (unknown := codes == MISSING).any():
        raise InvalidInput(
            "reads",
            f"`reads` has case {quote(listed.levels[listed.codes[unknown].min()])}, which "
            "`lesions` does not list; add it, or correct a mistyped ID.",
        )
    return codes


def _refuse_look_alikes(axis: Factor) -> None:
    """A mistyped reader would seem to have read every case, and to have missed nearly all."""
    twin = spelt_alike(axis.levels)
    if len(later := np.flatnonzero(twin != np.arange(len(twin)))):
        raise look_alikes(axis, twin[later[0]], later[0], "data")
