import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def cohort():
    rng = np.random.default_rng(5)
    n = 150
    age, arm = rng.normal(60, 10, n).round(), rng.choice(["A", "B"], n)
    failure = rng.weibull(1.2, n) * 30 * np.exp(-0.02 * (age - 60) + 0.5 * (arm == "B"))
    leaving = rng.uniform(5, 80, n)
    died = failure <= leaving
    time = np.ceil(np.minimum(failure, leaving))
    return pd.DataFrame(
        {
            "time": time,
            "died": died.astype(int),
            "entry": np.floor(time * rng.uniform(0, 0.5, n)),
            "cause": np.where(died, rng.choice(["cancer", "other"], n), "alive"),
            "age": age,
            "arm": arm,
            "site": rng.choice(["east", "north", "west"], n),
            "clinic": rng.integers(0, 30, n),
            "w": rng.uniform(0.5, 2, n),
        }
    )
