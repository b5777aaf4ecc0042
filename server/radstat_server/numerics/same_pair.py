"""The sum of s_k(i, j) s_l(i, j) over all pairs of cases, without visiting most of them.

Each reading's categories are merged into bands. Then s = c + f, where c scores the bands, and f is
zero unless both cases are in one band. The sum of c_k c_l follows from two readings' table of
bands. The rest is f_k (s_l + c_l) / 2 and its mirror image, which needs only the pairs in a band.
"""

import itertools
from collections.abc import Sequence
from typing import Final

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.roc import Ratings

_CELLS_AT_ONCE = 2**17
_SIDES: Final = ("left", "right")


def same_pair_sums(
    cases: Sequence[Ints], ratings: Sequence[Ratings], n_cases: int, overlap: Bools
) -> Floats:
    """`overlap` says which readings have a pair of cases in common."""
    is_diseased = np.zeros(n_cases, dtype=bool)
    for ids, reading in zip(cases, ratings, strict=True):
        is_diseased[ids] = reading.is_diseased
    # An unread case loses every comparison, and so scores 0.
    smallest = np.min_scalar_type(max(len(reading.values) for reading in ratings) + 2)
    categories, bands = np.empty((2, n_cases, len(cases)), smallest)
    for k, (ids, reading) in enumerate(zip(cases, ratings, strict=True)):
        for grid, codes in ((categories, reading.category), (bands, _bands(reading))):
            grid[:, k] = np.where(is_diseased, 0, codes.max() + 2)
            grid[ids, k] = codes + 1

    def by_class(grid: Ints, ids: Ints, readings: Ints) -> list[Ints]:
        state = is_diseased[ids]
        return [grid.take(ids[own], axis=0).take(readings, axis=1) for own in (~state, state)]

    are_merged = (categories != bands).any(axis=0)  # Else f is zero throughout.
    within, between = np.zeros((2, *overlap.shape))
    for k, ids in enumerate(cases):
        others = np.flatnonzero(overlap[k])
        own = int(others.searchsorted(k))
        between[k, others[own:]] = _between_bands(*by_class(bands, ids, others[own:]))
        if are_merged[k]:
            rising = ids[np.argsort(categories[ids, k], kind="stable")]
            fine, coarse = (by_class(grid, rising, others) for grid in (categories, bands))
            within[k, others] = _within_bands(fine, coarse, own)
    return np.asarray(within + within.T + between + np.triu(between, 1).T)


def _bands(ratings: Ratings) -> Ints:
    """Each case's. They are of about equal size, but a large category is one by itself."""
    n_bands = 0.5 * (ratings.n_healthy * ratings.n_diseased) ** (1 / 3)  # Evens the two costs.
    if len(ratings.values) <= n_bands:
        return ratings.category
    counts = ratings.counts.sum(axis=0)
    ends = counts.cumsum()
    first, last = (np.floor(x * n_bands / ends[-1]) for x in (ends - counts, ends - 1))
    return distinct(first + last)[1][ratings.category]


def _between_bands(healthy: Ints, diseased: Ints) -> Floats:
    """The sum of c_k c_l, for the first column and each column."""
    size = int(max(healthy.max(), diseased.max())) + 2  # The first line and column stay empty.
    step, sums = max(1, _CELLS_AT_ONCE // size**2), []
    for start in range(0, healthy.shape[1], step):
        width = min(step, healthy.shape[1] - start)
        line = width * size
        low, high = (
            x[:, :1].astype(np.intp) * line + np.arange(0, line, size) + x[:, start : start + step]
            for x in (healthy, diseased)
        )
        tables = np.bincount(low.ravel() + (line + 1), minlength=size * line).reshape(size, -1)
        for above, own in itertools.pairwise(tables):
            own += above
        up_to = tables.reshape(-1, size).cumsum(axis=1).ravel()
        # A tie counts half: the mean of the counts with each band, and without it.
        pairs = up_to[1:] + up_to[:-1]
        sums.append(np.ones(len(high)) @ (pairs[line:] + pairs[:-line]).take(high) / 4)
    return np.concatenate(sums)


def _within_bands(categories: Sequence[Ints], bands: Sequence[Ints], own: int) -> Floats:
    """The sum of f_k (s_l + c_l) / 2. Each has the healthy and the diseased, rising in `own`."""
    low, high = (x[:, own] for x in categories)
    # For each diseased case, the healthy ones of its band that it beats, and that beat it.
    band = [bands[0][:, own].searchsorted(bands[1][:, own], side) for side in _SIDES]
    tied = [low.searchsorted(high, side) for side in _SIDES]
    total = np.zeros(categories[0].shape[1])
    for f, start, stop in ((0.5, band[0], tied[0]), (-0.5, tied[1], band[1])):
        counts = stop - start
        batch = counts.cumsum() * len(total) // _CELLS_AT_ONCE
        for own_cases in np.split(np.arange(len(high)), np.flatnonzero(np.diff(batch)) + 1):
            n = counts[own_cases]
            j = np.repeat(own_cases, n)
            i = np.arange(len(j)) + np.repeat(stop[own_cases] - n.cumsum(), n)
            signs = sum(
                _signs(x[1].take(j, axis=0), x[0].take(i, axis=0)) for x in (categories, bands)
            )
            total += f * (2 * len(j) + np.ones(len(j), np.float32) @ signs) / 4
    return total


def _signs(high: Ints, low: Ints) -> Ints:
    return np.asarray((high > low).view(np.int8) - (high < low).view(np.int8))
