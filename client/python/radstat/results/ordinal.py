# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Result, Rows
from radstat.results.common import (
    Bases,
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)
from radstat.results.mixed import ConditionalMode, RandomEffectCorrelation, RandomEffectVariance
from radstat.results.model import EffectCurve, MarginalGrid, TermTest


class ClmResponse(Result):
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
    thresholds: Rows[Estimate] = field(metadata={"title": "Thresholds"})
    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Odds ratios of a higher grade"})
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    nominal_test: Rows[Estimate] = field(metadata={"title": "Tests of proportional odds"})
    nominal_test_all: HypothesisTest | None = field(
        metadata={"title": "Proportional odds for all terms together"}
    )
    coefficient_ratios: Rows[Estimate] = field(metadata={"title": "Ratios of coefficients"})
    dose_reductions: Rows[Estimate] = field(metadata={"title": "Dose reductions at equal quality"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    predictions: Rows[Estimate] = field(
        metadata={"title": "Predictions", "term": "grade", "group": "row"}
    )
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


class ClmmResponse(Result):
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
    thresholds: Rows[Estimate] = field(metadata={"title": "Thresholds"})
    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Odds ratios of a higher grade"})
    random_effects: Rows[RandomEffectVariance] = field(metadata={"title": "Random effects"})
    correlations: Rows[RandomEffectCorrelation] = field(
        metadata={"title": "Correlations of random effects"}
    )
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    nominal_test: Rows[Estimate] = field(metadata={"title": "Tests of proportional odds"})
    nominal_test_all: HypothesisTest | None = field(
        metadata={"title": "Proportional odds for all terms together"}
    )
    coefficient_ratios: Rows[Estimate] = field(metadata={"title": "Ratios of coefficients"})
    dose_reductions: Rows[Estimate] = field(metadata={"title": "Dose reductions at equal quality"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    predictions: Rows[Estimate] = field(
        metadata={"title": "Predictions", "term": "grade", "group": "row"}
    )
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


class MultilevelMultinomResponse(Result):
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
    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients", "group": "category"})
    ratios: Rows[Estimate] = field(
        metadata={"title": "Odds ratios against the reference category", "group": "category"}
    )
    random_effects: Rows[RandomEffectVariance] = field(metadata={"title": "Random effects"})
    correlations: Rows[RandomEffectCorrelation] = field(
        metadata={"title": "Correlations of random effects"}
    )
    log_lik: float | None = field(metadata={"title": "Log-likelihood"})
    aic: float | None = field(metadata={"title": "AIC"})
    bic: float | None = field(metadata={"title": "BIC"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    predictions: Rows[Estimate] = field(
        metadata={"title": "Predictions", "term": "category", "group": "row"}
    )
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
