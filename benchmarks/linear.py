"""Negative binomial fits and repeated measures against R: `python -m benchmarks.linear`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

import radstat
from benchmarks.harness import Timing, fastest_seconds, fresh_server, time_in_r
from benchmarks.more_models import against, predictors

SCRIPT = Path(__file__).with_suffix(".R")


def counts(client: radstat.Client) -> bool:
    random, table, signal = predictors(50_000, 5)
    table["y"] = random.negative_binomial(2, 2 / (2 + np.exp(1 + signal / 2)))
    call = functools.partial(
        client.glm, table, formula="y ~ .", family="negative_binomial", conf_method="wald"
    )
    ours = Timing(fastest_seconds(call), call().theta or math.nan)
    return against("glm.nb, 50,000 rows,", 2, ours, time_in_r(SCRIPT, table).get("counts"))


def repeated(client: radstat.Client) -> bool:
    random, (subject, dose) = np.random.default_rng(1), np.indices((200, 4)).reshape(2, -1)
    y = random.normal(size=200)[subject] + dose / 10 + random.normal(size=len(dose))
    table = pd.DataFrame(
        {"y": y, "id": [f"p{i}" for i in subject], "dose": [f"d{i}" for i in dose]}
    )
    call = functools.partial(client.aov, table, formula="y ~ dose + Error(id / dose)")
    ours = Timing(fastest_seconds(call), call().terms[1].statistic or math.nan)
    return against("aov, 200 subjects x 4,", 2, ours, time_in_r(SCRIPT, table).get("aov"))


if __name__ == "__main__":
    with fresh_server() as (own, _):
        sys.exit(not all([counts(own), repeated(own)]))
