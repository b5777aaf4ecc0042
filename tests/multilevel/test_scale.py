"""Links, patterns of thresholds and scales, where R has no sound answer to record."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import optimize, special, stats

import radstat
from benchmarks.viewing import viewing
from tests.answers import codes

TABLE = viewing(3, 6, 12)
ONE_EFFECT = "score ~ processing + (1 | patient)"


@pytest.mark.parametrize(("link", "law"), [("logit", stats.logistic), ("cauchit", stats.cauchy)])
def test_the_likelihood_is_laplaces_approximation(client, link, law):
    fit = client.clmm(TABLE, formula=ONE_EFFECT, scale="~ processing", link=link)
    cuts = np.array([-np.inf, *(row.estimate for row in fit.thresholds), np.inf])
    effect, log_scale = (row.estimate for row in fit.coefficients)
    total = 0
    for _, rows in TABLE.groupby("patient"):
        is_b, grade = (rows.processing == "B").to_numpy(), rows.score.to_numpy(int)

        def cost(u, is_b=is_b, grade=grade):
            eta = effect * is_b + fit.random_effects[0].std_dev * u
            below, above = law.cdf((cuts[[grade - 1, grade]] - eta) / np.exp(log_scale * is_b))
            return u**2 / 2 - np.log(above - below).sum()

        u = optimize.minimize_scalar(cost, (-1, 1)).x
        total -= cost(u) + np.log((cost(u + 1e-3) - 2 * cost(u) + cost(u - 1e-3)) / 1e-6) / 2
    assert fit.log_lik == approx(total, abs=1e-4)


def test_an_average_divides_the_random_effects_by_the_scale_too(client):
    new = pd.DataFrame({"processing": ["B"]})
    options = {"link": "probit", "scale": "~ processing", "prediction": "average"}
    fit = client.clmm(TABLE, formula=ONE_EFFECT, newdata=new, **options)
    effect, log_scale = (row.estimate for row in fit.coefficients)
    spread = np.hypot(np.exp(log_scale), fit.random_effects[0].std_dev)
    lowest = special.ndtr((fit.thresholds[0].estimate - effect) / spread)
    assert fit.predictions[0].estimate == approx(lowest)


def test_with_a_scale_nothing_is_called_an_odds_ratio(client):
    options = {"scale": "~ processing", "emmeans": "pairwise ~ processing"}
    fit = client.clm(TABLE, formula="score ~ processing + dose", **options)
    assert not any([fit.ratios, fit.marginal_ratios, fit.info.model.measure])
    assert fit.marginal_contrasts[0].estimate == approx(-fit.coefficients[0].estimate)


def test_marginal_probabilities_follow_the_pattern(client):
    new = pd.DataFrame({"processing": ["A", "B"]})
    options = {"threshold": "equidistant", "emmeans": "~ processing", "newdata": new}
    fit = client.clm(TABLE, formula="score ~ processing", **options)
    for mean, predicted in zip(fit.marginal_responses, fit.predictions, strict=True):
        assert (mean.estimate, mean.std_error) == approx((predicted.estimate, predicted.std_error))


def test_a_scale_that_nominal_effects_absorb_has_no_estimate(client):
    fit = client.clm(TABLE, formula="score ~ 1", nominal="~ processing", scale="~ processing")
    assert "not_converged" in codes(fit)
    assert fit.coefficients[0].estimate is None


def test_a_repeated_scale_is_aliased(client):
    fit = client.clm(TABLE, formula="score ~ processing", scale="~ dose + I(2 * dose)")
    assert [row.estimate is None for row in fit.coefficients] == [False, False, True]
    assert "aliased" in codes(fit)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"scale": "~ score"}, "scale"),
        ({"scale": "~ offset(dose)"}, "scale"),
        ({"scale": "~ dose", "cluster": "patient"}, "cluster"),
        ({"scale": "~ dose", "by": "observer"}, "by"),
        ({"threshold": "symmetric", "subset": "score < 3"}, "threshold"),
    ],
)
def test_what_has_no_sound_answer_is_refused(client, options, field):
    with pytest.raises(radstat.InvalidArgument) as refusal:
        client.clm(TABLE, formula="score ~ processing", **options)
    assert refusal.value.field == field
