"""ROC and VGC curves."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import measures, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas
from radstat_server.presentation.rounding import MINUS, with_limits
from radstat_server.presentation.wording import phrases

AXES = (f"1 {MINUS} specificity", "Sensitivity")
_MOST_PANELS = 60


def _area(label: str, name: str, row: Any) -> str:
    return f"{label}{': ' if label else ''}{name} {with_limits(row, 3)}"


def thin(axes: Axes, curves: Sequence[tuple[Any, Any]], series: int) -> Any:
    """All as one line with gaps, which is as quick for 1,000 readers as for 5."""
    x, y = (np.concatenate([[*curve[i], np.nan] for curve in curves]) for i in (0, 1))
    faint = 0.35 if len(curves) <= 20 else 0.15
    return axes.plot(x, y, **canvas.stroke(series), linewidth=0.5, alpha=faint, gid="members")[0]


def _shade(axes: Axes, axis: str, ends: Sequence[float]) -> canvas.Key:
    low, high = sorted(ends)
    if axis == "specificity":
        patch = axes.axvspan(1 - high, 1 - low, color="0.92", linewidth=0, zorder=-1, gid="range")
    else:
        patch = axes.axhspan(low, high, color="0.92", linewidth=0, zorder=-1, gid="range")
    return patch, f"{phrases.capital(axis)} from {low:g} to {high:g}"


def _partial_range(axes: Axes, settings: Settings) -> list[canvas.Key]:
    given = {axis: settings[f"partial_{axis}"] for axis in ("specificity", "sensitivity")}
    return [_shade(axes, axis, ends) for axis, ends in given.items() if ends]


def mean_curves(
    axes: Axes, result: results.MrmcResponse | results.JafrocResponse, name: str
) -> list[canvas.Key]:
    """Each modality's, over its readers' thin ones. `name` is that of their areas."""
    keys: list[canvas.Key] = []
    means = zip(result.modality_curves, result.modalities, strict=True)
    for series, (mean, area) in enumerate(means):
        own = [(c.fpr, c.tpr) for c in result.reader_curves if c.modality == mean.modality]
        thin(axes, own, series)
        line = canvas.curve(axes, mean.fpr, mean.tpr, series)
        keys.append((line, _area(mean.modality, name, area)))
    return keys


def averaged(result: results.MrmcResponse, settings: Settings) -> Figure:
    figure, axes = canvas.unit_square(*AXES)
    keys = mean_curves(axes, result, measures.short_endpoint(settings))
    if settings["endpoint"] == "partial_auc":
        keys.append(_shade(axes, settings["partial"], (settings["min"], settings["max"])))
    canvas.legend(figure, keys)
    return figure


def by_reader(result: results.MrmcResponse, settings: Settings) -> Figure:
    readers = list(dict.fromkeys(curve.reader for curve in result.reader_curves))
    modalities = [curve.modality for curve in result.modality_curves]
    canvas.limit(len(readers), _MOST_PANELS, "readers")
    columns = min(len(readers), 2 if len(readers) <= 4 else 3)
    titles = canvas.texts(readers, 42 // columns, 2)
    depth = 3 * max(title.count("\n") + 1 for title in titles)
    figure, panels = canvas.panels(len(readers), columns, depth + 1 + 72 / columns)
    of_reader, keys = dict(zip(readers, panels, strict=True)), {}
    for place, axes in enumerate(panels):
        canvas.diagonal(axes)
        axes.set_title(titles[place], fontsize=canvas.SMALL, pad=3)
        axes.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
        axes.set_yticks([0, 0.5, 1], ["0", "0.5", "1"])
        axes.tick_params(
            labelleft=place % columns == 0, labelbottom=place + columns >= len(readers)
        )
    for curve in result.reader_curves:
        series = modalities.index(curve.modality)
        line = canvas.curve(of_reader[curve.reader], curve.fpr, curve.tpr, series, linewidth=1)
        keys[curve.modality] = line, curve.modality
    canvas.shared_labels(figure, *AXES)
    canvas.legend(figure, list(keys.values()) if len(keys) > 1 else [])
    return figure


def operating_points(result: results.MrmcBinaryResponse, settings: Settings) -> Figure:
    endpoints = list(dict.fromkeys(row.group for row in result.modalities))
    positive, negative = map(measures.short, endpoints)
    figure, axes = canvas.unit_square(f"1 {MINUS} {negative}", phrases.capital(positive))
    means = {(row.group, row.term): row for row in result.modalities}
    keys = []
    for series, name in enumerate(dict.fromkeys(row.term for row in result.modalities)):
        symbol = canvas.symbol(series)
        own = [(r.specificity, r.sensitivity) for r in result.readers if r.modality == name]
        x, y = canvas.numbers(own).reshape(-1, 2).T
        axes.plot(1 - x, y, **symbol, markerfacecolor="none", markeredgewidth=0.6, gid="members")
        found = [means.get((endpoint, name)) for endpoint in endpoints]
        y, x = canvas.numbers(
            [[m and m.estimate, m and m.conf_low, m and m.conf_high] for m in found]
        )
        axes.plot(
            1 - x[1:], [y[0]] * 2, [1 - x[0]] * 2, y[1:], color=symbol["color"], linewidth=0.9
        )
        keys.append((axes.plot(1 - x[0], y[0], **symbol, markersize=5, gid="curve")[0], name))
    canvas.legend(figure, keys, phrases.column(result.info, "modality"))
    return figure


def single(result: results.RocResponse, settings: Settings) -> Figure:
    figure, axes = canvas.unit_square(*AXES)
    line = canvas.curve(axes, 1 - canvas.numbers(result.specificities), result.sensitivities, 0)
    keys = [(line, _area(phrases.column(result.info, "score"), "AUC", result.auc))]
    if (fitted := result.fitted) and fitted.auc:
        line = canvas.curve(axes, 1 - canvas.numbers(fitted.specificities), fitted.sensitivities, 1)
        keys.append((line, _area("", phrases.capital(fitted.auc.term), fitted.auc)))
    for patch, label in _partial_range(axes, settings):
        keys.append((patch, _area(label, "partial AUC", result.partial_auc)))
    if best := result.youden:
        x, y = canvas.numbers([best.specificity, best.sensitivity])
        (point,) = axes.plot(1 - x, y, "o", color="black", zorder=4, gid="youden")
        keys.append((point, "Greatest sum of sensitivity and specificity"))
    canvas.legend(figure, keys)
    return figure


def compared(result: results.RocTestResponse, settings: Settings) -> Figure:
    figure, axes = canvas.unit_square(*AXES)
    shaded, keys = _partial_range(axes, settings), []
    for series, (curve, area) in enumerate(zip(result.curves, result.areas, strict=True)):
        x = 1 - canvas.numbers(curve.specificities)
        line = canvas.curve(axes, x, curve.sensitivities, series)
        name = "partial AUC" if shaded else "AUC"
        keys.append((line, _area(names.shown(result.info, curve.term), name, area)))
    canvas.legend(figure, keys + shaded, phrases.column(result.info, "group"))
    return figure


def vgc(result: results.VgcResponse, settings: Settings) -> Figure:
    assert result.curve
    sides = (result.info.reference, result.compared)
    figure, axes = canvas.unit_square(*(f"{name}: share at or above a grade" for name in sides))
    dots = 0 < len(result.curve.grades) <= 20
    line = canvas.curve(
        axes, result.curve.reference, result.curve.compared, 0, marker="o" if dots else ""
    )
    label = "Mean of observers" if result.observer_curves else ""
    keys = [(line, _area(label, "AUC", result.auc))]
    if own := [(curve.reference, curve.compared) for curve in result.observer_curves]:
        keys.append((thin(axes, own, 0), "Single observers"))
    canvas.legend(figure, keys)
    return figure
