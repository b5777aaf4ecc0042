"""The cumulative hazard that a Cox model predicts, and its variance with or without clusters."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.sandwich import Sandwich
from radstat_server.numerics.small_samples import variances
from radstat_server.numerics.survival.cox import CoxFit
from radstat_server.numerics.survival.curves import Counts, Influence
from radstat_server.numerics.survival.follow_up import FollowUp

# Log risks are held this near their median: a row beyond it is all or none of a risk set anyway.
_FARTHEST = 12.0
_LARGEST_LOG = 250.0  # Of a step in the hazard, whose square must not overflow.


@dataclass(frozen=True)
class PredictedHazard:
    """A subject's cumulative hazard at each of some times, as Tsiatis (1981) splits its error."""

    cumhaz: Floats
    of_steps: Floats  # Its variance, were the coefficients known and the rows independent.
    gradient: Floats  # In the coefficients.

    def variance(self, covariance: Floats) -> Floats:
        return self.of_steps + variances(self.gradient, covariance)


def predicted_hazard(
    fit: CoxFit, events: slice, passed: Ints, x: Floats, offset: float
) -> PredictedHazard:
    """At centred x, after each of the numbers `passed` of a stratum's `events`."""
    best = fit.best
    eta = x @ best.parameters + offset
    steps = np.exp(np.minimum(best.log_hazard[events] + eta, _LARGEST_LOG))

    def so_far(by_event: Floats) -> Floats:
        return np.insert(by_event.cumsum(axis=0), 0, 0, axis=0)[passed]

    return PredictedHazard(
        so_far(steps),
        so_far(steps**2 / fit.likelihood.events.weights[events]),
        so_far(steps[:, None] * (x - best.means[events])),
    )


@dataclass(frozen=True)
class ClusteredBaseline:
    """A stratum's robust errors at each of its times, as multiples of its cumulative hazard.

    A cluster's influence on a prediction is its influence on Breslow's baseline hazard, plus the
    gradient times its influence on the coefficients (Spiekerman and Lin 1998).
    """

    variance: Floats
    with_coefficients: Floats
    of_coefficients: Floats

    @classmethod
    def of(cls, rows: FollowUp, clusters: Ints, eta: Floats, sandwich: Sandwich) -> Self:
        risk = np.exp(np.clip(eta - np.median(eta), -_FARTHEST, _FARTHEST))
        at_risk = replace(rows, weights=rows.weights * risk).number_at_risk()
        events = Counts.of(rows).events
        per_event = np.where(events > 0, 1 / at_risk, 0)
        influence = Influence(rows, clusters, per_event, events * per_event**2, risk)
        cumhaz = (events * per_event).cumsum()
        per_cumhaz = np.where(cumhaz > 0, 1 / cumhaz, 0)
        return cls(
            influence.variance() * per_cumhaz**2,
            influence.covariance(sandwich.scores) @ sandwich.bread.T * per_cumhaz[:, None],
            sandwich.covariance,
        )

    def variance_of(self, predicted: PredictedHazard) -> Floats:
        cumhaz, gradient = predicted.cumhaz, predicted.gradient
        crossed = cumhaz * (gradient * self.with_coefficients).sum(axis=1)
        of_coefficients = variances(gradient, self.of_coefficients)
        return np.asarray(cumhaz**2 * self.variance + 2 * crossed + of_coefficients)
