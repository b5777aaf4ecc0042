"""Follows a simulation's stream, and shows how far it has come."""

import sys
from collections.abc import Callable
from typing import Any, Self

from google.protobuf.message import Message

from radstat.contract import Rpc
from radstat.errors import ServerError

Report = Callable[[int, int], object]  # Takes the studies done, and their total.
Progress = bool | Report


class Stream:
    def __init__(self, rpc: Rpc, progress: Progress) -> None:
        self._rpc = rpc
        self._report = progress if callable(progress) else self._show
        self._bar = _new_bar() if progress and not callable(progress) else None
        self._result: Message | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def take(self, message: bytes) -> object:
        """Returns what the caller's function does, which may be a thing to await."""
        response: Any = self._rpc.response_class.FromString(message)
        if response.HasField("progress"):
            return self._report(response.progress.done, response.progress.total)
        self._result = response
        return None

    def result(self) -> Message:
        if self._result is None:
            raise ServerError("The stream ended without a result.")
        return self._result

    def _show(self, done: int, total: int) -> None:
        if self._bar is not None:
            self._bar.total = total
            self._bar.update(done - self._bar.n)


def _new_bar() -> Any:
    from tqdm import tqdm

    # None shows the bar on a terminal alone, and a notebook is not one.
    hidden = False if "ipykernel" in sys.modules else None
    return tqdm(unit=" studies", leave=False, delay=0.5, disable=hidden)
