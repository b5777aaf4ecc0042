"""Error rates of the analyses that R lacks: `python -m benchmarks.reader_study_errors`.

Every study has two equally accurate modalities, so a test at 5% should reject 5% of the time.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pandas as pd

import radstat
from examples.simulate import reader_study

SPLIT_PLOT = "case % 2 == number % 2"
# The rows kept of 10 readers x 200 cases, the lesions a patient, and the call's options.
SCENARIOS: dict[str, tuple[str, int, dict[str, Any]]] = {
    "Crossed": ("case > 0", 1, {}),
    "Readers nested in modality": ("(number <= 5) == first", 1, {}),
    "Readers nested, 3 and 7": ("(number <= 3) == first", 1, {}),
    "Readers partly paired": ("(first and number <= 8) or (not first and number >= 3)", 1, {}),
    "Cases partly paired": ("first or case <= 100", 1, {}),
    "Clusters ignored": ("case > 0", 4, {}),
    "Clusters": ("case > 0", 4, {"cluster": "patient"}),
    "Clusters, DeLong": ("case > 0", 4, {"cluster": "patient", "cov": "delong"}),
    "Clusters, bootstrap": ("case > 0", 4, {"cluster": "patient", "method": "bootstrap"}),
    "Bootstrap": ("case > 0", 1, {"method": "bootstrap"}),
    "Bootstrap, 3 readers": ("number <= 3", 1, {"method": "bootstrap"}),
    "Bootstrap, split-plot": (SPLIT_PLOT, 1, {"method": "bootstrap"}),
}


def study(seed: int, rows: str, lesions: int) -> pd.DataFrame:
    reads = reader_study(seed=seed, readers=10, cases=200, separations=(1.5, 1.5), lesions=lesions)
    numbers = reads.reader.factorize()[0] + 1
    return reads.assign(number=numbers, first=reads.modality == "unaided").query(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000)
    studies = parser.parse_args().studies
    with radstat.connect() as client, ThreadPoolExecutor(3) as threads:

        def rejects(seed: int, name: str) -> bool:
            rows, lesions, options = SCENARIOS[name]
            result = client.mrmc(study(seed, rows, lesions), seed=seed, replicates=999, **options)
            return (result.differences[0].p_value or 1) <= 0.05

        for name in SCENARIOS:
            rate = sum(threads.map(rejects, range(studies), [name] * studies)) / studies
            print(f"| {name} | {rate:.1%} |", flush=True)


if __name__ == "__main__":
    main()
