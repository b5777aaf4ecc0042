"""Error rates of Cox's tests, matched sets, competing causes and penalties.

python -m benchmarks.survival_models_errors
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.model_rates import Pair, Scenario, call, covers, main, rejects
from radstat_server.analyses import survival

EFFECT = 0.5
SCHEDULES: dict[str, Callable[[np.random.Generator, int], np.ndarray]] = {
    "missed": lambda random, n: np.where(random.random((n, 8)) < 0.3, np.nan, np.arange(1, 9) / 4),
    "off the day": lambda random, n: random.normal([0.5, 1, 1.5, 2], 0.05, (n, 4)),
    "late": lambda random, n: random.exponential(0.06, (n, 4)) + np.array([0.1, 0.3, 0.7, 1.7]),
    "two": lambda random, n: random.uniform([0, 0.5], [1, 2.5], (n, 2)),
}
USUAL = "arm + x + z + size + stage"
COX_DESIGNS: dict[str, dict[str, Any]] = {
    "30 rows": {"n": 30, "terms": "arm + x + size"},
    "60 rows": {"n": 60, "terms": USUAL},
    "150 rows": {"n": 150, "terms": USUAL},
    "400 rows": {"n": 400, "terms": USUAL, "effect": 0.5},
    "an interaction": {"n": 150, "terms": f"{USUAL} + arm:stage"},
    "strong effects": {"n": 80, "terms": USUAL, "effect": 1},
    "heavy censoring": {"n": 300, "terms": USUAL, "effect": 0.5, "end": 0.25},
    "ties": {"n": 80, "terms": USUAL, "visits": 12},
    "strata": {"n": 90, "terms": f"strata(site) + {USUAL}", "effect": 0.5},
    "no censoring": {"n": 40, "terms": USUAL, "end": 100},
    "little censoring": {"n": 110, "terms": f"{USUAL} + arm:stage", "effect": 0.3, "end": 8},
    "a rare group": {"n": 80, "terms": "rare"},
    "a skewed column": {"n": 60, "terms": "I(size^2)"},
    "moderate effects": {"n": 60, "terms": USUAL, "effect": 0.8},
    "power, 60 rows": {"n": 60, "terms": "x + z + size + stage + arm", "waning": True},
    "power, 150 rows": {"n": 150, "terms": "x + z + size + stage + arm", "waning": True},
}


def follow_up(random: np.random.Generator, log_hazard: np.ndarray) -> dict[str, np.ndarray]:
    failure = random.exponential(np.exp(-log_hazard))
    leaving = random.uniform(0, 4, len(failure))
    return {"time": np.minimum(failure, leaving), "died": failure <= leaving}


def patients(
    random: np.random.Generator,
    n: int,
    terms: str,
    effect: float = 0,
    end: float = 2,
    visits: int = 0,
    waning: bool = False,
) -> dict[str, np.ndarray]:
    """`arm` and `x` have the `effect`. With `visits`, times are tied at so many."""
    data = {
        "arm": random.random(n) < 0.5,
        "rare": random.random(n) < 0.12,
        "stage": random.choice(["I", "II", "III", "IV"], n, p=[0.4, 0.3, 0.2, 0.1]),
        "site": random.integers(3, size=n),
        "x": random.normal(size=n),
        "z": random.normal(size=n),
        "size": random.lognormal(0, 0.5, n),
    }
    log_hazard = effect * (data["arm"] + data["x"]) + ("strata" in terms) * (data["site"] - 1) / 2
    failure = random.exponential(np.exp(-log_hazard)) ** (1 + waning * data["arm"])
    leaving = random.uniform(0, end, n)
    time = np.minimum(failure, leaving)
    time = np.ceil(time / end * visits) if visits else time
    return data | {"time": time, "died": failure <= leaving}


def cox_tests(random: np.random.Generator, n: int, terms: str, **design: Any) -> dict[str, Pair]:
    data, formula = patients(random, n, terms, **design), f"Surv(time, died) ~ {terms}"
    result = call(survival.coxph, data, formula, term_tests=True, diagnostics=True)
    if not result.diagnostics:
        return {}
    found = {"zph": rejects(result, "zph", -1), "zph of a term": rejects(result, "zph", -2)}
    if design.get("waning"):
        return found
    found["last term"] = rejects(result, "term_tests", -1)
    for check in "linearity", "interactions":
        if getattr(result.diagnostics, check):
            found[check] = rejects(result, f"diagnostics.{check}", -1)
    if not design.get("effect"):
        found |= {x: rejects(result, f"{x}_test") for x in ("likelihood_ratio", "score", "wald")}
    return found


def cox_coefficients(
    random: np.random.Generator, n: int, terms: str, **design: Any
) -> dict[str, Pair]:
    data, effect = patients(random, n, terms, **design), design.get("effect", 0)
    result = call(survival.coxph, data, f"Surv(time, died) ~ {terms}")
    found = {"last rejects": rejects(result, "coefficients", -1)}
    if terms.startswith(("arm + x", "strata")):
        found["x covers"] = covers(result, "coefficients", 1, effect)
        found["arm rejects"] = rejects(result, "coefficients", 0)
    return found


def cox_subgroups(random: np.random.Generator, n: int, **design: Any) -> dict[str, Pair]:
    """The mean over the effects, of which none is real."""
    data = patients(random, n, USUAL, **design) | {"half": np.arange(n) % 2}
    formula = f"Surv(time, died) ~ {USUAL}"
    both = [call(survival.coxph, data, formula, by="half", as_r=x) for x in (True, False)]

    def rejected(result: Any, table: str) -> float:
        known = [row.p_value < 0.05 for row in getattr(result, table) if row.p_value >= 0]
        return float(np.mean(known)) if known else np.nan

    return {x: (rejected(both[0], x), rejected(both[1], x)) for x in ("subgroups", "interactions")}


def matched(random: np.random.Generator, sets: int, size: int) -> dict[str, Pair]:
    own = np.arange(sets).repeat(size)
    x, z = random.normal(size=len(own)), random.random(len(own)) < 0.4
    case = random.normal(size=sets)[own] + EFFECT * x + random.logistic(size=len(own)) > 0
    data = {"case": case, "x": x, "z": z, "set": own}
    result = call(survival.clogit, data, "case ~ x + z + strata(set)")
    return {
        "covers": covers(result, "coefficients", 0, EFFECT),
        "rejects": rejects(result, "coefficients", 1),
    }


def causes(random: np.random.Generator, n: int) -> dict[str, Pair]:
    data = follow_up(random, np.zeros(n))
    data["cause"] = data["died"] * random.choice([1, 2], n, p=[0.3, 0.7])
    times = [0.2, 1.5]
    result = call(survival.survfit, data, "Surv(time, factor(cause, 0:2)) ~ 1", times=times)
    return {
        f"covers {share} at {time}": covers(
            result, "incidence_at_times", 2 * i + j, -share * np.expm1(-time)
        )
        for i, share in enumerate([0.3, 0.7])
        for j, time in enumerate(times)
    }


def _between_visits(seen: np.ndarray, failure: np.ndarray, shape: float) -> dict[str, Pair]:
    """The failures are Weibull's. A visit that was not kept is NaN."""
    low = np.where(seen < failure, seen, 0).max(axis=1)
    high = np.where(seen >= failure, seen, np.inf).min(axis=1)
    formula, times = 'Surv(low, high, type = "interval2") ~ 1', [0.25, 0.5, 0.9, 1.6]
    data = {"low": low, "high": high}
    result = call(survival.survfit, data, formula, times=times, probs=[0.5])
    return {
        f"covers at {time}": covers(result, "at_times", i, np.exp(-(time**shape)))
        for i, time in enumerate(times)
    } | {"covers the median": covers(result, "quantiles", 0, np.log(2) ** (1 / shape))}


def visits(random: np.random.Generator, n: int, count: int, regular: bool) -> dict[str, Pair]:
    gaps = np.ones((n, count)) if regular else random.uniform(0, 2, (n, count))
    return _between_visits(gaps.cumsum(axis=1) * 2 / count, random.weibull(1.5, (n, 1)), 1.5)


def scheduled(random: np.random.Generator, n: int, schedule: str, shape: float) -> dict[str, Pair]:
    """Some patients leave before their visits end."""
    seen = SCHEDULES[schedule](random, n)
    seen[:, 1:][seen[:, 1:] > random.uniform(0.5, 6, (n, 1))] = np.nan
    return _between_visits(seen, random.weibull(shape, (n, 1)), shape)


def smooth(random: np.random.Generator, n: int, model: str) -> dict[str, Pair]:
    data = follow_up(random, np.zeros(n)) | {x: random.normal(size=n) for x in "xz"}
    result = call(getattr(survival, model), data, "Surv(time, died) ~ z + pspline(x)")
    return {
        "covers z": covers(result, "coefficients", int(model == "survreg"), 0),
        "covers a quartile": covers(result, "ratios", 1, 1),
        "rejects the model": rejects(result, "likelihood_ratio_test"),
        "rejects the term": (np.nan, rejects(result, "bases.tests", 0)[1]),
        "rejects a line": rejects(result, "smooths", 0),
    }


def shared(
    random: np.random.Generator,
    groups: int,
    size: int,
    law: str,
    variance: float,
    effect: float = EFFECT,
) -> dict[str, Pair]:
    own = np.arange(groups).repeat(size)
    effects = random.normal(0, np.sqrt(variance), groups)
    if law == "gamma" and variance:
        effects = np.log(random.gamma(1 / variance, variance, groups))
    x, effect = random.normal(size=len(own)), effect if variance else 0
    data = follow_up(random, effect * x + effects[own]) | {"x": x, "arm": own % 2, "group": own}
    result = call(survival.coxph, data, f"Surv(time, died) ~ x + arm + frailty.{law}(group)")
    found = {
        "covers within groups": covers(result, "coefficients", 0, effect),
        "covers between groups": covers(result, "coefficients", 1, 0),
    }
    if not variance and result.frailty:
        found["rejects the model"] = rejects(result, "likelihood_ratio_test")
        found["rejects the frailty"] = rejects(result, "frailty.test")
    return found


def scenarios() -> dict[str, Scenario]:
    found: dict[str, Scenario] = {}
    for name, design in COX_DESIGNS.items():
        found[f"Cox tests, {name}"] = functools.partial(cox_tests, **design)
        if not design.get("waning"):
            found[f"Cox coefficients, {name}"] = functools.partial(cox_coefficients, **design)
    for n, end in (60, 2), (80, 100), (200, 1):
        found[f"Cox subgroups, {n} rows"] = functools.partial(cox_subgroups, n=n, end=end)
    for sets, size in (20, 4), (60, 2), (10, 10):
        found[f"clogit, {sets} sets of {size}"] = functools.partial(matched, sets=sets, size=size)
    for n in 20, 60, 300:
        found[f"causes, {n} rows"] = functools.partial(causes, n=n)
    for n in 30, 300:
        for count, regular in (1, False), (5, False), (4, True):
            name = f"intervals, {n} rows, {count} {'regular' if regular else 'random'} visits"
            found[name] = functools.partial(visits, n=n, count=count, regular=regular)
    for schedule in SCHEDULES:
        for n, shape in (15, 1), (80, 0.6), (80, 3), (1000, 1):
            name = f"schedules, {schedule}, {n} rows, shape {shape}"
            found[name] = functools.partial(scheduled, n=n, schedule=schedule, shape=shape)
    for model in "coxph", "survreg":
        for n in 50, 200:
            found[f"pspline, {model}, {n} rows"] = functools.partial(smooth, n=n, model=model)
    for law in "gamma", "gaussian":
        for groups, size in (4, 30), (10, 12), (60, 2):
            for variance in 0, 0.5:
                found[f"frailty, {law}, {groups} of {size}, variance {variance}"] = (
                    functools.partial(shared, groups=groups, size=size, law=law, variance=variance)
                )
        for groups, size, variance, effect in (30, 2, 1, 1), (40, 3, 2, -0.8), (150, 2, 0.7, 1.5):
            found[f"strong effects, {law}, {groups} of {size}"] = functools.partial(
                shared, groups=groups, size=size, law=law, variance=variance, effect=effect
            )
    return found


if __name__ == "__main__":
    main(__doc__, scenarios(), 1000)
