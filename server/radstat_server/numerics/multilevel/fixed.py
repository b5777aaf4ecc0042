"""Maximum likelihood without random effects, by Newton's method. The parameters are α, then β."""

from dataclasses import dataclass

import numpy as np

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.likelihoods import Likelihood, Local
from radstat_server.numerics.newton import Maximum, Point, maximise

_LONGEST_STEP = 5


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

    def score(self, local: Local) -> Floats:
        return np.concatenate([local.alpha_score(), (self.x.T @ local.score).ravel()])

    def information(self, local: Local) -> Floats:
        """-∂²l/∂φ²."""
        (n, p), m, n_alpha = self.x.shape, self.likelihood.m, self.likelihood.n_alpha
        information = np.empty((self.size, self.size))
        information[:n_alpha, :n_alpha], between = local.alpha_information(self.x)
        information[:n_alpha, n_alpha:], information[n_alpha:, :n_alpha] = between, between.T
        in_beta = (self._beta_cross(local).reshape(-1, n) @ self.x).reshape(p * m, m, p)
        information[n_alpha:, n_alpha:] = in_beta.transpose(0, 2, 1).reshape(p * m, p * m)
        return information

    def cross(self, local: Local) -> list[Floats]:
        """-∂s/∂φ: for each parameter, predictors by rows."""
        return [*local.alpha_cross()[:, None], *self._beta_cross(local)]

    def _beta_cross(self, local: Local) -> Floats:
        (n, p), m = self.x.shape, self.likelihood.m
        cross = np.multiply(self.x.T[:, None, None], local.weight.T.reshape(m, m, n), order="C")
        return cross.reshape(p * m, m, n)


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

    def evaluate(phi: Floats) -> Point:
        local = model.at(phi)
        log_lik = float(local.log_lik.sum())
        return Point(phi, log_lik, model.score(local), model.information(local))

    def is_near(at: Maximum[Point]) -> bool:
        return roughly and np.abs(np.concatenate(model.change(at.next_step))).max(initial=0) < 0.01

    def has_stopped(at: Maximum[Point]) -> bool:
        return bool(np.abs(at.next_step).max(initial=0) < 1e-4) or is_near(at)

    def is_done(at: Maximum[Point]) -> bool:
        # At a true maximum the step vanishes with the gain. Under separation only the gain does.
        return at.promise < 1e-12 or is_near(at) or (at.promise < 1e-10 and not has_stopped(at))

    first = evaluate(_start(model) if start is None else start)
    top = maximise(evaluate, first, is_done=is_done, longest=_LONGEST_STEP)
    phi, covariance, unbounded = top.point.parameters, top.covariance, np.empty((model.size, 0))
    if top.stopped and has_stopped(top):
        phi = phi + top.next_step
    elif top.stopped:
        values, vectors = np.linalg.eigh(top.point.information)
        endless = values < 1e-6
        # Their vast variances would swamp the others' digits.
        unbounded, bounded = vectors[:, endless], vectors[:, ~endless]
        covariance = (bounded / values[~endless]) @ bounded.T
    log_lik = top.point.log_lik + model.likelihood.constant
    return FixedFit(phi, log_lik, covariance, top.stopped, unbounded, top.steps + 1)


def _start(model: Model) -> Floats:
    likelihood = model.likelihood
    beta = least_squares.coefficients(model.x, likelihood.rough_eta() - model.offset[:, None])
    left = float(np.mean(model.offset[:, None] + model.x @ beta))
    return np.concatenate([likelihood.rough_alpha(left), beta.ravel()])
