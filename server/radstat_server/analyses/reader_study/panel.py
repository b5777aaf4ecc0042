"""The readers' accuracies with their covariances, and what any method makes of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from radstat_server.answer.inference import Inference, Wald
from radstat_server.answer.schema import (
    HypothesisTest,
    MrmcFixed,
    RandomEffectVariance,
    UstatComponents,
)
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.reader_limits import FIXED_READERS, Spread

Pair = tuple[int, int]  # Two modalities, the second to be subtracted from the first.

# Accuracies lie between 0 and 1, so anything smaller is rounding error.
_NEGLIGIBLE_VARIANCE = 1e-15


@dataclass(frozen=True)
class ReaderWald(Wald):
    readers: Spread = FIXED_READERS


Found = TypeVar("Found", bound=Inference, covariant=True)


@dataclass(frozen=True)
class MethodResult(Generic[Found]):
    modalities: Sequence[Found]
    differences: Sequence[Found]
    test: HypothesisTest | None = None
    tested: Found | None = None  # A difference that shares the test's denominator.
    ustat_components: Sequence[UstatComponents] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    converged: bool | None = None


def without_rounding(variance: float) -> float:
    return 0.0 if abs(variance) < _NEGLIGIBLE_VARIANCE else float(variance)


def positive_part(value: float) -> float:
    """Hillis's constraint on a covariance term. Unlike `max`, it keeps NaN."""
    return 0.0 if value < 0 else float(value)


def hillis_df(total: float, mean_square: float, df: float) -> float:
    """Hillis (2007): only the mean square over readers is taken as uncertain."""
    return df * (total / mean_square) ** 2 if without_rounding(mean_square) else np.inf


@dataclass(frozen=True)
class Panel:
    """One entry a reading."""

    accuracy: Floats
    covariance: Floats
    modality: Ints
    reader: Ints

    def select(self, chosen: Bools) -> "Panel":
        covariance = self.covariance[np.ix_(chosen, chosen)]
        return Panel(self.accuracy[chosen], covariance, self.modality[chosen], self.reader[chosen])

    def of(self, *modalities: int) -> "Panel":
        return self.select((self.modality[:, None] == modalities).any(axis=1))

    @property
    def n_modalities(self) -> int:
        return len(set(self.modality.tolist()))

    @property
    def n_readers(self) -> int:
        return len(set(self.reader.tolist()))

    @property
    def is_factorial(self) -> bool:
        return len(self.accuracy) == self.n_modalities * self.n_readers

    @property
    def is_nested(self) -> bool:
        return len(self.accuracy) == self.n_readers

    @property
    def is_balanced(self) -> bool:
        return len(set(np.unique(self.modality, return_counts=True)[1].tolist())) == 1

    def mean_covariance(self, *, same_modality: bool, same_reader: bool) -> float:
        return self._mean_covariances[2 * same_modality + same_reader]

    @cached_property
    def _mean_covariances(self) -> list[float]:
        """Of each of the four kinds of pair; 0 for a kind that the design lacks."""
        kind = 2 * (self.modality[:, None] == self.modality) + (self.reader[:, None] == self.reader)
        totals = np.bincount(kind.ravel(), self.covariance.ravel(), minlength=4)
        return list(map(float, totals / np.bincount(kind.ravel(), minlength=4).clip(1)))

    def contrast(self, signs: Mapping[int, float], weights: Floats, fixed: MrmcFixed) -> ReaderWald:
        """A sum of modalities' weighted means, whoever read in each.

        The readers' spread estimates their variance plus a part of that due to cases; the rest is
        added from the covariances. With equal weights and the same readers in each modality, this
        is the Obuchowski-Rockette-Hillis variance.
        """
        coefficients = np.zeros(len(self.accuracy))
        residuals = np.zeros((self.reader.max() + 1, len(self.accuracy)))  # A row a reader.
        estimate, sizes = 0.0, []
        for modality, sign in signs.items():
            rows = np.flatnonzero(self.modality == modality)
            share, r = weights[rows] / weights[rows].sum(), len(rows)
            coefficients[rows] = sign * share
            estimate += sign * float(share @ self.accuracy[rows])
            scale = sign * share * np.sqrt(r / max(r - 1, 1))
            residuals[np.ix_(self.reader[rows], rows)] = scale[:, None] * (np.eye(r) - share)
            sizes.append(r)
        used = coefficients != 0
        panel, coefficients, residuals = self.select(used), coefficients[used], residuals[:, used]
        over_cases = coefficients @ panel.covariance @ coefficients
        if fixed == "readers":
            return ReaderWald(estimate, without_rounding(over_cases))
        variance = spread = float(((residuals @ panel.accuracy) ** 2).sum())
        if fixed == "none":
            variance += positive_part(over_cases - (residuals @ panel.covariance * residuals).sum())
        readers = Spread(without_rounding(spread), min(sizes) - 1)
        df = hillis_df(variance, spread, readers.df)
        return ReaderWald(estimate, without_rounding(variance), df, readers)
