"""`Glmer`: mixed models for events, counts and positive amounts."""

from collections.abc import Sequence
from typing import Unpack

from radstat_server.answer import schema
from radstat_server.data.table import Table
from radstat_server.models.multilevel.fit import approximation, require_random_effects
from radstat_server.models.multilevel.generalized import GeneralizedMixedFit
from radstat_server.models.problem import prepare
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external


def glmer(
    *,
    data: Table,
    formula: str,
    family: schema.GlmerFamily,
    link: schema.GlmerLink | None,
    positive: str | None,
    weights: str | None,
    n_agq: int,
    reduced: str | None,
    newdata: Table | None,
    prediction: schema.MixedPrediction,
    allow_new_levels: bool,
    modes: bool,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    id: str | None,
    validation: Table | None,
    **asked: Unpack[Asked],
) -> schema.GlmerResponse:
    problem = prepare(data, formula, ("offset", "|", "cbind"), weights, reduced, as_r=as_r)
    require_random_effects(problem, otherwise="glm")
    fit = GeneralizedMixedFit(problem, family, link, positive, n_agq)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id, fit.predict, prediction, allow_new_levels)
    method = (
        f"{family.capitalize()} mixed model {problem.formula.text}, {fit.link.name} link, by "
        f"{approximation(n_agq)}; Wald intervals"
    )
    if fit.errors.kind == "variances_known":
        method += ", with the variances taken as known"
    return schema.GlmerResponse(
        **shared,
        **ratios,
        **fit.random_fields(modes=modes),
        dispersion=fit.gamma_dispersion,
        predictions=predictions.as_estimates(fit, predicted, conf_level),
        vcov=covariance_matrix(fit),
        validation=external(fit, validation, id, conf_level),
        info=info(fit, method, _r_call(fit, family, n_agq), conf_level),
    )


def _r_call(fit: GeneralizedMixedFit, family: str, nodes: int) -> str:
    if family == "gamma" and nodes > 1:
        return ""
    if family == "gamma":  # lme4 maximises something other than this model's likelihood.
        call = fit.problem.r_fit("glmmTMB::glmmTMB", 'family = Gamma("log")')
        return fit.problem.r_script(f"coef(summary({call}))$cond")
    # With lme4's default tolerance, its likelihood is off in the fourth decimal.
    control = '"bobyqa", tolPwrss = 1e-13'
    if fit.errors.kind == "variances_known":  # Older versions invert the whole Hessian otherwise.
        control += ", calc.derivs = FALSE"
    call = fit.problem.r_fit(
        "lme4::glmer",
        f'family = {family}("{fit.link.name}")',
        f"nAGQ = {nodes}" if nodes != 1 else "",
        f"control = lme4::glmerControl({control})",
        outcome=fit.outcome.in_r,
    )
    return robust.r_summary(fit, call)
