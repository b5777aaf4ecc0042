"""The stratified bootstrap. A replicate is a set of weights: how often each unit was drawn."""

import numpy as np
from scipy import sparse

from radstat_server.numerics.arrays import Floats, Ints


class Urn:
    """Draws units with replacement, as many from each stratum as it holds."""

    def __init__(self, stratum: Ints, random: np.random.Generator | None) -> None:
        """Without `random`, the units are held fixed."""
        self._random = random
        self._units = np.argsort(stratum, kind="stable")
        self._first = np.searchsorted(stratum[self._units], stratum)
        self._size = np.bincount(stratum)[stratum]

    def weights(self, replicates: int) -> Floats:
        """A unit in each row, and a replicate in each column."""
        n = len(self._units)
        if self._random is None:
            return np.ones((n, replicates))
        within = (self._random.random((replicates, n)) * self._size).astype(np.intp)
        cells = self._units[self._first + within] * replicates + np.arange(replicates)[:, None]
        times = np.bincount(cells.ravel(), minlength=n * replicates)
        return times.reshape(n, -1).astype(np.float64)


class Tally:
    """Turns the units' weights into counts of ratings, by class, category and replicate."""

    def __init__(self, cell: Ints, categories: int, unit: Ints, units: int) -> None:
        """A rating's `cell` is its category, plus `categories` if it is of the second class."""
        shape = 2 * categories, units
        self.matrix = sparse.csr_array((np.ones(len(cell)), (cell, unit)), shape=shape)

    def __call__(self, weights: Floats) -> Floats:
        return np.asarray(self.matrix @ weights).reshape(2, -1, weights.shape[1])
