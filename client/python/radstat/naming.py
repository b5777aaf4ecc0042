"""Which columns the names in a call stand for.

A client sends these columns and no others, and the server gives them the call's spelling. R's
naming.R and TypeScript's naming.ts are the twins of this file; tests/client/columns_sent.jsonl
holds all three to one rule.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

_TOKEN = re.compile(
    r"""
      "(?:[^"\\]|\\.)*"? | '(?:[^'\\]|\\.)*'?     # Passed over: a string,
    | \#[^\n]* | %\w*% | \.?[0-9][\w.]*           # a comment, %in% and a number.
    | (?: `((?:[^`\\]|\\.)*)`? | ([\w.]+) )       # A name, in backticks or bare,
      (\s* (?: \( | :: | =(?!=) ))?               # and the mark of a function, package or keyword.
    """,
    re.VERBOSE | re.DOTALL,
)
_DERIVED = re.compile(r"\s*(?:`((?:[^`\\]|\\.)*)`|([\w.]+))\s*=(?!=)", re.DOTALL)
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


def all_meant(names: Iterable[str], headers: Collection[str]) -> set[str]:
    """What `meant` finds for any of the names, in time that grows with their sum."""
    wanted = set(names)
    found = wanted.intersection(headers)
    if inexact := {plain(name) for name in wanted - found}:
        by_plain: dict[str, list[str]] = {}
        for header in headers:
            by_plain.setdefault(plain(header), []).append(header)
        found.update(by_plain[x][0] for x in inexact if len(by_plain.get(x, ())) == 1)
    return found


def usual_columns(usual_names: Iterable[str], headers: Collection[str]) -> list[str]:
    """What an unset argument could stand for. The server refuses more than one."""
    return next(filter(None, (alike(name, headers) for name in usual_names)), [])


def id_columns(usual_names: Collection[str], headers: Iterable[str]) -> list[str]:
    """What an unset list stands for: all with a usual name, whatever their punctuation."""
    return [header for header in headers if re.sub(r"[\W_]", "", plain(header)) in usual_names]


def variables(formula: str, headers: Collection[str]) -> Iterator[str]:
    """The names in a formula that can only be columns': log(x) has no use for a column "log"."""
    for quoted, bare, not_a_variable in _TOKEN.findall(formula):
        name = bare or _unescaped(quoted)
        is_constant = bare in _LITERALS or (name in _CONSTANTS and name not in headers)
        if name and not (not_a_variable or is_constant):
            yield name


def _unescaped(quoted: str) -> str:
    return re.sub(r"(?s)\\(.)", lambda mark: _ESCAPES.get(mark[1], mark[1]), quoted)


def derived_name(step: str) -> str:
    """The column that "name = expression" makes. Empty for any other text, which is refused."""
    found = _DERIVED.match(step)
    return (found[2] or _unescaped(found[1])) if found else ""


def with_derived(headers: Iterable[str], steps: Iterable[str]) -> list[str]:
    """The names that a table has after these steps."""
    return list(dict.fromkeys([*headers, *filter(None, map(derived_name, steps))]))


def traced(
    used: Iterable[str], steps: Sequence[str], headers: Collection[str]
) -> tuple[set[str], list[int]]:
    """The table's own columns behind those used, and the places of the steps between the two."""
    wanted, needed = set(used), []
    for place in reversed(range(len(steps))):
        if (name := derived_name(steps[place])) in wanted:
            wanted.remove(name)
            known = with_derived(headers, steps[:place])
            wanted |= all_meant(variables(steps[place], known), known)
            needed.append(place)
    return wanted, needed[::-1]
