"""The front's memory is bounded by its settings, however requests arrive, and a worker's too."""

import contextlib
import gzip
import random
import sys
import zlib

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from benchmarks.survival import FORMULA, cohort
from radstat import contract
from radstat_server.service import inflation
from tests.service import memory
from tests.service.servers import Server

LIMIT_MIB = 16
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces it.")


@needs_linux
@pytest.mark.parametrize(
    "crowd",
    [
        (memory.stalled, 16, 14 << 20),
        (memory.stalled, 16, 14 << 20, memory.HEALTH),
        (memory.stalled, 16, 14 << 20, memory.REFLECTION),
        (memory.compressed, 16, 15 << 20),
        (memory.whole, 1, 3 << 20, 80),
    ],
    ids=["stalled", "stalled health", "stalled reflection", "compressed", "one connection"],
)
def test_a_crowd_fits_under_a_cap_that_its_requests_would_not(tmp_path, crowd, front):
    if not memory.has_path(front, crowd):
        pytest.skip("Only gRPC has this service.")
    endings, first, peak = memory.crowded(tmp_path, front, LIMIT_MIB, *crowd)
    assert peak - first < memory.allowance(LIMIT_MIB)
    assert set(endings) <= {"max_queued_mib", "still arriving", "INVALID_ARGUMENT"}


@needs_linux
def test_a_worker_needs_no_more_for_many_fits_than_for_two(tmp_path):
    table, peaks = cohort(60_000, whole_days=True), []
    with Server(tmp_path) as server, server.connect() as client:
        for _ in range(8):
            client.coxph(table, formula=FORMULA)
            [worker] = server.workers()
            peaks.append(worker.memory_info().rss >> 20)
    assert max(peaks) - peaks[1] < 20


@needs_linux
def test_one_request_is_given_up_before_all_of_it_has_come(tmp_path, front):
    with contextlib.ExitStack() as stack, Server(tmp_path, front=front, max_queued_mib=1) as server:
        [call] = memory.stalled(stack, server, 1, 80 << 20)
        assert call.code() is grpc.StatusCode.RESOURCE_EXHAUSTED
        assert server.audited(reason="MAX_QUEUED_MIB")["bytes"] is None


def test_slow_requests_within_the_limit_are_left_alone_and_hold_up_no_one(tmp_path, front):
    with (
        contextlib.ExitStack() as stack,
        Server(tmp_path, front=front, max_queued_mib=64) as server,
    ):
        calls = memory.stalled(stack, server, 12, 1 << 20)
        with server.connect() as client:
            assert client.p_adjust(p=[0.5]).info.n == 1
        assert not any(call.done() for call in calls)


@pytest.mark.parametrize("compression", list(grpc.Compression))
def test_a_compressed_request_gets_the_same_answer(client, compression):
    rpc = contract.rpcs()["PAdjust"]
    request = rpc.request_class(p=[n / 10**5 for n in range(10**5)]).SerializeToString()
    with grpc.insecure_channel(client.address, [("grpc.enable_http_proxy", 0)]) as channel:
        send = channel.unary_unary(rpc.path)
        assert send(request, compression=compression) == send(request)
        check, question = HealthStub(channel).Check, HealthCheckRequest(service="x" * 500)
        assert check.future(question, compression=compression).code() is grpc.StatusCode.NOT_FOUND
        assert check(HealthCheckRequest()).status == HealthCheckResponse.SERVING


@pytest.mark.parametrize("compress", [gzip.compress, zlib.compress])
def test_only_a_whole_stream_with_its_checksum_counts_as_compressed(compress):
    noise = random.Random(1).randbytes(600_000)
    for plain in (b"", bytes(2**18), bytes(3_000_000), noise):
        assert b"".join(inflation.steps(compress(plain))) == plain
    packed = compress(noise)
    # A request whose first field is number 15, set to 1, starts as a zlib stream does.
    for other in (b"", b"\x78\x01", b"\x78\x01" + noise, packed[:-1], packed + b"\0"):
        with pytest.raises(inflation.NotCompressed):
            list(inflation.steps(other))
