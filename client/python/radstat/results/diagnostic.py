# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    ScoreDirection,
)
from radstat.results.common import (
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)


class PostTestCurve(Record):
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

    result: str
    pretest: tuple[float, ...]
    probability: tuple[float, ...]
    conf_low: tuple[float, ...]
    conf_high: tuple[float, ...]
    likelihood_ratio: float | None


class DiagnosticAccuracyResponse(Result):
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
    counts: Matrix | None = field(metadata={"title": "Counts"})
    measures: Rows[Estimate] = field(metadata={"title": "Measures", "term": "measure"})
    sensitivity: Estimate | None
    specificity: Estimate | None
    ppv: Estimate | None
    npv: Estimate | None
    accuracy: Estimate | None
    prevalence: Estimate | None
    lr_positive: Estimate | None
    lr_negative: Estimate | None
    odds_ratio: Estimate | None
    ppa: Estimate | None
    npa: Estimate | None
    overall_agreement: Estimate | None
    at_prevalence: Rows[Estimate] = field(
        metadata={"title": "At the given prevalence", "term": "measure"}
    )
    n_indeterminate: int
    with_indeterminate: Rows[Estimate] = field(
        metadata={"title": "With indeterminate results as errors", "term": "measure"}
    )
    curves: Rows[PostTestCurve]
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )


class AccuracyMeasure(Record):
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

    term: str
    group: str
    count: int | None
    n: int
    estimate: float | None
    conf_low: float | None
    conf_high: float | None


class TestCalls(Record):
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

    term: str
    threshold: float | None
    direction: ScoreDirection | None
    grade: str
    tp: int
    fn: int
    tn: int
    fp: int
    n_indeterminate: int


class AccuracyTableResponse(Result):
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
    measures: Rows[AccuracyMeasure] = field(
        metadata={"title": "Measures", "term": "measure", "group": "test"}
    )
    calls: Rows[TestCalls] = field(metadata={"title": "Calls", "term": "test"})
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )


class PostTestProbabilityResponse(Result):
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
    if_positive: float | None = field(metadata={"title": "Probability of disease if positive"})
    if_negative: float | None = field(metadata={"title": "Probability of disease if negative"})
    lr_positive: float | None = field(metadata={"title": "Positive likelihood ratio"})
    lr_negative: float | None = field(metadata={"title": "Negative likelihood ratio"})
    curves: Rows[PostTestCurve]
    other_curves: Rows[PostTestCurve]


class OperatingPoint(Record):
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

    term: str
    threshold: float | None
    sensitivity: float | None
    sens_low: float | None
    sens_high: float | None
    specificity: float | None
    spec_low: float | None
    spec_high: float | None


class ThresholdTarget(Record):
    """The least sensitivity or specificity that a threshold had to reach.

    Attributes:
        term: The operating point.
        measure: "sensitivity" or "specificity".
        least: Its least value.
    """

    term: str
    measure: str
    least: float


class FittedCurve(Record):
    """A smooth ROC curve. What the scores do not determine is unset.

    Attributes:
        auc: Its area.
        a: The distance between the two normal laws, in the diseased cases' standard
            deviations.
        b: The healthy cases' standard deviation over the diseased cases'.
        sensitivities: Sensitivities along it, from 0 to 1.
        specificities: The specificity at each.
    """

    auc: Estimate | None
    a: float | None
    b: float | None
    sensitivities: tuple[float, ...]
    specificities: tuple[float, ...]


class RocResponse(Result):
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
    n_diseased: int = field(metadata={"title": "Diseased"})
    n_healthy: int = field(metadata={"title": "Healthy"})
    n_clusters: int | None = field(metadata={"title": "Patients"})
    areas: Rows[Estimate] = field(metadata={"title": "Areas", "term": "area"})
    auc: Estimate | None
    partial_auc: Estimate | None
    partial_auc_corrected: Estimate | None
    youden: OperatingPoint | None
    operating_points: Rows[OperatingPoint] = field(
        metadata={"title": "Operating points", "term": "point"}
    )
    thresholds: tuple[float, ...]
    sensitivities: tuple[float, ...]
    specificities: tuple[float, ...]
    targets: Rows[ThresholdTarget]
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )
    fitted: FittedCurve | None


class ComparedCurve(Record):
    """An empirical ROC curve, from calling every case positive to calling none.

    Attributes:
        term: The score or the group.
        sensitivities: The sensitivity at each threshold.
        specificities: The specificity at each threshold.
    """

    term: str
    sensitivities: tuple[float, ...]
    specificities: tuple[float, ...]


class RocTestResponse(Result):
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
    areas: Rows[Estimate] = field(metadata={"title": "Areas", "term": "curve"})
    estimate: float | None = field(metadata={"title": "First minus second"})
    std_error: float | None = field(metadata={"title": "Standard error"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "Statistic"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    non_inferiority: Estimate | None = field(
        metadata={"title": "Non-inferiority (one-sided p)", "term": "comparison"}
    )
    curves: Rows[ComparedCurve]
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )


class CalibrationBin(Record):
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

    lowest: float | None
    highest: float | None
    n: int
    events: int
    predicted: float | None
    observed: float | None
    conf_low: float | None
    conf_high: float | None


class CalibrationResponse(Result):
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
    measures: Rows[Estimate] = field(
        metadata={
            "title": "Measures (intercept tested against 0, slope against 1)",
            "term": "measure",
        }
    )
    intercept: Estimate | None
    slope: Estimate | None
    recalibration_intercept: Estimate | None
    brier: Estimate | None
    scaled_brier: Estimate | None
    spiegelhalter: HypothesisTest | None = field(
        metadata={"title": "Spiegelhalter's test of calibration"}
    )
    curve: Rows[CalibrationBin] = field(metadata={"title": "Calibration curve"})
    smooth_predicted: tuple[float, ...]
    smooth_observed: tuple[float, ...]
