"""A mixed load while workers die and clients vanish: `python -m tests.service.soak`."""

import argparse
import contextlib
import random
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd
import psutil
import pytest

import radstat
from tests.service.credentials import Credentials
from tests.service.load import READS, Load
from tests.service.servers import FRONTS, ROOT, Server, wait_until

_FLAT_MB = 10
_ENDLESS = {"method": "bootstrap", "replicates": 1_000_000}
# A design of 100,000 rows and 900 columns, in a request of one megabyte.
_HUGE = pd.DataFrame({"y": range(100_000), "g": pd.Categorical(pd.RangeIndex(100_000) % 900)})
_VANISHING = f"""
import os, sys, threading
from tests.service.load import READS
from tests.service.servers import connect
client = connect(sys.argv[1], sys.argv[2], ca=sys.argv[3], token=sys.argv[4])
client.mrmc(READS)
threading.Timer(0.3, os._exit, [0]).start()
client.mrmc(READS, **{_ENDLESS})
"""


@dataclass
class Findings:
    outcomes: Counter
    events: Counter = field(default_factory=Counter)
    front_mb: list = field(default_factory=list)
    worker_mb: list = field(default_factory=list)
    descriptors: list = field(default_factory=list)

    def faults(self):
        """A call may fail only because its own worker was killed."""
        kills = self.events["workers killed busy"] + self.events["workers killed idle"]
        others = {k: n for k, n in self.outcomes.items() if k not in ("right", "ServerError")}
        return others or self.outcomes["ServerError"] > kills


class Troubles:
    def __init__(self, server, client, credentials):
        self._server, self._client, self._credentials = server, client, credentials
        self._draw = random.Random(1)

    def _kill(self, state):
        def strike():
            with contextlib.suppress(psutil.NoSuchProcess):
                if found := [w for w in self._server.workers() if w.status() == state]:
                    self._draw.choice(found).kill()
                    return True
            return False

        return wait_until(strike)

    def kill_idle(self):
        self._kill(psutil.STATUS_SLEEPING)
        return "workers killed idle"

    def kill_busy(self):
        # A call of its own makes sure that some worker is busy.
        with ThreadPoolExecutor(1) as threads, self._server.connect(**self._options()) as client:
            threads.submit(client.mrmc, READS, **_ENDLESS)
            self._kill(psutil.STATUS_RUNNING)
        return "workers killed busy"

    def exhaust_memory(self):
        with pytest.raises(radstat.LimitExceeded, match="max_worker_mib"):
            self._client.lm(_HUGE, formula="y ~ g", timeout=120)
        return "calls out of memory"

    def miss_deadline(self):
        with contextlib.suppress(radstat.DeadlineExceeded):
            self._client.mrmc(READS, timeout=0.05, **_ENDLESS)
        return "deadlines passed"

    def vanish(self):
        arguments = [self._server.front, self._server.address, *self._options().values()]
        subprocess.run([sys.executable, "-c", _VANISHING, *arguments], cwd=ROOT, check=True)
        return "clients vanished"

    def _options(self):
        return {"ca": self._credentials / "ca.pem", "token": self._credentials.issuer.token()}


def _of_workers(server, read):
    """A worker may end between being listed and being read."""
    found = []
    for worker in server.workers():
        with contextlib.suppress(psutil.NoSuchProcess):
            found.append(read(worker))
    return found


def soak(folder, calls, rounds, disturbed, front):
    """Memory is read in each round, after its troubles."""
    known = Credentials(folder / "credentials")
    settings = known.tls_settings() | known.token_settings() | {"front": front}
    with (
        Server(folder / "server", workers=2, max_worker_mib=512, **settings) as server,
        server.connect(ca=known / "ca.pem", token=known.issuer.token()) as client,
    ):
        load, troubles = Load(client), Troubles(server, client, known)
        found, process = Findings(load.outcomes), psutil.Process(server.process.pid)
        acts = [troubles.kill_idle, troubles.kill_busy, troubles.miss_deadline] * 3
        acts += [troubles.exhaust_memory, troubles.vanish]

        def meanwhile():
            found.events.update(act() for act in acts if disturbed)

        for _ in range(rounds):
            load.run(calls // rounds, meanwhile)
            # Nothing is left running for a caller that has gone.
            wait_until(
                lambda: psutil.STATUS_RUNNING not in _of_workers(server, psutil.Process.status)
            )
            found.front_mb.append(process.memory_info().rss / 2**20)
            sizes = _of_workers(server, lambda worker: worker.memory_info().rss / 2**20)
            found.worker_mb.append(max(sizes, default=0))
            found.descriptors.append(process.num_fds())
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert len({line["request_id"] for line in server.audit()}) >= calls
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=20_000, help="in each of the two passes")
    parser.add_argument("--rounds", type=int, default=20, help="of troubles; at least 5")
    parser.add_argument("--front", choices=FRONTS, default="grpc")
    options, failed = parser.parse_args(), False
    # Killing workers would hide a leak in them, so the second pass leaves them alone.
    for disturbed in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            found = soak(Path(folder), options.calls, options.rounds, disturbed, options.front)
        print("Disturbed" if disturbed else "Undisturbed", dict(found.outcomes), dict(found.events))
        series = {"front MB": found.front_mb, "open files": found.descriptors}
        series |= {} if disturbed else {"largest worker MB": found.worker_mb}
        for name, values in series.items():
            print(f"  {name}:", *(f"{value:.0f}" for value in values))
            failed |= max(values[4:]) - max(values[:4]) > _FLAT_MB
        failed |= bool(found.faults())
    print("FAILED" if failed else "passed")
    return failed


if __name__ == "__main__":
    sys.exit(main())
