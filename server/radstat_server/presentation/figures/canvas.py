"""The page that every figure is drawn on: one column wide, whatever the user's own settings."""

import io
import textwrap
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.textpath import text_to_path
from numpy.typing import NDArray

from radstat import printing
from radstat_server.presentation.figures.entry import FigureUnavailable

Floats = NDArray[np.float64]
Key = tuple[Any, str]  # A line of a legend: an artist, or several overlaid, and its label.

MM = 1 / 25.4
WIDTH = 85
SMALL = 7
GREY = "0.45"
# Okabe and Ito's colours, without the yellow, which is faint on paper.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#000000", "#CC79A7", "#E69F00", "#56B4E9")
# Six of these against seven colours: 42 series before a pair comes again.
_DASHES = ("-", (0, (4, 1.5)), (0, (1, 1)), (0, (5, 1, 1, 1)), (0, (8, 2)), (0, (3, 1, 1, 1, 1, 1)))
MOST_SERIES = 42
MOST_PANELS = 24
_MOST_AXES = _MOST_KEYS = 60
_MOST_LINES = 10
_USUAL_LETTER = 5.6  # Its width in points, in type of 10 points.
_MARKERS = "os^Dvp"
MOST_VECTOR_POINTS = 2000
# For Chinese, Japanese and Korean labels, which matplotlib's own font lacks.
_FALLBACK_FONTS = (
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "Hiragino Sans",
    "Microsoft YaHei",
    "Yu Gothic",
    "Malgun Gothic",
)
_SETTINGS: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8,
    "xtick.labelsize": SMALL,
    "ytick.labelsize": SMALL,
    "legend.fontsize": SMALL,
    "legend.title_fontsize": SMALL,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.borderaxespad": 0.2,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-5, 9),  # A reader can miss a "1e7" in the corner.
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "lines.linewidth": 1.3,
    "lines.markersize": 3.5,
    "hatch.linewidth": 0.4,
    "text.parse_math": False,  # "$5 to $10" is not mathematics.
    "figure.dpi": 150,
    "savefig.dpi": 600,
    "pdf.fonttype": 42,  # Journals refuse the default, Type 3.
    "ps.fonttype": 42,
    "svg.hashsalt": "radstat",
    "agg.path.chunksize": 20_000,
}
_STYLE_LOCK = threading.RLock()


@cache
def _fonts() -> list[str]:
    # Those with a bold face, or matplotlib would complain of every heading.
    installed = {font.name for font in font_manager.fontManager.ttflist if font.weight == 700}
    return ["DejaVu Sans", *(name for name in _FALLBACK_FONTS if name in installed)]


@contextmanager
def style() -> Iterator[None]:
    """Matplotlib's settings are global, so ours hold only while a figure is built or rendered."""
    with _STYLE_LOCK, matplotlib.style.context(["default", _SETTINGS | {"font.family": _fonts()}]):
        yield


class PrintFigure(Figure):
    """A figure that pyplot knows nothing of, and that keeps its style when it is saved later."""

    def draw(self, renderer: RendererBase) -> None:
        with style():
            super().draw(renderer)

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with style():
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        """What Jupyter shows."""
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=300)
        return image.getvalue(), {"width": round(150 * self.get_figwidth())}


def page(height: float) -> Figure:
    """An empty figure of so many millimetres' height."""
    figure = PrintFigure(figsize=(WIDTH * MM, height * MM), layout="constrained")
    FigureCanvasAgg(figure)
    return figure


def single(x: str, y: str, height: float = 66) -> tuple[Figure, Axes]:
    figure = page(height)
    axes = figure.add_subplot()
    axes.set_xlabel(text(x, 36))
    axes.set_ylabel(text(y, int(height / 2.3)))
    return figure, axes


def unit_square(x: str, y: str) -> tuple[Figure, Axes]:
    """Axes from 0 to 1 with their diagonal."""
    figure, axes = single(x, y, 82)
    diagonal(axes)
    return figure, axes


def diagonal(axes: Axes) -> None:
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=0.6, zorder=0)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), aspect="equal")


def text(words: str, width: int, lines: int = 3) -> str:
    """Wrapped to a width in characters. If cut, it keeps its end, where levels tend to differ."""
    words = printing.inert(" ".join(words.split()))
    if len(words) > width / 2:  # Capitals and East Asian letters take more room.
        sample = words[:200]
        points = text_to_path.get_text_width_height_descent(sample, FontProperties(size=10), False)
        width = max(2, min(width, int(width * _USUAL_LETTER * len(sample) / max(points[0], 1))))
    glued = words.replace("(n = ", "(n\0=\0")  # A count stays on one line.
    wrapped = [line.replace("\0", " ") for line in textwrap.wrap(glued, width)]
    if len(wrapped) > lines:
        start = words[: width // 2] if lines == 1 else ""
        wrapped[lines - 1 :] = [f"{start}…{words[len(start) + 1 - width :]}"]
    return "\n".join(wrapped)


def texts(labels: Sequence[str], width: int, lines: int = 3) -> list[str]:
    """Labels that differ take more lines if they would be cut to look alike."""
    for allowed in range(lines, _MOST_LINES + 1):
        shown = [text(label, width, allowed) for label in labels]
        if len(set(shown)) == len(set(labels)):
            break
    return shown


def numbers(values: Sequence[Any]) -> Floats:
    """What is unset becomes NaN, which is not drawn."""
    return np.array(values, dtype=float)


def fields(rows: Sequence[Any], *names: str) -> Floats:
    """These columns of a table."""
    return numbers([[getattr(row, name) for row in rows] for name in names])


def colour(series: int) -> str:
    return COLOURS[series % len(COLOURS)]


def stroke(series: int) -> dict[str, Any]:
    return {"color": colour(series), "linestyle": _DASHES[series % len(_DASHES)]}


def symbol(series: int) -> dict[str, Any]:
    return {"color": colour(series), "marker": _MARKERS[series % len(_MARKERS)], "linestyle": ""}


def curve(axes: Axes, x: Any, y: Any, series: int, **options: Any) -> Line2D:
    usual: dict[str, Any] = {**stroke(series), "zorder": 3, "gid": "curve"}
    return axes.plot(x, y, **usual | options)[0]


def scatter(axes: Axes, x: Any, y: Any, *, small: bool = False, sparse_tails: bool = False) -> None:
    """Every point is drawn; many become small, faint, and an image within a vector file."""
    crowding = max(1.0, len(x) * (6 if small else 1) / 150) ** 0.2
    axes.plot(
        x,
        y,
        "o",
        color=colour(0),
        markersize=max(2 if sparse_tails else 1.1, 3 / crowding),
        markeredgewidth=0,
        alpha=max(0.7 if sparse_tails else 0.35, 0.7 / crowding),
        rasterized=len(x) > MOST_VECTOR_POINTS,
        gid="points",
    )


def band(axes: Axes, x: Any, low: Any, high: Any, shade: str, **options: Any) -> Artist:
    many = len(x) > MOST_VECTOR_POINTS
    usual: dict[str, Any] = {"color": shade, "alpha": 0.18, "linewidth": 0, "gid": "band"}
    return axes.fill_between(x, low, high, rasterized=many, **usual | options)


def rule(axes: Axes, y: float, **options: Any) -> Artist:
    usual: dict[str, Any] = {"color": GREY, "linewidth": 0.6, "zorder": 1}
    return axes.axhline(y, **usual | options)


def legend(figure: Figure, keys: Sequence[Key], title: str = "", handle: float = 2.8) -> None:
    """Outside the axes, where it hides nothing. The figure grows to make room for it."""
    if not keys:
        return
    limit(len(keys), _MOST_KEYS, "lines in its legend")
    labels = [label for _, label in keys]
    abreast = min(len(keys), 6, 72 // (max(map(len, labels)) + 4))
    layouts = [(columns, 54) for columns in range(abreast, 1, -1)] + [(1, 54), (1, 44), (1, 28)]
    for columns, width in layouts:
        box = figure.legend(
            [artist for artist, _ in keys],
            ["key"] * len(keys),  # A label of its own that starts with _ could be left out.
            loc="outside upper center" if figure.get_supxlabel() else "outside lower center",
            ncols=columns,
            handlelength=handle,
            title=text(title, 50) or None,
        )
        for shown, label in zip(box.get_texts(), texts(labels, width), strict=True):
            shown.set_text(label)
        extent = box.get_window_extent()
        if extent.width / figure.dpi < (WIDTH - 2) * MM or (columns, width) == layouts[-1]:
            break
        box.remove()
    figure.set_figheight(figure.get_figheight() + extent.height / figure.dpi)


def panels(count: int, columns: int, height: float) -> tuple[Figure, list[Axes]]:
    """`count` axes, in rows that are `height` millimetres high."""
    limit(count, _MOST_AXES, "panels")
    columns = min(count, columns)
    rows = -(-count // columns)
    figure = page(10 + rows * height)
    grid = figure.add_gridspec(rows, columns)
    return figure, [figure.add_subplot(grid[place]) for place in range(count)]


def small_multiples(titles: Sequence[str]) -> tuple[Figure, list[Axes]]:
    """A panel for each coefficient, two abreast."""
    limit(len(titles), MOST_PANELS, "coefficients")
    alone = len(titles) == 1
    figure, found = panels(len(titles), 2, 56 if alone else 36)
    for title, axes in zip(titles, found, strict=True):
        axes.set_title(text(title, 40 if alone else 18), fontsize=SMALL, pad=3)
        if not alone:
            axes.locator_params(nbins=3)
            axes.ticklabel_format(scilimits=(-3, 5))
    return figure, found


def shared_labels(figure: Figure, x: str, y: str) -> None:
    """One label for all panels on each side."""
    figure.supylabel(text(y, int(figure.get_figheight() / MM / 1.8)), fontsize="medium")
    figure.supxlabel(text(x, 46), fontsize="medium")


def limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise FigureUnavailable(
            f"This figure would have {count:,} {what}, and more than {most} cannot be read; "
            "analyse fewer at a time."
        )
