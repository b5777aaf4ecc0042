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


class RandomEffectVariance(Part):
    """How much one effect varies between the levels of a grouping.

    Attributes:
        group: The grouping.
        term: The effect.
        levels: The grouping's number of levels.
        variance: The variance.
        std_dev: Its square root.
    """

    group: str = ""
    term: str = ""
    levels: int = 0
    variance: float = math.nan
    std_dev: float = math.nan


class RandomEffectCorrelation(Part):
    """How two effects of a grouping vary together.

    Attributes:
        group: The grouping.
        term: One effect.
        term2: The other.
        covariance: Their covariance.
        correlation: Their correlation; unset when either variance is zero.
    """

    group: str = ""
    term: str = ""
    term2: str = ""
    covariance: float = math.nan
    correlation: float = math.nan


class ConditionalMode(Part):
    """The likeliest value of one level's random effect.

    Attributes:
        group: The grouping.
        level: The level.
        term: The effect.
        estimate: The mode.
        std_error: Its conditional standard deviation, with the model's parameters taken as
            known.
    """

    group: str = ""
    level: str = ""
    term: str = ""
    estimate: float = math.nan
    std_error: float = math.nan


class LmerResponse(Part):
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
    coefficients: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    sigma: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    modes: Sequence[ConditionalMode] = ()
    singular: bool = False
    evaluations: int = 0
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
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


class GlmerResponse(Part):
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
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    dispersion: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    modes: Sequence[ConditionalMode] = ()
    singular: bool = False
    evaluations: int = 0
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
    validation: Performance | None = None
