"""The studentized range, by the trapezoidal rule. SciPy's takes a tenth of a second a quantile."""

import functools
import math

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bracketing import find_root_outwards

_MAXIMA, _MAXIMA_STEP = np.linspace(-7.5, 7.5, 61, retstep=True)
_SCALES = np.linspace(-4.5, 3, 121)
_WIDEST, _BEND = 52.0, 6.0  # The tail is 1e-296 at the first, and straightens beyond the second.
_ANGLES = np.pi * (np.arange(128) + 0.5) / 128
_NODES = (1 - np.cos(_ANGLES)) / 2 * _WIDEST / (_WIDEST + _BEND)
_NODE_WEIGHTS = np.sin(_ANGLES) * (-1) ** np.arange(128)


def _range_upper(width: Floats, groups: float) -> Floats:
    """P(range of standard normals > width), integrated over the largest of them."""
    top = width[:, None] / 2 + _MAXIMA
    below_top = special.ndtr(top)
    far_below = np.minimum(special.ndtr(top - width[:, None]) / below_top, 1 - 1e-16)
    any_far_below = -np.expm1((groups - 1) * np.log1p(-far_below))
    density = groups * np.exp(-top * top / 2) * below_top ** (groups - 1) / math.sqrt(2 * math.pi)
    return np.asarray((density * any_far_below).sum(axis=1) * _MAXIMA_STEP)


@functools.lru_cache(maxsize=64)
def _at_nodes(groups: float) -> Floats:
    width = _BEND * _NODES / (1 - _NODES)
    return np.asarray(np.log(_range_upper(width, groups)) + width**2 / 4)


def _interpolated(width: Floats, groups: float) -> Floats:
    """`_range_upper`, by the barycentric formula at Chebyshev's points. A family asks it often."""
    within = np.minimum(width, _WIDEST)
    gaps = (within / (within + _BEND))[:, None] - _NODES
    shares = _NODE_WEIGHTS / np.where(gaps == 0, 1e-100, gaps)
    return np.asarray(np.exp(shares @ _at_nodes(groups) / shares.sum(axis=1) - width**2 / 4))


def upper(q: float, groups: float, df: float) -> float:
    """P(Q > q), integrated over the log of the estimated standard deviation."""
    offsets = np.sinh(_SCALES) / math.sqrt(2 * df)

    def weights(log_sd: Floats) -> Floats:
        return np.asarray(np.exp(df * (log_sd - np.expm1(2 * log_sd) / 2)) * np.cosh(_SCALES))

    # A large q is mostly owed to a small estimate; centring there keeps tiny tails precise.
    log_sd = offsets - math.log1p(q * q / (2 * df + 8 * math.log(groups / 2))) / 2
    tail = weights(log_sd) @ _interpolated(q * np.exp(log_sd), groups)
    return min(float(tail / weights(offsets).sum()), 1.0)


def quantile(p: float, groups: int, df: float) -> float:
    def excess(log_q: float) -> float:
        return 1 - max(p, 1e-9) - upper(math.exp(log_q), groups, df)

    return math.exp(find_root_outwards(excess, 1.3, 0.3))
