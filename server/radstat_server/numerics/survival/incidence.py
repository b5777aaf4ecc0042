"""Cumulative incidence under competing risks, and Gray's (1988) comparison of groups."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.survival.curves import Counts, Influence
from radstat_server.numerics.survival.follow_up import FollowUp, rows_by_group, sum_by

_CELLS_AT_ONCE = 2**14


@dataclass(frozen=True)
class Incidence:
    """For one cause. Each array has groups on its first axis, and times on its last."""

    at_risk: Floats
    own: Floats  # Events of this cause.
    other: Floats
    free: Floats  # The probability of no event of any cause.
    free_before: Floats
    incidence: Floats

    @classmethod
    def of(cls, rows: FollowUp, is_cause: Bools) -> "Incidence":
        """Of one group."""
        return cls.of_cells(rows.exit, (1, len(rows.times)), rows.weights, rows.event, is_cause)

    @classmethod
    def of_cells(
        cls, cells: Ints, shape: tuple[int, ...], weights: Floats, event: Bools, is_cause: Bools
    ) -> "Incidence":
        """`cells` has the place of each row's exit in the flattened arrays."""
        exits, own, other = (
            sum_by(cells, weights * which, math.prod(shape)).reshape(shape)
            for which in (1, is_cause, event & ~is_cause)
        )
        at_risk = exits[..., ::-1].cumsum(axis=-1)[..., ::-1]
        free = (1 - _ratio(own + other, at_risk)).cumprod(axis=-1)
        before = np.concatenate([np.ones_like(free[..., :1]), free[..., :-1]], axis=-1)
        incidence = (before * _ratio(own, at_risk)).cumsum(axis=-1)
        return cls(at_risk, own, other, free, before, incidence)

    def step_variance(self, events: Floats) -> Floats:
        n = self.at_risk
        return _ratio(self.free_before, n) ** 2 * events * (1 - _ratio(events - 1, n - 1))

    @cached_property
    def variance(self) -> Floats:
        """Aalen's (1978) estimate.

        An event at s moves F(t) by [it is of this cause] - (F(t) - F(s)) / S(s). The square is
        expanded in F(t), so that running sums serve every t.
        """
        f, slope = self.incidence, _ratio(np.ones_like(self.free), self.free)
        own, other, level = self.step_variance(self.own), self.step_variance(self.other), f * slope
        total = (own * (1 + level) ** 2 + other * level**2).cumsum(axis=1)
        total -= 2 * f * ((own + (own + other) * level) * slope).cumsum(axis=1)
        total += f**2 * ((own + other) * slope**2).cumsum(axis=1)
        return np.asarray(np.maximum(total, 0))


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
    ratio = top / bottom
    np.copyto(ratio, 0, where=~(bottom > 0))
    return ratio


def stacked_strata(rows: FollowUp, groups: Ints) -> Iterator[tuple[Ints, Ints, tuple[int, ...]]]:
    """Rows, their cells by group, stratum and time, and that shape, for like strata together.

    Only event times matter. A shorter stratum is padded at its start, where nothing happens.
    """
    used, place = distinct(rows.strata * len(rows.times) + rows.exit)
    owner = used // len(rows.times)
    is_kept = (np.bincount(place, rows.event) > 0) | (np.diff(owner, prepend=-1) > 0)
    lengths = np.bincount(owner[is_kept])
    from_end = (lengths.cumsum()[owner] - is_kept.cumsum() + 1)[place]
    size, order = int(groups.max()) + 1, np.argsort(lengths)
    rising = lengths[order]
    kinds = np.log2(rising).astype(np.intp) + size * rising.cumsum() // _CELLS_AT_ONCE
    batch = distinct(kinds)[1][np.argsort(order)]
    for own in rows_by_group(batch[rows.strata]):
        strata, stratum = distinct(rows.strata[own])
        shape = size, len(strata), int(lengths[strata].max())
        yield own, (groups[own] * shape[1] + stratum + 1) * shape[2] - from_end[own], shape


def gray_scores(c: Incidence, rho: float) -> tuple[Floats, Floats]:
    """Each group's score, and their covariance under equal incidence, summed over the strata."""
    h = _ratio(c.at_risk, c.free_before)  # The group's size times its chance of being uncensored.
    h_all, events = h.sum(axis=0), c.own.sum(axis=0)
    step = _ratio(events, h_all)
    pooled = step.cumsum(axis=-1)
    spared = 1 - (pooled - step)
    weight = spared**rho
    in_play = h * (1 - c.incidence + _ratio(c.own, h))
    scores = np.tensordot(c.own - events * _ratio(in_play, in_play.sum(axis=0)), weight)

    own_variance = _ratio(step, h) * (1 - _ratio(events - 1, h_all * c.free_before - 1))
    other_variance = c.step_variance(c.other)
    odds = _ratio(1 - pooled, c.free)
    shares, hazard = _ratio(h, h_all), np.where(spared != 0, step / spared, 0)
    covariance = np.zeros((len(h), len(h)))
    for r in range(len(h)):
        # How a step in group r's incidence moves each score, at once and through later times.
        direct = -weight * h[r] * shares
        direct[r] += weight * h[r]
        through = (direct * hazard).cumsum(axis=-1)
        later = through[..., -1:] - through
        by_other = odds[r] * later
        by_own = direct + later - by_other
        for moves, variance in ((by_own, own_variance[r]), (by_other, other_variance[r])):
            covariance += (moves * variance).reshape(len(h), -1) @ moves.reshape(len(h), -1).T
    return scores, covariance
