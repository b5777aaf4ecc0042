"""`radstat serve`. It loads gRPC last, so that a private server's worker can start first."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial

from radstat import contract
from radstat.contract import Rpc
from radstat_server.service import configuration, process
from radstat_server.service.pool import ANALYSES, Pool
from radstat_server.service.settings import BadSetting, Settings


def run(work: Callable[[], None]) -> int:
    """Ready the process for patient data, do the work, and give the exit status."""
    process.forbid_core_dumps()
    process.reuse_freed_memory()
    process.collect_garbage_as_usual()
    logging.basicConfig(format="%(message)s")
    # One would log a traceback for every caller that hangs up, and the other quote a bad header.
    for library in ("grpc", "aiohttp"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    logging.getLogger("radstat").setLevel(logging.INFO)
    try:
        work()
    except (BadSetting, OSError) as error:
        print(f"radstat: {configuration.with_flags(str(error)).rstrip('.')}", file=sys.stderr)
        return 1
    return 0


def main(argv: Sequence[str], rpcs: Sequence[Rpc] = (), analyses: str = ANALYSES) -> int:
    """Serve these RPCs, or all, with the functions of the package `analyses`."""
    flags = configuration.parse_flags(argv)
    load = partial(configuration.load, flags, os.environ)
    if flags.check:
        return run(partial(_check, load))
    serve = _serve_privately if flags.private else _serve_shared
    return run(partial(serve, load, rpcs or [*contract.all_rpcs().values()], analyses))


def _check(load: Callable[[], Settings]) -> None:
    from radstat_server.service import serving

    serving.check(load())


def _serve_shared(load: Callable[[], Settings], rpcs: Sequence[Rpc], analyses: str) -> None:
    from radstat_server.service import serving

    # Standard output is kept for the audit log.
    role = serving.Role(partial(serving.announce, out=sys.stderr), is_shared=True)
    pool_for = partial(Pool, rpcs=rpcs, analyses=analyses, preloads=True)
    serving.serve(load, role, rpcs, pool_for)


def _serve_privately(load: Callable[[], Settings], rpcs: Sequence[Rpc], analyses: str) -> None:
    if sys.platform != "win32" and os.getpgrp() != os.getpid():
        os.setsid()  # So that Ctrl-C in R stops a call, and not the server.
    pool = Pool(load(), rpcs, analyses, preloads=False)
    pool.fork_ahead()
    from radstat_server.service import serving

    # Its parent reads the address.
    role = serving.Role(partial(serving.announce, out=sys.stdout), ends_with_input=True)
    serving.serve(load, role, rpcs, lambda _: pool)
