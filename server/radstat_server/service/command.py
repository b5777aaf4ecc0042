"""`radstat serve`: puts the parts together, and takes them down on a signal."""

import asyncio
import contextlib
import importlib
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial

from radstat import contract
from radstat.contract import Rpc
from radstat_server.service import configuration, process, reflection, upkeep
from radstat_server.service.access import Gate
from radstat_server.service.audit import AuditLog
from radstat_server.service.calls import Calls
from radstat_server.service.dispatch import Dispatcher
from radstat_server.service.front import Front
from radstat_server.service.pool import Pool
from radstat_server.service.settings import BadSetting, Settings

ANALYSES = "radstat_server.analyses"
# The settings that need an extra, with its name and a module that needs it.
_EXTRAS = {
    "dask_scheduler": ("dask", "distributed"),
    "otlp_endpoint": ("traces", "radstat_server.service.traces"),
}


def _when_input_closes(act: Callable[[], object]) -> None:
    def wait() -> None:
        while os.read(descriptor, 1024):
            pass
        act()

    # On Windows a pending read of the standard input would block the start of every worker.
    descriptor = os.dup(0)
    process.silence(0)
    threading.Thread(target=wait, daemon=True).start()


def _requests(*signal_names: str, or_input_closes: bool = False) -> asyncio.Queue[None]:
    """An item for each of these signals that comes. Windows lacks some."""
    loop, requests = asyncio.get_running_loop(), asyncio.Queue[None]()

    def request(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(requests.put_nowait, None)

    for number in (getattr(signal, name) for name in signal_names if hasattr(signal, name)):
        if sys.platform == "win32":
            signal.signal(number, request)
        else:
            loop.add_signal_handler(number, request)
    if or_input_closes:
        _when_input_closes(request)
    return requests


def _check_extras(settings: Settings) -> None:
    for setting, (extra, module) in _EXTRAS.items():
        try:
            if getattr(settings, setting):
                importlib.import_module(module)
        except ImportError:
            raise BadSetting(f"`{setting}` needs radstat's extra [{extra}]; install it") from None


def _check(settings: Settings) -> None:
    """All that a start would find but a port in use, since the server may well be running."""
    _check_extras(settings)
    gate = Gate(settings)
    if gate.certificates:
        gate.certificates.give_notice()
    if gate.tokens:
        from radstat_server.service.issuer import required_keys

        required_keys(settings)
    if gate.certificates and settings.client_ca and gate.certificates.has_expired("client_ca"):
        raise BadSetting("every authority in `client_ca` has expired")
    print(configuration.as_toml(settings))


async def _serve(
    load: Callable[[], Settings], private: bool, rpcs: Sequence[Rpc], analyses: str
) -> None:
    stops, reloads = _requests("SIGINT", "SIGTERM", or_input_closes=private), _requests("SIGHUP")
    settings = load()
    _check_extras(settings)
    async with contextlib.AsyncExitStack() as stack:
        gate, pool = Gate(settings), Pool(settings, rpcs, analyses)
        audit = None if private else stack.enter_context(AuditLog(sys.stdout.fileno()))
        calls = Calls(settings, gate, Dispatcher(settings, pool), audit)
        if settings.otlp_endpoint:
            from radstat_server.service.traces import exported

            calls.observers.append(stack.enter_context(exported(settings.otlp_endpoint)))
        front = Front(settings, rpcs, calls)
        addresses = dict(front.addresses)
        if settings.metrics_listen:
            from radstat_server.service.metrics import offered

            names = [*(rpc.name for rpc in rpcs), reflection.RPC]
            offer = offered(settings.metrics_listen, settings, calls, names)
            addresses["metrics"] = stack.enter_context(offer)
        await gate.refresh()
        await stack.enter_async_context(pool)
        stack.push_async_callback(front.stop)
        calls.arrivals.start()
        await front.start()
        # Standard output is kept for the audit log. A private server has no audit log, and its
        # parent reads the address there.
        out = sys.stdout if private else sys.stderr
        out.write("".join(f"{what} on {where}\n" for what, where in addresses.items()))
        out.flush()
        reloading = upkeep.reload_on(reloads, gate, settings, load)
        for chore in (gate.keep_fresh(), upkeep.report_trouble(calls), reloading):
            stack.callback(asyncio.create_task(chore).cancel)

        await stops.get()
        if not private:  # A second signal cuts the wait short.
            waits = [asyncio.create_task(front.drain()), asyncio.create_task(stops.get())]
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
    # gRPC prints a traceback for a call whose clean-up is cut short by the end of the loop.
    if unfinished := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(unfinished, timeout=1)


def main(argv: Sequence[str], rpcs: Sequence[Rpc] = (), analyses: str = ANALYSES) -> int:
    """Serve these RPCs, or all, with the functions of the package `analyses`."""
    flags = configuration.parse_flags(argv)
    process.forbid_core_dumps()
    process.reuse_freed_memory()
    logging.basicConfig(format="%(message)s")
    # It would log a traceback for every caller that hangs up as its call ends.
    logging.getLogger("grpc").setLevel(logging.CRITICAL)
    logging.getLogger("radstat").setLevel(logging.INFO)
    load = partial(configuration.load, flags, os.environ)
    try:
        if flags.check:
            _check(load())
        else:
            served = rpcs or [*contract.all_rpcs().values()]
            asyncio.run(_serve(load, flags.private, served, analyses))
    except (BadSetting, OSError) as error:
        print(f"radstat: {configuration.with_flags(str(error)).rstrip('.')}", file=sys.stderr)
        return 1
    return 0
