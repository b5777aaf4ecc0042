"""A multinomial logit model with correlated random effects by category."""

from typing import Self

import numpy as np

from radstat_server.answer.schema import MixedPrediction
from radstat_server.data.table import Table
from radstat_server.models.fit import Predicted
from radstat_server.models.grades import read_categories
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.fit import MixedFit
from radstat_server.models.multilevel.new_rows import LOG_ODDS, NewRows, Scale
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.multilevel.averages import SOFTMAX_POINTS, average_softmax, softmax
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.likelihoods import Multinomial

MAX_CATEGORIES = 10


class MultinomialMixedFit(MixedFit):
    link = LOG_ODDS
    measure = "odds_ratio"
    weights_count = True
    separator = "~"

    def __init__(self, problem: Problem, reference: str | None = None) -> None:
        problem, self._reference = problem.without_blank_outcome(), reference
        outcome = read_categories(problem, reference, MAX_CATEGORIES)
        self.outcome_levels, self.categories = outcome.levels, outcome.levels[1:]
        super().__init__(problem, RandomPart(problem.frame, self.categories))
        if problem.unit_weights.max() <= 1:
            self.random.check_replication(counting_slopes=False)
        self.design = problem.frame.design()
        self.columns = Columns.for_link(self.design.matrix, self.design.names)
        likelihood = Multinomial(outcome.codes, len(outcome.levels), problem.unit_weights)
        self._adopt(self._maximise(Model(likelihood, self.columns.x, np.zeros(problem.n))))

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self._reference)

    def _coefficients(self) -> tuple[Bools, Floats, Floats, Floats]:
        """They go category by category, while the parameters go column by column."""
        columns, units = self.columns, np.eye(len(self.categories))
        return (
            np.tile(columns.is_kept, len(units)),
            np.kron(units, columns.null_space).astype(np.float64),
            np.tile(columns.sizes, len(units)),
            np.vstack([np.kron(columns.to_coefficients, unit) for unit in units]),
        )

    @property
    def listed(self) -> Bools:
        return np.ones_like(self.parameters.kept)

    def predict(
        self, newdata: Table, kind: MixedPrediction = "average", allow_new_levels: bool = False
    ) -> Predicted:
        new = NewRows(self, newdata, kind, allow_new_levels)
        x = self.columns.at(self.design_at(new.frame))

        def linear(beta: Floats, shift: Floats) -> Floats:
            return x @ beta.reshape(-1, shift.shape[1]) + shift

        def probabilities(eta: Floats, spread: Floats) -> Floats:
            return average_softmax(eta, spread) if spread.any() else softmax(eta)

        levels = self.outcome_levels
        return new.predict(Scale(linear, probabilities, LOG_ODDS, levels, SOFTMAX_POINTS))
