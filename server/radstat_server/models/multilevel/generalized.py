"""Mixed models for events, counts and positive amounts."""

from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.schema import MixedPrediction, WarningCode
from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.fit import LOG, Predicted
from radstat_server.models.multilevel import outcomes
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import MixedFit
from radstat_server.models.multilevel.new_rows import LOG_ODDS, NewRows, Scale, latent_link
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.outcomes import measure_of
from radstat_server.models.problem import Problem
from radstat_server.models.standard_errors import Errors
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.multilevel.averages import (
    normal_average,
)
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.likelihoods import Binomial
from radstat_server.numerics.small_samples import variances

_LINKS = {"binomial": ["logit", "probit", "cloglog"], "poisson": ["log"], "gamma": ["log"]}
_LME4_ROWS, _LME4_PARAMETERS = 10_000, 20


class GeneralizedMixedFit(MixedFit):
    def __init__(
        self,
        problem: Problem,
        family: schema.GlmerFamily,
        link: schema.GlmerLink | None = None,
        positive: str | None = None,
        nodes: int = 1,
    ) -> None:
        self._options = family, link, positive, nodes
        if family == "gamma" and link is None:  # R's default is another, so none is assumed.
            raise InvalidInput("link", "With the gamma family, set `link` to log.")
        if family == "gamma" and nodes == 0:
            raise InvalidInput("n_agq", "With the gamma family, set `n_agq` to 1 or more.")
        self.family, self.nodes = family, nodes
        chosen = link or _LINKS[family][0]
        if chosen not in _LINKS[family]:
            raise InvalidInput(
                "link", f"With the {family} family, `link` is one of {listing(_LINKS[family])}."
            )
        self.outcome = outcome = _outcome(problem, family, chosen, positive)
        frame, likelihood = outcome.problem.frame, outcome.likelihood
        super().__init__(outcome.problem, RandomPart(frame))
        is_single = isinstance(likelihood, Binomial) and likelihood.trials.max() <= 1
        if is_single or family == "gamma":
            self.random.check_replication(counting_slopes=False)
        self.link = LOG if chosen == "log" else latent_link(chosen)
        self.measure, self.positive = measure_of(frame, family, chosen), outcome.positive
        self.design, self.bounds = frame.design(), (0, np.inf if chosen == "log" else 1)
        self.columns = Columns.for_link(self.design.matrix, self.design.names)
        self._adopt(self._maximise(Model(likelihood, self.columns.x, frame.offset()), nodes))
        self._origin = outcome.saturated if nodes > 1 else 0.0  # Of lme4's log-likelihood.
        self.log_lik -= self._origin

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, *self._options)

    def _coefficients(self) -> tuple[Bools, Floats, Floats, Floats]:
        """A gamma's shape is the first parameter, and no coefficient."""
        kept, aliases, sizes, basis = super()._coefficients()
        return kept, aliases, sizes, np.pad(basis, ((0, 0), (self.outcome.likelihood.n_alpha, 0)))

    @property
    def gamma_dispersion(self) -> float:
        """One over the shape."""
        return (
            float(np.exp(-self.core.phi[0]))
            if self.family == "gamma" and self.converged
            else np.nan
        )

    @cached_property
    def errors(self) -> Errors:
        """lme4 inverts the whole Hessian only for fits that are small and not singular."""
        core, usual = self.core, self._usual_errors()
        small = self.problem.n < _LME4_ROWS and self.n_parameters < _LME4_PARAMETERS
        if self.nodes == 0:
            return replace(usual, kind="variances_known")
        if self.family == "gamma" or (small and not self.singular):
            return usual
        if not (core.converged and core.conditional_covariance and core.phi.size):
            return usual
        return replace(usual, covariance=core.conditional_covariance(), kind="variances_known")

    def predict(
        self, newdata: Table, kind: MixedPrediction = "average", allow_new_levels: bool = False
    ) -> Predicted:
        new = NewRows(self, newdata, kind, allow_new_levels)
        x = self.columns.at(self.design_at(new.frame))

        def linear(phi: Floats, shift: Floats) -> Floats:
            return (x @ phi[self.outcome.likelihood.n_alpha :])[:, None] + shift

        return new.predict(Scale(linear, self._averaged, self.link))

    def forecast(self, new: ModelFrame, horizon: float) -> Floats:
        """Averaged over the random effects, as for new patients."""
        variance = np.zeros(len(new))
        if structure := self.random.structure:
            covariances = structure.covariances(self.core.theta)
            for effect, covariance in zip(self.random.effects, covariances, strict=True):
                variance += variances(new.design(effect.source.effects).matrix, covariance)
        mean = self._averaged(self.linear_predictor(new)[:, None], variance[:, None, None])[:, 0]
        return LOG_ODDS.of(mean) if self.has_events else mean

    def _averaged(self, eta: Floats, spread: Floats) -> Floats:
        if self.link is LOG:
            return np.exp(eta + spread[:, 0] / 2)
        return normal_average(self.link.inverse, eta, np.sqrt(spread[:, 0]))

    def warn(self) -> None:
        super().warn()
        if self._origin:
            self.problem.notes.warn(
                WarningCode.RELATIVE_LOG_LIK,
                "As in lme4, with quadrature the log-likelihood, AIC and BIC are measured from the "
                f"saturated model's. For the full log-likelihood, add {self._origin:.4f}.",
            )


def _outcome(problem: Problem, family: str, link: str, positive: str | None) -> outcomes.Outcome:
    if family == "binomial":
        return outcomes.events(problem, LATENT[link], positive)
    if positive is not None:
        raise InvalidInput("positive", "`positive` is for the binomial family; leave it out.")
    return outcomes.amounts(problem) if family == "gamma" else outcomes.counts(problem)
