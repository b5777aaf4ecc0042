"""Robust errors, and their degrees of freedom, when patients and readers may cross."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.accuracy_regression.study import CallStudy
from radstat_server.answer.inference import Wald
from radstat_server.data.table import Factor
from radstat_server.errors import OverLimit, listing
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.sandwich import crossed_meats

MOST_CROSSED = 4
_ROUNDING = 1e-20  # Relative to the squared gradient, no real variance is this small.


@dataclass(frozen=True)
class OneWay:
    covariance: Floats
    clusters: Ints  # For each estimate, the clusters that have rows in its cell.


@dataclass(frozen=True)
class CellSandwich:
    covariance: Floats
    ways: Sequence[OneWay]
    # The clusters are patients or rows, so many that Bruun uses the normal distribution, not t.
    is_normal: bool

    def inference(self, estimate: float, gradient: Floats) -> Wald:
        """For a function of the estimates, by the delta method."""
        used = np.flatnonzero(gradient)
        if not (math.isfinite(estimate) and np.isfinite(gradient).all()):
            return Wald(math.nan, math.nan)
        g, block = gradient[used], np.ix_(used, used)
        if not len(used):
            return Wald(estimate, 0)
        (fewest, own), *others = sorted(
            (int(way.clusters[used].min()), float(g @ way.covariance[block] @ g))
            for way in self.ways
        )
        if fewest < 2:
            return Wald(estimate, math.nan)
        # Chance can make the sum over crossed groupings smaller than one of them, or negative.
        variance = max(float(g @ self.covariance[block] @ g), own, *(v for _, v in others))
        if variance <= _ROUNDING * (g @ g):
            return Wald(estimate, 0)
        if self.is_normal:
            return Wald(estimate, variance)
        rest = (variance - own) ** 2 / (others[0][0] - 1) if others else 0
        return Wald(estimate, variance, variance**2 / (own**2 / (fewest - 1) + rest))

    def without_last(self) -> "CellSandwich":
        """Of all the estimates but the last."""
        ways = [OneWay(way.covariance[:-1, :-1], way.clusters[:-1]) for way in self.ways]
        return CellSandwich(self.covariance[:-1, :-1], ways, self.is_normal)

    def correlation(self, gradients: Floats) -> Floats:
        """Of the functions whose gradients are these rows."""
        covariance = self.covariance
        if len(self.ways) > 1:
            values, vectors = np.linalg.eigh(covariance)
            covariance = (vectors * np.maximum(values, 0)) @ vectors.T
        products = gradients @ covariance @ gradients.T
        varies = [self.inference(0, gradient).variance > 0 for gradient in gradients]
        root = np.sqrt(np.where(varies, np.diag(products), np.nan))
        return np.asarray(np.round(products / np.outer(root, root), 12) + 0.0)


def outermost(study: CallStudy) -> list[Factor]:
    """The groupings that lie within no other. With none, each row is its own cluster."""
    groupings = [] if study.patients is None else [study.patients]
    kept: list[Factor] = []
    for group in groupings + [effect.group for effect in study.further]:
        if not any(lies_within(group, other) for other in kept):
            kept = [*(other for other in kept if not lies_within(other, group)), group]
    if len(kept) > MOST_CROSSED:
        raise OverLimit(
            "random",
            f"{listing([group.name for group in kept])} all cross, and the limit is "
            f"{MOST_CROSSED}; write a grouping within another as outer:inner.",
        )
    return kept


def lies_within(inner: Factor, outer: Factor) -> bool:
    parent = np.empty(len(inner.levels), dtype=np.intp)
    parent[inner.codes] = outer.codes
    return bool((parent[inner.codes] == outer.codes).all())


def sandwich(influence: Floats, study: CallStudy, groupings: Sequence[Factor]) -> CellSandwich:
    """`influence` has a row for each result, and a column for each cell and then each covariate."""
    is_normal = not groupings or (len(groupings) == 1 and groupings[0] is study.patients)
    codes = [group.codes for group in groupings] or [np.arange(len(influence))]
    meats, total = crossed_meats(influence, codes)
    ways = []
    for cluster, meat in zip(codes, meats, strict=True):
        clusters = _clusters_by_estimate(cluster, study, influence.shape[1])
        # The correction is G / (G - 1) for G clusters. Readers may be few and differ between
        # modalities, so they are counted within each cell.
        g = np.maximum(np.full_like(clusters, cluster.max() + 1) if is_normal else clusters, 2)
        correction = np.sqrt(np.outer(g / (g - 1), g / (g - 1)))
        ways.append(OneWay(correction * meat, clusters))
        # Applied to the whole sum, the corrections make it unbiased when the crossing is complete.
        total = correction * total
    return CellSandwich(total, ways, is_normal)


def _clusters_by_estimate(cluster: Ints, study: CallStudy, width: int) -> Ints:
    n_cells = len(study.tally)
    clusters = np.full(width, cluster.max() + 1)
    present = distinct(cluster * n_cells + study.cell)[0]
    clusters[:n_cells] = np.bincount(present % n_cells, minlength=n_cells)
    return clusters
