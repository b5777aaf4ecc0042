"""The distributions F behind the logit, probit and complementary log-log links."""

import math
from abc import ABC, abstractmethod

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.survival.error_laws import EXTREME_VALUE, LOGISTIC, NORMAL, Law

_TAIL_WIDTH = 50.0  # No tail has any weight left so far beyond its start.
_INSIDE = 0.8


class Latent(ABC):
    std_dev: float
    # Arguments are clipped to this range, inside which nothing underflows.
    low: float
    high: float
    law: Law  # In logarithms, for what lies beyond.

    def clip(self, x: Floats) -> Floats:
        return np.minimum(np.maximum(x, self.low), self.high)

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

    @abstractmethod
    def cdf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def survival(self, x: Floats) -> Floats: ...

    @abstractmethod
    def quantile(self, p: Floats) -> Floats: ...

    @abstractmethod
    def density(self, x: Floats) -> tuple[Floats, Floats]:
        """f, and r = f'/f."""

    @abstractmethod
    def bend(self, f: Floats, r: Floats) -> Floats:
        """f''/f."""

    @abstractmethod
    def between(self, lower: Floats, upper: Floats) -> Floats:
        """F(upper) - F(lower), accurate in both tails."""


class Logistic(Latent):
    std_dev, low, high = math.pi / math.sqrt(3), -150.0, 150.0
    law = LOGISTIC

    def cdf(self, x: Floats) -> Floats:
        return special.expit(x)

    def survival(self, x: Floats) -> Floats:
        return special.expit(-x)

    def quantile(self, p: Floats) -> Floats:
        return np.log(p / (1 - p))

    def density(self, x: Floats) -> tuple[Floats, Floats]:
        odds = np.exp(x)
        survival = 1 / (1 + odds)
        cdf = odds * survival
        return cdf * survival, survival - cdf

    def bend(self, f: Floats, r: Floats) -> Floats:
        return 1 - 6 * f

    def between(self, lower: Floats, upper: Floats) -> Floats:
        below, above = np.exp(lower), np.exp(upper)
        return np.asarray((above - below) / ((1 + above) * (1 + below)))


class Normal(Latent):
    std_dev, low, high = 1.0, -26.0, 26.0
    law = NORMAL

    def cdf(self, x: Floats) -> Floats:
        return special.ndtr(x)

    def survival(self, x: Floats) -> Floats:
        return special.ndtr(-x)

    def quantile(self, p: Floats) -> Floats:
        return special.ndtri(p)

    def density(self, x: Floats) -> tuple[Floats, Floats]:
        return np.exp(-0.5 * x * x) / math.sqrt(2 * math.pi), -x

    def bend(self, f: Floats, r: Floats) -> Floats:
        return r * r - 1

    def between(self, lower: Floats, upper: Floats) -> Floats:
        side = np.copysign(1.0, -(lower + upper))
        return side * (special.ndtr(side * upper) - special.ndtr(side * lower))


class Gumbel(Latent):
    """Of the minimum: F(x) = 1 - exp(-exp(x))."""

    std_dev, low, high = math.pi / math.sqrt(6), -150.0, 5.8
    law = EXTREME_VALUE

    def cdf(self, x: Floats) -> Floats:
        return -np.expm1(-np.exp(x))

    def survival(self, x: Floats) -> Floats:
        return np.exp(-np.exp(x))

    def quantile(self, p: Floats) -> Floats:
        return np.log(-np.log1p(-p))

    def density(self, x: Floats) -> tuple[Floats, Floats]:
        hazard = np.exp(x)
        return hazard * np.exp(-hazard), 1 - hazard

    def bend(self, f: Floats, r: Floats) -> Floats:
        return r * r + r - 1

    def between(self, lower: Floats, upper: Floats) -> Floats:
        below = np.exp(lower)
        return np.asarray(-np.exp(-below) * np.expm1(below - np.exp(upper)))


LATENT: dict[str, Latent] = {"logit": Logistic(), "probit": Normal(), "cloglog": Gumbel()}
