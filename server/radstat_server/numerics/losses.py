"""Half the deviance for a unit of weight, as a function of the linear predictor."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol, Self

import numpy as np
from scipy.linalg import blas

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.survival.event_sums import Events
from radstat_server.numerics.survival.follow_up import FollowUp
from radstat_server.numerics.survival.partial_likelihood import of_risks, partial_likelihood
from radstat_server.numerics.survival.risk_sets import RiskSets

_LARGEST_LOG = 700.0  # Whose exponential is finite.


class LossAt(Protocol):
    """Its first derivatives in η are minus the `residuals`, and its second are W."""

    @property
    def value(self) -> float: ...
    @property
    def residuals(self) -> Floats: ...

    def information(self, x: Floats) -> Floats:
        """X'WX, or at least its lower triangle."""

    def weighted(self, x: Floats) -> Floats:
        """WX."""


class _ByRow(NamedTuple):
    value: float
    residuals: Floats
    weights: Floats

    def information(self, x: Floats) -> Floats:
        products = blas.ssyrk if x.itemsize == 4 else blas.dsyrk
        weighted = x * np.sqrt(self.weights, dtype=x.dtype)[:, None]
        return np.asarray(products(1, weighted, trans=1, lower=1))

    def weighted(self, x: Floats) -> Floats:
        return (x.T * self.weights).T


@dataclass(frozen=True)
class _OfRows:
    y: Floats
    weights: Floats
    offset: Floats

    @cached_property
    def shares(self) -> Floats:
        return np.asarray(self.weights / self.weights.sum())

    def on_rows(self, rows: Ints) -> Self:
        return type(self)(self.y[rows], self.weights[rows], self.offset[rows])


class Squares(_OfRows):
    def at(self, eta: Floats) -> LossAt:
        errors = self.y - self.offset - eta
        residuals = self.shares * errors
        return _ByRow(float(residuals.dot(errors)) / 2, residuals, self.shares)

    def condensed(self, x: Floats) -> tuple[Floats, "Squares"]:
        """The same function of the coefficients, from no more rows than it needs."""
        if len(x) < 2 * (rows := x.shape[1] + 1):
            return x, self
        both = np.column_stack([x, self.y - self.offset]) * np.sqrt(rows * self.shares)[:, None]
        root = np.asarray(np.linalg.qr(both, mode="r"))
        return np.asfortranarray(root[:, :-1]), Squares(root[:, -1], np.ones(rows), np.zeros(rows))


class Logistic(_OfRows):
    def at(self, eta: Floats) -> LossAt:
        eta = eta + self.offset
        odds = np.exp(np.minimum(eta, _LARGEST_LOG))
        value = float(self.shares.dot(np.maximum(np.log1p(odds), eta) - self.y * eta))
        against = 1 / (1 + odds)
        expected = self.shares * odds * against
        return _ByRow(value, self.shares * self.y - expected, expected * against)


@dataclass(frozen=True)
class _OverRiskSets:
    value: float
    residuals: Floats
    events: Events
    eta: Floats

    def information(self, x: Floats) -> Floats:
        return partial_likelihood(self.events, x, self.eta).information

    def weighted(self, x: Floats) -> Floats:
        return self._matrix @ x

    @cached_property
    def _matrix(self) -> Floats:
        return self.information(np.eye(len(self.eta)))


@dataclass(frozen=True)
class Partial:
    """Cox's, with Breslow's treatment of ties. It is quickest with rows in order of exit."""

    follow_up: FollowUp
    offset: Floats

    @property
    def weights(self) -> Floats:
        return self.follow_up.weights

    @cached_property
    def shares(self) -> Floats:
        return np.asarray(self.weights / self.weights.sum())

    @cached_property
    def events(self) -> Events:
        return Events(RiskSets.of(replace(self.follow_up, weights=self.shares)), efron=False)

    @cached_property
    def _saturated(self) -> float:
        tied = self.events.sets.sum_events(self.shares)
        return -float(tied @ np.log(tied))

    def on_rows(self, rows: Ints) -> "Partial":
        own = self.follow_up
        taken = FollowUp(
            own.times,
            own.entry[rows],
            own.exit[rows],
            own.event[rows],
            own.weights[rows],
            own.strata[rows],
        )
        return Partial(taken, self.offset[rows])

    def at(self, eta: Floats) -> LossAt:
        eta = eta + self.offset
        eta -= (eta.max() + eta.min()) / 2  # Which changes nothing, but puts off overflow.
        log_lik, _, _, expected = of_risks(self.events, eta)
        residuals = self.shares * (self.follow_up.event - expected)
        value = self._saturated - log_lik if math.isfinite(log_lik) else np.inf
        return _OverRiskSets(value, residuals, self.events, eta)

    def values(self, etas: Floats) -> Floats:
        """Of `at` each line."""
        events, etas = self.events, etas + self.offset
        etas -= (etas.max(axis=1) + etas.min(axis=1))[:, None] / 2
        s0 = events.mean_at_risk(np.exp(etas).T, self.shares, np.ones(len(events.weights)))
        log_lik = etas @ (self.shares * self.follow_up.event) - events.weights @ np.log(s0)
        return np.where(np.isfinite(log_lik), self._saturated - log_lik, np.inf)


Loss = Squares | Logistic | Partial
