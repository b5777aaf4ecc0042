"""A penalised model's cross-validation curve, its path, and its largest coefficients."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from radstat import results
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import canvas, forest, ticks
from radstat_server.presentation.wording import phrases
from radstat_server.presentation.wording.penalised import by_size

_DEVIANCES = {
    "difference": "Mean squared error",
    "odds_ratio": "Binomial deviance",
    "hazard_ratio": "Partial-likelihood deviance",
}
_MOST_NAMED, _MOST_IN_FOREST = 6, 30


def cross_validation(result: results.GlmnetResponse, settings: Settings) -> Figure:
    figure, axes = _against_penalty(result, _DEVIANCES[str(model_terms.model(result.info).measure)])
    penalty, mean, error = canvas.fields(result.path, "penalty", "cv_deviance", "cv_std_error")
    axes.vlines(penalty, mean - error, mean + error, color="0.75", linewidth=0.5, gid="intervals")
    axes.plot(penalty, mean, "o", color=canvas.colour(0), markersize=1.6, gid="estimates")
    marks = {
        "Least": (result.lambda_min, ":"),
        "Within one standard error": (result.lambda_1se, "--"),
    }
    canvas.legend(figure, [_mark(axes, name, *mark) for name, mark in marks.items()])
    return figure


def path(result: results.GlmnetResponse, settings: Settings) -> Figure:
    figure, axes = _against_penalty(result, "Coefficient for one SD")
    [penalty], paths = canvas.fields(result.path, "penalty"), result.coefficient_paths
    assert paths
    values = np.reshape(paths.values, (-1, len(penalty)))
    lines = [np.column_stack([penalty, line]) for line in values]
    many = values.size > canvas.MOST_VECTOR_POINTS * 10
    axes.add_collection(LineCollection(lines, colors="0.75", linewidths=0.4, rasterized=many))
    axes.autoscale_view()
    keys: list[canvas.Key] = []
    for series, row in enumerate(by_size(result)[:_MOST_NAMED]):
        line = canvas.curve(axes, penalty, values[list(paths.row_names).index(row.term)], series)
        keys.append((line, names.bare(result.info, row.term)))
    canvas.legend(figure, [*keys, _mark(axes, "Chosen", result.penalty, "--")])
    return figure


def coefficients(result: results.GlmnetResponse, settings: Settings) -> Figure:
    lines = [
        forest.Line(
            names.bare(result.info, row.term),
            row.standardized,
            note=phrases.number(row.standardized),
        )
        for row in by_size(result)[:_MOST_IN_FOREST]
    ]
    return forest.draw(result, [("", lines)], "Coefficient for one standard deviation", null=0)


def _against_penalty(result: results.GlmnetResponse, name: str) -> tuple[Figure, Axes]:
    figure, axes = canvas.single("Penalty (\N{GREEK SMALL LETTER LAMDA})", name, height=72)
    steps = result.path
    axes.set(xscale="log", xlim=(steps[-1].penalty / 1.1, steps[0].penalty * 1.1))
    ticks.logarithmic(axes.xaxis, 6)
    marked = [steps[i] for i in np.unique(np.linspace(0, len(steps) - 1, 7).round().astype(int))]
    top = axes.secondary_xaxis("top")
    top.set_xticks([x.penalty for x in marked], [str(x.n_selected) for x in marked])
    top.minorticks_off()
    top.set_xlabel("Features selected")
    return figure, axes


def _mark(axes: Axes, name: str, penalty: float | None, dashes: str) -> canvas.Key:
    assert penalty is not None
    line = axes.axvline(penalty, color="black", linewidth=0.7, linestyle=dashes)
    return line, f"{name}: {penalty:.3g}"
