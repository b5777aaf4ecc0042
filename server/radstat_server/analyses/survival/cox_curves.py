"""Survival curves predicted by a Cox model."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.survival.cox_model import CoxModel, cox_design
from radstat_server.analyses.survival.new_rows import at_new_rows, names_strata, new_strata
from radstat_server.analyses.survival.step_curves import StepCurve
from radstat_server.errors import OverLimit
from radstat_server.model.table import Table
from radstat_server.numerics.survival.cox import centres, predicted_hazard
from radstat_server.numerics.survival.curves import Counts, Curve
from radstat_server.numerics.survival.follow_up import rows_by_group

_MAX_CURVES = 10_000
_MAX_POINTS = 2 * 10**6


def predicted_curves(
    model: CoxModel,
    newdata: Table,
    conf_type: schema.SurvivalConfType,
    level: float,
    notes: Notes,
    *,
    as_r: bool,
) -> list[StepCurve]:
    fit, sets = model.fit, model.fit.likelihood.sets
    own_strata = names_strata(model.frame, newdata)
    new = at_new_rows(model.frame, newdata, notes, aliased=not fit.kept.all(), strata=own_strata)
    x, offset = cox_design(new).matrix[:, fit.kept], new.offset()
    members = rows_by_group(model.strata.codes)
    wanted: Sequence[Sequence[int]] = [range(len(members))] * len(new)
    if own_strata:
        wanted = new_strata(new, model.strata)[:, None].tolist()
    _limit(sum(map(len, wanted)), _MAX_CURVES, "curves")
    strata = {s: model.follow_up.take(members[s]) for s in {s for own in wanted for s in own}}
    _limit(sum(len(strata[s].times) for own in wanted for s in own), _MAX_POINTS, "points")

    means = centres(model.design.matrix, model.strata.codes)[:, fit.kept]
    counts = {s: Counts.of(rows) for s, rows in strata.items()}
    time = sets.time[sets.event_sets]
    edges = np.searchsorted(sets.stratum[sets.event_sets], np.arange(len(members) + 1))
    usual_offset = model.frame.offset().mean()
    curves = []
    for i, own in enumerate(wanted):
        for s in own:
            events = slice(edges[s], edges[s + 1])
            passed = np.searchsorted(time[events], strata[s].times, "right")
            by_event = predicted_hazard(fit, model.variance, events, x[i] - means[s], offset[i])
            cumhaz, variance = (np.append(0, line)[passed] for line in by_event)
            curve = Curve(np.exp(-cumhaz), variance, cumhaz, variance)
            label = ", ".join(filter(None, [f"row {i + 1}", model.strata.levels[s]]))
            risk = np.exp((x[i] - means[s]) @ fit.best.parameters + offset[i] - usual_offset)
            curves.append(
                StepCurve(label, strata[s], counts[s], curve, conf_type, level, as_r, 1 / risk)
            )
    return curves


def _limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise OverLimit(
            "newdata",
            f"The prediction would have {count:,} {what}, and the limit is {limit:,}; send fewer "
            "rows in `newdata`, and name their strata.",
        )
