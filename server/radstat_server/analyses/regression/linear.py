"""`Lm`: the linear model."""

import math
from collections.abc import Sequence
from typing import Unpack

from radstat_server.analyses.regression.diagnostics import diagnose_linear
from radstat_server.analyses.regression.points import linear_points
from radstat_server.analyses.regression.several_outcomes import refuse_options, several_outcomes
from radstat_server.answer import schema
from radstat_server.data.formula import Bundle
from radstat_server.data.table import Table
from radstat_server.models.problem import prepare
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.comparisons import all_predictors, deviance_test
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external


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
    id: str | None,
    validation: Table | None,
    **asked: Unpack[Asked],
) -> schema.LmResponse:
    problem = prepare(
        data, formula, ("offset", "cbind"), weights, reduced, cluster, as_r=as_r, keep_levels=True
    )
    if isinstance(outcomes := problem.frame.response, Bundle):
        refuse_options(
            {
                "vcov": vcov not in (None, "classical"),
                "cluster": cluster,
                "reduced": reduced,
                "contrasts": contrasts,
                "diagnostics": diagnostics,
                "points": points,
                "validation": validation,
                **asked,
            }
        )
        return several_outcomes(problem, outcomes, newdata, id, conf_level)
    fit = robust.with_vcov(LeastSquaresFit(problem), vcov, if_clustered="hc1")
    shared, _ = summarise(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id, fit.predict)
    method = f"Linear model {problem.formula.text}{robust.errors_in_words(fit)}"
    r_call = robust.r_summary(fit, problem.r_fit("lm", subset=fit.errors.robust))
    return schema.LmResponse(
        **shared,
        r_squared=fit.r_squared,
        adj_r_squared=fit.adj_r_squared,
        sigma=math.sqrt(fit.dispersion),
        df_residual=fit.df_residual,
        predictions=predictions.as_regression(fit, predicted, conf_level),
        test=all_predictors(fit, fit.explained),
        anova=_anova(fit),
        diagnostics=diagnose_linear(fit) if diagnostics else None,
        points=linear_points(fit, conf_level) if points else None,
        vcov=covariance_matrix(fit),
        validation=external(fit, validation, id, conf_level),
        info=info(fit, method, r_call, conf_level),
    )


def _anova(fit: LeastSquaresFit) -> list[schema.AnovaRow]:
    design = fit.design
    assign = design.assign[fit.solution.kept]
    rows = []
    for number, term in enumerate(design.terms, start=1):
        if df := int((assign == number).sum()):
            total = fit.squares[assign == number].sum()
            test = deviance_test(fit, math.nan if fit.errors.robust else total, df)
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
        term="Residuals", df=fit.df_residual, sum_sq=fit.deviance, mean_sq=fit.dispersion
    )
    return [*rows, residuals]
