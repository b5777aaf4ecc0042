"""Maximises a log-likelihood by Newton's method with step halving."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np
from scipy.linalg import lapack

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.small_samples import variances

_MOST_STEPS = 100
_MOST_HALVINGS = 40
_TOLERANCE = 1e-9
_ALIASED = 1e-11
_SOUND_PIVOT = 1e-6  # Of its diagonal entry, and of 1.


@dataclass(frozen=True)
class Point:
    parameters: Floats
    log_lik: float
    score: Floats
    information: Floats

    @property
    def is_finite(self) -> bool:
        return bool(np.isfinite(self.log_lik) and np.isfinite(self.information).all())

    def inverse(self) -> tuple[Floats, bool]:
        """Of the information, and whether the log-likelihood is concave here."""
        return positive_inverse(self.information)


P = TypeVar("P", bound=Point)
T = TypeVar("T")


@dataclass(frozen=True)
class Maximum(Generic[P]):
    """Where the search stands, or where it ended."""

    point: P
    covariance: Floats
    next_step: Floats  # Vanishes at a maximum, and stays large along a ridge that rises for ever.
    concave: bool = False
    steps: int = 0
    last_gain: float = np.inf  # In log-likelihood.
    last_promise: float = np.inf
    stopped: bool = False  # By the stopping rule, and not for want of steps.

    @property
    def promise(self) -> float:
        """Twice what the next step would gain, were the log-likelihood quadratic."""
        return float(self.next_step @ self.point.score)

    @property
    def settled(self) -> bool:
        return self.stopped and self.concave

    def endless(self, reach: Floats, transform: Floats) -> Bools:
        """Which of `transform` times the parameters would rise or fall for ever.

        The next step of such a one, times its `reach`, is over 1. `reach` has a line for the usual
        rows and one for all rows. A far row magnifies even a vanishing step, so by the second line
        the step must also have kept its size, and account for some of the promise.
        """
        step, promise = transform @ self.next_step, self.promise
        usual, any_row = np.abs(step) * reach > 1
        leeway = np.sqrt(np.abs(promise * variances(transform, self.covariance)))
        lasting = (np.abs(step) > 1e-3 * leeway) & (promise > 1e-3 * self.last_promise)
        running = usual | (any_row & lasting)
        # The gap between two groups that both run off need not move, but nothing holds it either.
        return np.asarray(running | (running.any() & (leeway * reach[0] > 1)))


def maximise(
    evaluate: Callable[[Floats], P],
    point: P,
    unit: float = 1.0,
    *,
    is_done: Callable[[Maximum[P]], bool] | None = None,
    longest: float | Floats = np.inf,
    rounding: float = 1e-12,
) -> Maximum[P]:
    """From `point`, until `is_done`, or else until the last step and the next gain nothing.

    `unit` is the mean weight, which sets the scale of the log-likelihood, and `rounding` is its
    relative error. No step moves a parameter by more than its `longest`.
    """
    if not point.is_finite:
        return Maximum(point, np.full_like(point.information, np.nan), np.zeros_like(point.score))

    def size() -> float:
        return max(abs(point.log_lik), unit)

    def gains_nothing(at: Maximum[P]) -> bool:
        return at.last_gain <= _TOLERANCE * size() and at.promise <= _TOLERANCE * unit

    def is_no_worse(trial: P) -> bool:
        return trial.is_finite and trial.log_lik >= point.log_lik - rounding * size()

    gain = promise = np.inf
    for steps in range(_MOST_STEPS + 1):
        covariance, concave = point.inverse()
        step = covariance @ point.score
        at = Maximum(point, covariance, step, concave, steps, gain, promise)
        if (is_done or gains_nothing)(at):
            return replace(at, stopped=True)
        if (excess := (np.abs(step) / longest).max(initial=0)) > 1:
            step = step / excess
        if steps == _MOST_STEPS:
            break
        if not (found := halve(evaluate, point.parameters, point.parameters + step, is_no_worse)):
            break
        gain, promise, point = found[1].log_lik - point.log_lik, at.promise, found[1]
    return at


def halve(
    evaluate: Callable[[Floats], T | None], start: Floats, end: Floats, accept: Callable[[T], bool]
) -> tuple[Floats, T] | None:
    """Halves the step from `start` to `end` until it is accepted. Gives its end and the trial."""
    for _ in range(_MOST_HALVINGS):
        if (trial := evaluate(end)) is not None and accept(trial):
            return end, trial
        end = (start + end) / 2
    return None


def sound_root(information: Floats) -> Floats | None:
    """Cholesky's lower factor, if no column nearly follows from others. Eigenvalues are slower."""
    if not information.size:
        return None
    root, failed = lapack.dpotrf(information, lower=True)
    least = _SOUND_PIVOT * np.maximum(information.diagonal(), 1)
    return root if not failed and (root.diagonal() ** 2 > least).all() else None


def positive_inverse(information: Floats) -> tuple[Floats, bool]:
    """With any negative curvature turned over so that a step climbs; and whether there was none."""
    if (root := sound_root(information)) is not None:
        lower = lapack.dpotri(root, lower=True)[0]
        return lower + np.tril(lower, -1).T, True
    scale = np.sqrt(np.abs(information.diagonal()))
    scale[scale < 1e-150] = 1
    values, vectors = np.linalg.eigh(information / scale / scale[:, None])
    vectors = vectors / scale[:, None]
    return (vectors / np.maximum(np.abs(values), 1e-14)) @ vectors.T, bool(
        values.min(initial=0) > -1e-6
    )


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
    return float(vector @ positive_inverse(matrix)[0] @ vector)
