"""Fits a model with any likelihood, with or without random effects."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.few_levels import Linearised
from radstat_server.numerics.multilevel.fixed import Model, fit_fixed
from radstat_server.numerics.multilevel.joint_mode import minimize_at_joint_mode
from radstat_server.numerics.multilevel.laplace import Laplace
from radstat_server.numerics.multilevel.search import minimize
from radstat_server.numerics.multilevel.structure import Structure

_TETHER = 1e-6  # The curvature added along directions that have no finite estimate.


@dataclass(frozen=True)
class MultilevelFit:
    phi: Floats  # α and β.
    theta: Floats
    covariance: Floats  # Of α, β and θ.
    log_lik: float
    converged: bool
    evaluations: int
    unbounded: Floats  # Columns span the directions of α and β that have no finite estimate.
    # Each term's conditional modes and their standard deviations, a level in each row.
    modes: Callable[[], list[tuple[Floats, Floats]]] = list
    # The covariance of β with θ taken as known.
    conditional_covariance: Callable[[], Floats] | None = None
    linearised: Callable[[], Linearised] | None = None


def fit_model(
    model: Model,
    structure: Structure | None,
    nodes: int = 1,
    theta: Floats | None = None,
    penalty: float = 0,
) -> MultilevelFit:
    """`theta` is a start, from a similar model. The log-likelihood loses `penalty` |θ|² / 2."""
    fixed = fit_fixed(model, roughly=structure is not None)
    if structure is None or not fixed.converged:
        theta = np.full(structure.n_theta if structure else 0, np.nan)
        covariance = np.pad(fixed.covariance, (0, len(theta)))
        outcome = fixed.log_lik, fixed.converged, fixed.iterations, fixed.unbounded
        return MultilevelFit(fixed.phi, theta, covariance, *outcome)

    laplace = Laplace(model, structure, max(nodes, 1))
    # Zero is a stationary point of every variance, and so no place to start.
    theta = structure.identity() * 0.8 if theta is None else _off_boundary(structure, theta)
    start = np.concatenate([fixed.phi, theta])
    # Under separation a faint tether holds the runaway directions, so that the rest can converge.
    loose = np.pad(fixed.unbounded, ((0, structure.n_theta), (0, 0)))
    tether = _TETHER * loose @ loose.T
    ridge = np.pad(np.full(structure.n_theta, float(penalty)), (model.size, 0))

    def objective(phi: Floats) -> tuple[float, Floats]:
        value, gradient = laplace(phi)
        if penalty:
            value, gradient = value + float(ridge @ phi**2) / 2, gradient + ridge * phi
        pull = tether @ (phi - start)
        return value + float(pull @ (phi - start)) / 2, gradient + pull

    def guess() -> Floats:
        return np.asarray(laplace.rough_hessian() + tether + np.diag(ridge))

    if nodes == 0 and model.size:
        found = minimize_at_joint_mode(laplace, start, tether[: model.size, : model.size])
    else:
        found = minimize(objective, start, guess)

    def modes() -> list[tuple[Floats, Floats]]:
        laplace(found.point)
        assert laplace.mode
        mode = laplace.mode
        return mode.lam.modes(mode.u + mode.step, laplace.determinant(mode)[1].inverse_entries())

    def conditional_covariance() -> Floats:
        laplace(found.point)
        information = laplace.conditional_information() + tether[: model.size, : model.size]
        return np.asarray(np.linalg.inv(information), dtype=np.float64)

    def linearised() -> Linearised:
        at = laplace.linearised(found.point)
        return replace(at, x_w_x=at.x_w_x + tether[: model.size, : model.size])

    return MultilevelFit(
        phi=found.point[: model.size],
        theta=found.point[model.size :],
        covariance=found.covariance,
        log_lik=model.likelihood.constant - found.value,
        converged=found.converged,
        evaluations=found.evaluations,
        unbounded=fixed.unbounded,
        modes=modes,
        conditional_covariance=conditional_covariance,
        linearised=linearised,
    )


def _off_boundary(structure: Structure, theta: Floats) -> Floats:
    return np.where((structure.identity() == 1) & (np.abs(theta) < 0.1), 0.1, theta)
