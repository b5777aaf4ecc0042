"""The options that say which server to call, and how."""

import argparse
import contextlib
import dataclasses
import importlib
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from radstat import default_server
from radstat.contract import Rpc
from radstat.default_server import RETRIES
from radstat.extras import has_server
from radstat.origin import Sender
from radstat.private_server import PrivateServer
from radstat.security import Security, read_token

if TYPE_CHECKING:
    from radstat.methods import Client

NAMES = ("timeout", "ca", "cert", "key", "token_file")
_OWN_WORKER = "radstat_server.service.own_worker"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the server").add_argument
    add(
        "--server",
        metavar="HOST:PORT",
        help="The server, or the word private. Default: $RADSTAT_SERVER, or the one in the site's "
        "settings file, or else a private one.",
    )
    add("--timeout", type=float, metavar="SECONDS", help="When to give up.")
    add(
        "--tls",
        action=argparse.BooleanOptionalAction,
        help="Default: on beyond loopback, or with --ca or --cert.",
    )
    add("--ca", metavar="FILE", help="Trust this authority (PEM) instead of the public ones.")
    add("--cert", metavar="FILE", help="Your client certificate (PEM).")
    add("--key", metavar="FILE", help="Its private key (PEM).")
    add("--token-file", metavar="FILE", help="Your bearer token. Default: $RADSTAT_TOKEN.")
    add(
        "--retries",
        type=int,
        default=RETRIES,
        metavar="N",
        help="Further attempts while the server is unavailable. Default: %(default)s.",
    )


def server(options: argparse.Namespace) -> tuple[str, Security]:
    token = partial(read_token, options.token_file) if options.token_file else None
    given = Security(options.tls, options.ca, options.cert, options.key, token)
    address, security = default_server.choose(options.server, given)
    exported = os.environ.get("RADSTAT_TOKEN")
    if exported and not token and address != default_server.PRIVATE:
        security = dataclasses.replace(security, token=exported)
    return address, security


@contextlib.contextmanager
def _readied(
    address: str, security: Security, retries: int, parallel: bool
) -> Iterator[Callable[[], "Client"]]:
    """Gives a way to connect. A private server starts now, while the caller reads its files.

    That has one worker, unless the job can use more.
    """
    with contextlib.ExitStack() as stack:
        started = None
        if address == default_server.PRIVATE:
            started = PrivateServer(None if parallel else 1)
            stack.callback(started.stop)

        def connect() -> "Client":
            from radstat.methods import Client

            client = Client(address, security=security, retries=retries, started=started)
            return stack.enter_context(client)

        yield connect


@contextlib.contextmanager
def readied_for(rpc: Rpc, options: argparse.Namespace) -> Iterator[Callable[[], Sender]]:
    """As `_readied`. One short job on this computer needs only a worker, which starts sooner."""
    address, security = server(options)
    is_short = not rpc.method.server_streaming and options.timeout is None
    is_private = (address, security) == (default_server.PRIVATE, Security()) and has_server()
    # Only on Linux can it be forked.
    if is_short and is_private and options.owns_process and sys.platform == "linux":
        with importlib.import_module(_OWN_WORKER).OwnWorker(rpc) as worker:
            yield lambda: worker
    else:
        with _readied(address, security, options.retries, rpc.method.server_streaming) as connected:
            yield connected


@contextlib.contextmanager
def connect(options: argparse.Namespace, parallel: bool = False) -> Iterator["Client"]:
    with _readied(*server(options), options.retries, parallel) as connected:
        yield connected()
