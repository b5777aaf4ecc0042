"""Scales, proportional odds, gamma fits and predictions: `python -m benchmarks.ordinal_errors`.

Each line gives the mean of each measure over seeded studies, and the studies that gave no answer.
"""

import functools
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

import radstat
from benchmarks.multilevel_errors import CROSSED, Measures, covers, main, rejects

CUTS = np.array([-2.0, -0.7, 0.7, 2.0])
EFFECT, LOG_SCALE, SHAPE = 0.5, 0.4, 5


def study(seed: int, observers: int, patients: int, spreads: tuple[float, float]) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    observer, patient, is_b = np.indices((observers, patients, 2)).reshape(3, -1)
    eta = EFFECT * is_b + random.normal(0, spreads[0], observers)[observer]
    eta += random.normal(0, spreads[1], patients)[patient]
    noise = random.logistic(size=len(eta))
    table = pd.DataFrame({"observer": observer, "patient": patient, "processing": is_b, "eta": eta})
    return table.assign(
        amount=random.gamma(SHAPE, np.exp(eta) / SHAPE),
        measured=eta + noise,
        event=1 * (eta + noise > 0),
        grade=np.digitize(eta + noise, CUTS),
        scaled=np.digitize(eta + noise * np.exp(LOG_SCALE * is_b), CUTS),
    )


def scale(client: radstat.Client, seed: int, observers: int, patients: int) -> Measures:
    options: dict[str, Any] = {"scale": "~ processing", "nominal_test": False}
    if observers == 1:
        table = study(seed, 1, patients, (0, 0))
        effect, spread = client.clm(table, formula="scaled ~ processing", **options).coefficients
    else:
        table = study(seed, observers, patients, (0.8, 1.2))
        effect, spread = client.clmm(table, formula=f"scaled ~ {CROSSED}", **options).coefficients
    return {"effect": covers(effect, EFFECT), "scale": covers(spread, LOG_SCALE)}


def graded(seed: int, rows: int, grades: int, bend: float = 0) -> pd.DataFrame:
    """With `bend`, the effect of x is that much larger at the top threshold than at the lowest."""
    random = np.random.default_rng(seed)
    x, z = random.normal(size=(2, rows))
    latent, places = 0.7 * x + 0.4 * z + random.logistic(size=rows), np.linspace(-1, 1, grades - 1)
    cuts = places * (2.5 - 5 / grades - bend * x[:, None] / 2)
    grade = (latent[:, None] > cuts).sum(axis=1)
    return pd.DataFrame({"x": x, "z": z, "latent": latent, "grade": grade})


def proportional_odds(client: radstat.Client, seed: int, **design: Any) -> Measures:
    fit, in_r = (
        client.clm(graded(seed, **design), formula="grade ~ x + z", conf_method="wald", as_r=as_r)
        for as_r in (False, True)
    )
    return {
        "one": rejects(fit.nominal_test[0]),
        "both": rejects(fit.nominal_test_all),
        "one, as_r": rejects(in_r.nominal_test[0]),
        "both, as_r": rejects(in_r.nominal_test_all),
    }


def of_a_factor(
    client: radstat.Client, seed: int, sizes: tuple[int, ...], grades: int, spread: float = 1
) -> Measures:
    """With `spread`, the first level's latent grade varies that much more."""
    random, level = np.random.default_rng(seed), np.arange(len(sizes)).repeat(sizes)
    latent = random.logistic(size=len(level)) * np.where(level == 0, spread, 1) + level % 2 / 2
    cuts = np.linspace(-1, 1, grades - 1) * (2.5 - 5 / grades)
    table = {"level": level, "grade": np.digitize(latent, cuts)}
    fit = client.clm(table, formula="grade ~ factor(level)", conf_method="wald")
    [test] = fit.nominal_test
    kept = (row.p_value for row in fit.info.r_figures if row.table == "nominal_test")
    in_r = next(kept, test.p_value)
    return {"one": rejects(test), "as_r": None if in_r is None else in_r < 0.05}


def gamma(client: radstat.Client, seed: int) -> Measures:
    table = study(seed, 4, 10, (0.3, 0.5))
    fit = client.glmer(table, formula=f"amount ~ {CROSSED}", family="gamma", link="log")
    intercept, effect = fit.coefficients
    return {"intercept": covers(intercept, 0), "effect": covers(effect, EFFECT)}


def conditional(
    client: radstat.Client, seed: int, model: str, patients: int, spreads: tuple[float, float]
) -> Measures:
    table = study(seed, 4, patients, spreads)
    eta = table.eta.to_numpy()
    if model == "lmer":
        fit: Any = client.lmer(table, formula=f"measured ~ {CROSSED}", newdata=table)
        rows, truth = fit.predictions, eta
    elif model == "glmer":
        fit = client.glmer(table, formula=f"event ~ {CROSSED}", family="binomial", newdata=table)
        rows, truth = fit.predictions, special.expit(eta)
    else:
        fit = client.clmm(table, formula=f"grade ~ {CROSSED}", newdata=table)
        rows, truth = [x for x in fit.predictions if x.term == "1"], special.expit(CUTS[1] - eta)
        truth -= special.expit(CUTS[0] - eta)
    in_r = [x for x in fit.info.r_figures if x.table == "predictions"]
    in_r = [x for x in in_r if model != "clmm" or x.term == "1"]

    def share(own: list[Any]) -> float | None:
        if len(own) != len(truth) or own[0].conf_low is None:
            return None
        return float(np.mean([bool(covers(*pair)) for pair in zip(own, truth, strict=True)]))

    return {"default": share(rows), "as_r": share(in_r)}


SCENARIOS: dict[str, Any] = {
    "scale, clm, 40 rows": functools.partial(scale, observers=1, patients=20),
    "scale, clmm, 4 x 20": functools.partial(scale, observers=4, patients=20),
    "gamma, 4 x 10": gamma,
    **{
        f"proportional odds, {rows} rows, {grades} grades, bend {bend}": functools.partial(
            proportional_odds, rows=rows, grades=grades, bend=bend
        )
        for rows, grades, bend in (
            *((rows, 5, 0) for rows in (40, 100, 200, 400)),
            (100, 10, 0),
            (600, 10, 0),
            (200, 5, 0.7),
        )
    },
    **{
        f"a factor, levels of {sizes}, {grades} grades, spread {spread}": functools.partial(
            of_a_factor, sizes=sizes, grades=grades, spread=spread
        )
        for sizes, grades, spread in (
            ((35, 35, 35), 5, 1),
            ((80, 80, 80), 5, 1),
            ((25, 25), 4, 1),
            ((6, 40, 100), 5, 1),
            ((40,) * 6, 7, 1),
            ((35, 35, 35), 5, 2),
        )
    },
    **{
        f"conditional, {model}, 4 x {patients}, SDs {spreads}": functools.partial(
            conditional, model=model, patients=patients, spreads=spreads
        )
        for model in ("lmer", "glmer", "clmm")
        for patients, spreads in ((10, (0.5, 0.7)), (30, (0.8, 1.2)))
    },
}

if __name__ == "__main__":
    main(SCENARIOS)
