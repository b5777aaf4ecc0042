"""Excel and OpenDocument workbooks."""

import datetime
import re
import zipfile
from collections.abc import Sequence
from typing import Any
from xml.etree import ElementTree

import pyarrow.compute as pc
import python_calamine as calamine

from radstat.errors import InvalidArgument
from radstat.files import rjafroc
from radstat.files.buffers import File, for_library
from radstat.files.causes import read_as
from radstat.files.grid import CellGrid
from radstat.files.layout import no_rows, table_in
from radstat.files.options import Options
from radstat.files.source import Source
from radstat.files.wording import shown, spelled
from radstat.naming import meant

_DIGITS = 15  # What a spreadsheet shows: past these, 0.1 + 0.2 would not tie with 0.3.
_FIRST_YEARS = (1899, 1900, 1904)  # Where spreadsheets start to count days.
_ISO_DURATION = r"^(-?)PT(\d+)H(\d\d)M(\d\d(?:\.\d+)?)S$"
_NO_RESULT = rb"</f>\s*</c>"
_PLACEHOLDER = rb"</f>(?:<v ?/>|<v>0?</v>)</c>"


def read(path: File, options: Options) -> Source:
    with read_as("a workbook", path), calamine.load_workbook(for_library(path)) as book:
        stored: set[str] = set()

        def table(name: str) -> Source:
            grid, notes = _grid(book, name, path, options.decimal, stored)
            source = table_in(grid, options.header_row, f"Sheet {shown(name)} of {path}")
            source.notes += notes
            source.stored = stored
            return source

        sheets = rjafroc.sheets_among(book.sheet_names)
        if sheets and options.sheet in (None, *rjafroc.PARTS):
            source = rjafroc.read({name: table(name) for name in sheets}, options.sheet)
            source.stored = stored
            return source
        if options.sheet is not None:
            if (name := meant(options.sheet, book.sheet_names)) is None:
                message = f"{path} has no sheet {shown(options.sheet)}; set `sheet` to one of "
                raise InvalidArgument(f"{message}{shown(*book.sheet_names)}.", "sheet")
            return table(name)
        name = _only_table(book, path)
        source = table(name)
        if others := [other for other in book.sheet_names if other != name]:
            source.notes.insert(0, f"Read sheet {shown(name)}, and not {shown(*others)}.")
        return source


def sheets_with_tables(path: File) -> list[str]:
    with read_as("a workbook", path), calamine.load_workbook(for_library(path)) as book:
        return _tables(book)


def _only_table(book: calamine.CalamineWorkbook, path: File) -> str:
    if not (tables := _tables(book)):
        raise no_rows(path)
    if len(tables) > 1:
        raise InvalidArgument(f"{path} has tables on {shown(*tables)}; set `sheet`.", "sheet")
    return tables[0]


def _tables(book: calamine.CalamineWorkbook) -> list[str]:
    """Hidden sheets, empty sheets and sheets of remarks do not count."""
    visible = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.visible == calamine.SheetVisibleEnum.Visible
        and sheet.typ == calamine.SheetTypeEnum.WorkSheet
    ]
    if len(visible) == 1:
        return visible
    sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in visible]
    filled = [sheet for sheet in sheets if sheet.height > 1]
    return [sheet.name for sheet in filled if _is_table(sheet)] or [s.name for s in filled]


def _is_table(sheet: calamine.CalamineSheet) -> bool:
    return sum(len(row) - row.count("") > 1 for row in sheet.to_python(nrows=100)) > 1


def _grid(
    book: calamine.CalamineWorkbook, name: str, path: File, decimal: str | None, stored: set[str]
) -> tuple[CellGrid, list[str]]:
    _check_calculated(path, name)
    is_open_document = path.suffix.lower() == ".ods"
    sheet = book.get_sheet_by_name(name, load_merged_cells=not is_open_document)
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    notes = []
    for (top, left), (bottom, _) in [] if is_open_document else sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
                notes = ["A cell that is merged over several rows gave its value to each."]
    columns = [_texts(cells, decimal or ".", stored) for cells in zip(*rows, strict=True)]
    grid = CellGrid.of_columns(columns, len(rows))
    if is_open_document:  # Its durations of a day or more arrive as they are stored.
        grid.columns = [
            pc.replace_substring_regex(c, _ISO_DURATION, r"\1\2:\3:\4") for c in grid.columns
        ]
    return grid, notes


def _texts(cells: Sequence[Any], decimal: str, stored: set[str]) -> list[str]:
    """As text, so that numbers and numbers stored as text follow the same rules."""
    texts = []
    for cell in _with_long_times(cells):
        if isinstance(cell, str):
            text = cell
        elif isinstance(cell, float) and not cell.is_integer():
            text = f"{cell:.{_DIGITS}g}".replace(".", decimal)
            if text[-4:-3] == ".":
                stored.add(text)
        elif isinstance(cell, calamine.CellError):
            text = cell.value
        else:
            text = spelled(cell)
        texts.append(text)
    return texts


def _with_long_times(cells: Sequence[Any]) -> Sequence[Any]:
    """Shown as h:mm, 30 hours arrive as six o'clock on the calendar's first day."""
    kinds = set(map(type, cells))
    if kinds.isdisjoint({datetime.time, datetime.datetime}):
        return cells
    if any(isinstance(cell, datetime.date) and cell.year not in _FIRST_YEARS for cell in cells):
        return cells
    return [_elapsed(cell) if isinstance(cell, datetime.date) else cell for cell in cells]


def _elapsed(day: datetime.date) -> datetime.timedelta:
    moment = datetime.datetime.fromisoformat(day.isoformat())
    if moment.year == 1904:
        return moment - datetime.datetime(1904, 1, 1)
    is_late = moment >= datetime.datetime(1900, 3, 1)  # Excel counts a 29 February 1900.
    return moment - datetime.datetime(1899, 12, 30 if is_late else 31)


def _check_calculated(path: File, name: str) -> None:
    """Programs that write formulas give no result, or a placeholder and ask for a calculation."""
    if not zipfile.is_zipfile(for_library(path)):
        return
    with zipfile.ZipFile(for_library(path)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            return
        book = archive.read("xl/workbook.xml")
        sheet = archive.read(_sheet_file(book, archive.read("xl/_rels/workbook.xml.rels"), name))
    if b"</f>" not in sheet:
        return
    if re.search(_NO_RESULT, sheet) or (
        b"fullCalcOnLoad" in book and re.search(_PLACEHOLDER, sheet)
    ):
        raise InvalidArgument(
            f"{path} has formulas that were never calculated; open it in a spreadsheet program "
            "and save it.",
            "data",
        )


def _sheet_file(book: bytes, links: bytes, name: str) -> str:
    """The files keep their numbers when sheets are moved or deleted."""
    sheets = ElementTree.fromstring(book).iterfind(".//{*}sheet")
    sheet = next(sheet for sheet in sheets if sheet.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    target = {x.get("Id"): x.get("Target", "") for x in ElementTree.fromstring(links)}[link]
    return target[1:] if target.startswith("/") else f"xl/{target}"
