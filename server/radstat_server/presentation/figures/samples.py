"""The values of groups, of paired conditions, and of one variable."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from radstat.results import Info, PlottedSample, SamplePoints
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas
from radstat_server.presentation.figures.canvas import Floats
from radstat_server.presentation.figures.entry import FigureUnavailable
from radstat_server.presentation.grouping import grouped

_MOST_GROUPS = 30
_MOST_UPRIGHT = 5  # With more groups, their names go down the side.
_MOST_NAMED_GRADES = 12
_BOX, _SWARM = 0.6, 0.56  # Widths, where the groups are 1 apart.
_DOTS_HIGH = 45
_LETTERS_ACROSS = 44


def _points(result: Any) -> SamplePoints:
    found: SamplePoints = result.points
    parts: list[Any] = [*found.samples, *found.conditions]
    if not all(np.isfinite(part.values).all() for part in parts):
        raise FigureUnavailable("Some values are infinite, and cannot be drawn.")
    if not parts:
        raise FigureUnavailable("There are no numbers to draw.")
    return found


def _label(info: Info, sample: PlottedSample) -> str:
    return names.level(sample.group) or names.shown(info, sample.term)


def _scale(axis: Any, name: str, grades: Sequence[str], width: int) -> None:
    axis.set_label_text(canvas.text(name, width))
    if 0 < len(grades) <= _MOST_NAMED_GRADES:
        axis.set_ticks(range(1, len(grades) + 1), canvas.texts(grades, 10, 2))


def _side_by_side(result: Any, settings: Settings, *, boxes: bool) -> Figure:
    """`describe` has a panel for each variable. Any other's samples share one."""
    found, info = _points(result), result.info
    panels = grouped((x.term if "columns" in settings else "", x) for x in found.samples)
    most = max(map(len, panels.values()))
    canvas.limit(most, _MOST_GROUPS, "groups")
    canvas.limit(len(panels), canvas.MOST_PANELS, "variables")
    upright = most <= _MOST_UPRIGHT
    height = (56 if len(panels) == 1 else 42) if upright else 14 + 7 * most
    figure, grid = canvas.panels(len(panels), 1, height)
    for axes, samples in zip(grid, panels.values(), strict=True):
        span = max(x.values[-1] for x in samples) - min(x.values[0] for x in samples)
        for place, sample in enumerate(samples):
            _one(axes, sample, place, span, boxes=boxes, upright=upright)
        groups, values = (axes.xaxis, axes.yaxis) if upright else (axes.yaxis, axes.xaxis)
        width = _LETTERS_ACROSS // len(samples) if upright else 18
        labels = canvas.texts([_label(info, x) for x in samples], width, 3 if upright else 1)
        counts = (f"n = {len(sample.values):,}" for sample in samples)
        groups.set_ticks(
            range(len(samples)), list(map("\n".join, zip(labels, counts, strict=True)))
        )
        groups.set_label_text(canvas.text(names.shown(info, found.by), 36))
        ends = (-0.6, len(samples) - 0.4)
        axes.set(**{"xlim": ends} if upright else {"ylim": ends[::-1]})
        name = _measured(info, [sample.term for sample in samples])
        _scale(values, name, samples[0].grades, int(height / 2.1) if upright else 30)
    return figure


def _measured(info: Info, terms: Sequence[str]) -> str:
    """Different columns on one axis have only their unit in common."""
    if len(set(terms)) == 1:
        return names.shown(info, terms[0])
    [unit, *others] = {names.unit(info, term) for term in terms}
    return f"Value ({unit})" if unit and not others else "Value"


def _one(
    axes: Axes, sample: PlottedSample, place: int, span: float, *, boxes: bool, upright: bool
) -> None:
    def line(across: Sequence[float], along: Sequence[Any], gid: str, width: float = 0.7) -> None:
        places = place + _BOX / 2 * np.array(across)
        x, y = (places, along) if upright else (along, places)
        axes.plot(x, y, color="black", linewidth=width, solid_capstyle="butt", zorder=3, gid=gid)

    values = canvas.numbers(sample.values)
    places = place + _swarm(values, span)
    canvas.scatter(axes, *((places, values) if upright else (values, places)), sparse_tails=True)
    line([-1, 1], [sample.median] * 2, "median", 1.6)
    if boxes:
        line([-1, 1, 1, -1, -1], [sample.q1, sample.q1, sample.q3, sample.q3, sample.q1], "box")
        line([0, 0], [sample.whisker_low, sample.q1], "whisker")
        line([0, 0], [sample.q3, sample.whisker_high], "whisker")


def _swarm(values: Floats, span: float) -> Floats:
    """Sideways offsets that part the dots of nearly equal values, which are rising."""
    rows = np.floor((values - values[0]) / (span or 1) * _DOTS_HIGH)
    _, first, row, counts = np.unique(
        rows, return_index=True, return_inverse=True, return_counts=True
    )
    rank = np.arange(len(values)) - first[row]
    outwards = (rank + 1) // 2 * np.where(rank % 2, 1, -1) - (counts[row] + 1) % 2 / 2
    return np.asarray(outwards * _SWARM / max(counts.max(), 9))


def box(result: Any, settings: Settings) -> Figure:
    return _side_by_side(result, settings, boxes=True)


def dots(result: Any, settings: Settings) -> Figure:
    return _side_by_side(result, settings, boxes=False)


def paired(result: Any, settings: Settings) -> Figure:
    found, info = _points(result), result.info
    conditions, size = found.conditions, len(found.conditions)
    canvas.limit(size, 2 * _MOST_UPRIGHT, "conditions")
    figure, axes = canvas.single("", "")
    values = canvas.numbers([condition.values for condition in conditions]).T
    # One line with gaps draws many subjects far sooner than as many lines.
    x = np.tile([*range(size), np.nan], len(values))
    y = np.column_stack([values, np.full(len(values), np.nan)]).ravel()
    crowding = max(1.0, len(values) / 30) ** 0.25
    look = {"marker": "o", "markersize": 2.5 / crowding, "markeredgewidth": 0, "alpha": 0.6}
    many = len(values) > canvas.MOST_VECTOR_POINTS
    each = canvas.curve(axes, x, y, 0, linewidth=0.6 / crowding**2, rasterized=many, **look)
    medians = [condition.median for condition in conditions]
    middle = canvas.curve(axes, range(size), medians, 0, color="black", marker="s", gid="median")
    titles = [condition.name for condition in conditions]
    shown = [names.level(x) if found.outcome else names.shown(info, x) for x in titles]
    axes.set_xticks(range(size), canvas.texts(shown, _LETTERS_ACROSS // size))
    axes.set_xlim(-0.5, size - 0.5)
    _scale(
        axes.yaxis, _measured(info, [found.outcome] if found.outcome else titles), found.grades, 28
    )
    canvas.legend(figure, [(each, f"Each of {len(values):,}"), (middle, "Median")])
    return figure


def quantiles(axes: Axes, normal: Any, values: Any, intercept: float, slope: float) -> None:
    canvas.scatter(axes, normal, values, sparse_tails=True)
    ends = np.array([normal[0], normal[-1]])
    canvas.curve(axes, ends, intercept + slope * ends, 0, color="black", linewidth=0.8)


def qq(result: Any, settings: Settings) -> Figure:
    found, info = _points(result), result.info
    canvas.limit(len(found.samples), canvas.MOST_PANELS, "panels")
    terms = [sample.term for sample in found.samples]
    if found.conditions:
        sides = (names.shown(info, side.name) for side in found.conditions)
        terms = [" \N{MINUS SIGN} ".join(sides)]
    if len(terms) == 1:
        figure, only = canvas.single("Normal quantile", names.shown(info, terms[0]))
        grid = [only]
    else:
        titles = [_label(info, sample) for sample in found.samples]
        if len(set(terms)) > 1 and found.by:
            titles = [f"{names.shown(info, a)}: {b}" for a, b in zip(terms, titles, strict=True)]
        figure, grid = canvas.small_multiples(titles)
        canvas.shared_labels(figure, "Normal quantile", _measured(info, terms))
    for axes, sample in zip(grid, found.samples, strict=True):
        assert sample.qq_intercept is not None
        assert sample.qq_slope is not None
        quantiles(
            axes, sample.normal_quantiles, sample.values, sample.qq_intercept, sample.qq_slope
        )
    return figure
