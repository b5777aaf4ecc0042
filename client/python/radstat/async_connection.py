"""The path of a call for asyncio. All that does not wait is the blocking connection's."""

import asyncio
import inspect
from collections.abc import Mapping
from typing import Any, Self, cast

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health_pb2, health_pb2_grpc

from radstat import contract, rpc_errors
from radstat.connection import Connection, PreparedCall, Reply, ResultT, closed, stub_for
from radstat.contract import Rpc
from radstat.decoding import decode
from radstat.metadata import Metadata
from radstat.progress import Progress, Stream
from radstat.results import ServerInfoResponse


class AsyncConnection:
    def __init__(self, blocking: Connection) -> None:
        """Within the event loop that will use it. `blocking` also draws for the results."""
        self._blocking = blocking
        self.address = blocking.address
        self._channel: grpc.aio.Channel | None = blocking.security.channel(
            self.address, is_async=True
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Close the connection, and stop the private server if there is one."""
        channel, self._channel = self._channel, None
        if channel:
            await channel.close(None)
        await asyncio.to_thread(self._blocking.close)

    async def is_serving(self, timeout: float | None = None) -> bool:
        """Whether the server is healthy, and not about to stop."""
        stub: Any = health_pb2_grpc.HealthStub(self._channel or closed())
        headers = tuple(self._blocking.metadata.items())
        try:
            answer = await stub.Check(
                health_pb2.HealthCheckRequest(), timeout=timeout, metadata=headers
            )
        except grpc.RpcError as error:
            raise rpc_errors.from_rpc_error(error, self.address) from None
        return bool(answer.status == answer.SERVING)

    async def server_info(
        self, *, timeout: float | None = None, metadata: Metadata | None = None
    ) -> ServerInfoResponse:
        """The server's version and limits."""
        rpc = contract.all_rpcs()["ServerInfo"]
        reply = await self._exchange(rpc, b"", timeout, metadata=metadata)
        return cast(ServerInfoResponse, decode(reply.response))

    async def _exchange(
        self,
        rpc: Rpc,
        request: bytes,
        timeout: float | None,
        progress: Progress = True,
        metadata: Metadata | None = None,
    ) -> Reply:
        attempts = self._blocking.attempts(request, timeout)
        while True:
            # A token's function may wait for its issuer.
            headers = await asyncio.to_thread(self._blocking.headers, metadata)
            stub = stub_for(self._channel or closed(), rpc)
            answer = stub(request, timeout=attempts.seconds_left(), metadata=headers)
            try:
                response = await _response(rpc, answer, progress)
                return Reply(response, rpc_errors.request_id_in(await answer.trailing_metadata()))
            except grpc.RpcError as error:
                wait = attempts.pause_after(error)
            except asyncio.CancelledError:
                if (task := asyncio.current_task()) and not task.cancelling():
                    closed()  # gRPC ends the calls of a closed channel as if their tasks were.
                raise
            finally:
                answer.cancel()  # The server then stops the computation.
            await asyncio.sleep(wait)

    async def _analyse(
        self,
        name: str,
        kind: type[ResultT],
        arguments: Mapping[str, Any],
        timeout: float | None,
        metadata: Metadata | None,
        progress: Progress = True,
    ) -> ResultT:
        # In threads, since a large table or a lazy frame would hold up the event loop.
        call = await asyncio.to_thread(
            PreparedCall, self._blocking, name, arguments, timeout, metadata
        )
        reply = await self._exchange(call.rpc, call.request, timeout, progress, metadata)
        return await asyncio.to_thread(call.result, reply, kind)


async def _response(rpc: Rpc, answer: Any, progress: Progress) -> Message:
    if not rpc.method.server_streaming:
        return rpc.response_class.FromString(await answer)
    with Stream(rpc, progress) as stream:
        async for message in answer:
            if inspect.isawaitable(reported := stream.take(message)):
                await reported
    return stream.result()
