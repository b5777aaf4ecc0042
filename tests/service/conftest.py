import contextlib
import itertools
import os
import subprocess
import sys
from pathlib import Path

import grpc
import pytest
from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from tests.service.credentials import Credentials, issuer_site
from tests.service.servers import FRONTS, ROOT, UNWARMED, Server

HERE = Path(__file__).parent
SKETCH_SERVER = """
import sys, sketch_pb2
from radstat.contract import Rpc
from radstat_server.service.command import main
rpcs = [Rpc(method) for method in sketch_pb2.DESCRIPTOR.services_by_name["SketchService"].methods]
sys.exit(main(sys.argv[1:], rpcs, "sketch"))
"""


class Sketch:
    """Starts and calls servers that have the RPCs of sketch/sketch.proto."""

    def __init__(self, out):
        paths = [f"-I{HERE / 'sketch'}", f"-I{ROOT / 'protos'}"]
        made = [f"--python_out={out}", f"--descriptor_set_out={out / 'set'}", "--include_imports"]
        protoc = [sys.executable, "-m", "grpc_tools.protoc", *paths, *made, "sketch.proto"]
        subprocess.run(protoc, check=True)
        self._pool = descriptor_pool.DescriptorPool()
        for file in FileDescriptorSet.FromString((out / "set").read_bytes()).file:
            self._pool.Add(file)
        search = [str(out), str(HERE), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.environment = {"PYTHONPATH": os.pathsep.join(search)}
        self.command = (sys.executable, "-c", UNWARMED + SKETCH_SERVER)
        self._folders = (out / str(number) for number in itertools.count())

    @contextlib.contextmanager
    def serve(self, environment=None, **settings):
        environment = self.environment | (environment or {})
        with (
            Server(next(self._folders), self.command, environment, **settings) as server,
            server.channel() as channel,
        ):
            server.call = lambda *given, **fields: self.call(channel, *given, **fields)
            yield server

    @staticmethod
    def channel(address):
        return grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)])

    def call(self, channel, name, *, caller=None, timeout=60, options=None, **fields):
        """A future, or for a stream an iterator."""
        method = self._pool.FindMethodByName(f"sketch.SketchService.{name}")
        request, response = map(
            message_factory.GetMessageClass, (method.input_type, method.output_type)
        )
        make = channel.unary_stream if method.server_streaming else channel.unary_unary
        stub = make(f"/sketch.SketchService/{name}", request.SerializeToString, response.FromString)
        options = {"metadata": [("x-caller", caller)] if caller else []} | (options or {})
        start = stub if method.server_streaming else stub.future
        return start(request(**fields), timeout=timeout, **options)


@pytest.fixture(scope="session")
def sketch(tmp_path_factory):
    return Sketch(tmp_path_factory.mktemp("sketch"))


@pytest.fixture(scope="session", params=FRONTS)
def front(request):
    return request.param


@pytest.fixture(scope="session")
def sketch_server(sketch, front):
    with sketch.serve(front=front, workers=2) as server:
        yield server


@pytest.fixture
def site():
    with issuer_site() as started:
        yield started


@pytest.fixture
def credentials(tmp_path):
    return Credentials(tmp_path / "credentials")
