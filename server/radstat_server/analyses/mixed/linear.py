"""`Lmer`: the linear mixed model."""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import Wald
from radstat_server.analyses.mixed.few_levels import small_sample
from radstat_server.analyses.mixed.nonlinear import criteria
from radstat_server.analyses.mixed.problem import Problem, prepare
from radstat_server.analyses.model_facts import described
from radstat_server.data.formula import Formula
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import Fitted, against_reduced
from radstat_server.models.multilevel.new_rows import NewRows, Request
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.small_samples import Allowance
from radstat_server.numerics.multilevel.linear import LinearFit, fit_linear
from radstat_server.numerics.small_samples import SmallSample, variances
from radstat_server.postestimation.bases import basis_terms, with_bases

_RESTRICTED = schema.Correction(
    description="Where a variance was estimated from few levels, intervals and tests took the "
    "variances from restricted maximum likelihood, and allowed for the error in each, even one "
    "estimated at zero",
    source="after Kenward and Roger 1997",
)
_F_TEST = schema.Correction(
    description="Because the study is small, the reduced model was tested by Wald's F with "
    "Satterthwaite's degrees of freedom, and not by the likelihood ratio",
    source="after Kenward and Roger 1997",
)


def lmer(
    *,
    data: Table,
    formula: str,
    reml: bool,
    weights: str | None,
    reduced: str | None,
    newdata: Table | None,
    prediction: schema.MixedPrediction,
    allow_new_levels: bool,
    modes: bool,
    conf_level: float,
    as_r: bool,
) -> schema.LmerResponse:
    problem = prepare(data, formula, weights, reduced, without_random="lm")
    fitted, linear = _fit(problem, problem.formula, reml=reml)
    contrasts, names = fitted.columns.kept_contrasts()
    fitted.warn(problem.notes, contrasts, names)
    corrections = Corrections(as_r)
    restricted, by_reml = fitted, linear
    if not (reml or as_r):
        restricted, by_reml = _fit(problem, problem.formula, reml=True)

    @cache
    def sound() -> SmallSample | None:
        if not restricted.succeeded:
            return None
        return small_sample(restricted) or by_reml.satterthwaite

    allowance = Allowance(
        corrections, _RESTRICTED, fitted.covariance, sound, linear.satterthwaite.df
    )
    in_r = fitted.table(contrasts, names, conf_level, linear.satterthwaite.df(contrasts))
    coefficients = allowance.table("coefficients", in_r, contrasts, conf_level)
    comparison = None
    if problem.reduced:
        # Restricted likelihoods of different fixed effects cannot be compared.
        full = _fit(problem, problem.formula, reml=False)[0] if reml else fitted
        smaller = _fit(problem, problem.reduced, reml=False)[0]
        by_f = Allowance(corrections, _F_TEST, full.covariance, sound)
        full = replace(full, fit=replace(full.fit, phi=fitted.fit.phi))  # To agree with the table.
        comparison = against_reduced(full, smaller, problem.notes, by_f)
    predictions = []
    if newdata is not None:
        request = Request(newdata, prediction, allow_new_levels, conf_level)
        predictions = _predict(NewRows(problem, fitted, request), fitted, allowance, conf_level)
    aic, bic = criteria(fitted.log_lik, fitted.n_parameters + 1, len(problem.frame))
    response = schema.LmerResponse(
        info=problem.info(
            f"Linear mixed model {problem.formula.text}, by "
            f"{'REML' if reml else 'maximum likelihood'}; Satterthwaite's degrees of freedom",
            conf_level,
            f"summary({problem.r_fit('lmerTest::lmer', '' if reml else 'REML = FALSE')})",
            corrections,
            converged=fitted.succeeded,
        ),
        coefficients=coefficients,
        random_effects=fitted.random.variances(fitted.covariances),
        correlations=fitted.random.correlations(fitted.covariances),
        sigma=linear.sigma * math.sqrt(problem.weights.mean()),
        log_lik=fitted.log_lik,
        aic=aic,
        bic=bic,
        comparison=comparison,
        predictions=predictions,
        modes=fitted.modes(modes),
        singular=bool(fitted.singular),
        evaluations=fitted.fit.evaluations,
        vcov=fitted.vcov(contrasts, names),
    )
    response = described(
        response,
        problem.frame,
        problem.frame.design(),
        fitted.n_parameters + 1,
        len(problem.frame),
        measure="difference",
        link="identity",
    )
    return with_bases(response, basis_terms(problem.frame), allowance, contrasts)


def _fit(problem: Problem, formula: Formula, *, reml: bool) -> tuple[Fitted, LinearFit]:
    frame, outcome = problem.frame, problem.frame.response
    if not isinstance(outcome, Numbers):
        raise InvalidInput(
            "formula",
            f"The outcome {quote(outcome.name)} is not a column of numbers; correct it, or use "
            "clmm for grades or glmer for events.",
        )
    design, offset = frame.design(formula.terms), frame.offset(formula.terms)
    columns, random = Columns.of(design.matrix, design.names), RandomPart(frame, formula)
    random.check_replication(counting_slopes=True)
    y = outcome.values - offset
    left = y - columns.x @ (columns.x.T @ y) / len(y)
    if not np.abs(left).max() > 1e-12 * np.abs(y).max():
        raise InvalidInput(
            "formula",
            f"The fixed effects fit {quote(outcome.name)} exactly, which leaves no variation to "
            "divide; check the outcome, or use fewer terms.",
        )
    weights = problem.weights / problem.weights.mean()
    linear = fit_linear(columns.x, y, weights, random.structure, reml=reml)
    # The restricted likelihood depends on the columns' scale, and R's is that of the design.
    rescaling = float(np.log(columns.to_coefficients.diagonal()).sum()) * reml
    fit = replace(linear.fit, log_lik=linear.fit.log_lik + rescaling)
    return Fitted(fit, columns, offset, random, linear.sigma), linear


def _predict(
    new: NewRows, fitted: Fitted, allowance: Allowance, level: float
) -> list[schema.Estimate]:
    x, shift = fitted.columns.at(new.frame.design().matrix), new.shift().ravel()
    if not fitted.succeeded:
        return []
    estimates = x @ fitted.fit.phi + shift
    new.warn_of_gaps(estimates)
    if new.conditional:
        return [schema.Estimate(term=str(i), estimate=e) for i, e in enumerate(estimates, 1)]
    known = np.where(np.isnan(estimates), np.nan, variances(x, fitted.covariance))
    rows = enumerate(zip(estimates, known, allowance.df_in_r(x), strict=True), 1)
    in_r = [Wald(*row).interval(str(i), level) for i, row in rows]
    return allowance.table("predictions", in_r, x, level)
