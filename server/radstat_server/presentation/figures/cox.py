"""The plots that check a Cox model."""

import numpy as np
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas
from radstat_server.presentation.figures.canvas import Floats


def _by_coefficient(matrix: results.Matrix | None) -> dict[str, Floats]:
    """The columns of the coefficients that were estimated."""
    assert matrix
    columns = canvas.numbers(matrix.values).reshape(-1, len(matrix.column_names)).T
    named = zip(matrix.column_names, columns, strict=True)
    return {name: column for name, column in named if np.isfinite(column).any()}


def schoenfeld(result: results.CoxphResponse, settings: Settings) -> Figure:
    found = result.residuals
    assert found
    columns = _by_coefficient(found.scaled_schoenfeld)
    figure, panels = canvas.small_multiples(names.terms(columns, result.info))
    trends = {trend.term: trend for trend in found.trends}
    fitted = {row.term: row.estimate for row in result.coefficients}
    for (term, values), axes in zip(columns.items(), panels, strict=True):
        canvas.scatter(axes, found.scaled_time, values, small=len(panels) > 1)
        if trend := trends.get(term):
            canvas.band(
                axes, trend.scaled_time, trend.conf_low, trend.conf_high, "black", zorder=2.5
            )
            canvas.curve(axes, trend.scaled_time, trend.estimate, 0, color="black", linewidth=1)
        if (estimate := fitted[term]) is not None:
            canvas.rule(
                axes, estimate, color=canvas.colour(1), linestyle="--", linewidth=1, zorder=4
            )
        if settings["transform"] != "identity":
            axes.set_xticks(*_time_ticks(found, 3 if len(panels) > 1 else 5))
    scale = {"km": "Kaplan-Meier", "rank": "rank", "log": "logarithmic"}.get(settings["transform"])
    time = names.follow_up(result.info) + (f" ({scale} scale)" if scale else "")
    canvas.shared_labels(figure, time, "Coefficient" if result.bases else "Log hazard ratio")
    return figure


def _time_ticks(found: results.CoxResiduals, count: int) -> tuple[Floats, list[str]]:
    """Round times, about evenly spaced on the transformed axis."""
    times, first = np.unique(found.event_time, return_index=True)
    scaled = np.array(found.scaled_time)[first]
    even = np.interp(np.linspace(scaled[0], scaled[-1], 2 * count + 1)[1::2], scaled, times)
    gaps = np.gradient(even) if len(times) > 1 else np.ones(len(even))
    units = 10 ** np.floor(np.log10(gaps / 2))
    ticks = np.unique((even / units).round() * units)
    ticks = ticks[(times[0] <= ticks) & (ticks <= times[-1])]
    return np.interp(ticks, times, scaled), [f"{tick:g}" for tick in ticks]


def influence(result: results.CoxphResponse, settings: Settings) -> Figure:
    found = result.residuals
    assert found
    columns = _by_coefficient(found.dfbetas)
    figure, panels = canvas.small_multiples(names.terms(columns, result.info))
    for values, axes in zip(columns.values(), panels, strict=True):
        canvas.scatter(axes, found.row, values, small=len(panels) > 1)
        canvas.rule(axes, 0)
    canvas.shared_labels(figure, "Row", "Change (dfbetas)")
    return figure
