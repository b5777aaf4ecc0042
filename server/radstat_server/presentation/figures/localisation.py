"""FROC and AFROC curves."""

from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import measures
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, roc
from radstat_server.presentation.wording import phrases

_MARKED = "Share of healthy cases with a mark"
_AXES = {
    "wafroc": (_MARKED, "Weighted lesion sensitivity"),
    "afroc": (_MARKED, "Lesion sensitivity"),
}


def afroc(result: results.JafrocResponse, settings: Settings) -> Figure:
    figure, axes = canvas.unit_square(*_AXES.get(settings["fom"], roc.AXES))
    if settings["fom"] in _AXES:
        axes.lines[0].remove()  # Guessing does not follow the diagonal: it misses the lesions.
    canvas.legend(figure, roc.mean_curves(axes, result, measures.endpoint(settings)))
    return figure


def froc(result: results.JafrocResponse, settings: Settings) -> Figure:
    figure, axes = canvas.single("False marks per case", "Lesion sensitivity", 76)
    keys: list[canvas.Key] = []
    for series, mean in enumerate(result.modality_froc_curves):
        own = (curve for curve in result.reader_froc_curves if curve.modality == mean.modality)
        roc.thin(axes, [(curve.false_marks, curve.sensitivity) for curve in own], series)
        keys.append((canvas.curve(axes, mean.false_marks, mean.sensitivity, series), mean.modality))
        point = (result.false_marks[series], result.lesion_sensitivity[series])
        x, y = (canvas.numbers([row.estimate, row.conf_low, row.conf_high]) for row in point)
        axes.plot(x[1:], [y[0]] * 2, [x[0]] * 2, y[1:], color=canvas.colour(series), linewidth=0.9)
        axes.plot(x[0], y[0], **canvas.symbol(series), markersize=4, zorder=4, gid="points")
    # With two readers an interval can be many times as long as the curves.
    longest = max(curve.false_marks[-1] for curve in result.modality_froc_curves) or 1
    axes.set(xlim=(-0.02 * longest, min(axes.get_xlim()[1], 1.5 * longest)), ylim=(-0.02, 1.02))
    canvas.legend(figure, keys if len(keys) > 1 else [], phrases.column(result.info, "modality"))
    return figure
