"""`Cuminc`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np

from radstat_server.analyses.survival.step_curves import (
    FEW_EVENTS,
    by_time,
    curve_points,
    limit_points,
    places_of,
    warn_beyond_follow_up,
)
from radstat_server.analyses.survival.tables import SMALL_GROUPS, chi_squared_row
from radstat_server.answer import r_code, schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import are_numbers, refuse_strays
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.survival.causes import MAX_CAUSES
from radstat_server.models.survival.grouping import everyone, limit_groups
from radstat_server.models.survival.outcome import times_in, warn_of_negative_times
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.survival.curves import band
from radstat_server.numerics.survival.few_events import agresti_coull
from radstat_server.numerics.survival.follow_up import TOLERANCE, FollowUp, rows_by_group
from radstat_server.numerics.survival.gray import GrayTest
from radstat_server.numerics.survival.incidence import Exits, Incidence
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
    notes = Notes(as_r=as_r)
    if by is None and (strata or rho):
        raise InvalidInput("by", "`strata` and `rho` are for comparing groups; set `by` too.")
    refuse_as_by(by, time=time, event=event)
    cohort = _read(data, time, event, censored, by, strata, notes)
    size = len(cohort.groups.levels)
    _check_size(cohort, len(times))
    members = [_Group.of(cohort.follow_up, rows) for rows in rows_by_group(cohort.groups.codes)]
    curves, points = _curves(cohort, members, times, conf_level, notes)
    tests = _gray_tests(cohort, rho, notes) if size > 1 else []
    call = r_code.call(
        "fit <- cmprsk::cuminc",
        r_code.column(time),
        r_code.column(event),
        group=by and r_code.column(by),
        strata=strata and r_code.column(strata),
        rho=rho,
        cencode=r_code.string(cohort.censored),
    )
    shown_in_r = r_code.call("cmprsk::timepoints", "fit", r_code.vector(times)) if times else "fit"
    return schema.CumincResponse(
        curves=curves,
        at_times=points,
        tests=tests,
        at_risk=[
            schema.NumberAtRisk(group=name, time=group.times, n_risk=group.exits.at_risk)
            for name, group in zip(cohort.groups.levels, members, strict=True)
            if not times
        ],
        info=notes.info(
            method="Cumulative incidence under competing risks"
            + (", with Gray's test" if size > 1 else ""),
            n=len(cohort.follow_up),
            positive=", ".join(cohort.causes),
            conf_level=conf_level,
            r_call=f"{call}; {shown_in_r}",
        ),
    )


@dataclass(frozen=True)
class _Cohort:
    """The complete rows."""

    follow_up: FollowUp
    causes: dict[str, Bools]
    censored: str
    groups: Factor


def _read(
    data: Table,
    time: str,
    event: str,
    censored: str | None,
    by: str | None,
    strata: str | None,
    notes: Notes,
) -> _Cohort:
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
    limit_groups(layers, "strata")
    follow_up = FollowUp.of(None, stop, failed, np.ones(len(stop)), layers.codes)
    return _Cohort(follow_up, causes, censored, groups)


def _check_size(cohort: _Cohort, n_times: int) -> None:
    size = len(cohort.groups.levels)
    limit_points("times", size * len(cohort.causes), n_times)
    if size > _MAX_GROUPS or size * len(cohort.follow_up.times) > _MAX_CELLS:
        raise OverLimit(
            "by",
            f"`by` passes the limit of {_MAX_GROUPS} groups, or of {_MAX_CELLS:,} for groups "
            "times distinct times; merge groups, or round the times.",
        )


def _curves(
    cohort: _Cohort, members: Sequence["_Group"], times: Sequence[float], level: float, notes: Notes
) -> tuple[list[schema.IncidenceCurve], list[schema.CurvePoint]]:
    """With their points at `times`, or else at each group's last."""
    curves, points, in_r = [], [], []
    for cause, is_cause in cohort.causes.items():
        for name, group in zip(cohort.groups.levels, members, strict=True):
            found = Incidence(group.exits, is_cause[group.rows])
            line = _Line(cause, name, group.times, found, level, notes.as_r)
            usual = line.at(np.unique(times) if times else group.times[-1:])
            shown = line.with_sound_ends(usual)
            curves.append(shown if times else line.with_sound_ends(line.at_events()))
            points += (own := line.points(shown))
            in_r += own if shown is usual else line.points(usual)
    notes.corrections.rows("at_times", FEW_EVENTS, sound=by_time(points), in_r=by_time(in_r))
    if any(np.isnan(point.estimate) for point in points):
        warn_beyond_follow_up(notes)
    return curves, points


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


@dataclass(frozen=True)
class _Group:
    rows: Ints
    times: Floats  # Its own.
    exits: Exits

    @classmethod
    def of(cls, everybody: FollowUp, rows: Ints) -> Self:
        used, places = distinct(everybody.exit[rows])
        lengths = np.array([len(used)])
        exits = Exits.of_curves(places, np.ones(len(rows)), everybody.event[rows], lengths)
        return cls(rows, everybody.times[used], exits)


@dataclass(frozen=True)
class _Line:
    """One cause in one group."""

    cause: str
    group: str
    times: Floats
    found: Incidence
    level: float
    as_r: bool

    def at_events(self) -> schema.IncidenceCurve:
        found, places = self.found, np.flatnonzero(self.found.own > 0)
        return self._curve(self.times[places], found.incidence[places], found.variance[places])

    def at(self, wanted: Floats) -> schema.IncidenceCurve:
        passed, before = places_of(wanted, self.times)
        incidence, variance = (
            np.where(before < len(self.times), line[passed - 1] * (passed > 0), np.nan)
            for line in (self.found.incidence, self.found.variance)
        )
        return self._curve(wanted, incidence, variance)

    def _curve(self, time: Floats, incidence: Floats, variance: Floats) -> schema.IncidenceCurve:
        low, high = band(incidence, variance / incidence**2, "log_log", self.level)
        return schema.IncidenceCurve(
            event=self.cause,
            group=self.group,
            time=time,
            incidence=incidence,
            variance=variance,
            conf_low=low,
            conf_high=high,
        )

    def with_sound_ends(self, curve: schema.IncidenceCurve) -> schema.IncidenceCurve:
        """The scale has no limits at 0 or at 1."""
        time, incidence = np.asarray(curve.time), np.asarray(curve.incidence)
        at_end = ((incidence == 0) & (time > 0)) | (incidence > 1 - TOLERANCE)
        if self.as_r or not at_end.any():
            return curve
        exits, (_, before) = self.found.exits, places_of(time[at_end], self.times)
        peto = exits.at_risk[before] / exits.free_before[before]
        low, high = np.array([curve.conf_low, curve.conf_high])
        low[at_end] = agresti_coull(incidence[at_end], peto, -1, self.level)
        high[at_end] = agresti_coull(incidence[at_end], peto, 1, self.level)
        return replace(curve, conf_low=low, conf_high=high)

    def points(self, curve: schema.IncidenceCurve) -> list[schema.CurvePoint]:
        passed, before = places_of(np.asarray(curve.time), self.times)
        n_risk = np.append(self.found.exits.at_risk, 0)[before]
        n_event = [self.found.own[a:b].sum() for a, b in pairwise([0, *passed])]
        values = [curve.incidence, np.sqrt(curve.variance), curve.conf_low, curve.conf_high]
        lines = np.array([curve.time, n_risk, n_event, *values])
        return curve_points(self.group, lines, self.cause)


def _gray_tests(cohort: _Cohort, rho: float, notes: Notes) -> list[schema.ChiSquaredRow]:
    """Unlike the log-rank score, Gray's need not vanish where its variance does: so all or none."""
    test, df = GrayTest(cohort.follow_up, cohort.groups.codes), len(cohort.groups.levels) - 1
    rows = []
    for cause, is_cause in cohort.causes.items():
        scores, covariance, overstatement = test.scores(is_cause, rho)
        statistic = quadratic_form(scores, covariance)
        sound, in_r = (chi_squared_row(cause, statistic / x, df) for x in (overstatement, 1))
        rows.append(notes.corrections.row("tests", SMALL_GROUPS, sound=sound, in_r=in_r))
    if untested := [test.term for test in rows if np.isnan(test.statistic)]:
        notes.warn(
            WarningCode.GROUPS_NOT_COMPARED,
            f"There is no test for {listing(untested)}: too few are at risk together.",
        )
    return rows
