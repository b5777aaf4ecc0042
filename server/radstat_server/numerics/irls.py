"""Generalized linear models by iteratively reweighted least squares (McCullagh and Nelder 1989).

The starting values and the stopping rule are R's. They matter, because R takes the covariance from
the weights of the last step and not from the final estimate.

    fit(Model(x, y, BINOMIAL, LINKS["logit"], weights, offset))
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.families import BINOMIAL, GAUSSIAN, POISSON, Family, Link
from radstat_server.numerics.least_squares import LeastSquares
from radstat_server.numerics.newton import halve
from radstat_server.numerics.remote import nearness

_CONVERGED = 1e-8
_ALIASED = 1e-11
_PLAIN_STEPS = 25  # Where R gives up.
_MAX_STEPS = 200
_STALLED = 1e-5  # While this share of the deviance is still to be gained, no minimum is reached.
_TAIL = 1e-10  # A probability under this is taken from the link's tail.
_NUDGE = 1e-3  # In η, for a second derivative by differences.
_FADING = 1e-3  # A row with a smaller unit deviance is predicted almost perfectly.
_HOLDING = 1e-4  # A row with more leverage still holds the fit back.
_SLOPE_IS_VARIANCE = {("gaussian", "identity"), ("binomial", "logit"), ("poisson", "log")}


@dataclass(frozen=True)
class GlmModel:
    x: Floats
    y: Floats  # For the binomial, the share of successes.
    family: Family
    link: Link
    weights: Floats  # Positive; for the binomial they include the number of trials.
    offset: Floats
    trials: Floats | None = None  # Where those were given apart from the weights.
    start: Floats | None = None  # The first guess at the means, if not the family's own.

    def on_columns(self, columns: Ints) -> "GlmModel":
        return replace(self, x=self.x[:, columns])

    def on_rows(self, rows: Ints | slice) -> "GlmModel":
        y, weights, offset = self.y[rows], self.weights[rows], self.offset[rows]
        trials = None if self.trials is None else self.trials[rows]
        start = None if self.start is None else self.start[rows]
        return GlmModel(self.x[rows], y, self.family, self.link, weights, offset, trials, start)

    def at(self, eta: Floats) -> "GlmPoint | None":
        """None where the mean leaves its range."""
        mu = self.link.inverse(eta)
        if not self.family.admits(mu) or (self.link.positive and eta.min() <= 0):
            return None
        strays = tuple(self._strays(eta, mu))
        deviances = self.family.unit_deviance(self.y, mu)
        for stray in strays:
            deviances[stray.rows] += stray.deviance
        deviance = float(self.weights @ deviances)
        return (
            GlmPoint(self, eta, mu, deviance, deviances, strays) if np.isfinite(deviance) else None
        )

    def _strays(self, eta: Floats, mu: Floats) -> Iterator["Strays"]:
        if self.family not in (BINOMIAL, POISSON):
            return
        for end, tail in enumerate((self.link.low_tail, self.link.high_tail)):
            if tail is None or (mu.max() <= 1 - _TAIL if end else mu.min() >= _TAIL):
                continue
            rows = np.flatnonzero(mu > 1 - _TAIL if end else mu < _TAIL)
            if len(rows := rows[self.y[rows] != end]):
                share, chance = np.abs(end - self.y[rows]), np.abs(end - mu[rows])
                slope = (1 - 2 * end) * self.link.slope(eta[rows], mu[rows])
                logarithm, derivative = tail(eta[rows])
                deviance = 2 * share * (np.log(chance) - logarithm)
                bend = (derivative - tail(eta[rows] + _NUDGE)[1]) / _NUDGE
                score = share * (derivative - slope / chance)
                yield Strays(rows, deviance, score, share * np.maximum(bend, 0))


@dataclass(frozen=True)
class Strays:
    """Rows whose outcome is all but impossible, and what their unit deviance and score lack.

    The mean is held inside its range, which would cap what such a row costs: the likelihood would
    then have false maxima that ignore it.
    """

    rows: Ints
    deviance: Floats
    score: Floats
    curvature: Floats


@dataclass(frozen=True)
class GlmPoint:
    model: GlmModel
    eta: Floats
    mu: Floats
    deviance: float
    unit_deviances: Floats
    strays: tuple[Strays, ...]

    @cached_property
    def slope(self) -> Floats:
        return self.model.link.slope(self.eta, self.mu)

    @property
    def working_residuals(self) -> Floats:
        if self.strays:
            return self.score / self.working_weights
        return (self.model.y - self.mu) / self.slope

    @property
    def working_weights(self) -> Floats:
        return self.model.weights * self.slope**2 / self.model.family.variance(self.mu)

    @property
    def curvatures(self) -> Floats:
        """The working weights, unless a stray's own curvature is far above its expected one."""
        weights = self.working_weights
        for stray in self.strays:
            weights[stray.rows] += self.model.weights[stray.rows] * stray.curvature
        return weights

    @property
    def score(self) -> Floats:
        """The derivative of minus half the deviance by each η."""
        model = self.model
        score = model.y - self.mu
        if (model.family.name, model.link.name) not in _SLOPE_IS_VARIANCE:
            score *= self.slope / model.family.variance(self.mu)
        for stray in self.strays:
            score[stray.rows] += stray.score
        return model.weights * score


@dataclass(frozen=True)
class GlmFit:
    point: GlmPoint
    coefficients: Floats  # Zero where aliased.
    solution: LeastSquares  # Of the last step,
    weights: Floats  # and the working weights that it used.
    iterations: int
    converged: bool


def fit(model: GlmModel) -> GlmFit | None:
    """None when no coefficients give means inside their range."""
    found = _as_in_r(model)
    return (_past_far_rows(found) or found) if found else None


def _past_far_rows(found: GlmFit) -> GlmFit | None:
    """The fit of the other rows, if far ones that it predicts perfectly have kept some leverage.

    Their fading curvature can shorten the steps until R's rule stops, long before the maximum. And
    the floor under their weights, times their vast squares, would pass for information.
    """
    model, fading = found.point.model, found.point.unit_deviances < _FADING
    fading &= (model.y == model.family.low) | (model.y == model.family.high)
    if not fading.any() or (near := nearness(model.x)) is None:
        return None
    far, solution = fading & (near < 1), found.solution
    turned = model.x[np.ix_(far, solution.kept)] @ solution.inverse_r
    far[far] = found.weights[far] * (turned**2).sum(axis=1) > _HOLDING
    rows = np.flatnonzero(~far)
    others = fit(model.on_rows(rows)) if 0 < len(rows) < len(near) else None
    if others is None or not np.array_equal(others.solution.kept, found.solution.kept):
        return None
    point = model.at(model.x @ others.coefficients + model.offset)
    if point is None or point.unit_deviances[far].max() > _TAIL:
        return None
    weights = np.zeros(len(near))
    weights[rows] = others.weights
    return replace(others, point=point, weights=weights)


def _as_in_r(model: GlmModel) -> GlmFit | None:
    if model.start is not None:
        mu = model.start
    elif model.family is BINOMIAL:
        trials = model.weights if model.trials is None else model.trials
        mu = (trials * model.y + 0.5) / (trials + 1)
    else:
        mu = model.y + 0.1 if model.family is POISSON else model.y
    start = model.at(model.link.of(mu))
    if start and (found := _iterate(model, start, None)):
        return found
    # R asks for starting values here. A constant mean is inside the range.
    constant = model.link.of(np.full(len(mu), np.average(mu, weights=model.weights)))
    if not np.isfinite(constant).all():
        return None
    level = least_squares.solve(model.x, constant - model.offset.max())
    beta = _padded(level, model)
    start = model.at(model.x @ beta + model.offset)
    return _iterate(model, start, beta) if start else None


def _padded(solution: LeastSquares, model: GlmModel) -> Floats:
    beta = np.zeros(model.x.shape[1])
    beta[solution.kept] = solution.coefficients[:, 0]
    return beta


def _iterate(model: GlmModel, point: GlmPoint, beta: Floats | None) -> GlmFit | None:
    """`beta` is None while the point is a guess at the means, and no coefficients give it."""
    best: tuple[GlmPoint, Floats] | None = None
    careful = False  # Whether a step must lower the deviance.
    for iteration in range(1, _MAX_STEPS + 1):
        weights = point.working_weights
        working = point.eta - model.offset + point.working_residuals
        if not np.isfinite(weights @ np.abs(working)):
            return None
        solution = least_squares.solve(model.x, working, weights, _ALIASED)
        proposal = _padded(solution, model)
        promised = weights @ (model.x @ proposal + model.offset - point.eta) ** 2 if careful else 0
        ceiling = point.deviance * (1 + _CONVERGED) if careful else np.inf
        following, proposal, blocked = _step(model, beta, proposal, ceiling)
        if following is None and best and not careful:
            careful, (point, beta) = True, best
            continue
        if following is None:
            return (
                None if beta is None else GlmFit(point, beta, solution, weights, iteration, False)
            )
        size = _yardstick(following)
        settled = abs(following.deviance - point.deviance) < _CONVERGED * size
        point, beta = following, proposal
        if best is None or point.deviance < best[0].deviance:
            best = point, beta
        # Full steps can overshoot and never return, or come to rest where the means are flat.
        astray = point.deviance - best[0].deviance > _STALLED * size
        if settled and not astray and (blocked or promised < _STALLED * size):
            # A step cut short by the edge of the range is small without being at the maximum.
            return GlmFit(point, beta, solution, weights, iteration, converged=not blocked)
        if not careful and (settled or iteration == _PLAIN_STEPS):
            careful, (point, beta) = True, best
    assert beta is not None
    return GlmFit(point, beta, solution, weights, _MAX_STEPS, converged=False)


def _yardstick(point: GlmPoint) -> float:
    """What a change of deviance is measured against. R's 0.1 would swamp small Gaussian units."""
    model, size = point.model, 0.1 + abs(point.deviance)
    if model.family is not GAUSSIAN:
        return size
    return min(size, 1e5 * point.deviance + 1e-16 * float(model.weights @ model.y**2)) or size


def _step(
    model: GlmModel, beta: Floats | None, proposal: Floats, ceiling: float
) -> tuple[GlmPoint | None, Floats, bool]:
    """Halves the step until it is allowed, and says whether the mean's range cut it short."""
    blocked = False

    def at(coefficients: Floats) -> GlmPoint | None:
        nonlocal blocked
        point = model.at(model.x @ coefficients + model.offset)
        blocked = blocked or point is None
        return point

    if beta is None:
        return at(proposal), proposal, False
    found = halve(at, beta, proposal, lambda trial: trial.deviance <= ceiling)
    return (found[1], found[0], blocked) if found else (None, proposal, blocked)
