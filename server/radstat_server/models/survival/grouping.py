"""Groups, strata and clusters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.factor_functions import as_factor, crossed, padded
from radstat_server.data.formula.syntax import Node, function_of
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics.arrays import Floats, Ints

MAX_GROUPS = 1000


def everyone(rows: int) -> Factor:
    return Factor("", [""], np.zeros(rows, dtype=np.intp))


def calls(frame: ModelFrame, function: str) -> list[Node]:
    """Those in the model: one that was subtracted does not count."""
    nodes = (node for term in frame.formula.terms.terms for node in term)
    return [node for node in dict.fromkeys(nodes) if function_of(node) == function]


def refuse_in_interactions(frame: ModelFrame, *functions: str) -> None:
    for term in frame.formula.terms.terms:
        for node in term:
            if len(term) > 1 and function_of(node) in functions:
                raise node.place.error(f"add {function_of(node)}() as a term of its own")


def strata_of(frame: ModelFrame) -> Factor:
    nodes = calls(frame, "strata")
    return frame.groups(nodes, ", ") if nodes else everyone(len(frame))


def groups_of(frame: ModelFrame, without: Sequence[str]) -> Factor:
    """The combinations of the formula's variables, labelled like "stage=I, sex=F".

    As in R, those after the first are padded to a common width.
    """
    parts: list[Factor] = []
    for node, *others in frame.formula.terms.terms:
        if others:
            raise others[0].place.error("groups take no interactions; join the variables with +")
        if function_of(node) not in without:
            part = frame.groups([node])
            prefix = "" if function_of(node) == "strata" else f"{node.text}="
            part = replace(part, levels=[prefix + level for level in part.levels])
            parts.append(padded(part) if parts else part)
    groups = crossed(parts, ", ") if parts else everyone(len(frame))
    limit_groups(groups, "formula")
    return groups


def limit_groups(groups: Factor, field: str) -> None:
    if len(groups.levels) > MAX_GROUPS:
        raise OverLimit(
            field,
            f"`{field}` makes {len(groups.levels):,} groups, and the limit is {MAX_GROUPS:,}; "
            "group a continuous variable first.",
        )


def robust_clusters(
    frame: ModelFrame, cluster: str | None, robust: bool | None, weights: Floats, notes: Notes
) -> Ints | None:
    """Each row's cluster when errors are to be robust, and otherwise None."""
    refuse_in_interactions(frame, "cluster")
    given = [frame.value(node) for node in calls(frame, "cluster")]
    given += [frame.column(cluster)] if cluster else []
    if len(given) > 1:
        raise InvalidInput("cluster", "There are several clusters; give one, by name or cluster().")
    if robust is False:
        if given:
            notes.warn(
                WarningCode.CLUSTER_IGNORED, "The cluster has no effect, because `robust` is false."
            )
        return None
    if not given:
        return np.arange(len(frame)) if robust or (weights % 1).any() else None
    clusters = as_factor(given[0]).without_unused()
    if len(clusters.levels) < 2:
        raise InvalidInput(
            "cluster", f"{quote(given[0].name)} makes one cluster; robust errors need several."
        )
    return clusters.codes
