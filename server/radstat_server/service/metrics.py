"""Prometheus metrics over HTTP, under the access rules of the calls. No label is a caller's."""

import asyncio
import contextlib
import itertools
import socket
import ssl
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from typing import Any

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    MetricsHandler,
    ProcessCollector,
)

from radstat_server.service.calls import Calls
from radstat_server.service.origin import Handshake, Origin
from radstat_server.service.record import OUTCOMES, CallRecord
from radstat_server.service.settings import Settings, cannot_listen
from radstat_server.service.status import CallFailed
from radstat_server.service.tls import Certificates

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, 300, 1800)


def _measure(calls: Calls, workers: int, rpcs: Sequence[str]) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    ended = Counter("radstat_calls", "Calls ended.", ["rpc", "outcome"], registry=registry)
    seconds = Histogram(
        "radstat_call_seconds", "Time to answer.", ["rpc"], buckets=_SECONDS, registry=registry
    )

    # Prometheus sees a rise only in a series that it has seen before.
    for rpc, outcome in itertools.product(rpcs, OUTCOMES):
        ended.labels(rpc, outcome)

    def observe(record: CallRecord) -> None:
        ended.labels(record.rpc, record.outcome).inc()
        seconds.labels(record.rpc).observe(record.seconds)

    calls.observers.append(observe)
    scheduler, held = calls.dispatcher.scheduler, calls.admission.overall
    gauges: dict[str, tuple[str, Any]] = {
        "serving": ("1 while the health check says SERVING.", calls.is_serving),
        "requests_arriving": ("Requests that are being read.", lambda: len(calls.arrivals)),
        "calls_under_way": ("Calls waiting or running.", lambda: held.calls),
        "queued_bytes": ("The size of their requests.", lambda: held.bytes),
        "jobs_waiting": ("Jobs that wait for a worker.", lambda: scheduler.waiting),
        "jobs_running": ("Jobs that have a worker.", lambda: scheduler.running),
        "workers": ("The setting `workers`.", lambda: workers),
        "workers_started": ("Worker processes started.", lambda: calls.dispatcher.pool.started),
    }
    for name, (purpose, read) in gauges.items():
        Gauge(f"radstat_{name}", purpose, registry=registry).set_function(read)
    if certificates := calls.gate.certificates:
        name = "radstat_certificate_expiry_timestamp_seconds"
        expiry = Gauge(name, "When its next certificate expires.", ["setting"], registry=registry)
        for setting in certificates.expiries():
            expiry.labels(setting).set_function(partial(_expiry, certificates, setting))
    return registry


def _expiry(certificates: Certificates, setting: str) -> float:
    return certificates.expiries()[setting].timestamp()


@contextlib.contextmanager
def offered(address: str, settings: Settings, calls: Calls, rpcs: Sequence[str]) -> Iterator[str]:
    """Serve the metrics, and yield the address with its port."""
    loop = asyncio.get_running_loop()
    host, _, port = address.rpartition(":")

    class Handler(MetricsHandler):
        registry = _measure(calls, settings.workers, rpcs)
        timeout = 10

        def setup(self) -> None:
            self.handshake = None
            if certificates := calls.gate.certificates:
                self.request.settimeout(self.timeout)
                certificates.refresh()
                context, withdrawals = certificates.https
                self.request = context.wrap_socket(self.request, server_side=True)
                if presented := self.request.getpeercert(binary_form=True):
                    pem = ssl.DER_cert_to_PEM_cert(presented).encode()
                    self.handshake = Handshake(pem, withdrawals)
            super().setup()

        def finish(self) -> None:
            super().finish()
            self.request.close()

        def do_GET(self) -> None:
            try:
                if settings.authenticates:
                    headers = [("authorization", self.headers.get("authorization", ""))]
                    asking = calls.gate.identify(Origin("", headers, self.handshake))
                    caller = asyncio.run_coroutine_threadsafe(asking, loop).result(self.timeout)
                    calls.gate.check_allowed(caller)
            except CallFailed:
                self.send_error(HTTPStatus.UNAUTHORIZED)
            else:
                super().do_GET()

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET

        def handle_error(self, *_: object) -> None:
            """A failed handshake is the scraper's to report."""

    try:
        server = Server((host.strip("[]"), int(port)), Handler)
    except OSError:
        raise cannot_listen(address) from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"{host}:{server.server_port}"
        finally:
            server.shutdown()
