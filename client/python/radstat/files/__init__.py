"""Reads a table from a file, as researchers save them. Nothing heavy loads until one is read."""

from __future__ import annotations

import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from radstat.extras import needing
from radstat.files.buffers import Readable, as_file
from radstat.files.options import Label, Options, listed

if TYPE_CHECKING:
    import pandas as pd


class FileNote(UserWarning):
    """What was decided or left out while a file was read."""


def read_table(
    path: Readable,
    *,
    format: str | None = None,
    sheet: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: Literal[".", ","] | None = None,
    date_order: Literal["dmy", "mdy", "ymd"] | None = None,
    catalog: Readable | None = None,
    wide: str | Sequence[str] = (),
    missing: Label | Sequence[Label] | Mapping[str, Label | Sequence[Label]] = (),
    factors: str | Sequence[str] = (),
    numbers: str | Sequence[str] = (),
    order: Mapping[str, Sequence[Label]] | None = None,
    where: str | Sequence[str] = (),
    to_long: str | Sequence[str] = (),
    to_wide: str | Sequence[str] = (),
    values_in: str | Sequence[str] = (),
    row_id: str | Sequence[str] = (),
    labels: Mapping[str, str] | None = None,
    units: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, Excel, SPSS, Stata, SAS, RDS, Parquet, iMRMC or RJafroc file.

    A folder is read as partitioned Parquet. Dates become datetime64, with their zone if they
    have one, and times of day and durations become timedelta64.

    Whatever was decided or left out is said in a `FileNote` warning, and kept as a list of
    sentences in `frame.attrs["notes"]`.

    Args:
        path: A path, or bytes or a binary buffer, which is read in memory from where it stands.
        format: Of a buffer, such as "xlsx". Unset, its name or else its first bytes say it.
        sheet: The workbook's sheet.
        header_row: The row that holds the column names, counted from 1.
        encoding: The encoding of the text, such as "cp1252".
        separator: The character between cells.
        decimal: The decimal mark. The other mark may then group thousands.
        date_order: Whether day, month or year comes first in a date such as 03/04/2020.
        catalog: The SAS catalog that holds the value labels.
        wide: The columns that each hold one reader's ratings, or a pattern of their names such
            as "{modality}_{reader}". They become `reader`, `modality` and `rating`.
        missing: Codes that mean missing: a list for all columns, or lists by column, where "*"
            stands for all.
        factors: Columns to take as categories, exactly as they are written.
        numbers: Columns to take as numbers: "05" as 5, "12 mm" as 12, a value label as its code.
        order: Each scale's grades, lowest first. An empty list keeps the order of the codes.
        where: Conditions that a row must meet, such as "age >= 50" or "site in A, B".
        to_long: Columns to stack before anything else, as `radstat.to_long` takes them.
        to_wide: Columns whose values become names, after all else, as in `radstat.to_wide`.
        values_in: The column that `to_long` makes, or the columns that `to_wide` spreads.
        row_id: The columns that identify a row after `to_wide`.
        labels: What tables, figures and sentences call each column, in place of the file's labels.
        units: The unit of each column. It is only shown: nothing is converted.
    """
    with needing("files", "Reading a file"):
        from radstat.files.steps import read

    by_column = missing if isinstance(missing, Mapping) else {"*": missing}
    options = Options(
        sheet=None if sheet is None else str(sheet),
        header_row=header_row,
        encoding=encoding,
        separator=separator,
        decimal=decimal,
        date_order=date_order,
        catalog=as_file(catalog, "catalog") if catalog else None,
        wide=listed(wide),
        missing={name: listed(values) for name, values in by_column.items()},
        factors=listed(factors),
        numbers=listed(numbers),
        order={name: listed(grades) for name, grades in (order or {}).items()},
        where=listed(where),
        to_long=listed(to_long),
        to_wide=listed(to_wide),
        values_in=listed(values_in),
        row_id=listed(row_id),
        labels=labels or {},
        units=units or {},
    )
    file = as_file(path, "data")
    frame = read(file, format, options)
    if notes := frame.attrs["notes"]:
        warnings.warn("\n  ".join([f"In reading {file}:", *notes]), FileNote, stacklevel=2)
    return frame
