"""A worker process: it answers one request at a time, and keeps nothing."""

import contextlib
import logging
import multiprocessing
import os
import signal
import socket
import threading
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

from google.protobuf import descriptor_pool

from radstat.contract import Rpc
from radstat_server.errors import Refusal
from radstat_server.service import binder, status
from radstat_server.service.frames import HEADER, Frame
from radstat_server.service.memory import reuse_freed_memory

log = logging.getLogger("radstat")


def work(link: socket.socket, analyses: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The front decides when to stop.
    reuse_freed_memory()
    link.setblocking(True)
    threading.Thread(target=_end_with_the_front, daemon=True).start()
    incoming, outgoing = link.makefile("rb"), link.makefile("wb")

    def receive() -> bytes:
        if len(header := incoming.read(HEADER.size)) < HEADER.size:
            raise ConnectionError
        return incoming.read(HEADER.unpack(header)[1])

    def send(kind: Frame, body: bytes, flush: bool) -> None:
        outgoing.write(HEADER.pack(kind, len(body)) + body)
        if flush:
            outgoing.flush()

    with contextlib.suppress(ConnectionError):
        send(Frame.READY, b"", True)
        while True:
            name, request_id = receive().decode().split()
            send(Frame.DONE, _answer(_rpc(name), analyses, request_id, receive(), send), True)
    os._exit(0)


def _end_with_the_front() -> None:
    """When the front is gone, end the process even in mid-analysis."""
    if front := multiprocessing.parent_process():
        front.join()
        os._exit(0)


@cache
def _rpc(full_name: str) -> Rpc:
    return Rpc(descriptor_pool.Default().FindMethodByName(full_name))


def _answer(
    rpc: Rpc,
    analyses: str,
    request_id: str,
    request: bytes,
    send: Callable[[Frame, bytes, bool], None],
) -> bytes:
    """Send the responses, and return the status of a failure or nothing."""
    send(Frame.STARTED, b"", True)
    try:
        for response in binder.answer(rpc, binder.find_analysis(rpc, analyses), request):
            # A lone response waits for DONE, so that the front wakes once for both.
            send(Frame.RESPONSE, response, rpc.method.server_streaming)
    except Refusal as refusal:
        failure = status.refused(refusal)
    except Exception as error:
        # Where it happened, but never the exception's text, which may quote a cell.
        frames = traceback.extract_tb(error.__traceback__)
        places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
        log.error("request %s: %s in %s at %s", request_id, type(error).__name__, rpc.name, places)
        failure = status.internal(request_id)
    else:
        return b""
    serialized: bytes = failure.SerializeToString()
    return serialized
