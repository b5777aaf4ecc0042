"""What is known of a figure without drawing it."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from radstat_server.errors import InvalidInput
from radstat_server.presentation.call import Settings

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_BANDS = 4  # More would hide each other, and the curves.


class FigureUnavailable(InvalidInput):
    def __init__(self, message: str) -> None:
        super().__init__("figure", message)


@dataclass(frozen=True)
class Entry:
    name: str
    function: str  # As "module.function", so that listing figures loads no matplotlib.
    applies: Callable[[Any, Settings], object] = lambda result, settings: True
    needs: Mapping[str, Any] = field(default_factory=dict)

    def painter(self) -> Callable[[Any, Settings], Figure]:
        module, _, name = self.function.partition(".")
        code = importlib.import_module(f"radstat_server.presentation.figures.{module}")
        painter: Callable[[Any, Settings], Figure] = getattr(code, name)
        return painter
