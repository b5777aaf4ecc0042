"""Makes the client's errors of gRPC's."""

import re
from collections.abc import Iterable
from typing import Any

import grpc
from grpc_status import rpc_status

from radstat.errors import (
    AccessDenied,
    DeadlineExceeded,
    InvalidArgument,
    LimitExceeded,
    RadstatError,
    ServerError,
    ServerUnavailable,
    field_at_fault,
)

# gRPC gives the cause of a failed connection only in words.
_BAD_CERTIFICATE = re.compile("CERTIFICATE_VERIFY_FAILED|verification check failed", re.IGNORECASE)


def request_id_in(trailers: Iterable[Any] | None) -> str | None:
    return dict(trailers or ()).get("x-request-id")


def _request_id(error: grpc.RpcError) -> str | None:
    return request_id_in(error.trailing_metadata())


def is_outage(error: grpc.RpcError) -> bool:
    """Whether the call may be sent again.

    radstat's own failures have a request ID. Without one, INTERNAL is from a proxy whose server
    died in mid-reply, and CANCELLED from gRPC, for a call that came just as the port closed.
    """
    cut_short = (grpc.StatusCode.INTERNAL, grpc.StatusCode.CANCELLED)
    broken_off = error.code() in cut_short and not _request_id(error)
    return broken_off or error.code() is grpc.StatusCode.UNAVAILABLE


def from_rpc_error(error: grpc.RpcError, address: str) -> RadstatError:
    code, said, field = error.code(), error.details() or error.code().name, _faulty_field(error)
    failure: RadstatError
    match code:
        case grpc.StatusCode.INVALID_ARGUMENT:
            failure = InvalidArgument(said, field)
        case grpc.StatusCode.RESOURCE_EXHAUSTED if not field and "larger than max" in said:
            # From gRPC itself, before radstat saw the request.
            failure = LimitExceeded(f"The request passes the limit max_message_mib ({said}).")
        case grpc.StatusCode.RESOURCE_EXHAUSTED:
            failure = LimitExceeded(said, field)
        case grpc.StatusCode.UNAUTHENTICATED | grpc.StatusCode.PERMISSION_DENIED:
            failure = AccessDenied(said)
        case grpc.StatusCode.DEADLINE_EXCEEDED:
            failure = DeadlineExceeded(
                "The analysis did not finish in time; allow a longer timeout."
            )
        case grpc.StatusCode.UNAVAILABLE if _request_id(error):  # The server itself says why.
            failure = ServerUnavailable(said)
        case grpc.StatusCode.UNAVAILABLE if _BAD_CERTIFICATE.search(said):
            failure = ServerUnavailable(
                f"The certificate of the server at {address} fails TLS verification; have it "
                f"renewed if it has expired, or else check the address and `ca` ({said})."
            )
        case _ if is_outage(error):
            failure = ServerUnavailable(
                f"No server answers at {address}; check that it is running, and that both sides "
                f"agree on TLS and certificates ({said})."
            )
        case grpc.StatusCode.UNIMPLEMENTED:
            failure = ServerError(f"The server at {address} lacks this analysis; upgrade it.")
        case _:
            failure = ServerError(said)
    failure.request_id = _request_id(error)
    return failure


def _faulty_field(error: grpc.RpcError) -> str | None:
    status = rpc_status.from_call(error)  # type: ignore[arg-type]
    return field_at_fault(status) if status else None
