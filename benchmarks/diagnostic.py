"""Paired DeLong over loopback against pROC in process: `python -m benchmarks.diagnostic`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

ROWS, FACTOR = 1_000_000, 3


def cases(decimals: int) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    truth = rng.binomial(1, 0.3, ROWS)
    shared = truth + rng.normal(0, 0.7, ROWS)
    x, y = np.round(shared + rng.normal(0, 0.7, (2, ROWS)), decimals)
    return pd.DataFrame({"truth": truth, "x": x, "y": y})


def run(table: pd.DataFrame) -> bool:
    theirs = time_in_r(Path(__file__).with_suffix(".R"), table).get("pROC")
    with fresh_server() as (client, peak_megabytes):
        call = functools.partial(client.roc_test, table, x="x", y="y")
        seconds, z = fastest_seconds(call), call().statistic
        print(f"{1000 * seconds:.0f} ms; server's peak {peak_megabytes():.0f} MB")
    if theirs is None:
        print("not measured: against pROC, which R does not have here")
        return True
    if not math.isclose(z or math.nan, theirs.check, rel_tol=1e-6):
        sys.exit(f"radstat gave z = {z}, but pROC gave {theirs.check}")
    ratio = theirs.seconds / seconds
    target = f"paired DeLong at least {FACTOR} times as fast as pROC ({theirs.seconds:.2f} s)"
    return verdict(target, f"{ratio:.1f}", ratio >= FACTOR)


if __name__ == "__main__":
    outcomes = []
    for decimals, title in ((10, "continuous scores"), (2, "scores with ties")):
        print(f"\n{ROWS:,} rows, {title}")
        outcomes.append(run(cases(decimals)))
    sys.exit(not all(outcomes))
