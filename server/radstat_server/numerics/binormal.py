"""The binormal ROC curve by maximum likelihood (Dorfman and Alf 1969).

A rating falls at or below cutoff c with probability Φ(c) for a healthy case and Φ(b c - a) for a
diseased one, so that TPR = Φ(a + b Φ⁻¹(FPR)) and the area is Φ(a / √(1 + b²)).

A jackknife needs thousands of fits. Their categories are laid end to end, and one tridiagonal
solve takes a Newton step for all of them.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg
from scipy.special import ndtr, ndtri

from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.distributions import normal_between

VERTICAL = 1e9  # A slope that stands for infinity.
_MAX_STEPS = 500
_MAX_HALVINGS = 40
_CONVERGED = 1e-16  # The gain in log-likelihood that the next step promises.
_ROUNDING = 1e-12
_FAR = 1e3  # A deviate that stands for infinity.


@dataclass(frozen=True)
class Binormal:
    """One curve for each table; NaN where the ratings do not determine it."""

    a: Floats
    b: Floats
    degenerate: Bools  # The likelihood is greatest at a limit: a horizontal or vertical line.

    @property
    def area(self) -> Floats:
        return np.asarray(ndtr(self.a / np.hypot(1, self.b)))


def fit(healthy: Floats, diseased: Floats) -> Binormal:
    """Fit each column of counts; the rows are categories, lowest first."""
    a, b, degenerate = _limits(healthy, diseased)
    if (regular := ~degenerate).any():
        a[regular], b[regular] = _maximise(healthy[:, regular], diseased[:, regular])
    return Binormal(a, b, degenerate)


def is_degenerate(healthy: Floats, diseased: Floats) -> Floats:
    """One for each column whose likelihood is greatest at a limit, and otherwise zero."""
    return _limits(healthy, diseased)[2].astype(np.float64)


def points(a: float, b: float) -> tuple[Floats, Floats]:
    fpr = np.linspace(0, 1, 201)
    if b == VERTICAL:
        return np.array([0, *[ndtr(-a / b)] * 2, 1]), np.array([0.0, 0, 1, 1])
    if b == 0:
        return np.array([0.0, 0, 1, 1]), np.array([0, ndtr(a), ndtr(a), 1])
    return fpr, ndtr(a + b * ndtri(fpr))


def _limits(healthy: Floats, diseased: Floats) -> tuple[Floats, Floats, Bools]:
    """The tables that a straight line fits perfectly, and that line (Metz 1989)."""
    category = np.arange(len(healthy))[:, None]
    low0, low1 = (np.argmax(n > 0, axis=0) for n in (healthy, diseased))
    high0, high1 = (len(n) - 1 - np.argmax(n[::-1] > 0, axis=0) for n in (healthy, diseased))
    n0, n1 = healthy.sum(axis=0), diseased.sum(axis=0)

    def count(counts: Floats, where: Bools) -> Floats:
        return np.asarray((counts * where).sum(axis=0))

    horizontal = count(diseased, (low0 < category) & (category < high0)) == 0
    vertical = count(healthy, (low1 < category) & (category < high1)) == 0
    height = ndtri(count(diseased, category >= high0) / n1)
    place = ndtri(count(healthy, category <= low1) / n0)
    rules = [
        ((n0 == 0) | (n1 == 0), np.nan, np.nan),
        ((low0 >= high1) & (low1 >= high0), 0, 1),  # One category: the diagonal.
        (high0 <= low1, np.inf, 0),  # The classes do not overlap.
        (high1 <= low0, -np.inf, 0),
        (horizontal & ~vertical & (low0 < high0), height, 0),
        (vertical & ~horizontal & (low1 < high1), VERTICAL * place, VERTICAL),
    ]
    conditions, a, b = (list(column) for column in zip(*rules, strict=True))
    degenerate = horizontal | vertical | conditions[0]
    return np.select(conditions, a, np.nan), np.select(conditions, b, np.nan), degenerate


@dataclass(frozen=True)
class _Tables:
    """Tables end to end. Each category has a cutoff above it; a table's last is not free."""

    healthy: Floats
    diseased: Floats
    table: Ints

    @classmethod
    def of(cls, healthy: Floats, diseased: Floats) -> "_Tables":
        # Merging runs of one class changes neither a nor b (Metz, Herman and Shen 1998).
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

    def select(self, kept: Bools) -> "_Tables":
        rows = kept[self.table]
        return _Tables(
            self.healthy[rows], self.diseased[rows], (np.cumsum(kept) - 1)[self.table[rows]]
        )

    def intervals(self, counts: Floats, z: Floats) -> tuple[Floats, Floats, Floats]:
        """Each category's lower and upper deviate, and its probability (1 if it is empty)."""
        upper = np.where(self.free, z, _FAR)
        lower = np.roll(np.where(self.free, z, -_FAR), 1)
        return lower, upper, np.where(counts > 0, normal_between(lower, upper), 1)

    def log_likelihood(self, a: Floats, b: Floats, c: Floats) -> Floats:
        p0 = self.intervals(self.healthy, c)[2]
        p1 = self.intervals(self.diseased, b[self.table] * c - a[self.table])[2]
        value = self.total(self.healthy * np.log(p0) + self.diseased * np.log(p1))
        return np.where(b > 0, value, np.nan)

    def derivatives(self, counts: Floats, z: Floats) -> tuple[Floats, Floats, Floats]:
        """One class's score by deviate, and the diagonal and off-diagonal of its information."""
        lower, upper, p = self.intervals(counts, z)
        at_lower, at_upper = (np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi) / p for x in (lower, upper))
        score = counts * at_upper - np.roll(counts * at_lower, -1)
        diagonal = counts * at_upper * (at_upper + upper)
        diagonal += np.roll(counts * at_lower * (at_lower - lower), -1)
        return score, diagonal, -np.roll(counts * at_lower * at_upper, -1)


def _newton_step(
    tables: _Tables, a: Floats, b: Floats, c: Floats
) -> tuple[Floats, Floats, Floats, Floats]:
    """Steps for a, b and c, and the gain they promise. The cutoffs are eliminated first."""
    slope = b[tables.table]
    score0, diagonal0, off0 = tables.derivatives(tables.healthy, c)
    score1, diagonal1, off1 = tables.derivatives(tables.diseased, slope * c - a[tables.table])
    # How the diseased deviates move with a and b, and the information times that.
    moves = np.stack([-np.ones_like(c), c])
    pushed = diagonal1 * moves + off1 * np.roll(moves, -1, 1) + np.roll(off1 * moves, 1, 1)
    score_c, coupling = score0 + slope * score1, slope * pushed
    coupling[1] -= score1  # Because b multiplies c.

    off = off0 + slope**2 * off1
    diagonal = np.where(tables.free, diagonal0 + slope**2 * diagonal1 + _ROUNDING, 1)
    bands = np.stack([np.roll(off, 1), diagonal, off])
    solved = linalg.solve_banded((1, 1), bands, np.vstack([score_c, coupling]).T).T

    def reduced(i: int, j: int) -> Floats:
        return tables.total(moves[i] * pushed[j] - coupling[i] * solved[1 + j])

    aa, ab, bb = reduced(0, 0), reduced(0, 1), reduced(1, 1)
    score_a, score_b = (tables.total(moves[i] * score1 - coupling[i] * solved[0]) for i in (0, 1))
    # Far from the maximum the likelihood can curve upwards in b; still step uphill there.
    step_b = (score_b - score_a * ab / aa) / np.abs(bb - ab**2 / aa)
    step_a = (score_a - ab * step_b) / aa
    step_c = solved[0] - solved[1] * step_a[tables.table] - solved[2] * step_b[tables.table]
    gain = tables.total(score_c * solved[0]) + score_a * step_a + score_b * step_b
    return step_a, step_b, step_c, gain


def _start(tables: _Tables, area: Floats) -> tuple[Floats, Floats, Floats]:
    """Equal variances with the empirical area, and cutoffs at the pooled normal quantiles."""
    a = np.sqrt(2) * ndtri(np.clip(area, 0.01, 0.99))
    counts = tables.healthy + tables.diseased
    n = tables.total(counts)
    prevalence = tables.total(tables.diseased) / n
    share = (np.cumsum(counts) - (np.cumsum(n) - n)[tables.table]) / n[tables.table]
    mean, sd = prevalence * a, np.sqrt(1 + prevalence * (1 - prevalence) * a**2)
    c = mean[tables.table] + sd[tables.table] * ndtri(np.where(tables.free, share, 0.5))
    return a, np.ones_like(a), c


def _maximise(healthy: Floats, diseased: Floats) -> tuple[Floats, Floats]:
    """The a and b of each table; NaN for any that does not converge."""
    tables = _Tables.of(healthy, diseased)
    a, b, c = _start(tables, roc.area(healthy, diseased))
    value = tables.log_likelihood(a, b, c)
    found = np.full((2, len(a)), np.nan)
    unsolved = np.arange(len(a))
    for _ in range(_MAX_STEPS):
        step_a, step_b, step_c, gain = _newton_step(tables, a, b, c)
        converged = np.abs(gain) < _CONVERGED
        found[:, unsolved[converged]] = a[converged], b[converged]

        size = np.ones_like(a)  # Each table halves its own step.
        for _ in range(_MAX_HALVINGS):
            trial = a + size * step_a, b + size * step_b, c + size[tables.table] * step_c
            trial_value = tables.log_likelihood(*trial)
            accepted = trial_value >= value * (1 + _ROUNDING)
            if accepted.all():
                break
            size[~accepted] /= 2

        going = accepted & ~converged
        if not going.any():
            break
        a, b, c = trial[0][going], trial[1][going], trial[2][going[tables.table]]
        tables, value, unsolved = tables.select(going), trial_value[going], unsolved[going]
    return found[0], found[1]
