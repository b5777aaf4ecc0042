"""Counts how often a model's intervals and tests err, by default and with R's figures.

The analyses run in this process, and one fit gives both, since an answer carries R's figures.
"""

import argparse
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.levels import analyse
from radstat_server.analyses.survival.step_curves import by_time
from radstat_server.data.table import Column, Factor, Numbers, Table
from radstat_server.errors import Refusal

Pair = tuple[float, float]  # R's, and the default's. NaN where there is no answer.
Scenario = Callable[[np.random.Generator], Mapping[str, Pair]]


def as_table(frame: pd.DataFrame | Mapping[str, Any]) -> Table:
    def column(name: str, values: Any) -> Column:
        if values.dtype.kind in "biuf":
            return Numbers(name, values.astype(np.float64))
        levels, codes = np.unique(values.astype(str), return_inverse=True)
        return Factor(name, levels.tolist(), codes)

    return {str(name): column(str(name), np.asarray(values)) for name, values in frame.items()}


def call(analysis: Callable[..., Any], data: Any, formula: str | None, **given: Any) -> Any:
    if "newdata" in given:
        given["newdata"] = as_table(given["newdata"])
    if formula:
        given["formula"] = formula
    return analyse(analysis.__name__, data=as_table(data), **given)


def _both(result: Any, table: str, index: int | None) -> tuple[Any, Any]:
    rows = operator.attrgetter(table)(result) if table else result
    row = rows if index is None else rows[index]
    own = [r for r in result.info.r_figures if r.table == table]
    if index is not None and len(rows) > 1:
        term = by_time([row])[0].term if table.endswith("at_times") else row.term
        own = [r for r in own if (r.term, r.group) == (term, getattr(row, "group", ""))]
    return own[0] if own else row, row


def covers(result: Any, table: str, index: int | None, truth: float) -> Pair:
    def one(row: Any) -> float:
        if math.isnan(row.conf_low) and math.isnan(row.conf_high):
            return math.nan
        return float(not (truth < row.conf_low or truth > row.conf_high))

    in_r, default = _both(result, table, index)
    return one(in_r), one(default)


def rejects(result: Any, table: str, index: int | None = None) -> Pair:
    in_r, default = (row.p_value for row in _both(result, table, index))
    return float(np.sign(0.05 - in_r).clip(0)), float(np.sign(0.05 - default).clip(0))


def rates(scenario: Scenario, studies: int, seed: int = 0) -> dict[str, tuple[float, ...]]:
    """For each measure: R's rate, the default's, and the share of studies without a default."""
    found: dict[str, list[Pair]] = {}
    for study in range(studies):
        try:
            measures = scenario(np.random.default_rng([seed, study]))
        except Refusal:
            continue
        for name, pair in measures.items():
            found.setdefault(name, []).append(pair)
    return {
        name: (*np.nanmean(pairs, axis=0), 1 - np.isfinite(pairs)[:, 1].sum() / studies)
        for name, pairs in found.items()
    }


def main(description: str | None, scenarios: Mapping[str, Scenario], studies: int) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--studies", type=int, default=studies)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="*", default=[""], help="words in the lines to run")
    options = parser.parse_args()
    print("Percentages, R's > the default's, and in brackets the studies with no answer.")
    for name, scenario in scenarios.items():
        if any(word in name for word in options.only):
            found = rates(scenario, options.studies, options.seed)
            cells = (
                f"{what} {100 * in_r:.1f} > {100 * own:.1f}"
                + (f" ({gap:.0%})" if gap > 0.005 else "")
                for what, (in_r, own, gap) in found.items()
            )
            print(f"{name}: {'; '.join(cells)}", flush=True)
