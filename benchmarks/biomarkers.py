"""The biomarker analyses beside R, and at ten times the size: `python -m benchmarks.biomarkers`."""

import functools
import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import radstat
from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

SUBJECTS, PAIRS, FEATURES = 20_000, 2_000, 500
READERS, GRADES = ["m1", "m2", "m3", "m4"], ["g1", "g2", "g3", "g4"]


def readings(n: int) -> pd.DataFrame:
    """Four readers' measurements, and their grades, of which a tenth are missing."""
    random = np.random.default_rng(1)
    seen = random.normal(3, 0.4, n) + random.normal(0, 0.08, (4, n))
    grades = np.where(random.random((4, n)) < 0.1, np.nan, np.digitize(seen, [2.6, 2.9, 3.2, 3.5]))
    grades[0] = np.nan_to_num(grades[0], nan=2)
    return pd.DataFrame(dict(zip(READERS + GRADES, [*np.exp(seen).round(3), *grades], strict=True)))


def radiomics(features: int, n: int = 100) -> pd.DataFrame:
    random = np.random.default_rng(2)
    subject, reader = np.divmod(np.arange(3 * n), 3)
    noise = random.normal(size=(3 * n, features)) * random.uniform(0.1, 1.5, features)
    table = pd.DataFrame(random.normal(size=(n, features))[subject] + noise).add_prefix("f")
    return pd.concat([pd.DataFrame({"lesion": subject, "reader": reader}), table], axis=1)


def jobs(client: radstat.Client) -> dict[str, tuple[Callable[[int], pd.DataFrame], int, Any]]:
    """Each one's table, its size, and a call that returns a number to check."""

    def screen(table: pd.DataFrame) -> Any:
        features = list(table.columns[2:])
        return client.feature_icc(table, features=features, subject="lesion", rater="reader").median

    def number(call: Any, *path: Any, **arguments: Any) -> Callable[[pd.DataFrame], Any]:
        def run(table: pd.DataFrame) -> Any:
            part = getattr(call(table, **arguments), path[0])
            return (part[path[1]] if path[1:] else part).estimate

        return run

    return {
        "repeatability": (
            readings,
            SUBJECTS,
            number(client.repeatability, "within_cv", columns=READERS),
        ),
        "limits_of_agreement": (
            readings,
            SUBJECTS,
            number(client.limits_of_agreement, "with_mean", columns=READERS),
        ),
        "rater_agreement": (
            readings,
            SUBJECTS,
            number(client.rater_agreement, "gwet", columns=GRADES, weights="quadratic"),
        ),
        "method_comparison": (
            readings,
            PAIRS,
            number(client.method_comparison, "passing_bablok", 1, x="m1", y="m2"),
        ),
        "feature_icc": (radiomics, FEATURES, screen),
    }


def main() -> bool:
    script, met = Path(__file__).with_suffix(".R"), []
    in_r = time_in_r(script, readings(SUBJECTS)) | time_in_r(script, radiomics(FEATURES))
    with fresh_server() as (client, _):
        for name, (make, size, call) in jobs(client).items():
            table = make(SUBJECTS).head(size) if make is readings else make(size)
            seconds = fastest_seconds(functools.partial(call, table), 1)
            growth = fastest_seconds(functools.partial(call, make(10 * size)), 1) / seconds
            print(f"{name}, size {size:,}: {1000 * seconds:.1f} ms")
            met.append(verdict("15 times at ten times the size", f"{growth:.1f}", growth <= 15))
            if theirs := in_r.get(name):
                if not math.isclose(ours := call(table), theirs.check, rel_tol=1e-5):
                    sys.exit(f"radstat gave {ours}, but R gave {theirs.check}")
                ratio = theirs.seconds / seconds
                measured = f"{ratio:.1f} (R took {1000 * theirs.seconds:.0f} ms)"
                met.append(verdict("5 times as fast as R", measured, ratio >= 5))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
