"""The linear mixed model."""

from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import MixedPrediction
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.fit import Predicted
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import MixedFit
from radstat_server.models.multilevel.new_rows import NewRows
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.outcomes import numeric_outcome
from radstat_server.models.problem import Problem
from radstat_server.models.standard_errors import Errors
from radstat_server.numerics.multilevel.linear import fit_linear
from radstat_server.numerics.small_samples import SmallSample

_RESTRICTED = cited(
    description="Where a variance was estimated from few levels, intervals and tests took the "
    "variances from restricted maximum likelihood, and allowed for the error in each, even one "
    "estimated at zero",
    after=["Kenward and Roger 1997"],
)
_F_TEST = cited(
    description="Because the study is small, the reduced model was tested by Wald's F with "
    "Satterthwaite's degrees of freedom, and not by the likelihood ratio",
    after=["Kenward and Roger 1997"],
)


class LinearMixedFit(MixedFit):
    measure = "difference"
    tests_terms_by = "lmerTest"

    def __init__(self, problem: Problem, *, reml: bool = True) -> None:
        frame = problem.frame
        y = numeric_outcome(frame, "clmm for grades or glmer for events") - frame.offset()
        super().__init__(problem, RandomPart(frame))
        self.random.check_replication(counting_slopes=True)
        self.design, self._reml = frame.design(), reml
        self.columns = columns = Columns.of(self.design.matrix, self.design.names)
        left = y - columns.x @ (columns.x.T @ y) / len(y)
        if not np.abs(left).max() > 1e-12 * np.abs(y).max():
            raise InvalidInput(
                "formula",
                f"The fixed effects fit {quote(frame.response.name)} exactly, which leaves no "
                "variation to divide; check the outcome, or use fewer terms.",
            )
        weights = problem.unit_weights / problem.unit_weights.mean()
        self._linear = fit_linear(columns.x, y, weights, self.random.structure, reml=reml)
        self.sigma = self._linear.sigma
        self._adopt(self._linear.fit)
        if reml:  # That likelihood depends on the columns' scale, and R's is that of the design.
            self.log_lik += float(np.log(columns.to_coefficients.diagonal()).sum())

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, reml=self._reml)

    @cached_property
    def _by_other_criterion(self) -> Self:
        return type(self)(self.problem.aside(), reml=not self._reml)

    def by_maximum_likelihood(self) -> Self:
        """Restricted likelihoods of different fixed effects cannot be compared."""
        return self._by_other_criterion if self._reml else self

    @property
    def n_parameters(self) -> int:
        return super().n_parameters + 1

    @cached_property
    def errors(self) -> Errors:
        covariance, df = self.parameters.covariance, self._linear.satterthwaite.df
        return Errors(self.problem.corrections, covariance, df, _RESTRICTED, lambda: self._sound)

    @cached_property
    def _sound(self) -> SmallSample | None:
        restricted = self if self._reml else self._by_other_criterion
        if restricted.failed:
            return None
        return restricted.few_levels() or restricted._linear.satterthwaite

    def _errors_of_ratio(self) -> Errors:
        covariance = self.by_maximum_likelihood().parameters.covariance
        return replace(self.errors, covariance=covariance, correction=_F_TEST)

    def predict(
        self, newdata: Table, kind: MixedPrediction = "average", allow_new_levels: bool = False
    ) -> Predicted:
        new = NewRows(self, newdata, kind, allow_new_levels)
        weights = self.parameters.weights(self.design_at(new.frame))
        eta = (weights @ self.parameters.values)[:, None] + new.shift()
        if new.conditional and new.has_intervals:
            return new.with_intervals(Predicted(eta, None), np.ones_like(eta), weights)
        return Predicted(eta, None if new.conditional else weights)
