"""Generalized estimating equations with an exchangeable correlation (Liang and Zeger 1986).

Each step is least squares on rows that have been decorrelated within their clusters. For m rows
with correlation α, that takes off the share 1 - √((1 - α) / (1 + (m - 1) α)) of their mean.
"""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics import irls, least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.least_squares import LeastSquares
from radstat_server.numerics.newton import halve

_MOST_STEPS = 200
_SETTLED = 1e-7  # The last step, in standard errors.
_MARGIN = 1e-3  # How near to singular a cluster's correlation matrix may come.


@dataclass(frozen=True)
class Equations:
    """At a solution. The columns and the residuals are weighted and decorrelated."""

    beta: Floats
    x: Floats
    residuals: Floats
    solution: LeastSquares
    dispersion: float
    correlation: float
    is_held: bool  # Whether the correlation's estimate was beyond its range.


def solve(
    model: irls.GlmModel, beta: Floats, clusters: Ints, *, exchangeable: bool
) -> Equations | None:
    """From the estimate under independence. The model's columns are independent."""
    sizes = np.bincount(clusters)
    # As in geepack, a row counts for its weight, and a pair for the product of theirs.
    total, pairs = float(model.weights.sum()), _over_pairs(model.weights, clusters)
    least = -(1 - _MARGIN) / max(sizes.max() - 1, 1)
    point = model.at(model.x @ beta + model.offset)
    for step in range(_MOST_STEPS):
        if point is None:
            return None
        root = np.sqrt(model.weights / model.family.variance(point.mu))
        x, pearson = model.x * (root * point.slope)[:, None], root * (model.y - point.mu)
        squares, estimate = float(pearson @ pearson), 0.0
        dispersion = squares / total
        if exchangeable and sizes.max() > 1 and squares:
            estimate = _over_pairs(np.sqrt(model.weights) * pearson, clusters) / pairs / dispersion
        if correlation := min(max(estimate, least), 1 - _MARGIN):
            shares = (1 - np.sqrt((1 - correlation) / (1 + (sizes - 1) * correlation))) / sizes
            for column in (*x.T, pearson):
                column -= (shares * np.bincount(clusters, column))[clusters]
                column /= np.sqrt(1 - correlation)
        solution = least_squares.solve(x, pearson, tolerance=0)
        if len(solution.kept) < len(beta):
            return None
        if (solution.effects**2).sum() <= _SETTLED**2 * squares / len(pearson):
            return Equations(
                beta, x, pearson, solution, dispersion, correlation, correlation != estimate
            )
        # Late steps are shortened, in case the coefficients and the correlation chase each other.
        end = beta + solution.coefficients[:, 0] * (1 if step < _MOST_STEPS / 8 else 0.5)
        found = halve(lambda b: model.at(model.x @ b + model.offset), beta, end, lambda _: True)
        beta, point = found or (beta, None)
    return None


def _over_pairs(values: Floats, clusters: Ints) -> float:
    """The sum of the products of any two rows of a cluster."""
    sums = np.bincount(clusters, values)
    return float(sums @ sums - values @ values) / 2
