"""Reads the settings. A flag beats a variable, which beats the file."""

import argparse
import dataclasses
import difflib
import json
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from radstat_server.service.settings import BadSetting, Settings

_FIELDS = {field.name: field for field in dataclasses.fields(Settings)}
_PREFIX = "RADSTAT_"

# For each setting given, where it was given and its text.
Given = dict[str, tuple[str, str]]


def with_flags(text: str) -> str:
    return re.sub(r"`(\w+)`", lambda match: _flag(match[1]), text)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _spelt(value: Any) -> str:
    if isinstance(value, list):  # A file's array, whose items may have commas.
        return json.dumps(value, default=str, ensure_ascii=False)
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def as_toml(settings: Settings) -> str:
    """The settings that have a value."""
    return "\n".join(
        f"{name} = {json.dumps(value, default=str, ensure_ascii=False)}"
        for name, value in vars(settings).items()
        if value not in (None, ())
    )


def parse_flags(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="radstat serve",
        usage="%(prog)s [options]",
        description="Run a radstat server.",
        epilog="--max-rows is also the variable RADSTAT_MAX_ROWS, and max_rows in the file.",
        allow_abbrev=False,
    )
    parser.add_argument("--config", metavar="FILE", help="A TOML file of settings.")
    for name, field in _FIELDS.items():
        text = with_flags(field.metadata["help"])
        if field.type is bool:
            parser.add_argument(_flag(name), action="store_const", const="true", help=text)
        else:
            text += f" Default: {_spelt(field.default)}." if field.default not in (None, ()) else ""
            parser.add_argument(_flag(name), metavar=field.metadata["metavar"], help=text)
    parser.add_argument(
        "--check",
        action="store_true",
        help="Check the settings and the files and keys that they name, print them, and stop.",
    )
    parser.add_argument(
        "--private",
        action="store_true",
        help="Serve the parent process: stop when standard input closes, keep no audit log, and "
        "take nothing but limits from variables.",
    )
    return parser.parse_args(argv)


def load(flags: argparse.Namespace, environment: Mapping[str, str]) -> Settings:
    if flags.private:
        environment = {k: v for k, v in environment.items() if k.startswith(f"{_PREFIX}MAX_")}
    path = flags.config or environment.get(f"{_PREFIX}CONFIG")
    given = (_from_file(Path(path)) if path else {}) | _from_environment(environment)
    given |= {n: (_flag(n), text) for n in _FIELDS if (text := getattr(flags, n)) is not None}
    values = {}
    for name, (place, text) in given.items():
        try:
            values[name] = _FIELDS[name].metadata["parse"](text)
        except ValueError as problem:
            raise BadSetting(f"{place} is {text!r}; {problem}") from None
    return Settings(**values)


def _from_file(path: Path) -> Given:
    try:
        table = tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as problem:
        raise BadSetting(f"cannot read {path} as TOML: {problem}") from None
    for name in table.keys() - _FIELDS.keys():
        near = difflib.get_close_matches(name, _FIELDS, n=1)
        hint = f"did you mean {near[0]}?" if near else "see radstat serve --help"
        raise BadSetting(f"{path} has the unknown setting {name!r}; {hint}")
    return {name: (f"{name} in {path}", _spelt(value)) for name, value in table.items()}


def _from_environment(environment: Mapping[str, str]) -> Given:
    given = {}
    for variable in (name for name in environment if name.startswith(_PREFIX)):
        name = variable.removeprefix(_PREFIX).lower()
        if name in _FIELDS:
            given[name] = (variable, environment[variable])
        # Only a near miss is a mistake: clients and Kubernetes also set RADSTAT_ variables.
        elif near := difflib.get_close_matches(name, _FIELDS, n=1, cutoff=0.8):
            raise BadSetting(f"{variable} is unknown; did you mean {_PREFIX}{near[0].upper()}?")
    return given
