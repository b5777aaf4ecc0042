"""Matched sets and penalties over loopback against R: `python -m benchmarks.survival_models`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

ROWS, GROUPS = 10_000, 500
MODELS = {
    "clogit": ("clogit", "died ~ x + z + strata(group)"),
    "pspline": ("coxph", "Surv(time, died) ~ z + pspline(x)"),
    "frailty": ("coxph", "Surv(time, died) ~ x + z + frailty(group)"),
}


def cohort() -> pd.DataFrame:
    rng = np.random.default_rng(1)
    (x, z), group = rng.normal(size=(2, ROWS)), rng.integers(0, GROUPS, ROWS)
    failure = rng.exponential(np.exp(-0.5 * x - 0.3 * z - rng.normal(0, 0.6, GROUPS)[group]))
    leaving = rng.uniform(0, 3, ROWS)
    time, died = np.minimum(failure, leaving), 1 * (failure <= leaving)
    return pd.DataFrame({"x": x, "z": z, "group": group, "time": time, "died": died})


def run() -> list[bool]:
    table, met = cohort(), []
    in_r = time_in_r(Path(__file__).with_suffix(".R"), table)
    with fresh_server() as (client, _):
        for name, (rpc, formula) in MODELS.items():
            call = functools.partial(getattr(client, rpc), table, formula=formula)
            seconds, estimate = fastest_seconds(call), call().coefficients[0].estimate
            print(f"{name}: {1000 * seconds:.0f} ms")
            if theirs := in_r.get(name):
                if not math.isclose(estimate, theirs.check, rel_tol=1e-4):
                    sys.exit(f"{name} gives {estimate}, but R gave {theirs.check}")
                ratio = theirs.seconds / seconds
                target = f"at least 2 times as fast as R ({theirs.seconds:.2f} s)"
                met.append(verdict(target, f"{ratio:.1f}", ratio >= 2))
    return met


if __name__ == "__main__":
    sys.exit(not all(run()))
