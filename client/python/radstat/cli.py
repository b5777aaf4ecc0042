"""The `radstat` command: `serve`, and one subcommand for each analysis."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from google.protobuf import json_format

from radstat import contract, printing
from radstat.command_help import HELP
from radstat.connection import Connection
from radstat.contract import Argument, Rpc
from radstat.decoding import decode
from radstat.errors import RadstatError
from radstat.files import read_table


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"radstat: {printing.inert(message)}; see `{self.prog} --help`.\n")


def _dashed(name: str) -> str:
    return name.replace("_", "-")


def _with_flags(text: str, rpc: Rpc) -> str:
    """Respell `conf_level` as --conf-level, and `cov` = "delong" as --cov delong."""
    names = "|".join(["encoding", "timeout", *(a.name for a in rpc.arguments if a.name != "data")])
    return re.sub(
        rf'`({names})`(?: = "(\w+)")?',
        lambda match: f"--{_dashed(match[1])} {match[2] or ''}".rstrip(),
        text,
    )


def _add_argument(parser: argparse.ArgumentParser, rpc: Rpc, argument: Argument) -> None:
    field, options = argument.field, argument.options
    text = _with_flags(HELP[f"{rpc.name}.{argument.name}"], rpc).replace("`", "")
    if options.default:
        text += f" Default: {options.default}."
    settings: dict[str, Any] = {"help": text.replace("%", "%%")}
    if argument.name == "data":
        parser.add_argument(
            "data", metavar="FILE", nargs=None if options.required else "?", **settings
        )
        return
    if contract.is_table(field):
        settings["metavar"] = "FILE"
    elif field.enum_type:
        settings["metavar"] = "|".join(contract.choices(field.enum_type))
    elif (kind := contract.scalar_type(field)) is bool:
        settings["action"] = argparse.BooleanOptionalAction
    else:
        metavar = "COLUMN" if options.column else "TEXT" if kind is str else "NUMBER"
        metavar = "FORMULA" if options.formula else metavar
        settings |= {"type": kind, "metavar": metavar}
    if field.is_repeated:
        settings["nargs"] = "+"
    parser.add_argument(f"--{_dashed(argument.name)}", **settings)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="radstat",
        description="Statistics for medical imaging, with the numbers R would give.",
        epilog="`radstat COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=version("radstat"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    commands.add_parser("serve", help="Run a server.")
    for rpc in contract.rpcs().values():
        command = commands.add_parser(
            _dashed(rpc.function_name),
            help=HELP[rpc.name].partition("\n")[0],
            description=HELP[rpc.name],
            usage=f"%(prog)s {_file_usage(rpc)} [options]",
            allow_abbrev=False,
        )
        command.set_defaults(rpc=rpc)
        for argument in rpc.arguments:
            _add_argument(command, rpc, argument)
        common = command.add_argument_group("for every analysis")
        common.add_argument(
            "--server", metavar="HOST:PORT", help="Use this server instead of a private one."
        )
        common.add_argument("--json", action="store_true", help="Print the whole answer as JSON.")
        common.add_argument("--timeout", type=float, metavar="SECONDS", help="When to give up.")
        common.add_argument(
            "--encoding", default="utf-8-sig", help="The file's encoding. Default: UTF-8."
        )
    return parser


def _file_usage(rpc: Rpc) -> str:
    data = [argument for argument in rpc.arguments if argument.name == "data"]
    return "" if not data else "FILE" if data[0].options.required else "[FILE]"


def _analyse(options: argparse.Namespace) -> str:
    rpc: Rpc = options.rpc
    arguments = {argument.name: getattr(options, argument.name) for argument in rpc.arguments}
    for name in (a.name for a in rpc.arguments if contract.is_table(a.field)):
        if arguments[name] is not None:
            arguments[name] = read_table(arguments[name], encoding=options.encoding)
    with Connection(options.server, workers=1) as connection:
        response = connection.call(rpc.name, arguments, options.timeout)
    if options.json:
        return json_format.MessageToJson(
            response, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
        )
    return _with_flags(str(decode(response)), rpc)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else list(argv)
    if argv[:1] == ["serve"]:
        from radstat_server.service import command

        return command.main(argv[1:])
    options = _parser().parse_args(argv or ["--help"])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A label must not cost the report.
    try:
        print(_analyse(options), flush=True)
    except RadstatError as error:
        print(f"radstat: {printing.inert(_with_flags(str(error), options.rpc))}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # As after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
