"""What `Surv()` means, and the rows on which it means something."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Bundle, ModelFrame
from radstat_server.data.table import Column, Factor, Logicals, Numbers, number_label
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.survival.follow_up import FollowUp

_PARTS = {"right": (1, 2), "left": (1, 2), "counting": (3,), "interval2": (2,)}
_SAME_END = 1e-12  # Of the time.


@dataclass(frozen=True)
class Outcome:
    start: Floats | None
    stop: Floats
    event: Bools
    positive: str
    time_name: str

    def follow_up(self, weights: Floats, strata: Ints) -> FollowUp:
        rows = FollowUp.of(self.start, self.stop, self.event, weights, strata)
        if empty := int((rows.entry >= rows.exit).sum()):
            raise InvalidInput(
                "formula",
                f"In {plural(empty, 'row')}, {quote(self.time_name)} is not after the start time "
                "by more than rounding error; correct or remove them.",
            )
        return rows

    def require_events(self) -> None:
        if not self.event.any():
            raise InvalidInput(
                "formula",
                f"No row has the event ({quote(self.positive)}), so there is nothing to fit or "
                "compare; check how the status is coded.",
            )


@dataclass(frozen=True)
class Bounds:
    """The event came after `low` and by `high`, or at that time where the two are equal."""

    start: Floats | None
    low: Floats
    high: Floats
    positive: str


def surv_parts(frame: ModelFrame) -> tuple[str, list[Column]]:
    """The kind of censoring, and Surv()'s columns in order."""
    surv = frame.response
    if not (isinstance(surv, Bundle) and surv.function == "Surv"):
        raise InvalidInput("formula", "The left of `formula` must be Surv(time, status).")
    columns = list(surv.columns.values())
    kind = surv.options.get("type", "counting" if len(columns) == 3 else "right")
    if len(columns) not in _PARTS.get(kind, ()):
        raise InvalidInput(
            "formula",
            "Write Surv(time, status), Surv(start, stop, status), Surv(time, status, type = "
            '"left") or Surv(last_free, first_seen, type = "interval2").',
        )
    return kind, columns


def times_in(column: Column, field: str = "formula") -> Floats:
    if isinstance(column, Factor | Logicals):
        raise InvalidInput(
            field,
            f"The time {quote(column.name)} must be numbers; turn dates into the time since entry.",
        )
    return column.values


def _ends(columns: Sequence[Column]) -> tuple[Floats, Floats]:
    """Of each row's interval. Ends that differ only by the rounding of a subtraction are equal."""
    low, high = times_in(columns[0]), times_in(columns[1])
    return low, np.where(np.abs(high - low) <= _SAME_END * np.abs(high), low, high)


def read_bounds(frame: ModelFrame, *, from_zero: bool) -> Bounds:
    """With `from_zero`, times must be above 0, and a lower end of 0 is open."""
    kind, columns = surv_parts(frame)
    start = None
    if kind == "interval2":
        (low, high), positive = _ends(columns), ""
        if from_zero:
            low = np.where((np.abs(low) <= _SAME_END * high) & (high > 0), np.nan, low)
    else:
        outcome = read_outcome(frame, allow_left=True)
        outcome.require_events()
        known, positive = np.where(outcome.event, outcome.stop, np.nan), outcome.positive
        low, high = (known, outcome.stop) if kind == "left" else (outcome.stop, known)
        start = outcome.start
    if np.isnan(high).all() or np.isnan(low).all():
        raise InvalidInput("formula", "Every time is censored on one side, so no model fits.")
    if from_zero and (wrong := int(((low <= 0) | (high <= 0)).sum())):
        name = columns[start is not None].name
        raise InvalidInput(
            "formula",
            f"This model needs times above 0, and {quote(name)} is not in {plural(wrong, 'row')}; "
            "correct them, or give them a small time.",
        )
    low = np.where(np.isnan(low), 0 if from_zero else -np.inf, low)
    return Bounds(start, low, np.where(np.isnan(high), np.inf, high), positive)


def read_outcome(frame: ModelFrame, *, allow_left: bool = False) -> Outcome:
    kind, columns = surv_parts(frame)
    if kind == "interval2" or (kind == "left" and not allow_left):
        raise InvalidInput(
            "formula",
            f"This analysis does not take type = {quote(kind)}, or any times that are censored on "
            "the left or within intervals; use survfit, survreg or surv_spline.",
        )
    start = times_in(columns[0]) if kind == "counting" else None
    time = columns[start is not None]
    stop = times_in(time)
    if len(columns) == 1:
        return Outcome(None, stop, np.ones(len(stop), dtype=bool), "every row", time.name)
    return Outcome(start, stop, *_status(frame, columns[-1]), time.name)


def observed_survival(frame: ModelFrame, positive: str, horizon: float | None) -> Observed:
    """For judging risks. `positive` is the event as a fit read it, if one did."""
    if surv_parts(frame)[0] != "right":
        raise InvalidInput(
            "formula",
            "Risks are judged by Surv(time, status), without start times or intervals; send one "
            "row for each patient, followed from the time of the prediction.",
        )
    outcome = read_outcome(frame)
    if positive not in ("", outcome.positive):
        raise InvalidInput(
            "validation",
            f"The event is {quote(positive)} in `data` and {quote(outcome.positive)} in "
            "`validation`; code both alike, or write a condition, as in Surv(time, status == 2).",
        )
    if horizon is None:
        outcome.require_events()
    return Observed.survival(outcome.stop, outcome.event, horizon)


def _status(frame: ModelFrame, status: Column) -> tuple[Bools, str]:
    if isinstance(status, Logicals):
        return status.values == 1, status.name
    if isinstance(status, Numbers):
        codes = status.values
        if (codes == 1).all() and len(np.unique(frame.rows)) < len(next(iter(frame.data.values()))):
            # Whether 1 is the event may show only in a row that was dropped.
            whole = frame.at(frame.data, filter(None, [frame.formula.response]))
            codes = times_in(surv_parts(whole)[1][-1])
        code = 2 if (codes == 2).any() else 1
        if ((status.values == code) | (status.values == code - 1)).all():
            return status.values == code, f"{status.name} = {code}"
    found = status.as_factor().without_unused().levels
    raise InvalidInput(
        "formula",
        f"The status {quote(status.name)} holds {listing(found)}, and not 0/1, 1/2 or true/false; "
        f"say which is the event, as in Surv(time, status == {quote(found[-1])}), or for competing "
        "events use cuminc, crr, or survfit with `censored`.",
    )


def with_follow_up(problem: Problem, *, from_zero: bool = False) -> Problem:
    """Less the intervals that end before they start.

    `from_zero` says that the model has no times below 0, so an interval from 0 on tells nothing.
    """
    kind, parts = surv_parts(problem.frame)
    if kind == "interval2" and from_zero:
        low, high = _ends(parts)
        unseen = (low == 0) & np.isnan(high)
        problem = problem.without(unseen, WarningCode.NO_FOLLOW_UP, "censored at time 0")
    if kind not in ("counting", "interval2"):
        return problem
    low, high = _ends(surv_parts(problem.frame)[1])
    empty = high <= low if kind == "counting" else high < low
    reason = f"in which {quote(parts[1].name)} is not after {quote(parts[0].name)}"
    return problem.without(empty, WarningCode.EMPTY_INTERVALS, reason)


def warn_of_negative_times(time: Floats, notes: Notes) -> None:
    if negative := int((time < 0).sum()):
        notes.warn(
            WarningCode.NEGATIVE_TIMES,
            f"The time is negative in {plural(negative, 'row')}, down to "
            f"{number_label(float(time.min()))}; check the dates.",
        )
