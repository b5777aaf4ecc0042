"""`Survreg`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

import numpy as np

from radstat_server.analyses.survival import penalised, r_call, tables
from radstat_server.analyses.survival.step_curves import limit_points
from radstat_server.answer import r_code, schema
from radstat_server.answer.inference import exponentiated
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import prepare
from radstat_server.models.survival.failure_time import FailureTimeFit
from radstat_server.models.survival.grouping import robust_clusters
from radstat_server.models.survival.penalised import PenalisedFailureTimeFit
from radstat_server.models.survival.penalties import is_penalised
from radstat_server.postestimation import predictions
from radstat_server.postestimation.coefficients import coefficient_rows, covariance_matrix
from radstat_server.postestimation.robust import with_sandwich
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external


def survreg(
    *,
    data: Table,
    formula: str,
    dist: schema.SurvregDist,
    weights: str | None,
    cluster: str | None,
    robust: bool | None,
    newdata: Table | None,
    probs: Sequence[float],
    reduced: str | None,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    id: str | None,
    validation: Table | None,
    horizon: float | None,
    **asked: Unpack[Asked],
) -> schema.SurvregResponse:
    allow = {"Surv", "strata", "cluster", "offset", "pspline"}
    problem = prepare(data, formula, allow, weights, reduced, cluster, as_r=as_r)
    if probs and newdata is None:
        raise InvalidInput("probs", "`probs` is for predictions; give `newdata` too.")
    limit_points("probs", len(next(iter(newdata.values()), ())) if newdata else 0, len(probs) or 1)
    has_penalty = is_penalised(problem.frame)
    fit = PenalisedFailureTimeFit(problem, dist) if has_penalty else FailureTimeFit(problem, dist)
    clusters = robust_clusters(fit.problem, robust, if_fractional=False)
    if has_penalty:
        penalised.refuse_for_penalties(asked, reduced=reduced, robust=clusters is not None)
    fit = with_sandwich(fit, clusters)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id, fit.predict, probs or [0.5])
    method = f"{fit.title}, with robust errors" if fit.errors.robust else fit.title
    return schema.SurvregResponse(
        **shared,
        **ratios,
        smooths=penalised.smooth_tests(fit),
        scales=_scales(fit, conf_level),
        covariance=covariance_matrix(fit),
        events=fit.events,
        null_log_lik=fit.null_log_lik,
        likelihood_ratio_test=_overall(fit),
        predictions=predictions.as_estimates(fit, predicted, conf_level),
        validation=external(fit, validation, id, conf_level, horizon),
        info=info(
            fit, "; ".join([method, *penalised.in_words(fit)]), _r_call(fit, dist), conf_level
        ),
    )


def _scales(fit: FailureTimeFit, level: float) -> list[schema.Estimate]:
    def as_scales(logs: list[schema.Estimate]) -> list[schema.Estimate]:
        return [
            replace(row, term="scale", group=stratum, statistic=np.nan, p_value=np.nan)
            for row, stratum in zip(exponentiated(logs), fit.strata.levels, strict=False)
        ]

    logs = coefficient_rows(fit, fit.having("log_scale"), level)
    return logs.changed(as_scales).reported(fit, "scales")


def _overall(fit: FailureTimeFit) -> schema.HypothesisTest | None:
    if not fit.design.has_intercept:
        return None
    if isinstance(fit, PenalisedFailureTimeFit):
        return penalised.overall_test(fit, fit.null_log_lik, 1 + fit.model.scales)
    in_r = tables.chi_squared_test(2 * (fit.log_lik - fit.null_log_lik), fit.slopes)
    return fit.sound_ratio("likelihood_ratio_test", in_r)


def _r_call(fit: FailureTimeFit, dist: str) -> str:
    low, high, robust = fit.model.low, fit.model.high, fit.errors.robust
    # With interval censoring, R's scores for the scale are off, and so are its robust errors.
    if robust and (np.isfinite(low) & np.isfinite(high) & (low < high)).any():
        return ""
    clustering = r_call.clustering(fit.problem, robust=robust)
    arguments = [f"dist = {r_code.string(dist)}", *clustering]
    call = fit.problem.r_fit("fit <- survreg", *arguments, respelt=penalised.terms_in_r(fit))
    return r_call.script(fit.problem, call, "summary(fit)")
