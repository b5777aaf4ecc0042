"""Decides whose job runs next.

There is a lane for each worker, and one more for quick jobs; the callers take both kinds in turn.
No one knows beforehand how long a fit will take, so any job may try the quick lane. One that
overstays is stopped, and starts again when an ordinary lane is free.
"""

import asyncio
import contextlib
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")

QUICK_SECONDS = 1.0


@dataclass(eq=False)
class _Job:
    caller: str
    # Jobs of one kind tend to take equally long. A job with None never uses the quick lane.
    kind: Hashable | None
    turn: asyncio.Event = field(default_factory=asyncio.Event)


class Scheduler:
    def __init__(self, lanes: int, prepare: Callable[[], Awaitable[None]]) -> None:
        """`prepare` readies a worker, in time that does not count against the job."""
        self._lanes = lanes
        self._prepare = prepare
        self._waiting: dict[str, deque[_Job]] = {}
        self._quick_order: dict[str, None] = {}  # The same callers, in turn for the quick lane.
        self._ordinary: set[_Job] = set()
        self._quick: _Job | None = None
        self._last_seconds: dict[Hashable, float] = {}

    @property
    def running(self) -> int:
        return len(self._ordinary) + bool(self._quick)

    @property
    def waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    async def run(self, caller: str, kind: Hashable | None, work: Callable[[], Awaitable[T]]) -> T:
        job = _Job(caller, kind)
        self._queue(caller).append(job)
        try:
            self._dispatch()
            await job.turn.wait()
            if job is self._quick:
                await self._prepare()
                with contextlib.suppress(_Overstayed):
                    return await self._on_trial(job, work)
                self._send_back(job)
                await job.turn.wait()
            return await self._timed(job, work)
        finally:
            self._remove(job)
            self._dispatch()

    async def _timed(self, job: _Job, work: Callable[[], Awaitable[T]]) -> T:
        start = time.monotonic()
        try:
            return await work()
        finally:
            self._last_seconds[job.kind] = time.monotonic() - start

    async def _on_trial(self, job: _Job, work: Callable[[], Awaitable[T]]) -> T:
        def judge() -> None:
            if job is self._quick:  # It may since have moved to an ordinary lane.
                limit.reschedule(0)

        timer = asyncio.get_running_loop().call_later(QUICK_SECONDS, judge)
        try:
            async with asyncio.timeout(None) as limit:
                return await self._timed(job, work)
        except TimeoutError:
            if limit.expired():
                raise _Overstayed from None
            raise
        finally:
            timer.cancel()

    def _queue(self, caller: str) -> deque[_Job]:
        self._quick_order.setdefault(caller)
        return self._waiting.setdefault(caller, deque())

    def _send_back(self, job: _Job) -> None:
        self._remove(job)
        job.kind = None
        job.turn.clear()
        self._queue(job.caller).appendleft(job)
        self._dispatch()

    def _remove(self, job: _Job) -> None:
        if job is self._quick:
            self._quick = None
        elif job in self._ordinary:
            self._ordinary.remove(job)
        else:
            self._waiting[job.caller].remove(job)
            if not self._waiting[job.caller]:
                del self._waiting[job.caller], self._quick_order[job.caller]

    def _dispatch(self) -> None:
        while len(self._ordinary) < self._lanes and (job := self._next_in_turn()):
            self._remove(job)
            self._ordinary.add(job)
            job.turn.set()
        if not self._quick and (job := self._next_on_trial()):
            self._remove(job)
            self._quick = job
            job.turn.set()

    def _next_in_turn(self) -> _Job | None:
        if not self._waiting:
            return self._quick
        running = Counter(job.caller for job in self._ordinary)
        caller = min(self._waiting, key=lambda name: running[name])
        # The caller goes to the back, so that callers with equally many jobs take turns.
        self._waiting[caller] = self._waiting.pop(caller)
        return self._waiting[caller][0]

    def _next_on_trial(self) -> _Job | None:
        """The likely quickest job of the next caller who has an untried one."""
        for caller in self._quick_order:
            if untried := [job for job in self._waiting[caller] if job.kind]:
                self._quick_order[caller] = self._quick_order.pop(caller)  # To the back.
                return min(untried, key=lambda job: self._last_seconds.get(job.kind, 0))
        return None


class _Overstayed(Exception):
    pass
