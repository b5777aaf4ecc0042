"""The two curves that `RocTest` compares, from a table's rows, and the same in R."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses import htest, r_values
from radstat_server.analyses.diagnostic.curves import Score, ScoredCases
from radstat_server.answer import r_code, schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import find_level
from radstat_server.data.table import Column, Factor
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats


@dataclass(frozen=True)
class CurvePair:
    """One sample with two curves, or two samples with one each."""

    samples: Sequence[ScoredCases]
    names: Sequence[str]
    rows: Bools
    r_rows: Sequence[str]  # Statements in R that each make `d`, the rows of one sample.

    @property
    def n(self) -> int:
        return int(self.rows.sum())

    @property
    def measured(self) -> list[tuple[ScoredCases, roc.Ratings]]:
        return [(sample, curve) for sample in self.samples for curve in sample.curves]


@dataclass(frozen=True)
class Cases:
    truth: Column
    states: Floats
    patient: Factor | None
    notes: Notes

    def paired(self, x: Score, y: Score) -> CurvePair:
        names = [x.column.name, y.column.name]
        rows = self._complete({names[0]: np.isnan(x.values), names[1]: np.isnan(y.values)})
        sample = ScoredCases.of(self.truth.name, self.states, [x, y], self.patient, rows)
        return CurvePair([sample], names, rows, [self._in_r(x=x.in_r(), y=y.in_r())])

    def unpaired(self, x: Score, y: Score) -> CurvePair:
        names = [x.column.name, y.column.name]
        has_x, has_y = ~np.isnan(x.values), ~np.isnan(y.values)
        rows = self._complete(dict.fromkeys(names, ~has_x & ~has_y))
        if both := int((rows & has_x & has_y).sum()):
            self.notes.warn(
                WarningCode.PAIRING_IGNORED,
                f"{plural(both, 'row has', 'rows have')} both scores, but the test takes the "
                "curves as independent; scores of the same cases need `paired`.",
            )
        samples = self._independent([x, y], [rows & has_x, rows & has_y], names)
        r_rows = [self._in_r(x=x.in_r()), self._in_r(y=y.in_r())]
        return CurvePair(samples, names, rows, r_rows)

    def by_group(self, x: Score, group: Factor, reference: str | None) -> CurvePair:
        rows = self._complete({x.column.name: np.isnan(x.values), group.name: group.missing})
        names = group.take(rows).without_unused().levels
        if len(names) != 2:
            raise InvalidInput(
                "group",
                f"Column {quote(group.name)} (`group`) holds {listing(names)} in the complete "
                "rows; send exactly two groups.",
            )
        if reference is not None and find_level(names, reference, "reference") == 0:
            names = names[::-1]
        members = [rows & (group.codes == group.levels.index(name)) for name in names]
        r_rows = [
            self._in_r(**{score: x.in_r()}, group=r_code.column(group.name))
            + f"\nd <- d[d$group == {r_code.string(name)}, ]"
            for score, name in zip("xy", names, strict=True)
        ]
        return CurvePair(self._independent([x, x], members, names), names, rows, r_rows)

    def _complete(self, missing: dict[str, Bools]) -> Bools:
        patient = {self.patient.name: self.patient.missing} if self.patient else {}
        return self.notes.drop_incomplete(
            {self.truth.name: np.isnan(self.states)} | missing | patient
        )

    def _independent(
        self, scores: Sequence[Score], members: Sequence[Bools], names: Sequence[str]
    ) -> list[ScoredCases]:
        if patient := self.patient:
            shared = np.intersect1d(patient.codes[members[0]], patient.codes[members[1]])
            if len(shared):
                raise InvalidInput(
                    "cluster",
                    f"Patient {quote(patient.levels[shared[0]])} of column {quote(patient.name)} "
                    "is in both curves; an unpaired test needs different patients in each.",
                )
        return [
            ScoredCases.of(
                self.truth.name, self.states, [score], patient, rows, f" of {quote(name)}"
            )
            for score, rows, name in zip(scores, members, names, strict=True)
        ]

    def _in_r(self, **columns: str) -> str:
        return r_values.complete_rows(truth=r_values.recoded(self.truth, self.states), **columns)


def r_call(
    design: CurvePair, x: Score, y: Score, alternative: schema.Alternative, level: float
) -> str:
    paired = len(design.samples) == 1
    return "\n".join(
        [
            design.r_rows[0],
            f"first <- {x.roc_in_r('d$x')}",
            *design.r_rows[1:],
            f"second <- {y.roc_in_r('d$y')}",
            f'pROC::roc.test(first, second, method = "delong", paired = {str(paired).upper()}, '
            f'alternative = "{htest.r_alternative(alternative)}", conf.level = {level!r})',
        ]
    )
