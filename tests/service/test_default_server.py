"""A site names a server, and leaving out the address then reaches it and no other."""

import pytest

import radstat
from radstat import connection, default_server
from radstat.cli import main
from radstat.security import Security
from tests.service.servers import Server, wait_until

COMMAND = ["p-adjust", "--p", "0.5", "--retries=0"]


@pytest.fixture
def file(credentials, monkeypatch):
    """Where the site's settings would be. No private server can start."""
    for name in ("RADSTAT_SERVER", "RADSTAT_CLIENT_CONFIG", "RADSTAT_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(default_server, "_SITE_FILE", credentials / "client.toml")
    monkeypatch.setattr(connection, "PrivateServer", None)
    return credentials / "client.toml"


def test_calls_without_an_address_reach_the_audit_log(tmp_path, credentials, file, monkeypatch):
    with Server(tmp_path, **credentials.tls_settings(), **credentials.token_settings()) as server:
        text = f"server = '{server.address}'\r\nca = 'ca.pem'\r\ntoken_file = 'token'"
        file.write_text(text, "utf-8-sig")
        with radstat.connect() as client:
            assert client.p_adjust(p=[0.5]).info.n == 1
            assert not client.is_private
        assert main(COMMAND) == main(["health"]) == 0
        monkeypatch.setenv("RADSTAT_TOKEN", credentials.issuer.token(sub="own"))
        assert main(COMMAND) == 0
        file.unlink()
        monkeypatch.setenv("RADSTAT_SERVER", server.address)
        assert main([*COMMAND, f"--ca={credentials / 'ca.pem'}"]) == 0
        wait_until(lambda: len(server.audit()) == 4)
    assert [line["caller"] for line in server.audit()] == ["token:viewer"] * 2 + ["token:own"] * 2
    assert main(COMMAND) == 1


def test_the_files_credentials_go_to_its_server_alone(file, tmp_path, monkeypatch):
    choose, none = default_server.choose, Security()
    assert choose(None, none) == ("private", none)
    file.write_text("server = 'site.test:1'\ntls = true\ncert = '~/a.pem'\nkey = 'a.key'")
    monkeypatch.setenv("HOME", str(tmp_path))
    site = Security(tls=True, cert=tmp_path / "a.pem", key=file.parent / "a.key")
    assert choose(None, none) == ("site.test:1", site)
    assert choose(None, Security(cert="b.pem"))[1] == Security(tls=True, cert="b.pem")
    for address in ("other.test:1", "private"):
        assert choose(address, none) == (address, none)
    (tmp_path / "own.toml").write_text("server = 'own.test:1'")
    monkeypatch.setenv("RADSTAT_CLIENT_CONFIG", str(tmp_path / "own.toml"))
    assert choose(None, none) == ("own.test:1", none)
    monkeypatch.setenv("RADSTAT_SERVER", "named.test:1")
    assert choose(None, none) == ("named.test:1", none)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "cannot be read"),
        ("", "lacks the line"),
        ("server = site.test:1", "is not TOML"),
        ("sever = 'site.test:1'", "unknown setting 'sever'"),
        ("server = ''", "needs a text"),
        ("server = 'site.test:1'\ntls = 'false'", "needs true or false"),
    ],
)
def test_a_faulty_file_is_no_reason_to_go_private(file, monkeypatch, text, message):
    if text is None:
        monkeypatch.setenv("RADSTAT_CLIENT_CONFIG", str(file))
    else:
        file.write_text(text)
    with pytest.raises(radstat.InvalidArgument, match=message):
        radstat.connect()
