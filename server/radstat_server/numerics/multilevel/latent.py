"""The distributions F behind the links of events and grades."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import normal_between
from radstat_server.numerics.survival.error_laws import CAUCHY, EXTREME_VALUE, LOGISTIC, NORMAL, Law

_TAIL_WIDTH = 50.0  # No tail has any weight left so far beyond its start.
_INSIDE = 0.8  # Within this share of the clipping range, clipping costs no digit.


@dataclass(frozen=True)
class Latent:
    law: Law  # In logarithms, for what lies beyond `low` and `high`.
    std_dev: float
    # Arguments are clipped to this range, inside which nothing underflows.
    low: float
    high: float
    cdf: Callable[[Floats], Floats]
    survival: Callable[[Floats], Floats]
    density: Callable[[Floats], tuple[Floats, Floats]]  # f, and r = f'/f.
    bend: Callable[[Floats, Floats], Floats]  # f''/f, from f and r.
    between: Callable[[Floats, Floats], Floats]  # F(upper) - F(lower), accurate in both tails.

    def quantile(self, p: Floats) -> Floats:
        return self.law.quantile(p)

    def clip(self, x: Floats) -> Floats:
        return np.minimum(np.maximum(x, self.low), self.high)

    def mirrored(self) -> "Latent":
        """Of minus the variable."""

        def density(x: Floats) -> tuple[Floats, Floats]:
            f, r = self.density(-x)
            return f, -r

        return Latent(
            self.law.mirrored(),
            self.std_dev,
            low=-self.high,
            high=-self.low,
            cdf=lambda x: self.survival(-x),
            survival=lambda x: self.cdf(-x),
            density=density,
            bend=lambda f, r: self.bend(f, -r),
            between=lambda lower, upper: self.between(-upper, -lower),
        )

    def in_tail(self, lower: Floats, upper: Floats) -> tuple[Floats, ...]:
        """For an interval so unlikely that clipping would cap its cost, and so make false maxima.

        The logarithm of its probability p; then ±f/p and f'/f, at its upper end and at its lower.
        """
        above = lower > 0
        lower = np.where(above, lower, np.maximum(lower, upper - _TAIL_WIDTH))
        upper = np.where(above, np.minimum(upper, lower + _TAIL_WIDTH), upper)
        log_p, by_lower, _, by_upper, *_ = self.law.between(lower, upper)
        return log_p, by_upper, self.law.density(upper)[1], by_lower, self.law.density(lower)[1]

    def is_remote(self, lower: Floats, upper: Floats) -> Bools:
        """Whether clipping would take a share of the interval's probability."""
        return (lower > _INSIDE * self.high) | (upper < _INSIDE * self.low)


def _logistic_density(x: Floats) -> tuple[Floats, Floats]:
    odds = np.exp(x)
    survival = 1 / (1 + odds)
    cdf = odds * survival
    return cdf * survival, survival - cdf


def _logistic_between(lower: Floats, upper: Floats) -> Floats:
    below, above = np.exp(lower), np.exp(upper)
    return np.asarray((above - below) / ((1 + above) * (1 + below)))


def _gumbel_density(x: Floats) -> tuple[Floats, Floats]:
    hazard = np.exp(x)
    return hazard * np.exp(-hazard), 1 - hazard


def _gumbel_between(lower: Floats, upper: Floats) -> Floats:
    below = np.exp(lower)
    return np.asarray(-np.exp(-below) * np.expm1(below - np.exp(upper)))


def _cauchy_density(x: Floats) -> tuple[Floats, Floats]:
    height = 1 / (1 + x * x)
    return height / math.pi, -2 * x * height


LATENT = {
    "logit": Latent(
        LOGISTIC,
        std_dev=math.pi / math.sqrt(3),
        low=-150,
        high=150,
        cdf=special.expit,
        survival=lambda x: special.expit(-x),
        density=_logistic_density,
        bend=lambda f, r: 1 - 6 * f,
        between=_logistic_between,
    ),
    "probit": Latent(
        NORMAL,
        std_dev=1,
        low=-26,
        high=26,
        cdf=special.ndtr,
        survival=lambda x: special.ndtr(-x),
        density=lambda x: (np.exp(-0.5 * x * x) / math.sqrt(2 * math.pi), -x),
        bend=lambda f, r: r * r - 1,
        between=normal_between,
    ),
    "cloglog": Latent(
        EXTREME_VALUE,
        std_dev=math.pi / math.sqrt(6),
        low=-150,
        high=5.8,
        cdf=lambda x: -np.expm1(-np.exp(x)),
        survival=lambda x: np.exp(-np.exp(x)),
        density=_gumbel_density,
        bend=lambda f, r: r * r + r - 1,
        between=_gumbel_between,
    ),
    "cauchit": Latent(
        CAUCHY,
        std_dev=1.84,  # It has none. This holds the share that one holds of a normal variable.
        low=-1e30,
        high=1e30,
        cdf=lambda x: np.arctan2(1, -x) / math.pi,
        survival=lambda x: np.arctan2(1, x) / math.pi,
        density=_cauchy_density,
        bend=lambda f, r: 1.5 * r * r - 2 * (math.pi * f) ** 2,
        between=lambda lower, upper: np.arctan2(upper - lower, 1 + upper * lower) / math.pi,
    ),
}
LATENT["loglog"] = LATENT["cloglog"].mirrored()
