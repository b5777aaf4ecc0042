# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Rows
from radstat.results.common import (
    Estimate,
)


class CalibrationGroup(Record):
    """Rows with similar predictions.

    Attributes:
        n: Their number.
        predicted: Their mean prediction.
        observed: Their mean outcome, or for survival their Kaplan-Meier risk at the
            horizon.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
    """

    n: int
    predicted: float | None
    observed: float | None
    conf_low: float | None
    conf_high: float | None


class RiskRoc(Record):
    """An ROC curve, thinned to about 400 points.

    Attributes:
        term: The marker, where there are several.
        time: For survival: the horizon.
        fpr: One less the specificity, rising.
        tpr: The sensitivity at each.
    """

    term: str
    time: float | None
    fpr: tuple[float, ...]
    tpr: tuple[float, ...]


class NetBenefit(Record):
    """True positives less false ones, each weighed by the odds of the threshold, for each
    patient.

    Attributes:
        term: The predicted risk, where there are several.
        thresholds: The risks at or above which one would treat.
        model: The net benefit of doing so. That of treating nobody is 0.
        treat_all: The net benefit of treating everybody.
    """

    term: str
    thresholds: tuple[float, ...]
    model: tuple[float, ...]
    treat_all: tuple[float, ...]


class RowPrediction(Record):
    """A prediction beside its outcome.

    Attributes:
        id: The row's `id`, or without one its number from 1.
        predicted: The predicted mean or risk.
        observed: The outcome. For survival it is 1 for an event by the horizon, and unset
            if censored by then.
    """

    id: str
    predicted: float | None
    observed: float | None


class Performance(Record):
    """How well predictions agree with outcomes. A measure that does not suit the outcome is
    unset.

    Attributes:
        measures: The measures below as one table. Each term is its field's name.
        auc: For events: the area under the ROC curve. For survival: that of events by the
            horizon.
        concordance: For survival: Harrell's C, over all of follow-up.
        brier: The mean squared difference between the event and its predicted risk.
        r_squared: For numbers: the share of the outcome's variance that the predictions
            save. It can be negative.
        rmse: For numbers: the root mean squared error.
        mae: For numbers: the mean absolute error.
        calibration_intercept: Calibration in the large: what the predictions, or the log
            odds of risks, fall short by.
        calibration_slope: The outcome's slope on the predictions. Under 1, they are too
            extreme.
        n: The rows that were judged.
        patients: Their patients, where a column says which rows go together.
        events: The rows with the event; for survival, by the horizon.
        horizon: For survival: the time by which risks are predicted.
        calibration: The calibration curve, by up to ten groups of equal size.
        smooth_predicted: Evenly spaced predictions, from the lowest to the highest.
        smooth_observed: The local linear estimate of the outcome at each. NaN where ties
            leave it undetermined.
        roc: For risks: the ROC curve.
        net_benefit: For risks: the decision curve.
        predictions: Each row's prediction.
    """

    measures: Rows[Estimate] = field(metadata={"title": "Measures", "term": "measure"})
    auc: Estimate | None
    concordance: Estimate | None
    brier: Estimate | None
    r_squared: Estimate | None
    rmse: Estimate | None
    mae: Estimate | None
    calibration_intercept: Estimate | None
    calibration_slope: Estimate | None
    n: int = field(metadata={"title": "Rows"})
    patients: int | None = field(metadata={"title": "Patients"})
    events: int | None = field(metadata={"title": "Events"})
    horizon: float | None = field(metadata={"title": "Horizon"})
    calibration: Rows[CalibrationGroup] = field(metadata={"title": "Calibration curve"})
    smooth_predicted: tuple[float, ...]
    smooth_observed: tuple[float, ...]
    roc: RiskRoc | None
    net_benefit: NetBenefit | None
    predictions: Rows[RowPrediction]
