"""The parts of a formula, and how R spells each of them."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from radstat_server.errors import InvalidInput, OverLimit, quote

_PLAIN_NAME = re.compile(r"([^\W\d_]|\.(?!\d))[\w.]*")
_RESERVED = {"if", "else", "repeat", "while", "function", "for", "in", "next", "break", "NULL"}
_CONSTANTS = {"TRUE", "FALSE", "Inf", "NaN", "NA"}
_CONTRASTS = ("sum", "helmert", "poly", "treatment", "SAS")
CONTRAST_NAMES = {*_CONTRASTS, *(f"contr.{name}" for name in _CONTRASTS)}
_UNSPACED = {"/", "^", ":", "%%", "%/%"}


@dataclass(frozen=True)
class Place:
    """A position in the text of a request field."""

    field: str
    source: str
    offset: int

    def error(self, problem: str) -> InvalidInput:
        rest = self.source[self.offset :]
        where = f"character {self.offset + 1} ({quote(rest[:24])})" if rest else "its end"
        stop = "" if problem.endswith(("?", ".")) else "."
        return InvalidInput(self.field, f"In `{self.field}` at {where}: {problem}{stop}")

    def over_limit(self, problem: str) -> OverLimit:
        return OverLimit(self.field, str(self.error(problem)))


@dataclass(frozen=True, eq=False)
class Node:
    """Two nodes are equal when R would print them alike."""

    place: Place = field(repr=False)

    @cached_property
    def text(self) -> str:
        return self._spell()

    def _spell(self) -> str:
        raise NotImplementedError

    def children(self) -> tuple["Node", ...]:
        return ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children():
            yield from child.walk()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True, eq=False)
class Name(Node):
    name: str

    def _spell(self) -> str:
        return spell_name(self.name)


@dataclass(frozen=True, eq=False)
class Literal(Node):
    value: float | str | bool

    def _spell(self) -> str:
        if isinstance(self.value, bool):
            return str(self.value).upper()
        if isinstance(self.value, str):
            return spell_string(self.value)
        return spell_number(self.value)


@dataclass(frozen=True, eq=False)
class Word(Literal):
    """Text without quotes that names no column: the sum of C(g, sum), NULL, or a blank."""

    def _spell(self) -> str:
        return str(self.value)


@dataclass(frozen=True, eq=False)
class Bracketed(Node):
    inner: Node

    def _spell(self) -> str:
        return f"({self.inner.text})"

    def children(self) -> tuple[Node, ...]:
        return (self.inner,)


@dataclass(frozen=True, eq=False)
class Unary(Node):
    operator: str
    operand: Node

    def _spell(self) -> str:
        return self.operator + self.operand.text

    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(frozen=True, eq=False)
class Chain(Node):
    """Operators of one precedence, applied from the left. Flat, so that a long sum is not deep."""

    first: Node
    rest: tuple[tuple[str, Node], ...]

    def _spell(self) -> str:
        steps = ((op if op in _UNSPACED else f" {op} ") + node.text for op, node in self.rest)
        return self.first.text + "".join(steps)

    def children(self) -> tuple[Node, ...]:
        return (self.first, *(node for _, node in self.rest))


@dataclass(frozen=True, eq=False)
class Diagonal(Chain):
    """x || g, written as diag(x | g). The two agree where each term has one column."""


@dataclass(frozen=True, eq=False)
class Call(Node):
    function: str
    arguments: tuple[tuple[str | None, Node], ...]
    package: str = ""

    def _spell(self) -> str:
        parts = (f"{spell_name(key)} = {x.text}" if key else x.text for key, x in self.arguments)
        return f"{self.package and self.package + '::'}{self.function}({', '.join(parts)})"

    def children(self) -> tuple[Node, ...]:
        return tuple(node for _, node in self.arguments)


def function_of(node: Node) -> str | None:
    return node.function if isinstance(node, Call) else None


def _quoted(text: str, mark: str) -> str:
    escaped = text.replace("\\", "\\\\").replace(mark, "\\" + mark)
    return mark + escaped.replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r") + mark


def spell_name(name: str) -> str:
    plain = _PLAIN_NAME.fullmatch(name) and name not in _RESERVED and name not in _CONSTANTS
    return name if plain else _quoted(name, "`")


def spell_string(text: str) -> str:
    return _quoted(text, '"')


def spell_number(x: float) -> str:
    """Up to 15 significant digits, in scientific notation where that is shorter."""
    if not math.isfinite(x):
        return "NA" if math.isnan(x) else "Inf" if x > 0 else "-Inf"
    if abs(x) < 1e5 and x == int(x):  # As IDs are, of which there may be many.
        return str(int(x))
    mantissa, exponent = f"{x + 0.0:.14e}".split("e")
    mantissa = mantissa.rstrip("0").rstrip(".")
    decimals = len(mantissa.partition(".")[2]) - int(exponent)
    return min(f"{x + 0.0:.{max(decimals, 0)}f}", f"{mantissa}e{exponent}", key=len)
