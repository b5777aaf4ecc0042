"""Real servers on loopback, with their output in files."""

import contextlib
import http.client
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import psutil

import radstat

SERVE = (sys.executable, "-m", "radstat", "serve")
ANNOUNCEMENT = re.compile(r"^(listening|certificates|http|health|metrics) on (\S+)\n", re.MULTILINE)
ROOT = Path(__file__).parents[2]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_gone(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def flags(settings):
    names = (f"--{name.replace('_', '-')}" for name in settings)
    return [n if v is True else f"{n}={v}" for n, v in zip(names, settings.values(), strict=True)]


class Server:
    def __init__(self, folder, command=SERVE, environment=None, out=None, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        with (out or self.folder / "out").open("w") as out, (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*command, *flags({"listen": "127.0.0.1:0", "workers": 1} | settings)],
                stdout=out,
                stderr=log,
                cwd=self.folder,
                env=os.environ | (environment or {}),
            )
        wait_until(lambda: self.process.poll() is not None or self._announced())
        assert self.process.poll() is None, self.log()
        self.addresses = self._announced()
        self.address = self.addresses["listening"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _announced(self):
        return dict(ANNOUNCEMENT.findall((self.folder / "log").read_text()))

    def log(self):
        """Standard error, but for the addresses."""
        return ANNOUNCEMENT.sub("", (self.folder / "log").read_text())

    def audit(self):
        return [json.loads(line) for line in (self.folder / "out").read_text().split("\n")[:-1]]

    def audited(self, **wanted):
        """The first audit line with these values, once it has been written."""
        return wait_until(lambda: [e for e in self.audit() if wanted.items() <= e.items()])[0]

    def connect(self, purpose="listening", **options):
        return radstat.connect(self.addresses[purpose], **{"retries": 0} | options)

    def metrics(self):
        """From a server without TLS or authentication."""
        with contextlib.closing(http.client.HTTPConnection(self.addresses["metrics"])) as link:
            link.request("GET", "/metrics")
            return link.getresponse().read().decode()

    def workers(self):
        """The fork server's children."""
        helpers = psutil.Process(self.process.pid).children()
        return [worker for helper in helpers for worker in helper.children()]
