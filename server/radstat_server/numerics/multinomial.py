"""Multinomial logistic regression by Newton's method. Category 0 is the reference."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg, special

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.least_squares import null_space, solve
from radstat_server.numerics.newton import Maximum, Point, maximise
from radstat_server.numerics.remote import nearness
from radstat_server.numerics.separation import separated_rows, suspects

_CONVERGED = 1e-11  # The gain in log-likelihood that the next step promises, per unit weight.
_STALLED = 1e-8  # The same, once steps gain nothing: under separation, the promise is rounding.
_VANISHING = 1e-7  # A fitted count that may be on its way to zero.


@dataclass(frozen=True)
class Multinomial:
    coefficients: Floats  # A row for each category but the reference.
    covariance: Floats  # Of those rows, end to end.
    log_likelihood: float
    converged: bool
    diverging: Floats  # Columns: the directions of the coefficients that separation leaves free.


@dataclass(frozen=True)
class _PointWithLogs(Point):
    logs: Floats  # Of each row's probabilities.

    def inverse(self) -> tuple[Floats, bool]:
        """No step is taken along a direction whose curvature is lost in rounding."""
        return _pseudo_inverse(self.information), True


def _pseudo_inverse(information: Floats) -> Floats:
    return np.asarray(np.linalg.pinv(information, rcond=1e-15, hermitian=True), dtype=np.float64)


def log_probabilities(x: Floats, coefficients: Floats) -> Floats:
    eta = np.column_stack([np.zeros(len(x)), x @ coefficients.T])
    return np.asarray(special.log_softmax(eta, axis=1))


def fit(x: Floats, inverse_r: Floats, y: Ints, weights: Floats) -> Multinomial:
    """`x` has full rank, and `inverse_r` makes its columns orthonormal."""
    start = np.zeros((int(y.max()), x.shape[1]))
    return _newton(x, y, weights, *(_without_far_rows(x, y, weights) or (inverse_r, start)))


def _without_far_rows(x: Floats, y: Ints, weights: Floats) -> tuple[Floats, Floats] | None:
    """The other rows' `inverse_r` and coefficients, if those predict the farthest row well."""
    if (near := nearness(x)) is None:
        return None
    rows = near > np.sqrt(near.min())
    basis = solve(x[rows], np.empty((int(rows.sum()), 0)))
    if len(basis.kept) < x.shape[1] or y[rows].max() < y.max():
        return None
    start = np.zeros((int(y.max()), x.shape[1]))
    found = _newton(x[rows], y[rows], weights[rows], basis.inverse_r, start)
    far_logs = log_probabilities(x[~rows], found.coefficients)[np.arange((~rows).sum()), y[~rows]]
    usable = found.converged and not found.diverging.size and far_logs.min() > -_VANISHING
    return (basis.inverse_r, found.coefficients) if usable else None


def _newton(x: Floats, y: Ints, weights: Floats, inverse_r: Floats, start: Floats) -> Multinomial:
    z, m, unit = x @ inverse_r, int(y.max()), float(weights.mean())
    observed = y[:, None] == np.arange(1, m + 1)

    def evaluate(gamma: Floats) -> _PointWithLogs:
        logs = log_probabilities(z, gamma.reshape(start.shape))
        p, log_lik = np.exp(logs[:, 1:]), float(weights @ logs[np.arange(len(y)), y])
        score = ((observed - p).T * weights @ z).ravel()
        return _PointWithLogs(gamma, log_lik, score, information(z, p, weights), logs)

    def is_done(at: Maximum[_PointWithLogs]) -> bool:
        stalled = at.last_gain <= 1e-14 * abs(at.point.log_lik)
        return at.promise < (_STALLED if stalled else _CONVERGED) * unit

    first = evaluate(np.linalg.solve(inverse_r, start.T).T.astype(np.float64).ravel())
    top = maximise(evaluate, first, unit, is_done=is_done)
    to_beta = np.kron(np.eye(m), inverse_r)
    beta = (to_beta @ (top.point.parameters + top.next_step)).reshape(start.shape)
    expected = np.exp(top.point.logs) * (weights / unit)[:, None]
    vanishing = expected.min() < _VANISHING
    diverging = _diverging(x, y, beta, expected) if vanishing else np.empty((beta.size, 0))
    covariance = to_beta @ top.covariance @ to_beta.T
    if diverging.size:  # Those directions' vast variances would swamp the others' digits.
        rest = linalg.null_space(np.linalg.solve(to_beta, diverging).T, rcond=0)
        inverse = _pseudo_inverse(rest.T @ top.point.information @ rest)
        covariance = to_beta @ rest @ inverse @ rest.T @ to_beta.T
    return Multinomial(beta, covariance, top.point.log_lik, top.stopped, diverging)


def information(z: Floats, p: Floats, weights: Floats) -> Floats:
    m, k = p.shape[1], z.shape[1]
    blocks = np.empty((m, k, m, k))
    for a in range(m):
        for b in range(a + 1):
            curvature = weights * p[:, a] * ((a == b) - p[:, b])
            blocks[a, :, b] = blocks[b, :, a] = z.T * curvature @ z
    return blocks.reshape(m * k, m * k)


def _diverging(x: Floats, y: Ints, beta: Floats, expected: Floats) -> Floats:
    """Each row's log odds against each other category is a binary comparison that can separate."""
    categories = np.eye(len(beta) + 1)[:, 1:]
    row, other = np.nonzero(y[:, None] != np.arange(len(categories)))
    signs = categories[y[row]] - categories[other]
    comparisons = (signs[:, :, None] * x[row, None, :]).reshape(len(row), -1)
    ones = np.ones(len(row))
    suspect = suspects(comparisons, ones, ones, expected[row, other])
    separated = separated_rows(comparisons, ones, suspect, beta.ravel())
    return null_space(comparisons[~separated])
