"""Harrington and Fleming's (1982) G-rho tests, of which the log-rank test is rho = 0."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.newton import independent_columns, quadratic_form
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets
from radstat_server.numerics.survival.small_groups import as_counts, overstatement


@dataclass(frozen=True)
class LogRank:
    observed: Floats
    expected: Floats
    variance: Floats
    overstatement: float  # Of the statistic, by small groups.


def log_rank(sets: RiskSets, groups: Ints, rho: float) -> LogRank:
    size = int(groups.max()) + 1
    at_risk = np.array([sets.sum_at_risk(1.0 * (groups == g)) for g in range(size)])
    n, d = at_risk.sum(axis=0), sets.sum_events(np.ones(len(groups)))
    # Each stratum's pooled Kaplan-Meier curve, just before each event.
    steps = np.log1p(-np.where(d < n, d / n, 0))
    before = steps.cumsum() - steps
    weight = np.exp(rho * (before - before[np.searchsorted(sets.stratum, sets.stratum)]))

    observed = sum_by(groups[sets.event_rows], weight[sets.event_sets], size)
    return against_expected(observed, at_risk, d, weight)


def against_expected(
    observed: Floats, at_risk: Floats, d: Floats, weight: Floats | float
) -> LogRank:
    """`at_risk` has a row for each group, and a column for each time with `d` events."""
    n = at_risk.sum(axis=0)
    share = at_risk / n
    spread = weight**2 * d * (n - d) / np.maximum(n - 1, 1)
    variance = -(share * spread) @ share.T
    np.fill_diagonal(variance, (share * (1 - share)) @ spread)
    expected = share @ (weight * d)
    share[share == 1] = 0  # A group's events while it is alone at risk compare nothing.
    counts = as_counts(
        observed - expected, share @ (weight**2 * d), share @ (weight**2 * d * weight)
    )
    return LogRank(observed, expected, variance, overstatement(*counts))


def chi_squared(score: Floats, variance: Floats) -> tuple[float, int]:
    """The statistic and its degrees of freedom, from the comparisons that the data allow."""
    kept = independent_columns(variance[:-1, :-1], variance.diagonal()[:-1]).nonzero()[0]
    return quadratic_form(score[kept], variance[np.ix_(kept, kept)]), len(kept)
