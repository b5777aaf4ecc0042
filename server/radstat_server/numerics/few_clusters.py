"""Bell and McCaffrey's (2002) bias-reduced sandwich (CR2) and its degrees of freedom.

Coordinates make the information an identity, of which cluster g holds the part J_g. Fitting shrinks
the variance of its score from J_g to J_g (I - J_g), so the score is multiplied by (I - J_g)^-½.
"""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.sandwich import Sandwich, Scores, cluster_sums, leverages
from radstat_server.numerics.small_samples import SmallSample, standardised

_LIGHT = 0.01  # A cluster with less of the information than this needs no correction.
_ALL = 1 - 1e-8
_UNSEEN = 0.05
_MAX_CROSSED = 2000  # Clusters times combinations, among which covariances are counted.


@dataclass(frozen=True)
class BiasReduced(SmallSample):
    covariance: Floats
    bread: Floats
    # Each J_g is the sum of d d' over its orthogonal rows d of `directions`.
    directions: Floats
    owners: Ints  # Each direction's cluster, in rising order.
    stretch: Floats  # (1 - |d|²)^-½, or 0 where the cluster alone determines the direction.

    def df(self, rows: Floats) -> Floats:
        whitened = rows @ self.bread
        whitened /= np.linalg.norm(whitened, axis=1, keepdims=True)
        return 2 / np.array([self._errors(row[None])[0] for row in whitened], dtype=np.float64)

    def errors(self, rows: Floats) -> tuple[float, float]:
        return self._errors(standardised(rows @ self.bread, np.eye(self.bread.shape[1])))

    def _errors(self, unit: Floats) -> tuple[float, float]:
        """From the covariances Ω_gh between clusters of the combinations' stretched scores."""
        q, loads = len(unit), self.directions @ unit.T
        squares = (loads**2).sum(axis=1)
        # No residual shows the variance that comes from a cluster with a coefficient of its own.
        if squares[self.stretch == 0].sum() > _UNSEEN:
            return np.nan, np.nan
        traces = np.bincount(self.owners, squares)
        of_trace = of_entries = float(traces @ traces)
        if q > 1:
            own = np.split(loads, np.flatnonzero(np.diff(self.owners)) + 1)
            of_trace = sum(float(((a @ a.T) ** 2).sum()) for a in own)
        of_entries += of_trace

        count = len(traces) if len(traces) * _LIGHT <= 1 else (traces > _LIGHT * q).sum()
        largest = np.argsort(-traces)[: min(_MAX_CROSSED // q, count)]
        if len(largest) > 1:
            member = (self.owners == largest[:, None]) * self.stretch
            used = member.any(axis=0)
            pulls = (member[:, None, used] * loads[used].T) @ self.directions[used]
            flat = pulls.reshape(len(largest) * q, -1)
            between = (flat @ flat.T).reshape(len(largest), q, len(largest), q)
            between *= 1 - np.eye(len(largest))[:, None, :, None]
            of_trace += float((between**2).sum())
            of_entries += float((between * between.swapaxes(1, 3)).sum())
            of_entries += float((np.einsum("gshs->gh", between) ** 2).sum())
        return 2 * of_trace, of_entries


def reduce_bias(
    sandwich: Sandwich, q: Floats, clusters: Ints | None, hat: Floats
) -> BiasReduced | None:
    """J_g is the cross-product of a cluster's rows of q, whose leverages are `hat`.

    None if every cluster has little of the information.
    """
    codes = np.arange(len(q)) if clusters is None else clusters
    heavy = np.bincount(codes, hat) > _LIGHT
    if not heavy.any():
        return None
    rows = np.flatnonzero(heavy[codes])
    directions, owners = _principal_directions(q, rows, codes[rows])
    shares = (directions**2).sum(axis=1)
    stretch = np.where(shares < _ALL, 1 / np.sqrt(1 - shares.clip(max=_ALL)), 0)
    along = (directions * sandwich.scores[owners]).sum(axis=1) / shares
    scores = sandwich.scores.copy()
    gains = cluster_sums(directions * ((stretch - 1) * along)[:, None], owners)
    scores[: len(gains)] += gains
    covariance = Sandwich(sandwich.bread, scores).covariance
    places = np.unique(owners, return_inverse=True)[1]
    return BiasReduced(covariance, sandwich.bread, directions, places, stretch)


def reduce_bias_by_design(sandwich: Sandwich, design: Floats, clusters: Ints) -> BiasReduced | None:
    """For a likelihood whose information is about the cross-product of `design`."""
    solution = least_squares.solve(design, np.empty((len(design), 0)))
    kept, undo = solution.kept, solution.inverse_r
    whitened = Sandwich(sandwich.bread[:, kept] @ solution.r.T, sandwich.scores[:, kept] @ undo)
    q = design[:, kept] @ undo
    return reduce_bias(whitened, q, clusters, leverages(q))


def leverage_adjusted(scores: Scores, clusters: Ints, power: float) -> Floats:
    """The covariance of R's vcovCL: HC2 for a power of ½, and HC3 for 1.

    A cluster's score Z'Wr becomes Z'(I - ZZ'W)^-power Wr, where Z'WZ is J. That is
    Z'Wr + Z'Z g(J) Z'W²r with g(λ) = ((1 - λ)^-power - 1) / λ, which needs no matrix of the
    cluster's size. It is NaN if a cluster alone determines a coefficient.
    """
    q = scores.roots
    w = np.ones((len(q), 1)) if scores.weights is None else scores.weights[:, None]
    directions, owners = _principal_directions(q, np.arange(len(q)), clusters)
    shares = (directions**2).sum(axis=1)
    g = np.expm1(-power * np.log1p(-np.where(shares < _ALL, shares, np.nan))) / shares
    twice_weighted = cluster_sums(scores.by_piece * w, clusters)
    along = (directions * twice_weighted[owners]).sum(axis=1) / shares
    pulls = np.zeros_like(twice_weighted)
    np.add.at(pulls, owners, directions * (g * along)[:, None])
    gains = q * (q * pulls[clusters]).sum(axis=1, keepdims=True) / np.where(w > 0, w, np.inf)
    return Sandwich(scores.bread, cluster_sums(scores.by_piece + gains, clusters)).covariance


def of_a_mean(clusters: Ints, weights: Floats) -> tuple[float, float]:
    """For a mean of clustered rows: the factor for its standard error, and its df."""
    sizes = np.bincount(clusters, weights)
    shares = sizes[sizes > 0] / sizes.sum()
    if len(shares) < 2:
        return np.nan, np.nan
    own, crossed = shares @ shares, shares**2 / (1 - shares)
    return (1 - own) ** -0.5, 1 / (own + crossed.sum() ** 2 - crossed @ crossed)


def _principal_directions(q: Floats, rows: Ints, codes: Ints) -> tuple[Floats, Ints]:
    sizes = np.bincount(codes)[codes]
    order = np.lexsort((codes, sizes))
    found, owners = [], []
    for size in np.unique(sizes):  # Clusters of one size are decomposed together.
        own = order[sizes[order] == size]
        blocks = q[rows[own]].reshape(-1, size, q.shape[1])
        if size > q.shape[1]:
            values, vectors = np.linalg.eigh(blocks.swapaxes(1, 2) @ blocks)
            blocks = np.sqrt(np.abs(values))[:, :, None] * vectors.swapaxes(1, 2)
        elif size > 1:
            blocks = np.linalg.eigh(blocks @ blocks.swapaxes(1, 2))[1].swapaxes(1, 2) @ blocks
        found.append(blocks.reshape(-1, q.shape[1]))
        owners.append(np.repeat(codes[own[::size]], blocks.shape[1]))
    directions, owner = np.concatenate(found), np.concatenate(owners)
    kept = np.flatnonzero((directions**2).sum(axis=1) > 1e-12)
    kept = kept[np.argsort(owner[kept], kind="stable")]
    return directions[kept], owner[kept]
