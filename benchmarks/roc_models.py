"""Proper curves, margins and plans over loopback against R: `python -m benchmarks.roc_models`."""

import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.harness import fastest_seconds, fresh_server, time_in_r, verdict
from examples.simulate import reader_study


def run() -> list[bool]:
    reads = reader_study(seed=1, readers=2, cases=60)
    many = reader_study(seed=1, readers=1, cases=50_000)
    pairs = many.pivot(index=["case", "truth"], columns="modality", values="score").reset_index()
    script = Path(__file__).with_suffix(".R")
    in_r = time_in_r(script, reads) | time_in_r(script, pairs)
    scores: dict[str, Any] = {"x": "with_ai", "y": "unaided", "as_r": True}
    with fresh_server() as (client, _):
        calls: dict[str, Callable[[], float | None]] = {
            "proper": lambda: (
                client.mrmc(reads, endpoint="proper_binormal_auc").modalities[0].estimate
            ),
            "margin": lambda: client.roc_test(pairs, margin=0.02, **scores).std_error,
            "plan": lambda: client.power_roc_test(data=pairs, power=0.9, **scores).n_diseased_exact,
        }
        met = []
        for name, call in calls.items():
            seconds = fastest_seconds(call)
            if (theirs := in_r.get(name)) is None:
                print(f"{name}: {1000 * seconds:.1f} ms; R does not have its package here")
                continue
            if not math.isclose(call() or math.nan, theirs.check, rel_tol=1e-4):
                sys.exit(f"{name} gave {call()}, but R gave {theirs.check}")
            target = f"{name} at least 5 times as fast as R ({theirs.seconds:.3f} s)"
            met.append(
                verdict(target, f"{theirs.seconds / seconds:.1f}", theirs.seconds >= 5 * seconds)
            )
    return met


if __name__ == "__main__":
    sys.exit(not all(run()))
