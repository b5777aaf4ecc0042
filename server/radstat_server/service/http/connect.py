"""One call in the Connect protocol (connectrpc.com/docs/protocol), put on the common path.

Connect's own Python library would read, inflate and parse a request in the front, before the limits
and without a worker's confinement.
"""

import asyncio
import base64
import json
import re
import struct
from collections.abc import Callable
from typing import Any, NoReturn

from aiohttp import HttpVersion11, web
from google.protobuf import json_format, symbol_database
from google.rpc import code_pb2, status_pb2

from radstat.contract import Rpc
from radstat_server.service import status
from radstat_server.service.calls import Calls
from radstat_server.service.frames import Codec
from radstat_server.service.origin import Origin

_ENVELOPE = struct.Struct("!BI")  # Flags, and the length of the message.
_COMPRESSED, _END_OF_STREAM = 1, 2
_ENCODINGS = ("gzip", "identity")
_CHUNK_BYTES = 2**18
_HTTP_STATUS = {
    "invalid_argument": 400,
    "unauthenticated": 401,
    "permission_denied": 403,
    "resource_exhausted": 429,
    "internal": 500,
    "unimplemented": 501,
    "unavailable": 503,
    "deadline_exceeded": 504,
}


def codecs(rpc: Rpc) -> dict[str, Codec]:
    """By content type. A form on another site can send none of these."""
    prefix = "application/connect+" if rpc.method.server_streaming else "application/"
    return {f"{prefix}json": Codec.JSON, f"{prefix}proto": Codec.BINARY}


def seconds_left(request: web.BaseRequest) -> float | None:
    given = request.headers.get("Connect-Timeout-Ms", "")
    return int(given) / 1000 if re.fullmatch(r"[0-9]{1,10}", given) else None


def _error(failure: status_pb2.Status) -> dict[str, Any]:
    details = []
    for packed in failure.details:
        detail = symbol_database.Default().GetSymbol(packed.TypeName()).FromString(packed.value)
        value = base64.b64encode(packed.value).decode().rstrip("=")
        debug = json_format.MessageToDict(detail)
        details.append({"type": packed.TypeName(), "value": value, "debug": debug})
    code = code_pb2.Code.Name(failure.code).lower()
    return {"code": code, "message": failure.message, "details": details}


def error_response(failure: status_pb2.Status) -> web.Response:
    error = _error(failure)
    headers = {"WWW-Authenticate": "Bearer"} if error["code"] == "unauthenticated" else {}
    return web.Response(
        status=_HTTP_STATUS[error["code"]],
        body=json.dumps(error).encode(),
        content_type="application/json",
        headers=headers,
    )


def _malformed(message: str) -> status.CallFailed:
    return status.failed("INVALID_ARGUMENT", "MALFORMED", message)


class Call:
    def __init__(
        self, calls: Calls, rpc: Rpc, request: web.BaseRequest, origin: Origin, most_mib: int
    ) -> None:
        self._calls, self._rpc, self._request, self._origin = calls, rpc, request, origin
        self._most_mib = most_mib
        self._streams = rpc.method.server_streaming
        self._record = calls.new_record(rpc.name, origin)
        self._response = web.StreamResponse(headers={"Content-Type": request.content_type})
        self._is_writing = False

    async def answer(self, check_site: Callable[[], None]) -> web.StreamResponse:
        failure = await self._serve(check_site)
        response, request_id = self._response, self._record.request_id
        if self._is_writing:  # Cut short in mid-message, so that nothing can follow.
            self._hang_up()
        if failure and not self._streams:
            response = error_response(failure)
            self._name(response)
        if self._record.reason == status.AUTHORITY_WITHDRAWN:
            response.force_close()  # The next call shakes hands again.
        if self._streams:
            ending: dict[str, Any] = {"metadata": {"x-request-id": [request_id]}}
            if failure:
                ending["error"] = _error(failure)
            try:
                await self._calls.in_time(self._write(json.dumps(ending).encode(), _END_OF_STREAM))
            except status.CallFailed:
                self._hang_up()
        return response

    def _hang_up(self) -> NoReturn:
        if self._request.transport:
            self._request.transport.abort()
        raise asyncio.CancelledError

    async def _serve(self, check_site: Callable[[], None]) -> status_pb2.Status | None:
        calls, record, codec = self._calls, self._record, codecs(self._rpc)
        try:
            async with (
                asyncio.timeout(self._origin.seconds_left),
                calls.admitted(record, self._origin) as place,
            ):
                check_site()
                self._check_headers()
                chosen = codec[self._request.content_type]
                await calls.analyse(self._rpc, record, place, self._read, self._write, chosen)
        except status.CallFailed as failed:
            return failed.status
        except TimeoutError:
            return status_pb2.Status(code=code_pb2.DEADLINE_EXCEEDED, message="Deadline Exceeded")
        return None

    def _check_headers(self) -> None:
        headers = self._request.headers
        if headers.get("Connect-Protocol-Version", "1") != "1":
            raise _malformed("Connect-Protocol-Version must be 1.")
        if "Connect-Timeout-Ms" in headers and self._origin.seconds_left is None:
            raise _malformed("Connect-Timeout-Ms must be a whole number of at most 10 digits.")
        name = "Connect-Content-Encoding" if self._streams else "Content-Encoding"
        if headers.get(name, "identity").lower() not in _ENCODINGS:
            message = f"{name} must be {' or '.join(_ENCODINGS)}."
            raise status.failed("UNIMPLEMENTED", "UNKNOWN_ENCODING", message)

    async def _read(self) -> bytes | None:
        """The message as it came, compressed or not."""
        request = self._request
        try:
            framing = _ENVELOPE.size if self._streams else 0
            self._check_size((request.content_length or 0) - framing)
            expects = request.headers.get("Expect", "").lower() == "100-continue"
            if expects and request.version == HttpVersion11 and request.transport:
                request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            return await (self._read_envelope() if self._streams else self._read_rest())
        except (ConnectionError, web.RequestPayloadError, asyncio.IncompleteReadError):
            return None
        except OSError:  # As when TLS breaks off.
            raise asyncio.CancelledError from None

    async def _read_envelope(self) -> bytes:
        flags, size = _ENVELOPE.unpack(await self._request.content.readexactly(_ENVELOPE.size))
        if flags in (0, _COMPRESSED):
            self._check_size(size)
            if len(message := await self._read_rest()) == size:
                return message
        raise _malformed("The body must be one message, after a zero byte and its length in four.")

    async def _read_rest(self) -> bytes:
        chunks, size = [], 0
        try:
            async for chunk in self._request.content.iter_any():
                self._check_size(size := size + len(chunk))
                chunks.append(chunk)
            return b"".join(chunks)
        finally:
            chunks.clear()  # Or a failure's traceback would keep them.

    def _check_size(self, size: int) -> None:
        if size > self._most_mib << 20:
            found = "The request is a message larger than max"
            raise status.over_limit("max_message_mib", self._most_mib, found, "send less")

    def _name(self, response: web.StreamResponse) -> None:
        """As a header for curl, and as the trailer that it is over gRPC."""
        response.headers["X-Request-Id"] = self._record.request_id
        if not self._streams:
            response.headers["Trailer-X-Request-Id"] = self._record.request_id

    async def _write(self, message: bytes, flags: int = 0) -> None:
        response, self._is_writing = self._response, True
        try:
            if not response.prepared:
                self._name(response)
                if not self._streams:
                    response.content_length = len(message)
                await response.prepare(self._request)
            if self._streams:
                await response.write(_ENVELOPE.pack(flags, len(message)))
            for start in range(0, len(message), _CHUNK_BYTES):
                await response.write(message[start : start + _CHUNK_BYTES])
        except OSError:
            raise asyncio.CancelledError from None
        self._is_writing = False
