"""How well predictions agree with outcomes, as every kind of validation reports it."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.errors import InvalidInput, listing
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.binomial_limits import clopper_pearson
from radstat_server.numerics.prediction import curves
from radstat_server.numerics.prediction.measures import Forecasts, Measures, Name, names_for
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.prediction.spread import Sample, Spread

Rows = Mapping[Name, schema.Estimate]
THRESHOLDS = np.arange(1, 100) / 100
_MOST_GROUPS, _FEWEST_IN_A_GROUP = 10, 15
_SPAN = 0.75
_FEW = 10


def check_horizon(observed: Observed, field: str = "horizon", table: str = "data") -> None:
    if (censoring := observed.censoring) is None:
        return
    if censoring.is_over.all() or not observed.y.any():
        lacking = "nobody is followed past" if observed.y.any() else "there is no event by"
        raise InvalidInput(
            field, f"In `{table}`, {lacking} the time {observed.horizon:g}; change `{field}`."
        )


def interval(name: Name, spread: Spread, sample: Sample, level: float) -> schema.Estimate:
    low, high = sample.limits(name, spread, level)
    return schema.Estimate(
        term=name,
        estimate=spread.estimate,
        std_error=math.sqrt(spread.variance),
        conf_low=low,
        conf_high=high,
    )


def against_zero(term: str, spread: Spread, level: float, group: str = "") -> schema.Estimate:
    return Wald(spread.estimate, spread.variance, spread.df).test(term, level, group)


def measured(measures: Measures, sample: Sample, level: float, k: int = 0) -> Rows:
    """`k` is the number of folds, if the predictions are those of cross-validation."""
    return {
        name: interval(name, Spread.of(measures[name], sample.patients, k), sample, level)
        for name in names_for(sample.observed)
    }


def as_performance(rows: Rows, sample: Sample) -> schema.Performance:
    observed, patients = sample.observed, sample.patients
    by_field: dict[str, Any] = {str(name): row for name, row in rows.items()}
    return schema.Performance(
        measures=list(rows.values()),
        **by_field,
        n=len(observed),
        patients=None if patients is None else len(distinct(patients)[0]),
        events=None if observed.kind == "numbers" else int(observed.y.sum()),
        horizon=observed.horizon,
    )


def with_curves(
    performance: schema.Performance, sample: Sample, scores: Floats, level: float
) -> schema.Performance:
    """Adds the curves, which are those of the rows that have a score."""
    if not len(known := np.flatnonzero(~np.isnan(scores))):
        return performance
    order = known[np.argsort(scores[known])]
    sample, scores = sample.take(order), scores[order]
    observed, predicted = sample.observed, sample.observed.predicted(scores)
    groups = min(max(len(scores) // _FEWEST_IN_A_GROUP, 2), _MOST_GROUPS)
    edges = itertools.pairwise(curves.group_edges(scores, groups).tolist())
    grid, smooth = curves.smooth(predicted, observed.weights * observed.y, _SPAN)
    performance = replace(
        performance,
        calibration=[_group(sample.take(np.arange(a, b)), predicted[a:b], level) for a, b in edges],
        smooth_predicted=grid,
        smooth_observed=smooth if observed.kind == "numbers" else smooth.clip(0, 1),
    )
    if observed.kind == "numbers":
        return performance
    roc, benefit = roc_curve(observed, scores), decision_curve(observed, predicted)
    return replace(performance, roc=roc, net_benefit=benefit)


def roc_curve(observed: Observed, scores: Floats, term: str = "") -> schema.RiskRoc:
    fpr, tpr = curves.roc(observed, scores)
    return schema.RiskRoc(term=term, time=observed.horizon, fpr=fpr, tpr=tpr)


def decision_curve(
    observed: Observed, risks: Floats, term: str = "", thresholds: Floats = THRESHOLDS
) -> schema.NetBenefit:
    model, everybody = curves.net_benefit(observed, risks, thresholds)
    return schema.NetBenefit(term=term, thresholds=thresholds, model=model, treat_all=everybody)


def _group(sample: Sample, predicted: Floats, level: float) -> schema.CalibrationGroup:
    """With the group's own censoring weights, the mean is its Kaplan-Meier risk."""
    observed, n = sample.observed, len(predicted)
    group = schema.CalibrationGroup(n=n, predicted=float(predicted.mean()))
    if abs(observed.weights.sum() - n) > 1e-6 * n:  # The last were censored before the horizon.
        return group
    mean = Measures(Forecasts(observed, predicted[None])).mean(observed.y)
    spread = Spread.of(mean, sample.patients)
    if observed.kind == "numbers":
        low, high = sample.limits("calibration_intercept", spread, level)
    else:
        share = min(spread.estimate, 1)
        size = sample.worth(observed.weights)
        if sample.patients is not None and spread.variance > 0:
            size = min(share * (1 - share) / spread.variance, max(size, n))
        low, high = clopper_pearson(share * size, size, level)
    return replace(group, observed=spread.estimate, conf_low=low, conf_high=high)


def row_predictions(
    ids: Sequence[str], observed: Observed, scores: Floats
) -> list[schema.RowPrediction]:
    outcomes = np.where(observed.weights > 0, observed.y, np.nan).tolist()
    return [
        schema.RowPrediction(id=name, predicted=predicted, observed=y)
        for name, predicted, y in zip(
            ids, observed.predicted(scores).tolist(), outcomes, strict=True
        )
    ]


def warn_of_limits(notes: Notes, rows: Rows, sample: Sample, table: str) -> None:
    if unset := [name for name, row in rows.items() if math.isnan(row.estimate)]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"In `{table}`, {listing(unset)} cannot be estimated: the outcomes or the predictions "
            "do not vary among the rows that are compared, or the predictions separate them.",
        )
    warn_of_few(notes, sample, f"In `{table}`, there are")


def warn_of_few(notes: Notes, sample: Sample, lead: str) -> None:
    if sample.fewest < _FEW:
        who = "patients" if sample.observed.kind == "numbers" else "cases or controls"
        notes.warn(
            WarningCode.TOO_FEW_CASES, f"{lead} under {_FEW} {who}, so intervals may be too narrow."
        )


def patients_of(ids: Ints) -> Ints | None:
    """Numbered from 0, or None where each has one row."""
    found, patients = distinct(ids)
    return patients if len(found) < len(ids) else None
