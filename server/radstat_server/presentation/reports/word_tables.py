"""A journal's table as one of Word's own, which can be edited."""

import re
from collections.abc import Sequence
from typing import Any

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.shared import Pt

from radstat.v1.report_pb2 import JournalRow, JournalTable
from radstat_server.presentation.reports.word_styles import (
    CELL_MARGIN,
    INDENT,
    TABLE_TYPE,
    element,
    rule,
)

_MOST_KEPT_TOGETHER = 32  # Rows.
_LONGEST_UNBROKEN = 24  # Letters.
# Brackets are not broken into, so that an interval stays on one line.
_UNBROKEN = re.compile(r"(?:\([^()]{,24}\)|\[[^][]{,24}\]|\S)+")


def least_width(table: JournalTable) -> float:
    return sum(_widths(table)[0])


def add(document: Document, table: JournalTable, room: float) -> None:
    least, most = _widths(table)
    widths, wraps = _fitted(least, most, room), sum(most) > room
    rows = [*table.header, *table.rows]
    grid = document.add_table(0, len(widths), "Journal Table")
    grid.autofit = False
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = Pt(width)
    for place, row in enumerate(rows):
        is_short = len(rows) <= _MOST_KEPT_TOGETHER
        stays_with_next = is_short or bool(row.spans) or row.is_heading or place + 1 == len(rows)
        line = grid.add_row()
        line._tr.get_or_add_trPr().append(element("cantSplit"))
        if row.spans:
            line._tr.get_or_add_trPr().append(element("tblHeader"))  # Again on each page.
            cells = _header_cells(line.cells, row, is_last=place + 1 == len(table.header))
        else:
            cells = list(line.cells)
        for column, (cell, text) in enumerate(zip(cells, row.cells, strict=True)):
            paragraph = cell.paragraphs[0]
            # By its ID: finding a style by its name takes longer than all the rest.
            first = "TableIndented" if row.is_indented else "TableText"
            paragraph._p.style = "TableValue" if column else first
            paragraph.paragraph_format.keep_with_next = stays_with_next or None
            is_bold = bool(row.spans) or (row.is_heading and not column)
            paragraph.add_run(_glued(text) if wraps else text).bold = is_bold or None


def _glued(text: str) -> str:
    return _UNBROKEN.sub(lambda piece: piece[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _header_cells(cells: Sequence[Any], row: JournalRow, *, is_last: bool) -> list[Any]:
    merged, start = [], 0
    for text, span in zip(row.cells, row.spans, strict=True):
        cell = cells[start].merge(cells[start + span - 1]) if span > 1 else cells[start]
        if is_last or (text and span > 1):
            cell._tc.get_or_add_tcPr().append(element("tcBorders", rule("bottom", 4)))
        cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.BOTTOM
        merged.append(cell)
        start += span
    return merged


def _widths(table: JournalTable) -> tuple[list[float], list[float]]:
    """In points: what each column needs with its cells wrapped, and what it needs without."""
    least, most = [], []
    columns = zip(table.header[-1].cells, *(row.cells for row in table.rows), strict=True)
    for place, (heading, *cells) in enumerate(columns):
        margins = 2 * CELL_MARGIN + (0 if place else INDENT)
        pieces = [piece for text in (heading, *cells) for piece in _UNBROKEN.findall(text)]
        if place == 0:
            pieces += cells  # A row's name is hard to read with a word to a line.
        longest = max((_points(piece[:_LONGEST_UNBROKEN]) for piece in pieces), default=0)
        least.append(margins + longest)
        most.append(max(least[-1], margins + max(map(_points, (heading, *cells)))))
    return least, most


def _points(text: str) -> float:
    """A little over its width in Times, whose digits are half as wide as the type is high."""
    narrow = sum(letter in " .,:;()[]/iljtfr" for letter in text)
    wide = sum(letter.isupper() or letter in "%mw" for letter in text)
    return TABLE_TYPE * (0.54 * len(text) + 0.24 * (wide - narrow))


def _fitted(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, most, strict=True)]
