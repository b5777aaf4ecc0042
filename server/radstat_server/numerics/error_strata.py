"""Splits columns into error strata (Nelder 1965), taking one block of rows at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints

_DEPENDENT = 1e-7


@dataclass(frozen=True)
class AlikeBlocks:
    """Blocks whose rows fall into groups in the same way, and so share their projections."""

    rows: Ints  # A line for each block.
    groupings: Ints  # A line for each error term, with the group of each of a block's rows.

    @property
    def work(self) -> float:
        """About the operations that its projections take to find."""
        groups = float((self.groupings.max(axis=1) + 1).sum())
        return float(self.rows.shape[1] * groups**2)

    def bases(self) -> Iterator[Floats]:
        """For each error term, orthonormal columns for what it adds to those before it."""
        earlier = np.empty((self.rows.shape[1], 0))
        for codes in self.groupings:
            members = (codes[:, None] == np.arange(codes.max() + 1)).astype(np.float64)
            axes, lengths, _ = np.linalg.svd(
                members - earlier @ (earlier.T @ members), full_matrices=False
            )
            own = axes[:, lengths > _DEPENDENT]
            earlier = np.column_stack([earlier, own])
            yield own


def layouts(blocks: Ints, groupings: Sequence[Ints]) -> list[AlikeBlocks]:
    """No group of any term may span two blocks."""
    order = np.lexsort([*groupings, blocks])
    # Counted afresh in each block, so that alike blocks have the same codes.
    local = np.array([_from_zero_in_blocks(codes, blocks)[order] for codes in groupings])
    ends = np.bincount(blocks).cumsum().tolist()
    alike: dict[bytes, list[slice]] = defaultdict(list)
    for start, end in zip([0, *ends], ends, strict=False):
        alike[local[:, start:end].tobytes()].append(slice(start, end))
    return [
        AlikeBlocks(np.array([order[x] for x in own]), local[:, own[0]]) for own in alike.values()
    ]


def _from_zero_in_blocks(codes: Ints, blocks: Ints) -> Ints:
    size = int(codes.max()) + 1
    keys, places = np.unique(blocks.astype(np.int64) * size + codes, return_inverse=True)
    return np.asarray(places - np.searchsorted(keys // size, blocks))


def strata(columns: Floats, found: Sequence[AlikeBlocks]) -> Iterator[tuple[Floats, int]]:
    """The part of the columns in each term's stratum and then in the rest, with its dimension.

    The grand mean is taken out first.
    """
    left, df_left = columns - columns.mean(axis=0), len(columns) - 1
    for place, bases in enumerate(zip(*(layout.bases() for layout in found), strict=True)):
        part, df = np.empty_like(left), -int(place == 0)
        for layout, basis in zip(found, bases, strict=True):
            part[layout.rows] = basis @ (basis.T @ left[layout.rows])
            df += len(layout.rows) * basis.shape[1]
        left, df_left = left - part, df_left - df
        yield part, df
    yield left, df_left
