"""Newton's method for a two-parameter ROC curve and its cutoffs, on many tables of counts at once.

A jackknife needs thousands of fits. Their categories are laid end to end, and one tridiagonal
solve takes a step for all of them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg

from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats, Ints

FAR = 1e3  # A deviate that stands for infinity.
_MAX_HALVINGS = 40
_CONVERGED = 1e-16  # The gain in log-likelihood that the next step promises.
_ROUNDING = 1e-12

Point = tuple[Floats, Floats, Floats]  # Each table's two parameters, and all the cutoffs.


@dataclass(frozen=True)
class Tables:
    """Tables end to end. Each category has a cutoff above it; a table's last is not free."""

    healthy: Floats
    diseased: Floats
    table: Ints

    @classmethod
    def of(cls, healthy: Floats, diseased: Floats) -> "Tables":
        # Merging runs of one class changes no curve (Metz, Herman and Shen 1998).
        table, category = np.nonzero((healthy + diseased).T)
        healthy, diseased = healthy[category, table], diseased[category, table]
        starts = np.flatnonzero(roc.run_starts(healthy, diseased) | (np.diff(table, prepend=0) > 0))
        merged = (np.add.reduceat(counts, starts) for counts in (healthy, diseased))
        return cls(next(merged), next(merged), table[starts])

    @cached_property
    def first(self) -> Ints:
        return np.flatnonzero(np.diff(self.table, prepend=-1))

    @cached_property
    def free(self) -> Bools:
        return np.append(np.diff(self.table) == 0, False)

    def total(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.first)

    def select(self, kept: Bools) -> "Tables":
        rows = kept[self.table]
        return Tables(
            self.healthy[rows], self.diseased[rows], (np.cumsum(kept) - 1)[self.table[rows]]
        )

    def pooled_shares(self) -> Floats:
        """Of each table's cases, those at or below each cutoff; one half where it is not free."""
        counts = self.healthy + self.diseased
        n = self.total(counts)
        share = (np.cumsum(counts) - (np.cumsum(n) - n)[self.table]) / n[self.table]
        return np.where(self.free, share, 0.5)


@dataclass(frozen=True)
class Derivatives:
    """The score and the information. Those of the two parameters are yet to be summed by table."""

    score: Floats  # By parameter,
    information: Floats  # by two parameters,
    coupling: Floats  # and by parameter and cutoff.
    cutoff_score: Floats
    diagonal: Floats
    off_diagonal: Floats  # Of each cutoff with the next.

    def step(self, tables: Tables) -> tuple[Point, Floats]:
        """With the gain that it promises. The cutoffs are eliminated first."""
        diagonal = np.where(tables.free, self.diagonal + _ROUNDING, 1)
        bands = np.stack([np.roll(self.off_diagonal, 1), diagonal, self.off_diagonal])
        sides = np.vstack([self.cutoff_score, self.coupling])
        solved = linalg.solve_banded((1, 1), bands, sides.T).T
        aa, ab, bb = (
            tables.total(self.information[i, j] - self.coupling[i] * solved[1 + j])
            for i, j in ((0, 0), (0, 1), (1, 1))
        )
        a, b = (tables.total(self.score[i] - self.coupling[i] * solved[0]) for i in (0, 1))
        # Far from the maximum the likelihood can curve upwards; still step uphill there.
        step_b = (b - a * ab / aa) / np.abs(bb - ab**2 / aa)
        step_a = a / np.abs(aa) - ab / aa * step_b
        step_c = solved[0] - solved[1] * step_a[tables.table] - solved[2] * step_b[tables.table]
        gain = tables.total(self.cutoff_score * solved[0]) + a * step_a + b * step_b
        return (step_a, step_b, step_c), gain


@dataclass(frozen=True)
class Climbed:
    """Where each table's search ended."""

    parameters: Floats
    log_likelihood: Floats
    gain: Floats  # What a further step promised.
    cutoffs: Floats  # Of the tables that were the last to stop.

    @property
    def converged(self) -> Bools:
        return np.asarray(np.abs(self.gain) < _CONVERGED)


def climb(
    tables: Tables,
    start: Point,
    log_likelihood: Callable[[Tables, Point], Floats],
    newton_step: Callable[[Tables, Point], tuple[Point, Floats]],
    max_steps: int,
) -> Climbed:
    (a, b, c), value = start, log_likelihood(tables, start)
    found, unsolved = np.empty((4, len(a))), np.arange(len(a))
    for _ in range(max_steps):
        (step_a, step_b, step_c), gain = newton_step(tables, (a, b, c))
        found[:, unsolved] = a, b, value, gain

        size, halving = np.ones_like(a), np.abs(gain) >= _CONVERGED
        going = halving.copy()
        for _ in range(_MAX_HALVINGS):  # Each table halves its own step.
            if not halving.any():
                break
            rows = halving[tables.table]
            part = tables if halving.all() else tables.select(halving)
            trial = a + size * step_a, b + size * step_b, c + size[tables.table] * step_c
            tried = log_likelihood(part, (trial[0][halving], trial[1][halving], trial[2][rows]))
            places = np.flatnonzero(halving)
            accepted = tried >= value[places] * (1 + _ROUNDING)
            value[places[accepted]], halving[places[accepted]] = tried[accepted], False
            size[halving] /= 2

        going &= ~halving
        if not going.any():
            break
        c = (c + size[tables.table] * step_c)[going[tables.table]]
        a, b = (a + size * step_a)[going], (b + size * step_b)[going]
        tables, value, unsolved = tables.select(going), value[going], unsolved[going]
    return Climbed(found[:2], found[2], found[3], c)
