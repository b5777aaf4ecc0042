"""Dates and durations as seconds, from NumPy's arrays and from Python's objects."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_TYPES = (dt.date, dt.time, dt.timedelta, np.datetime64, np.timedelta64)
_SECOND = dt.timedelta(seconds=1)


class Unfit(Exception):
    """What is wrong with a column's cells, in words that follow its name."""


@dataclass
class Dates:
    seconds: Floats
    utc_offsets: Floats | None = None


@dataclass
class Durations:
    seconds: Floats
    are_times_of_day: bool = False


def is_time(kind: type) -> bool:
    is_period = hasattr(kind, "asfreq")  # Of pandas, which may not be installed.
    return is_period or (issubclass(kind, _TYPES) and kind.__name__ != "NaTType")


def seconds(ticks: NDArray[Any]) -> Floats:
    """In the array's own resolution, since nanoseconds reach only from 1678 to 2261."""
    ticks = ticks.astype(np.promote_types(ticks.dtype, f"{ticks.dtype.kind}8[s]"), copy=False)
    unit, count = np.datetime_data(ticks.dtype)
    per_second = np.timedelta64(1, "s") // np.timedelta64(count, unit)  # type: ignore[call-overload]
    whole, rest = np.divmod(ticks.view(np.int64), per_second)
    return np.where(np.isnat(ticks), np.nan, whole + rest / per_second)


def of_objects(cells: Sequence[Any]) -> Dates | Durations:
    known = [row for row, cell in enumerate(cells) if cell is not None]
    readings = [_read(cells[row]) for row in known]
    kind, *others = sorted({kind for kind, _, _ in readings})
    if others:
        mixed = " with ".join([kind, *others])
        raise Unfit(f"mixes {mixed}; give values of one kind, and None for a missing one")
    counts, offsets = np.full((2, len(cells)), np.nan)
    counts[known], offsets[known] = [x[1] for x in readings], [x[2] for x in readings]
    if kind in ("durations", "times of day"):
        return Durations(counts, are_times_of_day=kind == "times of day")
    return Dates(counts, offsets if kind == "times with a zone" else None)


def _read(cell: Any) -> tuple[str, float, float]:
    """A cell's kind, its seconds, and its clock's lead on UTC."""
    cell = _plain(cell)
    if isinstance(cell, dt.timedelta):
        return "durations", cell / _SECOND, 0
    if isinstance(cell, dt.time):
        clock = 3600 * cell.hour + 60 * cell.minute + cell.second + cell.microsecond / 1e6
        return "times of day", clock, 0
    if not isinstance(cell, dt.datetime):
        return "other values", np.nan, 0
    clock = (cell.replace(tzinfo=None) - dt.datetime(1970, 1, 1)) / _SECOND
    if (ahead := cell.utcoffset()) is None:
        return "dates", clock, 0
    return "times with a zone", clock - ahead / _SECOND, ahead / _SECOND


def _plain(cell: Any) -> Any:
    """As one of Python's own types. A date is its midnight, and a period its start."""
    if hasattr(cell, "asfreq"):
        start = cell.asfreq("s", "start")
        return dt.datetime(
            start.year, start.month, start.day, start.hour, start.minute, start.second
        )
    if isinstance(cell, np.datetime64):
        return cell.astype("datetime64[us]").item()
    if isinstance(cell, np.timedelta64):
        return cell.astype("timedelta64[us]").item()
    if hasattr(cell, "to_pydatetime"):
        return cell.to_pydatetime(warn=False)
    if isinstance(cell, dt.date) and not isinstance(cell, dt.datetime):
        return dt.datetime(cell.year, cell.month, cell.day)
    return cell


def date_label(value: dt.date | np.datetime64) -> str:
    """As the server spells it: with the time on the clock, unless that is midnight."""
    clock: dt.datetime = _plain(value).replace(tzinfo=None)
    text = clock.isoformat(" ", "microseconds")
    return text.rstrip("0").rstrip(".").removesuffix(" 00:00:00")
