"""A fit's parameters, and the combinations of its coefficients that can be estimated."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.least_squares import LeastSquares

_ROUNDING = 1e-7
_SEARCH_ERROR = 1e-5  # Directions found in a basis come from where an optimiser stopped.


def column_sizes(x: Floats) -> Floats:
    sizes = np.abs(x).max(axis=0)
    return np.where(sizes > 0, sizes, 1)


def is_estimable(rows: Floats, free: Floats, sizes: Floats, tolerance: float = _ROUNDING) -> Bools:
    """Whether each row is at right angles to the directions in which the coefficients are free.

    `sizes` are those of the design's columns, so that their units do not matter.
    """
    rows, free = rows / sizes, free * sizes[:, None]
    lengths = np.outer(np.linalg.norm(rows, axis=1), np.linalg.norm(free, axis=0))
    return np.asarray((np.abs(rows @ free) <= tolerance * lengths).all(axis=1))


@dataclass(frozen=True)
class Parameters:
    """They are the coefficients that are kept, unless a `basis` leads from them to those.

    A combination comes in as a row over all coefficients. It goes out as weights on the
    parameters, which are NaN if it cannot be estimated.
    """

    values: Floats
    covariance: Floats  # From the model. `Fit.errors` has the one that is reported.
    kept: Bools  # Of all coefficients: those that are not aliased.
    aliases: Floats  # Columns: the directions of all coefficients that change no fitted value.
    diverging: Floats  # Columns: the directions of the parameters that separation leaves free.
    sizes: Callable[[], Floats]  # Of each coefficient's column; needed only if any is free.
    found: bool = True  # Whether the search ended at a maximum, finite or not.
    basis: Floats | None = None  # Each kept coefficient as a combination of the parameters.

    @classmethod
    def of_columns(
        cls, x: Floats, solution: LeastSquares, values: Floats, covariance: Floats
    ) -> "Parameters":
        """For the columns of x that `solution` kept, at a finite maximum."""
        kept, none = solution.is_kept, np.empty((len(values), 0))
        return cls(values, covariance, kept, solution.null_space, none, lambda: column_sizes(x))

    def weights(self, rows: Floats) -> Floats:
        return _unset(self._on_parameters(rows), self.estimable(rows))

    def weights_as_listed(self, rows: Floats) -> Floats:
        """With the aliased coefficients at 0, which is what the others' estimates assume."""
        return _unset(self._on_parameters(rows), self._finite(rows))

    def as_found(self, rows: Floats) -> Floats:
        """Their values. Under separation they are as extreme as the search left them."""
        known = replace(self, diverging=self.diverging[:, :0]).estimable(rows)
        return np.where(known, self._on_parameters(rows) @ self.values, np.nan)

    def estimable(self, rows: Floats) -> Bools:
        known = self._finite(rows) & ~np.isnan(rows).any(axis=1)
        if self.aliases.size:
            known &= is_estimable(rows, self.aliases, self.sizes())
        return known

    @cached_property
    def known(self) -> Bools:
        """As in R, a kept coefficient has an estimate even if another is its alias."""
        return self.kept & self._finite(np.eye(len(self.kept)))

    @cached_property
    def each(self) -> Floats:
        """The weights of every coefficient."""
        return _unset(self._on_parameters(np.eye(len(self.kept))), self.known)

    def _on_parameters(self, rows: Floats) -> Floats:
        own = rows if self.kept.all() else rows[:, self.kept]
        return own if self.basis is None else own @ self.basis

    def _finite(self, rows: Floats) -> Bools:
        if not (self.found and self.diverging.size):
            return np.full(len(rows), self.found)
        weights = self._on_parameters(rows)
        if self.basis is None:
            return is_estimable(weights, self.diverging, self.sizes()[self.kept])
        return is_estimable(weights, self.diverging, np.ones(len(self.values)), _SEARCH_ERROR)


def _unset(weights: Floats, known: Bools) -> Floats:
    return weights if known.all() else np.where(known[:, None], weights, np.nan)
