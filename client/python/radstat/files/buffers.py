"""A file that is in memory, and stays there: it offers the readers what they ask of a path."""

import io
import os
from pathlib import Path
from typing import IO, Any

from radstat.errors import InvalidArgument

Readable = str | os.PathLike[str] | IO[bytes] | bytes


class Buffer:
    def __init__(self, given: Any, option: str) -> None:
        content = given.read() if hasattr(given, "read") else given
        if not isinstance(content, bytes | bytearray | memoryview):
            message = "Give a path, or a buffer of bytes, such as io.BytesIO or open(name, 'rb')."
            raise InvalidArgument(message, option)
        self._content = bytes(content)
        name = getattr(given, "name", None)
        self.name = name if isinstance(name, str) else ""
        self.suffix = Path(self.name).suffix
        if not content:
            message = f"Nothing is left to read in {self}; fill it, or rewind it with seek(0)."
            raise InvalidArgument(message, option)

    def __str__(self) -> str:
        return self.name or "the buffer"

    def open(self, _mode: str) -> IO[bytes]:
        return io.BytesIO(self._content)

    def read_bytes(self) -> bytes:
        return self._content

    def is_file(self) -> bool:
        return True


File = Path | Buffer


def as_file(given: Readable, option: str) -> File:
    return Path(given) if isinstance(given, str | os.PathLike) else Buffer(given, option)


def for_library(file: File) -> Any:
    """A path is handed on as it is, since a library may read only parts of the file."""
    return str(file) if isinstance(file, Path) else file.open("rb")
