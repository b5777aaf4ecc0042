"""`jafroc` over loopback against RJafroc in process: `python -m benchmarks.localisation`."""

import functools
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from examples.free_response import free_response

READERS, CASES = 10, 500


def run() -> list[bool]:
    studies = [
        free_response(np.random.default_rng(1), readers=READERS, cases=cases)
        for cases in (CASES, 10 * CASES)
    ]
    in_r = time_in_r(Path(__file__).with_suffix(".R"), pd.concat(studies[0]))
    with fresh_server() as (client, peak_megabytes):
        calls = [functools.partial(client.jafroc, x, lesions=lesions) for x, lesions in studies]
        small, large = (fastest_seconds(call) for call in calls)
        test, peak = calls[0](as_r=True).test, peak_megabytes()
    print(
        f"{CASES} cases: {1000 * small:.1f} ms; {10 * CASES}: {1000 * large:.1f} ms; {peak:.0f} MB"
    )
    target = "at most 15 times slower at ten times the cases"
    met = [verdict(target, f"{large / small:.1f}", large / small <= 15)]
    if (theirs := in_r.get("RJafroc")) is None:
        print("not measured: RJafroc, which R does not have here")
        return met
    if not (test and math.isclose(test.p_value or math.nan, theirs.check, rel_tol=1e-6)):
        sys.exit(f"jafroc gave {test}, but RJafroc gave p = {theirs.check}")
    target = f"at least 50 times as fast as RJafroc ({theirs.seconds:.2f} s)"
    return [*met, verdict(target, f"{theirs.seconds / small:.1f}", theirs.seconds >= 50 * small)]


if __name__ == "__main__":
    sys.exit(not all(run()))
