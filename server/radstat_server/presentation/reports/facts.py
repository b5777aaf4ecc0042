"""What a page or a workbook says of the analysis, besides its tables."""

import itertools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from radstat import printing
from radstat_server.presentation.reports import calls


def facts(result: Any) -> list[tuple[str, str | float]]:
    info = result.info
    uses = itertools.groupby(info.columns, lambda use: use.argument)
    data = calls.sources(result).get("data")
    has_rows = info.n and data
    known: dict[str, str | float | None] = {
        "File": Path(data.file).name if data else None,
        # More than the next two together where some are beside the point, as the healthy cases
        # are for sensitivity.
        "Rows in the table": data.rows if data else None,
        # Of a table of counts, `n` is the total.
        "Rows used" if has_rows else "Number analysed": info.n or None,
        "Rows dropped": info.n_dropped if has_rows else None,
        "Columns": "; ".join(f"{name} = {', '.join(u.column for u in run)}" for name, run in uses),
        "Time": printing.time_units(info.to_dict()),
        "Positive class or event": info.positive,
        "Reference": info.reference,
        "Confidence level": info.conf_level and f"{100 * info.conf_level:g}%",
        "Departures from R": " ".join(map(printing.cited, info.corrections)),
        "Seed": None if info.seed is None else str(info.seed),
        "Converged": {True: "yes", False: "no", None: ""}[info.converged],
    }
    return [(name, value) for name, value in known.items() if value not in (None, "")]


def settings(result: Any) -> list[tuple[str, str]]:
    """The call's arguments, with their defaults and any seed that was drawn."""
    given = dict(calls.settings(result) or {})
    if "seed" in given:
        given["seed"] = result.info.seed
    return [(name, _setting(value)) for name, value in given.items() if value not in (None, ())]


def reading(result: Any) -> list[tuple[str, str]]:
    """The options with which the file was read."""
    data = calls.sources(result).get("data")
    return [(name, _setting(value)) for name, value in data.options.items()] if data else []


def _setting(value: object) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{key}: {_setting(part)}" for key, part in value.items())
    if isinstance(value, tuple | list):
        return ", ".join(map(_setting, value))
    if isinstance(value, bool | float):
        return repr(value).lower().removesuffix(".0")
    return str(value)
