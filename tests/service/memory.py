"""Crowds a front whose memory the kernel caps: `python -m tests.service.memory`. Needs Linux."""

import argparse
import contextlib
import re
import resource
import socket
import sys
import tempfile
import threading
from collections import Counter
from pathlib import Path

import grpc

from radstat_server.service.arrivals import SPARE_MIB
from tests.service.connect_channel import Channel
from tests.service.servers import FRONTS, Server, wait_until

ANALYSIS = "/radstat.v1.CompareService/PAdjust"
HEALTH = "/grpc.health.v1.Health/Check"
REFLECTION = "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"
_OWN_CONNECTION = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1)]
_STACKS_MIB = 64  # The cap counts the whole stack of each thread that gRPC adds.


def mebibytes(server, figure):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{figure}:\s+(\d+)", status)[1]) >> 10


class Stall:
    """A network that carries a caller's first bytes and then no more. Replies still get through."""

    def __init__(self, address, size):
        host, port = address.split(":")
        self._server = socket.create_connection((host, int(port)))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.stalled = threading.Event()
        threading.Thread(target=self._relay, args=(size,), daemon=True).start()

    def _relay(self, size):
        with self._listener, self._listener.accept()[0] as caller, self._server:
            replies = threading.Thread(target=_carry, args=(self._server, caller, sys.maxsize))
            replies.start()
            _carry(caller, self._server, size)
            self.stalled.set()
            replies.join()


def _carry(source, sink, size):
    with contextlib.suppress(OSError):
        while size and (chunk := source.recv(min(size, 2**18))):
            sink.sendall(chunk)
            size -= len(chunk)


def _send(stack, front, address, path, size, calls=1, **options):
    made = grpc.insecure_channel(address, _OWN_CONNECTION) if front == "grpc" else Channel(address)
    channel = stack.enter_context(made)
    request = bytes(size)
    return [channel.unary_unary(path).future(request, **options) for _ in range(calls)]


def stalled(stack, server, count, size, path=ANALYSIS):
    """Uploads on connections of their own, which stop just short of their end."""
    stalls = [Stall(server.address, size) for _ in range(count)]
    calls = [_send(stack, server.front, stall.address, path, size + 1)[0] for stall in stalls]
    for stall, call in zip(stalls, calls, strict=True):
        wait_until(lambda stall=stall, call=call: stall.stalled.is_set() or call.done())
    return calls


def whole(stack, server, count, size, each=1, **options):
    """Uploads that all start at once, `each` of them on a channel."""
    given = (stack, server.front, server.address, ANALYSIS, size, each)
    sent = (_send(*given, **options) for _ in range(count))
    calls = [call for some in sent for call in some]
    wait_until(lambda: all(call.done() for call in calls), 300)
    return calls


def compressed(stack, server, count, size):
    return whole(stack, server, count, size, compression=grpc.Compression.Gzip)


def ending(call):
    if not call.done():
        return "still arriving"
    limit = re.search(r"the limit (\w+)", call.details() or "")
    return limit[1] if limit else call.code().name


def crowded(folder, front, limit_mib, crowd, *given, **options):
    """How the crowd's calls ended, and the front's memory at first and at its peak.

    The cap is what docs/operations.md allows for the front, and another caller must be served.
    """
    limits = {"max_queued_mib": limit_mib, "max_message_mib": limit_mib}
    with contextlib.ExitStack() as stack, Server(folder, front=front, **limits) as server:
        client = stack.enter_context(server.connect())
        assert client.p_adjust(p=[0.5]).info.n == 1
        first = mebibytes(server, "VmRSS")
        cap = mebibytes(server, "VmData") + _STACKS_MIB + allowance(limit_mib)
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap << 20, cap << 20))
        calls = crowd(stack, server, *given, **options)
        assert client.p_adjust(p=[0.5], timeout=120).info.n == 1
        assert not server.log()
        return Counter(map(ending, calls)), first, mebibytes(server, "VmHWM")


def has_path(front, crowd):
    return front == "grpc" or crowd[-1] not in (HEALTH, REFLECTION)


def allowance(limit_mib):
    """max_queued_mib and three times max_message_mib, where the two are equal."""
    return SPARE_MIB + 4 * limit_mib


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--front", choices=FRONTS, default="grpc")
    front = parser.parse_args().front
    crowds = {
        "16 stalled uploads of 40 MiB": (stalled, 16, 40 << 20),
        "The same, to the health check": (stalled, 16, 40 << 20, HEALTH),
        "The same, to reflection": (stalled, 16, 40 << 20, REFLECTION),
        "64 stalled uploads of 10 MiB": (stalled, 64, 10 << 20),
        "16 whole uploads of 60 MiB": (whole, 16, 60 << 20),
        "48 that inflate to 60 MiB": (compressed, 48, 60 << 20),
        "200 of 4 MiB from one caller": (whole, 1, 4 << 20, 200),
    }
    for name, crowd in crowds.items():
        if not has_path(front, crowd):
            continue
        with tempfile.TemporaryDirectory() as folder:
            endings, first, peak = crowded(folder, front, 64, *crowd)
        print(f"{name}: from {first} to {peak} MiB;", dict(endings), flush=True)


if __name__ == "__main__":
    main()
