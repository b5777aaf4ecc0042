"""All that is told of a call, in the audit log, the metrics and the traces. It holds no data."""

import os
import time
from dataclasses import dataclass, field

OUTCOMES = (
    *("OK", "INVALID_ARGUMENT", "RESOURCE_EXHAUSTED", "UNAUTHENTICATED", "PERMISSION_DENIED"),
    *("CANCELLED", "DEADLINE_EXCEEDED", "NOT_RECEIVED", "UNAVAILABLE", "INTERNAL"),
    "UNIMPLEMENTED",
)


@dataclass
class CallRecord:
    rpc: str
    peer: str
    traceparent: str | None
    request_id: str = field(default_factory=lambda: os.urandom(16).hex())
    started: float = field(default_factory=time.time)
    address: str | None = None  # The caller's, also behind a trusted proxy.
    caller: str | None = None
    subject: str | None = None
    is_multiplexed: bool = True
    request_bytes: int | None = None
    shape: tuple[int, int] | None = None  # The rows and columns of `data`, once it has been read.
    seconds: float = 0
    outcome: str = ""
    reason: str | None = None

    @property
    def party(self) -> str:
        """Whose share the call uses: the caller's, or for want of a name the connection's."""
        return self.caller or self.peer

    @property
    def turn(self) -> str:
        """Whose turn at the workers it takes. A connection for each call must not earn one each."""
        return self.party if self.is_multiplexed else self.caller or self.address or self.peer
