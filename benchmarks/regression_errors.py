"""Error rates of small regression and survival studies: python -m benchmarks.regression_errors"""

import functools
from typing import Any

import numpy as np

from benchmarks.model_rates import Pair, Scenario, call, covers, main, rejects
from radstat_server.analyses import regression, survival
from radstat_server.analyses.ordinal import clm

SURV = "Surv(time, died)"
EFFECT = 0.5  # Of x. Neither `arm` nor `site_arm` has any.


def cohort(
    random: np.random.Generator,
    n: int,
    *,
    sites: int = 1,
    uneven: bool = False,
    site_sd: float = 0.5,
    treated: float = 0.5,
    follow_up: float = 3.0,
    skewed: bool = False,
) -> dict[str, Any]:
    """`uneven` sites differ eightfold in size. With sites, `arm` also has an effect in each."""
    shares = np.geomspace(1, 8 if uneven else 1, sites)
    site = np.searchsorted(shares.cumsum() / shares.sum(), (np.arange(n) + 0.5) / n)
    arm = random.permutation(np.arange(n) < treated * n)
    x = random.exponential(size=n) - 1 if skewed else random.normal(size=n)
    eta = EFFECT * x
    if sites > 1:
        level, slope = random.normal(0, site_sd, (2, sites))
        eta += level[site] + slope[site] * (arm - 0.5)
    time, end = random.exponential(np.exp(-eta)), random.uniform(0, follow_up, n)
    latent = eta + random.logistic(size=n)
    utility = np.column_stack([0 * eta, eta, 0 * eta]) + random.gumbel(size=(n, 3))
    return {
        "site": site,
        "site_arm": random.permutation(np.arange(sites) < treated * sites)[site],
        "arm": arm,
        "x": x,
        "y": eta + random.normal(size=n),
        "y2": random.normal(size=n),
        "spread": eta + random.normal(size=n) * (1 + ~arm + np.abs(x)) / 2,
        "size": np.exp(eta + random.normal(size=n) / 2),
        "cost": random.gamma(4, np.exp(eta) / 4),
        "event": latent > 0.5,
        "count": random.poisson(np.exp(eta + 0.5)),
        "grade": np.searchsorted([-1, 0, 1], latent),
        "choice": np.array(list("abc"))[utility.argmax(axis=1)],
        "time": np.minimum(time, end),
        "died": time < end,
        "cause": (time < end) * random.integers(1, 3, n),
    }


# The analysis, its outcome, its arguments, the coefficient of x, and its test of all predictors.
MODELS: dict[str, tuple[Any, str, dict[str, Any], float, str]] = {
    "lm": (regression.lm, "y", {}, EFFECT, "test"),
    "lm, unequal variances": (regression.lm, "spread", {}, EFFECT, "test"),
    "logistic": (regression.glm, "event", {"family": "binomial"}, EFFECT, "test"),
    "poisson": (regression.glm, "count", {"family": "poisson"}, EFFECT, "test"),
    "risk ratio": (regression.glm, "event", {"family": "poisson"}, np.nan, "test"),
    "gamma": (regression.glm, "cost", {"family": "gamma", "link": "log"}, EFFECT, "test"),
    "multinom": (regression.multinom, "choice", {}, EFFECT, "test"),
    "clm": (clm, "grade", {"nominal_test": False}, EFFECT, ""),
    "coxph": (survival.coxph, SURV, {}, EFFECT, "wald_test"),
    "survreg": (survival.survreg, SURV, {}, -EFFECT, ""),
    "surv_spline": (survival.surv_spline, SURV, {"k": 1}, EFFECT, ""),
}


def _place(fit: Any, term: str) -> int:
    return [row.term for row in fit.coefficients].index(term)


def plain(random: np.random.Generator, model: str, given: Any, **design: Any) -> dict[str, Pair]:
    analysis, outcome, arguments, slope, _ = MODELS[model]
    compared = model not in ("coxph", "survreg", "surv_spline")
    arguments = arguments | given | ({"reduced": "~ x"} if compared else {})
    fit = call(analysis, cohort(random, **design), f"{outcome} ~ x + arm", **arguments)
    found = {
        "arm rejects": rejects(fit, "coefficients", _place(fit, "arm")),
        "arm covers": covers(fit, "coefficients", _place(fit, "arm"), 0),
    }
    if np.isfinite(slope):
        found["x covers"] = covers(fit, "coefficients", _place(fit, "x"), slope)
    if model == "survreg":
        found["scale covers"] = covers(fit, "scales", 0, 1)
    return found | ({"reduced rejects": rejects(fit, "comparison")} if compared else {})


def clustered(random: np.random.Generator, model: str, **design: Any) -> dict[str, Pair]:
    analysis, outcome, arguments, _, overall = MODELS[model]
    formula = f"{outcome} ~ site_arm + arm"
    fit = call(analysis, cohort(random, **design), formula, cluster="site", **arguments)
    found = {
        "between rejects": rejects(fit, "coefficients", _place(fit, "site_arm")),
        "within rejects": rejects(fit, "coefficients", _place(fit, "arm")),
    }
    if model == "coxph":
        found["robust score rejects"] = rejects(fit, "robust_score_test")
    return found | ({"both reject": rejects(fit, overall)} if overall else {})


def clustered_cox(random: np.random.Generator, **design: Any) -> dict[str, Pair]:
    """A site's frailty is positive stable of index 1/2, so the marginal hazards are proportional.

    Without `dependent`, the sites do not differ.
    """
    dependent = design.pop("dependent", True)
    data = cohort(random, **design)
    site, n = data["site"], design["n"]
    data["x"] = data["x"] + random.normal(0, 0.5, site.max() + 1)[site]
    unit = random.exponential(size=n)
    if dependent:
        unit = np.sqrt(2 * unit * random.normal(size=site.max() + 1)[site] ** 2)
    time, end = unit / np.exp(EFFECT * data["x"]), random.uniform(0, 3, n)
    data |= {"time": np.minimum(time, end), "died": time < end}
    new, alive = {"x": [0.0], "site_arm": [1]}, np.array([0.8, 0.5])
    asked = {"newdata": new, "times": (-np.log(alive)).tolist(), "diagnostics": True}
    fit = call(survival.coxph, data, f"{SURV} ~ x + site_arm", cluster="site", **asked)
    if not fit.diagnostics:
        return {}
    found = {f"{s} covers": covers(fit, "at_times", i, s) for i, s in enumerate(alive)}
    return found | {"interaction rejects": rejects(fit, "diagnostics.interactions", 0)}


def tests(random: np.random.Generator, **design: Any) -> dict[str, Pair]:
    data = cohort(random, **design)
    cox = call(survival.coxph, data, f"{SURV} ~ arm")
    gray = call(survival.cuminc, data, None, time="time", event="cause", by="arm")
    weibull = call(survival.survreg, data, f"{SURV} ~ arm")
    return {
        "log-rank rejects": rejects(call(survival.survdiff, data, f"{SURV} ~ arm"), "", None),
        "Gray rejects": rejects(gray, "tests", 0),
        "Cox LR rejects": rejects(cox, "likelihood_ratio_test"),
        "Cox Wald rejects": rejects(cox, "wald_test"),
        "zph rejects": rejects(cox, "zph", 0),
        "survreg LR rejects": rejects(weibull, "likelihood_ratio_test"),
    }


def others(random: np.random.Generator, **design: Any) -> dict[str, Pair]:
    data, new = cohort(random, **design), {"x": [1.0], "arm": [0]}
    power = call(regression.box_cox, data, "size ~ x + arm")
    both = call(regression.manova, data, "cbind(y, y2) ~ x + arm")
    risk = call(regression.glm, data, "event ~ x + arm", family="binomial", newdata=new)
    median = call(survival.survreg, data, f"{SURV} ~ x + arm", newdata=new)
    curves = {"newdata": new, "times": [0.3]}
    cox = call(survival.coxph, data, f"{SURV} ~ x + arm", **curves)
    spline = call(survival.surv_spline, data, f"{SURV} ~ x + arm", k=1, **curves)
    found = {
        "box_cox covers": covers(power, "", None, 0),
        "box_cox rejects": rejects(power, "log_test"),
        "manova rejects": rejects(both, "terms", 1),
        "glm risk covers": covers(risk, "predictions", 0, 0.5),
    }
    alive = np.exp(-0.3 * np.exp(EFFECT))
    if median.predictions:
        found["survreg median covers"] = covers(
            median, "predictions", 0, np.log(2) / np.exp(EFFECT)
        )
    if cox.at_times:
        found["Cox curve covers"] = covers(cox, "at_times", 0, alive)
    if spline.survival:
        found["spline curve covers"] = covers(spline, "survival", 0, alive)
    return found


def curves(
    random: np.random.Generator, n: int, follow_up: float, sites: int = 0
) -> dict[str, Pair]:
    """Times are exponential. With sites, a share of each one's patients have the same time."""
    time, site = random.exponential(size=n), np.arange(n) % max(sites, 1)
    if sites:
        time = np.where(random.random(n) < 0.3, random.exponential(size=sites)[site], time)
    end = random.uniform(0, follow_up, n)
    data = {"time": np.minimum(time, end), "died": time < end, "site": site}
    data["cause"] = data["died"] * random.integers(1, 3, n)
    alive = np.array([0.95, 0.9, 0.5, 0.3])
    times, more = (-np.log(alive)).tolist(), {"cluster": "site"} if sites else {"rmean": 0.5}
    fit = call(survival.survfit, data, f"{SURV} ~ 1", times=times, **more)
    found = {f"{s} covers": covers(fit, "at_times", i, s) for i, s in enumerate(alive)}
    found["median covers"] = covers(fit, "summary", 0, np.log(2))
    if not sites:
        found["mean covers"] = covers(fit, "restricted_means", 0, -np.expm1(-0.5))
        causes = call(survival.cuminc, data, None, time="time", event="cause", times=times[1:])
        for i, s in enumerate(alive[1:]):
            found[f"incidence {(1 - s) / 2:.2f} covers"] = covers(
                causes, "at_times", i, (1 - s) / 2
            )
    return found


def _scenario(function: Any, **settings: Any) -> tuple[str, Scenario]:
    words = ", ".join(f"{name} {value}" for name, value in settings.items() if value != {})
    return f"{function.__name__}: {words}", functools.partial(function, **settings)


_CLUSTERS: list[dict[str, Any]] = [
    {"n": 120, "sites": 4},
    {"n": 150, "sites": 6, "uneven": True},
    {"n": 200, "sites": 12, "uneven": True, "treated": 0.25},
    {"n": 120, "sites": 30},
]
SCENARIOS = dict(
    [
        *(
            _scenario(clustered, model=model, **design)
            for model in ("lm", "logistic", "poisson", "coxph", "survreg")
            for design in _CLUSTERS
        ),
        *(_scenario(clustered_cox, **design) for design in _CLUSTERS),
        _scenario(clustered_cox, n=600, sites=60),
        _scenario(clustered_cox, n=200, sites=12, dependent=False),
        *(
            _scenario(plain, model=model, given={"vcov": kind}, n=30, treated=0.7, skewed=True)
            for model in ("lm, unequal variances", "risk ratio")
            for kind in ("hc0", "hc3")
        ),
        *(
            _scenario(plain, model=model, given={"robust": True}, n=30)
            for model in ("coxph", "survreg")
        ),
        *(
            _scenario(plain, model=model, given={}, n=n, treated=treated)
            for model in MODELS
            if model not in ("lm", "lm, unequal variances", "risk ratio")
            for n, treated in ((20, 0.5), (40, 0.25))
        ),
        *(_scenario(tests, n=n, treated=t) for n, t in ((20, 0.5), (40, 0.25), (100, 0.1))),
        *(_scenario(others, n=n) for n in (20, 50)),
        *(_scenario(curves, n=n, follow_up=f) for n, f in ((12, 6), (25, 3), (60, 2), (300, 3))),
        _scenario(curves, n=180, follow_up=3, sites=6),
    ]
)

if __name__ == "__main__":
    main(__doc__, SCENARIOS, studies=2000)
