"""Finds the outcomes that a model can fit perfectly, at infinite coefficients.

They exist when some direction b has x'b ≥ 0 for every row, signed towards its outcome, and x'b > 0
for some (Albert and Anderson 1984).
"""

import numpy as np
import scipy
from scipy import sparse

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.irls import GlmFit
from radstat_server.numerics.least_squares import null_space, solve

_FAINT = 1e-8  # Of the largest score; a row with less is lost in the others' rounding error.
_MAX_PASSES = 50
_ALIASED = 1e-11
_ROUNDING = 1e-9


def suspects(x: Floats, sign: Floats, residuals: Floats, weights: Floats) -> Bools:
    """The rows that cannot be cleared of separation, given working residuals and weights.

    The residuals of a weighted regression, times the weights, are at right angles to every x'b. So
    if they all keep their rows' signs, no b can move any of those rows towards its outcome.
    """
    signed: Bools = sign != 0
    scores = np.abs(weights * residuals)
    suspect: Bools = signed & (scores <= _FAINT * scores.max())
    for _ in range(_MAX_PASSES):
        if (suspect == signed).all():
            break
        step = solve(x, residuals, np.where(suspect, 0, weights), _ALIASED)
        change = np.zeros(x.shape[1])
        change[step.kept] = step.coefficients[:, 0]
        doubtful = signed & ~suspect & (sign * (x @ change) > np.abs(residuals) / 2)
        if not doubtful.any():
            return suspect
        suspect |= doubtful
    return signed


def separated_rows(x: Floats, sign: Floats, suspect: Bools, estimate: Floats) -> Bools:
    """`x` has full rank. Only suspects can be separated, so b must leave the other rows alone."""
    found = np.zeros(len(x), dtype=bool)
    if not suspect.any():
        return found
    if (sign * (x @ estimate) > 0).all():
        return ~found
    directions = null_space(x[~suspect])
    if not directions.size:
        return found
    moves = sign[suspect, None] * (x[suspect] @ directions)
    moves[np.abs(moves) < _ROUNDING * (np.abs(x[suspect]) @ np.abs(directions))] = 0
    moves /= np.maximum(np.abs(moves).max(axis=0), np.finfo(float).tiny)
    kinds, kind = np.unique(moves.round(12), axis=0, return_inverse=True)
    n, k = kinds.shape
    # Maximise the sum of s, where 0 ≤ s ≤ 1 and s ≤ moves b: s is 1 wherever b can separate.
    best = scipy.optimize.linprog(  # type: ignore[call-overload]
        np.concatenate([np.zeros(k), -np.ones(n)]),
        A_ub=sparse.hstack([sparse.csr_array(-kinds), sparse.eye_array(n)]),
        b_ub=np.zeros(n),
        bounds=[(None, None)] * k + [(0, 1)] * n,
    )
    found[suspect] = best.x is not None and best.x[k:][kind.ravel()] > 0.5
    return found


def separated_in(fit: GlmFit) -> Bools:
    """The rows of a generalized linear model whose η runs off to infinity."""
    model, kept = fit.point.model, fit.solution.kept
    ends = np.array([model.family.low, model.family.high])
    out_of_reach = np.isfinite(ends) & np.isinf(model.link.of(ends))
    sign = np.where(model.y[:, None] == ends, np.where(out_of_reach, [-1.0, 1.0], 0), 0).sum(axis=1)
    x = model.x if len(kept) == model.x.shape[1] else model.x[:, kept]
    suspect = suspects(x, sign, fit.point.working_residuals, fit.point.working_weights)
    return separated_rows(x, sign, suspect, fit.coefficients[kept])
