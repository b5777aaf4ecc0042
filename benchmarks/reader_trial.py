"""Reader trials over loopback against R in process: `python -m benchmarks.reader_trial`."""

import functools
import math
import sys
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from examples.simulate import reader_study

READERS, CASES = 10, 300
CALLS: dict[str, dict[str, Any]] = {
    "mrmc_trial": {"threshold": 4, "reference": "with_ai"},
    "mrmc_time": {},
    "mrmc_predictive": {"threshold": 4, "prevalence": 0.01},
}


def run() -> list[bool]:
    tables = [reader_study(seed=1, readers=READERS, cases=n) for n in (CASES, 10 * CASES)]
    tables = [table.assign(time=np.exp(3 + table["score"] / 3)) for table in tables]
    in_r, met = time_in_r(Path(__file__).with_suffix(".R"), tables[0]), []
    with fresh_server() as (client, _):
        for name, options in CALLS.items():
            calls = [functools.partial(getattr(client, name), x, **options) for x in tables]
            small, large = (fastest_seconds(call, 0.5) for call in calls)
            print(f"{name:16}{1000 * small:9.1f} ms{1000 * large:10.1f} ms at ten times the cases")
            growth = large / small
            met.append(
                verdict(f"{name} at most 15 times slower there", f"{growth:.1f}", growth <= 15)
            )
            if theirs := in_r.get(name):
                found = calls[0]()
                ours = (found.claims if name == "mrmc_trial" else found.ratios)[0].statistic
                if not math.isclose(ours, theirs.check, rel_tol=1e-6):
                    sys.exit(f"{name} gave t = {ours}, but MRMCaov gave {theirs.check}")
                ratio = theirs.seconds / small
                met.append(
                    verdict(
                        f"{name} at least 5 times as fast as MRMCaov", f"{ratio:.1f}", ratio >= 5
                    )
                )
    return met


if __name__ == "__main__":
    sys.exit(not all(run()))
