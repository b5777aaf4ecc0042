# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Estimate,
    Info,
    Matrix,
    Progress,
)
from radstat_server.answer.schema.performance import (
    NetBenefit,
    Performance,
    RiskRoc,
)


class SelectedTerm(Part):
    """A candidate term, and how steadily it was selected.

    Attributes:
        term: The term.
        in_final_model: Whether it is in the model that was built from all rows.
        share: The share of the folds' and replicates' models that have it.
    """

    term: str = ""
    in_final_model: bool = False
    share: float = math.nan


class ValidateResponse(Part):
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
    progress: Progress | None = None
    validated: Performance | None = None
    apparent: Performance | None = None
    optimism: Sequence[Estimate] = ()
    cross_validated: Sequence[Estimate] = ()
    validation: Performance | None = None
    versus_validated: Performance | None = None
    versus_validation: Performance | None = None
    differences: Sequence[Estimate] = ()
    coefficients: Sequence[Estimate] = ()
    selected: Sequence[SelectedTerm] = ()
    n_candidates: int = 0
    k: int = 0
    repeats: int = 0
    n_imputed: int = 0
    baseline_hazard: float = math.nan


class TimedEstimate(Part):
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

    term: str = ""
    time: float = math.nan
    estimate: float = math.nan
    std_error: float = math.nan
    p_value: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class HorizonCounts(Part):
    """The rows' states at a time.

    Attributes:
        time: The time.
        cases: Those with the event by then.
        controls: Those followed past it.
        censored: Those censored by then.
        null_brier: The Brier score of predicting the Kaplan-Meier risk for everybody.
    """

    time: float = math.nan
    cases: int = 0
    controls: int = 0
    censored: int = 0
    null_brier: float = math.nan


class TimeRocResponse(Part):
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
    auc: Sequence[TimedEstimate] = ()
    brier: Sequence[TimedEstimate] = ()
    auc_differences: Sequence[TimedEstimate] = ()
    brier_differences: Sequence[TimedEstimate] = ()
    counts: Sequence[HorizonCounts] = ()
    curves: Sequence[RiskRoc] = ()


class DecisionCurveResponse(Part):
    """Decision curves.

    Attributes:
        info: What the server did.
        curves: One for each risk.
        net_benefit: The same at the `thresholds`, or at a few usual ones: a row for each.
        prevalence: The share with the event; for survival, by the horizon.
    """

    info: Info
    curves: Sequence[NetBenefit] = ()
    net_benefit: Matrix | None = None
    prevalence: float = math.nan


class NomogramMark(Part):
    """A value on one of a nomogram's scales.

    Attributes:
        term: The predictor. Empty on a scale of predictions.
        time: On a scale of risks by some time: that time.
        level: A factor's level.
        value: Or the number: a predictor's value, a risk or a mean.
        points: Its points, or for a prediction the total that gives it.
    """

    term: str = ""
    time: float = math.nan
    level: str = ""
    value: float = math.nan
    points: float = math.nan


class NomogramResponse(Part):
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
    points: Sequence[NomogramMark] = ()
    predictions: Sequence[NomogramMark] = ()
    points_per_unit: float = math.nan
    most_points: float = math.nan
    are_risks: bool = False
