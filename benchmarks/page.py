"""How soon the web page's results follow a changed option: python -m benchmarks.page

Needs chromium, and `npm ci` in client/web.
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.harness import verdict

TIMING = Path(__file__).parents[1] / "client/web/test/timing.js"


def main() -> bool:
    changes = json.loads(subprocess.check_output(["node", TIMING]))
    met = []
    for part, shown in (("tables", "sentences and tables"), ("figure", "figure")):
        seconds = [change[part] for change in changes]
        met.append(
            verdict(
                f"The {shown} of the README's study within 0.5 s of a changed option",
                f"median {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s",
                max(seconds) < 0.5,
            )
        )
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
