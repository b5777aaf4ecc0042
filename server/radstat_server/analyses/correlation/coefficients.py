"""Each coefficient with its test, for complete pairs of which neither side is constant."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from radstat_server.analyses import htest
from radstat_server.analyses.schema import Alternative, TestMethod
from radstat_server.errors import OverLimit
from radstat_server.numerics import correlation, rank_distributions
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.midranks import rank_places

NAMES = {
    "pearson": "Pearson's correlation",
    "point_biserial": "Point-biserial correlation",
    "spearman": "Spearman's rank correlation",
    "kendall": "Kendall's tau-b",
}
_MOST_ROWS_EXACT_BY_DEFAULT = 49
_MOST_ROWS_EXACT_KENDALL = 500
_MOST_ROWS_EDGEWORTH = 1290


@dataclass(frozen=True)
class Tested:
    estimate: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    tails: tuple[float, float] = (math.nan, math.nan)  # For "less", and for "greater".
    test: TestMethod | None = None
    inexact_for_ties: bool = False
    beyond_series: bool = False


def _t(r: float, n: int) -> float:
    return r * math.sqrt((n - 2) / (1 - r * r)) if abs(r) < 1 else r * math.inf


def pearson(x: Floats, y: Floats, null_value: float) -> Tested:
    r, n = correlation.pearson(x, y), len(x)
    if n < (4 if null_value else 3):
        return Tested(r)
    if null_value:
        z = float(np.arctanh(r) - np.arctanh(null_value)) * math.sqrt(n - 3)
        return Tested(r, z, tails=htest.t_tails(z), test="fisher_z")
    return Tested(r, _t(r, n), n - 2, htest.t_tails(_t(r, n), n - 2), "t")


def fisher_limits(r: float, n: int, level: float, alternative: Alternative) -> tuple[float, float]:
    if n < 4 or math.isnan(r):
        return math.nan, math.nan
    low, high = htest.limits(
        np.arctanh(r), lambda area: -special.ndtri(area) / math.sqrt(n - 3), level, alternative
    )
    return math.tanh(low), math.tanh(high)


def spearman(x: Ints, y: Ints, exact: bool | None, *, continuity: bool) -> Tested:
    n, first, second = len(x), rank_places(x), rank_places(y)
    r = correlation.pearson(first.ranks, second.ranks)
    mean = (n**3 - n) / 6
    found = Tested(r, mean * (1 - r))
    tied, wanted = first.tied or second.tied, exact is not False
    if wanted and not tied and n <= _MOST_ROWS_EDGEWORTH:
        s = round(found.statistic)
        tails = rank_distributions.spearman_tails(s, n)[::-1]  # S falls as r rises.
        if n <= rank_distributions.MOST_ENUMERATED_SPEARMAN:
            return Tested(r, s, tails=tails, test="exact")
        return Tested(r, s, tails=tails, test="edgeworth", beyond_series=min(tails) == 0)
    if n < 3:
        return found
    tails = htest.t_tails(_t(1 - found.statistic / (mean + 1) if continuity else r, n), n - 2)
    inexact = wanted and tied and n <= _MOST_ROWS_EDGEWORTH
    return replace(found, tails=tails, test="t_approximation", inexact_for_ties=inexact)


def kendall(x: Ints, y: Ints, exact: bool | None, *, continuity: bool) -> Tested:
    n, found = len(x), correlation.kendall(x, y)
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
