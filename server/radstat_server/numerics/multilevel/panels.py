"""Cholesky's factor of a sparse matrix S, and S⁻¹ where the factor has entries, by dense panels.

A panel is a square block A on the diagonal, above the rows C that are not zero. With A = LL', the
factor has L above CL'⁻¹, and the later columns lose CA⁻¹C'. With G = CA⁻¹, and Z the inverse among
C's rows, the inverse has A⁻¹ + G'ZG above -ZG (Takahashi, Fagan and Chen 1973).
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy.linalg import blas, lapack

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.multilevel.fronts import Front


@dataclass(frozen=True)
class _Panel:
    columns: slice
    width: int
    rows: Ints  # Of A and then of C, rising.
    cells: slice

    def of(self, flat: Floats) -> Floats:
        return flat[self.cells].reshape(-1, self.width)


class _Link(NamedTuple):
    """The rows of C from `first` to `last` are columns of a later panel."""

    first: int
    last: int
    panel: int
    cells: tuple[Any, Any]  # Where those columns have C's rows from `first` on.


class Layout:
    """Where the lower triangle lies in one flat array. Unknowns are numbered by `rank`."""

    def __init__(self, fronts: Sequence[Front]) -> None:
        order = np.concatenate([columns for columns, _ in fronts])
        self.rank = np.argsort(order)
        self.panels: list[_Panel] = []
        first = self.size = 0
        for columns, below in fronts:
            width = len(columns)
            rows = np.concatenate([np.arange(first, first + width), np.sort(self.rank[below])])
            cells = slice(self.size, self.size + len(rows) * width)
            self.panels.append(_Panel(slice(first, first + width), width, rows, cells))
            first, self.size = first + width, cells.stop
        widths = [panel.width for panel in self.panels]
        self._panel_of = np.arange(len(widths)).repeat(widths)
        # Each panel's rows in turn, as keys that rise, and where a column 0 of each would be.
        self._keys = np.concatenate([k * first + p.rows for k, p in enumerate(self.panels)])
        self._origins = np.concatenate(
            [np.arange(p.cells.start, p.cells.stop, p.width) - p.columns.start for p in self.panels]
        )

    def place(self, rows: Ints, columns: Ints) -> Ints:
        """Of entries on or beneath the diagonal."""
        keys = self._panel_of[columns] * len(self.rank) + rows
        return np.asarray(self._origins[np.searchsorted(self._keys, keys)] + columns)

    @cached_property
    def links(self) -> list[list[_Link]]:
        return [list(self._links(panel.rows[panel.width :])) for panel in self.panels]

    def _links(self, rows: Ints) -> Iterator[_Link]:
        owners = self._panel_of[rows]
        firsts = np.flatnonzero(np.diff(owners, prepend=-1)).tolist()
        for first, last in itertools.pairwise([*firsts, len(rows)]):
            down = np.searchsorted(self.panels[owners[first]].rows, rows[first:])
            across = _as_slice(down[: last - first])
            cells = (_as_slice(down) if isinstance(across, slice) else down[:, None], across)
            yield _Link(first, last, int(owners[first]), cells)


def _as_slice(rising: Ints) -> slice | Ints:
    return slice(rising[0], rising[-1] + 1) if rising[-1] - rising[0] < len(rising) else rising


class Cholesky:
    """Overwrites `flat`. Raises LinAlgError when S is not positive definite.

    LAPACK reads by columns, so it is handed transposes, and sees L' above the diagonal.
    """

    def __init__(self, layout: Layout, flat: Floats) -> None:
        self._layout, self.log_det = layout, 0.0
        self._parts: list[tuple[Floats, Floats]] = []
        blocks = [panel.of(flat) for panel in layout.panels]
        for panel, block, links in zip(layout.panels, blocks, layout.links, strict=True):
            root, failed = lapack.dpotrf(block[: panel.width].T, overwrite_a=True)
            if failed:
                raise np.linalg.LinAlgError
            self.log_det += 2 * float(np.log(root.diagonal()).sum())
            below = block[panel.width :]
            if links:
                below = blas.dtrsm(1, root, below.T, trans_a=True, overwrite_b=True).T
            for first, last, later, cells in links:
                blocks[later][cells] -= np.dot(below[first:], below[first:last].T)
            self._parts.append((root, below))

    def solve(self, x: Floats) -> None:
        """Replaces each column of x with S⁻¹ times it."""
        steps = list(zip(self._layout.panels, self._parts, strict=True))
        for panel, (root, below) in steps:
            x[panel.columns] = own = blas.dtrsm(1, root, x[panel.columns], trans_a=True)
            if len(below):
                x[panel.rows[panel.width :]] -= below @ own
        for panel, (root, below) in reversed(steps):
            if len(below):
                x[panel.columns] -= below.T @ x[panel.rows[panel.width :]]
            x[panel.columns] = blas.dtrsm(1, root, x[panel.columns])

    def invert(self, flat: Floats) -> None:
        """Fills `flat`, which is zero, with S⁻¹. Each panel's A gets both of its triangles."""
        blocks = [panel.of(flat) for panel in self._layout.panels]
        steps = list(zip(blocks, self._parts, self._layout.links, strict=True))
        for block, (root, below), links in reversed(steps):
            top, bottom = block[: len(root)], block[len(root) :]
            upper = lapack.dpotri(root)[0]
            np.add(upper, upper.T, out=top)
            top.flat[:: len(root) + 1] = upper.diagonal()
            if links:
                g = blas.dtrsm(1, root, below.T).T
                for first, last, later, cells in links:
                    z = blocks[later][cells]
                    bottom[first:] -= z @ g[first:last]
                    bottom[first:last] -= z[last - first :].T @ g[last:]
                top -= g.T @ bottom
