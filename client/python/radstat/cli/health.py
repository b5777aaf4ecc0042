"""`radstat health`: the standard health check, for a container's probe or a first test of TLS."""

from collections.abc import Sequence

from radstat.cli import connecting
from radstat.cli.parsing import Parser
from radstat.default_server import PRIVATE

_SECONDS = 5


def main(argv: Sequence[str]) -> int:
    parser = Parser(prog="radstat health", description="Exit with 0 if a server is serving.")
    connecting.add_options(parser)
    options = parser.parse_args(argv)
    if connecting.server(options)[0] == PRIVATE:
        parser.error("--server is required")
    with connecting.connect(options) as client:
        serving = client.is_serving(options.timeout or _SECONDS)
    print("SERVING" if serving else "NOT_SERVING")
    return int(not serving)
