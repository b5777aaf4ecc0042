"""How much a workbook's sheets hold. A sheet is read as the rectangle from A1 to its last cell."""

import contextlib
import io
import re

import python_calamine as calamine

# The address of a cell that is not empty.
_ADDRESS = re.compile(rb"""[<:]c\s[^<>]{0,200}?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>/]{0,200}>""")
_OPEN_DOCUMENT_TAG = re.compile(
    rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*|/)?>"
)
_REPEATS = re.compile(rb"""-repeated\s*=\s*["']\+?(\d{1,20})""")
_SPACES = re.compile(rb"""text:c\s*=\s*["']\+?(\d{1,20})""")
_ROW_RECORD, _VALUE_RECORDS = 0, range(2, 12)  # As [MS-XLSB] numbers them.
_MARKUP = re.compile(rb"<[^<>]*>")


def xlsx_cells(sheet: bytes) -> int:
    columns, rows = set(), set()
    for address in _ADDRESS.finditer(sheet):
        columns.add(address[1])
        rows.add(address[2])
    return max(map(_column_number, columns), default=0) * max(map(int, rows), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def xlsb_cells(sheet: bytes) -> int:
    """A record is its type, its length and its body. A row's or a cell's starts with its place."""
    height = width = row = at = 0
    with contextlib.suppress(IndexError):  # The last has been read.
        while True:
            kind, at = _short_number(sheet, at)
            length, at = _short_number(sheet, at)
            place = int.from_bytes(sheet[at : at + 4], "little") + 1
            if kind == _ROW_RECORD:
                row = place
            elif kind in _VALUE_RECORDS:
                height, width = max(height, row), max(width, place)
            at += length
    return height * width


def _short_number(content: bytes, at: int) -> tuple[int, int]:
    """In seven bits a byte, while the eighth is set; and where it ends."""
    number = 0
    for shift in (0, 7, 14, 21):
        byte, at = content[at], at + 1
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return number, at


def open_document(content: bytes) -> tuple[int, int]:
    """The cells of all sheets, which are loaded together, and the bytes of their text.

    The format writes equal rows, cells and spaces once, with a count.
    """
    cells = text_bytes = height = width = row = column = 0
    rows = copies = text_start = 0
    for tag in _OPEN_DOCUMENT_TAG.finditer(content + b"<table:table>"):
        if copies:
            text = content[text_start : tag.start()]
            spaces = sum(map(int, _SPACES.findall(text)))
            text_bytes += copies * (len(_MARKUP.sub(b"", text)) + spaces)
        name, attributes = tag[1], tag[2] or b""
        repeats = int(found[1]) if (found := _REPEATS.search(attributes)) else 1
        copies = 0
        if name == b"table":
            cells += height * width
            height = width = row = 0
        elif name == b"table-row":
            rows, row, column = repeats, row + repeats, 0
        else:
            column += repeats
            if b":value" in attributes:  # Programs pad a sheet to its edges with empty cells.
                height, width = row, max(width, column)
                copies, text_start = rows * repeats, tag.end()
    return cells, text_bytes


def loaded_cells(workbook: bytes) -> int:
    """Of the largest sheet, in any format, before its cells become Python's objects."""
    most = 0
    # What cannot be loaded, as a chart's sheet in .xlsb, is for the reader to skip or refuse.
    unreadable = contextlib.suppress(calamine.CalamineError, OSError)
    with unreadable, calamine.load_workbook(io.BytesIO(workbook)) as book:
        for name in book.sheet_names:
            with unreadable:
                if end := book.get_sheet_by_name(name, load_merged_cells=False).end:
                    most = max(most, (end[0] + 1) * (end[1] + 1))
    return most
