# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.choices import (
    BaselineSummary,
    BaselineTest,
    TestMethod,
)
from radstat_server.answer.schema.common import (
    AnovaRow,
    Estimate,
    Info,
    Matrix,
)
from radstat_server.numerics.arrays import Floats


class PlottedSample(Part):
    """One sample's values, its box and its Q-Q plot.

    Attributes:
        term: The column.
        group: The group, if any.
        values: The values, rising.
        grades: The grades, if the values are positions from 1 on a scale of words.
        median: The median.
        q1: The lower quartile, as R's `quantile` defines it.
        q3: The upper quartile.
        whisker_low: The least value within 1.5 interquartile ranges of the box.
        whisker_high: The greatest such value.
        normal_quantiles: The normal quantile of each value, as R's `qqnorm` gives it.
        qq_intercept: The intercept of the line through the quartiles.
        qq_slope: Its slope.
    """

    term: str = ""
    group: str = ""
    values: Sequence[float] | Floats = ()
    grades: Sequence[str] = ()
    median: float = math.nan
    q1: float = math.nan
    q3: float = math.nan
    whisker_low: float = math.nan
    whisker_high: float = math.nan
    normal_quantiles: Sequence[float] | Floats = ()
    qq_intercept: float = math.nan
    qq_slope: float = math.nan


class PlottedCondition(Part):
    """Every subject's value in one condition.

    Attributes:
        name: The condition, or its column.
        values: The values.
        median: Their median.
    """

    name: str = ""
    values: Sequence[float] | Floats = ()
    median: float = math.nan


class SamplePoints(Part):
    """The values behind a comparison, for box, dot, paired and Q-Q plots.

    Attributes:
        samples: Each group or column that has values. Pairs are one sample, of their
            differences.
        by: What makes the groups; empty if nothing does.
        conditions: For pairs and blocks: each condition, with the subjects in the same
            order.
        outcome: What was measured in those; empty if each condition is a column.
        grades: Its grades, if the values are positions from 1 on a scale of words.
    """

    samples: Sequence[PlottedSample] = ()
    by: str = ""
    conditions: Sequence[PlottedCondition] = ()
    outcome: str = ""
    grades: Sequence[str] = ()


class NumericSummary(Part):
    """The numbers of one column in one group.

    Attributes:
        term: The column.
        group: The group, if any.
        n: Values that are not missing.
        n_missing: Missing values; set by Describe alone.
        mean: The mean.
        sd: The standard deviation.
        median: The median.
        q1: The lower quartile, as R's `quantile` defines it.
        q3: The upper quartile.
        min: The least value.
        max: The greatest value.
    """

    term: str = ""
    group: str = ""
    n: int = 0
    n_missing: int | None = None
    mean: float = math.nan
    sd: float = math.nan
    median: float = math.nan
    q1: float = math.nan
    q3: float = math.nan
    min: float = math.nan
    max: float = math.nan


class CategorySummary(Part):
    """One category of one column in one group.

    Attributes:
        term: The column.
        group: The group, if any.
        level: The category.
        count: Rows in the category.
        percent: Their percentage of `n`.
        n: The group's values that are not missing.
        n_missing: The group's missing values.
    """

    term: str = ""
    group: str = ""
    level: str = ""
    count: int = 0
    percent: float = math.nan
    n: int = 0
    n_missing: int = 0


class DateSummary(Part):
    """One column of dates in one group. Each date is ISO text, and empty if there are no
    values.

    Attributes:
        term: The column.
        group: The group, if any.
        n: Values that are not missing.
        n_missing: Missing values.
        earliest: The earliest.
        q1: The lower quartile.
        median: The median.
        q3: The upper quartile.
        latest: The latest.
    """

    term: str = ""
    group: str = ""
    n: int = 0
    n_missing: int = 0
    earliest: str = ""
    q1: str = ""
    median: str = ""
    q3: str = ""
    latest: str = ""


class GroupSize(Part):
    """The rows of one group.

    Attributes:
        group: The group.
        n: How many.
    """

    group: str = ""
    n: int = 0


class BaselineVariable(Part):
    """A column of the data, as a baseline table shows it.

    Attributes:
        term: The column.
        summary: What is shown.
        counted: For a count, the category.
        decimals: For numbers, the decimals that suit their spread.
    """

    term: str = ""
    summary: BaselineSummary | None = None
    counted: str = ""
    decimals: int = 0


class BaselineComparison(Part):
    """How far the groups differ in one column.

    Attributes:
        term: The column.
        test: The test.
        p_value: Its p-value, which is not adjusted.
        smd: The standardised mean difference, first group minus second. It has no sign for
            categories, and of more than two groups it is the largest in size between any
            two.
    """

    term: str = ""
    test: BaselineTest | None = None
    p_value: float = math.nan
    smd: float = math.nan


class DescribeResponse(Part):
    """A baseline table.

    Attributes:
        info: What the server did.
        summaries: Each numeric column in each group.
        categories: Each other column's categories in each group.
        overall_summaries: With `by`, each numeric column in all groups together.
        overall_categories: With `by`, the categories in all groups together.
        dates: Each column of dates in each group.
        overall_dates: With `by`, each column of dates in all groups together.
        groups: With `by`, the size of each group.
        variables: How the journal's table shows each of `columns`, in their order.
        comparisons: With `p_values` or `smd`: each column but dates, across the groups that
            have values.
        points: With `points`: the values.
    """

    info: Info
    summaries: Sequence[NumericSummary] = ()
    categories: Sequence[CategorySummary] = ()
    overall_summaries: Sequence[NumericSummary] = ()
    overall_categories: Sequence[CategorySummary] = ()
    dates: Sequence[DateSummary] = ()
    overall_dates: Sequence[DateSummary] = ()
    groups: Sequence[GroupSize] = ()
    variables: Sequence[BaselineVariable] = ()
    comparisons: Sequence[BaselineComparison] = ()
    points: SamplePoints | None = None


class TTestResponse(Part):
    """A t-test.

    Attributes:
        info: What the server did.
        estimate: The mean, or the difference in means.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: The t statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        estimate1: The first of two independent samples' means.
        estimate2: The second's.
        groups: Each sample that entered the test.
        dropped_ids: With `id`, those that were left out for lacking a condition.
        points: With `points`: the values.
    """

    info: Info
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    estimate1: float = math.nan
    estimate2: float = math.nan
    groups: Sequence[NumericSummary] = ()
    dropped_ids: Sequence[str] = ()
    points: SamplePoints | None = None


class WilcoxTestResponse(Part):
    """A Wilcoxon test.

    Attributes:
        info: What the server did.
        estimate: With `conf_int`, the pseudomedian or the shift in location.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: V, the sum of the positive ranks; or W, the pairs in which the first
            sample is higher.
        p_value: The p-value.
        groups: Each sample that entered the test.
        test_method: Where the p-value came from.
        dropped_ids: With `id`, those that were left out for lacking a condition.
        points: With `points`: the values.
    """

    info: Info
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    groups: Sequence[NumericSummary] = ()
    test_method: TestMethod | None = None
    dropped_ids: Sequence[str] = ()
    points: SamplePoints | None = None


class RankComparison(Part):
    """An earlier group or condition against a later one.

    Attributes:
        term: The two.
        estimate: The first minus the second.
        statistic: The test statistic.
        p_value: The two-sided p-value, adjusted by `adjust`.
        unadjusted_p_value: The same before it was adjusted.
    """

    term: str = ""
    estimate: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    unadjusted_p_value: float = math.nan


class KruskalTestResponse(Part):
    """A Kruskal-Wallis test.

    Attributes:
        info: What the server did.
        statistic: The statistic, corrected for ties.
        df: Degrees of freedom.
        p_value: The p-value.
        groups: Each sample that entered the test.
        grouping: What divides the groups, as the formula writes it.
        pairwise: With `pairwise`: differences of mean ranks, and Dunn's z.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    groups: Sequence[NumericSummary] = ()
    grouping: str = ""
    pairwise: Sequence[RankComparison] = ()
    points: SamplePoints | None = None


class FriedmanTestResponse(Part):
    """Friedman's test.

    Attributes:
        info: What the server did.
        statistic: The statistic, corrected for ties.
        df: Degrees of freedom.
        p_value: The p-value.
        kendall_w: Kendall's W: how far the blocks agree on the order, from 0 to 1.
        n_blocks: Complete blocks.
        mean_ranks: Each condition's mean rank within a block.
        pairwise: With `pairwise`: median differences, and the signed-rank statistic V.
        dropped_ids: With `formula`, the blocks that were left out for lacking a condition.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    kendall_w: float = math.nan
    n_blocks: int = 0
    mean_ranks: Sequence[Estimate] = ()
    pairwise: Sequence[RankComparison] = ()
    dropped_ids: Sequence[str] = ()
    points: SamplePoints | None = None


class OnewayTestResponse(Part):
    """A one-way analysis of variance.

    Attributes:
        info: What the server did.
        statistic: The F statistic.
        df: The numerator's degrees of freedom.
        df2: The denominator's.
        p_value: The p-value.
        anova: With `var_equal`, the sums of squares.
        groups: Each sample that entered the test.
        grouping: What divides the groups, as the formula writes it.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    anova: Sequence[AnovaRow] = ()
    groups: Sequence[NumericSummary] = ()
    grouping: str = ""
    points: SamplePoints | None = None


class TukeyHsdResponse(Part):
    """Tukey's honest significant differences.

    Attributes:
        info: What the server did.
        differences: Each later group minus each earlier one, with simultaneous intervals
            and adjusted p-values. The statistic is t.
        groups: Each sample that entered the test.
        marginal_means: For an unbalanced design of several groupings: the means that were
            compared, each averaged equally over the other groupings.
    """

    info: Info
    differences: Sequence[Estimate] = ()
    groups: Sequence[NumericSummary] = ()
    marginal_means: Sequence[Estimate] = ()


class ShapiroTestResponse(Part):
    """A Shapiro-Wilk test.

    Attributes:
        info: What the server did.
        statistic: W, which is near 1 for a normal sample.
        p_value: The p-value.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    p_value: float = math.nan
    points: SamplePoints | None = None


class ChisqTestResponse(Part):
    """A chi-squared test. The measures of association never use Yates's correction.

    Attributes:
        info: What the server did.
        statistic: Pearson's statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        cramers_v: Cramér's V, from 0 to 1.
        phi: The root of chi-squared over n; it has no sign.
        contingency_coefficient: Pearson's contingency coefficient.
        observed: The counts.
        expected: The counts expected under the null hypothesis.
        stdres: Standardised residuals, each about standard normal under the null
            hypothesis.
        is_test_of_fit: Whether one set of counts was tested against probabilities.
        is_corrected: Whether Yates's continuity correction was made.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    cramers_v: float = math.nan
    phi: float = math.nan
    contingency_coefficient: float = math.nan
    observed: Matrix | None = None
    expected: Matrix | None = None
    stdres: Matrix | None = None
    is_test_of_fit: bool = False
    is_corrected: bool = False


class FisherTestResponse(Part):
    """Fisher's exact test.

    Attributes:
        info: What the server did.
        estimate: A 2 x 2 table's odds ratio, by conditional maximum likelihood: the odds of
            the second column in the second row, over those in the first row.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        p_value: The p-value.
        observed: The counts.
    """

    info: Info
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    p_value: float = math.nan
    observed: Matrix | None = None


class McnemarTestResponse(Part):
    """McNemar's test, or Bowker's test of symmetry for more than two categories.

    Attributes:
        info: What the server did.
        statistic: The chi-squared statistic; unset with `exact`.
        df: Degrees of freedom.
        p_value: The p-value.
        exact_p_value: For two categories, the binomial p-value, whatever `exact` is.
        risk_difference: The proportion positive in `x` minus that in `y`.
        observed: The counts.
        dropped_ids: With `id`, those that were left out for lacking a condition.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    exact_p_value: float = math.nan
    risk_difference: Estimate | None = None
    observed: Matrix | None = None
    dropped_ids: Sequence[str] = ()


class PAdjustResponse(Part):
    """Adjusted p-values.

    Attributes:
        info: What the server did.
        p: The adjusted p-values, in the order given.
    """

    info: Info
    p: Sequence[float] | Floats = ()
