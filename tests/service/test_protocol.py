"""The server as a third-party client sees it."""

from types import SimpleNamespace

import grpc
import pytest
from google.protobuf import json_format
from google.rpc import error_details_pb2
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from grpc_status import rpc_status

from radstat.v1.reader_study_pb2 import MrmcRequest, MrmcResponse

SERVICE = "radstat.v1.ReaderStudyService"


@pytest.fixture(scope="module")
def channel(client):
    with grpc.insecure_channel(client.address, [("grpc.enable_http_proxy", 0)]) as opened:
        yield opened


def request(*more, **fields):
    columns = [
        {"name": "truth", "logicals": {"values": [False, False, True, True, True]}},
        {"name": "rating", "doubles": {"values": [1, 3, 2, 4, 0]}, "missing": [4]},
        {"name": "reader", "factor": {"levels": ["A"], "codes": [0, 0, 0, 0, 7]}, "missing": [4]},
        {"name": "case", "strings": {"values": list("abcde")}},
    ]
    fields = {"data": {"columns": [*columns, *more]}, "fixed": "FIXED_READERS", **fields}
    return json_format.ParseDict(fields, MrmcRequest()).SerializeToString()


def send(channel, payload):
    return MrmcResponse.FromString(channel.unary_unary(f"/{SERVICE}/Mrmc")(payload, timeout=30))


def factor(**fields):
    return {"name": "x", "factor": {"levels": ["a", "b"], "codes": [0] * 5, **fields}}


def test_every_kind_of_column_and_missing_rows(channel):
    response = send(channel, request())
    assert response.modalities[0].estimate == 0.75
    assert (response.info.n, response.info.n_dropped) == (4, 1)
    assert response.info.version
    assert not response.modalities[0].HasField("p_value")


@pytest.mark.parametrize(
    ("payload", "field", "remedy"),
    [
        (request({"name": "x", "doubles": {"values": [1]}}), "data.columns[4].values", "every row"),
        (request({**factor(), "name": "case"}), "data.columns[4].name", "rename"),
        (request({**factor(), "name": ""}), "data.columns[4].name", "give it one"),
        (request({"name": "x"}), "data.columns[4].values", "set one kind"),
        (request({**factor(), "missing": [5]}), "data.columns[4].missing", "from 0"),
        (request(factor(codes=[0, 1, 2, 0, 0])), "data.columns[4].factor.codes", "from 0"),
        (request(factor(levels=["a", "a"])), "data.columns[4].factor.levels", "once"),
        (request(method=99), "method", "'orh'"),
        (request(conf_level=0), "conf_level", "above 0 and below 1"),
        (request(rating="é" * 100_000), "rating", "its columns are"),
        (request() + b"\xf8\x07\x01", "request", "upgrade the server"),
        (request() + b"\x0a\x03\xf8\x07\x01", "request.data", "upgrade the server"),
        (b"\xff\xff", "request", "protos"),
        (b"", "data", "required"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_request_is_refused(channel, payload, field, remedy):
    with pytest.raises(grpc.RpcError) as failure:
        send(channel, payload)
    assert failure.value.code() is grpc.StatusCode.INVALID_ARGUMENT
    assert remedy in failure.value.details()
    details = error_details_pb2.BadRequest()
    rpc_status.from_call(failure.value).details[0].Unpack(details)
    assert details.field_violations[0].field == field


@pytest.mark.parametrize("service", ["", SERVICE])
def test_health(channel, service):
    answer = health_pb2_grpc.HealthStub(channel).Check(
        health_pb2.HealthCheckRequest(service=service)
    )
    assert answer.status == health_pb2.HealthCheckResponse.SERVING


@pytest.mark.parametrize("version", ["v1", "v1alpha"])
def test_reflection(channel, version):
    path = f"/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo"
    renamed = SimpleNamespace(stream_stream=lambda _, **codec: channel.stream_stream(path, **codec))
    database = ProtoReflectionDescriptorDatabase(renamed)
    services = database.get_services()
    assert {SERVICE, "grpc.health.v1.Health", path.split("/")[1]} <= set(services)
    assert all(database.FindFileContainingSymbol(service).service for service in services)
    assert database.FindFileContainingSymbol(SERVICE).service[0].method[0].name == "Mrmc"
    with pytest.raises(grpc.RpcError, match="INVALID_ARGUMENT"):
        next(channel.stream_stream(path)(iter([b"\xff"])))
