"""The path of every call but the health check: identified, admitted, served, recorded.

It is the same for every front, and knows none of their protocols.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import TypeVar

from radstat.contract import Rpc
from radstat_server.service import inflation, status
from radstat_server.service.access import Gate
from radstat_server.service.admission import Admission, Place
from radstat_server.service.arrivals import Arrivals
from radstat_server.service.audit import AuditLog
from radstat_server.service.dispatch import Dispatcher, Send
from radstat_server.service.frames import Codec
from radstat_server.service.origin import Origin
from radstat_server.service.record import CallRecord
from radstat_server.service.settings import Settings

log = logging.getLogger("radstat")

T = TypeVar("T")
Read = Callable[[], Awaitable[bytes | None]]  # None if no request came.
Observer = Callable[[CallRecord], None]

SECONDS_FOR_LAST_WORDS = 3
# A caller hangs up at its deadline, a moment before the server's copy of it passes.
_DEADLINE_SLACK_SECONDS = 0.1


class Calls:
    def __init__(
        self, settings: Settings, gate: Gate, dispatcher: Dispatcher, audit: AuditLog | None
    ) -> None:
        self._settings = settings
        self._audit = audit
        self.gate = gate
        self.dispatcher = dispatcher
        self.admission = Admission(settings)
        self.arrivals = Arrivals(settings.max_queued_mib)
        self.observers: list[Observer] = [audit.add] if audit else []
        self.stopping = False
        self._under_way: dict[asyncio.Future[None], str] = {}

    def trouble(self) -> str | None:
        """Why no call can be served, if that is so."""
        if self._audit and self._audit.stalled:
            return "the audit log cannot be written"
        return self.gate.trouble()

    def is_serving(self) -> bool:
        return not self.stopping and not self.trouble()

    async def finish(self, seconds: float | None = None, *, ignoring: str = "") -> bool:
        """Wait for the calls that are under way now, and say whether there were any."""
        if ends := [ended for ended, rpc in self._under_way.items() if rpc != ignoring]:
            await asyncio.wait(ends, timeout=seconds)
        return bool(ends)

    def new_record(self, rpc: str, origin: Origin) -> CallRecord:
        record = CallRecord(rpc, origin.peer, origin.header("traceparent"))
        record.address = origin.address(self._settings.trusted_proxies)
        record.is_multiplexed = origin.is_multiplexed
        return record

    @contextlib.asynccontextmanager
    async def admitted(self, record: CallRecord, origin: Origin) -> AsyncIterator[Place]:
        """Serve the call within this, and read nothing before it.

        Only CallFailed comes out, or CancelledError, which also stands for a caller who has gone.
        """
        with self._recorded(record, origin.seconds_left):
            caller = await self.gate.identify(origin)
            record.caller, record.subject = caller.name, caller.subject
            self.gate.check_allowed(caller)
            if self._audit and self._audit.stalled:
                message = "The server cannot write its audit log; tell whoever runs it."
                raise status.failed("UNAVAILABLE", "AUDIT_LOG_FAILING", message)
            with self.admission.place(record) as place:
                yield place

    async def analyse(
        self, rpc: Rpc, record: CallRecord, place: Place, read: Read, write: Send, codec: Codec
    ) -> None:
        async def send(response: bytes) -> None:
            await self.in_time(write(response))

        async with place.uploads:
            request = await self.receive(read)
        if request is None:  # The front has refused it for its size, or the caller has gone.
            record.outcome = "NOT_RECEIVED"
            raise status.failed("INVALID_ARGUMENT", "NO_REQUEST", "The call had no request.")
        record.request_bytes = len(request)
        try:
            request = await self._held(request, place)
            record.request_bytes = len(request)
            response = await self.dispatcher.answer(
                rpc, request, codec, record, place.hold_result, send
            )
        finally:
            # A failure's traceback would keep these bytes alive after the limits stop counting
            # them.
            del request
        place.hold_result(len(response))
        await send(response)

    async def _held(self, request: bytes, place: Place) -> bytes:
        """The request, decompressed if need be, and counted against the limits."""
        most, steps, size = self._settings.max_message_mib, [], 0
        try:
            for step in inflation.steps(request):
                if (size := size + len(step)) > most << 20:
                    found = "Decompressed, the request is a message larger than max"
                    raise status.over_limit("max_message_mib", most, found, "send less")
                place.hold(len(step))
                steps.append(step)
                await asyncio.sleep(0)
            return b"".join(steps)
        except inflation.NotCompressed:
            place.release()
            place.hold(len(request))
            return request
        finally:
            steps.clear()

    async def receive(self, read: Read) -> bytes | None:
        return await self.in_time(self.arrivals.receive(read))

    async def in_time(self, transfer: Awaitable[T]) -> T:
        try:
            async with asyncio.timeout(most := self._settings.max_transfer_seconds):
                return await transfer
        except TimeoutError:
            raise status.over_limit(
                "max_transfer_seconds", most, "The transfer was too slow", "send less"
            ) from None

    @contextlib.contextmanager
    def _recorded(self, record: CallRecord, seconds_left: float | None) -> Iterator[None]:
        """Tell the observers how the call ended. No exception's text gets past here."""
        start, ended = time.monotonic(), asyncio.get_running_loop().create_future()
        self._under_way[ended] = record.rpc
        try:
            yield
        except status.CallFailed as failure:
            record.outcome, record.reason = record.outcome or failure.outcome, failure.reason
            raise
        except asyncio.CancelledError:
            spent = time.monotonic() - start + _DEADLINE_SLACK_SECONDS
            late = seconds_left is not None and spent > seconds_left
            record.outcome = "DEADLINE_EXCEEDED" if late else "CANCELLED"
            raise
        except Exception as error:
            where = str(error) if isinstance(error, status.Fault) else status.whereabouts(error)
            log.error("request %s: %s failed: %s", record.request_id, record.rpc, where)
            record.outcome = "INTERNAL"
            raise status.CallFailed(status.internal(record.request_id)) from None
        finally:
            record.outcome, record.seconds = record.outcome or "OK", time.monotonic() - start
            del self._under_way[ended]
            ended.set_result(None)
            for observe in self.observers:
                observe(record)
