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
from radstat_server.answer.schema.regression import (
    RegressionPrediction,
)


class GeeResponse(Part):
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
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    correlation: float = math.nan
    dispersion: float = math.nan
    n_clusters: int = 0
    largest_cluster: int = 0
    test: HypothesisTest | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    predictions: Sequence[RegressionPrediction] = ()
    vcov: Matrix | None = None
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
