"""Factors H = I + A, whose unknowns fall into small independent blocks and one dense border.

H = [ D   B ]     D is block diagonal, F = D⁻¹B,
    [ B'  E ]     and S = E - B'F is the Schur complement.
"""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from radstat_server.numerics.arrays import Floats, Ints

BORDER = -1
_CHUNK_CELLS = 2_000_000


def couples_densely(inner: int, border: int, entries: int) -> bool:
    """Whether B is full enough that dense products beat sparse ones."""
    return inner * border <= max(12 * entries, 20_000)


class Pattern:
    """Where the entries of A go. Of two entries that mirror each other, one is enough."""

    def __init__(self, rows: Ints, columns: Ints, block_of: Ints) -> None:
        inner = np.flatnonzero(block_of != BORDER)
        inner = inner[np.argsort(block_of[inner], kind="stable")]
        sizes = np.bincount(block_of[inner])
        self.blocks, self.width = len(sizes), int(sizes.max())
        self.inner = self.blocks * self.width
        # Short blocks, and an empty border, are padded with rows of the identity.
        self.border = max(len(block_of) - len(inner), 1)
        self.slot = np.empty(len(block_of), dtype=np.intp)
        padding = np.arange(self.blocks) * self.width - (sizes.cumsum() - sizes)
        self.slot[inner] = np.arange(len(inner)) + padding[block_of[inner]]
        self.slot[block_of == BORDER] = self.inner + np.arange(len(block_of) - len(inner))

        i, j = self.slot[rows], self.slot[columns]
        i, j = np.minimum(i, j), np.maximum(i, j)
        coupled = (i < self.inner) & (j >= self.inner)
        in_b = i[coupled] * self.border + j[coupled] - self.inner
        self.dense = couples_densely(self.inner, self.border, len(in_b))
        # D, E and B share one flat array, as do the same parts of the inverse.
        self.e_start = self.inner * self.width
        self.b_start = self.e_start + self.border**2
        self.size = self.b_start + (self.inner * self.border if self.dense else len(in_b))
        if not self.dense:
            cells, in_b = np.unique(in_b, return_inverse=True)
            self.b_rows, self.b_columns = np.divmod(cells, self.border)
            self.b_starts = np.searchsorted(self.b_rows, np.arange(self.inner + 1))
        self.mirrored = np.flatnonzero(~coupled)
        i, j = i[self.mirrored], j[self.mirrored]
        self.place = np.empty(len(rows), dtype=np.intp)
        self.place[coupled] = self.b_start + in_b
        self.place[self.mirrored] = self._in_d_or_e(j, i)
        self.mirror = self._in_d_or_e(i, j)
        every = np.arange(self.inner + self.border)
        self.diagonal = self._in_d_or_e(every, every)

    def _in_d_or_e(self, i: Ints, j: Ints) -> Ints:
        in_e = self.e_start + (i - self.inner) * self.border + j - self.inner
        return np.where(i < self.inner, i * self.width + j % self.width, in_e)

    def parts(self, flat: Floats) -> tuple[Floats, Floats, Floats]:
        """Views of D, E and B."""
        d = flat[: self.e_start].reshape(self.blocks, self.width, self.width)
        e = flat[self.e_start : self.b_start].reshape(self.border, self.border)
        return d, e, flat[self.b_start :]


class Factorization:
    """Raises LinAlgError when H is not positive definite."""

    def __init__(self, pattern: Pattern, entries: Floats) -> None:
        self._pattern = p = pattern
        flat = np.zeros(p.size)
        flat[p.place] = entries
        flat[p.mirror] = entries[p.mirrored]
        flat[p.diagonal] += 1
        d, e, cells = p.parts(flat)
        self._d_inverse, log_det = _invert_blocks(d)
        self._f: Any
        if p.dense:
            b = cells.reshape(p.inner, p.border)
            self._f = self._by_d_inverse(b)
            e -= b.T @ self._f
        else:
            coupling = sparse.csr_array((cells, p.b_columns, p.b_starts), (p.inner, p.border))
            places = np.arange(p.blocks + 1)
            self._f = sparse.bsr_array((self._d_inverse, places[:-1], places)).tocsr() @ coupling
            e -= (coupling.T @ self._f).toarray()
        self._s_root, failed = lapack.dpotrf(e.T, lower=True, overwrite_a=True)
        self.log_det = log_det + 2 * float(np.log(self._s_root.diagonal()).sum())
        if failed or not np.isfinite(self.log_det):
            raise np.linalg.LinAlgError

    def _by_d_inverse(self, x: Floats) -> Floats:
        p = self._pattern
        if p.width == 1:
            return self._d_inverse[:, 0] * x
        return (self._d_inverse @ x.reshape(p.blocks, p.width, -1)).reshape(x.shape)

    def solve(self, right: Floats) -> Floats:
        """H⁻¹ times a vector, or times each column of a matrix."""
        p = self._pattern
        x = np.zeros((p.inner + p.border, right.size // len(right)))
        x[p.slot] = right.reshape(len(right), -1)
        inner, border = x[: p.inner], x[p.inner :]
        border[:] = lapack.dpotrs(self._s_root, border - self._f.T @ inner, lower=True)[0]
        inner[:] = self._by_d_inverse(inner) - self._f @ border
        return x[p.slot].reshape(right.shape)

    def inverse_entries(self) -> Floats:
        """H⁻¹ where A has entries. Its parts are D⁻¹ + F S⁻¹ F', S⁻¹ and -F S⁻¹."""
        p = self._pattern
        flat = np.empty(p.size)
        d, e, cells = p.parts(flat)
        lower = lapack.dpotri(self._s_root, lower=True)[0]
        np.add(lower, lower.T, out=e)
        np.fill_diagonal(e, lower.diagonal())
        step = p.blocks if p.dense else max(_CHUNK_CELLS // (p.width * p.border), 1)
        for first in range(0, p.blocks, step):
            low, high = first * p.width, min(first + step, p.blocks) * p.width
            f = self._f[low:high]
            product = f @ e
            if p.dense:
                np.negative(product.ravel(), out=cells)
            else:
                own = slice(p.b_starts[low], p.b_starts[high])
                cells[own] = -product[p.b_rows[own] - low, p.b_columns[own]]
                f = f.toarray()
            shape = (-1, p.width, p.border)
            d[first : first + step] = product.reshape(shape) @ f.reshape(shape).transpose(0, 2, 1)
        d += self._d_inverse
        return flat[p.place]


def _invert_blocks(blocks: Floats) -> tuple[Floats, float]:
    """Each block's inverse, and the sum of their log determinants."""
    width = blocks.shape[1]
    if width > 6:
        roots = np.linalg.cholesky(blocks).diagonal(axis1=1, axis2=2)
        return np.asarray(np.linalg.inv(blocks), dtype=np.float64), 2 * float(np.log(roots).sum())
    # Gauss-Jordan on all blocks at once: LAPACK's cost for each call would outweigh the work.
    a = blocks.transpose(1, 2, 0).copy()
    log_det = 0.0
    for k in range(width):
        pivot, column = a[k, k].copy(), a[:, k].copy()
        log_det += float(np.log(pivot).sum())
        column[k], a[:, k], a[k, k] = 0, 0, 1
        a[k] /= pivot
        a -= column[:, None] * a[k]
    return np.ascontiguousarray(a.transpose(2, 0, 1)), log_det
