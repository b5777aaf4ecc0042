"""Ordinal scores as stacked bars."""

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from radstat import results
from radstat_server.presentation import names, rounding
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas

_MOST_GROUPS = 60
_MOST_GRADES = 200
_MOST_KEYS = 12
_NARROWEST_LABELLED = 9  # Percent.


def stacked(result: results.OrdinalSummaryResponse, settings: Settings) -> Figure:
    assert result.proportions
    groups, grades = result.groups, result.levels
    canvas.limit(len(groups), _MOST_GROUPS, "groups")
    canvas.limit(len(grades), _MOST_GRADES, "grades")
    shares = 100 * canvas.numbers(result.proportions.values).reshape(len(groups), len(grades))
    titles = canvas.texts([row.group for row in groups], 16, 2)
    labels = [f"{name}\nn = {row.n:,}".lstrip() for name, row in zip(titles, groups, strict=True)]
    row_height = 2 + 3 * max(2, *(label.count("\n") + 1 for label in labels))
    figure, axes = canvas.single("Share of ratings (%)", "", 13 + row_height * len(groups))
    # From light to dark, so that the order holds in greyscale and for every kind of colour vision.
    shades = matplotlib.colormaps["cividis_r"](np.linspace(0, 1, len(grades)))
    starts = shares.cumsum(axis=1) - shares
    edge = 0.4 if len(grades) <= _MOST_KEYS else 0
    for y, (lefts, widths) in enumerate(zip(starts, shares, strict=True)):
        spans = list(zip(lefts, widths, strict=True))
        bar = (y - 0.36, 0.72)
        axes.broken_barh(spans, bar, facecolors=shades, edgecolor="white", linewidth=edge)
        for grade in np.flatnonzero(widths >= _NARROWEST_LABELLED):
            ink = "black" if shades[grade, :3].mean() > 0.5 else "white"
            x, words = lefts[grade] + widths[grade] / 2, rounding.fixed(widths[grade], 0)
            axes.text(x, y, words, color=ink, fontsize=canvas.SMALL, ha="center", va="center")
    axes.set(xlim=(0, 100), ylim=(len(groups) - 0.45, -0.5))
    axes.set_yticks(range(len(groups)), labels)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    count = len(grades) if len(grades) <= _MOST_KEYS else 5
    keyed = np.linspace(0, len(grades) - 1, count).round().astype(int)
    keys = [(Patch(color=shades[grade]), grades[grade]) for grade in keyed]
    canvas.legend(figure, keys, names.outcome(result.info), handle=1)
    return figure
