"""Turns an estimated survival curve into its parts of a response."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.errors import OverLimit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.survival.curves import Counts, Curve, band, time_of_fall
from radstat_server.numerics.survival.few_events import agresti_coull, sound_band
from radstat_server.numerics.survival.follow_up import TOLERANCE, FollowUp

MAX_POINTS = 100_000
FEW_EVENTS = cited(
    description="Where a curve rested on few events or few survivors, its limits were "
    "Agresti and Coull's on the effective sample size, with t in the place of z for few clusters",
    by=["Agresti and Coull 1998"],
)


@dataclass(frozen=True)
class StepCurve:
    group: str
    rows: FollowUp
    counts: Counts
    curve: Curve
    conf_type: schema.SurvivalConfType
    level: float
    as_r: bool = True
    # How many subjects like the curve's own a unit of weight at risk is worth.
    worth: float = 1.0
    widening: float | Floats = 1.0  # Of the limits, for clusters.

    @property
    def size(self) -> int:
        return len(self.rows)

    @cached_property
    def limits(self) -> tuple[Floats, Floats]:
        surv, log_variance = self.curve.surv, self.curve.log_variance
        if self.as_r or self.conf_type == "none":
            return band(surv, log_variance, self.conf_type, self.level)
        usual = self.in_r.limits
        if np.any(self.widening != 1):
            log_variance = log_variance * self.widening**2
            usual = band(surv, log_variance, self.conf_type, self.level)
        peto = self.worth * self.counts.at_risk / np.append(1, surv[:-1])
        # A scale that the caller chose stands, wherever it has limits.
        where = (self.conf_type == "log") | (surv == 0) | (surv == 1)
        where &= np.isfinite(self.widening)  # One cluster gives no limits.
        return sound_band(surv, surv**2 * log_variance, peto, usual, where, self.level)

    def _start(self) -> list[float]:
        """Survival, its error and its limits, before the first time."""
        if self.conf_type == "none":
            return [1, 0, np.nan, np.nan]
        if self.as_r:
            return [1, 0, 1, 1]
        size = self.worth * self.counts.at_risk[:1]
        return [1, 0, *agresti_coull(np.ones(1), size, -1, self.level), 1]

    @cached_property
    def in_r(self) -> "StepCurve":
        return replace(self, as_r=True)

    @cached_property
    def std_error(self) -> Floats:
        return self.curve.surv * np.sqrt(self.curve.log_variance)

    @cached_property
    def median(self) -> schema.Estimate:
        return self.quantile(0.5, "median", last_step=False)

    def quantile(self, share: float, term: str, *, last_step: bool = True) -> schema.Estimate:
        """R's quantile() halves a last, level step, and its printed median does not."""
        estimate, low, high = (
            time_of_fall(self.rows.times, line, 1 - share, last_step=last_step)
            for line in (self.curve.surv, *self.limits)
        )
        return schema.Estimate(
            term=term, group=self.group, estimate=estimate, conf_low=low, conf_high=high
        )

    def message(self) -> schema.SurvivalCurve:
        shown = np.bincount(self.rows.exit, minlength=len(self.rows.times)) > 0
        return schema.SurvivalCurve(
            group=self.group,
            n=self.size,
            events=float(self.counts.events.sum()),
            median=self.median,
            time=self.rows.times[shown],
            n_risk=self.counts.at_risk[shown],
            n_event=self.counts.events[shown],
            n_censor=self.counts.censored[shown],
            surv=self.curve.surv[shown],
            std_error=self.std_error[shown],
            conf_low=self.limits[0][shown],
            conf_high=self.limits[1][shown],
            cumhaz=self.curve.cumhaz[shown],
            std_chaz=np.sqrt(self.curve.cumhaz_variance[shown]),
            entry_time=self.rows.times[~shown],
            entry_n_risk=self.counts.at_risk[~shown],
        )

    def summary(self) -> schema.SurvivalSummary:
        return schema.SurvivalSummary(
            group=self.group,
            n=self.size,
            events=float(self.counts.events.sum()),
            median=self.median.estimate,
            conf_low=self.median.conf_low,
            conf_high=self.median.conf_high,
        )

    def at(self, times: Floats) -> list[schema.CurvePoint]:
        passed, before = places_of(times, self.rows.times)
        n_risk = np.append(self.counts.at_risk, 0)[before]
        n_event = np.diff(np.append(0, self.counts.events.cumsum())[passed], prepend=0)
        lines = np.array([self.curve.surv, self.std_error, *self.limits])
        values = np.column_stack([self._start(), lines])[:, passed]
        if self.conf_type != "none":
            values[2, (passed == 0) & (times <= 0)] = 1
        values[:, (before == len(self.rows.times)) & (values[0] > 0)] = np.nan
        return curve_points(self.group, np.vstack([times, n_risk, n_event, values]))


def curve_points(group: str, lines: Floats, event: str = "") -> list[schema.CurvePoint]:
    return [
        schema.CurvePoint(
            group=group,
            event=event,
            time=time,
            n_risk=n,
            n_event=d,
            estimate=estimate,
            std_error=std_error,
            conf_low=low,
            conf_high=high,
        )
        for time, n, d, estimate, std_error, low, high in lines.T.tolist()
    ]


def keep_rs_figures(
    curves: Sequence[StepCurve],
    points: Sequence[schema.CurvePoint],
    times: Sequence[float],
    corrections: Corrections,
    correction: schema.Correction = FEW_EVENTS,
) -> None:
    """Of the medians and the `points` at `times`; failing those, where each curve first departs."""
    if corrections.as_r or not curves:
        return
    medians = [curve.median for curve in curves]
    corrections.rows("summary", correction, sound=medians, in_r=[c.in_r.median for c in curves])
    if times:
        in_r = [point for curve in curves for point in curve.in_r.at(np.unique(times))]
        corrections.rows("at_times", correction, sound=by_time(points), in_r=by_time(in_r))
    for curve in [] if correction in corrections.made else curves:
        same = np.isclose(curve.limits, curve.in_r.limits, rtol=0, atol=0, equal_nan=True)
        if len(first := curve.rows.times[~same.all(axis=0)][:1]):
            sound, usual = by_time(curve.at(first)), by_time(curve.in_r.at(first))
            corrections.rows("curves", correction, sound=sound, in_r=usual)


def by_time(points: Sequence[schema.CurvePoint]) -> list[schema.Estimate]:
    return [
        schema.Estimate(
            term=f"{point.event} at {point.time:g}".strip(),
            group=point.group,
            estimate=point.estimate,
            conf_low=point.conf_low,
            conf_high=point.conf_high,
        )
        for point in points
    ]


def places_of(wanted: Floats, times: Floats) -> tuple[Ints, Ints]:
    """How many of `times` are at or before each wanted time, and how many strictly before."""
    slack = TOLERANCE * np.abs(wanted)
    return np.searchsorted(times, wanted + slack, "right"), np.searchsorted(times, wanted - slack)


def limit_points(field: str, curves: int, points: int) -> None:
    if curves * points > MAX_POINTS:
        raise OverLimit(
            field,
            f"{curves:,} curves at {points:,} values of `{field}` pass the limit of "
            f"{MAX_POINTS:,} points; ask for fewer.",
        )


def at_times(
    curves: Sequence[StepCurve], times: Sequence[float], notes: Notes
) -> list[schema.CurvePoint]:
    limit_points("times", len(curves), len(times))
    wanted = np.unique(np.array(times, dtype=float))
    points = [point for curve in curves for point in curve.at(wanted)] if times else []
    if any(np.isnan(point.estimate) for point in points):
        warn_beyond_follow_up(notes)
    return points


def warn_beyond_follow_up(notes: Notes) -> None:
    notes.warn(
        WarningCode.BEYOND_FOLLOW_UP,
        "There is no estimate at times after a group's follow-up ends.",
    )


def quantiles_of(
    curves: Sequence[StepCurve],
    probs: Sequence[float],
    corrections: Corrections,
    correction: schema.Correction,
) -> list[schema.Estimate]:
    sound, in_r = (
        [curve.quantile(p, f"{100 * p:g}%") for curve in own for p in probs]
        for own in (curves, [curve.in_r for curve in curves])
    )
    return corrections.rows("quantiles", correction, sound=sound, in_r=in_r)
