"""`SurvSpline`."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

import numpy as np

from radstat_server.analyses.survival import r_call
from radstat_server.analyses.survival.step_curves import limit_points
from radstat_server.answer import r_code, schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Formula, parse_formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import prepare
from radstat_server.models.survival.grouping import robust_clusters
from radstat_server.models.survival.spline import SplineFit
from radstat_server.postestimation import predictions
from radstat_server.postestimation.coefficients import covariance_matrix, table_of
from radstat_server.postestimation.robust import with_sandwich
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external


def surv_spline(
    *,
    data: Table,
    formula: str,
    k: int,
    knots: Sequence[float],
    scale: schema.SurvSplineScale,
    anc: str | None,
    anc_df: int,
    weights: str | None,
    newdata: Table | None,
    times: Sequence[float],
    reduced: str | None,
    contrasts: Sequence[str],
    cluster: str | None,
    robust: bool | None,
    conf_level: float,
    as_r: bool,
    id: str | None,
    validation: Table | None,
    horizon: float | None,
    **asked: Unpack[Asked],
) -> schema.SurvSplineResponse:
    varying = parse_formula(anc or "~ 1", data, field="anc", needs_response=False)
    if varying.response:
        raise InvalidInput("anc", "`anc` takes no outcome; write ~ predictors.")
    problem = prepare(
        data, formula, {"Surv", "cluster"}, weights, reduced, cluster, as_r=as_r, also=[varying]
    )
    fit = SplineFit(problem, k, knots, scale, varying.terms, anc_df)
    fit = with_sandwich(fit, robust_clusters(fit.problem, robust, if_fractional=False))
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    survival, hazard, hazard_ratios = _curves(fit, newdata, id, times, conf_level)
    method = (
        f"Royston-Parmar model on the {scale} scale; interior knots: {len(fit.model.knots) - 2}"
    )
    if fit.errors.robust:
        method += "; robust errors"
    r_script = _r_call(fit, k, scale, varying, has_knots=bool(knots))
    return schema.SurvSplineResponse(
        **shared,
        **ratios,
        spline=table_of(fit, "spline", "baseline", conf_level),
        knots=fit.model.knots,
        covariance=covariance_matrix(fit),
        events=fit.events,
        survival=survival,
        hazard=hazard,
        hazard_ratios=hazard_ratios,
        validation=external(fit, validation, id, conf_level, horizon),
        info=info(fit, method, r_script, conf_level),
    )


def _curves(
    fit: SplineFit, newdata: Table | None, id: str | None, times: Sequence[float], level: float
) -> list[list[schema.CurvePoint]]:
    """Survival, the hazard and its ratios. A model without predictors needs no `newdata`."""
    has_predictors = len(fit.having("effect")) > 0
    if newdata is None and has_predictors:
        if times:
            raise InvalidInput("times", "`times` is for predicted curves; give `newdata` too.")
        return [[], [], []]
    grid, notes = np.unique(times) if times else fit.usual_times, fit.problem.notes
    limit_points("times", len(next(iter(newdata.values()), ())) if newdata else 1, len(grid))
    curves = list(fit.curves(newdata or {}, grid))
    if has_predictors and (ids := predictions.ids_in(newdata, id)):
        curves = [replace(own, rows=ids[len(ids) - len(own.eta) :]) for own in curves]
    unknown, no_hazard = np.isnan(curves[0].eta), np.isnan(curves[1].eta)
    predictions.warn_of_gaps(fit, unknown)
    if (no_hazard & ~unknown).any():
        notes.warn(
            WarningCode.NEGATIVE_HAZARD,
            "The fitted survival curve rises at some of these times, where the model cannot hold "
            "and has no hazard; use fewer knots.",
        )
    if grid[-1] > max(fit.last_event, fit.outcome.low.max()):
        notes.warn(
            WarningCode.EXTRAPOLATION, "`times` goes beyond follow-up, where the fit is untested."
        )
    return [
        [
            schema.CurvePoint(
                group=row.group,
                time=time,
                estimate=row.estimate,
                std_error=row.std_error,
                conf_low=row.conf_low,
                conf_high=row.conf_high,
            )
            for row, time in zip(
                predictions.reported_means(fit, table, curve, level).rows(curve),
                itertools.cycle(grid.tolist()),
            )
        ]
        for table, curve in zip(("survival", "hazard", "hazard_ratios"), curves, strict=True)
    ]


def _r_call(fit: SplineFit, k: int, scale: str, varying: Formula, *, has_knots: bool) -> str:
    if fit.problem.cluster is not None or fit.errors.robust:  # flexsurv knows no clusters.
        return ""
    knots, low, high = fit.model.knots, fit.outcome.low, fit.outcome.high
    effects = ", ".join(f"gamma{j + 1} = {varying.text}" for j in range(fit.model.varying_df))
    has_intervals = (low < high)[np.isfinite(high)].any()
    in_full = has_knots or (has_intervals and k)
    options = r_code.options(
        k=None if in_full else k,
        knots=r_code.vector(knots[1:-1].tolist()) if in_full else None,
        bknots=r_code.vector(knots[[0, -1]].tolist()) if has_intervals else None,
        scale=r_code.string(scale),
        anc=f"list({effects})" if fit.z.names else None,
        control="list(reltol = 1e-14, maxit = 5000)",
    )
    call = fit.problem.r_fit("fit <- flexsurv::flexsurvspline", *options)
    return r_call.script(fit.problem, call, "fit")
