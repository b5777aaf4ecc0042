"""Starting, and reading a file: `python -m benchmarks.first_steps`. Needs Rscript with MRMCaov."""

import subprocess
import sys
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import rdata

import radstat
from benchmarks.harness import fastest_seconds, verdict

READS = Path(__file__).parents[1] / "examples/reader_study.csv"
RADSTAT = [sys.executable, "-m", "radstat"]
_ROUNDS = 7
IMPORTS = "import numpy, scipy.special, google.protobuf.message"
FIRST_CALL = "import radstat; radstat.connect().power_t_test(delta=4, sd=10, power=0.9)"
SMALL: dict[str, list[object]] = {
    "t-test": [*RADSTAT, "t-test", READS, "--formula=score ~ modality"],
    "power-t-test": [*RADSTAT, "power-t-test", "--delta=4", "--sd=10", "--power=0.9"],
    "connect()": [sys.executable, "-c", "import radstat; radstat.connect()"],
    "connect() and a first call": [sys.executable, "-c", FIRST_CALL],
}
SAVE_RDS = """
n <- 50000
texts <- replicate(4, sample(c("benign", "malignant", "unclear", NA), n, TRUE))
saveRDS(data.frame(id = sprintf("P%06d", 1:n), texts, matrix(rnorm(7 * n), n)), commandArgs(TRUE))
"""


def whole_processes(*commands: list[object]) -> list[float]:
    """The best time of each. They take turns, since a machine's speed drifts."""
    times = np.empty((_ROUNDS, len(commands)))
    for turn, place in np.ndindex(times.shape):
        start = time.perf_counter()
        subprocess.run(list(map(str, commands[place])), check=True, stdout=subprocess.DEVNULL)
        times[turn, place] = time.perf_counter() - start
    return list(times.min(axis=0))


def starting() -> list[bool]:
    script = Path(__file__).with_suffix(".R")
    ours, in_r = whole_processes([*RADSTAT, "mrmc", READS], ["Rscript", script, READS])
    target = f"mrmc ({ours:.2f} s) at least 2 times as fast as Rscript ({in_r:.2f} s)"
    met = [verdict(target, f"{in_r / ours:.2f}", in_r / ours >= 2)]
    floor, *small = whole_processes([sys.executable, "-c", IMPORTS], *SMALL.values())
    for name, ours in zip(SMALL, small, strict=True):
        target = f"{name} ({ours:.2f} s) within 2 times the import of its libraries ({floor:.2f} s)"
        met.append(verdict(target, f"{ours / floor:.2f}", ours / floor <= 2))
    return met


def reading(folder: Path) -> list[bool]:
    rng, wide, rds = np.random.default_rng(1), folder / "features.csv", folder / "cohort.rds"
    features = rng.normal(size=(300, 2000)) * 10.0 ** rng.integers(-2, 5, 2000)
    pd.DataFrame(features).add_prefix("feature_").to_csv(wide, index=False, float_format="%.8g")
    ours, theirs = (fastest_seconds(partial(f, wide)) for f in (radstat.read_table, pd.read_csv))
    target = f"a CSV of 300 x 2,000 ({ours:.3f} s) within 3 times pandas ({theirs:.3f} s)"
    met = [verdict(target, f"{ours / theirs:.2f}", ours / theirs <= 3)]

    subprocess.run(["Rscript", "-e", SAVE_RDS, rds], check=True)
    readers = radstat.read_table, rdata.parser.parse_file
    ours, theirs = (fastest_seconds(partial(f, rds)) for f in readers)
    target = f"an RDS of 50,000 x 12 ({ours:.2f} s) 5 times as fast as rdata ({theirs:.2f} s)"
    return [*met, verdict(target, f"{theirs / ours:.1f}", theirs / ours >= 5)]


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        return all(starting() + reading(Path(folder)))


if __name__ == "__main__":
    sys.exit(not main())
