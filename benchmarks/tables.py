"""A paper's tables over loopback, against R in process: `python -m benchmarks.tables`."""

import math
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict

ROWS, FACTOR = 2000, 5
SCORES = [f"x{i}" for i in range(6)]
FACTORS = [f"f{i}" for i in range(4)]


def patients() -> pd.DataFrame:
    rng = np.random.default_rng(1)
    truth = rng.binomial(1, 0.3, ROWS)
    columns: dict[str, object] = {name: (truth + rng.normal(size=ROWS)).round(3) for name in SCORES}
    columns |= {name: pd.Categorical(rng.choice(list("abcd"), ROWS)) for name in FACTORS}
    return pd.DataFrame({"truth": truth, "arm": rng.integers(2, size=ROWS), **columns})


def main() -> bool:
    table = patients()
    theirs, outcomes = time_in_r(Path(__file__).with_suffix(".R"), table), []
    with fresh_server() as (client, _):
        calls: dict[str, Callable[[], float | None]] = {
            "describe": lambda: (
                client.describe(table, columns=SCORES + FACTORS, by="arm", p_values=True)
                .comparisons[0]
                .p_value
            ),
            "accuracy_table": lambda: (
                client.accuracy_table(table, scores=SCORES).measures[0].estimate
            ),
            "roc_test_by": lambda: (
                client.roc_test(table, x="x0", y="x1", by="f0").subgroups[-1].estimate
            ),
            "friedman_pairs": lambda: (
                client.friedman_test(table, columns=SCORES, pairwise=True).pairwise[0].statistic
            ),
            "kruskal_pairs": lambda: (
                client.kruskal_test(table, formula="x0 ~ f0", pairwise=True).statistic
            ),
            "spearman": lambda: client.cor_test(table, x="x0", y="x1", method="spearman").estimate,
            "tukey_unbalanced": lambda: (
                client.tukey_hsd(table, formula="x0 ~ f0 + f1").differences[0].estimate
            ),
            "accuracy_by": lambda: (
                client.diagnostic_accuracy(table, test="arm", by="f0").interactions[0].p_value
            ),
        }
        for name, call in calls.items():
            seconds = fastest_seconds(call)
            print(f"{name}: {1000 * seconds:.1f} ms")
            if name not in theirs:
                print("not measured: against R, which lacks it here")
                continue
            if not math.isclose(found := call() or math.nan, theirs[name].check, rel_tol=1e-3):
                sys.exit(f"radstat gave {found}, but R gave {theirs[name].check}")
            ratio = theirs[name].seconds / seconds
            target = f"at least {FACTOR} times as fast as R ({1000 * theirs[name].seconds:.0f} ms)"
            outcomes.append(verdict(target, f"{ratio:.1f}", ratio >= FACTOR))
    return all(outcomes)


if __name__ == "__main__":
    sys.exit(not main())
