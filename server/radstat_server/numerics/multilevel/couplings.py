"""B, which joins the blocks to the border, and with it the layout of S = E - B'F."""

import itertools
from typing import Any, NamedTuple, Protocol

import numpy as np
from scipy import sparse

from radstat_server.errors import OverLimit
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.multilevel.fronts import find_fronts, one_front, unavoidable_cells
from radstat_server.numerics.multilevel.panels import Layout

# Of S's factor. A linear model holds it and the inverse, which then take 2.4 GB.
MAX_CELLS = 150_000_000
_CHUNK_CELLS = 500_000


def check_cells(cells: int, most: int) -> None:
    if cells > most:
        raise OverLimit(
            "formula",
            f"The groupings are so widely crossed that their equations would fill at least "
            f"{cells:,} cells, and the limit for this model is {most:,}; remove a grouping or "
            "analyse a part of the table, such as a region.",
        )


class Coupling(Protocol):
    layout: Layout
    size: int  # B's cells.
    place: Ints  # Of its entries among those.
    block_rank: Ints  # The order in which it wants the blocks.

    def eliminate(self, d_inverse: Floats, b: Floats, e: Floats) -> Any:
        """Takes B'F from e, and returns F."""

    def invert(self, f: Any, d: Floats, b: Floats, s_inverse: Floats) -> None:
        """Fills d with F S⁻¹ F', and b with -F S⁻¹."""


class Entries(NamedTuple):
    """Of B: each one's block, row within the block, and column."""

    block: Ints
    row: Ints
    column: Ints


def by_blocks(blocks: Floats, x: Floats) -> Floats:
    """A block diagonal matrix times x."""
    stacked = x.reshape(*blocks.shape[:2], -1)
    return (blocks * stacked if blocks.shape[1] == 1 else blocks @ stacked).reshape(x.shape)


class DenseCoupling:
    def __init__(self, entries: Entries, blocks: int, width: int, border: int) -> None:
        self.layout, self._border = Layout(one_front(border)), border
        self.size, self.block_rank = blocks * width * border, np.arange(blocks)
        self.place = (entries.block * width + entries.row) * border + entries.column

    def eliminate(self, d_inverse: Floats, b: Floats, e: Floats) -> Floats:
        b = b.reshape(-1, self._border)
        f = by_blocks(d_inverse, b)
        e -= (b.T @ f).ravel()
        return f

    def invert(self, f: Floats, d: Floats, b: Floats, s_inverse: Floats) -> None:
        np.matmul(f, -s_inverse.reshape(self._border, -1), out=b.reshape(f.shape))
        shape = (*d.shape[:2], self._border)
        d -= np.vecdot(b.reshape(shape)[:, :, None], f.reshape(shape)[:, None])


class _Batch(NamedTuple):
    """Blocks that each meet the same number of the border's unknowns."""

    blocks: slice
    cells: slice
    shape: tuple[int, int, int]  # Of their cells: blocks, rows of a block, and unknowns met.
    pairs: tuple[Ints, ...]  # Of the unknowns met, as a lower triangle.
    places: np.ndarray[Any, np.dtype[np.int32]]  # Of each block's pairs in S.


class SparseCoupling:
    """Only the unknowns that a block meets are stored, and only pairs of those enter S."""

    def __init__(
        self, entries: Entries, blocks: int, width: int, border: int, in_e: tuple[Ints, Ints]
    ) -> None:
        block, column = np.divmod(distinct(entries.block * border + entries.column)[0], border)
        counts = np.bincount(block, minlength=blocks)
        # A pair's place is half the size of a cell, and is held once where cells are held twice.
        of_pairs = int(counts @ (counts + 1)) // 8
        check_cells(of_pairs, MAX_CELLS)
        meets = sparse.csr_array((np.ones(len(block), bool), (block, column)), (blocks, border))
        own = sparse.csr_array((np.ones(len(in_e[0]), bool), in_e), (border, border))
        graph = (meets.T @ meets + own + own.T).tocsr()
        if border**2 // 2 > MAX_CELLS:
            check_cells(unavoidable_cells(graph), MAX_CELLS)
        self.layout = Layout(find_fronts(graph))
        check_cells(self.layout.size + of_pairs, MAX_CELLS)

        order = np.argsort(counts, kind="stable")
        self.block_rank, counts = np.argsort(order), counts[order]
        block = self.block_rank[entries.block]
        met, which = distinct(block * border + self.layout.rank[entries.column])
        met, starts = met % border, np.append(0, counts.cumsum())
        self.place = starts[block] * (width - 1) + entries.row * counts[block] + which
        self.size, self._shape = len(met) * width, (blocks * width, border)
        self._row_starts = np.append(0, counts.repeat(width).cumsum())
        self._columns = np.empty(self.size, dtype=np.intp)
        self._batches: list[_Batch] = []
        changes = np.flatnonzero(np.diff(counts, prepend=0)).tolist()
        for low, high in itertools.pairwise([*changes, blocks]):
            k = int(counts[low])
            pairs, step = np.tril_indices(k), max(_CHUNK_CELLS // (width * k**2), 1)
            for first in range(low, high, step):
                last = min(first + step, high)
                unknowns = met[starts[first] : starts[last]].reshape(-1, k)
                cells = slice(starts[first] * width, starts[last] * width)
                self._columns[cells] = unknowns.repeat(width, axis=0).ravel()
                places = self.layout.place(*(unknowns[:, side] for side in pairs)).astype(np.int32)
                shape = (last - first, width, k)
                self._batches.append(_Batch(slice(first, last), cells, shape, pairs, places))

    def eliminate(self, d_inverse: Floats, b: Floats, e: Floats) -> sparse.csr_array:
        f = np.empty(self.size)
        for blocks, cells, shape, (i, j), places in self._batches:
            f[cells] = by_blocks(d_inverse[blocks], b[cells])
            left, right = b[cells].reshape(shape), f[cells].reshape(shape)
            products = np.einsum("nwp,nwp->np", left[:, :, i], right[:, :, j])
            np.subtract.at(e, places.ravel(), products.ravel())
        return sparse.csr_array((f, self._columns, self._row_starts), self._shape)

    def invert(self, f: sparse.csr_array, d: Floats, b: Floats, s_inverse: Floats) -> None:
        for blocks, cells, shape, (i, j), places in self._batches:
            own, z = f.data[cells].reshape(shape), np.empty((shape[0], shape[2], shape[2]))
            z[:, i, j] = z[:, j, i] = s_inverse[places]
            product = np.einsum("nwi,nij->nwj", own, z)
            b[cells] = -product.ravel()
            d[blocks] = np.einsum("nvj,nwj->nvw", product, own)
