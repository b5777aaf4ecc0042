"""Timing and memory for the benchmarks. Memory is read from /proc, so it needs Linux."""

import contextlib
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import psutil

import radstat
from radstat.private_server import PrivateServer


@dataclass(frozen=True)
class Timing:
    seconds: float
    check: float  # A number from the result, to show that both sides did the same job.


def time_in_r(script: Path, table: pd.DataFrame) -> dict[str, Timing]:
    """Run a script that prints a name, seconds and a check on each line. Empty without R."""
    if not shutil.which("Rscript"):
        return {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        table.to_csv(path, index=False)
        output = subprocess.check_output(["Rscript", script, path], text=True)
    rows = (line.split() for line in output.splitlines())
    return {name: Timing(float(seconds), float(check)) for name, seconds, check in rows}


def fastest_seconds(call: Callable[[], object], budget: float = 2.0) -> float:
    """The best of three calls, or of as many as fit in the budget: other load only adds time."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < budget:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


@contextlib.contextmanager
def fresh_server() -> Iterator[tuple[radstat.Client, Callable[[], float]]]:
    """A client of a new server with one worker, and the server's peak memory so far in MB."""
    server = PrivateServer(workers=1)

    def peak_megabytes() -> float:
        front = psutil.Process(server.process.pid)
        statuses = (
            Path(f"/proc/{p.pid}/status").read_text() for p in [front, *front.children(True)]
        )
        return sum(int(re.findall(r"VmHWM:\s+(\d+)", text)[0]) for text in statuses) / 1024

    try:
        with radstat.connect(server.address) as client:
            yield client, peak_megabytes
    finally:
        server.stop()


def verdict(target: str, measured: str, met: bool) -> bool:
    print(f"{'met   ' if met else 'MISSED'}  {target}: {measured}")
    return met
