"""A server that is told to stop finishes its calls, and clients ride out its absence."""

import os
import signal
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import psutil
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

import radstat
from radstat import cli, connection, contract
from tests.service.servers import ANNOUNCEMENT, SERVE, Server, wait_until


def test_sigterm_turns_health_and_finishes_the_calls_under_way(sketch, tmp_path, front):
    end = tmp_path / "end"
    with sketch.serve(health_listen="127.0.0.1:0", front=front) as server:
        address = server.addresses["listening"]
        main, probed = (
            HealthStub(sketch.channel(at)) for at in (address, server.addresses["health"])
        )
        assert cli.main(["health", "--server", address]) == 0
        assert server.is_serving()
        watch = main.Watch(HealthCheckRequest())
        assert next(watch).status == HealthCheckResponse.SERVING
        calls = [server.call("Work", until=str(end)) for _ in range(3)]
        wait_until(end.with_suffix(".begun").exists)
        server.process.terminate()
        assert next(watch).status == HealthCheckResponse.NOT_SERVING
        for health in (main, probed):
            assert health.Check(HealthCheckRequest()).status == HealthCheckResponse.NOT_SERVING
        assert cli.main(["health", "--server", address]) == 1
        assert not server.is_serving()
        end.touch()
        assert all(call.result().process for call in calls)
        assert server.process.wait(30) == 0
        assert [line["outcome"] for line in server.audit()] == ["OK"] * 3
        assert not server.log()


def test_a_stream_that_is_left_open_does_not_hold_up_the_stop(sketch):
    ended = threading.Event()

    def questions():
        yield ServerReflectionRequest(list_services="")
        ended.wait(60)

    with sketch.serve() as server, sketch.channel(server.address) as channel:
        answers = ServerReflectionStub(channel).ServerReflectionInfo(questions())
        assert next(answers).list_services_response.service
        server.process.terminate()
        assert server.process.wait(25) == 0
        assert not server.log()
    ended.set()


def test_a_second_signal_does_not_wait(sketch, tmp_path, front):
    with sketch.serve(front=front) as server:
        call = server.call("Work", until=str(tmp_path / "never"))
        wait_until((tmp_path / "never.begun").exists)
        server.process.terminate()
        wait_until(lambda: not server.is_serving())
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert call.code() is grpc.StatusCode.UNAVAILABLE
        assert [line["outcome"] for line in server.audit()] == ["CANCELLED"]


def test_ctrl_c_during_the_start_stops_quietly():
    command = [*SERVE, "--listen=127.0.0.1:0", "--workers=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, process_group=0) as server:
        try:
            children = psutil.Process(server.pid).children
            wait_until(lambda: any("forkserver" in " ".join(c.cmdline()) for c in children()))
            os.killpg(server.pid, signal.SIGINT)  # As a terminal does.
            said = ANNOUNCEMENT.sub("", server.communicate(timeout=60)[1].decode())
            assert (said, server.returncode) == ("", 0)
        finally:
            server.kill()


@pytest.fixture
def vacant():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


def test_a_call_waits_for_a_server_that_comes_back(vacant, tmp_path):
    with ThreadPoolExecutor() as threads, radstat.connect(vacant, retries=40) as client:
        call = threads.submit(client.p_adjust, p=[0.5])
        with Server(tmp_path, listen=vacant):
            assert call.result().info.n == 1


def test_retries_back_off_and_end(vacant, monkeypatch):
    pauses, tokens = [], []
    monkeypatch.setattr(connection, "time", type(time)("time"))
    connection.time.monotonic, connection.time.sleep = time.monotonic, pauses.append
    options = {"retries": 7, "token": lambda: tokens.append(1) or "fresh"}
    with radstat.connect(vacant, **options) as client:
        with pytest.raises(radstat.ServerUnavailable):
            client.p_adjust(p=[0.5])
        assert pauses == pytest.approx([0.1, 0.2, 0.4, 0.8, 1.6, 2, 2], rel=0.2)
        assert len(tokens) == 8
        pauses.clear()
        with pytest.raises(radstat.ServerUnavailable):
            client.p_adjust(p=[0.5], timeout=1.2)
        assert max(pauses) < 1.2


def test_a_call_broken_off_without_a_request_id_is_sent_again():
    rpc, codes = contract.rpcs()["PAdjust"], [grpc.StatusCode.CANCELLED, grpc.StatusCode.INTERNAL]

    def answer(_, context):
        if codes:
            context.abort(codes.pop(), "")
        return rpc.response_class(info={"n": 7}).SerializeToString()

    methods = {rpc.name: grpc.unary_unary_rpc_method_handler(answer)}
    handler = grpc.method_handlers_generic_handler(rpc.service, methods)
    stand_in = grpc.server(ThreadPoolExecutor(1), [handler])
    port = stand_in.add_insecure_port("127.0.0.1:0")
    stand_in.start()
    with radstat.connect(f"127.0.0.1:{port}", retries=2) as client:
        assert client.p_adjust(p=[0.5]).info.n == 7
    stand_in.stop(None)
