"""What a test's result says of the probability of disease."""

from typing import Any

from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, wording
from radstat_server.presentation.figures.entry import FigureUnavailable
from radstat_server.presentation.reports.wording import phrases


def post_test(result: Any, settings: Settings) -> Figure:
    if not result.curves:
        raise FigureUnavailable("Neither likelihood ratio can be estimated, so there is no curve.")
    figure, axes = canvas.unit_square("Pre-test probability", "Post-test probability")
    keys = []
    for curve in result.curves:
        series = int(curve.result == "negative")
        canvas.band(axes, curve.pretest, curve.conf_low, curve.conf_high, canvas.colour(series))
        ratio = getattr(result, f"lr_{curve.result}")
        shown = phrases.number(ratio) if isinstance(ratio, float) else wording.with_limits(ratio)
        label = f"{phrases.capital(curve.result)} result: LR {shown}"
        keys.append((canvas.curve(axes, curve.pretest, curve.probability, series), label))
    if (pretest := settings.get("pretest")) is not None:
        after = canvas.numbers([result.if_positive, result.if_negative])
        axes.axvline(pretest, color=canvas.GREY, linewidth=0.6, linestyle=":")
        (points,) = axes.plot([pretest] * 2, after, "o", color="black", zorder=4, gid="points")
        keys.append((points, f"From a pre-test probability of {pretest:g}"))
    canvas.legend(figure, keys)
    return figure


def calibration(result: results.CalibrationResponse, settings: Settings) -> Figure:
    event = f"{phrases.column(result.info, 'truth')} = {result.info.positive}"
    figure, axes = canvas.unit_square(
        f"Predicted: {phrases.column(result.info, 'probability')}", f"Observed share with {event}"
    )
    x, y, low, high = canvas.fields(result.curve, "predicted", "observed", "conf_low", "conf_high")
    axes.vlines(x, low, high, color="black", linewidth=0.6, gid="intervals")
    (points,) = axes.plot(x, y, "o", color="black", markersize=3, zorder=4, gid="points")
    smooth = canvas.curve(axes, result.smooth_predicted, result.smooth_observed, 0)
    canvas.legend(figure, [(points, "Groups"), (smooth, "Local linear fit")])
    return figure
