"""`radstat server-info`: a server's version and limits."""

import json
from collections.abc import Sequence

from radstat import printing
from radstat.cli import connecting
from radstat.cli.parsing import Parser


def main(argv: Sequence[str]) -> int:
    parser = Parser(prog="radstat server-info", description="Show a server's version and limits.")
    parser.add_argument("--json", action="store_true", help="Print them as JSON.")
    connecting.add_options(parser)
    options = parser.parse_args(argv)
    with connecting.connect(options) as client:
        facts = client.server_info(timeout=options.timeout).to_dict()
    if options.json:
        print(json.dumps(facts, indent=2))
    else:
        for name, value in facts.items():
            print(printing.inert(f"{name}: {value}"))
    return 0
