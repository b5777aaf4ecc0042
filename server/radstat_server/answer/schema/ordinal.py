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
from radstat_server.answer.schema.mixed import (
    ConditionalMode,
    RandomEffectCorrelation,
    RandomEffectVariance,
)
from radstat_server.answer.schema.model import (
    EffectCurve,
    MarginalGrid,
    TermTest,
)


class ClmResponse(Part):
    """A fitted cumulative link model.

    Attributes:
        info: What the server did.
        thresholds: The cut points between grades. With `nominal`, their intercepts and each
            nominal effect, which raises the threshold and so lowers the grade. With
            `threshold`, the pattern's parameters.
        coefficients: A positive coefficient means higher grades. Tests are Wald's. Those of
            `scale` come last, as sca.NAME: logarithms of ratios of the latent spread.
        ratios: For the logit link without `scale`: odds ratios of a higher grade.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        nominal_test: With `nominal_test`: for each term, the likelihood-ratio chi-squared
            against a separate effect at each threshold, or with sparse grades the score
            test. A small p-value speaks against proportional odds.
        nominal_test_all: And for all terms at once, when there are several.
        coefficient_ratios: Each `numerator` over `denominator`, with the delta method's
            standard error and Fieller's interval.
        dose_reductions: When `denominator` is log(), log2() or log10() of a dose: the share
            of the dose that each numerator saves at equal grades, 1 - exp(-ratio) for
            log(). A negative share means more dose.
        comparison: With `reduced`: the likelihood-ratio test against it.
        predictions: With `newdata`: the probability of each grade (term) in each row
            (group, from 1).
        vcov: The covariance of the thresholds and coefficients.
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
    thresholds: Sequence[Estimate] = ()
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    nominal_test: Sequence[Estimate] = ()
    nominal_test_all: HypothesisTest | None = None
    coefficient_ratios: Sequence[Estimate] = ()
    dose_reductions: Sequence[Estimate] = ()
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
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


class ClmmResponse(Part):
    """A fitted cumulative link mixed model.

    Attributes:
        info: What the server did.
        thresholds: The cut points between grades. With `nominal`, their intercepts and each
            nominal effect, which raises the threshold and so lowers the grade. With
            `threshold`, the pattern's parameters.
        coefficients: A positive coefficient means higher grades. Tests and intervals are
            Wald's. Those of `scale` come last, as sca.NAME: logarithms of ratios of the
            latent spread.
        ratios: For the logit link without `scale`: odds ratios of a higher grade.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        nominal_test: With `nominal_test`: for each term, the likelihood-ratio chi-squared
            against a separate effect at each threshold. A small p-value speaks against
            proportional odds.
        nominal_test_all: And for all terms at once, when there are several.
        coefficient_ratios: Each `numerator` over `denominator`, with the delta method's
            standard error and Fieller's interval.
        dose_reductions: When `denominator` is log(), log2() or log10() of a dose: the share
            of the dose that each numerator saves at equal grades, 1 - exp(-ratio) for
            log(). A negative share means more dose.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the probability of each grade (term) in each row
            (group, from 1).
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
        vcov: The covariance of the thresholds and coefficients.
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
    thresholds: Sequence[Estimate] = ()
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    nominal_test: Sequence[Estimate] = ()
    nominal_test_all: HypothesisTest | None = None
    coefficient_ratios: Sequence[Estimate] = ()
    dose_reductions: Sequence[Estimate] = ()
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


class MultilevelMultinomResponse(Part):
    """A fitted multilevel multinomial model. A random effect is named category~effect.

    Attributes:
        info: What the server did.
        coefficients: The log odds of each category (group) against the reference, with Wald
            tests and intervals.
        ratios: The exponentiated coefficients.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the probability of each category (term) in each row
            (group, from 1). Conditional predictions have no interval.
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
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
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
