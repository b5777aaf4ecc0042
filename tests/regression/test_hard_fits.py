"""Tables on which plain IRLS, or a threshold for separation, gives wrong numbers."""

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, special

import radstat
from radstat_server.numerics import irls
from radstat_server.numerics.families import BINOMIAL, LINKS
from radstat_server.numerics.profile import Profiler
from tests.answers import codes

LOG_CHANCES = {
    "logit": lambda eta, y: special.log_expit(np.where(y, eta, -eta)),
    "probit": lambda eta, y: special.log_ndtr(np.where(y, eta, -eta)),
    "cloglog": lambda eta, y: np.where(y, np.log(-np.expm1(-np.exp(eta))), -np.exp(eta)),
}


def assert_at_the_maximum(fit, x, deviance):
    """The deviance is the true one, and has risen by the right amount at the slope's limits."""
    intercept, slope = fit.coefficients

    def profile(b):
        return optimize.minimize_scalar(lambda a: deviance(a + b * x), bounds=(-3, 3)).fun

    assert fit.deviance == approx(deviance(intercept.estimate + slope.estimate * x), rel=1e-9)
    best = optimize.minimize_scalar(profile, bounds=(slope.conf_low, slope.conf_high))
    assert fit.deviance == approx(best.fun, abs=1e-3)
    rises = [profile(limit) - best.fun for limit in (slope.conf_low, slope.conf_high)]
    assert rises == approx([3.8415] * 2, abs=5e-3)


@pytest.mark.parametrize("link", LOG_CHANCES)
@pytest.mark.parametrize("miscoded", [60, 999, -999])
def test_a_miscoded_value_costs_its_whole_likelihood(client, link, miscoded):
    random = np.random.default_rng(1)
    x = random.normal(size=5000)
    y = random.logistic(size=5000) < x
    x[0], y[0] = miscoded, miscoded < 0
    fit = client.glm({"x": x, "y": y}, formula="y ~ x", family="binomial", link=link)
    assert_at_the_maximum(fit, x, lambda eta: -2 * LOG_CHANCES[link](eta, y).sum())
    if (link, miscoded) == ("logit", 60):
        assert codes(fit) == ["outlying"]


def test_a_count_far_above_a_vanishing_mean(client):
    random = np.random.default_rng(2)
    x = random.normal(size=3000)
    y = random.poisson(np.exp(x))
    x[0], y[0] = -999, 1
    fit = client.glm({"x": x, "y": y}, formula="y ~ x", family="poisson")
    saturated = np.sum(special.xlogy(y, y) - y)
    assert_at_the_maximum(fit, x, lambda eta: 2 * (saturated - np.sum(y * eta - np.exp(eta))))


def test_the_outcomes_units_change_no_gaussian_ratio(client, cohort):
    usual, tiny = (
        client.glm(cohort, formula=f"I(dose * {unit}) ~ size", link="log").coefficients[1]
        for unit in (1, 1e-8)
    )
    assert (tiny.estimate, tiny.std_error) == approx((usual.estimate, usual.std_error), rel=1e-2)


@pytest.mark.parametrize("weight", [1, 1e-9])
def test_categories_split_by_a_threshold_within_one_group(client, weight):
    n = 4000
    x, split = np.random.default_rng(3).normal(size=n), np.arange(n) < n / 2
    x[:2] = -1e-5, 1e-5
    y = np.where(split, 2 * (x > 0), np.arange(n) % 3)
    table = {"x": x, "split": split, "y": y, "w": np.full(n, weight)}
    fit = client.multinom(table, formula="y ~ x * split", weights="w")
    assert [c.estimate is None for c in fit.coefficients] == [False, False, True, True] * 2


def test_a_negative_mean_has_no_logarithm(client):
    table = {"x": [1, 2, 3, 4], "y": [-1, -2, 1, -3]}
    with pytest.raises(radstat.InvalidArgument, match="no fit keeps the mean in its range"):
        client.glm(table, formula="y ~ x + I(2 * x)", link="log")


def test_a_hopeless_profile_is_given_up_soon(monkeypatch):
    random, n = np.random.default_rng(4), 200
    offset, x = 1e4 * random.standard_cauchy(n), np.c_[np.ones(n), random.integers(2, size=(n, 2))]
    model = irls.GlmModel(x, 1.0 * (offset > 0), BINOMIAL, LINKS["logit"], np.ones(n), offset)
    calls, at = [], irls.GlmModel.at
    with np.errstate(all="ignore"):
        profiler = Profiler(irls.fit(model), 1)
        monkeypatch.setattr(irls.GlmModel, "at", lambda *given: calls.append(1) or at(*given))
        profiler.limits(1, 1.96)
    assert len(calls) <= 2 * 1500


def test_a_profile_is_the_same_in_blocks_of_rows(monkeypatch):
    random, n = np.random.default_rng(1), 30
    x = np.c_[np.ones(n), random.normal(size=(n, 2))]
    y = 1.0 * (2 * x[:, 1] > random.logistic(size=n))
    fit = irls.fit(irls.GlmModel(x, y, BINOMIAL, LINKS["logit"], np.ones(n), np.zeros(n)))
    whole = Profiler(fit, 1).limits(1, 1.96)
    monkeypatch.setattr("radstat_server.numerics.profile._BLOCK_ROWS", 7)
    assert Profiler(fit, 1).limits(1, 1.96) == approx(whole, rel=1e-9)


def test_separation_in_one_group_leaves_the_others_standard_errors_exact(client):
    rng = np.random.default_rng(7)
    x, split = rng.normal(size=400), np.arange(400) < 200
    y = np.where(split, 2 * (x > 0), rng.integers(0, 3, 400))
    both = client.multinom({"x": x, "split": split, "y": y}, formula="y ~ x * split")
    alone = client.multinom({"x": x[~split], "y": y[~split]}, formula="y ~ x")
    errors = [c.std_error for c in both.coefficients if c.estimate is not None]
    assert errors == approx([c.std_error for c in alone.coefficients], rel=1e-6)
