"""The gRPC listeners, and how they close. The front never parses a request."""

import asyncio
import itertools
import logging
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import grpc

from radstat.contract import Rpc
from radstat_server.service import health, reflection
from radstat_server.service.calls import SECONDS_FOR_LAST_WORDS, Calls
from radstat_server.service.handlers import QUESTION_BYTES, ByPath, Handlers
from radstat_server.service.origin import HEADER_BYTES
from radstat_server.service.settings import BadSetting, Settings, cannot_listen

if TYPE_CHECKING:
    from radstat_server.service.tls import Certificates

log = logging.getLogger("radstat")

_OPTIONS = (
    ("grpc.so_reuseport", 0),  # Or a second server would silently share the port.
    # A caller that vanishes without closing its connection is noticed, and its work is stopped.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 10_000),  # Callers may check on us too.
    # A new handshake meets the current authorities, and may reach a new replica.
    ("grpc.max_connection_idle_ms", 60_000),
    ("grpc.max_concurrent_streams", 1024),
    # Between these two, gRPC would refuse calls at random.
    ("grpc.max_metadata_size", HEADER_BYTES),
    ("grpc.absolute_max_metadata_size", HEADER_BYTES),
    # Left to itself, gRPC takes in megabytes of every request that is not being read yet.
    ("grpc.http2.bdp_probe", 0),
    ("grpc.http2.lookahead_bytes", 2**16),
    ("grpc.http2.max_frame_size", 2**20),
    ("grpc.per_message_decompression", 0),  # See inflation.py.
)
_SECONDS_BETWEEN_BINDS = 0.01
_BINDS_UNTIL_TOLD = 30
_LEAST_CONNECTION_SECONDS = 300
_A_WEEK = 7 * 24 * 3600
_A_YEAR = 365 * 24 * 3600


class Front:
    def __init__(self, settings: Settings, rpcs: Sequence[Rpc], calls: Calls) -> None:
        self._settings = settings
        self._calls = calls
        self._rpcs = rpcs
        self._services = sorted({rpc.service for rpc in rpcs})
        self._health = health.Health(calls, self._services)
        self._servers: list[grpc.aio.Server] = []
        self._probed: list[grpc.aio.Server] = []
        self._renewals: dict[grpc.aio.Server, asyncio.Future[Any]] = {}
        self._closing = False
        self.addresses: dict[str, str] = {}

        only_certificates = bool(settings.client_ca and not settings.oidc_issuer)
        self._listen("listening", settings.listen, only_certificates)
        if settings.certificate_listen:
            self._listen("certificates", settings.certificate_listen, demands_certificate=True)
        if settings.health_listen:
            server = self._server([self._health.handler(None)], QUESTION_BYTES)
            self.addresses["health"] = _bind(server, settings.health_listen, None)
            self._probed.append(server)

    def _listen(self, purpose: str, address: str, demands_certificate: bool) -> grpc.aio.Server:
        server = self._server([], self._settings.max_message_mib << 20)
        certificates = self._calls.gate.certificates
        renew = partial(self._renew, purpose, server) if demands_certificate else None
        handlers = Handlers(self._calls, renew)
        analyses = ByPath({rpc.path: handlers.analysis(rpc) for rpc in self._rpcs})
        reflections = reflection.services(handlers, [*self._services, health.SERVICE_NAME])
        server.add_generic_rpc_handlers([analyses, self._health.handler(handlers), *reflections])
        credentials = _credentials(certificates, demands_certificate) if certificates else None
        self.addresses[purpose] = _bind(server, address, credentials)
        self._servers.append(server)
        return server

    def _renew(self, purpose: str, old: grpc.aio.Server) -> None:
        """Have every caller shake hands again. gRPC cannot end one connection, only all of them.

        The calls under way are finished, while a new server takes over the port.
        """
        if old not in self._renewals:
            self._renewals[old] = asyncio.gather(old.stop(_A_YEAR), self._reopen(purpose))

    async def _reopen(self, purpose: str) -> None:
        for attempt in itertools.count(1):
            await asyncio.sleep(_SECONDS_BETWEEN_BINDS * min(attempt, _BINDS_UNTIL_TOLD))
            if self._closing:
                return
            try:
                server = self._listen(purpose, self.addresses[purpose], demands_certificate=True)
            except BadSetting as problem:  # The old one has not let go of the port yet.
                if attempt == _BINDS_UNTIL_TOLD:
                    log.error("%s", problem)
            else:
                await server.start()
                log.info("an authority was withdrawn, so callers with certificates connect anew")
                return

    def _server(self, handlers: list[Any], message_bytes: int) -> grpc.aio.Server:
        # A busy connection is renewed too, but not within its first call: libcurl 7.88, which R
        # uses, can lose a reply that follows the notice.
        age = min(max(2 * self._settings.max_run_seconds, _LEAST_CONNECTION_SECONDS), _A_WEEK)
        options = (
            *_OPTIONS,
            ("grpc.max_connection_age_ms", round(age * 1000)),
            ("grpc.max_receive_message_length", message_bytes),
        )
        return grpc.aio.server(handlers=handlers, options=options)

    async def start(self) -> None:
        for server in self._servers + self._probed:
            await server.start()

    async def close(self) -> None:
        """Close the ports, and finish the analyses under way."""
        self._health.end_watches()
        self._closing = True
        closed = asyncio.gather(*(server.stop(_A_YEAR) for server in self._servers))
        # gRPC would wait for every stream, and a browsing tool keeps its reflection open for ever.
        while not closed.done():
            await asyncio.wait([closed], timeout=SECONDS_FOR_LAST_WORDS)
            if not await self._calls.finish(ignoring=reflection.RPC):
                break

    async def stop(self) -> None:
        self._closing = True
        await asyncio.gather(*(server.stop(None) for server in self._servers + self._probed))


def _credentials(certificates: "Certificates", demands_certificate: bool) -> grpc.ServerCredentials:
    """They follow the files. grpcio can demand a caller's certificate, but cannot merely ask."""
    given = None

    def changed() -> Any:
        nonlocal given
        certificates.refresh()
        identity, authorities = certificates.identity, certificates.authorities
        if (identity, authorities) == given:
            return None
        given = (identity, authorities)
        return grpc.ssl_server_certificate_configuration(
            [(identity.key_pem, identity.chain_pem)],
            authorities.pem if authorities and demands_certificate else None,
        )

    return grpc.dynamic_ssl_server_credentials(changed(), changed, demands_certificate)


def _bind(server: grpc.aio.Server, address: str, credentials: grpc.ServerCredentials | None) -> str:
    try:
        if credentials:
            port = server.add_secure_port(address, credentials)
        else:
            port = server.add_insecure_port(address)
    except RuntimeError:
        raise cannot_listen(address) from None
    return f"{address.rpartition(':')[0]}:{port}"
