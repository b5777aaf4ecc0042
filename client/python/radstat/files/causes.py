"""Why a library could not read a file, in the user's terms."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from radstat.errors import InvalidArgument, RadstatError
from radstat.files.buffers import File

# How a file begins, what it then is, and the extensions that it may have.
_SIGNATURES = [
    (rb"PK\x03\x04", "a workbook or a ZIP archive", ".xlsx .xlsm .xlsb .ods"),
    (rb"\xd0\xcf\x11\xe0", "an Excel 97 workbook or another Office file", ".xls"),
    (rb"\$FL[23]", "an SPSS file", ".sav .zsav"),
    (rb"<stata_dta>", "a Stata file", ".dta"),
    (rb"\0{12}\xc2\xea\x81\x60", "a SAS file", ".sas7bdat"),
    (rb"HEADER RECORD\*{7}LIB", "a SAS transport file", ".xpt"),
    (rb"PAR1", "a Parquet file", ".parquet .pq"),
]
_NEVER_READ = {
    rb"\Z": "is empty; save or copy it again",
    rb".{8}ENCRYPTED|PARE": "has a password; save a copy without one",
    rb"\*\*COMPRESSED\*\*": "was written by SAS's PROC CPORT; save it with the XPORT engine",
    rb"version https://git-lfs": "is a Git LFS pointer, not the data; run git lfs pull",
    rb"(?i)\W*<(\?xml|!doctype|html|table)": "is a web page or XML; save it as .xlsx or .csv",
}
_PLAIN_TEXT = rb"(?:\xff\xfe|[^\x00-\x08\x0e-\x1f]*[,;\t][^\x00-\x08\x0e-\x1f]*\Z)"
_RDS = rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|X\n\0"  # Compressed in one of R's three ways, or not.
_BYTES_SEEN = 512


@contextmanager
def read_as(kind: str, path: File) -> Iterator[None]:
    """Libraries raise errors of any class, and seldom name the cause."""
    try:
        yield
    except (RadstatError, MemoryError, PermissionError, FileNotFoundError):
        raise
    except Exception as error:
        raise _refusal(kind, path, error) from None


def wrong_kind(path: File) -> str | None:
    """What the file's first bytes show to be in the way, with the remedy."""
    start = _start(path)
    for signature, kind, extensions in _SIGNATURES:
        if re.match(signature, start) and path.suffix.lower() not in extensions.split():
            return f"is {kind}; give it the extension of its format ({extensions.split()[0]})"
    return next((cause for sign, cause in _NEVER_READ.items() if re.match(sign, start)), None)


def extension_by_content(path: File) -> str:
    """For a file that has no name to say it."""
    start = _start(path)
    if b"opendocument.spreadsheet" in start:
        return ".ods"
    if re.match(_RDS, start):
        return ".rds"
    found = (names.split()[0] for signature, _, names in _SIGNATURES if re.match(signature, start))
    return next(found, "")


def _start(path: File) -> bytes:
    with path.open("rb") as file:
        return file.read(_BYTES_SEEN)


def _refusal(kind: str, path: File, error: Exception) -> InvalidArgument:
    said = str(error).strip()
    if isinstance(error, UnicodeError) or re.search("requested encoding|character set", said):
        return InvalidArgument(
            f"{path} has a name, label or value that is not in the encoding that was expected; "
            "set `encoding` to the one it was saved in, such as cp1252.",
            "encoding",
        )
    if "password" in said.lower():
        cause = "has a password; save a copy without one"
    elif path.is_file() and (found := wrong_kind(path)):
        cause = found
    elif path.is_file() and kind != "CSV" and _is_text(path):
        cause = "is plain text; give it the extension .csv"
    else:
        cause = f"has something unexpected ({said or repr(error):.120}); check that it is whole"
    return InvalidArgument(f"{path} cannot be read as {kind}, since it {cause}.", "data")


def _is_text(path: File) -> bool:
    return path.suffix.lower() != ".por" and bool(re.match(_PLAIN_TEXT, _start(path)))
