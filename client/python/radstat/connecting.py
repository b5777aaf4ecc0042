"""Opens a client."""

from __future__ import annotations

from typing import TYPE_CHECKING

from radstat import default_server
from radstat.default_server import RETRIES
from radstat.metadata import Metadata
from radstat.private_server import PrivateServer
from radstat.security import File, Security, Token

if TYPE_CHECKING:
    from radstat.methods import AsyncClient, Client


def connect(
    address: str | None = None,
    *,
    tls: bool | None = None,
    ca: File | None = None,
    cert: File | None = None,
    key: File | None = None,
    token: Token | None = None,
    retries: int = RETRIES,
    workers: int | None = 2,
    metadata: Metadata | None = None,
) -> Client:
    """Connect to the server at "HOST:PORT", or to your default one, or start a private one.

    Args:
        address: Unset, it comes from RADSTAT_SERVER or the site's settings file. With neither, or
            with "private", a server runs on this computer until the client is closed.
        tls: Unset, it is on beyond loopback, or with `ca` or `cert`. The server is always verified.
        ca: A PEM file of the authorities to trust instead of the public ones.
        cert: A PEM file of your client certificate.
        key: A PEM file of its private key.
        token: A bearer token, or a function that returns a current one.
        retries: Further attempts at a call while the server is unavailable.
        workers: The processes of a private server; None for one to each processor.
        metadata: Headers for every call, such as a gateway may want.
    """
    address, security = default_server.choose(address, Security(tls, ca, cert, key, token))
    started = PrivateServer(workers) if address == default_server.PRIVATE else None
    from radstat.methods import Client  # This loads while that starts.

    return Client(address, security=security, retries=retries, metadata=metadata, started=started)


async def connect_async(
    address: str | None = None,
    *,
    tls: bool | None = None,
    ca: File | None = None,
    cert: File | None = None,
    key: File | None = None,
    token: Token | None = None,
    retries: int = RETRIES,
    workers: int | None = 2,
    metadata: Metadata | None = None,
) -> AsyncClient:
    """As `connect`, for asyncio: `async with await radstat.connect_async() as client`."""
    import asyncio

    from radstat.connection import Connection
    from radstat.methods import AsyncClient

    security = Security(tls, ca, cert, key, token)
    blocking = await asyncio.to_thread(
        Connection, address, workers=workers, security=security, retries=retries, metadata=metadata
    )
    return AsyncClient(blocking)
