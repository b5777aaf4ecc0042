"""The binormal ROC curve by maximum likelihood (Dorfman and Alf 1969).

A rating falls at or below cutoff c with probability Φ(c) for a healthy case and Φ(b c - a) for a
diseased one, so that TPR = Φ(a + b Φ⁻¹(FPR)) and the area is Φ(a / √(1 + b²)).
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import normal_between
from radstat_server.numerics.rating_tables import FAR, Derivatives, Point, Tables, climb

VERTICAL = 1e9  # A slope that stands for infinity.
_MAX_STEPS = 500
_MANY_CELLS = 10_000  # From here, one more fit repays itself by halving the steps.


@dataclass(frozen=True)
class Binormal:
    """One curve for each table; NaN where the ratings do not determine it."""

    a: Floats
    b: Floats
    degenerate: Bools  # The likelihood is greatest at a limit: a horizontal or vertical line.

    @property
    def area(self) -> Floats:
        return np.asarray(ndtr(self.a / np.hypot(1, self.b)))

    def points(self) -> tuple[Floats, Floats]:
        """The false- and true-positive rates of the first table's curve."""
        a, b, fpr = self.a[0], self.b[0], np.linspace(0, 1, 201)
        if b == VERTICAL:
            return np.array([0, *[ndtr(-a / b)] * 2, 1]), np.array([0.0, 0, 1, 1])
        if b == 0:
            return np.array([0.0, 0, 1, 1]), np.array([0, ndtr(a), ndtr(a), 1])
        return fpr, ndtr(a + b * ndtri(fpr))


def fit(healthy: Floats, diseased: Floats) -> Binormal:
    """Fit each column of counts; the rows are categories, lowest first."""
    a, b, degenerate = _limits(healthy, diseased)
    if (regular := ~degenerate).any():
        a[regular], b[regular] = _maximise(healthy[:, regular], diseased[:, regular])
    return Binormal(a, b, degenerate)


def is_degenerate(healthy: Floats, diseased: Floats) -> Floats:
    """One for each column whose likelihood is greatest at a limit, and otherwise zero."""
    return _limits(healthy, diseased)[2].astype(np.float64)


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


def _intervals(tables: Tables, counts: Floats, z: Floats) -> tuple[Floats, Floats, Floats]:
    """Each category's lower and upper deviate, and its probability (1 if it is empty)."""
    upper = np.where(tables.free, z, FAR)
    lower = np.roll(np.where(tables.free, z, -FAR), 1)
    return lower, upper, np.where(counts > 0, normal_between(lower, upper), 1)


def _log_likelihood(tables: Tables, point: Point) -> Floats:
    a, b, c = point
    p0 = _intervals(tables, tables.healthy, c)[2]
    p1 = _intervals(tables, tables.diseased, b[tables.table] * c - a[tables.table])[2]
    value = tables.total(tables.healthy * np.log(p0) + tables.diseased * np.log(p1))
    return np.where(b > 0, value, np.nan)


def _by_deviate(tables: Tables, counts: Floats, z: Floats) -> tuple[Floats, Floats, Floats]:
    """One class's score, and the diagonal and off-diagonal of its information."""
    lower, upper, p = _intervals(tables, counts, z)
    at_lower, at_upper = (np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi) / p for x in (lower, upper))
    score = counts * at_upper - np.roll(counts * at_lower, -1)
    diagonal = counts * at_upper * (at_upper + upper)
    diagonal += np.roll(counts * at_lower * (at_lower - lower), -1)
    return score, diagonal, -np.roll(counts * at_lower * at_upper, -1)


def _newton_step(tables: Tables, point: Point) -> tuple[Point, Floats]:
    a, b, c = point
    slope = b[tables.table]
    score0, diagonal0, off0 = _by_deviate(tables, tables.healthy, c)
    score1, diagonal1, off1 = _by_deviate(tables, tables.diseased, slope * c - a[tables.table])
    # How the diseased deviates move with a and b, and the information times that.
    moves = np.stack([-np.ones_like(c), c])
    pushed = diagonal1 * moves + off1 * np.roll(moves, -1, 1) + np.roll(off1 * moves, 1, 1)
    coupling = slope * pushed
    coupling[1] -= score1  # Because b multiplies c.
    return Derivatives(
        score=moves * score1,
        information=moves[:, None] * pushed,
        coupling=coupling,
        cutoff_score=score0 + slope * score1,
        diagonal=diagonal0 + slope**2 * diagonal1,
        off_diagonal=off0 + slope**2 * off1,
    ).step(tables)


def _start(tables: Tables, area: Floats) -> Point:
    """Equal variances with the empirical area, and cutoffs at the pooled normal quantiles."""
    a = np.sqrt(2) * ndtri(np.clip(area, 0.01, 0.99))
    prevalence = tables.total(tables.diseased) / tables.total(tables.healthy + tables.diseased)
    mean, sd = prevalence * a, np.sqrt(1 + prevalence * (1 - prevalence) * a**2)
    return a, np.ones_like(a), mean[tables.table] + sd[tables.table] * ndtri(tables.pooled_shares())


def _start_from(pooled: Tables, area: Floats, tables: Tables) -> Point:
    """Refits are near the fit to their mean. Its cutoffs are read off at their own shares."""
    start, shares = _start(pooled, area), ndtri(pooled.pooled_shares())[:-1]
    found = climb(pooled, start, _log_likelihood, _newton_step, _MAX_STEPS)
    a, b = np.repeat(found.parameters, len(tables.first), axis=1)
    own = ndtri(tables.pooled_shares())
    return a, b, np.interp(own, shares, found.cutoffs[:-1] - shares) + own


def _maximise(healthy: Floats, diseased: Floats) -> Floats:
    """The a and b of each table; NaN for any that does not converge."""
    tables = Tables.of(healthy, diseased)
    if healthy.shape[1] > 2 and healthy.size > _MANY_CELLS:
        means = healthy.mean(axis=1, keepdims=True), diseased.mean(axis=1, keepdims=True)
        start = _start_from(Tables.of(*means), roc.area(*means), tables)
    else:
        start = _start(tables, roc.area(healthy, diseased))
    found = climb(tables, start, _log_likelihood, _newton_step, _MAX_STEPS)
    return np.where(found.converged, found.parameters, np.nan)
