"""Predictions at new rows: for named levels, for typical ones, or averaged over the population."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Terms
from radstat_server.data.formula.evaluator import Evaluator
from radstat_server.data.formula.syntax import Name
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.models.fit import Predicted
from radstat_server.models.multilevel.fit import MixedFit
from radstat_server.models.multilevel.random_part import Effect
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.families import Link
from radstat_server.numerics.multilevel.latent import LATENT

MAX_ROWS = 100_000
MAX_WORK = 2_000_000_000
_STEP = 1e-5
LOG_ODDS = Link("logit", special.logit, special.expit, lambda eta, mu: mu * (1 - mu))


@dataclass(frozen=True)
class Scale:
    """How a model's linear predictors become its predictions."""

    # From α and β, and the rows' offsets and random effects: rows by linear predictors.
    linear: Callable[[Floats, Floats], Floats]
    # From those, and each row's covariance of the effects still to average over: rows by outcomes.
    mean: Callable[[Floats, Floats], Floats]
    link: Link  # Intervals are symmetric on its scale.
    outcomes: Sequence[str] = ()
    cost_of_average: int = 200
    # From α and β: each row's unit of the linear predictors and of the random effects.
    unit: Callable[[Floats], Floats] = lambda phi: np.ones((1, 1))


def latent_link(name: str) -> Link:
    latent = LATENT[name]
    return Link(name, latent.quantile, latent.cdf, lambda eta, mu: latent.density(eta)[0])


class NewRows:
    def __init__(
        self,
        fit: MixedFit,
        newdata: Table,
        kind: schema.MixedPrediction,
        allow_new_levels: bool,
        more: Sequence[Terms] = (),
    ) -> None:
        self._fit, self._problem, self._newdata = fit, fit.problem, newdata
        self._kind, self._allow_new_levels = kind, allow_new_levels
        if len(next(iter(newdata.values()), ())) > MAX_ROWS:
            raise OverLimit(
                "newdata", f"`newdata` is limited to {MAX_ROWS:,} rows; send it in parts."
            )
        self._effects = [] if kind == "typical" else fit.random.effects
        parts = [fit.problem.formula.terms, *more, *(e.source.effects for e in self._effects)]
        nodes = [node for part in parts for term in part.terms for node in term]
        self.frame = fit.problem.at(newdata, nodes + parts[0].calls("offset"))
        self._z = [self.frame.design(effect.source.effects).matrix for effect in self._effects]
        self._m = fit.random.structure.m if fit.random.structure else 1
        self.conditional = kind == "conditional" and bool(self._effects)

    def shift(self) -> Floats:
        """Each row's offset, and in a conditional prediction its levels' modes."""
        total = self.frame.offset()[:, None] + np.zeros(self._m)
        if self.conditional and self._fit.core.converged:
            modes = self._fit.core.modes()
            for effect, z, (b, _) in zip(self._effects, self._z, modes, strict=True):
                own = self._of_levels(effect, b).reshape(len(z), -1, self._m)
                total += np.einsum("ij,ijc->ic", z, own)
        return total

    def _of_levels(self, effect: Effect, modes: Floats) -> Floats:
        newdata, nodes = self._newdata, effect.source.group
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
        if new and not self._allow_new_levels:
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
        m, structure = self._m, self._fit.random.structure
        total = np.zeros((len(self.frame), m, m))
        if structure and self._kind == "average":
            for z, covariance in zip(self._z, structure.covariances(theta), strict=True):
                total += np.einsum(
                    "ij,jckd,ik->icd", z, covariance.reshape(-1, m, z.shape[1], m), z
                )
        return total

    def predict(self, scale: Scale) -> Predicted:
        """For a model with a link, by the delta method."""
        fit, core = self._fit, self._fit.core
        size, shift = len(core.phi), self.shift()
        averaged = self._kind == "average" and bool(self._effects)
        point = np.concatenate([core.phi, core.theta]) if averaged else core.phi
        shape = len(shift), max(len(scale.outcomes), 1)
        work = (2 * len(point) + 1) * (scale.cost_of_average if averaged else 20)
        if shape[0] * shape[1] * work > MAX_WORK:
            raise OverLimit("newdata", "`newdata` is too long for this model; send it in parts.")
        if fit.failed:
            return Predicted(np.full(shape, np.nan), None, outcomes=scale.outcomes)
        if self._kind == "typical" and fit.random.effects:
            fit.problem.notes.warn(
                WarningCode.TYPICAL_NOT_AVERAGE,
                "The predictions are for levels whose random effects are zero, and are not "
                "population averages; for those, set `prediction` to average.",
            )
        linear = scale.linear(core.phi, shift)
        known = np.ones_like(linear)
        for direction in core.unbounded.T:
            known[np.abs(scale.linear(core.phi + direction, shift) - linear) > 1e-4] = np.nan

        def at(phi: Floats) -> Floats:
            unit = scale.unit(phi[:size])
            spread = self._spread(phi[size:]) / unit[:, :, None] ** 2
            return scale.mean(known * scale.linear(phi[:size], shift) / unit, spread)

        if self.conditional:
            return Predicted(at(point), None, outcomes=scale.outcomes)
        covariance = core.covariance[: len(point), : len(point)]
        if fit.errors.robust:
            covariance = fit.errors.covariance
        variance, gradient = _delta(lambda phi: scale.link.of(at(phi)).ravel(), point, covariance)
        eta = scale.link.of(at(point))
        return Predicted(eta, gradient[:, :size], scale.link, scale.outcomes, variance=variance)


def _delta(
    function: Callable[[Floats], Floats], point: Floats, covariance: Floats
) -> tuple[Floats, Floats]:
    """A function's variances and gradients, by differences along independent axes."""
    variances, axes = np.linalg.eigh(covariance)
    slopes = np.empty((len(function(point)), len(point)))
    for slope, axis in zip(slopes.T, axes.T, strict=True):
        slope[:] = (function(point + _STEP * axis) - function(point - _STEP * axis)) / (2 * _STEP)
    return slopes**2 @ variances, slopes @ axes.T
