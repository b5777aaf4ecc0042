"""Counts the calls and bytes that the front holds, overall and for each known caller."""

import asyncio
import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from radstat_server.service import status
from radstat_server.service.record import CallRecord
from radstat_server.service.settings import Settings

# A request's size is unknown until it has arrived, so few of a caller's may arrive at once.
_UPLOADS = 4


@dataclass
class _Account:
    calls: int = 0
    bytes: int = 0
    uploads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_UPLOADS))


class Place:
    """One call's share."""

    def __init__(self, settings: Settings, overall: _Account, own: _Account, known: bool) -> None:
        self._settings = settings
        self._accounts = {"": overall, "_per_caller": own} if known else {"": overall}
        self._own = own
        self._own_limit = "max_queued_mib_per_caller" if known else "max_queued_mib"
        self.uploads = own.uploads
        self.bytes = 0

    def check_calls(self) -> None:
        for scope, account in self._accounts.items():
            self._check(f"max_calls{scope}", account.calls, "Too many calls are under way")

    def hold(self, size: int) -> None:
        for scope, account in self._accounts.items():
            mebibytes = (account.bytes + size) / 2**20
            self._check(f"max_queued_mib{scope}", mebibytes, "Too much data would be queued")
        self._add(size)

    def hold_result(self, size: int) -> None:
        """Work that is done is not thrown away because of what other callers have queued."""
        mebibytes = (self._own.bytes + size) / 2**20
        self._check(self._own_limit, mebibytes, "Too much data would be queued")
        self._add(size)

    def release(self) -> None:
        self._add(-self.bytes)

    def _add(self, size: int) -> None:
        self.bytes += size
        for account in self._accounts.values():
            account.bytes += size

    def _check(self, limit: str, amount: float, found: str) -> None:
        if amount > (most := getattr(self._settings, limit)):
            raise status.queue_full(limit, most, found)


class Admission:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.overall = _Account()
        self._accounts: dict[str, _Account] = {}

    @contextlib.contextmanager
    def place(self, record: CallRecord) -> Iterator[Place]:
        own = self._accounts.setdefault(record.party, _Account())
        place = Place(self._settings, self.overall, own, known=record.caller is not None)
        own.calls += 1
        self.overall.calls += 1
        try:
            place.check_calls()
            yield place
        finally:
            place.release()
            own.calls -= 1
            self.overall.calls -= 1
            if not own.calls:
                del self._accounts[record.party]
