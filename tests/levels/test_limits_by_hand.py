"""The default intervals against closed forms, and against slower ways to the same limits."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, stats

from benchmarks.accuracy_regression_errors import accuracy_study
from benchmarks.image_quality_errors import viewing_study
from radstat_server.numerics import kappa
from radstat_server.numerics.distributions import bivariate_normal_cdf
from radstat_server.numerics.intraclass import MeanSquares
from radstat_server.numerics.share_limits import Difference, Share
from tests.answers import codes

Z = stats.norm.isf(0.025)


def limits(row):
    return row.conf_low, row.conf_high


def wilson(events, n, critical=Z):
    level = 1 - 2 * stats.norm.sf(critical)
    return tuple(stats.binomtest(events, n).proportion_ci(level, "wilson"))


def scores(seed=1, n=30):
    random, truth = np.random.default_rng(seed), np.arange(2 * n) % 2
    x, y = random.normal(size=(2, 2 * n)) + random.normal(size=2 * n)
    return {"truth": truth, "score": x + 3 * truth, "y": y + 2 * truth}


@pytest.mark.parametrize("events", [0, 1, 12, 29, 30])
def test_a_binary_share_has_wilsons_limits(events):
    assert Share.binary(events / 30, 30).bounds(Z) == approx(wilson(events, 30))


def test_a_difference_of_independent_shares_has_newcombes_limits():
    (l1, u1), (l2, u2) = wilson(56, 70), wilson(48, 80)
    found = Difference(Share.binary(0.8, 70), Share.binary(0.6, 80), 0).bounds(Z)
    assert found == approx(
        (0.2 - math.hypot(0.8 - l1, u2 - 0.6), 0.2 + math.hypot(u1 - 0.8, 0.6 - l2))
    )


def test_an_auc_of_one_has_the_limits_of_a_perfect_proportion(client):
    table = {"truth": [0] * 10 + [1] * 10, "score": range(20)}
    for method in ("delong", "bootstrap"):
        result = client.roc(table, method=method)
        assert limits(result.auc) == approx(wilson(15, 15, stats.t.isf(0.025, 9)))
        assert (result.auc.std_error, codes(result)) == (0, [])


def test_an_answer_carries_the_figures_that_as_r_gives(client):
    ours, theirs = (client.roc(scores(), as_r=as_r) for as_r in (False, True))
    assert (ours.auc.estimate, ours.auc.std_error) == (theirs.auc.estimate, theirs.auc.std_error)
    assert limits(ours.info.r_figures[0]) == limits(theirs.auc) != limits(ours.auc)
    assert "Wilson 1927" in ours.sentences().methods
    assert (theirs.info.corrections, theirs.info.r_figures) == ((), ())


def test_a_large_study_gets_nearly_delongs_interval(client):
    ours, theirs = (client.roc(scores(n=20_000), as_r=as_r).auc for as_r in (False, True))
    assert limits(ours) == approx(limits(theirs), abs=0.1 * ours.std_error)


def test_youdens_lower_limits_leave_out_half_the_tail(client):
    point = client.roc(scores()).youden
    found = stats.binomtest(round(30 * point.sensitivity), 30)
    expected = found.proportion_ci(0.975).low, found.proportion_ci(0.95).high
    assert (point.sens_low, point.sens_high) == approx(expected)


def test_the_paired_test_keeps_delongs_statistic(client):
    ours, theirs = (client.roc_test(scores(), x="score", y="y", as_r=r) for r in (False, True))
    assert ours.statistic == approx(theirs.statistic)
    assert 29 <= ours.df <= 58
    assert ours.p_value == approx(2 * stats.t.sf(ours.statistic, ours.df))


@pytest.mark.parametrize(
    ("rpc", "table", "options", "pick", "null"),
    [
        ("roc_test", scores(), {"x": "score", "y": "y"}, lambda x: x, 0),
        ("roc_test", scores(), {"x": "score", "y": "y", "paired": False}, lambda x: x, 0),
        (
            "accuracy_regression",
            accuracy_study(1, patients=60, sensitivity=(0.95, 0.7)),
            {"id": "id"},
            lambda x: x.differences[0].npv,
            0,
        ),
        (
            "vgc",
            viewing_study(1, 4, 20, 0.5),
            {"formula": "score ~ processing", "case": "patient", "observer": "observer"},
            lambda x: x.auc,
            0.5,
        ),
        ("cohen_kappa", None, {"counts": [12, 5, 3, 9]}, lambda x: x, 0),
    ],
)
def test_a_limit_is_the_null_value_at_the_level_of_the_p_value(
    client, rpc, table, options, pick, null
):
    call = getattr(client, rpc)
    p = pick(call(table, **options)).p_value
    assert pick(call(table, **options, conf_level=1 - p)).conf_low == approx(null, abs=1e-8)


def test_likelihood_ratios_have_fiellers_limits_even_with_an_empty_cell(client):
    t = stats.t.isf(0.025, 19)
    for fp in (0, 4):
        result = client.diagnostic_accuracy(tp=18, fn=2, fp=fp, tn=30 - fp)
        r, down, up = (
            result.lr_positive.conf_low,
            0.9 - wilson(18, 20, t)[0],
            wilson(fp, 30, t)[1] - fp / 30,
        )
        assert 0.9 - r * fp / 30 == approx(math.hypot(down, r * up))


def test_an_odds_ratio_with_an_empty_cell_has_cornfields_limit(client):
    low = client.diagnostic_accuracy(tp=18, fn=2, fp=0, tn=30).odds_ratio.conf_low
    k = optimize.brentq(lambda k: (18 - k) * (30 - k) - low * k * (2 + k), 0, 18)
    assert stats.chisquare([18, 2, 0, 30], [18 - k, 2 + k, k, 30 - k]).statistic == approx(Z**2)


def test_predictive_values_allow_for_the_samples_prevalence(client):
    counts = [60, 20, 700, 40]
    table = {"truth": np.repeat([1, 1, 0, 0], counts), "test": np.repeat([1, 0, 0, 1], counts)}
    own = client.accuracy_regression(table).modalities[0]
    assert limits(own.ppv) == approx(wilson(60, 100), abs=0.002)
    assert limits(own.npv) == approx(wilson(700, 720), abs=0.0002)
    known = client.accuracy_regression(table, prevalence=80 / 820).modalities[0]
    assert known.ppv.std_error == approx(own.ppv.std_error)
    assert own.ppv.conf_low < known.ppv.conf_low


def test_fifty_of_fifty_gets_an_interval_by_regression(client):
    table = {"truth": [1] * 50 + [0] * 50, "test": [1] * 50 + [0] * 50}
    own = client.accuracy_regression(table).modalities[0]
    assert limits(own.sensitivity) == approx(wilson(50, 50, stats.t.isf(0.025, 49)))
    assert own.lr_positive.conf_low > 1
    assert (own.lr_positive.estimate, own.lr_positive.conf_high) == (None, math.inf)


@pytest.mark.parametrize("counts", [[9, 2, 0, 1, 7, 3, 1, 0, 6], [9, 0, 0, 0, 7, 0, 0, 0, 6]])
def test_kappas_lower_limit_uses_the_variance_of_the_table_diluted_by_chance(client, counts):
    result = client.cohen_kappa(counts=counts, weights="linear")
    table, kept = np.reshape(counts, (3, 3)), result.conf_low / result.estimate
    diluted = kept * table + (1 - kept) * stats.contingency.expected_freq(table)
    there = kappa.cohen(diluted, np.abs(np.subtract.outer(range(3), range(3))) / 2)
    assert there.estimate == approx(result.conf_low)
    assert result.estimate - result.conf_low == approx(Z * math.sqrt(there.variance))


def test_absolute_agreement_is_close_to_the_generalized_interval(client):
    random, n, k = np.random.default_rng(1), 30, 4
    ratings = random.normal(0, 2, n) + random.normal(size=(k, 1)) + random.normal(size=(k, n))
    result = client.icc(dict(zip("abcd", ratings, strict=True)), columns=list("abcd"))
    ms = MeanSquares.of(ratings.T)
    ends = zip(limits(result.forms[1]), (ms.df_subjects, ms.df_upper), (0.025, 0.975), strict=True)
    for limit, df_subjects, share in ends:
        s, r, e = (
            row.mean_sq * df / random.chisquare(df, 200_000)
            for row, df in zip(result.anova, (df_subjects, k - 1, ms.df_error), strict=True)
        )
        drawn = (s - e) / (s + (k - 1) * e + k * (r - e) / n)
        assert limit == approx(np.quantile(drawn, share), abs=0.015)


def test_defaults_are_the_exact_and_the_score_option(client):
    table, counts = scores(), [20, 8, 1, 21]
    ours, exact = (
        client.bland_altman(table, x="score", y="y", limit_interval=i) for i in (None, "exact")
    )
    assert (ours.measures, exact.info.corrections) == (exact.measures, ())
    ours, tango = (client.mcnemar_test(counts=counts, conf_method=m) for m in (None, "tango"))
    assert limits(ours.risk_difference) == limits(tango.risk_difference)
    assert ours.risk_difference.std_error == approx(3 / 50)


@pytest.mark.parametrize("table", [[[20, 5, 0], [4, 14, 3], [0, 2, 12]], [[20, 5], [0, 12]]])
def test_a_polychoric_limit_is_where_the_profile_likelihood_has_fallen(client, table):
    table = np.array(table)
    x, y = (np.repeat(side.ravel(), table.ravel()) for side in np.indices(table.shape))
    result = client.polychoric({"x": x, "y": y}, x="x", y="y", ml=True)

    def deviance(rho):
        def at(cuts):
            a, b = (np.r_[-9, own, 9] for own in np.split(cuts, 2))
            cells = np.diff(np.diff(bivariate_normal_cdf(a[:, None], b, rho), axis=0))
            return -2 * (table * np.log(np.maximum(cells, 1e-300))).sum()

        return optimize.minimize(at, [row.estimate for row in result.thresholds]).fun

    df = (table.sum() - 2) * 3 / (2 * len(table) - 1)
    rise = deviance(result.conf_low) - deviance(min(result.estimate, 1 - 1e-9))
    assert math.sqrt(rise) == approx(stats.t.isf(0.025, df), abs=0.005)


def test_a_plan_gives_the_default_analysis_its_precision(client):
    plan = client.sample_size_accuracy(sensitivity=0.9, prevalence=0.2, n=250)
    found = client.diagnostic_accuracy(tp=45, fn=5, fp=0, tn=200).sensitivity
    assert plan.precision_clopper_pearson == approx((found.conf_high - found.conf_low) / 2)
    precision = plan.precision_clopper_pearson + 1e-6
    again = client.sample_size_accuracy(sensitivity=0.9, prevalence=0.2, precision=precision)
    assert again.n_required < again.n_clopper_pearson == 250
    assert "250 subjects are expected" in again.sentences().results
