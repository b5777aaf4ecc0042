"""The sweep's seeded tables. Each function takes a multiple of the usual size."""

from functools import cache

import numpy as np
import pandas as pd
from scipy.special import expit

from benchmarks import biomarkers, more_models
from benchmarks.viewing import nominal_viewing, viewing
from examples.free_response import free_response
from examples.simulate import reader_study

Tables = dict[str, pd.DataFrame]


@cache
def patients(scale: int) -> Tables:
    """500 rows with ten predictors, some groupings, and an outcome of every kind."""
    n = 500 * scale
    random, table, signal = more_models.predictors(n, 10)
    centre, arm = random.integers(20, size=n), random.integers(2, size=n)
    signal = signal / 2 + 0.4 * arm + random.normal(0, 0.3, 20)[centre]
    latent = signal + random.logistic(size=n)
    times = random.exponential(size=(3, n)) * [np.full(n, 2), np.exp(-signal), np.full(n, 4)]
    data = table.round(4).assign(
        centre=np.char.add("c", centre.astype(str)),
        scanner=np.char.add("s", random.integers(50, size=n).astype(str)),
        arm=np.array(["a", "b"])[arm],
        stage=random.choice(["I", "II", "III", "IV"], n),
        sex=random.choice(["f", "m"], n),
        y=(signal + random.normal(size=n)).round(4),
        volume=np.exp(signal / 2 + random.normal(0, 0.5, n)).round(4),
        event=1 * (latent > 0),
        call=1 * (signal > 0),
        risk=expit(signal).round(6),
        count=random.negative_binomial(3, 3 / (3 + np.exp(signal))),
        grade=1 + np.digitize(latent, [-1.5, -0.5, 0.5, 1.5]),
        rating=np.clip(50 + 12 * latent, 0, 100).round().astype(int),
        kind=np.array(["x", "y", "z"])[np.digitize(latent, [-0.7, 0.7])],
        time=np.ceil(365 * times.min(axis=0)),
        exact_time=365 * times.min(axis=0),
        cause=times.argmin(axis=0),
        died=1 * (times.argmin(axis=0) == 1),
        matched=np.arange(n) // 5,
        gaps=table["x1"].round(4).mask(random.random(n) < 0.2),
        p=random.beta(0.5, 1, n),
        clinic=random.integers(800, size=n),
    )
    return {"data": data}


def registry(scale: int) -> Tables:
    return patients(10 * scale)


@cache
def wide(scale: int) -> Tables:
    """200 patients, and 100 features times the scale."""
    random, table, signal = more_models.predictors(200, 100 * scale)
    y = signal + random.normal(size=200)
    return {"data": table.round(4).assign(y=y, event=1 * (y > 0))}


@cache
def measurements(scale: int) -> Tables:
    return {"data": biomarkers.readings(200 * scale).dropna()}


@cache
def features(scale: int) -> Tables:
    return {"data": biomarkers.radiomics(50 * scale)}


@cache
def reads(scale: int) -> Tables:
    """Ten readers of 200 cases in two modalities."""
    table = reader_study(seed=7, readers=10, cases=200 * scale)
    seconds, call = np.exp(3 + table["score"] / 3), 1 * (table["rating"] >= 4)
    return {"data": table.assign(time=seconds, call=call)}


@cache
def scores(scale: int) -> Tables:
    return {"data": reads(scale)["data"].assign(rating=lambda table: table["score"])}


@cache
def marks(scale: int) -> Tables:
    found, lesions = free_response(np.random.default_rng(7), cases=100 * scale)
    return {"data": found, "lesions": lesions}


@cache
def images(scale: int) -> Tables:
    """Five observers of 40 patients' two images."""
    table = viewing(7, 5, 40 * scale)
    return {"data": table.assign(choice=nominal_viewing(7, 5, 40 * scale)["choice"])}


def none(scale: int) -> Tables:
    return {}
