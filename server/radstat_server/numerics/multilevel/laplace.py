"""The marginal likelihood by Laplace's approximation or adaptive quadrature, and its gradient.

The parameters φ are α, β and θ. The objective is f = -l(η) + ½|u|² + ½ log det H at the mode u.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.bordered import Factorization
from radstat_server.numerics.multilevel.couplings import check_cells
from radstat_server.numerics.multilevel.few_levels import Linearised
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.likelihoods import Local
from radstat_server.numerics.multilevel.structure import Lambda, Structure
from radstat_server.numerics.newton import halve

_MAX_NEWTON_STEPS = 60
_MAX_CELLS = 50_000_000  # Of a factor. The search for a mode holds several, and makes many.
_MODE_TOLERANCE = 1e-6  # What is left of Newton's step is allowed for, to first order.


@dataclass(frozen=True)
class Mode:
    alpha: Floats
    lam: Lambda
    u: Floats
    eta: Floats
    local: Local
    gram: Floats
    factor: Factorization
    penalized: float  # -l + ½|u|²
    residual: Floats  # Λ'Z's - u, which is zero at the exact mode.
    step: Floats  # H⁻¹ times that.


class _Effects(NamedTuple):
    """The likelihood at trial values of the random effects."""

    eta: Floats
    local: Local
    penalized: float

    def is_no_better_than(self, other: "_Effects") -> bool:
        return other.penalized <= self.penalized + 1e-9 + 1e-12 * abs(self.penalized)


@dataclass(frozen=True)
class _Direct:
    """f, and its slopes when the mode and H are held fixed."""

    value: float
    in_alpha: Floats
    in_eta: Floats
    in_theta: Floats | float  # Other than through η.
    in_u: Floats
    in_h: Floats  # Twice the slope in the entries of H.


class Laplace:
    def __init__(self, model: Model, structure: Structure, nodes: int = 1) -> None:
        """More than one node needs a single random effect for each row."""
        check_cells(structure.pattern.coupling.layout.size, _MAX_CELLS)
        structure.expect_many_passes()
        self.model, self.structure, self.nodes = model, structure, nodes
        self.mode: Mode | None = None

    def __call__(self, phi: Floats) -> tuple[float, Floats]:
        try:
            self.mode = self.find_mode(phi)
            return self._differentiate(self.mode)
        except np.linalg.LinAlgError:
            return math.inf, phi

    def find_mode(self, phi: Floats) -> Mode:
        structure = self.structure
        alpha, fixed = self.model.split(phi)
        lam = Lambda(structure, phi[self.model.size :])

        def at(u: Floats) -> _Effects:
            eta = fixed + structure.to_rows(lam.times(u))
            local = self.model.likelihood.at(eta, alpha)
            return _Effects(eta, local, float(u @ u / 2 - local.log_lik.sum()))

        trial = at(u := self._predict_mode(alpha, fixed, lam))
        if not math.isfinite(trial.penalized):
            trial = at(u := np.zeros_like(u))
        for _ in range(_MAX_NEWTON_STEPS if math.isfinite(trial.penalized) else 0):
            eta, local, penalized = trial
            gram, is_concave = structure.gram(local.weight), True
            try:
                factor = lam.factor(gram)
            except np.linalg.LinAlgError:  # A heavy tail makes W negative; the step must climb.
                factor, is_concave = lam.factor(structure.gram(np.abs(local.weight))), False
            residual = lam.transposed_times(structure.to_effects(local.score)) - u
            step = factor.solve(residual)
            if is_concave and residual @ step < _MODE_TOLERANCE:
                return Mode(alpha, lam, u, eta, local, gram, factor, penalized, residual, step)
            if not (found := halve(at, u, u + step, trial.is_no_better_than)):
                break
            u, trial = found
        raise np.linalg.LinAlgError

    def _predict_mode(self, alpha: Floats, fixed: Floats, lam: Lambda) -> Floats:
        """The mode if the likelihood were the quadratic that it was at the last mode."""
        if (last := self.mode) is None:
            return np.zeros(self.structure.size)
        working = last.local.score_after(alpha - last.alpha) + last.local.weigh(last.eta - fixed)
        try:
            factor = lam.factor(last.gram)
        except np.linalg.LinAlgError:
            return last.u
        return factor.solve(lam.transposed_times(self.structure.to_effects(working)))

    def _differentiate(self, mode: Mode) -> tuple[float, Floats]:
        lam, local = mode.lam, mode.local
        gram, factor = self.determinant(mode)
        direct = self._laplace(mode, factor) if self.nodes == 1 else self._quadrature(mode, factor)
        # H moves with W, and the mode with every parameter. One solve, for a, covers them all.
        h = lam.leverages(direct.in_h) / 2
        a, v, e, through = self.through_mode(
            mode, local.weight_slope(h), direct.in_u, direct.in_eta
        )
        in_theta = direct.in_theta + through + lam.log_det_slope(gram, direct.in_h)
        in_alpha = direct.in_alpha + local.alpha_slope(v, h)
        value = direct.value + float(a @ mode.residual)
        return value, np.concatenate([in_alpha, (self.model.x.T @ e).ravel(), in_theta])

    def through_mode(
        self, mode: Mode, t: Floats, in_u: Floats | float = 0, in_eta: Floats | float = 0
    ) -> tuple[Floats, Floats, Floats, Floats]:
        """For a quantity whose slope in η is t: a, v, e, and its slope in θ as the mode moves."""
        structure, lam, local = self.structure, mode.lam, mode.local
        a = mode.factor.solve(lam.transposed_times(structure.to_effects(t)) + in_u)
        v = structure.to_rows(lam.times(a))
        e = in_eta + t - local.weigh(v)
        in_theta = lam.bilinear_slope(structure.to_effects(e), mode.u)
        return a, v, e, in_theta + lam.bilinear_slope(structure.to_effects(local.score), a)

    def determinant(self, mode: Mode) -> tuple[Floats, Factorization]:
        """A and H as they enter the determinant."""
        if mode.local.expected_weight is None:
            return mode.gram, mode.factor
        gram = self.structure.gram(mode.local.expected_weight)
        return gram, mode.lam.factor(gram)

    def _laplace(self, mode: Mode, factor: Factorization) -> _Direct:
        # The caller allows for the last step linearly, which counts its quadratic gain twice.
        value = mode.penalized + (factor.log_det + float(mode.residual @ mode.step)) / 2
        local, inverse = mode.local, factor.inverse_entries()
        return _Direct(value, -local.alpha_score(), -local.score, 0, -mode.residual, inverse)

    def _quadrature(self, mode: Mode, factor: Factorization) -> _Direct:
        """Gauss-Hermite nodes for each level, centred on its mode and spread by H^-½."""
        structure, [theta] = self.structure, mode.lam.theta
        level = structure.z.indices
        variance = factor.inverse_entries()
        nodes, weights = np.polynomial.hermite_e.hermegauss(self.nodes)
        shifts = np.outer(nodes, np.sqrt(variance))

        def at(shift: Floats) -> Local:
            return self.model.likelihood.at(mode.eta + structure.to_rows(theta * shift), mode.alpha)

        # Each node is visited twice, so that memory does not grow with their number.
        logs = np.array([np.bincount(level, at(s).log_lik) for s in shifts], dtype=np.float64)
        logs += (np.log(weights / weights.sum()) + nodes**2 / 2)[:, None]
        logs -= (mode.u + shifts) ** 2 / 2
        peak = logs.max(axis=0)
        shares = np.exp(logs - peak)
        total = shares.sum(axis=0)
        in_alpha, in_eta = np.zeros_like(mode.alpha), np.zeros_like(mode.eta)
        in_theta, in_u, in_spread = 0.0, np.zeros_like(mode.u), np.ones_like(mode.u)
        for shift, share in zip(shifts, shares / total, strict=True):
            local = at(shift * (share > 1e-30))  # Where l is infinite, its slope must not count.
            in_alpha -= local.alpha_score(share[level])
            in_eta -= share[level, None] * local.score
            pull = share * structure.to_effects(local.score)
            in_theta -= pull @ shift
            uphill = theta * pull - share * (mode.u + shift)
            in_u -= uphill
            in_spread += uphill * shift
        value = factor.log_det / 2 - float((peak + np.log(total)).sum())
        return _Direct(value, in_alpha, in_eta, in_theta, in_u, variance * in_spread)

    def conditional_information(self) -> Floats:
        """About β at the last point, with θ and H held fixed. For models of one predictor."""
        assert self.mode
        mode, x = self.mode, self.model.x
        local = mode.local
        weighted = x * (local.weight if local.expected_weight is None else local.expected_weight)
        coupling = mode.lam.transposed_times(self.structure.z_transposed @ weighted)
        return np.asarray(x.T @ weighted - coupling.T @ self.determinant(mode)[1].solve(coupling))

    def linearised(self, phi: Floats) -> Linearised:
        mode, structure = self.find_mode(phi), self.structure
        local = mode.local
        information, cross = self.model.information(local), self.model.cross(local)
        return Linearised(
            mode.lam,
            mode.factor,
            mode.gram,
            x_w_x=information,
            z_w_x=np.column_stack([structure.to_effects(own.T) for own in cross]),
            x_score=self.model.score(local),
            z_score=structure.to_effects(local.score),
        )

    def rough_hessian(self) -> Floats:
        """At the last point: α and β as if H were constant, and a diagonal for θ."""
        assert self.mode
        mode, size = self.mode, self.model.size
        of_theta = mode.lam.theta_information(mode.factor.inverse_entries())
        hessian = np.diag(np.pad(of_theta, (size, 0)))
        if size:
            hessian[:size, :size] = self.penalized_information(mode)
        return hessian

    def penalized_information(self, mode: Mode) -> Floats:
        """The Hessian of -l + ½|u|² in α and β, with u following its mode."""
        information, cross = self.model.information(mode.local), self.model.cross(mode.local)
        by_effect = np.column_stack([self.structure.to_effects(own.T) for own in cross])
        coupling = mode.lam.transposed_times(by_effect)
        return np.asarray(information - coupling.T @ mode.factor.solve(coupling))
