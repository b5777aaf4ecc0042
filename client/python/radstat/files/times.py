"""Dates and durations from the numbers that files store them as."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from radstat.files.source import Column
from radstat.files.wording import counted, numbered, shown

MINUTE, HOUR, DAY = 60, 3600, 86_400
_MOST_SECONDS = 1e12  # Some 30,000 years. Nanoseconds would end in the year 2262.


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
    return pd.DatetimeIndex(utc, tz="UTC").tz_convert(zone).array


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
