"""`Nomogram`: a model's linear predictor as points to add up."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Unpack

import numpy as np

from radstat_server.analyses.prediction.models import refuse_unsuited, with_choice
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.data.formula.syntax import Node
from radstat_server.data.table import Factor, Logicals, Numbers, Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.models import terms
from radstat_server.models.choice import ModelChoice, Options
from radstat_server.models.fit import Fit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.postestimation.validation import observed_in

_MOST_TIMES, _MOST_PREDICTORS, _MOST_LEVELS = 5, 30, 50
_WIDEST = 100  # Points.
_RISKS = np.array([0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99])
_STEPS = 4000  # Of the totals between which predictions are interpolated.


def nomogram(
    *,
    data: Table,
    formula: str,
    model: schema.ModelKind,
    times: Sequence[float],
    seed: int | None,
    **options: Unpack[Options],
) -> schema.NomogramResponse:
    choice = ModelChoice(model, **options, seed=given_or_drawn(seed))
    refuse_unsuited(choice)
    if len(times) > _MOST_TIMES:
        raise OverLimit("times", f"`times` passes the limit of {_MOST_TIMES}; use fewer.")
    problem = choice.prepare(data, formula, wide=choice.is_penalised)
    has_own_scales = terms.calls(problem.frame, "strata") or problem.formula.terms.calls("offset")
    if has_own_scales or problem.formula.random:
        raise InvalidInput(
            "formula", "A nomogram has no strata, offset or random effect; take it out."
        )
    fit = choice.fit(problem)
    fit.warn()
    horizons: Sequence[float | None] = sorted(set(times)) or [None]
    outcomes = [observed_in(fit, horizon, "times") for horizon in horizons]

    scales = [_Scale.of(fit, column, nodes) for column, nodes in _predictors(fit).items()]
    widest = max((float(np.ptp(scale.effects)) for scale in scales), default=0)
    if not widest > 0 or fit.failed or fit.parameters.diverging.size:
        raise InvalidInput(
            "formula",
            "No predictor has an effect, or one has no finite effect; change `formula`.",
        )
    per_unit = _WIDEST / widest
    first_row = float(fit.linear_predictor(fit.problem.frame.take(np.zeros(1, np.intp)))[0])
    least = first_row + sum(scale.effects.min() for scale in scales)
    most_points = per_unit * sum(float(np.ptp(scale.effects)) for scale in scales)
    totals = np.linspace(0, most_points, _STEPS)
    info = with_choice(
        fit, choice, f"Nomogram of the {choice.title} {problem.formula.text}", math.nan
    )
    return schema.NomogramResponse(
        info=replace(info, seed=choice.seed if choice.is_penalised else None),
        points=[mark for scale in scales for mark in scale.marks(per_unit)],
        predictions=[
            mark
            for own in outcomes
            for mark in _predictions(fit, own, totals, least + totals / per_unit)
        ],
        points_per_unit=per_unit,
        most_points=most_points,
        are_risks=outcomes[0].kind != "numbers",
    )


def _predictors(fit: Fit) -> dict[str, list[Node]]:
    """Each column, with the variables that are made of it."""
    found: dict[str, list[Node]] = {}
    for term in fit.used_terms:
        columns = terms.columns_in(fit.problem.frame, *term)
        if len(columns) != 1:
            raise InvalidInput(
                "formula",
                f"A nomogram adds the points of single columns, and {quote(terms.label(term))} is "
                "of several; take it out, or `derive` one column for it.",
            )
        found.setdefault(columns[0], []).extend(term)
    if len(found) > _MOST_PREDICTORS:
        raise OverLimit(
            "formula", f"A nomogram is limited to {_MOST_PREDICTORS} predictors; use fewer."
        )
    return found


@dataclass(frozen=True)
class _Scale:
    name: str
    levels: Sequence[str]  # Of a factor,
    values: Floats  # or else these numbers.
    effects: Floats  # On the linear predictor, against the first row's own value.

    @classmethod
    def of(cls, fit: Fit, name: str, nodes: Sequence[Node]) -> "_Scale":
        frame, column = fit.problem.frame, fit.problem.frame.column(name)
        factors = [x for node in nodes if isinstance(x := frame.value(node), Factor | Logicals)]
        if len(factors) == len(nodes) or not isinstance(column, Numbers):
            factor = (
                (factors[0] if len(nodes) == len(factors) == 1 else column)
                .as_factor()
                .without_unused()
            )
            if len(factor.levels) > _MOST_LEVELS:
                raise OverLimit(
                    "formula",
                    f"{quote(name)} passes the limit of {_MOST_LEVELS} levels; merge some.",
                )
            rows: Ints = np.unique(factor.codes, return_index=True)[1]
            own = frame.take(np.append(0, rows)).values
            name, levels, values = factor.name, factor.levels, np.empty(0)
        else:
            if type(column) is not Numbers:
                raise nodes[0].place.error(
                    "a nomogram needs plain numbers; `derive` them by as.numeric()"
                )
            levels, values = [], _round_values(column.values, with_ends=True)
            own = frame.at(
                {name: column.holding(np.append(column.values[0], values))}, nodes
            ).values
        alike = frame.take(np.zeros(1 + len(levels) + len(values), np.intp))
        eta = fit.linear_predictor(
            replace(alike, values={**alike.values, **{x: own[x] for x in nodes}})
        )
        if np.isnan(eta).any():
            raise InvalidInput(
                "formula", f"The effect of {quote(name)} cannot be estimated; take it out."
            )
        return cls(name, levels, values, eta[1:] - eta[0])

    def marks(self, per_unit: float) -> Iterator[schema.NomogramMark]:
        points = ((self.effects - self.effects.min()) * per_unit).tolist()
        for level, own in zip(self.levels, points, strict=False):
            yield schema.NomogramMark(term=self.name, level=level, points=own)
        for value, own in zip(self.values.tolist(), points, strict=False):
            yield schema.NomogramMark(term=self.name, value=value, points=own)


def _round_values(values: Floats, *, with_ends: bool) -> Floats:
    """About ten within their range; or if there are no more than that, the values themselves."""
    if len(distinct := np.unique(values)) <= 10:
        return distinct
    low, high = distinct[[0, -1]]
    power = 10.0 ** np.floor(np.log10((high - low) / 12))
    step = next(power * x for x in (1, 2, 5, 10, 20) if (high - low) / (power * x) <= 12)
    inside = [
        float(f"{i * step:.12g}") for i in range(math.ceil(low / step), math.floor(high / step) + 1)
    ]
    return np.unique([*inside, *([low, high] if with_ends else [])])


def _predictions(
    fit: Fit, observed: Observed, totals: Floats, eta: Floats
) -> Iterator[schema.NomogramMark]:
    rows = fit.problem.frame.take(np.zeros(len(eta), np.intp))
    scores = fit.scores_of(eta, rows, observed.horizon)
    predicted = observed.predicted(scores)
    steps = np.diff(scores)
    if not (np.isfinite(scores).all() and ((steps >= 0).all() or (steps <= 0).all())):
        raise InvalidInput("link", "With this `link` some totals have no prediction; use another.")
    values = _RISKS[(predicted.min() <= _RISKS) & (predicted.max() >= _RISKS)]
    if observed.kind == "numbers" or len(values) < 3:
        values = _round_values(predicted, with_ends=False)
    order = np.argsort(scores)
    at = np.interp(observed.scores_of(values), scores[order], totals[order])
    for value, points in zip(values.tolist(), at.tolist(), strict=True):
        yield schema.NomogramMark(time=observed.horizon, value=value, points=points)
