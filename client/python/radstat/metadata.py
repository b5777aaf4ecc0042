"""The headers that a call carries besides its token: the caller's own, and its trace context."""

import re
import sys
from collections.abc import Mapping

from radstat.errors import InvalidArgument

Metadata = Mapping[str, str | bytes]

_NAME = re.compile(r"(?!grpc-|(te|host|content-type|user-agent)\Z)[0-9a-z_.-]+")


def checked(metadata: Metadata | None) -> dict[str, str | bytes]:
    """gRPC's own complaints would quote a value, which may be a secret."""
    headers = {str(name).lower(): value for name, value in dict(metadata or {}).items()}
    for name, value in headers.items():
        if name == "authorization":
            problem = "give it as `token`, which is never sent in plaintext"
        elif not _NAME.fullmatch(name):
            problem = "give a name of letters, digits and hyphens that gRPC does not use itself"
        elif name.endswith("-bin") != isinstance(value, bytes):
            problem = "give bytes if a name ends in -bin, and text if not"
        elif not isinstance(value, bytes) and not _is_ascii(value):
            problem = "give its value as one line of ASCII"
        else:
            continue
        raise InvalidArgument(f"`metadata` has {name!r:.60}; {problem}.", "metadata")
    return headers


def with_trace_context(headers: Metadata) -> Metadata:
    """That of OpenTelemetry's current span, unless the caller gave one. Baggage is not sent."""
    if "traceparent" in headers or "opentelemetry.trace" not in sys.modules:
        return headers
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    context: dict[str, str] = {}
    TraceContextTextMapPropagator().inject(context)
    return {**context, **headers}


def _is_ascii(value: object) -> bool:
    return isinstance(value, str) and value.isascii() and value.isprintable()
