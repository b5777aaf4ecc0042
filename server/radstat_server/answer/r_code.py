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
