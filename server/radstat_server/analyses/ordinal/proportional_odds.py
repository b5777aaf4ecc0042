"""Tests of proportional odds: one effect against one at each threshold."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Design
from radstat_server.data.formula.terms import Term
from radstat_server.errors import OverLimit, listing
from radstat_server.models.multilevel.columns import MAX_PARAMETERS, Columns
from radstat_server.models.multilevel.cumulative import CumulativeFit
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.postestimation.comparisons import likelihood_ratio

_ALPHA = 0.05
_MANY_GRADES, _FEW_ROWS = 20, 3
# In each middle grade, for each slope. With fewer, the thresholds of rows far out cross, which
# raises the likelihood: on five grades of 40 rows, a fifth of all true models would be rejected.
_ROWS_FOR_A_SLOPE = 30
_EXPECTED_IN_A_CELL = 10  # Of a factor by the grades. With fewer, the ratio runs a little high.
_UNTESTED = schema.HypothesisTest(name="chi-squared")
_BY_SCORE = cited(
    description="Where a grade had too few rows for the likelihood ratio, proportional odds were "
    "tested by the score test",
    by=["Peterson and Harrell 1990"],
)


def nominal_tests(
    base: CumulativeFit,
) -> tuple[list[schema.Estimate], schema.HypothesisTest | None]:
    """Of each term, and of all together."""
    own, notes = base.problem.formula.terms, base.problem.notes
    already = {frozenset(term) for term in base.nominal.terms}
    labelled = zip(own.labels, own.terms, strict=True)
    terms = {label: term for label, term in labelled if frozenset(term) not in already}
    if base.errors.robust:
        notes.warn(
            WarningCode.NO_NOMINAL_TEST,
            "The tests of proportional odds rest on the likelihood, which robust errors cannot "
            "mend, so there are none; use clmm.",
        )
        return [], None
    corrections, rows, joint = base.problem.corrections, [], None
    for label, term in terms.items():
        sound, in_r = (
            schema.Estimate(term=label, statistic=x.statistic, df=x.df, p_value=x.p_value)
            for x in _Freed(base, [term]).tests()
        )
        rows.append(corrections.row("nominal_test", _BY_SCORE, sound=sound, in_r=in_r))
    if len(terms) > 1:
        joint, joint_in_r = _Freed(base, list(terms.values())).tests()
        joint = corrections.row("nominal_test_all", _BY_SCORE, sound=joint, in_r=joint_in_r)
    _caution(base, rows)
    return rows, joint


def _caution(base: CumulativeFit, rows: Sequence[schema.Estimate]) -> None:
    notes = base.problem.notes
    failed = [row.term for row in rows if math.isnan(row.statistic) and row.df != 0]
    if failed and not base.failed:
        notes.warn(
            WarningCode.NO_NOMINAL_TEST,
            f"Proportional odds could not be tested for {listing(failed)}: with an effect at each "
            "threshold the model is too large, has too few rows or has no valid fit; merge sparse "
            "grades or levels.",
        )
    if rejected := [row.term for row in rows if row.p_value < _ALPHA]:
        other = "multilevel_multinom" if base.random.effects else "multinom"
        notes.warn(
            WarningCode.NOT_PROPORTIONAL,
            f"The effect of {listing(rejected)} differs between thresholds (p < {_ALPHA}); move it "
            f"to `nominal`, or use {other}.",
        )


class _Freed:
    """The model in which these terms, too, have an effect at each threshold."""

    def __init__(self, base: CumulativeFit, terms: Sequence[Term]) -> None:
        self._base, self._terms = base, terms
        together = tuple(sorted([*base.nominal.terms, *terms], key=len))
        self._nominal = replace(base.nominal, terms=together)

    def tests(self) -> tuple[schema.HypothesisTest, schema.HypothesisTest]:
        """The one to report, and R's. On a long scale R's is not tried where it is slow to fail."""
        base = self._base
        if base.failed:
            return _UNTESTED, _UNTESTED
        if len(base.outcome_levels) == 2:  # One threshold leaves nothing to assume.
            return (replace(_UNTESTED, statistic=0.0, df=0, p_value=1.0),) * 2
        rarest = base.rows_of_grades[1:-1].min()
        is_long = base.threshold == "flexible" and len(base.outcome_levels) > _MANY_GRADES
        if is_long and rarest < _FEW_ROWS:
            return _UNTESTED, _UNTESTED
        if base.problem.corrections.as_r or rarest >= _ROWS_FOR_A_SLOPE * self._slopes:
            if is_long and self._skips_a_grade():
                return _UNTESTED, _UNTESTED
            if base.problem.corrections.as_r or base.random.effects or not self._has_thin_cells():
                return (self._by_ratio(),) * 2
        elif base.random.effects:
            return _UNTESTED, _UNTESTED
        return self._by_score(), _UNTESTED if is_long else self._by_ratio()

    @cached_property
    def _design(self) -> Design:
        return self._base.problem.frame.design(self._nominal)

    @cached_property
    def _x(self) -> Floats:
        return Columns.of(self._design.matrix, self._design.names).x

    @cached_property
    def _level(self) -> Ints:
        """Rows of one level share their thresholds."""
        level = np.zeros(len(self._x), dtype=np.intp)
        for column in self._design.matrix.T:
            level = distinct(level * len(level) + distinct(column)[1])[1]
        return level

    @property
    def _slopes(self) -> int:
        """None if no level's thresholds are tied to another's, as with a single factor."""
        rank = self._x.shape[1]
        return rank - 1 if self._level.max() >= rank else 0

    def _has_thin_cells(self) -> bool:
        """Whether some level of a single factor expects few rows in some grade."""
        base = self._base
        if self._slopes or base.threshold != "flexible":
            return False
        of_levels = np.bincount(self._level, np.maximum(base.problem.unit_weights, 1))
        least = of_levels.min() * base.rows_of_grades.min() / of_levels.sum()
        return bool(least < _EXPECTED_IN_A_CELL)

    def _skips_a_grade(self) -> bool:
        """Whether a level with thresholds of its own does: the two around that grade then cross."""
        if len(self._terms) > 1:
            parts = (_Freed(self._base, [term]) for term in self._terms if len(term) == 1)
            return any(part._skips_a_grade() for part in parts)
        if self._slopes:
            return False
        grades, level = self._base.grades, self._level
        return any((np.diff(np.unique(grades[level == i])) > 1).any() for i in np.unique(level))

    def _by_ratio(self) -> schema.HypothesisTest:
        try:
            freed = self._base.with_nominal(self._nominal)
        except OverLimit:
            return _UNTESTED
        test = likelihood_ratio(freed, self._base)
        return _UNTESTED if math.isnan(test.statistic) and test.df != 0 else test

    def _by_score(self) -> schema.HypothesisTest:
        base, x = self._base, self._x
        if base.crosses or x.shape[1] * (len(base.outcome_levels) - 1) > MAX_PARAMETERS:
            return _UNTESTED
        statistic, n_parameters = base.threshold_scores.test(x)
        df = n_parameters - base.n_parameters
        return ratio_test(statistic / df, 1, df, None) if df > 0 else _UNTESTED
