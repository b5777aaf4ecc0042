"""Data steps: columns that are derived from others, and the rows that meet a condition."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from radstat_server.data.formula.evaluator import Evaluator, Step
from radstat_server.data.formula.frame import like_fitted
from radstat_server.data.formula.parser import MAX_LENGTH, parse_condition, parse_step
from radstat_server.data.formula.syntax import Call, Literal, Name, Node
from radstat_server.data.formula.terms import check_expression
from radstat_server.data.formula.values import Basis, Bundle
from radstat_server.data.formula.words import Vocabulary, label_of
from radstat_server.data.table import Column, Factor, Label, Logicals, Numbers, SentTable, Table
from radstat_server.data.times import Durations
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics.arrays import Bools

MAX_STEPS = 100


@dataclass(frozen=True)
class Evaluation:
    """An expression, with what it met in the table."""

    node: Node
    sources: Table
    labels: dict[str, Label]  # Of the sources.
    time_steps: Sequence[Step]
    value: Column


@dataclass(frozen=True)
class Derivation:
    name: str
    evaluation: Evaluation
    column: Column
    learnt: dict[Call, Any]
    also_in: tuple[str, ...] = ()  # The other tables that it was derived in.

    @property
    def n_lost(self) -> int:
        """The rows that had all their sources, and got no value though no NA was written."""
        literals = (x.value for x in self.evaluation.node.walk() if isinstance(x, Literal))
        if any(value != value for value in literals):
            return 0
        gaps = np.logical_or.reduce([x.missing for x in self.evaluation.sources.values()])
        return int((self.column.missing & ~gaps).sum())


@dataclass
class Steps:
    """Changes a table in place, and keeps a record of what it did."""

    derived: list[Derivation] = field(default_factory=list)
    condition: Evaluation | None = None
    _columns_computed: int = 0

    def derive(
        self, name: str, node: Node, data: SentTable, others: Mapping[str, SentTable]
    ) -> None:
        """`others` are the tables of new rows, by their fields' names."""
        learnt: dict[Call, Any] = {}
        evaluation = self._evaluate(node, data, learnt)
        column = _as_column(name, evaluation.value, evaluation.time_steps)
        also_in = tuple(x for x in others if _can_derive(name, evaluation.sources, others[x], x))
        for other in also_in:
            sources = {x: like_fitted(x, data, others[other], other) for x in evaluation.sources}
            evaluator = Evaluator(sources, learnt)
            value = evaluator.variable(node)
            assert isinstance(value, Numbers | Factor)
            others[other][name] = _as_column(name, value, evaluator.time_steps)
        labels = {key: label for key, label in data.labels.items() if key != name}
        if name in data.derived_labels:
            labels[name] = data.derived_labels[name]
        elif name in data.labels and _is_regrouped(name, node, Vocabulary(data.labels)):
            labels[name] = data.labels[name]
        data[name], data.labels = column, labels
        behind = {x for own in evaluation.sources for x in (own, *data.sources.get(own, ()))}
        data.sources = {**data.sources, name: behind}
        self.derived.append(Derivation(name, evaluation, column, learnt, also_in))

    def keep_rows(self, source: str, data: SentTable) -> None:
        """A category that the condition empties goes with its rows, unless it is a scale's."""
        kept = self.rows_meeting(source, data)
        for name, column in data.items():
            rows = column.take(kept)
            is_nominal = isinstance(rows, Factor) and not rows.ordered
            data[name] = rows.as_factor().without_unused() if is_nominal else rows

    def rows_meeting(self, source: str, data: SentTable) -> Bools:
        refuse_long([source], "subset")
        self.condition = self._evaluate(parse_condition(source, "subset"), data, {})
        met, place = self.condition.value, self.condition.node.place
        if not isinstance(met, Logicals):
            raise place.error('this is not true or false; write a condition, as in sex == "F"')
        if not (kept := met.values == 1).any():
            raise place.error("no row meets this condition; change it")
        return np.asarray(kept)

    def _evaluate(self, node: Node, data: SentTable, learnt: dict[Call, Any]) -> Evaluation:
        check_expression(node, data)
        evaluator = Evaluator(data, learnt, self._columns_computed)
        value = evaluator.variable(node)
        self._columns_computed = evaluator.columns_computed
        if isinstance(value, Basis | Bundle):
            raise node.place.error("this gives several columns; write it in the model's formula")
        names = (x.name for x in node.walk() if isinstance(x, Name) and x.name in data)
        sources = {name: data[name] for name in names}
        labels = {name: data.labels[name] for name in sources if name in data.labels}
        return Evaluation(node, sources, labels, evaluator.time_steps, value)


def parse_steps(sources: Sequence[str]) -> list[tuple[str, Node]]:
    if len(sources) > MAX_STEPS:
        message = f"`derive` has {len(sources):,} steps and the limit is {MAX_STEPS}; give fewer."
        raise OverLimit("derive", message)
    refuse_long(sources, "derive")
    return [parse_step(source, "derive") for source in sources]


def refuse_long(sources: Sequence[str], argument: str) -> None:
    if (length := sum(map(len, sources))) > MAX_LENGTH:
        message = f"`{argument}` has {length:,} characters and the limit is {MAX_LENGTH:,}."
        raise OverLimit(argument, message)


def _as_column(name: str, value: Column, time_steps: Sequence[Step]) -> Column:
    """Days divided by 365.25 are no longer days, whatever R goes on calling them."""
    scaled = any(x.operation in ("*", "/") and isinstance(x.result, Durations) for x in time_steps)
    if scaled and isinstance(value, Durations):
        return Numbers(name, value.values)
    return replace(value, name=name)


def _is_regrouped(name: str, node: Node, known: Vocabulary) -> bool:
    """Whether the step leaves the column the same thing, in the same unit."""
    return label_of(node, known) == label_of(Name(node.place, name), known)


def _can_derive(name: str, sources: Table, newdata: Table, other: str) -> bool:
    """Without the sources, `newdata` may have the derived values themselves."""
    lacking = [source for source in sources if source not in newdata]
    if lacking and name in sources and name in newdata:
        raise InvalidInput(
            other, f"`{other}` has no column {quote(lacking[0])}, which {quote(name)} needs."
        )
    return not lacking
