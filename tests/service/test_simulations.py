"""A simulation's chunks are shared out, put back in order, and stopped on request."""

import contextlib
import subprocess
import sys
import time

import distributed
import grpc
import pytest

from tests.service.servers import Server, is_gone, wait_until


def test_progress_comes_first_and_the_rows_come_in_order_from_every_worker(sketch_server):
    *steps, result = sketch_server.call("Count", studies=40, seconds_each=0.02)
    done = [step.progress.done for step in steps]
    assert done == sorted(set(done))
    assert (done[0], done[-1], steps[0].progress.total) == (0, 40, 40)
    assert not any(step.HasField("info") for step in steps)
    assert not result.HasField("progress")
    assert (result.numbers, result.processes) == (list(range(40)), 2)


def test_a_single_chunk_still_reports_its_end(sketch_server):
    step, result = sketch_server.call("Count", studies=3)
    assert (step.progress.done, step.progress.total, result.numbers) == (3, 3, [0, 1, 2])


def test_a_failed_chunk_fails_the_call_without_its_text(sketch_server):
    with pytest.raises(grpc.RpcError) as failure:
        list(sketch_server.call("Count", studies=9, fail_at=4))
    assert failure.value.code() is grpc.StatusCode.INTERNAL
    request_id = dict(failure.value.trailing_metadata())["x-request-id"]
    assert request_id in failure.value.details()
    assert f"request {request_id}: Count failed: RuntimeError at" in sketch_server.log()
    assert "a cell" not in failure.value.details() + sketch_server.log()


def test_a_killed_worker_costs_a_simulation_nothing(sketch_server):
    stream = sketch_server.call("Count", studies=60, seconds_each=0.02)
    next(step for step in stream if step.progress.done)
    for worker in sketch_server.workers():
        worker.kill()
    assert list(stream)[-1].numbers == list(range(60))


def test_a_long_call_gets_its_turn_and_a_cancelled_simulation_stops(sketch_server, tmp_path):
    stream = sketch_server.call("Count", studies=100_000, seconds_each=0.02)
    next(step for step in stream if step.progress.done)
    other = sketch_server.call("Work", until=str(tmp_path / "end"))
    time.sleep(1.2)  # Too long for the quick lane.
    (tmp_path / "end").touch()
    assert other.result().process
    busy = sketch_server.workers()
    stream.cancel()
    sketch_server.audited(rpc="Count", outcome="CANCELLED")
    wait_until(lambda: sum(map(is_gone, busy)) >= 1)


STUDIES = {"auc": [0.8, 0.85], "n_readers": 5, "n_diseased": 50, "n_healthy": 50, "seed": 7}
STUDIES |= {"methods": ["orh", "bootstrap"], "replicates": 100, "studies": 128}


@contextlib.contextmanager
def dask_cluster(folder):
    """A real scheduler on loopback, and its two workers."""
    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "processes": False,
        "n_workers": 0,
    }
    with distributed.LocalCluster(protocol="tcp://", **local) as cluster:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
        workers = [subprocess.Popen([*command, f"--local-directory={folder}"]) for _ in range(2)]
        try:
            wait_until(lambda: len(cluster.scheduler.workers) == 2)
            yield cluster, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_seed_gives_one_result_on_one_worker_on_two_and_on_a_failing_cluster(client, tmp_path):
    expected = client.simulate_mrmc(**STUDIES)
    with (
        dask_cluster(tmp_path) as (cluster, workers),
        Server(tmp_path / "server", dask_scheduler=cluster.scheduler_address) as server,
        server.connect() as remote,
    ):
        killed_at = []

        def kill_one(done, total):
            if done and not killed_at:
                killed_at.append(done / total)
                workers[0].kill()

        assert remote.simulate_mrmc(**STUDIES, progress=kill_one) == expected
        assert killed_at[0] < 1
        assert "Dask cluster" not in server.log()  # Dask itself may say that it fetches again.

        def interrupt(done, total):
            if done:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            remote.simulate_mrmc(**STUDIES | {"studies": 100_000}, progress=interrupt)
        wait_until(lambda: not cluster.scheduler.tasks)

        def kill_the_last(done, total):
            if done:
                workers[1].kill()

        assert remote.simulate_mrmc(**STUDIES, progress=kill_the_last, timeout=120) == expected
        assert "no worker is left" in server.log()
        assert remote.simulate_mrmc(**STUDIES) == expected
        assert "running here" in server.log()
