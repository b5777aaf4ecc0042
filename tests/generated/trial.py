"""Sends requests to a server of its own, and judges how each ends."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any

import psutil
from google.protobuf.message import Message

import radstat
from radstat.contract import Rpc
from radstat.decoding import decode
from tests.generated.impossible import impossible_values
from tests.service.servers import SERVE, Server

ACCEPTABLE = ("answered", "invalid", "limit")
# The tables are small, so more than this is a fault. Processor time does not depend on other load.
_MOST_CPU_SECONDS = 10
_MOST_MIB = 1024
_HUNG_SECONDS = 600
_WATCH_SECONDS = 0.2
# Workers have no standard error, so a warning shows only as the failure that this makes of it.
_STRICT = {"PYTHONWARNINGS": "error"}


@dataclass(frozen=True)
class Outcome:
    kind: str
    detail: str


class Trial:
    def __init__(self, server: Server, client: radstat.Client) -> None:
        self._server, self._client = server, client
        self._thread = ThreadPoolExecutor(1)
        self.most_cpu_seconds: float = _MOST_CPU_SECONDS

    def send(self, rpc: Rpc, request: Message) -> Outcome:
        logged = len(self._server.log())
        payload = request.SerializeToString()
        response = self._thread.submit(self._client.send, rpc, payload, _HUNG_SECONDS, False)
        if self._stop_if_slow(response):
            return Outcome("slow", f"More than {self.most_cpu_seconds} s of processor time.")
        try:
            result = decode(response.result())
        except radstat.InvalidArgument as error:
            return Outcome("invalid", str(error))
        except radstat.LimitExceeded as error:
            return Outcome("large" if "max_worker_mib" in str(error) else "limit", str(error))
        except radstat.RadstatError as error:
            return Outcome("failed", f"{error}\n{self._server.log()[logged:]}")
        found = "; ".join(impossible_values(result.to_dict()))
        return Outcome("impossible", found) if found else Outcome("answered", str(result))

    def _stop_if_slow(self, response: Future[Any]) -> bool:
        start = {}
        while wait([response], _WATCH_SECONDS).not_done:
            for worker in self._server.workers():
                with contextlib.suppress(psutil.NoSuchProcess):
                    seconds = sum(worker.cpu_times()[:2])
                    if seconds - start.setdefault(worker, seconds) > self.most_cpu_seconds:
                        worker.kill()
                        wait([response])
                        return True
        return False


@contextlib.contextmanager
def trial(serve: Sequence[str] = SERVE, front: str = "grpc") -> Iterator[Trial]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, serve, _STRICT, front=front, max_worker_mib=_MOST_MIB) as server,
        server.connect() as client,
    ):
        yield Trial(server, client)
