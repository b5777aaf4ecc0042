"""Free-response reads, and their FROC and AFROC curves (Bunch et al. 1978; Chakraborty 2017).

A mark is either on a lesion or false. What has no mark is rated below every mark.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.roc import Ratings

UNMARKED = -np.inf


def runs(starts: Ints, chosen: Ints) -> tuple[Ints, Ints]:
    """The items of the chosen runs, where run i is from `starts[i]` to the next start.

    Gives each item's place in `chosen`, and its own place.
    """
    lengths = starts[chosen + 1] - starts[chosen]
    owner = np.repeat(np.arange(len(chosen)), lengths)
    return owner, np.arange(len(owner)) + (starts[chosen] - lengths.cumsum() + lengths)[owner]


@dataclass(frozen=True)
class Marks:
    """Of `n` reads, each of one case. Lesions and false marks are in the order of their reads."""

    n: int
    lesion_read: Ints
    lesion_rating: Floats
    weight: Floats  # Those of a case's lesions add up to 1.
    false_read: Ints
    false_rating: Floats

    @cached_property
    def _starts(self) -> list[Ints]:
        reads = np.arange(self.n + 1)
        return [np.searchsorted(own, reads) for own in (self.lesion_read, self.false_read)]

    def take(self, reads: Ints) -> "Marks":
        (lesion_read, lesions), (false_read, false) = (runs(own, reads) for own in self._starts)
        rating, weight = self.lesion_rating[lesions], self.weight[lesions]
        return Marks(len(reads), lesion_read, rating, weight, false_read, self.false_rating[false])

    @cached_property
    def highest(self) -> Floats:
        """Each read's highest mark, on a lesion or not."""
        highest = np.full(self.n, UNMARKED)
        np.maximum.at(highest, self.lesion_read, self.lesion_rating)
        np.maximum.at(highest, self.false_read, self.false_rating)
        return highest


@dataclass(frozen=True)
class WeightedRatings(Ratings):
    """Each diseased entry counts by its weight. Those add up to a whole number of cases."""

    weight: Floats

    @cached_property
    def counts(self) -> Floats:
        counts = np.bincount(self.cell, self.weight, 2 * len(self.values))
        return counts.reshape(2, -1).astype(np.float64, copy=False)

    @cached_property
    def n_diseased(self) -> int:
        return round(float(self.diseased.sum()))

    @property
    def n_healthy(self) -> int:
        return len(self.category) - int(np.count_nonzero(self.is_diseased))


def afroc(marks: Marks, *, weighted: bool) -> tuple[WeightedRatings, Ints]:
    """Each healthy case's highest mark against each lesion's rating, and the read of each entry."""
    healthy = np.flatnonzero(np.bincount(marks.lesion_read, minlength=marks.n) == 0)
    read = np.concatenate([healthy, marks.lesion_read])
    values, category = distinct(np.concatenate([marks.highest[healthy], marks.lesion_rating]))
    weight = np.ones(len(read))
    if weighted:
        weight[len(healthy) :] = marks.weight
    return WeightedRatings(values, category, np.arange(len(read)) >= len(healthy), weight), read


@dataclass(frozen=True)
class Froc:
    """The counts of marks at or above each threshold, from infinity down to the lowest mark."""

    threshold: Floats
    false: Floats
    found: Floats

    @classmethod
    def of(cls, marks: Marks) -> "Froc":
        found = marks.lesion_rating[marks.lesion_rating > UNMARKED]
        rating = np.concatenate([marks.false_rating, found])
        ratings = Ratings.of(rating, np.arange(len(rating)) >= len(marks.false_rating))
        steps = np.zeros((2, len(ratings.values) + 1))
        ratings.counts[:, ::-1].cumsum(axis=1, out=steps[:, 1:])
        return cls(np.append(np.inf, ratings.values[::-1]), steps[0], steps[1])

    def found_at(self, false: float) -> float:
        """The lesions found for so many false marks. Past its end, the curve is level."""
        point, part = self._place(false)
        return float(self.found[point] + part * np.diff(self.found[point : point + 2]).sum())

    def credit(self, rating: Floats, false: float) -> Floats:
        """How much each of these marks counts, where the curve has so many false marks."""
        point, part = self._place(false)
        following = self.threshold[min(point + 1, len(self.threshold) - 1)]
        return np.where(rating >= self.threshold[point], 1, part * (rating == following))

    def _place(self, false: float) -> tuple[int, float]:
        """The last point with no more false marks, and the part of the way on to the next."""
        point = int(np.searchsorted(self.false, round(false, 9), "right")) - 1
        if point + 1 == len(self.false):
            return point, 0
        start, end = self.false[point : point + 2]
        return point, max(false - start, 0) / (end - start)


def average(curves: Sequence[tuple[Floats, Floats]]) -> tuple[Floats, Floats]:
    """The mean sensitivity at each false-mark rate, as far as the longest curve goes."""
    end = max(rate[-1] for rate, _ in curves)
    # Out of sight, each is closed like an ROC curve.
    closed = [(np.append(x, [end + 1] * 2), np.append(y, [y[-1], 1])) for x, y in curves]
    rate, sensitivity = roc.average(closed)
    return rate[rate <= end], sensitivity[rate <= end]
