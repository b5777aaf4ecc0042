"""A population-average model of clustered rows, by generalized estimating equations."""

import math
from dataclasses import replace
from typing import Self

from radstat_server.answer.schema import GeeCorstr, RegressionFamily, RegressionLink, WarningCode
from radstat_server.models.problem import Problem
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.numerics import gee, sandwich


class GeeFit(GeneralizedFit):
    """Of a problem with clusters. It has no likelihood, so it needs robust errors for any test."""

    def __init__(
        self,
        problem: Problem,
        family: RegressionFamily,
        link: RegressionLink | None = None,
        positive: str | None = None,
        corstr: GeeCorstr = "independence",
    ) -> None:
        super().__init__(problem, family, link, positive)
        self.corstr, self.log_lik, self.df_dispersion = corstr, math.nan, None
        self.equations = None
        # With infinite coefficients, or no residuals, the fit under independence stands.
        if self.parameters.diverging.size or not self.dispersion > 0:
            return
        clusters, model = self.problem.clusters, self.task.model.on_columns(self.solution.kept)
        assert clusters is not None
        start, exchangeable = self.parameters.values, corstr == "exchangeable"
        self.equations = found = gee.solve(model, start, clusters, exchangeable=exchangeable)
        self.converged, self.remedy = found is not None, "; try `corstr` = independence"
        self.parameters = replace(self.parameters, found=self.converged)
        if found:
            self.dispersion, covariance = (
                found.dispersion,
                found.dispersion * found.solution.unscaled,
            )
            self.parameters = replace(self.parameters, values=found.beta, covariance=covariance)

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, *self._options, self.corstr)

    @property
    def deviance(self) -> float:
        return math.nan

    def scores(self) -> sandwich.Scores | None:
        if not (found := self.equations):
            return super().scores()
        bread = found.solution.inverse_r
        q = found.x @ bread
        return sandwich.Scores(bread, q * found.residuals[:, None], q, hat=sandwich.leverages(q))

    def warn(self) -> None:
        super().warn()
        if self.corstr == "independence" or self.failed:
            return
        if not self.equations:
            message = "The correlation cannot be estimated, so independence was used in its place"
        elif self.equations.is_held:
            held = self.equations.correlation
            message = f"The correlation was estimated beyond its range, and was held at {held:.3g}"
        else:
            return
        self.problem.notes.warn(WarningCode.BOUNDARY, f"{message}. Robust errors allow for that.")
