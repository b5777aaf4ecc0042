"""`Coxph`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import r_code, schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import Wald
from radstat_server.analyses.model_facts import described
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import WarningCode
from radstat_server.analyses.survival import cox_checks, cox_residuals, r_call, tables
from radstat_server.analyses.survival.cox_curves import Predictions, predict
from radstat_server.data.formula import parse_formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.outcomes import FEW_CLUSTERS, warn_of_lone_clusters
from radstat_server.models.small_samples import is_wider
from radstat_server.models.survival.cox import CoxModel, TimeEffect, fit_model
from radstat_server.models.survival.grouping import robust_clusters
from radstat_server.models.survival.outcome import (
    case_weights,
    read_outcome,
    survival_frame,
    warn_of_negative_times,
)
from radstat_server.numerics.few_clusters import of_a_mean
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.survival.concordance import concordance
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.postestimation.bases import basis_terms, with_bases


def coxph(
    *,
    data: Table,
    formula: str,
    ties: schema.CoxphTies,
    weights: str | None,
    cluster: str | None,
    robust: bool | None,
    tt: schema.CoxphTt | None,
    cut: Sequence[float],
    transform: schema.CoxphTransform,
    terms: bool,
    diagnostics: bool,
    residuals: bool,
    newdata: Table | None,
    times: Sequence[float],
    conf_type: schema.SurvivalConfType,
    conf_level: float,
    as_r: bool,
) -> schema.CoxphResponse:
    notes = Notes()
    parsed = parse_formula(formula, data, allow={"Surv", "strata", "cluster", "offset", "tt"})
    frame = survival_frame(parsed, data, notes, weights=weights, cluster=cluster)
    outcome, weight = read_outcome(frame), case_weights(frame, weights)
    clusters = robust_clusters(frame, cluster, robust, weight, notes)
    effect = TimeEffect.of(frame, tt, cut)
    if times and newdata is None:
        raise InvalidInput("times", "`times` is for predicted curves; give `newdata` too.")
    if effect and newdata is not None:
        raise InvalidInput("newdata", "A model with tt() predicts no curves; use surv_spline.")
    warn_of_negative_times(outcome.stop, notes)

    model = fit_model(frame, weight, clusters, effect, efron=ties == "efron")
    fit, df = model.fit, int(model.fit.kept.sum())
    tables.warn_of_fit(fit, model.names, fit.events, df, notes)
    covariance = fit.for_every_column(model.variance)
    in_r = tables.coefficient_rows(
        model.names, fit.coefficients, covariance, fit.estimable, conf_level
    )
    corrections = Corrections(as_r)
    allowance, each = model.allowance(corrections), np.eye(len(fit.kept))[:, fit.kept]
    coefficients = allowance.table("coefficients", in_r, each, conf_level)
    ratios = allowance.ratios("ratios", coefficients, in_r)
    warn_of_lone_clusters(coefficients, notes)
    zph = [] if effect else cox_checks.proportional_hazards(model, transform, notes, terms=terms)
    checks = None
    if diagnostics and fit.converged:
        checks = cox_checks.diagnose(model, zph, notes, corrections)
    by_row = None
    if residuals and fit.converged:
        scaled_time = cox_checks.time_scale(model, transform) if zph else np.empty(0)
        by_row = cox_residuals.residuals(model, scaled_time, conf_level)
    predicted = Predictions()
    if newdata is not None and fit.converged:
        predicted = predict(model, newdata, times, conf_type, conf_level, notes, corrections)
    if not fit.converged:
        notes.warn(
            WarningCode.NOT_CHECKED,
            "A fit that did not converge has no checks, residuals or predictions.",
        )

    c_index = _concordance(model, conf_level, corrections)
    wald = quadratic_form(fit.best.parameters, model.variance) if fit.converged else np.nan
    wald_test = allowance.test(
        "wald_test", tables.chi_squared_test(wald, df), np.eye(df), fit.best.parameters
    )
    lines = [
        r_call.call(
            "fit <- coxph",
            parsed.text,
            data="data",
            ties=r_code.string(ties),
            **r_call.weighting(frame, weights),
            **r_call.clustering(frame, cluster, robust=clusters is not None),
            tt=effect.r_function if effect else None,
        ),
        r_call.call("summary", "fit", conf_int=conf_level),
    ]
    if zph:
        scale = r_code.string(transform)
        lines.append(r_call.call("cox.zph", "fit", transform=scale, terms=str(terms).upper()))
    if predicted.summary:
        scale = r_code.string(conf_type.replace("_", "-"))
        lines.append(r_call.call("survfit", "fit", "newdata", conf_type=scale, conf_int=conf_level))
    # R's fit then differs from its own fit to the split rows.
    r_differs = effect and outcome.start is not None and parsed.terms.calls("strata")
    response = schema.CoxphResponse(
        coefficients=coefficients,
        ratios=ratios,
        covariance=tables.covariance_matrix(model.names, covariance, fit.estimable),
        events=fit.events,
        log_lik=fit.log_lik,
        null_log_lik=fit.null_log_lik,
        aic=2 * (df - fit.log_lik),
        concordance=c_index,
        likelihood_ratio_test=tables.chi_squared_test(2 * (fit.log_lik - fit.null_log_lik), df),
        wald_test=wald_test,
        score_test=tables.chi_squared_test(
            quadratic_form(fit.null.score, fit.null.information), df
        ),
        robust_score_test=_robust_score_test(model, df),
        zph=zph,
        diagnostics=checks,
        residuals=by_row,
        curves=predicted.curves,
        summary=predicted.summary,
        at_times=predicted.at_times,
        info=corrections.added_to(
            notes.info(
                method=_method(model, ties, effect),
                n=len(frame),
                positive=outcome.positive,
                reference=frame.reference_levels(),
                conf_level=conf_level,
                converged=fit.converged,
                r_call="" if r_differs else r_call.script(parsed, *lines),
            )
        ),
    )
    response = described(
        response,
        frame,
        model.design,
        df,
        fit.events,
        measure="hazard_ratio",
        has_baseline=True,
        covariance="classical" if clusters is None else "sandwich",
        cluster=cluster
        or "".join(frame.value(node).name for node in parsed.terms.calls("cluster")),
    )
    return with_bases(response, basis_terms(frame, model.design), allowance, each)


def _concordance(model: CoxModel, level: float, corrections: Corrections) -> schema.Estimate:
    fit = model.fit
    if not fit.settled:
        return schema.Estimate(term="C")
    clusters = model.source if model.clusters is None else model.by_piece(model.clusters)
    score = fit.likelihood.linear_predictor(fit.best.parameters)
    in_r = Wald(*concordance(fit.likelihood.sets, score, clusters)).interval(
        "C", level, within=(0, 1)
    )
    scale, df = of_a_mean(clusters, fit.likelihood.sets.weights)
    if model.clusters is None or not is_wider(scale, df):
        return in_r
    sound = Wald(in_r.estimate, (scale * in_r.std_error) ** 2, df).interval(
        "C", level, within=(0, 1)
    )
    sound = replace(sound, std_error=in_r.std_error)
    return corrections.row("concordance", FEW_CLUSTERS, sound=sound, in_r=in_r)


def _robust_score_test(model: CoxModel, df: int) -> schema.HypothesisTest | None:
    if model.clusters is None:
        return None
    likelihood = model.fit.likelihood
    null = likelihood(model.fit.null.parameters)
    by_piece = likelihood.sets.weights[:, None] * likelihood.score_residuals(null)
    scores = sum_by(model.by_piece(model.clusters), by_piece)
    return tables.chi_squared_test(quadratic_form(null.score, scores.T @ scores), df)


def _method(model: CoxModel, ties: str, effect: TimeEffect | None) -> str:
    parts = [f"Cox proportional hazards, with {ties.title()}'s method for ties"]
    if model.strata.name:
        parts.append(f"{len(model.strata.levels):,} strata")
    if effect and effect.kind == "step":
        parts.append(f"tt(x) is x after time {', '.join(f'{c:g}' for c in effect.cuts)}")
    elif effect:
        parts.append(
            f"tt(x) is x times {'t' if effect.kind == 'identity' else effect.kind + '(t)'}"
        )
    if model.clusters is not None:
        parts.append(f"robust errors from {int(model.clusters.max()) + 1:,} clusters")
    return "; ".join(parts)
