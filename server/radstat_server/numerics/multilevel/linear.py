"""The linear mixed model, by REML or ML with β and σ profiled out (Bates et al. 2015)."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.linalg import lapack

from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.bordered import Factorization
from radstat_server.numerics.multilevel.few_levels import Linearised
from radstat_server.numerics.multilevel.fit import MultilevelFit
from radstat_server.numerics.multilevel.search import Minimum, minimize
from radstat_server.numerics.multilevel.structure import Lambda, Structure
from radstat_server.numerics.small_samples import Components

_CANCELLED = 1e-5  # A difference under this share of its terms is recomputed from the rows.
_VAST = 300  # A θ beyond this is searched for in larger units.
_MOST_CONDITION = 1e12
_ONLY_ROUNDING = 1e-20  # Of the outcome's sum of squares.


@dataclass(frozen=True)
class LinearFit:
    fit: MultilevelFit
    sigma: float
    nu: int  # The divisor of the residual sum of squares.
    covariance_slopes: Floats  # ∂ cov(β)/∂θ, with σ following its profile.

    @cached_property
    def satterthwaite(self) -> Components:
        """The covariance of β, which errs with θ and with σ."""
        p = len(self.fit.phi)
        covariance, of_theta = self.fit.covariance[:p, :p], self.fit.covariance[p:, p:]
        values, vectors = np.linalg.eigh(np.nan_to_num(of_theta))
        parts = np.tensordot(vectors * np.sqrt(np.abs(values)), self.covariance_slopes, (0, 0))
        return Components(
            covariance, covariance, np.array([*parts, covariance * math.sqrt(2 / self.nu)])
        )


@dataclass(frozen=True)
class _Solution:
    lam: Lambda
    inverse: Floats
    u: Floats  # The modes with each column of [X y] as the outcome.
    pull: Floats  # Z'W times the residuals of those fits.
    unscaled: Floats  # cov(β) / σ².
    combination: Floats  # (-β, 1), which makes the residual from [X y].
    squares: float  # The penalized residual sum of squares.


class _Profile:
    """The objective in θ. After the cross-products, rows are seldom visited again."""

    def __init__(self, xy: Floats, weights: Floats, structure: Structure, reml: bool) -> None:
        self.structure, self.reml = structure, reml
        self.nu = len(xy) - (xy.shape[1] - 1) if reml else len(xy)
        weighted = weights[:, None] * xy
        self._gram = structure.gram(weights[:, None])
        self._a = structure.gram_matrix(self._gram)
        self.largest_product = float(self._a.diagonal().max())
        self._z_xy = structure.z_transposed @ weighted
        self._xy_xy = xy.T @ weighted
        self._xy, self._weights = xy, weights[:, None]
        self._latest = b"", (math.inf, np.empty(0))

    def __call__(self, theta: Floats) -> tuple[float, Floats]:
        if theta.tobytes() != self._latest[0]:
            self._latest = theta.tobytes(), self._evaluate(theta)
        return self._latest[1]

    def _evaluate(self, theta: Floats) -> tuple[float, Floats]:
        vars(self).pop("factor", None)  # There may be no room for it beside the next.
        lam = Lambda(self.structure, theta)
        try:
            self.factor = factor = lam.factor(self._gram)
            right = lam.transposed_times(self._z_xy)
            u = factor.solve(right)
            products, pull = self._xy_xy - right.T @ u, self._z_xy - self._a @ lam.times(u)
            if (products.diagonal() < _CANCELLED * self._xy_xy.diagonal()).any():
                u, products, pull = self._from_residuals(lam, factor, u)
        except np.linalg.LinAlgError:
            return math.inf, theta
        root, failed = lapack.dpotrf(products, lower=True)
        squares = float(root[-1, -1] ** 2)
        if failed or not squares >= _ONLY_ROUNDING * self._xy_xy[-1, -1]:
            return math.inf, theta
        undo, inverse = lapack.dtrtri(root, lower=True)[0], factor.inverse_entries()
        unscaled, combination = undo[:-1, :-1].T @ undo[:-1, :-1], undo[-1] * root[-1, -1]
        self.last = _Solution(lam, inverse, u, pull, unscaled, combination, squares)

        value = factor.log_det + self.nu * (1 + math.log(2 * math.pi * squares / self.nu))
        # The slope of `value` in the matrix that `root` factors.
        in_matrix = self.nu * undo[-1, :, None] * undo[-1]
        if self.reml:
            value += 2 * float(np.log(root.diagonal()[:-1]).sum())
            in_matrix[:-1, :-1] += unscaled
        left = pull @ in_matrix
        through = [
            np.einsum("lap,lbp->ab", term.of(left), term.of(u))[term.triangle]
            for term in self.structure.terms
        ]
        return value / 2, lam.log_det_slope(self._gram, inverse) - np.concatenate(through)

    def _from_residuals(
        self, lam: Lambda, factor: Factorization, u: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """The modes, products and pull, when the random effects leave too little to subtract."""
        residuals = self._xy - self.structure.z @ lam.times(u)
        pull = self.structure.z_transposed @ (self._weights * residuals)
        # At the exact modes Λ'pull = u. One step of refinement restores that.
        step = factor.solve(lam.transposed_times(pull) - u)
        u, residuals = u + step, residuals - self.structure.z @ lam.times(step)
        products = residuals.T @ (self._weights * residuals) + u.T @ u
        return u, products, pull - self._a @ lam.times(step)

    def linearised(self, sigma: float) -> Linearised:
        at, p = self.last, len(self._xy_xy) - 1
        return Linearised(
            at.lam,
            self.factor,
            self._gram,
            x_w_x=self._xy_xy[:p, :p],
            z_w_x=self._z_xy[:, :p],
            x_score=np.zeros(p),
            z_score=at.pull @ at.combination / sigma,
            sigma=sigma,
            residual_df=self.nu,
        )

    def covariance_slopes(self) -> Floats:
        at, slopes = self.last, []
        for term in self.structure.terms:
            for a, b in zip(*term.triangle, strict=True):
                half = term.of(at.pull)[:, a].T @ term.of(at.u)[:, b]
                fall = half + half.T
                of_unscaled = at.unscaled @ fall[:-1, :-1] @ at.unscaled
                of_squares = -at.combination @ fall @ at.combination
                slopes.append((at.squares * of_unscaled + of_squares * at.unscaled) / self.nu)
        return np.array(slopes)


def fit_linear(
    x: Floats, y: Floats, weights: Floats, structure: Structure | None, *, reml: bool
) -> LinearFit:
    """The columns of x are orthogonal with a mean square of 1. θ is relative to `sigma`.

    The weights should average 1, which gives θ its natural unit.
    """
    if structure is None:
        return _without_random_effects(x, y, weights, reml)
    p = x.shape[1]
    # Fitting what least squares leaves over keeps a large mean from costing digits.
    rough = x.T @ y / len(y)
    profile = _Profile(np.column_stack([x, y - x @ rough]), weights, structure, reml)
    found = _search(profile)
    covariance = np.pad(found.covariance, (p, 0))
    bounded = np.empty((p, 0))
    if not found.converged:
        failed = MultilevelFit(
            rough, found.point, covariance, math.nan, False, found.evaluations, bounded
        )
        return LinearFit(failed, math.nan, profile.nu, np.zeros((structure.n_theta, p, p)))
    profile(found.point)
    at = profile.last
    sigma = math.sqrt(at.squares / profile.nu)
    covariance[:p, :p] = sigma**2 * at.unscaled
    fit = MultilevelFit(
        phi=rough - at.combination[:-1],
        theta=found.point,
        covariance=covariance,
        log_lik=float(np.log(weights).sum()) / 2 - found.value,
        converged=True,
        evaluations=found.evaluations,
        unbounded=bounded,
        modes=lambda: [
            (b, sigma * sd) for b, sd in at.lam.modes(at.u @ at.combination, at.inverse)
        ],
        linearised=lambda: profile.linearised(sigma),
    )
    return LinearFit(fit, sigma, profile.nu, profile.covariance_slopes())


def _search(profile: _Profile) -> Minimum:
    """The search takes 1 as the unit of θ, so where θ turns out vast it goes on in larger units."""

    def in_units(start: Floats, unit: Floats, *, rough: bool) -> Minimum:
        def objective(point: Floats) -> tuple[float, Floats]:
            value, gradient = profile(point * unit)
            return value, gradient * unit

        def guess() -> Floats:
            return np.diag(profile.last.lam.theta_information(profile.last.inverse) * unit**2)

        found = minimize(objective, start / unit, guess, rough=rough)
        covariance = found.covariance * np.outer(unit, unit)
        return replace(found, point=found.point * unit, covariance=covariance)

    structure = profile.structure
    found = in_units(structure.identity(), np.ones(structure.n_theta), rough=False)
    if not np.abs(found.point).max() > _VAST:
        return found
    for _ in range(2):
        found = in_units(found.point, structure.units(found.point), rough=True)
    # Two vast terms compete for the intercept, and rounding loses the I in Λ'AΛ + I that shares it.
    sizes = sorted(float(np.abs(triangle).max()) for triangle in structure.triangles(found.point))
    blurred = len(sizes) > 1 and sizes[-2] ** 2 * profile.largest_product > _MOST_CONDITION
    return replace(found, converged=found.converged and not blurred)


def _without_random_effects(x: Floats, y: Floats, weights: Floats, reml: bool) -> LinearFit:
    (n, p), solution = x.shape, least_squares.solve(x, y, weights)
    nu = n - p if reml else n
    variance = float(solution.residual_products[0, 0]) / nu
    deviance = nu * (1 + math.log(2 * math.pi * variance)) - np.log(weights).sum()
    if reml:
        deviance += 2 * np.log(np.abs(solution.r.diagonal())).sum()
    beta, covariance = solution.coefficients.ravel(), variance * solution.unscaled
    fit = MultilevelFit(beta, np.empty(0), covariance, -deviance / 2, True, 1, np.empty((p, 0)))
    return LinearFit(fit, math.sqrt(variance), nu, np.empty((0, p, p)))
