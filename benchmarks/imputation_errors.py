"""Bias and coverage of `impute` with values missing at random, beside complete cases and mice.

python -m benchmarks.imputation_errors [NAME ...] [--studies 500] [--in-r 150]
"""

import argparse
import io
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from benchmarks.levels import analyse

M, ROUNDS = 10, 5  # Fewer than the default, on both sides, to save time.
_USUAL = "x + b + ordered(o) + factor(k) + z"
_TRUTH = {"x": 0.5, "b": 0.7, "ordered(o).L": 0.4 * 2**0.5, "z": 0.3}


@dataclass(frozen=True)
class Setting:
    model: str
    n: int
    terms: str = _USUAL
    square: float = 0
    product: float = 0

    @property
    def formula(self) -> str:
        return f"{'Surv(time, y)' if self.model == 'coxph' else 'y'} ~ {self.terms}"

    @property
    def truth(self) -> dict[str, float]:
        shapes = {"I(x^2)": self.square, "x:b": self.product}
        return _TRUTH | {name: value for name, value in shapes.items() if value}


SETTINGS = {
    "lm": Setting("lm", 300),
    "lm-small": Setting("lm", 80),
    "glm": Setting("glm", 400),
    "coxph": Setting("coxph", 300),
    "square": Setting("lm", 300, f"{_USUAL} + I(x^2)", square=0.3),
    "product": Setting("lm", 300, f"{_USUAL} + x:b", product=0.5),
}


def table(setting: Setting, study: int) -> dict[str, Any]:
    """About half of the rows have a gap, far more often where the outcome and z are high."""
    random, n = np.random.default_rng(study), setting.n
    z = random.normal(size=n)
    x = 0.5 * z + 0.87 * random.normal(size=n)
    b = 1.0 * (0.5 * z + random.logistic(size=n) > 0)
    o = 1.0 * np.digitize(0.5 * x + random.logistic(size=n), [-0.7, 0.7])
    signal = 0.5 * x + 0.7 * b + 0.4 * o + 0.3 * z - 0.75
    signal += setting.square * x**2 + setting.product * x * b
    found: dict[str, Any] = {"z": z, "y": signal + random.normal(size=n)}
    if setting.model == "glm":
        found["y"] = 1.0 * (signal + random.logistic(size=n) > 0)
    if setting.model == "coxph":
        death, end = random.exponential(np.exp(-signal)), random.uniform(0, 3, n)
        found |= {"time": np.minimum(death, end), "y": 1.0 * (death < end)}
    y = (found["y"] - found["y"].mean()) / found["y"].std()
    # An odds ratio in complete cases is biased only if the outcome and a predictor interact here.
    chance = special.expit(-1.8 + 0.8 * y + 0.6 * z * (y > 0))
    predictors = {"x": x, "b": b, "o": o, "k": 1.0 * random.integers(3, size=n)}
    return found | {
        k: np.where(random.random(n) < chance, np.nan, v) for k, v in predictors.items()
    }


def _rows(method: str, result: Any) -> list[tuple[Any, ...]]:
    rows = [(method, x.term, x.estimate, x.conf_low, x.conf_high, 0) for x in result.coefficients]
    return rows + [(method, x.term, 0, 0, 0, x.p_value) for x in result.term_tests]


def ours(setting: Setting, studies: int) -> pd.DataFrame:
    options: dict[str, Any] = {"formula": setting.formula, "term_tests": True}
    if setting.model == "glm":
        options["family"] = "binomial"
    rows = []
    for study in range(studies):
        data = table(setting, study)
        plan = analyse(
            "impute", data, model=setting.model, m=M, maxit=ROUNDS, seed=study, **options
        )
        with np.errstate(all="ignore"):
            rows += _rows("impute", plan.summarise(plan.run(range(M))))
        wald = {"conf_method": "wald"} if setting.model == "glm" else {}
        rows += _rows("complete cases", analyse(setting.model, data, **options, **wald))
    return pd.DataFrame(rows, columns=["method", "term", "estimate", "low", "high", "p"])


def by_mice(setting: Setting, studies: int) -> pd.DataFrame:
    if not (studies and shutil.which("Rscript")):
        return pd.DataFrame()
    tables = (pd.DataFrame(table(setting, study)).assign(study=study) for study in range(studies))
    with tempfile.TemporaryDirectory() as folder:
        pd.concat(tables).to_csv(path := Path(folder) / "tables.csv", index=False)
        given = [path, setting.model, setting.formula, M, ROUNDS]
        command = ["Rscript", Path(__file__).with_suffix(".R"), *given]
        return pd.read_csv(io.StringIO(subprocess.check_output(list(map(str, command)), text=True)))


def line(setting: Setting, rows: pd.DataFrame) -> str:
    own = rows[rows.term.isin(setting.truth) & (rows.low != rows.high)]
    truth = own.term.map(setting.truth)
    bias = (own.estimate / truth - 1).groupby(own.term).mean()
    coverage = ((own.low <= truth) & (truth <= own.high)).groupby(own.term).mean()
    worst, tests = bias.abs().idxmax(), rows.p[rows.term == "factor(k)"]
    rejected = f"{(tests < 0.05).mean():.1%}" if len(tests) else ""
    covered = f"{coverage.mean():.1%} | {coverage.min():.1%} ({coverage.idxmin()})"
    return f"{bias[worst]:+.1%} ({worst}) | {covered} | {rejected}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(SETTINGS)}; unset, all")
    parser.add_argument("--studies", type=int, default=500)
    parser.add_argument("--in-r", type=int, default=150, help="the studies that mice gets")
    options = parser.parse_args()
    print("| Setting | Method | Largest bias | Mean coverage | Least | Type I error of a factor |")
    for name in options.names or SETTINGS:
        setting = SETTINGS[name]
        found = pd.concat([ours(setting, options.studies), by_mice(setting, options.in_r)])
        for method, rows in found.reset_index().groupby("method"):
            print(f"| {name} | {method} | {line(setting, rows)} |", flush=True)
