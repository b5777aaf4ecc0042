# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Estimate,
)
from radstat_server.numerics.arrays import Floats


class CalibrationGroup(Part):
    """Rows with similar predictions.

    Attributes:
        n: Their number.
        predicted: Their mean prediction.
        observed: Their mean outcome, or for survival their Kaplan-Meier risk at the
            horizon.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
    """

    n: int = 0
    predicted: float = math.nan
    observed: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class RiskRoc(Part):
    """An ROC curve, thinned to about 400 points.

    Attributes:
        term: The marker, where there are several.
        time: For survival: the horizon.
        fpr: One less the specificity, rising.
        tpr: The sensitivity at each.
    """

    term: str = ""
    time: float = math.nan
    fpr: Sequence[float] | Floats = ()
    tpr: Sequence[float] | Floats = ()


class NetBenefit(Part):
    """True positives less false ones, each weighed by the odds of the threshold, for each
    patient.

    Attributes:
        term: The predicted risk, where there are several.
        thresholds: The risks at or above which one would treat.
        model: The net benefit of doing so. That of treating nobody is 0.
        treat_all: The net benefit of treating everybody.
    """

    term: str = ""
    thresholds: Sequence[float] | Floats = ()
    model: Sequence[float] | Floats = ()
    treat_all: Sequence[float] | Floats = ()


class RowPrediction(Part):
    """A prediction beside its outcome.

    Attributes:
        id: The row's `id`, or without one its number from 1.
        predicted: The predicted mean or risk.
        observed: The outcome. For survival it is 1 for an event by the horizon, and unset
            if censored by then.
    """

    id: str = ""
    predicted: float = math.nan
    observed: float = math.nan


class Performance(Part):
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

    measures: Sequence[Estimate] = ()
    auc: Estimate | None = None
    concordance: Estimate | None = None
    brier: Estimate | None = None
    r_squared: Estimate | None = None
    rmse: Estimate | None = None
    mae: Estimate | None = None
    calibration_intercept: Estimate | None = None
    calibration_slope: Estimate | None = None
    n: int = 0
    patients: int | None = None
    events: int | None = None
    horizon: float = math.nan
    calibration: Sequence[CalibrationGroup] = ()
    smooth_predicted: Sequence[float] | Floats = ()
    smooth_observed: Sequence[float] | Floats = ()
    roc: RiskRoc | None = None
    net_benefit: NetBenefit | None = None
    predictions: Sequence[RowPrediction] = ()
