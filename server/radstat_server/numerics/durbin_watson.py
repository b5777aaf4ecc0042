"""The Durbin-Watson (1950, 1971) statistic and its lower tail under independent normal errors."""

import numpy as np
import scipy
from scipy import special

from radstat_server.numerics.arrays import Floats

_EXACT_BELOW = 100  # Rows; lmtest changes to the normal approximation at the same size.


def durbin_watson(residuals: Floats, q: Floats) -> tuple[float, float]:
    """`q` holds the design's orthonormal columns."""
    n, k = q.shape
    d = float(np.sum(np.diff(residuals) ** 2) / (residuals @ residuals))
    if n - k < 2 or not np.isfinite(d):
        return d, np.nan
    if n < _EXACT_BELOW:
        steps = np.diff(np.linalg.qr(q, mode="complete")[0][:, k:], axis=0)
        return d, _negative(np.linalg.eigvalsh(steps.T @ steps) - d)
    # With A the matrix of the numerator and M the residual projection: traces of MA and (MA)².
    steps = np.diff(q, axis=0)
    qaq, aq = steps.T @ steps, np.diff(steps, axis=0, prepend=0, append=0)
    first = 2 * (n - 1) - np.trace(qaq)
    second = 2 * (3 * n - 4) - 2 * np.sum(aq**2) + np.sum(qaq**2)
    mean = first / (n - k)
    variance = 2 * (second - first * mean) / ((n - k) * (n - k + 2))
    return d, float(special.ndtr((d - mean) / np.sqrt(variance)))


def _negative(weights: Floats) -> float:
    """P(Σ weight χ²₁ < 0), by Imhof's (1961) integral."""

    def integrand(u: float) -> float:
        angle, decay = np.arctan(weights * u).sum() / 2, np.log1p((weights * u) ** 2).sum() / 4
        return float(np.sin(angle) * np.exp(-decay) / u)

    area = scipy.integrate.quad(integrand, 0, np.inf, epsabs=1e-13, limit=200, full_output=True)[0]
    return float(np.clip(0.5 - area / np.pi, 0, 1))
