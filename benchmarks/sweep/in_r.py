"""An R process that times code, and is stopped if that takes too long."""

import re
import select
import subprocess
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.sweep.tables import Tables

_SECONDS_TO_LOAD = 60
_GRACE = 1  # R notices its own limit only outside compiled code.


class Failed(Exception):
    """R could not run the code, as when a package is not installed."""


@dataclass(frozen=True)
class Timed:
    seconds: float
    reading: float = 0  # Of the tables, from CSV files.
    was_stopped: bool = False


def packages(code: str) -> tuple[str, ...]:
    found = re.findall(r"([\w.]+)::|library\((\w+)\)", code)
    return tuple(sorted({name for pair in found for name in pair if name}))


@cache
def seconds_to_start(needed: tuple[str, ...]) -> float:
    start = time.perf_counter()
    code = "; ".join(["0", *(f"loadNamespace('{name}')" for name in needed)])
    subprocess.run(["Rscript", "-e", code], capture_output=True, check=False)
    return time.perf_counter() - start


def write_tables(tables: Tables, folder: str) -> None:
    for name, table in tables.items():
        table.to_csv(Path(folder, f"{name}.csv"), index=False)


class Session:
    def __init__(self, library: str) -> None:
        self._library = library
        self._process: subprocess.Popen[bytes] | None = None

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()

    def time(self, code: str, tables: Tables, limit: float) -> Timed:
        self._process = self._process or subprocess.Popen(
            ["Rscript", Path(__file__).with_name("session.R"), self._library],
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
        )
        assert self._process.stdin
        with tempfile.TemporaryDirectory() as folder:
            write_tables(tables, folder)
            Path(folder, "job.R").write_text(code)
            Path(folder, "packages").write_text("".join(f"{x}\n" for x in packages(code)))
            self._process.stdin.write(f"{folder}\t{limit}\n".encode())
            kind, text = self._reply(_SECONDS_TO_LOAD)
            if kind == "@started":
                kind, text = self._reply(limit + _GRACE)
        if kind == "@timed":
            seconds, reading = map(float, text.split())
            return Timed(seconds, reading)
        if not kind or "time limit" in text:
            return Timed(limit, was_stopped=True)
        raise Failed(text)

    def _reply(self, patience: float) -> tuple[str, str]:
        """Its kind and the rest. Both are empty if none comes."""
        assert self._process
        assert self._process.stderr
        replies, deadline = self._process.stderr, time.monotonic() + patience
        while select.select([replies], [], [], max(0, deadline - time.monotonic()))[0]:
            line = replies.readline().decode() or "@failed R ended"
            if line.startswith("@"):
                kind, _, text = line.strip().partition(" ")
                if text == "R ended":
                    self.close()
                return kind, text
        self.close()
        return "", ""
