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


def scaled_covariance(sandwich: Sandwich, kind: str, hat: Floats, *, clustered: bool) -> Floats:
    """With the factors of R's vcovHC, or of vcovCL, for a fit whose rows have these leverages."""
    n, (groups, p) = len(hat), sandwich.scores.shape
    if kind in ("hc2", "hc3"):
        shrinkage = np.where(hat < 1, 1 - hat, np.nan) ** (0.5 if kind == "hc2" else 1)
        return Sandwich(sandwich.bread, sandwich.scores / shrinkage[:, None]).covariance
    factor = np.divide(n, n - p) if kind == "hc1" else 1
    if clustered:
        factor *= groups / (groups - 1) * ((n - 1) / n if kind == "hc1" else 1)
    return np.asarray(factor * sandwich.covariance)
