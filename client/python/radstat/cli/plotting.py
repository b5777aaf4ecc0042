"""The options that draw a result."""

import argparse
import sys
from pathlib import Path

from radstat import printing, rendering, targets
from radstat.cli import writing
from radstat.command_help import FIGURES
from radstat.contract import Rpc
from radstat.errors import FigureUnavailable, InvalidArgument
from radstat.records import Result


def add_options(parser: argparse.ArgumentParser, rpc: Rpc) -> None:
    parser.set_defaults(plot=None, figure=None)
    if names := FIGURES.get(rpc.name):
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
    names = result.figures()
    if options.figure != "all" or not names:  # With none, drawing says why.
        _save(result, options.figure or "", path)
        return
    for name in names:
        own = path.with_stem(f"{path.stem}-{name}")
        targets.checked(own, targets.FIGURES, writing.inputs(options))
        try:
            _save(result, name, own)
        except FigureUnavailable as reason:
            _say(f"{name} is left out. {reason}")


def _save(result: Result, name: str, path: Path) -> None:
    file = rendering.figure_file(result, name, path.suffix[1:])
    targets.save(path, file.content)
    for note in file.notes:
        _say(f"{path}: {note}")


def _say(message: str) -> None:
    print(f"radstat: {printing.inert(message)}", file=sys.stderr)
