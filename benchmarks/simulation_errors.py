"""Error rates of `mrmc` on crossed studies: `python -m benchmarks.simulation_errors [PART ...]`.

default: the default method over a grid, with `as_r` and without.
methods: the six methods, over a smaller grid.
"""

import argparse
from typing import Any

import pandas as pd

import radstat
from benchmarks.levels import grid
from radstat.results import MrmcMethod

MARGIN = 0.05
VARIANCES: list[dict[str, float]] = [
    {},
    {"var_reader": 0.1, "var_modality_reader": 0.04, "var_case": 0.5, "var_modality_case": 0.1},
]
ENDPOINTS = ["auc", "sensitivity"]
GRID = grid(
    endpoint=ENDPOINTS,
    accuracy=[0.75, 0.85, 0.95],
    cases=[10, 25, 100],
    readers=[2, 3, 5, 10],
    variances=VARIANCES,
)
SMALL_GRID = grid(
    endpoint=ENDPOINTS, accuracy=[0.8, 0.95], cases=[40], readers=[3, 6], variances=VARIANCES[1:]
)
STUDIES: dict[MrmcMethod, int] = {
    "orh": 2000,
    "or": 2000,
    "ustat": 1000,
    "bootstrap": 500,
    "glmm": 200,
}
SUMMARY = {
    "coverage": "min",
    "type_i_error": "max",
    "false_non_inferiority": "max",
    "power": "mean",
    "power_of_non_inferiority": "mean",
    "no_answer": "max",
}


def rates(
    client: radstat.Client, setting: dict[str, Any], studies: int, **options: Any
) -> dict[str, Any]:
    endpoint, accuracy, cases = setting["endpoint"], setting["accuracy"], setting["cases"]
    options |= {"n_readers": setting["readers"], "n_diseased": cases, "replicates": 499}
    options |= {"n_healthy": cases * (endpoint == "auc"), **setting["variances"]}

    def run(loss: float, margin: float | None, studies: int) -> Any:
        population: dict[str, Any] = {endpoint: [accuracy, accuracy - loss]}
        return client.simulate_mrmc(**population, **options, margin=margin, studies=studies)

    equal = run(0, None, studies)
    return {
        "coverage": equal.modalities[0].coverage,
        "type_i_error": equal.tests[0].rate,
        "false_non_inferiority": run(MARGIN, MARGIN, studies).tests[1].rate,
        "power": run(2 * MARGIN, None, studies // 10).tests[0].rate,
        "power_of_non_inferiority": run(0, 2 * MARGIN, studies // 10).tests[1].rate,
        "no_answer": equal.differences[0].n_failed / studies,
    }


def print_summary(rows: list[dict[str, Any]], by: list[str]) -> None:
    summary = pd.DataFrame(rows).groupby(by, sort=False).agg(SUMMARY)
    print((100 * summary).round(1).to_string(), flush=True)


def default(client: radstat.Client) -> None:
    rows = [
        setting | {"as_r": as_r} | rates(client, setting, STUDIES["orh"], as_r=as_r, seed=seed)
        for seed, setting in enumerate(GRID)
        for as_r in (True, False)
    ]
    print_summary(rows, ["readers", "as_r"])


def methods(client: radstat.Client) -> None:
    rows = [
        setting | {"method": method} | rates(client, setting, studies, methods=[method], seed=seed)
        for seed, setting in enumerate(SMALL_GRID)
        for method, studies in STUDIES.items()
        if (method, setting["endpoint"]) != ("glmm", "auc")
    ]
    print_summary(rows, ["endpoint", "method"])


def main() -> None:
    parts = {part.__name__: part for part in (default, methods)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(parts))
    with radstat.connect() as client:
        for name in parser.parse_args().parts:
            parts[name](client)


if __name__ == "__main__":
    main()
