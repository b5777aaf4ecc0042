"""`Gee`: generalized estimating equations."""

import math
from collections.abc import Sequence
from typing import Unpack

import numpy as np

from radstat_server.answer import schema
from radstat_server.data.formula.syntax import Call, spell_name
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import prepare, several_groups
from radstat_server.models.regression.gee import GeeFit
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.comparisons import all_predictors
from radstat_server.postestimation.summary import Asked, info, summarise_effects
from radstat_server.postestimation.validation import external


def gee(
    *,
    data: Table,
    formula: str,
    id: str,
    family: schema.RegressionFamily,
    link: schema.RegressionLink | None,
    positive: str | None,
    corstr: schema.GeeCorstr,
    weights: str | None,
    vcov: schema.RobustCovariance,
    reduced: str | None,
    contrasts: Sequence[str],
    newdata: Table | None,
    conf_level: float,
    as_r: bool,
    validation: Table | None,
    **asked: Unpack[Asked],
) -> schema.GeeResponse:
    if vcov not in ("hc0", "hc1"):
        raise InvalidInput("vcov", "For estimating equations, `vcov` is hc0 or hc1.")
    problem = prepare(data, formula, ("offset", "cbind"), weights, reduced, id, as_r=as_r)
    several_groups(problem.frame.column(id), "id")
    fit = GeeFit(problem, family, link, positive, corstr)
    clusters = fit.problem.clusters
    assert clusters is not None
    # geepack's sandwich has no factor for the number of clusters.
    fit = robust.with_sandwich(fit, clusters) if vcov == "hc0" else robust.with_vcov(fit, vcov)
    shared, ratios = summarise_effects(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id if id in (newdata or ()) else None, fit.predict)
    found, sizes = fit.equations, np.bincount(clusters)
    has_correlation = corstr == "exchangeable" and sizes.max() > 1
    method = (
        f"Generalized estimating equations {problem.formula.text}; {family} family, "
        f"{fit.link.name} link; working correlation: {corstr}; cluster-robust standard errors"
    )
    return schema.GeeResponse(
        **shared,
        **ratios,
        correlation=found.correlation if found and has_correlation else math.nan,
        dispersion=found.dispersion if found else math.nan,
        n_clusters=len(sizes),
        largest_cluster=int(sizes.max()),
        test=all_predictors(fit, math.nan),
        predictions=predictions.as_regression(fit, predicted, conf_level),
        vcov=covariance_matrix(fit),
        validation=external(fit, validation, id, conf_level),
        info=info(fit, method, _r_call(fit, spell_name(id)) if vcov == "hc0" else "", conf_level),
    )


def _r_call(fit: GeeFit, column: str) -> str:
    """geeglm takes neighbouring rows as a cluster, and fails on gaps and unused levels."""
    problem, task = fit.problem, fit.task
    if fit.aliased or not fit.equations or fit.equations.is_held:
        return ""
    if task.family == "inverse_gaussian":  # geeglm lacks it.
        return ""
    outcome = problem.formula.response
    if problem.weights_column and isinstance(outcome, Call) and outcome.function == "cbind":
        return ""  # geeglm then ignores the weights.
    frame = problem.r_fit("model.frame", f"id = {column}")
    call = problem.r_fit(
        "geepack::geeglm",
        task.r_family.replace("quasi", ""),
        f"id = factor({column})",
        f'corstr = "{fit.corstr}"',
        "control = geepack::geese.control(epsilon = 1e-10)",
        outcome=task.r_outcome,
        data=f"used[order(used${column}), ]",
        subset=False,
    )
    return problem.r_script(f"used <- droplevels(data[rownames({frame}), ])", f"summary({call})")
