"""One running server, and the seconds that a job takes by each way of reaching it."""

import contextlib
import http.client
import json
import re
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from google.protobuf import json_format

import radstat
from benchmarks.harness import fastest_seconds
from benchmarks.sweep import in_r
from benchmarks.sweep.jobs import Job
from radstat import contract
from radstat.encoding import encode

RPCS = {rpc.function_name: rpc for rpc in contract.rpcs().values()}
_RADSTAT = [sys.executable, "-m", "radstat"]
_ENVELOPE = struct.Struct(">BI")  # Before each message of a stream: its flags and its length.
_LONGEST = 120  # Seconds for any call of ours.


def _best(call: Callable[[], object]) -> float:
    """A slow call is not repeated."""
    return fastest_seconds(call, budget=0, patience=0.5)


@dataclass
class Server:
    pid: int
    client: radstat.Client
    http_address: str
    session: in_r.Session
    folder: str

    def answer(self, job: Job, scale: int) -> Any:
        quiet = {"progress": False} if RPCS[job.analysis].method.server_streaming else {}
        analysis = getattr(self.client, job.analysis)
        return analysis(**job.tables(scale), **job.arguments(scale), **quiet, timeout=_LONGEST)

    def python(self, job: Job, scale: int) -> float:
        return _best(lambda: self.answer(job, scale))

    def shell(self, job: Job, scale: int) -> float:
        """A whole process, which reads a CSV file and prints the result."""
        in_r.write_tables(job.tables(scale), self.folder)
        command = [*_RADSTAT, RPCS[job.analysis].command, f"--server={self.client.address}"]
        for name in job.tables(scale):
            path = str(Path(self.folder, f"{name}.csv"))
            command += [path] if name == "data" else [f"--{name}", path]
        for name, value in job.arguments(scale).items():
            values = [] if value is True else value if isinstance(value, list) else [value]
            command += [f"--{name.replace('_', '-')}", *map(str, values)]
        start = time.perf_counter()
        subprocess.run(command, capture_output=True, check=True, timeout=_LONGEST)
        return time.perf_counter() - start

    def r(self, job: Job, scale: int) -> float:
        given = [f"{name} = {name}" for name in job.tables(scale)]
        given += [f"{name} = {_r_value(x)}" for name, x in job.arguments(scale).items()]
        connect = f"con <- radstat::connect({_r_value(self.client.address)})"
        code = f'if (!exists("con")) {connect}; con${job.analysis}({", ".join(given)})'
        return self.session.time(code, job.tables(scale), _LONGEST).seconds

    def install_r_client(self) -> None:
        package = Path(__file__).parents[2] / "client" / "r"
        install = ["R", "CMD", "INSTALL", "--no-docs", f"--library={self.folder}", str(package)]
        subprocess.run(install, capture_output=True, check=True)

    def http(self, job: Job, scale: int) -> float:
        """With JSON both ways, whose writing and reading count."""
        rpc = RPCS[job.analysis]
        request = encode(rpc, job.tables(scale) | job.arguments(scale)).request
        fields = json_format.MessageToDict(rpc.request_class.FromString(request))
        is_stream = rpc.method.server_streaming
        headers = {"Content-Type": "application/connect+json" if is_stream else "application/json"}

        def post() -> None:
            body = json.dumps(fields).encode()
            prefix = _ENVELOPE.pack(0, len(body)) if is_stream else b""
            connection.request("POST", rpc.path, prefix + body, headers)
            response = connection.getresponse()
            content = response.read()
            replies = [json.loads(x) for x in (_messages(content) if is_stream else [content])]
            if response.status != http.HTTPStatus.OK or "error" in replies[-1]:
                raise RuntimeError(replies[-1])

        connection = http.client.HTTPConnection(self.http_address, timeout=_LONGEST)
        with contextlib.closing(connection):
            return _best(post)


def _messages(stream: bytes) -> Iterator[bytes]:
    while stream:
        end = _ENVELOPE.size + _ENVELOPE.unpack_from(stream)[1]
        yield stream[_ENVELOPE.size : end]
        stream = stream[end:]


def _r_value(value: Any) -> str:
    if isinstance(value, list):
        return f"c({', '.join(map(_r_value, value))})"
    return str(value).upper() if isinstance(value, bool) else json.dumps(value)


@contextlib.contextmanager
def running_server() -> Iterator[Server]:
    """It has one worker, as R has one thread."""
    options = ["--listen=127.0.0.1:0", "--http-listen=127.0.0.1:0", "--workers=1"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Path(folder, "audit.log").open("w") as log,
        subprocess.Popen([*_RADSTAT, "serve", *options], stdout=log, stderr=log) as process,
        contextlib.closing(in_r.Session(library=folder)) as session,
    ):
        try:
            grpc_address, http_address = _addresses(process, Path(log.name))
            with radstat.connect(grpc_address) as client:
                yield Server(process.pid, client, http_address, session, folder)
        finally:
            process.terminate()


def _addresses(process: "subprocess.Popen[bytes]", log: Path) -> list[str]:
    while len(found := re.findall(r" on (?:http://)?(127\.0\.0\.1:\d+)", log.read_text())) < 2:
        if process.poll() is not None:
            sys.exit(f"The server did not start: {log.read_text()}")
        time.sleep(0.05)
    return found
