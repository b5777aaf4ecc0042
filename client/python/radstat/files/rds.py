"""A data frame that R's saveRDS() wrote. No R code in it is run."""

import warnings
from typing import Any

import numpy as np
import pandas as pd
from rdata.parser import RObjectType

from radstat.errors import InvalidArgument
from radstat.files.buffers import File
from radstat.files.causes import read_as
from radstat.files.declarations import drop_declared
from radstat.files.options import Options
from radstat.files.r_objects import Vector, read_object
from radstat.files.source import Source, numbered_from_one
from radstat.files.times import (
    DAY,
    HOUR,
    MINUTE,
    as_dates,
    as_durations,
    from_clocks,
    in_zone,
    say_lost,
)
from radstat.files.wording import shown

_ATOMIC = (RObjectType.LGL, RObjectType.INT, RObjectType.REAL, RObjectType.STR)
_UNITS = {"secs": 1, "mins": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}
# lubridate's periods hold their seconds, and these beside them.
_PERIODS = {
    "minute": MINUTE,
    "hour": HOUR,
    "day": DAY,
    "month": 30.4375 * DAY,
    "year": 365.25 * DAY,
}
_LOCAL_ZONE = "tzlocal()"


def read(path: File, options: Options) -> Source:
    with read_as("an RDS file", path), warnings.catch_warnings(action="ignore"):
        try:
            table = read_object(path, options.encoding)
        except NotImplementedError as error:
            if not str(error).startswith("Type"):
                raise
            raise InvalidArgument(
                f"{path} holds a kind of R object that is not read, such as raw bytes; save only "
                "the columns of data.",
                "data",
            ) from None
        if table.kind is RObjectType.LIST:
            message = f"{path} was written by save(); save its data frame with saveRDS()."
            raise InvalidArgument(message, "data")
        if "data.frame" not in table.listed("class"):
            raise InvalidArgument(f"{path} holds no data frame; save one with saveRDS().", "data")
        return _table([(str(name).strip(), column) for name, column in table.items()])


def _table(columns: list[tuple[str, Vector]]) -> Source:
    notes = []
    kept = [(name, column) for name, column in columns if not _nested_kind(column)]
    for kind in ("a matrix", "a list", "a complex number"):
        if nested := [name for name, column in columns if _nested_kind(column) == kind]:
            notes.append(f"Left out {shown(*nested)}, since {kind} is no column.")
    frame = pd.DataFrame(dict(enumerate(_values(name, column, notes) for name, column in kept)))
    frame.columns = pd.Index([name for name, _ in kept])
    source = Source(numbered_from_one(frame), notes)
    for name, column in kept:
        if "haven_labelled" in column.listed("class") and frame.columns.is_unique:
            _take_labels(source, name, column)
        if label := _one_text(column, "label"):
            source.column_labels[name] = label
        # A duration's units say how it is stored, and it is read in days.
        if "difftime" not in column.listed("class") and (unit := _one_text(column, "units")):
            source.units[name] = unit
    return source


def _one_text(column: Vector, attribute: str) -> str | None:
    found = column.attribute(attribute)
    texts = column.listed(attribute) if found and found.kind is RObjectType.STR else []
    return texts[0] if len(texts) == 1 else None


def _nested_kind(column: Vector) -> str | None:
    """scale() gives a matrix of one column, and Surv() one of several."""
    if column.kind is RObjectType.CPLX:
        return "a complex number"
    if column.kind not in _ATOMIC and "POSIXlt" not in column.listed("class"):
        return "a list"
    return "a matrix" if np.prod(column.listed("dim")[1:]) > 1 else None


def _values(name: str, column: Vector, notes: list[str]) -> Any:
    classes = column.listed("class")
    if "factor" in classes:
        return _factor(column)
    if "POSIXlt" in classes:
        return _from_fields(column, _zone(name, column, notes))
    if column.kind is RObjectType.STR:
        return column.values()
    if (times := _times(name, column, notes)) is not None:
        say_lost(name, column.numbers(), times, notes)
        return times
    values = column.values()
    if "integer64" in classes:  # bit64 keeps its integers in the bytes of doubles.
        integers = values.view(np.int64)
        return pd.arrays.IntegerArray(integers, integers == np.iinfo(np.int64).min)
    if column.kind is RObjectType.REAL:
        return np.where(np.isnan(values), np.nan, values)  # R's NA makes NumPy warn.
    nullable = pd.arrays.BooleanArray if column.kind is RObjectType.LGL else pd.arrays.IntegerArray
    return nullable(np.ma.getdata(values), np.ma.getmaskarray(values))


def _factor(column: Vector) -> Any:
    """addNA() makes a level of NA, which is still missing."""
    places, levels = pd.factorize(np.array([None, *column.listed("levels")], dtype=object))
    codes: Any = places[np.ma.filled(column.values(), 0)]
    return pd.Categorical.from_codes(
        codes, pd.Index(levels.tolist()), ordered="ordered" in column.listed("class")
    )


def _times(name: str, column: Vector, notes: list[str]) -> Any:
    """None for a class that is not one of times. IDate is a Date, and hms a difftime."""
    classes = set(column.listed("class"))
    if "Date" in classes:
        return as_dates(column.numbers() * DAY)
    if "POSIXct" in classes:
        return in_zone(as_dates(column.numbers()), _zone(name, column, notes))
    if "difftime" in classes:
        return as_durations(column.numbers() * _UNITS[column.listed("units")[0]])
    if classes & {"ITime", "Duration", "Interval"}:  # Of data.table and lubridate.
        return as_durations(column.numbers())
    if "Period" in classes:
        parts = (np.array(column.listed(part), float) * unit for part, unit in _PERIODS.items())
        return as_durations(column.numbers() + sum(parts))
    if "dates" in classes:  # Of chron, as is the next.
        month, day, year = map(int, column.listed("origin") or (1, 1, 1970))
        return as_dates(column.numbers() * DAY, since=f"{year:04}-{month:02}-{day:02}")
    return as_durations(column.numbers() * DAY) if "times" in classes else None


def _zone(name: str, column: Vector, notes: list[str]) -> str:
    zone = next(iter(column.listed("tzone")), "")
    if not zone:
        notes.append(f"Column {shown(name)} names no time zone; as in R, it is in this computer's.")
        return _LOCAL_ZONE
    try:
        pd.DatetimeTZDtype(tz=zone)
    except (KeyError, ValueError, TypeError, OSError):
        notes.append(f"Column {shown(name)} is in UTC, since its zone {shown(zone)} is not known.")
        return "UTC"
    return str(zone)


def _from_fields(column: Vector, zone: str) -> Any:
    """A POSIXlt holds what the calendar and the clock show."""
    parts = {name: part for name, part in column.items() if name != "zone"}
    year, month, day, hour, minute, second, is_summer = np.broadcast_arrays(
        *(parts[name].numbers() for name in ("year", "mon", "mday", "hour", "min", "sec", "isdst"))
    )
    months = np.datetime64("1900-01") + (12 * year + month).astype("m8[M]")
    clocks = months + as_durations((day - 1) * DAY + hour * HOUR + minute * MINUTE + second)
    return from_clocks(clocks, zone, is_summer > 0)


def _take_labels(source: Source, name: str, column: Vector) -> None:
    """Of a column that haven imported from SPSS, Stata or SAS."""
    codes = column.attribute("labels")
    if codes and codes.kind is RObjectType.STR:
        source.notes.append(
            f"Column {shown(name)} keeps its codes, since labels of text are not read; to use "
            "them, save it after haven::as_factor()."
        )
    elif codes and codes.kind in _ATOMIC:
        pairs = zip(codes.numbers().tolist(), codes.listed("names"), strict=True)
        source.labels[name] = {code: word for code, word in pairs if code == code}
    ranges = [(code, code) for code in column.listed("na_values")]
    if limits := column.listed("na_range"):
        ranges.append(tuple(limits))
    drop_declared(source, name, ranges)
