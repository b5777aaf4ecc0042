"""The table of marks, checked against the lesions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from radstat_server.analyses.localisation.truth import MarkColumns, Truth, column, labels, places
from radstat_server.analyses.reader_study.reads import ONLY_MODALITY, with_algorithm_modality
from radstat_server.answer.notes import Notes
from radstat_server.data import coding
from radstat_server.data.table import MISSING, Factor, Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.free_response import UNMARKED


@dataclass(frozen=True)
class MarkTable:
    """One entry a row of the table."""

    modality: Factor
    reader: Factor
    case: Factor  # With the levels of the truth.
    lesion: Ints  # The lesion's row in the truth; MISSING for a false mark.
    rating: Floats
    is_mark: Bools

    @classmethod
    def of(
        cls, data: Table, columns: MarkColumns, truth: Truth, standalone: str | None, notes: Notes
    ) -> Self:
        names = (columns.reader, columns.case, columns.lesion)
        reader, case, lesion = (labels(data, "data", name) for name in names)
        rating = coding.scores(column(data, "data", columns.rating), "rating")
        modality = Factor("", [ONLY_MODALITY], np.zeros_like(case.codes))
        if columns.modality:
            modality = labels(data, "data", columns.modality)
        if standalone is not None:
            modality = with_algorithm_modality(modality, reader, standalone).without_unused()
        gaps = {factor.name: factor.missing for factor in (modality, reader, case)}
        is_mark = notes.drop_incomplete(gaps | {columns.rating: np.isnan(rating)})
        is_mark &= rating > UNMARKED

        known = replace(truth.case, codes=places(case, truth.case))
        if (strays := is_mark & known.missing).any():
            raise InvalidInput(
                "lesions",
                f"There is a mark on case {quote(case.levels[case.codes[strays].min()])}, which "
                "`lesions` does not list; add it, with no lesion if it is healthy, or correct a "
                "mistyped ID.",
            )
        marks = cls(modality, reader, known, truth.rows_of(known.codes, lesion), rating, is_mark)
        marks._refuse_unknown_lesions(lesion)
        marks._refuse_second_marks(lesion)
        return marks

    def who(self, row: int) -> str:
        reader, modality = (own.levels[own.codes[row]] for own in (self.reader, self.modality))
        where = f" in modality {quote(modality)}" if self.modality.name and modality else ""
        return quote(reader) + where

    def case_of(self, row: int) -> str:
        return quote(self.case.levels[self.case.codes[row]])

    def first(self, rows: Ints) -> int:
        """Whatever the table's order."""
        keys = [own.codes[rows] for own in (self.case, self.reader, self.modality)]
        return int(rows[np.lexsort(keys)[0]])

    def _marked(self, row: int, lesion: Factor) -> str:
        name = quote(lesion.levels[lesion.codes[row]])
        return f"Reader {self.who(row)} marked lesion {name} of case {self.case_of(row)}"

    def _refuse_unknown_lesions(self, lesion: Factor) -> None:
        if len(rows := np.flatnonzero(self.is_mark & ~lesion.missing & (self.lesion == MISSING))):
            row = self.first(rows)
            raise InvalidInput(
                "data",
                f"{self._marked(row, lesion)}, which `lesions` does not list; add it, or leave the "
                "lesion empty if the mark is false.",
            )

    def _refuse_second_marks(self, lesion: Factor) -> None:
        rows = np.flatnonzero(self.is_mark & (self.lesion != MISSING))
        reading = self.modality.codes[rows] * len(self.reader.levels) + self.reader.codes[rows]
        key = reading * (self.lesion.max() + 1) + self.lesion[rows]
        order = np.argsort(key)
        if len(again := rows[order[1:][np.diff(key[order]) == 0]]):
            row = self.first(again)
            remedy = "" if self.modality.name else ", or set `modality` to what tells them apart"
            raise InvalidInput(
                "data",
                f"{self._marked(row, lesion)} more than once; keep the highest mark{remedy}.",
            )

    def with_levels(self, modalities: Sequence[str], readers: Sequence[str]) -> Self:
        """With any of these that have no row."""
        modality, reader = (
            replace(own, levels=list(dict.fromkeys([*own.levels, *more])))
            for own, more in ((self.modality, modalities), (self.reader, readers))
        )
        return replace(self, modality=modality, reader=reader)
