"""Sums over those at risk at each event time, and over the event times that each row saw.

Nothing here is subtracted. The usual running sum, which adds a row on entry and takes it off on
exit, loses every digit once relative risks differ widely.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.survival.follow_up import FollowUp, reordered, stable_order


@dataclass(frozen=True)
class _Runs:
    """Equally long runs of sets. Each of `rows` joins one at its slot, and stays to its end."""

    sets: Ints  # A run on each line. Those past the last set stand for none.
    rows: Ints | slice
    slots: Ints


@dataclass(frozen=True)
class RiskSets:
    """A set for each event time of each stratum. Row i is in sets first[i] to end[i] - 1."""

    time: Floats
    stratum: Ints
    first: Ints
    end: Ints
    event: Bools  # The row's event happens in its last set.
    weights: Floats

    @classmethod
    def of(cls, follow_up: FollowUp) -> Self:
        span = len(follow_up.times) + 1
        keys, exits, entries = np.arange(span), follow_up.exit + 1, follow_up.entry + 1
        if follow_up.strata.any():
            base = follow_up.strata * span
            keys, places = distinct(np.concatenate([base + exits, base + entries]))
            exits, entries = np.split(places, 2)
        has_event = np.bincount(exits[follow_up.event], minlength=len(keys)) > 0
        so_far = has_event.cumsum()
        stratum, place = np.divmod(keys[has_event], span)
        time = follow_up.times[place - 1]
        return cls(
            time, stratum, so_far[entries], so_far[exits], follow_up.event, follow_up.weights
        )

    def __len__(self) -> int:
        return len(self.time)

    @cached_property
    def event_rows(self) -> Ints:
        """In the order of their sets."""
        rows = np.flatnonzero(self.event)
        return rows[stable_order(self.end[rows])]

    @cached_property
    def event_sets(self) -> Ints:
        return self.end[self.event_rows] - 1

    def in_order_of_exit(self) -> tuple[Self, Ints]:
        """With the rows sorted, so that sums walk through memory in order; and that order."""
        order = stable_order(2 * self.end - self.event)
        first, weights = reordered(self.first, order), reordered(self.weights, order)
        end, event = self.end[order], self.event[order]
        return replace(self, first=first, end=end, event=event, weights=weights), order

    def sum_at_risk(self, by_row: Floats) -> Floats:
        sums = np.zeros(len(self) + 1)
        for runs in self._runs:
            joining = np.bincount(runs.slots, by_row[runs.rows], runs.sets.size)
            sums[runs.sets] += joining.reshape(runs.sets.shape).cumsum(axis=1)
        return sums[:-1]

    def sum_events(self, by_row: Floats) -> Floats:
        sums = np.bincount(self.event_sets, by_row[self.event_rows], len(self))
        return np.asarray(sums, dtype=float)

    def sum_while_at_risk(self, by_set: Floats) -> Floats:
        sums, padded = np.zeros(len(self.event)), np.append(by_set, 0)
        for runs in self._runs:
            to_the_end = padded[runs.sets[:, ::-1]].cumsum(axis=1)[:, ::-1]
            sums[runs.rows] += to_the_end.ravel()[runs.slots]
        return sums

    @cached_property
    def depletion(self) -> float:
        """Nelson and Aalen's cumulative hazard at the events, on average.

        It is near 0 where the events leave the sets much as they were, and 1 with no censoring.
        Late entry can raise it without emptying the sets, so it is cut off there.
        """
        events = self.sum_events(self.weights)
        steps = events / self.sum_at_risk(self.weights)
        before = steps.cumsum() - steps
        hazard = before + steps - before[np.searchsorted(self.stratum, self.stratum)]
        return min(float(events @ hazard / events.sum()), 1.0)

    def count_pieces(self, period: Ints) -> Ints:
        """How many periods each row is at risk in, given each set's period: 0, 0, 1, 2, 2..."""
        padded = np.append(period, 0)
        return np.where(self.end > self.first, padded[self.end - 1] - padded[self.first] + 1, 0)

    def split(self, period: Ints) -> tuple[Self, Ints]:
        """With a row for each of those pieces, and the row that each came from."""
        counts = self.count_pieces(period)
        source = np.repeat(np.arange(len(counts)), counts)
        nth = np.arange(len(source)) - (counts.cumsum() - counts)[source]
        own = period[self.first[source]] + nth
        edges = np.searchsorted(period, np.arange(period[-1] + 2))
        first = np.maximum(self.first[source], edges[own])
        end = np.minimum(self.end[source], edges[own + 1])
        event = self.event[source] & (end == self.end[source])
        pieces = replace(self, first=first, end=end, event=event, weights=self.weights[source])
        return pieces, source

    @cached_property
    def _runs(self) -> list[_Runs]:
        if not self.first.any():
            backwards = np.append(np.arange(len(self))[::-1], len(self))
            return [_Runs(backwards[None, :], slice(None), len(self) - self.end)]
        return list(self._halves())

    def _halves(self) -> Iterator[_Runs]:
        """Any interval straddles the middle of just one block of a binary partition.

        So it is two runs that end at that middle, one forwards and one backwards.
        """
        last = self.end - 1
        levels = np.where(self.end > self.first, np.frexp(self.first ^ last)[1], -1)
        for level in np.flatnonzero(np.bincount(levels + 1)[1:]).tolist():
            rows = np.flatnonzero(levels == level)
            blocks, block = distinct(self.first[rows] >> level)
            size, half = 1 << level, max(1 << level >> 1, 1)
            sets = np.minimum(blocks[:, None] * size + np.arange(size), len(self))
            yield _Runs(sets[:, :half], rows, block * half + self.first[rows] % size)
            if level:
                slots = block * half + size - 1 - last[rows] % size
                yield _Runs(sets[:, : half - 1 : -1], rows, slots)
