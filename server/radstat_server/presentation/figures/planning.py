"""Power and precision against the size of a study."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, ticks
from radstat_server.presentation.rounding import confidence
from radstat_server.presentation.wording import phrases


def _power_axes(size: str, target: float | None) -> tuple[Figure, Axes, list[canvas.Key]]:
    figure, axes = canvas.single(size, "Power")
    axes.set_ylim(0, 1.02)
    ticks.whole(axes.xaxis)
    if target is None:
        return figure, axes, []
    return figure, axes, [(canvas.rule(axes, target, linestyle=":"), f"Target, {target:g}")]


def _plan(axes: Axes, n: int, y: float | None, label: str) -> canvas.Key:
    (point,) = axes.plot(n, canvas.numbers([y]), "o", color="black", zorder=4, gid="points")
    return point, label


def power(result: Any, settings: Settings) -> Figure:
    size = "Subjects in each group"
    if isinstance(result, results.PowerCorTestResponse):
        size = "Subjects"
    size = {"one_sample": "Subjects", "paired": "Pairs"}.get(settings.get("type", ""), size)
    assert result.n_required is not None
    return _of_plan(result, settings, size, result.n_required, f"n = {result.n_required:,}")


def areas(result: results.PowerRocTestResponse, settings: Settings) -> Figure:
    cases = f"{result.n_diseased:,} diseased and {result.n_healthy:,} healthy"
    return _of_plan(result, settings, "Diseased cases", result.n_diseased, cases)


def _of_plan(result: Any, settings: Settings, size: str, n: int, label: str) -> Figure:
    """One curve, and the planned size on it."""
    figure, axes, keys = _power_axes(size, settings["power"])
    x, y = canvas.fields(result.curve, "n", "power")
    canvas.curve(axes, x, y, 0)
    reached = result.power_at_required
    keys.append(_plan(axes, n, reached, f"{label}: power {phrases.number(reached)}"))
    canvas.legend(figure, keys)
    return figure


def reader_study(result: results.PowerMrmcResponse, settings: Settings) -> Figure:
    figure, axes, target = _power_axes(
        "Patients" if settings["cluster"] else "Cases", settings["power"]
    )
    counts = list(dict.fromkeys(size.n_readers for size in result.curve))
    keys: list[canvas.Key] = []
    for series, readers in enumerate(counts):
        own = [size for size in result.curve if size.n_readers == readers]
        x, y, low, high = canvas.fields(own, "n_cases", "power", "power_low", "power_high")
        keys.append(
            (canvas.curve(axes, x, y, series), f"{readers} reader" + ("s" if readers > 1 else ""))
        )
        if len(counts) == 1 and np.isfinite(low).any():
            label = f"{confidence(result.info)} limits of the readers' variance"
            keys.append((canvas.band(axes, x, low, high, canvas.colour(series)), label))
    if result.n_cases and result.power is not None:
        label = f"n = {result.n_cases:,}: power {phrases.number(result.power)}"
        keys.append(_plan(axes, result.n_cases, result.power, label))
    canvas.legend(figure, keys + target)
    return figure


def trial(result: results.PowerMrmcTrialResponse, settings: Settings) -> Figure:
    figure, axes, target = _power_axes("Cases in all", settings["power"])
    diseased, healthy = canvas.fields(result.curve, "n_diseased", "n_healthy")
    curves = {
        "power": "Both claims",
        "power_sensitivity": "Sensitivity",
        "power_specificity": "Specificity",
    }
    keys: list[canvas.Key] = []
    for series, (name, label) in enumerate(curves.items()):
        [y] = canvas.fields(result.curve, name)
        keys.append((canvas.curve(axes, diseased + healthy, y, series), label))
    label = f"{result.n_diseased:,} diseased and {result.n_healthy:,} healthy"
    keys.append(_plan(axes, result.n_diseased + result.n_healthy, result.power, label))
    canvas.legend(figure, keys + target)
    return figure


def simulated(result: results.SimulatePowerResponse, settings: Settings) -> Figure:
    figure, axes, _ = _power_axes("Images", None)
    if not settings["effect"]:
        axes.set_ylabel("Type I error")
    x, y, error = canvas.fields(result.curve, "n", "power", "power_se")
    axes.vlines(x, y - error, y + error, color=canvas.colour(0), linewidth=1, gid="intervals")
    canvas.curve(axes, x, y, 0, marker="o", linewidth=0.8)
    return figure


def precision(result: results.SampleSizeAccuracyResponse, settings: Settings) -> Figure:
    figure, axes = canvas.single("Subjects", "Half-width of the interval")
    keys: list[canvas.Key] = []
    for series, name in enumerate(("sensitivity", "specificity")):
        x, y = canvas.fields(result.curve, "n", name)
        if np.isfinite(y).any():
            keys.append((canvas.curve(axes, x, y, series), phrases.capital(name)))
    if result.precision is not None and result.n_required is not None:
        line = canvas.rule(axes, result.precision, linestyle=":")
        keys.append((line, f"±{result.precision:.3g} with n = {result.n_required:,}"))
    axes.set_ylim(bottom=0)
    ticks.whole(axes.xaxis)
    canvas.legend(figure, keys)
    return figure
