"""Turnbull's (1976) estimate of a distribution from times that are known only within intervals.

A row's event came after `low` and by `high`, or at that time where the two are equal. All mass lies
in the innermost intervals, here called cells.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import scipy

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.newton import halve
from radstat_server.numerics.survival.follow_up import sum_by

_TOLERANCE = 1e-10
_MOST_STEPS = 2000
NO_MASS = 1e-8


@dataclass(frozen=True)
class Cells:
    """A row holds the cells from `first` up to, but without, `past`."""

    low: Floats
    high: Floats
    first: Ints
    past: Ints
    weights: Floats

    @classmethod
    def of(cls, low: Floats, high: Floats, weights: Floats) -> Self:
        ends, is_upper = np.append(low, high), np.arange(2 * len(low)) >= len(low)
        # At one time: exact times open, then all that end there close, and then the others open.
        order = np.lexsort((np.append(np.where(low == high, 0, 2), np.ones(len(low))), ends))
        closes = np.append(False, is_upper[order][1:] & ~is_upper[order][:-1])
        closed = np.empty(len(ends), np.intp)
        closed[order] = closes.cumsum()
        places = np.flatnonzero(closes)
        first, past = np.split(closed, 2)
        return cls(ends[order[places - 1]], ends[order[places]], first, past, weights)

    def chances(self, cumulative: Floats) -> Floats:
        return np.asarray(cumulative[self.past] - cumulative[self.first])

    def at_ends(self, by_row: Floats) -> tuple[Floats, Floats]:
        size = len(self.low) + 1
        return sum_by(self.first, by_row, size), sum_by(self.past, by_row, size)

    def shared_out(self, cumulative: Floats) -> Floats:
        """For each cell, the rows that it expects for each unit of its mass."""
        opening, closing = self.at_ends(self.weights / self.chances(cumulative))
        return np.asarray((opening - closing).cumsum()[:-1])

    def log_lik(self, cumulative: Floats) -> float:
        return float(self.weights @ np.log(self.chances(cumulative)))

    def maximise(self) -> tuple[Floats, bool]:
        """The distribution function before each cell and after the last, and whether it settled.

        Steps of EM alternate with those of the iterative convex minorant (Wellner and Zhan 1997).
        """
        cumulative = np.linspace(0, 1, len(self.low) + 1)
        for _ in range(_MOST_STEPS):
            ratios = self.shared_out(cumulative) / self.weights.sum()
            if ratios.max() < 1 + _TOLERANCE:
                return cumulative, True
            cumulative = self._minorant_step(np.append(0, (np.diff(cumulative) * ratios).cumsum()))
        return cumulative, False

    def _minorant_step(self, start: Floats) -> Floats:
        chances = self.chances(start)
        opening, closing = self.at_ends(self.weights / chances)
        curvature = np.add(*self.at_ends(self.weights / chances**2))[1:-1]
        aim = start[1:-1] + (closing - opening)[1:-1] / curvature
        rising = scipy.optimize.isotonic_regression(aim, weights=curvature).x.clip(0, 1)
        before = self.log_lik(start)
        end = np.concatenate([[0], rising, [1]])
        found = halve(self.log_lik, start, end, lambda log_lik: log_lik >= before)
        return found[0] if found else start

    def variance(self, cumulative: Floats) -> Floats:
        """Of `cumulative`, from the information about the cells that have mass."""
        step = np.append(0, (np.diff(cumulative) > NO_MASS).cumsum())
        merged = replace(self, first=step[self.first], past=step[self.past])
        rows, size = np.arange(len(self.first)), step[-1] + 1
        roots = np.sqrt(self.weights) / self.chances(cumulative)
        places = np.tile(rows, 2), np.append(merged.past, merged.first)
        slopes = scipy.sparse.csr_array((np.append(roots, -roots), places), (len(rows), size))
        information = (slopes.T @ slopes).toarray()[1:-1, 1:-1]
        return np.asarray(np.pad(np.linalg.inv(information).diagonal(), 1)[step])
