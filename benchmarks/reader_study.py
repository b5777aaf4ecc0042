"""Reader studies over loopback against R in process: `python -m benchmarks.reader_study`."""

import functools
import math
import sys
from pathlib import Path
from typing import Any

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from examples.simulate import reader_study

READERS, CASES = 20, 500
CALLS: dict[str, dict[str, Any]] = {
    "orh": {},
    "orh, DeLong": {"cov": "delong"},
    "orh, unbiased": {"cov": "unbiased"},
    "orh, partial AUC": {"endpoint": "partial_auc", "min": 0.8},
    "or": {"method": "or"},
    "dbm": {"method": "dbm"},
    "ustat": {"method": "ustat"},
    "bootstrap": {"method": "bootstrap", "replicates": 2000, "seed": 1},
}
# Our call, R's package, how many times faster it must be, and the call that gives R's p-value.
TARGETS = (
    ("orh", "MRMCaov", 20, "orh, DeLong"),
    ("ustat", "iMRMC", 100, "ustat"),
    ("bootstrap", "MRMCaov", 1, "orh, DeLong"),
)


def run(rating: str) -> list[bool]:
    tables = [
        reader_study(seed=1, readers=READERS, cases=cases).assign(rating=lambda d: d[rating])
        for cases in (CASES, 10 * CASES)
    ]
    in_r = time_in_r(Path(__file__).with_suffix(".R"), tables[0])
    seconds, p_values, peaks = {}, {}, {}
    print(f"{'':18}{CASES:>6} cases{10 * CASES:>7} cases  server's peak")
    for name, options in CALLS.items():
        with fresh_server() as (client, peak_megabytes):
            calls = [functools.partial(client.mrmc, table, **options) for table in tables]
            small, large = seconds[name] = [fastest_seconds(call) for call in calls]
            p_values[name], peaks[name] = calls[0]().differences[0].p_value, peak_megabytes()
        print(f"{name:18}{1000 * small:9.1f} ms{1000 * large:10.1f} ms{peaks[name]:12.0f} MB")

    met = []
    for name, package, factor, twin in TARGETS:
        if package not in in_r:
            print(f"not measured: {name} against {package}, which R does not have here")
            continue
        theirs = in_r[package]
        if not math.isclose(p_values[twin] or math.nan, theirs.check, rel_tol=1e-6):
            sys.exit(f"{twin} gave p = {p_values[twin]}, but {package} gave {theirs.check}")
        ratio = theirs.seconds / seconds[name][0]
        target = f"{name} at least {factor} times as fast as {package} ({theirs.seconds:.2f} s)"
        met.append(verdict(target, f"{ratio:.1f}", ratio >= factor))
    growth, peak = seconds["orh"][1] / seconds["orh"][0], max(peaks.values())
    met.append(
        verdict("orh at most 15 times slower at ten times the cases", f"{growth:.1f}", growth <= 15)
    )
    met.append(verdict("no method over 1 GB", f"{peak:.0f} MB", peak <= 1000))
    return met


if __name__ == "__main__":
    outcomes = []
    for column, title in (("rating", "five grades"), ("score", "continuous scores")):
        print(f"\n{READERS} readers, 2 modalities, {title}")
        outcomes += run(column)
    sys.exit(not all(outcomes))
