"""What it costs the coefficients that a grouping's variance is estimated from few levels.

Near its modes a fit is a linear mixed model, with the covariance V = W⁻¹ + Z Σ Z'. As in Kenward
and Roger (1997), V is taken as linear in the entries of Σ, so a variance estimated at zero still
counts as estimated. P is V⁻¹ less its part along X, and Z has only the terms of few levels.
"""

import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.bordered import Factorization
from radstat_server.numerics.multilevel.structure import Lambda, Structure, Term
from radstat_server.numerics.small_samples import Components, Stratum

_ENOUGH_DF = 50
_VERY_FEW_LEVELS = 12
_MAX_EFFECTS = 500
_MAX_CELLS = 30_000_000
_ZERO_VARIANCE = 1e-6
_UNIDENTIFIED = 1e-9
_TINY = 1e-100


@dataclass(frozen=True)
class Linearised:
    """A fit at its modes. X is the design of all fixed parameters, thresholds included."""

    lam: Lambda
    factor: Factorization
    gram: Floats  # The entries of Z'WZ.
    x_w_x: Floats
    z_w_x: Floats
    x_score: Floats
    z_score: Floats
    # A linear model comes in units of its residual scale, and fitted by REML. Others have no scale.
    sigma: float = 1.0
    residual_df: float = math.inf


def terms_of_few_levels(structure: Structure, n_columns: int) -> list[Term]:
    found: list[Term] = []
    effects = 0
    for term in sorted(structure.terms, key=lambda term: term.levels):
        effects += term.levels * term.width
        affordable = effects <= _MAX_EFFECTS and effects * structure.size <= _MAX_CELLS
        if term.levels - n_columns < _ENOUGH_DF and (affordable or not found):
            found.append(term)
    return found


@dataclass(frozen=True)
class _Projected:
    """The model with everything but the terms of few levels absorbed.

    A change to the terms' Σ is a vector of all their entries, term after term.
    """

    terms: list[Term]  # Their `effects` are places in the arrays below.
    covariance: Floats  # C = (X'V⁻¹X)⁻¹.
    loadings: Floats  # Z'V⁻¹XC: how each effect moves the coefficients.
    products: Floats  # Z'PZ.
    residuals: Floats  # Z'Py.
    units: Floats  # The size that each entry's information would have without X.
    residual_df: float

    @cached_property
    def entries(self) -> list[slice]:
        """Each term's part of a change."""
        ends = itertools.accumulate(term.width**2 for term in self.terms)
        return list(itertools.starmap(slice, itertools.pairwise([0, *ends])))

    def traces(self, matrix: Floats) -> list[Floats]:
        """For each term, the sum of its levels' own blocks."""
        return [np.einsum("lalb->ab", _blocks(matrix, t, t)) for t in self.terms]

    def in_each_term(self, change: Floats) -> list[Floats]:
        pairs = zip(self.terms, self.entries, strict=True)
        return [change[own].reshape(term.width, -1) for term, own in pairs]

    def times(self, changes: Floats, matrix: Floats) -> Floats:
        """Each row of `changes`, as a covariance of all the effects, times the matrix."""
        products = []
        for term, entries in zip(self.terms, self.entries, strict=True):
            own = changes[:, entries].reshape(-1, 1, term.width, term.width)
            size = term.levels * term.width
            products.append((own @ term.of(matrix)).reshape(len(changes), size, matrix.shape[1]))
        return np.concatenate(products, axis=1)

    @cached_property
    def level_sums(self) -> Floats:
        return _joined(self.traces(self.products))

    @property
    def scale_slopes(self) -> Floats:
        """How much of a change in Σ passes for a change in the logarithm of the residual scale."""
        return self.level_sums / self.residual_df

    @cached_property
    def information(self) -> Floats:
        """About a change, from the restricted likelihood."""

        def between(s: Term, t: Term) -> Floats:
            cells = _blocks(self.products, s, t).swapaxes(1, 2).reshape(-1, s.width * t.width)
            pairs = (cells.T @ cells).reshape(s.width, t.width, s.width, t.width).swapaxes(1, 2)
            return np.asarray(pairs + pairs.swapaxes(0, 1)).reshape(s.width**2, -1) / 4

        information = np.block([[between(s, t) for t in self.terms] for s in self.terms])
        if math.isfinite(self.residual_df):
            information -= np.outer(self.scale_slopes, self.scale_slopes) * self.residual_df / 2
        return information

    @cached_property
    def axes(self) -> Floats:
        return _axes(self.information, self.units)

    def after(self, change: Floats) -> "_Projected":
        """With this added to the terms' Σ, by Woodbury's identity."""
        [moved] = self.times(change[None], self.products)
        shrink = np.linalg.inv(np.eye(len(moved)) + moved.T)
        loadings = shrink @ self.loadings
        return replace(
            self,
            covariance=self.covariance + self.loadings.T @ self.times(change[None], loadings)[0],
            loadings=loadings,
            products=shrink @ self.products,
            residuals=shrink @ self.residuals,
        )

    def components(self, sigma: float) -> Components:
        moved = self.times(self.axes, self.loadings)
        # Kackar and Harville's term: an error in Σ misweighs the levels. It also biases C as much.
        misweighed = (moved.swapaxes(1, 2) @ self.products @ moved).sum(axis=0)
        scales = self.axes @ self.scale_slopes
        slopes = self.loadings.T @ moved - scales[:, None, None] * self.covariance
        # The axes' errors, by the average information: less where the levels differ little.
        pulls = self.times(self.axes, self.residuals[:, None])[:, :, 0]
        average = pulls @ self.products @ pulls.T / 2
        if math.isfinite(self.residual_df):
            along = pulls @ self.residuals
            average -= np.outer(along, along) / (2 * self.residual_df)
        values, vectors = np.linalg.eigh(average)
        parts = np.tensordot(vectors * np.sqrt(np.maximum(values, 0)), slopes, (0, 0))
        of_scale = self.covariance * math.sqrt(2 / self.residual_df)
        return Components(
            sigma**2 * (self.covariance + 2 * misweighed),
            sigma**2 * self.covariance,
            sigma**2 * np.array([*parts, of_scale]),
            list(self._strata(sigma)),
            sigma**2 * misweighed,
        )

    def _strata(self, sigma: float) -> Iterator[Stratum]:
        for term, own in zip(self.terms, self.entries, strict=True):
            if term.levels <= _VERY_FEW_LEVELS:
                axes = _axes(self.information[own, own], self.units[own])
                loadings = term.of(self.loadings)
                slopes = np.einsum("lap,lbq->abpq", loadings, loadings)
                parts = sigma**2 * np.tensordot(axes, slopes.reshape(-1, *self.covariance.shape), 1)
                yield Stratum(np.tensordot(axes @ self.level_sums[own] / 2, parts, 1), parts)


def _axes(information: Floats, units: Floats) -> Floats:
    """Independent changes of one standard error each, leaving out what the design cannot tell."""
    values, vectors = np.linalg.eigh(information / np.outer(units, units))
    known = values > _UNIDENTIFIED
    return np.asarray((vectors[:, known] / np.sqrt(values[known])).T / units)


def _blocks(matrix: Floats, s: Term, t: Term) -> Floats:
    return matrix[s.effects, t.effects].reshape(s.levels, s.width, t.levels, t.width)


def _joined(by_term: Iterable[Floats]) -> Floats:
    return np.concatenate([matrix.ravel() for matrix in by_term])


def _project(fit: Linearised, terms: list[Term]) -> tuple[_Projected, Floats]:
    """Also Z'V⁻¹Z."""
    few = np.concatenate([np.arange(t.effects.start, t.effects.stop) for t in terms])
    z_w_z = fit.lam.structure.gram_matrix(fit.gram)[few].T
    z_w_z = z_w_z if isinstance(z_w_z, np.ndarray) else z_w_z.toarray()
    coupling = fit.lam.transposed_times(np.hstack([z_w_z, fit.z_w_x]))
    absorbed, q = coupling.T @ fit.factor.solve(coupling), len(few)
    z_v_z, z_v_x = z_w_z[few] - absorbed[:q, :q], fit.z_w_x[few] - absorbed[:q, q:]
    covariance = np.asarray(np.linalg.inv(fit.x_w_x - absorbed[q:, q:]), dtype=np.float64)
    loadings = z_v_x @ covariance
    ends = np.cumsum([t.levels * t.width for t in terms])
    own = [
        replace(t, effects=slice(end - t.levels * t.width, end))
        for t, end in zip(terms, ends, strict=True)
    ]
    sizes = [np.sqrt(np.abs(t.of(z_v_z.diagonal())).sum(axis=0) + _TINY) for t in own]
    units = _joined(np.outer(size, size) for size in sizes)
    residuals = fit.z_score[few] - loadings @ fit.x_score
    products = z_v_z - loadings @ z_v_x.T
    return _Projected(own, covariance, loadings, products, residuals, units, fit.residual_df), z_v_z


def _step_to_reml(model: _Projected, z_v_z: Floats, sigmas: list[Floats]) -> Floats:
    """From maximum likelihood by one scoring step, which is exact in a balanced design."""
    plain = model.traces(np.outer(model.residuals, model.residuals) - z_v_z)
    extra = model.traces(z_v_z - model.products)
    scores = []
    for sigma, of_likelihood, of_restriction in zip(sigmas, plain, extra, strict=True):
        # At its maximum the likelihood has a slope only where a variance is zero.
        values, vectors = np.linalg.eigh(sigma)
        at_zero = (vectors * (values < _ZERO_VARIANCE)) @ vectors.T
        scores.append((at_zero @ of_likelihood @ at_zero + of_restriction) / 2)
    steps = model.in_each_term(model.axes.T @ (model.axes @ _joined(scores)))
    return _joined(_nearest_covariance(s + step) - s for s, step in zip(sigmas, steps, strict=True))


def _nearest_covariance(matrix: Floats) -> Floats:
    values, vectors = np.linalg.eigh(matrix)
    return np.asarray((vectors * np.maximum(values, 0)) @ vectors.T)


def allow_for_few_levels(fit: Linearised, terms: list[Term]) -> Components:
    model, z_v_z = _project(fit, terms)
    if not math.isfinite(fit.residual_df):
        sigmas = [root @ root.T for root in (term.root(fit.lam.theta) for term in terms)]
        model = model.after(_step_to_reml(model, z_v_z, sigmas))
    return model.components(fit.sigma)
