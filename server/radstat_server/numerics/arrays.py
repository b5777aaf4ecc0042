"""Names for array types, and the numbering of distinct values."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

Number = TypeVar("Number", np.float64, np.intp)


def distinct(values: NDArray[Number]) -> tuple[NDArray[Number], Ints]:
    """The distinct values, rising, and each value's place among them.

    Codes, grades and IDs are mostly whole numbers in a narrow range, which need no sort.
    """
    if len(values) and float(values[0]).is_integer():
        low, high = values.min(), values.max()
        if high - low <= 4 * len(values) and (np.floor(values) == values).all():
            offsets = (values - low).astype(np.intp, copy=False)
            present = np.bincount(offsets) > 0
            return present.nonzero()[0] + low, (present.cumsum() - 1)[offsets]
    return np.unique(values, return_inverse=True)
