"""Gray's (1988) comparison of groups' cumulative incidence, summed over strata.

Each group has a curve in each stratum, on its own times. The groups are set side by side only at
the times of the cause that is tested, since no score moves in between.
"""

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.survival.follow_up import TOLERANCE, FollowUp, sum_by
from radstat_server.numerics.survival.incidence import (
    Exits,
    Incidence,
    ratio,
    sums_before,
    sums_onwards,
)
from radstat_server.numerics.survival.small_groups import as_counts, overstatement


class GrayTest:
    """A moment is a time in a stratum. Each stratum has a last one, at which nobody is left."""

    def __init__(self, rows: FollowUp, groups: Ints) -> None:
        self._size, n, span = int(groups.max()) + 1, len(rows), len(rows.times) + 1
        ends = np.arange(1, rows.strata.max() + 2) * span - 1
        moments, own = distinct(np.append(rows.strata * span + rows.exit, ends))
        self._last, width = own[n:], len(moments)
        ends = (np.arange(self._size)[:, None] * width + self._last).ravel()
        steps, own = distinct(np.append(groups * width + own[:n], ends))
        self._group = steps // width  # This and the moment are by step of the curves.
        self._moment = steps - self._group * width
        lengths = np.diff(own[n:], prepend=-1)
        self._exits = Exits.of_curves(own[:n], rows.weights, rows.event, lengths)

    def scores(self, is_cause: Bools, rho: float) -> tuple[Floats, Floats, float]:
        """Of all groups but the last, and their covariance under equal incidence.

        With them comes the factor by which small groups overstate the statistic.
        """
        exits, size, found = self._exits, self._size, Incidence(self._exits, is_cause)
        events = sum_by(self._moment, found.own)
        is_kept = events > 0
        is_kept[self._last] = True
        events, passed = events[is_kept], is_kept.cumsum()
        lengths, width = np.diff(passed[self._last], prepend=0), len(events)
        # Tables have a line for each group, and a column for each moment that is kept.
        passed = passed[self._moment]
        next_cell = self._group * width + passed
        next_step = np.bincount(next_cell)[:-1].cumsum().reshape(size, width)

        h = exits.at_risk / exits.free_before  # A group's size times its uncensored share.
        h, in_play = h[next_step], (h * (1 - found.before))[next_step]
        over_h = ratio(1, h.sum(axis=0))
        step = events * over_h  # Of the pooled incidence.
        spared = 1 - sums_before(step, lengths)
        spared[np.abs(spared) < TOLERANCE] = 0
        compares = np.count_nonzero(h, axis=0) > 1
        weight = np.where(compares, spared**rho, 0)
        # Times the pooled hazard. It can be infinite, and then there is no test.
        hazard = np.where(compares, spared ** (rho - 1) * step, 0)
        scores = sum_by(self._group, found.own * weight[passed - 1])
        expected = weight * ratio(events, in_play.sum(axis=0))
        scores -= in_play @ expected
        counts = as_counts(scores, in_play @ (expected * weight), in_play @ (expected * weight**2))

        free_before = exits.free_before[next_step]
        over_free, met = 1 / free_before, np.flatnonzero(is_kept[self._moment])
        over_free.ravel()[next_cell[met] - 1] = exits.over_free[met]
        # The other causes' events are gathered at the next moment that is kept.
        others = sum_by(next_cell, exits.step_variance(found.other) * exits.over_free**2)
        others = others[:-1].reshape(size, width)
        shares, covariance = h[:-1] * over_h, np.zeros((size - 1, size - 1))
        for r in range(size):
            # How a step in group r's incidence moves each score, at once and through later times.
            direct = ((np.arange(size - 1) == r)[:, None] - shares) * h[r]
            onwards = sums_onwards(direct * hazard, lengths)
            carried = 1 - (spared - step) * over_free[r]
            moves = direct * (weight - hazard * carried) + onwards * carried
            ties = 1 - ratio((events - 1) * over_h, free_before[r] - over_h)
            covariance += np.matvec(moves * (ratio(step, h[r]) * ties), moves)
            covariance += np.matvec(onwards * (others[r] * spared**2), onwards)
        return scores[:-1], covariance, overstatement(*counts)
