"""What only the HTTP front has: Connect's framing, JSON, the page's files, and other sites."""

import gzip
import json
import math
import socket
import subprocess
import sys
import urllib.request

import psutil
import pytest
from google.protobuf.json_format import MessageToDict

from radstat import contract
from radstat_server.errors import InvalidInput
from radstat_server.service import json_messages
from radstat_server.service.settings import BadSetting
from tests.service.connect_channel import ENVELOPE
from tests.service.servers import Server, wait_until
from tests.service.test_settings import load

ADJUST = "/radstat.v1.CompareService/PAdjust"
SIMULATE = "/radstat.v1.SimulationService/SimulateMrmc"
STUDIES = {"auc": [0.8, 0.85], "n_readers": 3, "n_diseased": 20, "n_healthy": 20, "studies": 4}
OWN, GUEST = "https://stats.test", "https://viewer.test"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"http_url": f"{OWN}:443/", "http_origins": GUEST, "max_message_mib": 1}
    with Server(tmp_path_factory.mktemp("http"), front="json", **settings) as started:
        yield started
        assert not started.log()


def post(server, body='{"p": [0.01, 0.04]}', path=ADJUST, **headers):
    return server.ask("POST", path, body, **{"Content_Type": "application/json"} | headers)


def stream(server, body, **headers):
    reply = post(server, body, SIMULATE, Content_Type="application/connect+json", **headers)
    assert reply.status == 200
    found, rest = [], reply.body
    while rest:
        flags, size = ENVELOPE.unpack_from(rest)
        found.append((flags, json.loads(rest[5 : 5 + size])))
        rest = rest[5 + size :]
    return found


def enveloped(message, flags=0):
    return ENVELOPE.pack(flags, len(message)) + message


def test_json_takes_either_spelling_and_answers_in_the_canonical_one(server):
    path = contract.rpcs()["PowerTTest"].path
    first, second = (
        post(server, json.dumps({"n": 20, "delta": 1, name: 0.01}), path)
        for name in ("sig_level", "sigLevel")
    )
    assert first.body == second.body
    assert json.loads(first.body)["sigLevel"] == 0.01
    assert first.headers["Cache-Control"] == "no-store"
    server.audited(request_id=first.headers["X-Request-Id"], outcome="OK")


def test_a_refusal_has_its_status_and_details_that_need_no_protobuf(server):
    reply = post(server, '{"p": [2]}')
    error = json.loads(reply.body)
    assert (reply.status, error["code"]) == (400, "invalid_argument")
    details = {detail["type"]: detail["debug"] for detail in error["details"]}
    assert details["google.rpc.BadRequest"]["fieldViolations"][0]["field"] == "p"
    assert details["google.rpc.ErrorInfo"]["reason"] == "INVALID_INPUT"
    assert not any("=" in detail["value"] for detail in error["details"])


def column(**fields):
    return json.dumps({"data": {"columns": [{"name": "x", **fields}]}})


@pytest.mark.parametrize(
    ("body", "field", "message"),
    [
        ("", "request", "not valid JSON at line 1"),
        (b"\xff\xfe\xfd", "request", "not valid JSON"),
        ("[" * 100_000, "request", "not valid JSON"),
        ("[]", "request", "must be an object"),
        ('{"data": []}', "data", "must be an object"),
        ('{"conf_levle": 0.9}', "request", "'conf_levle', which this server"),
        ('{"conf_levle": null}', "request", "does not know"),
        ('{"mu": 1, "mu": 2}', "request", "twice"),
        ('{"conf_level": 0.9, "confLevel": 0.8}', "conf_level", "twice"),
        ('{"mu": NaN}', "request", "in quotes"),
        ('{"mu": true}', "mu", "takes a number"),
        ('{"mu": 1e999}', "mu", "takes a number"),
        ('{"mu": 1' + "0" * 400 + "}", "mu", "takes a number"),
        ('{"paired": "true"}', "paired", "true or false"),
        ('{"formula": 1}', "formula", "takes text"),
        ('{"formula": "\\ud800"}', "formula", "takes text"),
        ('{"alternative": "bigger"}', "alternative", "ALTERNATIVE_LESS"),
        ('{"alternative": 1.5}', "alternative", "one of"),
        ('{"alternative": true}', "alternative", "one of"),
        ('{"alternative": [1]}', "alternative", "one of"),
        ('{"\\ud800": 1}', "request", "does not know"),
        (column(colour=1), "data", "`data.columns` has the field"),
        (column(doubles={"values": [1, None]}), "data", "takes a number"),
        (column(doubles={"values": [10**400]}), "data", "takes a number"),
        (column(doubles={"values": "12"}), "data", "must be an array"),
        (column(strings={"values": ["\ud800"]}), "data", "takes text"),
        (column(doubles={}, strings={}), "data", "beside its alternative"),
        (column(missing=[-1]), "data", "whole number"),
        (column(missing=[0.5]), "data", "whole number"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_json_that_could_be_misread_is_refused(body, field, message):
    with pytest.raises(InvalidInput, match=message) as refusal:
        json_messages.read(
            contract.rpcs()["TTest"], body if isinstance(body, bytes) else body.encode()
        )
    assert refusal.value.field == field
    str(refusal.value).encode()


def fill_every_field(message, depth=3):
    values = {float: [0.1, math.nan, math.inf, -math.inf, 1e-300], int: [7], bool: [True]}
    values |= {str: ['é"\n'], bytes: [b"\xff\xfe"]}
    for field in message.DESCRIPTOR.fields:
        part = getattr(message, field.name)
        if not field.message_type:
            given = [1] if field.enum_type else values[contract.scalar_type(field)]
            if field.is_repeated:
                part.extend(given)
            else:
                setattr(message, field.name, given[field.number % len(given)])
        elif depth:
            fill_every_field(part.add() if field.is_repeated else part, depth - 1)
    return message


def test_json_is_written_as_protobuf_writes_it():
    for rpc in contract.all_rpcs().values():
        for response in (rpc.response_class(), fill_every_field(rpc.response_class())):
            written = json.loads(json_messages.write(rpc, response.SerializeToString()))
            assert written == MessageToDict(response, always_print_fields_with_no_presence=True)


def test_json_gives_what_binary_gives(server, client, reads):
    reads.loc[0, "score"] = None
    with server.connect() as over_json:
        assert over_json.lm(reads, formula="score ~ reader") == client.lm(
            reads, formula="score ~ reader"
        )
        assert over_json.simulate_mrmc(**STUDIES, seed=1) == client.simulate_mrmc(**STUDIES, seed=1)


def test_a_stream_has_progress_a_result_and_an_end(server):
    request = json.dumps(STUDIES).encode()
    packed = enveloped(gzip.compress(request), flags=1)
    *steps, result, (flags, ending) = stream(server, packed, Connect_Content_Encoding="gzip")
    assert steps[-1] == (0, {"progress": {"done": 4, "total": 4}})
    assert result[1]["info"]["rpc"] == "SimulateMrmc"
    assert (flags, list(ending)) == (2, ["metadata"])
    whole = enveloped(request)
    for body in (b"", request, whole[:-1], whole + whole, enveloped(request, flags=2)):
        [(flags, ending)] = stream(server, body)
        assert (flags, ending["error"]["code"]) == (2, "invalid_argument")
    [(_, ending)] = stream(server, ENVELOPE.pack(0, 2**30))
    assert "max_message_mib" in ending["error"]["message"]


@pytest.mark.parametrize(
    ("given", "status"),
    [
        ({"Content_Type": "application/json; charset=utf-8"}, 200),
        ({"Content_Type": "text/plain"}, 415),
        ({"Content_Type": "application/connect+json"}, 415),
        ({"path": SIMULATE}, 415),
        ({"path": f"{ADJUST}s"}, 404),
        ({"Content_Encoding": "br"}, 501),
        ({"Content_Encoding": "gzip", "body": gzip.compress(b'{"p": [1]}')}, 200),
        ({"Content_Encoding": "gzip", "body": gzip.compress(b'{"p": [1]}')[:-1]}, 400),
        ({"Connect_Protocol_Version": "2"}, 400),
        ({"Connect_Timeout_Ms": "soon"}, 400),
        ({"Connect_Timeout_Ms": "9999999999"}, 200),
        ({"body": [b" " * 2**19] * 3}, 429),  # In chunks, with no length.
    ],
    ids=lambda value: str(value)[:40],
)
def test_headers_are_heeded(server, given, status):
    assert post(server, **given).status == status


def begun(server, length):
    link = socket.create_connection(server.address.split(":"))
    head = f"POST {ADJUST} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    link.sendall(f"{head}Content-Length: {length}\r\nExpect: 100-continue\r\n\r\n".encode())
    return link


def test_a_request_is_asked_for_only_if_it_will_be_read(server):
    for length, first in ((2, b"HTTP/1.1 100 Continue"), (2**21, b"HTTP/1.1 429")):
        with begun(server, length) as link:
            assert link.recv(4096).startswith(first)
    server.audited(outcome="CANCELLED", bytes=None)


def test_a_request_that_is_still_arriving_at_the_stop_is_answered(tmp_path):
    with Server(tmp_path, front="http", drain_seconds=1) as server, begun(server, 10) as first:
        first.recv(4096)
        server.process.terminate()
        wait_until(lambda: not server.is_serving())
        with begun(server, 10) as late, socket.create_connection(server.address.split(":")) as idle:
            late.recv(4096)
            first.sendall(b'{"p": [1]}')
            assert b"Connection: close" in first.recv(4096)
            assert idle.recv(1) == b""  # The port has closed.
            late.sendall(b'{"p": [1]}')
            assert late.recv(4096).startswith(b"HTTP/1.1 200")
        assert (server.process.wait(30), server.log()) == (0, "")


def test_a_reply_that_is_not_read_is_given_up(sketch):
    with sketch.serve(front="http", max_transfer_seconds=1) as server, socket.socket() as link:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        link.connect(("127.0.0.1", int(server.address.split(":")[1])))
        body = json.dumps({"times": [1 / 3] * 400_000})
        head = "POST /sketch.SketchService/Echo HTTP/1.1\r\nHost: localhost\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        link.sendall((head + body).encode())
        assert server.audited(reason="MAX_TRANSFER_SECONDS")["bytes"] == len(body)


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"Host": "rebound.test"}, "HOST_NOT_ALLOWED"),
        ({"Host": "rebound.test:80", "Origin": "http://rebound.test:80"}, "HOST_NOT_ALLOWED"),
        ({"Host": "localhost.rebound.test"}, "HOST_NOT_ALLOWED"),
        ({"Origin": "https://other.test"}, "ORIGIN_NOT_ALLOWED"),
        ({"Origin": "http://127.0.0.1:1"}, "ORIGIN_NOT_ALLOWED"),
        ({"Origin": f"{OWN}.other.test"}, "ORIGIN_NOT_ALLOWED"),
        ({"Origin": "null"}, "ORIGIN_NOT_ALLOWED"),
    ],
)
def test_other_sites_cannot_call_or_read(server, headers, reason):
    reply = post(server, **headers)
    assert server.audited(request_id=reply.headers["X-Request-Id"])["reason"] == reason
    for asked in (
        reply,
        server.ask("GET", "/", **headers),
        server.ask("OPTIONS", ADJUST, **headers),
    ):
        assert asked.status == 403
        assert "Access-Control-Allow-Origin" not in asked.headers
    assert server.ask("GET", "/health", **headers).status == 200


def test_the_page_and_the_sites_that_are_listed_can_call(server):
    assert post(server, Origin=f"http://{server.address}").status == 200
    assert post(server, Host="localhost:9", Origin="http://localhost:9").status == 200
    assert post(server, Host="stats.test", Origin=OWN).status == 200
    for reply in (server.ask("OPTIONS", ADJUST, Origin=GUEST), post(server, Origin=GUEST)):
        assert reply.status < 300
        assert reply.headers["Access-Control-Allow-Origin"] == GUEST
        assert "Access-Control-Allow-Credentials" not in reply.headers


def test_the_pages_files_are_served_under_a_strict_policy_and_no_others(server):
    page = server.ask("GET", "/")
    assert (page.status, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    policy = page.headers["Content-Security-Policy"]
    sources = {word for rule in policy.split("; ") for word in rule.split()[1:]}
    assert sources == {"'none'", "'self'", "blob:", "data:"}
    assert {"default-src 'none'", "script-src 'self'", "style-src 'self'"} < {*policy.split("; ")}
    assert server.ask("GET", "/index.html", If_None_Match=page.headers["ETag"]).status == 304
    for up in ("../", "%2e%2e/", "..%2f", "..%5c", "x/../../", "/"):
        assert server.ask("GET", f"/{up}typescript/package.json").status == 404
    for path in ("/absent.js", "/%00.js", "/" + "a" * 300 + ".js", "/sign-in", ADJUST):
        assert server.ask("GET", path).status == 404


def test_a_malformed_request_leaves_nothing_in_the_log(server):
    with socket.create_connection(server.address.split(":")) as link:
        link.sendall(b"GET / HTTP/1.1\r\nAuthorization : Bearer secret\r\n\r\n")
        assert b" 400 " in link.recv(4096)
    assert not server.log()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"http_listen": "0.0.0.0:1"}, "beyond loopback"),
        ({"http_listen": "127.0.0.1:1", "proxy_provides_tls_and_auth": True}, "needs `http_url`"),
        ({"http_url": "http://stats.test"}, "starts https://"),
        ({"http_url": "https://stats.test/radstat"}, "with no path"),
        ({"http_origins": "*"}, "starts https://"),
        ({"oidc_client_id": "page"}, "needs `oidc_issuer` and `http_listen` and `http_url`"),
    ],
)
def test_unsafe_settings_stop_the_start(settings, message):
    with pytest.raises(BadSetting, match=message):
        load(settings)


def test_without_http_its_library_is_not_loaded():
    script = "import sys; from radstat.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "serve", "--private", "--listen=127.0.0.1:0"]
    modules = subprocess.check_output([*command, "--workers=1"], stdin=subprocess.DEVNULL).split()
    assert b"grpc" in modules
    assert b"aiohttp" not in modules


@pytest.mark.skipif(sys.platform == "win32", reason="Its browser is a shell command.")
def test_the_app_opens_the_page_on_loopback_whatever_the_variables_say(tmp_path, monkeypatch):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("RADSTAT_HTTP_LISTEN", "0.0.0.0:1")
    command = [sys.executable, "-m", "radstat", "app"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            url = app.stdout.readline()
            wait_until(
                lambda: (opened := tmp_path / "opened").exists() and opened.read_text() == url
            )
            sockets = psutil.Process(app.pid).net_connections()
            assert [f"http://{s.laddr.ip}:{s.laddr.port}/\n" for s in sockets] == [url]
            assert url.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert page.status == 200
        finally:
            app.terminate()
    assert app.returncode == 0
