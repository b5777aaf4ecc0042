import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.optimize import isotonic_regression

WITHIN = 'Surv(low, high, type = "interval2") ~ '


def test_without_intervals_the_curve_and_its_errors_are_kaplan_and_meiers(client, cohort):
    table = cohort.assign(low=cohort.time, high=cohort.time.where(cohort.died == 1))
    curves = client.survfit(table, formula=WITHIN + "arm").curves
    plain = client.survfit(table, formula="Surv(time, died) ~ arm").curves
    for curve, expected in zip(curves, plain, strict=True):
        assert (curve.n, curve.time) == (expected.n, expected.time)
        assert curve.surv == approx(expected.surv, abs=1e-8)
        assert curve.std_error[:-1] == approx(expected.std_error[:-1], abs=1e-7)


@pytest.mark.parametrize("seed", range(5))
def test_one_visit_each_gives_the_isotonic_shares(client, seed):
    rng = np.random.default_rng(seed)
    seen = np.sort(rng.uniform(0, 2, 20 * 3**seed))
    failed = rng.exponential(size=len(seen)) < seen
    table = {"low": np.where(failed, np.nan, seen), "high": np.where(failed, seen, np.nan)}
    [curve] = client.survfit(table, formula=WITHIN + "1").curves
    at_visits = np.append(1, curve.surv)[np.searchsorted(curve.time, seen, "right")]
    assert at_visits == approx(1 - isotonic_regression(failed.astype(float)).x, abs=1e-7)


def test_at_a_scheduled_visit_the_limits_are_those_of_a_share(client):
    table = pd.DataFrame({"low": [0, 6, 12], "high": [6, 12, np.nan], "n": [30, 20, 50]})
    result = client.survfit(table, formula=WITHIN + "1", weights="n", times=[6, 9])
    visit, between = result.at_times
    assert (visit.estimate, visit.std_error) == approx((0.7, np.sqrt(0.7 * 0.3 / 100)))
    assert (visit.conf_low, visit.conf_high) == approx((0.6039, 0.7813), abs=1e-4)
    assert (between.conf_low, between.conf_high) == approx((0.4038, 0.7813), abs=1e-4)
    assert "Turnbull" in result.sentences().methods


def test_where_all_keep_the_same_visits_rs_errors_are_greenwoods(client):
    """As survival 3.8 gives them."""
    table = pd.DataFrame({"low": [0, 6, 12], "high": [6, 12, np.nan], "n": [30, 20, 50]})
    [at] = client.survfit(table, formula=WITHIN + "1", weights="n", times=[6], as_r=True).at_times
    assert (at.std_error, at.conf_low, at.conf_high) == approx((0.04582576, 0.6157066, 0.7958336))


def test_a_group_without_events_stays_at_one(client):
    table = {"low": [1, 2, 1, 3], "high": [2, 4, None, None], "arm": list("AABB")}
    result = client.survfit(table, formula=WITHIN + "arm", times=[1])
    assert result.curves[1].surv == (1, 1)
    assert result.at_times[1].conf_low < 0.5


def test_the_figure_has_an_axis_of_time_and_whole_numbers_at_risk(client):
    table = {"low": [0, 1, 0, 2, 3, 1, 2], "high": [1, 3, 2, 4, None, 2, 3]}
    result = client.survfit(table, formula=WITHIN + "1")
    assert any(count % 1 for count in result.curves[0].n_risk)
    curve, at_risk = result.plot().axes
    heading, *counts = (text.get_text() for text in at_risk.texts)
    assert (curve.get_xlabel(), heading) == ("Time", "Expected number at risk")
    assert all(map(str.isdigit, counts))
