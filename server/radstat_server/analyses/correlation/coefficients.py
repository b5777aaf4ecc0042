"""Each coefficient with its test, for complete pairs of which neither side is constant."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import special

from radstat_server.analyses import htest
from radstat_server.answer.schema import Alternative, TestMethod
from radstat_server.errors import OverLimit
from radstat_server.numerics import correlation, rank_distributions
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.correlation import Ranked

NAMES = {
    "pearson": "Pearson's correlation",
    "point_biserial": "Point-biserial correlation",
    "spearman": "Spearman's rank correlation",
    "kendall": "Kendall's tau-b",
}
_MOST_ROWS_EXACT_BY_DEFAULT = 49
_MOST_ROWS_EXACT_KENDALL = 500
_MOST_ROWS_EDGEWORTH = 1290


@dataclass(frozen=True, slots=True)
class Tested:
    estimate: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    tails: tuple[float, float] = (math.nan, math.nan)  # For "less", and for "greater".
    test: TestMethod | None = None
    inexact_for_ties: bool = False
    beyond_series: bool = False
    z: float = math.nan  # Fisher's transformation of the estimate, where that gives an interval,
    z_variance: float = math.nan  # and its variance.

    def limits(self, level: float, alternative: Alternative) -> tuple[float, float]:
        if math.isnan(self.z_variance):
            return math.nan, math.nan
        error = math.sqrt(self.z_variance)
        ends = htest.limits(self.z, lambda area: -special.ndtri(area) * error, level, alternative)
        return min(math.tanh(ends[0]), self.estimate), max(math.tanh(ends[1]), self.estimate)


def _t(r: float, n: int) -> float:
    return r * math.sqrt((n - 2) / (1 - r * r)) if abs(r) < 1 else r * math.inf


def pearson(r: float, n: int, null_value: float) -> Tested:
    z, variance = (float(np.arctanh(r)), 1 / (n - 3)) if n > 3 else (math.nan, math.nan)
    found = partial(Tested, r, z=z, z_variance=variance)
    if n < (4 if null_value else 3):
        return found()
    if null_value:
        statistic = float(z - np.arctanh(null_value)) * math.sqrt(n - 3)
        return found(statistic, tails=htest.t_tails(statistic), test="fisher_z")
    t = _t(r, n)
    return found(t, df=n - 2, tails=htest.t_tails(t, n - 2), test="t")


def pearson_table(r: Floats, n: Floats, level: float) -> Floats:
    """Two-sided, for many pairs. The lines are the estimates, limits, statistics and p-values."""
    t = np.where(n > 2, r * np.sqrt((n - 2) / (1 - r * r)), np.nan)
    reach = np.where(n > 3, -special.ndtri((1 - level) / 2) / np.sqrt(n - 3), np.nan)
    low, high = np.tanh(np.arctanh(r) + np.array([-reach, reach]))
    p = 2 * special.stdtr(n - 2, -abs(t))
    return np.array([r, np.minimum(low, r), np.maximum(high, r), t, p])


def _spearman_z(x: Ranked, y: Ranked, r: float) -> tuple[float, float]:
    """Bonett and Wright's (2000) variance, or the sample's own where that is larger.

    Theirs is that of normal data, and falls short with heavy tails, or with grades that most share.
    """
    if (n := len(x.places)) < 4:
        return math.nan, math.nan
    # Perfect agreement is taken as half a swap of two neighbours short of it.
    coarser = min(x.ranking, y.ranking, key=lambda ranking: len(ranking.sizes))
    step = max((n / len(coarser.sizes)) ** 2 / (2 * coarser.sum_of_squares), 1e-15)
    inside = math.copysign(1 - step, r) if abs(r) > 1 - 1e-15 else r
    own = correlation.spearman_variance(x, y, r)
    return math.atanh(inside), max(1 + r * r / 2, own / (1 - inside**2) ** 2) / (n - 3)


def spearman(x: Ranked, y: Ranked, exact: bool | None, *, continuity: bool) -> Tested:
    n, r = len(x.places), correlation.pearson_of_centred(x.centred, y.centred)
    z, z_variance = _spearman_z(x, y, r)
    mean = (n**3 - n) / 6
    statistic, found = mean * (1 - r), partial(Tested, r, z=z, z_variance=z_variance)
    tied, wanted = x.ranking.tied or y.ranking.tied, exact is not False
    if wanted and not tied and n <= _MOST_ROWS_EDGEWORTH:
        s = round(statistic)
        tails = rank_distributions.spearman_tails(s, n)[::-1]  # S falls as r rises.
        if n <= rank_distributions.MOST_ENUMERATED_SPEARMAN:
            return found(s, tails=tails, test="exact")
        return found(s, tails=tails, test="edgeworth", beyond_series=min(tails) == 0)
    if n < 3:
        return found(statistic)
    tails = htest.t_tails(_t(1 - statistic / (mean + 1) if continuity else r, n), n - 2)
    inexact = wanted and tied and n <= _MOST_ROWS_EDGEWORTH
    return found(statistic, tails=tails, test="t_approximation", inexact_for_ties=inexact)


def kendall(x: Ranked, y: Ranked, exact: bool | None, *, continuity: bool) -> Tested:
    n, found = len(x.places), correlation.kendall(x.places, y.places)
    wanted = n <= _MOST_ROWS_EXACT_BY_DEFAULT if exact is None else exact
    if wanted and not found.tied:
        if n > _MOST_ROWS_EXACT_KENDALL:
            raise OverLimit(
                "exact",
                f"Kendall's exact test takes at most {_MOST_ROWS_EXACT_KENDALL} rows, not {n:,}; "
                "leave `exact` unset for the normal approximation.",
            )
        concordant = (math.comb(n, 2) + found.score) // 2
        tails = rank_distributions.concordant_pairs(n).tails(concordant)
        return Tested(found.tau, concordant, tails=tails, test="exact")
    z = float(found.score - continuity * np.sign(found.score)) / math.sqrt(found.variance)
    tails = htest.t_tails(z)
    return Tested(found.tau, z, tails=tails, test="normal", inexact_for_ties=wanted)
