"""The measures of accuracy, as functions of the true- and false-positive rates."""

import math
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints

RATIOS = ("lr_positive", "lr_negative")
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Measure:
    value: float
    gradient: Floats  # With respect to all the model's estimates.
    by_prevalence: float = 0

    def __sub__(self, other: "Measure") -> "Measure":
        difference = self.value - other.value
        exact = 0.0 if abs(difference) < 1e-12 else difference
        return Measure(exact, self.gradient - other.gradient)


def cell_rates(estimates: Floats, tally: Ints) -> Floats:
    """NaN for an empty cell, and exactly 0 or 1 where only rounding says otherwise."""
    rates = np.where(tally.any(axis=1), estimates[: len(tally)], np.nan)
    return np.where(np.abs(rates - rates.round()) < _ROUNDING, rates.round() + 0.0, rates)


def measures(
    modality: int, rates: Floats, tally: Ints, prevalence: float, width: int
) -> dict[str, Measure]:
    cells = slice(2 * modality, 2 * modality + 2)
    (fpr, tpr), (tn, fp), p = rates[cells], tally[2 * modality], prevalence
    positive, negative = p * tpr + (1 - p) * fpr, p * (1 - tpr) + (1 - p) * (1 - fpr)
    pq = p * (1 - p)
    # Each value, with its derivatives by the false- and the true-positive rate.
    linear = {
        "sensitivity": (tpr, 0, 1),
        "specificity": (1 - fpr, -1, 0),
        "auc": ((1 + tpr - fpr) / 2, -0.5, 0.5),
        "accuracy": (p * tpr + (1 - p) * (1 - fpr), p - 1, p),
    }
    quotients = {
        "lr_positive": (tpr / fpr, -tpr / fpr**2, 1 / fpr),
        "lr_negative": ((1 - tpr) / (1 - fpr), (1 - tpr) / (1 - fpr) ** 2, -1 / (1 - fpr)),
        "ppv": (p * tpr / positive, -pq * tpr / positive**2, pq * fpr / positive**2),
        "npv": (
            (1 - p) * (1 - fpr) / negative,
            -pq * (1 - tpr) / negative**2,
            pq * (1 - fpr) / negative**2,
        ),
    }
    # A linear model's rates can stray from [0, 1], or from a count of 0, and quotients of them
    # then mean nothing.
    meaningless = set() if 0 <= fpr <= 1 and 0 <= tpr <= 1 else set(quotients)
    calls = tally[cells].sum(axis=0)
    denominators = {"lr_positive": fp, "lr_negative": tn, "ppv": calls[1], "npv": calls[0]}
    meaningless |= {name for name, count in denominators.items() if not count}
    by_prevalence = {
        "accuracy": tpr - (1 - fpr),
        "ppv": tpr * fpr / positive**2,
        "npv": -(1 - tpr) * (1 - fpr) / negative**2,
    }
    found = {}
    for name, (value, *slopes) in (linear | quotients).items():
        gradient = np.zeros(width)
        gradient[cells] = slopes
        estimate = math.nan if name in meaningless else float(value)
        found[name] = Measure(estimate, gradient, float(by_prevalence.get(name, 0)))
    return found
