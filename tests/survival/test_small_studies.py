"""Curves of few events, and parametric models of few rows."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from benchmarks.model_rates import rates
from benchmarks.regression_errors import SURV, clustered_cox, cohort, curves


def agresti_coull(events, n):
    z = stats.norm.ppf(0.975)
    centre = (events + z**2 / 2) / (n + z**2)
    reach = z * np.sqrt(centre * (1 - centre) / (n + z**2))
    return max(centre - reach, 0), min(centre + reach, 1)


def test_without_censoring_a_curve_has_a_proportions_limits(client):
    table = {"time": np.arange(1.0, 21), "died": np.ones(20)}
    fit = client.survfit(table, formula=f"{SURV} ~ 1", times=[0, 0.5, 3, 20])
    start, *later = [(point.conf_low, point.conf_high) for point in fit.at_times]
    assert start == (1, 1)
    assert np.array(later) == approx(np.array([agresti_coull(k, 20) for k in (20, 17, 0)]))
    [kept] = [row for row in fit.info.r_figures if row.term == "at 0.5"]
    assert kept.conf_low == 1


def test_no_incidence_yet_has_an_upper_limit(client):
    table = {"time": np.arange(1.0, 21), "cause": [1, 2] * 10}
    fit = client.cuminc(table, time="time", event="cause", times=[0.5])
    assert (fit.at_times[0].conf_low, fit.at_times[0].conf_high) == approx(agresti_coull(0, 20))


@pytest.mark.parametrize(("n", "options"), [(400, {}), (20, {"conf_type": "log_log"})])
def test_many_events_or_a_chosen_scale_keep_rs_limits(client, n, options):
    table = pd.DataFrame(cohort(np.random.default_rng(1), n))
    options = options | {"formula": f"{SURV} ~ 1", "times": [0.7]}
    own, in_r = client.survfit(table, **options), client.survfit(table, **options, as_r=True)
    assert own.at_times == in_r.at_times


def test_uncensored_normal_times_give_the_linear_models_inference(client):
    table = pd.DataFrame(cohort(np.random.default_rng(1), 14)).assign(died=1)
    fit = client.survreg(table, formula="Surv(y, died) ~ x + arm", dist="gaussian")
    exact = client.lm(table, formula="y ~ x + arm")
    for row, expected in zip(fit.coefficients, exact.coefficients, strict=False):
        assert (row.conf_low, row.p_value) == approx(
            (expected.conf_low, expected.p_value), rel=1e-5
        )
    assert fit.likelihood_ratio_test.p_value == approx(exact.test.p_value, rel=1e-5)
    limits = exact.sigma * np.sqrt(11 / stats.chi2.ppf([0.975, 0.025], 11))
    assert (fit.scales[0].conf_low, fit.scales[0].conf_high) == approx(tuple(limits), rel=1e-5)


def test_twenty_patients_hold_the_level_that_r_misses():
    found = rates(lambda random: curves(random, 20, 4), 300)
    assert found["0.95 covers"][0] < 0.8
    assert min(default for _, default, _ in found.values()) > 0.92


def test_a_group_that_is_one_cluster_has_no_limits(client):
    table = pd.DataFrame(cohort(np.random.default_rng(1), 60, sites=3))
    fit = client.survfit(table, formula=f"{SURV} ~ I(site == 0)", cluster="site", times=[0.5])
    assert [point.conf_low is None for point in fit.at_times] == [False, True]


def test_a_clustered_cox_curve_and_its_checks_hold_the_level_that_r_misses():
    found = rates(lambda random: clustered_cox(random, n=150, sites=10), 120)
    assert found["0.5 covers"][0] < 0.88
    assert found["0.5 covers"][1] > 0.92
    assert found["interaction rejects"][1] < 0.08 < found["interaction rejects"][0]


def test_a_clustered_cox_curve_has_the_variance_that_reweighting_each_cluster_gives(client):
    table = pd.DataFrame(cohort(np.random.default_rng(1), 600, sites=6, site_sd=1))
    table["entry"] = table.time * np.random.default_rng(2).uniform(-1, 0.5, 600).clip(0)
    asked = {"formula": "Surv(entry, time, died) ~ x", "newdata": {"x": [0.5]}}
    asked |= {"times": [0.2, 0.5, 1], "conf_type": "plain"}

    def survival(weights):
        fit = client.coxph(table.assign(w=weights), weights="w", **asked)
        return np.array([point.estimate for point in fit.at_times])

    influences = [(survival(1 + 1e-5 * (table.site == g)) - survival(1)) / 1e-5 for g in range(6)]
    own, in_r = (client.coxph(table, cluster="site", as_r=r, **asked) for r in (False, True))
    reach = np.array([point.estimate - point.conf_low for point in own.at_times])
    multiples = reach / np.linalg.norm(influences, axis=0)
    assert multiples == approx(multiples[0], rel=1e-3)
    assert multiples[0] == approx(np.sqrt(6 / 5) * stats.t.ppf(0.975, 5), rel=0.15)
    assert [p.std_error for p in own.at_times] == [p.std_error for p in in_r.at_times]
