# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from radstat.records import Record, Rows
from radstat.results.choices import (
    CoefficientRole,
    CovarianceKind,
    EffectMeasure,
    IntervalKind,
    MeansAdjustment,
    ModelKind,
    TermTestKind,
)


class NamePart(Record):
    """One variable within the name of a coefficient or a group.

    Attributes:
        variable: The variable, as the formula spells it.
        level: Its level, or which column of its basis. Empty for a number.
    """

    variable: str
    level: str


class CoefficientMeaning(Record):
    """What a coefficient stands for.

    Attributes:
        term: Its name in the tables.
        group: Its category, in a multinomial model.
        role: What it is for.
        variable: The variable whose main effect it is. Empty for an interaction, a basis
            column, or an effect that changes with time.
        level: The factor's level. Unset for a number, whose effect is for one unit.
        reference: The level that it is compared with. Unset where every level has a
            coefficient.
        is_basis: Whether it is a column of a spline, a polynomial or an ordered factor, and
            so no effect.
        is_interaction: Whether it belongs to an interaction.
        parts: Where there is no `variable`: the variables and levels whose product its
            column is.
    """

    term: str
    group: str
    role: CoefficientRole | None
    variable: str
    level: str | None
    reference: str | None
    is_basis: bool
    is_interaction: bool
    parts: Rows[NamePart]


class FittedModel(Record):
    """What a model was, for programs that present it.

    Attributes:
        coefficients: One for each row of the covariance matrix, in its order.
        measure: What the effects are.
        link: The link function, if the model has one.
        covariance: Where the covariance came from.
        cluster: What a robust covariance was clustered by.
        interval: How the coefficients' intervals were found.
        n_observations: The n of the BIC, as R has it: events for a Cox model, the sum of
            the weights for grades, categories and the spline model, and otherwise rows.
        n_parameters: The parameters that the AIC and BIC count.
        effective_parameters: With `pspline()` or `frailty()`: the effective number, which
            they then count instead.
        has_baseline: Whether there is an intercept, or thresholds or a baseline hazard in
            its place. Without one, the first factor has no reference level.
        outcome_levels: The outcome's grades, lowest first, or its categories, with the
            reference first.
        kind: The kind of model, where the request named one.
    """

    coefficients: Rows[CoefficientMeaning]
    measure: EffectMeasure | None
    link: str
    covariance: CovarianceKind | None
    cluster: str
    interval: IntervalKind | None
    n_observations: float | None
    n_parameters: int
    effective_parameters: float | None
    has_baseline: bool
    outcome_levels: tuple[str, ...]
    kind: ModelKind | None


class CompoundName(Record):
    """A name in a result that is made of variables and their levels, such as "stage=I, sex=F".

    Attributes:
        name: The name.
        parts: What it is made of.
    """

    name: str
    parts: Rows[NamePart]


class TermTest(Record):
    """The type II test of a term: given all others, but for the interactions that contain it.

    Attributes:
        term: The term.
        name: The statistic's name: "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F. 0 if the other terms determine this
            one.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        kind: How it was tested.
    """

    term: str
    name: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    kind: TermTestKind | None


class HeldValue(Record):
    """A numeric column that marginal means hold at its mean.

    Attributes:
        variable: The column.
        value: Its mean over the rows that were fitted. A date counts from the start of
            1970.
    """

    variable: str
    value: float


class MarginalPair(Record):
    """The two sides of a contrast of marginal means.

    Attributes:
        name: Its name in the tables.
        first: The mean that the other was subtracted from; a ratio's numerator.
        second: The mean that was subtracted.
    """

    name: str
    first: str
    second: str


class MarginalGrid(Record):
    """What marginal means are of.

    Attributes:
        variables: The variables whose levels are compared.
        within: Those within whose levels they are compared.
        averaged_over: The other factors, whose levels count equally.
        held: The numeric columns.
        adjustment: The adjustment that was made within each group, if there are contrasts.
        pairs: The contrasts of each group.
        logged: For an outcome such as log(dose): what is inside, whose geometric means the
            responses are.
        description: The same in words.
    """

    variables: tuple[str, ...]
    within: tuple[str, ...]
    averaged_over: tuple[str, ...]
    held: Rows[HeldValue]
    adjustment: MeansAdjustment | None
    pairs: Rows[MarginalPair]
    logged: str
    description: str


class EffectCurve(Record):
    """How the outcome changes with a numeric column. The lists are in step, and NaN where the
    model determines nothing. Bands are pointwise.

    Attributes:
        variable: The column.
        group: The levels of the factors that it interacts with, and a multinomial model's
            category.
        reference: Its median, with which the other values are compared.
        values: Its values, rising through the fitted range.
        estimate: The effect of each against `reference`.
        conf_low: Lower confidence limits.
        conf_high: Upper confidence limits.
        is_ratio: Whether the effects are ratios. Otherwise they are differences on the
            coefficients' scale.
        mean: The marginal mean at each value, on the outcome's scale, if the model has a
            mean.
        mean_low: Its lower confidence limits.
        mean_high: Its upper confidence limits.
        logged: For an outcome such as log(dose): what is inside, of which these are ratios
            and geometric means.
        date_unit: If the values are dates, the unit in which they count from the start of
            1970.
    """

    variable: str
    group: str
    reference: float
    values: tuple[float, ...]
    estimate: tuple[float, ...]
    conf_low: tuple[float, ...]
    conf_high: tuple[float, ...]
    is_ratio: bool
    mean: tuple[float, ...]
    mean_low: tuple[float, ...]
    mean_high: tuple[float, ...]
    logged: str
    date_unit: str
