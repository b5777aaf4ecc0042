"""Predictions at new rows: for named levels, for typical ones, or averaged over the population."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse, special

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Terms
from radstat_server.data.formula.evaluator import Evaluator
from radstat_server.data.formula.syntax import Name
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.models.fit import Cautious, Predicted
from radstat_server.models.multilevel.fit import MixedFit
from radstat_server.models.multilevel.random_part import Effect
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.families import Link
from radstat_server.numerics.multilevel.conditional import (
    Slopes,
    cautious_variances_at_levels,
    variances_at_levels,
)
from radstat_server.numerics.multilevel.latent import LATENT

MAX_ROWS = 100_000
MAX_WORK = 2_000_000_000
MAX_EFFECT_CELLS = 20_000_000  # Rows times random effects, for conditional intervals.
_STEP = 1e-5
_NEW_LEVEL, _NO_LEVEL = -2, -1
_RAISED = cited(
    description="Intervals of predictions at fitted levels allowed for the error in the random "
    "effects' variances, by the mean squared error with each one standard error higher",
    after=["Kackar and Harville 1984"],
)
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
            for levels, z, (b, _) in zip(self._levels, self._z, modes, strict=True):
                known = np.vstack([b, np.zeros_like(b[0]), np.full_like(b[0], np.nan)])
                own = known[levels].reshape(len(z), -1, self._m)
                total += np.einsum("ij,ijc->ic", z, own)
        return total

    @cached_property
    def _levels(self) -> list[Ints]:
        """For each term, each row's place among the fitted levels."""
        return [self._levels_of(effect) for effect in self._effects]

    def _levels_of(self, effect: Effect) -> Ints:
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
        places = [*(place.get(level, _NEW_LEVEL) for level in group.levels), _NO_LEVEL]
        return np.asarray(np.array(places)[group.codes])

    def _effects_design(self) -> sparse.csr_array:
        """Z at the new rows, in the fit's own units. A row of no fitted level holds NaN."""
        structure, values, columns = self._fit.random.structure, [], []
        assert structure
        for term, z, levels in zip(structure.terms, self._z, self._levels, strict=True):
            values.append(np.where(levels[:, None] < 0, np.nan, z @ term.to_original))
            columns.append(term.of(np.arange(structure.size, dtype=float))[levels.clip(0)])
        cells, places = np.hstack(values), np.hstack(columns).astype(np.intp)
        starts = np.arange(0, cells.size + 1, cells.shape[1])
        return sparse.csr_array(
            (cells.ravel(), places.ravel(), starts), (len(cells), structure.size)
        )

    @property
    def has_intervals(self) -> bool:
        """Whether conditional predictions have them."""
        fit, structure = self._fit, self._fit.random.structure
        if fit.failed or fit.unidentified or not structure or self._m > 1:
            return False
        return len(self.frame) * structure.size <= MAX_EFFECT_CELLS

    def with_intervals(self, predicted: Predicted, in_eta: Floats, in_phi: Floats) -> Predicted:
        """For conditional predictions, given their slopes in each row's η and in α and β."""
        assert self._fit.core.linearised
        at = self._fit.core.linearised()
        slopes = Slopes(self._effects_design(), in_eta, in_phi.reshape(*in_eta.shape, -1))
        try:
            variance = variances_at_levels(at, slopes).ravel()
            raised = cautious_variances_at_levels(at, slopes).ravel()
        except np.linalg.LinAlgError:
            return predicted
        # A linear model's residual scale is estimated from what the levels leave.
        structure = at.lam.structure
        df = max(at.residual_df - structure.size, min(t.levels for t in structure.terms) - 1)
        cautious = Cautious(np.maximum(raised, variance), df, _RAISED)
        return replace(predicted, gradient=in_phi, variance=variance, cautious=cautious)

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

        def at(phi: Floats, nudge: float = 0) -> Floats:
            unit = scale.unit(phi[:size])
            spread = self._spread(phi[size:]) / unit[:, :, None] ** 2
            return scale.mean(known * scale.linear(phi[:size], shift + nudge) / unit, spread)

        if self.conditional and not self.has_intervals:
            return Predicted(at(point), None, outcomes=scale.outcomes)
        covariance = core.covariance[: len(point), : len(point)]
        if fit.errors.robust:
            covariance = fit.errors.covariance
        variance, gradient = _delta(lambda phi: scale.link.of(at(phi)).ravel(), point, covariance)
        eta = scale.link.of(at(point))
        if self.conditional:
            above, below = (scale.link.of(at(point, nudge)) for nudge in (_STEP, -_STEP))
            bare = Predicted(eta, None, scale.link, scale.outcomes)
            return self.with_intervals(bare, (above - below) / (2 * _STEP), gradient)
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
