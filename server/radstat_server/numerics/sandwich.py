"""Covariances that hold without constant variance (MacKinnon and White 1985) or independence."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from radstat_server.numerics.arrays import Floats, Ints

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
        return np.asarray(self.bread @ (self.scores.T @ self.scores) @ self.bread.T)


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
