"""A channel to a server, and the one path that every call takes."""

import random
import time
from collections.abc import Iterator, Mapping
from typing import Any, Self, TypeVar, cast

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health_pb2, health_pb2_grpc

from radstat import contract, default_server, errors
from radstat.contract import Rpc
from radstat.decoding import decode
from radstat.private_server import PrivateServer
from radstat.progress import Progress, reporter
from radstat.records import Result
from radstat.security import Security
from radstat.sources import remember

ResultT = TypeVar("ResultT", bound=Result)

RETRIES = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_LONGEST_TIMEOUT = 366 * 24 * 3600
_PROTOBUF_BYTES = 2**31
_jitter = random.Random()  # The caller's own random numbers stay as they were seeded.


class Connection:
    def __init__(
        self,
        address: str | None = None,
        *,
        workers: int | None = None,
        security: Security | None = None,
        retries: int = RETRIES,
    ) -> None:
        address, self._security = default_server.choose(address, security or Security())
        self._retries = retries
        self._private = None
        self.is_private = address == default_server.PRIVATE
        if self.is_private:
            if self._security != Security():
                raise errors.InvalidArgument(
                    "TLS and tokens are for a server of your choice; give its address.", "address"
                )
            self._private = PrivateServer(workers)
            address = self._private.address
        self.address = address
        self._channel: grpc.Channel | None = self._security.channel(address)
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

    def _open_channel(self) -> grpc.Channel:
        if (channel := self._channel) is None:
            raise errors.ServerUnavailable("This client is closed; connect again.")
        return channel

    def is_serving(self, timeout: float | None = None) -> bool:
        """Whether the server is healthy, and not about to stop."""
        stub: Any = health_pb2_grpc.HealthStub(self._open_channel())
        try:
            answer = stub.Check(health_pb2.HealthCheckRequest(), timeout)
        except grpc.RpcError as error:
            raise errors.from_rpc_error(error, self.address) from None
        return bool(answer.status == answer.SERVING)

    def call(
        self,
        name: str,
        arguments: Mapping[str, Any],
        timeout: float | None,
        progress: Progress = True,
    ) -> Message:
        """Call an RPC by name, and return its response as a protocol buffer."""
        from radstat.encoding import encode_request  # Loads pandas, which a server has no use for.

        rpc = contract.rpcs()[name]
        return self.send(rpc, encode_request(rpc, arguments), timeout, progress)

    def send(
        self, rpc: Rpc, request: bytes, timeout: float | None, progress: Progress = True
    ) -> Message:
        """Send an encoded request. The server keeps nothing, so any call may be sent again."""
        if timeout is not None and not 0 < timeout <= _LONGEST_TIMEOUT:
            raise errors.InvalidArgument(
                f"`timeout` is {timeout:g}; give seconds, up to a year, or leave it out.",
                "timeout",
            )
        if len(request) >= _PROTOBUF_BYTES:
            raise errors.LimitExceeded(
                f"The request is {len(request) >> 20} MiB, and no server takes 2 GiB; send less.",
                "data",
            )
        start = time.monotonic()

        def seconds_left() -> float | None:
            return timeout and timeout - (time.monotonic() - start)

        pause, retries = _FIRST_PAUSE, self._retries
        while True:
            try:
                return self._attempt(rpc, request, seconds_left(), progress)
            except grpc.RpcError as error:
                wait = pause * _jitter.uniform(0.8, 1)
                may_pass = errors.is_outage(error) and retries > 0
                if not may_pass or wait >= (seconds_left() or _LONGEST_TIMEOUT):
                    raise errors.from_rpc_error(error, self.address) from None
            time.sleep(wait)
            pause, retries = min(2 * pause, _LONGEST_PAUSE), retries - 1

    def _attempt(
        self, rpc: Rpc, request: bytes, timeout: float | None, progress: Progress
    ) -> Message:
        channel, streams = self._open_channel(), rpc.method.server_streaming
        if rpc.name not in self._stubs:
            make = channel.unary_stream if streams else channel.unary_unary
            self._stubs[rpc.name] = make(rpc.path, None, None)
        answer = self._stubs[rpc.name](request, timeout, self._security.metadata())
        if not streams:
            return rpc.response_class.FromString(answer)
        result = None
        try:
            with reporter(progress) as report:
                for response in map(cast(Any, rpc.response_class).FromString, answer):
                    if response.HasField("progress"):
                        report(response.progress.done, response.progress.total)
                    else:
                        result = response
        finally:
            answer.cancel()  # As on Ctrl-C, which must stop the simulation too.
        if result is None:
            raise errors.ServerError("The stream ended without a result.")
        return cast(Message, result)

    def _analyse(
        self,
        name: str,
        kind: type[ResultT],
        arguments: Mapping[str, Any],
        timeout: float | None,
        progress: Progress = True,
    ) -> ResultT:
        from radstat.encoding import encode_request

        rpc = contract.rpcs()[name]
        # They are read twice, which would leave nothing of a generator.
        arguments = {k: list(v) if isinstance(v, Iterator) else v for k, v in arguments.items()}
        request = encode_request(rpc, arguments)
        result = cast(ResultT, decode(self.send(rpc, request, timeout, progress)))
        return remember(result, rpc, arguments, self, request, timeout)
