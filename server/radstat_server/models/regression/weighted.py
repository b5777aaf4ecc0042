"""A linear or generalized linear model, as the weighted least squares that both are."""

from abc import abstractmethod
from functools import cached_property

import numpy as np

from radstat_server.answer.schema import WarningCode
from radstat_server.models.fit import Fit
from radstat_server.models.parameters import Parameters
from radstat_server.numerics import sandwich
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.least_squares import LeastSquares


class WeightedFit(Fit):
    solution: LeastSquares
    weights: Floats | None  # The working weights.

    @abstractmethod
    def residuals(self) -> Floats:
        """The working residuals, which most calls never need."""

    @abstractmethod
    def deviance_with(self, x: Floats) -> float:
        """Of the same outcome and offset on other columns, or NaN if that fit fails."""

    @property
    def scarce_events(self) -> float | None:
        """Those that limit what counts can show of a curve. None if the test needs no help."""
        return None

    def deviances_adding(self, columns: Floats) -> Floats:
        """With each of these columns in turn beside the model's own, which must not span it."""
        return np.array([self.deviance_with(np.column_stack([self.x, own])) for own in columns.T])

    def _parameters(self, beta: Floats) -> Parameters:
        covariance = self.dispersion * self.solution.unscaled
        return Parameters.of_columns(self.design.matrix, self.solution, beta, covariance)

    @property
    def df_residual(self) -> int:
        return self.problem.n - len(self.solution.kept)

    @cached_property
    def x(self) -> Floats:
        """The columns that are not aliased."""
        matrix = self.design.matrix
        return matrix if self.parameters.kept.all() else matrix[:, self.solution.kept]

    @cached_property
    def root_weights(self) -> Floats:
        return np.ones(self.problem.n) if self.weights is None else np.sqrt(self.weights)

    @cached_property
    def q(self) -> Floats:
        return self.x @ self.solution.inverse_r * self.root_weights[:, None]

    @cached_property
    def weighted_residuals(self) -> Floats:
        return self.residuals() * self.root_weights

    def scores(self) -> sandwich.Scores | None:
        if not self.dispersion > 0:
            return None
        by_row = self.q * self.weighted_residuals[:, None]
        hat = sandwich.leverages(self.q)
        return sandwich.Scores(
            self.solution.inverse_r, by_row, self.q, hat=hat, weights=self.weights
        )

    def warn_of_perfect_fit(self) -> None:
        self.problem.notes.warn(
            WarningCode.PERFECT_FIT,
            "The model fits every row exactly, so there are no intervals or tests.",
        )
