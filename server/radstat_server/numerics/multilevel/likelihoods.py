"""What the Laplace engine needs of a likelihood, and those of all outcomes but grades."""

from abc import ABC, abstractmethod

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.multilevel.latent import LATENT, Latent

_LARGEST_ETA = 300


class Local(ABC):
    """The log-likelihood l and its derivatives at one η and α.

    α are parameters outside the linear predictor: thresholds, a scale or a shape.
    """

    log_lik: Floats  # Of each row, less the likelihood's `constant`.
    score: Floats  # s = ∂l/∂η, rows by m.
    weight: Floats  # W = -∂s/∂η, rows by m².
    # What stands for W in the determinant, where that is its expectation.
    expected_weight: Floats | None = None

    @abstractmethod
    def weight_slope(self, h: Floats) -> Floats:
        """∂(h·W)/∂η, for the W of the determinant."""

    def weigh(self, v: Floats) -> Floats:
        """Wv."""
        return self.weight * v

    def alpha_score(self, share: Floats | float = 1.0) -> Floats:
        """∂l/∂α, with each row counted by its share."""
        return np.empty(0)

    def alpha_slope(self, v: Floats, h: Floats) -> Floats:
        """∂(v·s + h·W)/∂α."""
        return np.empty(0)

    def score_after(self, alpha_step: Floats) -> Floats:
        """s after a change in α, to first order."""
        return self.score

    def alpha_cross(self) -> Floats:
        """-∂s/∂α, with a row for each α."""
        return np.empty((0, self.score.size))

    def alpha_information(self, x: Floats) -> tuple[Floats, Floats]:
        """-∂²l/∂α², and -∂²l/∂α∂β for the coefficients of these columns."""
        return np.empty((0, 0)), np.empty((0, x.shape[1] * self.score.shape[1]))


class Likelihood(ABC):
    m = 1
    n_alpha = 0
    constant = 0.0
    latent: Latent = LATENT["logit"]  # Sets the scale on which a random effect counts as wide.

    @abstractmethod
    def at(self, eta: Floats, alpha: Floats) -> Local: ...

    @abstractmethod
    def rough_eta(self) -> Floats:
        """A linear predictor near the data, to start from."""

    @abstractmethod
    def extremes(self) -> list[Bools]:
        """For each way that η can grow without end, the rows that it would fit perfectly."""

    def rough_alpha(self, eta: float) -> Floats:
        """An α to start from, when the linear predictor is near this value."""
        return np.empty(0)

    def stretched(self, alpha: Floats, factor: float) -> Floats:
        """The α that goes with η times this factor."""
        return factor * alpha


class Binomial(Likelihood):
    def __init__(self, successes: Floats, trials: Floats, latent: Latent, constant: float) -> None:
        self.successes, self.trials = successes[:, None], trials[:, None]
        self.failures = self.trials - self.successes
        self.latent, self.constant = latent, constant

    def at(self, eta: Floats, alpha: Floats) -> Local:
        return (_Logit if self.latent is LATENT["logit"] else _OtherLink)(self, eta)

    def rough_eta(self) -> Floats:
        return self.latent.quantile((self.successes + 0.5) / (self.trials + 1))

    def extremes(self) -> list[Bools]:
        return [self.successes.ravel() == 0, self.failures.ravel() == 0]


class _Logit(Local):
    def __init__(self, data: Binomial, eta: Floats) -> None:
        inside = data.latent.clip(eta)
        odds = np.exp(inside)
        self._q: Floats = 1 / (1 + odds)
        self._p: Floats = odds * self._q
        self.log_lik = (data.successes * inside + data.trials * np.log(self._q)).ravel()
        if (beyond := eta - inside).any():  # There, each unlikely outcome costs the distance.
            self.log_lik += (np.where(beyond > 0, -data.failures, data.successes) * beyond).ravel()
        self.score = data.successes * self._q - data.failures * self._p
        self.weight = data.trials * self._p * self._q

    def weight_slope(self, h: Floats) -> Floats:
        return h * self.weight * (self._q - self._p)


class _OtherLink(Local):
    """The determinant takes the expected information, as in lme4."""

    def __init__(self, data: Binomial, eta: Floats) -> None:
        latent, inside = data.latent, data.latent.clip(eta)
        p, q = latent.cdf(inside), latent.survival(inside)
        f, r = latent.density(inside)
        log_p, log_q, up, down = np.log(p), np.log(q), f / p, f / q
        if (eta != inside).any():
            low, high = (eta < inside) & (data.successes > 0), (eta > inside) & (data.failures > 0)
            log_p[low], up[low], _ = latent.law.distribution(eta[low])
            log_q[high], slope, _ = latent.law.survival(eta[high])
            down[high] = -slope
            r[low | high] = latent.law.density(eta[low | high])[1]
        self.log_lik = (data.successes * log_p + data.failures * log_q).ravel()
        self.score = data.successes * up - data.failures * down
        self.weight = data.successes * up * (up - r) + data.failures * down * (down + r)
        self.expected_weight = data.trials * up * down
        self._slope = self.expected_weight * (2 * r - up + down)

    def weight_slope(self, h: Floats) -> Floats:
        return h * self._slope


class Poisson(Likelihood):
    """Each row is measured from its saturated fit, which keeps large counts accurate."""

    def __init__(self, counts: Floats, weights: Floats) -> None:
        self.counts, self.weights = counts[:, None], weights[:, None]
        self.log_counts = np.log(np.maximum(self.counts, 1))
        saturated = special.xlogy(counts, counts) - counts - special.gammaln(counts + 1)
        self.constant = float(weights @ saturated)

    def at(self, eta: Floats, alpha: Floats) -> Local:
        return _Log(self, eta)

    def rough_eta(self) -> Floats:
        return np.log(self.counts + 0.5)

    def extremes(self) -> list[Bools]:
        return [self.counts.ravel() == 0]


class _Log(Local):
    def __init__(self, data: Poisson, eta: Floats) -> None:
        mean = np.exp(eta)
        self.score = data.weights * (data.counts - mean)
        self.log_lik = (data.weights * data.counts * (eta - data.log_counts) + self.score).ravel()
        self.weight = data.weights * mean

    def weight_slope(self, h: Floats) -> Floats:
        return h * self.weight


class Gamma(Likelihood):
    """With the log link. α is the logarithm of the shape."""

    n_alpha = 1

    def __init__(self, values: Floats, weights: Floats) -> None:
        self.logs, self.weights = np.log(values), weights
        self.constant = -float(weights @ self.logs)

    def at(self, eta: Floats, alpha: Floats) -> Local:
        return _LogMean(self, eta, alpha)

    def rough_eta(self) -> Floats:
        return self.logs[:, None]

    def rough_alpha(self, eta: float) -> Floats:
        return -np.log([self.logs.var()])

    def extremes(self) -> list[Bools]:
        return []


class _LogMean(Local):
    def __init__(self, data: Gamma, eta: Floats, alpha: Floats) -> None:
        self._weights, self._shape = weights, shape = data.weights, np.exp(alpha[0])
        log_ratio = data.logs - eta.ravel()
        excess = np.expm1(log_ratio)
        self._in_alpha = shape * (alpha[0] - special.digamma(shape) + log_ratio - excess)
        of_shape = shape * (alpha[0] - 1) - special.gammaln(shape)
        self.log_lik = weights * (of_shape + shape * (log_ratio - excess))
        self.score = (weights * shape * excess)[:, None]
        self.weight = (weights * shape * (excess + 1))[:, None]

    def weight_slope(self, h: Floats) -> Floats:
        return -h * self.weight

    def alpha_score(self, share: Floats | float = 1.0) -> Floats:
        return np.array([(self._weights * share) @ self._in_alpha])

    def alpha_slope(self, v: Floats, h: Floats) -> Floats:
        return np.array([(v * self.score + h * self.weight).sum()])

    def score_after(self, alpha_step: Floats) -> Floats:
        return np.asarray(self.score * (1 + alpha_step))

    def alpha_cross(self) -> Floats:
        return -self.score.T

    def alpha_information(self, x: Floats) -> tuple[Floats, Floats]:
        expected = self._shape * (self._shape * special.polygamma(1, self._shape) - 1)
        return np.array([[self._weights @ (expected - self._in_alpha)]]), self.alpha_cross() @ x


class Multinomial(Likelihood):
    """η holds the log odds of each later category against the first."""

    def __init__(self, codes: Ints, categories: int, weights: Floats) -> None:
        self.m, self.weights = categories - 1, weights
        self.chosen: Floats = (codes[:, None] == np.arange(1, categories)).astype(np.float64)
        self.in_first: Bools = codes == 0

    def at(self, eta: Floats, alpha: Floats) -> Local:
        return _Softmax(self, eta)

    def rough_eta(self) -> Floats:
        return np.zeros_like(self.chosen)

    def extremes(self) -> list[Bools]:
        return [self.in_first, *(self.chosen.T == 1)]


class _Softmax(Local):
    def __init__(self, data: Multinomial, eta: Floats) -> None:
        first: Floats | float = 0.0  # The first category's η, once the largest is kept in range.
        if eta.max() > _LARGEST_ETA:
            first = -np.maximum(eta.max(axis=1), 0)
            eta = eta + first[:, None]
        odds = np.exp(eta)
        total = np.exp(first) + odds @ np.ones(data.m)
        self._p = p = odds / total[:, None]
        self._weighted = data.weights[:, None] * p
        own = np.einsum("ic,ic->i", data.chosen, eta) + first * data.in_first
        self.log_lik = data.weights * (own - np.log(total))
        self.score = data.weights[:, None] * data.chosen - self._weighted
        self.weight = np.einsum("ic,id->icd", -self._weighted, p).reshape(len(p), -1)
        self.weight[:, :: data.m + 1] += self._weighted

    def weigh(self, v: Floats) -> Floats:
        return np.asarray(self._weighted * (v - np.einsum("ic,ic->i", self._p, v)[:, None]))

    def weight_slope(self, h: Floats) -> Floats:
        p = self._p
        square = h.reshape(len(p), p.shape[1], -1)
        both_ways = np.einsum("icd,id->ic", square, p) + np.einsum("icd,ic->id", square, p)
        return self.weigh(h[:, :: p.shape[1] + 1] - both_ways)
