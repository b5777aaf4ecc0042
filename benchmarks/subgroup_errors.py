"""Tests of interaction, Spearman's interval, and the measures at Youden's threshold.

python -m benchmarks.subgroup_errors [NAME ...] [--scale 0.1] [--each]
"""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy import special, stats

from benchmarks.levels import Outcome, Simulation, analyse, grid, main, misses, rejects_as_in_r


def _separation(auc: float) -> float:
    return math.sqrt(2) * float(special.ndtri(auc))


def _within_patients(random: Generator, n: int, each: int) -> tuple[Any, Any]:
    """Each row's patient, and three standard normals that correlate by 0.6 within a patient."""
    patient = random.integers(n // each, size=n) if each > 1 else np.arange(n)
    shared = random.normal(size=(3, n))[:, patient] * math.sqrt(0.6)
    return patient, shared + random.normal(size=(3, n)) * math.sqrt(0.4)


def _cases(sizes: tuple[int, ...], diseased: float) -> tuple[Any, Any]:
    """Each case's subgroup and truth."""
    truth = [np.arange(n) < round(diseased * n) for n in sizes]
    return np.repeat(np.arange(len(sizes)), sizes), np.concatenate(truth)


def calls(random: Generator, sizes: tuple[int, ...], accuracy: float) -> Outcome:
    by, truth = _cases(sizes, 0.4)
    test = truth == (random.random(len(by)) < accuracy)
    table = {"truth": truth, "test": test, "by": by}
    result = analyse("diagnostic_accuracy", table, truth="truth", test="test", by="by")
    return {"test": rejects_as_in_r(result.interactions[0])}


def side_by_side(random: Generator, sizes: tuple[int, ...], auc: float) -> Outcome:
    """At a threshold that all the rows choose, in subgroups whose prevalences differ."""
    by = _cases(sizes, 0)[0]
    truth = random.random(len(by)) < np.where(by == 0, 0.55, 0.35)
    table = {"truth": truth, "x": random.normal(size=len(by)) + _separation(auc) * truth, "by": by}
    result = analyse("accuracy_table", table, truth="truth", scores=["x"], by="by")
    return {f"test, {row.term}": rejects_as_in_r(row) for row in result.interactions}


def areas(
    random: Generator,
    sizes: tuple[int, ...],
    aucs: tuple[float, float],
    lesions: int = 1,
    gain: float = 0,
) -> Outcome:
    """A patient's lesions fall in any subgroup. `gain` is the first's further separation in x."""
    by, truth = _cases(sizes, 0.4)
    patient, noise = _within_patients(random, len(by), lesions)
    x, y = ((noise[0] + noise[i]) / math.sqrt(2) for i in (1, 2))
    x = x + (_separation(aucs[0]) + gain * (by == 0)) * truth
    table = {"truth": truth, "x": x, "y": y + _separation(aucs[1]) * truth, "by": by}
    cluster = "patient" if lesions > 1 else None
    options: dict[str, Any] = {"truth": "truth", "x": "x", "y": "y", "by": "by", "cluster": cluster}
    tests = analyse("roc_test", table | {"patient": patient}, **options).interactions
    kind = "power" if gain else "test"
    return {
        f"{kind}, area": rejects_as_in_r(tests[0]),
        f"{kind}, difference": rejects_as_in_r(tests[2]),
    }


def paired_calls(
    random: Generator,
    sizes: tuple[int, ...],
    accuracies: tuple[float, float],
    segments: int,
    gain: float = 0,
) -> Outcome:
    """Two tests of each segment. A patient's segments fall in any subgroup."""
    by, truth = _cases(sizes, 0.5)
    patient, noise = _within_patients(random, len(by), segments)
    ease = (noise[0] + noise[1:]) / math.sqrt(2) + special.ndtri(accuracies)[:, None]
    ease[0] += gain * (by == 0)
    table = {"truth": truth, "id": patient, "by": by}
    table = {name: np.tile(column, 2) for name, column in table.items()}
    table |= {"modality": np.repeat([0, 1], len(by)), "test": ((ease > 0) == truth).ravel()}
    tests = analyse("accuracy_regression", table, **{name: name for name in table}).interactions
    kind = "power" if gain else "test"
    return {
        f"{kind}, sensitivity": rejects_as_in_r(tests[0]),
        f"{kind}, difference": rejects_as_in_r(tests[2]),
    }


def readers(
    random: Generator,
    sizes: tuple[int, ...],
    n_readers: int,
    endpoint: str,
    separation: float,
    between_readers: float,
    divides: str = "cases",
    gain: float = 0,
) -> Outcome:
    """Roe and Metz's model, in which readers also differ by subgroup.

    The subgroups divide the cases, each patient's lesions, or `n_readers` each of the readers.
    """
    k = len(sizes)
    of_case, state = _cases(sizes, 0.5)
    r = n_readers * k if divides == "readers" else n_readers
    modality, reader, case = np.indices((2, r, len(state))).reshape(3, -1)
    truth, n = state[case].astype(int), len(state)
    by = reader % k if divides == "readers" else of_case[case]
    patient = random.integers(n // 3, size=n)[case] if divides == "lesions" else case

    def effect(variance: float, *factors: Any) -> Any:
        return random.normal(0, math.sqrt(variance), [x.max() + 1 for x in factors])[factors]

    skill = sum(
        effect(between_readers, *factors)
        for factors in ((reader,), (reader, modality), (reader, by), (reader, modality, by))
    )
    score = truth * (separation + (0.4 + gain * (by == 0)) * modality + skill)
    score += effect(0.3, patient) + effect(0.3, patient, modality) + effect(0.2, reader, case)
    score += effect(0.2, modality, reader, case)
    columns = {"truth": truth, "modality": modality, "reader": reader, "case": case, "by": by}
    tests = analyse(
        "mrmc",
        columns | {"rating": score, "patient": patient},
        **{name: name for name in (*columns, "rating")},
        cluster="patient" if divides == "lesions" else None,
        endpoint=endpoint,
        threshold=0.7 if endpoint == "sensitivity" else None,
    ).interactions
    kind = "power" if gain else "test"
    return {
        f"{kind}, accuracy": rejects_as_in_r(tests[1]),
        f"{kind}, difference": rejects_as_in_r(tests[2]),
    }


def _pairs(random: Generator, n: int, rho: float, shape: str) -> tuple[Any, Any]:
    x, noise = random.normal(size=(2, n))
    y = rho * x + math.sqrt(1 - rho**2) * noise * (np.exp(x / 2) if shape == "fanning" else 1)
    if shape == "heavy tails":
        scale = np.sqrt(random.chisquare(3, n) / 3)
        return x / scale, y / scale
    cuts = {"five grades": [-1, -0.3, 0.4, 1.2], "skewed grades": [0.2, 0.9, 1.5]}.get(shape)
    return (np.digitize(x, cuts), np.digitize(y, cuts)) if cuts else (x, y)


@cache
def _true_spearman(rho: float, shape: str) -> float:
    return float(stats.spearmanr(*_pairs(np.random.default_rng(0), 400_000, rho, shape))[0])


def spearman(random: Generator, n: int, rho: float, shape: str) -> Outcome:
    x, y = _pairs(random, n, rho, shape)
    result = analyse("cor_test", {"x": x, "y": y}, x="x", y="y", method="spearman", exact=False)
    return (
        {}
        if math.isnan(result.estimate)
        else {"interval": misses(_true_spearman(rho, shape), result)}
    )


def youden(random: Generator, n: int, share: float, auc: float) -> Outcome:
    """The truth is what the chosen threshold gives in the population."""
    truth, shift = random.random(n) < share, _separation(auc)
    table = {"truth": truth, "x": random.normal(size=len(truth)) + shift * truth}
    result = analyse("accuracy_table", table, truth="truth", scores=["x"])
    if math.isinf(cut := result.calls[0].threshold):
        return {}
    sensitivity, specificity = special.ndtr(shift - cut), special.ndtr(cut)
    tp, tn = share * sensitivity, (1 - share) * specificity
    true = (sensitivity, specificity, tp / (tp + 1 - share - tn), tn / (tn + share - tp), tp + tn)
    return {
        row.term: misses(value, result, row, "measures")
        for row, value in zip(result.measures, true, strict=False)
    }


SIZES = [(30, 30), (25, 150), (25, 50, 100, 25)]
READERS: dict[str, Any] = {"n_readers": [3, 8], "between_readers": [0.005, 0.06]}
SIMULATIONS = {
    "calls": Simulation(calls, grid(sizes=SIZES, accuracy=[0.6, 0.9]), 1400),
    "side-by-side": Simulation(side_by_side, grid(sizes=SIZES, auc=[0.7, 0.9]), 1000),
    "areas": Simulation(
        areas, grid(sizes=SIZES, aucs=[(0.75, 0.75), (0.95, 0.85)], lesions=[1, 4]), 700
    ),
    "paired-calls": Simulation(
        paired_calls, grid(sizes=SIZES, accuracies=[(0.7, 0.7), (0.9, 0.7)], segments=[1, 4]), 400
    ),
    "paired-calls-power": Simulation(
        paired_calls,
        grid(sizes=[(200, 200)], accuracies=[(0.7, 0.7)], segments=[1, 4], gain=[0.8]),
        100,
    ),
    "readers": Simulation(
        readers,
        [
            *grid(sizes=SIZES[1:], **READERS, endpoint=["auc"], separation=[1.8]),
            *grid(sizes=SIZES[:2], **READERS, endpoint=["sensitivity"], separation=[1.3]),
            *grid(
                sizes=[(40, 80)],
                **READERS | {"n_readers": [4]},
                endpoint=["auc"],
                separation=[1],
                divides=["lesions", "readers"],
            ),
        ],
        400,
    ),
    "readers-power": Simulation(
        readers,
        grid(
            sizes=[(80, 80)],
            n_readers=[8],
            endpoint=["auc"],
            separation=[1],
            between_readers=[0.005],
            gain=[0.7],
        ),
        200,
    ),
    "spearman": Simulation(
        spearman,
        grid(
            n=[12, 30, 100],
            rho=[0, 0.6, 0.9],
            shape=["normal", "heavy tails", "fanning", "five grades", "skewed grades"],
        ),
        700,
    ),
    "youden": Simulation(youden, grid(n=[60, 300], share=[0.25, 0.5], auc=[0.65, 0.8, 0.93]), 700),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
