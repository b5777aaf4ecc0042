"""Settings come from flags, variables or a file, and a bad one stops the start."""

import dataclasses
import os
import re
import subprocess
import tomllib
from functools import partial

import pytest

from radstat_server.service import configuration, process, tls
from radstat_server.service.access import Gate
from radstat_server.service.settings import BadSetting, Settings
from tests.service.servers import ROOT, SERVE, flags
from tests.service.test_access import PAST


def load(settings=None, **environment):
    return configuration.load(configuration.parse_flags(flags(settings or {})), environment)


def test_a_flag_beats_a_variable_which_beats_the_file(tmp_path):
    file = tmp_path / "radstat.toml"
    file.write_text(
        'max_rows = 1\nmax_columns = 1\nmax_levels = 1\noidc_algorithms = ["PS256", "EdDSA"]\n'
        "proxy_provides_tls_and_auth = true"
    )
    variables = {"RADSTAT_MAX_ROWS": "2", "RADSTAT_MAX_COLUMNS": "2", "RADSTAT_CONFIG": str(file)}
    found = load({"max_rows": 3}, **variables)
    assert (found.max_rows, found.max_columns, found.max_levels) == (3, 2, 1)
    assert found.oidc_algorithms == ("PS256", "EdDSA")
    assert found.proxy_provides_tls_and_auth


def test_a_callers_name_may_have_commas():
    proxy = {"proxy_provides_tls_and_auth": True, "proxy_caller_header": "x-user"}
    found = load(proxy | {"allowed_callers": "proxy:CN=a,O=b, proxy:CN=c"})
    assert found.allowed_callers == ("proxy:CN=a,O=b", "proxy:CN=c")


def test_a_private_server_takes_only_limits_from_variables():
    found = load({"private": True}, RADSTAT_MAX_ROWS="7", RADSTAT_TLS_CERT="x", RADSTAT_CONFIG="x")
    assert found == Settings(max_rows=7)


def test_the_variables_of_clients_and_of_kubernetes_are_ignored():
    names = [
        "TOKEN",
        "SERVER",
        "CLIENT_CONFIG",
        "PORT",
        "SERVICE_HOST",
        "SERVICE_PORT_METRICS",
        "PORT_50051_TCP",
    ]
    assert load(**{f"RADSTAT_{name}": "x" for name in names}) == Settings()


@pytest.mark.parametrize(
    ("settings", "environment", "message"),
    [
        ({"workers": 0}, {}, "--workers is '0'; give a whole number from 1"),
        ({"listen": "50051"}, {}, "give HOST:PORT"),
        ({}, {"RADSTAT_MAX_ROWS": "1e6"}, "RADSTAT_MAX_ROWS is '1e6'"),
        ({}, {"RADSTAT_CLIENTCA": "x"}, "did you mean RADSTAT_CLIENT_CA"),
        ({}, {"RADSTAT_PROXY_PROVIDES_TLS_AND_AUTH": "no"}, "true or false"),
        ({}, {"RADSTAT_OIDC_AUDIENCE": ""}, "give a value"),
        ({"tls_cert": "absent.pem"}, {}, "no such file"),
        ({"tls_cert": __file__}, {}, "`tls_cert` needs `tls_key`"),
        ({"client_ca": __file__}, {}, "`client_ca` needs `tls_cert`"),
        ({"oidc_issuer": "a"}, {}, "needs `oidc_audience`"),
        ({"oidc_issuer": "http://issuer.invalid", "oidc_audience": "a"}, {}, "be discovered"),
        ({"oidc_jwks": __file__}, {}, "needs `oidc_issuer`"),
        ({"allowed_groups": "a"}, {}, "needs `oidc_issuer`"),
        ({"allowed_groups": "[]"}, {}, "leave the setting out"),
        ({"allowed_groups": "[1]"}, {}, "a list of texts"),
        ({"allowed_callers": '["cert:a", "b"]'}, {}, "as the audit log has them"),
        ({"trusted_proxies": "proxy.invalid"}, {}, "give IP addresses"),
        ({"oidc_algorithms": "RS256,none"}, {}, "choose from"),
        ({"oidc_algorithms": "HS256"}, {}, "choose from"),
        ({"oidc_jwks": "http://issuer.invalid/keys"}, {}, "starts https://"),
        ({"oidc_jwks": "http://localhost:1@issuer.invalid/keys"}, {}, "starts https://"),
        ({"dask_scheduler": "tcp://dask.invalid:8786"}, {}, "starts tls://"),
        ({"allowed_callers": "cert:pacs"}, {}, "to name callers"),
        ({"proxy_caller_header": "x-user"}, {}, "needs `proxy_provides_tls_and_auth`"),
        ({"config": __file__}, {}, "as TOML"),
    ],
)
def test_a_bad_setting_is_named(settings, environment, message):
    with pytest.raises(BadSetting, match=message):
        load(settings, **environment)


def test_a_misspelt_setting_in_the_file_is_refused(tmp_path):
    (tmp_path / "radstat.toml").write_text("max-rows = 5")
    with pytest.raises(BadSetting, match="did you mean max_rows"):
        load({"config": tmp_path / "radstat.toml"})


@pytest.mark.parametrize("name", ["listen", "metrics_listen"])
@pytest.mark.parametrize("address", ["0.0.0.0:1", "[::]:1", "localhost.invalid:1", "192.0.2.1:1"])
def test_beyond_loopback_takes_both_tls_and_authentication_or_a_proxy(credentials, name, address):
    encrypted, tokens = credentials.tls_settings(), credentials.token_settings()
    for half in ({}, encrypted, tokens):
        with pytest.raises(BadSetting, match="beyond loopback"):
            load({name: address} | half)
    certificates = encrypted | {"client_ca": credentials / "ca.pem"}
    for whole in (encrypted | tokens, certificates, {"proxy_provides_tls_and_auth": True}):
        assert getattr(load({name: address} | whole), name) == address


def test_unusable_certificates_are_named(credentials):
    server, key = credentials.tls_settings().values()
    expired = credentials.issue("expired", "localhost", **PAST).values()
    for files, message in [
        ((key, key, None), "`tls_cert` holds no PEM"),
        ((server, server, None), "`tls_key` holds no PEM"),
        ((server, credentials / "client.key", None), "is not the key"),
        ((server, key, key), "`client_ca` holds no PEM"),
        ((*expired, None), "expired on 2021-01-01"),
    ]:
        with pytest.raises(BadSetting, match=message):
            tls.Certificates(*files)


def test_keys_that_could_check_no_token_stop_the_start(credentials):
    with pytest.raises(BadSetting, match="no key for the signatures"):
        Gate(load(credentials.token_settings() | {"oidc_algorithms": "PS256"}))


def test_the_command_says_what_is_wrong_in_one_line(credentials):
    settings = credentials.token_settings() | {"oidc_jwks": credentials / "ca.pem"}
    ended = subprocess.run([*SERVE, *flags(settings)], capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert ended.stderr.startswith("radstat: cannot read a key set from --oidc-jwks")
    assert ended.stderr.count("\n") == 1


def test_workers_follow_the_containers_quota(tmp_path):
    usable_processors = partial(process.usable_processors, membership=tmp_path / "absent")
    unlimited = usable_processors(tmp_path)
    (tmp_path / "cpu").mkdir()
    (tmp_path / "cpu/cpu.cfs_period_us").write_text("100000\n")
    for quota, expected in (("-1", unlimited), ("100000", 1)):
        (tmp_path / "cpu/cpu.cfs_quota_us").write_text(f"{quota}\n")
        assert usable_processors(tmp_path) == expected
    (tmp_path / "cpu/cpu.cfs_quota_us").unlink()
    for quota, expected in (("max", unlimited), ("50000", 1), ("150000", min(2, unlimited))):
        (tmp_path / "cpu.max").write_text(f"{quota} 100000\n")
        assert usable_processors(tmp_path) == expected


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ("0::/system.slice/radstat.service", {"{}/cpu.max": "{} 100000"}),
        (
            "4:memory:/other\n3:cpu,cpuacct:/system.slice/radstat.service\n0::/",
            {"cpu/{}/cpu.cfs_quota_us": "{}", "cpu/{}/cpu.cfs_period_us": "100000"},
        ),
    ],
    ids=["v2", "v1"],
)
def test_workers_follow_the_least_quota_above_the_process(tmp_path, monkeypatch, line, files):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    (tmp_path / "membership").write_text(f"{line}\n")
    for group, quota, expected in [
        ("system.slice/other.service", 100_000, 16),
        ("system.slice/radstat.service", 450_000, 5),
        ("system.slice", 800_000, 5),
        ("system.slice", 300_000, 3),
    ]:
        for name, text in files.items():
            (path := tmp_path / name.format(group)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{text.format(quota)}\n")
        assert process.usable_processors(tmp_path, tmp_path / "membership") == expected


def check(*given):
    return subprocess.run([*SERVE, "--check", *given], capture_output=True, text=True, timeout=60)


def test_the_sample_has_every_setting_and_passes_the_check(tmp_path, credentials, site):
    sample = (ROOT / "deploy/radstat.toml").read_text()
    offered = tomllib.loads(re.sub(r"(?m)^# (\w+ = )", r"\1", sample))
    assert set(offered) == {field.name for field in dataclasses.fields(Settings)}
    assert all(value == getattr(Settings, n) for n, value in offered.items() if n[:4] == "max_")

    sample = sample.replace("/etc/radstat", str(credentials.folder))
    (file := tmp_path / "radstat.toml").write_text(sample.replace(offered["oidc_issuer"], site.url))
    ended = check(f"--config={file}", "--trusted-proxies=10.0.0.0/8")
    assert (ended.returncode, ended.stderr) == (0, "")
    (printed := tmp_path / "printed.toml").write_text(ended.stdout)
    assert load({"config": printed}) == load({"config": file, "trusted_proxies": "10.0.0.0/8"})

    site.down = True
    assert "cannot discover the keys of --oidc-issuer" in check(f"--config={file}").stderr
    ended = check(f"--config={file}", f"--tls-key={credentials / 'client.key'}")
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "is not the key" in ended.stderr


def test_an_array_keeps_the_commas_in_its_names(tmp_path, credentials):
    (tmp_path / "radstat.toml").write_text(
        'allowed_groups = ["CN=Röntgen,OU=Groups", "b"]', "utf-8"
    )
    found = load(credentials.token_settings() | {"config": tmp_path / "radstat.toml"})
    assert found.allowed_groups == ("CN=Röntgen,OU=Groups", "b")


def test_the_manual_has_every_setting_and_each_limits_default():
    manual = (ROOT / "docs/server.md").read_text("utf-8")
    for field in dataclasses.fields(Settings):
        assert f"`{field.name}`" in manual
        if field.name.startswith("max_"):
            assert f"| `{field.name}` | {field.default:,} |" in manual
