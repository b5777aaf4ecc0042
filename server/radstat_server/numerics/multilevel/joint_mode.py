"""Laplace's approximation with β at its joint mode with u, and not at the maximum: nAGQ = 0."""

import math
from dataclasses import replace

import numpy as np
from scipy import linalg

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.laplace import Laplace
from radstat_server.numerics.multilevel.search import Minimum, minimize
from radstat_server.numerics.newton import Point, maximise


def minimize_at_joint_mode(laplace: Laplace, start: Floats, tether: Floats) -> Minimum:
    """Searches θ alone. β's covariance takes θ as known. `tether` holds β near its start."""
    model, structure, size = laplace.model, laplace.structure, laplace.model.size
    beta = start[:size]

    def at(trial: Floats, theta: Floats) -> Point:
        try:
            laplace.mode = mode = laplace.find_mode(np.concatenate([trial, theta]))
        except np.linalg.LinAlgError:
            return Point(trial, -math.inf, trial, tether)
        pull = tether @ (trial - start[:size])
        # To first order, as if the search for u had taken its last step.
        score = mode.local.score - mode.local.weigh(structure.to_rows(mode.lam.times(mode.step)))
        height = (mode.residual @ mode.step - pull @ (trial - start[:size])) / 2 - mode.penalized
        information = laplace.penalized_information(mode) + tether
        return Point(trial, float(height), (model.x.T @ score).ravel() - pull, information)

    def objective(theta: Floats) -> tuple[float, Floats]:
        nonlocal beta
        top = maximise(
            lambda trial: at(trial, theta),
            at(beta, theta),
            is_done=lambda found: found.promise < 1e-10,
            longest=5,
            rounding=1e-10,
        )
        if not top.stopped:
            return math.inf, theta
        beta = top.point.parameters + top.next_step
        value, gradient = laplace(np.concatenate([beta, theta]))
        assert laplace.mode
        # β solves X's = 0, so f changes through β as c'X's does in θ.
        c = top.covariance @ gradient[:size]
        t = -laplace.mode.local.weigh((model.x @ c)[:, None])
        return value, gradient[size:] + laplace.through_mode(laplace.mode, t)[-1]

    found = minimize(objective, start[size:], lambda: laplace.rough_hessian()[size:, size:])
    of_beta = np.full((size, size), np.nan)
    if found.converged:
        objective(found.point)
        of_beta = np.linalg.inv(laplace.conditional_information() + tether).astype(np.float64)
    covariance = linalg.block_diag(of_beta, found.covariance)
    return replace(found, point=np.concatenate([beta, found.point]), covariance=covariance)
