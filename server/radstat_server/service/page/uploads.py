"""The files in a request, as buffers for the reader. A name is only ever a key."""

import io
from collections.abc import Iterable

from radstat.contract import Argument
from radstat.files.buffers import Buffer
from radstat.files.steps import reader_of
from radstat.v1.page_pb2 import NamedFile
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.service.page import unpacking

MOST_BYTES = int(Argument(NamedFile.DESCRIPTOR.fields_by_name["content"]).options.at_most)


class Uploads:
    def __init__(self, files: Iterable[NamedFile]) -> None:
        self._files = {file.name: file for file in files}
        self._checked: set[str] = set()

    def find(self, name: str) -> io.BytesIO:
        if name not in self._files:
            raise InvalidInput("files", f"The file {quote(name)} was not sent; add it.")
        content = self._files[name].content
        if not content:
            raise InvalidInput("file", f"{quote(name)} is empty; save or copy it again.")
        if len(content) > MOST_BYTES:
            problem = f"{quote(name)} has over {MOST_BYTES >> 20} MiB, which is the limit"
            raise OverLimit("file", f"{problem}; use the command line.")
        if name not in self._checked:
            unpacking.check(name, content, reader_of(Buffer(_named(name, content), "file")))
            self._checked.add(name)
        return _named(name, content)


def _named(name: str, content: bytes) -> io.BytesIO:
    buffer = io.BytesIO(content)
    buffer.name = name
    return buffer
