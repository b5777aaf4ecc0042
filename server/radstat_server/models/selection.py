"""Picks a model's terms by the outcome: a univariable screen, and backward elimination."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from radstat_server.data.formula import Design
from radstat_server.data.formula.syntax import function_of
from radstat_server.data.formula.terms import SPECIALS, Term
from radstat_server.models import terms
from radstat_server.models.choice import ModelChoice
from radstat_server.models.fit import Fit
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.prediction.observed import Observed


@dataclass(frozen=True)
class Selection:
    screen: int | None = None  # How many terms pass it, beside those that are kept.
    backward: bool = False
    stay: float | None = None  # The p-value under which a term does; None is for the AIC.
    kept: Collection[str] = ()  # Terms, by label.

    def is_free(self, term: Term) -> bool:
        return terms.label(term) not in self.kept and function_of(term[0]) not in SPECIALS


def without_terms(problem: Problem, dropped: Collection[Term], *, wide: bool = False) -> Problem:
    """The same rows and notes, with no values of the variables that are no longer used."""
    formula, gone = problem.formula, set(dropped)
    left = tuple(term for term in formula.terms.terms if term not in gone)
    idle = {node for term in gone for node in term} - {node for term in left for node in term}
    variables = tuple(node for node in formula.terms.variables if node not in idle)
    formula = replace(
        formula, terms=replace(formula.terms, terms=left, variables=variables, wide=wide)
    )
    idle -= set(formula.predictors)
    values = {node: value for node, value in problem.frame.values.items() if node not in idle}
    return replace(problem, frame=replace(problem.frame, formula=formula, values=values))


def strengths(design: Design, observed: Observed, rows: Ints) -> Floats:
    """For each term alone, minus the log of its score test's p-value in these rows.

    That test is of the correlation with the outcome, or with its log-rank scores.
    """
    y, x = _residuals(observed.take(rows)), design.matrix[rows]
    x = x - x[0]  # So that a constant column is exactly 0.
    x -= x.mean(axis=0)
    squares = np.einsum("ij,ij->j", x, x)
    explained = np.bincount(design.assign, (y @ x) ** 2 / np.where(squares > 0, squares, 1))[1:]
    df = np.bincount(design.assign)[1:].astype(float)
    for term in np.flatnonzero(df > 1):
        own = x[:, design.assign == term + 1]
        beta, _, rank, _ = np.linalg.lstsq(own, y)
        explained[term], df[term] = y @ own @ beta, max(rank, 1)
    return _surprise(len(y) * explained / (y @ y), df)


def _surprise(statistic: Floats, df: Floats) -> Floats:
    """Minus the log of a chi-squared p-value; where that underflows, its leading term."""
    p = special.chdtrc(df, statistic)
    return np.asarray(np.where(p > 1e-300, -np.log(np.maximum(p, 1e-300)), 700 + statistic / 2))


def _residuals(observed: Observed) -> Floats:
    """The residuals of the model without predictors."""
    if observed.censoring is None:
        return np.asarray(observed.values - observed.values.mean())
    places = observed.censoring.places
    at_risk = np.bincount(places)[::-1].cumsum()[::-1]
    return np.asarray(
        observed.values - (np.bincount(places, observed.values) / at_risk).cumsum()[places]
    )


def eliminate(choice: ModelChoice, problem: Problem, selection: Selection) -> Fit:
    """Refits after each term that goes. A term stays while an interaction contains it."""
    while True:
        fit = choice.fit(problem)
        own = problem.formula.terms.terms
        free = [
            term
            for term in fit.own_terms
            if selection.is_free(term) and not any(set(term) < set(other) for other in own)
        ]
        margins = [_margin(fit, term, selection.stay) for term in free]
        if not free or fit.failed or min(margins) > 0:
            return fit
        problem = without_terms(problem, [free[int(np.argmin(margins))]])


def _margin(fit: Fit, term: Term, stay: float | None) -> float:
    """By how much Wald's statistic earns the term its place. An infinite coefficient does."""
    parameters, places = fit.parameters, fit.places_of(terms.label(term))
    if not len(weights := parameters.each[places[parameters.kept[places]]]):
        return -np.inf
    if np.isnan(weights).any():
        return np.inf
    covariance = weights @ parameters.covariance @ weights.T
    statistic, df = quadratic_form(weights @ parameters.values, covariance), len(weights)
    margin = statistic - 2 * df if stay is None else stay - special.chdtrc(df, statistic)
    return float(np.nan_to_num(margin, nan=np.inf))
