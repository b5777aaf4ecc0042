"""The options that draw a result."""

import argparse
import io
import sys
import warnings
from pathlib import Path

from radstat import printing
from radstat.cli import writing
from radstat.contract import Rpc
from radstat.errors import InvalidArgument
from radstat.records import Result
from radstat_server.presentation import figures
from radstat_server.presentation.figures.catalogue import CATALOGUE
from radstat_server.presentation.reports import targets


def add_options(parser: argparse.ArgumentParser, rpc: Rpc) -> None:
    parser.set_defaults(plot=None, figure=None)
    if names := [entry.name for entry in CATALOGUE.get(rpc.name, ())]:
        group = parser.add_argument_group("the figure")
        group.add_argument("--plot", metavar="FILE", help="Save a figure as .png, .svg or .pdf.")
        group.add_argument(
            "--figure",
            choices=[*names, "all"],
            help="Which one; by default the first that applies. With all, out.png becomes "
            f"out-{names[0]}.png and so on.",
        )


def check(options: argparse.Namespace) -> None:
    """Before the analysis, which may take a while."""
    if options.plot is not None:
        targets.checked(options.plot, targets.FIGURES, writing.inputs(options))
    elif options.figure:
        raise InvalidArgument("--figure needs --plot FILE, to say where the figure goes.")


def write(result: Result, options: argparse.Namespace) -> None:
    if options.plot is None:
        return
    path = Path(options.plot).expanduser()
    charts = figures.available(result)
    if options.figure != "all" or not charts:  # With none, `draw` says why.
        _save(result, options.figure, path)
        return
    for chart in charts:
        own = path.with_stem(f"{path.stem}-{chart.name}")
        targets.checked(own, targets.FIGURES, writing.inputs(options))
        try:
            _save(result, chart.name, own)
        except figures.FigureUnavailable as reason:
            _say(f"{chart.name} is left out. {reason}")


def _save(result: Result, name: str | None, path: Path) -> None:
    image = io.BytesIO()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        figures.draw(result, name).savefig(image, format=path.suffix[1:].lower())
    targets.save(path, image.getvalue())
    if any("missing from font" in str(warning.message) for warning in caught):
        _say(
            f"{path} shows boxes for letters that its fonts lack. For East Asian ones, install "
            "Noto Sans CJK and delete matplotlib's font cache."
        )


def _say(message: str) -> None:
    print(f"radstat: {printing.inert(message)}", file=sys.stderr)
