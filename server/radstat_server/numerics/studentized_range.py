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
_PIECES, _TERMS = 64, 7
_PIECE = _WIDEST / (_WIDEST + _BEND) / _PIECES
_NODES = (1 - np.cos(np.pi * (np.arange(_TERMS) + 0.5) / _TERMS)) / 2  # Chebyshev's.


def _range_upper(width: Floats, groups: float) -> Floats:
    """P(range of standard normals > width), integrated over the largest of them."""
    top = width[:, None] / 2 + _MAXIMA
    below_top = special.ndtr(top)
    far_below = np.minimum(special.ndtr(top - width[:, None]) / below_top, 1 - 1e-16)
    any_far_below = -np.expm1((groups - 1) * np.log1p(-far_below))
    density = groups * np.exp(-top * top / 2) * below_top ** (groups - 1) / math.sqrt(2 * math.pi)
    return np.asarray((density * any_far_below).sum(axis=1) * _MAXIMA_STEP)


@functools.lru_cache(maxsize=64)
def _polynomials(groups: float) -> Floats:
    """A column for each piece, with the highest power first."""
    bent = (np.arange(_PIECES) + _NODES[:, None]).ravel() * _PIECE
    width = _BEND * bent / (1 - bent)
    values = np.log(_range_upper(width, groups)) + width**2 / 4
    return np.asarray(np.linalg.solve(np.vander(_NODES), values.reshape(_TERMS, _PIECES)))


def _interpolated(width: Floats, groups: float) -> Floats:
    """`_range_upper`, from a polynomial on each piece of its range. A family asks it often."""
    within = np.fmin(width, _WIDEST - 1e-9)
    place = within / (within + _BEND) / _PIECE
    piece = place.astype(np.intp)
    place -= piece
    value = np.zeros_like(width)
    for coefficients in _polynomials(groups):
        value *= place
        value += coefficients.take(piece)
    return np.asarray(np.exp(value - width**2 / 4))


def uppers(q: Floats, groups: float, df: Floats | float) -> Floats:
    """P(Q > q), integrated over the log of the estimated standard deviation."""
    q, df = q[:, None], np.asarray(df)[..., None]
    offsets = np.sinh(_SCALES) / np.sqrt(2 * df)

    def weights(log_sd: Floats) -> Floats:
        return np.asarray(np.exp(df * (log_sd - np.expm1(2 * log_sd) / 2)) * np.cosh(_SCALES))

    # A large q is mostly owed to a small estimate; centring there keeps tiny tails precise.
    log_sd = offsets - np.log1p(q * q / (2 * df + 8 * math.log(groups / 2))) / 2
    tail = (weights(log_sd) * _interpolated(q * np.exp(log_sd), groups)).sum(axis=-1)
    return np.asarray(np.minimum(tail / weights(offsets).sum(axis=-1), 1.0))


def upper(q: float, groups: float, df: float) -> float:
    return float(uppers(np.array([q]), groups, df)[0])


def quantile(p: float, groups: int, df: float) -> float:
    def excess(log_q: float) -> float:
        return 1 - max(p, 1e-9) - upper(math.exp(log_q), groups, df)

    return math.exp(find_root_outwards(excess, 1.3, 0.3))
