"""A result's tables as a workbook or a CSV file, with every digit."""

import csv
import html
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from radstat import printing
from radstat.flat_tables import Table, tables
from radstat.v1.report_pb2 import JournalTable
from radstat_server.errors import OverLimit
from radstat_server.presentation import journal
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.reports import facts
from radstat_server.presentation.reports.manuscript import Manuscript, Picture

_MOST_CELLS = 1_000_000  # Also keeps a sheet within Excel's 1,048,576 rows.
_LONGEST_SHEET_NAME = 31
_STARTS_A_FORMULA = re.compile(r"\s*[=+\-@]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
_EXCEL_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def _all_tables(answer: Answer) -> list[Table]:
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
        Table("info", "", [("item", items), ("text", texts)]),
    ]


def _renamed(table: Table) -> Table:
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


def _rows(columns: Iterable[Sequence[Any]]) -> Iterator[list[str | float | None]]:
    return (list(map(_plain, row)) for row in zip(*columns, strict=True))


def workbook(answer: Answer) -> bytes:
    """A sheet for each table, and then for each journal table."""
    from openpyxl import Workbook

    from radstat_server.presentation.reports import in_memory

    book = Workbook(write_only=True)
    _add_tables(book, _all_tables(answer))
    for laid_out in journal.tables(answer):
        _journal_sheet(book.create_sheet(f"journal.{laid_out.name}"), laid_out, laid_out.title)
    return in_memory.saved(book)


def of_manuscript(paper: Manuscript) -> bytes:
    """Its text, a sheet for each numbered table and figure, and then every table in full."""
    from openpyxl import Workbook

    from radstat_server.presentation.reports import in_memory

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
        for table in _all_tables(section.answer)
    ]
    _add_tables(book, in_full)
    return in_memory.saved(book)


def _add_tables(book: Any, found: Sequence[Table]) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    from radstat_server.presentation.reports import in_memory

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


def _rows_as_xml(table: Table, text_style: int) -> str:
    """openpyxl takes ten times as long over a cell, and XlsxWriter keeps 16 digits of 17."""
    from openpyxl.utils import get_column_letter

    def cell(place: str, value: str | float) -> str:
        if isinstance(value, str):
            text = f'<t xml:space="preserve">{html.escape(_as_excel_reads(value))}</t>'
            return f'<c r="{place}" s="{text_style}" t="inlineStr"><is>{text}</is></c>'
        if isinstance(value, bool):
            return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
        return f'<c r="{place}"><v>{value!r}</v></c>'

    letters = [get_column_letter(place + 1) for place in range(len(table.columns))]
    rows = []
    for number, row in enumerate(_rows(values for _, values in table.columns), 2):
        filled = zip(letters, row, strict=True)
        cells = [cell(f"{letter}{number}", x) for letter, x in filled if x is not None]
        rows.append(f'<row r="{number}">{"".join(cells)}</row>')
    return "".join(rows)


def _as_excel_reads(text: str) -> str:
    return _EXCEL_ESCAPE.sub("_x005F_", text)


def _text_sheet(sheet: Any, paper: Manuscript) -> None:
    from openpyxl.styles import Alignment, Font

    from radstat_server.presentation.reports import in_memory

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
    from openpyxl.drawing.image import Image

    from radstat_server.presentation.reports import in_memory

    in_memory.start(sheet)
    sheet.append([_cell(sheet, f"{picture.label}. {picture.caption} {picture.remark}".strip())])
    if picture.content:
        image = Image(io.BytesIO(picture.content))
        image.width, image.height = image.width // 2, image.height // 2
        sheet.add_image(image, "A3")


def _cell(sheet: Any, value: str) -> Any:
    from openpyxl.cell import WriteOnlyCell

    text = WriteOnlyCell(sheet, _as_excel_reads(value))
    text.data_type, text.quotePrefix = "s", True  # Text, and still so once it is edited.
    return text


def _journal_sheet(sheet: Any, table: JournalTable, caption: str) -> None:
    from openpyxl.styles import Alignment, Border, Font, Side
    from openpyxl.utils import get_column_letter

    from radstat_server.presentation.reports import in_memory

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


def one_csv(answer: Answer) -> bytes:
    """One rectangle, which any reader takes: `table` says which table each row is from."""
    found = [(table.name, _by_field(table)) for table in _all_tables(answer)]
    names = list(dict.fromkeys(name for _, columns in found for name in columns))
    content = io.StringIO()
    writer = csv.DictWriter(content, ["table", *names])
    writer.writeheader()
    for table, columns in found:
        for row in _rows(columns.values()):
            writer.writerow(dict(zip(columns, map(_guarded, row), strict=True), table=table))
    return content.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses the encoding.


def _by_field(table: Table) -> dict[str, Sequence[Any]]:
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
