"""A result's tables, or a manuscript, as an Excel workbook."""

import html
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.drawing.image import Image
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter

from radstat import printing
from radstat.flat_tables import FlatTable
from radstat.v1.report_pb2 import JournalTable
from radstat_server.errors import OverLimit
from radstat_server.presentation import journal
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.reports import in_memory
from radstat_server.presentation.reports.manuscript import Manuscript, Picture
from radstat_server.presentation.reports.spreadsheets import all_tables, plain_rows

_MOST_CELLS = 1_000_000  # Also keeps a sheet within Excel's 1,048,576 rows.
_LONGEST_SHEET_NAME = 31
_EXCEL_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def of_answer(answer: Answer) -> bytes:
    """A sheet for each table, and then for each journal table."""
    book = Workbook(write_only=True)
    _add_tables(book, all_tables(answer))
    for laid_out in journal.tables(answer):
        _journal_sheet(book.create_sheet(f"journal.{laid_out.name}"), laid_out, laid_out.title)
    return in_memory.saved(book)


def of_manuscript(paper: Manuscript) -> bytes:
    """Its text, a sheet for each numbered table and figure, and then every table in full."""
    book = Workbook(write_only=True)
    _text_sheet(book.create_sheet("Report"), paper)
    for numbered in (table for section in paper.sections for table in section.tables):
        title = f"{numbered.label}. {numbered.table.title}"
        _journal_sheet(book.create_sheet(numbered.label), numbered.table, title)
    for picture in (picture for section in paper.sections for picture in section.pictures):
        _figure_sheet(book.create_sheet(picture.label), picture)
    in_full = [
        replace(table, name=f"{number} {table.name}")
        for number, section in enumerate(paper.sections, 1)
        for table in all_tables(section.answer)
    ]
    _add_tables(book, in_full)
    return in_memory.saved(book)


def _add_tables(book: Any, found: Sequence[FlatTable]) -> None:
    if (cells := sum(len(table) * len(table.columns) for table in found)) > _MOST_CELLS:
        raise OverLimit(
            "format",
            f"The tables have {cells:,} cells, and a workbook takes {_MOST_CELLS:,}; write a .csv.",
        )
    bold = Font(bold=True)
    for table in found:
        sheet = book.create_sheet(table.name[:_LONGEST_SHEET_NAME])
        sheet.freeze_panes = "A2"
        for place, (name, values) in enumerate(table.columns, 1):
            widest = max(len(x) for x in (name, *values[:100]) if isinstance(x, str))
            sheet.column_dimensions[get_column_letter(place)].width = min(max(12, widest + 2), 100)
        header = [_cell(sheet, printing.inert(name)) if name else None for name, _ in table.columns]
        for heading in filter(None, header):
            heading.font = bold
        in_memory.start(sheet)
        sheet.append(header)
        in_memory.end_with(sheet, _rows_as_xml(table, _cell(sheet, "").style_id))


def _rows_as_xml(table: FlatTable, text_style: int) -> str:
    """openpyxl takes ten times as long over a cell, and XlsxWriter keeps 16 digits of 17."""

    def cell(place: str, value: str | float) -> str:
        if isinstance(value, str):
            text = f'<t xml:space="preserve">{html.escape(_as_excel_reads(value))}</t>'
            return f'<c r="{place}" s="{text_style}" t="inlineStr"><is>{text}</is></c>'
        if isinstance(value, bool):
            return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
        return f'<c r="{place}"><v>{value!r}</v></c>'

    letters = [get_column_letter(place + 1) for place in range(len(table.columns))]
    rows = []
    for number, row in enumerate(plain_rows(values for _, values in table.columns), 2):
        filled = zip(letters, row, strict=True)
        cells = [cell(f"{letter}{number}", x) for letter, x in filled if x is not None]
        rows.append(f'<row r="{number}">{"".join(cells)}</row>')
    return "".join(rows)


def _as_excel_reads(text: str) -> str:
    return _EXCEL_ESCAPE.sub("_x005F_", text)


def _text_sheet(sheet: Any, paper: Manuscript) -> None:
    rows = [("Title", paper.title), *(("Warning", warning) for warning in paper.warnings)]
    for number, section in enumerate(paper.sections, 1):
        rows += [
            (f"Analysis {number}", section.title),
            ("Methods", section.methods),
            ("Results", section.results),
            ("Sheets", ", ".join([*section.labels, f"those that start with {number}"])),
        ]
    rows += [("Software", paper.software), *(("Reference", work) for work in paper.references)]
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 14, 120
    in_memory.start(sheet)
    for name, text in rows:
        heading, words = _cell(sheet, name), _cell(sheet, text)
        heading.font = Font(bold=True)
        heading.alignment = words.alignment = Alignment(vertical="top", wrap_text=True)
        sheet.append([heading, words])


def _figure_sheet(sheet: Any, picture: Picture) -> None:
    in_memory.start(sheet)
    sheet.append([_cell(sheet, f"{picture.label}. {picture.caption} {picture.remark}".strip())])
    if picture.content:
        image = Image(io.BytesIO(picture.content))
        image.width, image.height = image.width // 2, image.height // 2
        sheet.add_image(image, "A3")


def _cell(sheet: Any, value: str) -> Any:
    text = WriteOnlyCell(sheet, _as_excel_reads(value))
    text.data_type, text.quotePrefix = "s", True  # Text, and still so once it is edited.
    return text


def _journal_sheet(sheet: Any, table: JournalTable, caption: str) -> None:
    columns = zip(table.header[-1].cells, *(row.cells for row in table.rows), strict=True)
    for place, texts in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(place)].width = min(max(map(len, texts)) + 4, 60)
    in_memory.start(sheet)
    title = _cell(sheet, caption)
    title.font = Font(bold=True)
    sheet.append([title])
    rows, rule = [*table.header, *table.rows], Side(style="thin")
    for i, row in enumerate(rows):
        spans = zip(row.cells, row.spans or [1] * len(row.cells), strict=True)
        cells = [_cell(sheet, x) for text, span in spans for x in (text, *[""] * (span - 1))]
        is_ruled = i + 1 in (len(table.header), len(rows))
        for cell in cells:
            cell.font = Font(bold=bool(row.spans))
            cell.border = Border(top=None if i else rule, bottom=rule if is_ruled else None)
            # This centres a heading over the empty cells to its right, without merging them.
            cell.alignment = Alignment(
                "centerContinuous" if i + 1 < len(table.header) else "center"
            )
        cells[0].font = Font(bold=bool(row.spans) or row.is_heading)
        cells[0].alignment = Alignment("left", indent=int(row.is_indented))
        sheet.append(cells)
    for footnote in table.footnotes:
        sheet.append([_cell(sheet, footnote)])
