"""Covariances that hold without constant variance (MacKinnon and White 1985) or independence."""

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints

_FULL_LEVERAGE = 1 - 1e-10


def leverages(q: Floats) -> Floats:
    """From the orthonormal columns of the weighted design."""
    hat: Floats = np.einsum("ij,ij->i", q, q)
    hat[hat > _FULL_LEVERAGE] = 1
    return hat


def covariance(
    q: Floats, inverse_r: Floats, residuals: Floats, kind: str, cluster: Ints | None
) -> Floats:
    """With √w X = Q R and residuals times √w. `cluster` numbers the groups from 0."""
    n, p = q.shape
    if kind in ("hc2", "hc3"):
        hat = leverages(q)
        power = 0.5 if kind == "hc2" else 1
        residuals = residuals / np.where(hat < 1, 1 - hat, np.nan) ** power
    scores = q * residuals[:, None]
    factor = np.divide(n, n - p) if kind == "hc1" else 1
    if cluster is not None:
        groups = int(cluster.max()) + 1
        sums = np.zeros((groups, p))
        np.add.at(sums, cluster, scores)
        scores = sums
        factor *= groups / (groups - 1) * ((n - 1) / n if kind == "hc1" else 1)
    return np.asarray(factor * inverse_r @ (scores.T @ scores) @ inverse_r.T)
