"""The rows of `newdata`, for which a model predicts."""

from dataclasses import replace

import numpy as np

from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.syntax import Name, function_of
from radstat_server.data.table import MISSING, Factor, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.problem import Problem
from radstat_server.models.survival.grouping import strata_of
from radstat_server.models.terms import calls
from radstat_server.numerics.arrays import Ints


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


def new_strata(new: ModelFrame, fitted: Factor) -> Ints:
    """Each row's, or `MISSING`."""
    found, place = strata_of(new), {level: i for i, level in enumerate(fitted.levels)}
    if unknown := [level for level in found.levels if level not in place]:
        raise InvalidInput(
            "newdata",
            f"`newdata` is in the stratum {quote(unknown[0])}, which was not fitted; use "
            f"{listing(fitted.levels)}.",
        )
    return np.array([*(place[level] for level in found.levels), MISSING])[found.codes]
