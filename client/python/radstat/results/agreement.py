# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.common import (
    AnovaRow,
    Estimate,
    Info,
    Matrix,
)


class CohenKappaResponse(Result):
    """Agreement between two raters.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        estimate: Kappa.
        grade: Landis and Koch's word for it.
        std_error: Fleiss, Cohen and Everitt's standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: Kappa over its standard error under chance agreement, which is not
            `std_error`.
        p_value: The two-sided p-value.
        observed_agreement: The share of pairs of ratings that agree, with any weights.
        expected_agreement: The share expected by chance.
        counts: The first rater's grades in rows, and the second's in columns.
        raters: The first rater and the second, unless the request had `counts`.
    """

    info: Info
    n_subjects: int = field(metadata={"title": "Subjects"})
    estimate: float | None = field(metadata={"title": "Kappa"})
    grade: str = field(metadata={"title": "Grade (Landis and Koch)"})
    std_error: float | None = field(metadata={"title": "Standard error"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "z against chance"})
    p_value: float | None = field(metadata={"title": "p-value"})
    observed_agreement: float | None = field(metadata={"title": "Observed agreement"})
    expected_agreement: float | None = field(metadata={"title": "Expected agreement"})
    counts: Matrix | None = field(metadata={"title": "Counts (first rater in rows)"})
    raters: tuple[str, ...]


class FleissKappaResponse(Result):
    """Agreement among several raters.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of ratings of each.
        estimate: Kappa.
        grade: Landis and Koch's word for it.
        std_error: Gwet's standard error, for these raters and other subjects.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: Kappa over its standard error under chance agreement, which is not
            `std_error`.
        p_value: The two-sided p-value.
        observed_agreement: The share of pairs of ratings that agree, with any weights.
        expected_agreement: The share expected by chance.
        categories: Kappa for each category against all others, with its test against
            chance.
    """

    info: Info
    n_subjects: int = field(metadata={"title": "Subjects"})
    n_raters: int = field(metadata={"title": "Raters"})
    estimate: float | None = field(metadata={"title": "Kappa"})
    grade: str = field(metadata={"title": "Grade (Landis and Koch)"})
    std_error: float | None = field(metadata={"title": "Standard error"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "z against chance"})
    p_value: float | None = field(metadata={"title": "p-value"})
    observed_agreement: float | None = field(metadata={"title": "Observed agreement"})
    expected_agreement: float | None = field(metadata={"title": "Expected agreement"})
    categories: Rows[Estimate] = field(metadata={"title": "Categories", "term": "category"})


class KendallWResponse(Result):
    """Concordance among several raters.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of ratings of each.
        estimate: Kendall's W, from 0 to 1.
        statistic: The chi-squared statistic.
        df: Its degrees of freedom.
        p_value: The p-value.
    """

    info: Info
    n_subjects: int = field(metadata={"title": "Subjects"})
    n_raters: int = field(metadata={"title": "Raters"})
    estimate: float | None = field(metadata={"title": "W"})
    statistic: float | None = field(metadata={"title": "Chi-squared"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})


class IccForm(Record):
    """One intraclass correlation.

    Attributes:
        term: Its name in R's psych package, such as "ICC2k".
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        grade: Koo and Li's word for the estimate.
        statistic: The F statistic against a correlation of zero.
        df: The numerator's degrees of freedom.
        df2: The denominator's degrees of freedom.
        p_value: The one-sided p-value.
        shrout_fleiss: Shrout and Fleiss's name, such as "ICC(2,k)".
        mcgraw_wong: McGraw and Wong's name, such as "ICC(A,k)".
    """

    term: str
    estimate: float | None
    conf_low: float | None
    conf_high: float | None
    grade: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    shrout_fleiss: str
    mcgraw_wong: str


class IccMeaning(Record):
    """What a form of the intraclass correlation measures.

    Attributes:
        term: The form.
        model: The model of the raters.
        type: Absolute agreement, or consistency.
        unit: A single rating, or the mean of a subject's ratings.
    """

    term: str
    model: str
    type: str
    unit: str


class IccResponse(Result):
    """The reliability of measurements.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of ratings of each.
        forms: ICC1, ICC2, ICC3, ICC1k, ICC2k and ICC3k.
        meanings: Each form in words.
        anova: The analysis of variance behind them.
        within_sd: The standard deviation of one subject's ratings: the standard error of
            measurement.
    """

    info: Info
    n_subjects: int = field(metadata={"title": "Subjects"})
    n_raters: int = field(metadata={"title": "Raters"})
    forms: Rows[IccForm] = field(metadata={"title": "Intraclass correlations", "term": "form"})
    meanings: Rows[IccMeaning] = field(metadata={"title": "What the forms mean", "term": "form"})
    anova: Rows[AnovaRow] = field(metadata={"title": "Analysis of variance", "term": "source"})
    within_sd: float | None = field(metadata={"title": "Within-subject SD"})


class BlandAltmanResponse(Result):
    """Agreement between two methods.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        sd: The standard deviation of one difference; for ratios, of its logarithm.
        measures: The bias and the limits, as one table.
        bias: The mean difference, tested against 0; or the geometric mean ratio, tested
            against 1.
        lower_limit: The lower limit of agreement.
        upper_limit: The upper limit of agreement.
        proportional_bias: The intercept and slope of the differences regressed on the
            means: of logarithms for ratios, and of each subject's averages for repeated
            measurements.
        means: With `points`: each pair's mean, geometric for ratios. Replicates give one
            point for each subject.
        differences: With `points`: each pair's difference, ratio or percentage.
        first_method: The first method's name. The second is `info.reference`.
        has_repeats: Whether repeated measurements of a subject were allowed for.
    """

    info: Info
    n_subjects: int = field(metadata={"title": "Subjects"})
    sd: float | None = field(metadata={"title": "SD of differences"})
    measures: Rows[Estimate] = field(metadata={"title": "Agreement", "term": "measure"})
    bias: Estimate | None
    lower_limit: Estimate | None
    upper_limit: Estimate | None
    proportional_bias: Rows[Estimate] = field(
        metadata={"title": "Proportional bias (difference on mean)", "term": "term"}
    )
    means: tuple[float, ...]
    differences: tuple[float, ...]
    first_method: str
    has_repeats: bool
