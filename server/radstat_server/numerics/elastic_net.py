"""The elastic net's path (Zou and Hastie 2005), by Newton's method on the active set.

With a loss L of the linear predictor, each penalty λ has the coefficients that minimise

    L(Xβ) + λ Σⱼ (lassoⱼ |βⱼ| + ridgeⱼ βⱼ² / 2).

Once the signs are known that is smooth, and only the columns with a sign matter. Each step takes
those and any whose slope passes its threshold, and minimises the quadratic approximation without
changing a sign. Solutions at the last two penalties foretell the next, so one step mostly does.
"""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
from scipy import linalg, optimize
from scipy.linalg import lapack

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.losses import Loss, LossAt
from radstat_server.numerics.newton import halve

# How far from stationary a solution may be, as a share of the penalty's slope.
_ON_THE_WAY, ALONG_PATH, FINAL = 1e-1, 1e-3, 1e-10
_FEW_STEPS, _MOST_STEPS = 8, 200
_LEAST_RATIO = 0.75  # Of one penalty to the one before; a longer stride is taken in parts.
_NEARLY = 0.995  # A column that is foretold to come this near to its threshold takes part.
_SINGLE_ERROR = 2e-7  # A smaller slope cannot be told from 0 in single precision.
# By the bytes of a number: its precision, and the share of the curvature that is added to it.
_EPSILON, _DAMPING = {4: 1e-7, 8: 2e-15}, {4: 3e-6, 8: 1e-9}
_ROUNDING = 1e-13


class NotConverged(Exception):
    pass


@dataclass(frozen=True)
class Solution:
    penalty: float
    beta: Floats
    at: LossAt
    score: Floats  # -∂L/∂β


@dataclass(frozen=True)
class ElasticNet:
    x: Floats  # In column-major order, with columns of about unit size.
    loss: Loss
    lasso: Floats  # A column with 0 here and in `ridge` is not penalised.
    ridge: Floats

    @cached_property
    def null(self) -> Solution:
        """With only the columns that are not penalised."""
        free = np.flatnonzero(self.lasso + self.ridge == 0)
        beta, at = np.zeros(len(self.lasso)), self.loss.at(np.zeros(len(self.x)))
        for _ in range(_MOST_STEPS):
            score = at.residuals @ self.x
            if np.abs(score[free]).max(initial=0) < 1e-11:
                return Solution(np.inf, beta, at, score)
            beta[free], at = self._step(self.x[:, free], free, 0, beta[free], score[free])
        raise NotConverged

    def path(self, penalties: Iterable[float], tolerance: float = ALONG_PATH) -> Iterator[Solution]:
        """The penalties fall."""
        thresholded = self.lasso > 0
        entry = (np.abs(self.null.score[thresholded]) / self.lasso[thresholded]).max(initial=0)
        before = last = Solution(entry, self.null.beta, self.null.at, self.null.score)
        for penalty in penalties:
            if thresholded.any() and penalty >= entry * (1 - _ROUNDING):
                yield Solution(penalty, self.null.beta, self.null.at, self.null.score)
                continue
            while last.penalty * _LEAST_RATIO > penalty:
                before, last = (
                    last,
                    self._next(last.penalty * _LEAST_RATIO, last, before, _ON_THE_WAY),
                )
            before, last = last, self._next(penalty, last, before, tolerance)
            yield last

    def polished(self, near: Solution) -> Solution:
        return self._solve(near.penalty, near.beta, near.score, FINAL)

    def _next(self, penalty: float, last: Solution, before: Solution, tolerance: float) -> Solution:
        stride = last.penalty - before.penalty
        ahead = min((penalty - last.penalty) / stride, 2) if stride < 0 else 0
        beta = last.beta + ahead * (last.beta - before.beta)
        beta[beta * last.beta <= 0] = 0
        score = last.score + ahead * (last.score - before.score)
        # A column that passes its threshold by well under the tolerance need not take part.
        return self._solve(penalty, beta, score / (_NEARLY + tolerance / 2), tolerance)

    def _solve(self, penalty: float, beta: Floats, score: Floats, tolerance: float) -> Solution:
        """From `beta`. The first `score` is a guess, which only picks the columns."""
        if tolerance * penalty * self._strongest > _SINGLE_ERROR:
            with contextlib.suppress(NotConverged):
                return self._iterate(self._single, penalty, beta, score, tolerance, _FEW_STEPS)
        return self._iterate(self.x, penalty, beta, score, tolerance, _MOST_STEPS)

    @cached_property
    def _single(self) -> Floats:
        """In single precision, which nearly halves the work and mostly does along the path."""
        return cast(Floats, self.x.astype(np.float32))

    @cached_property
    def _strongest(self) -> float:
        return float(self.lasso.max())

    def _iterate(
        self, x: Floats, penalty: float, beta: Floats, score: Floats, tolerance: float, steps: int
    ) -> Solution:
        thresholds = penalty * self.lasso
        excess = np.abs(score) - thresholds
        for _ in range(steps):
            columns = _columns(excess, (beta != 0) | self._free)
            own, at = self._step(x.T[columns].T, columns, penalty, beta[columns], score[columns])
            beta = np.zeros(len(beta))
            beta[columns] = own
            score = _product(at.residuals, x)
            used, own = columns[own != 0], own[own != 0]
            pull = penalty * self.ridge[used] * own + np.copysign(thresholds[used], own)
            excess = np.abs(score) - thresholds
            excess[used] = np.abs(score[used] - pull)
            slope = np.abs(pull).max(initial=penalty * self._strongest)
            if excess.max() <= tolerance * slope + _ROUNDING:
                return Solution(penalty, beta, at, score)
        raise NotConverged

    @cached_property
    def _free(self) -> Bools:
        """The columns that have no threshold to pass."""
        return np.asarray(self.lasso == 0)

    def _step(
        self, x: Floats, columns: Ints, penalty: float, old: Floats, score: Floats
    ) -> tuple[Floats, LossAt]:
        """x, the coefficients and the score are of these columns only."""
        at = self.loss.at(_product(old, x.T))
        if not len(columns):
            return old, at
        lasso, ridge = penalty * self.lasso[columns], penalty * self.ridge[columns]
        signs = np.sign(np.where(old == 0, score, old) * lasso)
        solve = _inverse(x, at, ridge)
        slope = _product(at.residuals, x) - ridge * old - lasso * signs
        new = _keeping_signs(old + solve(slope), signs, solve)

        def objective(b: Floats, loss: LossAt) -> float:
            return loss.value + float(b @ (lasso * signs + ridge * b / 2))

        def evaluate(b: Floats) -> tuple[float, LossAt]:
            loss = self.loss.at(_product(b, x.T))
            return objective(b, loss), loss

        highest = objective(old, at) + 50 * _EPSILON[x.itemsize] * (1 + abs(at.value))
        if not (found := halve(evaluate, old, new, lambda trial: trial[0] <= highest)):
            raise NotConverged
        return found[0], found[1][1]


def _product(vector: Floats, x: Floats) -> Floats:
    """In the precision of x."""
    return np.asarray(vector.astype(x.dtype) @ x, dtype=np.float64)


def _columns(excess: Floats, used: Bools) -> Ints:
    """Those in use, and the strongest of those whose slope exceeds their threshold."""
    [columns] = (used | (excess > 0)).nonzero()
    most = 10 + 3 * np.count_nonzero(used) // 2
    if len(columns) <= most:
        return columns
    return np.sort(np.argsort(np.where(used, -np.inf, -excess))[:most])


def _inverse(x: Floats, at: LossAt, ridge: Floats) -> Callable[[Floats], Floats]:
    """Multiplies by the inverse of X'WX + diag(ridge)."""
    n, width = x.shape
    if width > n and ridge.any():  # Woodbury's identity leaves a system of n equations.
        diagonal = np.maximum(ridge, 1e-5 * min(ridge.max(), 1))
        spread, root = x / diagonal, x / np.sqrt(diagonal)
        factors = linalg.lu_factor(np.eye(n) + at.weighted(root @ root.T), check_finite=False)

        def solve(right: Floats) -> Floats:
            inner = linalg.lu_solve(factors, at.weighted(spread @ right), check_finite=False)
            return np.asarray((right.T / diagonal).T - spread.T @ inner)

        return solve
    factor = _cholesky(at.information(x), ridge)
    with_factor = lapack.spotrs if factor.itemsize == 4 else lapack.dpotrs
    return lambda right: with_factor(factor, right, lower=True)[0]


def _cholesky(matrix: Floats, ridge: Floats | float = 0) -> Floats:
    """Of the lower triangle, which it overwrites. It is damped, so columns may be dependent."""
    diagonal = np.einsum("ii->i", matrix)
    diagonal += _DAMPING[matrix.itemsize] * diagonal + (ridge + 1e-16)
    factorise = lapack.spotrf if matrix.itemsize == 4 else lapack.dpotrf
    factor, failed = factorise(matrix, lower=True, clean=False, overwrite_a=True)
    if failed:
        raise NotConverged
    return np.asarray(factor)


def _keeping_signs(free: Floats, signs: Floats, solve: Callable[[Floats], Floats]) -> Floats:
    """The quadratic's least point with these signs or zeros, given its `free` minimum.

    Few constraints bind, and their multipliers solve a small non-negative least squares.
    """
    beta, own = free, np.empty(0, dtype=np.intp)
    moves = np.empty((len(free), 0))
    while len(crossed := (beta * signs < 0).nonzero()[0]):
        normals = np.zeros((len(free), len(crossed)), order="F")
        normals[crossed, np.arange(len(crossed))] = signs[crossed]
        own, moves = np.concatenate([own, crossed]), np.concatenate([moves, solve(normals)], axis=1)
        multipliers = _non_negative(moves[own] * signs[own, None], -signs[own] * free[own])
        beta = free + moves @ multipliers
        beta[own[(multipliers > 0) | (beta[own] * signs[own] < 0)]] = 0
    return beta


def _non_negative(matrix: Floats, right: Floats) -> Floats:
    """The m ≥ 0 that minimises m' matrix m / 2 - m' right. Mostly none of them is 0."""
    root = _cholesky(matrix)
    found = lapack.dpotrs(root, right, lower=True)[0]
    if found.min() < 0:
        target = lapack.dtrtrs(root, right, lower=True)[0]
        found = optimize.nnls(np.tril(root).T, target, maxiter=50 * len(right))[0]
    return np.asarray(found)
