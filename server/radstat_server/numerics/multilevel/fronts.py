"""Orders a sparse symmetric matrix for Cholesky's factor, and groups its columns into fronts.

A front's columns are stored as one dense panel, with every row in which any of them has an entry
of the factor. Some zeros are stored, to have fewer and larger panels (Ashcraft and Grimes 1989).
"""

from dataclasses import dataclass

import numpy as np
import scipy
from scipy import sparse

from radstat_server.numerics.arrays import Bools, Ints

Front = tuple[Ints, Ints]  # Its columns, and the rows beneath them.

_WIDEST = 384  # Wider fronts are cut, so that little of the upper triangle is stored.
_NOT_WORTH_ORDERING = 150


def one_front(size: int) -> list[Front]:
    return [(np.arange(size), np.arange(0))]


def find_fronts(graph: sparse.csr_array) -> list[Front]:
    """In the order of elimination. `graph` has the matrix's entries, in both triangles."""
    size = graph.shape[0]
    if size <= _NOT_WORTH_ORDERING:
        return one_front(size)
    is_full = graph.nnz > size**2 / 5
    fronts = []
    for columns, rows in one_front(size) if is_full else _sparse_fronts(graph):
        every = np.concatenate([columns, rows])
        for first in range(0, len(columns), _WIDEST):
            last = min(first + _WIDEST, len(columns))
            fronts.append((every[first:last], every[last:]))
    return fronts


def _is_hub(graph: sparse.csr_array) -> Bools:
    """As the levels of a small grouping are."""
    return np.asarray(np.diff(graph.indptr) > 10 * np.sqrt(graph.shape[0]))


def unavoidable_cells(graph: sparse.csr_array) -> int:
    """A low estimate of what the fronts would store, which is quick where ordering is slow.

    Some front has all the columns that divide the graph. If a random walk soon forgets its start,
    at the rate r, only many can. In simulated graphs their share of the entries was above 1 - r².
    """
    kept = ~_is_hub(graph)
    for _ in range(3):  # Loose ends would hold the walk up, however well the rest is joined.
        degrees = graph @ kept.astype(np.float64) * kept
        kept = degrees > max(degrees.sum() / max(kept.sum(), 1) / 3, 1)
    core = graph[kept][:, kept].astype(np.float64)
    if not core.nnz:
        return 0
    degrees = np.maximum(core.sum(axis=1), 1)
    x, rate = np.random.default_rng(0).normal(size=len(degrees)), 1.0
    for _ in range(60):
        x = core @ (x - degrees @ x / degrees.sum()) / degrees
        if not (rate := float(np.sqrt(degrees @ x**2))):
            break
        x /= rate
    dividing = (1 - rate**2) * degrees.sum() if rate < 0.9 else 0
    return int(np.searchsorted(np.sort(degrees)[::-1].cumsum(), dividing)) ** 2 // 2


def _minimum_degree(graph: sparse.csr_array) -> Ints:
    """Liu's (1985) order. Hubs would slow it, and go last."""
    is_hub = _is_hub(graph)
    others = np.flatnonzero(~is_hub)
    if len(others):
        # SciPy orders only on the way to a factor, so it is asked for one that drops every entry.
        faint = graph[others][:, others].astype(bool) * 1e-9 + sparse.eye_array(len(others))
        places = scipy.sparse.linalg.spilu(
            faint.tocsc(),
            drop_tol=0.5,
            permc_spec="MMD_AT_PLUS_A",
            diag_pivot_thresh=0,
            relax=1,
            panel_size=1,
            options={"SymmetricMode": True},
        ).perm_c
        others = others[np.argsort(places)]
    return np.concatenate([others, np.flatnonzero(is_hub)])


@dataclass
class _Group:
    """A front that may still grow."""

    columns: list[int]
    rows: set[int]


def _nanoseconds(columns: int, rows: int) -> float:
    """Roughly, to factor and invert a front: the calls, the scattered cells, and the arithmetic."""
    height = columns + rows
    return 50_000 + 8 * rows**2 + 25 * height * columns + (height**3 - rows**3) / 30


def _sparse_fronts(graph: sparse.csr_array) -> list[Front]:
    """A column's rows are its own and its children's, and the first of them is its parent."""
    order = _minimum_degree(graph)
    upper = sparse.triu(graph[order][:, order], 1, format="csr")
    starts, size = upper.indptr.tolist(), len(order)
    children: dict[int, list[_Group]] = {}
    fronts: list[Front] = []

    def close(groups: list[_Group]) -> None:
        for group in _packed(groups):
            fronts.append((order[group.columns], order[list(group.rows)]))

    for j in range(size):
        own = set(upper.indices[starts[j] : starts[j + 1]].tolist())
        group, apart = _adopt(j, own, children.pop(j, []))
        close(apart)
        parent = j + 1 if j + 1 in group.rows else min(group.rows, default=size)
        children.setdefault(parent, []).append(group)
    close(children[size])
    return fronts


def _adopt(j: int, rows: set[int], children: list[_Group]) -> tuple[_Group, list[_Group]]:
    """Column j with the children that are cheaper as a part of it, and the other children."""
    if not children:
        return _Group([j], rows), []
    heir, *others = sorted(children, key=lambda child: -len(child.rows))
    # The largest set is extended and not copied, which keeps a dense part from taking square time.
    rows.update(*(child.rows for child in others))
    rows -= heir.rows if len(heir.rows) < len(rows) else rows & heir.rows
    height = len(rows) + len(heir.rows) - 1

    def gains(width: int, child: _Group) -> bool:
        apart = _nanoseconds(width, height) + _nanoseconds(len(child.columns), len(child.rows))
        return _nanoseconds(width + len(child.columns), height) <= apart

    if gains(1, heir):
        group, apart = heir, []
        group.rows |= rows
    else:
        group, apart = _Group([], rows | heir.rows), [heir]
    group.columns.append(j)
    group.rows.remove(j)
    for child in others:
        if gains(len(group.columns), child):
            group.columns += child.columns
        else:
            apart.append(child)
    return group, apart


def _packed(siblings: list[_Group]) -> list[_Group]:
    """With neighbours joined where that is cheaper."""
    packed = siblings[:1]
    for group in siblings[1:]:
        last = packed[-1]
        rows = last.rows | group.rows
        apart = sum(_nanoseconds(len(g.columns), len(g.rows)) for g in (last, group))
        if _nanoseconds(len(last.columns) + len(group.columns), len(rows)) <= apart:
            packed[-1] = _Group(last.columns + group.columns, rows)
        else:
            packed.append(group)
    return packed
