"""What a server does beside its calls: it says when it cannot serve, and reloads on SIGHUP."""

import asyncio
import dataclasses
import logging
from collections.abc import Callable

from radstat_server.service.access import Gate
from radstat_server.service.calls import Calls
from radstat_server.service.settings import BadSetting, Settings

log = logging.getLogger("radstat")

_RELOADED = ("allowed_callers", "allowed_groups")


async def report_trouble(calls: Calls) -> None:
    reported = None
    while True:
        if (trouble := calls.trouble()) != reported:
            log.warning(f"not serving: {trouble}" if trouble else "serving again")
            reported = trouble
        await asyncio.sleep(1)


def _restricts(settings: Settings) -> bool:
    return any(getattr(settings, name) for name in _RELOADED)


async def reload_on(
    requests: asyncio.Queue[None], gate: Gate, in_use: Settings, load: Callable[[], Settings]
) -> None:
    while True:
        await requests.get()
        await gate.refresh()
        try:
            found = load()
            if _restricts(in_use) and not _restricts(found):  # As in a file that is half written.
                raise BadSetting("letting in every known caller takes a restart")
            # Under the other settings in use, the new lists must still make sense.
            in_use = dataclasses.replace(in_use, **{n: getattr(found, n) for n in _RELOADED})
        except BadSetting as problem:
            log.warning("keeping the settings in use: %s", problem)
            continue
        gate.allow(in_use)
        if others := [name for name, value in vars(found).items() if value != vars(in_use)[name]]:
            log.warning("a change to %s takes a restart", ", ".join(others))
        log.info("reloaded")
