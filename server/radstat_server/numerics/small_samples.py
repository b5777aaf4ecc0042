"""How far a covariance of coefficients can be trusted, for any linear combinations of them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import f_quantile


def variances(rows: Floats, covariance: Floats) -> Floats:
    """Of the combination in each row."""
    return np.asarray(np.vecdot(rows @ covariance, rows))


class SmallSample(ABC):
    """A covariance freed of its bias in a small study, and the sampling error left in it."""

    covariance: Floats

    @abstractmethod
    def df(self, rows: Floats) -> Floats:
        """Satterthwaite's, for the combination in each row. NaN if it has no variance to go by."""

    @abstractmethod
    def errors(self, rows: Floats) -> tuple[float, float]:
        """Sampling variances in the covariance of these combinations, scaled to an identity.

        They are that of its trace, and the sum of those of its entries.
        """

    def f_reference(self, rows: Floats) -> tuple[float, float]:
        """The multiple of Wald's statistic over q that follows F, and F's denominator df.

        A covariance that is uncertain only in its size gives a plain F, and one that is uncertain
        in every entry gives Hotelling's T² (Pustejovsky and Tipton 2018). The stricter holds.
        """
        q, (of_trace, of_entries) = len(rows), self.errors(rows)
        if of_entries == 0 or of_trace == 0:
            return 1.0, math.inf
        wishart_df = q * (q + 1) / of_entries
        if not (df := wishart_df - q + 1) > 0:
            return math.nan, math.nan
        both = (df / wishart_df, df), (1.0, 2 * q * q / of_trace)
        return max(both, key=lambda pair: f_quantile(0.95, q, pair[1]) / pair[0])


def standardised(rows: Floats, covariance: Floats) -> Floats:
    """Combinations that span the same space, and whose covariance is the identity."""
    unit = rows / np.sqrt(variances(rows, covariance))[:, None]
    values, vectors = np.linalg.eigh(unit @ covariance @ unit.T)
    return np.asarray((vectors / np.sqrt(values)).T @ unit)


@dataclass(frozen=True)
class OneScale(SmallSample):
    """A covariance that is known but for one factor, as in least squares."""

    covariance: Floats
    residual_df: float

    def df(self, rows: Floats) -> Floats:
        return np.full(len(rows), self.residual_df)

    def errors(self, rows: Floats) -> tuple[float, float]:
        return 2 * len(rows) ** 2 / self.residual_df, 2 * len(rows) / self.residual_df


@dataclass(frozen=True)
class Stratum:
    """The part of a covariance that one grouping's mean square estimates, and its own error."""

    covariance: Floats
    parts: Floats


@dataclass(frozen=True)
class Components(SmallSample):
    """A covariance whose error is a sum of `parts`, each times an independent standard normal."""

    covariance: Floats
    plain: Floats  # The covariance against which the parts are measured.
    parts: Floats
    strata: Sequence[Stratum] = ()
    misweighed: Floats | None = None  # What the errors of the variances add to `plain`.

    def df(self, rows: Floats) -> Floats:
        """A stratum of share s on n df adds s²/n to Satterthwaite's 1/df, and s/n to Cochran's.

        The first is too little when n is 2 or 3 and the second too much, so s^1.5/n is used.
        """
        total, error = variances(rows, self.plain), _squared_error(rows, self.parts)
        for stratum in self.strata:
            share = (variances(rows, stratum.covariance) / total).clip(1e-12, 1)
            error += _squared_error(rows, stratum.parts) * (share**-0.5 - 1)
        if self.misweighed is not None:  # Estimated weights cost df, as a covariate would.
            error *= 1 + variances(rows, self.misweighed) / total
        return np.asarray(2 * total**2 / error)

    def errors(self, rows: Floats) -> tuple[float, float]:
        unit = standardised(rows, self.plain)
        parts = unit @ self.parts @ unit.T
        of_diagonal = np.einsum("jii->ji", parts)
        caution = (2 / self.df(unit)).sum() / max((of_diagonal**2).sum(), 1e-300)
        return caution * (of_diagonal.sum(axis=1) ** 2).sum(), caution * (parts**2).sum()


def _squared_error(rows: Floats, parts: Floats) -> Floats:
    return sum((variances(rows, part) ** 2 for part in parts), np.zeros(len(rows)))
