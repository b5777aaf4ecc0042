"""Refuses a small file that holds too much, before a reader sets about it.

Where a format does not tell, as with a text that Parquet repeats, the worker's memory limit is what
stops it.
"""

import bz2
import contextlib
import gzip
import io
import lzma
import sys
import zipfile
from collections.abc import Iterator
from typing import Any

import pyarrow.parquet
import pyreadstat

from radstat_server.errors import InvalidInput, OverLimit, Refusal, quote
from radstat_server.service.page import sheet_sizes

MOST_UNPACKED_MIB = 256
MOST_CELLS = 20_000_000
_STEP_BYTES = 2**20
_MOST_PARTS = 10_000
_COMPRESSIONS: dict[bytes, Any] = {b"\x1f\x8b": gzip, b"BZh": bz2, b"\xfd7zXZ": lzma}


def check(name: str, content: bytes, reader: str) -> None:
    """A file that is not of its reader's kind is left for that to refuse."""
    with _as_refusal(name):
        if reader == "rds" and (compression := _compression(content)):
            _check_stream(name, compression.open(io.BytesIO(content)))
        elif reader == "parquet" and content.endswith(b"PAR1"):
            _check_parquet(name, content)
        elif reader == "labelled" and content.startswith((b"$FL2", b"$FL3")):
            _check_spss(name, content)
        elif reader == "workbook":
            if _is_archive(content):
                _check_archive(name, zipfile.ZipFile(io.BytesIO(content)))
            _check_cells(name, sheet_sizes.loaded_cells(content))


@contextlib.contextmanager
def _as_refusal(name: str) -> Iterator[None]:
    """What cannot be measured is not read. Libraries raise errors of any class."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception:
        message = f"{quote(name)} cannot be unpacked; check that it is whole, and has no password."
        raise InvalidInput("file", message) from None


def _is_archive(content: bytes) -> bool:
    return content.startswith(b"PK") or zipfile.is_zipfile(io.BytesIO(content))


def _compression(start: bytes) -> Any:
    return next((kind for sign, kind in _COMPRESSIONS.items() if start.startswith(sign)), None)


def _check_stream(name: str, stream: Any) -> None:
    size = 0
    while step := stream.read(_STEP_BYTES):
        if not size and _compression(step):  # The reader of RDS files would unpack that too.
            raise InvalidInput("file", f"{quote(name)} is compressed twice; unpack it.")
        size += len(step)
        _check_size(name, size)


def _check_archive(name: str, archive: zipfile.ZipFile) -> None:
    parts, size = archive.infolist(), 0
    if len(parts) > _MOST_PARTS:
        raise _too_much(name, f"has over {_MOST_PARTS:,} parts")
    _check_size(name, sum(part.file_size for part in parts))
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile  # No workbook has others, and they do not unpack in steps.
        part.file_size = sys.maxsize  # The size that a part declares may be false.
        steps = []
        with archive.open(part) as stream:
            while step := stream.read(_STEP_BYTES):
                size += len(step)
                _check_size(name, size)
                steps.append(step)
        _check_part(name, part.filename.lower(), b"".join(steps))


def _check_part(name: str, path: str, content: bytes) -> None:
    """To load a sheet takes memory for each cell, so its size is first read from the file."""
    if path == "content.xml":
        cells, text_bytes = sheet_sizes.open_document(content)
        _check_size(name, text_bytes)
    elif path.startswith("xl/worksheets/sheet") and path.endswith(".bin"):
        cells = sheet_sizes.xlsb_cells(content)
    else:
        cells = sheet_sizes.xlsx_cells(content)
    _check_cells(name, cells)


def _check_parquet(name: str, content: bytes) -> None:
    about = pyarrow.parquet.read_metadata(io.BytesIO(content))
    groups = [about.row_group(place) for place in range(about.num_row_groups)]
    chunks = [group.column(place) for group in groups for place in range(group.num_columns)]
    _check_cells(name, sum(chunk.num_values for chunk in chunks))
    _check_size(name, sum(chunk.total_uncompressed_size for chunk in chunks))


def _check_spss(name: str, content: bytes) -> None:
    # Any bytes are Latin-1, and the true encoding is the reader's affair.
    _, about = pyreadstat.read_sav(io.BytesIO(content), metadataonly=True, encoding="iso-8859-1")
    rows = about.number_rows or 0
    _check_cells(name, rows * (about.number_columns or 0))
    _check_size(name, rows * sum(about.variable_storage_width.values()))


def _check_size(name: str, size: int) -> None:
    if size > MOST_UNPACKED_MIB << 20:
        raise _too_much(name, f"unpacks to over {MOST_UNPACKED_MIB} MiB")


def _check_cells(name: str, count: int) -> None:
    if count > MOST_CELLS:
        raise _too_much(name, f"spans over {MOST_CELLS:,} cells")


def _too_much(name: str, problem: str) -> OverLimit:
    remedy = "keep only the rows and columns that you need, or use the command line"
    return OverLimit("file", f"{quote(name)} {problem}, which is the limit; {remedy}.")
