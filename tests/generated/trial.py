"""Sends requests to a server of its own, and judges how each ends."""

import contextlib
import re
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
from tests.generated import others
from tests.generated.impossible import impossible_values
from tests.service.servers import SERVE, Server, connect

ACCEPTABLE = ("answered", "invalid", "limit")
WAYS = ("grpc", "http", "json")  # The last two are HTTP, in binary and in JSON.
# The tables are small, so more than this is a fault. Processor time does not depend on other load.
_MOST_CPU_SECONDS = 10
_MOST_MIB = 1024
_HUNG_SECONDS = 600
_WATCH_SECONDS = 0.2
# Workers have no standard error, so a warning shows only as the failure that this makes of it.
_STRICT = {"PYTHONWARNINGS": "error"}
# So Render ends when it fails, though these answers are the server's own.
_FAILED_TO_RENDER = "The parts of the answer do not fit together"
_NAN = re.compile(rb"\x00{6}\xf8[\x7f\xff]")


@dataclass(frozen=True)
class Outcome:
    kind: str
    detail: str
    response: Any = None


class Trial:
    def __init__(self, server: Server, clients: dict[str, radstat.Client]) -> None:
        self._server, self._clients = server, clients
        self._thread = ThreadPoolExecutor(1)
        self.most_cpu_seconds: float = _MOST_CPU_SECONDS

    def generate(self, rpc: Rpc, number: int) -> Message:
        return others.generate(rpc, number, lambda *asked: self._send(*asked, "grpc").response)

    def send(self, rpc: Rpc, request: Message, ways: Sequence[str] = ("grpc",)) -> Outcome:
        """It must end alike each way, unless it leaves the seed to the server."""
        first = self._send(rpc, request, ways[0])
        for way in ways[1:] if first.kind in ACCEPTABLE else ():
            if (again := self._send(rpc, request, way)).kind not in ACCEPTABLE:
                return Outcome(again.kind, f"Over {way}: {again.detail}")
            is_random = hasattr(request, "seed") and not request.HasField("seed")
            if _essence(again) != _essence(first) and not (is_random and _drew(first, again)):
                return Outcome("different", f"Over {way}: {again.detail}, not {first.detail}")
        return first

    def _send(self, rpc: Rpc, request: Message, way: str) -> Outcome:
        logged = len(self._server.log())
        payload = request.SerializeToString()
        sending = self._thread.submit(self._clients[way].send, rpc, payload, _HUNG_SECONDS, False)
        if self._stop_if_slow(sending):
            return Outcome("slow", f"More than {self.most_cpu_seconds} s of processor time.")
        try:
            response = sending.result()
        except radstat.InvalidArgument as error:
            return Outcome("failed" if _FAILED_TO_RENDER in str(error) else "invalid", str(error))
        except radstat.LimitExceeded as error:
            return Outcome("large" if "max_worker_mib" in str(error) else "limit", str(error))
        except radstat.RadstatError as error:
            return Outcome("failed", f"{error}\n{self._server.log()[logged:]}")
        if not rpc.is_analysis:
            return Outcome("answered", "", response)
        result = decode(response)
        if found := "; ".join(impossible_values(result.to_dict())):
            return Outcome("impossible", found)
        return Outcome("answered", str(result), response)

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


def _essence(outcome: Outcome) -> tuple[str, str, bytes]:
    """To the last bit, but for a NaN's sign, which JSON lacks, and a file, which may be dated."""
    if outcome.response is None:
        return outcome.kind, outcome.detail, b""
    if getattr(outcome.response, "media_type", None):
        outcome.response.ClearField("content")
    return outcome.kind, "", _NAN.sub(b"NaN", outcome.response.SerializeToString())


def _drew(*outcomes: Outcome) -> bool:
    return any(x.response is not None and x.response.info.HasField("seed") for x in outcomes)


@contextlib.contextmanager
def trial(serve: Sequence[str] = SERVE) -> Iterator[Trial]:
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = Server(folder, serve, _STRICT, front="http", max_worker_mib=_MOST_MIB)
        addresses = stack.enter_context(server).addresses
        clients = {
            way: connect(way, addresses["listening" if way == "grpc" else "http"], retries=0)
            for way in WAYS
        }
        yield Trial(server, {way: stack.enter_context(one) for way, one in clients.items()})
