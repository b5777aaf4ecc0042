"""A quadratic penalty on a likelihood, and the degrees of freedom that it leaves (Gray 1992)."""

from dataclasses import replace

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.newton import P, positive_inverse


def penalised(point: P, penalty: Floats) -> P:
    """Less β'Pβ / 2."""
    pull = penalty @ point.parameters
    return replace(
        point,
        log_lik=point.log_lik - float(point.parameters @ pull) / 2,
        score=point.score - pull,
        information=point.information + penalty,
    )


def with_roots(x: Floats, penalty: Floats) -> Floats:
    """With rows that stand for the penalty, which settles coefficients that x alone would not."""
    sizes, axes = np.linalg.eigh(penalty[: x.shape[1], : x.shape[1]])
    return np.vstack([x, (axes * np.sqrt(sizes.clip(0))).T[sizes > 1e-12 * sizes.max()]])


def second_differences(width: int) -> Floats:
    """Eilers and Marx's (1996) penalty, for a spline whose first coefficient is held at 0."""
    differences = np.diff(np.eye(width + 1), 2, axis=0)[:, 1:]
    return differences.T @ differences


def effective_df(covariance: Floats, from_penalty: Floats, places: Ints) -> float:
    """Of some coefficients. The covariance V is the inverse of the penalised information, and
    `from_penalty` is the part of it, VPV, that is not sampling variance.
    """
    own = np.ix_(places, places)
    return len(places) - float((positive_inverse(covariance[own])[0] * from_penalty[own]).sum())
