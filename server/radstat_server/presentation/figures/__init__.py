"""The figures of an answer. Only drawing one loads Matplotlib."""

from __future__ import annotations

import io
import warnings
from typing import TYPE_CHECKING

from radstat_server.errors import quote
from radstat_server.presentation.figures.catalogue import CATALOGUE
from radstat_server.presentation.figures.entry import Entry, FigureUnavailable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from radstat_server.presentation.answers import Answer

_NO_DATE = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_BOXES = (
    "Boxes stand for letters that no installed font has. For East Asian ones, install Noto Sans "
    "CJK where the figure is drawn."
)


def available(answer: Answer) -> list[Entry]:
    """The main one first."""
    entries = CATALOGUE.get(answer.rpc.name, ()) if answer.settings else ()
    return [entry for entry in entries if entry.applies(answer.result, answer.settings)]


def main(entries: list[Entry]) -> list[Entry]:
    """The first; and with it any curves, since no forest plot shows the shape of a spline."""
    return entries[:1] + [entry for entry in entries[1:] if entry.name == "effect_curves"]


def chosen(answer: Answer, name: str) -> Entry:
    """The named figure, or else the main one."""
    entries = {entry.name: entry for entry in available(answer)}
    if not entries and answer.result.info.failed:
        raise FigureUnavailable(
            "This result has no figure, since the model could not be fitted reliably."
        )
    if not entries:
        raise FigureUnavailable("This result has no figure.")
    if name and name not in entries:
        raise FigureUnavailable(
            f"This result has no figure {quote(name)}; choose one of {', '.join(entries)}."
        )
    return entries[name or next(iter(entries))]


def draw(answer: Answer, entry: Entry) -> Figure:
    from radstat_server.presentation.figures import canvas, ticks  # Loads Matplotlib.

    lacking = answer.lacking(entry.needs)
    if lacking and not answer.repeated:
        wanted = (f"with `{name}`" if on else f"without `{name}`" for name, on in lacking.items())
        raise FigureUnavailable(f"This figure needs the analysis run {' and '.join(wanted)}.")
    with canvas.style():
        figure = entry.painter()(answer.repeated if lacking else answer.result, answer.settings)
        ticks.tidy(figure)
    return figure


def saved(answer: Answer, entry: Entry, kind: str, dpi: int | None) -> tuple[bytes, list[str]]:
    """The figure's file, and what to know of it."""
    file = io.BytesIO()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        written = "png" if kind == "ppm" else kind
        draw(answer, entry).savefig(file, format=written, dpi=dpi, metadata=_NO_DATE.get(kind))
    has_boxes = any("missing from font" in str(warning.message) for warning in caught)
    return _as_ppm(file) if kind == "ppm" else file.getvalue(), [_BOXES] if has_boxes else []


def _as_ppm(png: io.BytesIO) -> bytes:
    from PIL import Image  # Matplotlib's own dependency.

    pixels = io.BytesIO()
    Image.open(png).convert("RGB").save(pixels, "PPM")
    return pixels.getvalue()
