"""Generalized least squares, with weights from the mixed model's maximum-likelihood fit."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.accuracy_regression.design import FixedEffects
from radstat_server.analyses.accuracy_regression.sandwich import lies_within
from radstat_server.analyses.accuracy_regression.study import CallStudy
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.formula.design import INTERCEPT
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.elimination import Grouping
from radstat_server.numerics.multilevel.linear import fit_linear
from radstat_server.numerics.multilevel.structure import Lambda, Structure

# Random effects this many times the residual mean that the likelihood has no maximum.
_LARGEST_THETA = 1e4


@dataclass(frozen=True)
class Rates:
    estimates: Floats  # Each cell's rate, then each covariate's effect.
    influence: Floats  # Each row's share of the estimates' error.
    converged: bool | None
    std_devs: Sequence[Estimate]  # Empty after ordinary least squares.


@dataclass(frozen=True)
class _RandomEffect:
    group: Factor
    z: Floats
    names: Sequence[str]


def fit_rates(study: CallStudy, fixed: FixedEffects, notes: Notes) -> Rates:
    y, ordinary = study.call, least_squares.solve(fixed.x, study.call, tolerance=0)
    to_coefficients = ordinary.inverse_r * np.sqrt(len(y))
    x, targets = fixed.x @ to_coefficients, fixed.targets @ to_coefficients

    def weighted(wx: Floats, converged: bool | None, std_devs: Sequence[Estimate] = ()) -> Rates:
        bread = np.linalg.inv(x.T @ wx)
        beta = bread @ (wx.T @ y)
        influence = wx @ (targets @ bread).T
        influence *= (y - x @ beta)[:, None]
        return Rates(targets @ beta, influence, converged, std_devs)

    effects = _effects(study)
    if not effects or ordinary.residual_products[0, 0] < 1e-12:
        return weighted(x, None)
    try:
        structure = Structure([Grouping(e.group.codes, len(e.group.levels), e.z) for e in effects])
    except OverLimit as limit:
        raise OverLimit("random", str(limit)) from None
    ones = np.ones(len(y))
    # When a grouping's calls all agree, the likelihood rises for ever as the residual shrinks.
    calls = Factor("", ["0", "1"], y.astype(np.intp))
    unbounded = any(INTERCEPT in e.names and lies_within(e.group, calls) for e in effects)
    linear = None if unbounded else fit_linear(x, y, ones, structure, reml=False)
    if not (linear and linear.fit.converged and np.abs(linear.fit.theta).max() < _LARGEST_THETA):
        notes.warn(
            WarningCode.NOT_CONVERGED,
            "The mixed model did not converge, as happens when each patient's calls all agree. "
            "The estimates are those of ordinary least squares, with errors that still allow for "
            "the clusters.",
        )
        return weighted(x, False)

    # W = (I + ZΛΛ'Z')⁻¹, by Woodbury's identity.
    theta = linear.fit.theta
    lam = Lambda(structure, theta)
    u = lam.factor(structure.gram(ones[:, None])).solve(
        lam.transposed_times(structure.z_transposed @ x)
    )
    std_devs = [
        Estimate(group=effect.group.name, term=name, estimate=linear.sigma * np.sqrt(variance))
        for effect, covariance in zip(effects, structure.covariances(theta), strict=True)
        for name, variance in zip(effect.names, covariance.diagonal().round(14), strict=True)
    ]
    residual = Estimate(group="Residual", estimate=linear.sigma)
    return weighted(x - structure.z @ lam.times(u), True, [*std_devs, residual])


def _effects(study: CallStudy) -> list[_RandomEffect]:
    """Those that can be fitted: a grouping with one row a level adds nothing to the residual."""
    n, patients = len(study.call), study.patients
    effects = [_RandomEffect(e.group, e.design.matrix, e.design.names) for e in study.further]
    for effect in effects:
        if least_squares.null_space(effect.z).size:
            raise InvalidInput(
                "random",
                f"A random slope of {quote(effect.group.name)} is constant or repeats the others; "
                "take it out.",
            )
    if patients is not None and not any(
        INTERCEPT in e.names and lies_within(e.group, patients) and lies_within(patients, e.group)
        for e in effects
    ):
        effects.insert(0, _RandomEffect(patients, np.ones((n, 1)), [INTERCEPT]))
    return [effect for effect in effects if 1 < len(effect.group.levels) < n]
