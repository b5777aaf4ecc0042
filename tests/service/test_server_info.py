import asyncio
import json

import pytest
from google.protobuf.descriptor_pb2 import MethodOptions

import radstat
from radstat import contract
from radstat.cli import main
from radstat_server.service.settings import Settings
from tests.service.servers import Server

SET = {"max_rows": 50, "max_run_seconds": 70, "max_calls_per_caller": 9}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "own", workers=1, **SET) as started:
        yield started


def test_every_client_is_told_the_version_and_each_limit_as_set(server, capsys):
    async def ask():
        async with await radstat.connect_async(server.address) as client:
            return await client.server_info()

    with server.connect() as client:
        found, version = client.server_info(), client.p_adjust(p=[0.1]).info.version
    defaults = {name: value for name, value in vars(Settings()).items() if name.startswith("max_")}
    assert found.to_dict() == {"version": version} | defaults | SET
    assert asyncio.run(ask()) == found
    assert main(["server-info", "--server", server.address, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == found.to_dict()


def test_a_result_has_the_request_id_of_its_line_in_the_audit_log(server):
    plan = {"auc": [0.8, 0.85], "n_readers": 3, "n_diseased": 9, "n_healthy": 9, "studies": 4}
    with server.connect() as client:
        first, again = (client.t_test({"x": [1, 2, 4]}, x="x") for _ in range(2))
        simulated = client.simulate_mrmc(**plan, progress=False)
    assert first.to_json() == again.to_json()
    assert first.request_id != again.request_id
    for result in (first, again, simulated):
        assert server.audited(request_id=result.request_id, rpc=result.info.rpc)


def test_every_rpc_is_marked_free_of_side_effects():
    levels = {rpc.method.GetOptions().idempotency_level for rpc in contract.all_rpcs().values()}
    assert levels == {MethodOptions.NO_SIDE_EFFECTS}
