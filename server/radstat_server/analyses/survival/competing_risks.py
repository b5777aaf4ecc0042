"""`Cuminc`."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.survival import r_call
from radstat_server.analyses.survival.step_curves import (
    FEW_EVENTS,
    by_time,
    limit_points,
    places_of,
    warn_beyond_follow_up,
)
from radstat_server.analyses.survival.tables import chi_squared_row
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import are_numbers, refuse_strays
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.survival.causes import MAX_CAUSES
from radstat_server.models.survival.grouping import everyone, limit_groups
from radstat_server.models.survival.outcome import times_in, warn_of_negative_times
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.curves import band
from radstat_server.numerics.survival.few_events import agresti_coull
from radstat_server.numerics.survival.follow_up import TOLERANCE, FollowUp, rows_by_group
from radstat_server.numerics.survival.incidence import Incidence, gray_scores, stacked_strata
from radstat_server.numerics.survival.log_rank import chi_squared
from radstat_server.postestimation.interactions import refuse_as_by

_MAX_GROUPS = 50
_MAX_CELLS = 10**7


def cuminc(
    *,
    data: Table,
    time: str,
    event: str,
    censored: str | None,
    by: str | None,
    strata: str | None,
    rho: float,
    times: Sequence[float],
    conf_level: float,
    as_r: bool,
) -> schema.CumincResponse:
    notes = Notes()
    if by is None and (strata or rho):
        raise InvalidInput("by", "`strata` and `rho` are for comparing groups; set `by` too.")
    refuse_as_by(by, time=time, event=event)
    for argument, column in {"event": event, "by": by, "strata": strata}.items():
        if column:
            refuse_strays(data[column], argument)
    factors = {n: data[n].as_factor().without_blank() for n in (event, by, strata) if n}
    gaps = {time: data[time].missing} | {name: f.missing for name, f in factors.items()}
    kept = notes.drop_incomplete(gaps)
    stop = times_in(data[time], "time")[kept]
    if np.isinf(stop).any():
        raise InvalidInput("time", f"Column {quote(time)} (`time`) must hold finite numbers.")
    warn_of_negative_times(stop, notes)
    status, groups, layers = (
        factors[name].take(kept).without_unused() if name else everyone(len(stop))
        for name in (event, by, strata)
    )
    censored = censoring_code(factors[event], censored, notes)
    causes = {name: status.codes == i for i, name in _causes(status, censored)}
    failed = np.logical_or.reduce(list(causes.values()))
    follow_up = FollowUp.of(None, stop, failed, np.ones(len(stop)), layers.codes)
    size = len(groups.levels)
    limit_groups(layers, "strata")
    limit_points("times", size * len(causes), len(times))
    if size > _MAX_GROUPS or size * len(follow_up.times) > _MAX_CELLS:
        raise OverLimit(
            "by",
            f"`by` passes the limit of {_MAX_GROUPS} groups, or of {_MAX_CELLS:,} for groups "
            "times distinct times; merge groups, or round the times.",
        )

    curves, points, in_r = [], [], []
    members = [(rows, follow_up.take(rows)) for rows in rows_by_group(groups.codes)]
    for cause, is_cause in causes.items():
        for group, (rows, own) in zip(groups.levels, members, strict=True):
            found = Incidence.of(own, is_cause[rows])
            wanted = np.unique(times) if times else own.times[found.own[0] > 0]
            curves.append(_curve(cause, group, own.times, found, wanted, conf_level, as_r))
            shown = wanted if times else own.times[-1:]
            points += _points(cause, group, own.times, found, shown, conf_level, as_r)
            in_r += _points(cause, group, own.times, found, shown, conf_level, as_r=True)
    corrections = Corrections(as_r)
    corrections.rows("at_times", FEW_EVENTS, sound=by_time(points), in_r=by_time(in_r))
    if any(np.isnan(point.estimate) for point in points):
        warn_beyond_follow_up(notes)
    tests = _gray_tests(follow_up, causes, groups.codes, rho) if size > 1 else []
    if untested := [test.term for test in tests if np.isnan(test.statistic)]:
        notes.warn(
            WarningCode.GROUPS_NOT_COMPARED,
            f"There is no test for {listing(untested)}: too few are at risk together.",
        )

    call = r_call.call(
        "fit <- cmprsk::cuminc",
        r_code.column(time),
        r_code.column(event),
        group=by and r_code.column(by),
        strata=strata and r_code.column(strata),
        rho=rho,
        cencode=r_code.string(censored),
    )
    shown_in_r = r_call.call("cmprsk::timepoints", "fit", r_code.vector(times)) if times else "fit"
    return schema.CumincResponse(
        curves=curves,
        at_times=points,
        tests=tests,
        at_risk=[
            schema.NumberAtRisk(group=group, time=own.times, n_risk=own.number_at_risk())
            for group, (_, own) in zip(groups.levels, members, strict=True)
            if not times
        ],
        info=corrections.added_to(
            notes.info(
                method="Cumulative incidence under competing risks"
                + (", with Gray's test" if size > 1 else ""),
                n=len(stop),
                positive=", ".join(causes),
                conf_level=conf_level,
                r_call=f"{call}; {shown_in_r}",
            )
        ),
    )


def censoring_code(status: Factor, censored: str | None, notes: Notes) -> str:
    if censored in status.levels:
        return str(censored)
    if censored == "0" or (censored is None and are_numbers(status.levels)):
        if "0" not in status.levels:
            notes.warn(
                WarningCode.NO_CENSORING,
                f"{quote(status.name)} is never 0, so every row counts as an event; if a value "
                "means no event, give it as `censored`.",
            )
        return "0"
    raise InvalidInput(
        "censored",
        f"Column {quote(status.name)} holds {listing(status.levels)}; set `censored` to "
        "the one that means no event, or to 0 if there is none.",
    )


def _causes(status: Factor, censored: str) -> list[tuple[int, str]]:
    causes = [(i, level) for i, level in enumerate(status.levels) if level != censored]
    if not causes:
        raise InvalidInput("event", f"Every row of {quote(status.name)} is censored; check it.")
    if len(causes) > MAX_CAUSES:
        raise OverLimit(
            "event", f"{quote(status.name)} passes the limit of {MAX_CAUSES} causes; merge some."
        )
    return causes


def _curve(
    cause: str,
    group: str,
    times: Floats,
    found: Incidence,
    wanted: Floats,
    level: float,
    as_r: bool,
) -> schema.IncidenceCurve:
    passed, before = places_of(wanted, times)
    incidence, variance = (
        np.where(before < len(times), np.append(0, line[0])[passed], np.nan)
        for line in (found.incidence, found.variance)
    )
    low, high = band(incidence, variance / incidence**2, "log_log", level)
    if not as_r:  # The scale has no limits at either end.
        at_end = ((incidence == 0) & (wanted > 0)) | (incidence > 1 - TOLERANCE)
        if at_end.any():
            peto = np.append(found.at_risk[0] / found.free_before[0], np.nan)[before]
            low = np.where(at_end, agresti_coull(incidence, peto, -1, level), low)
            high = np.where(at_end, agresti_coull(incidence, peto, 1, level), high)
    return schema.IncidenceCurve(
        event=cause,
        group=group,
        time=wanted,
        incidence=incidence,
        variance=variance,
        conf_low=low,
        conf_high=high,
    )


def _points(
    cause: str,
    group: str,
    times: Floats,
    found: Incidence,
    wanted: Floats,
    level: float,
    as_r: bool,
) -> list[schema.CurvePoint]:
    curve = _curve(cause, group, times, found, wanted, level, as_r)
    passed, before = places_of(wanted, times)
    n_risk = np.append(found.at_risk[0], 0)[before]
    n_event = np.diff(np.append(0, found.own[0].cumsum())[passed], prepend=0)
    return [
        schema.CurvePoint(
            group=group,
            event=cause,
            time=wanted[i],
            n_risk=n_risk[i],
            n_event=n_event[i],
            estimate=curve.incidence[i],
            std_error=np.sqrt(curve.variance[i]),
            conf_low=curve.conf_low[i],
            conf_high=curve.conf_high[i],
        )
        for i in range(len(wanted))
    ]


def _gray_tests(
    follow_up: FollowUp, causes: dict[str, Bools], groups: Ints, rho: float
) -> list[schema.ChiSquaredRow]:
    size = int(groups.max()) + 1
    stacks, tests = list(stacked_strata(follow_up, groups)), []
    for cause, is_cause in causes.items():
        score, variance = np.zeros(size), np.zeros((size, size))
        for rows, cells, shape in stacks:
            weights, event = follow_up.weights[rows], follow_up.event[rows]
            part = gray_scores(
                Incidence.of_cells(cells, shape, weights, event, is_cause[rows]), rho
            )
            score, variance = score + part[0], variance + part[1]
        statistic, df = chi_squared(score, variance)
        # Unlike the log-rank score, Gray's need not vanish where its variance does.
        tests.append(chi_squared_row(cause, statistic if df == size - 1 else np.nan, df))
    return tests
