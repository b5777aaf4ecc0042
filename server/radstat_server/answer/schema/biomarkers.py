# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Estimate,
    Info,
)
from radstat_server.numerics.arrays import Floats


class RepeatabilityResponse(Part):
    """The precision of a measurement. With `scale` = ratio, SDs and coefficients are of
    logarithms.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_measurements: The number of measurements used.
        n_raters: The number of readers; 1 if none is named.
        measures: All the measures below that the design gives, as one table.
        within_sd: The SD of one reader's repeats of one subject.
        within_cv: The root mean square of that SD over the subject's mean, as a fraction.
            Needs positive values.
        repeatability_coefficient: 1.96 x sqrt(2) x `within_sd`: 95% of differences between
            two repeats are smaller.
        repeatability_percent: The same in percent, from `within_cv`. For ratios, how far
            the larger may exceed the smaller.
        reproducibility_sd: The SD of measurements of one subject by different readers, who
            are taken as a sample.
        reproducibility_cv: The same relative to the subject's mean, as a fraction.
        reproducibility_coefficient: 1.96 x sqrt(2) x `reproducibility_sd`.
        reproducibility_percent: The same in percent.
        intra_rater_icc: The correlation of two measurements of a subject by one reader: the
            test-retest ICC.
        inter_rater_icc: The correlation of two measurements of a subject by different
            readers.
        by_rater: The within-subject SD, the repeatability coefficient and the ICC of each
            reader with repeats.
        variances: The variances of subjects, readers, their interaction and error. They can
            be below 0.
        means: With `points`: the mean of each set of repeats, geometric for ratios.
        sds: With `points`: their SD. With no repeats by one reader, each subject's SD
            across readers.
    """

    info: Info
    n_subjects: int = 0
    n_measurements: int = 0
    n_raters: int = 0
    measures: Sequence[Estimate] = ()
    within_sd: Estimate | None = None
    within_cv: Estimate | None = None
    repeatability_coefficient: Estimate | None = None
    repeatability_percent: Estimate | None = None
    reproducibility_sd: Estimate | None = None
    reproducibility_cv: Estimate | None = None
    reproducibility_coefficient: Estimate | None = None
    reproducibility_percent: Estimate | None = None
    intra_rater_icc: Estimate | None = None
    inter_rater_icc: Estimate | None = None
    by_rater: Sequence[Estimate] = ()
    variances: Sequence[Estimate] = ()
    means: Sequence[float] | Floats = ()
    sds: Sequence[float] | Floats = ()


class MethodComparisonResponse(Part):
    """How one method's measurements follow another's.

    Attributes:
        info: What was done. `reference` is the method on the x axis.
        n_subjects: The number of subjects used.
        concordance: Lin's concordance correlation coefficient, with his standard error.
        correlation: Pearson's correlation: the precision.
        bias_correction: The concordance over the correlation: the accuracy.
        deming: The intercept and the slope, with jackknife standard errors.
        passing_bablok: The intercept and the slope. A limit is infinite where the subjects
            are too few to set it.
        test_method: The name of the method on the y axis.
        x: With `points`: the reference method's measurements.
        y: With `points`: the other method's.
    """

    info: Info
    n_subjects: int = 0
    concordance: Estimate | None = None
    correlation: float = math.nan
    bias_correction: float = math.nan
    deming: Sequence[Estimate] = ()
    passing_bablok: Sequence[Estimate] = ()
    test_method: str = ""
    x: Sequence[float] | Floats = ()
    y: Sequence[float] | Floats = ()


class LimitsOfAgreementResponse(Part):
    """Agreement among several readers. Each limit is the upper one: the lower is its negative,
    or for ratios its reciprocal.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of readers.
        measures: The two limits, as one table.
        with_mean: How far one measurement may lie from the readers' mean for that subject.
        between_raters: How far two readers' measurements may lie apart.
        biases: Each reader's mean difference from the readers' mean, or geometric mean
            ratio to it.
        means: With `points`: for each measurement, the readers' mean for its subject,
            geometric for ratios.
        differences: With `points`: its difference from that mean, or ratio to it.
        raters: With `points`: its reader's place in `biases`, from 0.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    measures: Sequence[Estimate] = ()
    with_mean: Estimate | None = None
    between_raters: Estimate | None = None
    biases: Sequence[Estimate] = ()
    means: Sequence[float] | Floats = ()
    differences: Sequence[float] | Floats = ()
    raters: Sequence[int] = ()


class AgreementCoefficient(Part):
    """One chance-corrected measure of agreement.

    Attributes:
        term: Its name, such as "Gwet's AC1".
        estimate: The estimate.
        std_error: Gwet's standard error, for these raters and other subjects.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        observed_agreement: The share of pairs of ratings that agree, with any weights.
        expected_agreement: The share that this coefficient puts down to chance.
    """

    term: str = ""
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    observed_agreement: float = math.nan
    expected_agreement: float = math.nan


class RaterAgreementResponse(Part):
    """Agreement among several raters, by each coefficient.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects with a rating.
        n_raters: The number of raters; without `rater`, the most ratings of one subject.
        n_ratings: The number of ratings.
        coefficients: The coefficients below, as one table.
        gwet: Gwet's AC1, or with weights AC2.
        krippendorff: Krippendorff's alpha.
        fleiss: Fleiss's kappa, in which chance follows the pooled ratings.
        conger: Conger's kappa, in which it follows each rater's own: Cohen's for two. Needs
            named raters.
        categories: The grades of the scale.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    n_ratings: int = 0
    coefficients: Sequence[AgreementCoefficient] = ()
    gwet: AgreementCoefficient | None = None
    krippendorff: AgreementCoefficient | None = None
    fleiss: AgreementCoefficient | None = None
    conger: AgreementCoefficient | None = None
    categories: Sequence[str] = ()


class GradeCount(Part):
    """The features of one grade.

    Attributes:
        term: Koo and Li's word, or "not estimable".
        n: The number of features.
    """

    term: str = ""
    n: int = 0


class FeatureReliability(Part):
    """One feature's intraclass correlation.

    Attributes:
        term: The feature.
        n: The subjects that have all its measurements.
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        grade: Koo and Li's word for the estimate.
    """

    term: str = ""
    n: int = 0
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    grade: str = ""


class FeatureIccResponse(Part):
    """The reliability of many features.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of measurements of each.
        form: Shrout and Fleiss's name for the form, such as "ICC(2,1)".
        median: The median of the estimates.
        grades: The number of features of each grade, best first.
        features: Each feature, in the order given. The intervals are not simultaneous.
        reliable: The features whose estimate is `cutoff` or more.
        reliable_by_lower_limit: The features whose lower limit is.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    form: str = ""
    median: float = math.nan
    grades: Sequence[GradeCount] = ()
    features: Sequence[FeatureReliability] = ()
    reliable: Sequence[str] = ()
    reliable_by_lower_limit: Sequence[str] = ()
