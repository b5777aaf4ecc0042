"""The errors that a call can raise."""

from typing import Any

from google.rpc import error_details_pb2, status_pb2


class RadstatError(Exception):
    """Any failed call. `field` is the argument to change, where there is one."""

    request_id: str | None = None  # As in the server's audit log.

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class InvalidArgument(RadstatError, ValueError):
    """The table or an argument is wrong."""


class InvalidStudy(InvalidArgument):
    """A study file is wrong. `mistakes` has each one's line and message."""

    def __init__(self, file: str, mistakes: list[tuple[int, str]], more: int = 0) -> None:
        lines = [f"{file}:{line}: {message}" for line, message in mistakes]
        super().__init__("\n".join([*lines, f"... and {more:,} more."] if more else lines))
        self.mistakes = mistakes
        self._arguments = file, mistakes, more

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidStudy, self._arguments


class AccessDenied(RadstatError, PermissionError):
    """The server does not know the caller, or does not serve them."""


class LimitExceeded(RadstatError):
    """The request is larger than the server allows."""


class DeadlineExceeded(RadstatError, TimeoutError):
    """The call's timeout passed, and its computation was stopped."""


class ServerUnavailable(RadstatError, ConnectionError):
    """The server could not be reached or started, or cannot serve for now."""


class ServerError(RadstatError):
    """The server failed. The message holds the request ID that its log has too."""


class FigureUnavailable(RadstatError, ValueError):
    """The result has no such figure, or it cannot be drawn."""


class NotInstalled(RadstatError, ImportError):
    """The client alone cannot do this. The message says what to install."""


def field_at_fault(status: status_pb2.Status) -> str | None:
    bad_request = error_details_pb2.BadRequest()
    if any(detail.Unpack(bad_request) for detail in status.details):
        return str(bad_request.field_violations[0].field)
    return None
