"""Ranks in which tied values share their mean rank."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints, distinct


@dataclass(frozen=True)
class Ranking:
    ranks: Floats  # From 1.
    sizes: Floats  # How many values share each rank.

    @property
    def tied(self) -> bool:
        return len(self.sizes) < len(self.ranks)

    @property
    def sum_of_squares(self) -> float:
        """Of the ranks about their mean: (n^3 - n) / 12, less what ties remove."""
        centred = self.ranks - (len(self.ranks) + 1) / 2
        return float(centred @ centred)


def rank(values: Floats) -> Ranking:
    return rank_places(distinct(values)[1])


def rank_places(places: Ints) -> Ranking:
    """Ranks without a sort, from whole numbers that are in the values' order."""
    sizes = np.bincount(places).astype(float)
    return Ranking((sizes.cumsum() - (sizes - 1) / 2)[places], sizes[sizes > 0])


def rank_rows(values: Floats) -> Floats:
    """Ranks within each row."""
    rows, width = values.shape
    levels, places = distinct(values.ravel())
    row = np.repeat(np.arange(rows), width)
    overall = rank_places(distinct(row * len(levels) + places)[1]).ranks
    return np.asarray(overall - row * width).reshape(rows, width)
