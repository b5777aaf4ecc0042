"""Past a limit comes RESOURCE_EXHAUSTED that names it, and the server goes on."""

import contextlib
import random
import sys

import grpc
import pandas as pd
import pytest

import radstat
from radstat_server.service.admission import Admission
from radstat_server.service.record import CallRecord
from radstat_server.service.settings import Settings
from tests.service import memory
from tests.service.servers import Server, wait_until

LIMITS = {
    "max_message_mib": 1,
    "max_rows": 1000,
    "max_columns": 4,
    "max_levels": 50,
    "max_design_width": 10,
    "max_replicates": 500,
}
BEHIND_A_PROXY = {"proxy_provides_tls_and_auth": True, "proxy_caller_header": "X-Caller"}


def table(rows, levels=2):
    return pd.DataFrame({"y": range(rows), "g": [f"g{row % levels}" for row in range(rows)]})


def wide(columns, rows=20):
    return {f"x{i}": pd.RangeIndex(rows) % (i + 7) * 1.5 for i in range(columns)}


def filler(kibibytes):
    return {"columns": [{"name": "x", "doubles": {"values": [1.0] * (kibibytes << 7)}}]}


def refused_for(limit, call):
    assert call.code() is grpc.StatusCode.RESOURCE_EXHAUSTED
    assert f"the limit {limit} is" in call.details()


@pytest.fixture(scope="module")
def limited_server(tmp_path_factory, front):
    with Server(tmp_path_factory.mktemp("limited"), front=front, **LIMITS) as server:
        yield server


@pytest.fixture
def limited(limited_server):
    with limited_server.connect() as client:
        yield client


@pytest.mark.parametrize(
    ("limit", "call"),
    [
        ("max_rows", lambda client, n: client.t_test(table(n), formula="y ~ g")),
        ("max_rows", lambda client, n: client.lm(table(9), formula="y ~ g", newdata=table(n))),
        (
            "max_columns",
            lambda client, n: client.lm(wide(n), formula="x0 ~ ."),
        ),
        ("max_levels", lambda client, n: client.kruskal_test(table(200, n), formula="y ~ g")),
        ("max_design_width", lambda client, n: client.lm(table(200, n), formula="y ~ g")),
        (
            "max_replicates",
            lambda client, n: client.roc(
                table(20), truth="g", score="y", positive="g1", replicates=n
            ),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_request_may_reach_a_limit_but_not_pass_it(limited, limit, call):
    with pytest.raises(radstat.LimitExceeded, match=limit):
        call(limited, LIMITS[limit] + 1)
    assert call(limited, LIMITS[limit]).info.n


def test_a_message_is_limited_before_and_after_decompression(limited, limited_server):
    with pytest.raises(radstat.LimitExceeded, match="max_message_mib"):
        limited.p_adjust(p=[0.5] * 2**17)
    with limited_server.channel() as channel:
        send = channel.unary_unary("/radstat.v1.CompareService/PAdjust")
        call = send.future(bytes(2**21), compression=grpc.Compression.Gzip)
        assert call.code() is grpc.StatusCode.RESOURCE_EXHAUSTED
        assert "larger than max" in call.details()


def test_the_defaults_take_a_million_rows_of_20_columns_and_a_million_replicates(client):
    assert client.lm(wide(20, 1_000_000), formula="x0 ~ .").info.n == 1_000_000
    draw = random.Random(1).random
    cases = {"truth": [False, True] * 5, "score": [draw() for _ in range(10)]}
    found = client.roc(
        cases, truth="truth", score="score", method="bootstrap", replicates=1_000_000, seed=1
    )
    assert found.info.seed == 1


@pytest.fixture(scope="module")
def strict(sketch, front):
    with sketch.serve(front=front, max_worker_mib=512, max_transfer_seconds=2) as server:
        yield server


def test_run_time_is_limited(sketch, tmp_path, front):
    with sketch.serve(front=front, max_run_seconds=1) as server:
        stream = server.call("Count", studies=10_000, seconds_each=0.01)
        refused_for("max_run_seconds", server.call("Work", until=str(tmp_path / "never")))
        with pytest.raises(grpc.RpcError):
            list(stream)
        refused_for("max_run_seconds", stream)
        wait_until(lambda: not server.workers())

        # Waiting behind others' fits is not running.
        fits = [server.call("Work", until=str(tmp_path / "others")) for _ in range(2)]
        wait_until((tmp_path / "others.begun").exists)
        assert list(server.call("Count", studies=9))[-1].numbers == list(range(9))
        assert any(fit.done() for fit in fits)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces it.")
def test_a_workers_memory_is_limited(strict):
    refused_for("max_worker_mib", strict.call("Work", mebibytes=512))
    assert strict.call("Work", mebibytes=100).result().process


def test_a_request_that_never_arrives_is_given_up(strict):
    with contextlib.ExitStack() as stack:
        stalled = memory.stalled(stack, strict, 4, 2**16, "/sketch.SketchService/Work")
        assert strict.call("Work").result().process
        for call in stalled:
            refused_for("max_transfer_seconds", call)


def test_calls_and_bytes_are_limited_for_each_caller_and_overall(sketch, tmp_path, front):
    limits = {"max_calls": 4, "max_calls_per_caller": 2}
    limits |= {"max_queued_mib": 2, "max_queued_mib_per_caller": 1}
    with sketch.serve(**limits | BEHIND_A_PROXY, workers=4, front=front) as server:
        held = []

        def hold(caller, kibibytes):
            end = tmp_path / str(len(held))
            held.append(server.call("Work", caller=caller, until=str(end), data=filler(kibibytes)))
            wait_until(end.with_suffix(".begun").exists)

        hold("a", 900)
        refused_for("max_queued_mib_per_caller", server.call("Work", caller="a", data=filler(200)))
        hold("b", 900)
        refused_for("max_queued_mib", server.call("Work", caller="c", data=filler(900)))
        hold("a", 0)
        refused_for("max_calls_per_caller", server.call("Work", caller="a"))
        hold("c", 0)
        refused_for("max_calls", server.call("Work", caller="d"))

        for number, call in enumerate(held):
            (tmp_path / str(number)).touch()
            call.result()
        assert server.call("Work", caller="a", data=filler(1000)).result().process
        assert server.call("Work").code() is grpc.StatusCode.UNAUTHENTICATED
        echoed = server.call("Echo", caller="a", times=[1.0] * (600 << 7))
        refused_for("max_queued_mib_per_caller", echoed)


def test_a_result_counts_but_is_not_refused_for_what_others_have_queued():
    admission = Admission(Settings(max_queued_mib=2))
    a, b = (CallRecord("Lm", "peer", None, caller=name) for name in "ab")
    with admission.place(a) as finishing, admission.place(b) as other:
        other.hold(2**21)
        finishing.hold_result(2**20)
        assert admission.overall.bytes == 3 * 2**20
    assert admission.overall.bytes == 0
