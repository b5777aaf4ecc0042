"""Calibration, ROC and decision curves of prediction models, and nomograms."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import names, performance
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, roc
from radstat_server.presentation.rounding import with_limits
from radstat_server.presentation.wording import phrases

_LETTER = 0.022  # Its width, as a share of a nomogram's scale.


def calibration(result: Any, settings: Settings) -> Figure:
    shown, keys = [own for own in performance.series(result) if not own.is_compared], []
    first = shown[0].performance
    what = performance.quantity(result.info, first.horizon, is_risk=first.r_squared is None)
    figure, axes = canvas.single(f"Predicted {what}", f"Observed {what}", 82)
    for series, (label, own, *_) in enumerate(shown):
        x, y, low, high = canvas.fields(
            own.calibration, "predicted", "observed", "conf_low", "conf_high"
        )
        axes.vlines(x, low, high, color=canvas.colour(series), linewidth=0.6, gid="intervals")
        (points,) = axes.plot(x, y, **canvas.symbol(series), markersize=3, zorder=4, gid="points")
        line = canvas.curve(axes, own.smooth_predicted, own.smooth_observed, series)
        keys.append(((line, points), label))
    ends = [*axes.get_xlim(), *axes.get_ylim()]
    low, high = min(ends), max(ends)
    if first.r_squared is None:
        low, high = -0.02 * high, min(high, 1.02)
    axes.plot([low, high], [low, high], color="0.7", linewidth=0.6, zorder=0)
    axes.set(xlim=(low, high), ylim=(low, high), aspect="equal")
    canvas.legend(figure, keys)
    return figure


def _rocs(curves: Sequence[tuple[str, results.RiskRoc, Any]]) -> Figure:
    """Draws ROC curves, each of which is given with its label and its area."""
    canvas.limit(len(curves), canvas.MOST_SERIES, "curves")
    figure, axes = canvas.unit_square(*roc.AXES)
    keys = [
        (canvas.curve(axes, own.fpr, own.tpr, i), f"{label}: AUC {with_limits(area, 3)}")
        for i, (label, own, area) in enumerate(curves)
    ]
    canvas.legend(figure, keys)
    return figure


def validated_roc(result: Any, settings: Settings) -> Figure:
    shown = performance.series(result, performance.method(settings))
    return _rocs([(label, own.roc, own.auc) for label, own, *_ in shown if own.roc])


def timed_roc(result: results.TimeRocResponse, settings: Settings) -> Figure:
    def label(row: results.TimedEstimate) -> str:
        marker = names.bare(result.info, row.term)
        return f"{marker}, {names.time(result.info, row.time)}"

    return _rocs(
        [(label(row), own, row) for own, row in zip(result.curves, result.auc, strict=True)]
    )


def _over_time(
    info: results.Info, rows: Sequence[results.TimedEstimate], name: str
) -> tuple[Figure, Axes, list[canvas.Key]]:
    figure, axes = canvas.single(names.follow_up(info), name)
    keys: list[canvas.Key] = []
    for series, (term, own) in enumerate(itertools.groupby(rows, lambda row: row.term)):
        x, y, low, high = canvas.fields(list(own), "time", "estimate", "conf_low", "conf_high")
        canvas.band(axes, x, low, high, canvas.colour(series))
        line = canvas.curve(axes, x, y, series, marker=canvas.symbol(series)["marker"])
        keys.append((line, names.bare(info, term)))
    return figure, axes, keys


def auc_over_time(result: results.TimeRocResponse, settings: Settings) -> Figure:
    figure, axes, keys = _over_time(result.info, result.auc, "AUC")
    canvas.rule(axes, 0.5)
    canvas.legend(figure, keys)
    return figure


def brier_over_time(result: results.TimeRocResponse, settings: Settings) -> Figure:
    figure, axes, keys = _over_time(result.info, result.brier, "Brier score")
    (null,) = axes.plot(
        *canvas.fields(result.counts, "time", "null_brier"), color=canvas.GREY, linewidth=0.8
    )
    canvas.legend(figure, [*keys, (null, "No marker")])
    return figure


def decision(result: Any, settings: Settings) -> Figure:
    if isinstance(result, results.DecisionCurveResponse):
        horizon = settings["horizon"]
        curves = [(names.bare(result.info, x.term), x) for x in result.curves]
    else:
        # One set of patients has one curve of treating all.
        shown = performance.series(result)
        shown = [own for own in shown if own.is_external] or shown
        horizon = shown[0].performance.horizon
        curves = [(label, own.net_benefit) for label, own, *_ in shown if own.net_benefit]
    risk = performance.quantity(result.info, horizon, is_risk=True)
    figure, axes = canvas.single(f"Threshold {risk}", "Net benefit")
    first = curves[0][1]
    dots: dict[str, Any] = {"marker": "o"} if len(first.thresholds) < 10 else {}
    keys: list[canvas.Key] = [
        (canvas.curve(axes, own.thresholds, own.model, i, **dots), label)
        for i, (label, own) in enumerate(curves)
    ]
    (everybody,) = axes.plot(
        first.thresholds, first.treat_all, color=canvas.GREY, linewidth=0.8, linestyle="--", **dots
    )
    keys += [(everybody, "Treat all"), (canvas.rule(axes, 0, color="black"), "Treat none")]
    best = np.max([first.treat_all, *(own.model for _, own in curves)], axis=0)
    top = max(best.max(), 0.01)
    last = np.array(first.thresholds)[best > 0].max(initial=first.thresholds[0])
    axes.set(ylim=(-0.15 * top, 1.08 * top), xlim=(0, min(last + 0.1, 1)))
    canvas.legend(figure, keys)
    return figure


def nomogram(result: results.NomogramResponse, settings: Settings) -> Figure:
    info, most = result.info, result.most_points or 100
    step = next(step for step in (10, 20, 25, 50, 100, 200, 500) if most / step <= 10)
    totals = np.arange(0, most + step - 1e-9, step)
    lines = [("Points", [(x / 100, f"{x}") for x in range(0, 101, 10)])]
    for term, marks in itertools.groupby(result.points, lambda mark: mark.term):
        for i, run in enumerate(_runs(list(marks))):
            name = "" if i else names.shown(info, term)
            lines.append((name, [(x.points / 100, performance.mark(x)) for x in run]))
    lines.append(("Total points", [(x / totals[-1], f"{x:.0f}") for x in totals]))
    for time, marks in itertools.groupby(result.predictions, lambda mark: mark.time):
        name = phrases.capital(performance.quantity(info, time, is_risk=result.are_risks))
        lines.append((name, [(x.points / totals[-1], performance.mark(x)) for x in marks]))

    figure = canvas.page(4 + 9.5 * len(lines))
    axes = figure.add_subplot()
    for y, (_, scale) in enumerate(lines):
        _draw_scale(axes, y, scale)
    axes.set_yticks(range(len(lines)), [canvas.text(name, 14) for name, _ in lines])
    axes.set(xlim=(-0.06, 1.06), ylim=(len(lines) - 0.45, -0.55), xticks=[])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return figure


def _runs(marks: list[results.NomogramMark]) -> list[list[results.NomogramMark]]:
    """A curve that turns back would hide its own marks, so each stretch gets a line."""
    if marks[0].value is None:
        return [marks]
    steps = itertools.groupby(itertools.pairwise(marks), lambda x: x[1].points >= x[0].points)
    stretches = (list(pairs) for _, pairs in steps)
    return [[pairs[0][0], *(end for _, end in pairs)] for pairs in stretches] or [marks]


def _draw_scale(axes: Axes, y: int, marks: Sequence[tuple[float, str]]) -> None:
    """A label goes above its mark, or below if that is taken, or else is left out."""
    places = [x for x, _ in marks]
    axes.plot([min(places), max(places)], [y, y], color="black", linewidth=0.7, gid="scale")
    taken = {-1: -np.inf, 1: -np.inf}
    for x, words in sorted(marks):
        label = canvas.text(words, 14, lines=1)
        half = _LETTER * (len(label) + 0.5) / 2
        side = next((side for side in taken if x - half >= taken[side]), None)
        if side is not None:
            taken[side] = x + half
            axes.plot([x, x], [y, y + 0.1 * side], color="black", linewidth=0.5)
            edge = "top" if side > 0 else "bottom"
            axes.text(x, y + 0.13 * side, label, fontsize=6, ha="center", va=edge)
