"""`Survdiff`."""

import numpy as np

from radstat_server.analyses.survival import r_call
from radstat_server.analyses.survival.tables import SMALL_GROUPS, chi_squared_row
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.models.problem import prepare
from radstat_server.models.survival.grouping import groups_of, strata_of
from radstat_server.models.survival.outcome import (
    read_outcome,
    warn_of_negative_times,
    with_follow_up,
)
from radstat_server.numerics.survival.log_rank import LogRank, chi_squared, log_rank
from radstat_server.numerics.survival.risk_sets import RiskSets

_MAX_CELLS = 3 * 10**7
FEW_EXPECTED = 5


def survdiff(*, data: Table, formula: str, rho: float, as_r: bool) -> schema.SurvdiffResponse:
    problem = with_follow_up(prepare(data, formula, allow={"Surv", "strata"}, as_r=as_r))
    frame, notes = problem.frame, problem.notes
    outcome = read_outcome(frame)
    if outcome.start is not None:
        raise InvalidInput(
            "formula", "The log-rank test takes no start times; use the score test of coxph."
        )
    groups, strata = groups_of(problem, without=["strata"]), strata_of(frame)
    if len(groups.levels) < 2:
        raise InvalidInput(
            "formula", "`formula` makes one group; put a variable with two or more values after ~."
        )
    outcome.require_events()
    warn_of_negative_times(outcome.stop, notes)
    sets = RiskSets.of(outcome.follow_up(np.ones(len(frame)), strata.codes))
    if len(sets) * len(groups.levels) > _MAX_CELLS:
        raise OverLimit(
            "formula", f"Groups times event times pass the limit of {_MAX_CELLS:,}; merge groups."
        )

    found = log_rank(sets, groups.codes, rho)
    test = reported_test(found, "", notes.corrections)
    if test.df != len(groups.levels) - 1:
        notes.warn(
            WarningCode.GROUPS_NOT_COMPARED,
            "Some groups are never at risk together at an event, so the test cannot compare them.",
        )
    elif rho == 0 and found.expected.min() < FEW_EXPECTED:
        notes.warn(
            WarningCode.FEW_EVENTS,
            "A group expects fewer than five events, so the p-value is approximate.",
        )
    names, sizes = groups.levels, np.bincount(groups.codes).tolist()
    method = {0.0: "Log-rank test", 1.0: "Peto-Peto test"}.get(rho, f"G-rho test, rho = {rho:g}")
    return schema.SurvdiffResponse(
        groups=[
            schema.SurvdiffGroup(group=name, n=n, observed=observed, expected=expected)
            for name, n, observed, expected in zip(
                names, sizes, found.observed, found.expected, strict=True
            )
        ],
        statistic=test.statistic,
        df=test.df,
        p_value=test.p_value,
        variance=schema.Matrix(row_names=names, column_names=names, values=found.variance.ravel()),
        info=notes.info(
            method=method + (f", within {len(strata.levels):,} strata" if strata.name else ""),
            n=len(frame),
            positive=outcome.positive,
            r_call=r_call.script(problem, problem.r_fit("survdiff", *r_code.options(rho=rho))),
        ),
    )


def reported_test(found: LogRank, table: str, corrections: Corrections) -> schema.ChiSquaredRow:
    statistic, df = chi_squared(found.observed - found.expected, found.variance)
    sound, in_r = (chi_squared_row("", statistic / x, df) for x in (found.overstatement, 1))
    return corrections.row(table, SMALL_GROUPS, sound=sound, in_r=in_r)
