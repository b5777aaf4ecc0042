"""The cookies of a sign-in: the ID token, and for each attempt under way its PKCE verifier."""

from aiohttp import web

from radstat_server.service.settings import BadSetting

# A browser keeps 4,096 bytes in a cookie, and all must fit in one header.
_PART_BYTES, _MOST_PARTS = 3900, 7
_ATTEMPT_SECONDS, _MOST_ATTEMPTS = 900, 8


class Cookies:
    def __init__(self, is_secure: bool) -> None:
        self._is_secure = is_secure
        # With this prefix, a browser lets no other host of the domain set them.
        prefix = "__Host-radstat-" if is_secure else "radstat-"
        self._parts = [f"{prefix}{number}" for number in range(_MOST_PARTS)]
        self._attempt = f"{prefix}attempt-"

    def token(self, request: web.BaseRequest) -> str | None:
        return "".join(request.cookies.get(name, "") for name in self._parts) or None

    def keep_token(self, request: web.Request, response: web.Response, token: str) -> None:
        """Until the browser closes. An empty one drops it."""
        if len(token) > (most := _PART_BYTES * _MOST_PARTS):
            raise BadSetting(f"the ID token has over {most:,} bytes; have it list fewer groups")
        for number, name in enumerate(self._parts):
            if part := token[number * _PART_BYTES : (number + 1) * _PART_BYTES]:
                self._set(response, name, part, None)
            elif name in request.cookies:
                self._set(response, name, "", 0)

    def attempt(self, request: web.Request, state: str) -> str | None:
        return request.cookies.get(self._attempt + state)

    def keep_attempt(
        self, request: web.Request, response: web.Response, state: str, verifier: str
    ) -> None:
        """Several windows may sign in at once. A browser sends the oldest cookie first."""
        earlier = [name for name in request.cookies if name.startswith(self._attempt)]
        for name in earlier[: 1 - _MOST_ATTEMPTS]:
            self._set(response, name, "", 0)
        self._set(response, self._attempt + state, verifier, _ATTEMPT_SECONDS)

    def drop_attempt(self, response: web.Response, state: str) -> None:
        self._set(response, self._attempt + state, "", 0)

    def _set(self, response: web.Response, name: str, value: str, seconds: int | None) -> None:
        # Strict would withhold them on the way back from the issuer. Lax sends none with a POST.
        response.set_cookie(
            name, value, max_age=seconds, secure=self._is_secure, httponly=True, samesite="Lax"
        )
