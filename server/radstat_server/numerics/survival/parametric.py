"""What the parametric fits share: well-conditioned columns, and the way back from them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.survival.newton import Maximum, Point, independent_columns

_STILL_MOVING = 0.005  # In standardised residuals, for one more step.


def whitening(x: Floats) -> tuple[Bools, Floats]:
    """The columns that are not aliased, and a matrix T for which x T has orthogonal unit columns.

    T has a line for every column of x, which is zero for an aliased one.
    """
    centring = np.eye(x.shape[1])
    if x.shape[1] and (x[:, 0] == 1).all():
        centring[0, 1:] = -x[:, 1:].mean(axis=0)
    centred = x @ centring
    products = centred.T @ centred / len(x)
    kept = independent_columns(products, products.diagonal() + 1e-9 * (x**2).mean(axis=0))
    root = np.linalg.cholesky(products[np.ix_(kept, kept)])
    return kept, centring[:, kept] @ np.linalg.inv(root).T


@dataclass(frozen=True)
class ParametricFit:
    """An aliased parameter is held at zero."""

    parameters: Floats
    covariance: Floats
    log_lik: float
    kept: Bools
    infinite: Bools
    settled: bool

    @classmethod
    def of(cls, top: Maximum[Point], transform: Floats, kept: Bools, reach: Floats) -> Self:
        """`reach` is how far a unit of each parameter can move a standardised residual."""
        return cls(
            transform @ top.point.parameters,
            transform @ top.covariance @ transform.T,
            top.point.log_lik if top.settled else np.nan,
            kept,
            np.abs(transform @ top.next_step) * reach > _STILL_MOVING,
            top.settled,
        )

    @property
    def converged(self) -> bool:
        return self.settled and not self.infinite.any()

    @property
    def estimable(self) -> Bools:
        return self.kept & ~self.infinite & self.settled

    def variance_of(self, gradient: Floats) -> Floats:
        """By the delta method, for each line of `gradient`."""
        return np.asarray(((gradient @ self.covariance) * gradient).sum(axis=-1))
