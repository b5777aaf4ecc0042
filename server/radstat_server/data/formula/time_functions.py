"""Arithmetic and functions of dates and durations.

A difference of dates is in days, however long it is. A plain number beside a column is in that
column's unit.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from radstat_server.data.formula import operators
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.values import (
    Constant,
    Misuse,
    TimeConstant,
    Value,
    is_text,
    text,
    times_of,
)
from radstat_server.data.table import Factor, Logicals, Numbers
from radstat_server.data.times import (
    DAY,
    SECONDS_IN,
    Dates,
    Durations,
    ScaledDates,
    Times,
    iso_seconds,
)
from radstat_server.errors import listing, quote
from radstat_server.numerics.arrays import Floats

R_UNITS = dict(zip(("secs", "mins", "hours", "days", "weeks"), SECONDS_IN, strict=True))


def _shaped_like(value: Value, numbers: Floats) -> Value:
    return (
        Constant(tuple(numbers.tolist())) if isinstance(value, Constant) else Numbers("", numbers)
    )


def _as_value(times: Times, like: Value) -> Value:
    return (
        TimeConstant(tuple(times.values.tolist()), times) if isinstance(like, Constant) else times
    )


def _durations(seconds: Value, unit: str) -> Value:
    return _as_value(Durations.of("", operators.as_numbers(seconds), unit), seconds)


def _seconds(value: Value, unit: str) -> Value:
    """Plain numbers are taken to be in `unit`."""
    if (times := times_of(value)) is not None:
        return _shaped_like(value, times.seconds)
    return _shaped_like(value, operators.as_numbers(value) * SECONDS_IN[unit])


def _dates(value: Value) -> tuple[Value, Dates]:
    """What must be dates, which text in quotes may spell."""
    if isinstance(times := times_of(value), Dates):
        return value, times
    if isinstance(value, Factor):
        raise not_dates(value)
    if times is not None or not isinstance(value, Constant):
        raise Misuse("a date can only be set against a date; subtract one to get a duration")
    seconds = [iso_seconds(x) if isinstance(x, str) else x for x in value.values]
    for given, found in zip(value.values, seconds, strict=True):
        if found is None or (not isinstance(given, str) and given == given):
            raise Misuse(
                f"{quote(operators.label(given))} is not a date; write one in quotes, as "
                '"2024-02-29" or "2024-02-29 08:30"'
            )
    dates = Dates.of("", np.array(seconds, dtype=np.float64))
    return _as_value(dates, value), dates


def not_dates(column: Factor) -> Misuse:
    odd = sorted(column.levels, key=lambda level: iso_seconds(level) is not None)[:3]
    return Misuse(
        f"{quote(column.name)} holds {listing(odd)} as text or categories; send it as dates"
    )


def _on_one_clock(left: Value, right: Value) -> tuple[Value, Value]:
    """In seconds. Beside a date-time with a zone, a date or quoted time is on that zone's clock."""
    sides = [_dates(left), _dates(right)]
    zoned = [dates.has_zone for _, dates in sides]
    for given, (_, dates) in zip((left, right), sides, strict=True):
        if any(zoned) and not (dates.has_zone or dates.are_days or isinstance(given, Constant)):
            raise Misuse(
                "one of these times has a time zone and the other has none; give both a zone, or "
                "take as.Date() of each"
            )
    first, second = (_shaped_like(x, d.seconds if all(zoned) else d.clock) for x, d in sides)
    return first, second


def _difference(left: Value, right: Value, unit: str) -> Value:
    seconds = operators.binary("-", *_on_one_clock(left, right))
    # A double holds a date to a fraction of a microsecond, and what is below would split ties.
    return _durations(operators.elementwise(lambda x: np.round(x, 6), seconds), unit)


def _shifted(start: Value, dates: Dates, operator: str, span: Value) -> Value:
    seconds = operators.binary(operator, _seconds(start, dates.unit), _seconds(span, dates.unit))
    moved = Dates.of("", operators.as_numbers(seconds), dates.unit)
    offsets = np.full(len(moved), np.nan) if dates.has_zone else None
    return _as_value(replace(moved, offsets=offsets), seconds)


def unary(operator: str, operand: Value) -> Value:
    if operator != "!" and isinstance(span := times_of(operand), Durations):
        return _durations(operators.unary(operator, _seconds(operand, span.unit)), span.unit)
    return operators.unary(operator, operand)


def binary(operator: str, left: Value, right: Value) -> Value:
    first, second = times_of(left), times_of(right)
    if isinstance(first, Dates) or isinstance(second, Dates):
        return _with_dates(operator, left, right)
    spans = [x for x in (first, second) if x is not None]
    if not spans:
        return operators.binary(operator, left, right)
    unit, both = spans[0].unit, len(spans) == 2
    if operator in operators.COMPARISONS or (both and operator in ("/", "%/%", "%in%")):
        return operators.binary(operator, _seconds(left, unit), _seconds(right, unit))
    refuse_unlike([left, right])
    if operator in ("+", "-", "%%"):
        seconds = operators.binary(operator, _seconds(left, unit), _seconds(right, unit))
        return _durations(seconds, unit)
    if not both and (operator == "*" or (operator == "/" and first is not None)):
        sides = (x if times_of(x) is None else _seconds(x, unit) for x in (left, right))
        return _durations(operators.binary(operator, *sides), unit)
    return operators.binary(operator, left, right)


def _with_dates(operator: str, left: Value, right: Value) -> Value:
    first, second = times_of(left), times_of(right)
    if operator in operators.COMPARISONS or operator == "%in%":
        return operators.binary(operator, *_on_one_clock(left, right))
    if operator == "-" and (isinstance(second, Dates) or is_text(right)):
        return _difference(left, right, "days")
    if isinstance(first, Dates) and not isinstance(second, Dates):
        if operator in ("+", "-"):
            return _shifted(left, first, operator, right)
        if operator == "/" and second is None:  # For a slope per year.
            scaled = operators.binary(operator, _shaped_like(left, first.values), right)
            return ScaledDates("", scaled.values) if isinstance(scaled, Numbers) else scaled
    if operator == "+" and isinstance(second, Dates) and not isinstance(first, Dates):
        return _shifted(right, second, operator, left)
    raise Misuse(
        f"{operator} means nothing for these dates; subtract one date from another, add a "
        "duration to one, or take as.numeric()"
    )


def refuse_unlike(values: Iterable[Value]) -> None:
    """For values that are about to share a scale, whose unit would otherwise be a guess."""
    found = [times for value in values if (times := times_of(value)) is not None]
    if len({type(times) for times in found}) > 1:
        raise Misuse("this mixes dates with durations; subtract a date from each date")
    if len({(x.unit, x.has_zone) for x in found if isinstance(x, Dates)}) > 1:
        raise Misuse("this mixes dates with date-times; take as.Date() of each")
    if len(units := sorted({times.unit for times in found})) > 1:
        raise Misuse(
            f"this mixes {' and '.join(units)}; choose one unit, as in "
            'as.numeric(x, units = "days")'
        )


def choose(pick: Callable[..., Any], *choices: Value, test: Value | None = None) -> Value:
    """Row by row, one of two values, which stays a date or a duration: pmin, pmax and ifelse."""
    tests = [] if test is None else [test]
    model = next((times for x in choices if (times := times_of(x)) is not None), None)
    assert model is not None
    if isinstance(model, Dates):
        choices = tuple(_dates(x)[0] for x in choices)
    seconds = operators.elementwise(pick, *tests, *(_seconds(x, model.unit) for x in choices))
    if not isinstance(model, Dates):
        return _durations(seconds, model.unit)
    chosen = Dates.of("", operators.as_numbers(seconds), model.unit)
    if model.has_zone:
        offsets = np.full(len(chosen), np.nan)
        for _, dates in map(_dates, choices):
            if dates.offsets is not None:
                offsets = np.where(chosen.seconds == dates.seconds, dates.offsets, offsets)
            elif not dates.missing.all():
                raise Misuse("this mixes dates with date-times; take as.Date() of each")
        chosen = replace(chosen, offsets=offsets)
    return _as_value(chosen, seconds)


def summary(times: Times, measure: Callable[[Floats], Any]) -> TimeConstant:
    """Such as the earliest of some dates, which is a date too."""
    known = times.take(~times.missing)
    found = known.of("", np.atleast_1d(measure(known.seconds)), times.unit)
    if isinstance(known, Dates) and isinstance(found, Dates) and known.offsets is not None:
        on_the_clock = np.atleast_1d(measure(known.seconds + known.offsets))
        found = replace(found, offsets=on_the_clock - found.seconds)
    return TimeConstant(tuple(found.values.tolist()), found)


def joined(parts: Iterable[Value]) -> Value:
    """c() of dates or durations."""
    found = [times_of(part) for part in parts]
    known = [times for times in found if times is not None]
    if len(known) < len(found) or any(isinstance(x, Dates) and x.has_zone for x in known):
        raise Misuse('c() cannot join these; list dates as as.Date(c("2024-02-29", ...))')
    times = known[0].of("", np.concatenate([x.seconds for x in known]), known[0].unit)
    return TimeConstant(tuple(times.values.tolist()), times)


def absolute(context: Context, x: Value) -> Value:
    if isinstance(span := times_of(x), Durations):
        return _durations(_shaped_like(x, np.abs(span.seconds)), span.unit)
    return operators.elementwise(np.abs, x)


def in_its_unit(function: Callable[[Floats], Floats], x: Value) -> Value:
    """Applies a rounding function. A duration stays a duration, in the same unit."""
    result = operators.elementwise(function, x)
    if isinstance(span := times_of(x), Durations):
        return _durations(_seconds(result, span.unit), span.unit)
    return result


def unit_named(units: Value) -> str:
    """R's name for a unit, or any start of it that is not ambiguous."""
    given = text(units, "units")
    fits = [unit for name, unit in R_UNITS.items() if name.startswith(given)]
    if len(fits) != 1:
        raise Misuse(f"units must be one of {listing(list(R_UNITS))}; for years, divide by 365.25")
    return fits[0]


def as_number(x: Value, units: Value | None) -> Value:
    times = times_of(x)
    if times is None or (units is not None and isinstance(times, Dates)):
        raise Misuse("units is for a duration, such as last - entry")
    return _shaped_like(x, (times if units is None else times.counted_in(unit_named(units))).values)


def as_date(context: Context, x: Value) -> Value:
    """The day on the column's own clock."""
    if not (isinstance(times_of(x), Dates) or is_text(x)):
        raise Misuse('as.Date() takes date-times, or a date in quotes such as "2024-02-29"')
    _, dates = _dates(x)
    return _as_value(Dates.of("", np.floor(dates.clock / DAY) * DAY), x)


def difftime(context: Context, time1: Value, time2: Value, *, units: Value | None = None) -> Value:
    return _difference(time1, time2, "days" if units is None else unit_named(units))


def as_difftime(context: Context, tim: Value, *, units: Value) -> Value:
    if times_of(tim) is not None or isinstance(tim, Logicals):
        raise Misuse("as.difftime() takes plain numbers")
    unit = unit_named(units)
    return _durations(_seconds(tim, unit), unit)
