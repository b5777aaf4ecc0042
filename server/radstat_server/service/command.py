"""`radstat serve`."""

import argparse
import asyncio
import logging
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Sequence

from radstat import contract
from radstat.contract import Rpc
from radstat_server.service.front import serving
from radstat_server.service.memory import reuse_freed_memory
from radstat_server.service.pool import Pool

ANALYSES = "radstat_server.analyses"
_GRACE_SECONDS = 30


def _address(text: str) -> str:
    match = re.fullmatch(r"(\[.+\]|[^:]+):(\d{1,5})", text)
    if not match or int(match[2]) > 65535:
        raise argparse.ArgumentTypeError("give HOST:PORT, such as 127.0.0.1:50051")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, at least 1")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="radstat serve", description="Run a radstat server.")
    parser.add_argument(
        "--listen",
        type=_address,
        default="127.0.0.1:50051",
        metavar="HOST:PORT",
        help="where to listen; port 0 takes a free one. Calls are neither encrypted nor "
        "authenticated, so go beyond loopback only behind a proxy that does both "
        "(default: %(default)s)",
    )
    parser.add_argument(
        "--workers",
        type=_count,
        default=os.cpu_count() or 1,
        metavar="N",
        help="how many analyses run at once (default: the number of processors)",
    )
    parser.add_argument(
        "--private",
        action="store_true",
        help="stop at once when standard input closes, as it does when the parent process ends",
    )
    return parser


def _when_input_closes(act: Callable[[], object]) -> None:
    def wait() -> None:
        while os.read(descriptor, 1024):
            pass
        act()

    # On Windows a pending read of the standard input would block the start of every worker.
    descriptor = os.dup(0)
    with open(os.devnull) as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    threading.Thread(target=wait, daemon=True).start()


async def _serve(options: argparse.Namespace, rpcs: Sequence[Rpc], analyses: str) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    if options.private:
        _when_input_closes(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))

    pool = Pool(options.workers, rpcs, analyses)
    grace = 0 if options.private else _GRACE_SECONDS
    async with serving(options.listen, rpcs, pool, grace) as port:
        print(f"listening on {options.listen.rpartition(':')[0]}:{port}", flush=True)
        await stop.wait()


def main(argv: Sequence[str], rpcs: Sequence[Rpc] = (), analyses: str = ANALYSES) -> int:
    """Serve these RPCs, or all, with the functions of the package `analyses`."""
    options = _parser().parse_args(argv)
    reuse_freed_memory()
    logging.basicConfig(format="%(message)s")
    try:
        asyncio.run(_serve(options, rpcs or list(contract.rpcs().values()), analyses))
    except OSError as error:
        print(f"radstat: {error}.", file=sys.stderr)
        return 1
    return 0
