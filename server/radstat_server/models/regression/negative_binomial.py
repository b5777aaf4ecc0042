"""The negative binomial model, with θ given or estimated."""

import copy
import math
from dataclasses import replace
from functools import cached_property
from typing import Self

from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import Correction, HypothesisTest, RegressionLink, WarningCode
from radstat_server.data.formula import Formula
from radstat_server.models.fit import Restriction
from radstat_server.models.problem import Problem
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.small_samples import is_wider
from radstat_server.models.standard_errors import Errors
from radstat_server.numerics import irls, negative_binomial
from radstat_server.numerics.arrays import Bools
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.separation import separated_in
from radstat_server.numerics.small_samples import OneScale

_FEW_ROWS = cited(
    description="Because theta was estimated from few rows, variances were multiplied by "
    "n/(n - p) for p coefficients, and intervals and tests used t or F, as in a linear model",
    after=["McCullagh and Nelder 1989"],
)


class FixedThetaFit(GeneralizedFit):
    """As in R's glm, the dispersion is estimated too, though the likelihood has none."""

    def __init__(self, problem: Problem, link: RegressionLink | None, theta: float) -> None:
        self.theta = theta
        shape = negative_binomial.family(theta)
        super().__init__(problem, "negative_binomial", link, shape=shape)
        if self.converged:
            self.log_lik = negative_binomial.log_likelihood(self.theta, self.core.point)

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self._options[1], self.theta)

    @property
    def n_parameters(self) -> int:
        return len(self.parameters.values)


class NegativeBinomialFit(FixedThetaFit):
    """As in R, its deviance, profiles and tests of terms hold θ at the estimate."""

    def __init__(self, problem: Problem, link: RegressionLink | None, held: float | None = None):
        self._is_held, self._compares_whole = held is not None, False
        super().__init__(problem, link, held or math.inf)

    def _maximise(self, model: irls.GlmModel) -> tuple[irls.GlmFit, Bools]:
        core, separated = super()._maximise(model)
        if not self._is_held and core.converged and not separated.all():
            core, self.theta = negative_binomial.fit(core)
            separated = separated_in(core)
        self.task = replace(self.task, model=core.point.model)
        return core, separated

    @property
    def known_dispersion(self) -> bool:
        return True

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self._options[1])

    def by_maximum_likelihood(self) -> Self:
        """Against `reduced`, each model has its own θ, as in R's anova of two fits."""
        whole = copy.copy(self)
        whole._compares_whole = True
        return whole

    def nested(self, formula: Formula) -> Self:
        problem = self.problem.with_formula(formula)
        if self._compares_whole:
            return self.refit(problem).by_maximum_likelihood()
        return type(self)(problem, self._options[1], self.theta)

    @property
    def deviance(self) -> float:
        return -2 * self.log_lik if self._compares_whole else super().deviance

    @property
    def n_parameters(self) -> int:
        return len(self.parameters.values) + 1

    @property
    def theta_std_error(self) -> float:
        if math.isinf(self.theta) or not self.converged:
            return math.nan
        information = negative_binomial.theta_information(self.theta, self.core.point)
        return information**-0.5 if information > 0 else math.nan

    @cached_property
    def _df(self) -> float:
        return self.problem.size - self.rank

    @cached_property
    def _inflation(self) -> float | None:
        """What maximum likelihood takes from a variance. None where that hardly matters."""
        if self._df < 1:
            return None
        inflation = self.problem.size / self._df
        return inflation if is_wider(math.sqrt(inflation), self._df) else None

    @cached_property
    def errors(self) -> Errors:
        covariance, inflation = self.parameters.covariance, self._inflation
        sound = OneScale(inflation * covariance, self._df) if inflation else None
        return Errors(
            self.problem.corrections, covariance, correction=_FEW_ROWS, find=lambda: sound
        )

    @property
    def scarce_events(self) -> float:
        """However large the counts, θ rests on the rows."""
        return min(self._rarer_events, self.problem.size)

    def profile_cut(self, level: float) -> tuple[Correction, float] | None:
        if not self._inflation:
            return None
        return _FEW_ROWS, math.sqrt(self._inflation) * t_quantile((1 + level) / 2, self._df)

    def sound_ratio(
        self, table: str, in_r: HypothesisTest, restriction: Restriction | None = None
    ) -> HypothesisTest:
        if not self._inflation or math.isnan(in_r.statistic):
            return in_r
        n, drop = self.problem.size, in_r.statistic
        if table == "comparison":  # There the smaller model's θ has absorbed some of the effect.
            drop = n * math.expm1(min(drop / n, 100))
        sound = ratio_test(drop / in_r.df, self._inflation, in_r.df, self._df)
        return self.problem.corrections.row(table, _FEW_ROWS, sound=sound, in_r=in_r)

    def warn(self) -> None:
        super().warn()
        if self.converged and math.isinf(self.theta):
            self.problem.notes.warn(
                WarningCode.BOUNDARY,
                "The counts vary no more than Poisson's do, so theta has no finite estimate and "
                "the fit is the Poisson model's.",
            )
