"""Curves of few events, and parametric models of few rows."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from benchmarks.model_rates import rates
from benchmarks.regression_errors import SURV, clustered_cox, cohort, curves
from benchmarks.survival_models_errors import USUAL, cox_subgroups, cox_tests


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


def test_cox_tests_of_sixty_rows_hold_the_level_that_r_misses():
    found = rates(lambda random: cox_tests(random, 60, USUAL), 100)
    assert found["zph"][1] < 0.08 < 0.12 < found["zph"][0]
    in_r, default, _ = np.mean(list(found.values()), axis=0)
    assert default < 0.07 < 0.09 < in_r


def cox_rows(fit):
    checks = fit.diagnostics
    overall = [fit.likelihood_ratio_test, fit.score_test, fit.wald_test, fit.comparison]
    added = [*checks.linearity, *checks.interactions]
    return [*fit.coefficients, *fit.ratios, *fit.zph, *overall, *fit.term_tests, *added]


def both_cox_fits(client, table, **options):
    options |= {"formula": f"{SURV} ~ x + y2 + arm", "reduced": "~ . - arm"}
    options |= {"term_tests": True, "diagnostics": True}
    return (client.coxph(table, as_r=as_r, **options) for as_r in (False, True))


def test_a_cox_model_of_few_events_carries_rs_tests(client):
    table = pd.DataFrame(cohort(np.random.default_rng(1), 30))
    own, in_r = both_cox_fits(client, table)
    pairs = [(a.p_value, b.p_value) for a, b in zip(cox_rows(own), cox_rows(in_r), strict=True)]
    assert all(default >= theirs for default, theirs in pairs)
    changed = sorted(theirs for default, theirs in pairs if default != theirs)
    assert sorted(row.p_value for row in own.info.r_figures) == changed
    assert not in_r.info.corrections
    died = table.sort_values("time").died.to_numpy()
    hazard = (died / np.arange(30, 0, -1)).cumsum()[died].mean()
    events = own.events / max(1, 2 * hazard)
    for test, excess in ("likelihood_ratio_test", 1.5), ("wald_test", 1.5), ("score_test", 3):
        expected = getattr(in_r, test).statistic / (1 + excess / events)
        assert getattr(own, test).statistic == approx(expected)
    assert "Grambsch and Therneau 1994" in own.sentences().methods
    for row, theirs in zip(own.coefficients, in_r.coefficients, strict=True):
        reach = (theirs.conf_high - theirs.estimate) * np.sqrt(1 + 5 * hazard / own.events)
        assert (row.conf_high - row.estimate, row.std_error) == approx((reach, theirs.std_error))


def test_small_subgroups_of_a_cox_model_hold_the_level_that_r_misses():
    for in_r, default, _ in rates(lambda random: cox_subgroups(random, 60), 60).values():
        assert default < 0.07 < 0.08 < in_r


def test_few_events_among_many_rows_keep_rs_wald_intervals(client):
    table = pd.DataFrame(cohort(np.random.default_rng(1), 300, follow_up=0.12))
    own, in_r = both_cox_fits(client, table)
    assert own.events < 25
    assert own.coefficients == in_r.coefficients


def test_a_widened_joint_test_of_a_cox_model_is_still_chi_squared(client):
    table = pd.DataFrame(cohort(np.random.default_rng(1), 30))
    own, in_r = (fit.contrast_test for fit in both_cox_fits(client, table, contrasts=["x", "y2"]))
    assert (own.name, own.df, own.df2) == (in_r.name, 2, None)
    assert own.p_value > in_r.p_value


@pytest.mark.parametrize(("n", "count"), [(250, 1), (30, 10)])
def test_a_cox_model_of_many_events_keeps_rs_tests(client, n, count):
    table = pd.DataFrame(cohort(np.random.default_rng(1), n)).assign(count=count)
    own, in_r = both_cox_fits(client, table, weights="count")
    assert cox_rows(own) == cox_rows(in_r)
    assert not own.info.corrections


def test_the_blended_test_of_proportional_hazards_by_hand(client):
    x, time = np.repeat([1.0, 1, 0, 1, 0, 0, 1, 0, 0, 0], 2), np.arange(1.0, 21)
    table = {"time": time, "died": np.ones(20), "x": x}
    fit = client.coxph(table, formula=f"{SURV} ~ x", transform="identity")
    risk = np.exp(fit.coefficients[0].estimate * x)
    means = np.array([np.average(x[k:], weights=risk[k:]) for k in range(20)])
    v, g = means * (1 - means), time - time.mean()
    exact, average = g**2 @ v - (g @ v) ** 2 / v.sum(), g @ g * v.mean()
    expected = (g @ (x - means)) ** 2 / (0.6 * exact + 0.4 * average)
    assert fit.zph[-1].statistic == approx(expected, rel=1e-5)


def test_few_events_in_a_rare_group_correct_the_test_of_proportional_hazards(client):
    table = {"time": np.arange(1.0, 81), "died": np.ones(80)}
    table["rare"] = np.isin(table["time"], [30, 33, 36, 39])
    own, in_r = (client.coxph(table, formula=f"{SURV} ~ rare", as_r=r) for r in (False, True))
    assert own.zph[-1].p_value > in_r.zph[-1].p_value
    assert own.likelihood_ratio_test == in_r.likelihood_ratio_test
