"""The share of pairs that scores put in the right order, in many resamples at once."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.prediction.falling_pairs import FallingPairs
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.roc import below
from radstat_server.numerics.survival.concordance import comparable, net_agreement
from radstat_server.numerics.survival.follow_up import FROM_THE_START, FollowUp, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

Share = tuple[Floats, Callable[[], Floats]]  # Of each line, and on demand the rows' influences.


class Ranking:
    """Equal scores share a category. A block is one fold of one line, and pairs lie within it."""

    def __init__(self, scores: Floats, folds: Ints | None, observed: Observed) -> None:
        self._observed = observed
        self._shape = lines, n = scores.shape
        order = scores.argsort(axis=1) if folds is None else np.lexsort((scores, folds), axis=1)
        order = (order + n * np.arange(lines)[:, None]).ravel()
        opens = np.zeros(len(order), dtype=bool)
        opens[::n] = True
        if folds is not None:
            opens[1:] |= np.diff(folds.ravel()[order]) != 0
        rising, is_new = scores.ravel()[order], opens.copy()
        is_new[1:] |= rising[1:] != rising[:-1]
        categories = is_new.cumsum() - 1
        self._category = np.empty_like(order)  # Of each row of each line.
        self._category[order] = categories
        self._firsts = categories[opens]  # Each block's lowest category.
        self._sizes = np.diff(self._firsts, append=categories[-1] + 1)
        self._line_firsts = categories[::n]

    @cached_property
    def _block(self) -> Ints:
        return np.asarray(np.repeat(np.arange(len(self._sizes)), self._sizes)[self._category])

    def _below_and_all(self, by_category: Floats) -> tuple[Floats, Floats]:
        """The weight under each category, with half its own; and that of its whole block."""
        totals = np.add.reduceat(by_category, self._firsts)
        before = (totals.cumsum() - totals).repeat(self._sizes)
        return below(by_category) - before, totals.repeat(self._sizes)

    def area(self, weights: Floats) -> Share:
        y = self._observed.y
        of_cases = weights * y
        cases = sum_by(self._category, of_cases.ravel())
        controls = sum_by(self._category, (weights - of_cases).ravel())
        beaten, rivals = self._below_and_all(controls)
        pairs = np.add.reduceat(cases * rivals, self._line_firsts)
        pairs[pairs == 0] = np.nan
        area = (np.add.reduceat(cases * beaten, self._line_firsts) / pairs).clip(0, 1)

        def influence() -> Floats:
            own = self._category.reshape(self._shape)
            lower, every = self._below_and_all(cases)
            wins = np.where(y == 1, beaten[own], (every - lower)[own])
            partners = np.where(y == 1, rivals[own], every[own])
            return np.asarray(weights * (wins - area[:, None] * partners) / pairs[:, None])

        return area, influence

    @cached_property
    def in_time(self) -> "PairsInTime":
        assert self._observed.censoring is not None
        block, category = self._block.reshape(self._shape), self._category.reshape(self._shape)
        places, event = self._observed.censoring.places, self._observed.values == 1
        return PairsInTime(block, category, places, event)


class PairsInTime:
    """Harrell's pairs: a row with the event, and one of its block that was still at risk.

    Each line is laid out by block and time, with events before censorings. Events of one time rise
    in score, and equal scores rise in time, so just the concordant pairs fall in rank.
    """

    def __init__(self, block: Ints, category: Ints, places: Ints, event: Bools) -> None:
        self._block, self._category, self._places, self._event = block, category, places, event

    @cached_property
    def _layout(self) -> tuple[Ints, Bools, FallingPairs, "_Groups", "_Groups | None"]:
        lines, n = self._block.shape
        when, starts = 2 * self._places + ~self._event, n * np.arange(lines)[:, None]
        category = self._category - self._category.min(axis=1, keepdims=True)
        block = self._block - self._block.min(axis=1, keepdims=True)
        by_time = when.argsort()  # Which leaves little for each line's own sort to do.
        keys = ((block * (2 * n) + when) * n + category).take(by_time, axis=1)
        rows = by_time[keys.argsort(axis=1, kind="stable")]
        order, when = rows + starts, when[rows]
        keys, ties = category.take(order), None
        if self._category.max() + 1 < lines * n:
            by_rank = (keys * n + np.arange(n)).argsort(axis=1)
            ranked = by_rank + starts
            ties = _Groups(self._category.take(order.take(ranked)), when.take(ranked), ranked)
        else:  # The categories are the ranks.
            by_rank = np.empty((lines, n), dtype=np.intp)
            by_rank.ravel()[keys + starts] = np.arange(n)
        blocks = _Groups(self._block.take(order), when, slice(None))
        return order, when & 1 == 0, FallingPairs(by_rank), blocks, ties

    def concordance(self, counts: Floats) -> Share:
        return self._share(counts), lambda: self._influence(counts)

    def _share(self, counts: Floats) -> Floats:
        order, fails, falling, blocks, ties = self._layout
        counts = counts.take(order)
        failing = counts * fails
        right, pairs = falling.weight(failing, counts), blocks.pairs(failing, counts)
        if ties:
            right += ties.pairs(failing, counts) / 2
        return np.asarray(right / np.where(pairs > 0, pairs, np.nan))

    def _influence(self, counts: Floats) -> Floats:
        """Blocks are strata."""
        places, event, held = self._places, self._event, np.flatnonzero(counts)
        row = held % len(places)
        net, pairs = np.zeros_like(counts), np.zeros_like(counts)
        weights = counts.ravel()[held]
        if event[row].any():
            times, entry = np.arange(places.max() + 1.0), np.full(len(held), FROM_THE_START)
            rows = FollowUp(times, entry, places[row], event[row], weights, self._block.take(held))
            sets = RiskSets.of(rows)
            net.flat[held] = weights * net_agreement(sets, self._category.take(held))
            pairs.flat[held] = weights * comparable(sets)
        total = pairs.sum(axis=1, keepdims=True)
        somers_d = net.sum(axis=1, keepdims=True) / np.where(total > 0, total, np.nan)
        return np.asarray((net - somers_d * pairs) / total)


class _Groups:
    """Of neighbours in `order`, each of which is in order of time."""

    def __init__(self, group: Ints, when: Ints, order: Ints | slice) -> None:
        self._order = order if isinstance(order, slice) else order.ravel()
        closes = np.append(group.ravel()[1:] != group.ravel()[:-1], True)
        self._last = _last_of_own(closes)
        closes[:-1] |= when.ravel()[1:] != when.ravel()[:-1]
        self._last_at_own_time = _last_of_own(closes)

    def pairs(self, failing: Floats, counts: Floats) -> Floats:
        """In each line: of an event and a row of its group that came later."""
        running = counts.ravel()[self._order].cumsum()
        later = running[self._last] - running[self._last_at_own_time]
        return np.asarray((failing.ravel()[self._order] * later).reshape(counts.shape).sum(axis=1))


def _last_of_own(closes: Bools) -> Ints:
    lasts = np.flatnonzero(closes)
    return lasts if len(lasts) == len(closes) else lasts.repeat(np.diff(lasts, prepend=-1))
