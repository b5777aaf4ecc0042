"""Wilcoxon's two statistics, and the Hodges-Lehmann estimates that invert them (Bauer 1972)."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics import rank_distributions
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bracketing import find_root
from radstat_server.numerics.midranks import Ranking, rank
from radstat_server.numerics.rank_distributions import Symmetric
from radstat_server.numerics.rounding import significant


@dataclass(frozen=True)
class RankStatistic:
    value: float
    mean: float
    variance: float
    tied: bool

    def z(self, correction: str | None) -> float:
        """Standardised, with the continuity correction for the given alternative, if any."""
        excess = self.value - self.mean
        if correction:
            excess -= {"less": -1, "greater": 1}.get(correction, float(np.sign(excess))) / 2
        return excess / math.sqrt(self.variance) if self.variance > 0 else math.nan


@dataclass(frozen=True)
class Wilcoxon(ABC):
    digits: int | None

    @abstractmethod
    def statistic(self, shift: float) -> RankStatistic: ...

    @abstractmethod
    def distribution(self) -> Symmetric: ...

    @abstractmethod
    def jumps(self) -> Floats:
        """The shifts at which the statistic changes, rising."""

    @abstractmethod
    def span(self) -> tuple[float, float]:
        """The first and last jump."""

    def ranking(self, values: Floats) -> Ranking:
        return rank(values if self.digits is None else significant(values, self.digits))

    def shift_at(self, z: float, correction: str | None, tolerance: float) -> float:
        """The shift at which the standardised statistic falls to z, or the end of the span."""

        def excess(shift: float) -> float:
            return self.statistic(shift).z(correction) - z

        low, high = self.span()
        if excess(low) <= 0:
            return low
        return high if excess(high) >= 0 else find_root(excess, low, high, tolerance)

    def least_tails(self, correction: str | None) -> tuple[float, float]:
        """The approximate chances that the true shift lies below the span, and above it."""
        low, high = (self.statistic(end).z(correction) for end in self.span())
        return float(special.ndtr(-low)), float(special.ndtr(high))


@dataclass(frozen=True)
class SignedRank(Wilcoxon):
    values: Floats

    def statistic(self, shift: float) -> RankStatistic:
        signed = self.values[self.values != shift] - shift
        ranking = self.ranking(np.abs(signed))
        ranks = ranking.ranks
        positive = float(ranks[signed > 0].sum())
        return RankStatistic(positive, ranks.sum() / 2, float(ranks @ ranks) / 4, ranking.tied)

    def distribution(self) -> Symmetric:
        return rank_distributions.signed_rank(len(self.values))

    def jumps(self) -> Floats:
        first, second = np.triu_indices(len(self.values))
        return np.sort(self.values[first] + self.values[second]) / 2

    def span(self) -> tuple[float, float]:
        return float(self.values.min()), float(self.values.max())


@dataclass(frozen=True)
class RankSum(Wilcoxon):
    x: Floats
    y: Floats

    def statistic(self, shift: float) -> RankStatistic:
        m, n = len(self.x), len(self.y)
        ranking = self.ranking(np.concatenate([self.x - shift, self.y]))
        wins = float(ranking.ranks[:m].sum()) - m * (m + 1) / 2
        variance = m * n / (m + n) / (m + n - 1) * ranking.sum_of_squares
        return RankStatistic(wins, m * n / 2, variance, ranking.tied)

    def distribution(self) -> Symmetric:
        return rank_distributions.rank_sum(len(self.x), len(self.y))

    def jumps(self) -> Floats:
        return np.sort(np.subtract.outer(self.x, self.y), axis=None)

    def span(self) -> tuple[float, float]:
        return float(self.x.min() - self.y.max()), float(self.x.max() - self.y.min())
