"""A fit's performance in other patients, and the area that it has in its own."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import special

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Formula, ModelFrame
from radstat_server.data.formula.syntax import Node, function_of
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.models.fit import Fit
from radstat_server.numerics import delong
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.prediction.measures import Forecasts, Measures
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.prediction.spread import Sample, Spread
from radstat_server.numerics.roc import Ratings
from radstat_server.postestimation import performance
from radstat_server.postestimation.predictions import ids_in

_SURE = 0.999
_FOR_FITTING = cited(
    description="The apparent AUC had a score interval, whose lower limit was lowered "
    "to allow for the fitted coefficients",
    after=["van Houwelingen and le Cessie 1990"],
)


def observed_in(fit: Fit, horizon: float | None, field: str = "horizon") -> Observed:
    """The fitted rows' outcomes, which also settle the horizon."""
    observed = fit.observed_at(fit.problem.frame, horizon)
    if horizon is not None and observed.censoring is None:
        raise InvalidInput(field, f"`{field}` is for survival; leave it out.")
    performance.check_horizon(observed, field)
    return observed


def external(
    fit: Fit, table: Table | None, id: str | None, level: float, horizon: float | None = None
) -> schema.Performance | None:
    """For the `validation` of any model's request."""
    if table is None and horizon is not None:
        raise InvalidInput("horizon", "`horizon` is for `validation`; give that table too.")
    if table is None or fit.failed:
        return None
    return OtherPatients.of([fit], table, id, horizon).performance(level)


@dataclass(frozen=True)
class OtherPatients:
    """The rows of `validation` that have an outcome, and a score from each of some fits."""

    fit: Fit  # The first.
    sample: Sample
    scores: Floats  # A line for each fit.
    rows: Ints
    ids: list[str]  # Of all the table's rows.

    @classmethod
    def of(cls, fits: list[Fit], table: Table, id: str | None, horizon: float | None) -> Self:
        fit, problem = fits[0], fits[0].problem
        if problem.weights_column in table:
            raise InvalidInput(
                "validation", "Performance is not weighted; take `weights` out of `validation`."
            )
        horizon = observed_in(fit, horizon).horizon
        frames = [_at(own, table) for own in fits]
        patients = _patients(fit, table, id)
        gaps = {patients.name: patients.missing} if patients else {}
        for own, frame in zip(fits, frames, strict=True):
            gaps |= _gaps(own, frame)
        rows = np.flatnonzero(~np.logical_or.reduce(list(gaps.values())))
        scores = np.empty((len(fits), len(rows)))
        for line, own, frame in zip(scores, fits, frames, strict=True):
            line[:] = own.forecast(frame.take(rows), horizon) if len(rows) else 0
        known = np.isfinite(scores).all(axis=0)
        rows = rows[known]
        _account_for(fit, len(frames[0]), len(rows), [x for x in gaps if gaps[x].any()])
        observed = fit.observed_at(frames[0].take(rows), horizon)
        if np.isnan(observed.values).any():
            raise InvalidInput(
                "validation",
                "In `validation`, the outcome has values that it has not in `data`; "
                "code both alike.",
            )
        performance.check_horizon(observed, table="validation")
        sample = Sample(
            observed, performance.patients_of(patients.codes[rows]) if patients else None
        )
        ids = ids_in(table, id, "validation") or [str(i + 1) for i in range(len(frames[0]))]
        return cls(fit, sample, observed.rounded(scores[:, known]), rows, ids)

    def measures(self, line: int = 0) -> Measures:
        return Measures(Forecasts(self.sample.observed, self.scores[[line]]))

    def performance(self, level: float, line: int = 0) -> schema.Performance:
        sample, scores = self.sample, self.scores[line]
        rows = performance.measured(self.measures(line), sample, level)
        if not line:
            performance.warn_of_limits(self.fit.problem.notes, rows, sample, "validation")
        judged = [self.ids[i] for i in self.rows.tolist()]
        each = [schema.RowPrediction(id=name) for name in self.ids]
        found = performance.row_predictions(judged, sample.observed, scores)
        for i, prediction in zip(self.rows.tolist(), found, strict=True):
            each[i] = prediction
        summary = replace(performance.as_performance(rows, sample), predictions=each)
        return performance.with_curves(summary, sample, scores, level)


def _at(fit: Fit, table: Table) -> ModelFrame:
    return fit.problem.frame.at(table, [*_needed(fit.problem.formula), *fit.varying], "validation")


def _gaps(fit: Fit, frame: ModelFrame) -> dict[str, Bools]:
    """In the variables that a prediction or the outcome depends on."""
    idle = {x for term in fit.own_terms for x in term} - {
        x for term in fit.used_terms for x in term
    }
    gaps = {node.text: value.missing for node, value in frame.values.items() if node not in idle}
    if isinstance(outcome := frame.response, Factor):
        gaps[outcome.name] = outcome.without_blank().missing
    return gaps


def _needed(formula: Formula) -> Iterable[Node]:
    """New patients need no cluster, nor a level of any random effect."""
    parts = [formula.terms, *(random.effects for random in formula.random)]
    nodes = [node for part in parts for term in part.terms for node in term]
    nodes += [*formula.terms.calls("offset"), *filter(None, [formula.response])]
    return (node for node in nodes if function_of(node) != "cluster")


def _patients(fit: Fit, table: Table, id: str | None) -> Factor | None:
    """By `id`, or else by the fit's own clusters."""
    problem = fit.problem
    name = id or (problem.cluster and problem.cluster.name)
    if not name and problem.formula.random:
        raise InvalidInput("id", "To validate a mixed model, set `id` to the patients' column.")
    if not name:
        return None
    if name not in table:
        raise InvalidInput(
            "validation",
            f"`validation` has no column {quote(name)}, which says what rows go together; add it.",
        )
    patients = table[name].as_factor().without_blank().without_unused()
    fitted = problem.frame.column(name).as_factor().without_unused()
    if id and (shared := len(set(patients.levels) & set(fitted.levels))):
        problem.notes.warn(
            WarningCode.PATIENTS_SHARED,
            f"`validation` and `data` share {plural(shared, 'ID')}. If those are the same "
            "patients, the performance is overstated; take them out of one table.",
        )
    return patients


def _account_for(fit: Fit, sent: int, judged: int, gapped: list[str]) -> None:
    cause = "the fitted rows determine no prediction"
    if gapped:
        cause = f"a value of {listing(gapped)} is missing, or {cause}"
    if not judged:
        raise InvalidInput("validation", f"In every row of `validation`, {cause}; send others.")
    if judged < sent:
        fit.problem.notes.warn(
            WarningCode.NOT_PREDICTED,
            f"The validation leaves out {plural(sent - judged, 'row')} in which {cause}.",
        )


def apparent_auc(
    fit: Fit, y: Floats, eta: Floats, gain: float, level: float
) -> schema.Estimate | None:
    """`gain` is the deviance that the predictors save.

    Each coefficient saves about 1 by chance, and the probit of the area that the model has in new
    patients is the apparent one's, times the share of the gain that is left.
    """
    problem = fit.problem
    if not fit.has_events or problem.weights is not None or fit.failed or not 0 < y.mean() < 1:
        return None
    sample = Sample(Observed("events", y), problem.clusters)
    ratings = Ratings.of(sample.observed.rounded(eta), y == 1)
    variance = delong.variance(delong.placements(ratings), y == 1, problem.clusters)
    in_r = Wald(ratings.area, variance).interval("auc", level, within=(0, 1))
    units = problem.n if problem.clusters is None else len(distinct(problem.clusters)[0])
    sound = performance.interval("auc", Spread(ratings.area, variance, units - 1), sample, level)
    by_chance = (fit.rank - fit.design.has_intercept) * problem.n / units
    if ratings.area > 0.5:
        left = max(1 - by_chance / gain, 0) if gain > 0 else 0
        lost = (1 - left) * special.ndtri(min(ratings.area, _SURE))
        sound = replace(sound, conf_low=float(special.ndtr(special.ndtri(sound.conf_low) - lost)))
    return problem.corrections.row("auc", _FOR_FITTING, sound=sound, in_r=in_r)
