"""A measure's variance from the rows' influences, and limits that hold their level."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.prediction.measures import Measured, Name
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.share_limits import Share, effective_count

# As a multiple of one repeat's variance, by simulation. Two models can differ by training alone.
_MOST_OF_TRAINING, _MOST_IN_A_DIFFERENCE = 1.5, 4.0


@dataclass(frozen=True)
class Spread:
    estimate: float = math.nan
    variance: float = math.nan
    df: float = math.nan

    @classmethod
    def of(
        cls, measured: Measured, patients: Ints | None, k: int = 0, most: float = _MOST_OF_TRAINING
    ) -> Self:
        """Of fixed predictions; or with `k` folds, of the mean of repeated cross-validation.

        There each row also trains the other folds' models, so the rows' errors are correlated
        through the variance that training gives them. Repeats differ by a k-th of the training
        rows, so by the jackknife they show 1 / (k - 1) of that. It is counted twice, since its
        effect is skewed. The jackknife overstates an unsteady selection's, which `most` bounds.
        """
        usable = ~np.isnan(measured.estimate)
        if 2 * (repeats := np.count_nonzero(usable)) <= len(usable):
            return cls()
        estimates, (influence, of_model) = measured.estimate[usable], measured.errors()
        estimate, influence = float(estimates.sum()) / repeats, influence[usable]
        if patients is not None:
            influence = np.array([np.bincount(patients, line) for line in influence])
        if (units := influence.shape[1]) < 2:
            return cls(estimate)
        shared = influence.sum(axis=0) / repeats
        least = of_model if isinstance(of_model, float) else float(of_model[usable].mean())
        variance = max(float(shared @ shared) * units / (units - 1), least)
        if k and repeats > 1:
            between = _squares(influence - shared) / (repeats - 1)
            variance += min(2 * (k - 1) * between, most * (variance + between))
            variance += _squares(estimates - estimate) / (repeats - 1) / repeats
        elif k:
            variance *= 1 + most
        return cls(estimate, variance, _degrees_of_freedom(shared))


def _squares(values: Floats) -> float:
    return float(np.vdot(values, values))


def _degrees_of_freedom(influence: Floats) -> float:
    """Satterthwaite's, from how unevenly the units make up the variance."""
    n, parts = len(influence), (influence / (np.abs(influence).max() or 1)) ** 2
    total = float(parts.sum())
    unevenness = _squares(parts - total / n)
    return min(2 * total**2 / unevenness, n - 1) if unevenness > 0 else n - 1


def difference(first: Measured, second: Measured, patients: Ints | None, k: int = 0) -> Spread:
    gap = Measured(
        first.estimate - second.estimate, lambda: (first.errors()[0] - second.errors()[0], 0.0)
    )
    return Spread.of(gap, patients, k, _MOST_IN_A_DIFFERENCE)


def brier_share(estimate: float, variance: float, n: float) -> Share:
    """A confident prediction that is wrong adds about one half, as half a binary result would."""
    return Share(estimate, variance, 2 * n)


@dataclass(frozen=True)
class Sample:
    observed: Observed
    patients: Ints | None

    def take(self, rows: Ints) -> Self:
        patients = None if self.patients is None else distinct(self.patients[rows])[1]
        return type(self)(self.observed.take(rows), patients)

    @cached_property
    def classes(self) -> tuple[float, float]:
        """What the cases and the controls are worth."""
        y, weights = self.observed.y, self.observed.weights
        return self.worth(weights * y), self.worth(weights * (1 - y))

    @property
    def fewest(self) -> float:
        """The patients in the smaller class, if there are classes."""
        if self.observed.kind == "numbers":
            return self.worth(self.observed.weights)
        return min(self.classes)

    def worth(self, weights: Floats) -> float:
        """How many patients of equal weight these are."""
        if not weights.any():
            return 1.0
        return effective_count(
            weights if self.patients is None else np.bincount(self.patients, weights)
        )

    def limits(self, name: Name, spread: Spread, level: float) -> tuple[float, float]:
        estimate, variance, observed = spread.estimate, spread.variance, self.observed
        is_perfect = name in ("auc", "concordance") and estimate in (0, 1)
        if not (variance > 1e-30 * estimate**2 or (variance >= 0 and is_perfect)):
            return math.nan, math.nan
        t = t_quantile((1 + level) / 2, spread.df)
        # A row pulls the estimate towards itself, which hides some of its influence.
        leverage = (2 if name == "calibration_slope" else 1) / spread.df
        reach = t * math.sqrt(variance) * (1 + leverage)
        match name:
            case "auc" | "concordance":
                cases, controls = self.classes
                size = 3 / (1 / cases + 1 / controls)
                if name == "concordance":
                    size = 1.5 * self.worth(observed.values)
                return Share(estimate, variance, size).bounds(t)
            case "brier":
                return brier_share(estimate, variance, self.worth(observed.weights)).bounds(t)
            case "rmse" | "mae":
                return _by_logarithm(estimate, reach)
            case "r_squared":
                low, high = _by_logarithm(1 - estimate, reach)
                return 1 - high, 1 - low
        return estimate - reach, estimate + reach


def _by_logarithm(estimate: float, reach: float) -> tuple[float, float]:
    factor = float(np.exp(np.float64(reach) / estimate))
    return estimate / factor, estimate * factor
