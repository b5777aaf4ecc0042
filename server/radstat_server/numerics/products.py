"""Inner products of vectors that each cover some of the same positions."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from radstat_server.numerics.arrays import Bools, Floats, Ints

Matrix = Floats | sparse.csr_array

_DENSE_FROM = 0.1  # The share of filled cells from which dense products are the faster.


def stack(positions: Sequence[Ints], values: Sequence[Floats | Bools], width: int) -> Matrix:
    """A matrix with a row for each vector, zero elsewhere. Values at one position are summed."""
    rows = np.repeat(np.arange(len(positions)), [len(row) for row in positions])
    columns, cells = np.concatenate(positions), np.concatenate(values, dtype=np.float64)
    shape = (len(positions), width)
    if len(cells) < _DENSE_FROM * shape[0] * shape[1]:
        return sparse.csr_array((cells, (rows, columns)), shape=shape)
    summed = np.bincount(rows * width + columns, cells, shape[0] * width)
    return summed.astype(np.float64, copy=False).reshape(shape)


def inner(left: Matrix, right: Matrix | None = None) -> Floats:
    """The inner product of each row of `left` with each row of `right`, or of itself."""
    product = left @ (left if right is None else right).T
    return product if isinstance(product, np.ndarray) else np.asarray(product.toarray())


def gram(positions: Sequence[Ints], values: Sequence[Floats | Bools], width: int) -> Floats:
    return inner(stack(positions, values, width))
