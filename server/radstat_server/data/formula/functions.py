"""Every function that a formula may call. Their parameters are R's, with _ for a dot."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from radstat_server.data.formula import (
    contrasts,
    factor_functions,
    penalties,
    recoding,
    time_functions,
)
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.operators import elementwise, label
from radstat_server.data.formula.values import (
    Basis,
    Bundle,
    Constant,
    Misuse,
    Value,
    constants,
    flag,
    number,
    numbers,
    text,
    times_of,
    whole,
)
from radstat_server.data.table import Column, Factor, Logicals, Numbers
from radstat_server.data.times import Dates, ScaledDates, not_numbers
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bases import OrthogonalPolynomials, Spline, quantile_knots
from radstat_server.numerics.rounding import to_decimals

_HIGHEST_DEGREE = 20
_MOST_SPLINE_COLUMNS = 100
_LONGEST_SEQUENCE = 1000
_LARGEST_INTEGER = 2**31 - 1
_MOST_DIGITS = 15

Function = Callable[..., Value]


def _each(function: Callable[[Floats], Any]) -> Function:
    return lambda context, x: elementwise(function, x)


def _either(pick: Callable[[Floats, Floats], Any]) -> Function:
    def choose(context: Context, x: Value, y: Value) -> Value:
        return time_functions.choose(pick, x, y) if _has_times(x, y) else elementwise(pick, x, y)

    return choose


def _has_times(*values: Value) -> bool:
    return any(times_of(value) is not None for value in values)


def _as_numeric(context: Context, x: Value, *, units: Value | None = None) -> Value:
    if units is not None or _has_times(x):
        return time_functions.as_number(x, units)
    return factor_functions.as_numeric(context, x)


def _as_integer(context: Context, x: Value) -> Value:
    def truncate(values: Floats) -> Floats:
        return np.where(np.abs(values) < _LARGEST_INTEGER + 1, np.trunc(values), np.nan)

    return elementwise(truncate, _as_numeric(context, x))


def _unclass(context: Context, x: Value) -> Value:
    keeps_its_kind = isinstance(x, Logicals) or (isinstance(x, Factor) and x.is_text)
    return x if keeps_its_kind else _as_numeric(context, x)


def _is_na(context: Context, x: Value) -> Value:
    return Logicals("", _column(x).missing.astype(np.float64))


def _rounding(function: Callable[[Floats], Floats]) -> Function:
    return lambda context, x: time_functions.in_its_unit(function, x)


def _round(context: Context, x: Value, digits: Value | None = None) -> Value:
    places = 0 if digits is None else whole(digits, "digits", -_MOST_DIGITS, _MOST_DIGITS)
    return time_functions.in_its_unit(lambda values: to_decimals(values, places), x)


def _log(context: Context, x: Value, base: Value | None = None) -> Value:
    if base is None:
        return elementwise(np.log, x)
    return elementwise(lambda values, b: np.log(values) / np.log(b), x, base)


def _c(context: Context, *parts: Value) -> Value:
    values = [value for part in parts for value in constants(part, "each part of c()")]
    if not values:
        raise Misuse("c() is empty")
    if _has_times(*parts):
        return time_functions.joined(parts)
    if any(isinstance(value, str) for value in values):
        return Constant(tuple(label(value) if value == value else value for value in values))
    return Constant(tuple(values))


def _seq(
    context: Context,
    from_: Value,
    to: Value,
    by: Value | None = None,
    length_out: Value | None = None,
) -> Value:
    start, end = number(from_, "from"), number(to, "to")
    if length_out is not None:
        if by is not None:
            raise Misuse("seq() takes by or length.out, not both")
        count = whole(length_out, "length.out", 1, _LONGEST_SEQUENCE)
        return Constant(tuple(np.linspace(start, end, count).tolist()))
    step = (1 if start <= end else -1) if by is None else number(by, "by")
    if not (step and 0 <= (end - start) / step < _LONGEST_SEQUENCE):
        raise Misuse(f"by must lead to the end in fewer than {_LONGEST_SEQUENCE:,} steps")
    # Rounding must neither lose the last value nor carry it past the end.
    values = start + step * np.arange(int((end - start) / step + 1e-10) + 1.0)
    return Constant(tuple(np.clip(values, min(start, end), max(start, end)).tolist()))


def _ifelse(context: Context, test: Value, yes: Value, no: Value) -> Value:
    def choose(test: Floats, yes: Floats, no: Floats) -> Floats:
        return np.where(np.isnan(test), np.nan, np.where(test != 0, yes, no))

    def is_logical(x: Value) -> bool:
        if isinstance(x, Constant):
            return all(isinstance(value, bool) or value != value for value in x.values)
        return isinstance(x, Logicals)

    context.by_row(test)
    if _has_times(yes, no):
        return time_functions.choose(choose, yes, no, test=test)
    if any(map(recoding.is_text, (yes, no))):
        return recoding.choose_text(context.by_row(test), yes, no)
    return elementwise(choose, test, yes, no, logical=is_logical(yes) and is_logical(no))


def _known(context: Context, x: Value) -> Floats:
    values = context.positions(x)
    if np.isinf(values).any() or np.isnan(values).all():
        raise Misuse(f"{context.call.function}() needs finite values")
    return values[~np.isnan(values)]


def _summary(
    measure: Callable[[Floats], Any], *, is_location: bool = True
) -> Callable[..., Constant]:
    def summarise(context: Context, x: Value, *, na_rm: Value | None = None) -> Constant:
        def learn() -> Constant:
            known = _known(context, x)
            if len(known) < len(context.positions(x)) and not flag(na_rm, "na.rm", default=False):
                raise Misuse("some values are missing; add na.rm = TRUE")
            if is_location and (times := times_of(x)) is not None:
                return time_functions.summary(times, measure)
            return Constant(tuple(np.atleast_1d(measure(known)).tolist()))

        return context.remember(learn)

    return summarise


def _standard_deviation(known: Floats) -> Any:
    return np.sqrt(known.var() * np.divide(len(known), len(known) - 1))


def _quantile(
    context: Context, x: Value, probs: Value | None = None, na_rm: Value | None = None
) -> Value:
    shares = np.linspace(0, 1, 5) if probs is None else numbers(probs, "probs")
    if ((shares < 0) | (shares > 1)).any():
        raise Misuse("probs must be from 0 to 1")
    return _summary(lambda known: np.quantile(known, shares))(context, x, na_rm=na_rm)


def _scale(
    context: Context, x: Value, center: Value | None = None, scale: Value | None = None
) -> Value:
    def setting(given: Value | None, estimate: float, neutral: float) -> float:
        [choice, *more] = [True] if given is None else constants(given, "center and scale")
        if more or isinstance(choice, str):
            raise Misuse("center and scale are TRUE, FALSE or a number")
        return (estimate if choice else neutral) if isinstance(choice, bool) else choice

    def learn() -> tuple[float, float]:
        known = _known(context, x)
        middle = setting(center, float(known.mean()), 0)
        spread = setting(scale, np.sqrt(((known - middle) ** 2).sum() / max(len(known) - 1, 1)), 1)
        if spread == 0:
            raise Misuse("scale() needs values that differ")
        return middle, spread

    middle, spread = context.remember(learn)
    return Numbers("", (context.positions(x) - middle) / spread)


def _basis(matrix: Floats, x: Value) -> Basis:
    assert isinstance(x, Numbers)
    return Basis("", matrix, x)


def _poly(
    context: Context, x: Value, degree: Value | None = None, *, raw: Value | None = None
) -> Value:
    highest = 1 if degree is None else whole(degree, "the degree", 1, _HIGHEST_DEGREE)
    context.reserve(highest)
    if flag(raw, "raw", default=False):
        return _basis(context.positions(x)[:, None] ** np.arange(1, highest + 1), x)

    def learn() -> OrthogonalPolynomials:
        if len(np.unique(known := _known(context, x))) <= highest:
            raise Misuse("the degree must be less than the number of distinct values")
        return OrthogonalPolynomials.on(known, highest)

    return _basis(context.remember(learn)(context.positions(x)), x)


def _spline(
    context: Context,
    x: Value,
    df: Value | None,
    knots: Value | None,
    degree: int,
    intercept: Value | None,
    boundary_knots: Value | None,
    *,
    natural: bool,
) -> Value:
    has_intercept = flag(intercept, "intercept", default=False)
    fewest = (1 if natural else degree) + has_intercept  # The columns without interior knots.

    def learn() -> Spline:
        known = _known(context, x)
        boundary = np.array([known.min(), known.max()])
        if boundary_knots is not None:
            boundary = np.sort(numbers(boundary_knots, "Boundary.knots"))
        covered = ((boundary[0] <= known) & (known <= boundary[-1])).any()
        if not (len(boundary) == 2 and 0 < np.ptp(boundary) < np.inf and covered):
            raise Misuse("a spline needs two different boundary knots, with values between them")
        if knots is not None:
            interior = np.sort(numbers(knots, "knots"))
        else:
            columns = fewest if df is None else whole(df, "df", fewest, _MOST_SPLINE_COLUMNS)
            interior = quantile_knots(known, columns - fewest, boundary)
        if ((interior <= boundary[0]) | (interior >= boundary[1])).any():
            raise Misuse(
                "the knots must lie strictly inside the boundary; use fewer, or give knots"
            )
        return Spline(interior, boundary, degree, has_intercept, natural)

    spline = context.remember(learn)
    context.reserve(3 * (fewest + len(spline.interior)))
    return _basis(spline(context.positions(x)), x)


def _ns(
    context: Context,
    x: Value,
    df: Value | None = None,
    knots: Value | None = None,
    intercept: Value | None = None,
    Boundary_knots: Value | None = None,
) -> Value:
    return _spline(context, x, df, knots, 3, intercept, Boundary_knots, natural=True)


def _bs(
    context: Context,
    x: Value,
    df: Value | None = None,
    knots: Value | None = None,
    degree: Value | None = None,
    intercept: Value | None = None,
    Boundary_knots: Value | None = None,
) -> Value:
    order = 3 if degree is None else whole(degree, "the degree", 1, _HIGHEST_DEGREE)
    return _spline(context, x, df, knots, order, intercept, Boundary_knots, natural=False)


def _column(x: Value) -> Column:
    if not isinstance(x, Numbers | Factor):
        raise Misuse("each part must be one column")
    return x


def _cbind(context: Context, *columns: Value, **named: Value) -> Value:
    parts = [_column(x) for x in columns] + [replace(_column(x), name=k) for k, x in named.items()]
    by_name: dict[str, Column] = {x.name: Numbers(x.name, context.by_row(x)) for x in parts}
    if len(by_name) < max(len(parts), 2) or (columns and named):
        raise Misuse("cbind() takes two or more different columns, all or none of them named")
    return Bundle("", "cbind", by_name, {})


def _pair(context: Context, x: Value, y: Value) -> Value:
    return Bundle("", "Pair", {"x": _column(x), "y": _column(y)}, {})


def _surv(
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
    columns = {key: _column(x) for key, x in given.items() if x is not None}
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


FUNCTIONS: dict[str, Function] = {
    "I": lambda context, x: x,
    "log": _log,
    "log2": _each(np.log2),
    "log10": _each(np.log10),
    "log1p": _each(np.log1p),
    "exp": _each(np.exp),
    "sqrt": _each(np.sqrt),
    "abs": time_functions.absolute,
    "round": _round,
    "floor": _rounding(np.floor),
    "ceiling": _rounding(np.ceil),
    "trunc": _rounding(np.trunc),
    "is.na": _is_na,
    "pmin": _either(np.minimum),
    "pmax": _either(np.maximum),
    "ifelse": _ifelse,
    "scale": _scale,
    "poly": _poly,
    "ns": _ns,
    "bs": _bs,
    "cut": factor_functions.cut,
    "factor": factor_functions.factor,
    "ordered": factor_functions.ordered,
    "relevel": factor_functions.relevel,
    "C": contrasts.with_contrasts,
    "matrix": contrasts.matrix,
    "list": contrasts.list_,
    "fct_collapse": recoding.collapse,
    "interaction": recoding.interaction,
    "as.character": recoding.as_character,
    "as.integer": _as_integer,
    "as.factor": lambda context, x: factor_functions.factor(context, x),
    "as.ordered": lambda context, x: factor_functions.ordered(context, x),
    "as.numeric": _as_numeric,
    "unclass": _unclass,
    "as.Date": time_functions.as_date,
    "as.difftime": time_functions.as_difftime,
    "difftime": time_functions.difftime,
    "c": _c,
    "seq": _seq,
    "min": _summary(np.min),
    "max": _summary(np.max),
    "mean": _summary(np.mean),
    "median": _summary(np.median),
    "sd": _summary(_standard_deviation, is_location=False),
    "quantile": _quantile,
    "offset": lambda context, object: Numbers("", context.by_row(object)),
    "cbind": _cbind,
    "Error": lambda context, strata: strata,
    "Pair": _pair,
    "Surv": _surv,
    "strata": factor_functions.strata,
    "cluster": lambda context, x: _column(x),
    "pspline": penalties.pspline,
    **dict.fromkeys(penalties.FRAILTIES, penalties.frailty),
    "tt": lambda context, x: _column(x),
}
