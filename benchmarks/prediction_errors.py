"""Coverage of the intervals of a model's performance, and what pure noise validates as.

The truth is the performance, in 20,000 new patients, of the model that a study ended with.
With the one argument `noise`, it validates models of pure noise instead; with `overfitting`, it
gives the bias of the bootstrap.
"""

import itertools
import math
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any

import numpy as np
from scipy import special

from benchmarks.levels import Outcome, Simulation, analyse, grid, main, misses, rejects
from radstat_server.data.table import Numbers
from radstat_server.errors import InvalidInput
from radstat_server.models.choice import ModelChoice
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.prediction.measures import Forecasts, Measures, names_for
from radstat_server.numerics.prediction.observed import Observed

Columns = dict[str, Floats]
POPULATION, HORIZON = 20_000, 0.7
LEFT = {"events": "y", "numbers": "z", "survival": "Surv(time, died)"}
MODELS: dict[str, dict[str, Any]] = {
    "events": {"model": "glm", "family": "binomial"},
    "numbers": {"model": "lm"},
    "survival": {"model": "coxph", "horizon": HORIZON},
}
_truths: dict[tuple[str, float], dict[str, float]] = {}


def validated(table: Mapping[str, Any], **options: Any) -> Any:
    job = analyse("validate", table, **options)
    with np.errstate(all="ignore"):
        return job.summarise(job.run(range(job.count)))


def patients(random: np.random.Generator, n: int, p: int, effect: float, rows: int = 1) -> Columns:
    """Only x0 matters. A patient's rows share half the variance of all that is random."""

    def normal() -> Floats:
        own = random.normal(size=n * rows)
        return own if rows == 1 else (own + random.normal(size=n).repeat(rows)) / math.sqrt(2)

    x = [normal() for _ in range(p)]
    chance, signal = special.ndtr(normal()), effect * x[0]
    time, lost = -np.log(chance) * np.exp(-signal), random.uniform(0, 3, n * rows)
    return {f"x{j}": own for j, own in enumerate(x)} | {
        "y": 1.0 * (chance < special.expit(signal - 0.5)),
        "z": signal + special.ndtri(chance),
        "time": np.minimum(time, lost),
        "died": 1.0 * (time <= lost),
        "patient": np.arange(n * rows) // rows * 1.0,
    }


@cache
def population(p: int, effect: float) -> Columns:
    return patients(np.random.default_rng(99), POPULATION, p, effect)


def as_table(columns: Columns) -> dict[str, Numbers]:
    return {name: Numbers(name, values) for name, values in columns.items()}


def formula(kind: str, terms: Iterable[str]) -> str:
    return f"{LEFT[kind]} ~ {' + '.join(terms) or 1}"


def truth(kind: str, study: Columns, terms: list[str], everyone: Columns) -> dict[str, float]:
    choice = ModelChoice(MODELS[kind]["model"], MODELS[kind].get("family"))
    with np.errstate(all="ignore"):
        fit = choice.fit(choice.prepare(as_table(study), formula(kind, terms)))
        new = fit.problem.frame.at(as_table(everyone), fit.problem.frame.values)
        return of_scores(fit.observed_at(new, HORIZON), fit.forecast(new, HORIZON))


def of_scores(observed: Observed, scores: Floats) -> dict[str, float]:
    measures = Measures(Forecasts(observed, scores[None]))
    return {name: measures[name].estimate[0] for name in names_for(observed)}


def covered(label: str, rows: Any, truths: Mapping[str, float], result: Any) -> Outcome:
    """A measure that has no estimate has no interval to miss with."""
    known = (row for row in rows if not math.isnan(row.estimate + truths[row.term]))
    return {f"{label}{row.term}": misses(truths[row.term], result, row) for row in known}


def external(random: np.random.Generator, kind: str, n: int, effect: float, rows: int) -> Outcome:
    """One model, from 60 other patients and so not well calibrated, in many validation sets."""
    study, terms = patients(np.random.default_rng(7), 60, 3, effect), ["x0", "x1", "x2"]
    if (key := (kind, effect)) not in _truths:
        _truths[key] = truth(kind, study, terms, patients(random, 10 * POPULATION, 3, effect))
    options = {**MODELS[kind], "validation": as_table(patients(random, n, 3, effect, rows))}
    result = analyse(
        options.pop("model"), study, formula=formula(kind, terms), id="patient", **options
    )
    return covered("", result.validation.measures, _truths[key], result)


def internal(
    random: np.random.Generator,
    kind: str,
    n: int,
    p: int,
    effect: float,
    rows: int = 1,
    **options: Any,
) -> Outcome:
    study, terms = patients(random, n, p, effect, rows), [f"x{j}" for j in range(p)]
    options |= MODELS[kind] | {"id": "patient", "seed": 1, "replicates": 100}
    result = validated(study, formula=formula(kind, terms), **options)
    final = [row.term for row in result.coefficients if row.term in terms]
    truths = truth(kind, study, final, population(p, effect))
    found = covered("", result.validated.measures, truths, result)
    if result.differences:
        others = truth(kind, study, ["x0"], population(p, effect))
        gaps = {name: truths[name] - others[name] for name in truths}
        found |= covered("difference in ", result.differences, gaps, result)
    return found


def apparent(random: np.random.Generator, n: int, p: int, effect: float) -> Outcome:
    study, terms = patients(random, n, p, effect), [f"x{j}" for j in range(p)]
    result = analyse(
        "glm", study, formula=formula("events", terms), family="binomial", conf_method="wald"
    )
    if result.auc is None:
        return {}
    everyone = population(p, effect)
    beta = np.nan_to_num([row.estimate for row in result.coefficients[1:]])
    scores = beta @ np.array([everyone[name] for name in terms])
    area = Measures(Forecasts(Observed("events", everyone["y"]), scores[None])).auc().estimate[0]
    return {"auc": misses(area, result, result.auc, "auc")} if beta.all() else {}


def timed(random: np.random.Generator, n: int, effect: float) -> Outcome:
    """Two markers that are equally good."""

    def with_markers(size: int) -> Columns:
        own = patients(random, size, 3, effect)
        return own | {"a": own["x0"] + own["x1"] / 3, "b": own["x0"] + own["x2"] / 3}

    request = {"formula": "Surv(time, died) ~ a + b", "times": [HORIZON]}
    if (key := ("timed", effect)) not in _truths:
        large = analyse("time_roc", with_markers(10 * POPULATION), **request)
        _truths[key] = {name: getattr(large, name)[0].estimate for name in ("auc", "brier")}
    result = analyse("time_roc", with_markers(n), **request)

    def row(table: str) -> Any:
        own = getattr(result, table)[0]
        return SimpleNamespace(**vars(own), group=str(HORIZON))

    found = {name: misses(value, result, row(name), name) for name, value in _truths[key].items()}
    tables = ("auc_differences", "brier_differences")
    return found | {f"test of {table}": rejects(result, row(table), table) for table in tables}


def of_noise(random: np.random.Generator, kind: str, n: int, p: int, **options: Any) -> Outcome:
    """The bootstrap's interval of discrimination, in the studies where it is not refused."""
    study, terms = patients(random, n, p, 0.0), [f"x{j}" for j in range(p)]
    options |= MODELS[kind] | {"method": "bootstrap", "seed": 1, "replicates": 40}
    try:
        result = validated(study, formula=formula(kind, terms), **options)
    except InvalidInput:
        return {}
    return {"chance": misses(0.5, result, result.validated.measures[0])}


def noise(studies: int, lassos: int) -> None:
    """100 patients, and 1,000 features that have nothing to do with their outcomes."""
    ways: dict[str, tuple[int, dict[str, Any]]] = {
        "top 10, cross-validated": (studies, {"model": "glm", "screen": 10, "repeats": 2}),
        "top 10, bootstrap": (
            studies // 5,
            {"model": "glm", "screen": 10, "method": "bootstrap", "replicates": 50, "as_r": True},
        ),
        "lasso, cross-validated": (
            lassos,
            {"model": "glmnet", "s": "lambda_min", "k": 5, "repeats": 1},
        ),
    }
    print("| Method | Studies | Apparent AUC | Validated AUC (standard error) | Covers 0.5 |")
    for name, (count, options) in ways.items():
        random, found = np.random.default_rng(1), []
        for seed in range(count):
            table = {f"f{j}": x for j, x in enumerate(random.normal(size=(1000, 100)))}
            table["y"] = 1.0 * (random.random(100) < 0.5)
            result = validated(table, formula="y ~ .", family="binomial", seed=seed, **options)
            own = result.validated.auc
            found.append(
                [
                    result.apparent.auc.estimate,
                    own.estimate,
                    not (own.conf_low > 0.5 or own.conf_high < 0.5),
                ]
            )
        (before, after, covers), error = (
            np.mean(found, axis=0),
            np.std(found, axis=0)[1] / count**0.5,
        )
        print(
            f"| {name} | {count} | {before:.3f} | {after:.3f} ({error:.3f}) | {covers:.1%} |",
            flush=True,
        )


def overfitting(studies: int) -> None:
    """By how much the mean validated AUC exceeds the true one."""
    print("| Predictors | Effect | Bootstrap (standard error) | Cross-validation |")
    options = MODELS["events"] | {"method": "bootstrap", "replicates": 30, "as_r": True}
    for p, effect in itertools.product((4, 12, 20), (0.0, 1.0)):
        random, terms, excess = np.random.default_rng(1), [f"x{j}" for j in range(p)], []
        for seed in range(studies):
            study = patients(random, 100, p, effect)
            result = validated(study, formula=formula("events", terms), seed=seed, **options)
            true = truth("events", study, terms, population(p, effect))["auc"]
            rows = result.validated.auc, result.cross_validated[0]
            excess.append([row.estimate - true for row in rows])
        (drawn, folded), error = np.mean(excess, axis=0), np.std(excess, axis=0)[0] / studies**0.5
        print(f"| {p} | {effect:g} | {drawn:.3f} ({error:.3f}) | {folded:.3f} |", flush=True)


KINDS = list(LEFT)
SIZES = [
    {"n": 50, "p": 3, "effect": 2.0},
    {"n": 100, "p": 10, "effect": 0.0},
    {"n": 200, "p": 10, "effect": 1.0},
]
SIMULATIONS = {
    "external": Simulation(
        external,
        grid(kind=KINDS, n=[30, 150], effect=[0.7, 2.5], rows=[1])
        + grid(kind=KINDS, n=[25], effect=[1.5], rows=[4]),
        300,
    ),
    "cross-validation": Simulation(
        internal,
        [size | {"kind": kind, "versus": "~ x0"} for kind in KINDS[:2] for size in SIZES],
        200,
    ),
    "survival": Simulation(
        internal, [SIZES[1] | {"kind": "survival", "effect": 0.7, "versus": "~ x0"}], 100
    ),
    "clustered": Simulation(
        internal, grid(kind=["events"], n=[40], p=[3], effect=[1.0], rows=[4]), 200
    ),
    "screened": Simulation(
        internal, grid(kind=["events"], n=[100], p=[50], effect=[1.0], screen=[3], repeats=[3]), 100
    ),
    "bootstrap": Simulation(
        internal,
        [size | {"kind": "events", "method": "bootstrap", "as_r": True} for size in SIZES],
        100,
    ),
    "bootstrap-noise": Simulation(
        of_noise,
        [
            *grid(kind=["events"], n=[40], p=[1, 4]),
            *grid(kind=["events"], n=[100], p=[4, 12]),
            *grid(kind=["events"], n=[300], p=[30]),
            *grid(kind=["survival"], n=[60], p=[10]),
            *grid(kind=["events"], n=[100], p=[10], screen=[2]),
        ],
        400,
    ),
    "apparent": Simulation(apparent, grid(n=[30, 150], p=[1, 5], effect=[0.5, 2.5]), 200),
    "time-roc": Simulation(timed, grid(n=[35, 150], effect=[0.7, 2.5]), 300),
}

if __name__ == "__main__":
    if sys.argv[1:] == ["noise"]:
        noise(100, 30)
    elif sys.argv[1:] == ["overfitting"]:
        overfitting(80)
    else:
        main(__doc__, SIMULATIONS)
