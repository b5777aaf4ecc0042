"""Term tests, marginal means, curves and subgroups over loopback, each with its model's fit,
against R in process: `python -m benchmarks.postestimation`."""

import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

ROWS, FACTOR = 600, 5
TERMS, PAIRS = {"term_tests": True}, {"emmeans": "pairwise ~ arm"}
LOGISTIC = {"family": "binomial", "conf_method": "wald"}
CALLS: dict[str, tuple[str, dict[str, Any]]] = {
    "terms_lm": ("y ~ arm * sex + age", TERMS),
    "terms_glm": ("event ~ arm * sex + age", TERMS | LOGISTIC),
    "terms_lmer": ("y ~ arm * sex + age + (1 | patient)", TERMS),
    "terms_coxph": ("Surv(time, event) ~ arm * sex + age", TERMS),
    "means_lm": ("y ~ arm * sex + age", {"emmeans": "pairwise ~ arm | sex"}),
    "means_glm": ("event ~ arm + sex + age", PAIRS | LOGISTIC),
    "means_lmer": ("y ~ arm + sex + age + (1 | patient)", PAIRS),
    "means_clmm": ("grade ~ arm + (1 | patient)", PAIRS),
    "curve_glm": ("event ~ ns(age, 3) + arm", {"effect_curves": True} | LOGISTIC),
    "by_coxph": ("Surv(time, event) ~ arm + age", {"by": "sex"}),
}
CHECKS: dict[str, Callable[[Any], float]] = {
    "terms": lambda result: result.term_tests[0].p_value,
    "means": lambda result: result.marginal_contrasts[0].p_value,
    "curve": lambda result: result.effect_curves[0].mean[0],
    "by": lambda result: result.subgroups[0].estimate,
}


def table() -> pd.DataFrame:
    random = np.random.default_rng(1)
    patient, arm = np.arange(ROWS) // 4, random.integers(4, size=ROWS)
    signal = 0.1 * arm + random.normal(size=ROWS)[patient] * 0.7
    return pd.DataFrame(
        {
            "patient": patient,
            "arm": np.array(list("abcd"))[arm],
            "sex": random.choice(["F", "M"], ROWS),
            "age": random.normal(60, 10, ROWS).round(),
            "y": (signal + random.normal(size=ROWS)).round(3),
            "event": 1 * (signal + random.logistic(size=ROWS) > 0),
            "grade": np.digitize(signal + random.logistic(size=ROWS), [-1, 0, 1]),
            "time": random.exponential(np.exp(-signal)).round(4) + 0.01,
        }
    )


def main() -> bool:
    data, met = table(), []
    in_r = time_in_r(Path(__file__).with_suffix(".R"), data)
    with fresh_server() as (client, _):
        for name, (formula, options) in CALLS.items():
            kind, rpc = name.split("_")
            call = partial(getattr(client, rpc), data, formula=formula, **options)
            seconds, check = fastest_seconds(call, budget=0.5), CHECKS[kind](call(as_r=True))
            if not (theirs := in_r.get(name)):
                print(f"{name}: {1000 * seconds:.1f} ms; not measured against R, which is not here")
                continue
            if not math.isclose(check, theirs.check, rel_tol=1e-2):
                sys.exit(f"{name} gave {check}, but R gave {theirs.check}")
            ratio = theirs.seconds / seconds
            target = (
                f"{name}: at least {FACTOR} times as fast as R ({1000 * theirs.seconds:.0f} ms)"
            )
            met.append(verdict(target, f"{ratio:.1f}", ratio >= FACTOR))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
