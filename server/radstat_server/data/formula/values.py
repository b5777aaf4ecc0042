"""What an expression in a formula can stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from radstat_server.data.table import Column, Factor, Numbers
from radstat_server.data.times import Times
from radstat_server.numerics.arrays import Bools, Floats, Ints


class Misuse(Exception):
    """A function or operator was given what it cannot take. The evaluator adds the place."""


@dataclass(frozen=True)
class Constant:
    """Values that do not belong to rows, such as 3 or c("a", "b")."""

    values: tuple[float | str | bool, ...]


@dataclass(frozen=True)
class TimeConstant(Constant):
    """Such as as.Date("2024-02-29") or min(entry)."""

    times: Times


@dataclass(frozen=True)
class Basis:
    """Several numeric columns that enter a model together, such as poly(x, 2)."""

    name: str
    matrix: Floats
    source: Numbers  # What the columns are functions of.
    labels: Sequence[str] = ()  # Of the columns, if they are not just numbered.

    @property
    def missing(self) -> Bools:
        return np.asarray(np.isnan(self.matrix).any(axis=1))

    def take(self, rows: Ints | Bools) -> Self:
        return replace(self, matrix=self.matrix[rows], source=self.source.take(rows))


@dataclass(frozen=True)
class Bundle:
    """An outcome of several columns: cbind() by their names, or Surv() by its arguments' names."""

    name: str
    function: str
    columns: Mapping[str, Column]
    options: Mapping[str, str]

    @property
    def missing(self) -> Bools:
        # An interval that lacks one end is open on that side.
        either = np.logical_and if self.options.get("type") == "interval2" else np.logical_or
        gaps: Bools = either.reduce([column.missing for column in self.columns.values()])
        return gaps

    def take(self, rows: Ints | Bools) -> Self:
        return replace(self, columns={key: c.take(rows) for key, c in self.columns.items()})


Variable = Column | Basis | Bundle
Value = Variable | Constant


def times_of(value: Value) -> Times | None:
    if isinstance(value, TimeConstant):
        return value.times
    return value if isinstance(value, Times) else None


def _only(value: Value, wanted: str) -> float | str | bool:
    if not isinstance(value, Constant) or len(value.values) != 1:
        raise Misuse(wanted)
    return value.values[0]


def flag(value: Value | None, what: str, *, default: bool) -> bool:
    wanted = f"{what} must be TRUE or FALSE"
    if value is not None and not isinstance(found := _only(value, wanted), bool):
        raise Misuse(wanted)
    return default if value is None else bool(found)


def whole(value: Value, what: str, low: int, high: int) -> int:
    wanted = f"{what} must be a whole number from {low} to {high}"
    found = _only(value, wanted)
    if not (isinstance(found, float) and found.is_integer() and low <= found <= high):
        raise Misuse(wanted)
    return int(found)


def number(value: Value, what: str) -> float:
    wanted = f"{what} must be a finite number"
    if not (isinstance(found := _only(value, wanted), float) and np.isfinite(found)):
        raise Misuse(wanted)
    return found


def text(value: Value, what: str) -> str:
    wanted = f"{what} must be text in quotes"
    if not isinstance(found := _only(value, wanted), str):
        raise Misuse(wanted)
    return found


def constants(value: Value, what: str) -> Sequence[float | str | bool]:
    if not isinstance(value, Constant):
        raise Misuse(f"{what} must be written out, as in c(1, 2), and not be a column")
    return value.values


def numbers(value: Value, what: str) -> Floats:
    found = constants(value, what)
    if any(isinstance(x, str) or x != x for x in found):
        raise Misuse(f"{what} must be numbers")
    return np.array(found, dtype=np.float64)


def one_column(x: Value) -> Column:
    if not isinstance(x, Numbers | Factor):
        raise Misuse("each part must be one column")
    return x


def is_text(x: Value) -> bool:
    if isinstance(x, Constant):
        return any(isinstance(value, str) for value in x.values)
    return isinstance(x, Factor)
