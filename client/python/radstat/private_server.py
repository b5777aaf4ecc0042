"""Runs `radstat serve` as a child process that ends with its parent."""

import subprocess
import sys
import weakref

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
        self.stop = weakref.finalize(self, _stop, self.process)
        lines = self.process.stdout or ()
        try:
            announcement = next((line for line in lines if line.startswith(_ANNOUNCEMENT)), None)
        except KeyboardInterrupt:
            self.process.kill()  # It would stop only once it had started.
            raise
        if announcement is None:
            self.stop()
            raise ServerUnavailable("The private server did not start; try `radstat serve`.")
        self.address = announcement.removeprefix(_ANNOUNCEMENT).strip()


def _stop(process: "subprocess.Popen[str]") -> None:
    try:
        process.communicate(timeout=_SECONDS_TO_STOP)  # Closes its input, which is the signal.
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
