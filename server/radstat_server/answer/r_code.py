"""Spells values as R code, in which a caller's text can only ever be text."""

import re
from collections.abc import Iterable


def column(name: str) -> str:
    return f"data[[{string(name)}]]"


def string(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"[\x00-\x1f\x7f]", lambda c: f"\\u{ord(c[0]):04x}", escaped) + '"'


def value(given: float | str) -> str:
    if isinstance(given, bool):
        return "TRUE" if given else "FALSE"
    if isinstance(given, str):
        return string(given)
    return repr(float(given)).removesuffix(".0").replace("inf", "Inf").replace("nan", "NaN")


def vector(values: Iterable[float | str]) -> str:
    return f"c({', '.join(map(value, values))})"


def call(function: str, *positional: str, **named: str | float | None) -> str:
    return f"{function}({', '.join([*positional, *options(**named)])})"


def options(**named: str | float | None) -> list[str]:
    """Text is R code. None is left out, and an underscore in a name is R's dot."""
    return [
        f"{name.replace('_', '.')} = {given if isinstance(given, str) else value(given)}"
        for name, given in named.items()
        if given is not None
    ]
