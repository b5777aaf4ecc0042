"""Error rates of counts, checks of linearity, clustered HC2 and HC3, and repeated measures."""

from typing import Any

import numpy as np

from benchmarks.levels import Outcome, Simulation, analyse, grid, main, misses, rejects

EFFECT = 0.4


def counts(random: np.random.Generator, n: int, mean: float, theta: float) -> Outcome:
    x, arm = random.normal(size=n), np.arange(n) % 3
    mu = mean * np.exp(EFFECT * x)
    table = {"y": random.negative_binomial(theta, theta / (theta + mu)), "x": x, "arm": arm}
    options = {"family": "negative_binomial", "reduced": "~ x", "term_tests": True}
    fit = analyse("glm", table, formula="y ~ x + factor(arm)", **options)
    return {
        "slope": misses(EFFECT, fit, fit.coefficients[1], "coefficients"),
        "test of a level": rejects(fit, fit.coefficients[2], "coefficients"),
        "test of a term": rejects(fit, fit.term_tests[1], "term_tests"),
        "test against reduced": rejects(fit, fit.comparison, "comparison"),
    }


def linearity(
    random: np.random.Generator, family: str, n: int, base: float, others: int, bend: float = 0
) -> Outcome:
    """Of a normal column with an effect, and a lognormal one with none."""
    table: dict[str, Any] = {f"z{j}": random.normal(size=n) for j in range(others)}
    table = {"x": random.normal(size=n), "size": random.lognormal(0, 0.7, n)} | table
    eta = base + EFFECT * table["x"] + bend * (table["x"] ** 2 - 1)
    formula = f"y ~ {' + '.join(table)}"
    if family == "binomial":
        table["y"] = eta + random.logistic(size=n) > 0
    else:
        spread = 1 if family == "poisson" else random.gamma(2, 1 / 2, n)
        table["y"] = random.poisson(np.exp(eta) * spread)
    options = {"family": family, "diagnostics": True, "conf_method": "wald"}
    fit = analyse("glm", table, formula=formula, **options)
    rows = fit.diagnostics.linearity[: 1 if bend else 2] if fit.diagnostics else []
    kind = "power" if bend else "test"
    return {f"{kind} of {row.term}": rejects(fit, row, "diagnostics.linearity") for row in rows}


def clustered(random: np.random.Generator, sites: int, vcov: str) -> Outcome:
    site = np.repeat(np.arange(sites), np.geomspace(3, 24, sites).round().astype(int))
    y = random.normal(size=sites)[site] + 1.5 * random.normal(size=len(site))
    table = {"y": y, "site": site, "arm": random.permutation(np.arange(sites) % 2)[site]}
    fit = analyse("lm", table, formula="y ~ arm", cluster="site", vcov=vcov)
    return {"test": rejects(fit, fit.coefficients[1], "coefficients")}


def repeated(
    random: np.random.Generator, n: int, times: int, spherical: bool, design: str, effect: float = 0
) -> Outcome:
    """Without sphericity, each subject drifts and the last time is far the noisiest."""
    y = random.normal(size=(n, times, 2)) + random.normal(size=(n, 1, 1))
    if not spherical:
        y += random.normal(size=(n, times, 1)).cumsum(axis=1)
        y[:, -1] += 4 * random.normal(size=(n, 1))
    subject, time, side = np.indices(y.shape).reshape(3, -1)
    table = {"y": y.ravel() + effect * time / times, "id": subject, "t": time, "side": side}
    table["arm"] = subject % 2
    if design == "gaps":
        table["y"][random.choice(y.size, max(n // 5, 1), replace=False)] = np.nan
    strata = "id" if design == "pooled" else "id / (factor(t) * factor(side))"
    fit = analyse("aov", table, formula=f"y ~ arm * factor(t) + factor(side) + Error({strata})")
    rows = {row.term: row for row in fit.terms}
    if effect:
        return {"power": rejects(fit, rows["factor(t)"], "terms")}
    return {
        f"test of {term}": rejects(fit, rows[term], "terms")
        for term in ("factor(t)", "arm:factor(t)", "factor(side)")
    }


_SIZES = {"n": (6, 20), "times": (3, 6)}
SIMULATIONS = {
    "repeated": Simulation(
        repeated, grid(**_SIZES, spherical=(True, False), design=["whole"]), 1000
    ),
    "pooled": Simulation(repeated, grid(**_SIZES, spherical=[False], design=["pooled"]), 1000),
    "gaps": Simulation(repeated, grid(**_SIZES, spherical=[False], design=["gaps"]), 1000),
    "power": Simulation(
        repeated, grid(**_SIZES, spherical=[True], design=["whole"], effect=[1]), 500
    ),
    "counts": Simulation(counts, grid(n=(21, 45, 150), mean=(2, 20), theta=(1, 5)), 500),
    "linearity": Simulation(
        linearity,
        grid(family=["binomial"], n=(50, 120), base=(0, -1.5), others=(0, 4))
        + grid(family=("poisson", "negative_binomial"), n=[40], base=(-0.5, 2), others=[2]),
        1000,
    ),
    "curved": Simulation(
        linearity, grid(family=["binomial"], n=(60, 150), base=[-0.5], others=[3], bend=[0.5]), 500
    ),
    "clustered": Simulation(clustered, grid(sites=(6, 20), vcov=("hc2", "hc3")), 1000),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
