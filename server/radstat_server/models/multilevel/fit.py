"""What the models with random effects share. Their parameters are those of orthogonal columns."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Self, TypedDict

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import WarningCode
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.fit import Fit, Restriction
from radstat_server.models.multilevel.columns import Columns, check_size
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.parameters import Parameters
from radstat_server.models.problem import Problem
from radstat_server.models.standard_errors import Errors
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.multilevel import fit as engine
from radstat_server.numerics.multilevel.few_levels import allow_for_few_levels, terms_of_few_levels
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.runaway import runaway_terms
from radstat_server.numerics.small_samples import SmallSample

_NEGLIGIBLE_THETA = 1e-6
_MOST_WEIGHT = 1e15
# Beyond this ratio to the residual, a spread leaves the correction only rounding error.
_VAST = 1e4
FEW_LEVELS = cited(
    description="Where a variance was estimated from few levels, intervals and tests used t or F "
    "in the place of z or chi-squared, with the variances adjusted to restricted maximum "
    "likelihood and Satterthwaite's degrees of freedom",
    after=["Kenward and Roger 1997"],
)


class RandomFields(TypedDict):
    """The parts of a response that every mixed model has."""

    random_effects: Sequence[schema.RandomEffectVariance]
    correlations: Sequence[schema.RandomEffectCorrelation]
    modes: Sequence[schema.ConditionalMode]
    singular: bool
    evaluations: int


class MixedFit(Fit):
    core: engine.MultilevelFit
    columns: Columns
    sigma: float = 1.0  # The unit of θ.
    runaway: Sequence[str] = ()  # Groupings for which the approximation has broken down.
    remedy = "; simplify the model, and check that it does not fit the outcome perfectly"

    def __init__(self, problem: Problem, random: RandomPart) -> None:
        if problem.weights is not None and problem.weights.max() >= _MOST_WEIGHT:
            raise InvalidInput(
                "weights", f"`weights` must be below {_MOST_WEIGHT:g}; rescale them."
            )
        self.problem, self.random = problem, random

    def _maximise(
        self, model: Model, nodes: int = 1, theta: Floats | None = None
    ) -> engine.MultilevelFit:
        """By Laplace's approximation, or by quadrature. `theta` is a start."""
        random = self.random
        check_size(model)
        random.check_nodes(nodes)
        core = engine.fit_model(model, random.structure, nodes, theta)
        if random.structure and core.converged:
            groupings = [effect.grouping for effect in random.effects]
            terms = runaway_terms(model, groupings, random.structure, core, nodes)
            self.runaway = [random.effects[t].name for t in terms]
        return core

    def _adopt(self, core: engine.MultilevelFit) -> None:
        self.core, self.converged = core, core.converged and not self.runaway
        self.log_lik = core.log_lik if core.converged else math.nan
        self.n_variances = sum(len(effect.terms) for effect in self.random.effects)

    @cached_property
    def parameters(self) -> Parameters:  # type: ignore[override]
        """On demand: of most refits only the likelihood is read."""
        core, (kept, aliases, sizes, basis) = self.core, self._coefficients()
        covariance = core.covariance[: len(core.phi), : len(core.phi)]
        return Parameters(
            core.phi,
            covariance,
            kept,
            aliases,
            core.unbounded,
            lambda: sizes,
            core.converged,
            basis,
        )

    def _coefficients(self) -> tuple[Bools, Floats, Floats, Floats]:
        """For `Parameters`: those kept, the aliases, the sizes, and the basis."""
        columns = self.columns
        return columns.is_kept, columns.null_space, columns.sizes, columns.to_coefficients

    @property
    def listed(self) -> Bools:
        """R's mixed models list no aliased coefficient."""
        return self.parameters.kept

    @property
    def failed(self) -> bool:
        return not self.converged

    @property
    def n_parameters(self) -> int:
        return len(self.core.phi) + len(self.core.theta)

    def contains(self, other: Self) -> bool:
        return self.random.contains(other.random)

    @cached_property
    def errors(self) -> Errors:
        return self._usual_errors()

    def _usual_errors(self) -> Errors:
        covariance, corrections = self.parameters.covariance, self.problem.corrections
        return Errors(corrections, covariance, correction=FEW_LEVELS, find=self.few_levels)

    def few_levels(self) -> SmallSample | None:
        """The allowance for variances that are estimated from few observers or groups."""
        core, structure = self.core, self.random.structure
        if not (structure and core.converged and core.linearised and core.phi.size):
            return None
        if np.abs(core.theta).max() > _VAST:
            return None
        terms = terms_of_few_levels(structure, len(self.columns.kept))
        return allow_for_few_levels(core.linearised(), terms) if terms else None

    def sound_ratio(
        self, table: str, in_r: schema.HypothesisTest, restriction: Restriction | None = None
    ) -> schema.HypothesisTest:
        if not (self.random.effects and restriction):
            return super().sound_ratio(table, in_r)
        gaps = restriction.weights @ self.parameters.values - restriction.nulls
        return self._errors_of_ratio().test(table, in_r, restriction.weights, gaps)

    def _errors_of_ratio(self) -> Errors:
        """Against which Wald's F is judged, to see whether it must replace a likelihood ratio."""
        return self.errors

    @cached_property
    def unidentified(self) -> list[int]:
        return self.random.unidentified(self.columns)

    @cached_property
    def covariances(self) -> list[Floats]:
        """Of each term's random effects."""
        if not (structure := self.random.structure):
            return []
        theta = np.where(np.abs(self.core.theta) < _NEGLIGIBLE_THETA, 0, self.core.theta)
        terms = range(len(self.random.effects))
        known = [self.core.converged and t not in self.unidentified for t in terms]
        pairs = zip(structure.covariances(theta), known, strict=True)
        return [covariance * (self.sigma**2 if ok else math.nan) for covariance, ok in pairs]

    @cached_property
    def singular(self) -> list[str]:
        if not (self.random.structure and self.core.converged):
            return []
        flags = zip(
            self.random.effects, self.random.structure.singular(self.core.theta), strict=True
        )
        return [effect.name for effect, flag in flags if flag]

    def random_fields(self, *, modes: bool) -> RandomFields:
        return RandomFields(
            random_effects=self.random.variances(self.covariances),
            correlations=self.random.correlations(self.covariances),
            modes=self.random.modes(self.core.modes()) if modes and self.core.converged else [],
            singular=bool(self.singular),
            evaluations=self.core.evaluations,
        )

    def warn(self) -> None:
        super().warn()
        if not self.core.converged:
            return
        notes = self.problem.notes
        if self.runaway:
            notes.fail(
                WarningCode.RUNAWAY_VARIANCE,
                f"The variance of {listing(self.runaway)} has run away, because most levels have "
                "only one outcome or every row is predicted perfectly. The likelihood or its "
                "approximation fails there, so do not use these estimates; take that term out, or "
                "raise `n_agq` if it is the only one.",
            )
        if unknown := [self.random.effects[t].name for t in self.unidentified]:
            notes.warn(
                WarningCode.UNIDENTIFIED_VARIANCE,
                f"The variance of {listing(unknown)} cannot be told from that of another term or "
                "from the fixed effects, or has a slope that does not vary within levels. It is "
                "left unset; take out what repeats.",
            )
        if self.singular:
            notes.warn(
                WarningCode.SINGULAR,
                f"The fit is singular: for {listing(self.singular)} a variance is zero or the "
                "effects are perfectly correlated. A simpler random part may fit as well.",
            )


def require_random_effects(problem: Problem, otherwise: str) -> None:
    if not problem.formula.random:
        raise InvalidInput(
            "formula",
            f"`formula` has no random effect; add, say, (1 | patient), or use {otherwise}.",
        )


def approximation(nodes: int) -> str:
    if nodes == 0:
        return "Laplace's approximation at the joint mode of the fixed and random effects"
    return "Laplace's approximation" if nodes == 1 else f"adaptive quadrature on {nodes} nodes"
