"""Small t-tests from concurrent callers, against R's plumber: `python -m benchmarks.compare`.

Each side's callers are threads of this process, which encode the table and decode the answer on
every call.
"""

import contextlib
import http.client
import json
import math
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

import radstat
from benchmarks.harness import verdict

CALLERS, ROWS = 8, 40
ROUNDS, SECONDS = 3, 4

Call = Callable[[], float | None]


@dataclass(frozen=True)
class Load:
    rate: float
    client_ms: float  # Processor time for one call.
    server_ms: float
    p_value: float


def patients() -> pd.DataFrame:
    adc = np.random.default_rng(1).normal(1200, 150, ROWS).round()
    return pd.DataFrame({"adc": adc, "sex": np.resize(["F", "M"], ROWS)})


def servers_seconds() -> float:
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))


def load(call: Call) -> Load:
    """The best of a few rounds: other work on the machine only lowers the rate."""

    def keep_calling(until: float) -> int:
        calls = 0
        while time.perf_counter() < until:
            if call() != p_value:
                sys.exit("the same call gave another answer")
            calls += 1
        return calls

    p_value, rounds = call() or math.nan, []
    with ThreadPoolExecutor(CALLERS) as threads:
        for _ in range(ROUNDS):
            start, client, server = time.perf_counter(), time.process_time(), servers_seconds()
            calls = sum(threads.map(keep_calling, [start + SECONDS] * CALLERS))
            rate = calls / (time.perf_counter() - start)
            client, server = time.process_time() - client, servers_seconds() - server
            rounds.append(Load(rate, 1000 * client / calls, 1000 * server / calls, p_value))
    return max(rounds, key=lambda found: found.rate)


def has_plumber() -> bool:
    probe = ["Rscript", "-e", "library(plumber)"]
    return (
        bool(shutil.which("Rscript")) and not subprocess.run(probe, capture_output=True).returncode
    )


@contextlib.contextmanager
def plumber(table: pd.DataFrame) -> Iterator[Call]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def call() -> float:
        # A new connection each time is plumber's best: on a kept one each reply waits for an ACK.
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as link:
            body = json.dumps({name: table[name].tolist() for name in table}).encode()
            link.request("POST", "/t_test", body, {"Content-Type": "application/json"})
            return float(json.load(link.getresponse())["p_value"])

    server = subprocess.Popen(["Rscript", Path(__file__).with_suffix(".R"), str(port)])
    try:
        for _ in range(300):
            with contextlib.suppress(ConnectionRefusedError):
                call()
                break
            time.sleep(0.1)
        yield call
    finally:
        server.kill()
        server.wait()


def show(name: str, found: Load) -> Load:
    print(
        f"{name:8}{found.rate:6.0f} calls a second; processor time for each: "
        f"{found.client_ms:.2f} ms in the client, {found.server_ms:.2f} ms in the server"
    )
    return found


def main() -> bool:
    table = patients()
    print(f"Welch's t-test of {ROWS} rows, from {CALLERS} callers")
    with radstat.connect() as client:
        ours = show("radstat", load(lambda: client.t_test(table, formula="adc ~ sex").p_value))
    if not has_plumber():
        print("not measured: plumber, which R does not have here")
        return True
    with plumber(table) as call:
        theirs = show("plumber", load(call))
    if not math.isclose(ours.p_value, theirs.p_value, rel_tol=1e-9):
        sys.exit(f"radstat gave p = {ours.p_value}, but plumber gave {theirs.p_value}")
    ratio = ours.rate / theirs.rate
    return verdict("at least twice plumber's rate", f"{ratio:.2f}", ratio >= 2)


if __name__ == "__main__":
    sys.exit(not main())
