"""Coefficients with their covariance, and the linear functions of them that can be estimated."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.analyses.inference import Wald, ratio_test
from radstat_server.analyses.schema import Estimate, HypothesisTest, Matrix
from radstat_server.models.small_samples import chi_squared
from radstat_server.numerics.arrays import Bools, Floats, Ints

_ROUNDING = 1e-7


def column_sizes(x: Floats) -> Floats:
    sizes = np.abs(x).max(axis=0)
    return np.where(sizes > 0, sizes, 1)


def is_estimable(rows: Floats, free: Floats, scale: Floats) -> Bools:
    """Whether each row is at right angles to the directions in which the coefficients are free.

    `scale` holds the sizes of the design's columns, so that their units do not matter.
    """
    rows, free = rows / scale, free * scale[:, None]
    lengths = np.outer(np.linalg.norm(rows, axis=1), np.linalg.norm(free, axis=0))
    return np.asarray((np.abs(rows @ free) <= _ROUNDING * lengths).all(axis=1))


@dataclass(frozen=True)
class Coefficients:
    names: Sequence[str]
    kept: Ints
    values: Floats  # Of the kept columns.
    covariance: Floats
    df: float | None  # Of t; None for z.
    aliases: Floats  # Columns: the directions over all columns that change no fitted value.
    diverging: Floats  # The same for the rows that are not separated.
    scale: Floats

    def combinations(self, rows: Floats) -> tuple[Floats, Floats]:
        """The estimates and variances of these combinations; NaN where not estimable."""
        free = np.hstack([self.aliases, self.diverging])
        known = np.where(is_estimable(rows, free, self.scale), 1, np.nan)
        known[np.isnan(rows).any(axis=1)] = np.nan
        rows = rows[:, self.kept]
        variances = np.einsum("ij,ij->i", rows @ self.covariance, rows)
        return known * (rows @ self.values), known * variances

    @cached_property
    def finite(self) -> Bools:
        """Of all columns. As in R, a kept column has an estimate even if another is its alias."""
        unit = np.eye(len(self.names))
        is_kept = np.isin(np.arange(len(unit)), self.kept)
        return is_kept & is_estimable(unit, self.diverging, self.scale)

    def table(self, level: float, group: str = "") -> list[Estimate]:
        own = zip(self.kept.tolist(), self.values, np.diag(self.covariance), strict=True)
        found = {j: Wald(value, variance, self.df) for j, value, variance in own}
        return [
            found[j].test(name, level, group) if finite else Estimate(term=name, group=group)
            for j, (name, finite) in enumerate(zip(self.names, self.finite, strict=True))
        ]

    def matrix(self) -> Matrix:
        cells = np.full((len(self.names),) * 2, np.nan)
        cells[np.ix_(self.kept, self.kept)] = self.covariance
        cells[~np.outer(self.finite, self.finite)] = np.nan
        return Matrix(row_names=self.names, column_names=self.names, values=cells.ravel())

    def joint_test(self, rows: Floats, nulls: Floats | float) -> HypothesisTest:
        """The Wald test of these independent combinations of the kept columns."""
        wald = chi_squared(rows @ self.values - nulls, rows @ self.covariance @ rows.T)
        known = is_estimable(rows, self.diverging[self.kept], self.scale[self.kept]).all()
        if not known or np.isnan(wald):
            return ratio_test(np.nan, np.nan, len(rows), self.df)
        return ratio_test(wald / len(rows), 1, len(rows), self.df)
