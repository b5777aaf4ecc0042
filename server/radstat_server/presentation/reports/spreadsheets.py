"""A result's tables with every digit, as a spreadsheet takes them, and as a CSV file."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from radstat import printing
from radstat.flat_tables import FlatTable, tables
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.reports import facts

_STARTS_A_FORMULA = re.compile(r"\s*[=+\-@]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def all_tables(answer: Answer) -> list[FlatTable]:
    info = answer.result.info
    about = [
        ("Method", info.method),
        *facts.facts(answer),
        *(("Warning", warning.message) for warning in info.warnings),
        *(("Reading the file", note) for note in answer.settings.file_notes()),
        *(("Read with", f"{name} = {value}") for name, value in facts.reading(answer)),
        *(("Argument", f"{name} = {value}") for name, value in facts.settings(answer)),
        *(("R call", line) for line in info.r_call.splitlines()),
        ("Version", f"radstat {info.version}"),
    ]
    items, texts = zip(*about, strict=True)
    return [
        *map(_renamed, tables(answer.result)),
        FlatTable("info", "", [("item", items), ("text", texts)]),
    ]


def _renamed(table: FlatTable) -> FlatTable:
    """A column has the name that print shows, such as `reader` for `term`."""
    if table.shape != "rows":
        return table
    names = {"table": "part", **table.headings}  # In a CSV file, `table` is the first column.
    return replace(table, columns=[(names.get(name, name), x) for name, x in table.columns])


def _plain(value: Any) -> str | float | None:
    """Spreadsheets have no infinity, so that is spelled as in R."""
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else "Inf" if value > 0 else "-Inf"
    if isinstance(value, str):
        return printing.inert(value) or None
    return value  # type: ignore[no-any-return]


def plain_rows(columns: Iterable[Sequence[Any]]) -> Iterator[list[str | float | None]]:
    return (list(map(_plain, row)) for row in zip(*columns, strict=True))


def one_csv(answer: Answer) -> bytes:
    """One rectangle, which any reader takes: `table` says which table each row is from."""
    found = [(table.name, _by_field(table)) for table in all_tables(answer)]
    names = list(dict.fromkeys(name for _, columns in found for name in columns))
    content = io.StringIO()
    writer = csv.DictWriter(content, ["table", *names])
    writer.writeheader()
    for table, columns in found:
        for row in plain_rows(columns.values()):
            writer.writerow(dict(zip(columns, map(_guarded, row), strict=True), table=table))
    return content.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses the encoding.


def _by_field(table: FlatTable) -> dict[str, Sequence[Any]]:
    """A matrix gets a row for each cell, since its columns' names are users' labels."""
    if table.shape != "matrix":
        return dict(table.columns)
    (_, rows), *columns = table.columns
    return {
        "row": [row for row in rows for _ in columns],
        "column": [name for _ in rows for name, _ in columns],
        "value": [values[i] for i in range(len(rows)) for _, values in columns],
    }


def _guarded(value: str | float | None) -> str | float | None:
    """CSV has no types. An apostrophe stops a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str) and _STARTS_A_FORMULA.match(value):
        return value if value == "-Inf" or _PLAIN_NUMBER.fullmatch(value) else f"'{value}"
    return value
