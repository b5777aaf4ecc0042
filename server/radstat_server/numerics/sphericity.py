"""Whether orthonormal contrasts within subjects have one variance and no correlation.

Each function takes the eigenvalues of their sums of squares and products, which have `df` degrees
of freedom.
"""

import math

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import chi_squared_upper

_SINGULAR = 1e-12


def greenhouse_geisser(roots: Floats) -> float:
    return float(roots.sum() ** 2 / (len(roots) * roots @ roots))


def huynh_feldt(roots: Floats, df: float) -> float:
    """With Lecoutre's (1991) correction for several groups."""
    k = len(roots)
    effective = k * greenhouse_geisser(roots)
    if not df - effective > 1e-8:
        return math.nan
    return ((df + 1) * effective - 2) / (k * (df - effective))


def mauchly(roots: Floats, df: float, conditions: int) -> tuple[float, float]:
    """W, and its p-value from Box's series to the second order.

    As in R, one small term of the series counts the conditions and not their contrasts.
    """
    k = len(roots)
    if df < k or roots.min() <= _SINGULAR * roots.max():
        return math.nan, math.nan
    log_w = float(np.log(roots / roots.mean()).sum())
    scale = df - (2 * k * k + k + 2) / (6 * k)
    cubic = 2 * k**3 + 6 * k**2 + 3 * conditions + 2
    second = (k + 2) * (k - 1) * (k - 2) * cubic / (288 * (k * scale) ** 2)
    f = k * (k + 1) / 2 - 1
    first, further = (chi_squared_upper(max(-scale * log_w, 0), x) for x in (f, f + 4))
    return math.exp(log_w), min(first + second * (further - first), 1)
