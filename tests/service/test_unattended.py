"""What a server that no one watches must do: say how it is, and stay up."""

import contextlib
import os
import signal
import sys
from ipaddress import ip_network

import grpc
import psutil
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

import radstat
from radstat import contract
from radstat.security import Security
from radstat_server.service.origin import Origin
from tests.service.servers import Server, is_gone, wait_until
from tests.service.test_access import FREE, is_served

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX.")


@posix_only
def test_health_follows_the_audit_log(tmp_path, front):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with (
        Server(tmp_path, out=pipe, front=front, metrics_listen=FREE) as server,
        server.connect() as client,
        Security().channel(server.addresses["listening"]) as channel,
    ):
        health = HealthStub(channel)
        watch = health.Watch(HealthCheckRequest())
        assert next(watch).status == HealthCheckResponse.SERVING
        os.close(reader)
        client.p_adjust(p=[0.5])
        assert next(watch).status == HealthCheckResponse.NOT_SERVING
        assert not server.is_serving()
        alive = health.Check(HealthCheckRequest(service="liveness"))
        assert alive.status == HealthCheckResponse.SERVING
        assert "radstat_serving 0.0" in server.metrics()
        with pytest.raises(radstat.ServerUnavailable, match=r"^The server cannot write its audit"):
            client.p_adjust(p=[0.5])

        with pipe.open() as lines:
            assert next(watch).status == HealthCheckResponse.SERVING
            assert '"outcome": "OK"' in next(lines)
            assert '"reason": "AUDIT_LOG_FAILING"' in next(lines)
            assert client.p_adjust(p=[0.5]).info.n == 1


@posix_only
def test_sighup_reloads_who_is_allowed_and_ends_no_process(tmp_path, credentials):
    (file := tmp_path / "radstat.toml").write_text('allowed_callers = ["token:viewer"]')
    settings = credentials.tls_settings() | credentials.token_settings()
    with Server(tmp_path, config=file, **settings) as server:
        front, token = psutil.Process(server.process.pid), credentials.issuer.token
        family = [front, *front.children(recursive=True)]

        def reload(text, said):
            file.write_text(text)
            for process in family:  # As when a terminal closes.
                process.send_signal(signal.SIGHUP)
            wait_until(lambda: said in server.log())

        reload("allowed_callers = [", "keeping the settings in use")
        reload("", "letting in every known caller takes a restart")
        assert is_served(server, credentials, token=token())
        assert not is_served(server, credentials, token=token(sub="stranger"))
        reload('allowed_groups = ["stats"]\nmax_rows = 5', "reloaded")
        assert "a change to max_rows takes a restart" in server.log()
        assert not is_served(server, credentials, token=token())
        assert is_served(server, credentials, token=token(groups=["stats"]))
        assert not any(map(is_gone, family))


@pytest.fixture(scope="module")
def server(tmp_path_factory, front):
    folder = tmp_path_factory.mktemp("server")
    (long := folder / ("t" * 120)).mkdir()
    settings = {"metrics_listen": FREE, "trusted_proxies": "127.0.0.1", "max_rows": 2}
    with Server(folder, environment={"TMPDIR": str(long)}, front=front, **settings) as started:
        yield started


def test_a_long_tmpdir_still_gives_a_fork_server(server):
    assert len(server.workers()) >= 1


def test_every_series_of_faults_is_there_before_the_first(server):
    page = server.metrics()
    for name in contract.rpcs():
        assert f'radstat_calls_total{{outcome="INTERNAL",rpc="{name}"}} 0.0' in page


def test_standard_output_is_json_lines_with_a_reason_that_quotes_nothing(server):
    with server.connect() as client:
        for table in ({"y": [1, 2, 3]}, {"x": [1, 2]}):
            with contextlib.suppress(radstat.LimitExceeded, radstat.InvalidArgument):
                client.lm(table, formula="y ~ 1")
    server.audited(outcome="RESOURCE_EXHAUSTED", reason="MAX_ROWS", address="127.0.0.1")
    server.audited(outcome="INVALID_ARGUMENT", reason="INVALID_INPUT")
    assert (server.folder / "out").read_text().startswith('{"time"')


def test_a_trusted_proxy_gives_the_callers_address(server):
    with server.channel() as channel:
        send = channel.unary_unary(contract.rpcs()["PAdjust"].path)
        call = send.future(b"", metadata=[("x-forwarded-for", "192.0.2.1, 192.0.2.7")])
        assert call.code() is grpc.StatusCode.INVALID_ARGUMENT
    assert server.audited(address="192.0.2.7")["peer"].startswith("ipv4:127.0.0.1:")


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("ipv4:192.0.2.9:1", ["192.0.2.1"], "192.0.2.9"),
        ("ipv4:10.0.0.1:1", [], "10.0.0.1"),
        ("ipv4:10.0.0.1:1", ["192.0.2.1, 192.0.2.2, 10.0.0.2"], "192.0.2.2"),
        ("ipv4:10.0.0.1:1", ["192.0.2.1", "192.0.2.2:4711", "10.0.0.2"], "192.0.2.2"),
        ("ipv4:10.0.0.1:1", ["192.0.2.1, Zebulon"], None),
        ("ipv4:10.0.0.1:1", ["fe80::1%Zebulon"], "fe80::1"),
        ("ipv6:%5B::1%5D:1", ["[2001:db8::1]:4711"], "2001:db8::1"),
        ("ipv6:[::ffff:10.0.0.1]:1", ["2001:db8::1"], "2001:db8::1"),
    ],
)
def test_only_trusted_proxies_are_believed(peer, forwarded, expected):
    origin = Origin(peer, [("x-forwarded-for", value) for value in forwarded])
    assert origin.address([ip_network("10.0.0.0/8"), ip_network("::1")]) == expected
