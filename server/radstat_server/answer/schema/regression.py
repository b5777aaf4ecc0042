# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    AnovaRow,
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


class Scatter(Part):
    """Points, and perhaps a fitted curve with pointwise limits.

    Attributes:
        x_name: What is on the horizontal axis; empty for the fitted mean.
        y_name: What is on the vertical axis.
        x: Each row's horizontal place.
        y: Its vertical place.
        grid: Values over the range of `x`, evenly spaced, or evenly in their logarithm for
            `y ~ log(x)`.
        fit: The fitted mean at each.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
        pred_low: The lower limit for a new observation; NaN but for unweighted least
            squares with the classical covariance.
        pred_high: And the upper limit.
    """

    x_name: str = ""
    y_name: str = ""
    x: Sequence[float] | Floats = ()
    y: Sequence[float] | Floats = ()
    grid: Sequence[float] | Floats = ()
    fit: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    pred_low: Sequence[float] | Floats = ()
    pred_high: Sequence[float] | Floats = ()


class RegressionPrediction(Part):
    """A prediction on the outcome's scale. All is unset for a row with a gap, or one that the
    fit cannot estimate.

    Attributes:
        estimate: The mean.
        std_error: Its standard error.
        conf_low: Lower confidence limit of the mean.
        conf_high: Upper confidence limit of the mean.
        pred_low: For a linear model with the classical covariance: the lower limit for a
            new observation.
        pred_high: And the upper limit.
        id: With `id`: the row's.
        outcome: With several outcomes: the one that is predicted. All rows of one come
            before the next's.
    """

    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    pred_low: float = math.nan
    pred_high: float = math.nan
    id: str = ""
    outcome: str = ""


class OutcomeFit(Part):
    """The linear model of one of several outcomes.

    Attributes:
        outcome: The outcome.
        r_squared: The share of its variance that is explained.
        adj_r_squared: The same, adjusted for the number of coefficients.
        sigma: The residual standard error.
        statistic: F, for all predictors together.
        df: Its numerator's degrees of freedom.
        df2: Its denominator's.
        p_value: The p-value.
    """

    outcome: str = ""
    r_squared: float = math.nan
    adj_r_squared: float = math.nan
    sigma: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


class RegressionDiagnostics(Part):
    """Checks of a model's assumptions. The lists of numbers have one entry for each row used.

    Attributes:
        standardized: Each coefficient times its column's standard deviation, and for a
            linear model over the outcome's.
        vif: The variance inflation factor of each term, generalized for a term of several
            columns (df).
        tolerance: The reciprocal of each of those.
        linearity: For each continuous predictor (term), the test of adding a curve in it
            (group): the Box-Tidwell x log x, or the square if it is not positive.
        breusch_pagan: For a linear model: Koenker's studentized Breusch-Pagan test of
            constant variance.
        durbin_watson: For a linear model: the Durbin-Watson test against positive
            autocorrelation, in the table's row order.
        normality: For a linear model: the Shapiro-Wilk test of the residuals, or Jarque-
            Bera above 5,000 rows.
        max_cooks_distance: The largest Cook's distance.
        max_hat: The largest leverage.
        rows: The zero-based rows of the table that were used.
        fitted: The fitted means.
        residuals: Outcome less fitted mean for a linear model, and otherwise deviance
            residuals.
        std_residuals: Standardized residuals, as R's rstandard.
        hat: Leverages.
        cooks_distance: Cook's distances.
    """

    standardized: Sequence[Estimate] = ()
    vif: Sequence[Estimate] = ()
    tolerance: Sequence[Estimate] = ()
    linearity: Sequence[Estimate] = ()
    breusch_pagan: HypothesisTest | None = None
    durbin_watson: HypothesisTest | None = None
    normality: HypothesisTest | None = None
    max_cooks_distance: float = math.nan
    max_hat: float = math.nan
    rows: Sequence[int] = ()
    fitted: Sequence[float] | Floats = ()
    residuals: Sequence[float] | Floats = ()
    std_residuals: Sequence[float] | Floats = ()
    hat: Sequence[float] | Floats = ()
    cooks_distance: Sequence[float] | Floats = ()


class PartialRegression(Part):
    """A partial-regression, or added-variable, plot.

    Attributes:
        term: The coefficient.
        x: Its column's residuals from a regression on the other columns.
        y: The outcome's residuals from the same columns.
        slope: The slope of `y` on `x`, which is the coefficient.
    """

    term: str = ""
    x: Sequence[float] | Floats = ()
    y: Sequence[float] | Floats = ()
    slope: float = math.nan


class RegressionPoints(Part):
    """The points of a regression's plots.

    Attributes:
        scatter: The outcome against the predictor, if the model has one numeric column and
            no offset. Otherwise it is against the fitted mean, and has no curve.
        sorted_residuals: The standardized residuals in rising order, less those that are
            undefined.
        normal_quantiles: The normal quantile that each is drawn against, as in R's qqnorm.
        qq_intercept: The intercept of the line through the quartiles, as in R's qqline.
        qq_slope: Its slope.
        partial: For a linear model of up to 24 estimable coefficients besides the
            intercept: one for each.
    """

    scatter: Scatter | None = None
    sorted_residuals: Sequence[float] | Floats = ()
    normal_quantiles: Sequence[float] | Floats = ()
    qq_intercept: float = math.nan
    qq_slope: float = math.nan
    partial: Sequence[PartialRegression] = ()


class LmResponse(Part):
    """A fitted linear model.

    Attributes:
        info: What the server did.
        coefficients: The coefficients, named and ordered as in R. With several outcomes,
            `group` says which.
        outcomes: With several outcomes: the fit of each, in place of the single figures
            below.
        r_squared: The share of variance explained.
        adj_r_squared: The same, adjusted for the number of coefficients.
        sigma: The residual standard error.
        df_residual: The residual degrees of freedom.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        test: The F test of all predictors together, with the chosen covariance.
        anova: The sequential analysis of variance. With a robust covariance it has no
            tests.
        comparison: With `reduced`: the test of this model against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_test: With several `contrasts`: the Wald test of all together.
        predictions: With `newdata`: one for each of its rows.
        diagnostics: With `diagnostics`: the checks.
        vcov: The coefficients' covariance.
        points: With `points`: what the plots show.
        bases: Splines, polynomials and ordered factors, if there are any.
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
    outcomes: Sequence[OutcomeFit] = ()
    r_squared: float = math.nan
    adj_r_squared: float = math.nan
    sigma: float = math.nan
    df_residual: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    test: HypothesisTest | None = None
    anova: Sequence[AnovaRow] = ()
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    predictions: Sequence[RegressionPrediction] = ()
    diagnostics: RegressionDiagnostics | None = None
    vcov: Matrix | None = None
    points: RegressionPoints | None = None
    bases: Bases | None = None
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


class DevianceRow(Part):
    """One line of an analysis of deviance.

    Attributes:
        term: The term that is added.
        df: Its degrees of freedom.
        deviance: The drop in deviance.
        df_residual: The degrees of freedom left.
        residual_deviance: The deviance left.
        statistic: Chi-squared, or F when the dispersion is estimated.
        p_value: The p-value.
    """

    term: str = ""
    df: float = math.nan
    deviance: float = math.nan
    df_residual: float = math.nan
    residual_deviance: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan


class GlmResponse(Part):
    """A fitted generalized linear model.

    Attributes:
        info: What the server did.
        coefficients: The coefficients, named and ordered as in R.
        ratios: For the logit, log and cloglog links: the exponentiated coefficients, which
            are odds, risk, rate or hazard ratios.
        deviance: The residual deviance.
        df_residual: Its degrees of freedom.
        null_deviance: The deviance without predictors.
        df_null: Its degrees of freedom.
        dispersion: The dispersion: 1 for the binomial, the Poisson and an estimated theta,
            and otherwise Pearson's estimate.
        theta: For the negative binomial family. Unset if the counts vary no more than
            Poisson's.
        theta_std_error: Its standard error, if it was estimated.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        iterations: Iterations taken.
        test: The test of all predictors together: by deviance, or by Wald with a robust
            covariance.
        anova: With `anova`: the sequential analysis of deviance. With a robust covariance
            it has no tests.
        comparison: With `reduced`: the test of this model against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, for the links that have `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        predictions: With `newdata`: one for each of its rows.
        diagnostics: With `diagnostics`: the checks.
        vcov: The coefficients' covariance.
        points: With `points`: what the plots show.
        bases: Splines, polynomials and ordered factors, if there are any.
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
        auc: For an outcome of events without `weights`: the area under the ROC curve of the
            fitted rows. It flatters the model, which its lower limit allows for; `Validate`
            corrects it.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    deviance: float = math.nan
    df_residual: float = math.nan
    null_deviance: float = math.nan
    df_null: float = math.nan
    dispersion: float = math.nan
    theta: float = math.nan
    theta_std_error: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    iterations: int = 0
    test: HypothesisTest | None = None
    anova: Sequence[DevianceRow] = ()
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    predictions: Sequence[RegressionPrediction] = ()
    diagnostics: RegressionDiagnostics | None = None
    vcov: Matrix | None = None
    points: RegressionPoints | None = None
    bases: Bases | None = None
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
    auc: Estimate | None = None


class MultinomResponse(Part):
    """A fitted multinomial logistic model.

    Attributes:
        info: What the server did.
        coefficients: The log odds of each category (group) against the reference, with Wald
            intervals.
        ratios: The exponentiated coefficients.
        deviance: The residual deviance.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        test: The likelihood-ratio test of all predictors together.
        comparison: With `reduced`: the test of this model against it.
        predictions: With `newdata`: each row's probability of each category.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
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

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    deviance: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    test: HypothesisTest | None = None
    comparison: HypothesisTest | None = None
    predictions: Matrix | None = None
    vcov: Matrix | None = None
    bases: Bases | None = None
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


class ManovaTerm(Part):
    """The test of one term against all outcomes.

    Attributes:
        term: The term.
        estimate: The multivariate statistic.
        statistic: Its approximate F.
        df: The numerator's degrees of freedom.
        df2: The denominator's.
        p_value: The p-value.
    """

    term: str = ""
    estimate: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


class ManovaResponse(Part):
    """A multivariate analysis of variance.

    Attributes:
        info: What the server did.
        terms: The sequential test of each term.
        coefficients: The coefficients of each outcome (group).
        df_residual: The residual degrees of freedom.
    """

    info: Info
    terms: Sequence[ManovaTerm] = ()
    coefficients: Sequence[Estimate] = ()
    df_residual: float = math.nan


class BoxCoxResponse(Part):
    """The Box-Cox transformation.

    Attributes:
        info: What the server did.
        power: The maximum-likelihood power; 0 is the logarithm.
        conf_low: Its lower profile limit; unset if below `min`.
        conf_high: Its upper profile limit; unset if above `max`.
        log_test: The likelihood-ratio test of the logarithm.
        identity_test: The likelihood-ratio test of no transformation.
        powers: Powers from `min` to `max`.
        profile: The profile log-likelihood at each, less its maximum.
    """

    info: Info
    power: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    log_test: HypothesisTest | None = None
    identity_test: HypothesisTest | None = None
    powers: Sequence[float] | Floats = ()
    profile: Sequence[float] | Floats = ()


class UnivariableRow(Part):
    """One effect, alone and in the joint model.

    Attributes:
        term: The predictor.
        level: The factor's level, the two values of a curve that are compared, or an
            interaction's column.
        is_reference: Whether this is the level that the others are compared with. It has no
            estimates.
        n: Rows at this level, or in all for a numeric predictor, when fitted alone.
        n_events: Events among them.
        estimate: The effect alone; unset for an interaction.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
        p_value: Its p-value.
        adj_estimate: The effect in the joint model.
        adj_conf_low: Its lower confidence limit.
        adj_conf_high: Its upper confidence limit.
        adj_p_value: Its p-value.
    """

    term: str = ""
    level: str = ""
    is_reference: bool = False
    n: int = 0
    n_events: int | None = None
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    p_value: float = math.nan
    adj_estimate: float = math.nan
    adj_conf_low: float = math.nan
    adj_conf_high: float = math.nan
    adj_p_value: float = math.nan


class UnivariableTableResponse(Part):
    """Effects alone and together.

    Attributes:
        info: What the server did.
        measure: What the estimates are: "difference", "odds ratio" or "hazard ratio".
        rows: One for each numeric predictor and for each level of a factor.
        bases: Splines, polynomials and ordered factors of the joint model, if there are
            any.
    """

    info: Info
    measure: str = ""
    rows: Sequence[UnivariableRow] = ()
    bases: Bases | None = None


class ValidationMeasure(Part):
    """One measure of prediction.

    Attributes:
        term: rmse, mae and r_squared, or for events brier and auc; and mean_deviance.
        estimate: Over all held-out rows. The AUC compares only rows of the same fold.
        apparent: For the model fitted to all rows, on those same rows.
    """

    term: str = ""
    estimate: float = math.nan
    apparent: float = math.nan


class CrossValidateResponse(Part):
    """How well the model predicts.

    Attributes:
        info: What the server did.
        measures: Each measure on held-out rows, beside its value on the fitted rows.
        folds: Each measure (term) in each fold (group).
        rows: With `predictions`: the zero-based rows of the table that were used.
        row_folds: And each one's zero-based fold.
        row_predictions: And its predicted mean when held out.
        link: The link function that was used.
    """

    info: Info
    measures: Sequence[ValidationMeasure] = ()
    folds: Sequence[Estimate] = ()
    rows: Sequence[int] = ()
    row_folds: Sequence[int] = ()
    row_predictions: Sequence[float] | Floats = ()
    link: str = ""
