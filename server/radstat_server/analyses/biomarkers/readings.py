"""Ratings with gaps or repeats, wide or long, as a row for each rating."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.analyses.agreement.layout import RatingLayout, first_repeat
from radstat_server.answer import r_code, schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.biomarkers.variance_components import Cells

# Lesions of one patient are not repeats, and pooling them would pass their differences for error.
REPEATS_OR_ONE_ROW = (
    "set `subject` to that column if the rows measure the same thing again, and otherwise send one "
    "row for each patient"
)


@dataclass(frozen=True)
class Readings:
    values: Floats
    subject: Ints  # Subjects and raters are numbered from 0, with no gaps.
    rater: Ints
    row: Ints  # Of the table.
    raters: Sequence[str]  # Empty when none is named.
    r_code: str  # Statements that make `d`, with the columns subject, rater and rating.

    @classmethod
    def of(
        cls,
        layout: RatingLayout,
        values: Sequence[Floats],
        notes: Notes,
        by_column: Sequence[str] = (),
    ) -> Self:
        """`by_column` names the rater of each column. Only a row with no rating is dropped."""
        keys = [key for key in (layout.subject, layout.rater) if key]
        table = np.column_stack(values)
        present = ~np.isnan(table)
        is_empty: Bools = np.asarray(~present.any(axis=1))
        empty = dict.fromkeys((column.name for column in layout.columns), is_empty)
        kept = notes.drop_incomplete(empty | {key.name: key.missing for key in keys})
        row, column = np.divmod(np.flatnonzero(present & kept[:, None]), len(values))
        subject = distinct(layout.subject.codes[row] if layout.subject else row)[1]
        if layout.rater:
            who = layout.rater.take(row).without_unused()
        elif by_column:
            place = {name: i for i, name in enumerate(dict.fromkeys(by_column))}
            codes = np.array([place[name] for name in by_column])[column]
            who = Factor("", list(place), codes).without_unused()
        else:
            who = Factor("", [], np.zeros_like(row))
        in_r = _in_r(layout, values, by_column)
        return cls(table[row, column], subject, who.codes, row, who.levels, in_r)

    @property
    def n_rows(self) -> int:
        return int(np.count_nonzero(np.diff(self.row))) + 1

    @property
    def cell(self) -> Ints:
        return self.subject * max(len(self.raters), 1) + self.rater

    def cells(self) -> Cells:
        return Cells.of(self.values, self.subject, self.rater)

    def take(self, kept: Bools) -> Self:
        return replace(
            self,
            values=self.values[kept],
            subject=distinct(self.subject[kept])[1],
            rater=self.rater[kept],
            row=self.row[kept],
        )

    def crossed(self, notes: Notes) -> Self:
        """Those of the subjects that every rater measured, of which there must be two."""
        k = max(len(self.raters), 1)
        is_complete = np.bincount(distinct(self.cell)[0] // k) == k
        if is_complete.sum() < 2:
            by = f" by all of {listing(self.raters)}" if self.raters else ""
            raise InvalidInput("data", f"Fewer than two subjects were measured{by}; send more.")
        if is_complete.all():
            return self
        kept = self.take(is_complete[self.subject])
        notes.drop(
            self.n_rows - kept.n_rows,
            WarningCode.INCOMPLETE_SUBJECTS,
            f"of {plural(int((~is_complete).sum()), 'subject')} that some rater left out",
        )
        counts = "ave(as.integer(d$rater), d$subject, FUN = function(x) length(unique(x)))"
        return replace(kept, r_code=f"{self.r_code}\nd <- droplevels(d[{counts} == {k}, ])")

    def on_scale(self, scale: schema.MeasurementScale) -> Self:
        if scale == "difference":
            return self
        if (self.values <= 0).any():
            raise InvalidInput(
                "scale",
                'Measurements that are not positive have no ratio; use `scale` = "difference".',
            )
        code = f"{self.r_code}\nd$rating <- log(d$rating)"
        return replace(self, values=np.log(self.values), r_code=code)

    def refuse_repeats(self, cell: Ints, layout: RatingLayout, remedy: str) -> None:
        """Refuses a long table in which two readings share a `cell`."""
        if layout.subject and (found := first_repeat(cell)) is not None:
            subject = layout.subject.levels[layout.subject.codes[self.row[found]]]
            by = f" by {quote(self.raters[self.rater[found]])}" if self.raters else ""
            raise InvalidInput(
                "subject",
                f"Subject {quote(subject)} of column {quote(layout.subject.name)} is rated "
                f"twice{by}; {remedy}.",
            )


def _in_r(layout: RatingLayout, values: Sequence[Floats], by_column: Sequence[str]) -> str:
    ratings = ", ".join(map(r_values.recoded, layout.columns, values))
    subject = r_code.column(layout.subject.name) if layout.subject else "seq_len(nrow(data))"
    rater = r_code.column(layout.rater.name) if layout.rater else "1"
    if by_column:
        names = r_code.vector(by_column)
        rater = f"rep({names}, each = nrow(data)), unique({names})"
    code = r_values.complete_rows(
        subject=f"factor({subject})", rater=f"factor({rater})", rating=f"c({ratings})"
    )
    return f"{code}\nd <- droplevels(d)"
