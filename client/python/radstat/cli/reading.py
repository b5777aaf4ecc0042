"""The options that say how to read a file."""

from __future__ import annotations

import argparse
import re
import warnings
from collections.abc import Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from radstat.errors import InvalidArgument
from radstat.files import FileNote, read_table
from radstat.files.options import Options
from radstat.naming import meant

if TYPE_CHECKING:
    import pandas as pd

NAMES = tuple(field.name for field in fields(Options))
# The server knows nothing of files: these options do what its messages ask for.
REMEDIES = {
    "an ordered factor": "order",
    "the column as a factor": "factors",
    "declare it missing": "missing",
}
# These describe the study's own table, and not a second one such as `newdata`.
_ONLY_FOR_DATA: tuple[str, ...] = ("sheet", "header_row", "separator", "catalog", "wide", "where")
_ONLY_FOR_DATA += ("to_long", "to_wide", "values_in", "row_id")


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file")
    add = group.add_argument
    several: dict[str, Any] = {"nargs": "+", "action": "extend"}
    add("--sheet", metavar="NAME", help="The workbook's sheet, if several hold tables.")
    add("--header-row", type=int, metavar="NUMBER", help="The row with the column names.")
    add("--encoding", metavar="NAME", help="The text's encoding, such as cp1252.")
    add("--separator", type=_separator, metavar="MARK", help="A character, tab or space.")
    add("--decimal", metavar=".|,", help="The decimal mark; the other may group thousands.")
    add("--date-order", metavar="dmy|mdy|ymd", help="How to read a date such as 03/04/2020.")
    add("--catalog", metavar="FILE", help="The SAS catalog that holds the value labels.")
    add(
        "--wide",
        metavar="COLUMN",
        help="The readers' columns, or a pattern of their names such as '{modality}_{reader}'.",
        **several,
    )
    add("--missing", metavar="CODE", help="Codes that mean missing: 99, or rating=9.", **several)
    add("--factors", metavar="COLUMN", help="Take these as categories, as written.", **several)
    add(
        "--numbers",
        metavar="COLUMN",
        help="Take these as numbers: 05 as 5, '12 mm' as 12, a value label as its code.",
        **several,
    )
    add(
        "--order",
        nargs="+",
        action="append",
        metavar=("COLUMN", "GRADE"),
        help="A scale and its grades, lowest first; without grades, in the order of its codes.",
    )
    add(
        "--where",
        action="append",
        metavar="CONDITION",
        help="Keep the rows with 'age >= 50', 'sex = F' or 'site in A, B'. May be repeated.",
    )
    add(
        "--to-long",
        metavar="COLUMN",
        help="Stack these columns, or those that fit a pattern such as 'dose_{protocol}'.",
        **several,
    )
    add("--to-wide", metavar="COLUMN", help="Make a column for each of its values.", **several)
    add(
        "--values-in",
        metavar="COLUMN",
        help="The column that --to-long makes, or the columns that --to-wide spreads.",
        **several,
    )
    add("--row-id", metavar="COLUMN", help="What identifies a row after --to-wide.", **several)
    texts: dict[str, Any] = {"type": _named_text, "metavar": "COLUMN=TEXT", **several}
    add("--labels", help="What reports call the columns: 'size=Tumour size'.", **texts)
    add("--units", help="The columns' units: size=mm.", **texts)


def _named_text(text: str) -> tuple[str, str]:
    name, sign, value = text.partition("=")
    if not (name and sign):
        raise argparse.ArgumentTypeError(f"write {text!r} as COLUMN=TEXT")
    return name.strip(), value.strip()


def _separator(text: str) -> str:
    return {"tab": "\t", r"\t": "\t", "space": " "}.get(text, text)


def _by_column(codes: Sequence[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for text in codes:
        named = re.fullmatch(r"(.*?[^<>=])=(.+)", text)  # But <=5 is a code.
        found.setdefault(named[1] if named else "*", []).append(named[2] if named else text)
    return found


def load(path: str, options: argparse.Namespace) -> pd.DataFrame:
    return _quietly(path, **_settings(options))


def _quietly(path: str, **settings: Any) -> pd.DataFrame:
    """The command line says the notes in its own terms."""
    with warnings.catch_warnings(action="ignore", category=FileNote):
        return read_table(path, **settings)


def _settings(options: argparse.Namespace) -> dict[str, Any]:
    settings = {name: value for name in NAMES if (value := getattr(options, name)) is not None}
    settings["missing"] = _by_column(options.missing or ())
    settings["order"] = {column: grades for column, *grades in options.order or ()}
    settings["labels"], settings["units"] = dict(options.labels or ()), dict(options.units or ())
    return settings


def _load_second(path: str, argument: str, options: argparse.Namespace) -> pd.DataFrame:
    """What is declared about a column holds here too, if this table has that column."""
    settings = {k: v for k, v in _settings(options).items() if k not in _ONLY_FOR_DATA}
    settings["sheet"], plain = _with_sheet(path, argument, options.encoding)
    names = ["*", *plain.columns]
    for option in ("missing", "order"):
        settings[option] = {k: v for k, v in settings[option].items() if meant(k, names)}
    for option in ("factors", "numbers"):
        settings[option] = [name for name in settings.get(option, ()) if meant(name, names)]
    return _quietly(path, **settings)


def _with_sheet(path: str, argument: str, encoding: str | None) -> tuple[str | None, pd.DataFrame]:
    """Of a workbook's several tables, the one that is named after the argument."""
    try:
        frame = _quietly(path, encoding=encoding)
        if argument not in frame.attrs.get("parts", ()):
            return None, frame
    except InvalidArgument as error:
        if error.field != "sheet":
            raise
    try:
        return argument, _quietly(path, encoding=encoding, sheet=argument)
    except InvalidArgument as error:
        if error.field != "sheet":
            raise
        message = f"{path} has several tables; name the sheet for `{argument}` after it."
        raise InvalidArgument(message, argument) from None


def read(path: str, argument: str, options: argparse.Namespace) -> pd.DataFrame:
    """The file that was given for the table `argument`."""
    return load(path, options) if argument == "data" else _load_second(path, argument, options)
