"""Where a report, a figure or a spreadsheet may be written."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from radstat.errors import InvalidArgument

PathLike = str | os.PathLike[str]
PAGES = (".html", ".htm")
FIGURES = (".png", ".svg", ".pdf")
SPREADSHEETS = (".xlsx", ".csv")


def checked(name: PathLike, suffixes: Sequence[str], inputs: Iterable[PathLike] = ()) -> Path:
    path = Path(name).expanduser()
    if problem := _problem(path, suffixes, inputs):
        raise InvalidArgument(f"Cannot write {path}: {problem}.")
    return path


def _problem(path: Path, suffixes: Sequence[str], inputs: Iterable[PathLike]) -> str | None:
    if path.suffix.lower() not in suffixes:
        return f"give a name that ends in {' or '.join(suffixes)}"
    try:
        if not path.parent.is_dir():
            return f"there is no folder {path.parent}"
        if path.is_dir():
            return "it is a folder"
        exists = path.exists()
        if exists and any(Path(read).exists() and path.samefile(read) for read in inputs):
            return "the data were read from that file, so choose another name"
    except OSError as error:
        return error.strerror
    return None if os.access(path if exists else path.parent, os.W_OK) else "permission is denied"


def save(path: Path, content: bytes) -> None:
    """The content is complete before the file is opened, so a refusal spares the old file."""
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InvalidArgument(f"Cannot write {path}: {error.strerror}.") from None
