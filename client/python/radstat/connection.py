"""A channel to a server, and the one path that every call takes."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar, cast

import grpc
from google.protobuf.message import Message

from radstat import contract, errors
from radstat.contract import MAX_MESSAGE_BYTES
from radstat.decoding import decode
from radstat.private_server import PrivateServer
from radstat.records import Result

ResultT = TypeVar("ResultT", bound=Result)

_LONGEST_TIMEOUT = 366 * 24 * 3600
_OPTIONS = (
    ("grpc.max_receive_message_length", -1),
    # gRPC would otherwise send patient data, even for loopback, to the web proxy in http_proxy.
    ("grpc.enable_http_proxy", 0),
)


class Connection:
    def __init__(self, address: str | None = None, *, workers: int = 2) -> None:
        self._private = None
        if address is None:
            self._private = PrivateServer(workers)
            address = self._private.address
        self.address = address
        self._channel: grpc.Channel | None = grpc.insecure_channel(address, _OPTIONS)
        self._stubs: dict[str, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection, and stop the private server if there is one."""
        if self._channel:
            self._channel.close()
            self._channel = None
        if self._private:
            self._private.stop()

    def call(self, name: str, arguments: Mapping[str, Any], timeout: float | None) -> Message:
        """Call an RPC by name, and return its response as a protocol buffer."""
        from radstat.encoding import encode_request  # Loads pandas, which a server has no use for.

        if self._channel is None:
            raise errors.ServerUnavailable("This client is closed; connect again.")
        if timeout is not None and not 0 < timeout <= _LONGEST_TIMEOUT:
            raise errors.InvalidArgument(
                f"`timeout` is {timeout:g}; give seconds, up to a year, or leave it out.",
                "timeout",
            )
        rpc = contract.rpcs()[name]
        request = encode_request(rpc, arguments)
        if len(request) > MAX_MESSAGE_BYTES:
            raise errors.LimitExceeded(
                f"The request is {len(request) >> 20} MiB and the limit is "
                f"{MAX_MESSAGE_BYTES >> 20} MiB; send fewer rows.",
                "data",
            )
        if name not in self._stubs:
            self._stubs[name] = self._channel.unary_unary(rpc.path, None, None)
        send = self._stubs[name]
        try:
            return rpc.response_class.FromString(send(request, timeout=timeout))
        except grpc.RpcError as error:
            raise errors.from_rpc_error(error, self.address) from None

    def _analyse(
        self, name: str, kind: type[ResultT], arguments: Mapping[str, Any], timeout: float | None
    ) -> ResultT:
        return cast(ResultT, decode(self.call(name, arguments, timeout)))
