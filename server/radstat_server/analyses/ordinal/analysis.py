"""`Clm` and `Clmm`, from the table to the response."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import exponentiated
from radstat_server.analyses.mixed.few_levels import few_levels
from radstat_server.analyses.mixed.nonlinear import approximation, criteria
from radstat_server.analyses.mixed.problem import Problem, prepare
from radstat_server.analyses.model_facts import described
from radstat_server.analyses.ordinal.proportional_odds import nominal_tests
from radstat_server.analyses.ordinal.ratios import coefficient_ratios
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.formula import Formula, parse_formula
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.grades import read_grades
from radstat_server.models.multilevel.cumulative import (
    NO_NOMINAL_EFFECTS,
    CumulativeFit,
    Specification,
)
from radstat_server.models.multilevel.fit import against_reduced
from radstat_server.models.multilevel.new_rows import Request
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.small_samples import BARTLETT, Allowance, bartlett, profile_widening
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.profile import profile_limit
from radstat_server.postestimation.bases import with_bases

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
    conf_method: schema.ClmConfMethod,
    conf_level: float,
    as_r: bool,
) -> schema.ClmResponse:
    apart = _parse_nominal(nominal, data)
    problem = prepare(data, formula, weights, reduced, also=apart)
    if problem.formula.random:
        raise InvalidInput("formula", "`formula` has random effects; use clmm.")
    fit, in_r = _fit(problem, link, apart, 1)
    problem, fitted = fit.specification.problem, fit.fitted
    corrections = Corrections(as_r)
    allowance = few_levels(fitted, corrections)
    n, z = (
        max(len(problem.frame), problem.weights.sum()),
        t_quantile((1 + conf_level) / 2, math.inf),
    )
    sound = by_z = wald = fitted.table(*fit.coefficients(), conf_level)
    profiled = conf_method == "profile" and _can_profile(fit)
    if profiled:
        sound = by_z = _with_profile_limits(fit, wald, z)
        if not as_r and (widening := profile_widening(len(fitted.columns.kept), n)) > 1:
            sound = _with_profile_limits(fit, wald, widening * z)
    coefficients = corrections.rows("coefficients", BARTLETT, sound=sound, in_r=by_z)
    odds_ratios = []
    if link == "logit":
        odds_ratios = corrections.rows(
            "ratios", BARTLETT, sound=exponentiated(sound), in_r=exponentiated(by_z)
        )
    ratios, reductions = coefficient_ratios(fit, numerator, denominator, conf_level, allowance)
    if comparison := _against_reduced(fit, allowance):
        shrunk = bartlett(comparison, len(fitted.columns.kept), n)
        comparison = corrections.row("comparison", BARTLETT, sound=shrunk, in_r=comparison)
    tests, joint = nominal_tests(fit) if nominal_test else ([], None)
    predictions = []
    if newdata is not None:
        predictions = fit.predict(Request(newdata, "typical", False, conf_level), allowance)
    aic, bic = criteria(fitted.log_lik, fitted.n_parameters, problem.weights.sum())
    options = [f'link = "{link}"', *(f"nominal = {own.text}" for own in apart)]
    response = schema.ClmResponse(
        info=problem.info(
            f"Cumulative link model {_in_words(problem, link, apart)}; "
            f"{'profile-likelihood' if profiled else 'Wald'} intervals for the coefficients",
            conf_level,
            f"summary({problem.r_fit('ordinal::clm', *options, outcome=in_r)})",
            corrections,
            converged=fitted.succeeded,
        ),
        thresholds=fitted.table(*fit.thresholds(), conf_level),
        coefficients=coefficients,
        ratios=odds_ratios,
        log_lik=fitted.log_lik,
        aic=aic,
        bic=bic,
        nominal_test=tests,
        nominal_test_all=joint,
        coefficient_ratios=ratios,
        dose_reductions=reductions,
        comparison=comparison,
        predictions=predictions,
        vcov=fitted.vcov(*fit.parameters()),
    )
    response = described(
        response,
        problem.frame,
        problem.frame.design(replace(problem.formula.terms, intercept=True)),
        fitted.n_parameters,
        problem.weights.sum(),
        measure="odds_ratio" if link == "logit" else None,
        link=link,
        outcome_levels=fit.specification.grades.levels,
        interval="profile" if profiled else "wald",
    )
    return with_bases(response, fit.bases(), allowance, fit.coefficients()[0])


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
    conf_level: float,
    as_r: bool,
) -> schema.ClmmResponse:
    apart = _parse_nominal(nominal, data)
    problem = prepare(data, formula, weights, reduced, without_random="clm", also=apart)
    fit, in_r = _fit(problem, link, apart, n_agq)
    problem, fitted = fit.specification.problem, fit.fitted
    corrections = Corrections(as_r)
    allowance = few_levels(fitted, corrections)
    (cuts, cut_names), (effects, names) = fit.thresholds(), fit.coefficients()
    thresholds = fitted.table(cuts, cut_names, conf_level)
    thresholds = allowance.table("thresholds", thresholds, cuts, conf_level)
    wald = fitted.table(effects, names, conf_level)
    coefficients = allowance.table("coefficients", wald, effects, conf_level)
    odds_ratios = allowance.ratios("ratios", coefficients, wald) if link == "logit" else []
    ratios, reductions = coefficient_ratios(fit, numerator, denominator, conf_level, allowance)
    comparison = _against_reduced(fit, allowance)
    tests, joint = nominal_tests(fit) if nominal_test else ([], None)
    predictions = []
    if newdata is not None:
        predictions = fit.predict(
            Request(newdata, prediction, allow_new_levels, conf_level), allowance
        )
    aic, bic = criteria(fitted.log_lik, fitted.n_parameters, problem.weights.sum())
    response = schema.ClmmResponse(
        info=problem.info(
            f"Cumulative link mixed model {_in_words(problem, link, apart)}, by "
            f"{approximation(n_agq)}; Wald intervals",
            conf_level,
            "" if apart else _clmm_in_r(fit, link, in_r),
            corrections,
            converged=fitted.succeeded,
        ),
        thresholds=thresholds,
        coefficients=coefficients,
        ratios=odds_ratios,
        random_effects=fitted.random.variances(fitted.covariances),
        correlations=fitted.random.correlations(fitted.covariances),
        log_lik=fitted.log_lik,
        aic=aic,
        bic=bic,
        nominal_test=tests,
        nominal_test_all=joint,
        coefficient_ratios=ratios,
        dose_reductions=reductions,
        comparison=comparison,
        predictions=predictions,
        modes=fitted.modes(modes),
        singular=bool(fitted.singular),
        evaluations=fitted.fit.evaluations,
        vcov=fitted.vcov(*fit.parameters()),
    )
    response = described(
        response,
        problem.frame,
        problem.frame.design(replace(problem.formula.terms, intercept=True)),
        fitted.n_parameters,
        problem.weights.sum(),
        measure="odds_ratio" if link == "logit" else None,
        link=link,
        outcome_levels=fit.specification.grades.levels,
    )
    return with_bases(response, fit.bases(), allowance, effects)


def _parse_nominal(nominal: str | None, data: Table) -> list[Formula]:
    """The formula, or none."""
    if nominal is None:
        return []
    formula = parse_formula(nominal, data, field="nominal", needs_response=False)
    if formula.response or not formula.terms.intercept:
        raise InvalidInput("nominal", "`nominal` lists predictors only; write it as ~ processing.")
    return [formula]


def _fit(
    problem: Problem, link: str, nominal: Sequence[Formula], nodes: int
) -> tuple[CumulativeFit, str | None]:
    """The fit, and R's spelling of its outcome."""
    problem = problem.without_blank_outcome()
    grades, in_r = read_grades(problem)
    formula, notes = problem.formula, problem.notes
    apart = nominal[0].terms if nominal else NO_NOMINAL_EFFECTS
    if formula.response in apart.variables:
        raise InvalidInput("nominal", "The outcome is also in `nominal`; remove it there.")
    random = RandomPart(problem.frame, formula, numbered=False)
    if problem.weights.max() <= 1:
        random.check_replication(counting_slopes=False)
    fit = CumulativeFit(
        Specification(problem, grades, LATENT[link], nodes, formula.terms, apart, random)
    )
    fit.fitted.warn(notes, *fit.parameters())
    if repeated := fit.also_nominal():
        notes.warn(
            WarningCode.ALSO_NOMINAL,
            f"The effect of {listing(repeated)} is nominal, so it is among the thresholds and has "
            "no single coefficient.",
        )
    if fit.crosses:
        notes.warn(
            WarningCode.THRESHOLDS_CROSS,
            "With these nominal effects the thresholds cross in some rows, which gives a grade a "
            "negative probability; merge sparse grades, or use fewer nominal effects.",
        )
    return fit, in_r


def _in_words(problem: Problem, link: str, nominal: Sequence[Formula]) -> str:
    apart = "".join(f", nominal {formula.text}" for formula in nominal)
    return f"{problem.formula.text}{apart}, {link} link"


def _clmm_in_r(fit: CumulativeFit, link: str, outcome: str | None) -> str:
    spec = fit.specification
    options = [f'link = "{link}"', f"nAGQ = {spec.nodes}" * (spec.nodes > 1)]
    # R's routine for one random effect, the only one with quadrature, fits loglog for cloglog.
    if link == "cloglog" and len(fit.fitted.fit.theta) == 1:
        if spec.nodes > 1:
            return ""
        options.append("control = ordinal::clmm.control(useMatrix = TRUE)")
    # R's clmm joins groupings by `:`, which between numbers makes a sequence.
    formula, values = spec.problem.formula, spec.problem.frame.values
    joined = dict.fromkeys(v for term in formula.random if len(term.group) > 1 for v in term.group)
    numbers = [variable for variable in joined if isinstance(values[variable], Numbers)]
    if any(variable in formula.terms.variables for variable in numbers):
        return ""
    factors = "; ".join(f"{v.text} <- factor({v.text})" for v in numbers)
    data = f"within(data, {{{factors}}})" if numbers else "data"
    return f"summary({spec.problem.r_fit('ordinal::clmm', *options, outcome=outcome, data=data)})"


def _against_reduced(fit: CumulativeFit, allowance: Allowance) -> schema.HypothesisTest | None:
    spec = fit.specification
    if not (reduced := spec.problem.reduced):
        return None
    random = RandomPart(spec.problem.frame, reduced)
    smaller = CumulativeFit(replace(spec, terms=reduced.terms, random=random))
    return against_reduced(fit.fitted, smaller.fitted, spec.problem.notes, allowance)


def _can_profile(fit: CumulativeFit) -> bool:
    (n, p), size = fit.model.x.shape, fit.model.size
    if n * p * size <= _MAX_PROFILE_WORK // (10 + size // 10):
        return True
    fit.specification.problem.notes.warn(
        WarningCode.WALD_INTERVALS,
        "The model is too large to profile, so its intervals are Wald's.",
    )
    return False


def _with_profile_limits(
    fit: CumulativeFit, rows: Sequence[schema.Estimate], z: float
) -> list[schema.Estimate]:
    found = []
    for row, contrast in zip(rows, fit.coefficients()[0], strict=True):
        low = high = math.nan
        if np.isfinite(row.std_error):
            low, high = (profile_limit(fit.model, fit.fitted.fit, contrast, x) for x in (-z, z))
        found.append(replace(row, conf_low=low, conf_high=high))
    return found
