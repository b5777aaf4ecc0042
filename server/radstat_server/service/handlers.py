"""Puts gRPC's calls on the common path.

Each handler takes a stream, so that nothing is read from a caller who has not been let in.
"""

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_status import rpc_status

from radstat.contract import Rpc
from radstat_server.service import inflation, status
from radstat_server.service.admission import Place
from radstat_server.service.calls import Calls
from radstat_server.service.frames import Codec
from radstat_server.service.origin import Handshake, Origin
from radstat_server.service.record import CallRecord

MessageT = TypeVar("MessageT", bound=Message)
Serve = Callable[[Any, CallRecord, Place], Awaitable[None]]  # From gRPC's context.

QUESTION_BYTES = 4096  # For health or reflection, whose requests hold a name.


async def read(context: Any) -> bytes | None:
    request = await context.read()
    return request if isinstance(request, bytes) else None


def parse_question(kind: type[MessageT], request: bytes) -> MessageT:
    with contextlib.suppress(inflation.NotCompressed):
        request = b"".join(itertools.islice(inflation.steps(request), 2))
    with contextlib.suppress(DecodeError):
        if len(request) <= QUESTION_BYTES:
            return kind.FromString(request)
    raise status.failed("INVALID_ARGUMENT", "MALFORMED", "The request is malformed.")


async def abort(context: Any, failure: Any, *trailers: tuple[str, str]) -> None:
    """End the call with this google.rpc.Status."""
    ending: Any = rpc_status.to_status(failure)
    await context.abort(ending.code, ending.details, (*ending.trailing_metadata, *trailers))


class ByPath(grpc.GenericRpcHandler):
    """All the services at once, since gRPC would ask each in turn."""

    def __init__(self, handlers: Mapping[str, Any]) -> None:
        self._handlers = handlers

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> Any:
        return self._handlers.get(handler_call_details.method)


class Handlers:
    """Those of one listener. `renew` makes its callers connect again, if it takes certificates."""

    def __init__(self, calls: Calls, renew: Callable[[], None] | None) -> None:
        self.calls = calls
        self._renew = renew
        self._withdrawals = calls.gate.certificates.withdrawals if calls.gate.certificates else 0

    def origin(self, context: Any) -> Origin:
        presented = self._renew and context.auth_context().get("x509_pem_cert")
        handshake = Handshake(presented[0], self._withdrawals) if presented else None
        headers = tuple(context.invocation_metadata())
        return Origin(context.peer(), headers, handshake, context.time_remaining())

    def analysis(self, rpc: Rpc) -> Any:
        async def serve(context: Any, record: CallRecord, place: Place) -> None:
            reading = partial(read, context)
            await self.calls.analyse(rpc, record, place, reading, context.write, Codec.BINARY)

        return self.guarded(rpc.name, serve)

    def guarded(self, name: str, serve: Serve) -> Any:
        async def handle(_: Any, context: Any) -> None:
            origin = self.origin(context)
            record = self.calls.new_record(name, origin)
            request_id = ("x-request-id", record.request_id)
            context.set_trailing_metadata((request_id,))
            try:
                async with self.calls.admitted(record, origin) as place:
                    try:
                        await serve(context, record, place)
                    except grpc.aio.BaseError:
                        raise asyncio.CancelledError from None
                return
            except status.CallFailed as failed:
                failure = failed.status
            if self._renew and record.reason == status.AUTHORITY_WITHDRAWN:
                self._renew()
            await abort(context, failure, request_id)

        return grpc.stream_stream_rpc_method_handler(handle)
