"""`Clm` and `Clmm`, from the table to the response."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from radstat_server.analyses.ordinal.proportional_odds import nominal_tests
from radstat_server.analyses.ordinal.ratios import coefficient_ratios
from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Formula, parse_formula
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput
from radstat_server.models.multilevel.cumulative import CumulativeFit
from radstat_server.models.multilevel.fit import approximation, require_random_effects
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.terms import NO_TERMS
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix, table_of
from radstat_server.postestimation.summary import Asked, info, summarise

_MAX_PROFILE_WORK = 500_000_000


def clm(
    *,
    data: Table,
    formula: str,
    link: schema.CumulativeLink,
    nominal: str | None,
    threshold: schema.ThresholdPattern,
    scale: str | None,
    weights: str | None,
    nominal_test: bool,
    numerator: Sequence[str],
    denominator: str | None,
    reduced: str | None,
    newdata: Table | None,
    conf_method: schema.ClmConfMethod | None,
    contrasts: Sequence[str],
    vcov: schema.RobustCovariance | None,
    cluster: str | None,
    conf_level: float,
    as_r: bool,
    id: str | None,
    **asked: Unpack[Asked],
) -> schema.ClmResponse:
    parts = _parse_parts(data, nominal=nominal, scale=scale)
    problem = prepare(
        data, formula, ("offset", "|"), weights, reduced, cluster, as_r=as_r, also=parts.values()
    )
    if problem.formula.random:
        raise InvalidInput("formula", "`formula` has random effects; use clmm.")
    fit = robust.with_vcov(_fit(problem, link, threshold, parts), vcov)
    profile = robust.may_profile(fit, conf_method) and _can_profile(fit)
    shared, ratios = summarise(fit, contrasts, conf_level, profile=profile, **asked)
    quotients, reductions = coefficient_ratios(fit, numerator, denominator, conf_level)
    tests, joint = nominal_tests(fit) if nominal_test else ([], None)
    predicted = predictions.at(newdata, id, fit.predict)
    method = (
        f"Cumulative link model {_in_words(fit, parts)}{robust.errors_in_words(fit)}; "
        f"{'profile-likelihood' if profile else 'Wald'} intervals for the coefficients"
    )
    return schema.ClmResponse(
        **shared,
        **ratios,
        thresholds=table_of(fit, "thresholds", "threshold", conf_level),
        nominal_test=tests,
        nominal_test_all=joint,
        coefficient_ratios=quotients,
        dose_reductions=reductions,
        predictions=predictions.as_estimates(fit, predicted, conf_level),
        vcov=covariance_matrix(fit),
        info=info(fit, method, _clm_in_r(fit, parts), conf_level, profile=profile),
    )


def clmm(
    *,
    data: Table,
    formula: str,
    link: schema.CumulativeLink,
    nominal: str | None,
    threshold: schema.ThresholdPattern,
    scale: str | None,
    weights: str | None,
    n_agq: int,
    nominal_test: bool,
    numerator: Sequence[str],
    denominator: str | None,
    reduced: str | None,
    newdata: Table | None,
    prediction: schema.MixedPrediction,
    allow_new_levels: bool,
    modes: bool,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    id: str | None,
    **asked: Unpack[Asked],
) -> schema.ClmmResponse:
    parts = _parse_parts(data, nominal=nominal, scale=scale)
    problem = prepare(
        data, formula, ("offset", "|"), weights, reduced, as_r=as_r, also=parts.values()
    )
    require_random_effects(problem, otherwise="clm")
    fit = _fit(problem, link, threshold, parts, n_agq)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    quotients, reductions = coefficient_ratios(fit, numerator, denominator, conf_level)
    tests, joint = nominal_tests(fit) if nominal_test else ([], None)
    predicted = predictions.at(newdata, id, fit.predict, prediction, allow_new_levels)
    method = (
        f"Cumulative link mixed model {_in_words(fit, parts)}, by "
        f"{approximation(n_agq)}; Wald intervals"
    )
    return schema.ClmmResponse(
        **shared,
        **ratios,
        **fit.random_fields(modes=modes),
        thresholds=table_of(fit, "thresholds", "threshold", conf_level),
        nominal_test=tests,
        nominal_test_all=joint,
        coefficient_ratios=quotients,
        dose_reductions=reductions,
        predictions=predictions.as_estimates(fit, predicted, conf_level),
        vcov=covariance_matrix(fit),
        info=info(fit, method, "" if parts else _clmm_in_r(fit), conf_level),
    )


def _parse_parts(data: Table, **texts: str | None) -> dict[str, Formula]:
    """Those of `nominal` and `scale` that are given."""
    parts = {}
    for field, text in texts.items():
        if text is None:
            continue
        parts[field] = formula = parse_formula(text, data, field=field, needs_response=False)
        if formula.response or not formula.terms.intercept:
            raise InvalidInput(field, f"`{field}` lists predictors only; write it as ~ processing.")
    return parts


def _fit(
    problem: Problem,
    link: str,
    threshold: schema.ThresholdPattern,
    parts: Mapping[str, Formula],
    nodes: int = 1,
) -> CumulativeFit:
    nominal, scale = (parts[x].terms if x in parts else NO_TERMS for x in ("nominal", "scale"))
    return CumulativeFit(problem, link, nominal, nodes, threshold=threshold, scale=scale)


def _in_words(fit: CumulativeFit, parts: Mapping[str, Formula]) -> str:
    words = [fit.problem.formula.text, *(f"{field} {own.text}" for field, own in parts.items())]
    if fit.threshold != "flexible":
        words.append(f"{fit.threshold} thresholds")
    return ", ".join([*words, f"{fit.link.name} link"])


def _options_in_r(fit: CumulativeFit) -> list[str]:
    pattern = "" if fit.threshold == "flexible" else f'threshold = "{fit.threshold}"'
    return [f'link = "{fit.link.name}"', pattern]


def _clm_in_r(fit: CumulativeFit, parts: Mapping[str, Formula]) -> str:
    # R's sandwich has scores only for the plainest model, and miscounts weighted rows.
    problem = fit.problem
    plain = not (parts or problem.weights_column or problem.formula.terms.calls("offset"))
    plain = plain and fit.threshold == "flexible" and fit.link.name != "loglog"
    if fit.errors.robust and not (plain and problem.cluster_column):
        return ""
    options = [*_options_in_r(fit), *(f"{field} = {own.text}" for field, own in parts.items())]
    return robust.r_summary(fit, problem.r_fit("ordinal::clm", *options, outcome=fit.r_outcome))


def _clmm_in_r(fit: CumulativeFit) -> str:
    link, nodes = fit.link.name, fit.nodes
    if link == "cauchit":  # R's clmm fails, or fits another model.
        return ""
    options = [*_options_in_r(fit), f"nAGQ = {nodes}" if nodes > 1 else ""]
    # R's routine for one random effect, the only one with quadrature, exchanges these two links.
    if link in ("cloglog", "loglog") and len(fit.core.theta) == 1:
        if nodes > 1:
            return ""
        options.append("control = ordinal::clmm.control(useMatrix = TRUE)")
    # R's clmm joins groupings by `:`, which between numbers makes a sequence.
    formula, values = fit.problem.formula, fit.problem.frame.values
    joined = dict.fromkeys(v for term in formula.random if len(term.group) > 1 for v in term.group)
    numbers = [variable for variable in joined if isinstance(values[variable], Numbers)]
    if any(variable in formula.terms.variables for variable in numbers):
        return ""
    factors = "; ".join(f"{v.text} <- factor({v.text})" for v in numbers)
    data = f"within(data, {{{factors}}})" if numbers else "data"
    call = fit.problem.r_fit("ordinal::clmm", *options, outcome=fit.r_outcome, data=data)
    return robust.r_summary(fit, call)


def _can_profile(fit: CumulativeFit) -> bool:
    (n, p), size = fit.model.x.shape, fit.model.size
    if n * p * size <= _MAX_PROFILE_WORK // (10 + size // 10):
        return True
    fit.problem.notes.warn(
        WarningCode.WALD_INTERVALS,
        "The model is too large to profile, so its intervals are Wald's.",
    )
    return False
