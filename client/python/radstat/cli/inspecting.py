"""`radstat inspect`: how each column of a file was read."""

import json
from collections.abc import Sequence

from radstat import printing
from radstat.cli import reading
from radstat.cli.parsing import Parser, with_flags
from radstat.files.inspection import describe
from radstat.files.wording import counted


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
    columns = [describe(frame[name], about["codes"].get(name, {})) for name in frame.columns]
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
