"""Faults that generated requests have found."""

from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import radstat
from tests.answers import codes

TABLES = Path(__file__).parents[1] / "recorded" / "tables"


def recorded(name):
    return radstat.read_table(TABLES / f"{name}.csv")


@pytest.fixture
def cohort():
    return recorded("regression_cohort")


@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("y ~ I(size * 1e-160)", {}),  # Its t was 0, since its variance overflowed.
        ("I(y * 1e160) ~ size", {}),
        ("y ~ I(size * 1e-80):I(dose * 1e-80)", {}),
        ("y ~ size", {"weights": "tiny"}),
    ],
)
def test_models_refuse_sizes_whose_squares_leave_the_doubles(client, cohort, formula, options):
    with pytest.raises(radstat.InvalidArgument, match="rescale it"):
        client.lm(cohort.assign(tiny=1e-300), formula=formula, **options)


def test_profile_limits_at_a_vanishing_level_are_the_estimate(client):
    table = recorded("multilevel_viewing")
    [row] = client.clm(table, formula="score ~ dose", conf_level=1e-300).coefficients
    assert (row.conf_low, row.conf_high) == approx((row.estimate, row.estimate))


@pytest.mark.parametrize("n", [11, 13, 17])
def test_a_spline_with_more_knots_than_times_says_so(client, n):
    table = {"months": range(2, 2 * n + 1, 2), "died": [1] * n}
    fit = client.surv_spline(table, formula="Surv(months, died) ~ 1", k=20)
    assert sum(row.estimate is not None for row in fit.spline) <= n
    assert "aliased" in codes(fit)


@pytest.mark.parametrize("vcov", [None, "hc1"])
def test_a_reduced_glm_keeps_a_predictor_far_from_zero(client, cohort, vcov):
    options = {"formula": "y ~ size + arm", "reduced": "~ . - arm"} | (
        {"vcov": vcov} if vcov else {}
    )
    near, far = (client.glm(cohort.assign(size=cohort["size"] + x), **options) for x in (0, 1e9))
    assert far.comparison.df == near.comparison.df == 2
    assert far.comparison.statistic == approx(near.comparison.statistic, rel=1e-5)


def test_a_vanishing_sensitivity_gives_back_the_size_that_was_asked(client):
    found = client.sample_size_accuracy(sensitivity=5e-324, prevalence=0.05, n=20)
    assert found.n_for_sensitivity == 20


def test_no_half_width_exceeds_the_whole_scale(client):
    found = client.sample_size_accuracy(sensitivity=0.8, prevalence=0.05, precision=0.85)
    assert 0.85 < max(point.sensitivity for point in found.curve) < 1


def test_minus_zero_is_zero(client):
    plan = {"n_observers": 3, "n_images": 4, "effect": 1, "studies": 5, "seed": 1}
    minus, plus = (
        client.simulate_power(outcome="linear", observer_sd=zero, image_sd=1, **plan)
        for zero in (-0.0, 0.0)
    )
    assert minus == plus


def test_a_coarse_tolerance_leaves_a_wilcoxon_interval_in_its_place(client):
    fine, coarse = (
        client.wilcox_test(recorded("compare_98"), x="x", y="y", conf_int=True, tol_root=tolerance)
        for tolerance in (1e-9, 5)
    )
    assert (coarse.conf_low, coarse.conf_high) == approx((fine.conf_low, fine.conf_high), abs=0.03)


def test_wilcoxon_limits_at_one_tied_grade_are_in_order(client):
    random = np.random.default_rng(1)
    for _ in range(30):
        grades = random.choice([1, 2, 3, 4], random.integers(20, 200), p=[0.1, 0.7, 0.1, 0.1])
        found = client.wilcox_test({"x": grades}, x="x", conf_int=True)
        assert found.conf_low <= found.conf_high
