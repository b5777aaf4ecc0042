"""The level of the intervals and tests of ROC curves: `python -m benchmarks.roc_errors`."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.special import ndtr, ndtri

from benchmarks.levels import (
    Choices,
    Outcome,
    Simulation,
    analyse,
    claims,
    grid,
    main,
    misses,
    rejects,
)
from radstat_server.answer.schema import Estimate
from radstat_server.errors import InvalidInput
from radstat_server.numerics.arrays import Floats, Ints

_FINE = np.linspace(-7, 7, 2801)
_GRADES = np.array([-0.5, 0.4, 1.0, 1.8])


@dataclass(frozen=True)
class Marker:
    """Standard normal in the healthy. `shape` says how it lies in the diseased."""

    auc: float
    shape: str  # "equal", "wide" (twice the SD), "skewed" (Lehmann's), or "graded" (five grades).

    def diseased(self, z: Floats) -> Floats:
        if self.shape == "skewed":
            return np.asarray(-ndtri(ndtr(-z) ** (self.auc / (1 - self.auc))))
        sd = 1 if self.shape == "equal" else 2
        return np.asarray(ndtri(self.auc) * np.hypot(1, sd) + sd * z)

    def scores(self, z: Floats, truth: Ints) -> Floats:
        latent = np.where(truth, self.diseased(z), z)
        return np.digitize(latent, _GRADES).astype(float) if self.shape == "graded" else latent

    def sensitivity(self, threshold: Any) -> Any:
        return ndtr(-np.interp(threshold, self.diseased(_FINE), _FINE))

    @cached_property
    def curve(self) -> tuple[Floats, Floats]:
        cuts = (_GRADES if self.shape == "graded" else _FINE)[::-1]
        return np.r_[0, ndtr(-cuts), 1], np.r_[0, self.sensitivity(cuts), 1]

    def area(self, up_to: float = 1) -> float:
        fpr = np.linspace(0, up_to, 2001)
        return float(np.trapezoid(np.interp(fpr, *self.curve), fpr))


_marker, _area = cache(Marker), cache(Marker.area)


def _cases(random: Generator, sizes: tuple[int, int], lesions: int) -> tuple[Ints, Ints, Floats]:
    """Patient, truth, and two standard normal scores with correlation 0.7.

    A patient has up to `lesions`, which share half their variance. A diseased patient's further
    lesions may be healthy.
    """
    n = sum(sizes)
    patient = np.repeat(np.arange(n), np.minimum(random.geometric(0.4, n), lesions))
    is_first = np.r_[True, np.diff(patient) > 0]
    truth = (patient >= sizes[0]) & (is_first | (random.random(len(patient)) < 0.7))
    z = random.normal(size=(3, n))[:, patient] + random.normal(size=(3, len(patient)))
    return patient, truth.astype(int), np.sqrt(0.35) * z[0] + np.sqrt(0.15) * z[1:]


def _options(random: Generator, lesions: int, span: float, method: str) -> dict[str, Any]:
    return {
        "truth": "truth",
        "cluster": "patient" if lesions > 1 else None,
        "partial_specificity": (1 - span, 1) if span < 1 else (),
        "method": method,
        "replicates": 300,
        "seed": int(random.integers(2**32)),
    }


def one_curve(
    random: Generator,
    sizes: tuple[int, int],
    auc: float,
    shape: str,
    lesions: int = 1,
    span: float = 1,
    method: str = "delong",
) -> Outcome:
    marker, (patient, truth, z) = _marker(auc, shape), _cases(random, sizes, lesions)
    table = {"patient": patient, "truth": truth, "score": marker.scores(z[0], truth)}
    result = analyse("roc", table, score="score", **_options(random, lesions, span, method))
    return {"area": misses(_area(marker, span), result, result.partial_auc or result.auc, "areas")}


def fitted(random: Generator, sizes: tuple[int, int], auc: float, graded: bool) -> Outcome:
    """With equal variances, the binormal curve is a proper one."""
    _, truth, z = _cases(random, sizes, 1)
    score = _marker(auc, "equal").scores(z[0], truth)
    table = {"truth": truth, "score": np.digitize(score, _GRADES) if graded else score}
    try:
        result = analyse("roc", table, truth="truth", score="score", fit="proper_binormal")
    except InvalidInput:
        return {"area": (True, True)}
    return {"area": misses(auc, result, result.fitted.auc, "areas")}


def points(
    random: Generator, sizes: tuple[int, int], auc: float, shape: str, lesions: int = 1
) -> Outcome:
    marker, (patient, truth, z) = _marker(auc, shape), _cases(random, sizes, lesions)
    table = {"patient": patient, "truth": truth, "score": marker.scores(z[0], truth)}
    options = _options(random, lesions, 1, "bootstrap") | {"replicates": 100}
    result = analyse("roc", table, score="score", at_specificity=(0.9,), **options)

    def missed(point: Any, measure: str, value: float) -> tuple[bool, bool]:
        low, high = (getattr(point, f"{measure[:4]}_{end}") for end in ("low", "high"))
        row = Estimate(term=point.term, group=measure, conf_low=low, conf_high=high)
        return misses(value, result, row, "operating_points")

    *_, on_curve, reaching = result.operating_points
    found = {"on the curve": missed(on_curve, "sensitivity", np.interp(0.1, *marker.curve))}
    for name, point in (("Youden's", result.youden), ("best threshold's", reaching)):
        cut = point.threshold
        if shape == "graded":
            cut = np.r_[-np.inf, _GRADES, np.inf][int(np.clip(np.ceil(cut), 0, 5))]
        sensitivity = marker.sensitivity(cut) if np.isfinite(cut) else float(cut < 0)
        found[f"{name} sensitivity"] = missed(point, "sensitivity", sensitivity)
        found[f"{name} specificity"] = missed(point, "specificity", ndtr(cut))
    return found


def two_curves(
    random: Generator,
    sizes: tuple[int, int],
    aucs: tuple[float, float],
    shape: str,
    other_sizes: tuple[int, int] | None = None,
    lesions: int = 1,
    span: float = 1,
    method: str = "delong",
    at_margin: bool = False,
) -> Outcome:
    first, second = (_marker(auc, shape) for auc in aucs)
    patient, truth, z = _cases(random, sizes, lesions)
    table: dict[str, Any] = {"patient": patient, "truth": truth, "x": first.scores(z[0], truth)}
    if other_sizes:
        patient, truth, z = _cases(random, other_sizes, lesions)
        more = {"patient": -1 - patient, "truth": truth, "x": second.scores(z[0], truth)}
        table = {name: np.r_[table[name], more[name]] for name in table}
        table["group"] = table["patient"] < 0
    else:
        table["y"] = second.scores(z[1], truth)
    options = _options(random, lesions, span, method)
    other = {"group": "group"} if other_sizes else {"y": "y"}
    if at_margin:
        margin = _area(second, span) - _area(first, span)
        other |= {"reference": "1"} if other_sizes else {}
        result = analyse("roc_test", table, x="x", margin=margin, **other, **options)
        return {"test of non-inferiority": claims(result, result.non_inferiority)}
    result = analyse("roc_test", table, x="x", **other, **options)
    if first == second:
        return {"test": rejects(result)}
    difference = _area(first, span) - _area(second, span)
    return {"difference": misses(difference, result), "power": rejects(result)}


SIZES = [(10, 10), (30, 30), (80, 12), (15, 60)]  # Healthy and diseased patients.
SHAPES = ["equal", "wide", "skewed", "graded"]
ONE: Choices = {"sizes": SIZES, "auc": [0.7, 0.85, 0.95], "shape": SHAPES}
FEWER: Choices = {"sizes": SIZES, "auc": [0.75, 0.95], "shape": ["skewed", "graded"]}
TWO: Choices = {"aucs": [(0.7, 0.7), (0.95, 0.95), (0.85, 0.7), (0.95, 0.85)], "shape": SHAPES[2:]}
WORSE: dict[str, Any] = {
    "aucs": [(0.65, 0.75), (0.9, 0.95), (0.85, 0.95)],
    "shape": ["equal", *SHAPES[2:]],
    "at_margin": [True],
}
SIMULATIONS = {
    "proper": Simulation(fitted, grid(sizes=SIZES[:3], auc=[0.75, 0.95], graded=[True]), 150),
    "margin": Simulation(two_curves, grid(sizes=[*SIZES, (150, 150)], **WORSE), 1000),
    "margin-unpaired": Simulation(
        two_curves, grid(sizes=SIZES[:2], **WORSE, other_sizes=[(50, 40)]), 500
    ),
    "margin-clustered": Simulation(two_curves, grid(sizes=SIZES[1:2], **WORSE, lesions=[8]), 500),
    "margin-partial": Simulation(two_curves, grid(sizes=SIZES[1:2], **WORSE, span=[0.2]), 500),
    "auc": Simulation(one_curve, grid(**ONE), 1000),
    "clustered": Simulation(one_curve, grid(**FEWER, lesions=[8]), 1000),
    "partial": Simulation(one_curve, grid(**FEWER, span=[0.1, 0.3]), 1000),
    "bootstrap": Simulation(one_curve, grid(**FEWER, method=["bootstrap"]), 500),
    "points": Simulation(points, grid(**FEWER | {"shape": ["equal", *SHAPES[2:]]}), 500),
    "paired": Simulation(two_curves, grid(sizes=SIZES, **TWO), 1000),
    "unpaired": Simulation(two_curves, grid(sizes=SIZES[:3], **TWO, other_sizes=[(50, 40)]), 1000),
    "paired-clustered": Simulation(two_curves, grid(sizes=SIZES[:3], **TWO, lesions=[8]), 500),
    "paired-partial": Simulation(two_curves, grid(sizes=SIZES[:3], **TWO, span=[0.2]), 500),
    "paired-bootstrap": Simulation(
        two_curves, grid(sizes=SIZES[::2], **TWO, method=["bootstrap"]), 400
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
