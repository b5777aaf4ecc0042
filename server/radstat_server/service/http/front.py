"""The HTTP listener: what is at each path, and how it closes."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from radstat.contract import Rpc
from radstat_server.service import status
from radstat_server.service.calls import SECONDS_FOR_LAST_WORDS, Calls
from radstat_server.service.http import connect, files, listening
from radstat_server.service.http.sites import Sites
from radstat_server.service.origin import HEADER_BYTES, Origin
from radstat_server.service.settings import Settings

log = logging.getLogger("radstat")

_HEALTH = "/health"
_IDLE_SECONDS = 75  # Longer than nginx keeps a connection, so that it is the one to close.
_MOST_HEADERS = 64
_UNREAD_BYTES = 2**16


class HttpFront:
    def __init__(self, address: str, settings: Settings, rpcs: Sequence[Rpc], calls: Calls) -> None:
        self._settings, self._calls = settings, calls
        self._sites = Sites(settings)
        self._rpcs = {rpc.path: rpc for rpc in rpcs}
        certificates = calls.gate.certificates
        self._tls = listening.CurrentTls(certificates) if certificates else None
        self._sign_in = None
        if settings.oidc_client_id:
            from radstat_server.service.http.sign_in import SignIn

            self._sign_in = SignIn(settings, calls.gate)
        self._socket = listening.bind(address)
        self._listener: asyncio.Server | None = None
        self._busy: set[web.RequestHandler] = set()
        self.addresses = {"http": f"{address.rpartition(':')[0]}:{self._socket.getsockname()[1]}"}
        self._runner = web.AppRunner(
            self._application(),
            handler_cancellation=True,
            auto_decompress=False,  # See inflation.py.
            access_log=None,
            keepalive_timeout=_IDLE_SECONDS,
            max_field_size=HEADER_BYTES,
            max_headers=_MOST_HEADERS,
            read_bufsize=_UNREAD_BYTES,
        )

    def _application(self) -> web.Application:
        application = web.Application(middlewares=[self._guarded])
        application.on_response_prepare.extend([self._sites.add_headers, self._close_if_stopping])
        routes = application.router
        for path, rpc in self._rpcs.items():
            routes.add_post(path, partial(self._call, rpc), expect_handler=_once_admitted)
            routes.add_route("OPTIONS", path, _preflight)
        routes.add_get(_HEALTH, self._health)
        routes.add_get("/session", self._session)
        routes.add_routes(self._sign_in.routes() if self._sign_in else [])
        routes.add_get("/", self._page)
        routes.add_get("/{file:.*}", files.serve)
        routes.add_post("/{method:.*}", _unknown_method)
        return application

    @web.middleware
    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._busy.add(request.protocol)
        try:
            # A call is checked on its own path, which audits it. A probe may use any name.
            is_call = request.method == "POST" and request.path in self._rpcs
            if not is_call and request.path != _HEALTH:
                self._sites.check(request)
            return await handler(request)
        except status.CallFailed as failed:
            return connect.error_response(failed.status)
        except web.HTTPException:
            raise
        except Exception as error:
            log.error("an HTTP request failed: %s", status.whereabouts(error))
            raise web.HTTPInternalServerError from None
        finally:
            self._busy.discard(request.protocol)

    def _origin(self, request: web.Request) -> Origin:
        host, port, *_ = request.get_extra_info("peername") or ("", 0)
        peer = f"ipv6:[{host}]:{port}" if ":" in host else f"ipv4:{host}:{port}"
        headers = [(name.lower(), value) for name, value in request.headers.items()]
        handshake = self._tls.handshake(request.get_extra_info("ssl_object")) if self._tls else None
        token = (
            self._sign_in.cookies.token(request)
            if self._sign_in and self._sites.is_own(request)
            else None
        )
        seconds = connect.seconds_left(request)
        return Origin(peer, headers, handshake, seconds, is_multiplexed=False, sign_in=token)

    async def _call(self, rpc: Rpc, request: web.Request) -> web.StreamResponse:
        if request.content_type not in (accepted := connect.codecs(rpc)):
            raise web.HTTPUnsupportedMediaType(
                headers={"Accept-Post": ", ".join(accepted)},
                text=f"Send the Content-Type {' or '.join(accepted)}.\n",
            )
        most = self._settings.max_message_mib
        call = connect.Call(self._calls, rpc, request, self._origin(request), most)
        return await call.answer(partial(self._sites.check, request))

    async def _health(self, _: web.Request) -> web.Response:
        if self._calls.is_serving():
            return web.json_response({"status": "SERVING"})
        return web.json_response({"status": "NOT_SERVING"}, status=503)

    async def _caller(self, request: web.Request) -> str | None:
        try:
            return (await self._calls.gate.identify(self._origin(request))).name
        except status.CallFailed:
            return None

    async def _session(self, request: web.Request) -> web.Response:
        caller = await self._caller(request)
        return web.json_response({"signIn": bool(self._sign_in), "caller": caller})

    async def _page(self, request: web.Request) -> web.StreamResponse:
        if self._sign_in and not await self._caller(request):
            return self._sign_in.detour()
        return await files.serve(request)

    async def _close_if_stopping(self, _: web.Request, response: web.StreamResponse) -> None:
        if self._calls.stopping or response.keep_alive is False:
            response.force_close()
            response.headers["Connection"] = "close"

    async def start(self) -> None:
        await self._runner.setup()
        assert self._runner.server
        self._listener = await asyncio.get_running_loop().create_server(
            self._runner.server, sock=self._socket, ssl=self._tls, backlog=1024
        )

    def _connections(self) -> list[web.RequestHandler]:
        return self._runner.server.connections if self._runner.server else []

    async def close(self) -> None:
        """Close the port, and finish the calls under way.

        aiohttp's own way would stop reading the requests that are still arriving.
        """
        (self._listener or self._socket).close()
        while True:
            for idle in set(self._connections()) - self._busy:
                idle.force_close()
            if not self._busy:
                break
            await asyncio.sleep(0.05)
        deadline = asyncio.get_running_loop().time() + SECONDS_FOR_LAST_WORDS
        while self._connections() and asyncio.get_running_loop().time() < deadline:
            await asyncio.sleep(0.01)

    async def stop(self) -> None:
        (self._listener or self._socket).close()
        for connection in self._connections():
            if connection.transport:
                connection.transport.abort()


async def _once_admitted(_: web.Request) -> None:
    """A caller who waits for "100 Continue" gets it only when the request is to be read."""


async def _preflight(_: web.Request) -> web.Response:
    return web.Response(status=204)


async def _unknown_method(_: web.Request) -> web.Response:
    error = {"code": "unimplemented", "message": "This server has no such method."}
    return web.json_response(error, status=404)
