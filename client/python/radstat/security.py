"""How a client verifies its server, and how it says who it is."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from radstat.addresses import is_loopback
from radstat.errors import InvalidArgument

File = str | PathLike[str]
Token = str | Callable[[], str]

_OPTIONS = (
    ("grpc.max_receive_message_length", -1),
    # gRPC would otherwise send patient data, even for loopback, to the web proxy in http_proxy.
    ("grpc.enable_http_proxy", 0),
    # So that a retry finds a server that has come back.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    # A long fit is silent, and so is a server that has lost its power.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.http2.max_pings_without_data", 0),
    # Or a new client would inherit another's connection, and its failures.
    ("grpc.use_local_subchannel_pool", 1),
    # Or each stream would start a thread, which costs a short one a tenth of its time.
    ("SingleThreadedUnaryStream", 1),
)


@dataclass(frozen=True)
class Security:
    tls: bool | None = None
    ca: File | None = None
    cert: File | None = None
    key: File | None = None
    token: Token | None = field(default=None, repr=False)

    def channel(self, address: str, *, is_async: bool = False) -> Any:
        import grpc  # Here, since a command with a worker of its own needs none.

        kind: Any = grpc.aio if is_async else grpc
        files = {name: getattr(self, name) for name in ("ca", "key", "cert")}
        given = [name for name, path in files.items() if path is not None]
        if ("cert" in given) != ("key" in given):
            raise InvalidArgument("`cert` and `key` go together; give both.", "cert")
        if self.tls or (self.tls is None and (given or not is_loopback(address))):
            pems = [_pem(name, path) for name, path in files.items()]
            return kind.secure_channel(address, grpc.ssl_channel_credentials(*pems), _OPTIONS)
        if given:
            raise InvalidArgument(f"`{given[0]}` needs TLS; leave that on.", "tls")
        if self.token is not None and not is_loopback(address):
            raise InvalidArgument(
                f"A token is never sent to {address} in plaintext; leave TLS on.", "tls"
            )
        return kind.insecure_channel(address, _OPTIONS)

    def metadata(self) -> tuple[tuple[str, str], ...]:
        if self.token is None:
            return ()
        token = (self.token() if callable(self.token) else self.token).strip()
        if not re.fullmatch(r"[!-~]+", token):  # gRPC's own complaint would quote it.
            raise InvalidArgument("The token is empty, or is not one word of ASCII.", "token")
        return (("authorization", f"Bearer {token}"),)


def read_token(path: File) -> str:
    try:
        return Path(path).read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise InvalidArgument(f"Cannot read `token_file`: {error.strerror}.") from None


def _pem(name: str, path: File | None) -> bytes | None:
    if path is None:
        return None
    try:
        pem = Path(path).read_bytes()
    except OSError as error:
        raise InvalidArgument(f"Cannot read `{name}`: {error.strerror}.", name) from None
    if b"-----BEGIN " not in pem:
        raise InvalidArgument(f"`{name}` is not a PEM file; convert it with openssl.", name)
    return pem
