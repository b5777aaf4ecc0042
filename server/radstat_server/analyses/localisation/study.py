"""From the three tables, or a part of them, to the reads of a reader study."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from radstat_server.analyses.localisation.endpoints import MarkedCases
from radstat_server.analyses.localisation.schedule import Schedule
from radstat_server.analyses.localisation.truth import Truth
from radstat_server.analyses.reader_study.reads import Reads
from radstat_server.data.table import MISSING
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.free_response import UNMARKED, Marks, runs

MAX_READS = 5 * 10**6  # Of cases, and again of lesions.

TableName = Literal["lesions", "reads", "data"]


@dataclass(frozen=True)
class Collected:
    reads: Reads  # Each rating is the number of a read in `marks`.
    n_marks: int
    n_lesions: int


@dataclass(frozen=True)
class MarkedStudy:
    truth: Truth
    schedule: Schedule
    thresholds: tuple[float, float]  # The people's, and the algorithm's.
    truth_rows: Bools  # Those that are analysed,
    grid: Bools  # and the reads.

    @classmethod
    def whole(cls, truth: Truth, schedule: Schedule, thresholds: tuple[float, float]) -> Self:
        return cls(truth, schedule, thresholds, np.ones(len(truth.case), dtype=bool), schedule.grid)

    def part(self, table: TableName, rows: Bools, field: str) -> Self:
        """With only these rows of one table, which the argument `field` has picked."""
        if table == "lesions":
            return replace(self, truth_rows=self.truth_rows & rows)
        schedule, is_algorithm = self.schedule, self.schedule.is_algorithm
        if table == "reads":
            grid = self.grid & schedule.of_reads(rows)
        else:
            grid = self.grid & self.whole_readings(rows, field)[:, :, None]
        # The algorithm stays, to be compared with whoever else does.
        own = self.grid[:, is_algorithm]
        if own.any(axis=(1, 2)).sum() > 1:
            own = own & grid[:, ~is_algorithm].any(axis=(1, 2), keepdims=True)
        grid[:, is_algorithm] = own
        return replace(self, grid=grid)

    def whole_readings(self, rows: Bools, field: str) -> Bools:
        """By modality and reader, those that these rows of the marks make up."""
        inside = self.schedule.readings(rows)
        outside = self.schedule.readings(~rows & self.schedule.marks.is_mark)
        if (inside & outside)[:, ~self.schedule.is_algorithm].any():
            raise InvalidInput(
                field,
                f"`{field}` divides a reader's marks, and cannot tell where the cases without a "
                "mark belong; put its columns in `lesions`, or use it for readers or modalities.",
            )
        return inside

    def collect(self) -> Collected:
        truth, (modality, reader, case) = self.truth, self.schedule.axes
        is_kept = np.bincount(truth.case.codes, self.truth_rows) > 0
        lesions = np.flatnonzero(self.truth_rows & ~truth.lesion.missing)
        lesions = lesions[np.lexsort((truth.lesion.codes[lesions], truth.case.codes[lesions]))]
        starts = np.searchsorted(truth.case.codes[lesions], np.arange(len(is_kept) + 1))
        readings_of = self.grid.sum(axis=(0, 1)) * is_kept
        _refuse_too_many(int(max(readings_of.sum(), readings_of @ np.diff(starts))))

        cells = np.flatnonzero(self.grid & is_kept)
        modalities, readers, cases = np.unravel_index(cells, self.grid.shape)
        is_diseased = np.diff(starts)[cases] > 0
        _refuse_one_class(is_diseased)
        marks, n_marks = self._marks(cells, cases, lesions, starts)
        unit = np.zeros(len(is_kept), dtype=np.intp)
        unit[truth.case.codes] = truth.unit.codes
        by_algorithm = self.schedule.is_algorithm[readers]

        def decode(numbers: Floats, is_diseased: Bools) -> MarkedCases:
            own = marks.take(numbers.astype(np.intp))
            threshold = self.thresholds[int(by_algorithm[int(numbers[0])])]
            return MarkedCases(*distinct(own.highest), is_diseased, own, threshold)

        reads = Reads(
            modality=replace(modality, codes=modalities),
            reader=replace(reader, codes=readers),
            case=replace(case, codes=cases),
            unit=replace(truth.unit, codes=unit[cases]),
            is_diseased=is_diseased,
            rating=_numbered(marks, modalities, cases, by_algorithm),
            decode=decode,
        )
        by_people = self.grid[:, ~self.schedule.is_algorithm].any(axis=(0, 1))
        return Collected(reads.without_unused(), n_marks, int(np.diff(starts) @ by_people))

    def _marks(self, cells: Ints, cases: Ints, lesions: Ints, starts: Ints) -> tuple[Marks, int]:
        """`cells` are the reads' places in the grid. A case's `lesions` begin at its start."""
        table, truth = self.schedule.marks, self.truth
        rows = np.flatnonzero(table.is_mark)
        codes = tuple(axis.codes[rows] for axis in self.schedule.axes)
        cell = np.ravel_multi_index(codes, self.grid.shape)
        read = np.minimum(np.searchsorted(cells, cell), len(cells) - 1)
        rows, read = rows[cells[read] == cell], read[cells[read] == cell]
        lesion, rating = table.lesion[rows], table.rating[rows]

        place_in_case = np.full(len(truth.case) + 1, MISSING)  # The last serves false marks.
        place_in_case[lesions] = np.arange(len(lesions)) - starts[truth.case.codes[lesions]]
        lesion_read, entries = runs(starts, cases)
        lesion_rating, hits = np.full(len(entries), UNMARKED), place_in_case[lesion] != MISSING
        slots = np.searchsorted(lesion_read, read[hits]) + place_in_case[lesion[hits]]
        lesion_rating[slots] = rating[hits]

        false = np.flatnonzero(lesion == MISSING)
        false = false[np.lexsort((rating[false], read[false]))]
        weight = self._shares(lesions)[entries]
        marks = Marks(len(cells), lesion_read, lesion_rating, weight, read[false], rating[false])
        return marks, int(hits.sum()) + len(false)

    def _shares(self, lesions: Ints) -> Floats:
        """Of their cases' weight, some of whose lesions may have been left out."""
        case, weight = self.truth.case.codes[lesions], self.truth.weight[lesions]
        total = np.bincount(case, weight)[case]
        if (total == 0).any():
            name = quote(self.truth.case.levels[case[total == 0][0]])
            raise InvalidInput(
                "weight", f"Case {name} is left with only lesions of weight 0; give them weight."
            )
        return np.asarray(weight / total)


def _numbered(marks: Marks, modality: Ints, case: Ints, by_algorithm: Bools) -> Floats:
    """A number for each read. An algorithm's reads of a case share one if their marks agree."""
    numbers = np.arange(marks.n, dtype=np.float64)
    reads = np.flatnonzero(by_algorithm)
    if len(distinct(modality[reads])[0]) < 2:
        return numbers
    own, ends = marks.take(reads), np.arange(1, len(reads))
    on_lesions = np.split(own.lesion_rating, np.searchsorted(own.lesion_read, ends))
    false = np.split(own.false_rating, np.searchsorted(own.false_read, ends))
    first: dict[tuple[int, bytes, bytes], int] = {}
    for read, found, others in zip(reads.tolist(), on_lesions, false, strict=True):
        numbers[read] = first.setdefault((case[read], found.tobytes(), others.tobytes()), read)
    return numbers


def _refuse_too_many(reads: int) -> None:
    if reads > MAX_READS:
        raise OverLimit(
            "data",
            f"The study has {reads:,} reads of cases or of lesions and the limit is "
            f"{MAX_READS:,}; check `modality`, `reader` and `reads`.",
        )


def _refuse_one_class(is_diseased: Bools) -> None:
    if not is_diseased.any():
        raise InvalidInput("lesions", "No case that was read has a lesion; list them in `lesions`.")
    if is_diseased.all():
        raise InvalidInput(
            "lesions",
            "No case that was read is healthy, and the figure of merit needs some; list each in "
            "`lesions`, with its lesion empty rather than 0.",
        )
