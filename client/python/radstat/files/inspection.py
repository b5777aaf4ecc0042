"""How a column was read, for `radstat inspect` and the web page."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from radstat.files.source import Column
from radstat.files.times import is_time
from radstat.files.wording import shown, spelled, with_codes

_KINDS = {"boolean": "logical", "string": "text"}


def describe(column: Column, codes: Mapping[str, Any]) -> dict[str, Any]:
    known = column.dropna()
    if isinstance(column.dtype, pd.CategoricalDtype):
        kind = "scale" if column.cat.ordered else "factor"
        levels = column.cat.categories.tolist()
        labelled = codes and all(level in codes for level in levels)
        values = with_codes({x: codes[x] for x in levels}) if labelled else shown(*levels)
    elif known.empty:
        kind, values = "empty", ""
    elif column.dtype.kind in "fiu":
        kind, values = "number", f"{known.min():.7g} to {known.max():.7g}"
    elif is_time(column):
        kind, values = _times(known)
    else:
        kind = _KINDS.get(pd.api.types.infer_dtype(known), "other")
        known = known.map(spelled)
        values = shown(*known.unique())
    return {
        "column": column.name,
        "type": kind,
        "missing": len(column) - len(known),
        "distinct": int(known.nunique()),
        "values": values,
    }


def _times(known: Column) -> tuple[str, str]:
    if known.dtype.kind == "m":
        return "duration", f"{spelled(known.min())} to {spelled(known.max())}"
    clocks, zone = known.dt.tz_localize(None), known.dt.tz
    span = f"{spelled(clocks.min())} to {spelled(clocks.max())}"
    if zone:
        return "date-time", f"{span} ({str(zone).replace('tzlocal()', 'local time')})"
    return "date" if (clocks == clocks.dt.normalize()).all() else "date-time", span
