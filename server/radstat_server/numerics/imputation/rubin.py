"""Rubin's (1987) rules, for any linear combinations of the parameters of m fits."""

import math
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.small_samples import variances


@dataclass(frozen=True)
class Pool:
    m: int
    mean: Floats
    within: Floats
    between: Floats
    df_complete: float  # What one fit would have, were nothing missing.

    @classmethod
    def of(cls, estimates: Floats, covariances: Floats, df_complete: float) -> "Pool":
        m, mean = len(estimates), estimates.mean(axis=0)
        between = (estimates - mean).T @ (estimates - mean) / (m - 1)
        return cls(m, mean, covariances.mean(axis=0), between, df_complete)

    @property
    def added(self) -> Floats:
        """The covariance that is owed to the gaps."""
        return (1 + 1 / self.m) * self.between

    @property
    def total(self) -> Floats:
        return self.within + self.added

    @property
    def _df_observed(self) -> float:
        return self.df_complete * (self.df_complete + 1) / (self.df_complete + 3)

    def _share(self, rows: Floats) -> Floats:
        return variances(rows, self.added) / variances(rows, self.total)

    def df(self, rows: Floats) -> Floats:
        """Barnard and Rubin's (1999)."""
        share = self._share(rows)
        return np.asarray(1 / (share**2 / (self.m - 1) + 1 / (self._df_observed * (1 - share))))

    def missing_information(self, rows: Floats) -> Floats:
        share = self._share(rows)
        return np.asarray(share + (1 - share) * 2 / (self.df(rows) + 3))

    def f_test(self, rows: Floats, gaps: Floats) -> tuple[float, float]:
        """D1 of Li, Raghunathan and Rubin (1991), and its denominator's degrees of freedom."""
        k, within = len(rows), rows @ self.within @ rows.T
        increase = np.trace(np.linalg.solve(within, rows @ self.added @ rows.T)) / k
        f = gaps @ np.linalg.solve(within, gaps) / (k * (1 + increase))
        df = self._reiter_df(k, increase) if k > 1 else math.nan
        return float(f), df if df > 0 else float(self.df(rows).min())

    def _reiter_df(self, k: int, increase: float) -> float:
        """Reiter's (2007). NaN in a study too small for its expansion."""
        if (t := k * (self.m - 1)) <= 4:
            return math.nan
        a = increase * t / (t - 2)
        less_2, less_4 = (self._df_observed - c * (1 + a) for c in (2, 4))
        if less_4 <= 0:
            return math.nan
        of_imputations = (
            less_2 / ((1 + a) ** 2 * less_4)
            + 8 * less_2 / ((1 + a) * less_4**2)
            + 4 / ((1 + a) * less_4)
            + 4 / (less_4 * less_2)
            + 16 * less_2 / less_4**3
            + 8 / less_4**2
        )
        return float(4 + 1 / (1 / less_4 + a**2 * of_imputations / (t - 4)))
