"""What the parametric fits share: well-conditioned columns, and the way back from them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.newton import Maximum, Point
from radstat_server.numerics.remote import nearness, scale_weights
from radstat_server.numerics.sandwich import Scores

_STILL_MOVING = 0.005  # In standardised residuals, for one more step.
_ALIASED = 3e-6  # The share of its length that a centred column must keep, given the earlier ones.
_CONSTANT = 1e-10  # A column that centring shrinks to this share holds only rounding error.


def whitening(x: Floats) -> tuple[Bools, Floats]:
    """The columns that are not aliased, and a matrix T for which x T has orthogonal unit columns.

    Far rows hardly count. T has a line for every column of x, which is zero for an aliased one.
    """
    centring, weights = np.eye(x.shape[1]), scale_weights(x)
    if x.shape[1] and (x[:, 0] == 1).all():
        centring[0, 1:] = -np.average(x, axis=0, weights=weights)[1:]
    # By QR: in cross-products, rounding hides which of a spline's many columns are independent.
    x = x if weights is None else x * np.sqrt(weights)[:, None]
    r = least_squares.triangle(x @ centring)
    r[:, np.linalg.norm(r, axis=0) <= _CONSTANT * np.linalg.norm(x, axis=0)] = 0
    kept = np.isin(np.arange(x.shape[1]), least_squares.independent_columns(r, _ALIASED))
    root = least_squares.triangle(r[:, kept]) / np.sqrt(len(x))
    return kept, centring[:, kept] @ np.linalg.inv(root)


def reaches(x: Floats) -> Floats:
    """The size of each column: with far rows brought in, and as it is."""
    near, sizes = nearness(x), np.abs(x)
    return np.array([(sizes if near is None else sizes * near[:, None]).max(0), sizes.max(0)])


@dataclass(frozen=True)
class ParametricFit:
    """An aliased parameter is held at zero."""

    parameters: Floats
    covariance: Floats
    log_lik: float
    kept: Bools
    infinite: Bools
    settled: bool
    scores: Callable[[], Scores]

    @classmethod
    def of(
        cls,
        top: Maximum[Point],
        transform: Floats,
        kept: Bools,
        reach: Floats,
        by_row: Callable[[Floats], tuple[Floats, Floats]],
    ) -> Self:
        """`reach` is how far a unit of each parameter can move standardised residuals.

        `by_row` gives the scores and roots of `Scores` at any parameters of the search.
        """
        return cls(
            transform @ top.point.parameters,
            transform @ top.covariance @ transform.T,
            top.point.log_lik if top.settled else np.nan,
            kept,
            top.endless(reach / _STILL_MOVING, transform),
            top.settled,
            lambda: Scores(transform[kept] @ top.covariance, *by_row(top.point.parameters)),
        )
