"""The call behind a result, which its figures, sentences and report are made from.

Row-level output is opt-in, and few users will know to ask for it before they plot. So a call whose
figures could want more keeps the bytes that it sent. They cannot change as a frame can, and hold
only the columns that were used. They are never pickled, and go when the result does.
"""

from __future__ import annotations

import contextlib
import itertools
import threading
import weakref
from collections import OrderedDict
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from radstat import contract
from radstat.contract import Argument, Rpc
from radstat.decoding import decode
from radstat.errors import FigureUnavailable, ServerUnavailable
from radstat.sources import Source, source_of
from radstat_server.presentation.figures.catalogue import CATALOGUE
from radstat_server.presentation.figures.entry import Settings

if TYPE_CHECKING:
    from google.protobuf.message import Message

    from radstat.connection import Connection
    from radstat.records import Result

ResultT = TypeVar("ResultT", bound="Result")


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
    def __init__(self, rpc_name: str, arguments: bytes, sources: Mapping[str, Source]) -> None:
        self.rpc_name = rpc_name
        self.sources = sources
        self._arguments = arguments  # The request without its tables, with which it starts.
        self._key = -1
        self._client: weakref.ref[Connection] | None = None
        self._timeout: float | None = None
        self._completed: dict[tuple[str, ...], Result] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Origin, (self.rpc_name, self._arguments, self.sources)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def keep(self, request: bytes, client: Connection, timeout: float | None) -> None:
        self._key, self._client, self._timeout = (
            REQUESTS.keep(request),
            weakref.ref(client),
            timeout,
        )
        weakref.finalize(self, REQUESTS.forget, self._key)

    @cached_property
    def settings(self) -> Settings:
        """The arguments but for the tables, with their defaults."""
        rpc = contract.rpcs()[self.rpc_name]
        given = {f.name: v for f, v in rpc.request_class.FromString(self._arguments).ListFields()}
        return {a.name: _setting(a, given) for a in rpc.arguments if not contract.is_table(a.field)}

    def lacking(self, needs: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in needs.items() if self.settings[name] != value}

    def complete(self, result: Result, lacking: Mapping[str, Any]) -> Result:
        """The answer that the call would have had with these arguments."""
        if not lacking:
            return result
        if (names := tuple(lacking)) not in self._completed:
            self._completed[names] = self._repeat(result, lacking)
        return self._completed[names]

    def _repeat(self, result: Any, lacking: Mapping[str, Any]) -> Result:
        from radstat.encoding import encode_request

        if (request := REQUESTS.find(self._key)) is None:
            wanted = ", ".join(f"{name}={value!r}" for name, value in lacking.items())
            raise FigureUnavailable(
                "This figure needs the table, which a result gives up when it is pickled, or when "
                f"later ones need the memory. Repeat the call with {wanted}, and its result will "
                "hold all that the figure shows."
            )
        rpc = contract.rpcs()[self.rpc_name]
        arguments = rpc.request_class.FromString(self._arguments)
        for name in lacking:
            arguments.ClearField(name)
        # Serialized messages merge when joined. With its seed, a bootstrap gives the same limits.
        more = encode_request(rpc, {**lacking, "seed": result.info.seed})
        tables = memoryview(request)[len(self._arguments) :]
        again = b"".join([arguments.SerializeToString(), more, tables])
        answer: Result = decode(self._send(rpc, again))
        vars(answer)["_origin"] = Origin(self.rpc_name, self._arguments, self.sources)
        return answer

    def _send(self, rpc: Rpc, request: bytes) -> Message:
        """To the same server, or once the client is closed to a private one on this computer."""
        from radstat.connection import Connection

        if client := self._client and self._client():
            with contextlib.suppress(ServerUnavailable):
                return client.send(rpc, request, self._timeout)
        with Connection(workers=1) as private:
            return private.send(rpc, request, self._timeout)


def _setting(argument: Argument, given: Mapping[str, Any]) -> Any:
    if argument.name not in given:
        return argument.default
    field, value = argument.field, given[argument.name]
    word = (lambda n: contract.choice_of(field.enum_type, n)) if field.enum_type else (lambda x: x)
    return tuple(map(word, value)) if field.is_repeated else word(value)


def remember(
    result: ResultT,
    rpc: Rpc,
    arguments: Mapping[str, Any],
    client: Connection,
    request: bytes,
    timeout: float | None,
) -> ResultT:
    """Tell a result which call it answers. `request` is `arguments` as they were sent."""
    from radstat.encoding import encode_request  # Loads pandas.
    from radstat.grades import grades

    tables = [a.name for a in rpc.arguments if contract.is_table(a.field)]
    options = {name: value for name, value in arguments.items() if name not in tables}
    formulas = f"{options.get('formula')} {options.get('anc')}"
    given = (name for name in tables if arguments.get(name) is not None)
    scale = grades(rpc, arguments)
    sources = {name: source_of(name, arguments[name], formulas, scale) for name in given}
    origin = Origin(rpc.name, encode_request(rpc, options), sources)
    if any(entry.needs for entry in CATALOGUE.get(rpc.name, ())):
        origin.keep(request, client, timeout)
    vars(result)["_origin"] = origin
    return result


def origin_of(result: Result) -> Origin | None:
    return vars(result).get("_origin")
