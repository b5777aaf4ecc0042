"""Turns a method's arguments into a request."""

import numbers
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from google.protobuf.message import Message

from radstat import contract, wire
from radstat.contract import Argument, Rpc
from radstat.errors import InvalidArgument
from radstat.v1.dataset_pb2 import Column, Dataset

TableLike = pd.DataFrame | Mapping[str, Any]
Label = str | float | bool

_LARGEST_EXACT_INTEGER = 2**53
_NUMBER_KINDS = {"integer", "floating", "mixed-integer-float", "decimal", "empty"}
# A name in backticks, a bare name or number, or a string, which is passed over.
_WORD = re.compile(r"""`((?:[^`\\]|\\.)*)`|([\w.]+)|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_WANTED = {bool: "True or False", float: "a number", int: "a whole number from 0", str: "text"}


def encode_request(rpc: Rpc, values: Mapping[str, Any]) -> Message:
    request = rpc.request_class()
    given = [a for a in rpc.arguments if values.get(a.name) is not None]
    for argument in given:
        if not contract.is_table(argument.field):
            _set(request, argument, values[argument.name])
    for argument in given:
        if contract.is_table(argument.field):
            frame = _as_frame(values[argument.name], argument.name)
            names = [str(name) for name in frame.columns.tolist()]
            used = _used_columns(rpc, request, names)
            _encode_table(getattr(request, argument.name), frame, names, used)
    return request


def _label(value: object) -> str:
    """A cell as the server spells it."""
    if isinstance(value, bool | np.bool_):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float | np.floating) and float(value).is_integer():
        return str(int(value))
    return str(value)


def _set(request: Message, argument: Argument, value: Any) -> None:
    name = argument.name
    try:
        if argument.field.is_repeated:
            items = [value] if np.isscalar(value) else value
            getattr(request, name).extend([_scalar(argument, item) for item in items])
        else:
            setattr(request, name, _scalar(argument, value))
    except InvalidArgument:
        raise
    except (TypeError, ValueError, OverflowError):
        wanted = _WANTED[contract.scalar_type(argument.field)]
        raise InvalidArgument(f"`{name}` is {value!r:.60}; give {wanted}.", name) from None


def _scalar(argument: Argument, value: Any) -> Any:
    if enum := argument.field.enum_type:
        known = contract.choices(enum)
        word = re.sub(r"\W", "_", str(value)).lower()  # So R's "two.sided" is understood too.
        if word not in known:
            message = f"`{argument.name}` is {value!r:.60}; choose one of {', '.join(known)}."
            raise InvalidArgument(message, argument.name)
        return known[word]
    if argument.options.label and isinstance(value, numbers.Real | np.bool_):
        return _label(value)
    return value


def _as_frame(table: TableLike, field: str) -> pd.DataFrame:
    if isinstance(table, pd.DataFrame):
        return table
    try:
        return pd.DataFrame(dict(table))
    except (TypeError, ValueError):
        message = f"`{field}` is not a table; give a data frame or a dict of equally long columns."
        raise InvalidArgument(message, field) from None


def _used_columns(rpc: Rpc, request: Message, names: list[str]) -> set[str]:
    """Only these leave the computer: the others may well identify a patient."""
    used: set[str] = set()
    for argument in rpc.arguments:
        given = getattr(request, argument.name)
        texts = given if argument.field.is_repeated else [given]
        if argument.options.column:
            used.update(name for text in texts for name in argument.candidates(text, names))
        if argument.options.formula:
            words = {word for text in texts for word in _formula_words(text)}
            used.update(names if "." in words else words)
    return used


def _formula_words(formula: str) -> list[str]:
    return [re.sub(r"\\(.)", r"\1", quoted) or plain for quoted, plain in _WORD.findall(formula)]


def _encode_table(dataset: Dataset, frame: pd.DataFrame, names: list[str], used: set[str]) -> None:
    dataset.SetInParent()
    labels = frame.columns
    for place, name in enumerate(names):
        if name in used:
            series = frame[labels[place]] if labels.is_unique else frame.iloc[:, place]
            _encode_column(dataset.columns.add(name=name), series)
        else:
            dataset.unsent.append(name)


def _encode_column(column: Column, series: "pd.Series[Any]") -> None:
    # For a small table most of the cost is pandas's own, so plain arrays go around it.
    plain = isinstance(series.dtype, np.dtype) and series.dtype.kind in "fO"
    cells: Any = series.values if plain else series
    if plain and cells.dtype.kind == "f":
        wire.extend(column.doubles, "values", cells)
        return
    kind = pd.api.types.infer_dtype(cells)
    if kind == "categorical":
        column.factor.ordered = bool(series.cat.ordered)
        _encode_factor(column, series.cat.codes.to_numpy(), series.cat.categories)
        return
    if kind == "boolean" or kind in _NUMBER_KINDS:
        values = series.to_numpy(dtype=float, na_value=np.nan)
        if kind == "boolean":
            wire.extend(column.logicals, "values", values == 1)
            wire.extend(column, "missing", np.flatnonzero(np.isnan(values)))
            return
        # Longer whole numbers are identifiers, and doubles would merge neighbours.
        if kind == "floating" or not np.any(np.abs(values) >= _LARGEST_EXACT_INTEGER):
            wire.extend(column.doubles, "values", values)
            return
    column.factor.plain_text = True
    _encode_factor(column, *pd.factorize(cells))


def _encode_factor(column: Column, codes: Any, categories: Any) -> None:
    levels: dict[str, int] = {}  # 1 and "1" are one level.
    recode = [levels.setdefault(_label(value), len(levels)) for value in categories.tolist()]
    column.factor.levels.extend(levels)
    wire.extend(column.factor, "codes", np.array([*recode, 0])[codes])
    wire.extend(column, "missing", (codes < 0).nonzero()[0])
