"""Dates, times and durations as they are written in text."""

import datetime
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from radstat.files.numbers import Floats, matches
from radstat.files.source import Cells, Column
from radstat.files.times import DAY, HOUR, MINUTE, as_durations, in_zone

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    spelling: number
    for number, name in enumerate(_MONTHS.split(), start=1)
    for spelling in (name, name[:3], name[:4])
}
_MONTH = f"(?i:{'|'.join(_MONTH_NUMBERS)})"
_CLOCK = (
    r"(?P<hours>\d{1,9}):(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d(?:[.,]\d+)?))?"
    r" ?(?P<half>[AaPp][Mm])?"
)
_ZONE = r" ?(?P<zone>Z|[A-Z]{3,4}|[+-]\d\d(?::?\d\d)?)?"
# The colon is SAS's, as in 02JAN2024:10:30:00.
_THEN_A_CLOCK = rf"(?:(?:[T:]|,? +){_CLOCK}{_ZONE})?"
_WEEKDAY = r"(?:(?i:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?i:day)?,? +)?"
_DURATION = rf"(?:(?P<days>-?\d{{1,9}}) days?,? )?(?P<sign>[+-]?){_CLOCK}"
_LIKE_A_TIME = re.compile(rf"\d:\d\d|\d{{8}}|\d\D\D?\d\d?\D\D?\d|{_MONTH}\W*\d")
_FIRST_CELLS = 200


@dataclass(frozen=True)
class Form:
    """A way to write dates. Its parts are a, b and c, in one of these orders."""

    date: str
    orders: tuple[str, ...]
    clock: str = _THEN_A_CLOCK

    @property
    def pattern(self) -> str:
        return _WEEKDAY + self.date + self.clock


YEAR_FIRST = Form(r"(?P<a>\d{4})[-/.年](?P<b>\d\d?)[-/.月](?P<c>\d\d?)日?", ("ymd",))
_DICOM_DATE = Form(r"(?P<a>\d{4})(?P<b>\d\d)(?P<c>\d\d)", ("ymd",))
_DICOM_DATE_TIME = Form(
    _DICOM_DATE.date,
    _DICOM_DATE.orders,
    rf"T?(?P<hours>[0-2]\d)(?P<minutes>[0-5]\d)(?P<seconds>[0-5]\d(?:\.\d+)?){_ZONE}",
)
_FORMS = [
    YEAR_FIRST,
    _DICOM_DATE,
    _DICOM_DATE_TIME,
    Form(r"(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?(?P<c>\d{4})", ("dmy", "mdy")),
    Form(r"(?P<a>\d\d?)/(?P<b>\d\d?)/(?P<c>\d\d)", ("dmy", "mdy", "ymd")),
    Form(r"(?P<a>\d\d)[-.](?P<b>\d\d)[-.](?P<c>\d\d)", ("dmy", "mdy", "ymd")),
    Form(rf"(?P<a>\d\d?)[-/. ]*(?P<b>{_MONTH})[-/., ]*(?P<c>\d{{4}}|\d\d)", ("dmy",)),
    Form(rf"(?P<a>{_MONTH})[-/. ]+(?P<b>\d\d?)[-/, ]+(?P<c>\d{{4}})", ("mdy",)),
]


def last_short_year() -> int:
    """A study's dates lie in the past, or nearly so: 55 is 1955."""
    return datetime.date.today().year + 1


def may_be_times(cells: Cells) -> bool:
    """Most text ends here, before the long patterns are compiled."""
    first = pc.unique(cells[: 5 * _FIRST_CELLS]).drop_null()
    if len(first) < _FIRST_CELLS:
        first = pc.unique(cells).drop_null()
    return any(map(_LIKE_A_TIME.search, first[:_FIRST_CELLS].to_pylist()))


def form_of(distinct: Cells) -> Form | None:
    """The one in which at least half of these cells are written."""
    patterns = {form.pattern: form for form in _FORMS}
    found = _commonest(distinct, list(patterns))
    return patterns[found] if found else None


def _commonest(distinct: Cells, patterns: list[str]) -> str | None:
    if not len(first := distinct[:_FIRST_CELLS]):
        return None
    counts = [pc.sum(matches(first, pattern)).as_py() for pattern in patterns]
    return patterns[np.argmax(counts)] if 2 * max(counts) >= len(first) else None


class _Parts:
    """The named parts of each cell that fits a pattern."""

    def __init__(self, cells: Cells, pattern: str) -> None:
        found = pc.extract_regex(cells, f"^(?:{pattern})$")
        self.texts = dict(zip((field.name for field in found.type), found.flatten(), strict=True))
        self.fit: NDArray[np.bool_] = np.asarray(pc.is_valid(found))

    def numbers(self, name: str, meaning: Any = None) -> Floats:
        """0 for a part that is left out. Parts repeat, so each is converted once."""
        if name not in self.texts:
            return np.zeros(len(self.fit))
        coded = pc.dictionary_encode(self.texts[name].fill_null(""))
        values = [(meaning or _number)(text) for text in coded.dictionary.to_pylist()]
        return np.array(values, dtype=float).take(np.asarray(coded.indices))

    def seconds(self) -> Floats:
        hours = self.numbers("hours")
        half = self.numbers("half", lambda text: {"am": 1, "pm": 2}.get(text.lower(), 0))
        on_dial = np.where(hours <= 12, hours % 12 + 12 * (half - 1), np.nan)
        hours = np.where(half > 0, on_dial, hours)
        return hours * HOUR + self.numbers("minutes") * MINUTE + self.numbers("seconds")


def _number(text: str) -> float:
    return _MONTH_NUMBERS.get(text.lower()) or float(text.replace(",", ".") or 0)


def _year(text: str) -> float:
    last = last_short_year()
    return last - (last - int(text)) % 100 if len(text) == 2 else _number(text)


def _offset(zone: str) -> float:
    """Seconds east of Greenwich. Abbreviations say too little: there are three ISTs."""
    if zone in ("", "Z", "UTC", "GMT"):
        return 0
    if zone.isalpha() or int(zone[1:3]) > 23:
        return np.nan
    seconds = int(zone[1:3]) * HOUR + int(zone[3:].lstrip(":") or 0) * MINUTE
    return -seconds if zone[0] == "-" else seconds


class WrittenDates:
    """Cells of one form, which may still be read in several orders."""

    def __init__(self, cells: Cells, form: Form) -> None:
        self._parts = _Parts(cells, form.pattern)
        self.fit = self._parts.fit
        self.days = {order: self._days(order) for order in form.orders}
        self._has_zone = self._parts.numbers("zone", bool) > 0
        self._offsets = self._parts.numbers("zone", _offset)

    def _days(self, order: str) -> NDArray[np.datetime64]:
        place = dict(zip(order, "abc", strict=True))
        year = self._parts.numbers(place["y"], _year).astype(int)
        month, day = (self._parts.numbers(place[part]).astype(int) for part in "md")
        months = ((year - 1970) * 12 + month - 1).astype("M8[M]")
        days = months.astype("M8[D]") + (day - 1)
        is_valid = (year > 0) & (month >= 1) & (month <= 12) & (days.astype("M8[M]") == months)
        return np.where(is_valid, days, np.datetime64("NaT", "D"))

    def has_short_years(self, order: str) -> bool:
        return bool((self._parts.numbers("abc"[order.index("y")], len) == 2).any())

    def has_several_zones(self) -> bool:
        return bool(self._has_zone.any() and np.ptp(self._offsets[self._has_zone]) > 0)

    def clocks(self, order: str) -> NDArray[np.datetime64]:
        """As written, whatever the zone."""
        seconds = self._parts.seconds()
        return self.days[order] + as_durations(np.where(seconds <= DAY, seconds, np.nan))

    def values(self, order: str) -> Any:
        """Missing where a cell is no date, or lacks the zone that others have."""
        if not self._has_zone.any():
            return pd.array(self.clocks(order))
        offsets = np.where(self._has_zone, self._offsets, np.nan)
        known = np.unique(offsets[~np.isnan(offsets)])
        shared = datetime.timedelta(seconds=known[0] if len(known) == 1 else 0)
        return in_zone(self.clocks(order) - as_durations(offsets), datetime.timezone(shared))


def durations(distinct: Cells) -> NDArray[np.timedelta64] | None:
    """If at least half of the cells are times of day or durations; missing for the others."""
    if not _commonest(distinct, [_DURATION]):
        return None
    parts = _Parts(distinct, _DURATION)
    sign = parts.numbers("sign", lambda text: -1 if text == "-" else 1)
    seconds = parts.numbers("days") * DAY + sign * parts.seconds()
    return as_durations(np.where(parts.fit, seconds, np.nan))


def on_one_clock(column: Column, text: str) -> tuple[NDArray[Any], Any] | None:
    """A column of times and a time that the user wrote, fit to be compared.

    A date alone stands for its whole day, and a time without a zone is in the column's.
    """
    cell = pa.array([text])
    if column.dtype.kind == "m":
        found = durations(cell)
        return None if found is None else (column.to_numpy("m8[us]"), found[0])
    if not (form := form_of(cell)):
        return None
    written = WrittenDates(cell, form)
    readings = {moment for order in form.orders for moment in written.values(order).dropna()}
    if len(readings) != 1 or ((moment := readings.pop()).tz and not column.dt.tz):
        return None
    clocks = column.dt.tz_convert(None) if moment.tz else column.dt.tz_localize(None)
    unit = "M8[us]" if ":" in text or form == _DICOM_DATE_TIME else "M8[D]"
    return clocks.to_numpy().astype(unit), moment.to_datetime64().astype(unit)
