"""The outcomes that predictions are judged by, and the scale on which each kind is predicted."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.follow_up import TOLERANCE, merge_near_ties

Kind = Literal["numbers", "events", "survival"]


@dataclass(frozen=True)
class Censoring:
    """Inverse probability of censoring weights at a horizon, from the reverse Kaplan-Meier curve.

    They assume that censoring does not depend on the predictors (Graf et al. 1999).
    """

    time: Floats
    ended: Bools  # By the event or a competing one, and not by censoring.
    horizon: float

    @cached_property
    def places(self) -> Ints:
        """Of each row's time among the distinct ones."""
        return merge_near_ties(self.time)[1]

    @cached_property
    def is_over(self) -> Bools:
        """Whether follow-up stopped by the horizon."""
        early = self.places[self.time <= self.horizon + TOLERANCE * abs(self.horizon)]
        return np.asarray(self.places <= early.max(initial=-1))

    @cached_property
    def _lost_and_staying(self) -> tuple[Floats, Floats]:
        """At each time. An event comes before a censoring at the same time."""
        lost = np.bincount(self.places, ~self.ended).astype(float)
        return lost, (len(self.time) - np.bincount(self.places).cumsum()).astype(float)

    @cached_property
    def _survived(self) -> Ints:
        """How many of the times a row had to outlast uncensored for its state to be known."""
        return np.minimum(self.places, int(self.places[self.is_over].max(initial=-1)) + 1)

    @cached_property
    def weights(self) -> Floats:
        lost, staying = self._lost_and_staying
        inverse = np.append(1, np.cumprod(1 + lost / np.maximum(staying, 1)))
        return np.where(self.is_over & ~self.ended, 0.0, inverse[self._survived])

    def added_to(self, influence: Floats) -> Floats:
        """A line of influences with the weights fixed, plus what each row does to the weights."""
        lost, staying = self._lost_and_staying
        by_time = np.bincount(self._survived, influence, len(lost) + 1)
        per_row = by_time[::-1].cumsum()[::-1][1:] / np.maximum(staying, 1)
        expected = np.append(0, (per_row * lost / np.maximum(lost + staying, 1)).cumsum())
        censored = ~self.ended
        own = censored * per_row[self.places] - expected[self.places + censored]
        return np.asarray(influence + own)


@dataclass(frozen=True)
class Observed:
    """A prediction's score is a mean, the log odds of an event, or log(-log(1 - risk))."""

    kind: Kind
    values: Floats  # Numbers, or 1 for the event.
    censoring: Censoring | None = None
    proportional: bool = False  # Whether scores are log hazard ratios, but for a constant.

    @classmethod
    def survival(
        cls, time: Floats, event: Bools, horizon: float | None, competing: Bools | None = None
    ) -> Self:
        """Without a horizon, at the median time of the events."""
        ended = event if competing is None else event | competing
        if horizon is None:
            horizon = float(np.quantile(time[event], 0.5, method="inverted_cdf"))
        return cls("survival", event.astype(float), Censoring(time, ended, horizon))

    def __len__(self) -> int:
        return len(self.values)

    @cached_property
    def y(self) -> Floats:
        """For survival: whether the event came by the horizon."""
        return self.values if self.censoring is None else self.values * self.censoring.is_over

    @cached_property
    def weights(self) -> Floats:
        return np.ones(len(self)) if self.censoring is None else self.censoring.weights

    @property
    def horizon(self) -> float:
        return np.nan if self.censoring is None else self.censoring.horizon

    @property
    def has_competing(self) -> bool:
        return self.censoring is not None and bool((self.censoring.ended > self.values).any())

    def take(self, rows: Ints | Bools) -> Self:
        """With weights of their own."""
        if (own := self.censoring) is not None:
            own = Censoring(own.time[rows], own.ended[rows], own.horizon)
        return replace(self, values=self.values[rows], censoring=own)

    def predicted(self, scores: Floats) -> Floats:
        """The mean, or the risk."""
        if self.kind == "numbers":
            return scores
        return 1 / (1 + np.exp(-scores)) if self.kind == "events" else -np.expm1(-np.exp(scores))

    def scores_of(self, predicted: Floats) -> Floats:
        if self.kind == "numbers":
            return predicted
        return special.logit(predicted) if self.kind == "events" else np.log(-np.log1p(-predicted))

    def rounded(self, scores: Floats) -> Floats:
        """BLAS may round equal rows differently, which would break their tie in a ranking."""
        return scores if self.kind == "numbers" else np.round(scores, 11)

    def log_odds(self, scores: Floats) -> Floats:
        if self.kind != "survival":
            return scores
        hazard = np.exp(np.clip(scores, -700, 5))
        return np.asarray(np.log(np.expm1(hazard)))
