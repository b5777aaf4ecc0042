"""Rows far from the others, which must not set a predictor's origin or unit.

A fit that predicts such a row well gives it no weight, so its steps, tolerances and rounding errors
belong on the scale of the other rows. The likelihood itself is never reweighted.
"""

import numpy as np

from radstat_server.numerics.arrays import Floats

_FAR = 30  # In typical distances from the median.
_SAMPLE = 500


def nearness(x: Floats) -> Floats | None:
    """For each row, 1, or the factor that would bring it in from afar. None if no row is far."""
    if not x.size:
        return None
    sample = np.sort(x[:: len(x) // _SAMPLE + 1], axis=0)
    centre = sample[len(sample) // 2]
    distances = np.sort(np.abs(sample - centre), axis=0)
    # Values at the median do not count, so that a rare category is not far.
    at_centre = (distances <= 1e-14 * distances[-1]).sum(axis=0)
    middle = np.minimum((at_centre + len(sample) - 1) // 2, len(sample) - 1)
    reach = _FAR * distances[middle, np.arange(x.shape[1])]
    farthest = np.maximum(x.max(axis=0) - centre, centre - x.min(axis=0))
    wide = (farthest > reach) & (reach > 0)
    if not wide.any():
        return None
    excess = (np.abs(x[:, wide] - centre[wide]) / reach[wide]).max(axis=1)
    return np.asarray(1 / np.maximum(excess, 1))


def scale_weights(x: Floats) -> Floats | None:
    """Weights that average 1, under which no row dominates a mean square."""
    near = nearness(x)
    return None if near is None else near**2 / np.mean(near**2)
