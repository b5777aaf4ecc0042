"""Dates and durations: numbers that know their unit, and so cannot be mistaken for others."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

import numpy as np

from radstat_server.data.table import MISSING, Column, Factor, Numbers, number_label
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints

DAY = 86_400
SECONDS_IN = {"seconds": 1, "minutes": 60, "hours": 3600, "days": DAY, "weeks": 7 * DAY}
_EPOCH = datetime(1970, 1, 1)
_FARTHEST = 9e12  # Seconds from 1970 that NumPy's calendar reaches in microseconds.
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_ISO_CLOCK = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?", re.ASCII)


@dataclass(frozen=True)
class Times(Numbers):
    """`values` count in `unit`. Arithmetic is done on `seconds`, in which equal spans are equal."""

    seconds: Floats
    unit: str

    @classmethod
    def of(cls, name: str, seconds: Floats, unit: str = "days") -> Self:
        return cls(name, seconds / SECONDS_IN[unit], seconds, unit)

    def take(self, rows: Ints | Bools) -> Self:
        return replace(self, values=self.values[rows], seconds=self.seconds[rows])

    def holding(self, values: Floats) -> Self:
        return self.of(self.name, values * SECONDS_IN[self.unit], self.unit)

    def counted_in(self, unit: str) -> Self:
        return replace(self, values=self.seconds / SECONDS_IN[unit], unit=unit)


class Durations(Times):
    """Lengths of time."""


@dataclass(frozen=True)
class Dates(Times):
    """Dates or date-times, counted from the start of 1970."""

    # How far each row's clock is ahead of UTC. None without a time zone; NaN if it is not known.
    offsets: Floats | None = None

    def take(self, rows: Ints | Bools) -> Self:
        offsets = None if self.offsets is None else self.offsets[rows]
        return replace(super().take(rows), offsets=offsets)

    def holding(self, values: Floats) -> Self:
        offsets = None if self.offsets is None else np.full(len(values), np.nan)
        return replace(super().holding(values), offsets=offsets)

    @property
    def has_zone(self) -> bool:
        return self.offsets is not None

    @property
    def are_days(self) -> bool:
        """Whether these are dates of the calendar, with no time of day or zone."""
        return not self.has_zone and not (self.seconds[np.isfinite(self.seconds)] % DAY).any()

    @property
    def clock(self) -> Floats:
        """What the clock on the wall showed, in seconds."""
        if self.offsets is None:
            return self.seconds
        if np.isnan(self.offsets[~self.missing]).any():
            raise InvalidInput(
                "formula",
                f"The time of day in {quote(self.name)} is unknown, since the clocks may have "
                "changed; take as.Date() of the column before adding to it.",
            )
        return self.seconds + self.offsets

    def as_factor(self) -> Factor:
        """In the order of time, with ISO labels."""
        known = np.flatnonzero(~self.missing)
        _, first, places = np.unique(
            _to_microseconds(self.seconds[known]), return_index=True, return_inverse=True
        )
        distinct = self.take(known[first])
        labels = iso_labels(distinct.clock)
        if distinct.offsets is not None:  # When the clocks go back, one hour comes twice.
            counts = Counter(labels)
            pairs = zip(labels, distinct.offsets.tolist(), strict=True)
            labels = [x if counts[x] == 1 else f"{x} {_offset_label(ahead)}" for x, ahead in pairs]
        codes = np.full(len(self), MISSING)
        codes[known] = places
        return Factor(self.name, labels, codes)


class ScaledDates(Numbers):
    """Such as day / 365.25, which has a slope per year but is still no length of time."""


def _to_microseconds(seconds: Floats) -> Floats:
    whole = np.floor(seconds)
    return np.where(np.isfinite(seconds), whole + np.round(seconds - whole, 6), seconds)


def iso_labels(clock: Floats) -> list[str]:
    """Such as 2024-02-29, or 2024-02-29 08:30:00 when it is not midnight."""
    in_reach = np.abs(clock) < _FARTHEST
    whole, fraction = np.divmod(np.where(in_reach, clock, 0), 1)
    microseconds = whole.astype(np.int64) * 10**6 + np.rint(fraction * 1e6).astype(np.int64)
    texts = np.datetime_as_string(microseconds.astype("datetime64[us]")).tolist()
    labels = [x.rstrip("0").rstrip(".").removesuffix("T00:00:00").replace("T", " ") for x in texts]
    for row in np.flatnonzero(~in_reach):
        labels[row] = number_label(float(clock[row]))
    return labels


def _offset_label(seconds: float) -> str:
    hours, minutes = divmod(round(abs(seconds) / 60), 60)
    return f"{'-' if seconds < 0 else '+'}{hours:02}:{minutes:02}"


def iso_seconds(text: str) -> float | None:
    """Of a date such as 2024-02-29, with or without a time of day. None for any other text."""
    if not _ISO_CLOCK.fullmatch(text):
        return None
    try:
        return (datetime.fromisoformat(text) - _EPOCH) / timedelta(seconds=1)
    except ValueError:
        return None


def dates_if_iso(text: Factor) -> Column:
    """Text that is all dates such as 2024-02-29 can mean nothing else."""
    if not any(_ISO_DATE.fullmatch(level) for level in text.levels[-1:]):
        return text
    filled = text.without_blank()
    seconds = [iso_seconds(level) for level in filled.levels if _ISO_DATE.fullmatch(level)]
    valid = [x for x in seconds if x is not None]
    return Dates.of(text.name, filled.spread(valid)) if len(valid) == len(filled.levels) else text


def not_numbers(dates: str) -> str:
    """What to tell a caller who gave dates where numbers belong."""
    return (
        f"{quote(dates)} holds dates, which are not amounts; subtract the date that they start "
        "from, as in last - entry"
    )
