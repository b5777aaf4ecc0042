"""The linear model."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from radstat_server.data.table import Numbers, Table
from radstat_server.models.fit import Predicted
from radstat_server.models.outcomes import numeric_outcome
from radstat_server.models.problem import Problem
from radstat_server.models.regression.weighted import WeightedFit
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats

_PERFECT = 1e-27  # Of the outcome's sum of squares; less is rounding error.


class LeastSquaresFit(WeightedFit):
    measure = "difference"
    tests_terms_by = "car"

    def __init__(self, problem: Problem) -> None:
        self.problem, self.design, self.weights = problem, problem.frame.design(), problem.weights
        self.y = numeric_outcome(problem.frame)
        self._target = self.y - problem.frame.offset()
        self.solution = least_squares.solve(self.design.matrix, self._target, self.weights)
        self.squares = self.solution.effects[:, 0] ** 2  # Of each kept column, in turn.
        n, df, rss = problem.n, self.df_residual, float(self.solution.residual_products[0, 0])
        self._rss = rss = 0 if df == 0 or rss <= _PERFECT * self.squares.sum() else rss
        self.dispersion = rss / df if df else math.nan
        self.df_dispersion = self.df_robust = df
        self.parameters = self._parameters(self.solution.coefficients[:, 0])
        log_weights = 0 if self.weights is None else np.log(self.weights).sum()
        self.log_lik = (
            (log_weights - n * (np.log(2 * np.pi * rss / n) + 1)) / 2 if rss else math.nan
        )

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem)

    @property
    def deviance(self) -> float:
        return self._rss

    @property
    def explained(self) -> float:
        return float(self.squares[self.design.has_intercept :].sum())

    @property
    def r_squared(self) -> float:
        total = self.explained + self._rss
        return self.explained / total if total > _PERFECT * self.squares.sum() else math.nan

    @property
    def adj_r_squared(self) -> float:
        df_total = self.problem.n - self.design.has_intercept
        return 1 - (1 - self.r_squared) * df_total / (self.df_residual or math.nan)

    def residuals(self) -> Floats:
        return self._target - self.x @ self.parameters.values

    def deviance_with(self, x: Floats) -> float:
        return float(least_squares.solve(x, self._target, self.weights).residual_products[0, 0])

    def deviances_adding(self, columns: Floats) -> Floats:
        """Without refitting: only what the model leaves of a column can explain its residuals."""
        left = np.column_stack([columns * self.root_weights[:, None], self.weighted_residuals])
        for _ in range(2):  # A second pass restores the orthogonality that rounding costs.
            left -= self.q @ (self.q.T @ left)
        left, residuals = left[:, :-1], left[:, -1:]
        left *= (residuals.T @ left) / np.einsum("ij,ij->j", left, left)
        left -= residuals
        return np.asarray(np.einsum("ij,ij->j", left, left))

    def predict(self, newdata: Table) -> Predicted:
        return replace(super().predict(newdata), noise=self.noise(newdata))

    def noise(self, newdata: Table) -> Floats | float:
        """A new observation's variance: unknown if it is not constant and it has no weight."""
        if self.errors.robust:
            return math.nan
        if self.weights is None:
            return self.dispersion
        column = newdata.get(self.problem.weights_column or "")
        if not isinstance(column, Numbers):
            return math.nan
        return self.dispersion / np.where(column.values > 0, column.values, np.nan)

    def warn(self) -> None:
        super().warn()
        slopes = self.rank - self.design.has_intercept
        self.problem.warn_of_few(self.problem.n, "observations", slopes)
        if not self._rss:
            self.warn_of_perfect_fit()
