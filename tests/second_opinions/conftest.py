"""R is the reference. These tests ask libraries that share no code with it, or with radstat."""

import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="package")
def study():
    """Patients in 20 sites, with an outcome of each kind. Whole months make ties."""
    rng, n = np.random.default_rng(1), 240
    site, x, treated = np.arange(n) % 20, rng.normal(size=n), rng.integers(2, size=n)
    effect = 0.6 * x - 0.5 * treated
    latent = effect + rng.logistic(size=n)
    failure, censoring = 20 * rng.weibull(1.3, n) * np.exp(-effect), rng.uniform(5, 60, n)
    columns = {
        "site": site,
        "x": x,
        "treated": treated,
        "arm": rng.integers(3, size=n),
        "w": rng.integers(1, 4, n),
        "y": effect + rng.normal(size=20)[site] + rng.normal(0, 0.5, 20)[site] * x + latent / 2,
        "y2": effect + rng.normal(size=n),
        "event": (latent > 0).astype(int),
        "grade": np.digitize(latent, [-1, 0.3, 1.5]),
        "lesions": rng.poisson(np.exp(effect)),
        "dose": rng.gamma(3, np.exp(effect / 2)),
        "months": np.ceil(np.minimum(failure, censoring)),
        "died": (failure <= censoring).astype(int),
        "exact": np.minimum(failure, censoring),
    }
    table = pd.DataFrame(columns)
    return table.assign(
        entry=np.floor(table.months * rng.uniform(0, 0.6, n)),
        cause=table.died * rng.integers(1, 3, n),
    )
