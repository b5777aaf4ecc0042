"""Every function that a formula may call. Their parameters are R's, with _ for a dot."""

from collections.abc import Callable
from typing import Any

import numpy as np

from radstat_server.data.formula import (
    contrasts,
    factor_functions,
    learnt_functions,
    outcome_functions,
    penalties,
    recoding,
    time_functions,
)
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.operators import elementwise, label
from radstat_server.data.formula.values import (
    Constant,
    Misuse,
    Value,
    constants,
    is_text,
    number,
    one_column,
    times_of,
    whole,
)
from radstat_server.data.table import Factor, Logicals, Numbers
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.rounding import to_decimals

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
    return Logicals("", one_column(x).missing.astype(np.float64))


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
    if any(map(is_text, (yes, no))):
        return recoding.choose_text(context.by_row(test), yes, no)
    return elementwise(choose, test, yes, no, logical=is_logical(yes) and is_logical(no))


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
    "scale": learnt_functions.standardised,
    "poly": learnt_functions.poly,
    "ns": learnt_functions.ns,
    "bs": learnt_functions.bs,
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
    "min": learnt_functions.summary(np.min),
    "max": learnt_functions.summary(np.max),
    "mean": learnt_functions.summary(np.mean),
    "median": learnt_functions.summary(np.median),
    "sd": learnt_functions.summary(learnt_functions.standard_deviation, is_location=False),
    "quantile": learnt_functions.quantile,
    "offset": lambda context, object: Numbers("", context.by_row(object)),
    "cbind": outcome_functions.cbind,
    "Error": lambda context, strata: strata,
    "Pair": outcome_functions.pair,
    "Surv": outcome_functions.surv,
    "strata": factor_functions.strata,
    "cluster": lambda context, x: one_column(x),
    "pspline": penalties.pspline,
    **dict.fromkeys(penalties.FRAILTIES, penalties.frailty),
    "tt": lambda context, x: one_column(x),
}
