"""gRPC's reflection, under both its names. The messages of v1 are those of v1alpha."""

from collections.abc import AsyncIterator, Sequence
from functools import cache, partial
from typing import Any

import grpc
from google.protobuf import descriptor_pb2, descriptor_pool, text_format
from grpc_reflection.v1alpha import reflection, reflection_pb2
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from radstat_server.service.handlers import Handlers, parse_question, read

RPC = "ServerReflectionInfo"
_SERVICES = ("grpc.reflection.v1.ServerReflection", reflection.SERVICE_NAME)


@cache
def _describe_v1() -> None:
    """The library has only v1alpha, and tools ask after every service that is listed."""
    alpha = descriptor_pb2.FileDescriptorProto.FromString(reflection_pb2.DESCRIPTOR.serialized_pb)
    alpha.ClearField("options")  # They mark it as deprecated.
    renamed = text_format.MessageToString(alpha).replace("v1alpha", "v1")
    file = text_format.Parse(renamed, descriptor_pb2.FileDescriptorProto())
    descriptor_pool.Default().AddSerializedFile(file.SerializeToString())


def services(handlers: Handlers, others: Sequence[str]) -> list[Any]:
    _describe_v1()
    servicer: Any = reflection.aio.ReflectionServicer([*others, *_SERVICES])

    async def questions(context: Any) -> AsyncIterator[ServerReflectionRequest]:
        # Without a limit on time: a browsing tool keeps the stream open between its questions.
        receive = handlers.calls.arrivals.receive
        while (request := await receive(partial(read, context))) is not None:
            yield parse_question(ServerReflectionRequest, request)

    async def serve(context: Any, *_: object) -> None:
        async for response in servicer.ServerReflectionInfo(questions(context), context):
            await context.write(response.SerializeToString())

    methods = {RPC: handlers.guarded(RPC, serve)}
    return [grpc.method_handlers_generic_handler(name, methods) for name in _SERVICES]
