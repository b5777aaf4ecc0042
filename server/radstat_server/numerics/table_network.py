"""Fisher's exact p-value for an r x c table, by Mehta and Patel's (1983) network.

A table is a path that fills one column after another. A node is the row totals still to be
filled, sorted, and an edge's length is the log of its column's hypergeometric probability. The
p-value is the probability of the paths no longer than the observed one. Most are settled early,
since every way to finish them is short enough, or none is.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.odds_ratio import TIE

# These bound memory to some hundreds of megabytes, and time to some seconds.
_MOST_SUBJECTS = 1_000_000
_MOST_STORED_CELLS = 20_000_000
_MOST_FINAL_EDGES = 100_000_000
_MOST_NODES = 40_000
_MOST_STORED_PATHS = 15_000_000  # Over all stages.
_MOST_FINAL_PATHS = 300_000_000
_BATCH = 100_000


class TooLarge(Exception):
    """Raised before the step that would pass a limit."""


@dataclass(frozen=True)
class _Stage:
    """The edges that fill one column, in order of the node they leave."""

    starts: Ints  # Each node's first edge, and last the number of edges.
    lengths: Floats
    targets: Ints  # -1 where every path through the edge is short enough.


@dataclass(frozen=True)
class _Paths:
    """Unsettled paths, in order of the node they reach and then of length."""

    starts: Ints
    lengths: Floats
    masses: Floats


@dataclass(frozen=True)
class _Extensions:
    """For each edge of a stage, the run of paths that are still unsettled after it."""

    paths: _Paths
    stage: _Stage
    first: Ints
    count: Ints

    def by_target(self, nodes: int) -> Iterator[tuple[Floats, Floats]]:
        """The lengths and probabilities of the paths into each node in turn."""
        live = np.flatnonzero(self.count)
        live = live[np.argsort(self.stage.targets[live], kind="stable")]
        starts = np.searchsorted(self.stage.targets[live], np.arange(nodes + 1))
        for start, end in itertools.pairwise(starts):
            edges = live[start:end]
            count, step = self.count[edges], self.stage.lengths[edges]
            paths = _runs(self.first[edges], count)
            yield (
                self.paths.lengths[paths] + step.repeat(count),
                self.paths.masses[paths] * np.exp(step).repeat(count),
            )


def exact_p_value(table: Ints) -> float:
    """The table has no empty row or column, and three or more of one of them."""
    if table.sum() > _MOST_SUBJECTS:
        raise TooLarge
    if table.shape[0] > table.shape[1]:
        table = table.T
    rows, columns = np.sort(table.sum(axis=1)), np.sort(table.sum(axis=0))
    logs = special.gammaln(np.arange(rows.sum() + 1) + 1.0)  # Of the factorials.
    limit = logs[rows].sum() + logs[columns].sum() - logs[-1] - logs[table].sum() + TIE

    stages, nodes = _network(rows, columns, limit, logs)
    final_edges = _edges_estimate(nodes, columns[-2])
    if final_edges > _MOST_FINAL_EDGES:
        raise TooLarge

    def endings(of: Ints) -> Iterator[Floats]:
        """Each node's ways to fill the last two columns."""
        for batch in np.array_split(of, 1 + int(final_edges * len(of) / len(nodes) / _BATCH)):
            sources, lengths, _ = _fillings(batch, columns[-2], logs, keep_rest=False)
            starts = np.searchsorted(sources, np.arange(len(batch) + 1))
            yield from (lengths[start:end] for start, end in itertools.pairwise(starts))

    if len(stages) == 1:  # Exact bounds would cost as much as they save.
        bounds = _bounds(stages, np.full(len(nodes), -np.inf), np.zeros(len(nodes)))
    else:
        extremes = np.array([(lengths.min(), lengths.max()) for lengths in endings(nodes)])
        bounds = _bounds(stages, extremes[:, 0], extremes[:, 1])

    p_value, followed = 0.0, 0
    paths = _Paths(np.array([0, 1]), np.zeros(1), np.ones(1))
    for stage, (shortest, longest) in zip(stages, bounds, strict=True):
        settled, extensions = _settle(paths, stage, limit - longest, limit - shortest)
        p_value += settled
        is_last = stage is stages[-1]
        followed += int(extensions.count.sum())
        if followed > (_MOST_FINAL_PATHS if is_last else _MOST_STORED_PATHS):
            raise TooLarge
        if not is_last:
            paths = _merged(extensions.by_target(len(longest) - 1))
    for (lengths, masses), ending in zip(
        extensions.by_target(len(nodes)), endings(nodes), strict=True
    ):
        if len(lengths):
            ending.sort()
            reached = ending.searchsorted(limit - lengths, "right")
            p_value += float(masses @ _running_total(np.exp(ending[: reached.max()]))[reached])
    return min(1.0, p_value)


def _network(rows: Ints, columns: Ints, limit: float, logs: Floats) -> tuple[list[_Stage], Ints]:
    """The stages that fill all but two columns, and the nodes at their end."""
    stages, nodes, cells, visited = [], rows[None, :], 0.0, 0
    longest_past = np.zeros(1)
    shape = tuple(int(total) + 1 for total in rows)
    if math.prod(shape) >= 2**62:
        raise TooLarge
    for filled, total in enumerate(columns[:-2], 1):
        cells += _edges_estimate(nodes, total) * len(rows)
        if cells > _MOST_STORED_CELLS:
            raise TooLarge
        sources, lengths, rest = _fillings(nodes, total, logs, keep_rest=True)
        starts = np.searchsorted(sources, np.arange(len(nodes) + 1))
        keys, targets = np.unique(np.ravel_multi_index(_sorted(rest), shape), return_inverse=True)
        nodes = np.column_stack(np.unravel_index(keys, shape))
        past = np.full(len(nodes), -np.inf)
        np.maximum.at(past, targets, longest_past[sources] + lengths)
        # The margin keeps the observed path, so some node is always left.
        kept = past + _longest_at_most(nodes, columns[filled:], logs) > limit - 2 * TIE
        stages.append(_Stage(starts, lengths, np.where(kept, kept.cumsum() - 1, -1)[targets]))
        nodes, longest_past = nodes[kept], past[kept]
        if (visited := visited + len(nodes)) > _MOST_NODES:
            raise TooLarge
    return stages, nodes


def _longest_at_most(nodes: Ints, columns: Ints, logs: Floats) -> Floats:
    """A bound on the ways to finish, from freeing the cells of their margins.

    A table's probability is that of independent Poisson cells with the expected counts as means,
    times a constant, and no cell is more probable than at its mode.
    """
    n = columns.sum()
    totals = np.arange(nodes.max() + 1)
    by_row_total = logs[totals] - special.xlogy(totals, totals)
    for column, times in zip(*np.unique(columns, return_counts=True), strict=True):
        mode = totals * column // n
        by_row_total += times * (special.xlogy(mode, totals * column / n) - logs[mode])
    constant = (logs[columns] - special.xlogy(columns, columns)).sum() - logs[n] + n * math.log(n)
    return np.asarray(by_row_total[nodes].sum(axis=1) + constant)


def _sorted(rows: list[Ints]) -> list[Ints]:
    """Sort across a few long arrays, by exchanges."""
    for end in range(len(rows), 1, -1):
        for i in range(1, end):
            rows[i - 1 : i + 1] = np.minimum(rows[i - 1], rows[i]), np.maximum(rows[i - 1], rows[i])
    return rows


def _edges_estimate(nodes: Ints, total: int) -> float:
    """The ways to fill a column from all the nodes, counted on an even sample of them."""
    sample, found = nodes[:: 1 + len(nodes) // 50], 0.0
    for node in sample:
        ways = np.zeros(total + 1)
        ways[0] = 1
        for room in node:
            ways = ways.cumsum()
            ways[room + 1 :] -= ways[: -(room + 1)]
        found += ways[-1]
    return found * len(nodes) / len(sample)


def _fillings(
    nodes: Ints, total: int, logs: Floats, *, keep_rest: bool
) -> tuple[Ints, Floats, list[Ints]]:
    """Every way to fill a column: its node, its length, and what each row has left."""
    sources, left = np.arange(len(nodes)), np.full(len(nodes), total)
    subjects = nodes.sum(axis=1)
    lengths = logs[nodes].sum(axis=1) - logs[subjects] + logs[total] + logs[subjects - total]
    later = subjects[:, None] - nodes.cumsum(axis=1)
    rest: list[Ints] = []
    for row in range(nodes.shape[1]):
        room, taken = nodes[:, row][sources], left
        if row < nodes.shape[1] - 1:
            least = np.maximum(0, left - later[:, row][sources])
            count = np.minimum(room, left) - least + 1
            taken = _runs(least, count)
            sources, lengths, room = (x.repeat(count) for x in (sources, lengths, room))
            left, rest = left.repeat(count) - taken, [x.repeat(count) for x in rest]
        room -= taken
        lengths -= logs[taken] + logs[room]
        if keep_rest:
            rest.append(room)
    return sources, lengths, rest


def _runs(first: Ints, count: Ints) -> Ints:
    """Runs of consecutive numbers, end to end."""
    return np.asarray(np.arange(count.sum()) + (first + count - count.cumsum()).repeat(count))


def _running_total(values: Floats) -> Floats:
    return np.concatenate([[0], values.cumsum()])


def _bounds(stages: list[_Stage], shortest: Floats, longest: Floats) -> list[tuple[Floats, Floats]]:
    """The shortest and longest way to finish from the nodes after each stage."""
    bounds = []
    for stage in stages[::-1]:
        # A target of -1 reads the appended entries.
        shortest, longest = np.append(shortest, -np.inf), np.append(longest, -np.inf)
        bounds.append((shortest, longest))
        shortest = np.minimum.reduceat(stage.lengths + shortest[stage.targets], stage.starts[:-1])
        longest = np.maximum.reduceat(stage.lengths + longest[stage.targets], stage.starts[:-1])
    return bounds[::-1]


def _settle(
    paths: _Paths, stage: _Stage, surely_in: Floats, surely_out: Floats
) -> tuple[float, _Extensions]:
    """The probability of the paths that this stage shows to count, and those still in doubt."""
    settled = 0.0
    first, count = np.zeros((2, len(stage.lengths)), dtype=np.intp)
    for node in np.flatnonzero(np.diff(paths.starts)):
        own, edges = slice(*paths.starts[node : node + 2]), slice(*stage.starts[node : node + 2])
        lengths, steps, targets = paths.lengths[own], stage.lengths[edges], stage.targets[edges]
        counted = lengths.searchsorted(surely_in[targets] - steps, "right")
        settled += float(_running_total(paths.masses[own])[counted] @ np.exp(steps))
        first[edges] = own.start + counted
        count[edges] = lengths.searchsorted(surely_out[targets] - steps, "right") - counted
    return settled, _Extensions(paths, stage, first, count)


def _merged(by_node: Iterator[tuple[Floats, Floats]]) -> _Paths:
    """Paths of one length into one node have the same future, and become one."""
    all_lengths, all_masses = [], []
    for lengths, masses in by_node:
        order = lengths.argsort()
        lengths = lengths[order]
        starts = np.flatnonzero(np.diff(np.round(lengths, 10), prepend=-np.inf))
        all_lengths.append(lengths[starts])
        all_masses.append(np.add.reduceat(masses[order], starts))
    starts = np.cumsum([0, *map(len, all_lengths)])
    return _Paths(starts, np.concatenate(all_lengths), np.concatenate(all_masses))
