"""The words that a report needs of a call's tables, which it never sees."""

import contextlib
import itertools
import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

from radstat_server.answer.schema import (
    ColumnLabel,
    Comparison,
    FormulaParts,
    Info,
    Logarithm,
    ScaleGrade,
)
from radstat_server.data.coding import find_level, is_scored_by_position
from radstat_server.data.formula.parser import parse
from radstat_server.data.formula.syntax import Call, Chain, Literal, Name, Node, function_of
from radstat_server.data.formula.terms import SPECIALS, Formula, parse_formula
from radstat_server.data.formula.words import TIMES, Vocabulary, formula_in_words, label_of
from radstat_server.data.table import Factor, Label, SentTable, Table
from radstat_server.data.times import Durations
from radstat_server.errors import Refusal

_SCORED = ("rating", "score", "test")
_PLAIN = re.compile(r"[\w\s.~+-]*")
_HOLDERS = {*SPECIALS, "ns", "bs", "poly"}  # A result may name what these hold.
_BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}
_MOST_GRADES = 200
_MOST_NAMED_ROWS = 42


def comparison(first: str, second: str, dash: str = " - ") -> Comparison:
    return Comparison(name=f"{first}{dash}{second}", first=first, second=second)


def pairs(
    names: Sequence[str], reference: str | None, dash: str = " - "
) -> dict[tuple[int, int], Comparison]:
    """By their places: each against the reference, or else each against every later one."""
    places = list(itertools.combinations(range(len(names)), 2))
    if reference is not None:
        base = find_level(names, reference, "reference")
        places = [(other, base) for other in range(len(names)) if other != base]
    return {(i, j): comparison(names[i], names[j], dash) for i, j in places}


def with_labels(
    info: Info,
    data: SentTable,
    newdata: Table | None,
    named: Sequence[tuple[str, str]],
    formula: str | None,
    formulas: Sequence[str],
) -> Info:
    """`named` has each argument that names a column, with that column."""
    known = Vocabulary(_of_columns(data))
    # A sum of plain columns without labels has nothing to be called but its names.
    parsed = whole_formulas([x for x in formulas if known.labels or not _PLAIN.fullmatch(x)], data)
    labels = {name: Label(own.text or name, own.unit) for name, own in known.labels.items()}
    for own in parsed.values():
        labels = _of_formula(own, known, info) | labels
    for source, own in parsed.items():
        is_whole = not any(isinstance(x, Name) and x.name == "." for x in own.right.walk())
        if source != formula and is_whole and own.terms.terms and _has_labels(own, data):
            labels.setdefault(source, Label(formula_in_words(own, known)))
    shown = [ColumnLabel(name=x, label=text, unit=unit) for x, (text, unit) in labels.items()]
    words: dict[str, Any] = {"labels": [x for x in shown if x.unit or x.label != x.name]}
    scale = next((data[name] for argument, name in named if argument in _SCORED), None)
    if isinstance(scale, Factor) and scale.ordered and len(scale.levels) <= _MOST_GRADES:
        words["grades"] = grades(scale.without_blank())
    if formula:
        parts = _parts(formula)
        if formula in parsed:
            said = formula_in_words(parsed[formula], known)
            is_labelled = _has_labels(parsed[formula], data)
            parts = parts.changed(description=said if is_labelled else "", in_words=said)
        words["formula"] = parts
    if newdata:
        # A column that an argument names, such as a patient's ID, is no predictor.
        others = {name for _, name in named}
        predictors = {name: column for name, column in newdata.items() if name not in others}
        words["newdata_labels"] = _row_labels(predictors, known)
    return info.changed(**words)


def _of_columns(data: SentTable) -> dict[str, Label]:
    """A duration's unit is the one that it is counted in, whatever was declared."""
    labels = {name: label for name, label in data.labels.items() if name in data}
    for name, column in data.items():
        if isinstance(column, Durations):
            labels[name] = Label(labels.get(name, Label("")).text, column.unit)
    return labels


def whole_formulas(sources: Iterable[str], data: Table) -> dict[str, Formula]:
    """By their text. One such as . ~ . - x, which only takes terms from another, is left out."""
    parsed, allowed = {}, {*SPECIALS, "|"}
    for text in sources:
        with contextlib.suppress(Refusal):
            parsed[text] = parse_formula(text, data, allow=allowed, needs_response=False, wide=True)
    return parsed


def _has_labels(formula: Formula, data: SentTable) -> bool:
    variables = filter(None, [formula.response, *formula.predictors])
    return any(isinstance(x, Name) and x.name in data.labels for v in variables for x in v.walk())


def _of_formula(formula: Formula, known: Vocabulary, info: Info) -> dict[str, Label]:
    """By each name that a result may give to a variable or a term."""
    variables = [*filter(None, [formula.response]), *formula.predictors]
    inner = [x for v in variables if function_of(v) in _HOLDERS for x in v.children()]
    counted = {use.term: use.unit for use in info.time_units}
    labels = {}
    for node in (x for x in (*variables, *inner) if not isinstance(x, Literal)):
        own = label_of(node, known)
        if isinstance(node, Chain) and node.text in counted:  # A difference of dates.
            own = Label(own.text, counted[node.text])
        labels[node.text] = labels[_label(node)] = own
        if info.positive in (codings := {f"{node.text} = {code}": code for code in "12"}):
            labels[info.positive] = Label(f"{own.text} = {codings[info.positive]}")
    terms = [*formula.terms.terms, *(random.group for random in formula.random)]
    for term in (term for term in terms if len(term) > 1):
        words = TIMES.join(labels[node.text].text for node in term)
        labels[":".join(node.text for node in term)] = Label(words)
    return labels


def _parts(formula: str) -> FormulaParts:
    left, right = parse(formula, "formula")
    calls = {node.function: node for node in right.walk() if isinstance(node, Call)}
    clusters = calls["cluster"].children() if "cluster" in calls else ()
    surv = left if isinstance(left, Call) and left.function == "Surv" else None
    kind = dict(surv.arguments).get("type") if surv else None
    return FormulaParts(
        outcome=_label(left) if left else "",
        time=_label(_time(surv)) if surv else "",
        lacks_status=surv is not None and sum(key != "type" for key, _ in surv.arguments) == 1,
        has_bounds=isinstance(kind, Literal) and kind.value in ("interval", "interval2"),
        cluster=", ".join(map(_label, clusters)),
        has_strata="strata" in calls,
        has_tt="tt" in calls,
        pair=_pair(left),
        logged_outcome=logarithm_of(left),
        logged_predictor=logarithm_of(right),
    )


def _pair(left: Node | None) -> list[str]:
    if not (isinstance(left, Call) and left.function == "Pair"):
        return []
    return [_label(node) for node in _matched(left, "x", "y") if node]


def _matched(call: Call, *parameters: str) -> list[Node | None]:
    """Its arguments, by name and then by position."""
    named = {key: node for key, node in call.arguments if key}
    placed = (node for key, node in call.arguments if not key)
    return [named.get(name) or next(placed, None) for name in parameters]


def logarithm_of(node: Node | None) -> Logarithm | None:
    """If it is nothing but that of a column."""
    if isinstance(node, Call) and node.function in _BASES and len(node.arguments) == 1:
        [inner] = node.children()
        if isinstance(inner, Name):
            return Logarithm(column=inner.name, base=_BASES[node.function])
    return None


def _label(node: Node) -> str:
    return node.name if isinstance(node, Name) else node.text.replace("`", "")


def _time(surv: Call) -> Node:
    """The time in `Surv(time, status)`, or the stop in `Surv(start, stop, status)`."""
    time, second, event = _matched(surv, "time", "time2", "event")
    assert time
    return second if second and event else time


def grades(scale: Factor) -> list[ScaleGrade]:
    if not is_scored_by_position(scale):
        return []
    return [ScaleGrade(label=word, number=place) for place, word in enumerate(scale.levels, 1)]


def _row_labels(table: Table, known: Vocabulary) -> list[str]:
    """By the columns in which the rows differ."""
    columns = []
    for name, column in table.items():
        if len(column) > _MOST_NAMED_ROWS:
            return []
        factor = column.as_factor()
        cells = [factor.levels[code] if code >= 0 else "NA" for code in factor.codes]
        if len(set(cells)) > 1:
            text, unit = known.labels.get(name, Label(""))
            columns.append([f"{text or name} = {cell} {unit}".rstrip() for cell in cells])
    return [", ".join(row) for row in zip(*columns, strict=True)]
