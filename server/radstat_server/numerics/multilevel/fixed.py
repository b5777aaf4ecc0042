"""Maximum likelihood without random effects, by Newton's method. The parameters are α, then β."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.likelihoods import Likelihood, Local

_MAX_ITERATIONS = 100


@dataclass(frozen=True)
class Model:
    likelihood: Likelihood
    x: Floats  # Orthogonal columns whose mean square is 1, far rows aside.
    offset: Floats

    @property
    def size(self) -> int:
        return self.likelihood.n_alpha + len(self.x.T) * self.likelihood.m

    def split(self, phi: Floats) -> tuple[Floats, Floats]:
        """α, and the fixed part of η."""
        n_alpha, m = self.likelihood.n_alpha, self.likelihood.m
        beta = phi[n_alpha : self.size].reshape(-1, m)
        return phi[:n_alpha], np.dot(self.x, beta) + self.offset[:, None]

    def change(self, step: Floats) -> tuple[Floats, Floats]:
        """What a step in the parameters does to α and to η."""
        alpha, eta = self.split(step)
        return alpha, (eta - self.offset[:, None]).ravel()

    def at(self, phi: Floats) -> Local:
        alpha, eta = self.split(phi)
        return self.likelihood.at(eta, alpha)

    def information(self, local: Local) -> tuple[Floats, Floats]:
        """-∂²l/∂φ², and -∂s/∂φ as parameters by predictors by rows."""
        (n, p), m, n_alpha = self.x.shape, self.likelihood.m, self.likelihood.n_alpha
        cross, information = np.empty((self.size, m, n)), np.empty((self.size, self.size))
        information[:n_alpha, :n_alpha], cross.reshape(self.size, m * n)[:n_alpha] = (
            local.alpha_information()
        )
        in_beta = cross[n_alpha:].reshape(p, m, m, n)
        np.multiply(self.x.T[:, None, None], local.weight.T.reshape(m, m, n), out=in_beta)
        by_beta = (cross.reshape(-1, n) @ self.x).reshape(self.size, m, p)
        information[:, n_alpha:] = by_beta.transpose(0, 2, 1).reshape(self.size, p * m)
        information[n_alpha:, :n_alpha] = information[:n_alpha, n_alpha:].T
        return information, cross


@dataclass(frozen=True)
class FixedFit:
    phi: Floats
    log_lik: float
    covariance: Floats
    converged: bool
    # Columns span the directions in which the likelihood rises without end, as under separation.
    unbounded: Floats
    iterations: int


def fit_fixed(model: Model, start: Floats | None = None, *, roughly: bool = False) -> FixedFit:
    """`roughly` stops as soon as the maximum is seen to be finite and near."""
    likelihood = model.likelihood
    phi = _start(model) if start is None else start
    local = model.at(phi)
    value = float(local.log_lik.sum())
    converged, covariance = False, np.full((model.size, model.size), np.nan)
    unbounded, iteration = np.empty((model.size, 0)), 0
    while np.isfinite(value) and not converged and iteration < _MAX_ITERATIONS:
        iteration += 1
        score = np.concatenate([local.alpha_score(), (model.x.T @ local.score).ravel()])
        information = model.information(local)[0]
        if not np.isfinite(information).all():
            break
        values, vectors = np.linalg.eigh(information)
        values = np.maximum(values, 1e-15 * values.max(initial=1e-100))
        covariance = (vectors / values) @ vectors.T
        step = covariance @ score
        longest = np.abs(step).max(initial=0)
        # At a true maximum the step vanishes with the gain. Under separation only the gain does.
        converged = bool(score @ step < (1e-12 if longest < 1e-4 else 1e-10))
        if roughly and np.abs(np.concatenate(model.change(step))).max(initial=0) < 0.01:
            converged, longest = True, 0.0
        if converged:
            endless = (values < 1e-6) & (longest >= 1e-4)
            unbounded = vectors[:, endless]
            # Their vast variances would swamp the others' digits.
            covariance = (vectors * ~endless / values) @ vectors.T
            phi = phi + step * (longest < 1e-4)
            break
        step *= min(1, 5 / longest)
        for _ in range(40):
            local = model.at(phi + step)
            if (trial := float(local.log_lik.sum())) >= value - 1e-12 * (1 + abs(value)):
                break
            step /= 2
        else:
            break
        phi, value = phi + step, trial
    return FixedFit(phi, value + likelihood.constant, covariance, converged, unbounded, iteration)


def _start(model: Model) -> Floats:
    likelihood = model.likelihood
    beta = least_squares.coefficients(model.x, likelihood.rough_eta() - model.offset[:, None])
    left = float(np.mean(model.offset[:, None] + model.x @ beta))
    return np.concatenate([likelihood.rough_alpha(left), beta.ravel()])
