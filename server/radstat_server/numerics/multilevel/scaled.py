"""The cumulative link likelihood with a scale: P(grade <= j) = F((α_j - η) / σ), log σ = zγ.

γ follows the thresholds in α.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.multilevel.cumulative import Cumulative, Interval
from radstat_server.numerics.multilevel.likelihoods import Likelihood, Local


class Scaled(Likelihood):
    def __init__(self, grades: Cumulative, z: Floats, offset: Floats | float = 0.0) -> None:
        self.grades, self.z, self.offset = grades, z, offset
        self.latent, self.n_alpha = grades.latent, grades.n_alpha + z.shape[1]

    def at(self, eta: Floats, alpha: Floats) -> Local:
        return _ScaledInterval(self, eta, alpha)

    def rough_eta(self) -> Floats:
        return self.grades.rough_eta()

    def extremes(self) -> list[Bools]:
        return self.grades.extremes()

    def rough_alpha(self, eta: float) -> Floats:
        return np.pad(self.grades.rough_alpha(eta), (0, self.z.shape[1]))

    def stretched(self, alpha: Floats, factor: float) -> Floats:
        return np.where(np.arange(self.n_alpha) < self.grades.n_alpha, factor * alpha, alpha)


@dataclass(frozen=True)
class _Slopes:
    """Of each row's l, s and W, in one quantity that is linear in α."""

    map: Floats  # That quantity is α times this.
    log_lik: Floats
    score: Floats
    weight: Floats


class _ScaledInterval(Local):
    """The chain rule on `Interval`, whose ends a and b are in units of σ, so ∂a/∂log σ = -a."""

    def __init__(self, data: Scaled, eta: Floats, alpha: Floats) -> None:
        thresholds, gamma = np.split(alpha, [data.grades.n_alpha])
        self._data, self._k = data, np.exp(-data.z @ gamma - data.offset)  # k = 1 / σ.
        upper, lower = (self._k * end for end in data.grades.ends(eta, thresholds))
        self._unit = Interval(data.grades, upper, lower)
        # No scale moves an infinite end.
        self._a, self._b = (np.where(np.isinf(end), 0, end) for end in (upper, lower))
        self.log_lik = self._unit.log_lik
        self.score = self._k[:, None] * self._unit.score
        self.weight = self._k[:, None] ** 2 * self._unit.weight

    @cached_property
    def _slopes(self) -> tuple[_Slopes, _Slopes, _Slopes]:
        """In the upper threshold, the lower one, and log σ."""
        k, a, b = self._k, self._a, self._b
        (upper, l_a, s_a, w_a), (lower, l_b, s_b, w_b) = self._unit.by_end
        return (
            _Slopes(upper.dense, k * l_a, k**2 * s_a, k**3 * w_a),
            _Slopes(lower.dense, k * l_b, k**2 * s_b, k**3 * w_b),
            _Slopes(
                self._data.z.T,
                -(a * l_a + b * l_b),
                -self.score.ravel() - k * (a * s_a + b * s_b),
                -2 * self.weight.ravel() - k**2 * (a * w_a + b * w_b),
            ),
        )

    def _in_alpha(self, by_row: list[Floats]) -> Floats:
        upper, lower, scale = (own.map @ x for own, x in zip(self._slopes, by_row, strict=True))
        return np.concatenate([upper + lower, scale])

    def weight_slope(self, h: Floats) -> Floats:
        return self._unit.weight_slope(h * self._k[:, None] ** 3)

    def alpha_score(self, share: Floats | float = 1.0) -> Floats:
        return self._in_alpha([share * own.log_lik for own in self._slopes])

    def alpha_slope(self, v: Floats, h: Floats) -> Floats:
        v, h = v.ravel(), h.ravel()
        return self._in_alpha([v * own.score + h * own.weight for own in self._slopes])

    @cached_property
    def _score_slopes(self) -> Floats:
        """∂s/∂α, with a row for each α."""
        upper, lower, scale = (own.map * own.score for own in self._slopes)
        return np.vstack([upper + lower, scale])

    def score_after(self, alpha_step: Floats) -> Floats:
        return np.asarray(self.score + (alpha_step @ self._score_slopes)[:, None])

    def alpha_cross(self) -> Floats:
        return -self._score_slopes

    def alpha_information(self, x: Floats) -> tuple[Floats, Floats]:
        k, a, b = self._k, self._a, self._b
        ga, gb, aa, ab, bb = self._unit.in_ends()
        with_a, with_b = ga - a * aa - b * ab, gb - a * ab - b * bb
        between = [
            [k**2 * aa, k**2 * ab, k * with_a],
            [k**2 * ab, k**2 * bb, k * with_b],
            [k * with_a, k * with_b, -a * with_a - b * with_b],
        ]
        upper, lower, scale = (
            self._in_alpha([cell[:, None] * own.map.T for cell in cells])
            for own, cells in zip(self._slopes, between, strict=True)
        )
        return np.hstack([upper + lower, scale]), self.alpha_cross() @ x
