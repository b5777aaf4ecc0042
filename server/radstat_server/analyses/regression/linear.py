"""`Lm`: the linear model."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.model_facts import described
from radstat_server.analyses.regression import hypotheses
from radstat_server.analyses.regression.diagnostics import diagnose_linear
from radstat_server.analyses.regression.points import linear_points
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.table import Numbers, Table
from radstat_server.models.problem import (
    Problem,
    numeric_outcome,
    prepare,
)
from radstat_server.models.regression.linear import Errors, Fitted
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.bases import basis_terms, with_bases
from radstat_server.postestimation.predictions import predict

_PERFECT = 1e-27  # Of the outcome's sum of squares; less is rounding error.


def fit_linear(problem: Problem, y: Floats, errors: Errors) -> Fitted:
    """`y` is the outcome less any offset."""
    x = problem.design.matrix
    solution = least_squares.solve(x, y, problem.weights)
    beta, rank = solution.coefficients[:, 0], len(solution.kept)
    rss, df = float(solution.residual_products[0, 0]), problem.n - rank
    problem.warn_of_aliasing(solution.kept)
    problem.warn_of_few(problem.n, "observations", rank)
    if rss <= _PERFECT * np.sum(solution.effects**2) or df == 0:
        rss = 0
        problem.notes.warn(
            WarningCode.PERFECT_FIT,
            "The model fits every row exactly, so there are no intervals or tests.",
        )
    return Fitted(
        problem,
        solution,
        beta,
        problem.weights,
        find_residuals=lambda: y - x[:, solution.kept] @ beta,
        deviance=rss,
        dispersion=rss / df if df else math.nan,
        known_dispersion=False,
        errors=errors,
        df=df,
        diverging=np.empty((x.shape[1], 0)),
    )


def lm(
    *,
    data: Table,
    formula: str,
    weights: str | None,
    vcov: schema.RobustCovariance | None,
    cluster: str | None,
    reduced: str | None,
    contrasts: Sequence[str],
    newdata: Table | None,
    diagnostics: bool,
    conf_level: float,
    points: bool,
    as_r: bool,
) -> schema.LmResponse:
    problem = prepare(
        data,
        formula,
        allow=("offset", "cbind"),
        weights=weights,
        reduced=reduced,
        columns=[cluster],
    )
    y, frame, n = numeric_outcome(problem), problem.frame, problem.n
    errors = Errors.choose(problem, Corrections(as_r), vcov, cluster, clustered_default="hc1")
    fitted = fit_linear(problem, y - frame.offset(), errors)
    coefficients = fitted.table(fitted.coefficients.table(conf_level), conf_level)

    def refit(x: Floats, offset: Floats) -> float:
        return float(least_squares.solve(x, y - offset, problem.weights).residual_products[0, 0])

    intercept, rss = problem.design.has_intercept, fitted.deviance
    squares = fitted.solution.effects[:, 0] ** 2
    explained = squares[intercept:].sum()
    varies = explained + rss > _PERFECT * squares.sum()
    r_squared = explained / (explained + rss) if varies else math.nan
    log_weights = 0 if problem.weights is None else np.log(problem.weights).sum()
    log_lik = (log_weights - n * (np.log(2 * np.pi * rss / n) + 1)) / 2 if rss else math.nan
    contrast_rows, _, contrast_test = hypotheses.contrasts(fitted, contrasts, conf_level)
    predictions = predict(fitted, newdata, conf_level, noise=_noise(fitted, newdata, weights))
    overall = hypotheses.all_predictors(fitted, explained)
    comparison = hypotheses.against_reduced(fitted, refit)
    checks = diagnose_linear(fitted, refit, y) if diagnostics else None
    response = schema.LmResponse(
        info=errors.corrections.added_to(
            problem.notes.info(
                method=f"Linear model {frame.formula.text}{errors.in_words()}",
                n=n,
                reference=frame.reference_levels(),
                conf_level=conf_level,
                r_call=errors.r_call(problem, "lm", weights),
            )
        ),
        coefficients=coefficients,
        r_squared=r_squared,
        adj_r_squared=1 - (1 - r_squared) * (n - intercept) / (fitted.df_residual or math.nan),
        sigma=math.sqrt(fitted.dispersion),
        df_residual=fitted.df_residual,
        log_lik=log_lik,
        aic=-2 * log_lik + 2 * (fitted.rank + 1),
        bic=-2 * log_lik + math.log(n) * (fitted.rank + 1),
        test=overall,
        anova=_anova(fitted, squares),
        comparison=comparison,
        contrasts=contrast_rows,
        contrast_test=contrast_test,
        predictions=predictions,
        diagnostics=checks,
        points=linear_points(fitted, y, conf_level) if points else None,
        vcov=fitted.coefficients.matrix(),
    )
    response = described(
        response,
        frame,
        problem.design,
        fitted.rank + 1,
        n,
        measure="difference",
        link="identity",
        covariance=errors.kind,
        cluster=cluster or "",
    )
    return with_bases(response, basis_terms(frame, problem.design), fitted.allowance, fitted.each)


def _anova(fitted: Fitted, squares: Floats) -> list[schema.AnovaRow]:
    design = fitted.problem.design
    assign = design.assign[fitted.solution.kept]
    rows = []
    for number, term in enumerate(design.terms, start=1):
        if df := int((assign == number).sum()):
            total = squares[assign == number].sum()
            test = hypotheses.deviance_test(fitted, math.nan if fitted.errors.robust else total, df)
            rows.append(
                schema.AnovaRow(
                    term=term,
                    df=df,
                    sum_sq=total,
                    mean_sq=total / df,
                    statistic=test.statistic,
                    p_value=test.p_value,
                )
            )
    residuals = schema.AnovaRow(
        term="Residuals", df=fitted.df_residual, sum_sq=fitted.deviance, mean_sq=fitted.dispersion
    )
    return [*rows, residuals]


def _noise(fitted: Fitted, newdata: Table | None, weights: str | None) -> Floats | float:
    """A new observation's variance: unknown if it is not constant and its weight is not given."""
    if fitted.errors.robust or newdata is None:
        return math.nan
    if weights is None:
        return fitted.dispersion
    column = newdata.get(weights)
    if not isinstance(column, Numbers):
        return math.nan
    return fitted.dispersion / np.where(column.values > 0, column.values, np.nan)
