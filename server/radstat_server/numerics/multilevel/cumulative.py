"""The cumulative link likelihood: P(grade <= j) = F(α_j - η).

With nominal effects, threshold j of a row is its nominal design times α_j. α is ordered by that
design's column, and then by threshold. Thresholds with a pattern are that matrix times fewer α.
"""

import itertools
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.multilevel.latent import Latent
from radstat_server.numerics.multilevel.likelihoods import Likelihood, Local

_LONG_SCALE = 12  # Thresholds.
_FEW_CELLS = 30_000  # In fewer, skipping the zeros costs more than it saves.


class Cumulative(Likelihood):
    def __init__(
        self,
        codes: Ints,
        weights: Floats,
        latent: Latent,
        nominal: Floats,
        pattern: Floats | None = None,
    ) -> None:
        """Every grade occurs, and the first column of `nominal` is all ones."""
        self.codes, self.weights, self.latent, self.nominal = codes, weights, latent, nominal
        self.cuts = int(codes.max())
        self.pattern = np.eye(self.cuts) if pattern is None else pattern
        self.n_alpha = self.pattern.shape[1] * nominal.shape[1]

    @cached_property
    def upper(self) -> "_Side":
        return _Side(self.codes, self.pattern, self.nominal, np.inf)

    @cached_property
    def lower(self) -> "_Side":
        return _Side(self.codes - 1, self.pattern, self.nominal, -np.inf)

    def at(self, eta: Floats, alpha: Floats) -> Local:
        return Interval(self, *self.ends(eta, alpha))

    def ends(self, eta: Floats, alpha: Floats) -> tuple[Floats, Floats]:
        """Each row's a and b: its thresholds above and below, less η."""
        return self.upper.at(alpha) - eta.ravel(), self.lower.at(alpha) - eta.ravel()

    def rough_eta(self) -> Floats:
        return np.zeros((len(self.codes), 1))

    def extremes(self) -> list[Bools]:
        return [self.codes == 0, self.codes == self.cuts]

    def rough_alpha(self, eta: float) -> Floats:
        shares = np.bincount(self.codes, self.weights).cumsum()[:-1] / self.weights.sum()
        products = (self.latent.quantile(shares) + eta) @ self.pattern
        nearest = np.linalg.solve(self.pattern.T @ self.pattern, products)
        return np.pad(nearest, (0, self.n_alpha - len(nearest)))

    def thresholds(self, alpha: Floats) -> Floats:
        """Nominal columns by thresholds."""
        return alpha[: self.n_alpha].reshape(self.nominal.shape[1], -1) @ self.pattern.T

    def is_ordered(self, alpha: Floats) -> bool:
        """Whether every row's thresholds rise, without which some probability is negative."""
        gaps = self.nominal @ np.diff(self.thresholds(alpha))
        return bool((gaps > 0).all())

    def among_thresholds(self, aa: Floats, ab: Floats, bb: Floats) -> Floats:
        """The information in α, from each row's in its two ends."""
        width = self.nominal.shape[1]
        if width > 1 and self.cuts < _LONG_SCALE:
            upper, lower = self.upper.dense, self.lower.dense
            return (aa * upper + ab * lower) @ upper.T + (ab * upper + bb * lower) @ lower.T
        # Only neighbouring thresholds meet, which on a long scale saves most of the work.
        blocks = np.empty((width, self.pattern.shape[1]) * 2)
        for i, j in itertools.combinations_with_replacement(range(width), 2):
            both = self.nominal[:, i] * self.nominal[:, j]
            up, across, down = (np.bincount(self.codes, both * own) for own in (aa, ab, bb))
            beside = np.diag(across[1:-1], 1)
            band = np.diag(up[:-1] + down[1:]) + beside + beside.T
            blocks[i, :, j] = blocks[j, :, i] = self.pattern.T @ band @ self.pattern
        return blocks.reshape(self.n_alpha, self.n_alpha)

    def by_row(self, x: Floats, eta: Floats, alpha: Floats) -> tuple[Floats, Floats]:
        """Each row's score in α and β, and two blocks of roots of its information."""
        ga, gb, aa, ab, bb = Interval(self, *self.ends(eta, alpha)).in_ends()
        a, b = (np.hstack([side.dense.T, -x]) for side in (self.upper, self.lower))
        # Cholesky's factor of the information in the two ends.
        root = np.sqrt(aa.clip(0))
        lean = np.divide(ab, root, out=np.zeros(len(root)), where=root > 0)
        rest = np.sqrt((bb - lean**2).clip(0))
        roots = np.vstack([root[:, None] * a + lean[:, None] * b, rest[:, None] * b])
        return ga[:, None] * a + gb[:, None] * b, roots


class _Side:
    """Each row's threshold above its grade, or below it, as α times `map`."""

    def __init__(self, cut: Ints, pattern: Floats, nominal: Floats, end: float) -> None:
        exists = (cut >= 0) & (cut < len(pattern))
        columns = np.ascontiguousarray(nominal.T) * exists
        self.map: Any  # An array, or a sparse one.
        if pattern.shape[1] < _LONG_SCALE or pattern.shape[1] * len(cut) < _FEW_CELLS:
            chosen = pattern.T.take(cut, axis=1, mode="clip")
            self.map = (columns[:, None] * chosen).reshape(-1, len(cut))
        else:  # A row meets one threshold of the many.
            met = sparse.csr_array(pattern)[cut * exists].T
            self.map = sparse.vstack([met * column for column in columns], format="csc")
        self._by_row, self._ends = self.map.T, np.where(exists, 0, end)
        self._last: tuple[Floats, Floats] | None = None

    @cached_property
    def dense(self) -> Floats:
        return self.map if isinstance(self.map, np.ndarray) else np.asarray(self.map.toarray())

    def at(self, alpha: Floats) -> Floats:
        # The search for the modes asks again and again at one α.
        if self._last is None or self._last[0] is not alpha:
            self._last = alpha, self._by_row @ alpha + self._ends
        return self._last[1]


class Interval(Local):
    """p = F(a) - F(b). At each end g = ±f/p, and m1 and m2 sum g and g f'/f over both ends."""

    def __init__(self, data: Cumulative, upper: Floats, lower: Floats) -> None:
        self._data, latent = data, data.latent
        a, b = latent.clip(upper), latent.clip(lower)
        p = latent.between(b, a)
        (fa, ra), (fb, rb) = latent.density(a), latent.density(b)
        log_p, ga, gb = np.log(p), fa / p, -fb / p
        if (far := latent.is_remote(lower, upper)).any():
            log_p[far], ga[far], ra[far], gb[far], rb[far] = latent.in_tail(lower[far], upper[far])
        self._ends = (data.upper, fa, ra, ga), (data.lower, fb, rb, gb)
        self._m1, self._m2 = m1, m2 = ga + gb, ga * ra + gb * rb
        self.log_lik = data.weights * log_p
        self.score = (-data.weights * m1)[:, None]
        self.weight = (data.weights * (m1 * m1 - m2))[:, None]

    @cached_property
    def by_end(self) -> list[tuple[_Side, Floats, Floats, Floats]]:
        """The slopes of l, s and W in a, and then in b."""
        slopes = []
        for side, f, r, g in self._ends:
            of_l = self._data.weights * g
            of_s = of_l * (self._m1 - r)
            of_w = of_l * (self._m2 - self._data.latent.bend(f, r)) - 2 * self._m1 * of_s
            slopes.append((side, of_l, of_s, of_w))
        return slopes

    def weight_slope(self, h: Floats) -> Floats:
        (*_, in_a), (*_, in_b) = self.by_end
        return np.asarray(-h * (in_a + in_b)[:, None], dtype=np.float64)

    def alpha_score(self, share: Floats | float = 1.0) -> Floats:
        counted = self._data.weights * share
        return np.asarray(sum(side.map @ (counted * g) for side, _, _, g in self._ends))

    def alpha_slope(self, v: Floats, h: Floats) -> Floats:
        v, h = v.ravel(), h.ravel()
        return np.asarray(sum(side.map @ (v * s + h * w) for side, _, s, w in self.by_end))

    def score_after(self, alpha_step: Floats) -> Floats:
        change = sum(s * (alpha_step @ side.map) for side, _, s, _ in self.by_end)
        return np.asarray(self.score + np.reshape(change, (-1, 1)))

    def in_ends(self) -> list[Floats]:
        """Each row's score in a and in b, and its information in aa, ab and bb."""
        (*_, ra, ga), (*_, rb, gb) = self._ends
        return [self._data.weights * x for x in (ga, gb, ga * (ga - ra), ga * gb, gb * (gb - rb))]

    def alpha_cross(self) -> Floats:
        *_, aa, ab, bb = self.in_ends()
        return -(aa + ab) * self._data.upper.dense - (ab + bb) * self._data.lower.dense

    def alpha_information(self, x: Floats) -> tuple[Floats, Floats]:
        upper, lower = self._data.upper, self._data.lower
        *_, aa, ab, bb = self.in_ends()
        between = upper.map @ (x.T * (aa + ab)).T + lower.map @ (x.T * (ab + bb)).T
        return self._data.among_thresholds(aa, ab, bb), -between
