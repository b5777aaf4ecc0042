"""The status with which a failed call ends."""

import traceback
from pathlib import Path

from google.rpc import code_pb2, error_details_pb2, status_pb2

from radstat_server.errors import OverLimit, Refusal
from radstat_server.limits import OverSetting

# gRPC drops trailers over 8 KiB, and they hold the message three times, once percent-encoded.
_LONGEST_MESSAGE_BYTES = 1000

AUTHORITY_WITHDRAWN = "AUTHORITY_WITHDRAWN"


class CallFailed(Exception):
    def __init__(self, failure: status_pb2.Status) -> None:
        self.status = failure

    @property
    def outcome(self) -> str:
        return str(code_pb2.Code.Name(self.status.code))

    @property
    def reason(self) -> str | None:
        """A fixed word for the cause. Unlike the message it never quotes the caller."""
        info = error_details_pb2.ErrorInfo()
        return info.reason if any(detail.Unpack(info) for detail in self.status.details) else None


class Fault(Exception):
    """The server's own failure. Its text is for the log, and holds nothing of the request."""


def refused(refusal: Refusal) -> status_pb2.Status:
    message = str(refusal).encode()[:_LONGEST_MESSAGE_BYTES].decode(errors="ignore")
    over_limit = isinstance(refusal, OverLimit)
    code = code_pb2.RESOURCE_EXHAUSTED if over_limit else code_pb2.INVALID_ARGUMENT
    status = status_pb2.Status(code=code, message=message)
    details = error_details_pb2.BadRequest()
    details.field_violations.add(field=refusal.field, description=message)
    status.details.add().Pack(details)
    if isinstance(refusal, OverSetting):
        return _with_reason(status, refusal.setting.upper())
    return _with_reason(status, "FIXED_LIMIT" if over_limit else "INVALID_INPUT")


def _with_reason(status: status_pb2.Status, reason: str) -> status_pb2.Status:
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=reason, domain="radstat"))
    return status


def failed(code: str, reason: str, message: str) -> CallFailed:
    status = status_pb2.Status(code=code_pb2.Code.Value(code), message=message)
    return CallFailed(_with_reason(status, reason))


def over_limit(limit: str, most: int, found: str, remedy: str) -> CallFailed:
    message = f"{found}: the limit {limit} is {most:,}; {remedy}."
    return CallFailed(refused(OverSetting("request", message, limit)))


def queue_full(limit: str, most: int, found: str = "Too much data would be queued") -> CallFailed:
    return over_limit(limit, most, found, "send less, or call again later")


def internal(request_id: str) -> status_pb2.Status:
    status = status_pb2.Status(
        code=code_pb2.INTERNAL,
        message=f"The analysis failed unexpectedly; quote request {request_id} to whoever runs "
        "the server.",
    )
    status.details.add().Pack(error_details_pb2.RequestInfo(request_id=request_id))
    return status


def whereabouts(error: BaseException) -> str:
    """Where it happened, but never the exception's text, which may quote a cell."""
    frames = traceback.extract_tb(error.__traceback__)
    places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {places}"
