# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Bases,
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)
from radstat_server.answer.schema.model import (
    EffectCurve,
    MarginalGrid,
    TermTest,
)
from radstat_server.answer.schema.performance import (
    Performance,
)
from radstat_server.numerics.arrays import Floats


class SurvivalCurve(Part):
    """A step function. The lists have an entry for each time at which follow-up ends for some
    row.

    Attributes:
        group: The group, or the row of `newdata`; empty when there is only one.
        n: The rows behind the curve.
        events: The number of events, weighted.
        median: The median survival time; unset where the curve or a limit does not reach
            one half.
        time: The times.
        n_risk: The number at risk just before each time.
        n_event: The number of events at it.
        n_censor: The number censored at it.
        surv: The probability of surviving beyond it.
        std_error: The standard error of `surv`.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
        cumhaz: The cumulative hazard.
        std_chaz: The standard error of `cumhaz`.
        entry_time: With late entry: the further times, at which rows enter and none leaves.
        entry_n_risk: The number at risk just before each of those.
    """

    group: str = ""
    n: int = 0
    events: float = math.nan
    median: Estimate | None = None
    time: Sequence[float] | Floats = ()
    n_risk: Sequence[float] | Floats = ()
    n_event: Sequence[float] | Floats = ()
    n_censor: Sequence[float] | Floats = ()
    surv: Sequence[float] | Floats = ()
    std_error: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    cumhaz: Sequence[float] | Floats = ()
    std_chaz: Sequence[float] | Floats = ()
    entry_time: Sequence[float] | Floats = ()
    entry_n_risk: Sequence[float] | Floats = ()


class SurvivalSummary(Part):
    """One curve in brief.

    Attributes:
        group: The curve's group.
        n: Its rows.
        events: Its events, weighted.
        median: The median survival time; unset when it is not reached.
        conf_low: The median's lower confidence limit.
        conf_high: Its upper confidence limit.
    """

    group: str = ""
    n: int = 0
    events: float = math.nan
    median: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class CurvePoint(Part):
    """A curve's value at one time. It is unset beyond the end of follow-up.

    Attributes:
        group: The curve's group.
        event: The cause, among competing ones.
        time: The time.
        n_risk: The number at risk at that time.
        n_event: The number of events since the time before, up to and including this one.
        estimate: The curve's value.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    group: str = ""
    event: str = ""
    time: float = math.nan
    n_risk: float = math.nan
    n_event: float = math.nan
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class IncidenceCurve(Part):
    """One cause's cumulative incidence in one group. It is NaN beyond the end of follow-up.

    Attributes:
        event: The cause.
        group: The group; empty without `by`.
        time: The times.
        incidence: The probability of this event by each time.
        variance: Its variance; in `Cuminc`, Aalen's estimate.
        conf_low: Lower confidence limit: on the log(-log) scale, or in `Survfit` on that of
            `conf_type`.
        conf_high: Upper confidence limit.
    """

    event: str = ""
    group: str = ""
    time: Sequence[float] | Floats = ()
    incidence: Sequence[float] | Floats = ()
    variance: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()


class CurveComparison(Part):
    """The test that all curves are the same.

    Attributes:
        statistic: Chi-squared.
        df: Its degrees of freedom.
        p_value: The p-value.
        has_few_events: Whether a group expects fewer than five events, so that the p-value
            is approximate.
    """

    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    has_few_events: bool = False


class SurvfitResponse(Part):
    """Survival curves and their summaries.

    Attributes:
        curves: A curve for each group. With competing causes, it is that of being free of
            them all.
        summary: Each curve's size and median.
        at_times: Survival at `times`.
        incidence: With competing causes: each one's Aalen-Johansen curve, by group and then
            by cause.
        incidence_at_times: Their values at `times`, or else at the end of each group's
            follow-up.
        censored: With competing causes: the status that was taken as no event.
        quantiles: The quantiles at `probs`.
        restricted_means: The area under each curve up to `rmean`.
        info: What was done.
        is_robust: Whether the standard errors are robust, as with clusters or weights that
            are not whole.
        median_follow_up: The median follow-up of all rows, by the reverse Kaplan-Meier
            method. Unset with late entry, and where that curve stays above one half.
        log_rank: The log-rank test of 2 to 42 curves. Unset where it would not hold, with
            weights, clusters, robust errors, late entry or competing causes; with
            `strata()`; where some groups are never at risk together; and where groups times
            events pass ten million.
        is_interval_censored: Whether times were censored on the left or within intervals,
            so that the curves are Turnbull's.
    """

    curves: Sequence[SurvivalCurve] = ()
    summary: Sequence[SurvivalSummary] = ()
    at_times: Sequence[CurvePoint] = ()
    incidence: Sequence[IncidenceCurve] = ()
    incidence_at_times: Sequence[CurvePoint] = ()
    censored: str = ""
    quantiles: Sequence[Estimate] = ()
    restricted_means: Sequence[Estimate] = ()
    info: Info
    is_robust: bool = False
    median_follow_up: float = math.nan
    log_rank: CurveComparison | None = None
    is_interval_censored: bool = False


class SurvdiffGroup(Part):
    """A group's events, weighted as `rho` says.

    Attributes:
        group: The group.
        n: Its rows.
        observed: The events that it had.
        expected: The events expected if all groups had one hazard.
    """

    group: str = ""
    n: int = 0
    observed: float = math.nan
    expected: float = math.nan


class SurvdiffResponse(Part):
    """The test that all groups have one survival curve.

    Attributes:
        groups: Observed and expected events.
        statistic: The chi-squared statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        variance: The covariance of observed less expected.
        info: What was done.
    """

    groups: Sequence[SurvdiffGroup] = ()
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    variance: Matrix | None = None
    info: Info


class ChiSquaredRow(Part):
    """A chi-squared test of one term.

    Attributes:
        term: What is tested.
        statistic: The chi-squared statistic, or F where `df2` is set.
        df: Degrees of freedom.
        df2: The denominator's degrees of freedom, where few clusters turn a robust test
            into F.
        p_value: The p-value.
    """

    term: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


class SmoothTest(Part):
    """A penalised spline, split into a line and the rest, as R prints it.

    Attributes:
        term: The term.
        slope: The slope of a line through the spline's coefficients. It is no effect unless
            the curve is straight.
        std_error: Its standard error.
        linear_statistic: Wald's chi-squared for that slope, on one degree of freedom; F
            where `df2` is set.
        linear_p_value: Its p-value.
        statistic: Wald's chi-squared, or F, for the departure from a line.
        df: Its effective degrees of freedom: one less than the term's.
        df2: The denominator's degrees of freedom, where a small study turns the tests into
            F.
        p_value: Its p-value.
        theta: The strength of the penalty, from 0 for none to 1 for a straight line.
    """

    term: str = ""
    slope: float = math.nan
    std_error: float = math.nan
    linear_statistic: float = math.nan
    linear_p_value: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    theta: float = math.nan


class Frailty(Part):
    """A random effect on the hazard, which the rows of a group share.

    Attributes:
        term: The term.
        distribution: "gamma" or "gaussian".
        groups: The number of groups.
        variance: R's theta: the variance of gamma frailties, whose mean is 1, or of
            gaussian log frailties.
        integrated_log_lik: For gamma frailties: the log partial likelihood with them
            integrated out.
        test: Wald's approximate test that the groups are alike, on their effective degrees
            of freedom.
        effects: Each group's predicted log frailty, with its standard error.
    """

    term: str = ""
    distribution: str = ""
    groups: int = 0
    variance: float = math.nan
    integrated_log_lik: float = math.nan
    test: HypothesisTest | None = None
    effects: Sequence[Estimate] = ()


class CoxAssumption(Part):
    """What a check found.

    Attributes:
        assumption: The assumption.
        verdict: "no concern", "doubtful" or "not checked".
        finding: The evidence, in words.
    """

    assumption: str = ""
    verdict: str = ""
    finding: str = ""


class CoxOutlier(Part):
    """A row that fits badly or moves a coefficient much.

    Attributes:
        row: The row of `data`, counted from 1.
        deviance: Its deviance residual.
        term: The coefficient that it moves most.
        dfbetas: By how many standard errors.
    """

    row: int = 0
    deviance: float = math.nan
    term: str = ""
    dfbetas: float = math.nan


class CoxDiagnostics(Part):
    """Checks of the model's assumptions.

    Attributes:
        assumptions: A line for each of six assumptions.
        design_effects: With a cluster: each coefficient's robust variance over its model-
            based one.
        linearity: For each continuous predictor, the test of a natural spline with 3
            degrees of freedom against a line.
        vif: Each term's generalized variance inflation factor, with its number of columns
            in `df`.
        outliers: Rows with dfbetas beyond 0.5, or a deviance residual beyond both 3 and
            Bonferroni's limit; at most 20, the worst first.
        interactions: The test of adding each interaction of two main effects.
    """

    assumptions: Sequence[CoxAssumption] = ()
    design_effects: Sequence[Estimate] = ()
    linearity: Sequence[ChiSquaredRow] = ()
    vif: Sequence[Estimate] = ()
    outliers: Sequence[CoxOutlier] = ()
    interactions: Sequence[ChiSquaredRow] = ()


class SchoenfeldTrend(Part):
    """A coefficient as it changes with time: a natural spline with 4 degrees of freedom.

    Attributes:
        term: The coefficient.
        scaled_time: Evenly spaced times on the scale of `transform`.
        estimate: The coefficient at each.
        conf_low: Its pointwise lower confidence limit, from the model-based variance.
        conf_high: Its upper limit.
    """

    term: str = ""
    scaled_time: Sequence[float] | Floats = ()
    estimate: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()


class CoxResiduals(Part):
    """Residuals, in the order of the table.

    Attributes:
        row: The rows of `data` that were used, counted from 1.
        martingale: Each row's events less those expected.
        deviance: Martingale residuals made more symmetric.
        dfbeta: About how much each row adds to each coefficient.
        dfbetas: The same, in model-based standard errors.
        event_time: The time of each event, by stratum and then time.
        scaled_schoenfeld: For each event, a noisy estimate of each coefficient at that
            time. Named by row.
        scaled_time: Each event's time on the scale of `transform`. Empty with `tt()`.
        trends: A smooth curve through the scaled Schoenfeld residuals of each estimable
            coefficient. Empty with `tt()`, or with too few distinct event times.
    """

    row: Sequence[int] = ()
    martingale: Sequence[float] | Floats = ()
    deviance: Sequence[float] | Floats = ()
    dfbeta: Matrix | None = None
    dfbetas: Matrix | None = None
    event_time: Sequence[float] | Floats = ()
    scaled_schoenfeld: Matrix | None = None
    scaled_time: Sequence[float] | Floats = ()
    trends: Sequence[SchoenfeldTrend] = ()


class CoxphResponse(Part):
    """A fitted Cox model.

    Attributes:
        coefficients: Log hazard ratios.
        ratios: Hazard ratios.
        covariance: Of the coefficients; robust when their errors are.
        events: The number of events.
        log_lik: The log partial likelihood.
        null_log_lik: The same with all coefficients at zero.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion, whose n is the number of events.
        concordance: Harrell's C.
        likelihood_ratio_test: Against the model with no predictors. It takes rows as
            independent.
        wald_test: That all coefficients are zero; robust when their errors are.
        score_test: The log-rank test of the same. It takes rows as independent.
        robust_score_test: The score test with a robust variance, when errors are robust.
        zph: Score tests of proportional hazards: each term, and then GLOBAL. Empty with
            `tt()`, exact ties or a penalty.
        smooths: With `pspline()`: each curve's trend, and the test of its departure from a
            line.
        frailty: With `frailty()`: its variance and test.
        diagnostics: Set when `diagnostics` is.
        residuals: Set when `residuals` is.
        curves: A curve for each row of `newdata`, in each stratum unless `newdata` names
            one.
        summary: Each predicted curve's median.
        at_times: Predicted survival at `times`.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio, or by Wald
            if errors are robust.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    concordance: Estimate | None = None
    likelihood_ratio_test: HypothesisTest | None = None
    wald_test: HypothesisTest | None = None
    score_test: HypothesisTest | None = None
    robust_score_test: HypothesisTest | None = None
    zph: Sequence[ChiSquaredRow] = ()
    smooths: Sequence[SmoothTest] = ()
    frailty: Frailty | None = None
    diagnostics: CoxDiagnostics | None = None
    residuals: CoxResiduals | None = None
    curves: Sequence[SurvivalCurve] = ()
    summary: Sequence[SurvivalSummary] = ()
    at_times: Sequence[CurvePoint] = ()
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


class ClogitResponse(Part):
    """A fitted conditional logistic regression.

    Attributes:
        coefficients: Log odds ratios.
        ratios: Odds ratios.
        covariance: Of the coefficients.
        events: The number of cases.
        sets: The number of matched sets.
        informative_sets: Those with both a case and a control. The others add nothing to
            the exact likelihood.
        log_lik: The conditional log-likelihood.
        null_log_lik: The same with all coefficients at zero.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion, whose n is the number of events.
        likelihood_ratio_test: Against the model with no predictors.
        wald_test: That all coefficients are zero.
        score_test: The score test of the same. For pairs and one binary predictor it is
            McNemar's.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    sets: int = 0
    informative_sets: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    likelihood_ratio_test: HypothesisTest | None = None
    wald_test: HypothesisTest | None = None
    score_test: HypothesisTest | None = None
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


class SurvregResponse(Part):
    """A fitted accelerated failure time model.

    Attributes:
        coefficients: Effects on log time, and then the log of the scale. A positive effect
            means longer survival.
        ratios: Time ratios, which are not hazard ratios. Empty for gaussian and logistic,
            and without an intercept.
        smooths: With `pspline()`: each curve's trend, and the test of its departure from a
            line.
        scales: The scale, for each stratum.
        covariance: Of `coefficients`.
        events: The rows that are not censored on the right.
        log_lik: The log-likelihood.
        null_log_lik: The same with only an intercept.
        aic: Akaike's information criterion.
        likelihood_ratio_test: Against the model with no predictors. It takes rows as
            independent.
        predictions: Quantiles of survival time for each row of `newdata`.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio, or by Wald
            if errors are robust.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        bic: The Bayesian information criterion.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    smooths: Sequence[SmoothTest] = ()
    scales: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    likelihood_ratio_test: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    bic: float = math.nan
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


class SurvSplineResponse(Part):
    """A fitted Royston-Parmar model.

    Attributes:
        coefficients: The predictors' effects. Those on the spline's terms are named like
            gamma1(x).
        ratios: Hazard or odds ratios. Empty on the normal scale, and with `anc`.
        spline: The spline's coefficients.
        knots: All the knots, in log time.
        covariance: Of `spline` and then `coefficients`.
        events: The number of events.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        survival: Survival for each row of `newdata`, or for everyone when there are no
            predictors.
        hazard: The hazard, likewise.
        hazard_ratios: Each later row's hazard over the first's.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio, or by Wald
            if errors are robust.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        bic: The Bayesian information criterion.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    spline: Sequence[Estimate] = ()
    knots: Sequence[float] | Floats = ()
    covariance: Matrix | None = None
    events: int = 0
    log_lik: float = math.nan
    aic: float = math.nan
    survival: Sequence[CurvePoint] = ()
    hazard: Sequence[CurvePoint] = ()
    hazard_ratios: Sequence[CurvePoint] = ()
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    bic: float = math.nan
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


class NumberAtRisk(Part):
    """How many of a group are still followed, and have had no event.

    Attributes:
        group: The group; empty without `by`.
        time: The times at which some leave.
        n_risk: The number at risk just before each.
    """

    group: str = ""
    time: Sequence[float] | Floats = ()
    n_risk: Sequence[float] | Floats = ()


class CumincResponse(Part):
    """Cumulative incidence, and Gray's tests.

    Attributes:
        curves: By cause, and then by group.
        at_times: Incidence at `times`, or else at the end of each group's follow-up.
        tests: For each cause, the test that its incidence is the same in all groups.
        info: What was done.
        at_risk: Without `times`: each group's number at risk.
    """

    curves: Sequence[IncidenceCurve] = ()
    at_times: Sequence[CurvePoint] = ()
    tests: Sequence[ChiSquaredRow] = ()
    info: Info
    at_risk: Sequence[NumberAtRisk] = ()


class CrrResponse(Part):
    """A model of the subdistribution hazard.

    Attributes:
        info: What was done.
        coefficients: Log subdistribution hazard ratios.
        ratios: Subdistribution hazard ratios. One above 1 means a higher cumulative
            incidence.
        covariance: Of the coefficients: Fine and Gray's sandwich.
        events: The number of events of the cause.
        competing_events: The number of events of other causes.
        log_lik: The weighted log partial likelihood, which gives no likelihood-ratio test.
        null_log_lik: The same with all coefficients at zero.
        aic: Akaike's criterion, from that.
        bic: The Bayesian one, whose n is the number of events.
        wald_test: That all coefficients are zero.
        curves: For each row of `newdata`, if they have at most 100,000 points in all.
        at_times: Predicted incidence at `times`, or else at the end of follow-up.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: Wald's test against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    competing_events: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    wald_test: HypothesisTest | None = None
    curves: Sequence[IncidenceCurve] = ()
    at_times: Sequence[CurvePoint] = ()
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None
