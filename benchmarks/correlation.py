"""How Kendall's tau grows with the rows, over loopback: `python -m benchmarks.correlation`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

SIZES = (10_000, 100_000, 1_000_000)
# The largest table does not fit in the processor's cache, which the smallest does.
CACHE_ALLOWANCE = 1.5


def pairs(rows: int) -> pd.DataFrame:
    x, noise = np.random.default_rng(1).normal(size=(2, rows))
    return pd.DataFrame({"x": x, "y": x + noise})


def main() -> bool:
    seconds = []
    with fresh_server() as (client, peak_megabytes):
        kendall = functools.partial(client.cor_test, x="x", y="y", method="kendall")
        for rows in SIZES:
            seconds.append(fastest_seconds(functools.partial(kendall, pairs(rows))))
            print(f"{rows:>10,} rows{1000 * seconds[-1]:10.1f} ms{peak_megabytes():7.0f} MB")
        z = kendall(pairs(SIZES[0])).statistic or math.nan
    if in_r := time_in_r(Path(__file__).with_suffix(".R"), pairs(SIZES[0])).get("kendall"):
        if not math.isclose(z, in_r.check, rel_tol=1e-9):
            sys.exit(f"radstat gave z = {z}, but R gave {in_r.check}")
        ratio = in_r.seconds / seconds[0]
        print(f"R on {SIZES[0]:,} rows: {in_r.seconds:.2f} s, {ratio:.0f} times ours")
    first, *_, last = (rows * math.log(rows) for rows in SIZES)
    growth, ideal = seconds[-1] / seconds[0], last / first
    target = f"growth within {CACHE_ALLOWANCE} times that of n log n ({ideal:.0f})"
    return verdict(target, f"{growth:.0f}", growth <= CACHE_ALLOWANCE * ideal)


if __name__ == "__main__":
    sys.exit(not main())
