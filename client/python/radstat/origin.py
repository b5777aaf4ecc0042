"""The call behind a result, which its figures, sentences and report are made from.

Row-level output is opt-in, and few users will know to ask for it before they plot. So a result
keeps the bytes that were sent. They cannot change as a frame can, and hold only the columns that
were used. They are never pickled, and go when the result does.
"""

import itertools
import threading
import weakref
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Self

from google.protobuf.message import Message

from radstat.contract import Rpc
from radstat.errors import ServerUnavailable


class Sender(Protocol):
    def send(self, rpc: Rpc, request: bytes, timeout: float | None, /) -> Message: ...


@dataclass(frozen=True)
class Source:
    """What is kept of a table, for a report to say where its rows came from."""

    rows: int
    # These three are set if `read_table` made the table.
    file: str
    options: Mapping[str, Any]
    notes: tuple[str, ...]
    # Of a scale of words that the call may cut, each grade's number, lowest first.
    grades: Mapping[str, float]


class Requests:
    """The latest requests, so that a list of a thousand fits does not hold a thousand tables."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.size = most_bytes, 0
        self._kept: OrderedDict[int, bytes] = OrderedDict()
        self._keys = itertools.count()
        self._lock = threading.RLock()  # A collection of garbage may call `forget` at any time.

    def keep(self, request: bytes) -> int:
        with self._lock:
            key = next(self._keys)
            self._kept[key] = request
            self.size += len(request)
            while self.size > self.most_bytes and len(self._kept) > 1:
                _, oldest = self._kept.popitem(last=False)
                self.size -= len(oldest)
            return key

    def find(self, key: int) -> bytes | None:
        return self._kept.get(key)

    def forget(self, key: int) -> None:
        with self._lock:
            request = self._kept.pop(key, b"")
            self.size -= len(request)


REQUESTS = Requests(256 * 2**20)


class Origin:
    def __init__(self, arguments: bytes | None, sources: Mapping[str, Source]) -> None:
        self.arguments = arguments  # The request without its tables, with which it starts.
        self.sources = sources
        self._key = -1
        self._client: Sender | None = None
        self._timeout: float | None = None
        self._repeated: dict[bytes, bytes] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Origin, (self.arguments, self.sources)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def keep(self, request: bytes, client: Sender, timeout: float | None) -> None:
        self._key, self._client, self._timeout = REQUESTS.keep(request), client, timeout
        weakref.finalize(self, REQUESTS.forget, self._key)

    def files(self) -> list[str]:
        return [source.file for source in self.sources.values() if source.file]

    def file_notes(self) -> list[str]:
        return [note for source in self.sources.values() for note in source.notes]

    def send(self, rpc: Rpc, request: bytes) -> Message:
        """To the server that gave the result, and never to another."""
        if self._client is None:
            raise ServerUnavailable(
                "This result was pickled or made by hand, so it has no server to ask; repeat the "
                "call, or install the whole of radstat."
            )
        return self._client.send(rpc, request, self._timeout)

    def repeat(self, rpc: Rpc, arguments: bytes) -> bytes | None:
        """The response to these arguments with the same tables; None if those are gone."""
        if arguments not in self._repeated:
            if (request := REQUESTS.find(self._key)) is None:
                return None
            tables = memoryview(request)[len(self.arguments or b"") :]
            response = self.send(rpc, b"".join([arguments, tables]))
            self._repeated[arguments] = response.SerializeToString()
        return self._repeated[arguments]


def origin_of(result: object) -> Origin:
    """Of a result that was built or changed by hand, nothing is known."""
    return vars(result).get("_origin") or Origin(None, {})
