"""The sums behind unbiased covariances of U-statistics (Gallas 2006; Gallas and Brown 2008).

A reader scores each pair of a healthy case i and a diseased case j: s(i, j) is 1 when they are
ranked rightly, 1/2 for a tie, and 0 otherwise. For two readings k and l, the sums are of
s_k(i, j) s_l(i', j') over the pairs that each has read.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.products import gram
from radstat_server.numerics.roc import Ratings
from radstat_server.numerics.same_pair import same_pair_sums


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
    same_pair = same_pair_sums(cases, ratings, n_cases, terms[0, 0] > 0)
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
