"""A call as a program for the R client, which takes data frames and reads no files.

Where `read.csv` gives the very columns that were sent, the program uses it. Otherwise those columns
come with the program, as a file for `dget`.
"""

import csv
import io
import math
from collections.abc import Iterable, Mapping
from typing import Any

from radstat.files.wording import spelled
from radstat.v1.dataset_pb2 import TIME_UNIT_HOURS, Column, Dataset
from radstat.v1.page_pb2 import NamedFile
from radstat_server.answer.r_code import string
from radstat_server.service.page.preparing import StudyCall

_HOUR, _DAY = 3600, 86400


def written(call: StudyCall) -> tuple[str, list[NamedFile]]:
    request = call.rpc.request_class.FromString(call.encoded())
    lines, files = ['con <- radstat::connect("127.0.0.1:50051")  # After `radstat serve`.'], []
    for name, table in call.tables.items():
        dataset: Dataset = getattr(request, name)
        if _is_as_written(dataset, call.uploads.find(table.file).getvalue()):
            lines.append(f"{name} <- {_read_csv(table.file, dataset)}")
        else:
            file = f"{call.rpc.function_name}-{name}.R"
            content = _data_frame(dataset, call.frames[name]).encode()
            files.append(NamedFile(name=file, content=content))
            lines.append(f"{name} <- dget({string(file)})  # The columns used, as they were read.")
        lines += _labelling(name, dataset)
    arguments = [f"{name} = {name}" for name in call.tables]
    arguments += [f"{name} = {_literal(value)}" for name, value in call.options.items()]
    listed = ",\n  ".join(arguments)
    lines += [f"result <- con${call.rpc.function_name}(\n  {listed}\n)", "print(result)", ""]
    return "\n".join(lines), files


def _literal(value: Any) -> str:
    if isinstance(value, list):
        return f"c({', '.join(map(_literal, value))})"
    if isinstance(value, str):
        return string(value)
    if value is None:
        return "NA"
    if isinstance(value, float) and math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    return spelled(value)


def _named(pairs: Iterable[tuple[str, str]]) -> str:
    return ", ".join(f"{string(name)} = {code}" for name, code in pairs)


def _labelling(name: str, dataset: Dataset) -> list[str]:
    columns: list[Any] = [*dataset.columns, *dataset.derived_labels]
    parts = []
    for part in ("label", "unit"):
        if pairs := [(x.name, string(getattr(x, part))) for x in columns if getattr(x, part)]:
            parts.append(f"{part}s = c({_named(pairs)})")
    return [f"{name} <- radstat::label_columns({name}, {', '.join(parts)})"] if parts else []


def _cells(column: Column) -> list[Any]:
    """None where one is missing."""
    cells: list[Any]
    match column.WhichOneof("values"):
        case "factor":
            levels = list(column.factor.levels) or [""]
            cells = [levels[code] for code in column.factor.codes]
        case "dates" | "durations" as kind:
            cells = list(getattr(column, kind).seconds)
        case kind:
            cells = list(getattr(column, str(kind)).values)
    for row in column.missing:
        cells[row] = None
    return [None if cell != cell else cell for cell in cells]


def _is_as_written(dataset: Dataset, content: bytes) -> bool:
    if not all(x.HasField("doubles") or x.factor.plain_text for x in dataset.columns):
        return False
    try:
        header, *rows = csv.reader(io.StringIO(content.decode("ascii"), newline=""), strict=True)
        columns = dict(zip(header, zip(*rows, strict=True), strict=True))
        is_whole = list(columns) == header and all(name == name.strip() for name in header)
        return is_whole and all(_as_r_reads(x, columns) == _cells(x) for x in dataset.columns)
    except (ValueError, KeyError, csv.Error):
        return False


def _as_r_reads(column: Column, texts: Mapping[str, Iterable[str]]) -> list[Any]:
    kind = float if column.HasField("doubles") else str
    return [None if text in ("", "NA") else kind(text) for text in texts[column.name]]


def _read_csv(file: str, dataset: Dataset) -> str:
    texts = [(x.name, '"character"') for x in dataset.columns if x.HasField("factor")]
    classes = f",\n  colClasses = c({_named(texts)})" if texts else ""
    return f"read.csv({string(file)}, check.names = FALSE{classes})"


def _data_frame(dataset: Dataset, frame: Any) -> str:
    columns = [f"  {_named([(x.name, _vector(x, frame))])}," for x in dataset.columns]
    return "\n".join(["data.frame(", *columns, "  check.names = FALSE", ")", ""])


def _zone(times: Any) -> str:
    """By its name, or by its fixed offset, which R counts westwards. Empty is the computer's."""
    if (zone := getattr(times.dtype, "tz", None)) is None:
        return "UTC"
    if (offset := zone.utcoffset(None)) is not None:
        hours, minutes = divmod(abs(round(offset.total_seconds() / 60)), 60)
        return f"UTC{'-' if offset.total_seconds() > 0 else '+'}{hours:02}:{minutes:02}"
    return str(getattr(zone, "key", None) or getattr(zone, "zone", ""))


def _vector(column: Column, frame: Any) -> str:
    cells = _literal(_cells(column))
    if column.HasField("dates"):
        return f".POSIXct({cells}, tz = {string(_zone(frame[column.name]))})"
    if column.HasField("durations"):
        is_clock = column.durations.unit == TIME_UNIT_HOURS
        unit, seconds = ("hours", _HOUR) if is_clock else ("days", _DAY)
        return f'as.difftime({cells} / {seconds}, units = "{unit}")'
    if column.HasField("factor") and not column.factor.plain_text:
        levels, ordered = _literal(list(column.factor.levels)), _literal(column.factor.ordered)
        return f"factor({cells}, levels = {levels}, ordered = {ordered})"
    return cells
