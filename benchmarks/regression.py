"""Regression over loopback against R in process: `python -m benchmarks.regression`."""

import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import radstat
from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

PREDICTORS = 10


def table(rows: int, outcome: str) -> pd.DataFrame:
    random = np.random.default_rng(1)
    columns = {f"x{j}": random.normal(size=rows).round(4) for j in range(PREDICTORS)}
    latent = (0.3 * np.sum(list(columns.values()), axis=0) + random.logistic(size=rows)).round(4)
    return pd.DataFrame(columns | {outcome: latent if outcome == "y" else 1.0 * (latent > 0)})


def linear(client: radstat.Client, data: pd.DataFrame) -> float | None:
    return client.lm(data, formula="y ~ .").coefficients[1].std_error


def logistic(client: radstat.Client, data: pd.DataFrame) -> float | None:
    return client.glm(data, formula="event ~ .", family="binomial").coefficients[1].conf_low


def run(
    call: Callable[[radstat.Client, pd.DataFrame], float | None],
    outcome: str,
    rows: int,
    factor: int,
) -> list[bool]:
    """Against R at `rows`, and from 100,000 rows to 1,000,000."""
    name, seconds, peaks, checks = call.__name__, {}, {}, {}
    for size in (100_000, 1_000_000):
        data = table(size, outcome)
        with fresh_server() as (client, peak_megabytes):
            idle = peak_megabytes()
            seconds[size] = fastest_seconds(partial(call, client, data), budget=4)
            checks[size], peaks[size] = call(client, data), peak_megabytes() - idle
        print(f"{name}, {size:,} rows: {seconds[size]:.3f} s, {peaks[size]:.0f} MB above idle")
    growth = seconds[1_000_000] / seconds[100_000], peaks[1_000_000] / peaks[100_000]
    target = f"{name}: at most 15 times the time and memory at ten times the rows"
    met = [verdict(target, "{:.1f} and {:.1f}".format(*growth), max(growth) <= 15)]
    if not (theirs := time_in_r(Path(__file__).with_suffix(".R"), table(rows, outcome)).get("R")):
        print(f"not measured: {name} against R, which is not here")
        return met
    if not math.isclose(checks[rows] or math.nan, theirs.check, rel_tol=1e-5):
        sys.exit(f"{name} gave {checks[rows]}, but R gave {theirs.check}")
    ratio = theirs.seconds / seconds[rows]
    target = f"{name}, {rows:,} rows: at least {factor} times as fast as R ({theirs.seconds:.2f} s)"
    return [*met, verdict(target, f"{ratio:.1f}", ratio >= factor)]


if __name__ == "__main__":
    sys.exit(not all(run(linear, "y", 1_000_000, 1) + run(logistic, "event", 100_000, 10)))
