"""How much a log-rank statistic overstates the evidence when some group has few events.

The statistic is close to Pearson's sum of (O - E)² / E. That has a long tail where a small group
fails early, because its E is then small too. The deviance of the same counts has not: its terms
are the squares of Therneau, Grambsch and Fleming's (1990) deviance residuals, for whole groups.
Both are conditional on those at risk, so the groups may be censored differently.
"""

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats

_STATED, _TOLERATED = 0.05, 0.065


def overstatement(observed: Floats, expected: Floats) -> float:
    """What to divide the statistic by. It is 1 where chi-squared holds, and never less."""
    observed, expected = observed[expected > 0], expected[expected > 0]
    events = np.maximum(np.maximum(observed, expected), 1)
    if len(events) < 2 or _level_without_censoring(events) <= _TOLERATED:
        return 1.0
    pearson = ((observed - expected) ** 2 / expected).sum()
    deviance = 2 * special.kl_div(observed, expected).sum()
    williams = 1 + ((1 / events).sum() - 1 / events.sum()) / (6 * (len(events) - 1))
    return max(float(pearson * williams / deviance), 1.0) if deviance > 0 else 1.0


def as_counts(excess: Floats, variance: Floats, third_moment: Floats) -> tuple[Floats, Floats]:
    """Observed and expected Poisson counts that are as skewed as these weighted ones."""
    per_weight = np.divide(
        variance, third_moment, out=np.zeros(len(excess)), where=third_moment > 0
    )
    expected = variance * per_weight**2
    return np.maximum(expected + excess * per_weight, 0), expected


def _level_without_censoring(events: Floats) -> float:
    """The test's worst case, by Satterthwaite's approximation.

    A small group's O is then its size m, and its E is a gamma variate. That adds 1/m to the mean
    of its term, and 9/m to the variance. A group that is most of the study adds next to nothing.
    """
    df, excess = len(events) - 1, (1 / events - 1 / events.sum()).sum()
    mean, variance = df + excess, 2 * df + 9 * excess
    critical = special.chdtri(df, _STATED)
    return float(special.chdtrc(2 * mean**2 / variance, 2 * mean / variance * critical))
