"""`Multinom`: logistic regression for an outcome of unordered categories."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import r_code, schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import exponentiated, ratio_test
from radstat_server.analyses.model_facts import described
from radstat_server.analyses.regression.hypotheses import nested_design
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.coding import find_level, refuse_strays
from radstat_server.data.formula.evaluator import MAX_CELLS
from radstat_server.data.table import Factor, Numbers, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.limits import LIMITS
from radstat_server.models.outcomes import refuse_blanks
from radstat_server.models.parameters import (
    Coefficients,
    column_sizes,
    is_estimable,
)
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.small_samples import BARTLETT, bartlett
from radstat_server.numerics import least_squares, multinomial
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.bases import basis_terms, with_bases
from radstat_server.postestimation.predictions import new_frame, warn_of_gaps

MAX_CATEGORIES = 30


def multinom(
    *,
    data: Table,
    formula: str,
    reference: str | None,
    weights: str | None,
    reduced: str | None,
    newdata: Table | None,
    conf_level: float,
    as_r: bool,
) -> schema.MultinomResponse:
    problem = prepare(data, formula, allow=(), weights=weights, reduced=reduced)
    outcome, design, w = _categories(problem, reference), problem.design, problem.unit_weights
    basis = least_squares.solve(design.matrix, w, w)
    x, others = design.matrix[:, basis.kept], outcome.levels[1:]
    fit = multinomial.fit(x, basis.inverse_r, outcome.codes, w)
    coefficients = _coefficients(problem, fit, basis, others)
    problem.warn_of_aliasing(basis.kept)
    problem.warn_of_few(np.bincount(outcome.codes, w).min(), "in the rarest category", x.shape[1])
    log_lik = fit.log_likelihood if fit.converged else math.nan

    corrections = Corrections(as_r)

    def against(table: str, smaller: Floats) -> schema.HypothesisTest | None:
        if not (df := len(others) * (x.shape[1] - smaller.shape[1])):
            return None
        inner = multinomial.fit(
            smaller, least_squares.solve(smaller, w, w).inverse_r, outcome.codes, w
        )
        drop = 2 * (log_lik - inner.log_likelihood) if inner.converged else math.nan
        in_r = ratio_test(np.maximum(drop, 0) / df, 1, df, None)
        sound = bartlett(in_r, fit.coefficients.size, max(problem.n, w.sum()))
        return corrections.row(table, BARTLETT, sound=sound, in_r=in_r)

    overall = against("test", x[:, : design.has_intercept])
    comparison = against("comparison", nested_design(problem, x)[0]) if reduced else None

    labels = [(category, name) for category in others for name in design.names]
    rows = [
        replace(row, group=category, term=name)
        for row, (category, name) in zip(coefficients.table(conf_level), labels, strict=True)
    ]
    predictions = None if newdata is None else _predict(problem, coefficients, outcome, newdata)
    response = schema.MultinomResponse(
        info=corrections.added_to(
            problem.notes.info(
                method=f"Multinomial logistic model {problem.frame.formula.text}; Wald intervals",
                n=problem.n,
                reference=", ".join(
                    filter(
                        None,
                        [f"{outcome.name} = {outcome.levels[0]}", problem.frame.reference_levels()],
                    )
                ),
                conf_level=conf_level,
                converged=fit.converged,
                r_call=_r_call(problem, weights, outcome, reference),
            )
        ),
        coefficients=rows,
        ratios=exponentiated(rows),
        deviance=-2 * log_lik,
        log_lik=log_lik,
        aic=-2 * log_lik + 2 * fit.coefficients.size,
        bic=-2 * log_lik + math.log(w.sum()) * fit.coefficients.size,
        test=overall,
        comparison=comparison,
        predictions=predictions,
        vcov=coefficients.matrix(),
    )
    response = described(
        response,
        problem.frame,
        design,
        fit.coefficients.size,
        w.sum(),
        measure="odds_ratio",
        link="logit",
        outcome_levels=outcome.levels,
    )
    return with_bases(response, basis_terms(problem.frame, design))


def _r_call(problem: Problem, weights: str | None, outcome: Factor, reference: str | None) -> str:
    first = r_code.string(outcome.levels[0])
    in_r = f"relevel(factor({outcome.name}, ordered = FALSE), {first})" if reference else ""
    options = ["reltol = 1e-14", "maxit = 1000", *problem.r_subset(weights, None)]
    fit = problem.r_fit("nnet::multinom", weights, *options, outcome=in_r)
    return problem.r_call(f"summary({fit})")


def _categories(problem: Problem, reference: str | None) -> Factor:
    response = problem.frame.response
    refuse_blanks(response)
    outcome = (
        response.as_factor().without_unused() if isinstance(response, Factor | Numbers) else None
    )
    if outcome is None or len(outcome.levels) < 2:
        raise InvalidInput(
            "formula",
            f"The outcome {quote(response.name)} must be one column of several categories.",
        )
    refuse_strays(outcome, "formula")
    m, width = len(outcome.levels) - 1, len(problem.design.names)
    most = LIMITS.max_design_width
    if m >= MAX_CATEGORIES or m * width > most or problem.n * m * m * width > MAX_CELLS:
        raise OverLimit(
            "formula",
            f"The outcome has {m + 1:,} categories and the design {width:,} columns; the limits "
            f"are {MAX_CATEGORIES} categories, {most:,} coefficients (max_design_width), and "
            f"{MAX_CELLS:,} for rows times coefficients times categories.",
        )
    if reference is None:
        return outcome
    first = find_level(outcome.levels, reference, "reference")
    return outcome.with_levels(sorted(range(m + 1), key=lambda level: level != first))


def _coefficients(
    problem: Problem,
    fit: multinomial.Multinomial,
    basis: least_squares.LeastSquares,
    categories: Sequence[str],
) -> Coefficients:
    """All the categories' coefficients, end to end."""
    design, m = problem.design, len(categories)
    names = [f"{category}:{name}" for category in categories for name in design.names]
    kept = (np.arange(m)[:, None] * len(design.names) + basis.kept).ravel()
    free = fit.diverging if fit.converged else np.eye(len(kept))
    diverging = np.zeros((len(names), free.shape[1]))
    diverging[kept] = free
    aliases = np.kron(np.eye(m), basis.null_space).astype(np.float64)
    scale = np.tile(column_sizes(design.matrix), m)
    found = Coefficients(
        names, kept, fit.coefficients.ravel(), fit.covariance, None, aliases, diverging, scale
    )
    if not fit.converged:
        problem.notes.fail(
            WarningCode.NOT_CONVERGED, "The fit did not converge, so there are no estimates."
        )
    elif free.size:
        problem.notes.warn(
            WarningCode.SEPARATION,
            "The predictors rule out some category in some rows (separation), so "
            f"{listing([names[j] for j in kept if not found.finite[j]])} have no finite estimate; "
            "merge rare levels or use fewer predictors.",
        )
    return found


def _predict(
    problem: Problem, coefficients: Coefficients, outcome: Factor, newdata: Table
) -> schema.Matrix:
    x = new_frame(problem, newdata).design().matrix
    m = len(outcome.levels) - 1
    beta = np.zeros(len(coefficients.names))
    beta[coefficients.kept] = coefficients.values
    probabilities = np.exp(multinomial.log_probabilities(x, beta.reshape(m, -1)))
    free = np.hstack([coefficients.aliases, coefficients.diverging])
    # Every category's log odds must be estimable, so its part of each free direction counts.
    parts = np.hstack(np.split(free, m))
    parts[np.abs(parts) < 1e-9 * np.abs(parts).max(initial=0)] = 0
    probabilities[~is_estimable(x, parts, coefficients.scale[: x.shape[1]])] = np.nan
    warn_of_gaps(problem, np.isnan(probabilities[:, 0]))
    rows = [str(row + 1) for row in range(len(x))]
    return schema.Matrix(row_names=rows, column_names=outcome.levels, values=probabilities.ravel())
