"""Reads the text of a formula by precedence climbing, with R's precedences."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from radstat_server.data.formula.syntax import (
    CONTRAST_NAMES,
    Bracketed,
    Call,
    Chain,
    Diagonal,
    Literal,
    Name,
    Node,
    Place,
    Unary,
    Word,
)
from radstat_server.errors import OverLimit, quote

MAX_LENGTH = 10_000
MAX_NESTING = 50

_TOKEN = re.compile(
    r"""(?P<number>([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?L?)
      | (?P<name>([^\W\d_]|\.)[\w.]*)
      | (?P<quoted>`([^`\\]|\\.)+`)
      | (?P<string>"([^"\\]|\\.)*"|'([^'\\]|\\.)*')
      | (?P<symbol>%in%|%%|%/%|\|\||::|\*\*|[<>=!]=|<-|[-+*/^:~|&!<>=(),])
      | (?P<space>\s+|\#[^\n]*)""",
    re.VERBOSE | re.DOTALL,
)
_LEVELS = ["| ||", "&", "!", "== != < > <= >=", "+ -", "* /", "%in% %% %/%", ":", "sign", "^"]
_PRECEDENCE = {op: level for level, ops in enumerate(_LEVELS) for op in ops.split()}
_PREFIXES = {"!": _PRECEDENCE.pop("!"), **dict.fromkeys("+-", _PRECEDENCE.pop("sign"))}
_WORDS: dict[str, float | bool] = {"TRUE": True, "FALSE": False, "Inf": math.inf, "NA": math.nan}
_PACKAGES = {"base", "stats", "splines", "survival", "forcats"}
_COVARIANCES = ("us", "diag", "cs", "ar1")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", **{mark: mark for mark in "\\\"'`"}}


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str
    place: Place


@lru_cache(maxsize=2)  # A call reads its formula for the model, and again for the labels.
def parse(source: str, field: str) -> tuple[Node | None, Node]:
    """The two sides of a formula. Without a response, or without a `~`, the left is None."""
    if len(source) > MAX_LENGTH:
        raise OverLimit(
            field,
            f"`{field}` has {len(source):,} characters and the limit is {MAX_LENGTH:,}; "
            "a . stands for all other columns.",
        )
    parser = _Parser(_tokens(source, field))
    left = None if parser.take("~") else parser.expression()
    right = parser.expression() if left is None or parser.take("~") else None
    parser.expect("", "an operator such as +")
    return (None, left) if left and right is None else (left, right)  # type: ignore[return-value]


def parse_step(source: str, field: str) -> tuple[str, Node]:
    """The name and the expression of "name = expression"."""
    name, *rest = _tokens(source, field)
    if name.kind not in ("name", "quoted") or name.text in (".", *_WORDS) or rest[0].text != "=":
        raise name.place.error("write name = expression, as in bmi = weight / height^2")
    return _unquoted(name), _whole(rest[1:])


def parse_condition(source: str, field: str) -> Node:
    """R's clients may write it after a `~`."""
    tokens = _tokens(source, field)
    return _whole(tokens[1:] if tokens[0].text == "~" else tokens)


def _whole(tokens: list[_Token]) -> Node:
    parser = _Parser(tokens)
    node = parser.expression()
    parser.expect("", "an operator such as +, & or ==")
    return node


def _tokens(source: str, field: str) -> list[_Token]:
    tokens, offset = [], 0
    while offset < len(source):
        place = Place(field, source, offset)
        if not (match := _TOKEN.match(source, offset)):
            if source[offset] in "`\"'":
                raise place.error("this quotation is empty or never closed")
            raise place.error(
                f"{quote(source[offset])} has no meaning here; put an unusual name in backticks"
            )
        if match[0] == "<-":
            raise place.error("R reads <- as an assignment; write < - with a space, or name = ...")
        if match.lastgroup != "space":
            text = "^" if match[0] == "**" else match[0]
            tokens.append(_Token(match.lastgroup or "", text, place))
        offset = match.end()
    return [*tokens, _Token("end", "", Place(field, source, offset))]


def _unquoted(token: _Token) -> str:
    def unescape(match: re.Match[str]) -> str:
        if match[1] not in _ESCAPES:
            raise token.place.error("this escape is not supported; write the character itself")
        return _ESCAPES[match[1]]

    if token.kind == "name":
        return token.text
    return re.sub(r"\\(.)", unescape, token.text[1:-1], flags=re.DOTALL)


def _as_plain_bar(call: Call) -> Node:
    """lme4's names for the covariance of a random effect."""
    match call.function, call.arguments:
        case "us", ((None, Chain(rest=(("|", _),)) as bar),):
            return Bracketed(call.place, bar)
        case "diag", ((None, Chain(place=place, first=effects, rest=(("|", groups),))),):
            return Bracketed(call.place, Diagonal(place, effects, (("||", groups),)))
    raise call.place.error(
        "the covariance of random effects is us(x | group) or diag(x | group), without options"
    )


class _Parser:
    def __init__(self, tokens: list[_Token]) -> None:
        self._tokens = tokens[::-1]
        self._depth = 0

    @property
    def _next(self) -> _Token:
        return self._tokens[-1]

    def take(self, text: str) -> bool:
        if found := self._next.text == text:
            self._tokens.pop()
        return found

    def expect(self, text: str, wanted: str) -> None:
        if not self.take(text):
            raise self._next.place.error(f"expected {wanted}")

    def expression(self, lowest: int = 0) -> Node:
        """An operand with all following operators of this precedence or higher."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self._next.place.over_limit(f"the nesting passes the limit of {MAX_NESTING}")
        node = self._operand()
        while (level := _PRECEDENCE.get(self._next.text, -1)) >= lowest:
            steps: list[tuple[str, Node]] = []
            while _PRECEDENCE.get(self._next.text) == level:
                operator = self._tokens.pop()
                if steps and level == _PRECEDENCE["<"]:
                    raise operator.place.error("comparisons cannot be chained; join them with &")
                # Only ^ groups from the right.
                steps.append((operator.text, self.expression(level + (operator.text != "^"))))
            node = Chain(node.place, node, tuple(steps))
        self._depth -= 1
        return node

    def _operand(self) -> Node:
        token = self._next
        if token.kind in ("end", "symbol") and token.text not in ("(", *_PREFIXES):
            raise token.place.error("expected a column, a number or a bracket")
        self._tokens.pop()
        if token.text in _PREFIXES:
            return Unary(token.place, token.text, self.expression(_PREFIXES[token.text]))
        if token.text == "(":
            inner = self.expression()
            self.expect(")", "a closing bracket")
            return Bracketed(token.place, inner)
        if token.kind == "number":
            return Literal(token.place, float(token.text.removesuffix("L")))
        if token.kind == "string":
            return Literal(token.place, _unquoted(token))
        if token.text in _WORDS:
            return Literal(token.place, _WORDS[token.text])
        if token.text in _PACKAGES and self.take("::") and self._next.kind == "name":
            function = self._tokens.pop().text
            self.expect("(", "an opening bracket")
            return Call(token.place, function, self._arguments(function), package=token.text)
        if self.take("("):
            call = Call(token.place, _unquoted(token), self._arguments(_unquoted(token)))
            return _as_plain_bar(call) if call.function in _COVARIANCES else call
        return Name(token.place, _unquoted(token))

    def _arguments(self, function: str) -> tuple[tuple[str | None, Node], ...]:
        arguments: list[tuple[str | None, Node]] = []
        while not self.take(")"):
            if arguments:
                self.expect(",", "a comma or a closing bracket")
            key = None
            if self._next.kind in ("name", "quoted", "string") and self._tokens[-2].text == "=":
                key = _unquoted(self._tokens.pop())
                self._tokens.pop()
            is_contr = function == "C" and ("contr".startswith(key) if key else bool(arguments))
            is_blank = is_contr and self._next.text == ","
            node = Word(self._next.place, "") if is_blank else self.expression()
            words = CONTRAST_NAMES if is_contr else ["NULL"] if function == "list" else []
            if isinstance(node, Name) and node.name in words:
                node = Word(node.place, node.name)
            arguments.append((key, node))
        return tuple(arguments)
