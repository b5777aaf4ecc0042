"""Generalized linear models by iteratively reweighted least squares (McCullagh and Nelder 1989).

The starting values and the stopping rule are R's. They matter, because R takes the covariance from
the weights of the last step and not from the final estimate.

    fit(Model(x, y, BINOMIAL, LINKS["logit"], weights, offset))
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.families import BINOMIAL, POISSON, Family, Link
from radstat_server.numerics.least_squares import LeastSquares

_CONVERGED = 1e-8
_ALIASED = 1e-11
_PLAIN_STEPS = 25  # Where R gives up. From here on, a step must lower the deviance.
_MAX_STEPS = 200
_MAX_HALVINGS = 40


@dataclass(frozen=True)
class Model:
    x: Floats
    y: Floats  # For the binomial, the share of successes.
    family: Family
    link: Link
    weights: Floats  # Positive; for the binomial they include the number of trials.
    offset: Floats
    trials: Floats | None = None  # Where those were given apart from the weights.

    def on_columns(self, columns: Ints) -> "Model":
        return replace(self, x=self.x[:, columns])

    def on_rows(self, rows: Ints) -> "Model":
        y, weights, offset = self.y[rows], self.weights[rows], self.offset[rows]
        trials = None if self.trials is None else self.trials[rows]
        return Model(self.x[rows], y, self.family, self.link, weights, offset, trials)

    def at(self, eta: Floats) -> "Point | None":
        """None where the mean leaves its range."""
        mu = self.link.inverse(eta)
        if not self.family.admits(mu) or (self.link.positive and eta.min() <= 0):
            return None
        deviance = float(self.weights @ self.family.unit_deviance(self.y, mu))
        return Point(self, eta, mu, deviance) if np.isfinite(deviance) else None


@dataclass(frozen=True)
class Point:
    model: Model
    eta: Floats
    mu: Floats
    deviance: float

    @cached_property
    def slope(self) -> Floats:
        return self.model.link.slope(self.eta, self.mu)

    @property
    def working_residuals(self) -> Floats:
        return (self.model.y - self.mu) / self.slope

    @property
    def working_weights(self) -> Floats:
        return self.model.weights * self.slope**2 / self.model.family.variance(self.mu)

    @property
    def score(self) -> Floats:
        """The derivative of minus half the deviance by each η."""
        model = self.model
        residuals = model.weights * (model.y - self.mu)
        if model.link.name == model.family.links[0] != "inverse":
            return residuals
        return residuals * self.slope / model.family.variance(self.mu)


@dataclass(frozen=True)
class Fit:
    point: Point
    coefficients: Floats  # Zero where aliased.
    solution: LeastSquares  # Of the last step,
    weights: Floats  # and the working weights that it used.
    iterations: int
    converged: bool


def fit(model: Model) -> Fit | None:
    """None when no coefficients give means inside their range."""
    if model.family is BINOMIAL:
        trials = model.weights if model.trials is None else model.trials
        mu = (trials * model.y + 0.5) / (trials + 1)
    else:
        mu = model.y + 0.1 * (model.family is POISSON)
    start = model.at(model.link.of(mu))
    if start and (found := _iterate(model, start, None)):
        return found
    # R asks for starting values here. A constant mean is inside the range.
    constant = model.link.of(np.full(len(mu), np.average(mu, weights=model.weights)))
    level = least_squares.solve(model.x, constant - model.offset.max())
    beta = _padded(level, model)
    start = model.at(model.x @ beta + model.offset)
    return _iterate(model, start, beta) if start else None


def _padded(solution: LeastSquares, model: Model) -> Floats:
    beta = np.zeros(model.x.shape[1])
    beta[solution.kept] = solution.coefficients[:, 0]
    return beta


def _iterate(model: Model, point: Point, beta: Floats | None) -> Fit | None:
    """`beta` is None while the point is a guess at the means, and no coefficients give it."""
    for iteration in range(1, _MAX_STEPS + 1):
        weights = point.working_weights
        if not np.isfinite(weights).all():
            return None
        working = point.eta - model.offset + point.working_residuals
        solution = least_squares.solve(model.x, working, weights, _ALIASED)
        proposal = _padded(solution, model)
        ceiling = np.inf if iteration <= _PLAIN_STEPS else point.deviance * (1 + _CONVERGED)
        blocked = False
        for _ in range(_MAX_HALVINGS):
            following = model.at(model.x @ proposal + model.offset)
            if following and following.deviance <= ceiling:
                break
            if beta is None:
                return None
            blocked = blocked or following is None
            proposal = (proposal + beta) / 2
        else:
            assert beta is not None
            return Fit(point, beta, solution, weights, iteration, converged=False)
        change = abs(following.deviance - point.deviance) / (0.1 + abs(following.deviance))
        point, beta = following, proposal
        if change < _CONVERGED:
            # A step cut short by the edge of the range is small without being at the maximum.
            return Fit(point, beta, solution, weights, iteration, converged=not blocked)
    assert beta is not None
    return Fit(point, beta, solution, weights, _MAX_STEPS, converged=False)
