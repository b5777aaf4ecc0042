"""Multinomial logistic regression by Newton's method. Category 0 is the reference."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.least_squares import null_space, solve
from radstat_server.numerics.remote import nearness
from radstat_server.numerics.separation import separated_rows, suspects

_MAX_STEPS = 100
_MAX_HALVINGS = 30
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
    z = x @ inverse_r
    m, rows = int(y.max()), np.arange(len(y))
    observed = y[:, None] == np.arange(1, m + 1)
    gamma = np.asarray(np.linalg.solve(inverse_r, start.T).T, dtype=np.float64)
    logs, converged, enough = log_probabilities(z, gamma), False, _CONVERGED
    for _ in range(_MAX_STEPS):
        p = np.exp(logs[:, 1:])
        score = ((observed - p).T * weights @ z).ravel()
        inverse = np.linalg.pinv(_information(z, p, weights), rcond=1e-15, hermitian=True)
        step = inverse @ score
        if converged := bool(abs(step @ score) < enough * weights.mean()):
            gamma += step.reshape(gamma.shape)
            break
        before = weights @ logs[rows, y]
        for _ in range(_MAX_HALVINGS):
            logs = log_probabilities(z, gamma + step.reshape(gamma.shape))
            if weights @ logs[rows, y] >= before * (1 + 1e-14):
                break
            step /= 2
        gamma += step.reshape(gamma.shape)
        enough = _STALLED if weights @ logs[rows, y] <= before * (1 - 1e-14) else _CONVERGED
    to_beta, beta = np.kron(np.eye(m), inverse_r), gamma @ inverse_r.T
    expected = np.exp(logs) * (weights / weights.mean())[:, None]
    vanishing = expected.min() < _VANISHING
    diverging = _diverging(x, y, beta, expected) if vanishing else np.empty((beta.size, 0))
    covariance = to_beta @ inverse @ to_beta.T
    return Multinomial(beta, covariance, float(weights @ logs[rows, y]), converged, diverging)


def _information(z: Floats, p: Floats, weights: Floats) -> Floats:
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
