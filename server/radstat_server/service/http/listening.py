"""The HTTP front's sockets, and TLS that follows the certificate files."""

import contextlib
import socket
import ssl
import weakref
from typing import TYPE_CHECKING, Any

from radstat_server.service.origin import Handshake
from radstat_server.service.settings import cannot_listen

if TYPE_CHECKING:
    from radstat_server.service.tls import Certificates

# A caller that vanishes without closing its connection is noticed, and its work is stopped.
_PROBES = {"TCP_KEEPIDLE": 60, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3}


def bind(address: str) -> socket.socket:
    host, _, port = address.rpartition(":")
    family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET
    try:
        listener = socket.create_server(
            (host.strip("[]"), int(port)), family=family, dualstack_ipv6=host == "[::]"
        )
    except (OSError, ValueError):
        raise cannot_listen(address) from None
    for name, value in _PROBES.items():  # Connections inherit these, where the system has them.
        with contextlib.suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    # asyncio turns Nagle's delay off only on a socket that names its protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


class CurrentTls(ssl.SSLContext):
    """asyncio keeps one context for a port, so this hands each connection to the newest.

    No session can then be resumed from before an authority was withdrawn.
    """

    def __new__(cls, certificates: "Certificates") -> "CurrentTls":
        return super().__new__(cls, ssl.PROTOCOL_TLS_SERVER)

    def __init__(self, certificates: "Certificates") -> None:
        self._certificates = certificates
        self._withdrawals = weakref.WeakKeyDictionary[ssl.SSLContext, int]()

    def wrap_bio(self, *given: Any, **named: Any) -> ssl.SSLObject:
        self._certificates.refresh()
        context, withdrawals = self._certificates.https
        self._withdrawals[context] = withdrawals
        return context.wrap_bio(*given, **named)

    def handshake(self, connection: ssl.SSLObject | None) -> Handshake | None:
        if connection is None or not (presented := connection.getpeercert(binary_form=True)):
            return None
        pem = ssl.DER_cert_to_PEM_cert(presented).encode()
        return Handshake(pem, self._withdrawals[connection.context])
