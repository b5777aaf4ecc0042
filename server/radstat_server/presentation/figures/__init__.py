"""The figures of a result.

    for chart in figures.available(result):    # Loads no matplotlib, and calls no server.
        chart.name, chart.caption              # The first is what `result.plot()` draws.
        figure = figures.draw(result, chart.name)
        figure.savefig(buffer, format="svg")   # Or png or pdf, with fonts embedded.

A figure may need more than the result holds, such as each row's residual. `chart.needs` has the
request arguments that return it, and is empty when the result is enough. Nobody has to pass them:
`draw` repeats the call with them, once for each set, from the bytes that were sent the first
time (see `origin`). It raises `FigureUnavailable` when a listed figure cannot be drawn after all,
as when it would have thousands of rows.

Only a result that knows its call has figures. Those of a `Client` do, and so does the one that
cli/analysis.py hands to `writing.write` and `plotting.write` while its client is still open.
`remember` does the same for a response that was decoded by hand.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from radstat.errors import FigureUnavailable
from radstat_server.presentation.figures.catalogue import CATALOGUE
from radstat_server.presentation.figures.origin import origin_of, remember

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from radstat.records import Result

__all__ = ["Chart", "FigureUnavailable", "available", "draw", "remember"]


@dataclass(frozen=True)
class Chart:
    """A figure that a result has. The caption is plain text, and may hold users' words."""

    name: str
    caption: str
    needs: Mapping[str, Any]


def available(result: Result) -> list[Chart]:
    """The result's figures, the main one first."""
    origin = origin_of(result)
    if origin is None:
        return []
    return [
        Chart(entry.name, entry.describe(result, origin.settings), origin.lacking(entry.needs))
        for entry in CATALOGUE.get(origin.rpc_name, ())
        if entry.applies(result, origin.settings)
    ]


def draw(result: Result, name: str | None = None) -> Figure:
    """The named figure, or else the main one."""
    from radstat_server.presentation.figures import canvas, ticks  # Loads matplotlib.

    origin, charts = origin_of(result), {chart.name: chart for chart in available(result)}
    if origin is None or not charts:
        failed = cast(Any, result).info.converged is False
        why = ", since the model could not be fitted reliably" * failed
        raise FigureUnavailable(f"This result has no figure{why}.")
    if name is not None and name not in charts:
        message = f"This result has no figure {name!r:.60}; choose one of {', '.join(charts)}."
        raise FigureUnavailable(message, "figure")
    chart = charts[name or next(iter(charts))]
    entry = next(entry for entry in CATALOGUE[origin.rpc_name] if entry.name == chart.name)
    source = origin.complete(result, chart.needs)
    with canvas.style():
        figure = entry.painter()(source, origin.settings)
        ticks.tidy(figure)
    return figure
