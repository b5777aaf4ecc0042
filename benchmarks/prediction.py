"""200 bootstrap validations of 10 predictors, over loopback on one worker, against rms's validate
in process: `python -m benchmarks.prediction`."""

import math
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from benchmarks.prediction_errors import MODELS, formula, patients

FACTOR = 10


def run(rows: int) -> list[bool]:
    data, met = pd.DataFrame(patients(np.random.default_rng(1), rows, 10, 1.0)), []
    in_r = time_in_r(Path(__file__).with_suffix(".R"), data)
    with fresh_server() as (client, _):
        for kind, options in MODELS.items():
            request: dict[str, Any] = options | {
                "method": "bootstrap",
                "seed": 1,
                "independent": True,
            }
            model = formula(kind, (f"x{j}" for j in range(10)))
            call = partial(client.validate, data, formula=model, progress=False, **request)
            seconds, found = fastest_seconds(call, budget=1), call().validated
            if not (theirs := in_r.get(kind)):
                print(f"{kind}, {rows:,} rows: {seconds:.3f} s; R is not here")
                continue
            ours = found.measures[0].estimate if found else None
            if not math.isclose(ours or 0, theirs.check, abs_tol=0.01):
                sys.exit(f"{kind} gave {ours}, but rms gave {theirs.check}")
            ratio = theirs.seconds / seconds
            target = f"{kind}, {rows:,} rows: at least {FACTOR} times rms ({theirs.seconds:.2f} s)"
            met.append(verdict(target, f"{ratio:.1f}", ratio >= FACTOR))
    return met


if __name__ == "__main__":
    sys.exit(not all(run(300) + run(2000)))
