"""`radstat validate`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from radstat import printing
from radstat.cli import connecting
from radstat.cli.parsing import Parser
from radstat.errors import InvalidArgument
from radstat.validation import cases
from radstat.validation.page import page, summary
from radstat.validation.replay import Report, validate

_SECONDS_FOR_A_CASE = 120
_MOST_SHOWN = 10


def _parser() -> Parser:
    parser = Parser(
        prog="radstat validate",
        description="Replay known answers, most of them R's, for every analysis, and write a dated "
        "report as HTML and JSON. The exit status is 0 only if every case passes. Each case has "
        f"{_SECONDS_FOR_A_CASE} seconds, unless --timeout says otherwise.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(),
        metavar="FOLDER",
        help="Where to write the report. Default: the current folder.",
    )
    connecting.add_options(parser)
    parser.set_defaults(timeout=_SECONDS_FOR_A_CASE)
    return parser


def main(argv: Sequence[str]) -> int:
    options = _parser().parse_args(argv)
    packaged = cases.load(cases.RECORDED, cases.KNOWN)
    with connecting.connect(options) as client:
        report = validate(client, packaged, options.timeout, private=client.is_private)
    failures = [case for case in report["cases"] if case["problems"]]
    for case in failures[:_MOST_SHOWN]:
        print(printing.inert(f"FAIL {case['case']}: {case['problems'][0]}"))
    print(summary(report))
    for path in _write(report, options.output):
        print(f"Wrote {path}")
    return int(report["verdict"] != "pass")


def _write(report: Report, folder: Path) -> list[Path]:
    stem = f"radstat-validation-{re.sub('[-:]', '', report['started'])}"
    texts = {
        folder / f"{stem}.html": page(report),
        folder / f"{stem}.json": json.dumps(report, indent=1, allow_nan=False) + "\n",
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            with path.open("x", encoding="utf-8") as file:  # Evidence is never overwritten.
                file.write(text)
    except OSError as error:
        raise InvalidArgument(
            f"Cannot write {error.filename or folder}: {error.strerror}; set --output."
        ) from None
    return list(texts)
