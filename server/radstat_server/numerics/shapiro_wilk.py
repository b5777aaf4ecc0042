"""The Shapiro-Wilk test, by the approximations of Royston (1995), algorithm AS R94."""

import math

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.correlation import pearson

# Polynomials in 1 / sqrt(n), highest power first, that correct the two outermost weights.
_CORRECTIONS = (
    (-2.706056, 4.434685, -2.07119, -0.147981, 0.221157, 0),
    (-3.582633, 5.682633, -1.752461, -0.293762, 0.042981, 0),
)


def shapiro_wilk(values: Floats) -> tuple[float, float]:
    """W and its p-value, for 3 to 5,000 values that are not all equal."""
    w = pearson(_weights(len(values)), np.sort(values)) ** 2
    return w, _p_value(w, len(values))


def _weights(n: int) -> Floats:
    scores: Floats = special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    if n == 3:
        return scores
    ends = 2 if n > 5 else 1
    corrections = [np.polyval(c, n**-0.5) for c in _CORRECTIONS[:ends]]
    outer = scores[::-1][:ends] / np.linalg.norm(scores) + corrections
    inner = scores[ends:-ends]
    inner = inner * math.sqrt((1 - 2 * outer @ outer) / (inner @ inner))
    return np.concatenate([-outer, inner, outer[::-1]])


def _p_value(w: float, n: int) -> float:
    if w == 1:
        return 1.0
    if n == 3:
        return max(0.0, 6 / math.pi * (math.asin(math.sqrt(w)) - math.pi / 3))
    y = math.log1p(-w)
    if n <= 11:
        y = -math.log(0.459 * n - 2.273 - y)
        mean = np.polyval((-0.0006714, 0.025054, -0.39978, 0.544), n)
        log_sd = np.polyval((-0.0020322, 0.062767, -0.77857, 1.3822), n)
    else:
        mean = np.polyval((0.0038915, -0.083751, -0.31082, -1.5861), math.log(n))
        log_sd = np.polyval((0.0030302, -0.082676, -0.4803), math.log(n))
    return float(special.ndtr((mean - y) / math.exp(log_sd)))
