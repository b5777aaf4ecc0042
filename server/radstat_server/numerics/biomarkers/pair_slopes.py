"""The k-th smallest slope among all pairs of points, without listing the pairs.

Order the points by y - t x. As t rises past a pair's slope, those two points change places. So the
slopes between two values of t are the inversions between two orders, which can be counted, sampled
or listed in n log n steps. A sample shows where to look next (Matousek 1991).
"""

import bisect
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints

_SAME = 1e-10  # Slopes this close, relative to their size, are one slope.


@dataclass(frozen=True)
class _Cut:
    slope: float
    order: Ints
    below: int  # The number of slopes up to this one.


class PairSlopes:
    """Of the pairs that differ in x. Neither x nor y may be constant."""

    def __init__(self, x: Floats, y: Floats) -> None:
        order = np.lexsort([y, x])
        self._x, self._y, n = x[order], y[order], len(x)
        self._centred = self._x - np.median(x), self._y - np.median(y)
        self._usual_slope = float(np.abs(self._centred[1]).sum() / np.abs(self._centred[0]).sum())
        new_x = self._x[1:] != self._x[:-1]
        self.count = math.comb(n, 2) - _tied_pairs(new_x)
        self.vertical = _tied_pairs(new_x) - _tied_pairs(new_x | (self._y[1:] != self._y[:-1]))
        self._most_listed, self._sample_size = max(16 * n, 50_000), max(2 * n, 1024)
        self._cuts = [
            _Cut(-math.inf, np.arange(n), 0),
            _Cut(math.inf, np.argsort(-self._x, kind="stable"), self.count),
        ]
        self._found: dict[tuple[float, float], Floats] = {}

    def at(self, rank: int) -> float:
        """The slope of this rank, from 0."""
        while True:
            place = bisect.bisect(self._cuts, rank, key=lambda cut: cut.below)
            low, high = self._cuts[place - 1 : place + 1]
            slopes, count = self._between(low, high), high.below - low.below
            guess = (rank - low.below) * len(slopes) // count
            if count <= self._most_listed:
                return float(slopes[guess]) if len(slopes) else low.slope
            inside = [t for t in self._around(slopes, guess) if low.slope < t < high.slope]
            if not inside:  # They are all one slope.
                return float(slopes[guess])
            self._cuts[place:place] = [self._cut(t) for t in inside]

    def below_and_at(self, slope: float) -> tuple[int, int]:
        """How many slopes are less than this one, and how many equal it."""
        if self.count <= self._most_listed:
            low, high = self._cuts[0], self._cuts[-1]
        else:
            low, high = (self._cut(t) for t in self._widened(slope, slope))
        if not 0 < (count := high.below - low.below) <= self._most_listed:
            return low.below, max(count, 0)
        near = self._between(low, high)
        return low.below + int((near < slope).sum()), int((near == slope).sum())

    def _around(self, sample: Floats, guess: int) -> tuple[float, float]:
        """Three standard errors each way, unless ties would keep that range from shrinking."""
        reach = int(1.5 * math.sqrt(len(sample)))
        ends = self._widened(*sample.take([guess - reach, guess + reach], mode="clip"))
        first, last = sample.searchsorted(ends)
        return ends if last - first <= 4 * reach else self._widened(sample[guess], sample[guess])

    def _widened(self, low: float, high: float) -> tuple[float, float]:
        """Rounding would decide the order of a pair whose slope is a cut's own."""
        margin = _SAME * (max(abs(low), abs(high)) + self._usual_slope)
        return low - margin, high + margin

    def _cut(self, slope: float) -> _Cut:
        x, y = self._centred
        order = _stable_order(y - slope * x)
        return _Cut(slope, order, sum(int(passed.sum()) for _, passed, _ in _passes(order)))

    def _between(self, low: _Cut, high: _Cut) -> Floats:
        """The slopes in order: all if they are few, or else a sample."""
        if (low.slope, high.slope) not in self._found:
            count = high.below - low.below
            step = 1 if count <= self._most_listed else count / self._sample_size
            place = np.empty_like(high.order)
            place[high.order] = np.arange(len(place))
            x, y = self._x[high.order], self._y[high.order]
            slopes = [(y[i] - y[j]) / (x[i] - x[j]) for i, j in _inverted(place[low.order], step)]
            self._found[low.slope, high.slope] = np.sort(np.concatenate(slopes))
        return self._found[low.slope, high.slope]


def discordant_with_each(u: Floats, v: Floats) -> Ints:
    """For each point, how many others lie on one side of it in u and on the other in v."""
    by_u = np.lexsort([v, u])
    order = _stable_order(v[by_u])
    # A point's inversions are those that it passed, and those that passed it.
    passed_by = np.zeros(len(u), dtype=np.intp)
    for values, passed, _ in _passes(order):
        passed_by[values] += passed
    moved = np.empty_like(order)
    moved[order] = order - np.arange(len(order))
    counts = np.empty_like(order)
    counts[by_u] = 2 * passed_by + moved
    return counts


def _stable_order(keys: Floats) -> Ints:
    order = keys.argsort()  # Several times as fast as the stable sort, which only ties need.
    rising = keys[order]
    return keys.argsort(kind="stable") if (rising[1:] == rising[:-1]).any() else order


def _tied_pairs(is_new: np.ndarray) -> int:
    sizes = np.diff(np.flatnonzero(np.concatenate([[True], is_new, [True]])))
    return int(sizes @ (sizes - 1)) // 2


def _passes(permutation: Ints) -> Iterator[tuple[np.ndarray, np.ndarray, int]]:
    """Sorts a permutation bit by bit from the highest, which undoes each inversion once.

    At each bit, gives the values as they then stand, how many greater ones each has just passed,
    and the bit. Those that it passed are the first of the upper half of its block.
    """
    values = permutation.astype(np.int32)
    places = np.arange(len(values), dtype=np.int32)
    for bit in reversed(range((len(values) - 1).bit_length())):
        is_upper = values >> bit & 1
        uppers = is_upper.cumsum(dtype=np.int32)
        before_block = places >> (bit + 1) << bit
        lower_place = places - uppers + before_block
        upper_place = uppers + before_block + ((1 << bit) - 1)
        new_place = (lower_place + is_upper * (upper_place - lower_place)).astype(np.intp)
        moved = np.empty_like(values)
        moved[new_place] = values
        passed = np.empty_like(values)
        passed[new_place] = (uppers - before_block) * (1 - is_upper)
        values = moved
        yield values, passed, bit


def _inverted(permutation: Ints, step: float) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The two values of each inversion, or of about one in `step`."""
    random = np.random.default_rng(0) if step > 1 else None  # Only the time taken depends on it.
    for values, passed, bit in _passes(permutation):
        ends = passed.cumsum(dtype=np.intp)
        if random is None:
            chosen, mover = np.arange(ends[-1]), np.arange(len(values)).repeat(passed)
        else:
            chosen = np.sort(random.integers(ends[-1], size=round(ends[-1] / step)))
            mover = ends.searchsorted(chosen, side="right")
        upper_half = (mover >> bit | 1) << bit
        yield values[mover], values[upper_half + ends[mover] - 1 - chosen]
