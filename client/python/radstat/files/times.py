"""Dates and durations from the numbers that files store them as."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from radstat.files.source import Column
from radstat.files.wording import counted, numbered, shown

MINUTE, HOUR, DAY = 60, 3600, 86_400
_MOST_SECONDS = 1e12  # Some 30,000 years. Nanoseconds would end in the year 2262.
_FIRST, _LAST = np.datetime64("0001-01-01", "us"), np.datetime64("9999-12-31T23:59:59", "us")
_ONE_DAY = np.timedelta64(1, "D")


def as_durations(seconds: ArrayLike) -> NDArray[np.timedelta64]:
    """To the microsecond. What is not finite is missing."""
    values = np.asarray(seconds, dtype=float)
    is_known = np.abs(values) < _MOST_SECONDS
    fraction, whole = np.modf(np.where(is_known, values, 0))
    microseconds = whole.astype(np.int64) * 10**6 + np.round(fraction * 1e6).astype(np.int64)
    return np.where(is_known, microseconds.astype("m8[us]"), np.timedelta64("NaT", "us"))


def as_dates(seconds: ArrayLike, since: str = "1970-01-01") -> NDArray[np.datetime64]:
    return np.datetime64(since, "us") + as_durations(seconds)


def in_zone(utc: NDArray[np.datetime64], zone: Any) -> Any:
    """Zones are known only for the years 1 to 9999, here and in UTC.

    The open end 9999-12-31 23:59 may lie a few hours beyond, and is moved within its day.
    """
    inner = pd.DatetimeIndex(np.array([_FIRST + _ONE_DAY, _LAST - _ONE_DAY]), tz="UTC")
    first, last = (inner.tz_convert(zone).tz_localize(None) - inner.tz_localize(None)).to_numpy()
    within = np.clip(utc, max(_FIRST, _FIRST - first), min(_LAST, _LAST - last))
    known = np.where(np.abs(within - utc) < _ONE_DAY, within, np.datetime64("NaT", "us"))
    return pd.DatetimeIndex(known, tz="UTC").tz_convert(zone).array


def from_clocks(clocks: NDArray[np.datetime64], zone: Any, is_summer: NDArray[np.bool_]) -> Any:
    """From what clocks show in that zone, where an hour of each autumn comes twice."""
    inner = pd.DatetimeIndex(np.clip(clocks, _FIRST + _ONE_DAY, _LAST - _ONE_DAY))
    local = inner.tz_localize(zone, ambiguous=is_summer, nonexistent="shift_forward")
    return in_zone(clocks - (inner - local.tz_convert(None)).to_numpy(), zone)


def is_time(column: Column) -> bool:
    """Whether it holds dates, times of day or durations."""
    return column.dtype.kind in "mM"


def say_lost(name: str, stored: ArrayLike, times: Any, notes: list[str]) -> None:
    """R's min() of no dates is Inf, for one."""
    values = np.asarray(stored, dtype=float)
    if len(lost := np.flatnonzero(pd.isna(times) & ~np.isnan(values))):
        notes.append(
            f"Column {shown(name)} has {counted(len(lost), 'missing value')} in place of "
            f"{shown(*np.unique(values[lost]).tolist())}, which is no time ({numbered(lost + 1)})."
        )
