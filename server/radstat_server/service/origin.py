"""What a front knows of a call before it reads the request, whatever the protocol."""

import ipaddress
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

Network = IPv4Network | IPv6Network

HEADER_BYTES = 2**15  # A token that lists many groups can pass the usual 8 KiB.


@dataclass(frozen=True)
class Handshake:
    """A caller's certificate, which TLS has verified."""

    certificate: bytes  # PEM
    withdrawals: int  # `Certificates.withdrawals`, read no later than the connection was made.


@dataclass(frozen=True)
class Origin:
    peer: str  # ipv4:HOST:PORT or ipv6:[HOST]:PORT
    headers: Sequence[tuple[str, str]]  # With names in lower case.
    handshake: Handshake | None = None
    seconds_left: float | None = None  # Until the caller's deadline.
    is_multiplexed: bool = True  # A caller's calls share one connection, unlike over HTTP/1.1.
    sign_in: str | None = None  # The ID token in the page's cookie.

    def header(self, name: str) -> str | None:
        """The last of this name, since a proxy adds its own after a caller's."""
        return next((value for key, value in reversed(self.headers) if key == name), None)

    def address(self, trusted_proxies: Iterable[Network]) -> str | None:
        """The caller's IP address: the nearest hop that is not a trusted proxy.

        Each proxy appends the address that it saw, so whatever lies further left may be forged.
        """
        lists = (value for key, value in self.headers if key == "x-forwarded-for")
        hops = [hop for listed in lists for hop in listed.split(",")]
        address = _ip(self.peer.partition(":")[2].replace("%5B", "[").replace("%5D", "]"))
        while hops and address and any(address in network for network in trusted_proxies):
            address = _ip(hops.pop().strip())
        return str(address) if address else None


@lru_cache(maxsize=256)  # A connection makes many calls.
def _ip(hop: str) -> IPv4Address | IPv6Address | None:
    """From an address with or without a port. A zone is dropped, since it can be any text."""
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    try:
        address = ipaddress.ip_address(hop.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
