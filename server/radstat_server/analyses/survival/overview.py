"""What a journal wants beside Kaplan-Meier curves: the follow-up, and a test of the groups."""

import math

import numpy as np

from radstat_server.analyses.survival.log_rank import FEW_EXPECTED, reported_test
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections
from radstat_server.numerics.arrays import Ints
from radstat_server.numerics.survival.curves import time_of_fall
from radstat_server.numerics.survival.follow_up import FollowUp
from radstat_server.numerics.survival.log_rank import against_expected

_MOST_GROUPS = 42  # As many as a figure has.
_MOST_CELLS = 10**7


def median_follow_up(rows: FollowUp) -> float:
    """The median of the Kaplan-Meier curve whose event is censoring (Schemper and Smith 1996)."""
    censored = np.bincount(rows.exit, rows.weights * ~rows.event)
    at_risk = np.bincount(rows.exit, rows.weights)[::-1].cumsum()[::-1]
    followed = (1 - censored / at_risk).cumprod()
    return time_of_fall(rows.times, followed, 0.5, last_step=False)


def log_rank_test(
    rows: FollowUp, groups: Ints, corrections: Corrections
) -> schema.CurveComparison | None:
    size = int(groups.max()) + 1
    if not 1 < size <= _MOST_GROUPS or not 0 < size * rows.event.sum() <= _MOST_CELLS:
        return None
    # With no late entry and no strata, counting is much quicker than building risk sets.
    events = np.bincount(rows.exit[rows.event], minlength=len(rows.times))
    passed = (events > 0).cumsum()  # A row is at risk at so many of the event times.
    width = passed[-1] + 1
    leaving = np.bincount(groups * width + passed[rows.exit], minlength=size * width)
    at_risk = leaving.reshape(size, width)[:, :0:-1].cumsum(axis=1, dtype=float)[:, ::-1]
    observed = np.bincount(groups[rows.event], minlength=size).astype(float)
    found = against_expected(observed, at_risk, events[events > 0].astype(float), 1.0)
    own = Corrections(corrections.as_r)
    test = reported_test(found, "log_rank", own)
    if test.df != size - 1 or math.isnan(test.p_value):
        return None
    corrections.include(own, own.r_figures)
    return schema.CurveComparison(
        statistic=test.statistic,
        df=test.df,
        p_value=test.p_value,
        has_few_events=bool(found.expected.min() < FEW_EXPECTED),
    )
