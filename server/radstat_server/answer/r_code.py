"""Spells a caller's text as R code in which it can only ever be text."""

import re


def column(name: str) -> str:
    return f"data[[{string(name)}]]"


def string(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"[\x00-\x1f\x7f]", lambda c: f"\\u{ord(c[0]):04x}", escaped) + '"'
