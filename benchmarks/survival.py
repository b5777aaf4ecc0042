"""Cox regression over loopback against R in process: `python -m benchmarks.survival`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

ROWS, PREDICTORS = 100_000, 10
FORMULA = "Surv(time, status) ~ ."


def cohort(rows: int, *, whole_days: bool) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    x = rng.normal(size=(rows, PREDICTORS))
    failure = rng.exponential(1000, rows) / np.exp(x @ np.linspace(-0.3, 0.3, PREDICTORS))
    leaving = rng.exponential(2500, rows)
    time = np.minimum(failure, leaving)
    table = pd.DataFrame(x, columns=[f"x{j + 1}" for j in range(PREDICTORS)])
    return table.assign(time=np.ceil(time) if whole_days else time, status=1 * (failure <= leaving))


def measure(table: pd.DataFrame) -> tuple[float, float, float]:
    """Seconds, the server's peak memory above its idle size in MB, and the global statistic."""
    with fresh_server() as (client, peak_megabytes):
        client.coxph(table.head(200), formula=FORMULA)
        idle = peak_megabytes()
        call = functools.partial(client.coxph, table, formula=FORMULA)
        seconds = fastest_seconds(call)
        return seconds, peak_megabytes() - idle, call().zph[-1].statistic or math.nan


def run(*, whole_days: bool) -> list[bool]:
    table = cohort(ROWS, whole_days=whole_days)
    seconds, megabytes, statistic = measure(table)
    more_seconds, more_megabytes, _ = measure(cohort(10 * ROWS, whole_days=whole_days))
    print(f"{ROWS:>9,} rows {1000 * seconds:8.0f} ms {megabytes:6.0f} MB")
    print(f"{10 * ROWS:>9,} rows {1000 * more_seconds:8.0f} ms {more_megabytes:6.0f} MB")

    met = []
    if theirs := time_in_r(Path(__file__).with_suffix(".R"), table).get("coxph"):
        if not math.isclose(statistic, theirs.check, rel_tol=1e-6):
            sys.exit(f"The global statistic is {statistic}, but R gave {theirs.check}")
        ratio = theirs.seconds / seconds
        target = f"at least 2 times as fast as coxph with cox.zph ({theirs.seconds:.2f} s)"
        met.append(verdict(target, f"{ratio:.1f}", ratio >= 2))
    else:
        print("not measured: the comparison with R, which is not installed")
    for name, growth in (("time", more_seconds / seconds), ("memory", more_megabytes / megabytes)):
        target = f"{name} at most 15 times greater at ten times the rows"
        met.append(verdict(target, f"{growth:.1f}", growth <= 15))
    return met


if __name__ == "__main__":
    outcomes = []
    for tied, title in ((False, "continuous times"), (True, "whole days")):
        print(f"\nCox model and its test of proportional hazards, {PREDICTORS} predictors, {title}")
        outcomes += run(whole_days=tied)
    sys.exit(not all(outcomes))
