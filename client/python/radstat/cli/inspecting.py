"""`radstat inspect`: how each column of a file was read."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from radstat import printing
from radstat.cli import reading
from radstat.cli.parsing import Parser, with_flags
from radstat.files.source import Column
from radstat.files.times import is_time
from radstat.files.wording import counted, shown, spelled, with_codes

_KINDS = {"boolean": "logical", "string": "text"}


def main(argv: Sequence[str]) -> int:
    parser = Parser(
        prog="radstat inspect",
        description="Show how each column of a file is read. No server is involved.",
        allow_abbrev=False,
    )
    parser.add_argument("file", metavar="FILE", help="The file to read.")
    parser.add_argument("--json", action="store_true", help="Print the same as JSON.")
    reading.add_options(parser)
    options = parser.parse_args(argv)
    frame = reading.load(options.file, options)
    about = frame.attrs
    columns = [_describe(frame[name], about["codes"].get(name, {})) for name in frame.columns]
    for part in ("label", "unit"):
        if texts := about[f"{part}s"]:
            columns = [column | {part: texts.get(column["column"], "")} for column in columns]
    remarks = [*about["notes"], *(doubt["message"] for doubt in about["doubts"].values())]
    notes = [with_flags(remark, None) for remark in remarks]
    if options.json:
        print(json.dumps({"rows": len(frame), "columns": columns, "notes": notes}, indent=2))
        return 0
    lines = [f"{counted(len(frame), 'row')}, {counted(len(columns), 'column')}", ""]
    lines += printing.table(columns)
    if notes:
        lines += ["", "Notes", *(f"  {note}" for note in notes)]
    print("\n".join(map(printing.inert, lines)), flush=True)
    return 0


def _describe(column: Column, codes: Mapping[str, Any]) -> dict[str, Any]:
    known = column.dropna()
    if isinstance(column.dtype, pd.CategoricalDtype):
        kind = "scale" if column.cat.ordered else "factor"
        levels = column.cat.categories.tolist()
        labelled = codes and all(level in codes for level in levels)
        values = with_codes({x: codes[x] for x in levels}) if labelled else shown(*levels)
    elif known.empty:
        kind, values = "empty", ""
    elif column.dtype.kind in "fiu":
        kind, values = "number", f"{known.min():.7g} to {known.max():.7g}"
    elif is_time(column):
        kind, values = _times(known)
    else:
        kind = _KINDS.get(pd.api.types.infer_dtype(known), "other")
        known = known.map(spelled)
        values = shown(*known.unique())
    return {
        "column": column.name,
        "type": kind,
        "missing": len(column) - len(known),
        "distinct": int(known.nunique()),
        "values": values,
    }


def _times(known: Column) -> tuple[str, str]:
    if known.dtype.kind == "m":
        return "duration", f"{spelled(known.min())} to {spelled(known.max())}"
    clocks, zone = known.dt.tz_localize(None), known.dt.tz
    span = f"{spelled(clocks.min())} to {spelled(clocks.max())}"
    if zone:
        return "date-time", f"{span} ({str(zone).replace('tzlocal()', 'local time')})"
    return "date" if (clocks == clocks.dt.normalize()).all() else "date-time", span
