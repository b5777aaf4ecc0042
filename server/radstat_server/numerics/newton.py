"""Maximises a log-likelihood by Newton's method with step halving."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats

_MOST_STEPS = 80
_MOST_HALVINGS = 40
_TOLERANCE = 1e-9
_ALIASED = 1e-11


@dataclass(frozen=True)
class Point:
    parameters: Floats
    log_lik: float
    score: Floats
    information: Floats

    @property
    def is_finite(self) -> bool:
        return bool(np.isfinite(self.log_lik) and np.isfinite(self.information).all())


P = TypeVar("P", bound=Point)


@dataclass(frozen=True)
class Maximum(Generic[P]):
    point: P
    covariance: Floats
    next_step: Floats  # Vanishes at a maximum, and stays large along a ridge that rises for ever.
    settled: bool  # The log-likelihood stopped rising.
    last_promise: float = np.inf  # Twice the gain that the last step taken had promised.

    def endless(self, reach: Floats, transform: Floats) -> Bools:
        """Which of `transform` times the parameters would rise or fall for ever.

        Their next step is over 1 in units of `reach`, whose lines are for the usual rows and for
        all. A far row magnifies even a vanishing step, so there the step must also have kept its
        size, and hold a share of the gain.
        """
        step, promise = transform @ self.next_step, self.next_step @ self.point.score
        usual, any_row = np.abs(step) * reach > 1
        variances = ((transform @ self.covariance) * transform).sum(axis=1)
        lasting = (promise > 1e-3 * self.last_promise) & (step**2 > 1e-6 * promise * variances)
        return np.asarray(usual | (any_row & lasting))


def maximise(evaluate: Callable[[Floats], P], point: P, unit: float = 1.0) -> Maximum[P]:
    """`unit` is the mean weight, which sets the scale of the log-likelihood.

    A fit that settles does so at the last point that was evaluated.
    """
    if not point.is_finite:
        return Maximum(point, np.full_like(point.information, np.nan), point.score * 0, False)
    gain = promise = np.inf
    for steps in range(_MOST_STEPS + 1):
        covariance, concave = _positive_inverse(point.information)
        step = covariance @ point.score
        size = max(abs(point.log_lik), unit)
        if gain <= _TOLERANCE * size and step @ point.score <= _TOLERANCE * unit:
            return Maximum(point, covariance, step, concave, promise)
        better = _climb(evaluate, point, step, 1e-12 * size) if steps < _MOST_STEPS else None
        if better is None:
            break
        gain, promise, point = better.log_lik - point.log_lik, float(step @ point.score), better
    return Maximum(point, covariance, step, False)


def _climb(evaluate: Callable[[Floats], P], point: P, step: Floats, rounding: float) -> P | None:
    for halvings in range(_MOST_HALVINGS):
        trial = evaluate(point.parameters + step / 2**halvings)
        if trial.is_finite and trial.log_lik >= point.log_lik - rounding:
            return trial
    return None


def _positive_inverse(information: Floats) -> tuple[Floats, bool]:
    """The inverse, with any negative curvature turned over so that a step still climbs."""
    scale = np.sqrt(np.abs(information.diagonal()))
    scale[scale < 1e-150] = 1
    values, vectors = np.linalg.eigh(information / np.outer(scale, scale))
    vectors = vectors / scale[:, None]
    return (vectors / np.maximum(np.abs(values), 1e-14)) @ vectors.T, bool((values > -1e-6).all())


def independent_columns(products: Floats, sizes: Floats) -> Bools:
    """Of a matrix of cross-products: the columns that the earlier ones do not determine.

    What they leave unexplained is judged against `sizes`, the diagonal before any cancellation.
    """
    factor = np.zeros_like(products)
    kept = np.zeros(len(products), dtype=bool)
    for j in range(len(products)):
        rest = products[j:, j] - factor[j:, :j] @ factor[j, :j]
        if rest[0] > _ALIASED * sizes[j] > 0:
            kept[j] = True
            factor[j:, j] = rest / np.sqrt(rest[0])
    return kept


def quadratic_form(vector: Floats, matrix: Floats, sizes: Floats | None = None) -> float:
    """v' M^-1 v, or NaN when M is singular."""
    sizes = matrix.diagonal() if sizes is None else sizes
    if not (len(vector) and independent_columns(matrix, sizes).all()):
        return np.nan
    return float(vector @ _positive_inverse(matrix)[0] @ vector)
