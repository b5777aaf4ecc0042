"""Each penalty stands for a prior with a variance, which is the root of that penalty's equation."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from radstat_server.numerics.bracketing import find_root

_TOLERANCE = 1e-6  # In the log of a variance.
_NO_GAP = _TOLERANCE / 10  # So near a root, no more fits are spent on bracketing it.
_WIDEST_GAP = 1e-3  # That a solution may leave.
_MOST_SWEEPS = 20
_LONGEST_FIRST_STEP = 2.0


@dataclass(frozen=True)
class Unknown:
    """A variance. It stays at an end of its range if its equation has no root within."""

    start: float
    lowest: float
    highest: float

    @classmethod
    def fixed(cls, variance: float) -> Self:
        return cls(variance, variance, variance)

    def is_solved(self, log_variance: float, gap: float) -> bool:
        to_an_end = min(abs(log_variance - math.log(end)) for end in (self.lowest, self.highest))
        return abs(gap) < _WIDEST_GAP or to_an_end < _TOLERANCE


class FitFailed(Exception):
    """Ends the search at the variances last tried."""


def solve_together(
    unknowns: Sequence[Unknown], gaps_at: Callable[[Sequence[float]], Sequence[float]]
) -> bool:
    """`gaps_at` fits the model, and gives for each variance a gap that is positive while it is too
    small. The variances are found in turn until none moves, and the last fit is at the solution.

    False if that is none: a fit failed, or a gap jumps past 0 without closing.
    """
    logs = [math.log(unknown.start) for unknown in unknowns]
    last_fitted: tuple[float, ...] = ()

    @cache
    def gaps(at: tuple[float, ...]) -> Sequence[float]:
        nonlocal last_fitted
        last_fitted = at
        return [0 if abs(gap) < _NO_GAP else gap for gap in gaps_at([math.exp(x) for x in at])]

    def move(i: int) -> float:
        before = logs[i]
        logs[i] = _root(lambda x: gaps((*logs[:i], x, *logs[i + 1 :]))[i], before, unknowns[i])
        return abs(logs[i] - before)

    try:
        for _ in range(_MOST_SWEEPS):
            if max([move(i) for i in range(len(logs))]) < _TOLERANCE:
                break
        left = gaps(tuple(logs))
        if last_fitted != tuple(logs):
            gaps_at([math.exp(x) for x in logs])
    except FitFailed:
        return False
    return all(map(Unknown.is_solved, unknowns, logs, left))


def _root(gap: Callable[[float], float], start: float, unknown: Unknown) -> float:
    """Steps that mostly double until they pass the root, and then Brent's method."""
    low, high = math.log(unknown.lowest), math.log(unknown.highest)
    near, first = start, gap(start)
    # A gap is the log of a ratio that changes about as the fifth root of the variance does.
    step = math.copysign(min(5 * abs(first), _LONGEST_FIRST_STEP), first)
    while abs(step) > _TOLERANCE and (far := min(max(near + step, low), high)) != near:
        if gap(far) * first <= 0:
            return find_root(gap, near, far, _TOLERANCE / 10)
        # Where the gap has nearly closed, a little more than the secant's step will do.
        closed = gap(near) / gap(far) - 1
        near, step = far, step * (1.5 / closed if closed > 0.75 else 2)
    return near
