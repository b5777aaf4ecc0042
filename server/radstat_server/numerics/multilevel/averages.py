"""Probabilities averaged over normal random effects."""

from collections.abc import Callable
from functools import cache

import numpy as np
import scipy
from scipy import special

from radstat_server.numerics.arrays import Floats

SOFTMAX_POINTS = 2**13
_REACH = 8.5  # Standard deviations.


def normal_nodes(std_dev: float) -> tuple[Floats, Floats]:
    """The trapezoid rule, which unlike Gauss-Hermite stays exact when the spread is wide."""
    half = int(np.ceil(_REACH * min(max(3 * std_dev, 2), 100)))
    nodes = np.linspace(-_REACH, _REACH, 2 * half + 1, dtype=np.float64)
    weights = np.exp(-(nodes**2) / 2)
    return nodes, weights / weights.sum()


def normal_average(function: Callable[[Floats], Floats], mean: Floats, std_dev: Floats) -> Floats:
    """E function(mean + std_dev Z), elementwise."""
    widest = float(np.max(std_dev, initial=0, where=np.isfinite(std_dev)))
    if widest == 0:
        return function(mean + std_dev)
    nodes = zip(*normal_nodes(widest), strict=True)
    return np.asarray(sum(weight * function(mean + std_dev * node) for node, weight in nodes))


def softmax(eta: Floats) -> Floats:
    """Probabilities of the reference and the other categories, along the last axis."""
    return special.softmax(np.insert(eta, 0, 0, axis=-1), axis=-1)


def average_softmax(eta: Floats, covariances: Floats) -> Floats:
    """For each row of η with its own covariance, over a fixed set of Sobol points."""
    points = _normal_points(eta.shape[1])
    found = np.full((len(eta), eta.shape[1] + 1), np.nan)
    for i in np.flatnonzero(np.isfinite(covariances).all(axis=(1, 2))):
        # The ridge keeps the root a smooth function of a singular covariance.
        root = np.linalg.cholesky(covariances[i] + 1e-6 * np.eye(eta.shape[1]))
        found[i] = softmax(eta[i] + points @ root.T).mean(axis=0)
    return found


@cache
def _normal_points(dimensions: int) -> Floats:
    grid = scipy.stats.qmc.Sobol(dimensions, scramble=False).random(SOFTMAX_POINTS)
    return np.asarray(special.ndtri(grid + 0.5 / SOFTMAX_POINTS))
