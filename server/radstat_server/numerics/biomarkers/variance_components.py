"""Subjects by raters with repeats: the random model of Eliasziw et al. (1994).

The analysis of variance is of each rater's mean for each subject, which is the usual one when the
numbers of repeats are equal (Burdick and Graybill's unweighted means). There may be one rater.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.numerics import effective_df
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.intraclass import Correlation, MeanSquares
from radstat_server.numerics.mean_square_limits import share_limits, sum_limits

# A variance is a row of multiples of the mean squares of subjects, raters, interaction and error.
ERROR = np.array([0.0, 0, 0, 1])
# Errors that grow with the size are usual, so equal ones must fit better by this deviance.
_DOUBT = 3


@dataclass(frozen=True)
class Cells:
    """Each array is subjects by raters, and every cell has a measurement."""

    counts: Floats
    means: Floats
    squares: Floats  # Sums of squares about the means.

    @classmethod
    def of(cls, values: Floats, subject: Ints, rater: Ints) -> "Cells":
        k = rater.max() + 1
        cell = subject * k + rater
        counts = np.bincount(cell).astype(np.float64)
        first = np.empty(len(counts))
        first[cell] = values  # About one of them, equal repeats have a spread of exactly 0.
        offsets = values - first[cell]
        shifts = np.bincount(cell, offsets) / counts
        squares = np.bincount(cell, (offsets - shifts[cell]) ** 2)
        return cls(*np.reshape([counts, first + shifts, squares], (3, -1, k)))

    @cached_property
    def sizes(self) -> Floats:
        """Each subject's mean of its raters' means."""
        return np.asarray(self.means @ np.full(self.means.shape[1], 1 / self.means.shape[1]))

    def of_rater(self, rater: int) -> "Cells":
        return Cells(*(x[:, [rater]] for x in (self.counts, self.means, self.squares)))

    def relative(self) -> "Cells":
        """With each measurement as a multiple of its subject's mean."""
        sizes = self.sizes[:, None]
        return Cells(self.counts, self.means / sizes, self.squares / sizes**2)


class Components:
    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        n, k = cells.means.shape
        df_error = cells.counts.sum() - n * k
        error = cells.squares.sum() / df_error if df_error else 0.0
        self.df = np.array([n - 1, k - 1, (n - 1) * (k - 1), df_error])
        self.has_repeats, self.has_raters = bool(df_error), k > 1
        in_means = (1 / cells.counts).mean()  # The share of the error's variance in a mean.
        if self.has_raters:
            ms = MeanSquares.of(cells.means)
            self.squares = np.array([ms.subjects, ms.raters, ms.error, error])
            self.subjects = np.array([1 / k, 0, -1 / k, 0])
            self.raters = np.array([0, 1 / n, -1 / n, 0])
            self.interaction = np.array([0, 0, 1, -in_means])
        else:
            self.squares = np.array([(cells.means - cells.means[0]).var(ddof=1), 0, 0, error])
            self.subjects = np.array([1, 0, 0, -in_means])
            self.raters = self.interaction = np.zeros(4)
        self.reproducibility = self.raters + self.interaction + ERROR
        self.about_mean = self.reproducibility * [0, 1 - 1 / k, 1 - 1 / k, 1]

    def variance(self, multiples: Floats) -> float:
        return float(multiples @ self.squares)

    def sd_limits(self, multiples: Floats, level: float, df: Floats) -> tuple[float, float]:
        used = multiples * self.squares > 0
        if not used.any():
            return math.nan, math.nan
        low, high = sum_limits((multiples * self.squares)[used], df[used], level)
        return math.sqrt(low), math.sqrt(high)

    def intra_rater(self, level: float, df: Floats) -> Correlation:
        return self._correlation(self.subjects + self.raters + self.interaction, level, df)

    def inter_rater(self, level: float, df: Floats) -> Correlation:
        return self._correlation(self.subjects, level, df)

    def _correlation(self, shared: Floats, level: float, df: Floats) -> Correlation:
        total, used = self.subjects + self.reproducibility, self.df > 0
        if not self.variance(total) > 0:
            return Correlation(math.nan, math.nan, math.nan)
        estimate = self.variance(shared) / self.variance(total)
        if self.squares[0] == 0 or self.variance(total - shared) == 0:
            return Correlation(estimate, math.nan, math.nan)
        limits = share_limits(
            self.squares[used], list(df[:, used]), shared[used], total[used], level
        )
        return Correlation(estimate, *limits)

    def lowered_df(self, patterns: Floats) -> Floats:
        """`df`, lowered for subjects of unequal precision.

        `patterns` has the subjects' relative variances if errors are alike, and if they grow.
        """
        cells, df = self.cells, self.df.copy()
        if self.squares[2] > 0:
            residuals = cells.means - cells.sizes[:, None]
            residuals -= residuals.mean(axis=0)
            each = np.full(len(residuals), df[2] / len(residuals))
            df[2] = _satterthwaite((residuals**2).sum(axis=1), each, patterns)
        if self.squares[3] > 0:
            each = (cells.counts - 1).sum(axis=1)
            df[3] = _satterthwaite(cells.squares.sum(axis=1), each, patterns)
        return df

    def with_long_tails(self, df: Floats) -> Floats:
        """For a correlation's lower limit and its upper: `df`, with fewer for skewed sizes."""
        both = np.array([df, df])
        if self.squares[0] > 0:
            tails = effective_df.Tails.of(self.cells.sizes)
            reliability = self.variance(self.subjects) / (self.subjects[0] * self.squares[0])
            both[:, 0] = tails.df, tails.df_for_upper_limit(reliability)
        return both


def likeliest_pattern(squares: Floats, df: Floats, patterns: Floats, lead: float) -> int:
    """Under which row, as the subjects' relative variances, these sums of squares fit best.

    The first row starts with a `lead` in deviance.
    """
    deviances = df.sum() * np.log((1 / patterns) @ squares) + np.log(patterns) @ df
    deviances[0] -= lead
    return int(deviances.argmin())


def _satterthwaite(squares: Floats, df: Floats, patterns: Floats) -> float:
    """For the total of the subjects' sums of squares: the lesser of two estimates.

    Their own spread shows any cause of unequal precision, but a small study understates it.
    """
    by_spread = effective_df.of_total(squares, df)
    variances = patterns[likeliest_pattern(squares / squares.sum(), df, patterns, -_DOUBT)]
    return float(effective_df.at_most(by_spread, _of_pattern(variances, df)))


def _of_pattern(variances: Floats, df: Floats) -> float:
    """A small study tends to miss the largest variances, so they are taken as lognormal."""
    seen = variances.var() / variances.mean() ** 2
    lognormal = np.expm1(np.log(variances).var(ddof=1))
    spread = np.clip(lognormal, seen, effective_df.most_understated(len(df)) * seen)
    shares = df / df.sum()
    return max(float(2 / (2 * (1 + spread) / df.sum() + spread * (shares @ shares))), 2)
