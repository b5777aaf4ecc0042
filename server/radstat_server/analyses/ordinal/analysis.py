"""`Clm` and `Clmm`, from the table to the response."""

from collections.abc import Sequence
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
    apart = _parse_nominal(nominal, data)
    problem = prepare(
        data, formula, ("offset", "|"), weights, reduced, cluster, as_r=as_r, also=apart
    )
    if problem.formula.random:
        raise InvalidInput("formula", "`formula` has random effects; use clmm.")
    fit = robust.with_vcov(
        CumulativeFit(problem, link, apart[0].terms if apart else NO_TERMS), vcov
    )
    profile = robust.may_profile(fit, conf_method) and _can_profile(fit)
    shared, ratios = summarise(fit, contrasts, conf_level, profile=profile, **asked)
    quotients, reductions = coefficient_ratios(fit, numerator, denominator, conf_level)
    tests, joint = nominal_tests(fit) if nominal_test else ([], None)
    predicted = newdata is not None and predictions.by_id(fit.predict(newdata), newdata, id)
    method = (
        f"Cumulative link model {_in_words(problem, link, apart)}{robust.errors_in_words(fit)}; "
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
        predictions=predictions.as_estimates(fit, predicted, conf_level) if predicted else [],
        vcov=covariance_matrix(fit),
        info=info(fit, method, _clm_in_r(fit, apart), conf_level, profile=profile),
    )


def clmm(
    *,
    data: Table,
    formula: str,
    link: schema.CumulativeLink,
    nominal: str | None,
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
    apart = _parse_nominal(nominal, data)
    problem = prepare(data, formula, ("offset", "|"), weights, reduced, as_r=as_r, also=apart)
    require_random_effects(problem, otherwise="clm")
    fit = CumulativeFit(problem, link, apart[0].terms if apart else NO_TERMS, n_agq)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    quotients, reductions = coefficient_ratios(fit, numerator, denominator, conf_level)
    tests, joint = nominal_tests(fit) if nominal_test else ([], None)
    predicted = newdata is not None and predictions.by_id(
        fit.predict(newdata, prediction, allow_new_levels), newdata, id
    )
    method = (
        f"Cumulative link mixed model {_in_words(problem, link, apart)}, by "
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
        predictions=predictions.as_estimates(fit, predicted, conf_level) if predicted else [],
        vcov=covariance_matrix(fit),
        info=info(fit, method, "" if apart else _clmm_in_r(fit), conf_level),
    )


def _parse_nominal(nominal: str | None, data: Table) -> list[Formula]:
    """The formula, or none."""
    if nominal is None:
        return []
    formula = parse_formula(nominal, data, field="nominal", needs_response=False)
    if formula.response or not formula.terms.intercept:
        raise InvalidInput("nominal", "`nominal` lists predictors only; write it as ~ processing.")
    return [formula]


def _in_words(problem: Problem, link: str, nominal: Sequence[Formula]) -> str:
    apart = "".join(f", nominal {formula.text}" for formula in nominal)
    return f"{problem.formula.text}{apart}, {link} link"


def _clm_in_r(fit: CumulativeFit, nominal: Sequence[Formula]) -> str:
    # R's sandwich has no scores for nominal effects or offsets, and miscounts weighted rows.
    problem = fit.problem
    plain = not (nominal or problem.weights_column or problem.formula.terms.calls("offset"))
    if fit.errors.robust and not (plain and problem.cluster_column):
        return ""
    options = [f'link = "{fit.link.name}"', *(f"nominal = {own.text}" for own in nominal)]
    return robust.r_summary(fit, problem.r_fit("ordinal::clm", *options, outcome=fit.r_outcome))


def _clmm_in_r(fit: CumulativeFit) -> str:
    link, nodes = fit.link.name, fit.nodes
    options = [f'link = "{link}"', f"nAGQ = {nodes}" if nodes > 1 else ""]
    # R's routine for one random effect, the only one with quadrature, fits loglog for cloglog.
    if link == "cloglog" and len(fit.core.theta) == 1:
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
