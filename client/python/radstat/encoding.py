"""Turns a method's arguments into a request."""

import datetime as dt
import numbers
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from google.protobuf.message import Message
from numpy.typing import NDArray

from radstat import contract, selection, times, wire
from radstat.arrow_columns import as_column, without_arrow
from radstat.contract import Argument, Rpc
from radstat.errors import InvalidArgument
from radstat.files.wording import ANSWERS, spelled
from radstat.v1.dataset_pb2 import Column, Dataset, Doubles

TableLike = pd.DataFrame | Mapping[str, Any]
Label = str | float | bool | dt.date

_LARGEST_EXACT_INTEGER = 2**53
_SINGLE_DIGITS = 6  # Any decimal of so many digits survives single precision.
_NUMBER_KINDS = {"integer", "floating", "mixed-integer-float", "decimal", "empty"}
_WANTED = {
    bool: "True or False",
    float: "a number",
    int: "a whole number from 0 to 2^32 - 1",
    str: "text",
}


def encode_request(rpc: Rpc, values: Mapping[str, Any]) -> bytes:
    """Serialized messages merge when joined, so a table's numbers are copied only by the join."""
    request = rpc.request_class()
    given = [a for a in rpc.arguments if values.get(a.name) is not None]
    for argument in given:
        if not contract.is_table(argument.field):
            _set(request, argument, values[argument.name])
    pieces: wire.Pieces = [request.SerializeToString()]
    for argument in given:
        if contract.is_table(argument.field):
            try:
                frame = _as_frame(values[argument.name], argument.name)
                names = [str(name) for name in frame.columns.tolist()]
                used = selection.used_columns(rpc, request, names)
                table = _encode_table(frame, names, used, argument.name)
            except UnicodeEncodeError:
                message = f"`{argument.name}` holds text that is not valid Unicode; correct it."
                raise InvalidArgument(message, argument.name) from None
            pieces += wire.nested(argument.field.number, table)
    return b"".join(pieces)


def label(value: object) -> str:
    if isinstance(value, dt.date | np.datetime64):
        return times.date_label(value)
    if isinstance(value, np.bool_) or (isinstance(value, np.floating) and value.is_integer()):
        return spelled(value.item())
    return spelled(value)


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
    if argument.options.label and isinstance(
        value, numbers.Real | np.bool_ | dt.date | np.datetime64
    ):
        return label(value)
    return value


def _as_frame(table: TableLike, field: str) -> pd.DataFrame:
    if isinstance(table, pd.DataFrame):
        return table
    try:
        return pd.DataFrame({name: as_column(cells) for name, cells in dict(table).items()})
    except UnicodeEncodeError:  # From pandas 3, which keeps text as UTF-8.
        raise
    except (TypeError, ValueError):
        message = f"`{field}` is not a table; give a data frame or a dict of equally long columns."
        raise InvalidArgument(message, field) from None


def _encode_table(
    frame: pd.DataFrame, names: list[str], used: Mapping[str, selection.Use], field: str
) -> wire.Pieces:
    labels = frame.columns
    columns = [
        (name, without_arrow(frame[labels[place]] if labels.is_unique else frame.iloc[:, place]))
        for place, name in enumerate(names)
        if name in used
    ]
    _refuse_doubts(frame.attrs.get("doubts", {}), columns, used)
    pieces: wire.Pieces = [Dataset(unsent=[n for n in names if n not in used]).SerializeToString()]
    for name, series in columns:
        codes = frame.attrs.get("codes", {}).get(name)
        if used[name].is_id:
            series = _serial_numbers(series)
        elif codes and isinstance(series.dtype, pd.CategoricalDtype):
            series = for_its_use(series, codes, used[name])
        column = _encode_column(used[name].name, series, field)
        pieces += wire.nested(Dataset.COLUMNS_FIELD_NUMBER, column)
    return pieces


def _serial_numbers(ids: "pd.Series[Any]") -> "pd.Series[float]":
    """They repeat where the IDs do, and identify nobody."""
    places, values = pd.factorize(ids)
    numbers = np.append(np.arange(1.0, len(values) + 1), np.nan)  # A missing ID's place is -1.
    if not pd.api.types.is_numeric_dtype(values.dtype):
        numbers[:-1][[not str(value).strip() for value in values]] = np.nan
    return pd.Series(numbers[places])


def _refuse_doubts(
    doubts: Mapping[str, Any],
    columns: Sequence[tuple[str, "pd.Series[Any]"]],
    used: Mapping[str, selection.Use],
) -> None:
    """What `read_table` could not settle, unless the column has since been corrected."""
    standing = [
        doubts[name]
        for name, series in columns
        if name in doubts
        and _is_stopped(doubts[name]["stops"], used[name], series)
        and all((series == value).any() for value in doubts[name]["values"])
    ]
    if standing:
        raise InvalidArgument(" ".join(d["message"] for d in standing), standing[0]["option"])


def _is_stopped(stops: str, use: selection.Use, series: "pd.Series[Any]") -> bool:
    if stops == "scores":
        return use.is_score or (series.dtype == "category" and bool(series.cat.ordered))
    return pd.api.types.is_string_dtype(series.dtype) and not (stops == "values" and use.is_label)


def for_its_use(
    labelled: "pd.Series[Any]", codes: Mapping[str, Any], use: selection.Use
) -> "pd.Series[Any]":
    """Value labels come in the order of their codes, which is not always an order that matters."""
    levels, present = labelled.cat.categories, labelled.dropna().unique()
    if use.is_outcome and len(present) == 2 and not labelled.cat.ordered:
        return labelled.astype(object)  # With 1 = yes and 2 = no, the second is not the event.
    values: list[Any] = [codes.get(level) for level in levels]
    # A rating is the number that the reader gave, unless its labels say something else.
    if (
        use.is_score
        and len(levels) > 2
        and all(isinstance(value, numbers.Real) for value in values)
        and values == sorted(values)
        and sum(label.lower() in ANSWERS for label in present) < min(2, len(present))
        and pd.to_numeric(levels.to_series(), errors="coerce").isna().any()
    ):
        return pd.Series(np.array([*values, np.nan])[labelled.cat.codes])
    return labelled


def _has_times(series: "pd.Series[Any]") -> bool:
    return any(isinstance(cell, times.TYPES) for cell in series.dropna())


def _encode_column(name: str, series: "pd.Series[Any]", field: str) -> wire.Pieces:
    column = Column(name=name)
    # For a small table most of the cost is pandas's own, so plain arrays go around it.
    plain = isinstance(series.dtype, np.dtype) and series.dtype.kind in "fO"
    cells: Any = series.values if plain else series
    kind = pd.api.types.infer_dtype(cells)
    if kind in times.KINDS or (kind.startswith("mixed") and _has_times(series)):
        times.encode_times(column, series, field)
    elif kind == "categorical":
        column.factor.ordered = bool(series.cat.ordered)
        _encode_factor(column, series.cat.codes.to_numpy(), series.cat.categories)
    elif kind == "boolean":
        values = series.to_numpy(dtype=float, na_value=np.nan)
        wire.extend(column.logicals, "values", values == 1)
        wire.extend(column, "missing", np.flatnonzero(np.isnan(values)))
    elif kind in _NUMBER_KINDS and (doubles := _doubles(series, kind)) is not None:
        packed = wire.nested(Doubles.VALUES_FIELD_NUMBER, [doubles.view(np.uint8).data])
        return [column.SerializeToString(), *wire.nested(Column.DOUBLES_FIELD_NUMBER, packed)]
    else:
        column.factor.plain_text = True
        _encode_factor(column, *pd.factorize(cells))
    return [column.SerializeToString()]


def _doubles(series: "pd.Series[Any]", kind: str) -> NDArray[np.float64] | None:
    """None for whole numbers so long that they are identifiers, which doubles would merge."""
    if series.dtype == np.float64:
        return np.ascontiguousarray(series.values, dtype="<f8")
    values = np.ascontiguousarray(series.to_numpy(dtype=float, na_value=np.nan), dtype="<f8")
    if str(series.dtype).lower() == "float32":
        return _as_written(values)
    exact = kind == "floating" or not np.any(np.abs(values) >= _LARGEST_EXACT_INTEGER)
    return values if exact else None


def _as_written(singles: NDArray[np.float64]) -> NDArray[np.float64]:
    """In single precision 0.7 is 0.69999999, which would fall below a threshold of 0.7."""
    with np.errstate(all="ignore"):
        shift = 10.0 ** (_SINGLE_DIGITS - 1 - np.floor(np.log10(np.abs(singles))))
        short = np.round(singles * shift) / shift
        return np.where((shift > 1) & (short.astype(np.float32) == singles), short, singles)


def _encode_factor(column: Column, codes: Any, categories: Any) -> None:
    levels: dict[str, int] = {}  # 1 and "1" are one level.
    recode = [levels.setdefault(label(value), len(levels)) for value in categories.tolist()]
    column.factor.levels.extend(levels)
    wire.extend(column.factor, "codes", np.array([*recode, 0])[codes])
    wire.extend(column, "missing", (codes < 0).nonzero()[0])
