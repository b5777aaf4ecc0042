"""The radstat client: send a table, and get the numbers that R would give.

with radstat.connect() as client:
    print(client.mrmc(radstat.read_table("reads.csv")))
"""

import os

# gRPC's own notices would land among the user's output. It reads this as it loads.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

from radstat import results
from radstat.connection import RETRIES
from radstat.errors import (
    AccessDenied,
    DeadlineExceeded,
    FigureUnavailable,
    InvalidArgument,
    LimitExceeded,
    RadstatError,
    ServerError,
    ServerUnavailable,
)
from radstat.files import FileNote, read_table
from radstat.methods import Client
from radstat.security import File, Security, Token

__all__ = [
    "AccessDenied",
    "Client",
    "DeadlineExceeded",
    "FigureUnavailable",
    "FileNote",
    "InvalidArgument",
    "LimitExceeded",
    "RadstatError",
    "ServerError",
    "ServerUnavailable",
    "connect",
    "read_table",
    "results",
]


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
    """
    security = Security(tls, ca, cert, key, token)
    return Client(address, workers=workers, security=security, retries=retries)
