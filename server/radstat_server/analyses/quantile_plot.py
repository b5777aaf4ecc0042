"""What a normal Q-Q plot shows, as R's `qqnorm` and `qqline` draw it."""

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats


def normal_quantiles(n: int) -> Floats:
    shift = 3 / 8 if n <= 10 else 1 / 2  # Blom's plotting positions, or else Hazen's.
    return np.asarray(special.ndtri((np.arange(1, n + 1) - shift) / (n + 1 - 2 * shift)))


def line_through(first: float, third: float) -> tuple[float, float]:
    """The intercept and the slope of the line through these quartiles."""
    return (first + third) / 2, (third - first) / (2 * float(special.ndtri(0.75)))
