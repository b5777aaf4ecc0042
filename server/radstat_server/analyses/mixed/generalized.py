"""`Glmer`: mixed models for events and counts."""

from dataclasses import replace

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.mixed.few_levels import few_levels
from radstat_server.analyses.mixed.nonlinear import (
    approximation,
    criteria,
    fit_nonlinear,
)
from radstat_server.analyses.mixed.problem import Problem, prepare
from radstat_server.analyses.model_facts import described, measure_of
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.formula import Formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.multilevel import outcomes
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import Fitted, against_reduced
from radstat_server.models.multilevel.new_rows import NewRows, Request, Scale
from radstat_server.models.multilevel.outcomes import Outcome
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.averages import normal_average
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.likelihoods import Binomial
from radstat_server.postestimation.bases import basis_terms, with_bases

_LINKS = {"binomial": list(LATENT), "poisson": ["log"]}
# With lme4's default tolerance, its likelihood is off in the fourth decimal.
_R_CONTROL = 'control = lme4::glmerControl("bobyqa", tolPwrss = 1e-13{})'
_LME4_ROWS, _LME4_PARAMETERS = 10_000, 20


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
    conf_level: float,
    as_r: bool,
) -> schema.GlmerResponse:
    chosen = link or _LINKS[family][0]
    if chosen not in _LINKS[family]:
        raise InvalidInput(
            "link", f"With the {family} family, `link` is one of {listing(_LINKS[family])}."
        )
    allow = ("offset", "|", "cbind")
    problem = prepare(data, formula, weights, reduced, allow=allow, without_random="glm")
    outcome = _outcome(problem, chosen, positive)
    problem, notes = outcome.problem, problem.notes
    fitted = _fit(outcome, problem.formula, n_agq)
    contrasts, names = fitted.columns.kept_contrasts()
    fitted.warn(notes, contrasts, names)
    reported, corrections = _with_lme4s_covariance(fitted), Corrections(as_r)
    allowance = few_levels(reported, corrections)
    in_r = reported.table(contrasts, names, conf_level)
    coefficients = allowance.table("coefficients", in_r, contrasts, conf_level)
    ratios = [] if chosen == "probit" else allowance.ratios("ratios", coefficients, in_r)
    comparison = None
    if problem.reduced:
        smaller = _fit(outcome, problem.reduced, n_agq)
        comparison = against_reduced(fitted, smaller, notes, allowance)
    predictions = []
    if newdata is not None:
        new = NewRows(problem, fitted, Request(newdata, prediction, allow_new_levels, conf_level))
        x = fitted.columns.at(new.frame.design().matrix)
        predictions = new.predict(_scale(x, chosen), allowance)
    log_lik = fitted.log_lik
    if n_agq > 1 and outcome.saturated:
        log_lik -= outcome.saturated
        notes.warn(
            WarningCode.RELATIVE_LOG_LIK,
            "As in lme4, with quadrature the log-likelihood, AIC and BIC are measured from the "
            f"saturated model's. For the full log-likelihood, add {outcome.saturated:.4f}.",
        )
    aic, bic = criteria(log_lik, fitted.n_parameters, len(problem.frame))
    # Older versions of lme4 invert the whole Hessian unless they are told not to.
    control = _R_CONTROL.format(", calc.derivs = FALSE" * (reported is not fitted))
    options = f'family = {family}("{chosen}")', f"nAGQ = {n_agq}" * (n_agq > 1), control
    response = schema.GlmerResponse(
        info=problem.info(
            f"{family.capitalize()} mixed model {problem.formula.text}, {chosen} link, by "
            f"{approximation(n_agq)}; Wald intervals"
            + ", with the variances taken as known"
            * (reported is not fitted),
            conf_level,
            f"summary({problem.r_fit('lme4::glmer', *options, outcome=outcome.in_r)})",
            corrections,
            converged=fitted.succeeded,
            positive=outcome.positive,
        ),
        coefficients=coefficients,
        ratios=ratios,
        random_effects=fitted.random.variances(fitted.covariances),
        correlations=fitted.random.correlations(fitted.covariances),
        log_lik=log_lik,
        aic=aic,
        bic=bic,
        comparison=comparison,
        predictions=predictions,
        modes=fitted.modes(modes),
        singular=bool(fitted.singular),
        evaluations=fitted.fit.evaluations,
        vcov=reported.vcov(contrasts, names),
    )
    response = described(
        response,
        problem.frame,
        problem.frame.design(),
        fitted.n_parameters,
        len(problem.frame),
        measure=measure_of(problem.frame, family, chosen),
        link=chosen,
        covariance="classical" if reported is fitted else "variances_known",
    )
    return with_bases(response, basis_terms(problem.frame), allowance, contrasts)


def _outcome(problem: Problem, link: str, positive: str | None) -> Outcome:
    if link != "log":
        return outcomes.events(problem, LATENT[link], positive)
    if positive is not None:
        raise InvalidInput("positive", "`positive` is for the binomial family; leave it out.")
    return outcomes.counts(problem)


def _fit(outcome: Outcome, formula: Formula, nodes: int) -> Fitted:
    frame, likelihood = outcome.problem.frame, outcome.likelihood
    design, random = frame.design(formula.terms), RandomPart(frame, formula)
    if isinstance(likelihood, Binomial) and likelihood.trials.max() <= 1:
        random.check_replication(counting_slopes=False)
    columns = Columns.for_link(design.matrix, design.names)
    model = Model(likelihood, columns.x, frame.offset(formula.terms))
    return fit_nonlinear(model, columns, random, nodes)


def _with_lme4s_covariance(fitted: Fitted) -> Fitted:
    """lme4 inverts the whole Hessian only for fits that are small and not singular."""
    fit = fitted.fit
    small = len(fitted.offset) < _LME4_ROWS and fitted.n_parameters < _LME4_PARAMETERS
    if (small and not fitted.singular) or not (
        fit.converged and fit.conditional_covariance and fit.phi.size
    ):
        return fitted
    return replace(fitted, fit=replace(fit, covariance=fit.conditional_covariance()))


def _scale(x: Floats, link: str) -> Scale:
    def linear(beta: Floats, shift: Floats) -> Floats:
        return (x @ beta)[:, None] + shift

    if link == "log":
        return Scale(linear, lambda eta, spread: np.exp(eta + spread[:, 0] / 2), np.log, np.exp)
    latent = LATENT[link]

    def probability(eta: Floats, spread: Floats) -> Floats:
        return normal_average(latent.cdf, eta, np.sqrt(spread[:, 0]))

    return Scale(linear, probability, latent.quantile, latent.cdf)
