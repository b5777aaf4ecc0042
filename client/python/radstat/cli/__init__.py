"""The `radstat` command: one subcommand for each analysis, and a few of its own."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from radstat import contract, printing
from radstat.cli.parsing import Parser, with_flags
from radstat.errors import RadstatError
from radstat.extras import need_server, needing

# Each of these has a module with its own `main`, which is loaded only when it is asked for.
_COMMANDS = {
    "app": ("Open the page, for work without code.", "radstat_server.service.app"),
    "inspect": ("Show how each column of a file is read.", "radstat.cli.inspecting"),
    "run": ("Run a whole study from its file.", "radstat.cli.running"),
    "serve": ("Run a server.", "radstat_server.service.command"),
    "health": ("Ask whether a server is serving.", "radstat.cli.health"),
    "server-info": ("Show a server's version and limits.", "radstat.cli.server_info"),
    "validate": ("Check a server against known answers.", "radstat.validation.command"),
}


def _parser(command: str) -> argparse.ArgumentParser:
    """With the options of all analyses, unless `command` is one of them."""
    from radstat.cli import analysis
    from radstat.command_help import STUBS

    parser = Parser(
        prog="radstat",
        description="Statistics for medical imaging, with the numbers R would give.",
        epilog="`radstat COMMAND --help` lists a command's options.",
    )
    if command.startswith("-"):
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=version("radstat"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (purpose, _) in _COMMANDS.items():
        commands.add_parser(name, help=purpose)
    if command in STUBS:  # Loading the others' stubs would delay it.
        family = contract.rpcs_in(importlib.import_module(STUBS[command]).DESCRIPTOR)
        rpcs = [rpc for rpc in family if rpc.command == command]
    else:
        rpcs = list(contract.rpcs().values())
    for rpc in rpcs:
        analysis.add_command(commands, rpc)
    return parser


def main(argv: Sequence[str] | None = None, *, owns_process: bool = False) -> int:
    argv = (sys.argv[1:] if argv is None else list(argv)) or ["--help"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A label must not cost the report.
    rpc = None
    try:
        if argv[0] in ("app", "serve"):
            need_server("This command runs a server")
        if argv[0] in _COMMANDS:
            with needing("files", "This command"):
                command = importlib.import_module(_COMMANDS[argv[0]][1])
            return int(command.main(argv[1:]))
        options = _parser(argv[0]).parse_args(argv)
        rpc, options.owns_process = options.rpc, owns_process
        options.run(options)
    except RadstatError as error:
        print(f"radstat: {printing.inert(with_flags(str(error), rpc))}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # As after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
