"""Adjusted p-values."""

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats

NAMES = {
    "holm": "Holm's adjustment",
    "hochberg": "Hochberg's adjustment",
    "hommel": "Hommel's adjustment",
    "bonferroni": "Bonferroni's adjustment",
    "bh": "Benjamini-Hochberg adjustment",
    "fdr": "Benjamini-Hochberg adjustment",
    "by": "Benjamini-Yekutieli adjustment",
    "none": "no adjustment",
}


def adjust(p: Floats, method: str, n: int | None = None) -> Floats:
    """Adjust for `n` tests, of which any not in `p` are taken to have a p-value of 1.

    As in R, NaN is no test, and is not counted.
    """
    order = np.argsort(p)[: np.count_nonzero(~np.isnan(p))]
    adjusted = p.copy()
    adjusted[order] = np.minimum(1, _adjust_rising(p[order], method, n or len(order)))
    return adjusted


def _adjust_rising(p: Floats, method: str, n: int) -> Floats:
    place = np.arange(1.0, len(p) + 1)
    match method:
        case "bonferroni":
            return n * p
        case "holm":
            return np.maximum.accumulate((n + 1 - place) * p)
        case "hochberg":
            return _step_up((n + 1 - place) * p)
        case "bh" | "fdr":
            return _step_up(n / place * p)
        case "by":
            harmonic_sum = special.digamma(n + 1.0) + np.euler_gamma
            return _step_up(harmonic_sum * n / place * p)
        case "hommel":
            return _hommel(np.append(p, np.ones(n - len(p))))[: len(p)]
    return p


def _step_up(bounds: Floats) -> Floats:
    return np.minimum.accumulate(bounds[::-1])[::-1]


def _hommel(p: Floats) -> Floats:
    """The largest Simes p-value of any set of hypotheses that holds each one (Wright 1992).

    Among sets of one size, the worst joins the hypothesis to those with the largest p-values.
    """
    adjusted, place = p.copy(), np.arange(1.0, len(p) + 1)
    for size in range(2, len(p) + 1):
        simes = size * (p[-size:] / place[:size]).min()
        np.maximum(adjusted, np.minimum(size * p, simes), out=adjusted)
    return adjusted
