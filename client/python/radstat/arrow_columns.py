"""Turns Arrow's columns into pandas's own kinds, which the encoder knows."""

from typing import Any

import pandas as pd


def as_column(cells: Any) -> Any:
    """pandas would read an array of Arrow or Polars cell by cell, and lose its type."""
    is_arrow = hasattr(cells, "__arrow_c_stream__") or hasattr(cells, "__arrow_c_array__")
    if not is_arrow or isinstance(cells, pd.Series):
        return cells
    import pyarrow as pa

    return pd.arrays.ArrowExtensionArray(pa.chunked_array(cells))


def without_arrow(series: "pd.Series[Any]") -> "pd.Series[Any]":
    """A dictionary becomes a categorical, with its order. Whole numbers and text need no change."""
    if not isinstance(series.dtype, pd.ArrowDtype):
        return series
    import pyarrow as pa

    kind = series.dtype.pyarrow_dtype
    if pa.types.is_null(kind):
        return pd.Series(float("nan"), index=series.index)
    if pa.types.is_dictionary(kind) or pa.types.is_temporal(kind) or pa.types.is_floating(kind):
        plain: pd.Series[Any] = pa.chunked_array(pa.array(series)).to_pandas(date_as_object=False)
        return plain
    return series
