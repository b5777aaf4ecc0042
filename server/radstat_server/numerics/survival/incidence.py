"""Cumulative incidence under competing risks, and Gray's (1988) comparison of groups."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.curves import Counts, Influence
from radstat_server.numerics.survival.follow_up import FollowUp, sum_by


@dataclass(frozen=True)
class Incidence:
    """For one cause. Each array has a line for each group and a column for each time."""

    at_risk: Floats
    own: Floats  # Events of this cause.
    other: Floats
    free: Floats  # The probability of no event of any cause.
    free_before: Floats
    incidence: Floats

    @classmethod
    def of(cls, rows: FollowUp, is_cause: Bools, groups: Ints, size: int) -> "Incidence":
        cells, shape = groups * len(rows.times) + rows.exit, (size, len(rows.times))
        exits, own, other = (
            sum_by(cells[which], rows.weights[which], size * shape[1]).reshape(shape)
            for which in (slice(None), is_cause, rows.event & ~is_cause)
        )
        at_risk = exits[:, ::-1].cumsum(axis=1)[:, ::-1]
        free = (1 - _ratio(own + other, at_risk)).cumprod(axis=1)
        before = np.column_stack([np.ones(size), free[:, :-1]])
        return cls(
            at_risk, own, other, free, before, (before * _ratio(own, at_risk)).cumsum(axis=1)
        )

    def step_variance(self, events: Floats) -> Floats:
        n = self.at_risk
        return _ratio(self.free_before, n) ** 2 * events * (1 - _ratio(events - 1, n - 1))

    def variance(self) -> Floats:
        """Aalen's (1978) estimate.

        An event at s moves F(t) by [it is of this cause] - (F(t) - F(s)) / S(s). The square is
        expanded in F(t), so that running sums serve every t.
        """
        f, slope = self.incidence, _ratio(np.ones_like(self.free), self.free)
        total = np.zeros_like(f)
        for direct, events in ((1, self.own), (0, self.other)):
            v, level = self.step_variance(events), direct + f * slope
            total += (v * level**2).cumsum(axis=1) - 2 * f * (v * level * slope).cumsum(axis=1)
            total += f**2 * (v * slope**2).cumsum(axis=1)
        return np.maximum(total, 0)


def jackknife_variance(
    rows: FollowUp, is_cause: Bools, found: Incidence, clusters: Ints | None
) -> Floats:
    """The infinitesimal jackknife's, for one group.

    A cluster's influence on F(t) is a(t) - F(t) b(t), where b is that on -log S and both are
    running sums. Their sum of products follows from the sums of squares of a, b and a + b.
    """
    counts, f = Counts.of(rows), found.incidence[0]
    clusters = np.arange(len(rows)) if clusters is None else clusters
    step = found.free_before[0] / counts.at_risk
    through = _ratio(np.ones(len(f)), counts.at_risk - counts.events)

    def squares(of_a: float, of_b: float) -> Floats:
        per_event = (of_a * f + of_b) * through
        per_risk = (per_event * counts.events + of_a * step * found.own[0]) / counts.at_risk
        direct = of_a * is_cause * step[rows.exit]
        return Influence(rows, clusters, per_event, per_risk, at_exit=direct).variance()

    both = squares(1, 1)
    variance = (1 + f) * (squares(1, 0) + f * squares(0, 1)) - f * both
    return np.where(variance > 1e-10 * both, variance, 0)


def _ratio(top: Floats, bottom: Floats) -> Floats:
    return np.where(bottom > 0, top / bottom, 0)


def gray_scores(c: Incidence, rho: float) -> tuple[Floats, Floats]:
    """One stratum's score for each group, and their covariance under equal incidence."""
    h = _ratio(c.at_risk, c.free_before)  # The group's size times its chance of being uncensored.
    h_all, events = h.sum(axis=0), c.own.sum(axis=0)
    step = _ratio(events, h_all)
    pooled = step.cumsum()
    spared = 1 - (pooled - step)
    weight = spared**rho
    in_play = h * (1 - c.incidence + _ratio(c.own, h))
    scores = (c.own - events * _ratio(in_play, in_play.sum(axis=0))) @ weight

    own_variance = _ratio(step, h) * (1 - _ratio(events - 1, h_all * c.free_before - 1))
    other_variance = c.step_variance(c.other)
    odds = _ratio(1 - pooled, c.free)
    covariance = np.zeros((len(h), len(h)))
    for r in range(len(h)):
        # How a step in group r's incidence moves each score, at once and through later times.
        direct = weight * h[r] * ((np.arange(len(h)) == r)[:, None] - _ratio(h, h_all))
        through = (direct * np.where(spared != 0, step / spared, 0)).cumsum(axis=1)
        later = through[:, -1:] - through
        by_own, by_other = direct + (1 - odds[r]) * later, odds[r] * later
        covariance += (by_own * own_variance[r]) @ by_own.T
        covariance += (by_other * other_variance[r]) @ by_other.T
    return scores, covariance
