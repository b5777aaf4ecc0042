"""Counts whose variance is μ + μ²/θ, and the maximum-likelihood estimate of θ (Lawless 1987)."""

import math
from dataclasses import replace

import numpy as np
from scipy import special

from radstat_server.numerics import irls
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bracketing import find_root
from radstat_server.numerics.families import POISSON, Family

_SMALLEST = 1e-8
_LARGEST = 1e5  # Times the mean. Beyond it the counts cannot be told from Poisson's.
_SETTLED = 1e-7  # In log θ, and as a share of each mean.
_MAX_ROUNDS = 100


def family(theta: float) -> Family:
    def unit_deviance(y: Floats, mu: Floats) -> Floats:
        of_rate = (y + theta) * np.log1p((y - mu) / (mu + theta))
        return np.asarray(2 * (special.xlogy(y, y / mu) - of_rate))

    if math.isinf(theta):
        return POISSON
    return Family(
        "negative_binomial", POISSON.links, lambda mu: mu + mu**2 / theta, unit_deviance, 0
    )


def log_likelihood(theta: float, point: irls.GlmPoint) -> float:
    y, mu = point.model.y, point.mu
    if math.isinf(theta):
        each = special.xlogy(y, mu) - mu - special.gammaln(y + 1)
    else:
        ways = -special.betaln(theta, y + 1) - np.log(theta + y)
        each = ways + special.xlogy(y, mu / (mu + theta)) - theta * np.log1p(mu / theta)
    return float(point.model.weights @ each)


def theta_information(theta: float, point: irls.GlmPoint) -> float:
    y, mu = point.model.y, point.mu
    of_gamma = special.polygamma(1, theta) - special.polygamma(1, theta + y)
    of_rest = -mu / (theta * (mu + theta)) + (mu - y) / (mu + theta) ** 2
    return float(point.model.weights @ (of_gamma + of_rest))


def fit(poisson: irls.GlmFit) -> tuple[irls.GlmFit, float]:
    """Takes θ and the coefficients in turn, which is quick because they are orthogonal.

    θ is infinite, and the fit stays Poisson's, if the counts vary no more than that allows.
    """
    model, found, theta = poisson.point.model, poisson, math.inf
    counts, places = np.unique(model.y, return_inverse=True)
    tally = np.bincount(places, model.weights).astype(np.float64)
    has_theta = False
    for _ in range(_MAX_ROUNDS):
        before, theta = theta, _best_theta(found.point, counts, tally, theta)
        if math.isinf(theta):
            return poisson, theta
        following = irls.fit(replace(model, family=family(theta), start=found.point.mu))
        if following is None:
            break
        has_theta = abs(math.log(theta / before or _SMALLEST)) < _SETTLED
        # Being orthogonal to them, θ can settle while the means still move.
        has_means = np.allclose(following.point.mu, found.point.mu, _SETTLED, _SETTLED)
        found = following
        if has_theta and has_means:
            break
    return (found if has_theta else replace(found, converged=False)), theta


def _best_theta(point: irls.GlmPoint, counts: Floats, tally: Floats, guess: float) -> float:
    """At these means. `tally` is the weight of each distinct count."""
    y, mu, w = point.model.y, point.mu, point.model.weights

    def score(log_theta: float) -> float:
        theta = math.exp(log_theta)
        of_gamma = tally @ (special.digamma(theta + counts) - special.digamma(theta))
        return float(theta * (of_gamma + w @ ((mu - y) / (mu + theta) - np.log1p(mu / theta))))

    ends = math.log(_SMALLEST), math.log(_LARGEST * max(float(w @ mu / w.sum()), 1))
    if math.isinf(guess):  # By moments.
        guess = float(np.divide(w @ mu**2, abs(w @ ((y - mu) ** 2 - mu))))
    near = float(np.clip(np.log(guess), *ends))
    step = 0.5 if score(near) > 0 else -0.5
    while (far := float(np.clip(near + step, *ends))) != near:
        if score(far) * step <= 0:
            return math.exp(find_root(score, near, far, _SETTLED / 100))
        near, step = far, 2 * step
    return math.inf
