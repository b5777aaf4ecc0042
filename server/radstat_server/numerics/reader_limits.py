"""Degrees of freedom and limits that hold their level in a reader study.

docs/reader-studies.md has the formulas. Their constants were set by simulation, as the least that
hold the rates in docs/error-rates.md.
"""

import math
from dataclasses import dataclass

from radstat_server.numerics.share_limits import (
    Bounded,
    Difference,
    PairedDifference,
    Share,
    correlation_of,
    satterthwaite,
)


@dataclass(frozen=True)
class Spread:
    """The part of a variance that is estimated from how much the readers differ."""

    variance: float
    df: float


FIXED_READERS = Spread(0, math.inf)


def degrees_of_freedom(variance: float, readers: Spread, cases_df: float) -> float:
    """Satterthwaite's, for the readers' part of a variance and the cases' part.

    Few readers often happen to agree, and would then be credited with the cases' many degrees of
    freedom. So their part is first raised: 8 times for two readers, 2.75 for three, 1.1 for ten.
    """
    over_cases = max(variance - readers.variance, 0)
    raised = readers.variance * (1 + 7 / readers.df**2)
    return satterthwaite([(raised, readers.df), (over_cases, cases_df)])


def comparison(first: Share, second: Share, variance: float, *, alike: bool = True) -> Bounded:
    """Limits for a difference of two accuracies, which move out from the symmetric ones.

    An accuracy near 1 that comes out too high also comes out too precise. Limits recovered from
    the two accuracies' own (Zou and Donner 2008) allow for that. Accuracies that are `alike` are
    equally skewed when they are equal, so a limit at zero needs no allowance.
    """
    if variance == 0:  # Reads that happen to agree say nothing of their correlation.
        return Difference(first, second, 0)
    correlation = correlation_of(first.variance, second.variance, variance)
    recovered = _Tempered(first, second, correlation, variance, whole=first.whole)
    return PairedDifference(recovered) if alike else recovered


@dataclass(frozen=True)
class _Tempered(Difference):
    """The skews of highly correlated accuracies largely cancel, and need less allowance."""

    whole: float = 1

    def bounds(self, critical: float) -> tuple[float, float]:
        weight = 2 * math.sqrt(min(max(1 - self.correlation, 0.01), 0.25))
        symmetric = (1 - weight) * critical**2 * self.variance
        down, up = (
            math.sqrt(weight * (limit - self.estimate) ** 2 + symmetric)
            for limit in super().bounds(critical)
        )
        return max(self.estimate - down, -self.whole), min(self.estimate + up, self.whole)
