"""The area under a VGC curve (Båth and Månsson 2007), and its variance under each design.

The curve is an ROC curve in which the reference condition plays the healthy cases, and the
compared condition the diseased.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.answer.inference import Wald
from radstat_server.numerics import leave_out, roc
from radstat_server.numerics.arrays import Floats, Ints, distinct

_ROUNDING = 1e-24  # No real variance of an area is this small.


@dataclass(frozen=True)
class OverObservers(Wald):
    # Observers who happen to agree inflate Satterthwaite's degrees of freedom. These lie midway
    # between his and those that Cochran and Cox's weighted critical value implies.
    cautious_df: float = math.nan


def independent(reference: Floats, compared: Floats) -> Wald:
    """From the two conditions' counts by grade, with DeLong's variance."""
    area, variance = float(roc.area(reference, compared)), 0.0
    for own, placement in (
        (reference, roc.above(compared) / compared.sum()),
        (compared, roc.below(reference) / reference.sum()),
    ):
        n = own.sum()
        variance += own @ (placement - area) ** 2 / (n * (n - 1)) if n > 1 else math.nan
    return Wald(area, _without_rounding(variance))


def over_cases(
    observers: Sequence[roc.Ratings], cases: Sequence[Ints], n_cases: int, *, fixed: bool
) -> tuple[Wald, list[Wald]]:
    """The mean of the observers' areas, and each one's own, by leaving out one case at a time.

    The mean's variance is that of Obuchowski and Rockette (1995) for one modality.
    """
    r = len(observers)
    own, total_change, summed_variance = [], np.zeros(n_cases), 0.0
    for ratings, case in zip(observers, cases, strict=True):
        rated, unit = distinct(case)
        change = leave_out.area(ratings, unit) - ratings.area
        own.append(Wald(ratings.area, _jackknife(change, len(rated)), len(rated) - 1))
        total_change[rated] += change
        summed_variance += _jackknife(change, n_cases)
    areas = np.array([ratings.area for ratings in observers])
    if r == 1:
        return own[0], own
    cov2 = (_jackknife(total_change, n_cases) - summed_variance) / (r * (r - 1))
    if math.isnan(cov2):
        return Wald(areas.mean(), math.nan), own
    cov2 = max(cov2, 0)
    if fixed:
        return Wald(areas.mean(), (summed_variance / r + (r - 1) * cov2) / r, n_cases - 1), own
    between = _without_rounding(areas.var(ddof=1) / r)
    # Satterthwaite's degrees of freedom. Hillis's take cov2 as known, which it is not with the
    # handful of patients that is usual in a viewing study.
    spread = between**2 / (r - 1) + cov2**2 / (n_cases - 1)
    df = (between + cov2) ** 2 / spread if spread else math.nan
    weighted = (between / (r - 1) + cov2 / (n_cases - 1)) / (between + cov2) if spread else math.nan
    variance = _without_rounding(between + cov2)
    return OverObservers(areas.mean(), variance, df, 2 / (1 / df + weighted)), own


def _jackknife(change: Floats, n: int) -> float:
    """Of n cases, those with no entry in `change` leave the area as it is."""
    if not np.isfinite(change).all():
        return math.nan
    mean = change.sum() / n
    squares = ((change - mean) ** 2).sum() + (n - len(change)) * mean**2
    return _without_rounding((n - 1) / n * squares)


def _without_rounding(variance: float) -> float:
    return 0.0 if variance < _ROUNDING else float(variance)
