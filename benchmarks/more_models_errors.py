"""Error rates of Firth's, GEE and Fine-Gray models: python -m benchmarks.more_models_errors"""

import functools

import numpy as np
from scipy import special

from benchmarks.model_rates import Pair, Scenario, call, covers, main, rejects
from radstat_server.analyses import gee, regression, survival

EFFECT = 0.5  # Of x. `arm` and `site_arm` have none.


def firth(random: np.random.Generator, n: int, intercept: float, effect: float) -> dict[str, Pair]:
    x, arm = random.normal(size=n), random.permutation(np.arange(n) < 0.3 * n)
    exposed = np.arange(n) < 0.3 * n
    event = intercept + EFFECT * x + effect * exposed + random.logistic(size=n) > 0
    data = {"event": event, "x": x, "exposed": exposed, "arm": arm}
    options = {"family": "binomial", "firth": True, "contrasts": ["exposed"]}
    result = call(regression.glm, data, "event ~ x + exposed + arm", **options)
    return {
        "covers x": covers(result, "coefficients", 1, EFFECT),
        "covers a group": covers(result, "coefficients", 2, effect),
        "covers it as a contrast": covers(result, "contrasts", 0, effect),
        "rejects": rejects(result, "coefficients", 3),
    }


def clustered(
    random: np.random.Generator, sites: int, family: str, corstr: str, *, uneven: bool
) -> dict[str, Pair]:
    """A normal copula correlates the rows, and leaves the population-average model as stated."""
    sizes = np.geomspace(3, 24, sites).round().astype(int) if uneven else np.full(sites, 8)
    site = np.repeat(np.arange(sites), sizes)
    n, x = len(site), random.normal(size=len(site))
    noise = np.sqrt(0.3) * random.normal(size=sites)[site] + np.sqrt(0.7) * random.normal(size=n)
    y = EFFECT * x + noise
    if family == "binomial":
        y = special.ndtr(noise) < special.expit(EFFECT * x)
    site_arm = random.permutation(np.arange(sites) % 2)[site]
    data = {"y": y, "x": x, "site": site, "site_arm": site_arm, "arm": random.random(n) < 0.5}
    options = {"id": "site", "family": family, "corstr": corstr, "reduced": "~ x"}
    result = call(gee.gee, data, "y ~ x + site_arm + arm", **options)
    return {
        "covers x": covers(result, "coefficients", 1, EFFECT),
        "rejects between": rejects(result, "coefficients", 2),
        "rejects within": rejects(result, "coefficients", 3),
        "rejects both": rejects(result, "comparison"),
    }


def incidence(time: float, x: np.ndarray | float, share: float) -> np.ndarray:
    """Fine and Gray's mixture: `share` of those with x = 0 end with the first cause."""
    return np.asarray(1 - (1 - share * -np.expm1(-time)) ** np.exp(EFFECT * x))


def competing(random: np.random.Generator, n: int, share: float, sites: int) -> dict[str, Pair]:
    x, site = random.normal(size=n), np.arange(n) % (sites or n)
    u = special.ndtr(0.5 * random.normal(size=n)[site] + np.sqrt(0.75) * random.normal(size=n))
    first = u < incidence(np.inf, x, share)
    own = -np.log1p(-(1 - (1 - u) ** np.exp(-EFFECT * x)) / share)
    time, end = np.where(first, own, random.exponential(size=n)), random.uniform(0.5, 4, n)
    arm = random.permutation(np.arange(sites or n) < 0.35 * (sites or n))[site]
    cause = np.where(time < end, 2 - first, 0)
    data = {"time": np.minimum(time, end), "cause": cause, "x": x, "arm": arm, "site": site}
    new = {"x": np.array([1.0]), "arm": np.array([1.0])}
    options = {"cluster": "site"} if sites else {"newdata": new, "times": [1.0]}
    result = call(survival.crr, data, "Surv(time, cause) ~ x + arm", **options)
    found = {
        "covers x": covers(result, "coefficients", 0, EFFECT),
        "rejects": rejects(result, "coefficients", 1),
    }
    if not sites:
        found["covers incidence"] = covers(result, "at_times", 0, float(incidence(1, 1, share)))
    return found


SCENARIOS: dict[str, Scenario] = {
    **{
        f"firth, {n} rows, intercept {intercept}, effect {effect}": functools.partial(
            firth, n=n, intercept=intercept, effect=effect
        )
        for n, intercept, effect in ((20, 0, 1), (40, -1, 3), (100, -3, 1.5))
    },
    **{
        f"gee, {family}, {corstr}, {sites} {'uneven' if uneven else 'even'} clusters": (
            functools.partial(clustered, sites=sites, family=family, corstr=corstr, uneven=uneven)
        )
        for family in ("gaussian", "binomial")
        for corstr in ("independence", "exchangeable")
        for sites, uneven in ((6, False), (10, True), (30, True))
    },
    **{
        f"crr, {n} rows, share {share}, {sites} sites": functools.partial(
            competing, n=n, share=share, sites=sites
        )
        for n, share, sites in ((30, 0.5, 0), (80, 0.2, 0), (200, 0.4, 0), (120, 0.5, 8))
    },
}

if __name__ == "__main__":
    main(__doc__, SCENARIOS, 1000)
