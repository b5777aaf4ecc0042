"""Turns a request into jobs for the workers: one, and one for each of several chunks."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from radstat.contract import Rpc
from radstat_server.service import cluster, status
from radstat_server.service.frames import PAIR, Codec, Frame
from radstat_server.service.pool import Pool
from radstat_server.service.record import CallRecord
from radstat_server.service.scheduler import Scheduler
from radstat_server.service.settings import Settings

_SECONDS_BETWEEN_REPORTS = 0.1

Send = Callable[[bytes], Awaitable[None]]


class _RunTime:
    """A call's time, which passes only while one of its jobs runs, and not while all wait."""

    def __init__(self, seconds: float) -> None:
        self._left, self._deadline, self._jobs = seconds, 0.0, 0

    @contextlib.asynccontextmanager
    async def passing(self) -> AsyncIterator[None]:
        now = asyncio.get_running_loop().time
        if not self._jobs:
            self._deadline = now() + self._left
        self._jobs += 1
        try:
            async with asyncio.timeout_at(self._deadline):
                yield
        finally:
            self._jobs -= 1
            self._left = self._deadline - now()


class Dispatcher:
    def __init__(self, settings: Settings, pool: Pool) -> None:
        self._settings = settings
        self.pool = pool
        self.scheduler = Scheduler(settings.workers, pool.ready)

    async def answer(
        self,
        rpc: Rpc,
        request: bytes,
        codec: Codec,
        record: CallRecord,
        hold: Callable[[int], None],
        send: Send,
    ) -> bytes:
        """The response. `hold` is told of bytes kept for the call, and `send` reports progress."""
        name = bytes([codec]) + rpc.method.full_name.encode()

        async def report(done: int, total: int) -> None:
            step: dict[str, Any] = {"progress": {"done": done, "total": total}}
            if codec == Codec.JSON:
                await send(json.dumps(step).encode())
            else:
                await send(rpc.response_class(**step).SerializeToString())

        async def analyse() -> tuple[int, bytes]:
            async with asyncio.timeout(self._settings.max_run_seconds):
                return await self.pool.do(Frame.ANALYSE, name, request, record)

        try:
            kind, body = await self.scheduler.run(
                record.turn, (name, len(request).bit_length()), analyse
            )
            if kind == Frame.RESULT:
                return body
            if kind == Frame.REPLICATED:
                count, _ = PAIR.unpack_from(body)
                await report(count, count)
                return body[PAIR.size :]
            time = _RunTime(self._settings.max_run_seconds)
            rows = await self._run_chunks(rpc, body, record, time, hold, report)
            given = b"".join([body[PAIR.size :], *rows])
            return await self._in_turn(Frame.SUMMARISE, name, given, record, time)
        except TimeoutError:
            raise status.over_limit(
                "max_run_seconds",
                self._settings.max_run_seconds,
                "The analysis was stopped",
                "ask for less work",
            ) from None

    async def _in_turn(
        self, job: Frame, subject: bytes, given: bytes, record: CallRecord, time: _RunTime
    ) -> bytes:
        async def work() -> tuple[int, bytes]:
            async with time.passing():
                return await self.pool.do(job, subject, given, record)

        return (await self.scheduler.run(record.turn, None, work))[1]

    async def _run_chunks(
        self,
        rpc: Rpc,
        planned: bytes,
        record: CallRecord,
        time: _RunTime,
        hold: Callable[[int], None],
        report: Callable[[int, int], Awaitable[None]],
    ) -> list[bytes]:
        """The rows of each chunk, in order. Each chunk queues anew, so others get their turn."""
        (count, size), plan = PAIR.unpack_from(planned), planned[PAIR.size :]
        starts = range(0, count, size)
        untaken, rows, done = iter(starts), dict.fromkeys(starts, b""), 0

        async def take_chunks(remote: cluster.Cluster | None) -> None:
            nonlocal done
            for start in untaken:
                stop = min(start + size, count)
                found = None
                if remote:
                    async with time.passing():
                        found = await remote.run(plan, start, stop)
                rows[start] = found or await self._in_turn(
                    Frame.RUN, PAIR.pack(start, stop), plan, record, time
                )
                hold(len(rows[start]))
                done += stop - start

        async with contextlib.AsyncExitStack() as stack:
            # A plan that was made from a table holds its rows, which stay on this server.
            address = None if rpc.tables else self._settings.dask_scheduler
            remote = await stack.enter_async_context(cluster.joined(address)) if address else None
            lanes = remote.lanes if remote else self._settings.workers
            takers = {asyncio.create_task(take_chunks(remote)) for _ in range(lanes)}
            stack.push_async_callback(_stop, takers)
            pending, reported = takers, None
            while pending:
                if done != reported:
                    reported = done
                    await report(done, count)
                ended, pending = await asyncio.wait(pending, timeout=_SECONDS_BETWEEN_REPORTS)
                for taker in ended:
                    taker.result()
        if done != reported:
            await report(done, count)
        return list(rows.values())


async def _stop(tasks: set[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
