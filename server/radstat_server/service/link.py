"""The front's end of a worker's socket. Streams would cost a task switch for every frame."""

import asyncio
from multiprocessing.process import BaseProcess
from typing import Any

from radstat_server.service.frames import HEADER, PAIR, Frame

_CHUNK = 2**17


class WorkerLink(asyncio.Protocol):
    def __init__(self, process: BaseProcess) -> None:
        self.process = process
        self.ended = False
        self.shape: tuple[int, int] | None = None  # Set once the process has taken up the request.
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
                self.shape = PAIR.unpack_from(self._unread, HEADER.size)
            else:
                self._frames.put_nowait((kind, bytes(memoryview(self._unread)[HEADER.size : end])))
            del self._unread[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended = True
        self._unsent = memoryview(b"")
        self._frames.put_nowait(None)

    def send(self, job: Frame, subject: bytes, given: bytes) -> None:
        self.shape = None
        heads = HEADER.pack(job, len(subject)), HEADER.pack(Frame.INPUT, len(given))
        self._unsent = memoryview(given)[_CHUNK:]
        self._transport.write(b"".join([heads[0], subject, heads[1], given[:_CHUNK]]))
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
