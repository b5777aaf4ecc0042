"""Marked data goes through successes, refusals and crashes, and is found nowhere afterwards."""

import contextlib
import http.server
import json
import os
import signal
import struct
import subprocess
import sys
import threading
from pathlib import Path

import grpc
import pandas as pd
import pytest

import radstat
from radstat_server.service.audit import AuditLog
from radstat_server.service.record import CallRecord
from tests.service.servers import Server, wait_until

TEXT, NUMBER = "Zebulon", 8675309.125
MARKS = (TEXT.encode(), b"8675309", b"8.67531", struct.pack("<d", NUMBER))
TABLE = {
    "columns": [
        {"name": TEXT, "strings": {"values": [TEXT]}},
        {"name": "level", "factor": {"levels": [TEXT], "codes": [0]}},
        {"name": "dose", "doubles": {"values": [NUMBER]}},
    ]
}
TRACE = "0af7651916cd43dd8448eb211c80319c"
# The shell lifts its limit on core dumps, as a careless start script might.
WITH_CORE_DUMPS = ("sh", "-c", 'ulimit -c "$(ulimit -H -c)" && exec "$@"', "sh")


@contextlib.contextmanager
def watched(folder):
    """Settings that turn on every output, and a function that gathers all that a server left."""
    spans = []

    class Collector(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            spans.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    def gather(server, last_signal):
        metrics = server.metrics().encode()
        last = server.audit()[-1]["request_id"].encode()
        wait_until(lambda: last in b"".join(spans))
        server.process.send_signal(last_signal)
        server.process.wait(30)
        files = {p: p.read_bytes() for p in server.folder.rglob("*") if p.is_file()}
        assert {path.name for path in files} == {"out", "log"}
        assert not [path for path in temporary.rglob("*") if path.is_file()]
        everything = b"".join([metrics, *spans, *files.values()])
        assert not [mark for mark in MARKS if mark in everything]
        return metrics.decode(), b"".join(spans)

    (temporary := folder / "tmp").mkdir()
    with http.server.HTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, daemon=True).start()
        yield (
            gather,
            {
                "metrics_listen": "127.0.0.1:0",
                "otlp_endpoint": f"http://127.0.0.1:{collector.server_port}/v1/traces",
                "environment": {"TMPDIR": str(temporary), "OTEL_BSP_SCHEDULE_DELAY": "50"},
            },
        )
        collector.shutdown()


@pytest.mark.parametrize("front", ["grpc", "json"])
def test_answers_and_refusals_leave_no_trace_of_the_table(tmp_path, front):
    table = pd.DataFrame({"y": [NUMBER, 1, 2, 3], "g": [TEXT, TEXT, "b", "b"], TEXT: 1})
    with (
        watched(tmp_path) as (gather, settings),
        Server(tmp_path / "server", front=front, **settings) as server,
        server.connect() as client,
    ):
        assert TEXT in str(client.t_test(table, formula="y ~ g"))
        for formula in ("g ~ y", f"y ~ {TEXT}(g)", f"y ~ relevel(g, '{NUMBER}')"):
            with pytest.raises(radstat.InvalidArgument, match=f"{TEXT}|'g'"):
                client.lm(table, formula=formula)
        wait_until(lambda: len(server.audit()) == 4)
        metrics, _ = gather(server, signal.SIGTERM)
    assert 'radstat_calls_total{outcome="INVALID_ARGUMENT",rpc="Lm"} 3.0' in metrics
    first = server.audit()[0]
    assert list(first) == [
        *("time", "request_id", "caller", "subject", "address", "peer", "rpc", "bytes", "rows"),
        *("columns", "seconds", "outcome", "reason", "version"),
    ]
    assert (first["rpc"], first["rows"], first["columns"], first["outcome"]) == (
        "TTest",
        4,
        2,
        "OK",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
def test_crashes_leave_no_trace_of_the_table(sketch, tmp_path, monkeypatch, front):
    monkeypatch.setattr(sketch, "command", (*WITH_CORE_DUMPS, *sketch.command))
    headers = [("traceparent", f"00-{TRACE}-b7ad6b7169203331-01"), ("tracestate", f"a={TEXT}")]
    with watched(tmp_path) as (gather, settings), sketch.serve(front=front, **settings) as server:
        server.call("Work", data=TABLE, mishap="warn", options={"metadata": headers}).result()
        for mishap in ("raise", "abort", "segfault"):
            call = server.call("Work", data=TABLE, mishap=mishap)
            assert call.code() is grpc.StatusCode.INTERNAL
            assert TEXT not in call.details()
        wait_until(lambda: len(server.audit()) == 4)
        assert {(line["rows"], line["columns"]) for line in server.audit()} == {(1, 3)}
        _, spans = gather(server, signal.SIGABRT)
    assert bytes.fromhex(TRACE) in spans
    assert server.log().count("Work failed") == 3


@pytest.mark.skipif(sys.platform != "linux", reason="It asks Linux.")
def test_a_dump_is_forbidden_even_where_a_collector_ignores_the_limit():
    script = (
        "import ctypes; from radstat_server.service import process; ask = ctypes.CDLL(None).prctl;"
        "before = ask(3); process.forbid_core_dumps(); print(before, ask(3))"  # PR_GET_DUMPABLE
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1", b"0"]


def test_a_callers_name_stays_text_in_the_audit_log(tmp_path):
    name = 'token:a"}\n{"caller": "b\x1b[2J\u2028\u202e\ud800'
    with (tmp_path / "audit").open("wb") as file, AuditLog(file.fileno()) as audit:
        audit.add(CallRecord("Lm", "peer", None, caller=name))
    [line] = (tmp_path / "audit").read_text("ascii").splitlines()
    assert line.isprintable()
    assert json.loads(line)["caller"] == name


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a full disk.")
def test_an_audit_log_that_cannot_be_written_stalls_until_it_can(tmp_path):
    with Path("/dev/full").open("wb") as full, AuditLog(full.fileno()) as audit:
        audit.add(CallRecord("Lm", "peer", None))
        wait_until(lambda: audit.stalled)
        with (tmp_path / "audit").open("wb") as roomy:
            os.dup2(roomy.fileno(), full.fileno())
        wait_until(lambda: not audit.stalled)
    assert json.loads((tmp_path / "audit").read_text())["rpc"] == "Lm"
