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


class RandomEffectVariance(Record):
    """How much one effect varies between the levels of a grouping.

    Attributes:
        group: The grouping.
        term: The effect.
        levels: The grouping's number of levels.
        variance: The variance.
        std_dev: Its square root.
    """

    group: str
    term: str
    levels: int
    variance: float | None
    std_dev: float | None


class RandomEffectCorrelation(Record):
    """How two effects of a grouping vary together.

    Attributes:
        group: The grouping.
        term: One effect.
        term2: The other.
        covariance: Their covariance.
        correlation: Their correlation; unset when either variance is zero.
    """

    group: str
    term: str
    term2: str
    covariance: float | None
    correlation: float | None


class ConditionalMode(Record):
    """The likeliest value of one level's random effect.

    Attributes:
        group: The grouping.
        level: The level.
        term: The effect.
        estimate: The mode.
        std_error: Its conditional standard deviation, with the model's parameters taken as
            known.
    """

    group: str
    level: str
    term: str
    estimate: float | None
    std_error: float | None


class LmerResponse(Result):
    """A fitted linear mixed model.

    Attributes:
        info: What the server did.
        coefficients: The fixed effects, with t tests and intervals on Satterthwaite's
            degrees of freedom.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        sigma: The residual standard deviation.
        log_lik: The log-likelihood, restricted under REML.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the mean of each row (term, from 1).
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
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
    random_effects: Rows[RandomEffectVariance] = field(metadata={"title": "Random effects"})
    correlations: Rows[RandomEffectCorrelation] = field(
        metadata={"title": "Correlations of random effects"}
    )
    sigma: float | None = field(metadata={"title": "Residual standard deviation"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    predictions: Rows[Estimate] = field(metadata={"title": "Predictions", "term": "row"})
    modes: Rows[ConditionalMode] = field(metadata={"title": "Conditional modes"})
    singular: bool
    evaluations: int
    vcov: Matrix | None
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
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


class GlmerResponse(Result):
    """A fitted generalized linear mixed model.

    Attributes:
        info: What the server did.
        coefficients: The fixed effects, with Wald tests and intervals.
        ratios: The exponentiated coefficients: odds, hazard, rate or mean ratios within a
            level. None for probit.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        dispersion: For the gamma family: the squared coefficient of variation within
            levels, or 1 over the shape.
        log_lik: The log-likelihood. For events and counts with `n_agq` above 1 it is
            measured from the saturated model's, as in lme4.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the probability or mean of each row (term, from 1).
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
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
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Exponentiated coefficients"})
    random_effects: Rows[RandomEffectVariance] = field(metadata={"title": "Random effects"})
    correlations: Rows[RandomEffectCorrelation] = field(
        metadata={"title": "Correlations of random effects"}
    )
    dispersion: float | None = field(metadata={"title": "Dispersion"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    predictions: Rows[Estimate] = field(metadata={"title": "Predictions", "term": "row"})
    modes: Rows[ConditionalMode] = field(metadata={"title": "Conditional modes"})
    singular: bool
    evaluations: int
    vcov: Matrix | None
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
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
