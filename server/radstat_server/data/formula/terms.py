"""Expands a formula into its terms, by the algebra of Wilkinson and Rogers (1973) as R has it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from radstat_server.data.formula.functions import FUNCTIONS
from radstat_server.data.formula.parser import parse
from radstat_server.data.formula.penalties import PENALISED
from radstat_server.data.formula.syntax import (
    Bracketed,
    Call,
    Chain,
    Diagonal,
    Literal,
    Name,
    Node,
    Place,
    Unary,
    function_of,
)
from radstat_server.data.table import unknown_column
from radstat_server.errors import quote

MAX_TERMS = 1000
WIDER = 10  # A penalised model may have this many times the terms and columns of another.
_MAX_PRODUCTS = 2_000_000

SPECIALS = {"Error", "offset", "cbind", "Pair", "Surv", "strata", "cluster", "tt", *PENALISED}
BUILT_IN_NAMES = {"T": True, "F": False, "pi": 3.141592653589793}
_HOLDERS = {"matrix": "C", "list": "matrix"}
_TERM_OPERATORS = {"+", "-", "*", "/", ":", "^", "%in%"}

Term = tuple[Node, ...]  # The variables that interact, in their order of first appearance.


@dataclass(frozen=True)
class Terms:
    terms: tuple[Term, ...]  # Main effects first, then by the number of variables.
    intercept: bool
    variables: tuple[Node, ...]  # All that are named: one that is subtracted still costs its gaps.
    wide: bool = False

    @property
    def labels(self) -> list[str]:
        return [":".join(variable.text for variable in term) for term in self.terms]

    def calls(self, function: str) -> list[Node]:
        return [variable for variable in self.variables if function_of(variable) == function]


@dataclass(frozen=True)
class RandomTerm:
    effects: Terms
    group: Term
    is_diagonal: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Formula:
    response: Node | None
    right: Node
    terms: Terms
    random: tuple[RandomTerm, ...]
    error: Terms | None = None  # What Error() holds.

    @property
    def text(self) -> str:
        """As R prints it, and safe to show as R code."""
        return (
            f"{self.response.text} ~ {self.right.text}" if self.response else f"~{self.right.text}"
        )

    @property
    def has_splines(self) -> bool:
        return any(function_of(node) in ("ns", "bs") for node in self.right.walk())

    @cached_property
    def predictors(self) -> list[Node]:
        random = (node for term in self.random for node in (*term.effects.variables, *term.group))
        strata = self.error.variables if self.error else ()
        return list(dict.fromkeys([*self.terms.variables, *random, *strata]))


def parse_formula(
    source: str,
    columns: Collection[str],
    *,
    field: str = "formula",
    allow: Collection[str] = (),
    needs_response: bool = True,
    updating: Formula | None = None,
    wide: bool = False,
) -> Formula:
    """With `updating`, a . is that formula's same side, as in R's `update(f, . ~ . - x)`."""
    response, right = parse(source, field)
    if updating:
        response = updating.response if response is None or response.text == "." else response
        right = _with_dot_as(right, Bracketed(right.place, updating.right))
    if needs_response and response is None:
        raise right.place.error("the outcome is missing; write outcome ~ predictors")
    _check_functions(response, right, allow)
    used = {node.name for node in response.walk() if isinstance(node, Name)} if response else set()
    others = [name for name in columns if name not in used]
    expansion = _Expansion(others, response, allow_bars="|" in allow, wide=wide)
    formula = Formula(
        response, right, expansion.terms_of(right), tuple(expansion.random), expansion.error
    )
    for variable in [*filter(None, [response]), *formula.predictors]:
        _check_names(variable, columns)
    return formula


def check_expression(node: Node, columns: Collection[str]) -> None:
    """For one that stands outside a formula."""
    _check_functions(None, node, allow=())
    if function_of(node) == "C":
        raise node.place.error("C() belongs in a model's formula")
    _check_names(node, columns)


def _with_dot_as(node: Node, replacement: Node) -> Node:
    match node:
        case Name(name="."):
            return replacement
        case Bracketed(inner=inner):
            return replace(node, inner=_with_dot_as(inner, replacement))
        case Chain(first=first, rest=rest):
            steps = tuple((op, _with_dot_as(operand, replacement)) for op, operand in rest)
            return replace(node, first=_with_dot_as(first, replacement), rest=steps)
    return node


def _check_functions(response: Node | None, right: Node, allow: Collection[str]) -> None:
    for side in filter(None, [response, right]):
        _check_holders(side, None)
        for node in side.walk():
            if not isinstance(node, Call):
                continue
            if node.function not in FUNCTIONS:
                known = ", ".join(name for name in FUNCTIONS if name not in SPECIALS)
                raise node.place.error(f"{quote(node.function)} is no function here; use {known}")
            if node.function in SPECIALS and node.function not in allow:
                raise node.place.error(f"this analysis does not take {node.function}()")


def _check_holders(node: Node, holder: str | None) -> None:
    """Contrasts are a whole variable's, and their parts mean nothing elsewhere."""
    function = function_of(node)
    if function == "C" and holder:
        raise node.place.error("C() cannot be inside an expression")
    if function in _HOLDERS and holder != _HOLDERS[function]:
        raise node.place.error(f"{function}() is only for contrasts, inside {_HOLDERS[function]}()")
    for child in node.children():
        is_arithmetic = function is None and holder is not None and function_of(child) in _HOLDERS
        _check_holders(child, "I" if is_arithmetic else function or holder)


def _check_names(variable: Node, columns: Collection[str]) -> None:
    for node in variable.walk():
        if isinstance(node, Name) and node.name not in columns and node.name not in BUILT_IN_NAMES:
            remedy = unknown_column(node.name, columns)
            raise node.place.error(f"the table has no column {quote(node.name)}; {remedy}")


class _Expansion:
    """A term is a set of variables, held as the bits of an integer."""

    def __init__(
        self, others: Sequence[str], response: Node | None, *, allow_bars: bool, wide: bool = False
    ) -> None:
        self.random: list[RandomTerm] = []
        self.error: Terms | None = None
        self._others = others
        self._allow_bars = allow_bars
        # The response comes first, which decides the order within an interaction that has it.
        self._response = response
        self._bits: dict[Node, int] = {response: 1} if response else {}
        self._intercept = True
        self._subtracting = False
        self._products = 0
        self._wide, self._most = wide, MAX_TERMS * WIDER if wide else MAX_TERMS

    def terms_of(self, right: Node) -> Terms:
        found = sorted(self._expand(right, additive=True), key=int.bit_count)
        nodes = list(self._bits)
        terms = [tuple(nodes[place] for place in _places(term)) for term in found]
        for offset in (node for node in self._bits if function_of(node) == "offset"):
            if [term for term in terms if offset in term] != [(offset,)]:
                raise offset.place.error("an offset can only be added as a term of its own")
        if any(self._response in term for term in terms):
            raise right.place.error("the outcome is also among the predictors; remove it there")
        kept = tuple(term for term in terms if function_of(term[0]) != "offset")
        variables = tuple(node for node in self._bits if node != self._response)
        return Terms(kept, self._intercept, variables, self._wide)

    def _strata(self, call: Call, additive: bool) -> None:
        if self.error or self._subtracting or not additive or len(call.arguments) != 1:
            raise call.place.error("add one Error() as a term of its own, as in Error(id / time)")
        inner = _Expansion([], self._response, allow_bars=False)
        self.error = inner.terms_of(call.arguments[0][1])
        if inner.error or not self.error.terms:
            raise call.place.error("Error() holds groupings, as in Error(id / time)")

    def _variable(self, node: Node) -> int:
        if len(self._bits) > self._most:
            raise node.place.over_limit(f"the variables pass the limit of {self._most:,}")
        return self._bits.setdefault(node, 1 << len(self._bits))

    def _expand(self, node: Node, *, additive: bool) -> list[int]:
        """`additive` holds while the node is only being added to or taken from the whole."""
        match node:
            case Literal(value=value):
                if isinstance(value, str) or value not in (0, 1):
                    raise node.place.error("only 0 and 1 are terms; put arithmetic inside I()")
                self._intercept = bool(value) != self._subtracting
                return []
            case Name(name="."):
                return [self._variable(Name(node.place, name)) for name in self._others]
            case Bracketed(inner=inner):
                return self._expand(inner, additive=additive)
            case Unary(operator="+", operand=operand):
                return self._expand(operand, additive=additive)
            case Unary(operator="-", operand=operand):
                return self._subtract([], operand, additive)
            case Call(function="Error"):
                self._strata(node, additive)
                return []
            case Chain(rest=(("|" | "||", _), *_)):
                self._bar(node, additive)
                return []
            case Chain(first=first, rest=rest) if rest[0][0] in _TERM_OPERATORS:
                additive = additive and rest[0][0] in "+-"
                terms = self._expand(first, additive=additive)
                for operator, operand in rest:
                    terms = self._apply(terms, operator, operand, additive)
                return self._distinct(terms, node.place)
        return [self._variable(node)]

    def _subtract(self, terms: list[int], operand: Node, additive: bool) -> list[int]:
        self._subtracting = not self._subtracting
        removed = set(self._expand(operand, additive=additive))
        self._subtracting = not self._subtracting
        return [term for term in terms if term not in removed]

    def _apply(self, left: list[int], operator: str, operand: Node, additive: bool) -> list[int]:
        if operator == "-":
            return self._subtract(left, operand, additive)
        if operator == "^":
            return self._power(left, operand)
        if operator not in _TERM_OPERATORS:
            raise operand.place.error(f"put arithmetic with {operator} inside I()")
        right, place = self._expand(operand, additive=additive), operand.place
        if operator == "+":  # Repeats mostly wait for the sum's end, since it may be long.
            left += right
            return left if len(left) <= self._most else self._distinct(left, place)
        if not left or not right:
            raise place.error(f"{operator} needs variables on both sides; put arithmetic in I()")
        if operator == "%in%":
            return self._interact(left, [_union(right)], place)
        if operator == "/":
            return self._distinct([*left, *self._interact([_union(left)], right, place)], place)
        both = self._interact(left, right, place)
        return both if operator == ":" else self._distinct([*left, *right, *both], place)

    def _interact(self, left: list[int], right: list[int], place: Place) -> list[int]:
        self._products += len(left) * len(right)
        if self._products > _MAX_PRODUCTS:
            raise place.over_limit(f"expanding it passes the limit of {_MAX_PRODUCTS:,} products")
        return self._distinct((a | b for a in left for b in right), place)

    def _distinct(self, terms: Iterable[int], place: Place) -> list[int]:
        found: dict[int, None] = {}
        for term in terms:
            found[term] = None
            if len(found) > self._most:
                raise place.over_limit(f"the terms pass the limit of {self._most:,}")
        return list(found)

    def _power(self, terms: list[int], exponent: Node) -> list[int]:
        value = exponent.value if isinstance(exponent, Literal) else None
        if not (isinstance(value, float) and value.is_integer() and value >= 2):
            raise exponent.place.error("^ takes a whole number from 2; put arithmetic inside I()")
        result = terms
        for _ in range(min(int(value), len(terms)) - 1):
            result = self._interact(terms, result, exponent.place)
        return result

    def _bar(self, node: Chain, additive: bool) -> None:
        if not self._allow_bars:
            raise node.place.error(
                "this analysis takes no random effects; for a logical or, use I(a | b)"
            )
        if not additive or len(node.rest) > 1:
            raise node.place.error("add each random effect on its own, as in x + (1 | group)")
        [(bar, grouping)] = node.rest
        effects = _Expansion(self._others, None, allow_bars=False).terms_of(node.first)
        if effects.calls("offset") or not (effects.terms or effects.intercept):
            raise node.place.error("a random effect needs 1 or a predictor before the bar")
        parts = [effects]
        if bar == "||":
            parts = [replace(effects, terms=())] if effects.intercept else []
            parts += [replace(effects, terms=(term,), intercept=False) for term in effects.terms]
        groups, is_diagonal = _groups(grouping), isinstance(node, Diagonal)
        found = [RandomTerm(part, group, is_diagonal) for part in parts for group in groups]
        if self._subtracting:
            self.random = [term for term in self.random if term not in found]
        else:
            self.random += [term for term in found if term not in self.random]
        if len(self.random) > MAX_TERMS:
            raise node.place.over_limit(f"the terms pass the limit of {MAX_TERMS:,}")


def _groups(node: Node) -> list[Term]:
    """As lme4 names them: a/b is b:a and then a."""
    match node:
        case Bracketed(inner=inner):
            return _groups(inner)
        case Chain(first=first, rest=rest) if all(op == "/" for op, _ in rest):
            groups = _groups(first)
            for _, inner in rest:
                groups = [(*group, *groups[0]) for group in _groups(inner)] + groups
            return groups
        case Chain(rest=rest) if all(op == ":" for op, _ in rest):
            parts = [_groups(child) for child in node.children()]
            if all(len(part) == 1 for part in parts):
                return [tuple(variable for [part] in parts for variable in part)]
        case Name() | Call():
            return [(node,)]
    raise node.place.error("a grouping is a column, a:b or a/b")


def _union(terms: list[int]) -> int:
    union = 0
    for term in terms:
        union |= term
    return union


def _places(term: int) -> Iterator[int]:
    """The places of the term's bits, lowest first."""
    while term:
        lowest = term & -term
        yield lowest.bit_length() - 1
        term ^= lowest
