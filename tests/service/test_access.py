"""Only known callers get in, and clients talk only to the server that they expect."""

import ssl
import time
import urllib.error
import urllib.request
from datetime import UTC, datetime

import grpc
import pytest
from cryptography import x509
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

import radstat
from radstat.cli import main
from radstat.security import Security
from tests.service.credentials import Credentials, Issuer
from tests.service.servers import Server, wait_until

FREE = "127.0.0.1:0"
PAST = {
    "not_before": datetime(2020, 1, 1, tzinfo=UTC),
    "not_after": datetime(2021, 1, 1, tzinfo=UTC),
}


def serve_both(folder, credentials, **settings):
    usual = credentials.tls_settings() | credentials.token_settings()
    usual |= {"client_ca": credentials / "ca.pem", "certificate_listen": FREE}
    return Server(folder, **usual | settings)


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Credentials(tmp_path_factory.mktemp("credentials"))


@pytest.fixture(scope="module")
def server(tmp_path_factory, known, front):
    allowed = "cert:pacs,token:viewer"
    more = {"health_listen": FREE, "metrics_listen": FREE, "allowed_callers": allowed}
    with serve_both(tmp_path_factory.mktemp("server"), known, front=front, **more) as started:
        yield started


def call(server, credentials, purpose="listening", **options):
    with server.connect(purpose, **{"ca": credentials / "ca.pem"} | options) as client:
        return client.p_adjust(p=[0.01, 0.04], timeout=30)


def is_served(*given, **options):
    try:
        return call(*given, **options).info.n == 2
    except (radstat.AccessDenied, radstat.ServerUnavailable):
        return False


def own_certificate(credentials):
    return {"cert": credentials / "client.pem", "key": credentials / "client.key"}


def test_a_token_or_a_certificate_lets_a_caller_in_by_name(server, known):
    assert is_served(server, known, token=known.issuer.token)
    assert is_served(server, known, "certificates", **own_certificate(known))
    server.audited(caller="token:viewer", rpc="PAdjust", outcome="OK")
    server.audited(caller="cert:pacs", rpc="PAdjust", outcome="OK")


@pytest.mark.parametrize(
    ("make", "reason", "word"),
    [
        (lambda issuer: None, "needs a bearer token", "NO_CREDENTIALS"),
        (lambda issuer: "nonsense", "malformed", "TOKEN_MALFORMED"),
        (lambda issuer: issuer.token(exp=time.time() - 1), "expired", "TOKEN_EXPIRED"),
        (lambda issuer: issuer.token(exp=None), "lacks", "TOKEN_CLAIM_MISSING"),
        (lambda issuer: issuer.token(sub=None), "lacks", "TOKEN_CLAIM_MISSING"),
        (lambda issuer: issuer.token(aud=None), "lacks", "TOKEN_CLAIM_MISSING"),
        (
            lambda issuer: issuer.token(nbf=time.time() + 600),
            "not valid yet",
            "TOKEN_NOT_YET_VALID",
        ),
        (lambda issuer: issuer.token(aud="pacs"), "another audience", "TOKEN_AUDIENCE"),
        (lambda issuer: issuer.token(iss="https://issuer.tes"), "another issuer", "TOKEN_ISSUER"),
        (lambda issuer: issuer.token(algorithm="none"), "accepted algorithm", "TOKEN_ALGORITHM"),
        (
            lambda issuer: issuer.token(algorithm="HS256", key="k" * 32),
            "accepted algorithm",
            "TOKEN_ALGORITHM",
        ),
        (lambda issuer: Issuer().token(), "key of the issuer", "TOKEN_SIGNATURE"),
        (lambda issuer: Issuer("second").token(), "key of the issuer", "TOKEN_KEY_UNKNOWN"),
        (lambda issuer: issuer.token(sub="stranger"), "does not serve", "CALLER_NOT_ALLOWED"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_token_is_refused(server, known, make, reason, word):
    with pytest.raises(radstat.AccessDenied, match=reason) as refusal:
        call(server, known, token=make(known.issuer))
    line = server.audited(request_id=refusal.value.request_id)
    assert line["outcome"] in ("UNAUTHENTICATED", "PERMISSION_DENIED")
    assert line["bytes"] is None
    assert line["reason"] == word


def test_a_token_may_be_long_but_not_endless(server, known):
    assert is_served(server, known, token=known.issuer.token(groups="g" * 20_000))
    with pytest.raises(radstat.RadstatError, match=r"^received metadata size|more than 32768"):
        call(server, known, token=known.issuer.token(groups="g" * 30_000))


def test_a_bad_certificate_is_refused(server, known):
    expired = known.issue("expired", "pacs.test", common_name="pacs", **PAST)
    forged = known.issue("forged", "pacs.test", common_name="pacs", authority=known.other_authority)
    stranger = known.issue("stranger", "stranger.test")
    for options in ({}, expired, forged, stranger):
        assert not is_served(server, known, "certificates", **options)
    # gRPC has a port for each kind of caller.
    by_token = is_served(server, known, "certificates", token=known.issuer.token())
    assert by_token is (server.front == "http")
    assert is_served(server, known, **own_certificate(known)) is (server.front == "http")


def test_only_the_health_check_is_open(server, known):
    def is_healthy(channel):
        answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        return answer.status == answer.SERVING

    with Security(ca=known / "ca.pem").channel(server.addresses["listening"]) as channel:
        assert is_healthy(channel)
        with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
            ProtoReflectionDescriptorDatabase(channel).get_services()
    with Security().channel(server.addresses["health"]) as channel:
        assert is_healthy(channel)
    with server.connect("health") as client, pytest.raises(radstat.ServerError, match="lacks"):
        client.p_adjust(p=[0.5])


def test_metrics_need_the_same_credentials(server, known):
    def scrape(headers=None, certificate=None):
        context = ssl.create_default_context(cafile=known / "ca.pem")
        if certificate:
            context.load_cert_chain(*certificate.values())
        direct = urllib.request.ProxyHandler({})
        opener = urllib.request.build_opener(direct, urllib.request.HTTPSHandler(context=context))
        url = f"https://{server.addresses['metrics']}/metrics"
        with opener.open(urllib.request.Request(url, headers=headers or {})) as page:
            return page.read().decode()

    assert "radstat_workers 1" in scrape({"Authorization": f"Bearer {known.issuer.token()}"})
    assert "radstat_workers 1" in (page := scrape(certificate=own_certificate(known)))
    for setting, name in (("tls_cert", "server.pem"), ("client_ca", "ca.pem")):
        end = x509.load_pem_x509_certificate((known / name).read_bytes()).not_valid_after_utc
        series = f'radstat_certificate_expiry_timestamp_seconds{{setting="{setting}"}} '
        assert float(page.partition(series)[2].split()[0]) == end.timestamp()
    for headers in ({}, {"Authorization": f"Bearer {known.issuer.token(sub='stranger')}"}):
        with pytest.raises(urllib.error.HTTPError, match="401"):
            scrape(headers)


def test_the_client_verifies_the_server(server, known):
    token = known.issuer.token()
    for options in ({"ca": known / "other-ca.pem"}, {"ca": None, "tls": True}, {"ca": None}):
        with pytest.raises(radstat.ServerUnavailable, match="TLS"):
            call(server, known, token=token, **options)


@pytest.mark.parametrize("address", ["stats.invalid:443", "localhost.invalid:1", "192.0.2.1:443"])
def test_beyond_loopback_tls_is_on_and_a_token_needs_it(address, monkeypatch):
    monkeypatch.setattr(grpc, "secure_channel", lambda *_: "secure")
    monkeypatch.setattr(grpc, "insecure_channel", lambda *_: "plaintext")
    assert Security().channel(address) == "secure"
    assert Security(tls=False).channel(address) == "plaintext"
    with pytest.raises(radstat.InvalidArgument, match="never sent") as refusal:
        Security(tls=False, token="secret").channel(address)
    assert "secret" not in f"{refusal.value} {Security(token='secret')}"


def test_the_command_line_has_the_same_options(server, known, monkeypatch, capsys):
    address = server.addresses["listening"]
    command = ["p-adjust", "--p", "0.5", "--ca", str(known / "ca.pem"), "--retries=0", "--server"]
    assert main([*command, address]) == 1
    assert "needs a bearer token" in capsys.readouterr().err
    assert main([*command, address, f"--token-file={known / 'token'}"]) == 0
    own = [f"--{name}={path}" for name, path in own_certificate(known).items()]
    assert main([*command, server.addresses["certificates"], *own]) == 0
    assert main([*command, server.addresses["certificates"], own[0]]) == 1
    assert "--cert and --key go together" in capsys.readouterr().err
    monkeypatch.setenv("RADSTAT_TOKEN", known.issuer.token())
    assert main([*command, address]) == 0


def test_certificates_and_keys_rotate_without_a_restart(tmp_path, credentials, front):
    token, other = credentials.issuer.token(), credentials.other_authority
    with serve_both(tmp_path, credentials, front=front) as server:
        (credentials / "server.key").write_text("half written")
        (credentials / "draft").write_text('{"error": "try again later"}')
        (credentials / "draft").replace(credentials / "jwks.json")
        wait_until(lambda: "keeping the token keys" in server.log())
        assert is_served(server, credentials, token=token)
        assert "keeping the certificates" in server.log()

        issuer = Issuer("second")
        (credentials / "jwks.json").write_text(issuer.key_set())
        assert is_served(server, credentials, token=issuer.token())
        assert not is_served(server, credentials, token=token)

        credentials.issue("server", "127.0.0.1", authority=other)
        assert not is_served(server, credentials, token=issuer.token())
        other.cert_pem.write_to_path(credentials / "ca.pem")
        assert is_served(server, credentials, token=issuer.token())
        assert not is_served(server, credentials, "certificates", **own_certificate(credentials))
        renewed = credentials.issue("client", "pacs.test", authority=other)
        assert is_served(server, credentials, "certificates", **renewed)

        (credentials / "jwks.json").write_text('{"keys": []}')
        wait_until(lambda: not is_served(server, credentials, token=issuer.token()))

        assert is_served(server, credentials, "certificates", **renewed)
        credentials.issue("server", "elsewhere.test", authority=other)
        assert not is_served(server, credentials, "certificates", **renewed)


def test_keys_come_from_a_url_which_strangers_cannot_make_us_hammer(tmp_path, credentials, site):
    with serve_both(tmp_path, credentials, oidc_jwks=f"{site.url}/keys") as server:
        assert is_served(server, credentials, token=site.issuer.token())
        site.issuer = Issuer("second")
        wait_until(lambda: is_served(server, credentials, token=site.issuer.token()))
    assert site.fetches == ["/realms/hospital/keys"] * 2
