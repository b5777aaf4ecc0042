"""Where the bootstrap finds only part of the optimism, and so is refused.

A replicate's model is tested in the whole sample, which holds the rows that it learnt from. The
more a model can memorise, the more that flatters it (Efron and Tibshirani 1997).
"""

from collections.abc import Sequence

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.errors import InvalidInput, plural
from radstat_server.models.learner import Learner
from radstat_server.numerics.arrays import Ints

_LEAST_PER_CANDIDATE = 3  # By simulation: see docs/prediction.md.
_NEAR_PERFECT, _NEGLIGIBLE = 0.99, 0.01


def too_many_candidates(learners: Sequence[Learner], units: Ints) -> str | None:
    """The reason to distrust the bootstrap, if the design gives one."""
    observed = learners[0].observed
    candidates = max(np.count_nonzero(learner.design.assign) for learner in learners)
    count, which = len(np.unique(units)), ""
    if observed.kind != "numbers":
        count, which = len(np.unique(units[observed.values == 1])), " with the event"
    if observed.kind == "events" and (rest := len(np.unique(units[observed.values == 0]))) < count:
        count, which = rest, " without the event"
    if count >= _LEAST_PER_CANDIDATE * candidates:
        return None
    return (
        f"it needs {_LEAST_PER_CANDIDATE} patients{which} for each candidate coefficient, and has "
        f"{count:,} for {plural(int(candidates), 'coefficient')}"
    )


def contradicted(
    apparent: schema.Estimate, corrected: schema.Estimate, cross_validated: schema.Estimate
) -> str | None:
    """The reason, if the measures of discrimination give one."""
    if corrected.estimate > cross_validated.conf_high:
        return "its estimate is above the cross-validated interval"
    excess = corrected.estimate - cross_validated.estimate
    if apparent.estimate > _NEAR_PERFECT and excess > _NEGLIGIBLE:
        return "the model fits its own rows all but perfectly"
    return None


def refuse_or_warn(reason: str | None, notes: Notes, *, as_r: bool) -> None:
    if reason is None:
        return
    problem = f"The bootstrap overstates performance here: {reason}."
    if not as_r:
        raise InvalidInput(
            "method", f"{problem} Leave out `method` to cross-validate, or set `as_r` to go on."
        )
    notes.warn(WarningCode.BOOTSTRAP_OPTIMISTIC, f"{problem} Report `cross_validated`.")
