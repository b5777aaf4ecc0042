"""Send generated requests to every RPC of a new server, and count the outcomes.

Each goes over gRPC, and over HTTP in binary and in JSON. The exit status is 1 if any ends in
something other than an answer or a clear refusal, or not alike each way.
"""

import argparse
import sys
from collections import Counter

from google.protobuf import text_format

from radstat import contract
from radstat.contract import Rpc
from tests.generated.trial import ACCEPTABLE, WAYS, Trial, trial

_COMMAND = "python -m tests.generated"


def run(server: Trial, rpc: Rpc, numbers: range, ways: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number in numbers:
        outcome = server.send(rpc, server.generate(rpc, number), ways)
        counts[outcome.kind] += 1
        if outcome.kind not in ACCEPTABLE:
            print(f"{outcome.kind}: {outcome.detail.strip()!a:.500}", file=sys.stderr)
            print(f"  {_COMMAND} {rpc.function_name} --replay {number}", file=sys.stderr)
    return counts


def _print_counts(name: str, counts: Counter[str]) -> None:
    faults = ", ".join(f"{n} {kind}" for kind, n in counts.items() if kind not in ACCEPTABLE)
    cells = "".join(f"{counts[kind]:>10,}" for kind in ACCEPTABLE)
    share = counts["answered"] / counts.total()
    print(f"{name:<24}{counts.total():>10,}{cells}{share:>10.0%}  {faults or 0}", flush=True)


def main() -> int:
    rpcs = {rpc.function_name: rpc for rpc in contract.all_rpcs().values()}
    parser = argparse.ArgumentParser(prog=_COMMAND, description=__doc__)
    parser.add_argument("rpcs", nargs="*", metavar="RPC", help="such as t_test; default: all")
    parser.add_argument("--count", type=int, default=2000, help="requests to each RPC")
    parser.add_argument("--first", type=int, default=0, help="the first one's number, or seed")
    parser.add_argument("--replay", type=int, metavar="NUMBER", help="show and send only this one")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS, help="default: all")
    options = parser.parse_args()
    if unknown := set(options.rpcs) - set(rpcs):
        parser.error(f"there is no RPC {min(unknown)}")
    if options.count < 1:
        parser.error("--count must be at least 1")
    chosen = [rpcs[name] for name in options.rpcs or rpcs]

    total: Counter[str] = Counter()
    with trial() as server:
        if options.replay is not None:
            for rpc in chosen:
                request = server.generate(rpc, options.replay)
                print(text_format.MessageToString(request, use_short_repeated_primitives=True))
                outcome = server.send(rpc, request, options.ways)
                print(f"{outcome.kind}: {outcome.detail}")
                total[outcome.kind] += 1
        else:
            headings = "".join(f"{word:>10}" for word in ("requests", *ACCEPTABLE, "share"))
            print(f"{'RPC':<24}{headings}  faults")
            for rpc in chosen:
                numbers = range(options.first, options.first + options.count)
                counts = run(server, rpc, numbers, options.ways)
                _print_counts(rpc.function_name, counts)
                total += counts
            _print_counts("all", total)
    return int(bool(total.keys() - ACCEPTABLE))


if __name__ == "__main__":
    sys.exit(main())
