"""The linear lasso's path, straight from kink to kink (Osborne, Presnell and Turlach 2000).

With G = X'WX and c = X'Wy, the score is c - Gβ. Each column has one unknown: its coefficient if it
is in the model, where its score is ±λ lassoⱼ, and otherwise its score, while its coefficient is 0.
A tableau gives the unknowns from the others, and at each kink one column exchanges the two.
"""

import numpy as np
from scipy.linalg import blas, lapack

from radstat_server.numerics.arrays import Floats

_LEAST_SHARE = 1e-4  # Of a column's square that the earlier ones must leave unexplained.
_ROUNDING = 1e-13
_MOST_KINKS = 10  # For each column. Ties could make the exchanges go round for ever.


def coefficients(gram: Floats, c: Floats, lasso: Floats, penalties: Floats) -> Floats | None:
    """A line for each of the falling penalties. None if the columns are nearly dependent."""
    root, failed = lapack.dpotrf(gram)
    if failed or (root.diagonal() ** 2 < _LEAST_SHARE * gram.diagonal()).any():
        return None
    tableau = np.asfortranarray(np.column_stack([-gram, c]))
    for j in np.flatnonzero(lasso == 0).tolist():
        _exchange(tableau, j)
    # ±lassoⱼ for a column in the model, and lassoⱼ for one outside; otherwise 0.
    inside, outside = np.zeros(len(c)), lasso.copy()
    betas, done = np.zeros((len(penalties), len(c))), 0
    for _ in range(_MOST_KINKS * len(c)):
        at_zero, slope = tableau[:, -1], tableau[:, :-1].dot(inside)  # Of the unknowns, in λ.
        # Where a score reaches its threshold, or a coefficient that is heading for 0 gets there.
        thresholds = np.copysign(outside, at_zero)
        has_kink = at_zero * (thresholds - inside) > 0
        kinks = np.divide(at_zero, thresholds - slope, out=np.zeros(len(c)), where=has_kink)
        j, first = int(kinks.argmax()), done
        while done < len(penalties) and penalties[done] >= kinks[j] * (1 - _ROUNDING):
            done += 1
        if done > first:
            betas[first:done] = np.where(outside, 0, at_zero + penalties[first:done, None] * slope)
        if done == len(penalties):
            sizes = np.abs(betas)  # A tie can bring in a column that then stays at 0.
            return np.where(sizes > _ROUNDING * sizes.max(axis=1, keepdims=True), betas, 0)
        inside[j], outside[j] = thresholds[j], lasso[j] - outside[j]
        _exchange(tableau, j)
    return None


def _exchange(tableau: Floats, j: int) -> None:
    """Gauss and Jordan's, in place."""
    column = tableau[:, j].copy()
    row = tableau[j] / -column[j]
    row[j], tableau[:, j] = 1 / column[j], 0
    blas.dger(1, column, row, a=tableau, overwrite_a=True)
    tableau[j] = row
