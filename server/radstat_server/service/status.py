"""The status with which a failed call ends."""

from google.rpc import code_pb2, error_details_pb2, status_pb2

from radstat_server.errors import OverLimit, Refusal

# gRPC drops trailers over 8 KiB, and they hold the message three times, once percent-encoded.
_LONGEST_MESSAGE_BYTES = 1000


def refused(refusal: Refusal) -> status_pb2.Status:
    message = str(refusal).encode()[:_LONGEST_MESSAGE_BYTES].decode(errors="ignore")
    over_limit = isinstance(refusal, OverLimit)
    code = code_pb2.RESOURCE_EXHAUSTED if over_limit else code_pb2.INVALID_ARGUMENT
    status = status_pb2.Status(code=code, message=message)
    details = error_details_pb2.BadRequest()
    details.field_violations.add(field=refusal.field, description=message)
    status.details.add().Pack(details)
    return status


def internal(request_id: str, what: str = "The analysis failed unexpectedly") -> status_pb2.Status:
    status = status_pb2.Status(
        code=code_pb2.INTERNAL,
        message=f"{what}; quote request {request_id} to whoever runs the server.",
    )
    status.details.add().Pack(error_details_pb2.RequestInfo(request_id=request_id))
    return status
