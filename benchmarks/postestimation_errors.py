"""Term tests, marginal contrasts and tests of interaction after a model, with no true effect.

python -m benchmarks.postestimation_errors [NAME ...] [--scale 0.1] [--each]
"""

from typing import Any

import numpy as np
from numpy.random import Generator

from benchmarks.levels import Outcome, Simulation, analyse, grid, main, rejects, rejects_as_in_r

_OUTCOMES = {
    "lm": "y",
    "lmer": "y",
    "glm": "event",
    "clmm": "grade",
    "coxph": "Surv(time, died)",
}


def _fitted(
    random: Generator, rpc: str, terms: str, table: Any, noise: Any = 1, **options: Any
) -> Any:
    signal, n = table["signal"], len(table["signal"])
    latent = signal + random.logistic(size=n)
    table = table | {
        "y": signal + noise * random.normal(size=n),
        "event": latent > 0,
        "grade": np.digitize(latent, [-1, 0, 1]),
        "time": random.exponential(np.exp(-signal)),
        "died": random.random(n) < 0.75,
    }
    if rpc == "glm":
        options |= {"family": "binomial", "conf_method": "wald"}
    return analyse(rpc, table, formula=f"{_OUTCOMES[rpc]} ~ {terms}", **options)


def _by_observer(rpc: str, terms: str, random_part: str) -> tuple[str, dict[str, str]]:
    if rpc in ("lmer", "clmm"):
        return f"{terms} + {random_part}", {}
    return terms, {"cluster": "observer"}


def observers(random: Generator, rpc: str, n_observers: int) -> Outcome:
    """Three arms, which each observer ranks in a way of their own."""
    observer, arm, _ = np.indices((n_observers, 3, 15)).reshape(3, -1)
    signal = random.normal(0, 0.5, (n_observers, 3))[observer, arm]
    signal += random.normal(0, 0.5, n_observers)[observer]
    terms, options = _by_observer(rpc, "factor(arm)", "(1 | observer / arm)")
    table = {"observer": observer, "arm": arm, "signal": signal}
    result = _fitted(
        random, rpc, terms, table, term_tests=True, emmeans="pairwise ~ arm", **options
    )
    pairs = [rejects(result, row, "marginal_contrasts") for row in result.marginal_contrasts]
    in_r, default = np.any(pairs, axis=0)
    return {
        "test of a term": rejects(result, result.term_tests[0], "term_tests"),
        "test of any pair": (in_r, default),
    }


def apart(random: Generator, rpc: str, sizes: tuple[int, ...]) -> Outcome:
    """Subgroups of different patients. In a linear model the first varies twice as much."""
    by = np.repeat(np.arange(len(sizes)), sizes)
    arm = np.arange(len(by)) % 2
    table = {"by": by, "arm": arm, "signal": 0.5 * arm - 0.2 * by}
    result = _fitted(random, rpc, "arm", table, 1 + (by == 0), by="by")
    return {"test of interaction": rejects_as_in_r(result.interactions[0])}


def shared(random: Generator, rpc: str, n_observers: int) -> Outcome:
    """Each observer has an effect of the arm, and another in each subgroup."""
    observer, by, arm, _ = np.indices((n_observers, 2, 2, 15)).reshape(4, -1)
    slope = 0.5 + random.normal(0, 0.5, n_observers)[observer]
    slope += random.normal(0, 0.5, (n_observers, 2))[observer, by]
    signal = slope * (arm - 0.5) + random.normal(0, 0.5, n_observers)[observer]
    terms, options = _by_observer(rpc, "arm", "(1 | observer / arm)")
    table = {"observer": observer, "by": by, "arm": arm, "signal": signal}
    result = _fitted(random, rpc, terms, table, by="by", **options)
    return {"test of interaction": rejects_as_in_r(result.interactions[0])}


SIMULATIONS = {
    "observers": Simulation(observers, grid(rpc=_OUTCOMES, n_observers=[4, 10]), 400),
    "apart": Simulation(
        apart, grid(rpc=["lm", "glm", "coxph"], sizes=[(24, 150), (30, 50, 100, 30)]), 800
    ),
    "shared": Simulation(shared, grid(rpc=_OUTCOMES, n_observers=[4, 10]), 300),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
