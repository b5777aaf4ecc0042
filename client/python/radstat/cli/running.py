"""`radstat run`: a whole study, from its file."""

import sys
from collections.abc import Sequence

from radstat import printing, rendering, targets
from radstat.cli import connecting
from radstat.cli.parsing import Parser
from radstat.errors import InvalidStudy
from radstat.study.running import read_study


def main(argv: Sequence[str]) -> int:
    parser = Parser(
        prog="radstat run",
        description="Run the analyses that a study file names, and write one report of them.",
        allow_abbrev=False,
    )
    parser.add_argument("study", metavar="STUDY", help="The study file, in TOML.")
    aim = parser.add_mutually_exclusive_group()
    aim.add_argument(
        "--report",
        metavar="FILE",
        help="Write the report as .docx, .html or .xlsx. Without it, the results are printed.",
    )
    aim.add_argument(
        "--check", action="store_true", help="Check the file against its data, and run nothing."
    )
    connecting.add_options(parser)
    options = parser.parse_args(argv)
    try:
        study = read_study(options.study)
        for name, frame in study.frames.items():
            for note in frame.attrs["notes"]:
                _say(f"{name}: {note}")
        if options.check:
            print(f"{printing.inert(options.study)}: no mistake found.")
            return 0
        wanted = options.report is not None
        report = targets.checked(options.report, targets.REPORTS, study.files) if wanted else None
        with connecting.connect(options, parallel=True) as client:
            results = study.run(client, timeout=options.timeout)
            if report is None:
                print("\n\n".join(map(_printed, results.sections)))
                return 0
            file = rendering.report_file(results.sections, results.title, report.suffix[1:].lower())
    except InvalidStudy as error:
        print(error, file=sys.stderr)
        return 1
    targets.save(report, file.content)
    for section in results.sections:
        for warning in section.result.info.warnings:
            _say(f"{section.title or section.result.info.method}: {warning.message}")
    for note in file.notes:
        _say(note)
    print(f"Wrote {printing.inert(str(report))}.")
    return 0


def _printed(section: rendering.Section) -> str:
    title = printing.inert(section.title)
    return f"{title}\n{'=' * len(title)}\n{section.result}" if title else str(section.result)


def _say(message: str) -> None:
    print(printing.inert(message), file=sys.stderr)
