"""Arithmetic, comparisons and logic, with R's rules for missing values."""

from collections.abc import Callable
from typing import Any

import numpy as np

from radstat_server.data.formula.syntax import spell_number
from radstat_server.data.formula.values import (
    Basis,
    Constant,
    Misuse,
    Value,
    constants,
    times_of,
    whole,
)
from radstat_server.data.table import MISSING, Factor, Logicals, Numbers
from radstat_server.data.times import Dates, not_numbers
from radstat_server.errors import listing, quote
from radstat_server.numerics.arrays import Floats

_LONGEST_RANGE = 1000
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
    "%%": np.mod,
    "%/%": np.floor_divide,
}
COMPARISONS: dict[str, Callable[..., Any]] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    ">": np.greater,
    "<=": np.less_equal,
    ">=": np.greater_equal,
}


def as_numbers(value: Value) -> Floats:
    if isinstance(dates := times_of(value), Dates):
        raise Misuse(f"{not_numbers(dates.name or 'this')}, or take as.numeric()")
    if isinstance(value, Numbers):
        return value.values
    if isinstance(value, Constant):
        if any(isinstance(x, str) for x in value.values):
            raise Misuse("text cannot be used as a number")
        return np.array(value.values, dtype=np.float64)
    if isinstance(value, Factor):
        raise Misuse(f"{quote(value.name)} holds {listing(value.levels)}, which are not numbers")
    kind = "a basis" if isinstance(value, Basis) else "an outcome"
    raise Misuse(f"{quote(value.name)} is {kind} of several columns, and can only stand alone")


def elementwise(function: Callable[..., Any], *operands: Value, logical: bool = False) -> Value:
    arrays = [as_numbers(operand) for operand in operands]
    lengths = {len(x.values) for x in operands if isinstance(x, Constant)} - {1}
    by_row = any(isinstance(operand, Numbers) for operand in operands)
    if len(lengths) > (not by_row):
        raise Misuse("a list of values cannot be paired with these; to match any, use %in%")
    result = np.asarray(function(*arrays), dtype=np.float64)
    if by_row:
        return (Logicals if logical else Numbers)("", result)
    return Constant(tuple(bool(x) if logical and x == x else x for x in result.tolist()))


def unary(operator: str, operand: Value) -> Value:
    if operator == "!":
        return elementwise(lambda x: np.where(np.isnan(x), x, x == 0), operand, logical=True)
    return elementwise(np.negative if operator == "-" else np.positive, operand)


def binary(operator: str, left: Value, right: Value) -> Value:
    if operator in _ARITHMETIC:
        return elementwise(_ARITHMETIC[operator], left, right)
    if operator in COMPARISONS:
        return _compare(operator, left, right)
    if operator == ":":
        start, end = (
            whole(x, "each end of a range", -_LONGEST_RANGE, _LONGEST_RANGE) for x in (left, right)
        )
        return Constant(tuple(np.linspace(start, end, abs(end - start) + 1).tolist()))
    if operator == "%in%":
        return _membership(left, right)
    if operator == "||":
        raise Misuse("|| belongs in a random effect; for a logical or, use |")
    # One known operand can settle the answer even when the other is missing.
    settles = operator == "|"

    def logic(x: Floats, y: Floats) -> Floats:
        settled = (np.abs(np.sign(x)) == settles) | (np.abs(np.sign(y)) == settles)
        return np.where(settled, settles, np.where(np.isnan(x) | np.isnan(y), np.nan, not settles))

    return elementwise(logic, left, right, logical=True)


def label(value: float | str | bool) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return value if isinstance(value, str) else spell_number(value)


def _position(factor: Factor, value: float | str | bool) -> float:
    """R would silently find no match for a misspelt level."""
    if label(value) not in factor.levels:
        raise Misuse(f"{quote(label(value))} is not among the levels {listing(factor.levels)}")
    return float(factor.levels.index(label(value)))


def _compare(operator: str, left: Value, right: Value) -> Value:
    if factors := [x for x in (left, right) if isinstance(x, Factor)]:
        scale = factors[0]
        same_scale = all(x.ordered and list(x.levels) == list(scale.levels) for x in factors)
        if operator not in ("==", "!=") and not same_scale:
            raise Misuse(f"{quote(scale.name)} has no declared order, so {operator} means nothing")
        ranks = {
            level: i for i, level in enumerate(dict.fromkeys(x for f in factors for x in f.levels))
        }

        def ranked(side: Value) -> Value:
            if isinstance(side, Factor):
                return Numbers("", side.spread([ranks[level] for level in side.levels]))
            return Constant(tuple(_position(scale, x) for x in constants(side, "a level")))

        left, right = ranked(left), ranked(right)

    def compare(x: Floats, y: Floats) -> Floats:
        return np.where(np.isnan(x) | np.isnan(y), np.nan, COMPARISONS[operator](x, y))

    return elementwise(compare, left, right, logical=True)


def _membership(left: Value, right: Value) -> Value:
    """As in R, the answer is never missing: a missing value is only in a list that has NA."""
    choices = constants(right, "what follows %in%")
    has_na = any(choice != choice for choice in choices)
    if isinstance(left, Factor):
        positions = [_position(left, x) if x == x else MISSING for x in choices]
        return Logicals("", np.isin(left.codes, positions).astype(np.float64))
    listed = as_numbers(right)
    return elementwise(lambda x: np.isin(x, listed) | (np.isnan(x) & has_na), left, logical=True)
