"""Grambsch and Therneau's (1994) test of proportional hazards: the score for adding x g(t).

Their variance takes every event to have the average information. The exact one, which is R's,
is noisy with few events. It is smallest just when the score is large, as when a small group all
fail early, so it rejects too often; theirs rejects too seldom. A blend of the two holds the level.
"""

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.survival.cox import CoxFit
from radstat_server.numerics.survival.partial_likelihood import information_times

# Shares of the average, found by simulation. Below the least, the exact variance serves alone.
_LEAST_SHARE, _MOST_SHARE = 0.15, 0.5
_MANY_EVENTS = 1000


def trend_tests(fit: CoxFit, g: Floats, groups: list[Ints]) -> list[tuple[float, float]]:
    """For each group of the kept columns, the sound statistic and the exact one.

    `g` has a value for each event.
    """
    if not np.ptp(g) > 0:
        return [(np.nan, np.nan)] * len(groups)
    g = (g - g.mean()) / g.std()
    likelihood, x = fit.likelihood, fit.likelihood.x
    by_row = np.zeros(len(x))
    by_row[likelihood.sets.event_rows] = g
    score = (by_row * likelihood.sets.weights) @ x - (
        g * likelihood.events.weights
    ) @ fit.best.means
    cross, own = np.zeros((2, len(score), len(score)))
    for band in fit.best.bands:
        cross += information_times(band.terms, band.centred(x), g[band.members])
        own += information_times(band.terms, band.centred(x), g[band.members] ** 2)
    exact = own - cross @ fit.variance @ cross
    sizes = np.maximum(own.diagonal(), fit.best.information.diagonal())
    average = fit.best.information  # Times the variance of g, which is 1.
    concentration = _concentration(fit)

    def statistics(j: Ints) -> tuple[float, float]:
        block, share = np.ix_(j, j), _share_of_average(fit, concentration[j])
        in_r = quadratic_form(score[j], exact[block], sizes[j])
        if not share:
            return in_r, in_r
        blend = (1 - share) * exact[block] + share * average[block]
        return float(np.minimum(quadratic_form(score[j], blend), in_r)), in_r

    return [statistics(j) for j in groups]


def _concentration(fit: CoxFit) -> Floats:
    """For each column, 1 over the effective number of events that inform it.

    They are few for a rare level or a skewed column. A large study is spared the work.
    """
    if fit.counted_events > _MANY_EVENTS:
        return np.zeros(len(fit.variance))
    squares = fit.likelihood.schoenfeld_residuals(fit.best) ** 2
    counts = np.maximum(fit.likelihood.events.weights, 1)
    return np.asarray(counts @ (squares / (counts @ squares)) ** 2)


def _share_of_average(fit: CoxFit, concentration: Floats) -> float:
    """`concentration` is that of each column tested."""
    crowding = 2 * (len(fit.variance) + len(concentration)) / fit.counted_events
    if 2 * crowding > _LEAST_SHARE:  # With little censoring, the last sets are nearly empty.
        crowding *= max(1, 2 * fit.likelihood.sets.depletion)
    share = max(crowding, float(concentration.mean()))
    return min(share, _MOST_SHARE) if share > _LEAST_SHARE else 0.0
