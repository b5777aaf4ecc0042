"""Royston and Parmar's (2002) flexible parametric model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.answer import schema
from radstat_server.data.formula import ModelFrame, Terms
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.limits import LIMITS
from radstat_server.models import terms
from radstat_server.models.fit import LOG, Predicted
from radstat_server.models.problem import Problem
from radstat_server.models.survival.new_rows import at_new_rows
from radstat_server.models.survival.outcome import Bounds, read_bounds, with_follow_up
from radstat_server.models.survival.parametric import ParametricSurvivalFit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.families import LINKS, Link
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.rounding import with_ties
from radstat_server.numerics.survival.error_laws import EXTREME_VALUE, LOGISTIC, NORMAL
from radstat_server.numerics.survival.royston_parmar import SplineModel, fit_spline

_LAWS = {"hazard": EXTREME_VALUE, "odds": LOGISTIC, "normal": NORMAL}
_MAX_KNOTS = 20
_MAX_CELLS = 5 * 10**7
_USUAL_STEPS = 20
_LINKS = {"hazard": "cloglog", "odds": "logit", "normal": "probit"}
_MEASURES: dict[str, schema.EffectMeasure] = {"hazard": "hazard_ratio", "odds": "odds_ratio"}


class SplineFit(ParametricSurvivalFit):
    """The spline's gammas come first, then the effects, then those of `varying` on each gamma."""

    has_own_baseline = weights_count = True

    def __init__(
        self,
        problem: Problem,
        k: int = 0,
        knots: Sequence[float] = (),
        scale: schema.SurvSplineScale = "hazard",
        varying: Terms = terms.NO_TERMS,
        varying_df: int = 1,
    ) -> None:
        self._options, self._varying = (k, knots, scale, varying, varying_df), varying
        self.problem = problem = with_follow_up(problem, from_zero=True)
        self.outcome = outcome = read_bounds(problem.frame, from_zero=True)
        low, high, self.positive = outcome.low, outcome.high, outcome.positive
        event_times = with_ties((low + high)[np.isfinite(high)] / 2)
        start, self.events = _start_times(outcome), len(event_times)
        weights = None if problem.weights is None else problem.weights[np.isfinite(high)]
        knots_used = _knots(_quantiles(np.log(event_times), weights, k), low, high, knots)
        self.model = model = SplineModel(_LAWS[scale], knots_used, varying_df)
        self.design = terms.without_baseline(problem.frame)
        self.z = terms.without_baseline(problem.frame, varying)
        self.varying = [node for term in varying.terms for node in term]
        self._check_size()
        self.link = LINKS[_LINKS[scale]]
        self.measure = None if self.z.names else _MEASURES.get(scale)
        x, z = self.design.matrix, self.z.matrix
        core = fit_spline(model, start, low, high, problem.unit_weights, x, z)
        self._adopt_parametric(core, lambda: model.columns(np.where(low > 0, low, high), x, z))
        self.log_lik = core.log_lik
        self.n_location = self.rank - 1  # The spline's slope stands for a scale.

    def _check_size(self) -> None:
        if self.model.varying_df > (len(self.model.knots) - 1 if self.z.names else 1):
            raise InvalidInput(
                "anc_df", "`anc_df` needs `anc`, and is at most one more than the interior knots."
            )
        width = len(self.meanings)
        if width > LIMITS.max_design_width or width * self.problem.n > _MAX_CELLS:
            raise OverLimit(
                "formula",
                f"The model passes the limit of {LIMITS.max_design_width:,} parameters "
                f"(max_design_width) or {_MAX_CELLS:,} cells; use fewer predictors or knots.",
            )

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, *self._options)

    @cached_property
    def meanings(self) -> list[schema.CoefficientMeaning]:
        frame, gammas = self.problem.frame, range(len(self.model.knots))
        spline = [schema.CoefficientMeaning(term=f"gamma{j}", role="baseline") for j in gammas]
        varying = [
            _varying(m, j + 1)
            for j in range(self.model.varying_df)
            for m in terms.meanings(frame, self.z)
        ]
        return spline + terms.meanings(frame, self.design) + varying

    @property
    def places(self) -> Ints:
        return super().places + len(self.model.knots)

    def bases(self, within: ModelFrame | None = None) -> list[terms.BasisTerm]:
        first, z = len(self.model.knots) + len(self.design.names), self.z
        return super().bases(within) + [
            terms.BasisTerm(f"gamma{j + 1}({name})", z.columns_of(name)[None] + start)
            for j, start in enumerate(first + len(z.names) * np.arange(self.model.varying_df))
            for name in z.bases
        ]

    @property
    def last_event(self) -> float:
        return float(self.outcome.high[np.isfinite(self.outcome.high)].max())

    @property
    def usual_times(self) -> Floats:
        return np.linspace(0, self.last_event, _USUAL_STEPS + 1)[1:]

    def predict(self, newdata: Table) -> Predicted:
        return self.curves(newdata, self.usual_times)[0]

    def observed_at(self, new: ModelFrame, horizon: float | None = None) -> Observed:
        proportional = self.measure == "hazard_ratio"
        return replace(super().observed_at(new, horizon), proportional=proportional)

    def forecast(self, new: ModelFrame, horizon: float) -> Floats:
        x, z = (terms.without_baseline(new, part).matrix for part in (None, self._varying))
        columns = self.model.columns(np.full(len(new), horizon), x, z)
        return self.model.law.log_cumulative_hazard(self.parameters.as_found(columns))

    def curves(self, newdata: Table, times: Floats) -> tuple[Predicted, Predicted, Predicted]:
        """Survival, the hazard, and each later row's hazard over the first's."""
        problem, law, own = self.problem, self.model.law, self.problem.formula.terms
        both = replace(problem.formula, terms=replace(own, terms=own.terms + self._varying.terms))
        new = at_new_rows(replace(problem, frame=replace(problem.frame, formula=both)), newdata)
        x, z = (terms.without_baseline(new, part).matrix for part in (own, self._varying))
        n, shape = len(x), (len(x), len(times))
        at = np.tile(times, n), x.repeat(len(times), axis=0), z.repeat(len(times), axis=0)
        columns, beta, kept = self.model.columns(*at), self.core.parameters, self.core.kept
        known = np.where(self.parameters.estimable(columns), 1, np.nan).reshape(shape)
        eta, (log_hazard, gradient) = columns @ beta, self.model.log_hazard(beta, *at)
        log_hazard, gradient = known * log_hazard.reshape(shape), gradient[:, kept]
        from_first = gradient[len(times) :] - np.tile(gradient[: len(times)], (n - 1, 1))

        labels = [f"at {time:g}" for time in times]
        rows = [f"row {i + 1}" for i in range(n)] if x.size + z.size else [""]
        survival = Link(
            "survival",
            lambda s: law.quantile(1 - s),
            lambda eta: np.exp(law.survival(eta.ravel())[0]).reshape(eta.shape),
            lambda eta, s: np.exp(law.density(eta)[0]),
        )
        return (
            Predicted(known * eta.reshape(shape), columns[:, kept], survival, labels, rows),
            Predicted(log_hazard, gradient, LOG, labels, rows),
            Predicted(log_hazard[1:] - log_hazard[0], from_first, LOG, labels, rows[1:]),
        )


def _start_times(outcome: Bounds) -> Floats:
    start = np.zeros(len(outcome.low)) if outcome.start is None else outcome.start
    if (start < 0).any():
        raise InvalidInput(
            "formula", "The spline is in log time, so no start time may be below 0; correct them."
        )
    return start


def _quantiles(x: Floats, weights: Floats | None, k: int) -> Floats:
    """The two ends, and k between. As in flexsurv, a weight counts to a hundredth of the mean."""
    shares = np.linspace(0, 1, k + 2)
    if weights is None:
        return np.quantile(x, shares)
    order = np.argsort(x)
    copies = np.round(100 * weights[order] / weights.mean()).cumsum()
    place = shares[1:-1] * (copies[-1] - 1)
    below, above = (
        x[order[np.searchsorted(copies, end, "right")]] for end in (np.floor(place), np.ceil(place))
    )
    return np.array([x.min(), *(below + place % 1 * (above - below)), x.max()])


def _knots(knots: Floats, low: Floats, high: Floats, given: Sequence[float]) -> Floats:
    """`knots` are the usual ones, and any that are `given` take the place of the inner."""
    exact_times = low[low == high]
    if len(knots) > 2 and given:
        raise InvalidInput("knots", "`k` and `knots` are both set; give one.")
    if len(given) > _MAX_KNOTS:
        raise OverLimit("knots", f"`knots` passes the limit of {_MAX_KNOTS}; use fewer.")
    if given:
        knots = np.array([knots[0], *sorted(given), knots[-1]])
    # As in flexsurv, any exact times give the boundary knots.
    if 0 < len(exact_times) < np.isfinite(high).sum():
        inner = np.array([np.log(exact_times.min()), *knots[1:-1], np.log(exact_times.max())])
        knots = inner if (np.diff(inner) > 0).all() else knots
    if (np.diff(knots) > 0).all():
        return knots
    if given:
        raise InvalidInput(
            "knots",
            f"`knots` must be distinct log times between {knots[0]:.4g} and {knots[-1]:.4g}, "
            "those of the first and last events.",
        )
    raise InvalidInput("k", "There are too few distinct event times for these knots; lower `k`.")


def _varying(meaning: schema.CoefficientMeaning, number: int) -> schema.CoefficientMeaning:
    """An effect's product with one column of the spline of time."""
    own = meaning.parts or [schema.NamePart(variable=meaning.variable, level=meaning.level or "")]
    return replace(
        meaning,
        term=f"gamma{number}({meaning.term})",
        variable="",
        level=None,
        reference=None,
        parts=[*own, schema.NamePart(variable="log time", level=f"term {number}")],
    )
