"""Royston and Parmar's (2002) model: a link of survival is a natural cubic spline in log time."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.survival.error_laws import Law
from radstat_server.numerics.survival.newton import Point, maximise
from radstat_server.numerics.survival.parametric import ParametricFit, reaches, whitening


@dataclass(frozen=True)
class SplineModel:
    """The parameters: the spline's gammas, x's coefficients, then z's on gamma 1, gamma 2..."""

    law: Law
    knots: Floats  # In log time, with the boundary knots.
    varying_df: int

    def _basis(self, log_time: Floats, *, slope: bool) -> Floats:
        beyond = np.maximum(log_time[:, None] - self.knots, 0)
        cubes = 3 * beyond**2 if slope else beyond**3
        share = (self.knots[-1] - self.knots[1:-1]) / (self.knots[-1] - self.knots[0])
        curved = cubes[:, 1:-1] - share * cubes[:, :1] - (1 - share) * cubes[:, -1:]
        ones = np.ones(len(log_time))
        return np.column_stack([0 * ones, ones, curved] if slope else [ones, log_time, curved])

    def columns(self, time: Floats, x: Floats, z: Floats, *, slope: bool = False) -> Floats:
        """What multiplies the parameters in the linear predictor, or in its slope by log time."""
        basis = self._basis(np.log(time), slope=slope)
        varying = (z * basis[:, [j + 1]] for j in range(self.varying_df))
        return np.column_stack([basis, x * (not slope), *varying])

    def log_hazard(self, beta: Floats, time: Floats, x: Floats, z: Floats) -> tuple[Floats, Floats]:
        """With its gradient. NaN where the fitted cumulative hazard falls."""
        levels, slopes = self.columns(time, x, z), self.columns(time, x, z, slope=True)
        eta, rate = levels @ beta, slopes @ beta
        value, by_eta, _ = self.law.density(eta) - self.law.survival(eta)
        return value + np.log(rate / time), by_eta[:, None] * levels + slopes / rate[:, None]


def fit_spline(
    model: SplineModel,
    start: Floats,
    stop: Floats,
    event: Bools,
    weights: Floats,
    x: Floats,
    z: Floats,
) -> ParametricFit:
    columns = model.columns(stop, x, z)
    kept, transform = whitening(columns)
    late = start > 0
    at_exit = columns @ transform
    at_entry = model.columns(start[late], x[late], z[late]) @ transform
    slopes = model.columns(stop[event], x[event], z[event], slope=True) @ transform

    def evaluate(beta: Floats) -> Point:
        eta, rate = at_exit @ beta, slopes @ beta
        exits = np.where(event, model.law.density(eta), model.law.survival(eta))
        parts = (
            (at_exit, weights * exits),
            (at_entry, -weights[late] * model.law.survival(at_entry @ beta)),
            (
                slopes,
                weights[event] * np.array([np.log(rate / stop[event]), 1 / rate, -(rate**-2)]),
            ),
        )
        log_lik, score, hessian = 0.0, np.zeros(len(beta)), np.zeros((len(beta), len(beta)))
        for matrix, (value, first, second) in parts:
            log_lik += value.sum()
            score += first @ matrix
            hessian += (matrix.T * second) @ matrix
        return Point(beta, float(log_lik), score, -hessian)

    # Start from a constant hazard, under which the slope is positive everywhere.
    eta = np.log(stop * (weights @ event) / (weights @ (stop - start)))
    first = evaluate(least_squares.coefficients(at_exit, eta))
    top = maximise(evaluate, first, float(weights.mean()))
    return ParametricFit.of(top, transform, kept, reaches(columns))
