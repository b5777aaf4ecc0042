# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.common import (
    Bases,
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)
from radstat.results.model import EffectCurve, MarginalGrid, TermTest
from radstat.results.performance import Performance


class SurvivalCurve(Record):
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

    group: str
    n: int
    events: float | None
    median: Estimate | None
    time: tuple[float, ...]
    n_risk: tuple[float, ...]
    n_event: tuple[float, ...]
    n_censor: tuple[float, ...]
    surv: tuple[float, ...]
    std_error: tuple[float, ...]
    conf_low: tuple[float, ...]
    conf_high: tuple[float, ...]
    cumhaz: tuple[float, ...]
    std_chaz: tuple[float, ...]
    entry_time: tuple[float, ...]
    entry_n_risk: tuple[float, ...]


class SurvivalSummary(Record):
    """One curve in brief.

    Attributes:
        group: The curve's group.
        n: Its rows.
        events: Its events, weighted.
        median: The median survival time; unset when it is not reached.
        conf_low: The median's lower confidence limit.
        conf_high: Its upper confidence limit.
    """

    group: str
    n: int
    events: float | None
    median: float | None
    conf_low: float | None
    conf_high: float | None


class CurvePoint(Record):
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

    group: str
    event: str
    time: float | None
    n_risk: float | None
    n_event: float | None
    estimate: float | None
    std_error: float | None
    conf_low: float | None
    conf_high: float | None


class IncidenceCurve(Record):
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

    event: str
    group: str
    time: tuple[float, ...]
    incidence: tuple[float, ...]
    variance: tuple[float, ...]
    conf_low: tuple[float, ...]
    conf_high: tuple[float, ...]


class CurveComparison(Record):
    """The test that all curves are the same.

    Attributes:
        statistic: Chi-squared.
        df: Its degrees of freedom.
        p_value: The p-value.
        has_few_events: Whether a group expects fewer than five events, so that the p-value
            is approximate.
    """

    statistic: float | None
    df: float | None
    p_value: float | None
    has_few_events: bool


class SurvfitResponse(Result):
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

    curves: Rows[SurvivalCurve]
    summary: Rows[SurvivalSummary] = field(metadata={"title": "Median survival"})
    at_times: Rows[CurvePoint] = field(metadata={"title": "Survival"})
    incidence: Rows[IncidenceCurve]
    incidence_at_times: Rows[CurvePoint] = field(metadata={"title": "Cumulative incidence"})
    censored: str
    quantiles: Rows[Estimate] = field(
        metadata={"title": "Quantiles of survival time", "term": "quantile"}
    )
    restricted_means: Rows[Estimate] = field(metadata={"title": "Restricted mean survival time"})
    info: Info
    is_robust: bool
    median_follow_up: float | None
    log_rank: CurveComparison | None
    is_interval_censored: bool


class SurvdiffGroup(Record):
    """A group's events, weighted as `rho` says.

    Attributes:
        group: The group.
        n: Its rows.
        observed: The events that it had.
        expected: The events expected if all groups had one hazard.
    """

    group: str
    n: int
    observed: float | None
    expected: float | None


class SurvdiffResponse(Result):
    """The test that all groups have one survival curve.

    Attributes:
        groups: Observed and expected events.
        statistic: The chi-squared statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        variance: The covariance of observed less expected.
        info: What was done.
    """

    groups: Rows[SurvdiffGroup] = field(metadata={"title": "Events"})
    statistic: float | None = field(metadata={"title": "Chi-squared"})
    df: float | None = field(metadata={"title": "df"})
    p_value: float | None = field(metadata={"title": "p"})
    variance: Matrix | None
    info: Info


class ChiSquaredRow(Record):
    """A chi-squared test of one term.

    Attributes:
        term: What is tested.
        statistic: The chi-squared statistic, or F where `df2` is set.
        df: Degrees of freedom.
        df2: The denominator's degrees of freedom, where few clusters turn a robust test
            into F.
        p_value: The p-value.
    """

    term: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None


class SmoothTest(Record):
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

    term: str
    slope: float | None
    std_error: float | None
    linear_statistic: float | None
    linear_p_value: float | None
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    theta: float | None


class Frailty(Record):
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

    term: str
    distribution: str = field(metadata={"title": "Distribution"})
    groups: int = field(metadata={"title": "Groups"})
    variance: float | None = field(metadata={"title": "Variance"})
    integrated_log_lik: float | None = field(metadata={"title": "Integrated log-likelihood"})
    test: HypothesisTest | None = field(metadata={"title": "Wald test of the frailties"})
    effects: Rows[Estimate]


class CoxAssumption(Record):
    """What a check found.

    Attributes:
        assumption: The assumption.
        verdict: "no concern", "doubtful" or "not checked".
        finding: The evidence, in words.
    """

    assumption: str
    verdict: str
    finding: str


class CoxOutlier(Record):
    """A row that fits badly or moves a coefficient much.

    Attributes:
        row: The row of `data`, counted from 1.
        deviance: Its deviance residual.
        term: The coefficient that it moves most.
        dfbetas: By how many standard errors.
    """

    row: int
    deviance: float | None
    term: str
    dfbetas: float | None


class CoxDiagnostics(Record):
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

    assumptions: Rows[CoxAssumption] = field(metadata={"title": "Assumptions"})
    design_effects: Rows[Estimate] = field(metadata={"title": "Robust over model-based variance"})
    linearity: Rows[ChiSquaredRow] = field(metadata={"title": "Departure from linearity"})
    vif: Rows[Estimate] = field(metadata={"title": "Variance inflation"})
    outliers: Rows[CoxOutlier] = field(metadata={"title": "Outlying rows"})
    interactions: Rows[ChiSquaredRow] = field(metadata={"title": "Interactions, each added alone"})


class SchoenfeldTrend(Record):
    """A coefficient as it changes with time: a natural spline with 4 degrees of freedom.

    Attributes:
        term: The coefficient.
        scaled_time: Evenly spaced times on the scale of `transform`.
        estimate: The coefficient at each.
        conf_low: Its pointwise lower confidence limit, from the model-based variance.
        conf_high: Its upper limit.
    """

    term: str
    scaled_time: tuple[float, ...]
    estimate: tuple[float, ...]
    conf_low: tuple[float, ...]
    conf_high: tuple[float, ...]


class CoxResiduals(Record):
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

    row: tuple[int, ...]
    martingale: tuple[float, ...]
    deviance: tuple[float, ...]
    dfbeta: Matrix | None
    dfbetas: Matrix | None
    event_time: tuple[float, ...]
    scaled_schoenfeld: Matrix | None
    scaled_time: tuple[float, ...]
    trends: Rows[SchoenfeldTrend]


class CoxphResponse(Result):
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

    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Hazard ratios"})
    covariance: Matrix | None
    events: int = field(metadata={"title": "Events"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    null_log_lik: float | None
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    concordance: Estimate | None = field(metadata={"title": "Concordance"})
    likelihood_ratio_test: HypothesisTest | None = field(
        metadata={"title": "Likelihood-ratio test"}
    )
    wald_test: HypothesisTest | None = field(metadata={"title": "Wald test"})
    score_test: HypothesisTest | None = field(metadata={"title": "Score test"})
    robust_score_test: HypothesisTest | None = field(metadata={"title": "Robust score test"})
    zph: Rows[ChiSquaredRow] = field(metadata={"title": "Test of proportional hazards"})
    smooths: Rows[SmoothTest] = field(metadata={"title": "Penalised splines"})
    frailty: Frailty | None = field(metadata={"title": "Frailty"})
    diagnostics: CoxDiagnostics | None = field(metadata={"title": "Diagnostics"})
    residuals: CoxResiduals | None
    curves: Rows[SurvivalCurve]
    summary: Rows[SurvivalSummary] = field(metadata={"title": "Predicted median survival"})
    at_times: Rows[CurvePoint] = field(metadata={"title": "Predicted survival"})
    info: Info
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    term_tests: Rows[TermTest] = field(metadata={"title": "Type II tests of terms"})
    marginal_grid: MarginalGrid | None = field(metadata={"title": "Marginal means"})
    marginal_means: Rows[Estimate] = field(metadata={"title": "Means, on the coefficients' scale"})
    marginal_contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts of marginal means"})
    marginal_ratios: Rows[Estimate] = field(metadata={"title": "The contrasts as ratios"})
    marginal_responses: Rows[Estimate] = field(metadata={"title": "Means, on the outcome's scale"})
    effect_curves: Rows[EffectCurve]
    subgroups: Rows[SubgroupEstimate] = field(metadata={"title": "Subgroups", "group": "subgroup"})
    interactions: Rows[InteractionTest] = field(metadata={"title": "Tests of interaction"})
    validation: Performance | None = field(metadata={"title": "Validation"})


class ClogitResponse(Result):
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

    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Odds ratios"})
    covariance: Matrix | None
    events: int = field(metadata={"title": "Cases"})
    sets: int = field(metadata={"title": "Sets"})
    informative_sets: int = field(metadata={"title": "Sets with a case and a control"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    null_log_lik: float | None
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    likelihood_ratio_test: HypothesisTest | None = field(
        metadata={"title": "Likelihood-ratio test"}
    )
    wald_test: HypothesisTest | None = field(metadata={"title": "Wald test"})
    score_test: HypothesisTest | None = field(metadata={"title": "Score test"})
    info: Info
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    term_tests: Rows[TermTest] = field(metadata={"title": "Type II tests of terms"})
    marginal_grid: MarginalGrid | None = field(metadata={"title": "Marginal means"})
    marginal_means: Rows[Estimate] = field(metadata={"title": "Means, on the coefficients' scale"})
    marginal_contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts of marginal means"})
    marginal_ratios: Rows[Estimate] = field(metadata={"title": "The contrasts as ratios"})
    marginal_responses: Rows[Estimate] = field(metadata={"title": "Means, on the outcome's scale"})
    effect_curves: Rows[EffectCurve]
    subgroups: Rows[SubgroupEstimate] = field(metadata={"title": "Subgroups", "group": "subgroup"})
    interactions: Rows[InteractionTest] = field(metadata={"title": "Tests of interaction"})


class SurvregResponse(Result):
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

    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Time ratios"})
    smooths: Rows[SmoothTest] = field(metadata={"title": "Penalised splines"})
    scales: Rows[Estimate] = field(metadata={"title": "Scale"})
    covariance: Matrix | None
    events: int = field(metadata={"title": "Events"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    null_log_lik: float | None
    aic: float | None = field(metadata={"title": "AIC"})
    likelihood_ratio_test: HypothesisTest | None = field(
        metadata={"title": "Likelihood-ratio test"}
    )
    predictions: Rows[Estimate] = field(
        metadata={"title": "Predicted survival time", "term": "quantile"}
    )
    info: Info
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    bic: float | None = field(metadata={"title": "BIC"})
    term_tests: Rows[TermTest] = field(metadata={"title": "Type II tests of terms"})
    marginal_grid: MarginalGrid | None = field(metadata={"title": "Marginal means"})
    marginal_means: Rows[Estimate] = field(metadata={"title": "Means, on the coefficients' scale"})
    marginal_contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts of marginal means"})
    marginal_ratios: Rows[Estimate] = field(metadata={"title": "The contrasts as ratios"})
    marginal_responses: Rows[Estimate] = field(metadata={"title": "Means, on the outcome's scale"})
    effect_curves: Rows[EffectCurve]
    subgroups: Rows[SubgroupEstimate] = field(metadata={"title": "Subgroups", "group": "subgroup"})
    interactions: Rows[InteractionTest] = field(metadata={"title": "Tests of interaction"})
    validation: Performance | None = field(metadata={"title": "Validation"})


class SurvSplineResponse(Result):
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

    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Ratios"})
    spline: Rows[Estimate] = field(metadata={"title": "Spline"})
    knots: tuple[float, ...] = field(metadata={"title": "Knots, in log time"})
    covariance: Matrix | None
    events: int = field(metadata={"title": "Events"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    aic: float | None = field(metadata={"title": "AIC"})
    survival: Rows[CurvePoint] = field(metadata={"title": "Survival"})
    hazard: Rows[CurvePoint] = field(metadata={"title": "Hazard"})
    hazard_ratios: Rows[CurvePoint] = field(metadata={"title": "Hazard ratio to the first row"})
    info: Info
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    bic: float | None = field(metadata={"title": "BIC"})
    term_tests: Rows[TermTest] = field(metadata={"title": "Type II tests of terms"})
    marginal_grid: MarginalGrid | None = field(metadata={"title": "Marginal means"})
    marginal_means: Rows[Estimate] = field(metadata={"title": "Means, on the coefficients' scale"})
    marginal_contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts of marginal means"})
    marginal_ratios: Rows[Estimate] = field(metadata={"title": "The contrasts as ratios"})
    marginal_responses: Rows[Estimate] = field(metadata={"title": "Means, on the outcome's scale"})
    effect_curves: Rows[EffectCurve]
    subgroups: Rows[SubgroupEstimate] = field(metadata={"title": "Subgroups", "group": "subgroup"})
    interactions: Rows[InteractionTest] = field(metadata={"title": "Tests of interaction"})
    validation: Performance | None = field(metadata={"title": "Validation"})


class NumberAtRisk(Record):
    """How many of a group are still followed, and have had no event.

    Attributes:
        group: The group; empty without `by`.
        time: The times at which some leave.
        n_risk: The number at risk just before each.
    """

    group: str
    time: tuple[float, ...]
    n_risk: tuple[float, ...]


class CumincResponse(Result):
    """Cumulative incidence, and Gray's tests.

    Attributes:
        curves: By cause, and then by group.
        at_times: Incidence at `times`, or else at the end of each group's follow-up.
        tests: For each cause, the test that its incidence is the same in all groups.
        info: What was done.
        at_risk: Without `times`: each group's number at risk.
    """

    curves: Rows[IncidenceCurve]
    at_times: Rows[CurvePoint] = field(metadata={"title": "Cumulative incidence"})
    tests: Rows[ChiSquaredRow] = field(metadata={"title": "Gray's test", "term": "event"})
    info: Info
    at_risk: Rows[NumberAtRisk]


class CrrResponse(Result):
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
    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Subdistribution hazard ratios"})
    covariance: Matrix | None
    events: int = field(metadata={"title": "Events"})
    competing_events: int = field(metadata={"title": "Competing events"})
    log_lik: float | None = field(metadata={"title": "Pseudo-log-likelihood"})
    null_log_lik: float | None
    aic: float | None
    bic: float | None
    wald_test: HypothesisTest | None = field(metadata={"title": "Wald test"})
    curves: Rows[IncidenceCurve]
    at_times: Rows[CurvePoint] = field(metadata={"title": "Predicted cumulative incidence"})
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    term_tests: Rows[TermTest] = field(metadata={"title": "Type II tests of terms"})
    marginal_grid: MarginalGrid | None = field(metadata={"title": "Marginal means"})
    marginal_means: Rows[Estimate] = field(metadata={"title": "Means, on the coefficients' scale"})
    marginal_contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts of marginal means"})
    marginal_ratios: Rows[Estimate] = field(metadata={"title": "The contrasts as ratios"})
    marginal_responses: Rows[Estimate] = field(metadata={"title": "Means, on the outcome's scale"})
    effect_curves: Rows[EffectCurve]
    subgroups: Rows[SubgroupEstimate] = field(metadata={"title": "Subgroups", "group": "subgroup"})
    interactions: Rows[InteractionTest] = field(metadata={"title": "Tests of interaction"})
    validation: Performance | None = field(metadata={"title": "Validation"})
