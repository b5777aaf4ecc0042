# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.choices import (
    ImputationMethod,
)
from radstat_server.answer.schema.common import (
    Bases,
    Estimate,
    HypothesisTest,
    Info,
    Matrix,
    Progress,
)
from radstat_server.answer.schema.model import (
    EffectCurve,
    MarginalGrid,
    TermTest,
)


class MissingColumn(Part):
    """What one column lacked.

    Attributes:
        term: The column.
        n_missing: The rows that lack it.
        share: Their share of the rows that were analysed.
        method: How they were filled.
        observed_mean: For plain numbers: the mean of those observed.
        imputed_mean: And of those imputed, over all imputations.
    """

    term: str = ""
    n_missing: int = 0
    share: float = math.nan
    method: ImputationMethod | None = None
    observed_mean: float = math.nan
    imputed_mean: float = math.nan


class MissingPattern(Part):
    """The rows that lack the same columns.

    Attributes:
        columns: Those columns. Complete rows have none.
        n: The number of rows.
    """

    columns: Sequence[str] = ()
    n: int = 0


class MissingInformation(Part):
    """What the gaps and the imputations cost one coefficient.

    Attributes:
        term: The coefficient.
        group: Its category, in a multinomial model.
        fraction: The fraction of missing information.
        monte_carlo_error: The standard deviation of its estimate from one seed to another.
    """

    term: str = ""
    group: str = ""
    fraction: float = math.nan
    monte_carlo_error: float = math.nan


class ImputeResponse(Part):
    """The pooled model, and what was missing.

    Attributes:
        info: What the server did.
        progress: How many imputations are done. The last message has the result instead.
        coefficients: The pooled coefficients, with Barnard and Rubin's degrees of freedom.
        ratios: The exponentiated coefficients, where the model has ratios.
        thresholds: For clm: the pooled thresholds.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where the model has ratios.
        contrast_test: With several `contrasts`: the pooled Wald test of all together.
        complete_cases: The effects from the complete rows alone, as ratios where the model
            has ratios.
        missing: Each column of the model and of `auxiliary`, but for a survival outcome.
        patterns: The 20 commonest patterns of gaps.
        information: For each coefficient.
        n_complete: The rows that have all of the model's columns.
        m: The number of imputations.
        rounds: The rounds in each. A single incomplete column needs only one.
        events: For a survival outcome: the events.
        vcov: The pooled covariance of the coefficients.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each.
        effect_curves: With `effect_curves`: the curves.
    """

    info: Info
    progress: Progress | None = None
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    thresholds: Sequence[Estimate] = ()
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    complete_cases: Sequence[Estimate] = ()
    missing: Sequence[MissingColumn] = ()
    patterns: Sequence[MissingPattern] = ()
    information: Sequence[MissingInformation] = ()
    n_complete: int = 0
    m: int = 0
    rounds: int = 0
    events: int | None = None
    vcov: Matrix | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
