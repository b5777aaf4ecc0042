"""The cumulative incidence that Fine and Gray's model predicts."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.survival.step_curves import (
    MAX_POINTS,
    limit_points,
    warn_beyond_follow_up,
)
from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import OverLimit
from radstat_server.models.survival.fine_gray import FineGrayFit
from radstat_server.models.survival.new_rows import at_new_rows
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.survival.cox import centres
from radstat_server.numerics.survival.curves import band
from radstat_server.numerics.survival.follow_up import TOLERANCE
from radstat_server.numerics.survival.predicted_hazard import predicted_hazard
from radstat_server.postestimation.predictions import row_names, warn_of_gaps

_MOST_WORK = 10**9


def predict(
    fit: FineGrayFit, newdata: Table, id: str | None, times: Sequence[float], level: float
) -> tuple[list[schema.IncidenceCurve], list[schema.CurvePoint]]:
    """Whole curves, and their values at `times` or else at the end of follow-up."""
    new, sets, end = (
        at_new_rows(fit.problem, newdata),
        fit.core.likelihood.sets,
        fit.follow_up.times[-1],
    )
    wanted, steps = np.unique(times or [end]), np.union1d(sets.time, [end])
    limit_points("times", len(new), len(wanted))
    if len(new) * fit.events * max(fit.rank, 1) > _MOST_WORK:
        raise OverLimit(
            "newdata",
            f"Rows of `newdata` times events times coefficients pass the limit of {_MOST_WORK:,}; "
            "send fewer rows.",
        )
    if not (is_whole := len(new) * len(steps) <= MAX_POINTS):
        fit.problem.notes.warn(
            WarningCode.CURVES_LEFT_OUT,
            "The whole curves are too many to send; for a plot, send fewer rows in `newdata`.",
        )
    columns, offset = fit.design_at(new), new.offset()
    # The baseline is that of the events, so a row is judged by its gap from one.
    known = fit.parameters.estimable(columns - fit.design.matrix[sets.event_rows[0]])
    known &= ~np.isnan(offset) & bool(fit.converged)
    warn_of_gaps(fit, ~known)
    names = row_names(newdata, id, len(new))
    x = (columns - centres(fit.design.matrix, fit.follow_up.strata))[:, fit.core.kept]

    def curve(i: int, at: Floats) -> schema.IncidenceCurve:
        values = np.full((4, len(at)), np.nan)
        if known[i]:
            reached = at + TOLERANCE * np.abs(at)
            values = _incidence(fit, x[i], offset[i], reached, level)
            values[:, at > end + TOLERANCE * abs(end)] = np.nan
        incidence, variance, low, high = values
        return schema.IncidenceCurve(
            event=fit.positive,
            group=names[i],
            time=at,
            incidence=incidence,
            variance=variance,
            conf_low=low,
            conf_high=high,
        )

    if wanted[-1] > end + TOLERANCE * abs(end):
        warn_beyond_follow_up(fit.problem.notes)
    if fit.problem.cluster is not None:
        fit.problem.notes.warn(
            WarningCode.NO_INTERVAL, "With clusters, predicted incidence has no intervals."
        )
    curves = [curve(i, steps) for i in range(len(new))] if is_whole else []
    return curves, [point for i in range(len(new)) for point in _points(curve(i, wanted))]


def _incidence(fit: FineGrayFit, x: Floats, offset: float, times: Floats, level: float) -> Floats:
    """With its variance, and limits that are symmetric in the logarithm of the hazard."""
    sets = fit.core.likelihood.sets
    passed = np.searchsorted(sets.time[sets.event_sets], times, "right")
    hazard = predicted_hazard(fit.core, slice(None), passed, x, offset)
    free, variance = np.exp(-hazard.cumhaz), hazard.variance(fit.parameters.covariance)
    if fit.problem.cluster is not None:
        variance = np.nan * variance
    variance[passed == 0] = np.nan
    low, high = band(free, variance, "log_log", level)
    return np.array([-np.expm1(-hazard.cumhaz), free**2 * variance, 1 - high, 1 - low])


def _points(curve: schema.IncidenceCurve) -> list[schema.CurvePoint]:
    return [
        schema.CurvePoint(
            group=curve.group,
            event=curve.event,
            time=time,
            estimate=curve.incidence[k],
            std_error=np.sqrt(curve.variance[k]),
            conf_low=curve.conf_low[k],
            conf_high=curve.conf_high[k],
        )
        for k, time in enumerate(curve.time)
    ]
