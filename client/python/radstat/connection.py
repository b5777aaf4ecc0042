"""A channel to a server, and the one path that every call takes."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn, Self, TypeVar, cast

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health_pb2, health_pb2_grpc

from radstat import contract, default_server, errors, rpc_errors
from radstat.attempts import Attempts
from radstat.contract import Rpc
from radstat.decoding import decode
from radstat.default_server import RETRIES
from radstat.metadata import Metadata, checked, with_trace_context
from radstat.private_server import PrivateServer
from radstat.progress import Progress, Stream
from radstat.records import Result
from radstat.results import ServerInfoResponse
from radstat.security import Security
from radstat.sources import remember

ResultT = TypeVar("ResultT", bound=Result)


class Reply(NamedTuple):
    response: Message
    request_id: str | None


class Connection:
    def __init__(
        self,
        address: str | None = None,
        *,
        workers: int | None = None,
        security: Security | None = None,
        retries: int = RETRIES,
        metadata: Metadata | None = None,
        started: PrivateServer | None = None,
    ) -> None:
        """`started` is a private server that is already on its way."""
        address, self.security = default_server.choose(address, security or Security())
        self.metadata = checked(metadata)
        self._retries = retries
        self._private = None
        self.is_private = address == default_server.PRIVATE
        if self.is_private:
            if self.security != Security():
                raise errors.InvalidArgument(
                    "TLS and tokens are for a server of your choice; give its address.", "address"
                )
            self._private = started or PrivateServer(workers)
            address = self._private.address
        self.address = address
        self._channel: grpc.Channel | None = self.security.channel(address)
        self._stubs: dict[str, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection, and stop the private server if there is one."""
        channel, self._channel = self._channel, None
        if channel:
            channel.close()
        if self._private:
            self._private.stop()

    def is_serving(self, timeout: float | None = None) -> bool:
        """Whether the server is healthy, and not about to stop."""
        stub: Any = health_pb2_grpc.HealthStub(self._channel or closed())
        headers = tuple(self.metadata.items())
        try:
            answer = stub.Check(health_pb2.HealthCheckRequest(), timeout, headers)
        except grpc.RpcError as error:
            raise rpc_errors.from_rpc_error(error, self.address) from None
        return bool(answer.status == answer.SERVING)

    def server_info(
        self, *, timeout: float | None = None, metadata: Metadata | None = None
    ) -> ServerInfoResponse:
        """The server's version and limits."""
        rpc = contract.all_rpcs()["ServerInfo"]
        return cast(ServerInfoResponse, decode(self.send(rpc, b"", timeout, metadata=metadata)))

    def call(
        self,
        name: str,
        arguments: Mapping[str, Any],
        timeout: float | None,
        progress: Progress = True,
    ) -> Message:
        """Call an RPC by name, and return its response as a protocol buffer."""
        call = PreparedCall(self, name, arguments, timeout, None)
        return self.send(call.rpc, call.request, timeout, progress)

    def send(
        self,
        rpc: Rpc,
        request: bytes,
        timeout: float | None,
        progress: Progress = True,
        metadata: Metadata | None = None,
    ) -> Message:
        """Send an encoded request."""
        return self._exchange(rpc, request, timeout, progress, metadata).response

    def _exchange(
        self,
        rpc: Rpc,
        request: bytes,
        timeout: float | None,
        progress: Progress,
        metadata: Metadata | None,
    ) -> Reply:
        attempts = self.attempts(request, timeout)
        while True:
            headers, channel = self.headers(metadata), self._channel or closed()
            if rpc.name not in self._stubs:
                self._stubs[rpc.name] = stub_for(channel, rpc)
            try:
                stub = self._stubs[rpc.name]
                return _reply(rpc, stub, (request, attempts.seconds_left(), headers), progress)
            except grpc.RpcError as error:
                wait = attempts.pause_after(error)
            time.sleep(wait)

    def attempts(self, request: bytes, timeout: float | None) -> Attempts:
        return Attempts(self.address, request, timeout, self._retries)

    def headers(self, metadata: Metadata | None) -> tuple[tuple[str, str | bytes], ...]:
        """Those of one attempt, with a current token."""
        own = with_trace_context(self.metadata | checked(metadata))
        return *own.items(), *self.security.metadata()

    def _analyse(
        self,
        name: str,
        kind: type[ResultT],
        arguments: Mapping[str, Any],
        timeout: float | None,
        metadata: Metadata | None,
        progress: Progress = True,
    ) -> ResultT:
        call = PreparedCall(self, name, arguments, timeout, metadata)
        return call.result(
            self._exchange(call.rpc, call.request, timeout, progress, metadata), kind
        )


class PreparedCall:
    """What is done before a request is sent, and after its response has come."""

    def __init__(
        self,
        connection: Connection,
        name: str,
        arguments: Mapping[str, Any],
        timeout: float | None,
        metadata: Metadata | None,
    ) -> None:
        # These load NumPy, which a server's front has no use for.
        from radstat.encoding import encode
        from radstat.tables import as_table

        self.rpc = contract.rpcs()[name]
        self._sender, self._timeout = _Sender(connection, metadata), timeout
        # They are read twice, which would leave nothing of a generator and compute a frame again.
        self._arguments = {key: value for key, value in arguments.items() if value is not None}
        for field_name, value in self._arguments.items():
            if field_name in self.rpc.tables:
                self._arguments[field_name] = as_table(value, field_name)
            elif isinstance(value, Iterator):
                self._arguments[field_name] = list(value)
        self._encoded = encode(self.rpc, self._arguments)
        self.request = self._encoded.request

    def result(self, reply: Reply, kind: type[ResultT]) -> ResultT:
        result = cast(ResultT, decode(reply.response))
        vars(result)["_request_id"] = reply.request_id
        return remember(
            result, self.rpc, self._arguments, self._sender, self._encoded, self._timeout
        )


@dataclass(frozen=True)
class _Sender:
    """Sends what a result later asks of its server, with the call's own metadata."""

    connection: Connection
    metadata: Metadata | None = field(repr=False)

    def send(self, rpc: Rpc, request: bytes, timeout: float | None) -> Message:
        return self.connection.send(rpc, request, timeout, False, self.metadata)


def closed() -> NoReturn:
    raise errors.ServerUnavailable("This client is closed; connect again.") from None


def stub_for(channel: grpc.Channel | grpc.aio.Channel, rpc: Rpc) -> Any:
    """It takes and gives bytes."""
    make = channel.unary_stream if rpc.method.server_streaming else channel.unary_unary
    return make(rpc.path, None, None)


def _reply(rpc: Rpc, stub: Any, sent: tuple[Any, ...], progress: Progress) -> Reply:
    if rpc.method.server_streaming:
        call = stub(*sent)
        try:
            with Stream(rpc, progress) as stream:
                for message in call:
                    stream.take(message)
        finally:
            call.cancel()  # As on Ctrl-C, which must stop the simulation too.
        response = stream.result()
    else:
        answer, call = stub.with_call(*sent)
        response = rpc.response_class.FromString(answer)
    return Reply(response, rpc_errors.request_id_in(call.trailing_metadata()))
