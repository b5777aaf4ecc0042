"""What an imputation says besides the pooled model: the gaps, their cost, and cautions."""

import math

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Factor, Numbers
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.fit import Fit
from radstat_server.models.gaps import Gaps
from radstat_server.models.terms import curved_columns
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.imputation.chain import Chain
from radstat_server.numerics.imputation.rubin import Pool
from radstat_server.numerics.small_samples import variances
from radstat_server.postestimation.effects import effects_of, estimated

_MOST_PATTERNS = 20
_TOLERABLE_ERROR = 0.15  # Of a standard error.
_CHANCE_OF_DRIFT = 1e-4


def imputed_means(gaps: Gaps, chain: Chain) -> Floats:
    """For each incomplete column: of its numbers, or of its levels' places."""
    frame, means = gaps.problem.frame, []
    for j, donors in chain.donors.items():
        column = frame.data[gaps.names[j]].take(frame.rows[donors])
        means.append(np.mean(column.codes if isinstance(column, Factor) else column.values))
    return np.array(means)


def missing_columns(gaps: Gaps, means: Floats) -> list[schema.MissingColumn]:
    found, imputed = [], dict(zip(gaps.equations.incomplete, means, strict=True))
    for j, (name, variable) in enumerate(zip(gaps.names, gaps.equations.variables, strict=True)):
        if not name:
            continue
        column, count = gaps.problem.frame.column(name), len(variable.gaps)
        observed = math.nan
        if type(column) is Numbers and variable.kind == "matching" and count:
            observed = float(np.nanmean(column.values))
        found.append(
            schema.MissingColumn(
                term=name,
                n_missing=count,
                share=count / gaps.problem.n,
                method=variable.kind if count else None,
                observed_mean=observed,
                imputed_mean=math.nan if math.isnan(observed) else imputed[j],
            )
        )
    return found


def patterns(gaps: Gaps) -> list[schema.MissingPattern]:
    incomplete = gaps.equations.incomplete
    lacks = np.column_stack([np.isnan(gaps.equations.variables[j].values) for j in incomplete])
    kinds, counts = np.unique(lacks, axis=0, return_counts=True)
    return [
        schema.MissingPattern(
            columns=[gaps.names[incomplete[k]] for k in np.flatnonzero(kinds[i])], n=int(counts[i])
        )
        for i in np.argsort(-counts, kind="stable")[:_MOST_PATTERNS]
    ]


def missing_information(fit: Fit, pool: Pool) -> list[schema.MissingInformation]:
    places = fit.having("intercept", "effect", "log_scale")
    weights = fit.parameters.each[places]
    errors = np.sqrt(variances(weights, pool.between) / pool.m)
    if (worst := np.nanmax(errors**2 / variances(weights, pool.total), initial=0)) > (
        _TOLERABLE_ERROR**2
    ):
        fit.problem.notes.warn(
            WarningCode.FEW_IMPUTATIONS,
            f"Another seed would move an estimate by about {math.sqrt(worst):.0%} of its standard "
            f"error; set `m` to {10 * math.ceil(10 * worst * pool.m)} to bring that down to 10%.",
        )
    return [
        schema.MissingInformation(
            term=fit.meanings[j].term,
            group=fit.meanings[j].group,
            fraction=fraction,
            monte_carlo_error=error,
        )
        for j, fraction, error in zip(
            places, pool.missing_information(weights), errors, strict=True
        )
    ]


def complete_cases(gaps: Gaps, fit: Fit, level: float) -> list[schema.Estimate]:
    """The same effects, with Wald's intervals. None if those rows cannot be fitted."""
    if not gaps.complete.any():
        return []
    try:
        alone = fit.refit(fit.problem.on_rows(np.flatnonzero(gaps.complete)))
    except InvalidInput:
        return []
    return estimated(fit, alone, effects_of(fit), "complete_cases", level)


def warn_of_drift(gaps: Gaps, changes: Floats) -> None:
    """`changes` are in each column's imputed mean over the later rounds, for each imputation."""
    m = len(changes)
    t = changes.mean(axis=0) / changes.std(axis=0, ddof=1) * math.sqrt(m)
    moving = np.abs(t) > t_quantile(1 - _CHANCE_OF_DRIFT / 2, m - 1)
    if names := [gaps.names[j] for j in np.array(gaps.equations.incomplete)[moving]]:
        gaps.problem.notes.warn(
            WarningCode.IMPUTATIONS_DRIFT,
            f"The imputed values of {listing(names)} had not settled; raise `maxit`, or leave out "
            "a column that nearly repeats another.",
        )


def warn_of_shapes(gaps: Gaps, fit: Fit) -> None:
    shaped = {gaps.names[j] for term in gaps.equations.interactions for j in term}
    shaped.update(curved_columns(fit.problem.frame, fit.design))
    if names := [gaps.names[j] for j in gaps.equations.incomplete if gaps.names[j] in shaped]:
        gaps.problem.notes.warn(
            WarningCode.IMPUTED_SHAPE,
            f"The model has a curve or an interaction in {listing(names)}. Imputation keeps such "
            "a shape only approximately; compare it with `complete_cases`.",
        )
