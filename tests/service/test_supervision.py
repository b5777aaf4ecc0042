"""Workers are stopped and replaced, and no process outlives its server."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import radstat
from examples.simulate import reader_study
from radstat.private_server import PrivateServer
from tests.service.servers import SERVE, Server, is_gone, wait_until

BIG = reader_study(seed=1, readers=10, cases=2000)
ENDLESS = {"method": "bootstrap", "replicates": 1_000_000, "rating": "score"}


def only_worker(server):
    """The newest process under the server: its fork server, if any, is older."""
    return max(
        psutil.Process(server.process.pid).children(recursive=True), key=psutil.Process.create_time
    )


def wait_until_busy(worker):
    start = worker.cpu_times().user
    wait_until(lambda: worker.cpu_times().user > start + 0.3)


@pytest.fixture
def server():
    started = PrivateServer(workers=1)
    with radstat.connect(started.address) as client:
        client.server_info()  # Its worker has started.
    yield started
    started.stop()


@pytest.fixture
def shared(tmp_path, front):
    with Server(tmp_path, front=front) as started:
        yield started


def test_an_expired_call_stops_its_worker(shared, reads):
    worker = only_worker(shared)
    with shared.connect() as client:
        with pytest.raises(radstat.DeadlineExceeded):
            client.mrmc(BIG, timeout=1, **ENDLESS)
        wait_until(lambda: is_gone(worker))
        assert client.mrmc(reads, timeout=30).info.n == len(reads)
    shared.audited(outcome="DEADLINE_EXCEEDED")


def test_a_cancelled_call_stops_its_worker_but_a_waiting_one_does_not(shared, reads):
    worker = only_worker(shared)
    with ThreadPoolExecutor() as threads, shared.connect() as other:
        with shared.connect() as leaving:
            threads.submit(leaving.mrmc, BIG, **ENDLESS)
            wait_until_busy(worker)
            with pytest.raises(radstat.DeadlineExceeded):
                other.mrmc(BIG, timeout=1.5, **ENDLESS)
            wait_until_busy(worker)
        wait_until(lambda: is_gone(worker))
        assert other.mrmc(reads, timeout=30).info.n == len(reads)


def test_a_worker_killed_while_idle_costs_no_call(server, reads):
    with radstat.connect(server.address) as client:
        expected = client.mrmc(reads)
        for _ in range(5):
            only_worker(server).kill()
            assert client.mrmc(reads, timeout=30) == expected


def test_a_worker_killed_while_busy_fails_only_its_call(server, reads):
    worker = only_worker(server)
    with ThreadPoolExecutor() as threads, radstat.connect(server.address) as client:
        doomed = threads.submit(client.mrmc, BIG, **ENDLESS)
        wait_until_busy(worker)
        waiting = threads.submit(client.mrmc, reads)
        worker.kill()
        with pytest.raises(radstat.ServerError, match=r"request [0-9a-f]{32}"):
            doomed.result(30)
        assert waiting.result(30).info.n == len(reads)


def test_a_busy_worker_ends_when_the_front_is_killed(server):
    family = psutil.Process(server.process.pid).children(recursive=True)
    with ThreadPoolExecutor() as threads, radstat.connect(server.address) as client:
        call = threads.submit(client.mrmc, BIG, **ENDLESS)
        wait_until_busy(only_worker(server))
        server.process.kill()
        with pytest.raises(radstat.ServerUnavailable):
            call.result(30)
    wait_until(lambda: all(map(is_gone, family)))


@pytest.mark.parametrize("call", ["client.server_info()", "pass"], ids=["ready", "loading"])
def test_a_private_server_ends_when_its_parent_is_killed(call):
    script = f"import radstat; client = radstat.connect(); {call}; print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        parent.stdout.readline()
        descendants = psutil.Process(parent.pid).children
        wait_until(lambda: len(descendants(recursive=True)) >= 2)  # The front, and a worker.
        family = descendants(recursive=True)
        parent.kill()
    wait_until(lambda: all(map(is_gone, family)))


def test_concurrent_callers_each_get_their_own_answer(client):
    studies = [reader_study(seed=seed, readers=3, cases=30) for seed in range(24)]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(client.mrmc, studies)) == [client.mrmc(s) for s in studies]


def test_workers_can_be_spawned_where_there_is_no_fork_server(reads):
    script = (
        "import multiprocessing, sys; multiprocessing.get_all_start_methods = lambda: ['spawn'];"
        "from radstat.cli import main; main(['serve', '--private', '--listen=127.0.0.1:0'])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-c", script], **pipes) as server,
        radstat.connect(server.stdout.readline().split()[-1]) as client,
    ):
        assert client.mrmc(reads, timeout=60).info.n == len(reads)
        children = psutil.Process(server.pid).children()
        assert any("spawn_main" in " ".join(child.cmdline()) for child in children)
    assert server.returncode == 0


def test_a_port_in_use_is_not_shared(server):
    second = subprocess.run([*SERVE, "--listen", server.address], capture_output=True, timeout=60)
    assert second.returncode == 1
    assert second.stderr.decode().startswith(f"radstat: cannot listen on {server.address}")


def test_the_default_address_is_loopback():
    assert b"127.0.0.1:50051" in subprocess.check_output([*SERVE, "--help"])
