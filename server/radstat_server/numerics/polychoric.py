"""The correlation of a bivariate normal that thresholds cut into a table (Olsson 1979).

The parameters are the correlation, the row thresholds and the column thresholds, in that order.
"""

import math
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.bracketing import find_root, find_root_outwards
from radstat_server.numerics.distributions import bivariate_normal_cdf
from radstat_server.numerics.newton import Maximum, Point, maximise

_FAR = 12.0  # Stands for an infinite threshold.
_LEAST_BY_DIFFERENCES = 1e-7
_NEARLY_ONE = 1 - 1e-9
_LOG_ROOT_TWO_PI = math.log(2 * math.pi) / 2


@dataclass(frozen=True)
class PolychoricFit:
    parameters: Floats
    std_errors: Floats  # NaN for a parameter that was held fixed, or is on the boundary.
    deviance: float
    gain: float  # Twice the log-likelihood ratio against no correlation.
    converged: bool


@dataclass(frozen=True)
class LikelihoodLimits:
    """The correlations that a likelihood-ratio test does not reject."""

    table: Ints
    fitted: PolychoricFit

    @property
    def estimate(self) -> float:
        return float(self.fitted.parameters[0])

    def signed_root(self) -> float:
        """Of the statistic against no correlation."""
        return math.copysign(self._root(0), self.estimate)

    def bounds(self, critical: float) -> tuple[float, float]:
        return self._limit(-1, critical), self._limit(1, critical)

    def _limit(self, end: int, critical: float) -> float:
        def beyond(z: float) -> float:
            return self._root(math.tanh(z)) - critical

        near = math.atanh(min(max(self.estimate, -_NEARLY_ONE), _NEARLY_ONE))
        far, last = near, end * math.atanh(_NEARLY_ONE)
        step = end * critical / math.sqrt(self.table.sum())
        while beyond(far) < 0:
            if far == last:
                return end
            near, far, step = far, min(max(far + step, -abs(last)), abs(last)), 2 * step
        return math.tanh(find_root(beyond, near, far, 1e-7))

    def _root(self, rho: float) -> float:
        return math.sqrt(max(2 * (self._peak - _profile(self.table, rho)), 0))

    @cached_property
    def _peak(self) -> float:
        if abs(self.estimate) == 1:
            return _saturated(self.table)
        return _profile(self.table, self.estimate)


def fit(table: Ints, *, jointly: bool) -> PolychoricFit:
    """The table has no empty row or column."""
    parameters = np.append(0.0, _margins_cuts(table))
    errors = np.full(len(parameters), np.nan)
    rows, columns = np.nonzero(table)
    for sign in (1, -1):
        # With no discordant pair, a perfect correlation reproduces the table.
        if (np.diff(sign * columns[np.lexsort((sign * columns, rows))]) >= 0).all():
            parameters[0] = sign
            return PolychoricFit(parameters, errors, math.nan, math.nan, converged=True)

    def falling_score(z: float) -> float:
        return -float(_evaluate(table, np.append(math.tanh(z), parameters[1:]))[1][0])

    parameters[0] = math.tanh(find_root_outwards(falling_score, 0, 0.25))
    free = len(parameters) if jointly else 1
    top = _newton(table, parameters, free)
    if not top.settled:
        return PolychoricFit(parameters * np.nan, errors, math.nan, math.nan, converged=False)
    parameters[:free], errors[:free] = top.point.parameters, np.sqrt(top.covariance.diagonal())
    fitted = top.point.log_lik
    deviance = 2 * (_saturated(table) - fitted)
    gain = 2 * (fitted - _saturated(table.sum(axis=0)) - _saturated(table.sum(axis=1)))
    return PolychoricFit(parameters, errors, max(0.0, deviance), max(0.0, gain), converged=True)


def mean_deviance(table: Ints, parameters: Floats) -> float:
    """What to expect under the model. Cells that expect only a few cases add more than 1 each."""
    cells = _cells(*_edges(table, parameters[1:]), parameters[0])
    expected = np.maximum(table.sum() * cells.ravel(), 1e-12)
    few, counts = expected[expected < 30, None], np.arange(100)
    poisson = np.exp(special.xlogy(counts, few) - few - special.gammaln(counts + 1))
    of_few = 2 * (poisson * special.xlogy(counts, counts / few)).sum()
    return float(of_few + (1 + 1 / (6 * expected[expected >= 30])).sum()) - sum(table.shape)


def _margins_cuts(table: Ints) -> Floats:
    shares = [table.sum(axis=axis).cumsum()[:-1] / table.sum() for axis in (1, 0)]
    return np.asarray(special.ndtri(np.concatenate(shares)))


def _edges(table: Ints, cuts: Floats) -> tuple[Floats, Floats]:
    rows, columns = (np.r_[-_FAR, own, _FAR] for own in np.split(cuts, [len(table) - 1]))
    return rows, columns


def _cells(a: Floats, b: Floats, rho: float) -> Floats:
    return np.asarray(np.diff(np.diff(bivariate_normal_cdf(a[:, None], b, rho), axis=0), axis=1))


def _profile(table: Ints, rho: float) -> float:
    """The log-likelihood after a step of Fisher scoring from the margins' thresholds.

    Holding the thresholds fixed would overstate the precision of a strong correlation.
    """
    cuts, (i, j) = _margins_cuts(table), np.nonzero(table)
    a, b = _edges(table, cuts)

    def by_threshold(own: Floats, other: Floats) -> Floats:
        """Raising a threshold moves a slice from each cell above it to the one below."""
        slices = np.exp(_log_slice(own[1:-1, None], other[:-1], other[1:], rho))
        return np.asarray(np.diff(np.eye(len(own))[1:-1])[:, :, None] * slices[:, None, :])

    by_rows, by_columns = by_threshold(a, b), by_threshold(b, a).transpose(0, 2, 1)
    slopes = np.concatenate([by_rows, by_columns]).reshape(len(cuts), -1)
    cells = np.maximum(_cells(a, b, rho), _LEAST_BY_DIFFERENCES).ravel()
    information = table.sum() * (slopes / cells) @ slopes.T
    step = np.linalg.lstsq(information, slopes @ (table.ravel() / cells))[0]

    def log_likelihood(thresholds: Floats) -> float:
        a, b = _edges(table, thresholds)
        if not ((np.diff(a) > 0).all() and (np.diff(b) > 0).all()):
            return -math.inf
        return float(table[i, j] @ _log_cells(a, b, rho, i, j))

    return max(log_likelihood(cuts + share * step) for share in (0, 0.5, 1))


def _saturated(counts: Ints) -> float:
    return float(special.xlogy(counts, counts / counts.sum()).sum())


def _newton(table: Ints, parameters: Floats, free: int) -> Maximum[Point]:
    """Over the first `free` parameters."""

    def evaluate(own: Floats) -> Point:
        every = np.append(own, parameters[free:])
        log_likelihood, score = _evaluate(table, every)
        return Point(own, log_likelihood, score[:free], _information(table, every, free))

    first = evaluate(parameters[:free])
    return maximise(evaluate, first, is_done=lambda at: at.promise < 1e-12, rounding=1e-10)


def _information(table: Ints, parameters: Floats, free: int) -> Floats:
    """Minus the Hessian, by central differences of the score."""
    h = 1e-5 * (1 - parameters[0] ** 2)
    rows = [
        (_evaluate(table, parameters - step)[1] - _evaluate(table, parameters + step)[1])[:free]
        for step in h * np.eye(len(parameters))[:free]
    ]
    return np.asarray((np.array(rows) + np.transpose(rows)) / (4 * h))


def _evaluate(table: Ints, parameters: Floats) -> tuple[float, Floats]:
    """The log-likelihood and its gradient."""
    rho = float(parameters[0])
    a, b = _edges(table, parameters[1:])
    if not (abs(rho) < 1 and (np.diff(a) > 0).all() and (np.diff(b) > 0).all()):
        return -math.inf, parameters * np.nan
    i, j = np.nonzero(table)
    counts, sd = table[i, j], math.sqrt(1 - rho * rho)
    logs = _log_cells(a, b, rho, i, j)

    def corner(x: Floats, y: Floats) -> Floats:
        log_density = -(x * x + ((y - rho * x) / sd) ** 2) / 2 - math.log(2 * math.pi * sd)
        return np.asarray(np.exp(log_density - logs))

    def by_threshold(own: Floats, at: Ints, low: Floats, high: Floats) -> Floats:
        upper, lower = (
            np.bincount(k, counts * np.exp(_log_slice(own[k], low, high, rho) - logs), len(own))
            for k in (at + 1, at)
        )
        return np.asarray(upper - lower, dtype=float)[1:-1]

    top, bottom, right, left = a[i + 1], a[i], b[j + 1], b[j]
    by_rho = corner(top, right) - corner(top, left) - corner(bottom, right) + corner(bottom, left)
    by_rows, by_columns = by_threshold(a, i, left, right), by_threshold(b, j, bottom, top)
    return float(counts @ logs), np.r_[counts @ by_rho, by_rows, by_columns]


def _log_slice(x: Floats, low: Floats, high: Floats, rho: float) -> Floats:
    """The log of the density of X at x, times P(low < Y < high | x)."""
    low, high = ((y - rho * x) / math.sqrt(1 - rho * rho) for y in (low, high))
    low, high = np.minimum(low, -high), np.minimum(high, -low)  # Mirrored into the lower tail.
    log_high = special.log_ndtr(high)
    between = log_high + np.log(-np.expm1(special.log_ndtr(low) - log_high))
    return np.asarray(between - x * x / 2 - _LOG_ROOT_TWO_PI)


def _log_cells(a: Floats, b: Floats, rho: float, i: Ints, j: Ints) -> Floats:
    cells = _cells(a, b, rho)[i, j]
    logs: Floats = np.log(np.maximum(cells, _LEAST_BY_DIFFERENCES))
    # Differences lose a far outlier's tiny probability, so that is integrated directly.
    if (tiny := cells < _LEAST_BY_DIFFERENCES).any():
        nodes, weights = _quadrature()
        i, j = i[tiny, None], j[tiny, None]
        half = (a[i + 1] - a[i]) / 2
        slices = _log_slice(a[i] + half * (1 + nodes), b[j], b[j + 1], rho)
        logs[tiny] = special.logsumexp(slices, axis=1, b=half * weights)
    return logs


@cache
def _quadrature() -> tuple[Floats, Floats]:
    return np.polynomial.legendre.leggauss(300)
