"""Keeps the requests that are still arriving within `max_queued_mib`.

A front learns a request's size only when all of it has come, and cannot pause it. Reserving the
largest size for each would let a few slow callers shut out the rest. So the process's own memory is
watched, and when that is past the limit the requests that have been arriving longest are given up.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from radstat_server.service import process, status

T = TypeVar("T")

SPARE_MIB = 32  # For connections, and the calls' own records.
_SECONDS_BETWEEN_LOOKS = 0.005
_AT_ONCE_WHEN_SHORT = 2  # So that one stalled request holds up no other.


class Arrivals:
    def __init__(self, max_queued_mib: int) -> None:
        self._max_queued_mib = max_queued_mib
        self._arriving: dict[asyncio.Timeout, float] = {}  # With when each began, oldest first.
        self._turn = asyncio.Lock()
        self._next_look: asyncio.TimerHandle | None = None
        self.start()

    def start(self) -> None:
        """What the process holds now is the server's own, and does not count."""
        self._most_bytes = process.resident_bytes() + ((self._max_queued_mib + SPARE_MIB) << 20)

    def __len__(self) -> int:
        return len(self._arriving)

    async def receive(self, read: Callable[[], Awaitable[T]]) -> T:
        loop = asyncio.get_running_loop()
        async with self._turn:
            while len(self._arriving) >= _AT_ONCE_WHEN_SHORT and self._is_short():
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        try:
            async with asyncio.timeout(None) as arrival:
                self._arriving[arrival] = loop.time()
                self._look_soon()
                try:
                    return await read()
                finally:
                    self._arriving.pop(arrival, None)
        except TimeoutError:
            raise status.queue_full("max_queued_mib", self._max_queued_mib) from None

    def _is_short(self) -> bool:
        if process.resident_bytes() <= self._most_bytes:
            return False
        process.return_freed_memory()
        return process.resident_bytes() > self._most_bytes

    def _look_soon(self) -> None:
        if self._arriving and not self._next_look:
            loop = asyncio.get_running_loop()
            self._next_look = loop.call_later(_SECONDS_BETWEEN_LOOKS, self._look)

    def _look(self) -> None:
        """Which request holds the memory is not known, so half go at each look."""
        now = asyncio.get_running_loop().time()
        slow = [a for a, began in self._arriving.items() if now - began >= _SECONDS_BETWEEN_LOOKS]
        if slow and self._is_short():
            for arrival in slow[: (len(slow) + 1) // 2]:
                del self._arriving[arrival]
                arrival.reschedule(now)
        self._next_look = None
        self._look_soon()
