"""Supervises the workers: one job each, killed when the call is abandoned, replaced when dead."""

import asyncio
import importlib
import logging
import multiprocessing
import os
import socket
from collections.abc import AsyncGenerator, Sequence
from multiprocessing.process import BaseProcess
from typing import Any, Self

from google.rpc import status_pb2

from radstat.contract import Rpc
from radstat_server.service import status
from radstat_server.service.frames import HEADER, Frame

log = logging.getLogger("radstat")

WORKER_MODULE = "radstat_server.service.worker"
_WORKER_ENVIRONMENT = {
    # One thread each: the workers are the parallelism, and sums stay in one order.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Import nothing from the directory that the server was started in.
    "PYTHONSAFEPATH": "1",
}
_SECONDS_BETWEEN_FAILED_STARTS = 1
_HANDOVER_ATTEMPTS = 3
_CHUNK = 2**17


class CallFailed(Exception):
    def __init__(self, failure: status_pb2.Status) -> None:
        self.status = failure


def _enter_worker(link: socket.socket, analyses: str, preload: Sequence[str]) -> None:
    """Runs in the new process, so that the front itself never imports NumPy or SciPy."""
    for name in preload:
        importlib.import_module(name)
    importlib.import_module(WORKER_MODULE).work(link, analyses)


class _Worker(asyncio.Protocol):
    """The front's end of a worker's socket. Streams would cost a task switch for every frame."""

    def __init__(self, process: BaseProcess) -> None:
        self.process = process
        self.ended = asyncio.Event()
        self.started = False  # Whether the process has taken up the last call.
        self._unread = bytearray()
        self._unsent = memoryview(b"")
        self._paused = False
        self._frames: asyncio.Queue[tuple[int, bytes] | None] = asyncio.Queue()

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport

    def data_received(self, data: bytes) -> None:
        self._unread += data
        while len(self._unread) >= HEADER.size:
            kind, size = HEADER.unpack_from(self._unread)
            if len(self._unread) < (end := HEADER.size + size):
                return
            if kind == Frame.STARTED:
                self.started = True
            else:
                self._frames.put_nowait((kind, bytes(memoryview(self._unread)[HEADER.size : end])))
            del self._unread[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        self._frames.put_nowait(None)
        self.ended.set()

    def call(self, name: bytes, request: bytes) -> None:
        self.started = False
        heads = HEADER.pack(Frame.CALL, len(name)), HEADER.pack(Frame.REQUEST, len(request))
        self._unsent = memoryview(request)[_CHUNK:]
        self._transport.write(b"".join([heads[0], name, heads[1], request[:_CHUNK]]))
        self._send_more()

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        self._send_more()

    def _send_more(self) -> None:
        """A chunk at a time, or the transport would copy the whole of a large request."""
        while self._unsent and not self._paused and not self._transport.is_closing():
            chunk, self._unsent = self._unsent[:_CHUNK], self._unsent[_CHUNK:]
            self._transport.write(chunk)
        if not self._unsent:
            self._unsent = memoryview(b"")  # An empty view would still keep the request alive.

    async def receive(self) -> tuple[int, bytes] | None:
        """The next frame, or None when the process has ended."""
        return await self._frames.get()

    def kill(self) -> None:
        if self.process.is_alive():
            self.process.kill()
        self._transport.abort()


class Pool:
    def __init__(self, size: int, rpcs: Sequence[Rpc], analyses: str) -> None:
        os.environ.update(_WORKER_ENVIRONMENT)
        self._size = size
        self._analyses = analyses
        families = {f"{analyses}.{rpc.family}" for rpc in rpcs}
        self._preload = [WORKER_MODULE, *families, *{rpc.stub_module for rpc in rpcs}]
        # Forking a live gRPC process hangs. A preloaded fork server starts a worker in 20 ms.
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        self._context: Any = multiprocessing.get_context("forkserver" if forks else "spawn")
        if forks:
            self._context.set_forkserver_preload([__name__, *self._preload])
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        self._supervisors: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        workers = await asyncio.gather(*(self._start_worker() for _ in range(self._size)))
        self._supervisors = [asyncio.create_task(self._supervise(worker)) for worker in workers]
        return self

    async def __aexit__(self, *_: object) -> None:
        for supervisor in self._supervisors:
            supervisor.cancel()
        await asyncio.gather(*self._supervisors, return_exceptions=True)

    async def _start_worker(self) -> _Worker:
        ours, theirs = socket.socketpair()
        with theirs:
            arguments = (theirs, self._analyses, self._preload)
            process = self._context.Process(target=_enter_worker, args=arguments, daemon=True)
            await asyncio.to_thread(process.start)
        worker = _Worker(process)
        await asyncio.get_running_loop().create_connection(lambda: worker, sock=ours)
        if await worker.receive() is None:
            worker.kill()
            raise ChildProcessError("a worker process ended as it started")
        return worker

    async def _supervise(self, worker: _Worker) -> None:
        while True:
            self._idle.put_nowait(worker)
            try:
                await worker.ended.wait()
            finally:
                worker.kill()
            worker = await self._replacement()

    async def _replacement(self) -> _Worker:
        while True:
            try:
                return await self._start_worker()
            except (OSError, EOFError) as error:
                log.error("could not start a worker (%s); trying again", error)
                await asyncio.sleep(_SECONDS_BETWEEN_FAILED_STARTS)

    async def _next_idle(self) -> _Worker:
        while (worker := await self._idle.get()).ended.is_set():
            pass
        return worker

    async def run(self, rpc: Rpc, request: bytes) -> AsyncGenerator[bytes]:
        """Yield the responses to a request. Leaving early kills the worker that has it."""
        request_id = os.urandom(16).hex()
        for _ in range(_HANDOVER_ATTEMPTS):
            worker = await self._next_idle()
            finished = False
            try:
                worker.call(f"{rpc.method.full_name} {request_id}".encode(), request)
                while frame := await worker.receive():
                    kind, body = frame
                    if kind == Frame.RESPONSE:
                        yield body
                    elif kind == Frame.DONE:
                        finished = True
                        if body:
                            raise CallFailed(status_pb2.Status.FromString(body))
                        return
            finally:
                if finished:
                    self._idle.put_nowait(worker)
                else:
                    worker.kill()
            if worker.started:  # Otherwise it died idle, and another can take the request.
                break
        log.error("request %s: the worker ended during %s", request_id, rpc.name)
        raise CallFailed(status.internal(request_id, "The worker ended, perhaps out of memory"))
