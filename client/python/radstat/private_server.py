"""Runs `radstat serve` as a child process that ends with its parent."""

import subprocess
import sys
import threading
import weakref
from functools import cached_property

from radstat.errors import ServerUnavailable
from radstat.extras import need_server

_ANNOUNCEMENT = "listening on "
_SECONDS_TO_STOP = 10


class PrivateServer:
    def __init__(self, workers: int | None) -> None:
        need_server("Without an address a private server is needed", "give an address, or ")
        # -P: a stray numpy.py in the working directory is not imported.
        command = [sys.executable, "-P", "-m", "radstat", "serve", "--private"]
        self.process = subprocess.Popen(
            [
                *command,
                "--listen=127.0.0.1:0",
                *([] if workers is None else [f"--workers={workers}"]),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # Its own process group, so that Ctrl-C stops a call and not the server.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._has_started = threading.Event()
        self.stop = weakref.finalize(self, _stop, self.process, self._has_started)

    @cached_property
    def address(self) -> str:
        """Waits for the server to start."""
        try:
            for line in self.process.stdout or ():
                if line.startswith(_ANNOUNCEMENT):
                    self._has_started.set()
                    return line.removeprefix(_ANNOUNCEMENT).strip()
            raise ServerUnavailable("The private server did not start; try `radstat serve`.")
        finally:
            if not self._has_started.is_set():
                self.stop()


def _stop(process: "subprocess.Popen[str]", has_started: threading.Event) -> None:
    if not has_started.is_set():
        process.kill()  # It would stop only once it had started.
    try:
        process.communicate(timeout=_SECONDS_TO_STOP)  # Closes its input, which is the signal.
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
