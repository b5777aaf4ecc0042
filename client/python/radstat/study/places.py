"""The mistakes in a study file, and the lines that they are on."""

import bisect
import difflib
import tomllib
from collections.abc import Iterable
from typing import Any

from radstat import printing
from radstat.errors import InvalidStudy

# The keys that lead to a value, such as ("analysis", 2, "formula").
Place = tuple[str | int, ...]

_MOST_SHOWN = 30
_MOST_NAMES = 40


class Mistakes:
    def __init__(self, name: str, text: str) -> None:
        self._name, self._lines = name, text.split("\n")
        self._found: list[tuple[Place, str]] = []
        self._beginnings: dict[int, dict[str, Any] | None] = {}

    def add(self, place: Place, message: str) -> None:
        self._found.append((place, message))

    def clear(self) -> None:
        self._found.clear()

    def within(self, place: Place) -> bool:
        return any(found[: len(place)] == place for found, _ in self._found)

    def first(self) -> tuple[Place, str] | None:
        return next(iter(self._found), None)

    def raise_any(self) -> None:
        if found := list(dict.fromkeys(self._found)):
            shown = [(self._line(place), printing.inert(x)) for place, x in found[:_MOST_SHOWN]]
            raise InvalidStudy(self._name, sorted(shown), len(found) - len(shown))

    def _line(self, place: Place) -> int:
        """tomllib keeps no positions, so look for the shortest beginning that holds the value."""
        counts = range(1, len(self._lines) + 1)
        while not _holds(self._beginning(len(counts)), place):
            place = place[:-1]  # What is lacking is reported where its table starts.
        return counts[bisect.bisect(counts, False, key=lambda n: _holds(self._beginning(n), place))]

    def _beginning(self, count: int) -> dict[str, Any]:
        """The first `count` lines as TOML, with any more that finish the last line's value."""
        while True:
            if count not in self._beginnings:
                try:
                    self._beginnings[count] = tomllib.loads("\n".join([*self._lines[:count], ""]))
                except tomllib.TOMLDecodeError:
                    self._beginnings[count] = None
            if (parsed := self._beginnings[count]) is not None:
                return parsed
            count += 1


def _holds(value: Any, place: Place) -> bool:
    for key in place:
        try:
            value = value[key]
        except (LookupError, TypeError):
            return False
    return True


def remedy(name: object, known: Iterable[str]) -> str:
    """The nearest right name, or else all of them."""
    names = {x.casefold()[:100]: x for x in known}
    if near := difflib.get_close_matches(str(name).casefold()[:100], names, n=1):
        return f"did you mean `{names[near[0]]}`?"
    more = ", ..." if len(names) > _MOST_NAMES else "."
    return f"choose from {', '.join(list(names.values())[:_MOST_NAMES])}{more}"
