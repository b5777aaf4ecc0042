"""The cumulative link model of grades, with or without random effects."""

import itertools
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np
import scipy

from radstat_server.answer import schema
from radstat_server.answer.schema import MixedPrediction, WarningCode
from radstat_server.data.formula import ModelFrame, Terms
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing
from radstat_server.models import terms
from radstat_server.models.fit import Predicted, Span
from radstat_server.models.grades import read_grades
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import MixedFit
from radstat_server.models.multilevel.new_rows import LOG_ODDS, NewRows, Scale, latent_link
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.multilevel.averages import (
    normal_average,
)
from radstat_server.numerics.multilevel.cumulative import Cumulative
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.profile import profile_limit
from radstat_server.numerics.sandwich import Scores


class CumulativeFit(MixedFit):
    """The thresholds come first: those of each nominal column, of which the intercept is one."""

    has_own_baseline = weights_count = True

    def __init__(
        self,
        problem: Problem,
        link: str = "logit",
        nominal: Terms = terms.NO_TERMS,
        nodes: int = 1,
        theta: Floats | None = None,
    ) -> None:
        """`theta` is a start, from a similar model."""
        problem = problem.without_blank_outcome()
        frame, weights = problem.frame, problem.unit_weights
        grades, self.r_outcome = read_grades(problem)
        if problem.formula.response in nominal.variables:
            raise InvalidInput("nominal", "The outcome is also in `nominal`; remove it there.")
        super().__init__(problem, RandomPart(frame, numbered=False))
        if weights.max() <= 1:
            self.random.check_replication(counting_slopes=False)
        self.link, self.measure = latent_link(link), "odds_ratio" if link == "logit" else None
        self.nominal, self.nodes, self.outcome_levels = nominal, nodes, grades.levels
        self.varying = [node for term in nominal.terms for node in term]
        self._apart, self.design = frame.design(nominal), terms.without_baseline(frame)
        matrix = np.hstack([self._apart.matrix, self.design.matrix])
        self.columns = Columns.for_link(matrix, [*self._apart.names, *self.design.names])
        self._q = q = int((self.columns.kept < len(self._apart.names)).sum())
        likelihood = Cumulative(grades.codes, weights, LATENT[link], self.columns.x[:, :q])
        self._likelihood, self._cuts = likelihood, likelihood.cuts
        self.model = Model(likelihood, self.columns.x[:, q:], frame.offset())
        core = self._maximise(self.model, nodes, theta)
        self._crosses = core.converged and not likelihood.is_ordered(core.phi[: likelihood.n_alpha])
        # Thresholds that cross without end give some rows probabilities that sum to more than 1.
        if self._crosses and core.unbounded.size:
            core = replace(core, converged=False)
        self._adopt(core)

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self.link.name, self.nominal, self.nodes)

    def with_nominal(self, nominal: Terms) -> Self:
        problem = self.problem.aside()
        return type(self)(problem, self.link.name, nominal, self.nodes, self.core.theta)

    def _coefficients(self) -> tuple[Bools, Floats, Floats, Floats]:
        """The model is threshold less effects, so the two take a column with opposite signs."""
        columns, cuts, q, first = self.columns, self._cuts, self._q, len(self._apart.names)
        copies = np.where(np.arange(len(columns.names)) < first, cuts, 1)
        triangle, null = columns.to_coefficients, columns.null_space
        basis = scipy.linalg.block_diag(np.kron(triangle[:q, :q], np.eye(cuts)), triangle[q:, q:])
        basis[: q * cuts, q * cuts :] = -np.repeat(triangle[:q, q:], cuts, axis=0)
        # An aliased nominal column is free at each threshold, and any other at all together.
        among_nominal, others = np.split(null, [first - q], axis=1)
        at_each = np.kron(among_nominal[:first], np.eye(cuts))
        at_all = np.vstack([np.repeat(others[:first], cuts, axis=0), -others[first:]])
        aliases = np.hstack([np.pad(at_each, ((0, len(null) - first), (0, 0))), at_all])
        return columns.is_kept.repeat(copies), aliases, columns.sizes.repeat(copies), basis

    @cached_property
    def meanings(self) -> list[schema.CoefficientMeaning]:
        cuts = [f"{low}|{high}" for low, high in itertools.pairwise(self.outcome_levels)]
        if len(self._apart.names) > 1:
            cuts = [f"{cut}.{name}" for name in self._apart.names for cut in cuts]
        thresholds = [schema.CoefficientMeaning(term=cut, role="threshold") for cut in cuts]
        return thresholds + terms.meanings(self.problem.frame, self.design)

    @property
    def places(self) -> Ints:
        return super().places + len(self._apart.names) * self._cuts

    @property
    def listed(self) -> Bools:
        """As in R, aliased effects are listed only without random effects."""
        listed = np.ones_like(self.parameters.kept)
        if self.random.effects:
            listed[self.places[0]] = self.parameters.kept[self.places[0]]
        return listed

    @property
    def _also_nominal(self) -> list[str]:
        return [name for name in self.design.names if name in self._apart.names]

    @property
    def aliased(self) -> list[str]:
        return [name for name in self.columns.aliased if name not in self._also_nominal]

    def bases(self, within: ModelFrame | None = None) -> list[terms.BasisTerm]:
        """A term that is also nominal has no effect common to all thresholds."""
        apart, found = self.nominal.labels, super().bases(within)
        return [replace(term, comparisons={}) if term.name in apart else term for term in found]

    @property
    def rank(self) -> int:
        """The thresholds count as one intercept."""
        return len(self.columns.kept)

    @property
    def trials(self) -> float | None:
        return None if self.random.effects else self.problem.size

    def span(self) -> Span:
        own = self.parameters.kept[self.places[0]]
        x = np.hstack([self._apart.matrix, self.design.matrix])[:, self.columns.kept]
        return Span(x, self.model.offset, self.places[:, own])

    def scores(self) -> Scores:
        assert not self.random.effects
        alpha, eta = self.model.split(self.core.phi)
        by_row, roots = self._likelihood.by_row(self.model.x, eta, alpha)
        return Scores(self.parameters.covariance, by_row, roots)

    def profile_limits(self, places: Ints, z: float) -> Floats:
        return np.array(
            [
                [profile_limit(self.model, self.core, weights, end) for end in (-z, z)]
                for weights in self.parameters.each[places]
            ]
        )

    def linear_rows(self, new: ModelFrame) -> Floats:
        """For each threshold, the effects less that threshold."""
        rows, apart = super().linear_rows(new).repeat(self._cuts, axis=0), new.design(self.nominal)
        for cut, of_cut in enumerate(rows):
            of_cut[:, cut + self._cuts * np.arange(len(apart.names))] = -apart.matrix
        return rows

    def predict(
        self, newdata: Table, kind: MixedPrediction = "average", allow_new_levels: bool = False
    ) -> Predicted:
        new = NewRows(self, newdata, kind, allow_new_levels, [self.nominal])
        apart = new.frame.design(self.nominal).matrix
        x = self.columns.at(np.hstack([apart, self.design_at(new.frame)]))
        q, n_alpha = self._q, self._likelihood.n_alpha

        def linear(phi: Floats, shift: Floats) -> Floats:
            thresholds = x[:, :q] @ phi[:n_alpha].reshape(q, -1)
            return thresholds - (x[:, q:] @ phi[n_alpha:])[:, None] - shift

        def probabilities(cuts: Floats, spread: Floats) -> Floats:
            at_most = normal_average(self.link.inverse, cuts, np.sqrt(spread[:, 0]))
            each = np.diff(at_most, prepend=0, append=1)
            return np.where((each < -1e-12).any(axis=1, keepdims=True), np.nan, each.clip(0, 1))

        return new.predict(Scale(linear, probabilities, LOG_ODDS, self.outcome_levels))

    def warn(self) -> None:
        super().warn()
        notes = self.problem.notes
        if repeated := self._also_nominal:
            notes.warn(
                WarningCode.ALSO_NOMINAL,
                f"The effect of {listing(repeated)} is nominal, so it is among the thresholds and "
                "has no single coefficient.",
            )
        if self._crosses:
            notes.warn(
                WarningCode.THRESHOLDS_CROSS,
                "With these nominal effects the thresholds cross in some rows, which gives a grade "
                "a negative probability; merge sparse grades, or use fewer nominal effects.",
            )
