"""Logistic regression for an outcome of unordered categories."""

import math
from typing import Self

import numpy as np

from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.evaluator import MAX_CELLS
from radstat_server.errors import OverLimit
from radstat_server.limits import LIMITS
from radstat_server.models.fit import Fit, Predicted
from radstat_server.models.grades import read_categories
from radstat_server.models.outcomes import refuse_blanks
from radstat_server.models.parameters import Parameters, column_sizes, is_estimable
from radstat_server.models.problem import Problem
from radstat_server.numerics import least_squares, multinomial
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.families import LINKS
from radstat_server.numerics.sandwich import Scores

MAX_CATEGORIES = 30


class MultinomialFit(Fit):
    """The coefficients go category by category."""

    link = LINKS["logit"]
    measure = "odds_ratio"
    weights_count = True
    separation = "The predictors rule out some category in some rows"

    def __init__(self, problem: Problem, reference: str | None = None) -> None:
        self.problem, self.design, self._reference = problem, problem.frame.design(), reference
        refuse_blanks(problem.frame.response)
        self._outcome = read_categories(problem, reference, MAX_CATEGORIES)
        self.outcome_levels, self.categories = self._outcome.levels, self._outcome.levels[1:]
        matrix, m = self.design.matrix, len(self.categories)
        _check_size(problem.n, matrix.shape[1], m)
        self._basis = basis = self._orthogonalised(matrix)
        self._x = matrix[:, basis.kept]
        core = multinomial.fit(self._x, basis.inverse_r, self._outcome.codes, problem.unit_weights)
        self.converged = core.converged
        self.log_lik = core.log_likelihood if core.converged else math.nan
        self.parameters = Parameters(
            core.coefficients.ravel(),
            core.covariance,
            np.tile(np.isin(np.arange(matrix.shape[1]), basis.kept), m),
            np.kron(np.eye(m), basis.null_space).astype(np.float64),
            core.diverging,
            lambda: np.tile(column_sizes(matrix), m),
            core.converged,
        )

    def _orthogonalised(self, x: Floats) -> least_squares.LeastSquares:
        return least_squares.solve(x, np.empty((len(x), 0)), self.problem.unit_weights)

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self._reference)

    @property
    def null_deviance(self) -> float:
        x, weights = self._x[:, : self.design.has_intercept], self.problem.unit_weights
        null = multinomial.fit(x, self._orthogonalised(x).inverse_r, self._outcome.codes, weights)
        return -2 * null.log_likelihood if null.converged else math.nan

    @property
    def trials(self) -> float:
        return self.problem.size

    def _probabilities(self, x: Floats) -> Floats:
        beta = self.parameters.values.reshape(len(self.categories), x.shape[1])
        return np.exp(multinomial.log_probabilities(x, beta))

    def scores(self) -> Scores:
        """In the orthogonal columns. A row's information is its score's expected square."""
        p, weights, n = self._probabilities(self._x), self.problem.unit_weights, self.problem.n
        z, indicators = self._x @ self._basis.inverse_r, np.eye(p.shape[1])[:, 1:]

        def score_if(outcome: Floats, factor: Floats) -> Floats:
            gaps = (outcome - p[:, 1:]) * factor[:, None]
            return (gaps[:, :, None] * z[:, None, :]).reshape(n, -1)

        roots = [score_if(own, np.sqrt(weights * p[:, c])) for c, own in enumerate(indicators)]
        bread = self.parameters.covariance @ np.kron(np.eye(len(self.categories)), self._basis.r.T)
        return Scores(bread, score_if(indicators[self._outcome.codes], weights), np.vstack(roots))

    def predict_at(self, new: ModelFrame) -> Predicted:
        x, parameters = self.design_at(new), self.parameters
        probabilities = self._probabilities(x[:, self._basis.kept])
        # Every category's log odds must be estimable, so its part of each free direction counts.
        diverging = np.zeros((len(parameters.kept), parameters.diverging.shape[1]))
        diverging[parameters.kept] = parameters.diverging
        parts = np.hstack(
            np.split(np.hstack([parameters.aliases, diverging]), len(self.categories))
        )
        parts[np.abs(parts) < 1e-9 * np.abs(parts).max(initial=0)] = 0
        known = is_estimable(x, parts, column_sizes(self.design.matrix)) & parameters.found
        probabilities[~known] = np.nan
        return Predicted(probabilities, None, outcomes=self.outcome_levels)

    def warn(self) -> None:
        super().warn()
        rarest = np.bincount(self._outcome.codes, self.problem.unit_weights).min()
        slopes = self._x.shape[1] - self.design.has_intercept
        self.problem.warn_of_few(rarest, "in the rarest category", slopes)


def _check_size(n: int, width: int, m: int) -> None:
    most = LIMITS.max_design_width
    if m * width > most or n * m * m * width > MAX_CELLS:
        raise OverLimit(
            "formula",
            f"The outcome has {m + 1:,} categories and the design {width:,} columns; the limits "
            f"are {most:,} coefficients (max_design_width), and {MAX_CELLS:,} for rows times "
            "coefficients times categories.",
        )
