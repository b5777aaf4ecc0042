"""Text with a separator between its cells."""

import csv
import io
import re
from collections import Counter
from functools import partial
from typing import Any

import chardet
import numpy as np
import pyarrow as pa
import pyarrow.csv

from radstat.errors import InvalidArgument, LimitExceeded
from radstat.files import imrmc
from radstat.files.buffers import File
from radstat.files.causes import read_as, wrong_kind
from radstat.files.grid import CellGrid
from radstat.files.layout import table_in
from radstat.files.options import Options
from radstat.files.plain_columns import plain_numbers
from radstat.files.source import Source

_SEPARATORS = [",", ";", "\t", "|"]
_MAY_BE_SPACED = [".txt", ".dat", ".prn"]
_ALIGNMENT = re.compile(r'("[^"\n]*")|^ +| +(?= |$)', re.MULTILINE)
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Latin-1 has the five bytes that cp1252 lacks, so that no two labels become one. A table has too
# few words to tell those from other Latin code pages, or from Thai; these scripts stand apart.
_WESTERN = ["cp1252", "latin-1"]
_OTHER_SCRIPTS = [*(f"cp{n}" for n in (932, 949, 1251, 1253, 1255, 1256)), "gb18030", "big5"]
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 100, 100_000
_MOST_COLUMNS = 16_384  # As in Excel.


def read(path: File, options: Options) -> Source:
    notes: list[str] = []
    text = _text(path, options.encoding, notes)
    marker = imrmc.MARKER.search(text, 0, _SAMPLE_CHARACTERS)
    preamble = text[: marker.end()] if marker else ""
    if marker:  # The free text is no CSV, but its lines still count.
        text = "\n" * preamble.count("\n") + text[marker.end() :]
    sample = text[:_SAMPLE_CHARACTERS].strip("\n").split("\n")[:_SAMPLE_LINES]
    with read_as("CSV", path):
        separator, escapes_quotes = _dialect(sample, path, options.separator)
        if escapes_quotes:  # As R's write.table() does.
            text = text.replace('\\"', '""')
            sample = [line.replace('\\"', '""') for line in sample]
        if separator == " ":  # Columns may be aligned.
            text = _ALIGNMENT.sub(r"\1", text)
            sample = [_ALIGNMENT.sub(r"\1", line) for line in sample]
        if text[:1] == '"' and _has_row_names(sample, separator):
            text = separator + text
            notes.append("The first column was taken as R's row names.")
        content = text.encode()
        del text
        grid = _grid(content, separator, sample, notes)
    del content
    if marker:
        source = imrmc.read(grid, preamble)
    else:
        settle = partial(plain_numbers, options=options, separator=separator)
        source = table_in(grid, options.header_row, path, settle)
    source.notes[:0] = notes
    source.separator = separator
    return source


def _text(path: File, encoding: str | None, notes: list[str]) -> str:
    content = path.read_bytes()
    found = encoding or chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=[*_UNICODE, *_WESTERN, *_OTHER_SCRIPTS],
    ).get("encoding")
    if found is None:
        if cause := wrong_kind(path):
            raise InvalidArgument(f"{path} {cause}.", "data")
        raise InvalidArgument(
            f"{path} is not plain text, or holds control characters; give it the extension of its "
            "format, or set `encoding`.",
            "encoding",
        )
    if not encoding and found.lower() not in _UNICODE:
        notes.append(f"The text was taken to be {found}; if letters look wrong, set `encoding`.")
    try:
        # Strictly: a replacement character could make two labels one.
        return io.TextIOWrapper(io.BytesIO(content), found).read().removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        message = f"{path} is not {found} text; set `encoding` (utf-8, cp1252, utf-16, ...)."
        raise InvalidArgument(message, "encoding") from None


def _dialect(sample: list[str], path: File, separator: str | None) -> tuple[str, bool]:
    """The separator, and whether a backslash escapes quotes."""
    usual = [*_SEPARATORS, " "] if path.suffix.lower() in _MAY_BE_SPACED else _SEPARATORS
    candidates, text = [separator] if separator else usual, "\n".join(sample)
    found = None
    if any(mark in text for mark in ["\\", "\0", *candidates[1:]]):  # Else nothing is in doubt.
        import clevercsv

        found = clevercsv.Detector().detect(text, candidates)
    if found is None:
        return separator or ",", False
    return separator or found.delimiter or ",", (found.quotechar, found.escapechar) == ('"', "\\")


def _has_row_names(sample: list[str], separator: str) -> bool:
    """R's write.table() quotes each row's name, and has no cell for those in the header."""
    if separator == "," or len(sample) < 2 or not all(line[:1] == '"' for line in sample):
        return False  # Between commas, the extra cell may be a number's decimals.
    header, *rows = csv.reader(sample, delimiter=separator)
    is_longer = all(len(row) == len(header) + 1 and row[-1] for row in rows[:-1] or rows)
    return is_longer and len({row[0] for row in rows}) == len(rows)


def _grid(content: bytes, separator: str, sample: list[str], notes: list[str]) -> CellGrid:
    content = _without_space_before_quotes(content, separator)
    rows = csv.reader(sample, delimiter=separator, skipinitialspace=separator != " ")
    lengths = Counter(len(row) for row in rows if any(row))
    width = max(lengths, key=lambda length: (lengths[length], length), default=1)
    uneven: dict[int, list[str]] = {}

    def set_aside(row: Any) -> str:
        uneven[row.number] = next(csv.reader([row.text], delimiter=separator), [])
        return "skip"

    _check_width(width)
    names = [str(place) for place in range(width)]
    columns = pyarrow.csv.read_csv(
        pa.BufferReader(content or b"\n"),
        # Rows have numbers only when one thread reads them.
        pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=1 << 22),
        pyarrow.csv.ParseOptions(
            delimiter=separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=set_aside,
        ),
        pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
    ).columns
    count = len(columns[0]) + len(uneven)
    if b'"' in content and content.count(b"\n") + (content[-1:] != b"\n") > count:
        _check_quotes(content.decode(), separator)
        notes.append("Some cells in quotes run over several lines, and each was read as one cell.")
    widths = np.full(count, width)
    if uneven:
        widths[np.array(list(uneven)) - 1] = [len(row) for row in uneven.values()]
        columns = _with_rows(columns, uneven)
    return CellGrid(columns, np.arange(1, count + 1), widths).tidied()


def _without_space_before_quotes(content: bytes, separator: str) -> bytes:
    """A quote counts only at the start of its cell. What it encloses stays as it is."""
    mark = re.escape(separator.encode())
    if b'"' not in content or not re.search(mark + b' +"', content):
        return content
    return re.sub(b"(?m)(^|" + mark + b') *("[^"]*(?:""[^"]*)*")', rb"\1\2", content)


def _check_width(width: int) -> None:
    if width > _MOST_COLUMNS:
        raise LimitExceeded(f"A row has {width:,} cells; the limit is {_MOST_COLUMNS:,}.", "data")


def _check_quotes(text: str, separator: str) -> None:
    """A quote that is never closed would swallow the rows after it."""
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, strict=True), 0
    try:
        for _ in reader:
            line = reader.line_num
    except csv.Error:
        message = f'Line {line + 1} has a quote (") that does not enclose a cell; remove it.'
        raise InvalidArgument(message, "data") from None


def _with_rows(columns: list[Any], uneven: dict[int, list[str]]) -> list[Any]:
    """Puts the rows of another length back in their places."""
    rows, regular = list(uneven.values()), len(columns[0])
    is_uneven = np.zeros(regular + len(rows), dtype=bool)
    is_uneven[np.array(list(uneven)) - 1] = True
    places = np.where(is_uneven, regular + np.cumsum(is_uneven), np.cumsum(~is_uneven)) - 1
    width = max(max((k + 1 for k, cell in enumerate(row) if cell), default=0) for row in rows)
    _check_width(width)
    columns += [pa.chunked_array([pa.repeat("", regular)])] * (width - len(columns))
    for k in range(len(columns)):
        added = pa.array([row[k] if k < len(row) else "" for row in rows], pa.string())
        columns[k] = pa.chunked_array([*columns[k].chunks, added]).take(places)
    return columns
