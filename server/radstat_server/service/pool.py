"""The worker processes: one job each, killed when it is abandoned, started when one is needed."""

import asyncio
import contextlib
import importlib
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Sequence
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, Self

from google.rpc import status_pb2

from radstat.contract import Rpc
from radstat_server.service import status
from radstat_server.service.frames import Frame
from radstat_server.service.link import WorkerLink
from radstat_server.service.record import CallRecord
from radstat_server.service.settings import Settings

ANALYSES = "radstat_server.analyses"
WORKER_MODULE = "radstat_server.service.worker"
_BEFORE_SCIPY = "radstat_server.service.quick_loading"
_WORKER_ENVIRONMENT = {
    # One thread each: the workers are the parallelism, and sums stay in one order.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Arrow's own allocator reserves a GiB at once, which would count against the memory limit.
    "ARROW_DEFAULT_MEMORY_POOL": "system",
    # Import nothing from the directory that the server was started in.
    "PYTHONSAFEPATH": "1",
}
_ATTEMPTS = 3
# A socket's path may take about 100 bytes, and the fork server adds 32 to its folder's.
_LONGEST_FOLDER_BYTES = 64


def _enter_worker(preload: Sequence[str], *arguments: Any) -> None:
    """Runs in the new process, so that the front itself never imports NumPy or SciPy."""
    for name in preload:
        importlib.import_module(name)
    importlib.import_module(WORKER_MODULE).work(*arguments)


def _start(process: BaseProcess) -> None:
    """Ctrl-C and SIGHUP are for the front alone. Its children inherit this thread's mask."""
    if sys.platform == "win32":
        process.start()
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        if not isinstance(process, multiprocessing.context.ForkProcess):
            resource_tracker.ensure_running()  # Starting it takes SIGINT out of the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _find_room_for_a_socket() -> bool:
    """Choose a temporary folder that the fork server can use, and say whether there is one."""
    folders = ["/tmp", "/var/tmp"]
    with contextlib.suppress(FileNotFoundError):
        folders.insert(0, tempfile.gettempdir())
    for folder in folders:
        if len(os.fsencode(folder)) <= _LONGEST_FOLDER_BYTES and os.access(folder, os.W_OK):
            tempfile.tempdir = folder
            return True
    return False


def modules_to_preload(settings: Settings, rpcs: Sequence[Rpc], analyses: str) -> list[str]:
    modules = [*{f"{analyses}.{rpc.family}" for rpc in rpcs if rpc.is_analysis}]
    if len(rpcs) > 1 and analyses == ANALYSES:  # A single command loads only what it needs.
        modules.append("radstat_server.service.every_analysis")
    return [*modules, "radstat_server.service.warm"] if settings.http_listen else modules


class Pool:
    def __init__(
        self, settings: Settings, rpcs: Sequence[Rpc], analyses: str, *, preloads: bool
    ) -> None:
        """Unless it `preloads`, nobody waits for a worker or a family until a call needs it."""
        os.environ.update(_WORKER_ENVIRONMENT)
        self._settings, self._preloads = settings, preloads
        self._analyses = analyses
        self._preload = [_BEFORE_SCIPY, WORKER_MODULE, *{rpc.stub_module for rpc in rpcs}]
        if preloads:
            self._preload += modules_to_preload(settings, rpcs, analyses)
        # Forking a live gRPC process hangs. A preloaded fork server starts a worker in 20 ms.
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        forks = forks and _find_room_for_a_socket()
        self._context: Any = multiprocessing.get_context("forkserver" if forks else "spawn")
        if forks:
            self._context.set_forkserver_preload([__name__, *self._preload])
        self._idle: list[WorkerLink] = []
        self._ahead: list[tuple[BaseProcess, socket.socket]] = []
        self._forked: BaseProcess | None = None
        self._starting: asyncio.Task[None] | None = None
        self.started = 0

    async def __aenter__(self) -> Self:
        if self._preloads:
            await asyncio.gather(*(self._add_worker() for _ in range(self._settings.workers)))
        else:
            self._starting = asyncio.create_task(self._add_worker())
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._forked:
            self._forked.kill()  # It may still be loading.
        if self._starting:
            await asyncio.gather(self._starting, return_exceptions=True)
        for worker in self._idle:
            worker.kill()

    def _launch(self, context: Any) -> tuple[BaseProcess, socket.socket]:
        ours, theirs = socket.socketpair()
        with theirs:
            arguments = (self._preload, theirs, self._analyses, self._settings)
            process = context.Process(target=_enter_worker, args=arguments, daemon=True)
            _start(process)
        return process, ours

    def fork_ahead(self) -> None:
        """Makes the first worker now, as a copy of this process, where that is safe."""
        forks = sys.platform == "linux" and "fork" in multiprocessing.get_all_start_methods()
        if forks and threading.active_count() == 1 and "grpc" not in sys.modules:
            self._forked, ours = self._launch(multiprocessing.get_context("fork"))
            self._ahead.append((self._forked, ours))

    async def _add_worker(self) -> None:
        if self._ahead:
            process, ours = self._ahead.pop()
        else:
            process, ours = await asyncio.to_thread(self._launch, self._context)
        worker = WorkerLink(process)
        await asyncio.get_running_loop().create_connection(lambda: worker, sock=ours)
        if await worker.receive() is None:
            worker.kill()
            raise ChildProcessError("a worker process ended as it started")
        self.started += 1
        self._idle.append(worker)

    async def ready(self) -> None:
        """Return when a worker is idle. The scheduler bounds how many are ever needed."""
        failures = 0
        while not self._idle or self._idle[-1].ended:
            if self._idle:
                self._idle.pop().kill()
                continue
            if not self._starting or self._starting.done():
                self._starting = asyncio.create_task(self._add_worker())
            try:
                await asyncio.shield(self._starting)
            except (OSError, EOFError):
                if (failures := failures + 1) == _ATTEMPTS:
                    raise status.Fault("no worker could be started") from None

    async def do(
        self, job: Frame, subject: bytes, given: bytes, record: CallRecord
    ) -> tuple[int, bytes]:
        """A job's RESULT or PLAN. Cancelling this kills the worker that has the job."""
        for _ in range(_ATTEMPTS):
            await self.ready()
            worker, answer = self._idle.pop(), None
            try:
                worker.send(job, subject, given)
                answer = await worker.receive()
            finally:
                record.shape = worker.shape or record.shape
                if answer and answer[0] != Frame.OUT_OF_MEMORY:
                    self._idle.append(worker)
                else:
                    worker.kill()
            if answer:
                return self._checked(*answer)
            # Another can take over from one that died idle, or in a simulation's short job.
            if worker.shape:
                break
        raise status.Fault("the worker ended")

    def _checked(self, kind: int, body: bytes) -> tuple[int, bytes]:
        if kind == Frame.REFUSED:
            raise status.CallFailed(status_pb2.Status.FromString(body))
        if kind == Frame.FAULT:
            raise status.Fault(body.decode())
        if kind == Frame.OUT_OF_MEMORY:
            raise status.over_limit(
                "max_worker_mib",
                self._settings.max_worker_mib,
                "The analysis needs more memory",
                "send a smaller table or model",
            )
        return kind, body
