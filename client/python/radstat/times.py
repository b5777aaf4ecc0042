"""Puts dates and durations on the wire, however pandas, Arrow or Python holds them."""

import datetime as dt
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from radstat import wire
from radstat.errors import InvalidArgument
from radstat.v1.dataset_pb2 import TIME_UNIT_HOURS, Column

Floats = NDArray[np.float64]

# What `infer_dtype` calls them.
KINDS = {"date", "datetime", "datetime64", "period", "time", "timedelta", "timedelta64"}
TYPES = (dt.date, dt.time, dt.timedelta, np.datetime64, np.timedelta64, pd.Period)
_SECOND = dt.timedelta(seconds=1)


def encode_times(column: Column, series: "pd.Series[Any]", field: str) -> None:
    if series.dtype.kind not in "mM":
        _encode_objects(column, series, field)
    elif series.dtype.kind == "m":
        wire.extend(column.durations, "seconds", _seconds(series, "m"))
    else:
        seconds = _seconds(series, "M")
        wire.extend(column.dates, "seconds", seconds)
        if isinstance(series.dtype, pd.DatetimeTZDtype):
            wire.extend(column.dates, "utc_offsets", _offsets(series, seconds))


def _seconds(series: "pd.Series[Any]", kind: str) -> Floats:
    """In the column's own resolution, since nanoseconds reach only from 1678 to 2261."""
    unit = series.dt.unit
    ticks = series.to_numpy(dtype=f"{kind}8[{unit}]")
    per_second = np.timedelta64(1, "s") // np.timedelta64(1, unit)
    whole, rest = np.divmod(ticks.view(np.int64), per_second)
    return np.where(np.isnat(ticks), np.nan, whole + rest / per_second)


def _offsets(series: "pd.Series[Any]", seconds: Floats) -> Floats:
    return np.rint(_seconds(series.dt.tz_localize(None), "M") - seconds)


def _encode_objects(column: Column, series: "pd.Series[Any]", field: str) -> None:
    cells = series.to_numpy(dtype=object)
    known = np.flatnonzero(~pd.isna(cells))
    readings = [_read(cell) for cell in cells[known]]
    if len(kinds := sorted({kind for kind, _, _ in readings})) > 1:
        message = (
            f"Column {column.name!r} of `{field}` mixes {' with '.join(kinds)}; give values of one "
            "kind, and None for a missing one."
        )
        raise InvalidArgument(message, field)
    seconds, offsets = np.full((2, len(cells)), np.nan)
    seconds[known], offsets[known] = [x[1] for x in readings], [x[2] for x in readings]
    are_durations = kinds in (["durations"], ["times of day"])
    wire.extend(column.durations if are_durations else column.dates, "seconds", seconds)
    if kinds == ["times of day"]:
        column.durations.unit = TIME_UNIT_HOURS
    if kinds == ["times with a zone"]:
        wire.extend(column.dates, "utc_offsets", offsets)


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
    if isinstance(cell, pd.Period):
        start = cell.asfreq("s", "start")
        return dt.datetime(
            start.year, start.month, start.day, start.hour, start.minute, start.second
        )
    if isinstance(cell, np.datetime64):
        return cell.astype("datetime64[us]").item()
    if isinstance(cell, np.timedelta64):
        return cell.astype("timedelta64[us]").item()
    if isinstance(cell, pd.Timestamp):
        return cell.to_pydatetime(warn=False)
    if isinstance(cell, dt.date) and not isinstance(cell, dt.datetime):
        return dt.datetime(cell.year, cell.month, cell.day)
    return cell


def date_label(value: dt.date | np.datetime64) -> str:
    """As the server spells it: with the time on the clock, unless that is midnight."""
    clock: dt.datetime = _plain(value).replace(tzinfo=None)
    text = clock.isoformat(" ", "microseconds")
    return text.rstrip("0").rstrip(".").removesuffix(" 00:00:00")
