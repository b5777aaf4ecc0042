"""The points of an ROC curve, and those among them that a study reports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.analyses.diagnostic.curves import ScoredCases
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.binomial_limits import clopper_pearson
from radstat_server.numerics.delong import effective_size
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.share_limits import Share

_SLACK = 1e-12  # So that 9 of 10 reaches 0.9 despite rounding.

AT_YOUDEN = cited(
    description="The threshold that maximises Youden's index flatters both measures, so each lower "
    "limit there left out half the usual tail",
    by=["Clopper and Pearson 1934"],
)
ON_CURVE = cited(
    description="At a given specificity or sensitivity, the limits of the other measure combined "
    "its own score limits with the curve's change between those of the given one",
    after=["Zou and Donner 2008"],
)


@dataclass(frozen=True)
class Points:
    """Point i calls the categories from i upwards positive. The last point calls none."""

    sample: ScoredCases
    direction: schema.ScoreDirection
    level: float

    @cached_property
    def thresholds(self) -> Floats:
        values = self.sample.curves[0].values
        middle = values[:-1] / 2 + values[1:] / 2
        # Two adjacent doubles have no number between them, so the upper one is taken.
        middle = np.where(middle > values[:-1], middle, values[1:])
        rising = np.concatenate([[-np.inf], middle, [np.inf]])
        return rising if self.direction == "higher" else 0 - rising

    @cached_property
    def right_calls(self) -> tuple[Floats, Floats]:
        """The true positives and the true negatives at each point."""
        curve = self.sample.curves[0]
        missed = np.append(0, curve.diseased.cumsum())
        return curve.n_diseased - missed, np.append(0, curve.healthy.cumsum())

    @cached_property
    def sensitivities(self) -> Floats:
        return self.right_calls[0] / self.sample.curves[0].n_diseased

    @cached_property
    def specificities(self) -> Floats:
        return self.right_calls[1] / self.sample.curves[0].n_healthy

    def youden(self) -> Ints:
        """Every point with the greatest index, compared in whole numbers so that ties are exact."""
        curve = self.sample.curves[0]
        index = self.right_calls[0] * curve.n_healthy + self.right_calls[1] * curve.n_diseased
        return np.flatnonzero(index == index.max())

    def reaching(self, axis: str, target: float) -> int:
        """The point that is best on the other axis among those at or above `target` on this one."""
        fixed, other = self.specificities, self.sensitivities
        if axis == "sensitivity":
            fixed, other = other, fixed
        allowed = fixed >= target - _SLACK
        best = allowed & (other == other[allowed].max())
        return int(np.argmax(np.where(best, fixed, -1)))

    def described(self, point: int, term: str) -> schema.OperatingPoint:
        sensitivity, specificity = self.sensitivities[point], self.specificities[point]
        sens_low, sens_high = self._limits(point, sensitivity, diseased=True)
        spec_low, spec_high = self._limits(point, specificity, diseased=False)
        return schema.OperatingPoint(
            term=term,
            threshold=self.thresholds[point],
            sensitivity=sensitivity,
            sens_low=sens_low,
            sens_high=sens_high,
            specificity=specificity,
            spec_low=spec_low,
            spec_high=spec_high,
        )

    def allowing_for_choice(
        self, point: int, usual: schema.OperatingPoint
    ) -> schema.OperatingPoint:
        wider = replace(self, level=(1 + self.level) / 2)
        return replace(
            usual,
            sens_low=wider._limits(point, usual.sensitivity, diseased=True)[0],
            spec_low=wider._limits(point, usual.specificity, diseased=False)[0],
        )

    def limits_on_curve(self, axis: str, target: float) -> tuple[float, float]:
        """Both the threshold that gives `target` and the other measure there are uncertain."""
        if self.sample.fewest_units < 2:
            return math.nan, math.nan
        counts, point = self.sample.curves[0].counts, self.reaching(axis, target)
        value = float(interpolate(axis, target, counts))

        def score_limits(share: float, *, diseased: bool) -> tuple[float, float]:
            n = self._size(point, diseased=diseased)
            critical = t_quantile((1 + self.level) / 2, self.sample.units[diseased] - 1)
            return Share.binary(share, n).bounds(critical)

        low, high = score_limits(value, diseased=axis == "specificity")
        laxer, stricter = score_limits(target, diseased=axis == "sensitivity")
        # Beyond the sample's most extreme case, the curve is taken to fall as a square root.
        n_given = self._size(point, diseased=axis == "sensitivity")
        seen = min(math.sqrt((1 - stricter) * (n_given + 1)), 1)
        fall = value - seen * float(interpolate(axis, stricter, counts))
        rise = float(interpolate(axis, laxer, counts)) - value
        return (
            max(value - math.hypot(value - low, fall), 0),
            min(value + math.hypot(high - value, rise), 1),
        )

    def _limits(self, point: int, share: float, *, diseased: bool) -> tuple[float, float]:
        n = self._size(point, diseased=diseased)
        return clopper_pearson(share * n, n, self.level)

    def _size(self, point: int, *, diseased: bool) -> float:
        curve, cluster = self.sample.curves[0], self.sample.cluster
        if cluster is None:
            return self.sample.units[diseased]
        rows = curve.is_diseased == diseased
        return effective_size(curve.category[rows] >= point, cluster[rows])


def corrected(
    corrections: Corrections,
    correction: schema.Correction,
    *,
    sound: schema.OperatingPoint,
    in_r: schema.OperatingPoint,
) -> schema.OperatingPoint:
    """A point has two intervals, and so two rows of R's figures."""
    corrections.rows("operating_points", correction, sound=_rows(sound), in_r=_rows(in_r))
    return in_r if corrections.as_r else sound


def _rows(point: schema.OperatingPoint) -> Sequence[schema.Estimate]:
    measures = {
        "sensitivity": (point.sensitivity, point.sens_low, point.sens_high),
        "specificity": (point.specificity, point.spec_low, point.spec_high),
    }
    return [
        schema.Estimate(term=point.term, group=name, estimate=value, conf_low=low, conf_high=high)
        for name, (value, low, high) in measures.items()
    ]


def interpolate(axis: str, target: float, counts: Floats) -> Floats:
    """The curve's other coordinate where `axis` equals `target`; the best one on a step."""
    healthy, diseased = counts[::-1, ::-1] if axis == "sensitivity" else counts
    n_healthy = healthy.sum(axis=0)
    # A category's share of calls that may be positive, once the target's negatives are set aside.
    spare = healthy.cumsum(axis=0) - target * n_healthy
    reached = spare >= -_SLACK * n_healthy
    called = np.where(healthy > 0, np.clip(spare / np.maximum(healthy, 1), 0, 1), reached)
    return np.asarray((called * diseased).sum(axis=0) / diseased.sum(axis=0))


def on_curve(
    axis: str, target: float, value: float, limits: tuple[float, float] = (math.nan, math.nan)
) -> schema.OperatingPoint:
    term, (low, high) = f"{axis} = {target:g}", limits
    if axis == "specificity":
        return schema.OperatingPoint(
            term=term, specificity=target, sensitivity=value, sens_low=low, sens_high=high
        )
    return schema.OperatingPoint(
        term=term, sensitivity=target, specificity=value, spec_low=low, spec_high=high
    )
