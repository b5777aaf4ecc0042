"""Accelerated failure time models: y = x b + offset + scale e, where y may be censored."""

from dataclasses import dataclass, replace

import numpy as np
import scipy

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.newton import Point, maximise
from radstat_server.numerics.survival.error_laws import Law
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.numerics.survival.parametric import ParametricFit, reaches, whitening
from radstat_server.numerics.survival.penalty import penalised, with_roots


@dataclass(frozen=True)
class FailureTimes:
    """The parameters are b, and then each stratum's log scale unless the scale is fixed at 1."""

    law: Law
    low: Floats  # y less the offset lies from low to high. Either may be infinite.
    high: Floats
    x: Floats
    weights: Floats
    strata: Ints
    scales: int

    def _by_row(self, parameters: Floats) -> tuple[Floats, ...]:
        """The log-likelihood l, and its derivatives by location m and log scale s.

        In order: l, l_m, l_s, l_mm, l_ms, l_ss.
        """
        p = self.x.shape[1]
        log_scale = parameters[p:][self.strata] if self.scales else np.zeros(len(self.x))
        scale, location = np.exp(log_scale), self.x @ parameters[:p]
        u, v = (self.low - location) / scale, (self.high - location) / scale
        exact, right, left = self.low == self.high, np.isinf(self.high), np.isinf(self.low)
        u, v = np.where(left, 0, u), np.where(right, 0, v)

        value, by_u, by_uu, by_v, by_vv, by_uv = parts = np.zeros((6, len(u)))
        parts[:3, exact] = self.law.density(u[exact])
        parts[:3, right] = self.law.survival(u[right])
        value[left], by_v[left], by_vv[left] = self.law.distribution(v[left])
        between = ~(exact | right | left)
        parts[:, between] = self.law.between(u[between], v[between])

        shift, stretch = by_u + by_v, u * by_u + v * by_v
        return (
            value - exact * log_scale,
            -shift / scale,
            -stretch - exact,
            (by_uu + 2 * by_uv + by_vv) / scale**2,
            (shift + u * by_uu + (u + v) * by_uv + v * by_vv) / scale,
            stretch + u**2 * by_uu + 2 * u * v * by_uv + v**2 * by_vv,
        )

    def __call__(self, parameters: Floats) -> Point:
        value, m, s, mm, ms, ss = (self.weights * part for part in self._by_row(parameters))
        score = np.append(m @ self.x, sum_by(self.strata, s)[: self.scales])
        mixed = sum_by(self.strata, self.x * ms[:, None])[: self.scales]
        of_scales = np.diag(sum_by(self.strata, ss)[: self.scales])
        hessian = np.block([[(self.x.T * mm) @ self.x, mixed.T], [mixed, of_scales]])
        return Point(parameters, float(value.sum()), score, -hessian)

    def _with_scales(self, of_location: Floats, of_scale: Floats) -> Floats:
        """A column for each parameter."""
        in_stratum = self.strata[:, None] == np.arange(self.scales)
        return np.hstack([self.x * of_location[:, None], in_stratum * of_scale[:, None]])

    def scores(self, parameters: Floats) -> tuple[Floats, Floats]:
        """Each row's score, and the square roots of each row's information."""
        _, m, s, mm, *_ = (self.weights * part for part in self._by_row(parameters))
        # Location and scale are taken as orthogonal, and a row as informing both alike.
        root, none = np.sqrt(np.abs(mm)), np.zeros(len(mm))
        roots = np.vstack([self._with_scales(root, none), self._with_scales(none, root)])
        return self._with_scales(m, s), roots


def fit_failure_times(model: FailureTimes, penalty: Floats | None = None) -> ParametricFit:
    """`penalty` has a line for every parameter, and is taken off the fit's log-likelihood."""
    columns = model.x if penalty is None else with_roots(model.x, penalty)
    kept, transform = whitening(columns)
    white = replace(model, x=model.x @ transform)
    # Start from least squares on a time from each row, as though none were censored.
    y = np.where(np.isinf(model.low), model.high, model.low)
    x = white.x if penalty is None else columns @ transform
    beta = least_squares.coefficients(x, np.pad(y, (0, len(x) - len(y))))
    residuals = y - white.x @ beta
    spread = max(float(residuals.std()), float(np.abs(residuals).max()) / 10) or 1.0
    start = np.append(beta, np.full(model.scales, np.log(spread)))
    transform = scipy.linalg.block_diag(transform, np.eye(model.scales))

    def evaluate(parameters: Floats) -> Point:
        point = white(parameters)
        return point if penalty is None else penalised(point, transform.T @ penalty @ transform)

    top = maximise(evaluate, evaluate(start), float(model.weights.mean()))

    scale = np.exp(top.point.parameters[len(beta) :].min()) if model.scales else 1.0
    reach = np.hstack([reaches(model.x) / scale, np.ones((2, model.scales))])
    kept = np.append(kept, np.ones(model.scales, bool))
    return ParametricFit.of(top, transform, kept, reach, white.scores)
