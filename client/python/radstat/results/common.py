# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Grid, Record, Rows
from radstat.results.dataset import ColumnLabel
from radstat.results.model import CompoundName, FittedModel


class AnalysisWarning(Record):
    """Something to know before the numbers are used.

    Attributes:
        code: A stable name for programs to match: a `WarningCode`, as its word.
        message: A sentence for people.
    """

    code: str
    message: str


class ColumnUse(Record):
    """The column that an argument stood for.

    Attributes:
        argument: The request field.
        column: The column's name.
    """

    argument: str
    column: str


class Correction(Record):
    """A way in which intervals or tests are not R's, because R's miss their stated level.

    Attributes:
        description: What was done, as a sentence for a paper's methods, without its full
            stop.
        source: Where the method is published. Empty if it needs no reference.
        works: Each publication that `source` names, as its authors and year.
    """

    description: str
    source: str
    works: tuple[str, ...]


class RFigures(Record):
    """What R gives for a row that was corrected. `as_r` puts these figures in the row itself.

    Attributes:
        table: The response field that holds the row; empty for the response's own fields.
        term: The row's term.
        group: The row's group.
        estimate: The estimate.
        statistic: The test statistic.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    table: str
    term: str
    group: str
    estimate: float | None
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None


class TimeUnitUse(Record):
    """The unit in which a duration, a difference of dates, or a date taken as a number was
    counted.

    Attributes:
        term: The column, or the part of a formula.
        unit: "seconds", "minutes", "hours", "days" or "weeks". A date counts from the start
            of 1970.
    """

    term: str
    unit: str


class ScaleGrade(Record):
    """A grade of a rating scale of words.

    Attributes:
        label: The grade.
        number: The number that stands for it in a threshold.
    """

    label: str
    number: float


class Comparison(Record):
    """The two sides of a difference.

    Attributes:
        name: Its name in the result's tables.
        first: What the other side was subtracted from.
        second: What was subtracted.
    """

    name: str
    first: str
    second: str


class DroppedRows(Record):
    """The rows that were left out for one reason.

    Attributes:
        code: The reason: the code of the warning that says more, such as "missing_values".
        n: How many. A row is counted under the first reason that it met.
    """

    code: str
    n: int


class Logarithm(Record):
    """The logarithm of a column.

    Attributes:
        column: The column.
        base: The base.
    """

    column: str
    base: float | None


class FormulaParts(Record):
    """The parts of a formula, as labels: a column's name has no backticks.

    Attributes:
        outcome: The left side.
        time: For `Surv()`: the time, or with late entry the time of exit.
        cluster: What `cluster()` holds.
        has_strata: Whether it has `strata()`.
        has_tt: Whether it has `tt()`.
        lacks_status: Whether it is `Surv(time)`, with no status, so that no time is
            censored.
        has_bounds: Whether `Surv()` holds the two ends of an interval. `time` is then one
            of them.
        description: The whole formula in words, if one of its columns has a label or a
            unit.
        in_words: The same with or without labels, for a legend. Empty if the formula is
            only a sum of columns that have none.
        logged_outcome: Set if the left side is just the logarithm of a column.
        logged_predictor: Set if the right side is.
        pair: For `Pair()`: its two sides.
    """

    outcome: str
    time: str
    cluster: str
    has_strata: bool
    has_tt: bool
    lacks_status: bool
    has_bounds: bool
    description: str
    in_words: str
    logged_outcome: Logarithm | None
    logged_predictor: Logarithm | None
    pair: tuple[str, ...]


class DerivedColumn(Record):
    """A column that `derive` made, and that the analysis used.

    Attributes:
        column: Its name.
        expression: Its expression, as R prints it.
        description: The same in words, such as "age, cut at 40 and 60".
    """

    column: str
    expression: str
    description: str


class RowSubset(Record):
    """The rows that `subset` kept from the analysis. They are not among those `dropped`.

    Attributes:
        condition: The condition, as R prints it.
        description: The same in words.
        n_excluded: The rows left out.
        n_unknown: Those of them for which the condition is missing.
    """

    condition: str
    description: str
    n_excluded: int
    n_unknown: int


class Info(Record):
    """What the server did.

    Attributes:
        method: The method, in words.
        n: Rows that entered the analysis.
        n_dropped: Rows that could not be used: the sum of `dropped`.
        warnings: Things to know before the numbers are used.
        positive: The value taken as the positive class or the event.
        reference: The level that the others were compared with.
        conf_level: The level of the confidence intervals.
        seed: The seed of any resampling. Send it again for the same answer.
        converged: Whether an iterative fit converged; unset when nothing was iterated.
        columns: The columns that the arguments stood for.
        r_call: R code that gives the same numbers from a data frame `data`, or `r_figures`
            where there are `corrections`; empty where none does.
        version: The server's version.
        corrections: How the intervals and tests depart from R's. Empty with `as_r`, and
            where R's hold their level.
        r_figures: R's figures for each row that `corrections` changed.
        time_units: The unit of each date and duration that was taken as a number.
        rpc: The RPC that gave this answer.
        grades: The scale of the ratings, scores or test results, lowest first, if it is one
            of words.
        newdata_labels: For 2 to 42 rows of `newdata`: what sets each apart, such as "arm =
            B, age = 60".
        comparisons: The sides of each difference between modalities or between groups'
            means.
        dropped: The rows that could not be used, for each reason.
        failed: Whether the fit failed, so that it has no estimates to report; a warning
            says why. It is false when only some are missing, as after separation, and when
            another method gave them.
        model: For a regression model: what it was, and what its coefficients mean.
        formula: The parts of the request's `formula`.
        derived: The derived columns, in the order in which they were made.
        subset: Set if the request has a `subset`.
        labels: For each column, and each variable of a formula, that is not to be shown by
            its name.
        compound_names: The parts of the names of groups, of comparisons within a term, and
            of `reference`.
    """

    method: str
    n: int
    n_dropped: int
    warnings: Rows[AnalysisWarning]
    positive: str
    reference: str
    conf_level: float | None
    seed: int | None
    converged: bool | None
    columns: Rows[ColumnUse]
    r_call: str
    version: str
    corrections: Rows[Correction]
    r_figures: Rows[RFigures]
    time_units: Rows[TimeUnitUse]
    rpc: str
    grades: Rows[ScaleGrade]
    newdata_labels: tuple[str, ...]
    comparisons: Rows[Comparison]
    dropped: Rows[DroppedRows]
    failed: bool
    model: FittedModel | None
    formula: FormulaParts | None
    derived: Rows[DerivedColumn]
    subset: RowSubset | None
    labels: Rows[ColumnLabel]
    compound_names: Rows[CompoundName]


class Estimate(Record):
    """A quantity with its uncertainty. What is not estimable, or does not apply, is unset.

    Attributes:
        term: What is estimated.
        group: The group that the term belongs to, if any.
        estimate: The estimate.
        std_error: Its standard error.
        statistic: The t or z statistic.
        df: Degrees of freedom of t; unset for z.
        p_value: The p-value, two-sided unless the table says otherwise.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    term: str
    group: str
    estimate: float | None
    std_error: float | None
    statistic: float | None
    df: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None


class Matrix(Grid):
    """A matrix with named rows and columns.

    Attributes:
        row_names: The rows' names.
        column_names: The columns' names.
        values: The cells, row by row. What is not estimable is NaN.
    """

    row_names: tuple[str, ...]
    column_names: tuple[str, ...]
    values: tuple[float, ...]


class SubgroupEstimate(Record):
    """One quantity in one subgroup. What the subgroup's rows cannot give is unset.

    Attributes:
        term: The quantity.
        group: The subgroup: a value of `by`.
        n: The cases that it rests on.
        count: For a proportion of those cases, its numerator.
        estimate: The estimate.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        p_value: For a difference or an effect, the p-value within the subgroup, which shows
            no interaction.
        category: What the quantity belongs to, where there are several: a multinomial
            outcome's category, an endpoint, or a test.
    """

    term: str
    group: str
    n: int
    count: int | None
    estimate: float | None
    std_error: float | None
    conf_low: float | None
    conf_high: float | None
    p_value: float | None
    category: str


class InteractionTest(Record):
    """The test that a quantity is the same in every subgroup that has an estimate.

    Attributes:
        term: The quantity.
        name: The statistic's or the test's name, such as "t".
        statistic: The statistic.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        category: What the quantity belongs to, where there are several: a multinomial
            outcome's category, an endpoint, or a test.
    """

    term: str
    name: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    category: str


class AnovaRow(Record):
    """One line of an analysis of variance.

    Attributes:
        term: The source of variation.
        df: Degrees of freedom.
        sum_sq: Sum of squares.
        mean_sq: Mean square.
        statistic: The F statistic.
        p_value: The p-value.
    """

    term: str
    df: float | None
    sum_sq: float | None
    mean_sq: float | None
    statistic: float | None
    p_value: float | None


class HypothesisTest(Record):
    """A test of a hypothesis about several quantities at once.

    Attributes:
        name: The statistic's name, such as "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
    """

    name: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None


class BasisTest(Record):
    """Wald's test that all of a term's coefficients are zero.

    Attributes:
        term: The term.
        name: The statistic's name: "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        group: With several outcomes: the one that was tested.
    """

    term: str
    name: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    group: str


class Bases(Record):
    """The terms whose coefficients mean nothing singly: splines, polynomials, ordered factors,
    factors with contrasts from `C()`, and their interactions.

    Attributes:
        columns: The names of those coefficients.
        tests: Each of these terms as a whole.
        effects: On the coefficients' scale, with Wald's intervals: each level of such a
            factor against its first, and a curve's quartiles against its median. Where
            there are `ratios`, these take the place of the columns there.
        curves: The numeric columns whose effects are curves, which `effect_curves` returns.
        has_own_contrasts: Whether a factor among them has its contrasts from `C()`.
    """

    columns: tuple[str, ...]
    tests: Rows[BasisTest] = field(metadata={"title": "Wald tests of whole terms"})
    effects: Rows[Estimate] = field(metadata={"title": "Comparisons, on the coefficients' scale"})
    curves: tuple[str, ...]
    has_own_contrasts: bool


class Progress(Record):
    """How far a simulation has come. A stream's last message is the result, and has none.

    Attributes:
        done: Simulated studies or refits done so far.
        total: Their number in all.
    """

    done: int
    total: int
