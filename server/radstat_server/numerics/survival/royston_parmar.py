"""Royston and Parmar's (2002) model: a link of survival is a natural cubic spline in log time."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.newton import Point, maximise
from radstat_server.numerics.survival.error_laws import Law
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
        return np.column_stack([basis, np.zeros_like(x) if slope else x, *varying])

    def log_hazard(self, beta: Floats, time: Floats, x: Floats, z: Floats) -> tuple[Floats, Floats]:
        """With its gradient. NaN where the fitted cumulative hazard falls."""
        levels, slopes = self.columns(time, x, z), self.columns(time, x, z, slope=True)
        eta, rate = levels @ beta, slopes @ beta
        value, by_eta, _ = self.law.density(eta) - self.law.survival(eta)
        return value + np.log(rate / time), by_eta[:, None] * levels + slopes / rate[:, None]


def fit_spline(
    model: SplineModel,
    start: Floats,
    low: Floats,
    high: Floats,
    weights: Floats,
    x: Floats,
    z: Floats,
) -> ParametricFit:
    """The event came after `low`, which may be 0, and by `high`, which may be infinite."""
    stop, late = np.where(low > 0, low, high), start > 0
    exact, left, happened = low == high, low == 0, np.isfinite(high)
    between = happened & ~exact & ~left
    columns = model.columns(stop, x, z)
    if between.any():
        columns = np.vstack([columns, model.columns(high[between], x[between], z[between])])
    kept, transform = whitening(columns)
    at_exit, at_high = np.split(columns @ transform, [len(stop)])
    at_low = at_exit[between]
    at_entry = model.columns(start[late], x[late], z[late]) @ transform
    slopes = model.columns(stop[exact], x[exact], z[exact], slope=True) @ transform

    def parts(beta: Floats) -> tuple[list[tuple[Floats, Floats]], Floats]:
        """For each time in a row's likelihood: its columns, and l, l' and l" in its predictor.

        Also the cross derivative of the two ends of an interval.
        """
        eta, rate, law = at_exit @ beta, slopes @ beta, model.law
        exits = np.where(exact, law.density(eta), law.survival(eta))
        exits[:, left] = law.distribution(eta[left])
        *by_low, by_high, by_high_twice, by_both = law.between(eta[between], at_high @ beta)
        exits[:, between] = by_low
        of_rate = [np.log(rate / stop[exact]), 1 / rate, -(rate**-2)]
        return [
            (at_exit, weights * exits),
            (at_high, weights[between] * np.array([0 * by_high, by_high, by_high_twice])),
            (at_entry, -weights[late] * law.survival(at_entry @ beta)),
            (slopes, weights[exact] * np.array(of_rate)),
        ], weights[between] * by_both

    def evaluate(beta: Floats) -> Point:
        each, by_both = parts(beta)
        mixed = (at_low.T * by_both) @ at_high
        log_lik, score, hessian = 0.0, np.zeros(len(beta)), mixed + mixed.T
        for matrix, (value, first, second) in each:
            log_lik += value.sum()
            score += first @ matrix
            hessian += (matrix.T * second) @ matrix
        return Point(beta, float(log_lik), score, -hessian)

    def by_row(beta: Floats) -> tuple[Floats, Floats]:
        """A row's information is taken as that of a shift in all its predictors, and its slope."""
        (each, by_both), scores = parts(beta), np.zeros_like(at_exit)
        of_shift, of_slope = np.zeros(len(stop)), np.zeros_like(at_exit)
        for rows, (matrix, (_, first, second)) in zip(
            (np.ones_like(late), between, late, exact), each, strict=True
        ):
            scores[rows] += matrix * first[:, None]
            if matrix is slopes:
                of_slope[rows] = matrix * np.sqrt(-second)[:, None]
            else:
                of_shift[rows] += second
        of_shift[between] += 2 * by_both
        return scores, np.vstack([at_exit * np.sqrt(np.abs(of_shift))[:, None], of_slope])

    # Start from a constant hazard, under which the slope is positive everywhere.
    hazard = (weights @ happened) / (weights @ (stop - start))
    gammas = np.pad([np.log(hazard), 1], (0, len(kept) - 2))
    first = evaluate(np.asarray(np.linalg.solve(transform[kept], gammas[kept]), dtype=np.float64))
    top = maximise(evaluate, first, float(weights.mean()))
    return ParametricFit.of(top, transform, kept, reaches(columns), by_row)
