"""Error rates of negative binomial models and of clustered HC2 and HC3 errors."""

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


def clustered(random: np.random.Generator, sites: int, vcov: str) -> Outcome:
    site = np.repeat(np.arange(sites), np.geomspace(3, 24, sites).round().astype(int))
    y = random.normal(size=sites)[site] + 1.5 * random.normal(size=len(site))
    table = {"y": y, "site": site, "arm": random.permutation(np.arange(sites) % 2)[site]}
    fit = analyse("lm", table, formula="y ~ arm", cluster="site", vcov=vcov)
    return {"test": rejects(fit, fit.coefficients[1], "coefficients")}


SIMULATIONS = {
    "counts": Simulation(counts, grid(n=(21, 45, 150), mean=(2, 20), theta=(1, 5)), 500),
    "clustered": Simulation(clustered, grid(sites=(6, 20), vcov=("hc2", "hc3")), 1000),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
