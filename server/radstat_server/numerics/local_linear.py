"""Local linear regression with tricube weights: R's `loess(degree = 1, surface = "direct")`."""

import math

import numpy as np

from radstat_server.numerics.arrays import Floats


def local_linear(x: Floats, y: Floats, at: Floats, span: float) -> Floats:
    """The fit at each of `at`, from the nearest `span` of the rising `x`. NaN if undetermined."""
    fitted = np.full(len(at), np.nan)
    nearest = math.floor(len(x) * span + 1e-5)
    if nearest < 2:
        return fitted
    firsts, lasts = x[: len(x) - nearest + 1], x[nearest - 1 :]
    for i, centre in enumerate(at):
        reach = np.maximum(centre - firsts, lasts - centre).min()
        inside = slice(*np.searchsorted(x, [centre - reach, centre + reach]))
        offset = (x[inside] - centre) / reach
        closeness = np.maximum(1 - np.abs(offset * offset * offset), 0)
        weight = closeness * closeness * closeness
        if not (total := weight.sum()) > 1e-12:
            continue
        mean_offset, mean_y = weight @ offset / total, weight @ y[inside] / total
        offset -= mean_offset
        weight *= offset
        if (spread := weight @ offset) > 1e-12 * total:
            fitted[i] = mean_y - mean_offset * (weight @ y[inside]) / spread
        elif abs(mean_offset) < 1e-9:  # One tied value, at the point itself.
            fitted[i] = mean_y
    return fitted
