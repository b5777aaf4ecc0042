"""Predictive mean matching (Little 1988) on a bootstrap sample, which makes it proper."""

import numpy as np
from numpy.random import Generator

from radstat_server.numerics.arrays import Floats, Ints

DONORS = 10  # Of a bootstrap sample, so about six different rows.
_RIDGE = 1e-5
_JITTER = 1e-7  # Breaks ties afresh for each row, so that all equal donors are used.


def draw_numbers(random: Generator, x: Floats, y: Floats, new: Floats) -> Floats:
    """For each row of `new`: its prediction of y's first column, plus a near row's residual.

    Rows are near if all of y's predictions are. Further columns, such as a spline's, keep a curve.
    """
    sample = random.integers(len(x), size=len(x))
    x, y = x[sample], y[sample]
    products = x.T @ x
    products[np.diag_indices_from(products)] += _RIDGE * len(x)
    slopes = np.linalg.solve(products, x.T @ y)
    fitted, wanted = x @ slopes, new @ slopes
    jittered = (own + _JITTER * random.random(own.shape) for own in (fitted, wanted))
    donors = _one_of_nearest(random, *jittered)
    return np.asarray(wanted[:, 0] + y[donors, 0] - fitted[donors, 0])


def _one_of_nearest(random: Generator, points: Floats, wanted: Floats) -> Ints:
    k = min(DONORS, len(points))
    chosen = random.integers(k, size=len(wanted))
    if points.shape[1] > 1:
        from scipy.spatial import KDTree

        near = KDTree(points).query(wanted, k, eps=0.5)[1].reshape(len(wanted), k)
        return np.asarray(near[np.arange(len(wanted)), chosen])
    order = np.argsort(points[:, 0])
    line = points[order, 0]
    # The k nearest are a run, which moves on when its first point is farther than the next.
    first = np.searchsorted((line[:-k] + line[k:]) / 2, wanted[:, 0])
    return np.asarray(order[first + chosen])
