"""The variance of a Cox model's predicted hazard when clusters differ in their baseline too.

A cluster's influence on the prediction is its influence on Breslow's baseline hazard, plus the
gradient times its influence on the coefficients (Spiekerman and Lin 1998).
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.sandwich import Sandwich
from radstat_server.numerics.small_samples import variances
from radstat_server.numerics.survival.cox import PredictedHazard
from radstat_server.numerics.survival.curves import Counts, Influence
from radstat_server.numerics.survival.follow_up import FollowUp

# Log risks are held this near their median: a row beyond it is all or none of a risk set anyway.
_FARTHEST = 12.0


@dataclass(frozen=True)
class ClusteredBaseline:
    """A stratum's errors at each of its times, as multiples of its cumulative hazard."""

    variance: Floats
    with_coefficients: Floats
    of_coefficients: Floats

    @classmethod
    def of(cls, rows: FollowUp, clusters: Ints, eta: Floats, sandwich: Sandwich) -> Self:
        risk = np.exp(np.clip(eta - np.median(eta), -_FARTHEST, _FARTHEST))
        at_risk = replace(rows, weights=rows.weights * risk).number_at_risk()
        events = Counts.of(rows).events
        per_event = np.where(events > 0, 1 / at_risk, 0)
        influence = Influence(rows, clusters, risk, per_event, events * per_event**2)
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
