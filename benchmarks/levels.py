"""What the simulations of intervals and tests share. Analyses run in this process, for speed."""

import argparse
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from radstat import contract
from radstat_server.data.table import Numbers
from radstat_server.service.binder import find_analysis

# For each measure, whether R's figures and the default ones missed: a truth outside the interval,
# or a true null hypothesis rejected. For a measure named "power", whether they rejected.
Outcome = dict[str, tuple[bool, bool]]
Choices = dict[str, list[Any]]


@dataclass(frozen=True)
class Simulation:
    study: Callable[..., Outcome]  # Takes a random generator, and a setting as keywords.
    settings: list[dict[str, Any]]
    studies: int


def grid(**choices: Iterable[Any]) -> list[dict[str, Any]]:
    return [dict(zip(choices, each, strict=True)) for each in itertools.product(*choices.values())]


@cache
def _analysis(name: str) -> tuple[Callable[..., Any], dict[str, Any]]:
    rpc = next(rpc for rpc in contract.rpcs().values() if rpc.function_name == name)
    defaults = {a.name: a.default for a in rpc.arguments if a.name not in contract.DATA_STEPS}
    return find_analysis(rpc, "radstat_server.analyses"), defaults


def analyse(name: str, table: Mapping[str, Any] | None = None, /, **options: Any) -> Any:
    function, defaults = _analysis(name)
    if table is not None:
        options["data"] = {k: Numbers(k, np.asarray(v, dtype=float)) for k, v in table.items()}
    with np.errstate(all="ignore"):
        return function(**(defaults | options))


def _in_r_and_default(result: Any, row: Any, table: str) -> tuple[Any, Any]:
    key = table, getattr(row, "term", ""), getattr(row, "group", "")
    replaced = (r for r in result.info.r_figures if (r.table, r.term, r.group) == key)
    return next(replaced, row), row


def misses(truth: float, result: Any, row: Any = None, table: str = "") -> tuple[bool, bool]:
    """An interval that is not given counts as a miss."""
    rows = _in_r_and_default(result, row or result, table)
    in_r, default = (not r.conf_low - 1e-12 <= truth <= r.conf_high + 1e-12 for r in rows)
    return in_r, default


def rejects(result: Any, row: Any = None, table: str = "") -> tuple[bool, bool]:
    in_r, default = (r.p_value < 0.05 for r in _in_r_and_default(result, row or result, table))
    return in_r, default


def claims(result: Any, row: Any) -> tuple[bool, bool]:
    """Whether non-inferiority was shown, one-sided at 2.5%."""
    in_r, default = (r.p_value < 0.025 for r in _in_r_and_default(result, row, "non_inferiority"))
    return in_r, default


def rejects_as_in_r(row: Any) -> tuple[bool, bool]:
    """For a test that is left as R's."""
    return (row.p_value < 0.05,) * 2


def rates(study: Callable[..., Outcome], studies: int, seed: int, **setting: Any) -> dict[str, Any]:
    """For each measure, the share of studies in which R's figures and the default ones missed."""
    random, found = np.random.default_rng(seed), defaultdict(list)
    for _ in range(studies):
        for measure, pair in study(random, **setting).items():
            found[measure].append(pair)
    return {measure: np.mean(pairs, axis=0) for measure, pairs in found.items()}


def _lines(name: str, simulation: Simulation, studies: int, *, each: bool) -> Iterator[str]:
    found = defaultdict(list)
    for seed, setting in enumerate(simulation.settings):
        for measure, pair in rates(simulation.study, studies, seed, **setting).items():
            found[measure].append((pair, setting))
            if each:
                yield f"  {measure}, {setting}: {pair[0]:.1%}, {pair[1]:.1%}"
    for measure, results in found.items():
        pairs = np.array([pair for pair, _ in results])
        where = results[int(pairs[:, 1].argmax())][1]
        if measure.startswith("power"):
            said, figures, where = f"{measure}, mean", pairs.mean(axis=0), {}
        elif measure.startswith("test"):
            said, figures = f"{measure}, type I error", pairs.max(axis=0)
        else:
            said, figures = f"{measure}, coverage", 1 - pairs.max(axis=0)
        size = f"{len(results)} x {studies:,}"
        yield f"| {name} | {size} | {said} | {figures[0]:.1%} | {figures[1]:.1%} | {where} |"


def main(description: str | None, simulations: Mapping[str, Simulation]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(simulations)}; unset, all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of studies")
    parser.add_argument("--each", action="store_true", help="print each setting's rates too")
    options = parser.parse_args()
    print("| Analysis | Settings x studies | Measure | R's | Default | The default's worst |")
    for name in options.names or simulations:
        studies = math.ceil(simulations[name].studies * options.scale)
        for line in _lines(name, simulations[name], studies, each=options.each):
            print(line, flush=True)
