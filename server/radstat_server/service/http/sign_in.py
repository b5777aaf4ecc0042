"""Single sign-on for the page: OpenID Connect's authorization code flow, with PKCE (RFC 7636).

The browser holds all the state, in cookies, so any replica can take any step.
"""

import asyncio
import base64
import hashlib
import html
import logging
import math
import secrets
import time
from urllib.parse import quote_plus

import aiohttp
from aiohttp import web
from yarl import URL

from radstat_server.service import issuer
from radstat_server.service.access import Gate
from radstat_server.service.http.cookies import Cookies
from radstat_server.service.settings import BadSetting, Settings
from radstat_server.service.status import CallFailed

log = logging.getLogger("radstat")

_CALLBACK, _DONE = "/sign-in/callback", "/sign-in/done"
_SECONDS_BETWEEN_DISCOVERIES = 5
_EXCHANGE_SECONDS = 10
# Those of RFC 6749, section 5.2. Whatever else an issuer says stays out of the log.
_TOKEN_ERRORS = (
    *("invalid_request", "invalid_client", "invalid_grant", "invalid_scope"),
    *("unauthorized_client", "unsupported_grant_type"),
)


def _digest(text: str) -> str:
    digest = hashlib.sha256(text.encode(errors="replace")).digest()
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def _notice(message: str, status: int = 200) -> web.Response:
    ending = '<p><a href="/sign-in">Try again</a></p>'
    if status == 200:
        ending = '<script src="/sign-in/close.js"></script>'
    page = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>radstat</title>'
        f"<main><h1>radstat</h1><p>{html.escape(message)}</p>{ending}</main></html>"
    )
    return web.Response(text=page, content_type="text/html", status=status)


def _redirect(location: str) -> web.Response:
    return web.Response(status=303, headers={"Location": location})


def _trouble(problem: BadSetting) -> web.Response:
    log.warning("a sign-in failed: %s", problem)
    return _notice("The sign-in could not be completed; tell whoever runs this server.", 502)


class SignIn:
    def __init__(self, settings: Settings, gate: Gate) -> None:
        assert settings.http_url
        assert gate.tokens
        self._settings, self._gate, self._tokens = settings, gate, gate.tokens
        self.cookies = Cookies(is_secure=settings.http_url.startswith("https:"))
        self._client = {
            "client_id": str(settings.oidc_client_id),
            "redirect_uri": settings.http_url + _CALLBACK,
        }
        self._discovery: asyncio.Future[issuer.Endpoints] | None = None
        self._discovered_at = -math.inf

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/sign-in", self._begin),
            web.get(_CALLBACK, self._finish),
            web.get(_DONE, _done),
            web.get("/sign-in/close.js", _close_window),
            web.post("/sign-out", self._sign_out),
        ]

    def detour(self) -> web.Response:
        """From the page and back. The cookies must be set under the name that the issuer knows."""
        return _redirect(f"{self._settings.http_url}/sign-in?then=page")

    async def _endpoints(self) -> issuer.Endpoints:
        """Anyone may ask to sign in, which must not make the server hammer the issuer."""
        is_old = time.monotonic() - self._discovered_at > _SECONDS_BETWEEN_DISCOVERIES
        if self._discovery is None or (self._discovery.done() and is_old):
            discovering = asyncio.to_thread(issuer.endpoints, self._settings)
            self._discovery = asyncio.ensure_future(discovering)
            self._discovered_at = time.monotonic()
        return await asyncio.shield(self._discovery)

    async def _begin(self, request: web.Request) -> web.Response:
        try:
            endpoints = await self._endpoints()
        except BadSetting as problem:
            return _trouble(problem)
        verifier, state = secrets.token_urlsafe(32), secrets.token_urlsafe(16)
        if request.query.get("then") == "page":
            state += ".page"
        query = self._client | {
            "response_type": "code",
            "scope": " ".join(dict.fromkeys(["openid", *self._settings.oidc_scopes])),
            "state": state,
            "nonce": _digest(f"nonce {verifier}"),
            "code_challenge": _digest(verifier),
            "code_challenge_method": "S256",
        }
        response = _redirect(str(URL(endpoints.authorization).update_query(query)))
        self.cookies.keep_attempt(request, response, state, verifier)
        return response

    async def _finish(self, request: web.Request) -> web.Response:
        state, expected = request.query.get("state", ""), self._settings.oidc_issuer
        verifier = self.cookies.attempt(request, state)
        if not verifier or request.query.get("iss", expected) != expected:
            return _notice("This sign-in is too old, or was not started in this browser.", 400)
        if not (code := request.query.get("code")):
            response = _notice("The sign-in was cancelled or refused.", 403)
        else:
            try:
                token = await self._exchange(code, verifier)
                await self._tokens.check_nonce(token, _digest(f"nonce {verifier}"))
                self._gate.check_allowed(await self._gate.signed_in(token))
                response = _redirect("/" if state.endswith(".page") else _DONE)
                self.cookies.keep_token(request, response, token)
            except BadSetting as problem:
                response = _trouble(problem)
            except CallFailed as failed:
                log.warning("a sign-in was refused: %s", failed.reason)
                response = _notice(failed.status.message, 403)
        self.cookies.drop_attempt(response, state)
        return response

    async def _exchange(self, code: str, verifier: str) -> str:
        """The ID token. The access token is not needed, and is dropped."""
        endpoints, headers = await self._endpoints(), {"Accept": "application/json"}
        form = self._client | {"grant_type": "authorization_code", "code": code}
        form["code_verifier"] = verifier
        if secret := issuer.client_secret(self._settings):
            if endpoints.takes_basic:
                pair = f"{quote_plus(form.pop('client_id'))}:{quote_plus(secret)}"
                headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
            else:
                form["client_secret"] = secret
        limit = aiohttp.ClientTimeout(total=_EXCHANGE_SECONDS)
        try:
            async with (
                aiohttp.ClientSession(timeout=limit, headers=headers, trust_env=True) as session,
                session.post(endpoints.token, data=form, allow_redirects=False) as reply,
            ):
                answer = dict(await reply.json(content_type=None))
        except (aiohttp.ClientError, TimeoutError, ValueError, TypeError) as error:
            raise BadSetting(f"no answer from the token endpoint: {type(error).__name__}") from None
        if not isinstance(token := answer.get("id_token"), str):
            said = answer["error"] if answer.get("error") in _TOKEN_ERRORS else reply.status
            raise BadSetting(f"the token endpoint gave no ID token, but {said}")
        return token

    async def _sign_out(self, request: web.Request) -> web.Response:
        response = web.Response(status=204)
        self.cookies.keep_token(request, response, "")
        return response


async def _done(_: web.Request) -> web.Response:
    return _notice("You are signed in. You can close this window.")


async def _close_window(_: web.Request) -> web.Response:
    return web.Response(text="window.close();\n", content_type="text/javascript")
