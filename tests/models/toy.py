"""A model that radstat does not have: exponential waiting times, with a log link for the mean."""

import numpy as np

from radstat_server.models.fit import LOG, Fit
from radstat_server.models.outcomes import numeric_outcome
from radstat_server.models.parameters import Parameters
from radstat_server.numerics import least_squares
from radstat_server.numerics.sandwich import Scores


class WaitingTimeFit(Fit):
    link = LOG
    measure = "ratio_of_means"

    def __init__(self, problem):
        self.problem, self.design = problem, problem.frame.design()
        y, weights = numeric_outcome(problem.frame), problem.unit_weights
        solution = least_squares.solve(self.design.matrix, np.log(y), weights)
        x, beta = self.design.matrix[:, solution.kept], solution.coefficients[:, 0]
        for _ in range(50):  # Fisher's scoring, whose information is X'WX.
            eta = x @ beta + problem.frame.offset()
            by_row = x * (weights * (y / np.exp(eta) - 1))[:, None]
            beta = beta + solution.unscaled @ by_row.sum(axis=0)
        self.parameters = Parameters.of_columns(
            self.design.matrix, solution, beta, solution.unscaled
        )
        self.log_lik = float(weights @ (-eta - y / np.exp(eta)))
        self._scores = Scores(solution.unscaled, by_row, x * np.sqrt(weights)[:, None])

    def refit(self, problem):
        return WaitingTimeFit(problem)

    def scores(self):
        return self._scores
