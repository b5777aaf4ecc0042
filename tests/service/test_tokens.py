"""Tokens from an issuer that is discovered: whom they name, and what their groups allow."""

import asyncio
import json
import time

import pytest

import radstat
from radstat_server.service import issuer
from radstat_server.service.access import Gate
from radstat_server.service.origin import Origin
from radstat_server.service.settings import BadSetting
from radstat_server.service.status import CallFailed
from tests.service.servers import Server, wait_until
from tests.service.test_settings import load


def verdict(credentials, claims, **settings):
    """The caller's name, or the reason for the refusal."""
    gate = Gate(load(credentials.token_settings() | settings))
    origin = Origin("", [("authorization", f"Bearer {credentials.issuer.token(**claims)}")])
    try:
        gate.check_allowed(caller := asyncio.run(gate.identify(origin)))
    except CallFailed as refusal:
        return refusal.reason
    return caller.name


@pytest.mark.parametrize("ending", ["", "/"])
def test_the_keys_are_discovered_and_the_audit_log_names_the_caller(tmp_path, site, ending):
    site.discovery["issuer"] += ending
    more = {"oidc_caller_claims": "preferred_username", "allowed_groups": "radiology"}
    with Server(tmp_path, **site.settings() | more) as server:
        with server.connect(token=site.token(preferred_username="ada", roles=["radiology"])) as ada:
            assert ada.p_adjust(p=[0.5]).info.n == 1
        with (
            server.connect(token=site.token(preferred_username="bo", groups=["ward"])) as bo,
            pytest.raises(radstat.AccessDenied, match="group or role"),
        ):
            bo.p_adjust(p=[0.5])
        server.audited(caller="token:ada", subject="viewer", outcome="OK", reason=None)
        server.audited(caller="token:bo", outcome="PERMISSION_DENIED", reason="GROUP_NOT_ALLOWED")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"issuer": "https://other.test"}, "must be identical"),
        ({"jwks_uri": "http://issuer.invalid/keys"}, "starts https://"),
        ({"jwks_uri": "file:///keys"}, "starts https://"),
        ({"jwks_uri": None}, "starts https://"),
    ],
)
def test_a_discovery_document_is_not_taken_on_trust(site, change, message):
    settings = load(site.settings())
    site.discovery |= change
    with pytest.raises(BadSetting, match=message):
        issuer.read_keys(settings)
    assert len(site.fetches) == 1


@pytest.mark.parametrize("discovered", [True, False])
def test_a_server_outwaits_an_issuer_that_is_down_at_its_start(tmp_path, site, discovered):
    site.down = True
    keys = {} if discovered else {"oidc_jwks": f"{site.url}/keys"}
    with (
        Server(tmp_path, **site.settings() | keys) as server,
        server.connect(token=site.token) as client,
    ):
        assert not client.is_serving()
        with pytest.raises(radstat.ServerUnavailable, match=r"^The server has no key"):
            client.p_adjust(p=[0.5])
        assert "waiting for token keys" in server.log()
        site.down = False
        wait_until(client.is_serving)
        assert client.p_adjust(p=[0.5]).info.n == 1


def test_a_key_set_of_any_shape_leaves_the_last_good_keys(credentials):
    keys = issuer.IssuerKeys(load(credentials.token_settings()))
    [key] = json.loads(credentials.issuer.key_set())["keys"]
    for text in ("[]", '{"keys": 1}', "[" * 10**5, json.dumps({"keys": [key | {"kid": []}]})):
        (credentials / "jwks.json").write_text(text)
        asyncio.run(keys.refresh())
        assert asyncio.run(keys.find("first"))


def test_the_issuers_clock_may_run_ahead(credentials):
    def ahead(seconds, **settings):
        start = time.time() + seconds
        return verdict(credentials, {"nbf": start, "iat": start}, **settings)

    assert ahead(3) == ahead(55) == ahead(500, oidc_clock_skew_seconds=600) == "token:viewer"
    assert ahead(500) == ahead(55, oidc_clock_skew_seconds=0) == "TOKEN_NOT_YET_VALID"


@pytest.mark.parametrize(
    ("claims", "paths", "expected"),
    [
        ({"groups": ["a", "stats"]}, None, "token:viewer"),
        ({"roles": "stats"}, None, "token:viewer"),
        ({"sub": "guest"}, None, "token:guest"),
        ({"realm_access": {"roles": ["stats"]}}, "realm_access.roles", "token:viewer"),
        ({"https://h.test/roles": ["stats"]}, "https://h.test/roles", "token:viewer"),
        ({"access": {"a.b": {"roles": ["stats"]}}}, "access.a.b.roles", "token:viewer"),
        ({"groups": "biostats"}, None, "GROUP_NOT_ALLOWED"),
        ({"groups": ["Stats", "token:guest"]}, None, "GROUP_NOT_ALLOWED"),
        ({"groups": {"stats": False}, "roles": [["stats"], 1]}, None, "TOKEN_WITHOUT_GROUPS"),
        ({"groups": ["stats"], "a": "roles"}, "a.roles", "TOKEN_WITHOUT_GROUPS"),
        ({"sub": "stats"}, None, "TOKEN_WITHOUT_GROUPS"),
    ],
)
def test_a_group_or_a_name_lets_a_caller_in(credentials, claims, paths, expected):
    settings = {"allowed_groups": "stats", "allowed_callers": "token:guest"}
    settings |= {"oidc_group_claims": paths} if paths else {}
    assert verdict(credentials, claims, **settings) == expected


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ({"upn": "ada", "azp": "pacs"}, "token:ada"),
        ({"upn": "", "azp": "pacs"}, "token:pacs"),
        ({"upn": ["ada"]}, "TOKEN_CLAIM_MISSING"),
        ({}, "TOKEN_CLAIM_MISSING"),
    ],
)
def test_the_first_chosen_claim_names_the_caller(credentials, claims, expected):
    assert verdict(credentials, claims, oidc_caller_claims="upn,azp") == expected
