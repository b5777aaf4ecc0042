"""The intervals of ICCs and SDs when sizes are skewed."""

import numpy as np
import pytest
from scipy import stats

from benchmarks import biomarkers_errors as simulated
from benchmarks.levels import rates
from radstat_server.numerics import effective_df


def test_skewed_features_are_covered():
    missed = simulated.features(np.random.default_rng(1), n=20, raters=3, law="skewed", rho=0.9)
    for in_r, default in missed.values():
        assert default < 0.07 < in_r


def test_very_skewed_volumes_are_covered_in_features_and_in_repeats():
    missed = simulated.features(np.random.default_rng(2), 60, 2, law="very skewed", rho=0.6)
    for in_r, default in [
        *missed.values(),
        *rates(simulated.volumes, 200, 1, n=60, repeats=2, rho=0.6).values(),
    ]:
        assert default < 0.07 < in_r


def test_symmetric_long_tails_have_the_degrees_of_freedom_of_their_kurtosis():
    values = np.array([-9.0, -2, -1, -1, 0, 0, 1, 1, 2, 9])
    excess = stats.kurtosis(values, bias=False)
    assert effective_df.Tails.of(values).df == pytest.approx(2 / (2 / 9 + excess / 10))
    assert effective_df.Tails.of(np.arange(10.0)).df == pytest.approx(9)


def test_degrees_of_freedom_ignore_order_unit_and_sign():
    values = np.random.default_rng(2).lognormal(0, 0.5, 40)
    found = effective_df.Tails.of(np.stack([values, 7 - 1e90 * values[::-1]])).df
    assert found[0] == pytest.approx(found[1])
    assert found[0] < 30


def test_many_skewed_grades_keep_many_degrees_of_freedom():
    assert effective_df.Tails.of(np.repeat([0.0, 1], [900, 100])).df > 150


def test_growing_errors_are_taken_as_lognormal(client):
    sizes = np.exp(np.linspace(1, 2.5, 12))
    result = client.repeatability({"a": 0.95 * sizes, "b": 1.05 * sizes}, columns=["a", "b"])
    spread = np.expm1(np.log(sizes**2).var(ddof=1))
    df = 2 * 12 / (2 + 3 * spread)
    high = result.within_sd.estimate * np.sqrt(df / stats.chi2.ppf(0.025, df))
    assert result.within_sd.conf_high == pytest.approx(high)
