"""Intervals and tests from an estimate's sampling distribution."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.answer.schema import Estimate, HypothesisTest
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import chi_squared_upper, f_upper, t_quantile, t_upper

Bounds = tuple[float, float]  # Those that limits are cut off at.
_ANY = (-math.inf, math.inf)


@dataclass(frozen=True)
class Inference(ABC):
    """An estimate with its uncertainty. Without a positive variance it has no interval or test."""

    estimate: float
    variance: float

    @abstractmethod
    def limits(self, level: float) -> tuple[float, float]: ...

    @abstractmethod
    def tails(self, null: float) -> tuple[float, float]:
        """One-sided p-values for a true value below `null`, and above it."""

    def degrees_of_freedom(self) -> float:
        return math.nan

    @property
    def std_error(self) -> float:
        return math.sqrt(self.variance) if self.variance >= 0 else math.nan

    def interval(self, term: str, level: float, group: str = "", within: Bounds = _ANY) -> Estimate:
        return Estimate(term=term, group=group, **self._figures(level, within))

    def _figures(self, level: float, within: Bounds) -> dict[str, float]:
        figures = {"estimate": self.estimate, "std_error": self.std_error}
        if self.variance > 0:
            low, high = self.limits(level)
            figures["df"] = self.degrees_of_freedom()
            figures["conf_low"], figures["conf_high"] = max(low, within[0]), min(high, within[1])
        return figures

    def test(
        self, term: str, level: float, group: str = "", null: float = 0, within: Bounds = _ANY
    ) -> Estimate:
        """With the two-sided test against `null`."""
        figures = self._figures(level, within)
        if self.variance > 0:
            figures["statistic"] = (self.estimate - null) / self.std_error
            figures["p_value"] = min(1.0, 2 * min(self.tails(null)))
        return Estimate(term=term, group=group, **figures)

    def test_above(self, null: float, term: str, level: float, within: Bounds = _ANY) -> Estimate:
        row = self.interval(term, level, within=within)
        if not self.variance > 0:
            return row
        statistic = (self.estimate - null) / self.std_error
        return replace(row, statistic=statistic, p_value=self.tails(null)[1])


@dataclass(frozen=True)
class Wald(Inference):
    """Student's t, or the normal when `df` is None."""

    df: float | None = None

    def degrees_of_freedom(self) -> float:
        return math.nan if self.df is None else self.df

    def reference_df(self) -> float:
        return math.inf if self.df is None else self.df

    def limits(self, level: float) -> tuple[float, float]:
        half_width = t_quantile((1 + level) / 2, self.reference_df()) * self.std_error
        return self.estimate - half_width, self.estimate + half_width

    def tails(self, null: float) -> tuple[float, float]:
        t = (self.estimate - null) / self.std_error
        return t_upper(-t, self.reference_df()), t_upper(t, self.reference_df())


@dataclass(frozen=True)
class Percentile(Inference):
    """Bootstrap percentiles, and the tests that invert them."""

    replicates: Floats

    def limits(self, level: float) -> tuple[float, float]:
        low, high = np.quantile(
            self.replicates, [(1 - level) / 2, (1 + level) / 2], method="weibull"
        )
        return float(low), float(high)

    def tails(self, null: float) -> tuple[float, float]:
        beyond = np.round(self.replicates - null, 12)  # So that a tie is a tie despite rounding.
        total = len(beyond) + 1
        return (1 + int((beyond >= 0).sum())) / total, (1 + int((beyond <= 0).sum())) / total


def ratio_test(
    numerator: float, denominator: float, df: float, df2: float | None
) -> HypothesisTest:
    """F from two mean squares, or chi-squared when the denominator is taken as known."""
    name = "chi-squared" if df2 is None else "F"
    if not denominator > 0:
        return HypothesisTest(name=name, df=df)
    f = numerator / denominator
    if df2 is None:
        p_value = chi_squared_upper(df * f, df)
        return HypothesisTest(name=name, statistic=df * f, df=df, p_value=p_value)
    return HypothesisTest(name=name, statistic=f, df=df, df2=df2, p_value=f_upper(f, df, df2))


def exponentiated(rows: Iterable[Estimate]) -> list[Estimate]:
    """Estimates of logarithms as ratios. The tests carry over, and the standard errors do not."""
    return [
        replace(
            row,
            estimate=np.exp(row.estimate),
            std_error=math.nan,
            conf_low=np.exp(row.conf_low),
            conf_high=np.exp(row.conf_high),
        )
        for row in rows
    ]
