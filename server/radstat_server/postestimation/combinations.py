"""Wald's intervals and tests of linear combinations, given as weights on a fit's parameters."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.answer.inference import Wald, ratio_test
from radstat_server.answer.schema import Correction, Estimate, HypothesisTest
from radstat_server.models.fit import Fit
from radstat_server.models.small_samples import chi_squared
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.small_samples import variances

Label = tuple[str, str]  # A row's term and group.


@dataclass(frozen=True)
class Rows:
    """A table as it should be reported, and as R gives it."""

    sound: list[Estimate]
    in_r: list[Estimate]
    correction: Correction

    def changed(self, change: Callable[[list[Estimate]], list[Estimate]]) -> "Rows":
        return replace(self, sound=change(self.sound), in_r=change(self.in_r))

    def reported(self, fit: Fit, table: str) -> list[Estimate]:
        """In the response field `table`, with R's figures kept where they differ."""
        if self.sound == self.in_r:
            return self.in_r
        corrections = fit.problem.corrections
        return corrections.rows(table, self.correction, sound=self.sound, in_r=self.in_r)


def wald_in_r(
    fit: Fit, labels: Sequence[Label], weights: Floats, level: float, nulls: Floats | float = 0
) -> list[Estimate]:
    """Each combination less its null value."""
    if not weights.size:
        return [Estimate(term=term, group=group) for term, group in labels]
    estimates = weights @ fit.parameters.values - nulls
    found = np.array(
        [estimates, variances(weights, fit.errors.covariance), fit.errors.df_in_r(weights)]
    )
    return [
        Wald(estimate, variance, None if math.isinf(df) else df).test(term, level, group)
        for (term, group), (estimate, variance, df) in zip(labels, found.T.tolist(), strict=True)
    ]


def wald(
    fit: Fit, labels: Sequence[Label], weights: Floats, level: float, nulls: Floats | float = 0
) -> Rows:
    in_r = wald_in_r(fit, labels, weights, level, nulls)
    return Rows(fit.errors.corrected(in_r, weights, level), in_r, fit.errors.correction)


def joint_test(fit: Fit, table: str, weights: Floats, nulls: Floats | float = 0) -> HypothesisTest:
    """That these independent combinations all have their null values."""
    gaps = weights @ fit.parameters.values - nulls
    return fit.errors.test(table, joint_test_in_r(fit, weights, gaps), weights, gaps)


def joint_test_in_r(fit: Fit, weights: Floats, gaps: Floats) -> HypothesisTest:
    q = len(weights)
    covariance = weights @ fit.errors.covariance @ weights.T
    statistic = chi_squared(gaps, covariance)
    if math.isnan(statistic):
        is_z = np.isinf(fit.errors.df_in_r(weights)).all()
        return HypothesisTest(name="chi-squared" if is_z else "F", df=q)
    return ratio_test(statistic / q, 1, q, _denominator_df(fit, weights, covariance))


def _denominator_df(fit: Fit, weights: Floats, covariance: Floats) -> float | None:
    """Fai and Cornelius's (1996): F has the mean of the squared t's along the principal axes."""
    df = fit.errors.df_in_r(np.linalg.eigh(covariance)[1].T @ weights)
    if np.isinf(df).all():
        return None
    if np.allclose(df, df[0], rtol=1e-8):
        return float(df[0])
    if df.min() <= 2:
        return 2.0
    mean_square = float(np.mean(1 / (1 - 2 / df)))
    return 2 * mean_square / (mean_square - 1)
