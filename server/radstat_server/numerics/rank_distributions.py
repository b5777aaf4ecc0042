"""Null distributions of rank statistics without ties."""

import itertools
import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats

MOST_ENUMERATED_SPEARMAN = 9


@dataclass(frozen=True)
class Symmetric:
    """A symmetric distribution on 0..top. Its lower half gives both tails precisely."""

    top: int
    cumulative: Floats

    def at_most(self, value: int) -> float:
        if value < 0:
            return 0.0
        if value < len(self.cumulative):
            return float(self.cumulative[value])
        return 1 - self.at_most(self.top - value - 1)

    def tails(self, value: int) -> tuple[float, float]:
        return self.at_most(value), self.at_most(self.top - value)

    def quantile(self, p: float) -> int:
        """The least value whose cumulative probability reaches p, allowing for rounding."""
        if p > self.cumulative[-1]:
            return self.top - int(np.searchsorted(self.cumulative, (1 - p) * (1 + 1e-12), "right"))
        return int(np.searchsorted(self.cumulative, p * (1 - 1e-12)))


def signed_rank(n: int) -> Symmetric:
    """The sum of a random subset of 1..n."""
    top = n * (n + 1) // 2
    mass = np.zeros(top // 2 + 1)
    mass[0] = 1
    for added in range(1, n + 1):
        reached = mass[: added * (added + 1) // 2 + 1]
        reached[added:] += reached[:-added]
        reached /= 2
    return Symmetric(top, mass.cumsum())


def rank_sum(m: int, n: int) -> Symmetric:
    """Mann and Whitney's U, whose generating function is prod (1 - q^(n + i)) / (1 - q^i).

    The counts are Python integers, since in floating point the divisions are unstable.
    """
    m, n = sorted((m, n))
    size = m * n // 2 + 1
    counts = np.zeros(size + m, dtype=object)
    counts[0] = 1
    for i in range(1, m + 1):
        reached = counts[: math.ceil(min(size, i * n + 1) / i) * i]
        reached[n + i :] = reached[n + i :] - reached[: -(n + i)]
        reached[:] = reached.reshape(-1, i).cumsum(axis=0).ravel()
    return Symmetric(m * n, (counts[:size].cumsum() / math.comb(m + n, m)).astype(float))


@lru_cache(maxsize=64)  # A correlation matrix asks for the same few sizes many times.
def concordant_pairs(n: int) -> Symmetric:
    """Kendall's T: the i-th row adds 0..i-1 concordant pairs with equal probability."""
    top = n * (n - 1) // 2
    cumulative = np.ones(top // 2 + 1)
    for i in range(2, n + 1):
        mass = cumulative.copy()
        mass[i:] -= cumulative[:-i]
        cumulative = mass.cumsum() / i
    return Symmetric(top, cumulative)


@cache
def _squared_rank_differences(n: int) -> Symmetric:
    cells = itertools.chain.from_iterable(itertools.permutations(range(n)))
    orders = np.fromiter(cells, dtype=np.int8).reshape(-1, n)
    sums = ((orders - np.arange(n, dtype=np.int8)) ** 2).sum(axis=1)
    top = (n**3 - n) // 3
    return Symmetric(top, np.bincount(sums)[: top // 2 + 1].cumsum() / len(sums))


def spearman_tails(s: int, n: int) -> tuple[float, float]:
    """P(S <= s) and P(S >= s) for the sum of squared rank differences."""
    if n <= MOST_ENUMERATED_SPEARMAN:
        return _squared_rank_differences(n).tails(s)
    return _spearman_at_least((n**3 - n) // 3 - s, n), _spearman_at_least(s, n)


def _spearman_at_least(s: int, n: int) -> float:
    """The Edgeworth series of Best and Roberts (1975), algorithm AS 89."""
    if s <= 0:
        return 1.0
    b = 1 / n
    x = (6 * (s - 1) / (n**3 - n) - 1) * math.sqrt(n - 1)
    by_power_of_x_squared = (
        0.2274 + 0.2531 * b + 0.1745 * b**2,
        -0.0758 + 0.1033 * b + 0.3932 * b**2,
        -0.0879 * b - 0.0151 * b**2,
        0.0072 * b - 0.0831 * b**2,
        0.0131 * b**2,
        -0.00046 * b**2,
    )
    series = x * b * sum(c * x ** (2 * k) for k, c in enumerate(by_power_of_x_squared))
    return min(1.0, max(0.0, float(special.ndtr(-x)) + series * math.exp(-x * x / 2)))
