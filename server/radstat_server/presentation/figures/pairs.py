"""Two measurements of the same things."""

from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, ticks
from radstat_server.presentation.rounding import MINUS, confidence, with_limits


def scatter(found: results.Scatter, level: str, line: str) -> Figure:
    figure, axes = canvas.single(found.x_name, found.y_name)
    canvas.scatter(axes, found.x, found.y)
    keys: list[canvas.Key] = []
    if np.isfinite(found.fit).any():
        keys.append((canvas.curve(axes, found.grid, found.fit, 0, color="black"), line))
    if np.isfinite(found.conf_low).any():
        band = canvas.band(axes, found.grid, found.conf_low, found.conf_high, "black", zorder=2.5)
        keys.append((band, f"{level} confidence band"))
    if np.isfinite(found.pred_low).any():
        limits = np.column_stack([found.pred_low, found.pred_high])
        edges = axes.plot(found.grid, limits, "--", color="black", linewidth=0.7, gid="prediction")
        keys.append((edges[0], f"{level} prediction limits"))
    canvas.legend(figure, keys)
    return figure


def labelled(found: results.Scatter, info: results.Info) -> results.Scatter:
    x_name, y_name = (names.shown(info, name) for name in (found.x_name, found.y_name))
    return replace(found, x_name=x_name, y_name=y_name)


def correlation(result: results.CorTestResponse, settings: Settings) -> Figure:
    assert result.scatter
    figure = scatter(
        labelled(result.scatter, result.info), confidence(result.info), "Least-squares line"
    )
    if settings["method"] == "point_biserial":
        figure.axes[0].set(xlim=(-0.5, 1.5))
        figure.axes[0].set_xticks([0, 1], ["other", canvas.text(result.info.positive, 20)])
    return figure


def bland_altman(result: results.BlandAltmanResponse, settings: Settings) -> Figure:
    info, scale = result.info, settings["scale"]
    methods = (result.first_method, info.reference)
    first, second = (names.bare(info, name) for name in methods)
    unit = names.bracketed(names.measured_unit(info))
    compared = {
        "difference": f"{first} {MINUS} {second}{unit}",
        "ratio": f"{first} / {second}",
        "percent": f"{first} {MINUS} {second} (% of mean)",
    }[scale]
    mean = "Geometric mean" if scale == "ratio" else "Mean"
    figure, axes = canvas.single(f"{mean} of {first} and {second}{unit}", compared)
    canvas.scatter(axes, result.means, result.differences)
    canvas.rule(axes, float(scale == "ratio"), linestyle=":")
    keys = []
    for name, row, dashes in (
        ("Upper limit", result.upper_limit, "--"),
        ("Bias", result.bias, "-"),
        ("Lower limit", result.lower_limit, "--"),
    ):
        if row is None or row.estimate is None:
            continue
        if row.conf_low is not None and row.conf_high is not None:
            axes.axhspan(
                row.conf_low, row.conf_high, color="0.9", linewidth=0, zorder=0, gid="band"
            )
        line = canvas.rule(
            axes, row.estimate, color="black", linewidth=1, linestyle=dashes, zorder=3, gid="curve"
        )
        keys.append((line, f"{name} {with_limits(row)}"))
    ticks.of_differences(axes, as_ratios=scale == "ratio")
    canvas.legend(figure, keys)
    return figure
