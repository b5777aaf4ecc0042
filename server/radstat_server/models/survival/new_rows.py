"""The rows of `newdata`, for which a model predicts."""

from dataclasses import dataclass, replace

import numpy as np

from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.factor_functions import recoded
from radstat_server.data.formula.syntax import Name, function_of
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.problem import Problem
from radstat_server.models.survival.grouping import strata_of
from radstat_server.models.terms import calls
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.survival.follow_up import TOLERANCE

_NO_HAZARD = -30.0  # The log of the hazard before any event.


def names_strata(frame: ModelFrame, newdata: Table) -> bool:
    """Whether each new row belongs to one stratum, as it must when strata change an effect."""
    strata = calls(frame, "strata")
    named = any(isinstance(n, Name) and n.name in newdata for s in strata for n in s.walk())
    return named or any(len(t) > 1 and s in t for t in frame.formula.terms.terms for s in strata)


def at_new_rows(problem: Problem, newdata: Table, *, strata: bool = True) -> ModelFrame:
    frame = problem.frame
    terms = frame.formula.terms
    ignored = {"cluster"} if strata else {"cluster", "strata"}
    nodes = [node for term in terms.terms for node in term if function_of(node) not in ignored]
    nodes += terms.calls("offset")
    # Without predictors there is one prediction, whatever `newdata` holds.
    new = problem.at(newdata, nodes) if nodes else replace(frame, rows=np.arange(1), data={})
    # A variable that was left out still decides how the others are coded.
    stand_ins = {
        node: value.take(np.zeros(len(new), np.intp)) for node, value in frame.values.items()
    }
    return replace(new, values=stand_ins | {node: new.value(node) for node in nodes})


def fitted_strata(new: ModelFrame, fitted: Factor) -> Ints:
    """Each row's stratum, or `MISSING` if it has none that was fitted."""
    return recoded(strata_of(new), fitted.levels).codes


@dataclass(frozen=True)
class Baseline:
    """The steps of a Cox model's baseline hazard: each one's stratum, time and logarithm."""

    strata: Factor
    stratum: Ints
    time: Floats
    log_steps: Floats

    def log_cumulative(self, new: ModelFrame, horizon: float) -> Floats:
        """For each new row. NaN in a stratum that was not fitted."""
        passed = self.time <= horizon + TOLERANCE * abs(horizon)
        totals = np.full(len(self.strata.levels), -np.inf)
        np.logaddexp.at(totals, self.stratum[passed], self.log_steps[passed])
        totals[np.isinf(totals)] = _NO_HAZARD
        return np.append(totals, np.nan)[fitted_strata(new, self.strata)]


def new_strata(new: ModelFrame, fitted: Factor) -> Ints:
    """Each row's stratum. One that was not fitted is refused."""
    known = set(fitted.levels)
    if unknown := [level for level in strata_of(new).levels if level not in known]:
        raise InvalidInput(
            "newdata",
            f"`newdata` is in the stratum {quote(unknown[0])}, which was not fitted; use "
            f"{listing(fitted.levels)}.",
        )
    return fitted_strata(new, fitted)
