"""The gRPC front. It hands each request's bytes to a worker without reading them."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from grpc_status import rpc_status

from radstat.contract import MAX_MESSAGE_BYTES, Rpc
from radstat_server.service.pool import CallFailed, Pool

_OPTIONS = (
    ("grpc.so_reuseport", 0),  # Or a second server would silently share the port.
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
)


def _handler(rpc: Rpc, pool: Pool) -> Any:
    async def unary(request: bytes, context: Any) -> bytes:
        try:
            [response] = [response async for response in pool.run(rpc, request)]
        except CallFailed as failure:
            await context.abort_with_status(rpc_status.to_status(failure.status))
        return response

    async def streaming(request: bytes, context: Any) -> None:
        try:
            async with contextlib.aclosing(pool.run(rpc, request)) as responses:
                async for response in responses:
                    await context.write(response)
        except CallFailed as failure:
            await context.abort_with_status(rpc_status.to_status(failure.status))

    if rpc.method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(streaming)
    return grpc.unary_unary_rpc_method_handler(unary)


@contextlib.asynccontextmanager
async def serving(
    address: str, rpcs: Sequence[Rpc], pool: Pool, grace: float
) -> AsyncIterator[int]:
    """Serve, and yield the port. On the way out, calls under way have `grace` seconds."""
    server = grpc.aio.server(options=_OPTIONS)
    services = sorted({rpc.service for rpc in rpcs})
    for service in services:
        handlers = {rpc.name: _handler(rpc, pool) for rpc in rpcs if rpc.service == service}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, handlers)])

    checker = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    for service in services:
        await checker.set(service, health_pb2.HealthCheckResponse.SERVING)
    listed = [*services, health.SERVICE_NAME, reflection.SERVICE_NAME]
    reflection.enable_server_reflection(listed, server)

    try:
        port = server.add_insecure_port(address)
    except RuntimeError:
        raise OSError(f"cannot listen on {address}; choose a free port of this host") from None
    async with pool:
        await server.start()
        try:
            yield port
        finally:
            await checker.enter_graceful_shutdown()
            await server.stop(grace)
