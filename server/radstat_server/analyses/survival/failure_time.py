"""`Survreg`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import r_code, schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import Wald, exponentiated
from radstat_server.analyses.model_facts import described
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.survival import r_call, tables
from radstat_server.analyses.survival.step_curves import limit_points
from radstat_server.data.formula import ModelFrame, parse_formula
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput
from radstat_server.models.outcomes import warn_of_lone_clusters
from radstat_server.models.small_samples import Allowance
from radstat_server.models.survival import grouping
from radstat_server.models.survival.new_rows import at_new_rows, new_strata
from radstat_server.models.survival.outcome import (
    case_weights,
    read_bounds,
    surv_parts,
    survival_frame,
)
from radstat_server.models.survival.parametric import by_f, few_rows, log_scale_by_chi_squared
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.survival.error_laws import EXTREME_VALUE, LOGISTIC, NORMAL
from radstat_server.numerics.survival.failure_time import FailureTimes, fit_failure_times
from radstat_server.numerics.survival.parametric import ParametricFit
from radstat_server.postestimation.bases import basis_terms, with_bases

_LAWS = {
    "weibull": ("Weibull", EXTREME_VALUE),
    "exponential": ("Exponential", EXTREME_VALUE),
    "lognormal": ("Log-normal", NORMAL),
    "loglogistic": ("Log-logistic", LOGISTIC),
    "gaussian": ("Normal", NORMAL),
    "logistic": ("Logistic", LOGISTIC),
}
_NOT_PREDICTORS = {"strata", "cluster"}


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
    conf_level: float,
    as_r: bool,
) -> schema.SurvregResponse:
    notes = Notes()
    parsed = parse_formula(formula, data, allow={"Surv", "strata", "cluster", "offset"})
    logged = dist not in ("gaussian", "logistic")
    frame = survival_frame(parsed, data, notes, weights=weights, cluster=cluster, from_zero=logged)
    if probs and newdata is None:
        raise InvalidInput("probs", "`probs` is for predictions; give `newdata` too.")
    low, high, positive = _bounds(frame, logged=logged)
    clusters = grouping.robust_clusters(frame, cluster, robust, np.ones(1), notes)
    strata, design = _strata(frame, dist), frame.design(without=_NOT_PREDICTORS)
    if not design.names:
        raise InvalidInput("formula", "`formula` has no intercept and no predictor; add one.")
    scales = 0 if dist == "exponential" else len(strata.levels)
    title, law = _LAWS[dist]
    offset, weight = frame.offset(), case_weights(frame, weights)
    model = FailureTimes(
        law, low - offset, high - offset, design.matrix, weight, strata.codes, scales
    )

    fit = fit_failure_times(model, clusters)
    null = fit_failure_times(replace(model, x=np.ones((len(frame), 1))))
    # The density of a time is that of its logarithm, over the time.
    jacobian = float(weight[low == high] @ low[low == high]) if logged else 0.0
    names = [*design.names, *(level or "Log(scale)" for level in strata.levels[:scales])]
    width, events = len(design.names), int(np.isfinite(high).sum())
    slopes = int(fit.kept[:width].sum()) - design.has_intercept
    tables.warn_of_fit(fit, names, events, slopes, notes)
    in_r = tables.coefficient_rows(names, fit.parameters, fit.covariance, fit.estimable, conf_level)
    corrections, each = Corrections(as_r), np.eye(len(names))
    n, fitted_columns = max(len(frame), weight.sum()), int(fit.kept[:width].sum()) if scales else 0
    allowance = few_rows(fit, n, fitted_columns, corrections)
    rows = allowance.table("coefficients", in_r[:width], each[:width], conf_level)
    rows += _log_scales(
        in_r[width:],
        each[width:],
        allowance,
        fitted_columns / n,
        conf_level,
        robust=clusters is not None,
    )
    warn_of_lone_clusters(rows, notes)
    has_ratios = logged and design.has_intercept
    ratios = allowance.ratios("ratios", rows[1:width], in_r[1:width]) if has_ratios else []
    scale_rows = allowance.record("scales", *(_scales(own[width:], strata) for own in (rows, in_r)))
    overall = None
    if design.has_intercept:
        overall = tables.chi_squared_test(2 * (fit.log_lik - null.log_lik), slopes)
        if clusters is None and allowance.applies:
            overall = allowance.record(
                "likelihood_ratio_test", [by_f(overall, n, fitted_columns)], [overall]
            )[0]
    predictions = []
    if newdata is not None and fit.converged:
        new = at_new_rows(frame, newdata, notes, aliased=not fit.kept.all())
        predictions = _quantiles(
            model, fit, new, strata, probs or [0.5], conf_level, allowance, logged=logged
        )

    call = r_call.call(
        "survreg",
        parsed.text,
        data="data",
        dist=r_code.string(dist),
        **r_call.weighting(frame, weights),
        **r_call.clustering(frame, cluster, robust=clusters is not None),
    )
    # With interval censoring, R's scores for the scale are off, and so are its robust errors.
    r_differs = clusters is not None and (np.isfinite(low) & np.isfinite(high) & (low < high)).any()
    method = f"{title} {'accelerated failure time model' if logged else 'censored regression'}"
    response = schema.SurvregResponse(
        coefficients=rows,
        ratios=ratios,
        scales=scale_rows,
        covariance=tables.covariance_matrix(names, fit.covariance, fit.estimable),
        events=events,
        log_lik=fit.log_lik - jacobian,
        null_log_lik=null.log_lik - jacobian,
        aic=2 * (int(fit.kept.sum()) - fit.log_lik + jacobian),
        likelihood_ratio_test=overall,
        predictions=predictions,
        info=corrections.added_to(
            notes.info(
                method=method + ", with robust errors" * (clusters is not None),
                n=len(frame),
                positive=positive,
                reference=frame.reference_levels(),
                conf_level=conf_level,
                converged=fit.converged,
                r_call="" if r_differs else r_call.script(parsed, f"fit <- {call}", "summary(fit)"),
            )
        ),
    )
    response = described(
        response,
        frame,
        design,
        int(fit.kept.sum()),
        len(frame),
        "log_scale",
        measure="time_ratio" if has_ratios else None,
        covariance="classical" if clusters is None else "sandwich",
        cluster=cluster
        or "".join(frame.value(node).name for node in parsed.terms.calls("cluster")),
    )
    return with_bases(response, basis_terms(frame, design), allowance, each)


def _log_scales(
    in_r: list[schema.Estimate],
    each: Floats,
    allowance: Allowance,
    share_fitted: float,
    level: float,
    *,
    robust: bool,
) -> list[schema.Estimate]:
    if not allowance.applies:
        return in_r
    if robust:  # Limits are set about the estimate less the bias that fitting the means gives it.
        unbiased = [replace(r, estimate=r.estimate - np.log1p(-share_fitted) / 2) for r in in_r]
        found = zip(allowance.corrected(unbiased, each, level), in_r, strict=True)
        sound = [replace(row, estimate=own.estimate) for row, own in found]
    else:
        sound = [log_scale_by_chi_squared(row, share_fitted, level) for row in in_r]
    return allowance.record("coefficients", sound, in_r)


def _scales(logs: list[schema.Estimate], strata: Factor) -> list[schema.Estimate]:
    return [
        replace(row, term="scale", group=level, statistic=np.nan, p_value=np.nan)
        for row, level in zip(exponentiated(logs), strata.levels, strict=False)
    ]


def _bounds(frame: ModelFrame, *, logged: bool) -> tuple[Floats, Floats, str]:
    """Between which values each row's time, or its logarithm, lies; and what the event is."""
    if surv_parts(frame)[0] == "counting":
        raise InvalidInput("formula", "survreg takes no start times; use surv_spline or coxph.")
    found = read_bounds(frame, from_zero=logged)
    scale = np.log if logged else np.asarray
    return scale(found.low), scale(found.high), found.positive


def _strata(frame: ModelFrame, dist: schema.SurvregDist) -> Factor:
    strata = grouping.strata_of(frame)
    grouping.limit_groups(strata, "formula")
    if strata.name and dist == "exponential":
        raise InvalidInput(
            "formula", "strata() lets the scale vary, but an exponential's is 1; use weibull."
        )
    return strata


def _quantiles(
    model: FailureTimes,
    fit: ParametricFit,
    new: ModelFrame,
    strata: Factor,
    probs: Sequence[float],
    level: float,
    allowance: Allowance,
    *,
    logged: bool,
) -> list[schema.Estimate]:
    limit_points("probs", len(new), len(probs))
    x, offset = new.design(without=_NOT_PREDICTORS).matrix, new.offset()
    beta, log_scales = np.split(fit.parameters, [x.shape[1]])
    errors = model.law.quantile(np.array(probs))
    in_r, gradients = [], []
    for i, stratum in enumerate(new_strata(new, strata)):
        own = 1.0 * (np.arange(model.scales) == stratum)
        for p, spread in zip(probs, errors * np.exp(own @ log_scales), strict=True):
            gradients.append(np.append(x[i], spread * own))
            wald = Wald(
                float(x[i] @ beta + offset[i] + spread), float(fit.variance_of(gradients[-1]))
            )
            in_r.append(wald.interval(f"{100 * p:g}%", level, f"row {i + 1}"))
    sound = allowance.corrected(in_r, np.array(gradients), level)
    if logged:
        sound, in_r = _as_times(sound), _as_times(in_r)
    return allowance.record("predictions", sound, in_r)


def _as_times(logs: list[schema.Estimate]) -> list[schema.Estimate]:
    pairs = zip(exponentiated(logs), logs, strict=True)
    return [replace(row, std_error=row.estimate * log.std_error) for row, log in pairs]
