"""Which columns the names in a call stand for.

A client sends these columns and no others, and the server gives them the call's spelling. R's
naming.R and TypeScript's naming.ts are the twins of this file; tests/client/columns_sent.jsonl
holds all three to one rule.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

_TOKEN = re.compile(
    r"""
      "(?:[^"\\]|\\.)*"? | '(?:[^'\\]|\\.)*'?     # Passed over: a string,
    | \#[^\n]* | %\w*% | \.?[0-9][\w.]*           # a comment, %in% and a number.
    | (?: `((?:[^`\\]|\\.)*)`? | ([\w.]+) )       # A name, in backticks or bare,
      (\s* (?: \( | :: | =(?!=) ))?               # and the mark of a function, package or keyword.
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
_LITERALS = {"TRUE", "FALSE", "NA", "Inf"}
_CONSTANTS = {"T", "F", "pi"}  # As in R, only a column of exactly that name hides one.


def plain(name: str) -> str:
    """Without its letter case, its spacing, and the ways that Unicode has to write one letter."""
    folded = unicodedata.normalize("NFKD", name).upper().casefold()
    return re.sub(r"[ \t\r\n]+", " ", folded).strip(" ")


def alike(name: str, headers: Collection[str]) -> list[str]:
    """The header of exactly this name, or else all that are like it."""
    if name in headers:
        return [name]
    wanted = plain(name)
    return [header for header in headers if plain(header) == wanted]


def meant(name: str, headers: Collection[str]) -> str | None:
    """None if no header is like the name, or if several are."""
    found = alike(name, headers)
    return found[0] if len(found) == 1 else None


def usual_columns(usual_names: Iterable[str], headers: Collection[str]) -> list[str]:
    """What an unset argument could stand for. The server refuses more than one."""
    return next(filter(None, (alike(name, headers) for name in usual_names)), [])


def id_columns(usual_names: Collection[str], headers: Iterable[str]) -> list[str]:
    """What an unset list stands for: all with a usual name, whatever their punctuation."""
    return [header for header in headers if re.sub(r"[\W_]", "", plain(header)) in usual_names]


def variables(formula: str, headers: Collection[str]) -> Iterator[str]:
    """The names in a formula that can only be columns': log(x) has no use for a column "log"."""
    for quoted, bare, not_a_variable in _TOKEN.findall(formula):
        name = bare or re.sub(r"(?s)\\(.)", lambda mark: _ESCAPES.get(mark[1], mark[1]), quoted)
        is_constant = bare in _LITERALS or (name in _CONSTANTS and name not in headers)
        if name and not (not_a_variable or is_constant):
            yield name
