"""The power of a test of one area or two: by the normal approximation, and as radstat tests.

Sizes and parts of a variance come in pairs: that of the healthy cases, and that of the diseased.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from radstat_server.analyses.diagnostic import area_limits
from radstat_server.analyses.diagnostic.area_limits import AreaLimits, AreaSpread
from radstat_server.analyses.diagnostic.curves import Area
from radstat_server.numerics.bracketing import find_root
from radstat_server.numerics.distributions import bivariate_normal_cdf, t_quantile
from radstat_server.numerics.power import noncentral_t_upper
from radstat_server.numerics.share_limits import satterthwaite

Pair = tuple[float, float]
# A few cases carry the variance of a difference, so its estimate varies as if from so many times
# fewer. A large difference comes with a small estimate of it, which makes up for that; one near
# zero does not. The number was set by simulation.
_HEAVY_TAILS = 10


@dataclass(frozen=True)
class Binormal:
    """Scores that are normal in each class."""

    sd_ratio: float  # The diseased cases' over the healthy ones'.

    def covariances(self, aucs: Pair, correlation: float, sizes: Pair) -> Pair:
        """Of two Mann-Whitney statistics, for one case of each class."""
        errors = 1 - np.array(aucs)

        def of_pairs(rho: float) -> float:
            """Of the wins in two pairs of cases, whose differences in score correlate by rho."""
            h, k = ndtri(errors[:1]), ndtri(errors[1:])
            both = errors.min() if rho == 1 else bivariate_normal_cdf(h, k, rho).item()
            return max(float(both - errors.prod()), 0)

        share = 1 / (1 + self.sd_ratio**2)
        healthy, diseased = of_pairs(correlation * share), of_pairs(correlation * (1 - share))
        rest = (of_pairs(correlation) - healthy - diseased) / 2
        return healthy + rest / max(sizes[1], 1), diseased + rest / max(sizes[0], 1)

    def variances(self, auc: float, sizes: Pair) -> Pair:
        return self.covariances((auc, auc), 1, sizes)


def _obuchowski(auc: float) -> Pair:
    """Her (1994) variances for one case of each class, as rounded there and in pROC."""
    a = 1.414 * float(ndtri(auc))
    scale = 0.0099 * math.exp(-(a**2) / 2)
    return scale * (a**2 + 8), scale * (5 * a**2 + 8)


def _spread(units: Pair, sizes: Pair) -> AreaSpread:
    parts = [(unit / n, max(n - 1, 1)) for unit, n in zip(units, sizes, strict=True)]
    return AreaSpread(sum(part for part, _ in parts), satterthwaite(parts))


def _limits(auc: float, spread: AreaSpread, sizes: Pair) -> AreaLimits:
    return AreaLimits(Area().as_share(auc, spread.variance, *sizes), spread.df)


class AreaDesign(ABC):
    """`level` is that of one tail."""

    @property
    @abstractmethod
    def effect(self) -> float:
        """How far the truth lies beyond the null hypothesis."""

    @abstractmethod
    def variances(self, sizes: Pair) -> Pair:
        """Of the estimate, as the normal approximation has them: under the null, and in truth."""

    @abstractmethod
    def power(self, sizes: Pair, level: float) -> float:
        """Of radstat's default test."""

    def normal_power(self, sizes: Pair, level: float) -> float:
        null, true = self.variances(sizes)
        return float(ndtr((self.effect + ndtri(level) * math.sqrt(null)) / math.sqrt(true)))


@dataclass(frozen=True)
class OneArea(AreaDesign):
    auc: float
    null: float
    model: Binormal

    @property
    def effect(self) -> float:
        return self.auc - self.null

    def variances(self, sizes: Pair) -> Pair:
        null, true = (_spread(_obuchowski(x), sizes).variance for x in (self.null, self.auc))
        return null, true

    def power(self, sizes: Pair, level: float) -> float:
        """The chance of an estimate whose lower limit clears the null value."""

        def clearance(estimate: float) -> float:
            limits = _limits(estimate, self._spread(estimate, sizes), sizes)
            return limits.share.bounds(-t_quantile(level, limits.df))[0] - self.null

        if clearance(highest := 1 - 1e-9) <= 0:
            return 0.0
        needed = find_root(clearance, self.null, highest, 1e-14)
        # An area is far nearer to normal as a probit.
        probit, spread = float(ndtri(self.auc)), self._spread(self.auc, sizes)
        error = math.sqrt(2 * math.pi * spread.variance) * math.exp(probit**2 / 2)
        return float(ndtr((probit - ndtri(needed)) / error))

    def _spread(self, auc: float, sizes: Pair) -> AreaSpread:
        return _spread(self.model.variances(auc, sizes), sizes)


@dataclass(frozen=True)
class TwoAreas(AreaDesign):
    """The first is to be shown to exceed the second less the margin."""

    aucs: Pair
    margin: float
    correlation: float | None  # Of the scores within a class; None for two groups of cases.
    model: Binormal

    @property
    def effect(self) -> float:
        return self.aucs[0] - self.aucs[1] + self.margin

    @property
    def is_paired(self) -> bool:
        return self.correlation is not None

    def units(self, sizes: Pair) -> tuple[Pair, Pair, Pair]:
        """The variances for one case of each class: of the two areas, and of their difference."""
        first, second = (self.model.variances(auc, sizes) for auc in self.aucs)
        shared = self.model.covariances(self.aucs, self.correlation or 0, sizes)
        healthy, diseased = (a + b - 2 * c for a, b, c in zip(first, second, shared, strict=True))
        return first, second, (healthy, diseased)

    def variances(self, sizes: Pair) -> Pair:
        variance = _spread(self.units(sizes)[2], sizes).variance
        return variance, variance

    def power(self, sizes: Pair, level: float) -> float:
        """The estimates move apart or together until the lower limit just clears the null value."""
        first, second, difference = (_spread(own, sizes) for own in self.units(sizes))
        error, critical = math.sqrt(difference.variance), -t_quantile(level, difference.df)

        def reach(shift: float) -> float:
            """From the estimate down to the lower limit."""
            estimates = np.clip([self.aucs[0] + shift / 2, self.aucs[1] - shift / 2], 0, 1)
            a, b = (
                _limits(x, own, sizes) for x, own in zip(estimates, (first, second), strict=True)
            )
            interval = area_limits.of_difference(a, b, difference if self.is_paired else None)
            assert interval
            return interval.bounded.estimate - interval.bounded.bounds(critical)[0]

        if reach(2) >= self.effect + 2:
            return 0.0
        shift = find_root(lambda x: self.effect + x - reach(x), -self.effect, 2, 1e-14)
        dfs = (
            [difference.df, max(difference.df / _HEAVY_TAILS, 2)]
            if self.margin
            else [difference.df]
        )
        needed = (self.effect + shift) / error
        return min(noncentral_t_upper(needed, df, self.effect / error) for df in dfs)


@dataclass(frozen=True)
class PilotAreas(TwoAreas):
    """With DeLong's variances from a pilot."""

    found: tuple[Pair, Pair, Pair]
    pilot_kappa: float | None  # With `as_r`: pROC keeps the pilot's mix of cases in its variances,
    named_first: int  # and takes both areas to have this one's variance under the null.

    def units(self, sizes: Pair) -> tuple[Pair, Pair, Pair]:
        return self.found

    def variances(self, sizes: Pair) -> Pair:
        sizes = (self.pilot_kappa * sizes[1], sizes[1]) if self.pilot_kappa else sizes
        *areas, true = (_spread(own, sizes).variance for own in self.found)
        if not self.pilot_kappa or self.margin:
            return true, true
        return true + areas[self.named_first] - areas[1 - self.named_first], true
