"""Covariances that hold without constant variance (MacKinnon and White 1985) or independence."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from radstat_server.numerics.arrays import Floats, Ints, distinct

FULL_LEVERAGE = 1 - 1e-10


def leverages(q: Floats) -> Floats:
    """From the orthonormal columns of the weighted design."""
    hat: Floats = np.einsum("ij,ij->i", q, q)
    hat[hat > FULL_LEVERAGE] = 1
    return hat


def cluster_sums(rows: Floats, clusters: Ints | None) -> Floats:
    """`clusters` numbers the groups from 0. Without them, each row is its own."""
    if clusters is None:
        return rows
    n = len(clusters)
    return np.asarray(sparse.csc_array((np.ones(n), clusters, np.arange(n + 1))) @ rows)


@dataclass(frozen=True)
class Sandwich:
    """Of any estimate whose error is about `bread` times a sum of independent scores."""

    bread: Floats
    scores: Floats  # A cluster in each row.

    @cached_property
    def covariance(self) -> Floats:
        return np.asarray(self.bread @ _meat(self.scores) @ self.bread.T)


def crossed_meats(scores: Floats, groupings: Sequence[Ints]) -> tuple[list[Floats], Floats]:
    """The sum of the clusters' products of scores for each grouping, and for all of them at once.

    Two rows may be dependent when they share a cluster of any grouping, so the groupings are
    combined by inclusion and exclusion (Cameron, Gelbach and Miller 2011).
    """
    meats = [_meat(cluster_sums(scores, clusters)) for clusters in groupings]
    total = np.sum(meats, axis=0)
    for size in range(2, len(groupings) + 1):
        for shared, *others in itertools.combinations(groupings, size):
            for other in others:
                shared = distinct(shared * (other.max() + 1) + other)[1]
            total -= (-1) ** size * _meat(cluster_sums(scores, shared))
    return meats, total


def _meat(scores: Floats) -> Floats:
    return scores.T @ scores


@dataclass(frozen=True)
class Scores:
    """What a sandwich needs of a fit. Its pieces are its rows, unless there is a `source`."""

    bread: Floats
    by_piece: Floats
    # Blocks, each with a line for each piece. A piece's lines have about its information as their
    # cross-product, which tells how much of the whole a cluster holds.
    roots: Floats
    source: Ints | None = None  # Each piece's row.
    hat: Floats | None = None  # For least squares, whose `roots` are orthonormal: the leverages.
    weights: Floats | None = None  # And its weights.

    def groups(self, clusters: Ints | None) -> Ints | None:
        """Each piece's cluster, given each row's."""
        if self.source is None:
            return clusters
        return self.source if clusters is None else clusters[self.source]

    def sandwich(self, clusters: Ints | None) -> Sandwich:
        return Sandwich(self.bread, cluster_sums(self.by_piece, self.groups(clusters)))


def scaled_covariance(
    sandwich: Sandwich, kind: str, n: int, hat: Floats | None, *, clustered: bool
) -> Floats:
    """With the factors of R's vcovHC, or of vcovCL. HC2 and HC3 need the n rows' leverages."""
    groups, p = sandwich.scores.shape
    if kind in ("hc2", "hc3"):
        assert hat is not None
        shrinkage = np.where(hat < 1, 1 - hat, np.nan) ** (0.5 if kind == "hc2" else 1)
        return Sandwich(sandwich.bread, sandwich.scores / shrinkage[:, None]).covariance
    factor = np.divide(n, n - p) if kind == "hc1" else 1
    if clustered:
        factor *= groups / (groups - 1) * ((n - 1) / n if kind == "hc1" else 1)
    return np.asarray(factor * sandwich.covariance)
