"""Intervals and tests when a variance comes from few observers."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from benchmarks.few_levels_errors import CELLS, SLOPE, ratings, study
from benchmarks.model_rates import rates
from benchmarks.viewing import viewing

GLMER = {"family": "binomial"}


def corrected_error(row):
    return row.estimate / row.statistic


@pytest.fixture(scope="module")
def table():
    return pd.DataFrame(ratings(np.random.default_rng(5), 5, 30, slope_sd=1.5, effect=0.5))


@pytest.mark.parametrize("reml", [True, False])
def test_a_linear_slope_gets_the_t_test_of_the_observers_own_effects(client, table, reml):
    means = table.pivot_table("measure", "observer", "method")
    expected = stats.ttest_rel(means.B, means.A)
    formula = f"measure ~ method + {CELLS} + (1 | patient)"
    fit = client.lmer(table, formula=formula, reml=reml, reduced="~ . - method")
    assert fit.coefficients[1].p_value == approx(expected.pvalue, rel=2e-3)
    assert (fit.comparison.name, fit.comparison.df2) == ("F", approx(4, rel=2e-3))
    assert fit.comparison.p_value == approx(expected.pvalue, rel=2e-3)


def test_with_many_trials_glmer_gives_the_t_test_of_the_groups_log_odds(client):
    events = np.array([2100, 3500, 4400, 5200, 7100, 6300]) * 10
    table = pd.DataFrame({"g": range(6), "x": [0, 0, 0, 1, 1, 1], "k": events, "n": 100_000})
    fit = client.glmer(table, formula="cbind(k, n - k) ~ x + (1 | g)", **GLMER)
    log_odds = np.log(events / (100_000 - events))
    expected, row = stats.ttest_ind(log_odds[3:], log_odds[:3]), fit.coefficients[1]
    assert (row.statistic, row.df) == approx((expected.statistic, 4), rel=2e-3)
    assert (row.conf_low, row.conf_high) == approx(tuple(expected.confidence_interval()), abs=3e-3)


def test_the_corrected_error_is_kenward_and_rogers(client):
    table = viewing(3, 4, 12, interaction_sd=0.7)
    table = table[(table.patient <= 3 * table.observer) | (table.index % 5 == 0)]
    formula = "annoyance ~ processing + dose + (processing | observer) + (1 | patient)"
    fit = client.lmer(table, formula=formula, reml=False)
    # pbkrtest::vcovAdj of lme4's fit by REML, which is singular.
    expected = [8.1268264, 3.5846420, 9.1077119]
    assert [corrected_error(row) for row in fit.coefficients] == approx(expected, rel=1e-5)


@pytest.mark.parametrize(
    ("name", "outcome", "options"),
    [("clmm", "grade", {}), ("glmer", "event", GLMER), ("multilevel_multinom", "choice", {})],
)
def test_only_intervals_and_tests_depart_and_rs_are_kept(client, table, name, outcome, options):
    options = options | {"formula": f"{outcome} ~ method + {CELLS} + (1 | patient)"}
    options |= {"newdata": {"method": ["B"]}, "prediction": "average", "reduced": "~ . - method"}
    own, in_r = (getattr(client, name)(table, **options, as_r=flag) for flag in (False, True))
    assert own.info.corrections
    assert not in_r.info.corrections
    kept = {(row.table, row.term, row.group): row for row in own.info.r_figures}
    for part in ("coefficients", "ratios", "predictions"):
        for row, theirs in zip(getattr(own, part), getattr(in_r, part), strict=True):
            assert (row.estimate, row.std_error) == (theirs.estimate, theirs.std_error)
            assert row.conf_low <= theirs.conf_low
            assert kept.get((part, row.term, row.group), row).conf_low == theirs.conf_low
        assert getattr(own, part)[0].conf_low < getattr(in_r, part)[0].conf_low
    assert own.comparison.p_value > in_r.comparison.p_value == kept["comparison", "", ""].p_value
    if own.comparison.df == 1:
        assert own.comparison.p_value == approx(own.coefficients[-1].p_value)


def test_an_effect_without_a_random_slope_stays_rs(client, table):
    options = {
        "formula": "grade ~ method + (1 | observer) + (1 | patient)",
        "reduced": "~ . - method",
    }
    own, in_r = client.clmm(table, **options), client.clmm(table, **options, as_r=True)
    assert (own.coefficients, own.comparison) == (in_r.coefficients, in_r.comparison)
    assert own.thresholds[0].conf_low < in_r.thresholds[0].conf_low


def test_a_ratios_interval_agrees_with_its_numerators_test(client, table):
    options = {"formula": f"dosed ~ method + dose + {CELLS} + (1 | patient)"}
    level = 1 - client.clmm(table, **options).coefficients[0].p_value
    fit = client.clmm(table, **options, numerator=["methodB"], denominator="dose", conf_level=level)
    [ratio] = fit.coefficient_ratios
    assert min(abs(ratio.conf_low), abs(ratio.conf_high)) < 0.02 * abs(ratio.estimate)


@pytest.mark.parametrize(("model", "part"), [("clmm", CELLS), ("lmer", SLOPE)])
def test_four_observers_hold_the_level_that_r_misses(model, part):
    found = rates(lambda r: study(r, model, part, observers=4, patients=10, slope_sd=1.2), 120)
    in_r, default, _ = np.mean([found["method rejects"], found["expert rejects"]], axis=0)
    assert default < 0.075 < in_r


def test_adjusting_for_observers_slopes_costs_a_degree_of_freedom(client):
    """As in an analysis of covariance of 9 observers' baselines on their group and their slope."""
    table = ratings(np.random.default_rng(1), observers=9, patients=300, slope_sd=2)
    fit = client.lmer(table, formula=f"measure ~ expert + method + {SLOPE} + (1 | patient)")
    assert fit.coefficients[1].df == approx(9 - 3, abs=0.3)
