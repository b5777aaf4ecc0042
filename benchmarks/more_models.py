"""The lasso, GEE and Fine-Gray over loopback against R: `python -m benchmarks.more_models`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

import radstat
from benchmarks.harness import Timing, fastest_seconds, fresh_server, time_in_r, verdict
from radstat.results import GlmnetFamily

SCRIPT = Path(__file__).with_suffix(".R")


def predictors(rows: int, width: int) -> tuple[np.random.Generator, pd.DataFrame, np.ndarray]:
    """They share a factor, and up to ten of them make the signal."""
    random = np.random.default_rng(1)
    x = random.normal(size=(rows, width)) + 0.6 * random.normal(size=(rows, 1))
    signal = x[:, :10] @ np.resize([0.6, -0.4], min(width, 10))
    return random, pd.DataFrame(x, columns=[f"x{j + 1}" for j in range(width)]), signal


def features() -> pd.DataFrame:
    random, table, signal = predictors(300, 1000)
    event = signal + random.logistic(size=300) > 0
    outcomes = {"gaussian": signal + random.normal(size=300), "binomial": event.astype(int)}
    return table.assign(**outcomes, fold=np.arange(300) % 10 + 1)


def lesions(patients: int) -> pd.DataFrame:
    random, table, signal = predictors(5 * patients, 5)
    owner = np.arange(5 * patients) // 5
    latent = signal + random.normal(size=patients)[owner] + random.logistic(size=len(owner))
    return table.assign(y=(latent > 0).astype(int), id=owner)


def cohort(rows: int) -> pd.DataFrame:
    random, table, signal = predictors(rows, 5)
    times = random.exponential(size=(3, rows)) * [2 + 0 * signal, np.exp(-signal), 2 + 0 * signal]
    return table.assign(time=times.min(axis=0), cause=times.argmin(axis=0))


def against(name: str, times: float, ours: Timing, theirs: Timing | None) -> bool:
    if theirs is None:
        print(f"{name}: {1000 * ours.seconds:.0f} ms; not compared, because R is not installed")
        return True
    if not math.isclose(ours.check, theirs.check, rel_tol=1e-4):
        sys.exit(f"{name} gave {ours.check}, but R gave {theirs.check}")
    ratio = theirs.seconds / ours.seconds
    target = f"{name} at least {times:g} times as fast as R ({theirs.seconds:.2f} s)"
    return verdict(target, f"{ratio:.1f}", ratio >= times)


def lasso(client: radstat.Client) -> list[bool]:
    table, met = features(), []
    in_r = time_in_r(SCRIPT, table)
    others: dict[GlmnetFamily, str] = {"gaussian": "binomial", "binomial": "gaussian"}
    for family, other in others.items():
        formula = f"{family} ~ . - {other}"
        call = functools.partial(client.glmnet, table, formula=formula, family=family, fold="fold")
        ours = Timing(fastest_seconds(call), call().lambda_1se or math.nan)
        met.append(against(f"{family} lasso, 300 x 1,000,", 1, ours, in_r.get(family)))
    return met


def gee(client: radstat.Client) -> list[bool]:
    table = lesions(4000)
    call = functools.partial(
        client.gee, table, formula="y ~ . - id", id="id", family="binomial", corstr="exchangeable"
    )
    ours = Timing(fastest_seconds(call), call().coefficients[1].std_error or math.nan)
    return [against("gee, 4,000 patients of 5 rows,", 5, ours, time_in_r(SCRIPT, table).get("gee"))]


def crr(client: radstat.Client) -> list[bool]:
    call = functools.partial(client.crr, formula="Surv(time, cause) ~ .")
    seconds = [fastest_seconds(functools.partial(call, cohort(n))) for n in (5000, 50_000, 500_000)]
    ours = Timing(seconds[0], call(cohort(5000)).coefficients[0].std_error or math.nan)
    growth = seconds[2] / seconds[1]
    return [
        against("crr, 5,000 rows,", 50, ours, time_in_r(SCRIPT, cohort(5000)).get("crr")),
        verdict(
            "crr at most 15 times slower at 500,000 rows than 50,000", f"{growth:.1f}", growth <= 15
        ),
    ]


if __name__ == "__main__":
    with fresh_server() as (own, _):
        sys.exit(not all([*lasso(own), *gee(own), *crr(own)]))
