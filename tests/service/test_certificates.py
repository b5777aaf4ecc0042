"""Certificates are replaced, withdrawn and expire while the server runs."""

import sys
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

import radstat
from radstat_server.service import tls
from radstat_server.service.origin import Handshake
from radstat_server.service.settings import BadSetting
from radstat_server.service.status import CallFailed
from tests.service.servers import Server, wait_until
from tests.service.test_access import FREE, is_served, own_certificate, serve_both

NOW, DAY = datetime.now(UTC), timedelta(days=1)
# A server whose certificates age by as many days as the file `days` says.
AGEING = """
import sys, datetime as d, pathlib
from radstat_server.service import command, tls
days = lambda: int(pathlib.Path("days").read_text() or 0)
tls._now = lambda: d.datetime.now(d.UTC) + d.timedelta(days())
sys.exit(command.main(sys.argv[1:]))
"""


def reissue(credentials, key=None, start=NOW - DAY, use=x509.ExtendedKeyUsageOID.SERVER_AUTH):
    """Replace the server's certificate with one that trustme would not make."""
    key, authority = key or ec.generate_private_key(ec.SECP256R1()), credentials.authority
    old = x509.load_pem_x509_certificate((credentials / "server.pem").read_bytes())
    names = old.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    builder = x509.CertificateBuilder(
        old.issuer, old.subject, key.public_key(), 1, start, start + 90 * DAY
    )
    builder = builder.add_extension(names, False).add_extension(x509.ExtendedKeyUsage([use]), False)
    signer = serialization.load_pem_private_key(authority.private_key_pem.bytes(), None)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    key_pem = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (credentials / "server.key").write_bytes(key_pem)
    (credentials / "server.pem").write_bytes(
        builder.sign(signer, hashes.SHA256()).public_bytes(pem)
    )


def test_only_a_certificate_that_can_shake_hands_is_taken(tmp_path, credentials, front):
    files = credentials.tls_settings()
    with Server(tmp_path, front=front, **files) as server:
        for details, message in [
            ({"key": ec.generate_private_key(ec.SECP521R1())}, "kind of key"),
            ({"key": ec.generate_private_key(ec.SECP256K1())}, "kind of key"),
            ({"key": ed25519.Ed25519PrivateKey.generate()}, "kind of key"),
            ({"key": rsa.generate_private_key(65537, 1024)}, "kind of key"),
            ({"start": NOW + DAY}, "not valid until"),
            ({"start": NOW - 91 * DAY}, "expired on"),
            ({"use": x509.ExtendedKeyUsageOID.CLIENT_AUTH}, "not for a server"),
        ]:
            reissue(credentials, **details)
            assert is_served(server, credentials)
            assert message in server.log()
            with pytest.raises(BadSetting, match=message):
                tls.Certificates(*files.values(), None)
        assert "using the new" not in server.log()
        usual = [ec.generate_private_key(ec.SECP384R1()), rsa.generate_private_key(65537, 2048)]
        for number, key in enumerate(usual, 1):
            reissue(credentials, key)
            assert is_served(server, credentials)
            assert server.log().count("using the new") == number


def test_a_certificate_that_came_early_is_taken_in_its_time(credentials, monkeypatch):
    certificates = tls.Certificates(*credentials.tls_settings().values(), None)
    reissue(credentials, start=NOW + DAY)
    for days, taken in ((0, False), (2, True)):
        monkeypatch.setattr(tls, "_now", lambda days=days: NOW + days * DAY)
        certificates.refresh()
        assert (certificates.expiries()["tls_cert"] < NOW + 100 * DAY) is taken


def test_an_expiry_is_announced_and_turns_health_until_the_renewal(tmp_path, credentials):
    reissue(credentials)
    (tmp_path / "days").write_text("0")
    settings = credentials.tls_settings() | {"health_listen": FREE}
    with (
        Server(tmp_path, (sys.executable, "-c", AGEING), **settings) as server,
        server.connect("health") as probe,
    ):
        assert probe.is_serving()
        assert not server.log()
        (tmp_path / "days").write_text("80")
        wait_until(lambda: "a certificate in `tls_cert` expires on" in server.log())
        assert probe.is_serving()
        (tmp_path / "days").write_text("90")
        assert not probe.is_serving()
        wait_until(lambda: "not serving: the server's certificate has expired" in server.log())
        credentials.issue("server", "127.0.0.1")
        wait_until(lambda: "serving again" in server.log())
        assert probe.is_serving()


def test_a_connection_does_not_outlast_its_certificate(credentials, monkeypatch):
    certificates = tls.Certificates(*credentials.tls_settings().values(), credentials / "ca.pem")
    brief = credentials.issue("brief", "brief.test", not_after=NOW + DAY)["cert"].read_bytes()
    assert certificates.holder(Handshake(brief, 0)) == "brief.test"
    monkeypatch.setattr(tls, "_now", lambda: NOW + 2 * DAY)
    with pytest.raises(CallFailed) as refusal:
        certificates.holder(Handshake(brief, 0))
    assert refusal.value.reason == "CERTIFICATE_EXPIRED"


@pytest.mark.parametrize("through_an_intermediate", [False, True])
def test_a_withdrawn_authority_ends_open_connections(
    sketch, tmp_path, credentials, through_an_intermediate, front
):
    roots = {"kept": credentials.authority, "withdrawn": credentials.other_authority}
    trusted = credentials / "callers.pem"
    trusted.write_bytes(b"".join(root.cert_pem.bytes() for root in roots.values()))
    with sketch.serve(
        **credentials.tls_settings(), client_ca=trusted, workers=2, front=front
    ) as server:
        channels = {}
        for name, root in roots.items():
            issuer = root.create_child_ca() if through_an_intermediate else root
            own = credentials.issue(name, f"{name}.test", authority=issuer)
            channels[name] = server.channel(ca=credentials / "ca.pem", **own)
            assert sketch.call(channels[name], "Work").result().process
        under_way = sketch.call(channels["kept"], "Work", until=str(tmp_path / "end"))
        wait_until((tmp_path / "end.begun").exists)

        (credentials / "server.key").write_text("An unfinished rotation holds up no withdrawal.")
        roots["kept"].cert_pem.write_to_path(trusted)
        wait_until(lambda: "using the new authorities" in server.log())
        assert "withdrawn an authority" in sketch.call(channels["withdrawn"], "Work").details()
        server.audited(reason="AUTHORITY_WITHDRAWN")
        wait_until(lambda: front == "http" or "connect anew" in server.log())
        wait_until(lambda: not sketch.call(channels["kept"], "Work").exception())
        assert all(sketch.call(channels["withdrawn"], "Work").exception() for _ in range(5))

        (tmp_path / "end").touch()
        assert under_way.result().process
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_groups_let_in_no_certificate_that_is_not_named(tmp_path, credentials):
    with serve_both(tmp_path, credentials, allowed_groups="stats") as server:
        assert not is_served(server, credentials, "certificates", **own_certificate(credentials))
        server.audited(caller="cert:pacs", reason="CALLER_NOT_ALLOWED")


def test_the_client_blames_a_certificate_and_not_the_network(tmp_path, credentials):
    with (
        Server(tmp_path, **credentials.tls_settings()) as server,
        server.connect(ca=credentials / "other-ca.pem") as client,
        pytest.raises(radstat.ServerUnavailable, match=r"^The certificate of the server at"),
    ):
        client.p_adjust(p=[0.5])
