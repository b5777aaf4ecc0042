"""`Lm` of cbind(a, b): one model for each outcome, on the rows that have them all."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from radstat_server.answer import schema
from radstat_server.data.formula import Bundle
from radstat_server.data.table import Column, Table
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.limits import LIMITS
from radstat_server.models.problem import Problem
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.postestimation import predictions
from radstat_server.postestimation.bases import basis_effects, describe_bases
from radstat_server.postestimation.coefficients import coefficient_rows
from radstat_server.postestimation.comparisons import all_predictors
from radstat_server.postestimation.summary import info


def refuse_options(options: Mapping[str, object]) -> None:
    for name, value in options.items():
        if value:
            raise InvalidInput(
                name, f"`{name}` is for one outcome; fit each alone, or test them with manova."
            )


def several_outcomes(
    problem: Problem, outcomes: Bundle, newdata: Table | None, id: str | None, level: float
) -> schema.LmResponse:
    names = list(outcomes.columns)
    if len(names) * len(problem.frame.design().names) > LIMITS.max_design_width:
        raise OverLimit(
            "formula",
            f"The outcomes' coefficients pass the limit of {LIMITS.max_design_width:,} "
            "(max_design_width); send fewer outcomes.",
        )
    fits = {name: _fit(problem, column) for name, column in outcomes.columns.items()}
    first = fits[names[0]]
    for fit in fits.values():
        fit.warn()
    predicted = [
        replace(row, outcome=name)
        for name, fit in fits.items()
        for row in predictions.as_regression(fit, predictions.at(newdata, id, fit.predict), level)
    ]
    problem.notes.warnings[:] = dict.fromkeys(problem.notes.warnings)  # Most concern the design.
    r_call = problem.r_script(f"summary({problem.r_fit('lm', subset=False)})")
    return schema.LmResponse(
        info=info(first, f"Linear model of several outcomes {problem.formula.text}", r_call, level),
        coefficients=[
            replace(row, group=name)
            for name, fit in fits.items()
            for row in coefficient_rows(fit, fit.places[0], level).sound
        ],
        outcomes=[_summary(name, fit) for name, fit in fits.items()],
        df_residual=first.df_residual,
        bases=_bases(fits, level),
        predictions=predicted,
        vcov=_covariance(names, list(fits.values())),
    )


def _fit(problem: Problem, outcome: Column) -> LeastSquaresFit:
    frame = problem.frame
    assert frame.formula.response
    values = {**frame.values, frame.formula.response: outcome}
    return LeastSquaresFit(replace(problem, frame=replace(frame, values=values)))


def _summary(name: str, fit: LeastSquaresFit) -> schema.OutcomeFit:
    test = all_predictors(fit, fit.explained) or schema.HypothesisTest()
    return schema.OutcomeFit(
        outcome=name,
        r_squared=fit.r_squared,
        adj_r_squared=fit.adj_r_squared,
        sigma=math.sqrt(fit.dispersion),
        statistic=test.statistic,
        df=test.df,
        df2=test.df2,
        p_value=test.p_value,
    )


def _bases(fits: Mapping[str, LeastSquaresFit], level: float) -> schema.Bases | None:
    found = {}
    for name, fit in fits.items():
        terms = fit.bases()
        if bases := describe_bases(fit, terms, basis_effects(fit, terms, level)):
            found[name] = bases
    if not found:
        return None
    return replace(
        next(iter(found.values())),
        tests=[replace(row, group=name) for name, own in found.items() for row in own.tests],
        effects=[replace(row, group=name) for name, own in found.items() for row in own.effects],
        curves=[],
    )


def _covariance(outcomes: Sequence[str], fits: Sequence[LeastSquaresFit]) -> schema.Matrix:
    first = fits[0]
    residuals = np.column_stack([fit.weighted_residuals for fit in fits])
    unscaled = np.full((len(first.names),) * 2, np.nan)
    unscaled[np.ix_(first.solution.kept, first.solution.kept)] = first.solution.unscaled
    cells = np.kron(residuals.T @ residuals / (first.df_residual or math.nan), unscaled)
    names = [f"{outcome}:{term}" for outcome in outcomes for term in first.names]
    return schema.Matrix(row_names=names, column_names=names, values=cells.ravel())
