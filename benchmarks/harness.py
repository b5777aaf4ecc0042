"""Timing and memory for the benchmarks. Memory is read from /proc, so it needs Linux."""

import contextlib
import math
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


def fastest_seconds(
    call: Callable[[], object], budget: float = 2.0, patience: float = math.inf
) -> float:
    """The best of three calls, or of as many as fit in the budget: other load only adds time.

    None starts once `patience` is used up.
    """
    times: list[float] = []
    while (len(times) < 3 or sum(times) < budget) and sum(times) < patience:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def _in_proc(pid: int, name: str) -> list[Path]:
    """That file of a server's front and of each of its workers."""
    front = psutil.Process(pid)
    return [Path(f"/proc/{p.pid}/{name}") for p in [front, *front.children(True)]]


def peak_megabytes(pid: int) -> float:
    statuses = (path.read_text() for path in _in_proc(pid, "status"))
    return sum(int(re.findall(r"VmHWM:\s+(\d+)", text)[0]) for text in statuses) / 1024


def forget_peak(pid: int) -> None:
    for path in _in_proc(pid, "clear_refs"):
        path.write_text("5")


@contextlib.contextmanager
def fresh_server() -> Iterator[tuple[radstat.Client, Callable[[], float]]]:
    """A client of a new server with one worker, and the server's peak memory so far in MB."""
    server = PrivateServer(workers=1)
    try:
        with radstat.connect(server.address) as client:
            yield client, lambda: peak_megabytes(server.process.pid)
    finally:
        server.stop()


def verdict(target: str, measured: str, met: bool) -> bool:
    print(f"{'met   ' if met else 'MISSED'}  {target}: {measured}")
    return met
