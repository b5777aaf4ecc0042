"""Profile-likelihood intervals for the coefficients of a generalized linear model.

A limit is where the deviance, minimised over the other coefficients, has risen by z² times the
dispersion. The search runs in coordinates u = R (β - estimate), where the information starts as
the identity. It is recomputed only when Newton's method slows, which in large samples is never.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import lapack

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.irls import GlmFit, GlmPoint
from radstat_server.numerics.newton import halve, sound_root

_MAX_STEPS = 100
_MAX_PLACES = 200
_WELL_PAST = 3  # A trial whose root is this many times z is too far out to step from.
_MAX_EVALUATIONS = 1500  # For one limit. Most take under ten, and hard ones a few hundred.
_SETTLED = 1e-5  # The drop in scaled deviance that is left, and that is then allowed for.
_CLOSE = 1e-3  # Newton's last step, as a share of the distance; its error is about the square.
_SLOW = 0.05  # A drop above this share of the one before calls for new information.
_SLIGHT = 0.1  # A profile that bends by less than this share of z is nearly a cubic.
_CLIFF = 1e-9  # A bracket this narrow holds the edge at which a far row begins to count.
_BLOCK_ROWS = 16_384  # Stay in the processor's cache from the deviance to the score.


@dataclass(frozen=True)
class _Minimum:
    u: Floats
    rise: float  # In scaled deviance.
    slope: float  # Of the rise along the axis.


@dataclass(frozen=True)
class _Trial:
    deviance: float
    score: Floats  # Minus half the scaled deviance's gradient in u.
    points: list[GlmPoint]  # One for each block of rows.

    def is_above(self, other: "_Trial") -> bool:
        return self.deviance > other.deviance


class Profiler:
    def __init__(self, fit: GlmFit, dispersion: float) -> None:
        self._fit, self._dispersion = fit, dispersion
        self._evaluations = 0
        self._to_beta = fit.solution.inverse_r * np.sqrt(dispersion)
        model, kept = fit.point.model, fit.solution.kept
        blocks = (slice(i, i + _BLOCK_ROWS) for i in range(0, len(model.y), _BLOCK_ROWS))
        self._blocks = [
            (
                model.on_rows(rows),
                fit.point.eta[rows],
                np.asfortranarray(model.x[rows][:, kept] @ self._to_beta),
            )
            for rows in blocks
        ]

    def limits(self, j: int, z: float) -> tuple[float, float]:
        """Of the jth kept coefficient. NaN if none is found."""
        std_error = float(np.linalg.norm(self._to_beta[j]))
        axis = self._to_beta[j] / std_error
        below, u = self._distance(-axis, z, np.zeros(len(axis)))
        # The lower limit strays from Wald's by a term in z², and so the upper strays the same way.
        bend = u + z * axis
        is_slight = np.linalg.norm(bend) < _SLIGHT * z
        above, _ = self._distance(axis, z, bend if is_slight else np.zeros(len(axis)))
        estimate = float(self._fit.coefficients[self._fit.solution.kept[j]])
        return estimate - std_error * below, estimate + std_error * above

    def _distance(self, axis: Floats, z: float, bend: Floats) -> tuple[float, Floats]:
        """Newton's method on the root of the rise, which is nearly linear, within a bracket.

        It starts from Wald's limit plus `bend`, and gives the limit's distance and its u.
        """
        self._evaluations = 0
        inside, outside, stride = 0.0, np.inf, np.inf
        anchor, anchor_at, distance = np.zeros(len(axis)), 0.0, z + float(bend @ axis)
        aside = bend - (bend @ axis) * axis
        frame = np.linalg.qr(axis[:, None], mode="complete")[0]
        frame[:, 0] = axis
        for _ in range(_MAX_PLACES):
            found = self._minimise(anchor + (distance - anchor_at) * axis + aside, frame)
            aside = np.zeros(len(axis))
            if found is None:  # Too long a stride for this start, or outside the mean's range.
                distance = (anchor_at + distance) / 2
                stride = abs(distance - anchor_at)
                continue
            root = np.sqrt(max(found.rise, 0))
            step = 2 * root * (z - root) / found.slope if found.slope > 0 else np.nan
            if abs(step) < _CLOSE * distance and abs(z - root) < _CLOSE * z:
                return float(distance + step), found.u + step * axis
            inside, outside = (distance, outside) if root < z else (inside, distance)
            if outside - inside < _CLIFF * distance:
                return distance, found.u
            if root < _WELL_PAST * z:
                anchor, anchor_at = found.u, distance
            else:
                step = np.nan
            longest, stride = min(outside, 4 * distance), 2 * stride
            distance += step
            if not inside < distance < longest:
                distance = min((inside + outside) / 2, longest)
            distance = min(distance, anchor_at + stride)
        return np.nan, np.full(len(axis), np.nan)

    def _at(self, u: Floats) -> _Trial | None:
        self._evaluations += 1
        if self._evaluations > _MAX_EVALUATIONS:
            return None
        points, score = [], np.zeros(len(u))
        for model, eta, z in self._blocks:
            if (point := model.at(eta + z @ u)) is None:
                return None
            points.append(point)
            score += z.T @ point.score
        return _Trial(sum(point.deviance for point in points), score / self._dispersion, points)

    def _information(self, trial: _Trial, frame: Floats) -> Floats:
        """The rows are turned first, or a far one would swamp the free directions."""
        weighted = (
            z @ frame * np.sqrt(point.curvatures / self._dispersion)[:, None]
            for point, (_, _, z) in zip(trial.points, self._blocks, strict=True)
        )
        return np.asarray(np.sum([rows.T @ rows for rows in weighted], axis=0))

    def _minimise(self, u: Floats, frame: Floats) -> _Minimum | None:
        """Over the directions of `frame` but the first, which is the axis."""
        if (point := self._at(u)) is None:
            return None
        information, previous = None, np.inf
        for _ in range(_MAX_STEPS):
            score = point.score @ frame
            step, pull = _constrained_step(score, information)
            if (drop := float(step @ score[1:])) > _SLOW * previous:
                information = self._information(point, frame)
                step, pull = _constrained_step(score, information)
                drop = float(step @ score[1:])
            step = frame[:, 1:] @ step
            if drop < _SETTLED:
                rise = (point.deviance - self._fit.point.deviance) / self._dispersion
                return _Minimum(u + step, rise - drop, -2 * pull)
            if not (found := halve(self._at, u, u + step, point.is_above)):
                break
            previous, (u, point) = drop, found
        return None


def _constrained_step(score: Floats, information: Floats | None) -> tuple[Floats, float]:
    """Newton's step with no move in the first coordinate, and its Lagrange multiplier."""
    if information is None:
        return score[1:], float(score[0])
    if (root := sound_root(information[1:, 1:])) is not None:
        step = lapack.dpotrs(root, score[1:], lower=True)[0]
    else:
        step = np.linalg.pinv(information[1:, 1:], rcond=1e-14, hermitian=True) @ score[1:]
    return step, float(score[0] - information[0, 1:] @ step)
