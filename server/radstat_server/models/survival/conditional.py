"""Conditional logistic regression: a Cox model in which all rows have one time."""

from typing import Self

import numpy as np

from radstat_server.answer import schema
from radstat_server.data.formula import Basis, Bundle
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.outcomes import read_events
from radstat_server.models.problem import Problem
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.models.survival.outcome import Outcome


class ClogitFit(CoxphFit):
    measure = "odds_ratio"
    separation = "Within the sets, the predictors tell some cases from their controls perfectly"

    def __init__(self, problem: Problem, ties: schema.CoxphTies, positive: str | None) -> None:
        self._positive = positive
        super().__init__(problem.without_blank_outcome(), ties=ties)
        if not self.informative_sets:
            raise InvalidInput(
                "formula",
                "No set has both a case and a control; strata() must name the matched sets.",
            )

    def _read(self, problem: Problem) -> tuple[Problem, Outcome]:
        if isinstance(outcome := problem.frame.response, Basis | Bundle):
            raise InvalidInput(
                "formula", f"The outcome {quote(outcome.name)} must be one column: case or control."
            )
        cases, label, self.r_outcome = read_events(outcome, self._positive)
        return problem, Outcome(None, np.ones(problem.n), cases == 1, label, outcome.name)

    @property
    def trials(self) -> None:
        """A matched study's size is not its number of cases: the controls tell as much."""
        return None

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self.ties, self._positive)

    @property
    def informative_sets(self) -> int:
        """Those with both a case and a control."""
        cases = np.bincount(self.strata.codes, self.outcome.event)
        return int(((cases > 0) & (cases < np.bincount(self.strata.codes))).sum())
