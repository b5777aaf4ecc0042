"""Least squares by QR, leaving out the columns that R would call aliased."""

import itertools
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg
from scipy.linalg import blas, lapack

from radstat_server.numerics.arrays import Bools, Floats, Ints

LM_TOLERANCE = 1e-7
_CELLS_AT_ONCE = 2**15  # A block that stays in the processor's cache.


@dataclass(frozen=True)
class LeastSquares:
    """With √w X = Q R over the kept columns. Outcomes are the columns of `effects`."""

    kept: Ints
    r: Floats
    effects: Floats  # Q'√w y: squared, each kept column's sequential sum of squares.
    residual_products: Floats  # The residuals' sums of squares and products.
    null_space: Floats  # Columns v with X v = 0, one for each aliased column.
    tolerance: float  # By which columns were taken as aliased.

    @property
    def is_kept(self) -> Bools:
        """For each of all the columns."""
        return np.bincount(self.kept, minlength=len(self.null_space)) > 0

    @cached_property
    def inverse_r(self) -> Floats:
        return np.asarray(lapack.dtrtri(self.r)[0]) if self.r.size else self.r

    @cached_property
    def coefficients(self) -> Floats:
        """Of the kept columns, for each outcome."""
        return (
            np.asarray(blas.dtrsm(1, self.r, self.effects)) if self.effects.size else self.effects
        )

    @cached_property
    def unscaled(self) -> Floats:
        """The inverse of X'WX."""
        return self.inverse_r @ self.inverse_r.T


def triangle(*blocks: Floats, weights: Floats | None = None) -> Floats:
    """R of the QR decomposition of these blocks side by side, taking some rows at a time."""
    parts = [block.reshape(len(block), -1 if block.size else block.shape[-1]) for block in blocks]
    edges = [0, *itertools.accumulate(part.shape[1] for part in parts)]
    n, p = len(blocks[0]), edges[-1]
    r = np.zeros((p, p), order="F")
    step = max(_CELLS_AT_ONCE // max(p, 1), 256, n if n < p else 0)
    for start in range(0, n if p else 0, step):
        rows = slice(start, min(start + step, n))
        block = np.empty((rows.stop - start, p), order="F")
        root = 1.0 if weights is None else np.sqrt(weights[rows, None])
        for part, left, right in zip(parts, edges, edges[1:], strict=False):
            np.multiply(part[rows], root, out=block[:, left:right])
        if n < p:  # Then only n rows of the triangle need any work.
            r[:n] = linalg.qr(block, overwrite_a=True, mode="r", check_finite=False)[0]
        else:
            r = _with_rows(r, block)
    return r


def _with_rows(r: Floats, rows: Floats) -> Floats:
    """The triangle of r above these rows. Both are overwritten."""
    if not (p := len(r)):
        return r
    block = min(p, 4 + p // 16, 32)
    return np.asarray(lapack.dtpqrt(0, block, r, rows, overwrite_a=True, overwrite_b=True)[0])


def independent_columns(r: Floats, tolerance: float = LM_TOLERANCE) -> Ints:
    """From the left, the columns that keep this share of their length given those kept so far."""
    least = tolerance * np.sqrt(np.vecdot(r.T, r.T))
    is_kept, open_columns = np.ones(len(least), dtype=bool), np.arange(len(least))
    while not (is_new := np.abs(r.diagonal()) > least[open_columns]).all():
        # Those before the first that fails are settled. What they leave of the rest is below.
        first = int(is_new.argmin())
        r, open_columns = r[first:, first:], open_columns[first:]
        stays = np.linalg.norm(r, axis=0) > least[open_columns]
        stays[0] = False
        is_kept[open_columns], open_columns = stays, open_columns[stays]
        r = _with_rows(np.asfortranarray(r[np.ix_(stays, stays)]), r[np.ix_(~stays, stays)])
    return np.flatnonzero(is_kept)


def solve(
    x: Floats, y: Floats, weights: Floats | None = None, tolerance: float = LM_TOLERANCE
) -> LeastSquares:
    """`y` is one outcome or a matrix of them."""
    p = x.shape[1]
    full = triangle(x, y, weights=weights)
    kept = independent_columns(full[:p, :p], tolerance)
    k = len(kept)
    null_space = np.zeros((p, p - k))
    if k < p:
        m, aliased = len(full) - p, np.delete(np.arange(p), kept)
        full = full[:, np.concatenate([kept, np.arange(p, p + m), aliased])]
        first = aliased[0]  # The columns before it are still a triangle.
        full[first:, first:] = triangle(full[first : len(x), first:])
        null_space[kept] = linalg.solve_triangular(full[:k, :k], full[:k, k + m :])
        null_space[aliased] = -np.eye(p - k)
        full = full[: k + m, : k + m]
    residual_products = full[k:, k:].T @ full[k:, k:]
    return LeastSquares(kept, full[:k, :k], full[:k, k:], residual_products, null_space, tolerance)


def null_space(x: Floats) -> Floats:
    return solve(x, np.empty((len(x), 0))).null_space


def coefficients(x: Floats, y: Floats) -> Floats:
    """In the shape of a row of y. Only a column that adds nothing at all is left out, at 0."""
    solution = solve(x, y, tolerance=0)
    found = np.zeros((x.shape[1], solution.effects.shape[1]))
    found[solution.kept] = solution.coefficients
    return found.reshape(x.shape[1], *y.shape[1:])
