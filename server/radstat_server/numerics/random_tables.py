"""Monte Carlo p-values for tables of counts."""

from collections.abc import Callable

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints

_CELLS_AT_ONCE = 1_000_000


def with_margins(table: Ints, size: int, random: np.random.Generator) -> Ints:
    """Random tables, along the first axis, with the row and column totals of this one."""
    tables = np.empty((size, *table.shape), dtype=np.intp)
    room = np.tile(table.sum(axis=0), (size, 1))
    for i, total in enumerate(table.sum(axis=1)):
        left, later = np.full(size, total), room.sum(axis=1)
        for j in range(table.shape[1]):
            later -= room[:, j]
            tables[:, i, j] = random.hypergeometric(room[:, j], later, left)
            left -= tables[:, i, j]
        room -= tables[:, i]
    return tables


def p_value(
    table: Ints, draw: Callable[[int], Ints], statistic: Callable[[Ints], Floats], replicates: int
) -> float:
    """The share of tables, the observed one included, whose statistic is at least as large."""
    observed = statistic(table[None])[0]
    batch, extreme = max(1, _CELLS_AT_ONCE // table.size), 1
    for done in range(0, replicates, batch):
        drawn = statistic(draw(min(batch, replicates - done)))
        extreme += int((drawn >= observed - 64 * np.spacing(observed)).sum())
    return extreme / (replicates + 1)


def improbability(tables: Ints) -> Floats:
    """Minus the log of each table's probability given its margins, up to a constant."""
    return np.asarray(special.gammaln(tables + 1).sum(axis=(1, 2)))
