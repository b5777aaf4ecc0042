"""Monte Carlo p-values for tables of counts. Replicates run along the last axis."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints

# A statistic is a sum over the rows. This is one's term, from its counts and those expected.
RowTerm = Callable[[Ints, Floats], Floats]

_CELLS_AT_ONCE = 500_000  # In one row of all the tables.
_SLOTS = 1024
_WORTH_TABULATING = 10_000  # Draws.
_MOST_COLUMNS = 30  # About one row in the square root of their number is kept.
_LAST_FEW = 300  # Tables, for which another round of rejection is not worth starting.


class _Binomials:
    """Binomial distributions with one chance and these sizes, tabulated where they are not 0."""

    def __init__(self, sizes: Ints, chance: float) -> None:
        reach = self.reach(sizes, chance)
        self.lowest = np.maximum((sizes * chance).astype(np.int32) - reach, 0) - 1
        # With a count at either end that cannot occur, to stand for all those beyond.
        self.width = min(2 * reach, int(sizes[-1])) + 3
        x = self.lowest[:, None] + np.arange(self.width)
        rest = sizes[:, None] - x
        logs = x * special.logit(chance) - log_factorial(abs(x)) - log_factorial(abs(rest))
        logs[rest < 0] = logs[:, 0] = logs[:, -1] = -np.inf
        self._heights = np.exp(logs - logs.max(axis=1, keepdims=True))
        self._counts = x.ravel().astype(np.int32)
        # All the distribution functions end to end, cut into slots of equal probability.
        shares = self._heights.cumsum(axis=1)
        self._ends = _SLOTS * (shares / shares[:, -1:] + np.arange(len(sizes))[:, None]).ravel()
        slots = self._ends.astype(np.intp)
        self._of_slot = np.repeat(self._counts, np.diff(slots, prepend=0))
        # Where several counts share a slot, it has the place of the first, as a negative number.
        sharing = np.flatnonzero(slots < self._ends)
        first = sharing[np.diff(slots[sharing], prepend=-1) > 0]
        self._of_slot[slots[first]] = ~first

    @staticmethod
    def reach(sizes: Ints, chance: float) -> int:
        """Further than this from the mean, the probability is under 1e-16."""
        return int(12 + 9 * math.sqrt(sizes.max() * chance * (1 - chance)))

    def draw(self, which: Ints, random: np.random.Generator) -> Ints:
        """By inversion, for which the slot is mostly enough (Chen and Asau 1974)."""
        bits = random.bit_generator.random_raw(len(which) // 4 + 1).view(np.uint16)
        slots = which * _SLOTS
        slots += bits[: len(which)] & (_SLOTS - 1)
        found = self._of_slot.take(slots)
        shared = np.flatnonzero(found < 0)
        points = slots[shared] + np.minimum(random.random(len(shared)), 1 - 1e-8)
        places = (~found[shared]).astype(np.intp)
        places += self._ends[places] <= points  # Outside the tails, only two share a slot.
        further = np.flatnonzero(self._ends[places] <= points)
        places[further] = self._ends.searchsorted(points[further], "right")
        found[shared] = self._counts[places]
        return found

    def height(self, which: Ints, counts: Ints) -> Floats:
        """Their probabilities, over that of the mode."""
        places = counts - self.lowest.take(which)
        places.clip(0, self.width - 1, out=places)
        places += which * self.width
        return np.asarray(self._heights.take(places))


def _by_rejection(room: Ints, total: int, chance: float, random: np.random.Generator) -> Ints:
    """A multivariate hypergeometric row is independent binomials, given their sum.

    So draw all but the last, and keep them in proportion to the probability that the last is what
    remains (Arratia and DeSalvo 2016).
    """
    least = room.min(axis=1, keepdims=True)
    sizes = np.unique(np.concatenate([*map(np.arange, least.ravel(), room.max(axis=1) + 1)]))
    binomials = _Binomials(sizes, chance)
    shift = (sizes.searchsorted(least) - least).astype(np.int32)  # From a size to its place.

    def rows(which: Ints) -> Ints:
        if which.shape[1] <= _LAST_FEW:
            return _cell_by_cell(which - shift, total, random)
        row = np.empty_like(which)
        row[-1] = total
        for j, own in enumerate(which[:-1]):
            row[j] = binomials.draw(own, random)
            row[-1] -= row[j]
        height = binomials.height(which[-1], row[-1])
        again = np.flatnonzero(random.random(len(height)) >= height)
        for cells, values in zip(row, rows(which.take(again, axis=1)), strict=True):
            cells[again] = values
        return row

    return rows(room + shift)


def _cell_by_cell(room: Ints, total: int, random: np.random.Generator) -> Ints:
    row, left, later = np.empty_like(room), total, room.sum(axis=0)
    for j in range(len(room) - 1):
        later -= room[j]
        row[j] = random.hypergeometric(room[j], later, left)
        left -= row[j]
    row[-1] = left
    return row


def with_margins(table: Ints, size: int, random: np.random.Generator) -> Iterator[Ints]:
    """Each row in turn of so many random tables with the row and column totals of this one."""
    totals, columns = table.sum(axis=1), table.sum(axis=0)
    order = np.argsort(columns, kind="stable")  # With the largest last, fewest are rejected.
    room = np.repeat(columns[order, None].astype(np.int32), size, axis=1)
    suits_tables = len(columns) < _MOST_COLUMNS and columns.max() < _CELLS_AT_ONCE
    for i, total in enumerate(totals[:-1]):
        chance = total / totals[i:].sum()
        # Tables take a third of the time for a draw, but only many small draws repay making them.
        each = _Binomials.reach(room[:, :100], chance) + _SLOTS // 32
        entries = each * np.ptp(room[:, :100], axis=1).sum()
        if 0 < chance < 1 and room.size > max(_WORTH_TABULATING, entries) and suits_tables:
            row = _by_rejection(room, total, chance, random)
        else:
            row = _cell_by_cell(room, total, random)
        room -= row
        yield row[np.argsort(order)]
    yield room[np.argsort(order)]


def p_value(
    table: Ints, term: RowTerm, replicates: int, seed: int, shares: Floats | None = None
) -> float:
    """The share of tables, the observed one included, whose statistic is at least as large.

    They have the observed margins, or else one row whose categories have these `shares`.
    """
    random = np.random.default_rng(seed)
    if shares is None:
        table = table.T if len(table) < table.shape[1] else table  # Short rows are the quicker.
        expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    else:
        expected = table.sum() * shares[None]
    observed = np.sum(sum(map(term, table[:, :, None], expected)))
    batch, extreme = max(1, _CELLS_AT_ONCE // table.shape[1]), 1
    for done in range(0, replicates, batch):
        size = min(batch, replicates - done)
        if shares is None:
            rows = with_margins(table, size, random)
        else:
            rows = iter([random.multinomial(table.sum(), shares / shares.sum(), size).T])
        drawn = sum(map(term, rows, expected))
        extreme += int(np.sum(drawn >= observed - 64 * np.spacing(observed)))
    return extreme / (replicates + 1)


def log_factorial(counts: Ints) -> Floats:
    if (largest := counts.max()) < counts.size:
        return np.asarray(special.gammaln(np.arange(largest + 1) + 1).take(counts))
    return np.asarray(special.gammaln(counts + 1))


def pearson(row: Ints, expected: Floats) -> Floats:
    return np.asarray((1 / expected) @ (row - expected[:, None]) ** 2)


def improbability(row: Ints, _: Floats) -> Floats:
    """Minus the log of a table's probability given its margins, up to a constant."""
    return np.asarray(log_factorial(row).sum(axis=0))
