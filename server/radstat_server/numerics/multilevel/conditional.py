"""The errors of predictions at named levels, from the mixed model equations (Henderson 1975).

A prediction errs with the fixed parameters φ and with its levels' effects. The model has one
linear predictor, and is linearised at its modes.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.few_levels import Linearised
from radstat_server.numerics.multilevel.structure import Lambda

_CHUNK_CELLS = 2_000_000


@dataclass(frozen=True)
class Slopes:
    """Of the predictions, of which a row can have several."""

    z: sparse.csr_array  # Rows by effects.
    in_eta: Floats  # Rows by predictions.
    in_phi: Floats  # Rows by predictions by parameters.


def variances_at_levels(fit: Linearised, slopes: Slopes) -> Floats:
    """With the variances of the random effects taken as known."""
    return _mean_squares(fit, fit.lam, slopes, np.zeros(fit.lam.structure.size))


def cautious_variances_at_levels(fit: Linearised, slopes: Slopes) -> Floats:
    """The mean squared errors, were each variance one standard error above its estimate.

    An estimate that is too low both shrinks the modes too far and understates their errors.
    """
    structure, theta, pulls = fit.lam.structure, [], []
    parts = zip(structure.terms, fit.lam.triangles, fit.lam.own_blocks(fit.gram), strict=True)
    for term, triangle, information in parts:
        sigma = triangle @ triangle.T
        noise = np.diag(1 / np.abs(information.mean(axis=0).diagonal()))
        rise = np.sqrt(2 / (term.levels - 1)) * (sigma + noise)
        root = np.linalg.cholesky(sigma + rise)
        theta.append(root[term.triangle])
        pulls.append(np.linalg.solve(root, rise @ term.of(fit.z_score).T).T.ravel())
    raised = Lambda(structure, np.concatenate(theta))
    return _mean_squares(fit, raised, slopes, np.concatenate(pulls))


def _mean_squares(fit: Linearised, lam: Lambda, slopes: Slopes, pull: Floats) -> Floats:
    """Under this Λ, for which `pull` is what the fitted modes leave of the equations for u."""
    factor = lam.factor(fit.gram)
    coupling = lam.transposed_times(fit.z_w_x) if fit.z_w_x.size else fit.z_w_x
    solved = factor.solve(np.column_stack([pull, coupling]))
    covariance = np.linalg.inv(fit.x_w_x - coupling.T @ solved[:, 1:])
    moved = slopes.z @ lam.times(solved)
    in_phi = slopes.in_phi - slopes.in_eta[:, :, None] * moved[:, None, 1:]
    bias = slopes.in_eta * moved[:, :1] - in_phi @ (covariance @ (pull @ solved[:, 1:]))
    of_levels, step = np.empty(len(moved)), max(_CHUNK_CELLS // lam.structure.size, 1)
    for first in range(0, len(moved), step):
        rows = lam.transposed_times(slopes.z[first : first + step].T.toarray())
        of_levels[first : first + step] = (rows * factor.solve(rows)).sum(axis=0)
    variance = slopes.in_eta**2 * of_levels[:, None] + (in_phi @ covariance * in_phi).sum(axis=2)
    return np.asarray(fit.sigma**2 * (variance + bias**2))
