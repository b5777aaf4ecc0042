"""Regression over loopback against R in process: `python -m benchmarks.regression`.

Alone it times long tables. With `--wide` it times many columns and tt(), and with `--large` the
biggest usual jobs, without R.
"""

import math
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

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


def wide(rows: int, columns: int, *outcomes: str) -> pd.DataFrame:
    random = np.random.default_rng(2)
    x = random.normal(size=(rows, columns)).round(4)
    y = (0.5 * x[:, 0] + random.normal(size=rows)).round(4)
    known = {"y": y, "event": 1.0 * (y > 0), "time": random.exponential(size=rows).round(6)}
    known["patient"] = np.arange(float(rows)) // 4
    return pd.DataFrame(x).add_prefix("x").assign(**{name: known[name] for name in outcomes})


def diagnostics(client: radstat.Client, data: pd.DataFrame) -> float | None:
    found = client.lm(data, formula="y ~ .", diagnostics=True).diagnostics
    return found.linearity[0].statistic if found else None


def patients(client: radstat.Client, data: pd.DataFrame) -> float | None:
    return client.lm(data, formula="y ~ x0 + factor(patient)").coefficients[1].std_error


def alone(
    formula: str,
    model: Literal["linear", "logistic", "cox"],
    client: radstat.Client,
    data: pd.DataFrame,
) -> float | None:
    return client.univariable_table(data, formula=formula, model=model).rows[0].estimate


def changing(client: radstat.Client, data: pd.DataFrame) -> float | None:
    fit = client.coxph(data, formula="Surv(time, event) ~ x0 + tt(x0)", tt="log")
    return fit.coefficients[1].std_error


def beside_r(
    name: str,
    call: Callable[[radstat.Client, pd.DataFrame], float | None],
    data: pd.DataFrame,
    factor: int = 2,
) -> list[bool]:
    """R's script reads the job's name from a column."""
    with fresh_server() as (client, peak_megabytes):
        seconds, check = fastest_seconds(partial(call, client, data), 1), call(client, data)
        print(f"{name}, {len(data):,} rows: {seconds:.3f} s, {peak_megabytes():.0f} MB")
    if not (theirs := time_in_r(Path(__file__).with_suffix(".R"), data.assign(job=name)).get("R")):
        print(f"not measured: {name} against R, which is not here")
        return []
    if not math.isclose(check or math.nan, theirs.check, rel_tol=1e-5):
        sys.exit(f"{name} gave {check}, but R gave {theirs.check}")
    ratio = theirs.seconds / seconds
    target = f"{name}: at least {factor} times as fast as R ({theirs.seconds:.2f} s)"
    return [verdict(target, f"{ratio:.1f}", ratio >= factor)]


def wide_models() -> list[bool]:
    met = beside_r("diagnostics", diagnostics, wide(2000, 100, "y"))
    met += beside_r("alone_linear", partial(alone, "y ~ .", "linear"), wide(150, 850, "y"))
    events, times = wide(150, 850, "event"), wide(150, 850, "event", "time")
    met += beside_r("alone_logistic", partial(alone, "event ~ .", "logistic"), events)
    met += beside_r("alone_cox", partial(alone, "Surv(time, event) ~ .", "cox"), times)
    met += beside_r("patients", patients, wide(6000, 1, "y", "patient"), factor=1)
    return met + beside_r("changing", changing, wide(1500, 1, "event", "time"))


def large_jobs() -> None:
    """For their time and memory alone."""
    cohort, features = wide(20_000, 1, "event", "time"), wide(150, 850)
    rows = wide(5000, PREDICTORS, "event")
    jobs: dict[str, Callable[[radstat.Client], object]] = {
        "tt(), 20,000 patients": lambda client: changing(client, cohort),
        "leave-one-out, 5,000 rows": lambda client: client.cross_validate(
            rows, formula="event ~ .", family="binomial", k=len(rows)
        ),
        "cor_matrix, 850 columns": lambda client: client.cor_matrix(
            features, columns=list(features.columns)
        ),
    }
    for name, job in jobs.items():
        with fresh_server() as (client, peak_megabytes):
            start = time.perf_counter()
            job(client)
            print(f"{name}: {time.perf_counter() - start:.1f} s, {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    if "--large" in sys.argv:
        large_jobs()
    elif "--wide" in sys.argv:
        sys.exit(not all(wide_models()))
    else:
        sys.exit(not all(run(linear, "y", 1_000_000, 1) + run(logistic, "event", 100_000, 10)))
