"""Fine and Gray's model of one cause's cumulative incidence."""

from dataclasses import replace
from typing import Self

import numpy as np

from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.models import terms
from radstat_server.models.fit import LOG, Predicted
from radstat_server.models.outcomes import refuse_blanks
from radstat_server.models.problem import Problem
from radstat_server.models.survival.fit import PartialFit
from radstat_server.models.survival.grouping import everyone
from radstat_server.models.survival.new_rows import at_new_rows
from radstat_server.models.survival.outcome import surv_parts, times_in
from radstat_server.numerics.arrays import Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.sandwich import Scores
from radstat_server.numerics.survival import cox, fine_gray
from radstat_server.numerics.survival.follow_up import FollowUp
from radstat_server.numerics.survival.risk_sets import RiskSets

_MOST_CENSORING_GROUPS = 50


def time_and_cause(frame: ModelFrame) -> tuple[Column, Factor]:
    kind, columns = surv_parts(frame)
    if kind != "right" or len(columns) != 2:
        raise InvalidInput("formula", "Write Surv(time, cause), with one row for each subject.")
    return columns[0], columns[1].as_factor()


class FineGrayFit(PartialFit):
    """Its likelihood is a weighted one, so it needs robust errors for any test."""

    link = LOG
    measure = "subdistribution_hazard_ratio"
    has_own_baseline = True

    def __init__(
        self, problem: Problem, failcode: str, censored: str, cengroup: str | None = None
    ) -> None:
        self.problem, self.positive = problem, failcode
        self.censored, self.cengroup, self.strata = censored, cengroup, everyone(problem.n)
        time, cause = time_and_cause(frame := problem.frame)
        event = cause.rows_at(failcode)
        if not event.any():
            raise InvalidInput("failcode", f"No row has the cause {quote(failcode)}; check it.")
        self.competes = ~(event | cause.rows_at(censored))
        self.design, one = terms.without_baseline(frame), np.zeros(problem.n, dtype=np.intp)
        self.follow_up = rows = FollowUp.of(None, times_in(time), event, problem.unit_weights, one)
        sets = RiskSets.of(rows)
        self._censoring = fine_gray.censoring_curves(rows, sets, self.competes, self._groups())
        x = cox.centred(self.design.matrix, one, np.arange(problem.n))
        self._maximise(
            fine_gray.SubdistributionLikelihood(sets, x, frame.offset(), False, self._censoring)
        )

    def _groups(self) -> Ints:
        if not self.cengroup:
            return np.zeros(self.problem.n, dtype=np.intp)
        groups = self.problem.frame.column(self.cengroup).as_factor().without_unused()
        if len(groups.levels) > _MOST_CENSORING_GROUPS:
            raise OverLimit(
                "cengroup",
                f"`cengroup` passes the limit of {_MOST_CENSORING_GROUPS} groups; merge some.",
            )
        return groups.codes

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self.positive, self.censored, self.cengroup)

    def scores(self) -> Scores:
        scores, rows = self.core.scores(np.arange(self.problem.n)), self.follow_up
        psi = fine_gray.censoring_scores(self.core, rows, self.competes, self._censoring)
        scores.by_piece[:, 1:] += rows.weights[:, None] * psi
        return replace(scores, source=None)

    def predict(self, newdata: Table) -> Predicted:
        """The subdistribution hazard over that of a row whose columns are all 0."""
        return self.predict_at(at_new_rows(self.problem, newdata))

    def observed_at(self, new: ModelFrame, horizon: float | None = None) -> Observed:
        time, cause = time_and_cause(new)
        refuse_blanks(cause)
        event = cause.rows_at(self.positive)
        competing = ~(event | cause.rows_at(self.censored))
        return Observed.survival(times_in(time), event, horizon, competing)
