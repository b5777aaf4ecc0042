"""The sums behind unbiased covariances of U-statistics (Gallas 2006; Gallas and Brown 2008).

A reader scores each pair of a healthy case i and a diseased case j: s(i, j) is 1 when they are
ranked rightly, 1/2 for a tie, and 0 otherwise. For two readings k and l, the sums are of
s_k(i, j) s_l(i', j') over the pairs that each has read.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.products import gram
from radstat_server.numerics.roc import Ratings

_CELLS_AT_ONCE = 2**19  # Few enough for the cache, and for exact sums in single precision.


@dataclass(frozen=True)
class PairSums:
    """`sums[h, d, k, l]` has i = i' if h is 0 and j = j' if d is 0; with 1, they range freely.

    `counts` has the number of terms in each sum.
    """

    sums: Floats
    counts: Floats
    scores: Floats  # Each reading's sum of s,
    pairs: Floats  # and its number of pairs.

    def covariance(self) -> Floats:
        """The product of the means, less the mean product over distinct cases."""
        means = self.scores / self.pairs
        distinct = [only_distinct(x, axes=2)[1, 1] for x in (self.sums, self.counts)]
        return np.asarray(np.outer(means, means) - distinct[0] / distinct[1])


def only_distinct(sums: Floats, axes: int) -> Floats:
    """Along each leading axis, turn (same, any) into (same, different)."""
    for axis in range(axes):
        sums = np.diff(sums, axis=axis, prepend=0)
    return sums


def _one_class(cases: Sequence[Ints], values: Sequence[Floats | Bools], n_cases: int) -> Floats:
    """Products of two readings' values, summed over the same case and over any two."""
    totals = np.array([v.sum() for v in values], dtype=np.float64)
    return np.stack([gram(cases, values, n_cases), np.outer(totals, totals)])


def _counts(cases: Sequence[Ints], n_cases: int) -> Floats:
    return _one_class(cases, [np.ones(len(c)) for c in cases], n_cases)


def of_areas(cases: Sequence[Ints], ratings: Sequence[Ratings], n_cases: int) -> PairSums:
    """`cases` holds each reading's case numbers, rising."""
    counts, same_case = [], []
    for state in (False, True):
        chosen = [r.is_diseased == state for r in ratings]
        ids = [c[rows] for c, rows in zip(cases, chosen, strict=True)]
        wins = [r.wins[rows] for r, rows in zip(ratings, chosen, strict=True)]
        counts.append(_counts(ids, n_cases))
        same_case.append(gram(ids, wins, n_cases))
    terms = counts[0][:, None] * counts[1][None, :]
    scores = np.array([r.wins.sum() / 2 for r in ratings])
    same_pair = _same_pair(cases, ratings, n_cases, terms[0, 0] > 0, counts[0][0] + counts[1][0])
    sums = np.array([[same_pair, same_case[0]], [same_case[1], np.outer(scores, scores)]])
    return PairSums(sums, terms, scores, np.diag(terms[0, 0]))


def of_proportions(
    cases: Sequence[Ints],
    successes: Sequence[Bools],
    partners: Sequence[Ints],
    n_cases: int,
    *,
    diseased: bool,
) -> PairSums:
    """A success scores 1 with each of the reading's `partners`, its cases of the other class.

    Without two partners for every reading, each case counts once.
    """
    if min(map(len, partners)) >= 2:
        other = _counts(partners, n_cases)
    else:
        other = np.stack([np.zeros((len(cases),) * 2), np.ones((len(cases),) * 2)])
    sums, counts = (
        other[:, None] * own[None, :] if diseased else own[:, None] * other[None, :]
        for own in (_one_class(cases, successes, n_cases), _counts(cases, n_cases))
    )
    weight = np.sqrt(np.diag(other[1]))
    hits, read = np.array([(s.sum(), len(s)) for s in successes]).T
    return PairSums(sums, counts, weight * hits, weight * read)


def _same_pair(
    cases: Sequence[Ints], ratings: Sequence[Ratings], n_cases: int, overlap: Bools, shared: Floats
) -> Floats:
    """The sum of s_k(i, j) s_l(i, j), by whichever route is cheaper for these sizes."""
    is_diseased = np.zeros(n_cases, dtype=bool)
    for ids, reading in zip(cases, ratings, strict=True):
        is_diseased[ids] = reading.is_diseased
    n, n1 = len(cases), int(is_diseased.sum())
    # Rough nanoseconds: every pair of cases once, or a sort for every pair of readings.
    by_scoring = n * n1 * (n_cases - n1) * (1.5 + n / 50)
    by_sorting = (1e6 + 400 * shared[np.triu(overlap)]).sum()
    if by_scoring <= by_sorting:
        return same_pair_by_scoring(cases, ratings, is_diseased)
    sums = np.zeros((n, n))
    for k, m in zip(*np.nonzero(np.triu(overlap)), strict=True):
        _, in_k, in_m = np.intersect1d(cases[k], cases[m], assume_unique=True, return_indices=True)
        x, y = ratings[k].category[in_k], ratings[m].category[in_m]
        sums[k, m] = sums[m, k] = same_pair_by_sorting(x, y, ratings[k].is_diseased[in_k])
    return sums


def same_pair_by_scoring(
    cases: Sequence[Ints], ratings: Sequence[Ratings], is_diseased: Bools
) -> Floats:
    n = len(cases)
    # An unread case loses every comparison, and so scores 0.
    grid = np.tile(np.where(is_diseased, -1, len(is_diseased)).astype(np.int32), (n, 1))
    for row, ids, reading in zip(grid, cases, ratings, strict=True):
        row[ids] = reading.category
    healthy, diseased = (np.ascontiguousarray(grid[:, s]) for s in (~is_diseased, is_diseased))
    cells = max(_CELLS_AT_ONCE // n, 2048)
    across = min(cells, healthy.shape[1])
    down = cells // across
    sums = np.zeros((n, n))
    for j in range(0, diseased.shape[1], down):
        for i in range(0, healthy.shape[1], across):
            high, low = diseased[:, j : j + down, None], healthy[:, None, i : i + across]
            doubled = (high > low).view(np.int8) + (high >= low).view(np.int8)
            scores = doubled.reshape(n, -1).astype(np.float32)
            sums += scores @ scores.T
    return sums / 4


def same_pair_by_sorting(x: Ints, y: Ints, is_diseased: Bools) -> float:
    """With s = (1 + sign) / 2, the sum follows from two rank sums and Kendall's concordance."""
    pairs = int(is_diseased.sum()) * int((~is_diseased).sum())
    wins = sum(Ratings.of(v.astype(np.float64), is_diseased).wins.sum() / 2 for v in (x, y))
    within = sum(_concordance(x[rows], y[rows]) for rows in (is_diseased, ~is_diseased))
    return float((2 * wins - pairs + _concordance(x, y) - within) / 4)


def _concordance(x: Ints, y: Ints) -> int:
    """Concordant less discordant pairs."""
    untied = [(len(v) ** 2 - float((np.bincount(v) ** 2).sum())) / 2 for v in (x, y)]
    if min(untied) == 0:
        return 0
    return round(float(scipy.stats.kendalltau(x, y).statistic * np.sqrt(untied[0] * untied[1])))
