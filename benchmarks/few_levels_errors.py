"""Error rates of mixed models on few observers: `python -m benchmarks.few_levels_errors`."""

import functools
from typing import Any

import numpy as np
from scipy import special

from benchmarks.model_rates import Pair, Scenario, call, covers, main, rejects
from radstat_server.analyses.mixed import glmer, lmer
from radstat_server.analyses.ordinal import clmm, multilevel_multinom

THRESHOLDS = np.array([-1.5, 0.0, 1.5])
OBSERVER_SD, PATIENT_SD, DOSE_EFFECT = 0.7, 1.0, 1.0
SLOPE = "(method | observer)"
CELLS = "(1 | observer) + (1 | observer:method)"
NO_SLOPE = "(1 | observer)"


def ratings(
    random: np.random.Generator,
    observers: int,
    patients: int,
    *,
    methods: int = 2,
    effect: float = 0.0,
    slope_sd: float = 0.0,
    patient_slope_sd: float = 0.0,
    uneven: bool = False,
) -> dict[str, Any]:
    """The spreads are those of a difference of methods. `uneven` observers rate 25% to all."""
    observer, patient, method = np.indices((observers, patients, methods)).reshape(3, -1)
    dose = random.normal(size=len(method))

    def log_odds() -> Any:
        return (
            random.normal(0, OBSERVER_SD, observers)[observer]
            + random.normal(0, PATIENT_SD, patients)[patient]
            + random.normal(0, slope_sd / 2**0.5, (observers, methods))[observer, method]
            + random.normal(0, patient_slope_sd / 2**0.5, (patients, methods))[patient, method]
        )

    eta = effect * (method == 1) + log_odds()
    latent = eta + random.logistic(size=len(eta))
    utility = np.column_stack([log_odds(), eta, log_odds()]) + random.gumbel(size=(len(eta), 3))
    columns = {
        "observer": observer,
        "patient": patient,
        "method": np.array(list("ABCDE"))[method],
        "expert": observer % 2,
        "dose": dose,
        "grade": np.searchsorted(THRESHOLDS, latent),
        "dosed": np.searchsorted(THRESHOLDS, latent + DOSE_EFFECT * dose),
        "event": latent > -1,
        "count": random.poisson(np.exp(eta / 2)),
        "measure": latent,
        "choice": np.array(list("xyz"))[utility.argmax(axis=1)],
    }
    kept = random.random(len(eta)) < (np.linspace(0.25, 1, observers)[observer] if uneven else 1)
    return {name: values[kept] for name, values in columns.items()}


# The analysis, its outcome, its arguments, the table of its intercept, and that intercept.
MODELS: dict[str, tuple[Any, str, dict[str, Any], str, float]] = {
    "clmm": (clmm, "grade", {}, "thresholds", THRESHOLDS[0]),
    "glmer": (glmer, "event", {"family": "binomial"}, "coefficients", 1.0),
    "poisson": (glmer, "count", {"family": "poisson"}, "coefficients", 0.0),
    "lmer": (lmer, "measure", {}, "coefficients", 0.0),
    "lmer by ML": (lmer, "measure", {"reml": False}, "coefficients", 0.0),
    "multinom": (multilevel_multinom, "choice", {}, "coefficients", 0.0),
}


def study(
    random: np.random.Generator, model: str, part: str, reduced: bool = False, **design: Any
) -> dict[str, Pair]:
    analysis, outcome, arguments, table, intercept = MODELS[model]
    formula = f"{outcome} ~ expert + method + {part} + (1 | patient)"
    if design.get("patient_slope_sd"):
        formula += " + (1 | patient:method)"
    if reduced:
        arguments = arguments | {"reduced": "~ . - method"}
    fit = call(analysis, ratings(random, **design), formula, **arguments)
    terms = [row.term for row in fit.coefficients]
    found = {
        "power" if design.get("effect") else "method rejects": rejects(
            fit, "coefficients", terms.index("methodB")
        ),
        "expert rejects": rejects(fit, "coefficients", terms.index("expert")),
        "intercept covers": covers(fit, table, 0, intercept),
    }
    return found | ({"reduced rejects": rejects(fit, "comparison")} if reduced else {})


def derived(random: np.random.Generator, prediction: str, **design: Any) -> dict[str, Pair]:
    """A ratio of coefficients, and the probability of the lowest grade."""
    fit = call(
        clmm,
        ratings(random, effect=0.5, **design),
        f"dosed ~ method + dose + {CELLS} + (1 | patient)",
        numerator=["methodB"],
        denominator="dose",
        newdata={"method": ["A"], "dose": [0]},
        prediction=prediction,
    )
    spread = np.linalg.norm([OBSERVER_SD, PATIENT_SD, design["slope_sd"] / 2**0.5])
    nodes, weights = np.polynomial.hermite_e.hermegauss(40 if prediction == "average" else 1)
    lowest = weights @ special.expit(THRESHOLDS[0] + spread * nodes) / weights.sum()
    return {
        "ratio covers": covers(fit, "coefficient_ratios", 0, 0.5 / DOSE_EFFECT),
        "prediction covers": covers(fit, "predictions", 0, lowest),
    }


def _scenario(
    model: str, part: str, observers: int, patients: int, **more: Any
) -> tuple[str, Scenario]:
    name = ", ".join(
        [f"{model} {part} {observers} x {patients}", *map("{0[0]} {0[1]}".format, more.items())]
    )
    return name, functools.partial(
        study, model=model, part=part, observers=observers, patients=patients, **more
    )


SCENARIOS = dict(
    [
        _scenario("lmer", SLOPE, 4, 20, slope_sd=0.8, reduced=True),
        _scenario("lmer", SLOPE, 4, 20, slope_sd=1.2, uneven=True),
        _scenario("lmer", CELLS, 4, 20, slope_sd=0.8),
        _scenario("lmer", CELLS, 4, 20, slope_sd=1.2, patient_slope_sd=1.5),
        _scenario("lmer", CELLS, 4, 10, slope_sd=1.2, methods=4, reduced=True),
        _scenario("lmer by ML", CELLS, 5, 20, slope_sd=1.0),
        _scenario("clmm", SLOPE, 4, 20, slope_sd=0.8),
        _scenario("clmm", SLOPE, 5, 30, slope_sd=0.8, reduced=True),
        _scenario("clmm", CELLS, 4, 20, slope_sd=1.5),
        _scenario("clmm", CELLS, 4, 20, slope_sd=1.2, patient_slope_sd=1.5),
        _scenario("clmm", CELLS, 4, 10, slope_sd=1.2, methods=3, reduced=True),
        _scenario("clmm", SLOPE, 6, 30, slope_sd=1.0, uneven=True),
        _scenario("clmm", CELLS, 10, 15, slope_sd=1.0),
        _scenario("glmer", SLOPE, 4, 30, slope_sd=1.0),
        _scenario("glmer", CELLS, 5, 40, slope_sd=1.0, uneven=True),
        _scenario("poisson", CELLS, 4, 30, slope_sd=1.0),
        _scenario("multinom", CELLS, 4, 30, slope_sd=1.0),
        _scenario("clmm", NO_SLOPE, 4, 20, effect=0.8),
        _scenario("clmm", SLOPE, 5, 30, slope_sd=0.4, effect=0.8),
        _scenario("clmm", CELLS, 10, 15, slope_sd=0.4, effect=0.7),
    ]
) | {
    f"clmm, {kind} prediction, 4 x 20": functools.partial(
        derived, prediction=kind, observers=4, patients=20, slope_sd=1.0
    )
    for kind in ("typical", "average")
}

if __name__ == "__main__":
    main(__doc__, SCENARIOS, studies=1000)
