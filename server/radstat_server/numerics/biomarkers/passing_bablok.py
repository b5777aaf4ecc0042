"""Passing and Bablok's (1983) regression: a median of the slopes between pairs of points."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, distinct
from radstat_server.numerics.biomarkers.pair_slopes import PairSlopes, discordant_with_each
from radstat_server.numerics.correlation import kendall
from radstat_server.numerics.distributions import t_quantile

Limits = tuple[float, float]
_NONE = (math.nan, math.nan)


@dataclass(frozen=True)
class LineLimits:
    intercept: Limits
    slope: Limits


class PassingBablok:
    """Neither x nor y may be constant. A falling line is the mirror image of a rising one."""

    def __init__(self, x: Floats, y: Floats) -> None:
        (self._x, x_codes), (y, y_codes) = _tied(x), _tied(y)
        self._sign = 1 if kendall(x_codes, y_codes).score >= 0 else -1
        self._y = self._sign * y
        self._slopes = PairSlopes(self._x, self._y)
        # Slopes of -1 are left out, and steeper falls count as beyond the vertical.
        steep, diagonal = self._slopes.below_and_at(-1)
        self._first = steep + diagonal
        self._count = self._slopes.count + self._slopes.vertical - diagonal
        slope = self._slope_at(0)
        self._rise = slope if math.isfinite(slope) else math.nan

    @property
    def slope(self) -> float:
        return self._sign * self._rise

    @property
    def intercept(self) -> float:
        return self._sign * self._intercept(self._rise)

    def classical(self, level: float) -> LineLimits:
        """The paper's, which take errors as alike, and leave the median's own out."""
        critical = special.ndtri((1 + level) / 2)
        slopes = self._slope_limits(critical * math.sqrt(self._null_variance()))
        return self._mirrored(self._intercepts(slopes), slopes)

    def sound(self, level: float) -> LineLimits:
        """With a variance that holds for any errors, and the median's own in the intercept's."""
        if math.isnan(self._rise):
            return LineLimits(_NONE, _NONE)
        n, residuals = len(self._x), self._y - self._rise * self._x
        variance = max(self._null_variance(), self._variance(residuals))
        critical = t_quantile((1 + level) / 2, n - 1)
        slopes = self._slope_limits(critical * math.sqrt(variance))
        centre, by_slope = self._intercept(self._rise), self._intercepts(slopes)
        tail = min(special.ndtri((1 + level) / 2) / (2 * math.sqrt(n)), 0.5)
        by_median = np.quantile(residuals, [0.5 - tail, 0.5 + tail], method="hazen")
        down, up = np.hypot(np.subtract(by_slope, centre), by_median - centre)
        return self._mirrored((centre - down, centre + up), slopes)

    def _null_variance(self) -> float:
        n = len(self._x)
        return n * (n - 1) * (2 * n + 5) / 18

    def _variance(self, residuals: Floats) -> float:
        """Of Kendall's score between the residuals and x + y, which the slope makes 0."""
        size = self._x + self._y
        residuals = _tied(residuals, np.abs(self._y).max())[0]
        scores = discordant_with_each(size, -residuals) - discordant_with_each(size, residuals)
        return float(np.square(scores, dtype=float).sum()) - math.comb(len(size), 2)

    def _slope_limits(self, reach: float) -> Limits:
        score = round(min(reach, self._count + 1))
        return (self._slope_at(-score), self._slope_at(score)) if self._count else _NONE

    def _slope_at(self, score: int) -> float:
        """Half this many ranks from the median. Between two slopes, it halves their angle."""
        twice = self._count + score - 1
        if twice < 0:
            return -math.inf
        ranks = self._first + twice // 2, self._first + (twice + 1) // 2
        if ranks[1] >= self._slopes.count:
            return math.inf
        low, high = map(self._slopes.at, ranks)
        # The bisector divides the gap in the ratio of the two lines' lengths.
        return low + (high - low) / (1 + math.hypot(1, high) / math.hypot(1, low))

    def _intercept(self, slope: float) -> float:
        return float(np.median(self._y - slope * self._x))

    def _intercepts(self, slopes: Limits) -> Limits:
        if not np.isfinite(slopes).all():
            return -math.inf, math.inf
        found = [self._intercept(slope) for slope in slopes]
        return min(found), max(found)

    def _mirrored(self, intercept: Limits, slope: Limits) -> LineLimits:
        if math.isnan(self._rise):
            return LineLimits(_NONE, _NONE)
        if self._sign > 0:
            return LineLimits(intercept, slope)
        return LineLimits((-intercept[1], -intercept[0]), (-slope[1], -slope[0]))


def _tied(values: Floats, size: float = 0) -> tuple[Floats, np.ndarray]:
    """With those that differ by rounding alone made equal, and their ranks from 0."""
    rising, place = distinct(values)
    is_new = np.append(True, np.diff(rising) > 1e-14 * np.maximum(np.abs(rising[1:]), size))
    codes = (is_new.cumsum() - 1)[place]
    return rising[is_new][codes], codes
