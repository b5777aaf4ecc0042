"""Polynomial and spline bases that can be evaluated again at new points."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import scipy

from radstat_server.numerics.arrays import Floats


@dataclass(frozen=True)
class OrthogonalPolynomials:
    """By the recurrence q[j+1] norms[j+1] = (x - shifts[j]) q[j] - norms[j] q[j-1]."""

    shifts: list[float]
    norms: list[float]

    @classmethod
    def on(cls, x: Floats, degree: int) -> Self:
        """The polynomials that are orthonormal over these points."""
        shifts, norms = [], [float(np.sqrt(len(x)))]
        previous, current = np.zeros(len(x)), np.full(len(x), 1 / norms[0])
        for _ in range(degree):
            shifts.append(float(x @ current**2))
            following = (x - shifts[-1]) * current - norms[-1] * previous
            norms.append(float(np.linalg.norm(following)))
            previous, current = current, following / norms[-1]
        return cls(shifts, norms)

    def __call__(self, x: Floats) -> Floats:
        """Degrees 1 and up, as columns."""
        columns = [np.zeros(len(x)), np.full(len(x), 1 / self.norms[0])]
        for shift, norm, following in zip(self.shifts, self.norms, self.norms[1:], strict=False):
            columns.append(((x - shift) * columns[-1] - norm * columns[-2]) / following)
        return np.array(columns[2:]).T


@dataclass(frozen=True)
class Spline:
    """B-splines, or with `natural` those cubics that are linear beyond the boundary."""

    interior: Floats
    boundary: Floats
    degree: int
    intercept: bool
    natural: bool

    def __call__(self, x: Floats) -> Floats:
        knots = np.sort(np.concatenate([np.repeat(self.boundary, self.degree + 1), self.interior]))
        kept = np.eye(len(knots) - self.degree - 1)[:, not self.intercept :]
        splines = scipy.interpolate.BSpline(knots, kept, self.degree)
        if not self.natural:
            return np.asarray(splines(x))
        # The combinations with no curvature at either end, in the orientation that QR gives them.
        straight = np.linalg.qr(splines(self.boundary, nu=2).T, mode="complete")[0][:, 2:]
        return np.asarray(_straight_beyond(splines, self.boundary, x) @ straight)


@dataclass(frozen=True)
class EvenSpline:
    """B-splines on evenly spaced knots, less the first. Beyond the boundary they are straight."""

    boundary: Floats
    pieces: int
    degree: int

    @property
    def width(self) -> int:
        return self.pieces + self.degree - 1

    @property
    def step(self) -> float:
        return float(np.ptp(self.boundary)) / self.pieces

    def __call__(self, x: Floats) -> Floats:
        knots = np.arange(-self.degree, self.pieces + self.degree + 1.0)
        splines = scipy.interpolate.BSpline(knots, np.eye(self.width + 1)[:, 1:], self.degree)
        return _straight_beyond(
            splines, np.array([0, self.pieces]), (x - self.boundary[0]) / self.step
        )


def _straight_beyond(splines: "scipy.interpolate.BSpline", boundary: Floats, x: Floats) -> Floats:
    inside = np.clip(x, *boundary)
    slopes = splines(boundary, nu=1)[(x > inside).astype(np.intp)]
    return np.asarray(splines(inside) + (x - inside)[:, None] * slopes)


def quantile_knots(x: Floats, count: int, boundary: Floats) -> Floats:
    """Knots at equally spaced quantiles; one on the boundary moves an eighth of the way inward."""
    low, high = boundary
    knots: Floats = np.quantile(x[(low <= x) & (x <= high)], np.arange(1, count + 1) / (count + 1))
    if (knots > low).any():
        knots[knots == low] += (knots[knots > low].min() - low) / 8
    if (knots < high).any():
        knots[knots == high] -= (high - knots[knots < high].max()) / 8
    return knots
