"""What post-estimation knows of a model. docs/architecture.md shows how to add one."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Literal, Self

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import only_zeros_and_ones
from radstat_server.data.formula import Design, Formula, ModelFrame
from radstat_server.data.formula.syntax import Node
from radstat_server.data.formula.terms import Term
from radstat_server.data.table import Table
from radstat_server.errors import listing
from radstat_server.models import terms
from radstat_server.models.outcomes import outcome_at
from radstat_server.models.parameters import Parameters
from radstat_server.models.problem import Problem
from radstat_server.models.small_samples import BARTLETT, bartlett
from radstat_server.models.standard_errors import Errors, constant_df
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.families import LINKS, Link
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.sandwich import Scores

_SURE = 1e-15
IDENTITY = LINKS["identity"]
LOG = Link("log", np.log, np.exp, lambda eta, mu: mu)  # Unlike a GLM's, it has no floor.


@dataclass(frozen=True)
class Cautious:
    """What a sound interval takes in the place of a prediction's variance and z."""

    variance: Floats
    df: float
    correction: schema.Correction


@dataclass(frozen=True)
class Predicted:
    """Predictions on the scale on which their intervals are symmetric. NaN where there is none."""

    eta: Floats  # New rows by outcomes.
    gradient: Floats | None  # In the parameters, a line for each value. None gives no intervals.
    link: Link = IDENTITY
    outcomes: Sequence[str] = ()  # Such as grades, where a row has several values.
    rows: Sequence[str] = ()  # Their labels, if not their numbers.
    variance: Floats | None = None  # Where more is uncertain than the parameters.
    noise: Floats | float = np.nan  # The variance of a new observation about its mean.
    bounds: tuple[float, float] = (-np.inf, np.inf)  # Of a mean.
    cautious: Cautious | None = None  # For predictions at the fitted levels of random effects.


@dataclass(frozen=True)
class Span:
    """The linear predictors that a model can have: any combination of `x`, plus `offset`."""

    x: Floats  # Independent columns. Any that stand for a baseline come first.
    offset: Floats
    places: Ints  # Of the other columns' coefficients: a line for each linear predictor.


@dataclass(frozen=True)
class Restriction:
    """The combinations of the parameters that a smaller model fixes, and its values of them."""

    weights: Floats
    nulls: Floats


class Fit(ABC):
    """A fitted model. It sets four attributes and has `refit`; all else has a default."""

    problem: Problem
    design: Design  # The columns that have coefficients of their own.
    parameters: Parameters
    log_lik: float

    link: Link = IDENTITY
    measure: schema.EffectMeasure | None = None
    converged: bool | None = None  # None where nothing is iterated.
    positive: str = ""  # The event.
    outcome_levels: Sequence[str] = ()
    categories: Sequence[str] = ()  # Each has a linear predictor, against `outcome_levels[0]`.
    dispersion: float = 1.0  # The unit of the deviance,
    df_dispersion: int | None = None  # and its degrees of freedom if it is estimated.
    df_robust: int | None = None  # Of t with a robust covariance; None for z.
    df_means: float | None = None  # R's for marginal means, where not those of the coefficients.
    n_variances: int = 0  # Of random effects.
    bounds: tuple[float, float] = (-np.inf, np.inf)  # Of a mean.
    varying: Sequence[Node] = ()  # The variables whose effects change with the threshold or time.
    scaling: Sequence[Node] = ()  # The variables that change the spread of the latent grade.
    has_own_baseline: bool = False  # Thresholds or a hazard stand for an intercept.

    stratifies: ClassVar[bool] = False  # Each of strata() has a baseline of its own.
    has_criteria: ClassVar[bool] = True  # Whether its AIC and BIC can be set beside others.
    weights_count: ClassVar[bool] = False  # As observations, in the BIC.
    # Whose type II tests it follows: likelihood ratios, car's F for lm, or lmerTest's F.
    tests_terms_by: ClassVar[Literal["ratio", "car", "lmerTest"]] = "ratio"
    separator: ClassVar[str] = ":"  # Between a category and a term, in a coefficient's name.
    remedy: str = "; simplify the model, or look for extreme values"
    separation_remedy: str = "merge rare levels, use fewer predictors, or test with `reduced`"
    separation: str = "The predictors foretell some outcomes perfectly"

    @abstractmethod
    def refit(self, problem: Problem) -> Self:
        """The same kind of model, with the same options, on other rows, weights or terms."""

    # The coefficients.

    @cached_property
    def meanings(self) -> list[schema.CoefficientMeaning]:
        """What each coefficient stands for, aliased or not."""
        own = terms.meanings(self.problem.frame, self.design)
        return [replace(m, group=group) for group in self.categories for m in own] or own

    @cached_property
    def names(self) -> list[str]:
        """The coefficients' names, as in the covariance matrix and in contrasts."""
        return [m.group + self.separator + m.term if m.group else m.term for m in self.meanings]

    @property
    def listed(self) -> Bools:
        """The coefficients that the tables show."""
        return np.ones(len(self.parameters.kept), dtype=bool)

    @property
    def places(self) -> Ints:
        """Where each column of the design has its coefficient: a line for each linear predictor."""
        shape = len(self.categories) or 1, len(self.design.names)
        return np.arange(shape[0] * shape[1]).reshape(shape)

    @cached_property
    def own_terms(self) -> list[Term]:
        """The terms that have columns in the design."""
        return terms.in_design(self.problem.frame, self.design)

    @property
    def used_terms(self) -> list[Term]:
        """The terms that a penalty has left in the model."""
        return self.own_terms

    def places_of(self, term: str) -> Ints:
        """Where one of the design's terms has its coefficients."""
        return self.places[:, self.design.columns_of(term)].ravel()

    def having(self, *roles: schema.CoefficientRole) -> Ints:
        return np.flatnonzero(
            np.array([m.role in roles for m in self.meanings], bool) & self.listed
        )

    def bases(self, within: ModelFrame | None = None) -> list[terms.BasisTerm]:
        return terms.basis_terms(self.problem.frame, self.design, self.places, within)

    # Their uncertainty.

    @cached_property
    def errors(self) -> Errors:
        """The covariance and degrees of freedom, with any correction for a small study."""
        covariance = self.parameters.covariance
        return Errors(self.problem.corrections, covariance, constant_df(self.df_dispersion))

    def with_errors(self, errors: Errors) -> Self:
        other = copy.copy(self)
        other.errors = errors
        return other

    def scores(self) -> Scores | None:
        """For robust errors. None if this fit has no errors to make robust."""
        raise NotImplementedError

    def sound_rows(
        self, in_r: Sequence[schema.Estimate], places: Ints, level: float
    ) -> list[schema.Estimate]:
        """R's rows for these coefficients, with the correction."""
        return self.errors.corrected(in_r, self.parameters.each[places], level)

    def profile_limits(self, places: Ints, z: float) -> Floats:
        """Each coefficient's two limits, at which the signed root deviance reaches z."""
        raise NotImplementedError

    def profile_cut(self, level: float) -> tuple[schema.Correction, float] | None:
        """Where to cut the profile in a small study, if the model has a rule of its own."""
        return None

    def profile_tests(self, places: Ints) -> Floats | None:
        """The signed root deviance at 0, if that and not Wald's test goes with profile limits."""
        return None

    # The likelihood.

    @property
    def failed(self) -> bool:
        """Whether no estimate may be used. Separation alone leaves some."""
        return not self.parameters.found

    @property
    def deviance(self) -> float:
        """Up to a constant, since only differences of deviances are used."""
        return -2 * self.log_lik

    @property
    def rank(self) -> int:
        return int(self.parameters.kept.sum())

    @property
    def n_parameters(self) -> int:
        return len(self.parameters.values) + (self.df_dispersion is not None)

    @property
    def df_model(self) -> float:
        """For the AIC and BIC. A penalty makes it less than the number of parameters."""
        return self.n_parameters

    def smooth_test(self, table: str, places: Ints) -> schema.HypothesisTest | None:
        """The joint test of these coefficients, if a penalty smooths them."""
        return None

    @property
    def n_observations(self) -> float:
        """For the BIC."""
        return float(self.problem.unit_weights.sum()) if self.weights_count else self.problem.n

    @property
    def trials(self) -> float | None:
        """A categorical outcome's trials, or Cox's events. Few call for Bartlett's factor."""
        return None

    def by_maximum_likelihood(self) -> Self:
        """The fit whose likelihood can be compared with that of other terms."""
        return self

    def nested(self, formula: Formula) -> Self:
        """A smaller model on the same rows, whose likelihood can be compared with this one's."""
        return self.refit(self.problem.with_formula(formula))

    def span(self) -> Span:
        own = self.parameters.kept[self.places[0]]
        x = self.design.matrix[:, own]
        if self.has_own_baseline:
            x = np.column_stack([np.ones(len(x)), x])
        return Span(x, self.problem.frame.offset(), self.places[:, own])

    def contains(self, other: Self) -> bool:
        """Whether the other lies within this one in all that their spans do not show."""
        return True

    def sound_ratio(
        self, table: str, in_r: schema.HypothesisTest, restriction: Restriction | None = None
    ) -> schema.HypothesisTest:
        """The test to report for a likelihood ratio against a smaller model."""
        if not self.trials:
            return in_r
        sound = bartlett(in_r, self.rank, self.trials)
        return self.problem.corrections.row(table, BARTLETT, sound=sound, in_r=in_r)

    # New rows.

    def design_at(self, new: ModelFrame) -> Floats:
        """The columns of `design`, at other rows."""
        if self.has_own_baseline:
            return terms.without_baseline(new).matrix
        return new.design(without=terms.NOT_PREDICTORS).matrix

    def linear_rows(self, new: ModelFrame) -> Floats:
        """Linear predictors by rows by all coefficients. Any offset is still to be added."""
        x, rows = self.design_at(new), np.zeros((len(self.places), len(new), len(self.names)))
        for of_predictor, places in zip(rows, self.places, strict=True):
            of_predictor[:, places] = x
        return rows

    def log_scale_rows(self, new: ModelFrame) -> Floats:
        """With `scaling`: rows by all coefficients, for the log of what divides the predictors."""
        raise NotImplementedError

    def predict(self, newdata: Table) -> Predicted:
        return self.predict_at(self.problem.at(newdata))

    def predict_at(self, new: ModelFrame) -> Predicted:
        """The linear predictor, for a model whose coefficients are those of its design."""
        x = self.design_at(new)
        weights = self.parameters.weights(x)
        eta = weights @ self.parameters.values + new.offset()
        eta[~self.parameters.estimable(x)] = np.nan
        return Predicted(eta[:, None], weights, self.link, bounds=self.bounds)

    # What validation judges.

    @cached_property
    def has_events(self) -> bool:
        """Whether each row's outcome is an event or none, whose risk the model predicts."""
        frame = self.problem.frame
        return self.bounds == (0, 1) and only_zeros_and_ones(
            outcome_at(frame, frame, self.positive)
        )

    def observed_at(self, new: ModelFrame, horizon: float | None = None) -> Observed:
        """The outcomes of rows that have them."""
        values = outcome_at(new, self.problem.frame, self.positive)
        return Observed("events" if self.has_events else "numbers", values)

    def linear_predictor(self, new: ModelFrame) -> Floats:
        return self.parameters.as_found(self.linear_rows(new)[0]) + new.offset()

    def forecast(self, new: ModelFrame, horizon: float) -> Floats:
        """Each row's score, on the scale that `Observed` has. NaN if it has none."""
        return self.scores_of(self.linear_predictor(new), new, horizon)

    def scores_of(self, eta: Floats, new: ModelFrame, horizon: float) -> Floats:
        """As `forecast`, from the rows' linear predictors."""
        if not self.has_events:
            return self.link.inverse(eta)
        if self.link.name == "logit":
            return eta
        return LINKS["logit"].of(self.link.inverse(eta).clip(_SURE, 1 - _SURE))

    # What the caller must be told.

    @property
    def aliased(self) -> list[str]:
        left_out = np.flatnonzero(~self.parameters.kept)
        return list(dict.fromkeys(self.meanings[j].term for j in left_out))

    def warn(self) -> None:
        notes, parameters = self.problem.notes, self.parameters
        if self.aliased:
            warn_of_aliasing(self.problem, self.aliased)
        if not parameters.found:
            notes.fail(
                WarningCode.NOT_CONVERGED,
                f"The fit did not converge, so there are no estimates{self.remedy}.",
            )
        elif infinite := [
            self.names[j] for j in np.flatnonzero(parameters.kept & ~parameters.known)
        ]:
            notes.warn(
                WarningCode.SEPARATION,
                f"{self.separation} (separation), so {listing(infinite)} have no finite estimate; "
                f"{self.separation_remedy}.",
            )


def warn_of_aliasing(problem: Problem, names: Sequence[str]) -> None:
    problem.notes.warn(
        WarningCode.ALIASED,
        f"The coefficients of {listing(names)} cannot be estimated, because the rest of the model "
        "determines their columns.",
    )
