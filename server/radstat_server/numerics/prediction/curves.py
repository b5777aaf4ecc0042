"""Calibration, ROC and decision curves."""

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.local_linear import local_linear
from radstat_server.numerics.prediction.observed import Observed

_SMOOTH_POINTS = 51
_ROC_POINTS = 400


def group_edges(rising: Floats, groups: int) -> Ints:
    """A group ends at each quantile, and tied predictions stay together."""
    quantiles = rising[(len(rising) - 1) * np.arange(1, groups + 1) // groups]
    return np.unique(np.append(0, np.searchsorted(rising, quantiles, side="right")))


def smooth(rising: Floats, y: Floats, span: float) -> tuple[Floats, Floats]:
    """Evenly spaced predictions, and the local linear fit at each."""
    grid = np.linspace(rising[0], rising[-1], _SMOOTH_POINTS if rising[0] < rising[-1] else 0)
    return grid, local_linear(rising, y, grid, span)


def _called(observed: Observed, values: Floats) -> tuple[Floats, Floats, Floats]:
    """The distinct values, and the shares of all rows that are false and true positives at each.

    A last, further threshold calls nobody.
    """
    thresholds, place = np.unique(values, return_inverse=True)
    shares = observed.weights / observed.weights.sum()
    false, true = (
        np.bincount(place, shares * own, len(thresholds) + 1)[::-1].cumsum()[::-1]
        for own in (1 - observed.y, observed.y)
    )
    return thresholds, false.astype(float), true.astype(float)


def roc(observed: Observed, scores: Floats) -> tuple[Floats, Floats]:
    """False- and true-positive rates from (0, 0) on. Empty without both cases and controls."""
    _, false, true = _called(observed, scores)
    if not false[0] * true[0] > 0:
        return np.empty(0), np.empty(0)
    fpr, tpr = false[::-1] / false[0], true[::-1] / true[0]
    kept = np.unique(np.searchsorted(fpr + tpr, np.linspace(0, 2, _ROC_POINTS)))
    return fpr[kept], tpr[kept]


def net_benefit(observed: Observed, risks: Floats, thresholds: Floats) -> tuple[Floats, Floats]:
    """Of treating at or above each threshold, and of treating all (Vickers and Elkin 2006)."""
    values, false, true = _called(observed, risks)
    first, odds = np.searchsorted(values, thresholds), thresholds / (1 - thresholds)
    return true[first] - odds * false[first], true[0] - odds * false[0]
