"""The proper binormal ROC curve by maximum likelihood (Metz and Pan 1999).

Cases are rated by the likelihood ratio of two normal laws, so the curve never hooks. With
c = (b - 1) / (b + 1), a rating falls between two cutoffs with probability ΔΦ(u) + ΔΦ(w), where

    u = (1 - s c) v + s m,    w = (1 - s c) v - m / c,

v is the cutoff, s is 1 for the healthy and -1 for the diseased, and m = a / (1 + b). The cutoffs
start at the vertex m / 2c if c is negative, and end there if it is positive. The likelihood can
have several maxima, so each table is climbed from several starts.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri, owens_t

from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.binormal import Binormal
from radstat_server.numerics.distributions import normal_between
from radstat_server.numerics.rating_tables import Derivatives, Point, Tables, climb

_LEANS = (
    -0.995,
    -0.6,
    0.1,
    0.6,
    0.995,
)  # The starts: c, as a share of the most that the area allows.
_MAX_STEPS = 60
_LONGEST_STEP = 0.3  # In m or c.
# In log-likelihood. Along a ridge a search creeps on, while the area hardly moves.
_SETTLED, _NEGLIGIBLE = 1e-4, 1e-8
_FAR = 1e15  # A cutoff beyond any vertex.


@dataclass(frozen=True)
class ProperBinormal(Binormal):
    """`a` and `b` are those of the normal laws. A degenerate curve is perfect, or the diagonal."""

    @property
    def area(self) -> Floats:
        """Metz and Pan's, with their bivariate normal integral as Owen's T."""
        slope = 2 * self.b / np.abs(1 - self.b**2)
        return np.asarray(1 - 2 * owens_t(self.a / np.hypot(1, self.b), slope))

    def points(self) -> tuple[Floats, Floats]:
        a, b = self.a[0], self.b[0]
        if np.isinf(a) or b == 1:
            return Binormal(self.a, self.b * np.isfinite(a), self.degenerate).points()
        c, m = (b - 1) / (b + 1), a / (1 + b)
        # Evenly over each class's own range, from the highest cutoff down.
        z = ndtri(np.linspace(0, 1, 202)[1:-1])
        v = np.sort(np.concatenate([(z - s * m) / (1 - s * c) for s in (1, -1)]))[::-1]
        v = v[c * v < m / 2]
        fpr, tpr = (
            ndtr(-(1 - s * c) * v - s * m) + ndtr(m / c - (1 - s * c) * v) - (c > 0)
            for s in (1, -1)
        )
        # A segment that is all but vertical becomes so, or its slope would swamp an average's.
        return np.r_[0, fpr.clip(0, 1).round(7), 1], np.r_[0, tpr.clip(0, 1), 1]


def fit(healthy: Floats, diseased: Floats) -> ProperBinormal:
    """Fit each column of counts; the rows are categories, lowest first."""
    a, b, degenerate = _limits(healthy, diseased)
    if (regular := np.flatnonzero(~degenerate)).size:
        a[regular], b[regular], degenerate[regular] = _maximise(
            healthy[:, regular], diseased[:, regular]
        )
    return ProperBinormal(a, b, degenerate)


def is_degenerate(healthy: Floats, diseased: Floats) -> Floats:
    """One for each column whose operating points alone put it at a limit, and otherwise zero."""
    return _limits(healthy, diseased)[2].astype(np.float64)


def _limits(healthy: Floats, diseased: Floats) -> tuple[Floats, Floats, Bools]:
    """The tables that need no search, and their a and b."""
    n0, n1 = healthy.sum(axis=0), diseased.sum(axis=0)
    false, true = healthy[::-1].cumsum(axis=0), diseased[::-1].cumsum(axis=0)
    rules = [
        ((n0 == 0) | (n1 == 0), np.nan),
        ((true * n0 <= false * n1).all(axis=0), 0),  # No point lies above the diagonal.
        (((false == 0) | (true == n1)).all(axis=0), np.inf),  # All lie on the edges.
        ((healthy + diseased > 0).sum(axis=0) == 2, np.nan),  # Many curves pass through one point.
    ]
    conditions = [condition for condition, _ in rules]
    a = np.select(conditions, [value for _, value in rules], np.nan)
    return a, np.ones_like(a), np.logical_or.reduce(conditions)


@dataclass(frozen=True)
class _Class:
    """One class's deviates at every cutoff. A table's last stands for both ends of its range."""

    tables: Tables
    counts: Floats
    s: int
    m: Floats
    c: Floats
    v: Floats

    @classmethod
    def both(cls, tables: Tables, point: Point) -> list["_Class"]:
        m, c = point[0][tables.table], point[1][tables.table]
        c = np.where(c == 0, 1e-12, c)
        sides = ((tables.healthy, 1), (tables.diseased, -1))
        return [cls(tables, counts, s, m, c, point[2]) for counts, s in sides]

    def deviates(self, v: Floats) -> tuple[Floats, Floats]:
        scaled = (1 - self.s * self.c) * v
        return scaled + self.s * self.m, scaled - self.m / self.c

    def probabilities(self) -> Floats:
        """Of each category; 1 if it is empty."""
        free, vertex = self.tables.free, self.m / (2 * self.c)
        is_first = ~np.roll(free, 1)
        upper = np.where(free, self.v, np.where(self.c > 0, vertex, _FAR))
        lower = np.where(is_first, np.where(self.c < 0, vertex, -_FAR), np.roll(self.v, 1))
        (u0, w0), (u1, w1) = self.deviates(lower), self.deviates(upper)
        return np.where(self.counts > 0, normal_between(u0, u1) + normal_between(w0, w1), 1)

    def derivatives(self) -> tuple[Floats, Floats, Floats]:
        """By cutoff and by (m, c, v): the score, the information, and that with the next cutoff."""
        s, m, c, v, free = self.s, self.m, self.c, self.v, self.tables.free
        # The first and second derivatives of the probability below each cutoff.
        first, second = np.zeros((3, len(v))), np.zeros((3, 3, len(v)))
        moves = ([np.full_like(v, s), -s * v, 1 - s * c], [-1 / c, m / c**2 - s * v, 1 - s * c])
        for z, move in zip(self.deviates(v), map(np.array, moves), strict=True):
            density = free * np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)
            first += density * move
            second -= (z * density * move)[:, None] * move
            second[1, 2] -= s * density
        second[0, 1] += density / c**2  # Only w bends with c.
        second[1, 1] -= 2 * density * m / c**3

        p = self.probabilities()
        ratio, weight = self.counts / p, self.counts / p**2
        pull, next_weight = ratio - np.roll(ratio, -1), np.roll(weight, -1)
        change = first[:2] - np.roll(first[:2], 1, 1)  # Of each category's probability.
        information = -pull * second
        information[:2, :2] += weight * change[:, None] * change
        information[:2, 2] += first[2] * (weight * change - np.roll(weight * change, -1, 1))
        information[2, 2] += first[2] ** 2 * (weight + next_weight)
        return pull * first, information, -next_weight * first[2] * np.roll(first[2], -1)


def _log_likelihood(tables: Tables, point: Point) -> Floats:
    terms = [own.counts * np.log(own.probabilities()) for own in _Class.both(tables, point)]
    return np.where(np.abs(point[1]) < 1, tables.total(terms[0] + terms[1]), np.nan)


def _newton_step(tables: Tables, point: Point) -> tuple[Point, Floats]:
    healthy, diseased = (own.derivatives() for own in _Class.both(tables, point))
    score, information, off_diagonal = (
        np.nan_to_num(x + y, posinf=0, neginf=0) for x, y in zip(healthy, diseased, strict=True)
    )
    (m, c, v), gain = Derivatives(
        score[:2],
        information[:2, :2],
        information[:2, 2],
        score[2],
        information[2, 2],
        off_diagonal,
    ).step(tables)
    size = _LONGEST_STEP / np.maximum(np.maximum(np.abs(m), np.abs(c)), _LONGEST_STEP)
    # The likelihood is even in m, but below 0 a search could not pass c = 0: so it is mirrored.
    is_below, rows = point[0] < 0, tables.table
    return (
        np.where(is_below, -2 * point[0], size * m),
        np.where(is_below, 0, size * c),
        np.where(is_below[rows], -(point[0] / point[1])[rows], size[rows] * v),
    ), gain


def _start(tables: Tables, area: Floats, lean: Floats) -> Point:
    """A curve of roughly this area, and cutoffs at pooled normal quantiles inside their range."""
    area = np.clip(area, 0.53, 0.98)
    c = lean * np.tan(np.pi / 2 * (area - 0.5))  # With a = 0, the area is 1/2 + 2 atan|c| / π.
    m = ndtri(area) * np.sqrt((1 - lean**2) * (1 + c**2) / 2)
    share = tables.total(tables.diseased) / tables.total(tables.healthy + tables.diseased)
    low, high = -m / (1 - c), m / (1 + c)
    within = (1 - share) / (1 - c) ** 2 + share / (1 + c) ** 2
    mean, sd = low + share * (high - low), np.sqrt(within + share * (1 - share) * (high - low) ** 2)
    vertex = ndtr((m / (2 * c) - mean) / sd)
    start, end = (x[tables.table] for x in (np.where(c < 0, vertex, 0), np.where(c < 0, 1, vertex)))
    z = ndtri(start + (end - start) * tables.pooled_shares())
    return m, c, mean[tables.table] + sd[tables.table] * z


def _maximise(healthy: Floats, diseased: Floats) -> tuple[Floats, Floats, Bools]:
    """Each table's a and b, NaN if no search settled, and whether its curve is the diagonal."""
    n, starts = healthy.shape[1], len(_LEANS)
    tables = Tables.of(np.tile(healthy, starts), np.tile(diseased, starts))
    start = _start(tables, np.tile(roc.area(healthy, diseased), starts), np.repeat(_LEANS, n))
    found = climb(tables, start, _log_likelihood, _newton_step, _MAX_STEPS)
    values = np.nan_to_num(found.log_likelihood, nan=-np.inf)
    settled = np.abs(found.gain) < _SETTLED
    best: Ints = values.reshape(starts, n).argmax(axis=0) * n + np.arange(n)

    pooled = tables.healthy + tables.diseased
    by_chance = tables.total(pooled * np.log(pooled / tables.total(pooled)[tables.table]))[:n]
    is_diagonal = values[best] <= by_chance + _NEGLIGIBLE
    m, c = np.where(is_diagonal, 0, np.where(settled[best], found.parameters[:, best], np.nan))
    b = (1 + c) / (1 - c)
    return np.abs(m) * (1 + b), b, is_diagonal
