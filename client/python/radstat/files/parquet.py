"""Parquet files, and folders of them."""

import urllib.parse
from pathlib import Path
from typing import Any, cast

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from radstat.errors import InvalidArgument
from radstat.files.buffers import File
from radstat.files.causes import read_as
from radstat.files.grid import tidy
from radstat.files.options import Options
from radstat.files.source import Source, in_pandas, numbered_from_one
from radstat.files.wording import counted, shown

_EXTENSIONS = (".parquet", ".pq", ".parq", "")  # Hive gives its files none.
_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"
_LONGEST_EXACT = 15  # Digits.


def read(path: File, options: Options) -> Source:
    notes: list[str] = []
    folder = path if isinstance(path, Path) and path.is_dir() else None
    files = _files_in(folder, notes) if folder else []
    tables = [_table(file) for file in files] or [_table(path)]
    try:
        table = pa.concat_tables(tables, promote_options="permissive") if tables[1:] else tables[0]
    except pa.ArrowException as error:
        message = f"The files in {path} are not parts of one table ({error!s:.120})."
        raise InvalidArgument(message, "data") from None
    shared = set.intersection(*(set(part.column_names) for part in tables))
    if lacking := [name for name in table.column_names if name not in shared]:
        notes.append(f"Some files lack {shown(*lacking)}; their rows are missing there.")
    with read_as("Parquet", path):
        frame = _frame(table)
    if folder:
        keys = pd.DataFrame([_keys(file.relative_to(folder)) for file in files]).fillna("")
        rows = keys.index.repeat([len(part) for part in tables]).to_numpy()
        for name in keys.columns.difference(frame.columns, sort=False):
            # As text, like any cell: a library would make one site of 01 and 1.
            frame[name] = in_pandas(tidy(pa.array(keys[name].tolist(), pa.string())).take(rows))
    return Source(numbered_from_one(frame), notes)


def _files_in(folder: Path, notes: list[str]) -> list[Path]:
    if (folder / "_delta_log").exists() or any(folder.glob("metadata/*.metadata.json")):
        raise InvalidArgument(
            f"{folder} is a Delta or Iceberg table, whose files also hold deleted rows; export it "
            "as Parquet.",
            "data",
        )
    # Writers begin the names of their own records with _ or a full stop.
    inside = [file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file()]
    visible = [file for file in inside if not any(part[0] in "._" for part in file.parts)]
    files = [file for file in visible if file.suffix.lower() in _EXTENSIONS]
    if not files:
        raise InvalidArgument(f"{folder} is a folder with no Parquet files; give a file.", "data")
    notes.append(f"Read {counted(len(files), 'Parquet file')} as one table.")
    if others := [file for file in visible if file.suffix.lower() not in _EXTENSIONS]:
        notes.append(f"Left out {shown(*others)}, since only Parquet files are read from a folder.")
    return [folder / file for file in files]


def _keys(file: Path) -> dict[str, str]:
    """The columns that its folders name, as in site=A/year=2024."""
    pairs = [map(urllib.parse.unquote, p.split("=", 1)) for p in file.parent.parts if "=" in p]
    return {name: "" if value == _NO_VALUE else value for name, value in pairs}


def _table(path: File) -> Any:
    with read_as("Parquet", path), path.open("rb") as file:
        # In nanoseconds, Spark's 9999-12-31 would wrap around to 1816.
        return pyarrow.parquet.ParquetFile(file, coerce_int96_timestamp_unit="us").read()


def _frame(table: Any) -> pd.DataFrame:
    """With the same types, whichever of pandas's own the writer had. A named index comes first."""
    about = table.schema.pandas_metadata or {}
    index = about.get("index_columns", [])
    places = sorted(range(table.num_columns), key=lambda k: table.field(k).name not in index)
    places = [k for k in places if not table.field(k).name.startswith("__index_level_")]
    names = [table.field(k).name for k in places]
    columns = [_in_plain_type(table.column(k)) for k in places]
    frame: pd.DataFrame = pa.table(columns, list(map(str, places))).to_pandas(date_as_object=False)
    for place, values in zip(places, columns, strict=True):
        if pa.types.is_integer(values.type) and values.null_count:  # As floats, long IDs merge.
            known, is_null = values.fill_null(0).to_numpy().copy(), values.is_null().to_numpy()
            frame[str(place)] = pd.arrays.IntegerArray(known, is_null)
    frame.columns = pd.Index(names)
    for column in about.get("columns", []):
        name, kind = column.get("field_name"), str(column.get("numpy_type"))
        if kind.startswith("period[") and name in frame:  # Stored as a count of periods.
            periods = pd.api.types.pandas_dtype(kind)
            frame[name] = cast(Any, periods).__from_arrow__(table[name]).to_timestamp()
    for ranged in index:  # Evenly spaced numbers are kept only as their ends and step.
        if isinstance(ranged, dict) and ranged["name"] and ranged["name"] not in frame:
            values = range(ranged["start"], ranged["stop"], ranged["step"])
            if len(values) == len(frame):
                frame.insert(0, ranged["name"], values)
    return frame


def _in_plain_type(values: Any) -> Any:
    """pandas would hold times of day and decimals as Python's objects."""
    kind = values.type
    if pa.types.is_time(kind):
        return values.cast(pa.time64("ns")).cast(pa.int64()).cast(pa.duration("ns"))
    if pa.types.is_decimal(kind):
        digits = values.cast(pa.string())
        is_long = kind.scale == 0 and (pc.max(pc.utf8_length(digits)).as_py() or 0) > _LONGEST_EXACT
        return digits if is_long else digits.cast(pa.float64())
    return values
