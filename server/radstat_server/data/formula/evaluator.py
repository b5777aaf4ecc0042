"""Finds the value of an expression from a table, with the fixed list of functions."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from radstat_server.data.formula import time_functions
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.functions import FUNCTIONS
from radstat_server.data.formula.syntax import (
    Bracketed,
    Call,
    Chain,
    Literal,
    Name,
    Node,
    Unary,
    Word,
)
from radstat_server.data.formula.terms import BUILT_IN_NAMES, SPECIALS
from radstat_server.data.formula.values import (
    Constant,
    Misuse,
    TimeConstant,
    Value,
    Variable,
    times_of,
)
from radstat_server.data.table import Table

MAX_CELLS = 10**8
_LONGEST_CONSTANT = 5000
_TAKE_ANY_TIMES = {"difftime", "strata"}  # Other functions put their arguments on one scale.


@dataclass(frozen=True)
class Step:
    """An operator or function that took or gave dates or durations."""

    node: Node
    operation: str
    operands: Sequence[Value]
    result: Value


class Evaluator:
    def __init__(self, table: Table, learnt: dict[Call, Any], columns_computed: int = 0) -> None:
        self._table = table
        self._learnt = learnt
        self._rows = len(next(iter(table.values()), ()))
        self.columns_computed = columns_computed
        self.time_steps: list[Step] = []

    def variable(self, node: Node) -> Variable:
        for inner in list(node.walk())[1:]:
            if isinstance(inner, Call) and inner.function in SPECIALS:
                raise inner.place.error(f"{inner.function}() cannot be inside an expression")
        if isinstance(value := self._value(node), Constant):
            raise node.place.error("this has no value for each row; use a column")
        return value

    def _reserve(self, node: Node, columns: int) -> None:
        self.columns_computed += columns
        if self.columns_computed * self._rows > MAX_CELLS:
            raise node.place.over_limit(f"computed values pass the limit of {MAX_CELLS:,}")

    def _step(self, node: Node, operation: str, operands: Sequence[Value], result: Value) -> Value:
        if any(times_of(value) is not None for value in (*operands, result)):
            self.time_steps.append(Step(node, operation, operands, result))
        return result

    def _value(self, node: Node) -> Value:
        try:
            value = self._compute(node)
        except Misuse as misuse:
            raise node.place.error(str(misuse)) from None
        if not isinstance(value, Constant):
            return value if value.name == node.text else replace(value, name=node.text)
        if len(value.values) > _LONGEST_CONSTANT:
            raise node.place.over_limit(f"this list passes the limit of {_LONGEST_CONSTANT:,}")
        if isinstance(value, TimeConstant):
            return replace(value, times=replace(value.times, name=node.text))
        return value

    def _compute(self, node: Node) -> Value:
        match node:
            case Word(value="NULL"):
                return Constant(())
            case Literal(value=value):
                return Constant((value,))
            case Name(name=name):
                return (
                    self._table[name] if name in self._table else Constant((BUILT_IN_NAMES[name],))
                )
            case Bracketed(inner=inner):
                return self._value(inner)
            case Unary(operator=operator, operand=operand):
                self._reserve(node, 1)
                only = self._value(operand)
                return self._step(node, operator, [only], time_functions.unary(operator, only))
            case Chain(first=first, rest=rest):
                self._reserve(node, len(rest))
                result = self._value(first)
                for operator, operand in rest:
                    sides = result, self._value(operand)
                    result = self._step(
                        node, operator, sides, time_functions.binary(operator, *sides)
                    )
                return result
        assert isinstance(node, Call)
        return self._call(node)

    def _call(self, call: Call) -> Value:
        function = FUNCTIONS[call.function]
        self._reserve(call, 1)
        positional = [self._value(node) for key, node in call.arguments if key is None]
        named = {key: self._value(node) for key, node in call.arguments if key is not None}
        if len(positional) + len(named) < len(call.arguments):
            raise Misuse("an argument is given twice")
        context = Context(call, self._learnt, lambda columns: self._reserve(call, columns))
        positional, named = _match(call, inspect.signature(function), positional, named)
        operands = [*positional, *named.values()]
        if call.function not in _TAKE_ANY_TIMES:
            time_functions.refuse_unlike(operands)
        return self._step(call, call.function, operands, function(context, *positional, **named))


def _match(
    call: Call, signature: inspect.Signature, positional: list[Value], named: dict[str, Value]
) -> tuple[list[Value], dict[str, Value]]:
    """As R does: names first, whole or abbreviated, and then the rest in order."""
    parameters = list(signature.parameters.values())[1:]
    kinds = {parameter.kind for parameter in parameters}
    misfit = Misuse(f"{call.function}() takes {', '.join(r_name(p.name) for p in parameters)}")
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        if named and (inspect.Parameter.VAR_KEYWORD not in kinds or "context" in named):
            raise Misuse(f"{call.function}() takes no named arguments")
        return positional, named
    keywords: dict[str, Value] = {}
    for key, value in named.items():
        fits = [p.name for p in parameters if r_name(p.name) == key]
        fits = fits or [p.name for p in parameters if r_name(p.name).startswith(key)]
        if len(fits) != 1 or fits[0] in keywords:
            raise misfit
        keywords[fits[0]] = value
    free = [p.name for p in parameters if p.name not in keywords and p.kind is not p.KEYWORD_ONLY]
    keywords |= zip(free, positional, strict=False)
    required = {p.name for p in parameters if p.default is p.empty}
    if len(positional) > len(free) or not required <= set(keywords):
        raise misfit
    return [], keywords


def r_name(parameter: str) -> str:
    return parameter if parameter == "ordered_result" else parameter.rstrip("_").replace("_", ".")
