"""Every analysis beside R, at a usual size and at ten times it: `python -m benchmarks.sweep`.

The server is running, and R has loaded its packages. Only beside the shell, which is a whole
process, does R's time include starting, loading them and reading the file.
"""

import argparse
import re
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import radstat
from benchmarks.harness import forget_peak, peak_megabytes
from benchmarks.sweep import in_r
from benchmarks.sweep.interfaces import Server, running_server
from benchmarks.sweep.jobs import JOBS, Job

INTERFACES = ("python", "http", "r", "shell")
SCALES = (1, 10)
NOTICEABLE = 0.05  # Seconds. Where R needs less, nobody waits for either.
MOST_GROWTH = 15


@dataclass(frozen=True)
class Theirs:
    """R's side of a job: its time at each scale that was tried, or why there is none."""

    times: Sequence[in_r.Timed] = ()
    packages: tuple[str, ...] = ()
    absence: str = ""

    def seconds(self, interface: str) -> list[float]:
        if interface == "shell":
            return [
                x.seconds + x.reading + in_r.seconds_to_start(self.packages) for x in self.times
            ]
        return [x.seconds for x in self.times]


def time_r(server: Server, job: Job, answers: Sequence[str], limits: Sequence[float]) -> Theirs:
    codes = [job.r or r_call for r_call in answers]
    if not codes[0] or not shutil.which("Rscript"):
        return Theirs(absence="R is not here" if codes[0] else "no R call")
    times: list[in_r.Timed] = []
    for scale, code, limit in zip(SCALES, codes, limits, strict=True):
        if times and times[-1].seconds >= limit:  # The larger table would take no less.
            times.append(in_r.Timed(times[-1].seconds, was_stopped=True))
            continue
        try:
            times.append(server.session.time(code, job.tables(scale), limit))
        except in_r.Failed as error:
            return Theirs(absence=f"R failed: {error}")
    return Theirs(times, in_r.packages(codes[0]))


def report(job: Job, interface: str, ours: Sequence[float], theirs: Theirs, peak: str) -> bool:
    """Print a line, and say whether it meets the targets."""
    growth, target = ours[1] / ours[0], job.target if interface == "python" else 1
    line = f"{job.name:32}{interface:7}{1000 * ours[0]:8.1f}{1000 * ours[1]:9.1f}{growth:7.1f}"
    line += f"{peak:>6}"
    flags = ["GROWS"] if growth > MOST_GROWTH else []
    for own, seconds, timed in zip(ours, theirs.seconds(interface), theirs.times, strict=False):
        sign = ">" if timed.was_stopped else ""
        line += f"{f'{sign}{1000 * seconds:.1f}':>10}{f'{sign}{seconds / own:.1f}':>8}"
        if seconds > NOTICEABLE and seconds < target * own:
            flags.append("SLOWER" if seconds < own else f"UNDER {target:g} TIMES")
    print(line, *filter(None, [theirs.absence[:70]]), *dict.fromkeys(flags), sep="  ", flush=True)
    return not flags


def sweep(server: Server, job: Job, interfaces: Sequence[str], limit: float) -> bool:
    try:
        r_calls = [server.answer(job, SCALES[0]).info.r_call]  # This also warms the worker.
        forget_peak(server.pid)
        r_calls.append(server.answer(job, SCALES[1]).info.r_call)
    except radstat.RadstatError as error:
        print(f"{job.name:32}FAILED: {error}", flush=True)
        return False
    peak = f"{peak_megabytes(server.pid):.0f}"
    ours = {x: [getattr(server, x)(job, scale) for scale in SCALES] for x in interfaces}
    # R always has long enough to show whether the target is met.
    limits = [
        max(limit, 1.2 * max(job.target * each[0], *each))
        for each in zip(*ours.values(), strict=True)
    ]
    theirs = time_r(server, job, r_calls, limits)
    met = [report(job, interface, own, theirs, peak) for interface, own in ours.items()]
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sweep", description=__doc__)
    parser.add_argument(
        "pattern",
        nargs="?",
        default="",
        help="Only the rows whose names match. Without it, the shell skips those with options.",
    )
    parser.add_argument("--through", nargs="+", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--r-limit", type=float, default=1, help="Seconds for each call in R.")
    options = parser.parse_args()
    through = [x for x in options.through if x != "r" or shutil.which("Rscript")]
    missed = []
    with running_server() as server:
        if "r" in through:
            server.install_r_client()
        print(f"{'':39}{'ms':>8}{'at 10x':>9}{'growth':>7}{'MB':>6}", end="")
        print(f"{'R, ms':>10}{'ratio':>8}{'at 10x':>10}{'ratio':>8}")
        for job in (job for job in JOBS if re.search(options.pattern, job.name)):
            skipped = "" if options.pattern or job.name == job.analysis else "shell"
            interfaces = [x for x in through if x != skipped]
            if interfaces and not sweep(server, job, interfaces, options.r_limit):
                missed.append(job.name)
    sys.exit(f"Flagged: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
