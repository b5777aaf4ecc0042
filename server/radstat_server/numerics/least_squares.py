"""Least squares by QR, leaving out the columns that R would call aliased."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg
from scipy.linalg import lapack

from radstat_server.numerics.arrays import Floats, Ints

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

    @cached_property
    def inverse_r(self) -> Floats:
        return np.asarray(lapack.dtrtri(self.r)[0]) if self.r.size else self.r

    @cached_property
    def coefficients(self) -> Floats:
        """Of the kept columns, for each outcome."""
        return np.asarray(linalg.solve_triangular(self.r, self.effects, check_finite=False))

    @cached_property
    def unscaled(self) -> Floats:
        """The inverse of X'WX."""
        return self.inverse_r @ self.inverse_r.T


def triangle(*blocks: Floats, weights: Floats | None = None) -> Floats:
    """R of the QR decomposition of these blocks side by side, taking some rows at a time."""
    parts = [block.reshape(len(block), -1 if block.size else block.shape[-1]) for block in blocks]
    edges = np.cumsum([0, *(part.shape[1] for part in parts)])
    n, p = len(blocks[0]), int(edges[-1])
    r = np.zeros((p, p), order="F")
    step = max(_CELLS_AT_ONCE // max(p, 1), 256)
    for start in range(0, n if p else 0, step):
        rows = slice(start, min(start + step, n))
        block = np.empty((rows.stop - start, p), order="F")
        root = 1.0 if weights is None else np.sqrt(weights[rows, None])
        for part, left, right in zip(parts, edges, edges[1:], strict=False):
            np.multiply(part[rows], root, out=block[:, left:right])
        r = lapack.dtpqrt(0, min(p, 4 + p // 16), r, block, overwrite_a=True, overwrite_b=True)[0]
    return r


def independent_columns(r: Floats, tolerance: float = LM_TOLERANCE) -> Ints:
    """From the left, the columns that keep this share of their length given those kept so far."""
    lengths = np.linalg.norm(r, axis=0)
    if (np.abs(np.diag(r)) > tolerance * lengths).all():
        return np.arange(r.shape[1])
    basis = np.empty_like(r)
    kept: list[int] = []
    for j, column in enumerate(r.T):
        known = basis[:, : len(kept)]
        for _ in range(2):  # A second pass restores the orthogonality that rounding costs.
            column = column - known @ (known.T @ column)
        if (length := np.linalg.norm(column)) > tolerance * lengths[j]:
            basis[:, len(kept)] = column / length
            kept.append(j)
    return np.array(kept, dtype=np.intp)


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
        full = triangle(full[:, kept], full[:, p:], full[:, aliased])
        null_space[kept] = linalg.solve_triangular(full[:k, :k], full[:k, k + m :])
        null_space[aliased] = -np.eye(p - k)
        full = full[: k + m, : k + m]
    residual_products = full[k:, k:].T @ full[k:, k:]
    return LeastSquares(kept, full[:k, :k], full[:k, k:], residual_products, null_space, tolerance)


def null_space(x: Floats) -> Floats:
    return solve(x, np.empty((len(x), 0))).null_space


def coefficients(x: Floats, y: Floats) -> Floats:
    """Of columns that are known to be independent, in the shape of a row of y."""
    return solve(x, y, tolerance=0).coefficients.reshape(x.shape[1], *y.shape[1:])
