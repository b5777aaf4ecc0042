"""A cumulative link model of some grades: its fit, its named parameters and its predictions."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from radstat_server.analyses import schema
from radstat_server.analyses.mixed.nonlinear import fit_nonlinear
from radstat_server.analyses.mixed.problem import Problem
from radstat_server.data.formula import ModelFrame, Terms
from radstat_server.data.table import Factor
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import Fitted
from radstat_server.models.multilevel.new_rows import NewRows, Request, Scale
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.small_samples import Allowance
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.averages import normal_average
from radstat_server.numerics.multilevel.cumulative import Cumulative
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.latent import Latent
from radstat_server.postestimation.bases import BasisTerm, basis_terms, has_bases

NO_NOMINAL_EFFECTS = Terms((), True, ())


@dataclass(frozen=True)
class Specification:
    problem: Problem
    grades: Factor
    latent: Latent
    nodes: int
    terms: Terms
    nominal: Terms
    random: RandomPart

    def design(self, frame: ModelFrame) -> tuple[Floats, list[str], int]:
        """The nominal columns and then the others, their names, and how many are nominal."""
        # The thresholds are the intercept, whatever the formula says.
        nominal, other = (
            frame.design(replace(t, intercept=True)) for t in (self.nominal, self.terms)
        )
        other = other.without_intercept()
        names = [*nominal.names, *other.names]
        return np.hstack([nominal.matrix, other.matrix]), names, len(nominal.names)


class CumulativeFit:
    def __init__(self, specification: Specification, theta: Floats | None = None) -> None:
        self.specification = spec = specification
        frame = spec.problem.frame
        matrix, names, self._n_nominal = spec.design(frame)
        columns = Columns.for_link(matrix, names)
        self._q = q = int((columns.kept < self._n_nominal).sum())
        likelihood = Cumulative(
            spec.grades.codes, spec.problem.weights, spec.latent, columns.x[:, :q]
        )
        self._cuts = likelihood.cuts
        self.model = Model(likelihood, columns.x[:, q:], frame.offset(spec.terms))
        fitted = fit_nonlinear(self.model, columns, spec.random, spec.nodes, theta)
        fit = fitted.fit
        self.crosses = fit.converged and not likelihood.is_ordered(fit.phi[: likelihood.n_alpha])
        # Thresholds that cross without end give some rows probabilities that sum to more than 1.
        if self.crosses and fit.unbounded.size:
            fitted = replace(fitted, fit=replace(fit, converged=False))
        self.fitted: Fitted = fitted

    def thresholds(self) -> tuple[Floats, list[str]]:
        """As combinations of the fit's parameters, and their names."""
        columns, levels = self.fitted.columns, self.specification.grades.levels
        rows = columns.contrasts()[: self._n_nominal]
        in_alpha = np.kron(rows[:, : self._q], np.eye(self._cuts))
        in_beta = -np.repeat(rows[:, self._q :], self._cuts, axis=0)
        names = [f"{levels[j]}|{levels[j + 1]}" for j in range(self._cuts)]
        if self._n_nominal > 1:
            names = [f"{cut}.{name}" for name in columns.names[: self._n_nominal] for cut in names]
        return np.hstack([in_alpha, in_beta]), names

    def coefficients(self) -> tuple[Floats, list[str]]:
        """Likewise. As in R, aliased columns are listed only without random effects."""
        columns, mixed = self.fitted.columns, bool(self.specification.random.effects)
        listed = columns.kept if mixed else np.arange(len(columns.names))
        own = listed[listed >= self._n_nominal]
        rows = columns.contrasts()[own]
        in_alpha = np.repeat(rows[:, : self._q], self._cuts, axis=1)  # Zero, or NaN if aliased.
        return np.hstack([in_alpha, rows[:, self._q :]]), [columns.names[j] for j in own]

    def bases(self) -> list[BasisTerm]:
        """A term that is also nominal has no effect common to all thresholds."""
        frame, terms = self.specification.problem.frame, self.specification.terms
        if not has_bases(frame):
            return []
        found = basis_terms(frame, frame.design(replace(terms, intercept=True)))
        nominal = set(self.also_nominal())
        return [replace(t, comparisons=None) if {*t.columns} <= nominal else t for t in found]

    def also_nominal(self) -> list[str]:
        names, first = self.fitted.columns.names, self._n_nominal
        return [name for name in names[first:] if name in names[:first]]

    def parameters(self) -> tuple[Floats, list[str]]:
        (thresholds, cuts), (coefficients, terms) = self.thresholds(), self.coefficients()
        return np.vstack([thresholds, coefficients]), [*cuts, *terms]

    def predict(self, request: Request, allowance: Allowance) -> list[schema.Estimate]:
        spec, q, n_alpha = self.specification, self._q, self.model.likelihood.n_alpha
        new = NewRows(spec.problem, self.fitted, request, [spec.nominal])
        x = self.fitted.columns.at(spec.design(new.frame)[0])

        def linear(phi: Floats, shift: Floats) -> Floats:
            thresholds = x[:, :q] @ phi[:n_alpha].reshape(q, -1)
            return thresholds - (x[:, q:] @ phi[n_alpha:])[:, None] - shift

        def probabilities(cuts: Floats, spread: Floats) -> Floats:
            at_most = normal_average(spec.latent.cdf, cuts, np.sqrt(spread[:, 0]))
            each = np.diff(at_most, prepend=0, append=1)
            return np.where((each < -1e-12).any(axis=1, keepdims=True), np.nan, each.clip(0))

        scale = Scale(linear, probabilities, special.logit, special.expit, spec.grades.levels)
        return new.predict(scale, allowance)
