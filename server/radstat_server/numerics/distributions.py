"""Tail areas and quantiles. `scipy.stats` gives the same, at fifty times the cost of a call."""

import math
from functools import lru_cache

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats


def t_upper(t: float, df: float) -> float:
    """P(T > t); infinite degrees of freedom give the normal."""
    return float(special.ndtr(-t) if math.isinf(df) else special.stdtr(df, -t))


@lru_cache(maxsize=64)  # The rows of a table mostly share one.
def t_quantile(p: float, df: float) -> float:
    return float(special.ndtri(p) if math.isinf(df) else special.stdtrit(df, p))


def chi_squared_upper(x: float, df: float) -> float:
    return float(special.chdtrc(df, x))


@lru_cache(maxsize=64)
def chi_squared_nodes(df: float, count: int = 64) -> Floats:
    """Equally likely values of chi-squared over its degrees of freedom."""
    return np.asarray(special.chdtri(df, (np.arange(count) + 0.5) / count) / df)


def f_upper(f: float, df1: float, df2: float) -> float:
    if math.isinf(df2):
        return chi_squared_upper(f * df1, df1)
    return float(special.fdtrc(df1, df2, f))


def f_quantile(p: float, df1: float, df2: float) -> float:
    return float(
        special.chdtri(df1, 1 - p) / df1 if math.isinf(df2) else special.fdtri(df1, df2, p)
    )


def normal_between(lower: Floats, upper: Floats) -> Floats:
    """Subtracts in the tail where the numbers are small."""
    side = np.copysign(1.0, -(lower + upper))
    return side * (special.ndtr(side * upper) - special.ndtr(side * lower))


def bivariate_normal_cdf(h: Floats, k: Floats, rho: float) -> Floats:
    """Owen's (1956) formula, which is singular at a threshold of exactly zero."""
    h, k = (np.where(x == 0, 1e-100, x) for x in (h, k))
    sd = math.sqrt(1 - rho * rho)
    wedges = special.owens_t(h, (k / h - rho) / sd) + special.owens_t(k, (h / k - rho) / sd)
    return np.asarray((special.ndtr(h) + special.ndtr(k) - (h * k < 0)) / 2 - wedges)
