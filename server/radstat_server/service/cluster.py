"""Runs a simulation's chunks on Dask. What the cluster cannot do, the server's own workers do."""

import asyncio
import contextlib
import importlib
import logging
from collections.abc import AsyncIterator
from typing import Any

log = logging.getLogger("radstat")

_SECONDS_TO_ANSWER = 5
_SECONDS_BETWEEN_CHECKS = 2
# With other versions of these, the same seed could give other numbers.
_PACKAGES = ("radstat", "numpy", "scipy")


def _versions() -> list[str]:
    from importlib.metadata import version  # Here, since it would delay every command.

    return [version(package) for package in _PACKAGES]


def _run(versions: list[str], plan: bytes, start: int, stop: int) -> bytes | None:
    """Runs on the cluster."""
    from radstat_server.service.worker import run_chunk

    return run_chunk(plan, start, stop) if versions == _versions() else None


async def _threads(client: Any) -> int:
    async with asyncio.timeout(_SECONDS_TO_ANSWER):
        return sum((await client.nthreads()).values())


class Cluster:
    def __init__(self, client: Any, threads: int) -> None:
        self._client = client
        self._versions = _versions()
        self._usable = True
        # Enough to keep every thread fed, and few enough to share it with other simulations.
        self.lanes = 2 * threads

    async def run(self, plan: bytes, start: int, stop: int) -> bytes | None:
        if not self._usable:
            return None
        try:
            future = self._client.submit(_run, self._versions, plan, start, stop, pure=False)
            if rows := await self._while_staffed(future):
                return bytes(rows)
            problem = f"a worker has other versions of {', '.join(_PACKAGES)}"
        except Exception as error:
            problem = "no worker is left" if isinstance(error, _Deserted) else type(error).__name__
        if self._usable:
            self._usable = False
            log.warning("a simulation left the Dask cluster (%s), and goes on here", problem)
        return None

    async def _while_staffed(self, future: Any) -> Any:
        """Dask would wait for ever for a worker to join, or for a silent scheduler."""
        result = asyncio.ensure_future(future)
        try:
            while not result.done():
                await asyncio.wait([result], timeout=_SECONDS_BETWEEN_CHECKS)
                if not result.done() and not await _threads(self._client):
                    raise _Deserted
            return result.result()
        finally:
            result.cancel()


class _Deserted(Exception):
    pass


@contextlib.asynccontextmanager
async def joined(address: str) -> AsyncIterator[Cluster | None]:
    """Leaving withdraws whatever the simulation still has on the cluster."""
    connect = importlib.import_module("distributed").Client
    async with contextlib.AsyncExitStack() as stack:
        threads, problem = 0, "it has no worker"
        try:
            client = await stack.enter_async_context(
                connect(
                    address, asynchronous=True, set_as_default=False, timeout=_SECONDS_TO_ANSWER
                )
            )
            threads = await _threads(client)
        except Exception as error:  # Its text is safe to log: no request was sent there yet.
            problem = str(error) or type(error).__name__
        if not threads:
            log.warning("cannot use the Dask cluster at %s (%s); running here", address, problem)
        yield Cluster(client, threads) if threads else None
