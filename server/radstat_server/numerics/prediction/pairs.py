"""The share of pairs that scores put in the right order, in many resamples at once."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.roc import below
from radstat_server.numerics.survival.concordance import comparable, net_agreement
from radstat_server.numerics.survival.follow_up import FROM_THE_START, FollowUp, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

Share = tuple[Floats, Callable[[], Floats]]  # Of each line, and on demand the rows' influences.


class Ranking:
    """Equal scores share a category. A block is one fold of one line, and pairs lie within it."""

    def __init__(self, scores: Floats, folds: Ints | None) -> None:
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

    def area(self, y: Floats, weights: Floats) -> Share:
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

    def concordance(self, places: Ints, event: Bools, counts: Floats) -> Share:
        """`places` are those of the rows' times among the distinct ones. Blocks are strata."""
        held = np.flatnonzero(counts)
        row = held % len(places)
        net, pairs = np.zeros_like(counts), np.zeros_like(counts)
        weights = counts.ravel()[held]
        if event[row].any():
            times, entry = np.arange(places.max() + 1.0), np.full(len(held), FROM_THE_START)
            rows = FollowUp(times, entry, places[row], event[row], weights, self._block[held])
            sets = RiskSets.of(rows)
            net.flat[held] = weights * net_agreement(sets, self._category[held])
            pairs.flat[held] = weights * comparable(sets)
        total = pairs.sum(axis=1, keepdims=True)
        somers_d = net.sum(axis=1, keepdims=True) / np.where(total > 0, total, np.nan)
        return (1 + somers_d[:, 0]) / 2, lambda: (net - somers_d * pairs) / total
