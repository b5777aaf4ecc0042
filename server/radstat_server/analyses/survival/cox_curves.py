"""Survival curves predicted by a Cox model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from radstat_server.analyses.survival.step_curves import (
    FEW_EVENTS,
    MAX_POINTS,
    StepCurve,
    keep_rs_figures,
    limit_points,
    warn_beyond_follow_up,
)
from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import MISSING, Table
from radstat_server.errors import OverLimit
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.few_clusters import BiasReduced, of_a_mean, reduce_bias_by_design
from radstat_server.numerics.survival.cox import centres
from radstat_server.numerics.survival.curves import Counts, Curve
from radstat_server.numerics.survival.follow_up import FollowUp, rows_by_group
from radstat_server.numerics.survival.predicted_hazard import (
    ClusteredBaseline,
    PredictedHazard,
    predicted_hazard,
)
from radstat_server.postestimation.predictions import row_names, warn_of_gaps

_MAX_CURVES = 10_000
_MAX_POINTS = 2 * 10**6  # Of the whole curves that are returned, or held at once.
_MAX_STEPS = 2 * 10**8  # Of those that are searched for their medians.
_CLUSTERED = cited(
    description="The limits of predicted curves allowed for clustering in the baseline hazard as "
    "well as in the coefficients, with Bell and McCaffrey's correction for few clusters, and were "
    "Agresti and Coull's on the effective sample size where that was small",
    by=["Spiekerman and Lin 1998"],
)


@dataclass
class Predictions:
    curves: list[schema.SurvivalCurve] = field(default_factory=list)
    summary: list[schema.SurvivalSummary] = field(default_factory=list)
    at_times: list[schema.CurvePoint] = field(default_factory=list)

    def add_unset(self, group: str, times: Floats, *, whole: bool) -> None:
        self.summary.append(schema.SurvivalSummary(group=group))
        self.at_times += [schema.CurvePoint(group=group, time=time) for time in times.tolist()]
        self.curves += [schema.SurvivalCurve(group=group)] if whole else []


def predict(
    fit: CoxphFit,
    newdata: Table,
    id: str | None,
    times: Sequence[float],
    conf_type: schema.SurvivalConfType,
    level: float,
) -> Predictions:
    notes, (new, own_strata) = fit.problem.notes, fit.new_rows(newdata)
    wanted: Sequence[Sequence[int]] = [range(len(fit.strata.levels))] * len(new)
    if own_strata is not None:
        wanted = own_strata[:, None].tolist()
    pairs = sum(map(len, wanted))
    limit_points("times", pairs, len(times))
    _limit(pairs, MAX_POINTS if times else _MAX_CURVES, "curves")
    curves = _Curves(fit, new, {s for own in wanted for s in own} - {MISSING}, conf_type, level)
    steps = sum(len(curves.strata[s].times) for own in wanted for s in own if s != MISSING)
    _limit(steps, _MAX_STEPS if times else _MAX_POINTS, "steps in its curves")
    if not (whole := steps <= _MAX_POINTS and pairs <= _MAX_CURVES):
        notes.warn(
            WarningCode.CURVES_LEFT_OUT,
            "The whole curves are too many to send, so there are only their medians and their "
            "values at `times`; for a plot, send fewer rows in `newdata`.",
        )

    found, at = Predictions(), np.unique(np.array(times, dtype=float))
    unknown, names = np.zeros(len(new), dtype=bool), row_names(newdata, id, len(new))
    correction, beyond = _CLUSTERED if curves.clustering else FEW_EVENTS, False
    for i, s in ((i, s) for i, own in enumerate(wanted) for s in own):
        label = _label(names[i], "" if s == MISSING else fit.strata.levels[s], notes)
        if not curves.is_known(i, s):
            unknown[i] = True
            found.add_unset(label, at, whole=whole)
            continue
        curve = curves.of(i, s, label)
        points = curve.at(at) if times else []
        keep_rs_figures([curve], points, times, notes.corrections, correction)
        beyond = beyond or any(np.isnan(point.estimate) for point in points)
        found.at_times += points
        found.summary.append(curve.summary())
        found.curves += [curve.message()] if whole else []
    warn_of_gaps(fit, unknown)
    if beyond:
        warn_beyond_follow_up(notes)
    return found


def _label(row: str, stratum: str, notes: Notes) -> str:
    if not stratum:
        return row
    notes.name(f"{row}, {stratum}", [(row, ""), (stratum, "")])
    return f"{row}, {stratum}"


class _Curves:
    """Those of each new row i, in each stratum s that is wanted."""

    def __init__(
        self,
        fit: CoxphFit,
        new: ModelFrame,
        wanted: set[int],
        conf_type: schema.SurvivalConfType,
        level: float,
    ) -> None:
        self._fit, self._conf_type, self._level = fit, conf_type, level
        self._columns, self._offset = fit.design_at(new), new.offset()
        self._usual_offset = fit.frame.offset().mean()
        self._means = centres(fit.design.matrix, fit.strata.codes)[:, fit.core.kept]
        self._members, sets = rows_by_group(fit.strata.codes), fit.core.likelihood.sets
        self.strata = {s: fit.follow_up.take(self._members[s]) for s in wanted}
        self._counts = {s: Counts.of(rows) for s, rows in self.strata.items()}
        edges = np.searchsorted(sets.stratum[sets.event_sets], np.arange(len(self._members) + 1))
        self._events = {s: slice(edges[s], edges[s + 1]) for s in wanted}
        time = sets.time[sets.event_sets]
        self._passed = {
            s: np.searchsorted(time[self._events[s]], rows.times, "right")
            for s, rows in self.strata.items()
        }

    @cached_property
    def clustering(self) -> "_Clustering | None":
        if self._fit.problem.corrections.as_r:
            return None
        return _Clustering.of(self._fit, self._members, self.strata, self._level)

    def is_known(self, i: int, s: int) -> bool:
        """A baseline is that of its stratum's events, so a row is judged by its gap from one."""
        fit = self._fit
        if s == MISSING or np.isnan(self._offset[i]) or not fit.converged:
            return False
        events = fit.core.likelihood.sets.event_rows[self._events[s]]
        row = fit.source[events[0]] if len(events) else self._members[s][0]
        return bool(fit.parameters.estimable(self._columns[[i]] - fit.design.matrix[row])[0])

    def of(self, i: int, s: int, label: str) -> StepCurve:
        fit, core, offset = self._fit, self._fit.core, self._offset[i]
        centred = self._columns[i, core.kept] - self._means[s]
        hazard = predicted_hazard(core, self._events[s], self._passed[s], centred, offset)
        variance = hazard.variance(fit.errors.covariance)
        curve = Curve(np.exp(-hazard.cumhaz), variance, hazard.cumhaz, variance)
        worth = np.exp(self._usual_offset - offset - centred @ core.best.parameters)
        clustering = self.clustering
        return StepCurve(
            label,
            self.strata[s],
            self._counts[s],
            curve,
            self._conf_type,
            self._level,
            fit.problem.corrections.as_r,
            worth,
            clustering.widening(s, centred, hazard, variance) if clustering else 1.0,
        )


@dataclass(frozen=True)
class _Clustering:
    """How far robust errors of the whole prediction, and their t, widen R's limits."""

    baselines: dict[int, ClusteredBaseline]
    mean_reaches: dict[int, float]  # As for a mean over each stratum's clusters; NaN with one.
    centre: Floats
    plain: Floats  # The covariance of the log baseline hazard and the coefficients,
    reduced: BiasReduced | None  # and the same corrected for few clusters.
    level: float

    @classmethod
    def of(
        cls, fit: CoxphFit, members: list[Ints], strata: dict[int, FollowUp], level: float
    ) -> "_Clustering | None":
        if fit.errors.clusters is None or not fit.converged:
            return None
        core, by_piece = fit.core, fit.by_piece(fit.errors.clusters)
        eta = fit.by_row(core.likelihood.linear_predictor(core.best.parameters))
        sandwich, baselines, reaches = core.sandwich(by_piece), {}, {}
        for s, rows in strata.items():
            own = fit.errors.clusters[members[s]]
            baselines[s] = ClusteredBaseline.of(rows, own, eta[members[s]], sandwich)
            reaches[s] = _reach(*of_a_mean(own, rows.weights), level)
        scores = core.scores(fit.source, baseline=True)
        poisson = scores.sandwich(fit.errors.clusters)
        reduced = reduce_bias_by_design(poisson, scores.roots, by_piece)
        return cls(baselines, reaches, core.risk_centre, poisson.covariance, reduced, level)

    def widening(self, stratum: int, x: Floats, hazard: PredictedHazard, in_r: Floats) -> Floats:
        """At each time. It is never under 1, and is NaN if one cluster alone determines x."""
        reach = 1.0
        if self.reduced:
            row = np.append(1, x - self.centre)
            scale = np.sqrt((row @ self.reduced.covariance @ row) / (row @ self.plain @ row))
            reach = _reach(scale, self.reduced.df(row[None])[0], self.level)
        if self.mean_reaches[stratum] > reach:
            reach = self.mean_reaches[stratum]
        ratio = self.baselines[stratum].variance_of(hazard).clip(0) / in_r
        return np.where(in_r > 0, np.maximum(reach * np.sqrt(ratio), 1), 1)


def _reach(scale: float, df: float, level: float) -> float:
    """Of `scale` times t, as a multiple of z's."""
    return scale * t_quantile((1 + level) / 2, df) / t_quantile((1 + level) / 2, np.inf)


def _limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise OverLimit(
            "newdata",
            f"The prediction would have {count:,} {what}, and the limit is {limit:,}; send fewer "
            "rows in `newdata`, name their strata, or ask only for some `times`.",
        )
