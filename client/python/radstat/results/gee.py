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
from radstat.results.model import EffectCurve, MarginalGrid, TermTest
from radstat.results.performance import Performance
from radstat.results.regression import (
    RegressionPrediction,
)


class GeeResponse(Result):
    """A population-average model.

    Attributes:
        info: What the server did.
        coefficients: The coefficients, named and ordered as in R.
        ratios: For the logit, log and cloglog links: the exponentiated coefficients, which
            are odds, risk, rate or hazard ratios.
        correlation: The exchangeable correlation.
        dispersion: The mean squared Pearson residual, weighted by any weights or trials.
        n_clusters: The number of clusters.
        largest_cluster: The rows in the largest.
        test: Wald's test of all predictors together.
        comparison: With `reduced`: Wald's test of this model against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, for the links that have `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        predictions: With `newdata`: one for each of its rows.
        vcov: The coefficients' covariance.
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
    coefficients: Rows[Estimate] = field(metadata={"title": "Coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Ratios"})
    correlation: float | None = field(metadata={"title": "Correlation within a cluster"})
    dispersion: float | None = field(metadata={"title": "Dispersion"})
    n_clusters: int = field(metadata={"title": "Clusters"})
    largest_cluster: int = field(metadata={"title": "Rows in the largest cluster"})
    test: HypothesisTest | None = field(metadata={"title": "All predictors together"})
    comparison: HypothesisTest | None = field(metadata={"title": "Against the reduced model"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    predictions: Rows[RegressionPrediction] = field(metadata={"title": "Predictions"})
    vcov: Matrix | None
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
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
