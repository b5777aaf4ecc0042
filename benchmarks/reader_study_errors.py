"""Error rates of `mrmc` in many designs: `python -m benchmarks.reader_study_errors [DESIGN ...]`.

Studies come from Roe and Metz's model, with what `simulate_mrmc` lacks: tied ratings, diseased
cases that vary more than healthy ones, clusters, incomplete designs and an algorithm.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from scipy import special

from benchmarks.levels import Outcome, Simulation, analyse, grid, main, misses, rejects
from radstat_server.numerics.arrays import Bools, Floats, Ints

READER, MODALITY_READER, CASE, MODALITY_CASE, READER_CASE, READ = 0.05, 0.02, 0.45, 0.15, 0.2, 0.2
TOTAL = READER + MODALITY_READER + CASE + MODALITY_CASE + READER_CASE + READ
LOSS = 0.07  # Of the inferior modality, which is also the margin.
CUTS = np.array([0.0, 0.8, 1.6, 2.4]) * math.sqrt(TOTAL)
Kept = Callable[[Ints, Ints, Ints], Bools]  # Of the modality, the reader and the case.


def area(shift: float, spread: float, *, graded: bool) -> float:
    """Of healthy scores around 0, against diseased ones around `shift`, `spread` times as wide."""
    if not graded:
        return float(special.ndtr(shift / math.sqrt(TOTAL * (1 + spread**2))))
    edges = np.array([-np.inf, *CUTS, np.inf]) / math.sqrt(TOTAL)
    healthy = np.diff(special.ndtr(edges))
    diseased = np.diff(special.ndtr((edges - shift / math.sqrt(TOTAL)) / spread))
    return float(diseased @ (healthy.cumsum() - healthy / 2))


@cache
def shift_for(accuracy: float, endpoint: str, spread: float, *, graded: bool) -> float:
    if endpoint == "sensitivity":
        return float(special.ndtri(accuracy) * spread * math.sqrt(TOTAL))
    graded &= endpoint == "auc"  # A fitted curve is of the scores behind the grades.
    low, high = 0.0, 10.0
    for _ in range(40):
        middle = (low + high) / 2
        below = area(middle, spread, graded=graded) < accuracy
        low, high = (middle, high) if below else (low, middle)
    return low


def scores(
    random: np.random.Generator,
    index: Ints,
    truth: Ints,
    unit: Ints,
    *,
    algorithm: bool,
    alike: bool,
) -> Floats:
    """Around 0. With `algorithm`, modality 0 is one reader who is not drawn.

    Readers who are `alike` all have the same true accuracy, which serves to study fixed readers.
    """
    modality, reader, case = index

    def effect(variance: float, *factors: Ints) -> Floats:
        levels = [factor.max() + 1 for factor in factors]
        return np.asarray(random.normal(0, math.sqrt(variance), levels)[factors])

    of_cases = effect(CASE / 2, unit) + effect(CASE / 2, case)
    of_cases += effect(MODALITY_CASE / 2, modality, unit) + effect(
        MODALITY_CASE / 2, modality, case
    )
    skill = case if alike else truth
    of_reads = effect(READER, reader, skill) + effect(MODALITY_READER, modality, reader, skill)
    of_reads += effect(READER_CASE, reader, case) + effect(READ, modality, reader, case)
    if algorithm:
        of_reads = np.where(modality == 0, effect(TOTAL - CASE - MODALITY_CASE, case), of_reads)
    return of_cases + of_reads


def study(
    random: np.random.Generator,
    *,
    endpoint: str,
    accuracy: float,
    readers: int,
    cases: int,
    modalities: int = 2,
    healthy: int = 1,
    spread: float = 1,
    graded: bool = False,
    clustered: bool = False,
    algorithm: bool = False,
    kept: Kept | None = None,
    **options: Any,
) -> Outcome:
    """One study with equal modalities, and the same with modality 0 inferior by the margin.

    `cases` are the diseased, or their clusters; there are `healthy` times as many others.
    """
    units = cases * (1 + healthy * (endpoint != "sensitivity"))
    unit_of_case = np.arange(units)
    if clustered:
        unit_of_case = np.repeat(unit_of_case, random.geometric(0.45, units))
    index = np.indices((modalities, readers, len(unit_of_case))).reshape(3, -1)
    if algorithm:
        index = index[:, (index[0] > 0) | (index[1] == 0)]
    if kept:
        index = index[:, kept(*index)]
    modality, reader, case = index
    unit = unit_of_case[case]
    truth = (unit < cases).astype(np.intp)
    alike = options.get("fixed") == "readers"
    noise = scores(random, index, truth, unit, algorithm=algorithm, alike=alike)
    noise *= np.where(truth, spread, 1)
    table: dict[str, Any] = {"modality": modality, "reader": reader, "case": case}
    table |= {"truth": truth, "unit": unit}
    options |= {name: name for name in ("modality", "reader", "case", "truth", "rating")}
    options |= {"endpoint": endpoint, "cluster": "unit" if clustered else None, "seed": 1}
    if algorithm:
        table["reader"] = np.where(modality == 0, -1, reader)
        options |= {"standalone": "-1", "modality": None}
    else:
        options["reference"] = "1"

    def analysed(loss: float, margin: float | None) -> Any:
        worse, usual = (
            shift_for(own, endpoint, spread, graded=graded) for own in (accuracy - loss, accuracy)
        )
        score = noise + truth * np.where(modality == 0, worse, usual)
        rating = np.digitize(score, CUTS) if graded else score
        table["rating"] = score > 0 if endpoint == "sensitivity" else rating
        return analyse("mrmc", table, margin=margin, **options)

    equal, inferior = analysed(0, None), analysed(LOSS, LOSS)
    verdict = inferior.non_inferiority[0]
    in_r = next((row for row in inferior.info.r_figures if row.table == "non_inferiority"), verdict)
    found = {
        "a modality": misses(accuracy, equal, equal.modalities[1], "modalities"),
        "test of a difference": rejects(equal, equal.differences[0], "differences"),
        "test of non-inferiority": (in_r.p_value < 0.025, verdict.p_value < 0.025),
    }
    if modalities > 2:
        found["test of all modalities"] = rejects(equal, equal.test, "test")
    return found


def design(sizes: list[tuple[int, int]], studies: int = 600, **features: Any) -> Simulation:
    endpoints = features.pop("endpoints", ["auc", "sensitivity"])
    settings = [
        setting | {"readers": readers, "cases": cases}
        for setting in grid(endpoint=endpoints, accuracy=[0.8, 0.95])
        for readers, cases in sizes
    ]
    return Simulation(partial(study, **features), settings, studies)


SIZES = [(2, 40), (3, 12), (6, 30)]
SIMULATIONS = {
    "tied": design(SIZES, graded=True, healthy=2, endpoints=["auc"]),
    "unequal_variances": design(SIZES, spread=1.8, healthy=3, endpoints=["auc"]),
    "split_plot": design([(4, 20), (8, 40)], kept=lambda i, j, k: j % 2 == k % 2),
    "nested_readers": design([(4, 40), (8, 12)], kept=lambda i, j, k: j % 2 == i),
    "clusters": design([(3, 12), (6, 25)], clustered=True),
    "standalone": design(SIZES, algorithm=True),
    "three_modalities": design([(2, 40), (4, 12)], modalities=3),
    "fixed_readers": design([(1, 40), (4, 12)], fixed="readers"),
    "proper_binormal": design(
        [(2, 30), (6, 12)], 300, graded=True, endpoints=["proper_binormal_auc"]
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
