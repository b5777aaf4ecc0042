"""The rows and the equations of `Validate` with `impute`."""

from collections.abc import Sequence

from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Formula
from radstat_server.data.table import SentTable
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.choice import ModelChoice
from radstat_server.models.gaps import Gaps, in_canonical_order, refuse_unsuited, with_gaps
from radstat_server.models.problem import Problem
from radstat_server.models.selection import Selection
from radstat_server.models.terms import columns_in


def refuse_with_imputation(
    choice: ModelChoice, selection: Selection, *, has_validation: bool
) -> None:
    if selection.screen or selection.backward or choice.is_penalised:
        raise InvalidInput(
            "impute",
            "Each imputation would select other terms, which leaves no one model; with `impute`, "
            "name the terms in advance.",
        )
    refuse_unsuited(choice.model)
    if has_validation:
        raise InvalidInput("impute", "`impute` is for internal validation; leave out `validation`.")


def gaps_of(
    choice: ModelChoice,
    complete: Problem,
    others: Sequence[Formula],
    auxiliary: Sequence[str],
    fold: str | None,
    ids: Ids,
) -> Gaps:
    """`complete` has the complete rows. An outcome is never imputed, to be predicted afterwards."""
    data = complete.frame.data
    _refuse_sources_of_outcome(complete, auxiliary)
    problem = with_gaps(complete.formula, data, auxiliary, others).without_blank_outcome()
    lost = problem.frame.response.missing
    if fold:
        lost = lost | problem.frame.column(fold).missing
    problem = problem.without(lost, WarningCode.MISSING_VALUES, "with no outcome or no fold")
    if complete.cluster_column:
        patient = problem.frame.column(complete.cluster_column).as_factor().without_unused()
        if len(patient.levels) < (~patient.missing).sum():
            raise InvalidInput("id", f"Imputation needs independent rows; {ONE_ROW_EACH}.")
    ids.refuse_repeats({x: problem.frame.column(x) for x in ids.columns}, (), ONE_ROW_EACH)
    return Gaps.of(in_canonical_order(problem, auxiliary), auxiliary, choice.model)


def _refuse_sources_of_outcome(problem: Problem, auxiliary: Sequence[str]) -> None:
    """They would carry a held-out row's outcome into its imputed predictors."""
    data, response = problem.frame.data, problem.formula.response
    if response is None or not isinstance(data, SentTable):
        return
    own = columns_in(problem.frame, response)
    sources = {source for name in own for source in data.sources.get(name, ())}
    if leaking := sources.intersection(auxiliary).difference(own):
        raise InvalidInput(
            "auxiliary",
            f"The outcome is derived from {quote(min(leaking))}, which would give it away to the "
            "imputed predictors; take that out of `auxiliary`.",
        )
