"""A worker for one command: a fork of the command's process, with no server in between.

The two share the loading of NumPy. Then one loads SciPy, while the other reads the file.
"""

import asyncio
import importlib
import os
import threading
from typing import Self

from google.protobuf.message import Message

from radstat import errors
from radstat.contract import Rpc
from radstat_server.service import configuration, status
from radstat_server.service.dispatch import Dispatcher
from radstat_server.service.frames import Codec
from radstat_server.service.pool import ANALYSES, Pool
from radstat_server.service.record import CallRecord
from radstat_server.service.settings import BadSetting


class OwnWorker:
    def __init__(self, rpc: Rpc) -> None:
        flags = configuration.parse_flags(["--private", "--workers=1"])
        try:
            settings = configuration.load(flags, os.environ)
        except BadSetting as problem:
            raise errors.InvalidArgument(configuration.with_flags(str(problem))) from None
        pool = Pool(settings, [rpc], ANALYSES, preloads=True)
        importlib.import_module("numpy")  # Only now, when the pool has kept BLAS to one thread.
        pool.fork_ahead()
        self._dispatcher = Dispatcher(settings, pool)
        self._runner, self._one_at_a_time = asyncio.Runner(), threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._one_at_a_time, self._runner:
            self._runner.run(self._dispatcher.pool.__aexit__())

    def send(self, rpc: Rpc, request: bytes, timeout: float | None) -> Message:
        """For an RPC that is no stream. Only the settings limit its time."""
        record = CallRecord(rpc.name, peer="", traceparent=None)
        answer = self._dispatcher.answer(rpc, request, Codec.BINARY, record, _unheeded, _unsent)
        try:
            with self._one_at_a_time:
                return rpc.response_class.FromString(self._runner.run(answer))
        except status.CallFailed as failure:
            is_wrong = failure.outcome == "INVALID_ARGUMENT"
            kind = errors.InvalidArgument if is_wrong else errors.LimitExceeded
            raise kind(failure.status.message, errors.field_at_fault(failure.status)) from None
        except status.Fault as fault:
            raise errors.ServerError(f"The analysis failed unexpectedly: {fault}.") from None


def _unheeded(size: int) -> None:
    """Nobody else shares the memory."""


async def _unsent(progress: bytes) -> None:
    """Only a stream has progress."""
