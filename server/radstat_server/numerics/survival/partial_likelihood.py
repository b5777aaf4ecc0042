"""Cox's (1972) partial likelihood, with Efron's (1977) or Breslow's treatment of tied events.

Row i has weight wᵢ, risk rᵢ = exp(ηᵢ), and δᵢ = 1 if it ends in the event. Event k has weight dₖ,
and over those at risk for it S₀ₖ = Σ w r and x̄ₖ = Σ w r x / S₀ₖ. Ties change only those sums.

    l = Σᵢ wᵢ δᵢ ηᵢ - Σₖ dₖ log S₀ₖ
    U = Σᵢ wᵢ δᵢ xᵢ - Σₖ dₖ x̄ₖ
    I = Σₖ dₖ (Σ w r x x' / S₀ₖ - x̄ₖ x̄ₖ')

The double sums are taken by rows, through each row's expected events: eᵢ = rᵢ Σ dₖ / S₀ₖ, over the
events for which it was at risk (Therneau and Grambsch 2000).
"""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.survival.event_sums import Events, weighted_products


@dataclass(frozen=True)
class Terms:
    events: Events
    log_lik: float
    score: Floats
    information: Floats
    risk: Floats  # r
    hazard: Floats  # d / S₀, each event's step in the baseline hazard.
    means: Floats  # x̄
    expected: Floats  # e


def of_risks(events: Events, eta: Floats) -> tuple[float, Floats, Floats, Floats]:
    """What needs no x: l, r, S₀ and e."""
    w, delta, d = events.sets.weights, events.sets.event, events.weights
    risk = np.exp(eta)
    s0 = events.sum_at_risk(w * risk)
    log_lik = float((w * delta) @ eta - d @ np.log(s0))
    return log_lik, risk, s0, risk * events.sum_while_at_risk(d / s0)


def partial_likelihood(events: Events, x: Floats, eta: Floats) -> Terms:
    w, delta, d = events.sets.weights, events.sets.event, events.weights
    log_lik, risk, s0, expected = of_risks(events, eta)
    means = events.mean_at_risk(x, w * risk, s0)
    score = (w * (delta - expected)) @ x
    information = weighted_products(x, w * expected) - weighted_products(means, d)
    return Terms(events, log_lik, score, information, risk, d / s0, means, expected)


def information_times(terms: Terms, x: Floats, g: Floats) -> Floats:
    """I, with each event's term multiplied by its g."""
    events = terms.events
    by_row = events.sets.weights * terms.risk * events.sum_while_at_risk(g * terms.hazard)
    return weighted_products(x, by_row) - weighted_products(terms.means, g * events.weights)


def information_along(terms: Terms, v: Floats, means: Floats | None = None) -> Floats:
    """The information for the rows' own η, times v. `means` are v's x̄, if they are known."""
    events, w = terms.events, terms.events.sets.weights
    if means is None:
        means = events.sum_at_risk(w * terms.risk * v) * terms.hazard / events.weights
    return w * (terms.expected * v - terms.risk * events.sum_while_at_risk(terms.hazard * means))


def score_residuals(terms: Terms, x: Floats) -> Floats:
    """Each row's part of U for a unit of weight: δᵢ (xᵢ - x̄) - rᵢ Σ (xᵢ - x̄ₖ) dₖ / S₀ₖ."""
    events = terms.events
    residuals = x * (events.sets.event - terms.expected)[:, None]
    for column, means in zip(residuals.T, terms.means.T, strict=True):
        column += terms.risk * events.sum_while_at_risk(terms.hazard * means)
        column[events.sets.event_rows] -= events.mean_of_ties(means)
    return residuals
