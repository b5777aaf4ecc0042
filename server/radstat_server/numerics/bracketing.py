"""Brent's (1973) root finder, without the quarter of a second that importing SciPy's takes."""

import math
import sys
from collections.abc import Callable

import numpy as np

from radstat_server.numerics.arrays import Floats


def find_root(f: Callable[[float], float], low: float, high: float, tolerance: float) -> float:
    """A point within `tolerance` of a change of sign between `low` and `high`.

    An interpolated step must halve the step just before it. That is the variant R uses, and on a
    step function, as in a rank test's interval, the variant decides the last digits.
    """
    last, f_last, best, f_best = low, f(low), high, f(high)
    across, f_across = last, f_last
    while True:
        previous_step = abs(best - last)
        if abs(f_across) < abs(f_best):
            last, f_last = best, f_best
            best, f_best, across, f_across = across, f_across, best, f_best
        least = 2 * sys.float_info.epsilon * abs(best) + tolerance / 2
        step = half = (across - best) / 2
        if not abs(half) > least or f_best == 0:
            return best
        if previous_step >= least and abs(f_last) > abs(f_best):
            p, q = _interpolate(last, f_last, best, f_best, across, f_across)
            p, q = (p, q) if p > 0 else (-p, -q)
            if 2 * p < min(3 * half * q - abs(least * q), abs(previous_step * q)):
                step = p / q
        last, f_last = best, f_best
        best += step if abs(step) >= least else math.copysign(least, half)
        f_best = f(best)
        if (f_best > 0) == (f_across > 0):
            across, f_across = last, f_last


def _interpolate(
    a: float, fa: float, b: float, fb: float, c: float, fc: float
) -> tuple[float, float]:
    """As a fraction, the step from b to the root of the secant or the inverse parabola."""
    s = fb / fa
    if a == c:
        return (c - b) * s, s - 1
    q, r = fa / fc, fb / fc
    return s * ((c - b) * q * (q - r) - (b - a) * (r - 1)), (1 - q) * (r - 1) * (s - 1)


def find_root_outwards(rising: Callable[[float], float], start: float, step: float) -> float:
    """The root of a rising function that is known to have one."""
    direction = -1 if rising(start) > 0 else 1
    near, far = start, start + direction * step
    while rising(far) * direction < 0:
        near, far = far, far + (far - start)
    return find_root(rising, near, far, 1e-13)


def find_roots(
    f: Callable[[Floats], Floats], low: Floats, high: Floats | float, tolerance: float
) -> Floats:
    """A root of each of many functions, by bisection. `f` takes a point for each."""
    sign_at_low = np.sign(f(low))
    step = high - low
    while (step > tolerance).any():
        step = step / 2
        low = low + step * (f(low + step) * sign_at_low > 0)
    return low
