# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    TestMethod,
)
from radstat.results.common import (
    Estimate,
    HypothesisTest,
    Info,
    Matrix,
)
from radstat.results.regression import (
    Scatter,
)


class CorTestResponse(Result):
    """A correlation and its test. Kendall's tau has no interval.

    Attributes:
        info: What the server did.
        estimate: The correlation.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: Pearson: t, or z against a `null_value`. Spearman: S. Kendall: the
            concordant pairs T if exact, or else z.
        df: Degrees of freedom.
        p_value: The p-value.
        scatter: With `points`: the pairs, and for Pearson's correlation the least-squares
            line of `y` on `x`.
        test_method: Where the p-value came from.
    """

    info: Info
    estimate: float | None = field(metadata={"title": "Correlation"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "Statistic"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    p_value: float | None = field(metadata={"title": "p-value"})
    scatter: Scatter | None
    test_method: TestMethod | None


class CorrelationPair(Record):
    """The correlation of two columns, as CorTest gives it.

    Attributes:
        group: The earlier column.
        term: The later column.
        n: Rows used.
        estimate: The correlation.
        conf_low: Lower confidence limit, not adjusted. Kendall's tau has none.
        conf_high: Upper confidence limit.
        statistic: The test statistic.
        p_value: The two-sided p-value.
        p_adjusted: The p-value after adjustment.
    """

    group: str
    term: str
    n: int
    estimate: float | None
    conf_low: float | None
    conf_high: float | None
    statistic: float | None
    p_value: float | None
    p_adjusted: float | None


class CorMatrixResponse(Result):
    """Correlations of every pair.

    Attributes:
        info: What the server did.
        correlations: The correlations.
        pairs: Each pair with its test.
        counts: The rows behind each correlation.
    """

    info: Info
    correlations: Matrix | None = field(metadata={"title": "Correlations"})
    pairs: Rows[CorrelationPair] = field(metadata={"title": "Pairs", "term": "y", "group": "x"})
    counts: Matrix | None


class PolychoricResponse(Result):
    """A polychoric correlation.

    Attributes:
        info: What the server did.
        estimate: The correlation.
        std_error: Its standard error, which takes the thresholds as known unless `ml` is
            set.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: The signed root of the likelihood-ratio statistic against no correlation.
            It is referred to t, or to the normal with `as_r`.
        p_value: The p-value.
        normality: The likelihood-ratio test of the bivariate normal model; unset for a 2 x
            2 table.
        thresholds: Each column's (group) cuts between grades, with standard errors under
            `ml`.
        is_tetrachoric: Whether both columns have two grades.
    """

    info: Info
    estimate: float | None = field(metadata={"title": "Correlation"})
    std_error: float | None = field(metadata={"title": "Standard error"})
    conf_low: float | None = field(metadata={"title": "Lower limit"})
    conf_high: float | None = field(metadata={"title": "Upper limit"})
    statistic: float | None = field(metadata={"title": "Statistic"})
    p_value: float | None = field(metadata={"title": "p-value"})
    normality: HypothesisTest | None = field(metadata={"title": "Test of bivariate normality"})
    thresholds: Rows[Estimate] = field(
        metadata={"title": "Thresholds", "term": "cut", "group": "variable"}
    )
    is_tetrachoric: bool
