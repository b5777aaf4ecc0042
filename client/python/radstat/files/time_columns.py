"""Decides whether a column of text holds dates or durations, and whether day or month is first."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from radstat.files import dates, doubts
from radstat.files.numbers import matches
from radstat.files.source import Cells, Column
from radstat.files.times import DAY, in_zone
from radstat.files.wording import shown

_IN_WORDS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
_LIKELY = np.datetime64("1800"), np.datetime64("2200")
_OPEN_END = np.datetime64("9999")


class TimeReader:
    """What one column leaves open, the file's other dates may settle."""

    def __init__(self, samples: Sequence[Cells], order: str | None) -> None:
        self._samples, self._order = samples, order
        self.doubts: dict[str, doubts.Doubt] = {}
        self.remarks: dict[str, list[str]] = {}
        # Of a column in several zones, which is kept in UTC, the times as they are written.
        self.clocks: dict[str, NDArray[np.datetime64]] = {}

    def read(self, column: Column, cells: Cells) -> Any:
        """None if the cells are something else, or in doubt."""
        name = str(column.name)
        self.doubts.pop(name, None)
        self.remarks[name] = []
        if not dates.may_be_times(cells):
            return None
        if (plain := _plain_dates(cells)) is not None:
            return plain
        distinct = pc.unique(cells).drop_null()
        if form := dates.form_of(distinct):
            return self._dates(column, cells, distinct, form)
        return self._durations(column, cells, distinct)

    def _dates(self, column: Column, cells: Cells, distinct: Cells, form: dates.Form) -> Any:
        name, written = str(column.name), dates.WrittenDates(distinct, form)
        orders = _best_orders(written)
        if _are_identifiers(written.days[orders[0]][written.fit]):
            return None
        order = orders[0]
        if len(form.orders) > 1 and self._order in form.orders:
            order = self._order
        elif (differs := _read_differently(written, orders)).any():
            if len(shown_orders := self._orders_shown.get(form, set())) != 1 or not (
                shown_orders <= set(orders)
            ):
                self.doubts[name] = doubts.undecided_date(
                    column, distinct.filter(differs)[0].as_py(), {o: _IN_WORDS[o] for o in orders}
                )
                return None
            [order] = shown_orders
        found = written.values(order)
        kind = f"dates ({_IN_WORDS[order]})" if len(form.orders) > 1 else "dates"
        if self._has_strays(column, distinct, found, kind):
            return None
        if form != dates.YEAR_FIRST and order != self._order:
            self.remarks[name].append(
                f"Column {shown(name)} was read as dates, {_IN_WORDS[order]}."
            )
        if written.has_short_years(order):
            last = dates.last_short_year()
            self.remarks[name].append(
                f"In column {shown(name)}, years of two digits were read as {last - 99} to {last}."
            )
        if written.has_several_zones():
            self.clocks[name] = _spread(pd.array(written.clocks(order)), distinct, cells)
            self.remarks[name].append(f"Column {shown(name)} has several zones, and is in UTC.")
        return _spread(found, distinct, cells)

    @cached_property
    def _orders_shown(self) -> dict[dates.Form, set[str]]:
        """For each form, the orders that some column leaves in no doubt."""
        found: dict[dates.Form, set[str]] = {}
        for cells in self._samples:
            distinct = pc.unique(cells).drop_null()
            if dates.may_be_times(distinct) and (form := dates.form_of(distinct)):
                written = dates.WrittenDates(distinct, form)
                order, *others = _best_orders(written)
                if not others and not np.isnat(written.days[order][written.fit]).any():
                    found.setdefault(form, set()).add(order)
        return found

    def _durations(self, column: Column, cells: Cells, distinct: Cells) -> Any:
        if (found := dates.durations(distinct)) is None:
            return None
        name, is_time = str(column.name), ~np.isnat(found)
        times = distinct.filter(is_time)
        if pc.all(matches(times, r"\d+:\d\d")).as_py():
            if len(times) <= doubts.MOST_GROUPS and all(map(_is_ratio, times.to_pylist())):
                return None
            is_long = found[is_time] > np.timedelta64(DAY, "s")
            if is_long.any():
                self.doubts[name] = doubts.undecided_clock(column, times.filter(is_long)[0].as_py())
                return None
            self.remarks[name].append(f"Column {shown(name)} was read as hours and minutes.")
        if self._has_strays(column, distinct, found, "times"):
            return None
        return _spread(pd.array(found), distinct, cells)

    def _has_strays(self, column: Column, distinct: Cells, found: Any, kind: str) -> bool:
        if strays := distinct.filter(pd.isna(found)).to_pylist():
            self.doubts[str(column.name)] = doubts.not_all_times(column, strays, kind)
            self.remarks[str(column.name)] = []
        return bool(strays)


def _plain_dates(cells: Cells) -> Any:
    """The usual case, ISO 8601 with no zone or in UTC, many times faster than a pattern."""
    first = cells[:10]
    is_utc = all(pc.all(pc.ends_with(part, "Z")).as_py() for part in (first, cells))
    kind = pa.timestamp("us", "UTC" if is_utc else None)
    try:
        first.cast(kind)  # A cast that fails still goes through every cell.
        found = np.array(cells.cast(kind))
    except pa.ArrowInvalid:
        return None
    if _are_identifiers(found[~np.isnat(found)]):
        return None
    return in_zone(found, "UTC") if is_utc else found


def _best_orders(written: dates.WrittenDates) -> list[str]:
    """Those in which the fewest cells are impossible."""
    impossible = {order: np.isnat(days).sum() for order, days in written.days.items()}
    return [order for order, count in impossible.items() if count == min(impossible.values())]


def _read_differently(written: dates.WrittenDates, orders: Sequence[str]) -> NDArray[np.bool_]:
    days = np.array([written.days[order] for order in orders]).view(np.int64)
    return np.asarray((days != days[0]).any(axis=0))


def _are_identifiers(days: NDArray[np.datetime64]) -> bool:
    """Such as 2020-01-45 or 1001-02-03. One impossible date is a slip, and 9999 an open end."""
    is_likely = ((days >= _LIKELY[0]) & (days < _LIKELY[1])) | (days >= _OPEN_END)
    return bool(np.isnat(days).sum() > max(1, len(days) / 20) or 2 * is_likely.sum() < len(days))


def _is_ratio(cell: str) -> bool:
    """A titre or a mixture, such as 1:40 or 70:30."""
    first, second = map(int, cell.split(":"))
    return cell.startswith("1:") or first + second == 100


def _spread(values: Any, distinct: Cells, cells: Cells) -> Any:
    """From a value for each distinct cell to one for each row."""
    return values.take(np.asarray(pc.index_in(cells, distinct).fill_null(-1)), allow_fill=True)
