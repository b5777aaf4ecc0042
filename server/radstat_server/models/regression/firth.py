"""Logistic regression with Firth's penalty, whose estimates are finite even under separation."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Formula
from radstat_server.models.problem import Problem
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.numerics import irls, least_squares
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.firth import Factored, FirthLikelihood, FirthPoint, Profile


class FirthFit(GeneralizedFit):
    """Its log-likelihood and deviances include the penalty. The covariance is logistf's."""

    has_criteria = False  # The penalty depends on the columns' units.

    def __init__(
        self, problem: Problem, positive: str | None = None, penalised_by: Factored | None = None
    ) -> None:
        self._positive, self._penalised_by = positive, penalised_by
        self._profiles: dict[int, Profile] = {}
        super().__init__(problem, "binomial", "logit", positive)
        self.remedy = "; use fewer predictors, or look for extreme values"
        if self._top:
            self.log_lik += self._penalty

    def _maximise(self, model: irls.GlmModel) -> tuple[irls.GlmFit, Bools]:
        kept = least_squares.solve(model.x, np.empty((len(model.y), 0)), model.weights).kept
        own = Factored.of(model.x[:, kept])
        z = self._penalised_by or own
        self._likelihood = FirthLikelihood(z, model.y, model.weights, model.offset)
        self._top = top = self._likelihood.best(own, np.zeros(len(model.y)))
        beta = np.zeros(model.x.shape[1])
        if top:
            beta[kept] = np.linalg.solve(own.r, top.parameters)
        point = model.at(model.x @ beta + model.offset)
        assert point
        # Each row counts for its leverage more, half as an event and half as none.
        weights = (model.weights + (top.hat if top else 0)) * point.slope
        solution = least_squares.solve(model.x, point.eta, weights)
        converged = top is not None and np.array_equal(solution.kept, kept)
        return irls.GlmFit(point, beta, solution, weights, 0, converged), np.zeros(
            len(weights), bool
        )

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self._positive)

    def nested(self, formula: Formula) -> Self:
        return type(self)(self.problem.with_formula(formula), self._positive, self._likelihood.z)

    @property
    def _penalty(self) -> float:
        assert self._top
        model, eta = self.task.model, self._top.eta
        return self._top.log_lik - float(model.weights @ (model.y * eta - np.logaddexp(0, eta)))

    @property
    def deviance(self) -> float:
        return self.core.point.deviance - 2 * self._penalty if self.converged else math.nan

    @property
    def null_deviance(self) -> float:
        return self.deviance_with(self.design.matrix[:, : self.design.has_intercept])

    def deviance_with(self, x: Floats) -> float:
        """Of fewer columns or more. The gap from `deviance` has the larger model's penalty."""
        if not self._top:
            return math.nan
        kept = least_squares.solve(x, np.empty((len(x), 0))).kept
        other, likelihood = Factored.of(x[:, kept]), self._likelihood
        own: FirthPoint | None = self._top
        if len(kept) > self.rank:
            likelihood = replace(likelihood, z=other)
            own = likelihood.best(Factored.of(self.x), self._top.eta)
        theirs = likelihood.best(other, self._top.eta, np.zeros(len(x)))
        return self.deviance + 2 * (own.log_lik - theirs.log_lik) if own and theirs else math.nan

    @property
    def trials(self) -> None:
        """The penalty does the work of Bartlett's factor."""

    def scores(self) -> None:
        """Under separation the residuals are near 0, and a sandwich would be far too small."""

    def _profile(self, place: int) -> Profile:
        if place not in self._profiles:
            assert self._top
            j, parameters = int(np.searchsorted(self.solution.kept, place)), self.parameters
            others = Factored.of(np.delete(self.x, j, axis=1))
            self._profiles[place] = Profile(
                self._likelihood,
                self._top,
                self.x[:, j],
                others,
                parameters.values[j],
                math.sqrt(parameters.covariance[j, j]),
            )
        return self._profiles[place]

    def profile_limits(self, places: Ints, z: float) -> Floats:
        return np.array([[self._profile(j).limit(end) for end in (-z, z)] for j in places.tolist()])

    def profile_tests(self, places: Ints) -> Floats:
        return np.array([self._profile(j).test() for j in places.tolist()])

    def warn(self) -> None:
        super().warn()
        if self.converged and np.ptp(self.task.model.y) == 0:
            self.problem.notes.warn(
                WarningCode.SEPARATION,
                "Every row has the same outcome, so the estimates come from the penalty alone.",
            )
