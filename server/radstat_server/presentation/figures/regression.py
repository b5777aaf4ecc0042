"""A regression's fit, and the plots that check it."""

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, pairs, samples, ticks
from radstat_server.presentation.figures.entry import FigureUnavailable
from radstat_server.presentation.rounding import confidence, with_limits
from radstat_server.presentation.wording import phrases

Model = results.LmResponse | results.GlmResponse
_NUMBERED = 3
_EXACT = "The model fits every row exactly, so its residuals cannot be standardized."


def _standardized(result: Model) -> str:
    kind = "deviance " if isinstance(result, results.GlmResponse) else ""
    return f"Standardized {kind}residual"


def fit(result: Model, settings: Settings) -> Figure:
    assert result.points
    assert result.points.scatter
    found = pairs.labelled(result.points.scatter, result.info)
    if result.info.positive and result.info.positive not in ("1", "TRUE"):
        found = replace(found, y_name=f"{found.y_name} = {result.info.positive}")
    if found.x_name:
        return pairs.scatter(found, confidence(result.info), "Fitted mean")
    figure = pairs.scatter(replace(found, x_name=f"Fitted {found.y_name}"), "", "")
    ends = [min(found.x), max(found.x)]
    line = canvas.curve(figure.axes[0], ends, ends, 0, color="black", linewidth=0.8)
    canvas.legend(figure, [(line, "Observed equals fitted")])
    return figure


def log_axes(result: results.LmResponse, settings: Settings) -> Figure:
    """The straight line of log(y) on log(x), on axes that keep the columns' own units."""
    assert result.points
    found, logged = result.points.scatter, model_terms.formula(result.info).logged_outcome
    if not (found and found.x_name and logged and logged.base):
        raise FigureUnavailable("The fit is no curve in one column.")
    heights = ("y", "fit", "conf_low", "conf_high", "pred_low", "pred_high")
    raised: dict[str, Any] = {x: logged.base ** canvas.numbers(getattr(found, x)) for x in heights}
    found = pairs.labelled(replace(found, y_name=logged.column, **raised), result.info)
    figure = pairs.scatter(found, confidence(result.info), "Fitted geometric mean")
    axes = figure.axes[0]
    axes.set(xscale="log", yscale="log")
    axes.autoscale_view()
    ticks.logarithmic(axes.xaxis, 7)
    ticks.logarithmic(axes.yaxis, 7)
    return figure


def box_cox(result: results.BoxCoxResponse, settings: Settings) -> Figure:
    name = f"Power of {names.outcome(result.info)}"
    figure, axes = canvas.single(name, "Log-likelihood less its maximum")
    if not np.isfinite(result.profile).any():
        raise FigureUnavailable("The best power lies outside the range; widen it.")
    keys: list[canvas.Key] = []
    canvas.curve(axes, result.powers, result.profile, 0)
    if result.power is not None:
        best = axes.axvline(result.power, color="black", linewidth=0.8, gid="estimates")
        limits = phrases.Limits(result.power, result.conf_low, result.conf_high)
        keys.append((best, f"Best power {with_limits(limits)}"))
        low = result.powers[0] if result.conf_low is None else result.conf_low
        high = result.powers[-1] if result.conf_high is None else result.conf_high
        span = axes.axvspan(low, high, color="0.9", linewidth=0, zorder=0, gid="band")
        keys.append((span, f"{confidence(result.info)} confidence interval"))
    canvas.legend(figure, keys)
    return figure


def residuals(result: Model, settings: Settings) -> Figure:
    checks = result.diagnostics
    assert checks
    name, values = "Residual", checks.residuals
    if isinstance(result, results.GlmResponse):
        name = "Deviance residual"
    elif settings["weights"]:  # The raw residuals would then differ in variance by design.
        name, values = _standardized(result), checks.std_residuals
    figure, axes = canvas.single(f"Fitted {names.outcome(result.info)}", name)
    canvas.scatter(axes, checks.fitted, values)
    canvas.rule(axes, 0, color="black", zorder=3)
    return figure


def qq(result: Model, settings: Settings) -> Figure:
    found = result.points
    if not found or found.qq_intercept is None or found.qq_slope is None:
        raise FigureUnavailable(_EXACT)
    figure, axes = canvas.single("Normal quantile", _standardized(result))
    line = found.qq_intercept, found.qq_slope
    samples.quantiles(axes, found.normal_quantiles, found.sorted_residuals, *line)
    return figure


def influence(result: Model, settings: Settings) -> Figure:
    checks = result.diagnostics
    assert checks
    rows, cooks = np.array(checks.rows) + 1, canvas.numbers(checks.cooks_distance)
    known = np.flatnonzero(np.isfinite(cooks))
    if not len(known):
        raise FigureUnavailable(_EXACT)
    figure, (above, below) = canvas.panels(2, 1, 48)
    # One line with gaps draws 100,000 spikes far sooner than as many lines.
    spikes = np.column_stack([0 * cooks, cooks, np.nan * cooks]).ravel()
    many = len(rows) > canvas.MOST_VECTOR_POINTS
    canvas.curve(above, rows.repeat(3), spikes, 0, linewidth=0.6, rasterized=many)
    above.set(xlabel="Row", ylabel="Cook's distance")
    ticks.whole(above.xaxis)
    hat, standardized = canvas.numbers(checks.hat), canvas.numbers(checks.std_residuals)
    canvas.scatter(below, hat, standardized)
    canvas.rule(below, 0)
    below.set(xlabel="Leverage", ylabel=canvas.text(_standardized(result), 24))
    below.locator_params(axis="x", nbins=4)
    worst = known[np.argsort(-cooks[known], kind="stable")[:_NUMBERED]]
    _number(above, rows[worst], rows[worst], cooks[worst])
    _number(below, rows[worst], hat[worst], standardized[worst])
    above.set_ylim(bottom=0)
    return figure


def _number(axes: Axes, rows: canvas.Floats, x: canvas.Floats, y: canvas.Floats) -> None:
    """Rings the points. The lesser's number is left out where two would collide."""
    axes.margins(0.08, 0.14)
    axes.plot(x, y, "o", color="black", markerfacecolor="none", markeredgewidth=0.6, gid="worst")
    spans = np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())
    written: list[tuple[float, float]] = []
    for row, at in zip(rows, zip(x / spans[0], y / spans[1], strict=True), strict=True):
        width = 0.03 * len(str(row)) + 0.01
        if all(abs(at[0] - a) > width or abs(at[1] - b) > 0.08 for a, b in written):
            place = (at[0] * spans[0], at[1] * spans[1])
            axes.annotate(
                str(row), place, (0, 3), textcoords="offset points", ha="center", size=6.5
            )
            written.append(at)


def partial(result: results.LmResponse, settings: Settings) -> Figure:
    assert result.points
    estimated = [
        row
        for row in model_terms.effects(result.coefficients, result.info)
        if row.estimate is not None
    ]
    canvas.limit(len(estimated), canvas.MOST_PANELS, "coefficients")
    if not (plots := result.points.partial):
        raise FigureUnavailable("No predictor has a coefficient that can be estimated.")
    figure, panels = canvas.small_multiples(names.terms((x.term for x in plots), result.info))
    for plot, axes in zip(plots, panels, strict=True):
        canvas.scatter(axes, plot.x, plot.y, small=True)
        ends = np.array([min(plot.x), max(plot.x)])
        canvas.curve(axes, ends, (plot.slope or 0) * ends, 0, color="black", linewidth=1)
    canvas.shared_labels(
        figure,
        "Column, given the others",
        f"{names.outcome(result.info)}, given the others",
    )
    return figure
