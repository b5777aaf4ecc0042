"""Predictions at new rows: for named levels, for typical ones, or averaged over the population."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.mixed.problem import Problem
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.formula import Terms
from radstat_server.data.formula.evaluator import Evaluator
from radstat_server.data.formula.syntax import Name
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, plural, quote
from radstat_server.models.multilevel.fit import Fitted
from radstat_server.models.multilevel.random_part import Effect
from radstat_server.models.outcomes import warn_of_extrapolation
from radstat_server.models.small_samples import Allowance
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import t_quantile

MAX_ROWS = 100_000
MAX_WORK = 2_000_000_000
_STEP = 1e-5


@dataclass(frozen=True)
class Request:
    newdata: Table
    kind: schema.MixedPrediction
    allow_new_levels: bool
    level: float


@dataclass(frozen=True)
class Scale:
    """How a model's linear predictors become its predictions."""

    # From α and β, and the rows' offsets and random effects: rows by linear predictors.
    linear: Callable[[Floats, Floats], Floats]
    # From those, and each row's covariance of the effects still to average over: rows by outcomes.
    mean: Callable[[Floats, Floats], Floats]
    # Intervals are symmetric on the scale of this link.
    link: Callable[[Floats], Floats]
    inverse_link: Callable[[Floats], Floats]
    outcomes: Sequence[str] = ()
    cost_of_average: int = 200


class NewRows:
    def __init__(
        self, problem: Problem, fitted: Fitted, request: Request, more: Sequence[Terms] = ()
    ) -> None:
        self._problem, self._fitted, self._request = problem, fitted, request
        if len(next(iter(request.newdata.values()), ())) > MAX_ROWS:
            raise OverLimit(
                "newdata", f"`newdata` is limited to {MAX_ROWS:,} rows; send it in parts."
            )
        self._effects = [] if request.kind == "typical" else fitted.random.effects
        parts = [problem.formula.terms, *more, *(e.source.effects for e in self._effects)]
        nodes = [node for part in parts for term in part.terms for node in term]
        self.frame = problem.frame.at(request.newdata, nodes + parts[0].calls("offset"))
        self._z = [self.frame.design(effect.source.effects).matrix for effect in self._effects]
        self._m = fitted.random.structure.m if fitted.random.structure else 1
        self.conditional = request.kind == "conditional" and bool(self._effects)
        warn_of_extrapolation(problem.frame, self.frame, problem.notes)

    def shift(self) -> Floats:
        """Each row's offset, and in a conditional prediction its levels' modes."""
        total = self.frame.offset()[:, None] + np.zeros(self._m)
        if self.conditional and self._fitted.fit.converged:
            modes = self._fitted.fit.modes()
            for effect, z, (b, _) in zip(self._effects, self._z, modes, strict=True):
                own = self._of_levels(effect, b).reshape(len(z), -1, self._m)
                total += np.einsum("ij,ijc->ic", z, own)
        return total

    def _of_levels(self, effect: Effect, modes: Floats) -> Floats:
        newdata, nodes = self._request.newdata, effect.source.group
        for part in (part for node in nodes for part in node.walk()):
            if isinstance(part, Name) and part.name in self._problem.frame.data.keys() - newdata:
                raise InvalidInput(
                    "newdata",
                    f"`newdata` has no column {quote(part.name)}; add it, or set `prediction` to "
                    "average or typical.",
                )
        evaluator = Evaluator(newdata, self.frame.learnt)
        values = {node: evaluator.variable(node) for node in nodes}
        group = replace(self.frame, values=values).groups(nodes)
        place = {level: i for i, level in enumerate(effect.levels)}
        new = [level for level in group.levels if level not in place]
        if new and not self._request.allow_new_levels:
            raise InvalidInput(
                "newdata",
                f"In `newdata`, {quote(group.name)} has the level {quote(new[0])}, which was not "
                "fitted; set `allow_new_levels`, or set `prediction` to average or typical.",
            )
        rows = np.array([*(place.get(level, -2) for level in group.levels), -1])[group.codes]
        known = np.vstack([modes, np.zeros_like(modes[0]), np.full_like(modes[0], np.nan)])
        return np.asarray(known[rows])

    def _spread(self, theta: Floats) -> Floats:
        """Each row's covariance of the random effects that are averaged over."""
        m, structure = self._m, self._fitted.random.structure
        total = np.zeros((len(self.frame), m, m))
        if structure and self._request.kind == "average":
            for z, covariance in zip(self._z, structure.covariances(theta), strict=True):
                total += np.einsum(
                    "ij,jckd,ik->icd", z, covariance.reshape(-1, m, z.shape[1], m), z
                )
        return total

    def predict(self, scale: Scale, allowance: Allowance) -> list[schema.Estimate]:
        fit, kind, notes = self._fitted.fit, self._request.kind, self._problem.notes
        size, shift = len(fit.phi), self.shift()
        averaged = kind == "average" and bool(self._effects)
        point = np.concatenate([fit.phi, fit.theta]) if averaged else fit.phi
        cells = len(shift) * max(len(scale.outcomes), 1)
        if cells * (2 * len(point) + 1) * (scale.cost_of_average if averaged else 20) > MAX_WORK:
            raise OverLimit("newdata", "`newdata` is too long for this model; send it in parts.")
        if not self._fitted.succeeded:
            return []
        linear = scale.linear(fit.phi, shift)
        known = np.ones_like(linear)
        for direction in fit.unbounded.T:
            known[np.abs(scale.linear(fit.phi + direction, shift) - linear) > 1e-4] = np.nan

        def at(phi: Floats) -> Floats:
            return scale.mean(known * scale.linear(phi[:size], shift), self._spread(phi[size:]))

        estimates = at(point)
        errors = np.full((2, *estimates.shape), np.nan)
        gradients = np.full((estimates.size, size), np.nan)
        if not self.conditional:
            covariance = fit.covariance[: len(point), : len(point)]
            errors, gradients = _delta_errors(at, scale.link, point, covariance)
        if kind == "typical" and self._fitted.random.effects:
            notes.warn(
                WarningCode.TYPICAL_NOT_AVERAGE,
                "The predictions are for levels whose random effects are zero, and are not "
                "population averages; for those, set `prediction` to average.",
            )
        self.warn_of_gaps(estimates)

        def rows(reach: Floats | float) -> list[schema.Estimate]:
            sides = np.outer([-1, 1], reach * errors[1].ravel()).reshape(errors.shape)
            low, high = scale.inverse_link(scale.link(estimates) + sides)
            return [
                schema.Estimate(
                    term=scale.outcomes[j] if scale.outcomes else str(i + 1),
                    group=str(i + 1) if scale.outcomes else "",
                    estimate=float(estimates[i, j]),
                    std_error=errors[0, i, j],
                    conf_low=float(low[i, j]),
                    conf_high=float(high[i, j]),
                )
                for i, j in np.ndindex(estimates.shape)
            ]

        level = self._request.level
        in_r = rows(t_quantile((1 + level) / 2, np.inf))
        if self.conditional or not allowance.applies:
            return in_r
        sound = rows(allowance.references(gradients[:, :size]).reach(level))
        return allowance.record("predictions", sound, in_r)

    def warn_of_gaps(self, estimates: Floats) -> None:
        if count := int(np.isnan(estimates).reshape(len(estimates), -1).any(axis=1).sum()):
            self._problem.notes.warn(
                WarningCode.NOT_PREDICTED,
                f"In {plural(count, 'row')} of `newdata` a value is missing, or the fit cannot "
                "estimate the prediction.",
            )


def _delta_errors(
    function: Callable[[Floats], Floats],
    link: Callable[[Floats], Floats],
    point: Floats,
    covariance: Floats,
) -> tuple[Floats, Floats]:
    """Standard errors of a function and of its link, by differences along independent axes.

    Also the link's gradient, with a row for each value.
    """
    variances, axes = np.linalg.eigh(covariance)
    total, of_link = np.zeros((2, *function(point).shape)), []
    for variance, axis in zip(variances, axes.T, strict=True):
        above, below = function(point + _STEP * axis), function(point - _STEP * axis)
        slopes = np.array([above - below, link(above) - link(below)]) / (2 * _STEP)
        total += variance * slopes**2
        of_link.append(slopes[1].ravel())
    return np.sqrt(total), np.reshape(of_link, (len(point), total[0].size)).T @ axes.T
