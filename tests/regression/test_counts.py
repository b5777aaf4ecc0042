"""The negative binomial and quasi families, and clustered HC2 and HC3, beyond R's recorded fits."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import radstat

COUNTS = pd.read_csv(Path(__file__).parents[1] / "recorded/tables/linear_counts.csv")
NB = {"family": "negative_binomial"}


def codes(result):
    return [warning.code for warning in result.info.warnings]


def test_counts_without_overdispersion_get_poissons_fit(client):
    even = COUNTS.assign(lesions=3 + np.arange(len(COUNTS)) % 2)
    fit = client.glm(even, formula="lesions ~ x", **NB)
    poisson = client.glm(even, formula="lesions ~ x", family="poisson")
    assert fit.theta is None
    assert "boundary" in codes(fit)
    assert fit.coefficients[1].estimate == pytest.approx(poisson.coefficients[1].estimate)
    assert fit.log_lik == pytest.approx(poisson.log_lik)


def test_a_group_without_events_has_no_estimate(client):
    none = COUNTS.assign(lesions=COUNTS.lesions * (COUNTS.arm != "b"))
    fit = client.glm(none, formula="lesions ~ arm", **NB)
    others = client.glm(none[none.arm != "b"], formula="lesions ~ arm", **NB)
    assert "separation" in codes(fit)
    assert fit.coefficients[1].estimate is None
    assert fit.theta == pytest.approx(others.theta, rel=1e-5)


def test_few_rows_get_t_with_a_larger_variance(client):
    options = {"formula": "lesions ~ x + offset(log(years))", **NB}
    fit, in_r = (client.glm(COUNTS[:20], **options, as_r=x) for x in (False, True))
    slope, theirs = fit.coefficients[1], in_r.coefficients[1]
    assert (slope.estimate, slope.std_error) == (theirs.estimate, theirs.std_error)
    assert slope.p_value == pytest.approx(2 * stats.t.sf(abs(theirs.statistic) * 0.9**0.5, 18))
    assert slope.conf_low < theirs.conf_low < theirs.conf_high < slope.conf_high
    assert fit.info.model.measure == "rate_ratio"
    assert "θ" in fit.sentences().results


@pytest.mark.parametrize("vcov", ["hc2", "hc3"])
def test_clusters_of_one_row_change_nothing(client, vcov):
    rows = COUNTS.assign(row=np.arange(len(COUNTS)))
    options = {"formula": "lesions ~ x", "weights": "w", "vcov": vcov}
    alone, clustered = client.lm(rows, **options), client.lm(rows, **options, cluster="row")
    assert clustered.vcov.values == pytest.approx(alone.vcov.values)


def test_a_cluster_with_its_own_coefficient_has_no_hc2(client):
    fit = client.lm(COUNTS, formula="lesions ~ I(site == 1)", cluster="site", vcov="hc2")
    assert fit.coefficients[1].std_error is None
    assert "full_leverage" in codes(fit)


@pytest.mark.parametrize(
    ("rpc", "options", "words"),
    [
        ("glm", {"family": "poisson", "theta": 2}, "`theta` is for"),
        ("glm", {"variance": "mu"}, "`variance` is for"),
        ("glm", {"family": "quasi", "variance": "mu_squared"}, "above 0"),
        ("glm", {**NB, "link": "logit"}, "`link` is one of"),
        ("gee", {**NB, "id": "site"}, "Only glm"),
        ("cross_validate", {"family": "quasi"}, "Only glm"),
    ],
)
def test_refusals(client, rpc, options, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        getattr(client, rpc)(COUNTS, formula="lesions ~ x", **options)


def test_the_means_settle_as_well_as_theta(client):
    random = np.random.default_rng(1)
    x = random.normal(size=(60, 8))
    y = random.negative_binomial(1.5, 1.5 / (1.5 + np.exp(2 + x[:, 0])))
    fit = client.glm(pd.DataFrame(x).add_prefix("x").assign(y=y), formula="y ~ .", **NB)
    design = np.column_stack([np.ones(60), x])
    mu = np.exp(design @ [row.estimate for row in fit.coefficients])
    assert np.abs((y - mu) / (1 + mu / fit.theta) @ design).max() < 2e-6


@pytest.mark.parametrize("as_r", [True, False])
def test_a_curve_of_quasi_counts_has_the_limits_of_the_marginal_mean(client, as_r):
    data = {"x": range(9), "y": [0, 3, 1, 7, 2, 9, 4, 15, 8]}
    asked = {"emmeans": "~ 1", "effect_curves": True, "as_r": as_r}
    fit = client.glm(data, formula="y ~ x", family="quasipoisson", **asked)
    [curve], [mean] = fit.effect_curves, fit.marginal_responses
    assert curve.mean_high[list(curve.values).index(4)] == pytest.approx(mean.conf_high)
