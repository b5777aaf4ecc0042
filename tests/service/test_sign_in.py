"""The page's users sign in at the issuer, and any replica then knows them."""

import contextlib
import http.client
import json
import time
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import pytest

from tests.service.connect_channel import tls_context
from tests.service.credentials import CLIENT, Credentials, Issuer, issuer_site
from tests.service.servers import Server

PAGE, GUEST = "https://stats.test", "https://viewer.test"
SECRET = "a secret: 100% +"
USER = {"sub": "ann", "groups": ["stats"]}


class Browser:
    """Its requests for PAGE go to the replicas in turn, as through a load balancer."""

    def __init__(self, replicas, known):
        self._replicas, self._tls = list(replicas), tls_context(known / "ca.pem")
        self.cookies, self.visited = SimpleCookie(), []

    def ask(self, url, method="GET", body=None, **headers):
        self.visited.append(url)
        place = urlsplit(url)
        if place.scheme == "http":
            link = http.client.HTTPConnection(place.netloc)
        else:
            assert place.netloc in ("", "stats.test")
            self._replicas.reverse()
            link = http.client.HTTPSConnection(self._replicas[0].address, context=self._tls)
            jar = "; ".join(f"{name}={kept.value}" for name, kept in self.cookies.items())
            headers |= {"Host": "stats.test", "Cookie": jar}
        with contextlib.closing(link):
            link.request(method, f"{place.path}?{place.query}", body, headers)
            reply = link.getresponse()
            reply.text = reply.read().decode()
        for line in reply.headers.get_all("Set-Cookie", []):
            assert len(line) < 4096
            [(name, cookie)] = SimpleCookie(line).items()
            self.cookies[name] = cookie
            if cookie["max-age"] == "0":
                del self.cookies[name]
        return reply

    def go(self, url, until="no such place"):
        """The last reply, or the address with `until` in it."""
        while location := (reply := self.ask(url)).getheader("Location"):
            if until in (url := location):
                return url
        return reply

    def call(self, origin=PAGE):
        headers = {"Content-Type": "application/json", "Origin": origin}
        return self.ask("/radstat.v1.CompareService/PAdjust", "POST", '{"p": [0.5]}', **headers)

    def caller(self):
        return json.loads(self.ask("/session").text)["caller"]


@pytest.fixture(scope="module")
def hospital(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hospital")
    known = Credentials(folder)
    (known / "secret").write_text(f"{SECRET}\n")
    with contextlib.ExitStack() as stack:
        site = stack.enter_context(issuer_site())
        settings = known.tls_settings() | site.settings() | {"allowed_groups": "stats"}
        settings |= {"oidc_client_id": CLIENT, "oidc_client_secret_file": known / "secret"}
        settings |= {"front": "http", "http_url": PAGE, "http_origins": GUEST}
        yield site, [stack.enter_context(Server(folder / n, **settings)) for n in "ab"], known


@pytest.fixture
def site(hospital):
    hospital[0].user, hospital[0].secret = USER, SECRET
    return hospital[0]


@pytest.fixture
def browser(hospital, site):
    return Browser(*hospital[1:])


def logs(hospital):
    return "".join(replica.log() + str(replica.audit()) for replica in hospital[1])


def test_the_page_leads_to_the_issuer_and_back_and_both_replicas_serve(hospital, browser):
    assert browser.call().status == 401
    assert "<title>" in browser.go("/").text
    assert browser.visited[-1] == "/"
    [cookie] = browser.cookies.values()
    assert cookie.key.startswith("__Host-")
    assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "Lax")
    assert not cookie["max-age"] + cookie["expires"] + cookie["domain"]
    assert [browser.call().status for _ in range(2)] == [200, 200]
    for replica in hospital[1]:
        replica.audited(caller="token:ann", outcome="OK")
    assert cookie.value[-40:] not in logs(hospital) + "".join(browser.visited)

    assert browser.ask("/sign-out", "POST", Origin="https://other.test").status == 403
    assert browser.ask("/sign-out", "POST", Origin=PAGE).status == 204
    assert browser.caller() is None


def test_an_expired_sign_in_is_renewed_in_a_window_that_closes_itself(browser, site):
    browser.go("/")
    [name] = browser.cookies
    browser.cookies[name] = site.token(**USER, aud=CLIENT, nonce="n", exp=time.time() - 1)
    refusal = json.loads(browser.call().text)
    assert (refusal["code"], refusal["message"]) == ("unauthenticated", "The sign-in has expired.")
    assert "/sign-in/close.js" in browser.go("/sign-in").text
    assert "window.close" in browser.ask("/sign-in/close.js").text
    assert browser.call().status == 200


def test_the_cookie_counts_only_for_the_page_itself(browser, site):
    browser.go("/")
    assert [browser.call(origin).status for origin in (GUEST, "null", PAGE)] == [401, 401, 200]
    [name] = browser.cookies
    id_token = browser.cookies[name].value
    browser.cookies[name] = site.token(**USER)  # An access token.
    assert browser.call().status == 401
    browser.cookies.clear()
    asked = browser.ask("/session", Authorization=f"Bearer {id_token}")
    assert json.loads(asked.text) == {"signIn": True, "caller": None}


def test_a_long_token_takes_several_cookies_and_a_shorter_one_replaces_them(browser, site):
    site.user = USER | {"groups": ["stats", "g" * 15_000]}
    browser.go("/")
    assert (len(browser.cookies), browser.call().status) == (6, 200)
    site.user = USER | {"sub": "bo"}
    browser.go("/sign-in")
    assert (len(browser.cookies), browser.caller()) == (1, "token:bo")
    site.user = USER | {"groups": ["stats", "g" * 25_000]}
    assert browser.go("/sign-in").status == 502


@pytest.mark.parametrize(
    ("claims", "said"),
    [
        ({"nonce": "another"}, "another attempt"),
        ({"nonce": None}, "another audience"),
        ({"aud": "pacs"}, "another audience"),
        ({"aud": [CLIENT, "pacs"], "azp": "pacs"}, "another audience"),
        ({"aud": [CLIENT, "pacs"]}, "another audience"),
        ({"exp": 1}, "has expired"),
        ({"key": Issuer().key}, "key of the issuer"),
        ({"groups": ["porters"]}, "does not serve"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_id_token_signs_no_one_in(browser, site, claims, said):
    site.user = USER | claims
    reply = browser.go("/")
    assert (reply.status, len(browser.cookies)) == (403, 0)
    assert said in reply.text


def test_a_sign_in_ends_only_in_the_browser_that_began_it_and_only_once(hospital, browser):
    other = Browser(*hospital[1:])
    back, others = (one.go("/", until="/callback?") for one in (browser, other))
    assert other.go(back).status == 400
    stolen = f"{back.partition('&')[0]}&{others.partition('&')[2]}"
    assert other.go(stolen).status == 502  # The issuer sees that the verifier is not the code's.
    assert other.caller() is None

    back = browser.go("/", until="/callback?")
    assert browser.go(f"{back}&iss=https://other.test").status == 400
    assert [browser.go(back).status for _ in range(2)] == [200, 400]


def test_several_windows_sign_in_at_once_without_hammering_the_issuer(browser, site):
    before = len(site.fetches)
    ways_back = [browser.go("/sign-in", until="/callback?") for _ in range(12)]
    assert len(browser.cookies) == 8
    assert sum("well-known" in path for path in site.fetches[before:]) < 12
    assert [browser.go(back).status for back in ways_back[-2:]] == [200, 200]


def test_a_refusal_by_the_issuer_is_shown_as_our_own_text(hospital, browser, site):
    state = browser.go("/", until="/callback?").partition("&")[2]
    reply = browser.go(f"/sign-in/callback?{state}&error=%3Cb%3EZebulon")
    assert reply.status == 403
    assert "Zebulon" not in reply.text + logs(hospital)
    site.secret = "rotated"
    assert browser.go("/").status == 502
    assert "no ID token, but invalid_client" in logs(hospital)
    assert SECRET not in logs(hospital)


def test_a_public_client_needs_no_secret_and_another_may_post_it(tmp_path, credentials):
    (secret := tmp_path / "secret").write_text("")
    with issuer_site() as site:
        site.discovery["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
        settings = credentials.tls_settings() | site.settings() | {"http_url": PAGE}
        settings |= {"oidc_client_id": CLIENT, "oidc_client_secret_file": secret}
        with Server(tmp_path, front="http", **settings) as server:
            assert Browser([server], credentials).go("/").status == 200
            secret.write_text(SECRET)
            site.secret = SECRET
            assert Browser([server], credentials).go("/").status == 200
