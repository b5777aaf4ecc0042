"""A worker process: it does one job at a time, and keeps nothing."""

import contextlib
import io
import multiprocessing
import os
import pickle
import signal
import socket
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from google.protobuf import descriptor_pool
from google.protobuf.message import Message
from scipy import linalg

from radstat.contract import Rpc
from radstat_server.analyses.chunks import Replicates
from radstat_server.errors import Refusal
from radstat_server.limits import LIMITS
from radstat_server.service import binder, json_messages, process, status, tables
from radstat_server.service.frames import HEADER, PAIR, Codec, Frame
from radstat_server.service.responses import respond
from radstat_server.service.settings import Settings

Send = Callable[[Frame, bytes], None]

_SECONDS_OF_A_SMALL_JOB = 0.02  # Which leaves too little garbage to hurry about.


def work(link: socket.socket, analyses: str, settings: Settings) -> None:
    threading.Thread(target=_end_with_the_front, daemon=True).start()
    _confine(settings)
    link.setblocking(True)
    incoming, outgoing = link.makefile("rb"), link.makefile("wb")

    def receive() -> tuple[int, bytes]:
        if len(header := incoming.read(HEADER.size)) < HEADER.size:
            os._exit(0)
        kind, size = HEADER.unpack(header)
        return kind, incoming.read(size)

    def send(kind: Frame, body: bytes) -> None:
        outgoing.writelines([HEADER.pack(kind, len(body)), body])
        outgoing.flush()

    def next_answer() -> tuple[Frame, bytes]:
        try:
            return _do(*receive(), receive()[1], analyses, settings, send)
        except Refusal as refusal:
            return Frame.REFUSED, status.refused(refusal).SerializeToString()
        except MemoryError:
            return Frame.OUT_OF_MEMORY, b""
        except Exception as error:
            return Frame.FAULT, status.whereabouts(error).encode()

    with contextlib.suppress(ConnectionError):
        send(Frame.READY, b"")
        while incoming.peek():
            start = time.monotonic()
            send(*next_answer())
            if time.monotonic() - start > _SECONDS_OF_A_SMALL_JOB:
                process.collect_garbage_now()
    os._exit(0)


def _confine(settings: Settings) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The front decides when to stop.
    # A library's warning or last words could quote a cell.
    process.silence(1)
    process.silence(2)
    vars(LIMITS).update({name: getattr(settings, name) for name in vars(LIMITS)})
    # Short of memory for its first buffers, OpenBLAS exits or spins. NumPy and SciPy each have one.
    square = np.eye(128)
    linalg.cholesky(square @ square)
    process.reuse_freed_memory()
    process.collect_garbage_as_usual()
    process.limit_memory(settings.max_worker_mib)
    process.forbid_core_dumps()


def _end_with_the_front() -> None:
    """When the front is gone, end the process even in mid-analysis."""
    if front := multiprocessing.parent_process():
        front.join()
        os._exit(0)


@cache
def _rpc(full_name: bytes) -> Rpc:
    return Rpc(descriptor_pool.Default().FindMethodByName(full_name.decode()))


def _do(
    job: int, subject: bytes, given: bytes, analyses: str, settings: Settings, send: Send
) -> tuple[Frame, bytes]:
    if job == Frame.RUN:
        return Frame.RESULT, run_chunk(given, *PAIR.unpack(subject))
    is_json, rpc = subject[0] == Codec.JSON, _rpc(subject[1:])
    if job == Frame.SUMMARISE:
        kind, body = Frame.RESULT, _summarise(rpc, given)
    else:
        parse = json_messages.read if is_json else binder.parse
        kind, body = _analyse(rpc, parse(rpc, given), analyses, settings, send)
    if not is_json or kind == Frame.PLAN:
        return kind, body
    start = PAIR.size if kind == Frame.REPLICATED else 0
    return kind, body[:start] + json_messages.write(rpc, body[start:])


def _analyse(
    rpc: Rpc, request: Message, analyses: str, settings: Settings, send: Send
) -> tuple[Frame, bytes]:
    send(Frame.STARTED, PAIR.pack(*tables.shape(getattr(request, "data", None))))
    if not rpc.is_analysis:
        return Frame.RESULT, binder.answer_directly(rpc, request, settings)
    call = binder.bind(rpc, request)
    del request
    with _unwarned():
        outcome = binder.find_analysis(rpc, analyses)(**call.keywords)
        if not isinstance(outcome, Replicates):
            return Frame.RESULT, respond(rpc, call, outcome)
    sizes = PAIR.pack(outcome.count, outcome.chunk_size)
    if outcome.count <= outcome.chunk_size:
        rows = _rows(outcome, 0, outcome.count)
        return Frame.REPLICATED, sizes + _summary(rpc, call, outcome, rows)
    # Only workers write or read a plan: no caller's bytes are ever unpickled.
    return Frame.PLAN, sizes + pickle.dumps((outcome, call))


def _unwarned() -> np.errstate:
    """What cannot be estimated travels as NaN, and the analyses themselves say why."""
    return np.errstate(all="ignore")


def run_chunk(plan: bytes, start: int, stop: int) -> bytes:
    replicates, _ = pickle.loads(plan)
    return _rows(replicates, start, stop)


def _summarise(rpc: Rpc, plan_and_rows: bytes) -> bytes:
    stream = io.BytesIO(plan_and_rows)
    replicates, call = pickle.load(stream)
    return _summary(rpc, call, replicates, memoryview(plan_and_rows)[stream.tell() :])


def _rows(replicates: Replicates[Any], start: int, stop: int) -> bytes:
    with _unwarned():
        return np.asarray(replicates.run(range(start, stop)), "<f8").tobytes()


def _summary(
    rpc: Rpc, call: binder.BoundCall, replicates: Replicates[Any], rows: bytes | memoryview
) -> bytes:
    table = np.frombuffer(rows, "<f8").reshape(replicates.count, -1).copy()
    with _unwarned():
        return respond(rpc, call, replicates.summarise(table))
