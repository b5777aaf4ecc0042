"""Sums over the risk set of each event, in which ties are split as Efron or Breslow would."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

BLOCK = 4096  # Rows at a time, so that a weighted copy of them stays in the cache.


@dataclass(frozen=True)
class Events:
    """With Efron's method, the kth of d tied events (from 0) sees k/d of each of them gone."""

    sets: RiskSets
    efron: bool

    @cached_property
    def weights(self) -> Floats:
        """Tied events share their weight equally."""
        return self.mean_of_ties(self.sets.weights[self.sets.event_rows])

    @cached_property
    def gone(self) -> Floats:
        """Efron's share of a tie that has left the risk set: k/d, for the kth of d from 0."""
        return np.asarray(self._places_in_ties / self._tie_sizes * self.efron)

    def mean_of_ties(self, by_event: Floats) -> Floats:
        at = self.sets.event_sets
        return np.asarray((sum_by(at, by_event)[at].T / self._tie_sizes).T)

    def sum_at_risk(self, by_row: Floats) -> Floats:
        """For each event, the sum over the rows at risk."""
        tied, tie, gone = self._ties
        sums = self.sets.sum_at_risk(by_row)[self.sets.event_sets]
        if len(tied):
            sums[tied] -= gone * sum_by(tie, by_row[self.sets.event_rows[tied]])[tie]
        return sums

    def sum_while_at_risk(self, by_event: Floats) -> Floats:
        """For each row, the sum over the events for which it was at risk."""
        tied, tie, gone = self._ties
        sums = self.sets.sum_while_at_risk(sum_by(self.sets.event_sets, by_event, len(self.sets)))
        if len(tied):
            sums[self.sets.event_rows[tied]] -= sum_by(tie, gone * by_event[tied])[tie]
        return sums

    def squares_at_risk(self, groups: Ints, by_row: Floats, by_event: Floats) -> Floats:
        """For each group, Σ over events of `by_event` times the square of its own sum at risk.

        That sum changes only where one of its rows enters or leaves, or has a tied event.
        """
        sets, span, size = self.sets, len(self.sets) + 1, int(groups.max()) + 1
        keys, places = distinct(np.concatenate([groups * span + x for x in (sets.first, sets.end)]))
        level = sum_by(places, np.append(by_row, -by_row)).cumsum()
        owner, at = np.divmod(keys, span)
        so_far = np.append(0, sum_by(sets.event_sets, by_event, len(sets)).cumsum())
        lasting = np.diff(so_far[at]) * (np.diff(owner) == 0)
        squares = sum_by(owner[:-1], level[:-1] ** 2 * lasting, size)
        tied, _, gone = self._ties
        if not len(tied):
            return squares
        rows, their_sets = sets.event_rows[tied], sets.event_sets[tied]
        cells, places = distinct(groups[rows] * span + their_sets)
        failing, whole = sum_by(places, by_row[rows]), level[keys.searchsorted(cells, "right") - 1]
        once, twice = (sum_by(their_sets, by_event[tied] * gone**k)[cells % span] for k in (1, 2))
        return squares + sum_by(cells // span, failing * (failing * twice - 2 * whole * once), size)

    def mean_at_risk(self, x: Floats, weights: Floats, totals: Floats) -> Floats:
        """Of each column. `totals` are the sums at risk of `weights`."""
        means = np.zeros((len(totals), x.shape[1]), order="F")
        if not (x.size and self._tails):
            for j, column in enumerate(x.T):
                np.divide(self.sum_at_risk(weights * column), totals, out=means[:, j])
            return means
        # One running sum from the last row upwards serves all columns and all events.
        below = np.zeros(x.shape[1])
        for start in reversed(range(0, len(x), BLOCK)):
            stop = min(start + BLOCK, len(x))
            sums = x[start:stop].T[:, ::-1] * weights[start:stop][::-1]
            sums[:, 0] += below
            below = sums.cumsum(axis=1, out=sums)[:, -1]
            for rows, shares in self._tails:
                here = slice(*np.searchsorted(rows, [start, stop]))
                found = sums.take(stop - 1 - rows[here], axis=1)
                means.T[:, here] += found * (shares[here] / totals[here])
        return means

    @cached_property
    def _tie_sizes(self) -> Ints:
        return np.bincount(self.sets.event_sets)[self.sets.event_sets]

    @cached_property
    def _places_in_ties(self) -> Ints:
        at, counts = self.sets.event_sets, np.bincount(self.sets.event_sets)
        return np.asarray(np.arange(len(at)) - (counts.cumsum() - counts)[at])

    @cached_property
    def _ties(self) -> tuple[Ints, Ints, Floats]:
        """The events that Efron's method splits, a number for each one's tie, and its k/d."""
        tied = np.flatnonzero((self._tie_sizes > 1) & self.efron)
        gone = self.gone[tied]
        return tied, (gone == 0).cumsum() - 1, gone

    @cached_property
    def _tails(self) -> list[tuple[Ints, Floats]]:
        """For each event, the rows at which tails of the table start, and their shares of its set.

        With sorted rows, one stratum and no late entry, a set is a tail that starts with its
        events. Efron's is a blend of that tail and the one after them. Otherwise this is empty.
        """
        sets = self.sets
        if sets.first.any() or (np.diff(2 * sets.end - sets.event) < 0).any():
            return []
        starts = sets.event_rows - self._places_in_ties
        blend = [(starts, 1 - self.gone), (starts + self._tie_sizes, self.gone)]
        return blend if self.gone.any() else blend[:1]


def weighted_products(x: Floats, weights: Floats) -> Floats:
    """X'WX."""
    total = np.zeros((x.shape[1], x.shape[1]))
    for start in range(0, len(x), BLOCK):
        block = x[start : start + BLOCK]
        total += (block.T * weights[start : start + BLOCK]) @ block
    return total
