"""Finds the outcomes that a model can fit perfectly, at infinite coefficients.

They exist when some direction b has x'b ≥ 0 for every row, signed towards its outcome, and x'b > 0
for some (Albert and Anderson 1984).
"""

import numpy as np
import scipy
from scipy import sparse

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.irls import Fit
from radstat_server.numerics.least_squares import null_space

_NEARLY_PERFECT = 0.05  # When the deviance has settled, a separated row is fitted far closer.
_ROUNDING = 1e-9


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


def separated_in(fit: Fit) -> Bools:
    """The rows of a generalized linear model whose η runs off to infinity."""
    model, kept = fit.point.model, fit.solution.kept
    ends = np.array([model.family.low, model.family.high])
    out_of_reach = np.isfinite(ends) & np.isinf(model.link.of(ends))
    sign = np.where(model.y[:, None] == ends, [-1.0, 1.0] * out_of_reach, 0).sum(axis=1)
    suspect = (sign != 0) & (np.abs(model.y - fit.point.mu) < _NEARLY_PERFECT)
    x = model.x if len(kept) == model.x.shape[1] else model.x[:, kept]
    return separated_rows(x, sign, suspect, fit.coefficients[kept])
