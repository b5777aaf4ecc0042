"""Logistic regression with Firth's (1993) penalty, and its profiles (Heinze and Schemper 2002).

    l* = l + ½ log |Z'WZ|,    U* = X'(w (y - μ) + h (½ - μ))

W holds w μ (1 - μ), and h the leverages of Z. Z is the whole model's design even where X, which
gives the linear predictor, is a part of it: only then can two likelihoods be compared.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import special

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.newton import Point, maximise

# The exact curvature takes rows times coefficients cubed. Large studies mostly do without it.
_CHEAP, _AFFORDABLE = 2e6, 5e9
_MOST_PLACES = 60
_CLOSE = 1e-4  # Of the root deviance to z. A last step follows, whose error is about the square.


@dataclass(frozen=True)
class FirthPoint(Point):
    eta: Floats
    hat: Floats
    residuals: Floats  # ∂l*/∂η


@dataclass(frozen=True)
class Factored:
    """Independent columns as Q R, where Q's are orthonormal."""

    q: Floats
    r: Floats

    @classmethod
    def of(cls, x: Floats) -> "Factored":
        solution = least_squares.solve(x, np.empty((len(x), 0)), tolerance=0)
        return cls(x @ solution.inverse_r, solution.r)


@dataclass(frozen=True)
class FirthLikelihood:
    z: Factored
    y: Floats
    weights: Floats
    offset: Floats

    def best(self, x: Factored, *starts: Floats) -> FirthPoint | None:
        """The highest maximum that is reached from near these linear predictors."""
        cost = len(self.y) * self.z.q.shape[1] ** 2 * x.q.shape[1]
        points = [self._at(x.q, (eta - self.offset) @ x.q, exact=cost < _CHEAP) for eta in starts]
        points = sorted((p for p in points if p.is_finite), key=lambda p: -p.log_lik)
        found = []
        for point in points if cost < _CHEAP else points[:1]:
            top = maximise(
                lambda b: self._at(x.q, b, exact=cost < _CHEAP), point, longest=self._stride
            )
            if not top.settled and cost < _AFFORDABLE:
                top = maximise(
                    lambda b: self._at(x.q, b, exact=True), top.point, longest=self._stride
                )
            found += [top.point] if top.settled else []
        return max(found, key=lambda p: p.log_lik, default=None)

    @cached_property
    def _stride(self) -> float:
        """Such a step moves the linear predictor by about 5."""
        return float(5 * np.sqrt(len(self.y)))

    def _at(self, x: Floats, beta: Floats, *, exact: bool) -> FirthPoint:
        eta, z, w = x @ beta + self.offset, self.z.q, self.weights
        mu, rest = special.expit(eta), special.expit(-eta)
        working = w * mu * rest
        try:
            root = np.linalg.cholesky((z.T * working) @ z)
        except np.linalg.LinAlgError:
            return FirthPoint(beta, np.nan, beta, np.zeros((len(beta),) * 2), eta, eta, eta)
        u = z @ np.linalg.inv(root).T
        hat = working * np.einsum("ij,ij->i", u, u)
        penalty = np.log(root.diagonal() * np.abs(self.z.r.diagonal())).sum()
        log_lik = float(w @ (self.y * eta - np.logaddexp(0, eta)) + penalty)
        residuals = w * (self.y - mu) + hat * (0.5 - mu)
        if exact:
            information = (x.T * (working - hat * (1 - 6 * mu * rest) / 2)) @ x
            tilts = np.array([(u.T * column) @ u for column in x.T * working * (rest - mu)])
            tilts = tilts.reshape(len(beta), z.shape[1] ** 2)
            information += tilts @ tilts.T / 2
        else:  # As if the leverages were fixed.
            information = (x.T * (working + hat * mu * rest)) @ x
        return FirthPoint(beta, log_lik, residuals @ x, information, eta, hat, residuals)


@dataclass(frozen=True)
class Profile:
    """Of one coefficient, whose column is `own`."""

    likelihood: FirthLikelihood
    top: FirthPoint
    own: Floats
    others: Factored
    estimate: float
    std_error: float

    @cached_property
    def _drift(self) -> Floats:
        """How the linear predictor moves along the profile, at first."""
        q, weights = self.others.q, self.likelihood.weights * special.expit(self.top.eta)
        weighted = q.T * (weights * special.expit(-self.top.eta))
        return np.asarray(self.own - q @ np.linalg.solve(weighted @ q, weighted @ self.own))

    def _at(self, value: float, *starts: Floats) -> tuple[float, FirthPoint | None]:
        """The root of the rise in deviance."""
        fixed = replace(self.likelihood, offset=self.likelihood.offset + value * self.own)
        found = fixed.best(self.others, *starts)
        rise = 2 * (self.top.log_lik - found.log_lik) if found else np.nan
        return float(np.sqrt(np.maximum(rise, 0))), found

    def test(self) -> float:
        """The signed root of the penalised likelihood ratio for a value of 0."""
        starts = self.top.eta - self.estimate * self._drift, np.zeros(len(self.own))
        return float(np.sign(self.estimate) * self._at(0, *starts)[0])

    def limit(self, z: float) -> float:
        """Below the estimate if z is negative. Newton's method on the root, within a bracket."""
        side, z = np.sign(z), abs(z)
        inside, outside, distance, eta = 0.0, np.inf, z * self.std_error, self.top.eta
        for _ in range(_MOST_PLACES):
            start = eta + side * (distance - inside) * self._drift
            root, found = self._at(self.estimate + side * distance, start)
            if found is None:  # Too long a stride.
                distance = (inside + distance) / 2
                continue
            slope = -side * float(found.residuals @ self.own)
            step = root * (z - root) / slope if slope > 0 else np.inf
            if abs(z - root) < _CLOSE and slope > 0:
                return float(self.estimate + side * (distance + step))
            if root < z:
                inside, eta = distance, found.eta
            else:
                outside = distance
            if outside - inside < 1e-8 * distance:  # The profile jumps between two maxima.
                return float(self.estimate + side * distance)
            distance = min(distance + step, 3 * distance)
            if not inside < distance < outside:
                distance = (inside + outside) / 2
        return np.nan
