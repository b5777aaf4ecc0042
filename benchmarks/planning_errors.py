"""How well the planning calls foretell power: `python -m benchmarks.planning_errors [PART ...]`.

formula: PowerMrmc, given the true variance components, against studies from SimulateMrmc.
pilots: the true power of the studies that PowerMrmc plans from simulated pilots.
viewing: SimulatePower against R's own simulation, if Rscript is on the path, and with no effect.
"""

import argparse
import contextlib
import itertools
import math
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import optimize

import radstat

ENDPOINTS = {"auc": "AUC", "sensitivity": "Sensitivity"}
STANDARDS = (0.75, 0.9)
# Readers, cases and blocks. Half of the cases are diseased.
DESIGNS = ((2, 200, 1), (3, 200, 1), (5, 100, 1), (10, 60, 1), (6, 200, 2), (12, 240, 3))
TARGET = 0.8
LARGEST_DISTANCE = 0.6
PILOTS = 200


def print_row(cells: Iterable[object]) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def population(endpoint: str, standard: float, effect: float, cases: int) -> dict[str, Any]:
    healthy = cases // 2 if endpoint == "auc" else None
    return {endpoint: [standard, standard + effect], "n_diseased": cases // 2, "n_healthy": healthy}


def true_components(client: radstat.Client, cases: int, **model: Any) -> dict[str, Any]:
    """Of a crossed study, as PowerMrmc takes them."""
    found = client.simulate_mrmc(**model, n_readers=2, studies=1, seed=1).components[0].to_dict()
    names = ("modality_reader", "error", "cov1", "cov2", "cov3")
    return {name: found[name] for name in names} | {"pilot_cases": cases}


def simulated_power(
    client: radstat.Client,
    endpoint: str,
    standard: float,
    design: tuple[int, int, int],
    test: str,
    seed: int,
    studies: int = 4000,
) -> float:
    """At the effect, or with equal modalities the margin, for which the plan promises TARGET."""
    readers, cases, blocks = design
    size: dict[str, Any] = {"n_readers": readers, "n_blocks": blocks}

    def request(distance: float) -> tuple[dict[str, Any], float, float | None]:
        """The standard is the better, which leaves room to move."""
        effect, margin = (0, distance) if test == "non_inferiority" else (-distance, None)
        return population(endpoint, standard, effect, cases), effect, margin

    def shortfall(distance: float) -> float:
        model, effect, margin = request(distance)
        stated: dict[str, Any] = {"endpoint": endpoint, **size}
        stated |= true_components(client, cases, **model)
        plan = client.power_mrmc(**stated, n_cases=cases, effect=effect, margin=margin)
        return (plan.power or 0) - TARGET

    if shortfall(LARGEST_DISTANCE) < 0:
        return math.nan
    model, _, margin = request(optimize.brentq(shortfall, 0.01, LARGEST_DISTANCE, xtol=1e-4))
    found = client.simulate_mrmc(**model, **size, margin=margin, studies=studies, seed=seed)
    return next(row.rate or 0 for row in found.tests if row.test == test)


def formula(client: radstat.Client) -> None:
    seeds = itertools.count(1)
    for endpoint, standard, test in itertools.product(
        ENDPOINTS, STANDARDS, ("superiority", "non_inferiority")
    ):
        powers = [
            simulated_power(client, endpoint, standard, d, test, next(seeds)) for d in DESIGNS
        ]
        labels = f"{ENDPOINTS[endpoint]} {standard}", test.replace("_", "-").capitalize()
        print_row([*labels, *(f"{power:.3f}" for power in powers)])


def pilots(client: radstat.Client) -> None:
    """Each pilot has 100 cases, and finds the cases with which 12 readers reach TARGET."""
    planned: dict[str, Any] = {"n_readers": 12, "effect": 0.05}
    for interaction, readers in itertools.product((0.003, 0.01, 0.04), (3, 5, 10)):
        model = population("auc", 0.8, 0.05, 100)
        model["var_modality_reader"] = interaction
        truth = true_components(client, 100, **model)
        ceiling = client.power_mrmc(**truth, **planned, n_cases=100_000).power
        powers: dict[bool, list[float]] = {True: [], False: []}
        for study in range(1, PILOTS + 1):
            reads = client.simulate_mrmc(**model, n_readers=readers, study=study, seed=1)
            pilot = reads.to_frame("reads")
            for as_r, own in powers.items():
                # By some pilots, no number of cases will do.
                with contextlib.suppress(radstat.InvalidArgument):
                    plan = client.power_mrmc(pilot, **planned, power=TARGET, as_r=as_r)
                    own.append(
                        client.power_mrmc(**truth, **planned, n_cases=plan.n_cases).power or 0
                    )
        print_row([f"{interaction} ({ceiling:.2f})", readers, *map(_plans, powers.values())])


def _plans(powers: list[float]) -> str:
    if not powers:
        return "0"
    return "{}: {:.2f} ({:.2f} to {:.2f})".format(
        len(powers), *np.quantile(powers, [0.5, 0.1, 0.9])
    )


def viewing(client: radstat.Client) -> None:
    study: dict[str, Any] = {"n_observers": 6, "n_images": 20, "observer_sd": 0.8, "image_sd": 1.2}
    study |= {"curve_images": [20], "studies": 1000, "seed": 1}
    for outcome, effect in {"ordinal": 0.6, "binary": 0.6, "linear": 0.3}.items():
        study["outcome"] = outcome
        found = [
            client.simulate_power(**study, effect=true, observer_effect_sd=spread)
            for true, spread in ((effect, 0), (0, 0), (0, effect))
        ]
        in_r = "not run"
        if shutil.which("Rscript"):
            command = ["Rscript", str(Path(__file__).with_suffix(".R")), outcome, "300"]
            in_r = f"{float(subprocess.check_output(command)):.3f}"
        power, *sizes = (f"{result.power:.3f}" for result in found)
        print_row([outcome, effect, power, in_r, *sizes, sum(r.n_failed or 0 for r in found)])


def main() -> None:
    parts = {part.__name__: part for part in (formula, pilots, viewing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(parts))
    with radstat.connect() as client:
        for name in parser.parse_args().parts:
            print(f"\n{name}")
            parts[name](client)


if __name__ == "__main__":
    main()
