"""`Multinom`: logistic regression for an outcome of unordered categories."""

from collections.abc import Sequence
from typing import Unpack

from radstat_server.answer import r_code, schema
from radstat_server.data.table import Table
from radstat_server.models.problem import prepare
from radstat_server.models.regression.multinomial import MultinomialFit
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.comparisons import all_predictors
from radstat_server.postestimation.summary import Asked, info, summarise


def multinom(
    *,
    data: Table,
    formula: str,
    reference: str | None,
    weights: str | None,
    reduced: str | None,
    newdata: Table | None,
    contrasts: Sequence[str],
    vcov: schema.RobustCovariance | None,
    cluster: str | None,
    conf_level: float,
    as_r: bool,
    id: str | None,
    **asked: Unpack[Asked],
) -> schema.MultinomResponse:
    problem = prepare(data, formula, (), weights, reduced, cluster, as_r=as_r, keep_levels=True)
    fit = robust.with_vcov(MultinomialFit(problem, reference), vcov)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id, fit.predict)
    method = (
        f"Multinomial logistic model {problem.formula.text}{robust.errors_in_words(fit)}; "
        "Wald intervals"
    )
    return schema.MultinomResponse(
        **shared,
        **ratios,
        deviance=fit.deviance,
        test=all_predictors(fit, fit.null_deviance - fit.deviance),
        predictions=predictions.as_matrix(fit, predicted, conf_level) if predicted else None,
        vcov=covariance_matrix(fit),
        info=info(fit, method, _r_call(fit, reference), conf_level),
    )


def _r_call(fit: MultinomialFit, reference: str | None) -> str:
    if fit.errors.robust:  # R's sandwich has no scores for nnet.
        return ""
    name, first = fit.problem.frame.response.name, r_code.string(fit.outcome_levels[0])
    outcome = f"relevel(factor({name}, ordered = FALSE), {first})" if reference else ""
    call = fit.problem.r_fit("nnet::multinom", "reltol = 1e-14", "maxit = 1000", outcome=outcome)
    return robust.r_summary(fit, call)
