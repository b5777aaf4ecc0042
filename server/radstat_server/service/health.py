"""The standard health service, which is open to all."""

import asyncio
import contextlib
from collections.abc import Sequence
from functools import partial
from typing import Any

import grpc
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from radstat_server.service import status
from radstat_server.service.calls import Calls
from radstat_server.service.handlers import Handlers, abort, parse_question, read

SERVICE_NAME = health.SERVICE_NAME
# Serving as long as the process answers: a restart mends neither a certificate nor a full disk.
_LIVENESS = "liveness"
_SECONDS_BETWEEN_LOOKS = 0.25


class Health:
    def __init__(self, calls: Calls, services: Sequence[str]) -> None:
        self._calls = calls
        self._services = {"", *services}
        self._closing = asyncio.Event()

    def end_watches(self) -> None:
        self._closing.set()

    def _answer(self, service: str) -> HealthCheckResponse:
        if service == _LIVENESS:
            return HealthCheckResponse(status="SERVING")
        if service not in self._services:
            return HealthCheckResponse(status="SERVICE_UNKNOWN")
        return HealthCheckResponse(status="SERVING" if self._calls.is_serving() else "NOT_SERVING")

    async def _service(self, context: Any, handlers: Handlers | None) -> str:
        try:
            if handlers:
                await self._calls.gate.identify(handlers.origin(context))
        except status.CallFailed:
            return ""
        try:
            receiving = self._calls.receive(partial(read, context))
            return parse_question(HealthCheckRequest, await receiving or b"").service
        except status.CallFailed as failed:
            failure = failed.status
        await abort(context, failure)
        raise asyncio.CancelledError

    def handler(self, handlers: Handlers | None) -> Any:
        """With a listener's handlers, a stranger's request goes unread: it could be a table's size.

        The stranger gets the health of the whole, which is that of every service.
        """

        async def check(_: Any, context: Any) -> None:
            answer = self._answer(await self._service(context, handlers))
            if answer.status == answer.SERVICE_UNKNOWN:
                await context.abort(grpc.StatusCode.NOT_FOUND)
            await context.write(answer.SerializeToString())

        async def watch(_: Any, context: Any) -> None:
            service, told = await self._service(context, handlers), None
            while True:
                if (answer := self._answer(service)) != told:
                    await context.write((told := answer).SerializeToString())
                if self._closing.is_set():
                    return
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), _SECONDS_BETWEEN_LOOKS)

        return grpc.method_handlers_generic_handler(
            SERVICE_NAME,
            {
                "Check": grpc.stream_stream_rpc_method_handler(check),
                "Watch": grpc.stream_stream_rpc_method_handler(watch),
            },
        )
