"""20 imputations of 10 rounds for a Cox model, over loopback on one worker, against mice in
process: `python -m benchmarks.imputation`."""

import math
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from benchmarks.imputation_errors import Setting, table

FACTOR = 5
TERMS = {"mixed": "x + b + ordered(o) + factor(k) + z", "numbers": "x + u + v + z"}


def run(rows: int) -> list[bool]:
    data, random, met = pd.DataFrame(table(Setting("coxph", rows), 1)), np.random.default_rng(1), []
    for name in "uv":
        data[name] = (data.z + random.normal(size=rows)).mask(random.random(rows) < 0.15)
    in_r = time_in_r(Path(__file__).with_suffix(".R"), data)
    with fresh_server() as (client, _):
        for name, terms in TERMS.items():
            formula = f"Surv(time, y) ~ {terms}"
            call = partial(client.impute, data, formula=formula, model="coxph", m=20, seed=1)
            seconds, first = fastest_seconds(call, budget=1), call().coefficients[0]
            if not (theirs := in_r.get(name)):
                print(f"{name}, {rows:,} rows: {seconds:.2f} s; R is not here")
                continue
            if not math.isclose(first.estimate or 0, theirs.check, abs_tol=first.std_error or 0):
                sys.exit(f"{name} gave {first.estimate}, but mice gave {theirs.check}")
            ratio = theirs.seconds / seconds
            target = f"{name}, {rows:,} rows: at least {FACTOR} times mice ({theirs.seconds:.1f} s)"
            met.append(verdict(target, f"{ratio:.1f}", ratio >= FACTOR))
    return met


if __name__ == "__main__":
    sys.exit(not all(run(400) + run(3000)))
