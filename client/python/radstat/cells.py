"""A column of any library as numbers, logicals, categories, dates or durations."""

import contextlib
import datetime as dt
import itertools
import numbers
import sys
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from radstat import times
from radstat.files.wording import spelled
from radstat.times import Dates, Durations, Floats

_LARGEST_EXACT_INTEGER = 2**53
_SINGLE_DIGITS = 6  # Any decimal of so many digits survives single precision.
_FEW_ROWS = 200  # Up to here, a dictionary codes text sooner than pandas does.
_NUMBERS = (numbers.Real, Decimal)
_LOGICALS = (bool, np.bool_)
_NULLS = {"NoneType", "NAType", "NaTType"}  # By name, since pandas may not be installed.


@dataclass
class Logicals:
    values: Floats  # 0, 1 or NaN.


@dataclass
class Categories:
    codes: NDArray[Any]  # -1 is missing.
    levels: list[str]
    is_text: bool  # Nobody declared the levels, or their order.
    ordered: bool = False

    def present(self) -> list[str]:
        return [self.levels[code] for code in np.unique(self.codes) if code >= 0]


Cells = Floats | Logicals | Categories | Dates | Durations


def label(value: object) -> str:
    """A cell as the server spells it."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dt.date | np.datetime64):
        return times.date_label(value)
    if isinstance(value, np.bool_) or (isinstance(value, np.floating) and value.is_integer()):
        return spelled(value.item())
    return spelled(value)


def is_of_pandas(value: Any, kind: str) -> bool:
    """Without loading pandas, or narwhals."""
    return "pandas" in sys.modules and isinstance(value, getattr(sys.modules["pandas"], kind))


def cells_of(column: Any) -> Cells:
    """Raises `times.Unfit` for cells that mean nothing together."""
    if is_of_pandas(column, "Series"):
        return _of_pandas(column)
    if type(column) is np.ndarray:
        return _of_array(column)
    if type(column).__module__.startswith("pandas"):  # An index, or an array such as Categorical.
        return _of_pandas(sys.modules["pandas"].Series(column))
    if hasattr(column, "__arrow_c_array__") and (pyarrow := sys.modules.get("pyarrow")):
        column = pyarrow.chunked_array([pyarrow.array(column)])
    return _through_narwhals(column)


def serial_numbers(ids: Cells) -> Floats:
    """They repeat where the IDs do, and identify nobody. A blank ID is missing."""
    if isinstance(ids, Categories):
        is_known = np.array([*map(bool, map(str.strip, ids.levels)), False])
        keys = np.where(is_known[ids.codes], ids.codes, np.nan)
    elif isinstance(ids, np.ndarray):
        keys = ids
    else:
        keys = ids.values if isinstance(ids, Logicals) else ids.seconds
    known = ~np.isnan(keys)
    _, first_rows, places = np.unique(keys[known], return_index=True, return_inverse=True)
    is_first = np.bincount(first_rows, minlength=len(places))
    serial = np.full(len(keys), np.nan)
    serial[known] = np.cumsum(is_first)[first_rows][places]
    return serial


def _of_pandas(series: Any) -> Cells:
    """Only what pandas has ready as an array or as codes goes around narwhals."""
    dtype, pandas = series.dtype, sys.modules["pandas"]
    if isinstance(dtype, np.dtype):
        cells = series.values
        if len(cells) > _FEW_ROWS and isinstance(cells[0], str):
            with contextlib.suppress(TypeError):  # A list among the cells is refused below.
                codes, texts = pandas.factorize(cells)
                return _categories(codes, texts.tolist())
        return _of_array(cells)
    if dtype.name == "category":
        levels = dtype.categories.tolist()
        return _categories(series.array.codes, levels, is_text=False, ordered=bool(dtype.ordered))
    if hasattr(dtype, "pyarrow_dtype"):
        return cells_of(series.array.__arrow_array__())
    if hasattr(dtype, "numpy_dtype"):  # Numbers or logicals, with a mask.
        return _of_array(series.array.to_numpy(dtype.numpy_dtype, na_value=0), series.array.isna())
    if dtype.type is str:
        codes, texts = series.array.factorize()
        return _categories(codes, texts.tolist())
    return _through_narwhals(series)


def _through_narwhals(column: Any) -> Cells:
    import narwhals.stable.v2 as nw  # Only now, since it would delay every command.

    series = nw.from_native(column, series_only=True, pass_through=True)
    if not isinstance(series, nw.Series):
        return _of_objects(column.tolist() if hasattr(column, "tolist") else list(column))
    series = series.alias("cells")  # polars takes a name such as ^x$ for a pattern.
    dtype, beyond_numpy = series.dtype, (nw.Decimal, nw.Int128, nw.UInt128)
    if dtype == nw.Boolean or (dtype.is_numeric() and dtype not in beyond_numpy):
        filled = series.fill_null(False if dtype == nw.Boolean else 0)
        return _of_array(filled.to_numpy(), series.is_null().to_numpy())
    if isinstance(dtype, nw.Datetime) and dtype.time_zone:
        both = (series.dt.convert_time_zone("UTC"), series)
        utc, clock = (times.seconds(each.dt.replace_time_zone(None).to_numpy()) for each in both)
        return Dates(utc, np.rint(clock - utc))
    if dtype in (nw.Date, nw.Datetime, nw.Duration):
        return _of_array(series.to_numpy())
    if isinstance(dtype, nw.Enum):
        return _coded(series, list(dtype.categories), is_text=False, ordered=True)
    # The categories of polars, unlike its enums, have no order of their own.
    if dtype == nw.Categorical and not series.implementation.is_polars():
        levels = series.cat.get_categories().drop_nulls().to_list()
        return _coded(series, levels, is_text=False, ordered=nw.is_ordered_categorical(series))
    if dtype in (nw.String, nw.Categorical):
        texts = series.cast(nw.String)
        return _coded(texts, texts.unique().drop_nulls().to_list(), is_text=True)
    return _of_objects(series.to_list())


def _coded(series: Any, levels: list[Any], **kind: bool) -> Cells:
    import narwhals.stable.v2 as nw

    codes = np.full(len(series), -1)
    if levels:
        places = list(range(len(levels)))
        codes = series.replace_strict(levels, places, default=-1, return_dtype=nw.Int64).to_numpy()
    return _categories(codes, levels, **kind)


def _of_array(array: NDArray[Any], missing: NDArray[np.bool_] | None = None) -> Cells:
    kind = array.dtype.kind
    if kind in "mM" and array.ndim == 1:
        return (Durations if kind == "m" else Dates)(times.seconds(array))
    if kind not in "biuf" or array.ndim != 1:
        return _of_objects(array.tolist())
    values = array.astype(float, copy=False)
    if missing is not None and missing.any():
        values = np.where(missing, np.nan, values)
    if kind == "b":
        return Logicals(values)
    if kind == "f":
        return _as_written(values) if array.dtype == np.float32 else values
    if len(_too_long(values)):
        cells = array.astype(object)
        cells[np.isnan(values)] = None
        return _text(cells.tolist())
    return values


def _of_objects(cells: list[Any]) -> Cells:
    if isinstance(next((cell for cell in cells if not _is_missing(cell)), None), str):
        return _text(cells)
    kinds = set(map(type, cells))
    if not kinds <= {int, float, np.float64, type(None)}:
        cells = [None if _is_missing(cell) else cell for cell in cells]
        kinds = set(map(type, cells))
    kinds.discard(type(None))
    if any(map(times.is_time, kinds)):
        return times.of_objects(cells)
    if kinds and all(issubclass(kind, _LOGICALS) for kind in kinds):
        return Logicals(np.array(cells, dtype=float))
    if bool in kinds or not all(issubclass(kind, _NUMBERS) for kind in kinds):
        return _text(cells)
    values = np.array(cells, dtype=float)
    if not all(isinstance(cells[row], float | np.floating) for row in _too_long(values)):
        return _text(cells)
    return _as_written(values) if kinds == {np.float32} else values


def _text(cells: Sequence[Any]) -> Cells:
    seen: defaultdict[Any, int] = defaultdict(itertools.count().__next__)
    try:
        codes = np.fromiter(map(seen.__getitem__, cells), np.intp, len(cells))
    except TypeError:
        raise times.Unfit("holds lists or other collections; give one value a row") from None
    return _categories(codes, seen)


def _categories(
    codes: NDArray[Any], values: Collection[Any], *, is_text: bool = True, ordered: bool = False
) -> Cells:
    """`codes` count among `values`, of which 1 and "1" are one level, and None is none."""
    kinds = set(map(type, values))
    if is_text and any(map(times.is_time, kinds)):
        return times.of_objects([None if _is_missing(v) else v for v in values])  # Refuses them.
    levels = list(values)
    if kinds != {str}:
        known: dict[str, int] = {}
        places = [-1 if _is_missing(v) else known.setdefault(label(v), len(known)) for v in values]
        codes, levels = np.array([*places, -1])[codes], list(known)
    if is_text and not levels:
        return np.full(len(codes), np.nan)
    return Categories(codes, levels, is_text, ordered)


def _is_missing(cell: Any) -> bool:
    if isinstance(cell, float | Decimal | np.generic):
        return bool(cell != cell)
    return type(cell).__name__ in _NULLS


def _too_long(values: Floats) -> NDArray[np.intp]:
    """The rows of whole numbers that are identifiers, which doubles would merge."""
    return np.flatnonzero(np.abs(values) >= _LARGEST_EXACT_INTEGER)


def _as_written(singles: Floats) -> Floats:
    """In single precision 0.7 is 0.69999999, which would fall below a threshold of 0.7."""
    with np.errstate(all="ignore"):
        shift = 10.0 ** (_SINGLE_DIGITS - 1 - np.floor(np.log10(np.abs(singles))))
        short = np.round(singles * shift) / shift
        return np.where((shift > 1) & (short.astype(np.float32) == singles), short, singles)
