"""Error rates and power of the log-rank test and Gray's test, where some groups are small.

python -m benchmarks.log_rank_errors
"""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from benchmarks.model_rates import Pair, Scenario, call, main, rejects
from radstat_server.analyses import survival

STAGES = np.array([1, 2, 3, 4])
DESIGNS: dict[str, dict[str, Any]] = {
    **{f"stages, {10 * n} rows": {"sizes": n * STAGES} for n in (3, 6, 15)},
    "two, 10 against 90": {"sizes": [10, 90], "end": 20},
    "two, 10 against 10": {"sizes": [10, 10], "end": 20},
    "other, 4 against 400": {"sizes": [4, 400]},
    "other, 14 against 200": {"sizes": [14, 200], "end": 50},
    "other, the least followed briefly": {"sizes": [12, 30, 30], "end": 8, "first_end": 0.6},
    "other, the least followed long": {"sizes": [7, 40, 60], "end": 1, "first_end": 10},
    "other, 12 groups": {"sizes": [5, 10, 20] * 4},
    "other, ties": {"sizes": [6, 20, 50], "visits": 8},
    "other, strata": {"sizes": [8, 16, 40], "strata": 4},
    "other, Peto's": {"sizes": [5, 10, 15, 20, 25], "rho": 1},
    "late weights": {"sizes": 6 * STAGES, "rho": -1},
    "power, the least worse, 10 against 90": {"sizes": [10, 90], "ratio": 2.5},
    "power, the least better, 10 against 90": {"sizes": [10, 90], "ratio": 0.3},
    "power, 12 against 12": {"sizes": [12, 12], "ratio": 3},
    "power, stages": {"sizes": 6 * STAGES, "ratio": 3.5},
}


def cohort(
    random: np.random.Generator,
    sizes: Sequence[int],
    end: float = 4,
    first_end: float | None = None,
    ratio: float = 1,
    visits: int = 0,
    strata: int = 1,
) -> dict[str, np.ndarray]:
    """The first group has this hazard `ratio`, and is censored by `first_end`."""
    group = np.arange(len(sizes)).repeat(sizes)
    site, is_first = random.integers(strata, size=len(group)), group == 0
    failure = random.exponential(np.where(is_first, 1 / ratio, 1) / (1 + site))
    leaving = random.uniform(0, np.where(is_first, first_end or end, end))
    time, died = np.minimum(failure, leaving), failure <= leaving
    return {
        "group": group,
        "site": site,
        "time": np.ceil(time / end * visits) if visits else time,
        "died": died,
        "cause": died * random.choice([1, 2], len(group), p=[0.3, 0.7]),
    }


def log_rank(random: np.random.Generator, rho: float = 0, **design: Any) -> dict[str, Pair]:
    formula = "Surv(time, died) ~ group + strata(site)"
    result = call(survival.survdiff, cohort(random, **design), formula, rho=rho)
    return {"rejects": rejects(result, "")}


def gray(random: np.random.Generator, rho: float = 0, **design: Any) -> dict[str, Pair]:
    columns = {"time": "time", "event": "cause", "by": "group", "strata": "site"}
    result = call(survival.cuminc, cohort(random, **design), None, rho=rho, **columns)
    return {f"cause {row.term}": rejects(result, "tests", i) for i, row in enumerate(result.tests)}


def scenarios() -> dict[str, Scenario]:
    return {
        f"{title}, {name}": functools.partial(test, **design)
        for title, test in (("log-rank", log_rank), ("Gray", gray))
        for name, design in DESIGNS.items()
    }


if __name__ == "__main__":
    main(__doc__, scenarios(), 4000)
