"""The survival that a penalised Cox model predicts, by Breslow's baseline hazard."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.survival.step_curves import limit_points
from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table, number_label
from radstat_server.models.penalised import PenalisedFit
from radstat_server.models.survival.grouping import strata_of
from radstat_server.models.survival.new_rows import at_new_rows, new_strata
from radstat_server.numerics.losses import Partial
from radstat_server.postestimation.predictions import ids_in


def survival(
    fit: PenalisedFit, newdata: Table, id: str | None, times: Sequence[float]
) -> schema.Matrix:
    loss, new = fit.model.loss, at_new_rows(fit.problem.aside(), newdata)
    assert isinstance(loss, Partial)
    limit_points("times", len(new), len(times))
    sets, rows, (steps, centre) = loss.events.sets, loss.follow_up, fit.baseline
    strata = new_strata(new, strata_of(fit.problem.frame))
    baseline, late = np.full((len(new), len(times)), np.nan), False
    for stratum in np.unique(strata[strata >= 0]):
        own = sets.stratum == stratum
        so_far = np.append(0, steps[own].cumsum())[np.searchsorted(sets.time[own], times, "right")]
        beyond = np.array(times) > rows.times[rows.exit[rows.strata == stratum].max()]
        baseline[strata == stratum], late = np.where(beyond, np.nan, so_far), late or beyond.any()
    if late:
        fit.problem.notes.warn(
            WarningCode.BEYOND_FOLLOW_UP,
            "Some `times` are after the end of follow-up, where survival has no estimate.",
        )
    return schema.Matrix(
        row_names=ids_in(newdata, id) or [str(i + 1) for i in range(len(new))],
        column_names=[number_label(time) for time in times],
        values=np.exp(-baseline * np.exp(fit.predict_at(new).eta - centre)).ravel(),
    )
