"""Groups, strata and clusters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.factor_functions import crossed, padded
from radstat_server.data.formula.syntax import Node, function_of
from radstat_server.data.table import Factor
from radstat_server.errors import OverLimit
from radstat_server.models.problem import Problem
from radstat_server.models.terms import calls
from radstat_server.numerics.arrays import Ints

MAX_GROUPS = 1000


def everyone(rows: int) -> Factor:
    return Factor("", [""], np.zeros(rows, dtype=np.intp))


def strata_of(frame: ModelFrame) -> Factor:
    nodes = calls(frame, "strata")
    return frame.groups(nodes, ", ") if nodes else everyone(len(frame))


def name_strata(problem: Problem, strata: Factor) -> None:
    _name_groups(problem, strata, calls(problem.frame, "strata"))


def _name_groups(problem: Problem, groups: Factor, variables: Sequence[Node]) -> None:
    for name, parts in problem.frame.parts_of(groups, variables).items() if variables else ():
        problem.notes.name(name, parts)


def groups_of(problem: Problem, without: Sequence[str]) -> Factor:
    """The combinations of the formula's variables, labelled like "stage=I, sex=F".

    As in R, those after the first are padded to a common width.
    """
    frame, variables = problem.frame, []
    parts: list[Factor] = []
    for node, *others in frame.formula.terms.terms:
        if others:
            raise others[0].place.error("groups take no interactions; join the variables with +")
        if function_of(node) not in without:
            variables.append(node)
            part = frame.groups([node])
            prefix = "" if function_of(node) == "strata" else f"{node.text}="
            part = replace(part, levels=[prefix + level for level in part.levels])
            parts.append(padded(part) if parts else part)
    groups = crossed(parts, ", ") if parts else everyone(len(frame))
    limit_groups(groups, "formula")
    _name_groups(problem, groups, variables)
    return groups


def limit_groups(groups: Factor, field: str) -> None:
    if len(groups.levels) > MAX_GROUPS:
        raise OverLimit(
            field,
            f"`{field}` makes {len(groups.levels):,} groups, and the limit is {MAX_GROUPS:,}; "
            "group a continuous variable first.",
        )


def robust_clusters(problem: Problem, robust: bool | None, *, if_fractional: bool) -> Ints | None:
    """Each row's cluster when errors are to be robust, and otherwise None.

    `if_fractional` makes them robust by default where some weight is not a whole number.
    """
    if robust is False:
        if problem.cluster is not None:
            problem.notes.warn(
                WarningCode.CLUSTER_IGNORED, "The cluster has no effect, because `robust` is false."
            )
        return None
    if problem.cluster is not None:
        return problem.clusters
    fractional = if_fractional and problem.weights is not None and (problem.weights % 1).any()
    return np.arange(problem.n) if robust or fractional else None
