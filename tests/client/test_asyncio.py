"""The asyncio client against real servers."""

import asyncio
import inspect
import socket

import pytest

import radstat
from tests.service.servers import Server

SMALL = {"n_readers": 3, "n_diseased": 20, "n_healthy": 20, "auc": [0.8, 0.85], "seed": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as started:
        yield started


def run(address, steps, **options):
    async def connected():
        async with await radstat.connect_async(address, **options) as client:
            return await steps(client)

    return asyncio.run(connected())


def test_both_clients_have_the_same_methods():
    for rpc in radstat.contract.rpcs().values():
        blocking = getattr(radstat.Client, rpc.function_name)
        awaited = getattr(radstat.AsyncClient, rpc.function_name)
        assert inspect.iscoroutinefunction(awaited)
        assert inspect.signature(awaited) == inspect.signature(blocking)


def test_calls_at_once_give_the_blocking_clients_answers(client, reads):
    async def steps(awaited):
        assert await awaited.is_serving()
        study, adjusted = await asyncio.gather(awaited.mrmc(reads), awaited.p_adjust(p=[0.1, 0.2]))
        assert study.plot().axes
        return study, adjusted

    study, adjusted = run("private", steps, workers=1)
    assert study.readers == client.mrmc(reads).readers
    assert adjusted.p == client.p_adjust(p=[0.1, 0.2]).p


def test_a_refusal_has_its_field_and_request_id(server, reads):
    with pytest.raises(radstat.InvalidArgument, match="no column") as refusal:
        run(server.address, lambda client: client.mrmc(reads, rating="absent"))
    assert refusal.value.field == "rating"
    assert server.audited(request_id=refusal.value.request_id)["rpc"] == "Mrmc"


def test_it_retries_with_a_current_token():
    tokens = []
    with socket.socket() as vacant:
        vacant.bind(("127.0.0.1", 0))
        with pytest.raises(radstat.ServerUnavailable, match="No server answers"):
            run(
                f"127.0.0.1:{vacant.getsockname()[1]}",
                lambda client: client.p_adjust(p=[0.5]),
                retries=2,
                token=lambda: tokens.append(1) or "fresh",
            )
    assert len(tokens) == 3


def test_progress_may_be_a_coroutine(server):
    seen = []

    async def report(done, total):
        seen.append((done, total))

    run(server.address, lambda client: client.simulate_mrmc(**SMALL, studies=50, progress=report))
    assert seen[-1] == (50, 50)


async def under_way(client):
    started = asyncio.Event()
    endless = client.simulate_mrmc(**SMALL, studies=100_000, progress=lambda *_: started.set())
    task = asyncio.create_task(endless)
    await asyncio.wait_for(started.wait(), 60)
    return task


def test_cancelling_a_task_stops_its_computation(server):
    async def steps(client):
        task = await under_way(client)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        await asyncio.to_thread(server.audited, rpc="SimulateMrmc", outcome="CANCELLED")
        return await client.p_adjust(p=[0.5])

    assert run(server.address, steps).info.n == 1


def test_a_timeout_and_a_closed_client_are_the_usual_errors(server):
    async def steps(client):
        with pytest.raises(radstat.DeadlineExceeded):
            await client.simulate_mrmc(**SMALL, studies=100_000, timeout=0.1)
        task = await under_way(client)
        await client.close()
        for call in (task, client.p_adjust(p=[0.5])):
            with pytest.raises(radstat.ServerUnavailable, match="closed"):
                await call

    run(server.address, steps)


def test_a_result_has_its_request_id(server):
    async def ask():
        async with await radstat.connect_async(server.address) as client:
            return await client.p_adjust(p=[0.5])

    assert server.audited(request_id=asyncio.run(ask()).request_id)["rpc"] == "PAdjust"
