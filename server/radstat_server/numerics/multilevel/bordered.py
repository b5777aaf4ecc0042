"""Factors H = I + A, whose unknowns fall into small independent blocks and a border.

H = [ D   B ]     D is block diagonal, F = D⁻¹B,
    [ B'  E ]     and S = E - B'F is the Schur complement.
"""

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.multilevel.couplings import (
    Coupling,
    DenseCoupling,
    Entries,
    SparseCoupling,
    by_blocks,
)
from radstat_server.numerics.multilevel.panels import Cholesky

BORDER = -1
_MOST_DENSE_BORDER = 5000


def couples_densely(inner: int, border: int, entries: int) -> bool:
    """Whether B is full enough that dense products beat sparse ones."""
    return border <= _MOST_DENSE_BORDER and inner * border <= max(12 * entries, 20_000)


class Pattern:
    """Where the entries of A go. Of two entries that mirror each other, one is enough."""

    def __init__(self, rows: Ints, columns: Ints, block_of: Ints) -> None:
        inner, outer = np.flatnonzero(block_of != BORDER), np.flatnonzero(block_of == BORDER)
        inner = inner[np.argsort(block_of[inner], kind="stable")]
        sizes = np.bincount(block_of[inner])
        self.blocks, self.width = len(sizes), int(sizes.max())
        self.inner = self.blocks * self.width
        # Short blocks, and an empty border, are padded with rows of the identity.
        self.border = max(len(outer), 1)
        within = np.empty(len(block_of), dtype=np.intp)  # Its block, or the border.
        within[inner] = np.arange(len(inner)) - (sizes.cumsum() - sizes)[block_of[inner]]
        within[outer] = np.arange(len(outer))

        is_turned = block_of[rows] == BORDER
        rows, columns = np.where(is_turned, columns, rows), np.where(is_turned, rows, columns)
        in_d, in_e = block_of[columns] != BORDER, block_of[rows] == BORDER
        in_b = ~(in_d | in_e)
        entries = Entries(block_of[rows[in_b]], within[rows[in_b]], within[columns[in_b]])
        shape, of_e = (self.blocks, self.width, self.border), (rows[in_e], columns[in_e])
        self.coupling: Coupling
        if couples_densely(self.inner, self.border, len(entries.block)):
            self.coupling = DenseCoupling(entries, *shape)
        else:
            self.coupling = SparseCoupling(entries, *shape, (within[of_e[0]], within[of_e[1]]))
        layout = self.coupling.layout
        self.slot = np.empty_like(within)
        self.slot[inner] = self.coupling.block_rank[block_of[inner]] * self.width + within[inner]
        self.slot[outer] = self.inner + layout.rank[within[outer]]

        # D, E and B share one flat array, as do the same parts of the inverse.
        self._e_start = self.inner * self.width
        self._b_start = self._e_start + layout.size
        self.size = self._b_start + self.coupling.size
        self.place = np.empty(len(rows), dtype=np.intp)
        self.place[in_b] = self._b_start + self.coupling.place
        self.place[in_e] = self._in_e(*(self.slot[side] - self.inner for side in of_e))
        self.mirrored = np.flatnonzero(in_d)
        i, j = self.slot[rows[in_d]], self.slot[columns[in_d]]
        self.place[in_d], self.mirror = self._in_d(i, j), self._in_d(j, i)
        i, j = np.arange(self.inner), np.arange(self.border)
        self.diagonal = np.concatenate([self._in_d(i, i), self._in_e(j, j)])

    def _in_d(self, i: Ints, j: Ints) -> Ints:
        return i * self.width + j % self.width

    def _in_e(self, i: Ints, j: Ints) -> Ints:
        return self._e_start + self.coupling.layout.place(np.maximum(i, j), np.minimum(i, j))

    def parts(self, flat: Floats) -> tuple[Floats, Floats, Floats]:
        """Views of D, B and E."""
        d = flat[: self._e_start].reshape(self.blocks, self.width, self.width)
        return d, flat[self._b_start :], flat[self._e_start : self._b_start]


class Factorization:
    """Raises LinAlgError when H is not positive definite."""

    def __init__(self, pattern: Pattern, entries: Floats) -> None:
        self._pattern = p = pattern
        flat = np.zeros(p.size)
        flat[p.place] = entries
        flat[p.mirror] = entries[p.mirrored]
        flat[p.diagonal] += 1
        d, b, e = p.parts(flat)
        self._d_inverse, log_det = _invert_blocks(d)
        self._f = p.coupling.eliminate(self._d_inverse, b, e)
        self._s = Cholesky(p.coupling.layout, e)
        self.log_det = log_det + self._s.log_det
        if not np.isfinite(self.log_det):
            raise np.linalg.LinAlgError

    def solve(self, right: Floats) -> Floats:
        """H⁻¹ times a vector, or times each column of a matrix."""
        p = self._pattern
        x = np.zeros((p.inner + p.border, right.size // len(right)))
        x[p.slot] = right.reshape(len(right), -1)
        inner, border = x[: p.inner], x[p.inner :]
        border -= self._f.T @ inner
        self._s.solve(border)
        inner[:] = by_blocks(self._d_inverse, inner) - self._f @ border
        return x.take(p.slot, axis=0).reshape(right.shape)

    def inverse_entries(self) -> Floats:
        """H⁻¹ where A has entries. Its parts are D⁻¹ + F S⁻¹ F', -F S⁻¹ and S⁻¹."""
        p = self._pattern
        flat = np.zeros(p.size)
        d, b, e = p.parts(flat)
        self._s.invert(e)
        p.coupling.invert(self._f, d, b, e)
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
