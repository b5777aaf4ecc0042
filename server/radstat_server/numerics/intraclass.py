"""Intraclass correlations and their limits (Shrout and Fleiss 1979, McGraw and Wong 1996)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bracketing import find_root


@dataclass(frozen=True)
class MeanSquares:
    """Of `n` subjects by `k` raters."""

    n: int
    k: int
    subjects: float
    raters: float
    error: float

    @classmethod
    def of(cls, ratings: Floats) -> Self:
        n, k = ratings.shape
        centred = ratings - ratings[0, 0]
        centred -= centred.mean()
        by_subject, by_rater = centred.mean(axis=1, keepdims=True), centred.mean(axis=0)
        rounding = 8 * np.finfo(float).eps * np.abs(ratings).max()

        def sum_of_squares(effects: Floats) -> float:
            return float((effects**2).sum()) if np.abs(effects).max() > rounding else 0.0

        return cls(
            n,
            k,
            subjects=k * sum_of_squares(by_subject) / (n - 1),
            raters=n * sum_of_squares(by_rater) / (k - 1),
            error=sum_of_squares(centred - by_subject - by_rater) / ((n - 1) * (k - 1)),
        )

    @property
    def within(self) -> float:
        return (self.raters + (self.n - 1) * self.error) / self.n


@dataclass(frozen=True)
class Correlation:
    estimate: float
    low: float
    high: float

    def of_mean(self, k: int) -> "Correlation":
        """The Spearman-Brown step to the mean of `k` ratings, with its pole at -1 / (k - 1)."""

        def stepped_up(single: float, beyond_pole: float) -> float:
            denominator = 1 + (k - 1) * single
            return beyond_pole if denominator <= 1e-14 else k * single / denominator

        estimate = stepped_up(self.estimate, math.nan)
        if math.isnan(estimate):
            return Correlation(math.nan, math.nan, math.nan)
        return Correlation(
            estimate, stepped_up(self.low, -math.inf), stepped_up(self.high, math.nan)
        )


def one_way(ms: MeanSquares, level: float) -> Correlation:
    return _correlation(ms, ms.within, 0, ms.n * (ms.k - 1), level)


def consistency(ms: MeanSquares, level: float) -> Correlation:
    return _correlation(ms, ms.error, 0, (ms.n - 1) * (ms.k - 1), level)


def absolute_agreement(ms: MeanSquares, level: float) -> Correlation:
    """With Satterthwaite's degrees of freedom for the mixture of rater and error mean squares."""
    n, k = ms.n, ms.k
    rater_variance = (ms.raters - ms.error) / n
    rho = _ratio(ms, ms.subjects, ms.error, rater_variance)
    parts = np.array([k * rho * ms.raters, (n * (1 - rho) + k * rho * (n - 1)) * ms.error])
    parts /= np.abs(parts).max()
    df = parts.sum() ** 2 / (parts**2 / [k - 1, (n - 1) * (k - 1)]).sum()
    return _correlation(ms, ms.error, rater_variance, df, level)


def modified_large_sample(ms: MeanSquares, level: float) -> Correlation:
    """Absolute agreement, with the limits of Cappelleri and Ting (2003).

    The correlation exceeds r when a combination of the expected mean squares is positive.
    """
    n, k = ms.n, ms.k
    estimate = _ratio(ms, ms.subjects, ms.error, (ms.raters - ms.error) / n)
    if ms.subjects == 0 or ms.within == 0 or math.isnan(estimate):
        return Correlation(estimate, math.nan, math.nan)
    lower_bound = _lower_bound(np.array([n - 1, k - 1, (n - 1) * (k - 1)]), (1 - level) / 2)
    squares = np.array([ms.subjects, ms.raters, ms.error]) / max(ms.subjects, ms.within)
    of_error = k - 1 - k / n

    def terms(r: float) -> Floats:
        return np.asarray(squares * [1 - r, -r * k / n, -1 - r * of_error])

    # There every term is positive. With two subjects and two raters, no value makes them so.
    least = -1 / of_error if of_error else min(estimate, -1.0)
    low = find_root(lambda r: lower_bound(terms(r)), least, estimate, 1e-13)
    high = find_root(lambda r: lower_bound(-terms(r)), estimate, 1, 1e-13)
    return Correlation(estimate, low, high)


def _lower_bound(df: Floats, tail: float) -> Callable[[Floats], float]:
    """For a sum of multiples of mean squares, of either sign (Ting et al. 1990)."""
    g, h = 1 - df / special.chdtri(df, tail), df / special.chdtri(df, 1 - tail) - 1
    f = special.fdtri(df[:, None], df, 1 - tail)
    cross = ((f - 1) ** 2 - (g[:, None] * f) ** 2 - h**2) / f

    def bound(terms: Floats) -> float:
        plus, minus = np.maximum(terms, 0), np.maximum(-terms, 0)
        spread = g**2 @ plus**2 + h**2 @ minus**2 + plus @ cross @ minus
        return float(terms.sum()) - math.sqrt(max(spread, 0))

    return bound


def _ratio(ms: MeanSquares, subjects: float, noise: float, rater_variance: float) -> float:
    total = subjects + (ms.k - 1) * noise + ms.k * rater_variance
    return (subjects - noise) / total if total > 0 else math.nan


def _correlation(
    ms: MeanSquares, noise: float, rater_variance: float, df: float, level: float
) -> Correlation:
    """Each limit is the estimate with the subjects' mean square divided by a quantile of F."""
    estimate = _ratio(ms, ms.subjects, noise, rater_variance)
    if ms.subjects == 0 or noise == rater_variance == 0:
        return Correlation(estimate, math.nan, math.nan)
    quantiles = special.fdtri(ms.n - 1, df, [(1 + level) / 2, (1 - level) / 2])
    low, high = (_ratio(ms, ms.subjects / f, noise, rater_variance) for f in quantiles)
    return Correlation(estimate, low, high)
