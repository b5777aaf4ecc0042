"""`Crr`."""

from collections.abc import Sequence
from typing import Unpack

import numpy as np

from radstat_server.analyses.survival.competing_risks import censoring_code
from radstat_server.analyses.survival.fine_gray_curves import predict
from radstat_server.answer import r_code, schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import are_numbers, refuse_strays
from radstat_server.data.formula.syntax import spell_name
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.problem import prepare
from radstat_server.models.survival.fine_gray import FineGrayFit, time_and_cause
from radstat_server.models.survival.outcome import warn_of_negative_times
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.comparisons import all_predictors
from radstat_server.postestimation.robust import with_sandwich
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external


def crr(
    *,
    data: Table,
    formula: str,
    failcode: str | None,
    censored: str | None,
    cengroup: str | None,
    weights: str | None,
    cluster: str | None,
    newdata: Table | None,
    times: Sequence[float],
    reduced: str | None,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    id: str | None,
    validation: Table | None,
    horizon: float | None,
    **asked: Unpack[Asked],
) -> schema.CrrResponse:
    allow = {"Surv", "cluster", "offset"}
    problem = prepare(
        data, formula, allow, weights, reduced, cluster, as_r=as_r, columns=[cengroup]
    )
    if times and newdata is None:
        raise InvalidInput("times", "`times` is for predicted curves; give `newdata` too.")
    cause = time_and_cause(problem.frame)[1]
    refuse_strays(cause, "formula")
    blank = f"with a blank in {quote(cause.name)}"
    problem = problem.without(cause.without_blank().missing, WarningCode.MISSING_VALUES, blank)
    censored = censoring_code(cause, censored, problem.notes)
    fit = FineGrayFit(problem, _failure_code(cause, failcode, censored), censored, cengroup)
    fit = with_sandwich(fit, np.arange(problem.n) if problem.cluster is None else problem.clusters)
    warn_of_negative_times(fit.follow_up.times[fit.follow_up.exit], problem.notes)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    curves, points = predict(fit, newdata, id, times, conf_level) if newdata else ([], [])
    method = f"Fine and Gray's model {problem.formula.text}; robust standard errors"
    return schema.CrrResponse(
        **shared,
        **ratios,
        covariance=covariance_matrix(fit),
        events=fit.events,
        competing_events=int(fit.competes.sum()),
        null_log_lik=fit.core.null_log_lik,
        wald_test=all_predictors(fit, np.nan, "wald_test"),
        curves=curves,
        at_times=points,
        validation=external(fit, validation, id, conf_level, horizon),
        info=info(fit, method, _r_call(fit), conf_level),
    )


def _failure_code(cause: Factor, failcode: str | None, censored: str) -> str:
    causes = [level for level in cause.without_blank().without_unused().levels if level != censored]
    if failcode is None and are_numbers(causes):
        failcode = "1"
    if failcode not in causes:
        raise InvalidInput(
            "failcode",
            f"The causes in {quote(cause.name)} are {listing(causes) or 'none'}; set `failcode` to "
            "the one to model.",
        )
    return failcode


def _r_call(fit: FineGrayFit) -> str:
    """cmprsk takes no formula, weights, clusters or offset, and fails on aliased columns."""
    problem, (time, cause) = fit.problem, time_and_cause(fit.problem.frame)
    if (
        problem.weights_column
        or problem.cluster is not None
        or problem.formula.terms.calls("offset")
        or not (fit.rank and fit.parameters.known.all() and problem.formula.terms.intercept)
        or not {time.name, cause.name} <= set(problem.frame.data)
        or cause.without_blank().levels != cause.levels
    ):
        return ""
    rows = fit.follow_up
    if (rows.times[rows.exit[~(rows.event | fit.competes)]] <= 0).any():
        return ""  # Up to time 0, cmprsk puts censoring before the events that it ties with.
    groups = f"cengroup = {spell_name(fit.cengroup)}" if fit.cengroup else ""
    extra = f"ftime = {spell_name(time.name)}", f"fstatus = {spell_name(cause.name)}", groups
    outcome = f"cbind({spell_name(time.name)}, is.na({spell_name(cause.name)}))"
    frame = problem.r_fit("model.frame", *extra, "drop.unused.levels = TRUE", outcome=outcome)
    call = r_code.call(
        "fit <- cmprsk::crr",
        'frame[["(ftime)"]]',
        'frame[["(fstatus)"]]',
        "model.matrix(terms(frame), frame)[, -1, drop = FALSE]",
        cengroup='frame[["(cengroup)"]]' if groups else None,
        failcode=r_code.string(fit.positive),
        cencode=r_code.string(fit.censored),
        gtol=1e-10,
    )
    return problem.r_script(f"frame <- {frame}", call, "summary(fit)")
