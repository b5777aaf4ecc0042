"""Profile-likelihood limits of a coefficient in a model without random effects."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy import linalg

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.fit import MultilevelFit
from radstat_server.numerics.multilevel.fixed import Model, fit_fixed
from radstat_server.numerics.multilevel.scaled import Scaled

_MAX_STEPS = 100
_FARTHEST = 1e9  # In standard errors.
_HOPELESS = 1e4  # A fall in the log-likelihood that no further step would make up.


def profile_limit(model: Model, fit: MultilevelFit, contrast: Floats, z: float) -> float:
    """Where twice the log-likelihood has fallen by z²: below the estimate if z is negative.

    `contrast` weighs either β or a scale's γ. NaN if the likelihood never falls so far.
    """
    if not z:
        return float(contrast @ fit.phi)
    hold = _holding(model, contrast)
    # How all parameters move with this one, by the normal approximation, for each standard error.
    path = fit.covariance @ contrast
    path *= math.copysign(1, z) / math.sqrt(contrast @ path)

    def root_of_fall(distance: float) -> float:
        held, start = hold(fit.phi + distance * path)
        found = fit_fixed(held, start)
        found = found if found.converged else fit_fixed(held)
        if not found.converged:
            return math.inf if found.log_lik < fit.log_lik - _HOPELESS else math.nan
        return math.sqrt(2 * max(fit.log_lik - found.log_lik, 0))

    # That root is nearly linear in the distance, which suits the secant method.
    # A far row can put a cliff in it, and bisection finds that.
    before, root_before, distance = 0.0, 0.0, abs(z)
    inside, outside, crossed = 0.0, math.inf, False
    for _ in range(_MAX_STEPS):
        root = root_of_fall(distance)
        inside, outside = (distance, outside) if root < abs(z) else (inside, distance)
        crossed = crossed or root >= abs(z)
        slope = (root - root_before) / (distance - before)
        step = min((abs(z) - root) / slope, 2 * distance) if slope > 0 else math.nan
        if abs(step) < 1e-4 * distance and abs(abs(z) - root) < 1e-2:
            return float(contrast @ (fit.phi + (distance + step) * path))
        if outside - inside < 1e-9 * distance:
            return float(contrast @ (fit.phi + distance * path)) if crossed else math.nan
        stalled = abs(abs(z) - root) > abs(abs(z) - root_before) / 2
        before, root_before, distance = distance, root, distance + step
        if outside < math.inf and (stalled or not inside < distance < outside):
            distance = (inside + outside) / 2
        if not distance < _FARTHEST:
            break
    return math.nan


def _holding(model: Model, contrast: Floats) -> Callable[[Floats], tuple[Model, Floats]]:
    """From a point to the model whose offset holds the contrast there, and that point in it."""
    likelihood = model.likelihood
    own, columns, scaled = slice(likelihood.n_alpha, model.size), model.x, None
    if isinstance(likelihood, Scaled) and not contrast[own].any():
        scaled = likelihood
        own, columns = slice(scaled.grades.n_alpha, scaled.n_alpha), scaled.z
    weights = contrast[own]
    free = linalg.null_space(weights[None])
    along, rest = columns @ weights / (weights @ weights), columns @ free

    def hold(phi: Floats) -> tuple[Model, Floats]:
        offset = along * (contrast @ phi)
        start = np.concatenate([phi[: own.start], phi[own] @ free, phi[own.stop :]])
        if scaled:
            return replace(model, likelihood=Scaled(scaled.grades, rest, offset)), start
        return replace(model, x=rest, offset=model.offset + offset), start

    return hold
