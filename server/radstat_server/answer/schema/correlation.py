# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.choices import (
    TestMethod,
)
from radstat_server.answer.schema.common import (
    Estimate,
    HypothesisTest,
    Info,
    Matrix,
)
from radstat_server.answer.schema.regression import (
    Scatter,
)


class CorTestResponse(Part):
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
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    scatter: Scatter | None = None
    test_method: TestMethod | None = None


class CorrelationPair(Part):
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

    group: str = ""
    term: str = ""
    n: int = 0
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    p_adjusted: float = math.nan


class CorMatrixResponse(Part):
    """Correlations of every pair.

    Attributes:
        info: What the server did.
        correlations: The correlations.
        pairs: Each pair with its test.
        counts: The rows behind each correlation.
    """

    info: Info
    correlations: Matrix | None = None
    pairs: Sequence[CorrelationPair] = ()
    counts: Matrix | None = None


class PolychoricResponse(Part):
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
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    normality: HypothesisTest | None = None
    thresholds: Sequence[Estimate] = ()
    is_tetrachoric: bool = False
