"""`Clogit`."""

from collections.abc import Sequence
from typing import Unpack

from radstat_server.analyses.survival import r_call
from radstat_server.analyses.survival.cox import overall_tests
from radstat_server.answer import r_code, schema
from radstat_server.data.table import Table
from radstat_server.models.problem import prepare
from radstat_server.models.survival.conditional import ClogitFit
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.summary import Asked, info, summarise


def clogit(
    *,
    data: Table,
    formula: str,
    positive: str | None,
    method: schema.ClogitMethod,
    reduced: str | None,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    **asked: Unpack[Asked],
) -> schema.ClogitResponse:
    problem = prepare(data, formula, {"strata", "offset"}, reduced=reduced, as_r=as_r)
    fit = ClogitFit(problem, "breslow" if method == "approximate" else method, positive)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    how = "the exact likelihood" if method == "exact" else f"{fit.ties.title()}'s approximation"
    call = fit.problem.r_fit(
        "fit <- clogit", f"method = {r_code.string(method)}", outcome=fit.r_outcome
    )
    script = r_call.script(problem, call, r_code.call("summary", "fit", conf_int=conf_level))
    return schema.ClogitResponse(
        **shared,
        **ratios,
        covariance=covariance_matrix(fit),
        events=fit.events,
        sets=len(fit.strata.levels),
        informative_sets=fit.informative_sets,
        **overall_tests(fit),
        info=info(fit, f"Conditional logistic regression, by {how}", script, conf_level),
    )
