"""The elastic net's path (Zou and Hastie 2005), by Newton's method on the active set.

With a loss L of the linear predictor, each penalty λ has the coefficients that minimise

    L(Xβ) + λ Σⱼ (lassoⱼ |βⱼ| + ridgeⱼ βⱼ² / 2).

Once the signs are known that is smooth, and only the columns with a sign matter. Each step takes
those and any whose slope passes its threshold, and minimises the quadratic approximation without
changing a sign. Solutions at the last penalties foretell the next, so one step mostly does. Where
they do so closely, that step takes its curvature from an earlier one, or is spared.
The linear lasso on independent columns needs no steps: `lasso_kinks.py` follows it exactly.
"""

import contextlib
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

import numpy as np
from scipy import linalg, optimize
from scipy.linalg import lapack

from radstat_server.numerics import lasso_kinks
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.losses import Loss, LossAt, Squares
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
_WIDEST_TABLEAU = 400


class NotConverged(Exception):
    pass


class Solution(NamedTuple):
    penalty: float
    beta: Floats
    at: LossAt
    score: Floats  # -∂L/∂β
    active: "_Active | None" = None  # Of its last step.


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
            beta[free], at = _Active(self, self.x, free).step(0, beta[free], score[free])
        raise NotConverged

    def path(
        self, penalties: Floats, tolerance: float = ALONG_PATH
    ) -> Iterator[tuple[Floats, float]]:
        """The coefficients and the loss at each of the falling penalties."""
        (n, p), loss = self.x.shape, self.loss
        if isinstance(loss, Squares) and not self.ridge.any() and p <= min(n, _WIDEST_TABLEAU):
            weighted, y = self.x.T * loss.shares, loss.y - loss.offset
            betas = lasso_kinks.coefficients(weighted @ self.x, weighted @ y, self.lasso, penalties)
            if betas is not None:
                return zip(
                    betas, ((y - betas @ self.x.T) ** 2 @ loss.shares / 2).tolist(), strict=True
                )
        return ((found.beta, found.at.value) for found in self._by_steps(penalties, tolerance))

    def _by_steps(self, penalties: Floats, tolerance: float) -> Iterator[Solution]:
        thresholded = self.lasso > 0
        entry = (np.abs(self.null.score[thresholded]) / self.lasso[thresholded]).max(initial=0)
        known = deque([self.null._replace(penalty=entry)] * 3, maxlen=3)
        empty_from = entry * (1 - _ROUNDING) if thresholded.any() else np.inf
        for penalty in penalties.tolist():
            if penalty >= empty_from:
                yield self.null._replace(penalty=penalty)
                continue
            while (on_the_way := known[-1].penalty * _LEAST_RATIO) > penalty:
                known.append(self._next(on_the_way, _ON_THE_WAY, *known))
            known.append(self._next(penalty, tolerance, *known))
            yield known[-1]

    def polished(self, penalty: float, near: Floats) -> Solution:
        at = self.loss.at(self.x @ near)
        return self._solve(Solution(penalty, near, at, at.residuals @ self.x), FINAL)

    def _next(
        self, penalty: float, tolerance: float, first: Solution, before: Solution, last: Solution
    ) -> Solution:
        stride = last.penalty - before.penalty
        ahead = min((penalty - last.penalty) / stride, 2) if stride < 0 else 0
        change = last.beta - before.beta
        beta = last.beta + ahead * change
        if first.active is last.active:  # With no kink between, the path bends as it last did.
            beta += change - ahead * (before.beta - first.beta)
        beta[beta * last.beta <= 0] = 0
        score = last.score + ahead * (last.score - before.score)
        # A column that passes its threshold by well under the tolerance need not take part.
        score /= _NEARLY + tolerance / 2
        return self._solve(Solution(penalty, beta, last.at, score, last.active), tolerance)

    def _solve(self, guess: Solution, tolerance: float) -> Solution:
        """The guess's score only picks the columns."""
        if tolerance * guess.penalty * self._strongest > _SINGLE_ERROR:
            with contextlib.suppress(NotConverged):
                return self._iterate(self._single, guess, tolerance, _FEW_STEPS)
        return self._iterate(self.x, guess, tolerance, _MOST_STEPS)

    @cached_property
    def _single(self) -> Floats:
        """In single precision, which nearly halves the work and mostly does along the path."""
        return cast(Floats, self.x.astype(np.float32))

    @cached_property
    def _strongest(self) -> float:
        return float(self.lasso.max())

    def _iterate(self, x: Floats, guess: Solution, tolerance: float, steps: int) -> Solution:
        penalty, beta, _, score, active = guess
        thresholds, enough = penalty * self.lasso, tolerance * penalty * self._strongest
        excess = np.abs(score) - thresholds
        close = min(tolerance, ALONG_PATH) * penalty * self._strongest
        for attempt in range(steps):
            columns = _columns(excess, (beta != 0) | self._free)
            if attempt or not (active and active.has(x, columns)):
                active = _Active(self, x, columns)
            own, at = active.step(penalty, beta[columns], score[columns], close)
            beta = np.zeros(len(beta))
            beta[columns] = own
            score = _product(at.residuals, x)
            pull = penalty * self.ridge * beta + thresholds * np.sign(beta)
            excess = np.abs(score - pull) - thresholds * (beta == 0)
            worst = excess.max() - _ROUNDING
            if worst <= enough or worst <= tolerance * np.abs(pull).max():
                return Solution(penalty, beta, at, score, active)
        raise NotConverged

    @cached_property
    def _free(self) -> Bools:
        """The columns that have no threshold to pass."""
        return np.asarray(self.lasso == 0)


class _Active:
    """The columns that take part in a step."""

    def __init__(self, net: ElasticNet, x: Floats, columns: Ints) -> None:
        self._key, self._x, self._loss = (x.itemsize, columns.tobytes()), x.T[columns].T, net.loss
        self._lasso, self._ridge = net.lasso[columns], net.ridge[columns]
        self._solve: Callable[[Floats], Floats] | None = None

    def has(self, x: Floats, columns: Ints) -> bool:
        return self._key == (x.itemsize, columns.tobytes())

    def step(
        self, penalty: float, old: Floats, score: Floats, close: float = 0
    ) -> tuple[Floats, LossAt]:
        """`old` and `score` are of these columns only. A slope under `close` is small."""
        x, lasso, ridge = self._x, penalty * self._lasso, penalty * self._ridge
        at = self._loss.at(_product(old, x.T))
        if not len(old):
            return old, at
        signs = np.sign(np.where(old, old, score) * lasso)
        pull = lasso * signs + ridge * old
        slope = _product(at.residuals, x) - pull
        steepest = np.abs(slope).max() if self._solve else np.inf
        if steepest < close / 10:
            return old, at
        if not (self._solve and steepest < close):
            self._solve = _inverse(x, at, ridge)
        new = _keeping_signs(old + self._solve(slope), signs, self._solve)
        highest = at.value + 50 * _EPSILON[x.itemsize] * (1 + abs(at.value))

        def evaluate(b: Floats) -> tuple[float, LossAt]:
            """With the objective, less the old penalty."""
            loss, change = self._loss.at(_product(b, x.T)), b - old
            return loss.value + float(change.dot(pull + ridge * change / 2)), loss

        if not (found := halve(evaluate, old, new, lambda trial: trial[0] <= highest)):
            raise NotConverged
        return found[0], found[1][1]


def _product(vector: Floats, x: Floats) -> Floats:
    """In the precision of x."""
    return np.asarray(vector.astype(x.dtype, copy=False).dot(x), np.float64)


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
