# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.common import (
    Estimate,
    Info,
    Matrix,
    Progress,
)
from radstat.results.performance import NetBenefit, Performance, RiskRoc


class SelectedTerm(Record):
    """A candidate term, and how steadily it was selected.

    Attributes:
        term: The term.
        in_final_model: Whether it is in the model that was built from all rows.
        share: The share of the folds' and replicates' models that have it.
    """

    term: str
    in_final_model: bool
    share: float | None


class ValidateResponse(Result):
    """A model's performance in its own rows and in new patients. Intervals are for the latter.

    Attributes:
        info: What the server did.
        progress: How far the refits have come. The last message has the result instead.
        validated: The estimate for new patients, by `method`. Curves and predictions are of
            held-out rows.
        apparent: In the rows that the model was built from. Each interval reaches as far as
            the validated one.
        optimism: Each apparent measure (term) less the validated one.
        cross_validated: With the bootstrap: the measures by cross-validation.
        validation: With `validation`: the final model's performance in that table.
        versus_validated: With `versus`: that model's `validated`.
        versus_validation: And its `validation`.
        differences: With `versus`: each measure (term) of the model less that of the other,
            in the group "cross_validation", and with that table in "validation".
        coefficients: The final model's coefficients. After a selection or a penalty they
            have no valid errors, so only `estimate` is set.
        selected: With a selection or a penalty: each term that any model has, the steadiest
            first.
        n_candidates: The terms that a selection could choose from.
        k: The number of folds.
        repeats: How often they were drawn.
        n_imputed: With `impute`: the rows that lacked a predictor.
        baseline_hazard: For coxph without strata: the cumulative hazard H at the horizon
            with every predictor zero. A patient's risk is 1 - exp(-H exp(linear
            predictor)).
    """

    info: Info
    progress: Progress | None
    validated: Performance | None = field(metadata={"title": "Validated"})
    apparent: Performance | None = field(metadata={"title": "Apparent"})
    optimism: Rows[Estimate] = field(metadata={"title": "Optimism", "term": "measure"})
    cross_validated: Rows[Estimate] = field(
        metadata={"title": "By cross-validation", "term": "measure"}
    )
    validation: Performance | None = field(metadata={"title": "Validation"})
    versus_validated: Performance | None
    versus_validation: Performance | None
    differences: Rows[Estimate] = field(
        metadata={"title": "The model minus the other", "term": "measure", "group": "by"}
    )
    coefficients: Rows[Estimate] = field(metadata={"title": "Final model"})
    selected: Rows[SelectedTerm] = field(metadata={"title": "Selection"})
    n_candidates: int
    k: int
    repeats: int
    n_imputed: int
    baseline_hazard: float | None = field(metadata={"title": "Baseline cumulative hazard"})


class TimedEstimate(Record):
    """A measure of a marker at a time. What is not estimable is unset.

    Attributes:
        term: The marker, or two of them.
        time: The time.
        estimate: The estimate.
        std_error: Its standard error.
        p_value: For a difference: the two-sided p-value.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    term: str
    time: float
    estimate: float | None
    std_error: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None


class HorizonCounts(Record):
    """The rows' states at a time.

    Attributes:
        time: The time.
        cases: Those with the event by then.
        controls: Those followed past it.
        censored: Those censored by then.
        null_brier: The Brier score of predicting the Kaplan-Meier risk for everybody.
    """

    time: float
    cases: int
    controls: int
    censored: int
    null_brier: float | None


class TimeRocResponse(Result):
    """Time-dependent accuracy, by marker and then by time.

    Attributes:
        info: What the server did.
        auc: The chance that a case by that time has a higher marker than a control.
        brier: The Brier score of the `risks`, or else of a Cox model of that marker alone.
        auc_differences: Each later marker's AUC less the first's.
        brier_differences: And the same for the Brier score.
        counts: At each time.
        curves: The curve of each row of `auc`.
    """

    info: Info
    auc: Rows[TimedEstimate] = field(metadata={"title": "AUC", "term": "marker"})
    brier: Rows[TimedEstimate] = field(metadata={"title": "Brier score", "term": "marker"})
    auc_differences: Rows[TimedEstimate] = field(
        metadata={"title": "Differences in AUC", "term": "comparison"}
    )
    brier_differences: Rows[TimedEstimate] = field(
        metadata={"title": "Differences in Brier score", "term": "comparison"}
    )
    counts: Rows[HorizonCounts] = field(metadata={"title": "Cases and controls"})
    curves: Rows[RiskRoc]


class DecisionCurveResponse(Result):
    """Decision curves.

    Attributes:
        info: What the server did.
        curves: One for each risk.
        net_benefit: The same at the `thresholds`, or at a few usual ones: a row for each.
        prevalence: The share with the event; for survival, by the horizon.
    """

    info: Info
    curves: Rows[NetBenefit]
    net_benefit: Matrix | None = field(metadata={"title": "Net benefit"})
    prevalence: float | None = field(metadata={"title": "Risk of the event"})


class NomogramMark(Record):
    """A value on one of a nomogram's scales.

    Attributes:
        term: The predictor. Empty on a scale of predictions.
        time: On a scale of risks by some time: that time.
        level: A factor's level.
        value: Or the number: a predictor's value, a risk or a mean.
        points: Its points, or for a prediction the total that gives it.
    """

    term: str
    time: float | None
    level: str
    value: float | None
    points: float


class NomogramResponse(Result):
    """A nomogram.

    Attributes:
        info: What the server did.
        points: Each predictor's points. They rise with the linear predictor, and the widest
            scale spans 100.
        predictions: The total points of some round predictions.
        points_per_unit: The points for one unit of the linear predictor.
        most_points: The greatest possible total.
        are_risks: Whether the predictions are risks, and not means.
    """

    info: Info
    points: Rows[NomogramMark] = field(metadata={"title": "Points", "term": "predictor"})
    predictions: Rows[NomogramMark] = field(metadata={"title": "Predictions"})
    points_per_unit: float | None = field(
        metadata={"title": "Points for a unit of linear predictor"}
    )
    most_points: float | None
    are_risks: bool
