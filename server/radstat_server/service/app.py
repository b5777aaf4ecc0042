"""`radstat app`: the page, from a server of one's own on loopback."""

import argparse
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from functools import partial

from radstat import contract
from radstat_server.service import command, configuration, serving
from radstat_server.service.pool import ANALYSES, Pool


def _open(addresses: Mapping[str, str], in_browser: bool) -> None:
    url = f"http://{addresses['http']}/"
    print(url, flush=True)
    print("Your files stay on this computer. Press Ctrl-C to stop.", file=sys.stderr)
    if in_browser:  # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="radstat app", description="Open radstat's page, served from this computer."
    )
    parser.add_argument("--port", type=int, default=0, help="Default: a free one.")
    parser.add_argument("--no-browser", action="store_true", help="Only print the address.")
    options = parser.parse_args(argv)
    if not 0 <= options.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    flags = configuration.parse_flags(["--private", f"--http-listen=127.0.0.1:{options.port}"])
    role = serving.Role(partial(_open, in_browser=not options.no_browser), offers_grpc=False)
    load = partial(configuration.load, flags, os.environ)
    rpcs = [*contract.all_rpcs().values()]
    pool_for = partial(Pool, rpcs=rpcs, analyses=ANALYSES, preloads=True)
    return command.run(lambda: serving.serve(load, role, rpcs, pool_for))
