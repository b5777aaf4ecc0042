"""One JSON line a call. A thread writes them, so that a slow reader of the log stalls no call."""

import json
import logging
import os
import threading
from collections import deque
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Self

from radstat_server.service.record import CallRecord

log = logging.getLogger("radstat")

_VERSION = version("radstat")
_MOST_UNWRITTEN = 100_000
_LONGEST_NAME = 256
_SECONDS_TO_FINISH = 5
_SECONDS_BETWEEN_FAILED_WRITES = 1


def line(record: CallRecord) -> bytes:
    rows, columns = record.shape or (None, None)
    entry = {
        "time": datetime.fromtimestamp(record.started, UTC).isoformat(timespec="milliseconds"),
        "request_id": record.request_id,
        "caller": record.caller and record.caller[:_LONGEST_NAME],
        "subject": record.subject and record.subject[:_LONGEST_NAME],
        "address": record.address,
        "peer": record.peer,
        "rpc": record.rpc,
        "bytes": record.request_bytes,
        "rows": rows,
        "columns": columns,
        "seconds": round(record.seconds, 4),
        "outcome": record.outcome,
        "reason": record.reason,
        "version": _VERSION,
    }
    return json.dumps(entry).encode() + b"\n"  # Escapes all but printable ASCII.


class AuditLog:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._unwritten: deque[bytes] = deque()
        self._more, self._closing = threading.Event(), threading.Event()
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._failing = False

    def __enter__(self) -> Self:
        self._writer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._more.set()
        self._writer.join(_SECONDS_TO_FINISH)

    @property
    def stalled(self) -> bool:
        """Whether a call would go unrecorded, and so must not be served."""
        return self._failing or len(self._unwritten) >= _MOST_UNWRITTEN

    def add(self, record: CallRecord) -> None:
        # New calls are refused at half this length; the rest is for calls that are under way.
        if len(self._unwritten) < 2 * _MOST_UNWRITTEN:
            self._unwritten.append(line(record))
            self._more.set()

    def _write(self) -> None:
        while self._unwritten or not self._closing.is_set():
            if not self._unwritten:
                self._more.wait()
                self._more.clear()
                continue
            try:
                written = os.write(self._descriptor, first := self._unwritten[0])
            except OSError as error:
                if not self._failing:
                    log.error("cannot write the audit log (%s); refusing calls", error.strerror)
                self._failing = True
                if self._closing.wait(_SECONDS_BETWEEN_FAILED_WRITES):
                    return
                continue
            self._failing = False
            if written < len(first):
                self._unwritten[0] = first[written:]
            else:
                self._unwritten.popleft()
