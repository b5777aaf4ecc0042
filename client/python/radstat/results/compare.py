# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    BaselineSummary,
    BaselineTest,
    TestMethod,
)
from radstat.results.common import (
    AnovaRow,
    Estimate,
    Info,
    Matrix,
)


class PlottedSample(Record):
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

    term: str
    group: str
    values: tuple[float, ...]
    grades: tuple[str, ...]
    median: float | None
    q1: float | None
    q3: float | None
    whisker_low: float | None
    whisker_high: float | None
    normal_quantiles: tuple[float, ...]
    qq_intercept: float | None
    qq_slope: float | None


class PlottedCondition(Record):
    """Every subject's value in one condition.

    Attributes:
        name: The condition, or its column.
        values: The values.
        median: Their median.
    """

    name: str
    values: tuple[float, ...]
    median: float | None


class SamplePoints(Record):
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

    samples: Rows[PlottedSample]
    by: str
    conditions: Rows[PlottedCondition]
    outcome: str
    grades: tuple[str, ...]


class NumericSummary(Record):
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

    term: str
    group: str
    n: int
    n_missing: int | None
    mean: float | None
    sd: float | None
    median: float | None
    q1: float | None
    q3: float | None
    min: float | None
    max: float | None


class CategorySummary(Record):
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

    term: str
    group: str
    level: str
    count: int
    percent: float | None
    n: int
    n_missing: int


class DateSummary(Record):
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

    term: str
    group: str
    n: int
    n_missing: int
    earliest: str
    q1: str
    median: str
    q3: str
    latest: str


class GroupSize(Record):
    """The rows of one group.

    Attributes:
        group: The group.
        n: How many.
    """

    group: str
    n: int


class BaselineVariable(Record):
    """A column of the data, as a baseline table shows it.

    Attributes:
        term: The column.
        summary: What is shown.
        counted: For a count, the category.
        decimals: For numbers, the decimals that suit their spread.
    """

    term: str
    summary: BaselineSummary | None
    counted: str
    decimals: int


class BaselineComparison(Record):
    """How far the groups differ in one column.

    Attributes:
        term: The column.
        test: The test.
        p_value: Its p-value, which is not adjusted.
        smd: The standardised mean difference, first group minus second. It has no sign for
            categories, and of more than two groups it is the largest in size between any
            two.
    """

    term: str
    test: BaselineTest | None
    p_value: float | None
    smd: float | None


class DescribeResponse(Result):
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
    summaries: Rows[NumericSummary] = field(metadata={"title": "Numbers", "term": "variable"})
    categories: Rows[CategorySummary] = field(metadata={"title": "Categories", "term": "variable"})
    overall_summaries: Rows[NumericSummary] = field(
        metadata={"title": "Numbers, all groups", "term": "variable"}
    )
    overall_categories: Rows[CategorySummary] = field(
        metadata={"title": "Categories, all groups", "term": "variable"}
    )
    dates: Rows[DateSummary] = field(metadata={"title": "Dates", "term": "variable"})
    overall_dates: Rows[DateSummary] = field(
        metadata={"title": "Dates, all groups", "term": "variable"}
    )
    groups: Rows[GroupSize]
    variables: Rows[BaselineVariable]
    comparisons: Rows[BaselineComparison] = field(
        metadata={"title": "Between the groups", "term": "variable"}
    )
    points: SamplePoints | None


class TTestResponse(Result):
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
    estimate: float | None = field(metadata={"title": "Estimate"})
    std_error: float | None = field(metadata={"title": "Standard error"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "t"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    estimate1: float | None
    estimate2: float | None
    groups: Rows[NumericSummary] = field(metadata={"title": "Samples", "term": "variable"})
    dropped_ids: tuple[str, ...]
    points: SamplePoints | None


class WilcoxTestResponse(Result):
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
    estimate: float | None = field(metadata={"title": "Hodges-Lehmann estimate"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "Statistic"})
    p_value: float | None = field(metadata={"title": "p-value"})
    groups: Rows[NumericSummary] = field(metadata={"title": "Samples", "term": "variable"})
    test_method: TestMethod | None
    dropped_ids: tuple[str, ...]
    points: SamplePoints | None


class RankComparison(Record):
    """An earlier group or condition against a later one.

    Attributes:
        term: The two.
        estimate: The first minus the second.
        statistic: The test statistic.
        p_value: The two-sided p-value, adjusted by `adjust`.
        unadjusted_p_value: The same before it was adjusted.
    """

    term: str
    estimate: float | None
    statistic: float | None
    p_value: float | None
    unadjusted_p_value: float | None


class KruskalTestResponse(Result):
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
    statistic: float | None = field(metadata={"title": "Chi-squared"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    groups: Rows[NumericSummary] = field(metadata={"title": "Samples", "term": "variable"})
    grouping: str
    pairwise: Rows[RankComparison] = field(
        metadata={"title": "Dunn's tests of differences in mean rank", "term": "groups"}
    )
    points: SamplePoints | None


class FriedmanTestResponse(Result):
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
    statistic: float | None = field(metadata={"title": "Chi-squared"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    kendall_w: float | None = field(metadata={"title": "Kendall's W"})
    n_blocks: int = field(metadata={"title": "Blocks"})
    mean_ranks: Rows[Estimate] = field(metadata={"title": "Mean ranks", "term": "condition"})
    pairwise: Rows[RankComparison] = field(
        metadata={"title": "Median differences and signed-rank tests", "term": "conditions"}
    )
    dropped_ids: tuple[str, ...]
    points: SamplePoints | None


class OnewayTestResponse(Result):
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
    statistic: float | None = field(metadata={"title": "F"})
    df: float | None = field(metadata={"title": "Numerator df"})
    df2: float | None = field(metadata={"title": "Denominator df"})
    p_value: float | None = field(metadata={"title": "p-value"})
    anova: Rows[AnovaRow] = field(metadata={"title": "Analysis of variance"})
    groups: Rows[NumericSummary] = field(metadata={"title": "Samples", "term": "variable"})
    grouping: str
    points: SamplePoints | None


class TukeyHsdResponse(Result):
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
    differences: Rows[Estimate] = field(
        metadata={"title": "Differences", "term": "groups", "group": "term"}
    )
    groups: Rows[NumericSummary] = field(metadata={"title": "Samples", "term": "variable"})
    marginal_means: Rows[Estimate] = field(
        metadata={"title": "Marginal means", "term": "group", "group": "term"}
    )


class ShapiroTestResponse(Result):
    """A Shapiro-Wilk test.

    Attributes:
        info: What the server did.
        statistic: W, which is near 1 for a normal sample.
        p_value: The p-value.
        points: With `points`: the values.
    """

    info: Info
    statistic: float | None = field(metadata={"title": "W"})
    p_value: float | None = field(metadata={"title": "p-value"})
    points: SamplePoints | None


class ChisqTestResponse(Result):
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
    statistic: float | None = field(metadata={"title": "Chi-squared"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    cramers_v: float | None = field(metadata={"title": "Cramér's V"})
    phi: float | None = field(metadata={"title": "Phi"})
    contingency_coefficient: float | None = field(metadata={"title": "Contingency coefficient"})
    observed: Matrix | None = field(metadata={"title": "Counts"})
    expected: Matrix | None = field(metadata={"title": "Expected"})
    stdres: Matrix | None
    is_test_of_fit: bool
    is_corrected: bool


class FisherTestResponse(Result):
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
    estimate: float | None = field(metadata={"title": "Odds ratio"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    p_value: float | None = field(metadata={"title": "p-value"})
    observed: Matrix | None = field(metadata={"title": "Counts"})


class McnemarTestResponse(Result):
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
    statistic: float | None = field(metadata={"title": "Chi-squared"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    exact_p_value: float | None = field(metadata={"title": "Exact p-value"})
    risk_difference: Estimate | None = field(metadata={"title": "Risk difference"})
    observed: Matrix | None = field(metadata={"title": "Counts"})
    dropped_ids: tuple[str, ...]


class PAdjustResponse(Result):
    """Adjusted p-values.

    Attributes:
        info: What the server did.
        p: The adjusted p-values, in the order given.
    """

    info: Info
    p: tuple[float, ...] = field(metadata={"title": "Adjusted p-values"})
