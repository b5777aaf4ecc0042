"""`MultilevelMultinom`: a multinomial logit model with correlated random effects by category."""

from dataclasses import replace

import numpy as np
from scipy import special

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.mixed.few_levels import few_levels
from radstat_server.analyses.mixed.nonlinear import (
    approximation,
    criteria,
    fit_nonlinear,
)
from radstat_server.analyses.mixed.problem import Problem, prepare
from radstat_server.analyses.model_facts import described
from radstat_server.data.formula import Formula
from radstat_server.data.table import Factor, Table
from radstat_server.models.grades import read_categories
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import Fitted, against_reduced
from radstat_server.models.multilevel.new_rows import NewRows, Request, Scale
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.averages import SOFTMAX_POINTS, average_softmax, softmax
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.likelihoods import Multinomial
from radstat_server.postestimation.bases import basis_terms, with_bases

MAX_CATEGORIES = 10


def multilevel_multinom(
    *,
    data: Table,
    formula: str,
    reference: str | None,
    weights: str | None,
    reduced: str | None,
    newdata: Table | None,
    prediction: schema.MixedPrediction,
    allow_new_levels: bool,
    modes: bool,
    conf_level: float,
    as_r: bool,
) -> schema.MultilevelMultinomResponse:
    problem = prepare(data, formula, weights, reduced, allow=("|",), without_random="multinom")
    problem = problem.without_blank_outcome()
    outcome = read_categories(problem, reference, MAX_CATEGORIES)
    fitted = _fit(problem, problem.formula, outcome)
    others, terms = outcome.levels[1:], fitted.columns.names
    # The fit has each column's categories side by side; the report goes category by category.
    own = fitted.columns.contrasts()
    contrasts = np.vstack([np.kron(own, unit) for unit in np.eye(len(others))])
    labels = [(category, term) for category in others for term in terms]
    names = [f"{category}~{term}" for category, term in labels]
    fitted.warn(problem.notes, contrasts, names)
    corrections = Corrections(as_r)
    allowance = few_levels(fitted, corrections)
    rows = zip(fitted.table(contrasts, names, conf_level), labels, strict=True)
    wald = [replace(row, group=category, term=term) for row, (category, term) in rows]
    coefficients = allowance.table("coefficients", wald, contrasts, conf_level)
    ratios = allowance.ratios("ratios", coefficients, wald)
    comparison = None
    if problem.reduced:
        smaller = _fit(problem, problem.reduced, outcome)
        comparison = against_reduced(fitted, smaller, problem.notes, allowance)
    predictions = []
    if newdata is not None:
        new = NewRows(problem, fitted, Request(newdata, prediction, allow_new_levels, conf_level))
        x = fitted.columns.at(new.frame.design().matrix)
        predictions = new.predict(_scale(x, outcome), allowance)
    aic, bic = criteria(fitted.log_lik, fitted.n_parameters, problem.weights.sum())
    info = problem.info(
        f"Multilevel multinomial logit model {problem.formula.text}, by {approximation(1)}; "
        "Wald intervals",
        conf_level,
        "",
        corrections,
        converged=fitted.succeeded,
    )
    references = filter(None, [f"{outcome.name} = {outcome.levels[0]}", info.reference])
    response = schema.MultilevelMultinomResponse(
        info=replace(info, reference=", ".join(references)),
        coefficients=coefficients,
        ratios=ratios,
        random_effects=fitted.random.variances(fitted.covariances),
        correlations=fitted.random.correlations(fitted.covariances),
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
        fitted.n_parameters,
        problem.weights.sum(),
        measure="odds_ratio",
        link="logit",
        outcome_levels=outcome.levels,
    )
    return with_bases(response, basis_terms(problem.frame), allowance, contrasts)


def _fit(problem: Problem, formula: Formula, outcome: Factor) -> Fitted:
    design = problem.frame.design(formula.terms)
    random = RandomPart(problem.frame, formula, outcome.levels[1:])
    if problem.weights.max() <= 1:
        random.check_replication(counting_slopes=False)
    columns = Columns.for_link(design.matrix, design.names)
    likelihood = Multinomial(outcome.codes, len(outcome.levels), problem.weights)
    return fit_nonlinear(Model(likelihood, columns.x, np.zeros(len(outcome))), columns, random)


def _scale(x: Floats, outcome: Factor) -> Scale:
    def linear(beta: Floats, shift: Floats) -> Floats:
        return x @ beta.reshape(-1, shift.shape[1]) + shift

    def probabilities(eta: Floats, spread: Floats) -> Floats:
        return average_softmax(eta, spread) if spread.any() else softmax(eta)

    return Scale(
        linear, probabilities, special.logit, special.expit, outcome.levels, SOFTMAX_POINTS
    )
