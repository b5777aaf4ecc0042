"""`by` for a binary test, an ROC area, and a difference of two areas."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.diagnostic.area_limits import AreaLimits
from radstat_server.analyses.diagnostic.curves import ScoredCases
from radstat_server.analyses.homogeneity import homogeneity
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer.schema import Estimate, InteractionTest
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.share_limits import Bounded, Difference, satterthwaite
from radstat_server.postestimation.interactions import Findings, Subgroups, interaction

_TESTS = {"chi_squared": "chi-squared", "fisher": "Fisher", "fisher_simulated": "Fisher, simulated"}


def of_calls(
    subgroups: Subgroups,
    measures: Mapping[str, Bools],
    is_right: Bools,
    proportion: Callable[[str, int, int], Estimate],
) -> Findings:
    """Each measure comes with the rows that it is a share of."""
    found, levels, codes = Findings(), subgroups.factor.levels, subgroups.factor.codes
    for term, among in measures.items():
        total, right = (
            np.bincount(codes[rows & (codes >= 0)], minlength=len(levels))
            for rows in (among, among & is_right)
        )
        counts = dict(zip(levels, zip(right.tolist(), total.tolist(), strict=True), strict=True))
        shares = {level: (proportion(term, *own), own[1]) for level, own in counts.items()}
        rows = subgroups.rows(term, shares)
        found.subgroups.extend(replace(row, count=counts[row.group][0]) for row in rows)
        test = InteractionTest(term=term)
        # A fixed seed: the request has none, and the same request must give the same answer.
        if made := homogeneity(np.column_stack([right, total - right]), seed=0):
            name = _TESTS[made.test]
            test = replace(
                test, name=name, statistic=made.statistic, df=made.df, p_value=made.p_value
            )
        found.interactions.append(test)
    return found


@dataclass(frozen=True)
class InSubgroup:
    """An area or a proportion, or a difference of two, in one subgroup."""

    row: Estimate
    n: int
    limits: Bounded | None  # None where the rows say nothing of its uncertainty.
    df: float
    by_patient: Floats | None  # Each cluster's part of its error.

    @classmethod
    def of_area(
        cls, row: Estimate, limits: AreaLimits, sample: ScoredCases, influence: Floats
    ) -> "InSubgroup":
        share = limits.share if limits.exist else None
        return cls(
            row, len(sample.is_diseased), share, limits.df, _errors_by_patient(sample, influence)
        )

    def minus(
        self, other: "InSubgroup", row: Estimate, n: int, interval: ScoreInterval | None
    ) -> "InSubgroup":
        errors = None
        if self.by_patient is not None and other.by_patient is not None:
            errors = self.by_patient - other.by_patient
        if interval is None:
            return InSubgroup(row, n, None, math.nan, errors)
        return InSubgroup(row, n, interval.bounded, interval.df, errors)


def _errors_by_patient(sample: ScoredCases, influence: Floats) -> Floats | None:
    """By the patients' numbers in the whole table, so that subgroups can be set side by side."""
    if sample.patient is None:
        return None
    curve = sample.curves[0]
    share = influence / np.where(curve.is_diseased, curve.n_diseased, curve.n_healthy)
    return np.bincount(sample.patient.codes, share, len(sample.patient.levels)).astype(float)


def through_limits(
    subgroups: Subgroups, terms: Sequence[str], found: Mapping[str, Sequence[InSubgroup]]
) -> Findings:
    """`found` has, for each subgroup, one for each of `terms`."""
    findings = Findings()
    for i, term in enumerate(terms):
        own = {level: measured[i] for level, measured in found.items()}
        findings.subgroups.extend(subgroups.rows(term, {k: (x.row, x.n) for k, x in own.items()}))
        findings.interactions.append(_interaction(term, own))
    return findings


def _interaction(term: str, found: Mapping[str, InSubgroup]) -> InteractionTest:
    """Two subgroups are compared through their own limits, which allow for skew near 1."""

    def compare(first: str, second: str) -> tuple[float, float]:
        a, b = found[first], found[second]
        assert a.limits
        assert b.limits
        df = satterthwaite((x.row.std_error**2, x.df) for x in (a, b))
        correlation = _correlation(a.by_patient, b.by_patient)
        if correlation:  # The same patients tell of both variances.
            df = min(df, max(a.df, b.df))
        return ScoreInterval(Difference(a.limits, b.limits, correlation), df).statistic(0), df

    return interaction(term, (level for level, own in found.items() if own.limits), compare)


def _correlation(first: Floats | None, second: Floats | None) -> float:
    if first is None or second is None:
        return 0.0
    scale = math.sqrt((first @ first) * (second @ second))
    return float(first @ second) / scale if scale > 1e-30 else 0.0
