"""Where a report, a figure or a spreadsheet may be written."""

import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO

from radstat.errors import InvalidArgument

PathLike = str | os.PathLike[str]
Target = PathLike | IO[bytes]
REPORTS = (".html", ".htm", ".docx", ".xlsx")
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


def resolved(
    target: Target, kind: str | None, suffixes: Sequence[str], inputs: Iterable[PathLike] = ()
) -> tuple[Path | IO[bytes], str]:
    """Where to write, and the kind of file: as given, or else by the suffix, or else the first."""
    if kind is not None and f".{kind}" not in suffixes:
        kinds = " or ".join(suffix[1:] for suffix in suffixes)
        raise InvalidArgument(f"`format` is {kind!r:.60}; choose {kinds}.", "format")
    if isinstance(target, str | os.PathLike):
        path = checked(target, [f".{kind}"] if kind else suffixes, inputs)
        return path, path.suffix[1:].lower()
    if isinstance(target, io.TextIOBase) or not hasattr(target, "write"):
        raise InvalidArgument("Give a path, or a buffer that takes bytes, such as io.BytesIO().")
    return target, kind or suffixes[0][1:]


def save(target: Path | IO[bytes], content: bytes) -> None:
    """The content is complete before the file is opened, so a refusal spares the old file."""
    if not isinstance(target, Path):
        target.write(content)
        return
    try:
        target.write_bytes(content)
    except OSError as error:
        raise InvalidArgument(f"Cannot write {target}: {error.strerror}.") from None
