"""Models small enough to solve on paper."""

import math

from pytest import approx

# Sxx = 5, Sxy = 4 and Syy = 5; the residuals are -0.3, 0.9, -0.9 and 0.3.
LINE = {"x": [1, 2, 3, 4], "y": [1, 3, 2, 4]}
# Of 20 unexposed 5 have the event, and of 20 exposed 12.
TWO_BY_TWO = {"exposed": [0, 0, 1, 1], "event": [1, 0, 1, 0], "n": [5, 15, 12, 8]}


def test_a_straight_line(client):
    fit = client.lm(LINE, formula="y ~ x", diagnostics=True, newdata={"x": [2.5]})
    assert [c.estimate for c in fit.coefficients] == approx([0.5, 0.8])
    assert fit.coefficients[1].std_error ** 2 == approx(0.9 / 5)
    assert (fit.r_squared, fit.sigma**2, fit.test.statistic) == approx((0.64, 0.9, 3.2 / 0.9))
    assert (fit.predictions[0].estimate, fit.predictions[0].std_error ** 2) == approx(
        (2.5, 0.9 / 4)
    )
    checks = fit.diagnostics
    assert checks.hat == approx([0.7, 0.3, 0.3, 0.7])
    assert checks.cooks_distance[0] == approx(0.09 * 0.7 / (2 * 0.9 * 0.3**2))
    assert checks.durbin_watson.statistic == approx((1.44 + 3.24 + 1.44) / 1.8)
    assert checks.standardized[0].estimate == approx(0.8)


def test_whites_errors_of_a_straight_line(client):
    slope = client.lm(LINE, formula="y ~ x", vcov="hc0").coefficients[1]
    assert slope.std_error**2 == approx(2 * (2.25 * 0.09 + 0.25 * 0.81) / 25)


def test_the_three_measures_of_a_two_by_two_table(client):
    def effect(link):
        options = {"family": "binomial", "link": link, "weights": "n"}
        found = client.glm(TWO_BY_TWO, formula="event ~ exposed", **options).coefficients[1]
        return found.estimate, found.std_error**2

    assert effect("logit") == approx((math.log(4.5), 1 / 5 + 1 / 15 + 1 / 12 + 1 / 8), rel=1e-3)
    assert effect("log") == approx((math.log(2.4), 1 / 5 + 1 / 12 - 2 / 20), rel=1e-3)
    assert effect("identity") == approx((0.35, (0.25 * 0.75 + 0.6 * 0.4) / 20), rel=1e-3)


def test_a_profile_limit_is_where_the_deviance_has_risen(client):
    rate = client.glm({"count": [2, 5]}, formula="count ~ 1", family="poisson").ratios[0]
    for mean in (rate.conf_low, rate.conf_high):
        assert 2 * (7 * math.log(3.5 / mean) - 7 + 2 * mean) == approx(3.841459, abs=1e-4)


def test_multinomial_log_odds_are_those_of_the_counts(client):
    table = {"kind": ["a", "b", "c"], "n": [10, 20, 40]}
    fit = client.multinom(table, formula="kind ~ 1", weights="n")
    assert [r.estimate for r in fit.ratios] == approx([2, 4])
    assert [c.std_error**2 for c in fit.coefficients] == approx([1 / 10 + 1 / 20, 1 / 10 + 1 / 40])


def test_leaving_one_out_of_a_straight_line(client):
    # Each held-out error is the residual over 1 - leverage.
    rmse = client.cross_validate(LINE, formula="y ~ x", k=4).measures[0]
    assert (rmse.estimate**2, rmse.apparent**2) == approx(((1 + (9 / 7) ** 2) / 2, 0.45))
