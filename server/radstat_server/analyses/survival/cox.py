"""`Coxph`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict, Unpack

import numpy as np

from radstat_server.analyses.survival import cox_checks, cox_residuals, penalised, r_call, tables
from radstat_server.analyses.survival.cox_curves import Predictions, predict
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula.penalties import PENALISED
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import prepare
from radstat_server.models.small_samples import bartlett, is_wider
from radstat_server.models.survival.cox import CoxphFit, TimeEffect
from radstat_server.models.survival.grouping import robust_clusters
from radstat_server.models.survival.outcome import warn_of_negative_times
from radstat_server.models.survival.penalised import PenalisedCoxFit
from radstat_server.models.survival.penalties import is_penalised
from radstat_server.numerics.few_clusters import of_a_mean
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.survival.concordance import concordance
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.robust import FEW_CLUSTERS, with_sandwich
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external

_FEW_EVENTS = cited(
    description="Because the events were few, the overall score statistic was divided by 1 + p/n "
    "for p coefficients and n effective events, and with fewer still Wald's by 1 + p/2n",
    after=["Bartlett 1937"],
)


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
    reduced: str | None,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    id: str | None,
    validation: Table | None,
    horizon: float | None,
    **asked: Unpack[Asked],
) -> schema.CoxphResponse:
    allow = {"Surv", "strata", "cluster", "offset", "tt", *PENALISED}
    problem = prepare(data, formula, allow, weights, reduced, cluster, as_r=as_r)
    if times and newdata is None:
        raise InvalidInput("times", "`times` is for predicted curves; give `newdata` too.")
    if has_penalty := is_penalised(problem.frame):
        penalised.refuse_for_penalties(
            asked, tt=tt, ties=ties == "exact", reduced=reduced, diagnostics=diagnostics
        )
    model = PenalisedCoxFit if has_penalty else CoxphFit
    fit = model(problem, TimeEffect.of(problem.frame, tt, cut), ties=ties)
    clusters = robust_clusters(fit.problem, robust, if_fractional=True)
    if isinstance(fit, PenalisedCoxFit):
        penalised.refuse_for_penalties(asked, robust=clusters is not None)
        if fit.groups is not None:
            others = {"newdata": newdata, "validation": validation, "residuals": residuals}
            tables.refuse("A frailty", "use a cluster for the groups", **others)
    if fit.has_exact_ties:
        tables.refuse(
            "The exact method for ties",
            "use efron",
            robust=clusters is not None,
            diagnostics=diagnostics,
            residuals=residuals,
        )
    fit = with_sandwich(fit, clusters)
    warn_of_negative_times(fit.outcome.stop, problem.notes)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)

    has_zph = not (fit.effect or fit.has_exact_ties or has_penalty)
    zph = cox_checks.proportional_hazards(fit, transform, terms=terms) if has_zph else []
    checks = cox_checks.diagnose(fit, zph) if diagnostics and fit.converged else None
    by_row = None
    if residuals and fit.converged:
        scaled_time = cox_checks.time_scale(fit, transform) if zph else np.empty(0)
        by_row = cox_residuals.residuals(fit, scaled_time, conf_level)
    if not fit.converged:
        problem.notes.warn(
            WarningCode.NOT_CHECKED,
            "A fit that did not converge has no checks, residuals or predictions.",
        )
    predicted = Predictions()
    if newdata is not None:
        predicted = predict(fit, newdata, id, times, conf_type, conf_level)

    r_script = _r_call(
        fit,
        ties,
        conf_level,
        transform if zph else None,
        terms,
        conf_type if predicted.curves or predicted.at_times else None,
    )
    return schema.CoxphResponse(
        **shared,
        **ratios,
        covariance=covariance_matrix(fit),
        events=fit.events,
        **overall_tests(fit),
        concordance=_concordance(fit, conf_level),
        smooths=penalised.smooth_tests(fit),
        frailty=penalised.frailty(fit),
        robust_score_test=_robust_score_test(fit),
        zph=zph,
        diagnostics=checks,
        residuals=by_row,
        curves=predicted.curves,
        summary=predicted.summary,
        at_times=predicted.at_times,
        validation=external(fit, validation, id, conf_level, horizon),
        info=info(fit, _method(fit, ties), r_script, conf_level),
    )


class Overall(TypedDict):
    null_log_lik: float
    likelihood_ratio_test: schema.HypothesisTest
    wald_test: schema.HypothesisTest | None
    score_test: schema.HypothesisTest | None


def overall_tests(fit: CoxphFit) -> Overall:
    """Against the model with no predictors."""
    null, wald, score = fit.core.null, None, None
    if isinstance(fit, PenalisedCoxFit):
        ratio = penalised.overall_test(fit, null.log_lik)
    else:
        ratio = tables.chi_squared_test(2 * (fit.log_lik - null.log_lik), fit.rank)
        ratio = fit.sound_ratio("likelihood_ratio_test", ratio)
        wald, score = _wald_test(fit), _score_test(fit)
    return Overall(
        null_log_lik=null.log_lik, likelihood_ratio_test=ratio, wald_test=wald, score_test=score
    )


def _wald_test(fit: CoxphFit) -> schema.HypothesisTest:
    beta = fit.parameters.values
    wald = quadratic_form(beta, fit.errors.covariance) if fit.converged else np.nan
    in_r = tables.chi_squared_test(wald, len(beta))
    if fit.errors.robust or not fit.trials:
        return fit.errors.test("wald_test", in_r, np.eye(len(beta)), beta)
    sound = bartlett(in_r, fit.rank, fit.trials)
    return fit.problem.corrections.row("wald_test", _FEW_EVENTS, sound=sound, in_r=in_r)


def _score_test(fit: CoxphFit) -> schema.HypothesisTest:
    null = fit.core.null
    in_r = tables.chi_squared_test(quadratic_form(null.score, null.information), fit.rank)
    if not fit.trials:
        return in_r
    sound = bartlett(in_r, fit.rank, fit.trials / 2)  # Its excess is twice the likelihood ratio's.
    return fit.problem.corrections.row("score_test", _FEW_EVENTS, sound=sound, in_r=in_r)


def _concordance(fit: CoxphFit, level: float) -> schema.Estimate:
    core = fit.core
    if not core.settled:
        return schema.Estimate(term="C")
    clusters = fit.source if fit.errors.clusters is None else fit.by_piece(fit.errors.clusters)
    net = core.likelihood.net_agreement(core.best.parameters)
    in_r = Wald(*concordance(core.likelihood.sets, net, clusters)).interval(
        "C", level, within=(0, 1)
    )
    scale, df = of_a_mean(clusters, core.likelihood.piece_weights)
    if fit.errors.clusters is None or not is_wider(scale, df):
        return in_r
    sound = Wald(in_r.estimate, (scale * in_r.std_error) ** 2, df).interval(
        "C", level, within=(0, 1)
    )
    sound = replace(sound, std_error=in_r.std_error)
    return fit.problem.corrections.row("concordance", FEW_CLUSTERS, sound=sound, in_r=in_r)


def _robust_score_test(fit: CoxphFit) -> schema.HypothesisTest | None:
    if fit.errors.clusters is None:
        return None
    likelihood = fit.core.likelihood
    null = likelihood(fit.core.null.parameters)
    by_piece = likelihood.sets.weights[:, None] * likelihood.score_residuals(null)
    scores = sum_by(fit.by_piece(fit.errors.clusters), by_piece)
    return tables.chi_squared_test(quadratic_form(null.score, scores.T @ scores), fit.rank)


def _method(fit: CoxphFit, ties: str) -> str:
    effect = fit.effect
    whose = "the exact" if ties == "exact" else f"{ties.title()}'s"
    parts = [f"Cox proportional hazards, with {whose} method for ties", *penalised.in_words(fit)]
    if fit.strata.name:
        parts.append(f"{len(fit.strata.levels):,} strata")
    if effect and effect.kind == "step":
        parts.append(f"tt(x) is x after time {', '.join(f'{c:g}' for c in effect.cuts)}")
    elif effect:
        parts.append(
            f"tt(x) is x times {'t' if effect.kind == 'identity' else effect.kind + '(t)'}"
        )
    if fit.errors.clusters is not None:
        parts.append(f"robust errors from {int(fit.errors.clusters.max()) + 1:,} clusters")
    return "; ".join(parts)


def _r_call(
    fit: CoxphFit,
    ties: str,
    level: float,
    transform: str | None,
    terms: bool,
    conf_type: str | None,
) -> str:
    """`transform` is set if there are tests of proportional hazards, and `conf_type` for curves."""
    problem, effect = fit.problem, fit.effect
    if effect and fit.outcome.start is not None and fit.strata.name:
        return ""  # R's fit then differs from its own fit to the split rows.
    has_frailty = isinstance(fit, PenalisedCoxFit) and fit.frailty is not None
    if has_frailty and problem.weights is not None:
        return ""  # R's sparse information mistakes weights.
    if fit.has_exact_ties and fit.outcome.start is not None:
        return ""  # R then tries every subset, and gives a list that summary() does not know.
    if ties == "exact" and not fit.has_exact_ties:
        ties = "breslow"  # The same, and R's exact method lacks robust errors and residuals.
    options = r_code.options(ties=r_code.string(ties), tt=effect.r_function if effect else None)
    if has_frailty:  # R's sparse steps creep, and stop short.
        options += r_code.options(iter_max=1000)
        if not fit.aliased:  # Which R finds by `toler.chol`, and that must be below `eps`.
            options += r_code.options(eps=1e-13, toler_chol=1e-14)
    clustering = r_call.clustering(problem, robust=fit.errors.robust)
    lines = [
        problem.r_fit("fit <- coxph", *options, *clustering, respelt=penalised.terms_in_r(fit)),
        r_code.call("summary", "fit", conf_int=level),
    ]
    if transform:
        scale = r_code.string(transform)
        lines.append(r_code.call("cox.zph", "fit", transform=scale, terms=str(terms).upper()))
    if conf_type:
        scale = r_code.string(conf_type.replace("_", "-"))
        lines.append(r_code.call("survfit", "fit", "newdata", conf_type=scale, conf_int=level))
    return r_call.script(problem, *lines)
