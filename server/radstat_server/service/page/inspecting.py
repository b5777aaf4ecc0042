"""`InspectTable`: how a file was read, with the columns that its steps derive."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from radstat import contract, naming
from radstat.encoding import encode
from radstat.files import inspection, workbook
from radstat.files.buffers import Buffer
from radstat.files.steps import reader_of
from radstat.files.wording import spelled
from radstat.study import calls, document
from radstat.study.places import Mistakes
from radstat.v1.page_pb2 import InspectedColumn, InspectTableRequest, InspectTableResponse
from radstat_server.data.collation import sort_key
from radstat_server.data.table import Column, Factor, Logicals
from radstat_server.data.times import Dates
from radstat_server.limits import LIMITS
from radstat_server.service import binder
from radstat_server.service.page import studies
from radstat_server.service.page.uploads import Uploads
from radstat_server.service.settings import Settings

_MOST_VALUES = _FIRST_CELLS = 100
_LONGEST_CELL = 200


def inspect_table(request: InspectTableRequest, settings: Settings) -> InspectTableResponse:
    uploads, mistakes = Uploads(request.files), Mistakes("table", "")
    table = document.table_of(studies.from_json(request.table, "table"), ("data", ""), mistakes)
    studies.refuse_first(mistakes)
    assert table is not None
    with studies.as_refusals():
        file = Buffer(uploads.find(table.file), "file")
        sheets = workbook.sheets_with_tables(file) if reader_of(file) == "workbook" else []
    frame = calls.read(table, uploads.find, mistakes)
    if frame is None and len(sheets) > 1 and "sheet" not in table.reading:
        return InspectTableResponse(sheets=sheets)
    studies.refuse_first(mistakes)
    rows, width = frame.shape
    LIMITS.check("max_rows", rows, "file", f"The table has {rows:,} rows", "send fewer")
    LIMITS.check("max_columns", width, "file", f"The table has {width:,} columns", "send fewer")

    columns = {name: _inspected(frame[name], frame.attrs) for name in frame.columns}
    words = {key: frame.attrs[key] for key in ("labels", "units")}
    for name, cells in _derived(frame, table.derive).items():
        columns[name] = _inspected(pd.Series(cells, name=name), words)
        columns[name].is_derived = True
    return InspectTableResponse(
        sheets=sheets,
        rows=rows,
        columns=columns.values(),
        notes=frame.attrs["notes"],
        parts=frame.attrs.get("parts"),
    )


def _inspected(column: Any, about: Mapping[str, Any]) -> InspectedColumn:
    name = column.name
    found = inspection.describe(column, about.get("codes", {}).get(name, {}))
    first = column.iloc[:_FIRST_CELLS]
    inspected = InspectedColumn(
        name=name,
        type=found["type"],
        missing=found["missing"],
        distinct=found["distinct"],
        summary=found["values"],
        values=_values(column) if found["distinct"] <= _MOST_VALUES else [],
        cells=[_cell(x) for x in first.astype(object).where(first.notna(), "")],
        label=about["labels"].get(name),
        unit=about["units"].get(name),
        doubt=about.get("doubts", {}).get(name, {}).get("message"),
    )
    if found["type"] == "number":
        inspected.min, inspected.max = column.min(), column.max()
    return inspected


def _cell(value: object) -> str:
    is_fraction = isinstance(value, float) and not value.is_integer()
    return f"{value:.7g}" if is_fraction else spelled(value)[:_LONGEST_CELL]


def _values(column: Any) -> list[str]:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return [spelled(x) for x in column.cat.categories.tolist()[:_MOST_VALUES]]
    known = column.dropna().drop_duplicates()
    if column.dtype.kind in "fiumM":
        return [spelled(x) for x in known.sort_values().tolist()]
    return sorted(map(spelled, known.tolist()), key=sort_key)


def _derived(frame: pd.DataFrame, steps: Sequence[str]) -> dict[str, Any]:
    """As an analysis would see them."""
    if not steps:
        return {}
    rpc, names = contract.rpcs()["Describe"], naming.with_derived([], steps)
    with studies.as_refusals():
        sent = encode(rpc, {"data": frame, "derive": steps, "columns": names}).request
    table = binder.bind(rpc, rpc.request_class.FromString(sent)).tables["data"]
    return {name: _in_pandas(table[name]) for name in names}


def _in_pandas(column: Column) -> Any:
    if isinstance(column, Dates):
        seconds = pd.Series(column.seconds)
        return pd.to_datetime(seconds, unit="s", utc=column.has_zone, errors="coerce")
    if isinstance(column, Logicals):
        return pd.arrays.BooleanArray(column.values == 1, np.isnan(column.values))
    if isinstance(column, Factor):
        codes: Any = column.codes
        factor = pd.Categorical.from_codes(codes, pd.Index(column.levels), ordered=column.ordered)
        return factor.astype(object) if column.is_text else factor
    return column.values
