"""What a call's headers hold, from the blocking client and from the asyncio one."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from opentelemetry import baggage, context
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import TracerProvider

import radstat
from radstat import contract
from tests.service.servers import Server, wait_until
from tests.service.test_privacy import watched

TRACER = TracerProvider().get_tracer("test")


def blocking(address, of_connection=None, of_call=None):
    with radstat.connect(address, metadata=of_connection) as client:
        client.p_adjust(p=[0.5], metadata=of_call)


def awaited(address, of_connection=None, of_call=None):
    async def steps():
        async with await radstat.connect_async(address, metadata=of_connection) as client:
            await client.p_adjust(p=[0.5], metadata=of_call)

    asyncio.run(steps())


@pytest.fixture
def stand_in():
    """Its address, and the headers that it last got."""
    rpc, headers = contract.rpcs()["PAdjust"], {}

    def answer(_, call):
        headers.clear()
        headers.update(call.invocation_metadata())
        return rpc.response_class(info={"n": 1}).SerializeToString()

    methods = {rpc.name: grpc.unary_unary_rpc_method_handler(answer)}
    handler = grpc.method_handlers_generic_handler(rpc.service, methods)
    server = grpc.server(ThreadPoolExecutor(1), [handler])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    yield f"127.0.0.1:{port}", headers
    server.stop(None)


@pytest.mark.parametrize("call", [blocking, awaited])
def test_a_calls_metadata_joins_the_connections(stand_in, call):
    address, headers = stand_in
    call(address, {"X-Site": "a", "x-study": "1"}, {"x-study": "2", "x-key-bin": b"\0"})
    del headers["user-agent"]
    assert headers == {"x-site": "a", "x-study": "2", "x-key-bin": b"\0"}


def test_a_given_trace_wins_and_baggage_stays(stand_in):
    address, headers = stand_in
    attached = context.attach(baggage.set_baggage("patient", "Doe"))
    with TRACER.start_as_current_span("study"):
        blocking(address)
        assert set(headers) == {"user-agent", "traceparent"}
        blocking(address, None, {"traceparent": "given"})
        assert headers["traceparent"] == "given"
    context.detach(attached)


@pytest.mark.parametrize(
    "metadata",
    [
        {"Authorization": "secret"},
        {"grpc-timeout": "1S"},
        {"a b": "secret"},
        {"x": "secret\n"},
        {"x": 1},
        {"x-bin": "secret"},
    ],
)
def test_bad_metadata_is_refused_without_its_value(client, metadata):
    with pytest.raises(radstat.InvalidArgument) as refusal:
        client.p_adjust(p=[0.5], metadata=metadata)
    assert refusal.value.field == "metadata"
    assert "secret" not in str(refusal.value)


def test_the_servers_spans_are_children_of_the_callers(tmp_path):
    callers = set()
    with watched(tmp_path) as (gather, settings), Server(tmp_path / "server", **settings) as server:
        for call in (blocking, awaited):
            with TRACER.start_as_current_span("study") as span:
                call(server.address)
            callers.add((span.context.trace_id, span.context.span_id))
        wait_until(lambda: len(server.audit()) == 2)
        _, exported = gather(server, signal.SIGTERM)
    assert callers == {
        (int.from_bytes(span.trace_id), int.from_bytes(span.parent_span_id))
        for resource in ExportTraceServiceRequest.FromString(exported).resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    }
