"""Tables small enough to solve with a pencil."""

import math

import numpy as np
from pytest import approx

SIX = {"time": [1, 2, 2, 3, 4, 5], "died": [1, 1, 0, 1, 0, 1]}
ALL = "Surv(time, died) ~ 1"


def test_kaplan_meier_and_nelson_aalen(client):
    fit = client.survfit(SIX, formula=ALL, times=[0.5, 2.5, 9], rmean=4)
    [curve] = fit.curves
    assert list(curve.n_risk) == [6, 5, 3, 2, 1]
    assert list(curve.surv) == approx([5 / 6, 2 / 3, 4 / 9, 4 / 9, 0])
    assert curve.cumhaz[2] == approx(1 / 6 + 1 / 5 + 1 / 3)
    assert curve.std_error[1] == approx(2 / 3 * math.sqrt(1 / 30 + 1 / 20))
    assert curve.median.estimate == 3
    assert [(p.n_risk, p.n_event) for p in fit.at_times] == [(6, 0), (3, 2), (0, 2)]
    assert [p.estimate for p in fit.at_times] == approx([1, 2 / 3, 0])
    assert fit.restricted_means[0].estimate == approx(1 + 5 / 6 + 2 / 3 + 4 / 9)


def test_an_uncensored_median_is_the_ordinary_one(client):
    fit = client.survfit({"time": np.arange(1.0, 21)}, formula="Surv(time) ~ 1")
    assert fit.summary[0].median == 10.5


def test_times_that_differ_by_rounding_are_one_time(client):
    table = {"time": [0.1 + 0.2, 0.3, 1], "died": [1, 0, 1]}
    [curve] = client.survfit(table, formula=ALL).curves
    assert (list(curve.time), curve.surv[0]) == ([0.3, 1], approx(2 / 3))


def test_late_entrants_are_not_at_risk_until_after_they_enter(client):
    table = {"start": [0, 0, 2, 3], "stop": [2, 5, 4, 6], "died": [1, 0, 1, 0]}
    fit = client.survfit(table, formula="Surv(start, stop, died) ~ 1", times=[2, 2.5, 3.5])
    assert [p.n_risk for p in fit.at_times] == [2, 2, 3]
    assert fit.curves[0].surv[1] == approx(1 / 2 * 2 / 3)


def test_log_rank(client):
    table = {"time": [1, 2, 3, 4], "arm": list("ABAB")}
    test = client.survdiff(table, formula="Surv(time) ~ arm", as_r=True)
    assert test.groups[0].expected == approx(1 / 2 + 1 / 3 + 1 / 2)
    assert test.statistic == approx((2 / 3) ** 2 / (1 / 4 + 2 / 9 + 1 / 4))


def test_cox(client):
    # The likelihood is r / (2r + 1) / (r + 1), which peaks where 2 r^2 = 1.
    table, r = {"time": [1, 2, 3], "x": [1, 0, 1]}, math.sqrt(0.5)
    fit = client.coxph(table, formula="Surv(time) ~ x", residuals=True, newdata={"x": [0]})
    assert fit.ratios[0].estimate == approx(r)
    information = 2 * r / (2 * r + 1) ** 2 + r / (r + 1) ** 2
    assert fit.coefficients[0].std_error == approx(information**-0.5)
    assert fit.null_log_lik == approx(-math.log(6))
    baseline = np.cumsum([1 / (2 * r + 1), 1 / (r + 1), 1 / r])
    assert list(fit.curves[0].cumhaz) == approx(baseline)
    assert list(fit.residuals.martingale) == approx(1 - baseline * [r, 1, r])
    assert fit.concordance.estimate == approx(1.5 / 3)


def test_tied_events_in_a_model_without_predictors(client):
    table = {"time": [1, 1, 2], "died": [1, 1, 0]}
    assert client.coxph(table, formula=ALL).log_lik == approx(-math.log(3 * 2))
    assert client.coxph(table, formula=ALL, ties="breslow").log_lik == approx(-math.log(3 * 3))


def test_the_exponential_mean_is_time_over_events(client):
    [intercept] = client.survreg(SIX, formula=ALL, dist="exponential").coefficients
    assert (intercept.estimate, intercept.std_error) == approx((math.log(17 / 4), 1 / 2))


def test_cumulative_incidence(client):
    fit = client.cuminc({"time": [1, 2, 3, 4, 5], "event": [1, 2, 0, 1, 0]})
    first, second = fit.curves
    assert (list(first.time), list(first.incidence)) == ([1, 4], approx([0.2, 0.2 + 0.6 / 2]))
    assert list(second.incidence) == approx([0.2])
    assert [(p.time, p.estimate) for p in fit.at_times] == [(5, approx(0.5)), (5, approx(0.2))]
