"""Certificates, keys and tokens for tests: `python -m tests.service.credentials FOLDER`."""

import base64
import contextlib
import hashlib
import http.server
import json
import secrets
import sys
import threading
import time
from pathlib import Path
from urllib.parse import parse_qsl, unquote_plus, urlencode

import jwt
import trustme
from cryptography.hazmat.primitives.asymmetric import ec

ISSUER, AUDIENCE, CLIENT = "https://issuer.test", "radstat", "radstat-page"


class Issuer:
    def __init__(self, key_id="first"):
        self.key_id = key_id
        self.key = ec.generate_private_key(ec.SECP256R1())

    def key_set(self):
        key = jwt.algorithms.ECAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        return json.dumps({"keys": [key | {"kid": self.key_id, "use": "sig"}]})

    def token(self, *, key=None, algorithm="ES256", **claims):
        """A claim given as None is left out."""
        usual = {"iss": ISSUER, "aud": AUDIENCE, "sub": "viewer", "exp": time.time() + 86400}
        claims = {name: value for name, value in (usual | claims).items() if value is not None}
        key = None if algorithm == "none" else key or self.key
        return jwt.encode(claims, key, algorithm, {"kid": self.key_id})


class IssuerSite:
    """An issuer on loopback. It answers with its `pages`, and with 503 while it is `down`."""

    def __init__(self, port):
        self.issuer, self.down, self.fetches = Issuer(), False, []
        self.url = f"http://127.0.0.1:{port}/realms/hospital"
        self.discovery = {"issuer": self.url, "jwks_uri": f"{self.url}/keys"}
        self.discovery |= {f"{n}_endpoint": f"{self.url}/{n}" for n in ("authorization", "token")}
        self.user, self.secret, self._codes = {}, None, {}  # The next ID token's own claims.

    def pages(self):
        return {
            "/realms/hospital/.well-known/openid-configuration": json.dumps(self.discovery),
            "/realms/hospital/keys": self.issuer.key_set(),
        }

    def authorize(self, query):
        """Signs the user in at once, and gives the address that the browser goes back to."""
        assert (query["response_type"], query["code_challenge_method"]) == ("code", "S256")
        assert "openid" in query["scope"].split()
        self._codes[code := secrets.token_urlsafe()] = query
        return f"{query['redirect_uri']}?{urlencode({'code': code, 'state': query['state']})}"

    def redeem(self, form, authorization):
        asked = self._codes.pop(form["code"], None)
        client = (form.get("client_id"), form.get("client_secret"))
        if authorization:
            pair = base64.b64decode(authorization.removeprefix("Basic ")).decode()
            client = tuple(map(unquote_plus, pair.split(":")))
        if client != (CLIENT, self.secret):
            return {"error": "invalid_client"}
        digest = hashlib.sha256(form["code_verifier"].encode()).digest()
        shown = (base64.urlsafe_b64encode(digest).decode().rstrip("="), form["redirect_uri"])
        if not asked or shown != (asked["code_challenge"], asked["redirect_uri"]):
            return {"error": "invalid_grant"}
        claims = {"aud": CLIENT, "nonce": asked["nonce"]} | self.user
        return {"token_type": "Bearer", "access_token": "opaque", "id_token": self.token(**claims)}

    def settings(self):
        return {"oidc_issuer": self.discovery["issuer"], "oidc_audience": AUDIENCE}

    def token(self, **claims):
        return self.issuer.token(iss=self.discovery["issuer"], **claims)


@contextlib.contextmanager
def issuer_site():
    class Pages(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            site.fetches.append(self.path)
            path, _, query = self.path.partition("?")
            if path.endswith("/authorization"):
                self.send_response_only(302)
                self.send_header("Location", site.authorize(dict(parse_qsl(query))))
                self.end_headers()
                return
            page = None if site.down else site.pages().get(self.path)
            self.send_response_only(200 if page else 503)
            self.end_headers()
            self.wfile.write((page or "").encode())

        def do_POST(self):
            form = self.rfile.read(int(self.headers["Content-Length"])).decode()
            answer = site.redeem(dict(parse_qsl(form)), self.headers["Authorization"])
            self.send_response_only(400 if "error" in answer else 200)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        site = IssuerSite(server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()


class Credentials:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.authority, self.other_authority, self.issuer = trustme.CA(), trustme.CA(), Issuer()
        self.authority.cert_pem.write_to_path(self / "ca.pem")
        self.other_authority.cert_pem.write_to_path(self / "other-ca.pem")
        self.issue("server", "localhost", "127.0.0.1")
        self.issue("client", "pacs.test", common_name="pacs")
        (self / "jwks.json").write_text(self.issuer.key_set())
        (self / "token").write_text(self.issuer.token())

    def __truediv__(self, name):
        return self.folder / name

    def issue(self, stem, *names, authority=None, **details):
        """Write a certificate and its key, and return them as a client's options."""
        leaf = (authority or self.authority).issue_cert(*names, **details)
        (self / f"{stem}.pem").write_bytes(b"".join(pem.bytes() for pem in leaf.cert_chain_pems))
        leaf.private_key_pem.write_to_path(self / f"{stem}.key")
        return {"cert": self / f"{stem}.pem", "key": self / f"{stem}.key"}

    def tls_settings(self):
        return {"tls_cert": self / "server.pem", "tls_key": self / "server.key"}

    def token_settings(self):
        return {"oidc_issuer": ISSUER, "oidc_audience": AUDIENCE, "oidc_jwks": self / "jwks.json"}


if __name__ == "__main__":
    Credentials(sys.argv[1])
