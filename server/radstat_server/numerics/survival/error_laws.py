"""The standard distributions behind parametric survival models.

Each function gives three lines: a logarithm, and its first and second derivatives in z.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats


@dataclass(frozen=True)
class Law:
    density: Callable[[Floats], Floats]
    survival: Callable[[Floats], Floats]
    distribution: Callable[[Floats], Floats]
    quantile: Callable[[Floats], Floats]

    def log_cumulative_hazard(self, z: Floats) -> Floats:
        return np.asarray(np.log(np.clip(-self.survival(z)[0], 1e-300, 1e300)))

    def mirrored(self) -> "Law":
        """Of minus the variable."""
        turned = map(_mirrored, (self.density, self.distribution, self.survival))
        density, survival, distribution = turned
        return Law(density, survival, distribution, lambda p: -self.quantile(1 - p))

    def between(self, u: Floats, v: Floats) -> Floats:
        """log P(u < e <= v), from the nearer tail, and its derivatives: u, uu, v, vv, uv."""
        larger = np.where(u > 0, self.survival(u)[0], self.distribution(v)[0])
        smaller = np.where(u > 0, self.survival(v)[0], self.distribution(u)[0])
        value = larger + np.log(-np.expm1(smaller - larger))
        (at_u, slope_u, _), (at_v, slope_v, _) = self.density(u), self.density(v)
        by_u, by_v = -np.exp(at_u - value), np.exp(at_v - value)
        by_vv = np.where(by_v > 0, by_v * (slope_v - by_v), 0)
        return np.array([value, by_u, by_u * (slope_u - by_u), by_v, by_vv, -by_u * by_v])


def _extreme_density(z: Floats) -> Floats:
    e = np.exp(z)
    return np.array([z - e, 1 - e, -e])


def _extreme_distribution(z: Floats) -> Floats:
    e = np.exp(np.clip(z, -700, 700))
    slope = e / np.expm1(e)
    return np.array(
        [np.log(-np.expm1(-e)) + np.minimum(z + 700, 0), slope, slope * (1 - e - slope)]
    )


def _logistic_survival(z: Floats) -> Floats:
    p = special.expit(z)
    return np.array([special.log_expit(-z), -p, -p * special.expit(-z)])


def _normal_density(z: Floats) -> Floats:
    return np.array([-(z**2 + np.log(2 * np.pi)) / 2, -z, np.full_like(z, -1)])


def _normal_survival(z: Floats) -> Floats:
    hazard = np.sqrt(2 / np.pi) / special.erfcx(z / np.sqrt(2))
    return np.array([special.log_ndtr(-z), -hazard, hazard * (z - hazard)])


def _cauchy_density(z: Floats) -> Floats:
    height = 1 / (1 + z**2)
    return np.array([np.log(height / np.pi), -2 * z * height, 2 * height * (1 - 2 * height)])


def _cauchy_survival(z: Floats) -> Floats:
    angle, height = np.arctan2(1, z), 1 / (1 + z**2)
    hazard = height / angle
    return np.array([np.log(angle / np.pi), -hazard, hazard * (2 * z * height - hazard)])


def _mirrored(function: Callable[[Floats], Floats]) -> Callable[[Floats], Floats]:
    return lambda z: function(-z) * np.array([[1.0], [-1.0], [1.0]])


EXTREME_VALUE = Law(
    _extreme_density,
    lambda z: np.tile(-np.exp(z), (3, 1)),
    _extreme_distribution,
    lambda p: np.log(-np.log1p(-p)),
)
LOGISTIC = Law(
    lambda z: _logistic_survival(z) + _mirrored(_logistic_survival)(z),
    _logistic_survival,
    _mirrored(_logistic_survival),
    special.logit,
)
CAUCHY = Law(
    _cauchy_density,
    _cauchy_survival,
    _mirrored(_cauchy_survival),
    lambda p: -np.cos(np.pi * p) / np.sin(np.pi * p),
)
NORMAL = Law(_normal_density, _normal_survival, _mirrored(_normal_survival), special.ndtri)
