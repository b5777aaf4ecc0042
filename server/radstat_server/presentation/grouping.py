"""Rows gathered under their keys, which keep the order in which they first come."""

from collections.abc import Iterable
from typing import TypeVar

Row = TypeVar("Row")


def grouped(pairs: Iterable[tuple[str, Row]]) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    for key, row in pairs:
        found.setdefault(key, []).append(row)
    return found
