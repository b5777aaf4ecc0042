"""One binder serves every RPC."""

import importlib
import inspect
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

import grpc
import pytest
from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from radstat import contract
from radstat_server import analyses
from radstat_server.service.binder import find_analysis

HERE = Path(__file__).parent
SERVER = """
import sketch_pb2
from radstat.contract import Rpc
from radstat_server.service.command import main
rpcs = [Rpc(method) for method in sketch_pb2.DESCRIPTOR.services_by_name["SketchService"].methods]
main(["--private", "--listen=127.0.0.1:0", "--workers=1"], rpcs, "sketch")
"""


def test_rpcs_and_functions_pair_up():
    families = [module.name for module in pkgutil.iter_modules(analyses.__path__) if module.ispkg]
    functions = {
        (family, name)
        for family in families
        for name in importlib.import_module(f"{analyses.__name__}.{family}").__all__
    }
    assert functions == {(rpc.family, rpc.function_name) for rpc in contract.rpcs().values()}


@pytest.mark.parametrize("rpc", contract.rpcs().values(), ids=contract.rpcs())
def test_a_function_takes_its_requests_fields_and_has_no_defaults_of_its_own(rpc):
    signature = inspect.signature(find_analysis(rpc, analyses.__name__))
    assert set(signature.parameters) == {argument.name for argument in rpc.arguments}
    assert all(p.default is p.empty for p in signature.parameters.values())
    assert rpc.method.output_type.name in str(signature.return_annotation)


@pytest.fixture(scope="module")
def sketch(tmp_path_factory):
    """Calls a real server that has the RPCs of sketch/sketch.proto, and the file of its log."""
    out = tmp_path_factory.mktemp("sketch")
    paths = [f"-I{HERE / 'sketch'}", f"-I{HERE.parents[1] / 'protos'}"]
    outputs = [f"--python_out={out}", f"--descriptor_set_out={out / 'set'}", "--include_imports"]
    protoc = [sys.executable, "-m", "grpc_tools.protoc", *paths, *outputs, "sketch.proto"]
    subprocess.run(protoc, check=True)
    pool = descriptor_pool.DescriptorPool()
    for file in FileDescriptorSet.FromString((out / "set").read_bytes()).file:
        pool.Add(file)

    def call(name, **fields):
        method = pool.FindMethodByName(f"sketch.SketchService.{name}")
        request, response = map(
            message_factory.GetMessageClass, (method.input_type, method.output_type)
        )
        stub = channel.unary_stream if method.server_streaming else channel.unary_unary
        path = f"/sketch.SketchService/{name}"
        return stub(path, request.SerializeToString, response.FromString)(
            request(**fields), timeout=30
        )

    search = [str(out), str(HERE), *filter(None, [os.environ.get("PYTHONPATH")])]
    with (
        (out / "log").open("w") as log,
        subprocess.Popen(
            [sys.executable, "-c", SERVER],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(search)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as server,
        grpc.insecure_channel(server.stdout.readline().split()[-1]) as channel,
    ):
        yield call, out / "log"


def test_defaults_lists_and_further_tables(sketch):
    call, _ = sketch
    unset = call("Echo")
    assert unset.correct
    assert not unset.HasField("estimate")
    table = {"columns": [{"name": "age", "doubles": {"values": [50]}}]}
    given = call("Echo", correct=False, times=[0, 2.5], newdata=table)
    assert (given.correct, given.times, given.columns) == (False, [0, 2.5], ["age"])
    with pytest.raises(grpc.RpcError, match="`times` is -1; give a number at least 0"):
        call("Echo", times=[1, -1])


def test_a_generator_streams_progress_and_then_its_result(sketch):
    call, _ = sketch
    steps = [(step.done, step.HasField("info")) for step in call("Count")]
    assert steps == [(1, False), (2, False), (3, True)]


def test_an_exceptions_text_reaches_neither_the_caller_nor_the_log(sketch):
    call, log = sketch
    with pytest.raises(grpc.RpcError) as failure:
        list(call("Count", fail_at=2))
    assert failure.value.code() is grpc.StatusCode.INTERNAL
    request_id = failure.value.details().split("request ")[1].split()[0]
    assert f"request {request_id}: RuntimeError in Count" in log.read_text()
    assert "a cell" not in failure.value.details() + log.read_text()
