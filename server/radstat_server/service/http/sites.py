"""Keeps other sites from calling the server through a browser, and the page to itself."""

from urllib.parse import urlsplit

from aiohttp import web

from radstat.addresses import is_loopback
from radstat_server.service import status
from radstat_server.service.settings import Settings

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob: data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_ON_EVERY_RESPONSE = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Server": "radstat",
}
_CALL_HEADERS = (
    "Authorization, Content-Type, Content-Encoding, Connect-Protocol-Version, Connect-Timeout-Ms, "
    "Connect-Content-Encoding, Connect-Accept-Encoding, X-User-Agent, Traceparent"
)


class Sites:
    def __init__(self, settings: Settings) -> None:
        self._own = settings.http_url
        self._guests = settings.http_origins

    def check(self, request: web.BaseRequest) -> None:
        host = request.headers.get("Host", "").lower()
        # A site can point its own name at this address. Under TLS the certificate gives that away.
        is_named = self._own and host == urlsplit(self._own).netloc
        if not (request.secure or is_loopback(host) or is_named):
            message = "This server does not answer to that name; see its setting http_url."
            raise status.failed("PERMISSION_DENIED", "HOST_NOT_ALLOWED", message)
        if not self.is_own(request) and request.headers["Origin"] not in self._guests:
            message = "This server takes no calls from that site; see its setting http_origins."
            raise status.failed("PERMISSION_DENIED", "ORIGIN_NOT_ALLOWED", message)

    def is_own(self, request: web.BaseRequest) -> bool:
        """Whether it comes from the server's own page, or from no page at all."""
        here = f"{request.scheme}://{request.headers.get('Host', '').lower()}"
        return request.headers.get("Origin") in (None, here, self._own)

    async def add_headers(self, request: web.BaseRequest, response: web.StreamResponse) -> None:
        response.headers.update(_ON_EVERY_RESPONSE)
        response.headers.setdefault("Cache-Control", "no-store")
        if (origin := request.headers.get("Origin")) in self._guests:
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Expose-Headers"] = "X-Request-Id, Trailer-X-Request-Id"
            if request.method == "OPTIONS":
                response.headers["Access-Control-Allow-Headers"] = _CALL_HEADERS
                response.headers["Access-Control-Max-Age"] = "600"
