"""The functions that make one outcome of several columns."""

from dataclasses import replace

import numpy as np

from radstat_server.data.formula import factor_functions
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.values import (
    Bundle,
    Misuse,
    Value,
    one_column,
    text,
)
from radstat_server.data.table import Column, Numbers
from radstat_server.data.times import Dates, ScaledDates, not_numbers


def cbind(context: Context, *columns: Value, **named: Value) -> Value:
    parts = [one_column(x) for x in columns] + [
        replace(one_column(x), name=k) for k, x in named.items()
    ]
    by_name: dict[str, Column] = {x.name: Numbers(x.name, context.by_row(x)) for x in parts}
    if len(by_name) < max(len(parts), 2) or (columns and named):
        raise Misuse("cbind() takes two or more different columns, all or none of them named")
    return Bundle("", "cbind", by_name, {})


def pair(context: Context, x: Value, y: Value) -> Value:
    return Bundle("", "Pair", {"x": one_column(x), "y": one_column(y)}, {})


def surv(
    context: Context,
    time: Value,
    time2: Value | None = None,
    event: Value | None = None,
    type: Value | None = None,
) -> Value:
    options = {} if type is None else {"type": text(type, "type")}
    given = {"time": time, "time2": time2, "event": event}
    if dates := [x.name for x in given.values() if isinstance(x, Dates | ScaledDates)]:
        raise Misuse(not_numbers(dates[0]))
    columns = {key: one_column(x) for key, x in given.items() if x is not None}
    if options.get("type") == "mstate":
        last = list(columns)[-1]
        columns[last], options = factor_functions.as_factor(columns[last]), {}
    if options.get("type") == "interval":
        columns, options = _interval_ends(columns), {"type": "interval2"}
    if options.get("type") == "interval2":
        for key, open_end in (("time", -np.inf), ("time2", np.inf)):
            if isinstance(end := columns.get(key), Numbers):
                values = np.where(end.values == open_end, np.nan, end.values)
                columns[key] = replace(end, values=values)
    return Bundle("", "Surv", columns, options)


def _interval_ends(columns: dict[str, Column]) -> dict[str, Column]:
    """The event is after `time` (0), at it (1), by it (2), or between it and `time2` (3)."""
    time, time2, event = (columns.get(key) for key in ("time", "time2", "event"))
    if not (isinstance(time, Numbers) and isinstance(time2, Numbers) and event is not None):
        raise Misuse('type = "interval" takes two columns of times, and then the status')
    if not (isinstance(event, Numbers) and np.isin(event.values[~event.missing], range(4)).all()):
        raise Misuse(
            'with type = "interval" the status is 0 (censored on the right), 1 (the event), '
            "2 (censored on the left) or 3 (between the two times)"
        )
    code = np.where(time.missing | ((event.values == 3) & time2.missing), np.nan, event.values)
    low = np.where(np.isin(code, (0, 1, 3)), time.values, np.nan)
    high = np.select([np.isin(code, (1, 2)), code == 3], [time.values, time2.values], np.nan)
    return {"time": replace(time, values=low), "time2": replace(time, name=time2.name, values=high)}
