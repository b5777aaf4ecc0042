"""The elastic net's path (Zou and Hastie 2005), by Newton's method on the active set.

With a loss L of the linear predictor, each penalty λ has the coefficients that minimise

    L(Xβ) + λ Σⱼ (lassoⱼ |βⱼ| + ridgeⱼ βⱼ² / 2).

Once the signs are known that is smooth, and only the columns with a sign matter. Each step takes
those and any whose slope passes its threshold, and minimises the quadratic approximation without
changing a sign. Solutions at the last two penalties foretell the next, so one step mostly does.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg, optimize
from scipy.linalg import lapack

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.losses import Loss, LossAt
from radstat_server.numerics.newton import halve

# How far from stationary a solution may be, as a share of the penalty's slope.
ALONG_PATH, FINAL = 1e-3, 1e-10
_MOST_STEPS = 200
_LEAST_RATIO = 0.75  # Of one penalty to the one before; a longer stride is taken in parts.
_NEARLY = 0.995  # A column that is foretold to come this near to its threshold takes part.
_DAMPING = 1e-9  # Of the curvature, so that columns may be dependent.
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
            beta, at = self._step(0, beta, free, score, at)
        raise NotConverged

    def path(self, penalties: Iterable[float]) -> Iterator[Solution]:
        """The penalties fall."""
        thresholded = self.lasso > 0
        entry = (np.abs(self.null.score[thresholded]) / self.lasso[thresholded]).max(initial=0)
        before = last = Solution(entry, self.null.beta, self.null.at, self.null.score)
        for penalty in penalties:
            if thresholded.any() and penalty >= entry * (1 - _ROUNDING):
                yield Solution(penalty, self.null.beta, self.null.at, self.null.score)
                continue
            while last.penalty * _LEAST_RATIO > penalty:
                before, last = last, self._next(last.penalty * _LEAST_RATIO, last, before)
            before, last = last, self._next(penalty, last, before)
            yield last

    def polished(self, near: Solution) -> Solution:
        return self._solve(near.penalty, near.beta, near.score, FINAL)

    def _next(self, penalty: float, last: Solution, before: Solution) -> Solution:
        stride = last.penalty - before.penalty
        ahead = min((penalty - last.penalty) / stride, 2) if stride < 0 else 0
        beta = last.beta + ahead * (last.beta - before.beta)
        beta[beta * last.beta <= 0] = 0
        score = last.score + ahead * (last.score - before.score)
        return self._solve(penalty, beta, score / _NEARLY, ALONG_PATH)

    def _solve(self, penalty: float, beta: Floats, score: Floats, tolerance: float) -> Solution:
        """From `beta`. The first `score` is a guess, which only picks the columns."""
        thresholds, at = penalty * self.lasso, None
        for _ in range(_MOST_STEPS):
            beta, at = self._step(penalty, beta, self._columns(beta, score, thresholds), score, at)
            score = at.residuals @ self.x
            pull = penalty * self.ridge * beta + thresholds * np.sign(beta)
            gap = np.abs(score - pull) - np.where(beta == 0, thresholds, 0)
            if gap.max() <= tolerance * max(np.abs(pull).max(), thresholds.max()) + _ROUNDING:
                return Solution(penalty, beta, at, score)
        raise NotConverged

    def _columns(self, beta: Floats, score: Floats, thresholds: Floats) -> Ints:
        """Those in use, and the strongest of those that would enter."""
        used = (beta != 0) | (thresholds == 0)
        excess = np.where(used, np.inf, np.abs(score) - thresholds)
        columns = np.flatnonzero(excess > 0)
        most = 10 + 3 * np.count_nonzero(used) // 2
        return columns if len(columns) <= most else np.sort(np.argsort(-excess)[:most])

    def _step(
        self, penalty: float, beta: Floats, columns: Ints, score: Floats, at: LossAt | None
    ) -> tuple[Floats, LossAt]:
        x, old = self.x.T[columns].T, beta[columns]
        at = at or self.loss.at(x @ old)
        if not len(columns):
            return beta, at
        lasso, ridge = penalty * self.lasso[columns], penalty * self.ridge[columns]
        signs = np.where(lasso > 0, np.sign(np.where(old == 0, score[columns], old)), 0)
        solve = _inverse(x, at, ridge)
        new = _keeping_signs(
            old + solve(at.residuals @ x - ridge * old - lasso * signs), signs, solve
        )

        def objective(b: Floats, loss: LossAt) -> float:
            return loss.value + float(lasso @ np.abs(b) + ridge @ (b * b) / 2)

        def evaluate(b: Floats) -> tuple[float, LossAt]:
            loss = self.loss.at(x @ b)
            return objective(b, loss), loss

        highest = objective(old, at) + _ROUNDING * (1 + abs(at.value))
        if not (found := halve(evaluate, old, new, lambda trial: trial[0] <= highest)):
            raise NotConverged
        beta = np.zeros(len(beta))
        beta[columns] = found[0]
        return beta, found[1][1]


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
    curvature = at.information(x)
    curvature.flat[:: width + 1] += ridge
    factor = _cholesky(curvature)
    return lambda right: lapack.dpotrs(factor, right, lower=True)[0]


def _cholesky(matrix: Floats) -> Floats:
    """Of the lower triangle, which it overwrites."""
    matrix.flat[:: len(matrix) + 1] += _DAMPING * matrix.diagonal() + 1e-16
    factor, failed = lapack.dpotrf(matrix, lower=True, overwrite_a=True)
    if failed:
        raise NotConverged
    return np.asarray(factor)


def _keeping_signs(free: Floats, signs: Floats, solve: Callable[[Floats], Floats]) -> Floats:
    """The quadratic's least point with these signs or zeros, given its `free` minimum.

    Few constraints bind, and their multipliers solve a small non-negative least squares.
    """
    beta = free
    watched: Bools = np.zeros(len(free), dtype=bool)
    while (crossed := (beta * signs < 0) & ~watched).any():
        watched |= crossed
        own = np.flatnonzero(watched)
        normals = np.zeros((len(free), len(own)), order="F")
        normals[own, np.arange(len(own))] = signs[own]
        moves = solve(normals)
        root = _cholesky(normals.T @ moves)
        target = lapack.dtrtrs(root, -signs[own] * free[own], lower=True)[0]
        multipliers = optimize.nnls(root.T, target, maxiter=50 * len(own))[0]
        beta = free + moves @ multipliers
        beta[own[multipliers > 0]] = 0
    return np.where(beta * signs < 0, 0, beta)
