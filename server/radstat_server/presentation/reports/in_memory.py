"""openpyxl passes each sheet through a temporary file, and patient data must not touch a disk."""

import io
import zipfile
from typing import Any

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter


def start(sheet: Any) -> None:
    """After a write-only sheet's widths are set, and before its first row."""
    sheet._writer = WorksheetWriter(sheet, io.BytesIO())
    sheet._writer.write_top()


def end_with(sheet: Any, rows: str) -> None:
    """Give a sheet its last rows, as XML."""
    sheet.last_rows = rows.encode()


class _Writer(ExcelWriter):
    _archive: zipfile.ZipFile

    def write_worksheet(self, sheet: Any) -> None:
        sheet.close()
        sheet._drawing, sheet._rels = SpreadsheetDrawing(), sheet._writer._rels
        sheet._drawing.images = sheet._images
        end = b"</sheetData>"
        content = sheet._writer.read().replace(end, getattr(sheet, "last_rows", b"") + end)
        self._archive.writestr(sheet.path.lstrip("/"), content)
        self.manifest.append(sheet)


def saved(book: Workbook) -> bytes:
    content = io.BytesIO()
    _Writer(book, zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1)).save()
    return content.getvalue()
