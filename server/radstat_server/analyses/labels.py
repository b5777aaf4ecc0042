"""The words that a report needs of a call's tables, which it never sees."""

from collections.abc import Sequence
from dataclasses import replace

from radstat_server.analyses.schema import Comparison, FormulaParts, Info, ScaleGrade
from radstat_server.data.coding import is_scored_by_position
from radstat_server.data.formula.parser import parse
from radstat_server.data.formula.syntax import Call, Name, Node
from radstat_server.data.table import Factor, Table

_SCORED = ("rating", "score", "test")
_MOST_GRADES = 200
_MOST_NAMED_ROWS = 42


def comparison(first: str, second: str, dash: str = " - ") -> Comparison:
    return Comparison(name=f"{first}{dash}{second}", first=first, second=second)


def with_labels(
    info: Info,
    data: Table,
    newdata: Table | None,
    named: Sequence[tuple[str, str]],
    formula: str | None,
) -> Info:
    """`named` has each argument that names a column, with that column."""
    scale = next((data[name] for argument, name in named if argument in _SCORED), None)
    if isinstance(scale, Factor) and scale.ordered and len(scale.levels) <= _MOST_GRADES:
        info = replace(info, grades=_grades(scale.without_blank()))
    if formula:
        info = replace(info, formula=_parts(formula))
    if newdata:
        # A column that an argument names, such as a patient's ID, is no predictor.
        others = {name for _, name in named}
        predictors = {name: column for name, column in newdata.items() if name not in others}
        info = replace(info, newdata_labels=_row_labels(predictors))
    return info


def _parts(formula: str) -> FormulaParts:
    left, right = parse(formula, "formula")
    calls = {node.function: node for node in right.walk() if isinstance(node, Call)}
    clusters = calls["cluster"].children() if "cluster" in calls else ()
    return FormulaParts(
        outcome=_label(left) if left else "",
        time=_label(_time(left)) if isinstance(left, Call) and left.function == "Surv" else "",
        cluster=", ".join(map(_label, clusters)),
        has_strata="strata" in calls,
        has_tt="tt" in calls,
    )


def _label(node: Node) -> str:
    return node.name if isinstance(node, Name) else node.text.replace("`", "")


def _time(surv: Call) -> Node:
    """The time in `Surv(time, status)`, or the stop in `Surv(start, stop, status)`."""
    named = {key: node for key, node in surv.arguments if key}
    placed = (node for key, node in surv.arguments if not key)
    time, second, event = (named.get(x) or next(placed, None) for x in ("time", "time2", "event"))
    assert time
    return second if second and event else time


def _grades(scale: Factor) -> list[ScaleGrade]:
    if not is_scored_by_position(scale):
        return []
    return [ScaleGrade(label=word, number=place) for place, word in enumerate(scale.levels, 1)]


def _row_labels(table: Table) -> list[str]:
    """By the columns in which the rows differ."""
    columns = []
    for name, column in table.items():
        if len(column) > _MOST_NAMED_ROWS:
            return []
        factor = column.as_factor()
        cells = [factor.levels[code] if code >= 0 else "NA" for code in factor.codes]
        if len(set(cells)) > 1:
            columns.append([f"{name} = {cell}" for cell in cells])
    return [", ".join(row) for row in zip(*columns, strict=True)]
