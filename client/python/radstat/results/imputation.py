# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    ImputationMethod,
)
from radstat.results.common import (
    Bases,
    Estimate,
    HypothesisTest,
    Info,
    Matrix,
    Progress,
)
from radstat.results.model import EffectCurve, MarginalGrid, TermTest


class MissingColumn(Record):
    """What one column lacked.

    Attributes:
        term: The column.
        n_missing: The rows that lack it.
        share: Their share of the rows that were analysed.
        method: How they were filled.
        observed_mean: For plain numbers: the mean of those observed.
        imputed_mean: And of those imputed, over all imputations.
    """

    term: str
    n_missing: int
    share: float
    method: ImputationMethod | None
    observed_mean: float | None
    imputed_mean: float | None


class MissingPattern(Record):
    """The rows that lack the same columns.

    Attributes:
        columns: Those columns. Complete rows have none.
        n: The number of rows.
    """

    columns: tuple[str, ...]
    n: int


class MissingInformation(Record):
    """What the gaps and the imputations cost one coefficient.

    Attributes:
        term: The coefficient.
        group: Its category, in a multinomial model.
        fraction: The fraction of missing information.
        monte_carlo_error: The standard deviation of its estimate from one seed to another.
    """

    term: str
    group: str
    fraction: float | None
    monte_carlo_error: float | None


class ImputeResponse(Result):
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
    progress: Progress | None
    coefficients: Rows[Estimate] = field(metadata={"title": "Pooled coefficients"})
    ratios: Rows[Estimate] = field(metadata={"title": "Ratios"})
    thresholds: Rows[Estimate] = field(metadata={"title": "Thresholds"})
    bases: Bases | None = field(metadata={"title": "Curves and ordered factors"})
    contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts"})
    contrast_ratios: Rows[Estimate] = field(metadata={"title": "Contrasts as ratios"})
    contrast_test: HypothesisTest | None = field(metadata={"title": "All contrasts together"})
    complete_cases: Rows[Estimate] = field(metadata={"title": "Complete cases alone"})
    missing: Rows[MissingColumn] = field(metadata={"title": "What was missing", "term": "column"})
    patterns: Rows[MissingPattern]
    information: Rows[MissingInformation] = field(metadata={"title": "Missing information"})
    n_complete: int = field(metadata={"title": "Complete rows"})
    m: int = field(metadata={"title": "Imputations"})
    rounds: int
    events: int | None = field(metadata={"title": "Events"})
    vcov: Matrix | None
    term_tests: Rows[TermTest] = field(metadata={"title": "Type II tests of terms"})
    marginal_grid: MarginalGrid | None = field(metadata={"title": "Marginal means"})
    marginal_means: Rows[Estimate] = field(metadata={"title": "Means, on the coefficients' scale"})
    marginal_contrasts: Rows[Estimate] = field(metadata={"title": "Contrasts of marginal means"})
    marginal_ratios: Rows[Estimate] = field(metadata={"title": "The contrasts as ratios"})
    marginal_responses: Rows[Estimate] = field(metadata={"title": "Means, on the outcome's scale"})
    effect_curves: Rows[EffectCurve]
