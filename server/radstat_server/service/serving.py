"""Puts a server's parts together, and takes them down on a signal."""

import asyncio
import contextlib
import importlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TextIO

from radstat.contract import Rpc
from radstat_server.service import configuration, process, reflection, upkeep
from radstat_server.service.access import Gate
from radstat_server.service.audit import AuditLog
from radstat_server.service.calls import SECONDS_FOR_LAST_WORDS, Calls
from radstat_server.service.dispatch import Dispatcher
from radstat_server.service.front import Front
from radstat_server.service.pool import Pool
from radstat_server.service.settings import BadSetting, Settings

if sys.platform == "win32":
    from asyncio import run as run_loop
else:  # It takes a fifth off the front's work for a call.
    from uvloop import run as run_loop

Load = Callable[[], Settings]
PoolFor = Callable[[Settings], Pool]

# The settings that need an extra, with its name and a module that needs it.
_EXTRAS = {
    "dask_scheduler": ("dask", "distributed"),
    "otlp_endpoint": ("traces", "radstat_server.service.traces"),
}
_LONGEST_NOTICE_SECONDS = 30


@dataclass(frozen=True)
class Role:
    """What sets a shared server, a private one and `radstat app` apart."""

    announce: Callable[[Mapping[str, str]], None]
    is_shared: bool = False  # It keeps an audit log, and finishes its calls before it stops.
    ends_with_input: bool = False
    offers_grpc: bool = True


class _Front(Protocol):
    addresses: dict[str, str]

    async def start(self) -> None: ...

    async def close(self) -> None:
        """Close the ports, and finish the calls under way."""

    async def stop(self) -> None:
        """End at once."""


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


def check(settings: Settings) -> None:
    """All that a start would find but a port in use, since the server may well be running."""
    _check_extras(settings)
    gate = Gate(settings)
    if gate.certificates:
        gate.certificates.give_notice()
    if gate.tokens:
        from radstat_server.service import issuer

        issuer.required_keys(settings)
        if settings.oidc_client_id:
            issuer.endpoints(settings)
            issuer.client_secret(settings)
    if gate.certificates and settings.client_ca and gate.certificates.has_expired("client_ca"):
        raise BadSetting("every authority in `client_ca` has expired")
    print(configuration.as_toml(settings))


def announce(addresses: Mapping[str, str], out: TextIO) -> None:
    out.write("".join(f"{what} on {where}\n" for what, where in addresses.items()))
    out.flush()


def _fronts(settings: Settings, role: Role, rpcs: Sequence[Rpc], calls: Calls) -> list[_Front]:
    fronts: list[_Front] = [Front(settings, rpcs, calls)] if role.offers_grpc else []
    if settings.http_listen:
        from radstat_server.service.http.front import HttpFront

        fronts.append(HttpFront(settings.http_listen, settings, rpcs, calls))
    return fronts


async def _drain(settings: Settings, calls: Calls, fronts: list[_Front]) -> None:
    """Give notice, close the ports, and finish the analyses under way.

    During the notice new calls are still served: a proxy that does not ask after health would go on
    sending them, and only a closed port makes it try another replica.
    """
    calls.stopping = True
    await asyncio.gather(
        calls.finish(_LONGEST_NOTICE_SECONDS, ignoring=reflection.RPC),
        asyncio.sleep(settings.drain_seconds),
    )
    await asyncio.gather(*(front.close() for front in fronts))


def serve(load: Load, role: Role, rpcs: Sequence[Rpc], pool_for: PoolFor) -> None:
    """Until it is told to stop."""
    run_loop(_serve(load, role, rpcs, pool_for))


async def _serve(load: Load, role: Role, rpcs: Sequence[Rpc], pool_for: PoolFor) -> None:
    stops = _requests("SIGINT", "SIGTERM", or_input_closes=role.ends_with_input)
    # The app ends with its terminal.
    reloads = _requests("SIGHUP") if role.offers_grpc else asyncio.Queue[None]()
    settings = load()
    _check_extras(settings)
    async with contextlib.AsyncExitStack() as stack:
        gate, pool = Gate(settings), pool_for(settings)
        audit = stack.enter_context(AuditLog(sys.stdout.fileno())) if role.is_shared else None
        calls = Calls(settings, gate, Dispatcher(settings, pool), audit)
        if settings.otlp_endpoint:
            from radstat_server.service.traces import exported

            calls.observers.append(stack.enter_context(exported(settings.otlp_endpoint)))
        fronts = _fronts(settings, role, rpcs, calls)
        addresses = {what: where for front in fronts for what, where in front.addresses.items()}
        if settings.metrics_listen:
            from radstat_server.service.metrics import offered

            names = [*(rpc.name for rpc in rpcs), reflection.RPC]
            offer = offered(settings.metrics_listen, settings, calls, names)
            addresses["metrics"] = stack.enter_context(offer)
        await gate.refresh()
        await stack.enter_async_context(pool)
        stack.push_async_callback(calls.finish, SECONDS_FOR_LAST_WORDS)
        calls.arrivals.start()
        for front in fronts:
            stack.push_async_callback(front.stop)
            await front.start()
        role.announce(addresses)
        reloading = upkeep.reload_on(reloads, gate, settings, load)
        for chore in (gate.keep_fresh(), upkeep.report_trouble(calls), reloading):
            stack.callback(asyncio.create_task(chore).cancel)

        await stops.get()
        if role.is_shared:  # A second signal cuts the wait short.
            draining = _drain(settings, calls, fronts)
            waits = [asyncio.create_task(draining), asyncio.create_task(stops.get())]
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
    # gRPC prints a traceback for a call whose clean-up is cut short by the end of the loop.
    if unfinished := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(unfinished, timeout=1)
