"""Draws of categories and grades from logistic models whose coefficients are drawn too.

A weak normal prior keeps the coefficients finite where a category is predicted perfectly.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy import special

from radstat_server.numerics import multinomial
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.multilevel.cumulative import Cumulative
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.newton import Point, maximise

_PRECISION = 1 / 5**2  # Of a log odds ratio for one standard deviation, or between two levels.
_NEAR_ENOUGH = 0.5  # One more step leaves an error far smaller than the draw's spread.


@dataclass(frozen=True)
class Drawn:
    codes: Ints
    mode: Floats  # Of the coefficients: the start for the next round.


def draw_categories(
    random: Generator, x: Floats, y: Ints, new: Floats, start: Floats | None
) -> Drawn:
    """By multinomial logistic regression. Every code occurs, and x starts with an intercept."""
    others, weights = int(y.max()), np.ones(len(y))
    observed = y == np.arange(1, others + 1)[:, None]

    def evaluate(beta: Floats) -> Point:
        eta = beta.reshape(others, -1) @ x.T
        total = _log_total(eta)
        p, log_lik = np.exp(eta - total), float((eta * observed).sum() - total.sum())
        score = ((observed - p) @ x).ravel()
        return Point(beta, log_lik, score, multinomial.information(x, p.T, weights))

    first = np.zeros(others * x.shape[1]) if start is None else start
    mode, beta = _from_posterior(random, evaluate, first)
    eta = beta.reshape(others, -1) @ new.T
    at_least = np.exp(eta - _log_total(eta))[::-1].cumsum(axis=0)
    return Drawn((random.random(len(new)) < at_least).sum(axis=0), mode)


def _log_total(eta: Floats) -> Floats:
    """log(1 + Σ exp η) for each column, without overflow."""
    top = np.maximum(eta.max(axis=0), 0)
    return np.asarray(top + np.log(np.exp(-top) + np.exp(eta - top).sum(axis=0)))


def draw_grades(random: Generator, x: Floats, y: Ints, new: Floats, start: Floats | None) -> Drawn:
    """By proportional odds, with thresholds in the place of the intercept."""
    grades = Cumulative(y, np.ones(len(y)), LATENT["logit"], x[:, :1])
    x, new, cuts = x[:, 1:], new[:, 1:], grades.cuts

    def evaluate(phi: Floats) -> Point:
        local = grades.at(x @ phi[cuts:], phi[:cuts])
        information = np.empty((len(phi), len(phi)))
        information[:cuts, :cuts], information[:cuts, cuts:] = local.alpha_information(x)
        information[cuts:, :cuts] = information[:cuts, cuts:].T
        information[cuts:, cuts:] = x.T @ (local.weight * x)
        score = np.concatenate([local.alpha_score(), local.score[:, 0] @ x])
        return Point(phi, float(local.log_lik.sum()), score, information)

    if start is None or not grades.is_ordered(start[:cuts]):
        start = np.concatenate([grades.rough_alpha(0), np.zeros(x.shape[1])])
    mode, phi = _from_posterior(random, evaluate, start)
    latent = new @ phi[cuts:] + special.logit(random.random(len(new)))
    return Drawn((latent > phi[:cuts, None]).sum(axis=0), mode)


def _from_posterior(
    random: Generator, likelihood: Callable[[Floats], Point], start: Floats
) -> tuple[Floats, Floats]:
    """The mode, and a draw from the normal approximation there."""
    prior = _PRECISION * np.eye(len(start))

    def posterior(beta: Floats) -> Point:
        at, pull = likelihood(beta), _PRECISION * beta
        log_density = at.log_lik - float(pull @ beta) / 2
        return Point(beta, log_density, at.score - pull, at.information + prior)

    top = maximise(posterior, posterior(start), is_done=lambda at: at.promise < _NEAR_ENOUGH)
    mode = top.point.parameters + top.next_step
    return mode, mode + np.linalg.cholesky(top.covariance) @ random.standard_normal(len(mode))
