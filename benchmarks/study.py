"""A study of ten analyses against one command, both from cold: python -m benchmarks.study"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import fastest_seconds, verdict
from examples.gallery import ROOT, cohort

READS = ROOT / "examples/reader_study.csv"
STUDY = f"""
version = 1
data.reads.file = '{READS}'
data.cohort.file = "cohort.csv"
analysis = [
  {{ run = "describe", data = "cohort", columns = ["age", "stage", "size_ct"], by = "arm" }},
  {{ run = "mrmc", data = "reads" }},
  {{ run = "mrmc", data = "reads", endpoint = "sensitivity", threshold = 4 }},
  {{ run = "t_test", data = "cohort", formula = "suv ~ arm" }},
  {{ run = "bland_altman", data = "cohort", x = "size_mr", y = "size_ct" }},
  {{ run = "roc", data = "cohort", truth = "malignant", score = "risk" }},
  {{ run = "lm", data = "cohort", formula = "suv ~ size_ct + age" }},
  {{ run = "glm", data = "cohort", formula = "malignant ~ size_ct + stage", family = "binomial" }},
  {{ run = "survfit", data = "cohort", formula = "Surv(months, event) ~ arm" }},
  {{ run = "coxph", data = "cohort", formula = "Surv(months, event) ~ arm + size_ct" }},
]
"""


def seconds(*arguments: str | Path) -> float:
    command = [sys.executable, "-m", "radstat", *map(str, arguments), "--server", "private"]
    return fastest_seconds(partial(subprocess.run, command, check=True, capture_output=True))


def main() -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cohort().to_csv(folder / "cohort.csv", index=False)
        (folder / "study.toml").write_text(STUDY, encoding="utf-8")
        one = seconds("mrmc", READS, "--report", folder / "one.docx")
        ten = seconds("run", folder / "study.toml", "--report", folder / "ten.docx")
    return verdict(
        "Ten analyses in under twice the time of one command with a report",
        f"{ten:.1f} s against {one:.1f} s",
        ten < 2 * one,
    )


if __name__ == "__main__":
    sys.exit(not main())
