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
from radstat.default_server import RETRIES
from radstat.security import Security
from tests.service.connect_channel import OverHttp

# `radstat serve`, less the loading of every analysis at its start: the tests start hundreds.
UNWARMED = """
import sys
from radstat_server.service import pool
pool.modules_to_preload = lambda *_: []
"""
_SERVE = "from radstat.__main__ import run; sys.exit(run())"
SERVE = (sys.executable, "-P", "-c", UNWARMED + _SERVE, "serve")
ANNOUNCEMENT = re.compile(r"^(listening|certificates|http|health|metrics) on (\S+)\n", re.MULTILINE)
FRONTS = ("grpc", "http")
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


def _security(front, **options):
    if front == "grpc":
        return Security(**options)
    return OverHttp(**options, codec="json" if front == "json" else "proto")


def connect(front, address, retries=RETRIES, **options):
    return radstat.Client(address, security=_security(front, **options), retries=retries)


class Server:
    """Its `address`, `channel` and `connect` are those of `front`: "grpc", "http" or "json"."""

    def __init__(self, folder, command=SERVE, environment=None, out=None, front="grpc", **settings):
        self.folder, self.front = Path(folder), front
        if front != "grpc":
            settings = {"http_listen": "127.0.0.1:0"} | settings
            if "proxy_provides_tls_and_auth" in settings:
                settings.setdefault("http_url", "https://localhost")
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
        self.address = self.addresses["listening" if front == "grpc" else "http"]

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
        if self.front == "grpc" or purpose == "health":
            return radstat.connect(self.addresses[purpose], **{"retries": 0} | options)
        return connect(self.front, self.address, **{"retries": 0} | options)

    def channel(self, **options):
        return _security(self.front, **options).channel(self.address)

    def is_serving(self):
        """From a server without TLS."""
        if self.front == "grpc":
            with self.connect() as client:
                return client.is_serving()
        return self.ask("GET", "/health").status == 200

    def ask(self, method, path, body=None, purpose="http", **headers):
        """A plain HTTP request. The reply has its `body`."""
        with contextlib.closing(http.client.HTTPConnection(self.addresses[purpose])) as link:
            link.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
            reply = link.getresponse()
            reply.body = reply.read()
            return reply

    def metrics(self):
        """From a server without TLS or authentication."""
        return self.ask("GET", "/metrics", purpose="metrics").body.decode()

    def workers(self):
        """The fork server's children."""
        helpers = psutil.Process(self.process.pid).children()
        return [worker for helper in helpers for worker in helper.children()]
