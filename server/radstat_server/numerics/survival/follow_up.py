"""When each row was under observation, and whether that ended in the event."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from radstat_server.numerics.arrays import Bools, Floats, Ints, Number, distinct

TOLERANCE = float(np.sqrt(np.finfo(float).eps))
FROM_THE_START = -1


@dataclass(frozen=True)
class FollowUp:
    """A row is at risk after `times[entry]`, up to and including `times[exit]`."""

    times: Floats  # Distinct and rising.
    entry: Ints
    exit: Ints
    event: Bools
    weights: Floats
    strata: Ints

    @classmethod
    def of(
        cls, start: Floats | None, stop: Floats, event: Bools, weights: Floats, strata: Ints
    ) -> Self:
        times, places = merge_near_ties(stop if start is None else np.concatenate([stop, start]))
        entry = np.full(len(stop), FROM_THE_START) if start is None else places[len(stop) :]
        return cls(times, entry, places[: len(stop)], event, weights, strata)

    def __len__(self) -> int:
        return len(self.exit)

    def take(self, rows: Ints) -> Self:
        """These rows as one stratum, with only the times that they use."""
        used, places = distinct(np.concatenate([self.exit[rows], self.entry[rows]]))
        unbounded = int(used[0] == FROM_THE_START)
        exit, entry = np.split(places - unbounded, 2)
        return replace(
            self,
            times=self.times[used[unbounded:]],
            entry=entry,
            exit=exit,
            event=self.event[rows],
            weights=self.weights[rows],
            strata=np.zeros(len(rows), dtype=np.intp),
        )

    def number_at_risk(self) -> Floats:
        """The weight under observation at each of `times`, over all strata."""
        size = len(self.times)
        change = np.bincount(self.exit, self.weights, size)
        change -= np.bincount(self.entry + 1, self.weights, size + 1)[1:]
        return np.asarray(change[::-1].cumsum()[::-1], dtype=float)


def merge_near_ties(values: Floats) -> tuple[Floats, Ints]:
    """The distinct times, and each value's place among them.

    Neighbours that differ only by rounding, absolutely or against the mean time, become the
    smaller one: otherwise 0.1 + 0.2 and 0.3 would be two times.
    """
    times, places = distinct(values)
    apart = np.diff(times, prepend=-np.inf) > TOLERANCE * max(1.0, float(np.abs(times).mean()))
    return (times, places) if apart.all() else (times[apart], (apart.cumsum() - 1)[places])


def stable_order(keys: Ints) -> Ints:
    """A stable argsort of small whole numbers, by way of NumPy's much faster plain sort."""
    bits = len(keys).bit_length()
    return np.sort(keys << bits | np.arange(len(keys))) & ((1 << bits) - 1)


def reordered(values: NDArray[Number], order: Ints) -> NDArray[Number]:
    """Weights, offsets and entries are mostly constant, which spares a slow walk through memory."""
    return values if (values == values[0]).all() else values[order]


def rows_by_group(codes: Ints) -> list[Ints]:
    return np.split(stable_order(codes), np.bincount(codes).cumsum()[:-1])


def sum_by(codes: Ints, values: Floats, size: int = 0) -> Floats:
    """Sums of a vector, or of each column of a matrix, by code."""
    if values.ndim == 1:
        return np.asarray(np.bincount(codes, values, size), dtype=float)
    sums = np.empty((max(size, int(codes.max(initial=-1)) + 1), values.shape[1]), order="F")
    for j, column in enumerate(values.T):
        sums[:, j] = np.bincount(codes, column, size)
    return sums
