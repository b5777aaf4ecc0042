# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.choices import (
    ScoreDirection,
)
from radstat_server.answer.schema.common import (
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)
from radstat_server.numerics.arrays import Floats


class PostTestCurve(Part):
    """The probability of disease after one result. It is NaN where that result cannot occur.

    Attributes:
        result: "positive" or "negative".
        pretest: Probabilities before the test, from 0 to 1.
        probability: The probability after it, for each.
        conf_low: The same from the likelihood ratio's lower confidence limit; NaN without
            one.
        conf_high: And from its upper limit.
        likelihood_ratio: The likelihood ratio.
    """

    result: str = ""
    pretest: Sequence[float] | Floats = ()
    probability: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    likelihood_ratio: float = math.nan


class DiagnosticAccuracyResponse(Part):
    """A binary test's accuracy. Indeterminate results enter `counts` and `with_indeterminate`
    only.

    Attributes:
        info: What was done.
        counts: The test's results in rows, and the truth in columns.
        measures: The measures below that apply, as one table.
        sensitivity: The share of diseased cases called positive.
        specificity: The share of healthy cases called negative.
        ppv: The share of positive calls that are right, at the sample's prevalence.
        npv: The share of negative calls that are right, at the sample's prevalence.
        accuracy: The share of all calls that are right.
        prevalence: The share of cases that are diseased.
        lr_positive: Sensitivity / (1 - specificity). With `as_r`, its interval is Simel's,
            on the log scale.
        lr_negative: (1 - sensitivity) / specificity, likewise.
        odds_ratio: The diagnostic odds ratio, with Woolf's interval, or a score interval if
            a cell is empty.
        ppa: With no reference standard: positive percent agreement, as a proportion.
        npa: With no reference standard: negative percent agreement.
        overall_agreement: With no reference standard: the share of cases on which the two
            agree.
        at_prevalence: With `prevalence`: the predictive values there, with limits from the
            likelihood ratios'.
        n_indeterminate: The number of indeterminate results.
        with_indeterminate: Their share of all results, and the measures when each of them
            counts as an error.
        curves: With `curves`: one for each result that has a likelihood ratio.
        subgroups: With `by`: sensitivity and specificity, or the agreements, in each
            subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    counts: Matrix | None = None
    measures: Sequence[Estimate] = ()
    sensitivity: Estimate | None = None
    specificity: Estimate | None = None
    ppv: Estimate | None = None
    npv: Estimate | None = None
    accuracy: Estimate | None = None
    prevalence: Estimate | None = None
    lr_positive: Estimate | None = None
    lr_negative: Estimate | None = None
    odds_ratio: Estimate | None = None
    ppa: Estimate | None = None
    npa: Estimate | None = None
    overall_agreement: Estimate | None = None
    at_prevalence: Sequence[Estimate] = ()
    n_indeterminate: int = 0
    with_indeterminate: Sequence[Estimate] = ()
    curves: Sequence[PostTestCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


class AccuracyMeasure(Part):
    """One measure of one test.

    Attributes:
        term: The measure.
        group: The test: its column, its combination of `each`, or both.
        count: For a proportion, its numerator.
        n: The cases that it rests on.
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    term: str = ""
    group: str = ""
    count: int | None = None
    n: int = 0
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class TestCalls(Part):
    """One test's two-by-two table.

    Attributes:
        term: The test.
        threshold: For a score: at or beyond this it is positive. Youden's lies midway
            between two scores.
        direction: For a score: which side is positive.
        grade: For a scale of words: the first grade that is positive.
        tp: Diseased cases called positive.
        fn: Diseased cases called negative.
        tn: Healthy cases called negative.
        fp: Healthy cases called positive.
        n_indeterminate: Results that are neither, which no measure includes.
    """

    term: str = ""
    threshold: float = math.nan
    direction: ScoreDirection | None = None
    grade: str = ""
    tp: int = 0
    fn: int = 0
    tn: int = 0
    fp: int = 0
    n_indeterminate: int = 0


class AccuracyTableResponse(Part):
    """Several tests' accuracy. Each uses the rows that have its result.

    Attributes:
        info: What was done.
        measures: The measures of each test (group): sensitivity, specificity, ppv, npv,
            accuracy, and a score's auc.
        calls: Each test's threshold and counts.
        subgroups: With `by`: the sensitivity, specificity and any auc of each test
            (category) in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    measures: Sequence[AccuracyMeasure] = ()
    calls: Sequence[TestCalls] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


class PostTestProbabilityResponse(Part):
    """Probabilities after the test.

    Attributes:
        info: What was done.
        if_positive: The probability of disease after a positive result.
        if_negative: The probability of disease after a negative result.
        lr_positive: The likelihood ratio of a positive result; infinite for a specificity
            of 1.
        lr_negative: The likelihood ratio of a negative result.
        curves: With `curves`: one for each result that has a likelihood ratio.
        other_curves: With `curves`: one for each of `other_ratios`, the greatest first.
    """

    info: Info
    if_positive: float = math.nan
    if_negative: float = math.nan
    lr_positive: float = math.nan
    lr_negative: float = math.nan
    curves: Sequence[PostTestCurve] = ()
    other_curves: Sequence[PostTestCurve] = ()


class OperatingPoint(Part):
    """A point on an ROC curve. With a threshold, its limits are exact ones, widened downwards
    at Youden's point. A point interpolated on the curve has limits only with the bootstrap.

    Attributes:
        term: How the point was chosen.
        threshold: A score at or beyond this is positive. Unset for an interpolated point.
        sensitivity: The sensitivity there.
        sens_low: Its lower confidence limit.
        sens_high: Its upper confidence limit.
        specificity: The specificity there.
        spec_low: Its lower confidence limit.
        spec_high: Its upper confidence limit.
    """

    term: str = ""
    threshold: float = math.nan
    sensitivity: float = math.nan
    sens_low: float = math.nan
    sens_high: float = math.nan
    specificity: float = math.nan
    spec_low: float = math.nan
    spec_high: float = math.nan


class ThresholdTarget(Part):
    """The least sensitivity or specificity that a threshold had to reach.

    Attributes:
        term: The operating point.
        measure: "sensitivity" or "specificity".
        least: Its least value.
    """

    term: str = ""
    measure: str = ""
    least: float = math.nan


class FittedCurve(Part):
    """A smooth ROC curve. What the scores do not determine is unset.

    Attributes:
        auc: Its area.
        a: The distance between the two normal laws, in the diseased cases' standard
            deviations.
        b: The healthy cases' standard deviation over the diseased cases'.
        sensitivities: Sensitivities along it, from 0 to 1.
        specificities: The specificity at each.
    """

    auc: Estimate | None = None
    a: float = math.nan
    b: float = math.nan
    sensitivities: Sequence[float] | Floats = ()
    specificities: Sequence[float] | Floats = ()


class RocResponse(Part):
    """An ROC curve.

    Attributes:
        info: What was done.
        n_diseased: The number of diseased cases.
        n_healthy: The number of healthy cases.
        n_clusters: With `cluster`: the number of patients.
        areas: The areas below that apply, as one table.
        auc: The trapezoidal area under the curve.
        partial_auc: The part of it in the range asked for.
        partial_auc_corrected: That part rescaled as by McClish, so that chance is 0.5 and
            perfection 1.
        youden: Where sensitivity plus specificity is greatest; of several such points, the
            most sensitive.
        operating_points: Youden's points. Then, for each value asked for, the curve at that
            value and the best threshold that reaches it.
        thresholds: Midpoints between neighbouring scores, from calling every case positive
            to calling none.
        sensitivities: The sensitivity at each threshold.
        specificities: The specificity at each threshold.
        targets: What was asked of the `operating_points` that have a threshold chosen to
            reach a target.
        subgroups: With `by`: the area, and any partial area, in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
        fitted: With `fit`: the smooth curve. Its area is also the last of `areas`.
    """

    info: Info
    n_diseased: int = 0
    n_healthy: int = 0
    n_clusters: int | None = None
    areas: Sequence[Estimate] = ()
    auc: Estimate | None = None
    partial_auc: Estimate | None = None
    partial_auc_corrected: Estimate | None = None
    youden: OperatingPoint | None = None
    operating_points: Sequence[OperatingPoint] = ()
    thresholds: Sequence[float] | Floats = ()
    sensitivities: Sequence[float] | Floats = ()
    specificities: Sequence[float] | Floats = ()
    targets: Sequence[ThresholdTarget] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    fitted: FittedCurve | None = None


class ComparedCurve(Part):
    """An empirical ROC curve, from calling every case positive to calling none.

    Attributes:
        term: The score or the group.
        sensitivities: The sensitivity at each threshold.
        specificities: The specificity at each threshold.
    """

    term: str = ""
    sensitivities: Sequence[float] | Floats = ()
    specificities: Sequence[float] | Floats = ()


class RocTestResponse(Part):
    """The comparison of two areas.

    Attributes:
        info: What was done.
        areas: Each curve's area, or partial area.
        estimate: The first area minus the second.
        std_error: Its standard error.
        conf_low: Lower confidence limit. The interval is two-sided whatever the
            alternative.
        conf_high: Upper confidence limit.
        statistic: The t statistic. With `as_r` it is z, but for DeLong's unpaired test.
        df: Degrees of freedom of t.
        p_value: The p-value.
        non_inferiority: With `margin`: the one-sided test that the difference exceeds minus
            the margin. The interval is the two-sided one.
        curves: With `curve`: the curves, in the order of `areas`.
        subgroups: With `by`: both areas and their difference in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    areas: Sequence[Estimate] = ()
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    non_inferiority: Estimate | None = None
    curves: Sequence[ComparedCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


class CalibrationBin(Part):
    """Cases with similar predictions.

    Attributes:
        lowest: The lowest prediction.
        highest: The highest prediction.
        n: The number of cases.
        events: The number that are diseased.
        predicted: The mean prediction.
        observed: The share that is diseased.
        conf_low: Its exact lower confidence limit.
        conf_high: Its exact upper confidence limit.
    """

    lowest: float = math.nan
    highest: float = math.nan
    n: int = 0
    events: int = 0
    predicted: float = math.nan
    observed: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class CalibrationResponse(Part):
    """The calibration of predicted probabilities.

    Attributes:
        info: What was done.
        measures: The measures below, as one table.
        intercept: Calibration in the large: the logistic intercept when the slope is held
            at 1. Tested against 0.
        slope: The logistic slope on the logit of the prediction. Tested against 1.
        recalibration_intercept: The intercept that is fitted along with that slope.
        brier: The mean squared difference between truth and prediction.
        scaled_brier: One minus its ratio to the Brier score of predicting the prevalence
            for everyone.
        spiegelhalter: Spiegelhalter's test that the Brier score is what perfect calibration
            would give.
        curve: The calibration curve, by groups.
        smooth_predicted: Evenly spaced predictions, from the lowest to the highest.
        smooth_observed: The local linear estimate of the share diseased at each, cut to [0,
            1]. NaN where ties leave it undetermined.
    """

    info: Info
    measures: Sequence[Estimate] = ()
    intercept: Estimate | None = None
    slope: Estimate | None = None
    recalibration_intercept: Estimate | None = None
    brier: Estimate | None = None
    scaled_brier: Estimate | None = None
    spiegelhalter: HypothesisTest | None = None
    curve: Sequence[CalibrationBin] = ()
    smooth_predicted: Sequence[float] | Floats = ()
    smooth_observed: Sequence[float] | Floats = ()
