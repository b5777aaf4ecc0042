"""The score test that stands in for the likelihood ratio where grades are sparse."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from benchmarks.ordinal_errors import graded, proportional_odds
from benchmarks.viewing import viewing
from tests.answers import codes


@pytest.mark.parametrize("threshold", ["flexible", "equidistant"])
@pytest.mark.parametrize(("link", "law"), [("logit", stats.logistic), ("probit", stats.norm)])
def test_the_statistic_is_raos(client, link, law, threshold):
    table = graded(1, rows=70, grades=4).assign(weight=1 + np.arange(70) % 2)
    options = {"scale": "~ z", "weights": "weight", "link": link, "threshold": threshold}
    fit = client.clm(table, formula="grade ~ x + z", **options)
    x, z, weight = (table[name].to_numpy()[:, None] for name in ("x", "z", "weight"))
    pattern = np.eye(3) if threshold == "flexible" else np.array([[1, 1, 1], [0, 1, 2]])

    def chances(parameters):
        own, by_x, (effect, log_scale) = np.split(parameters, [len(pattern), 2 * len(pattern)])
        cuts = (own @ pattern - x * (by_x @ pattern) - z * effect) / np.exp(z * log_scale)
        return np.diff(law.cdf(cuts), prepend=0, append=1)

    of_x, *others = (row.estimate for row in fit.coefficients)
    common = np.linalg.lstsq(pattern.T, np.full(3, of_x))[0]
    at = np.array([*(row.estimate for row in fit.thresholds), *common, *others])
    slopes = np.array([chances(at + h) - chances(at - h) for h in 1e-6 * np.eye(len(at))]) / 2e-6
    relative = slopes / chances(at) * weight
    score = relative[:, np.arange(70), table.grade].sum(axis=1)
    information = np.einsum("aij,bij->ab", relative, slopes)
    found = fit.nominal_test[0]
    assert found.statistic == approx(score @ np.linalg.solve(information, score), rel=1e-5)
    assert found.df == len(pattern) - 1


def test_true_models_are_seldom_rejected_on_sparse_grades(client):
    studies = [proportional_odds(client, seed, rows=60, grades=7) for seed in range(60)]
    assert sum(study["one"] for study in studies) <= 6
    assert sum(bool(study["one, as_r"]) for study in studies) > 6


def test_the_answer_keeps_rs_test_and_names_its_own(client):
    table = graded(2, rows=60, grades=5)
    sound, in_r = (client.clm(table, formula="grade ~ x", as_r=x) for x in (False, True))
    [kept] = (row for row in sound.info.r_figures if row.table == "nominal_test")
    assert kept.p_value == in_r.nominal_test[0].p_value != sound.nominal_test[0].p_value
    assert "score test" in str(sound.sentences())
    assert "likelihood-ratio test of" not in str(sound.sentences())


def test_a_factor_of_full_cells_and_a_large_study_keep_the_likelihood_ratio(client):
    for rows, formula in ((200, "grade ~ I(x > 0)"), (1000, "grade ~ x + z")):
        table = graded(3, rows=rows, grades=5)
        sound, in_r = (client.clm(table, formula=formula, as_r=x) for x in (False, True))
        assert sound.nominal_test == in_r.nominal_test


def test_a_factor_of_thin_cells_has_pearsons_statistic_against_the_fitted_table(client):
    """Each level's own thresholds fit its grades exactly, so that is what the score test is."""
    table = graded(3, rows=60, grades=5).assign(level=np.arange(60) % 3)
    fit = client.clm(table, formula="grade ~ factor(level)", newdata={"level": [0, 1, 2]})
    expected = 20 * np.array([row.estimate for row in fit.predictions])
    observed = np.bincount(5 * table.level + table.grade, minlength=15)
    [test] = fit.nominal_test
    assert (test.statistic, test.df) == approx((((observed - expected) ** 2 / expected).sum(), 6))
    assert [row.table for row in fit.info.r_figures].count("nominal_test") == 1


def test_a_long_scale_is_tested_without_a_refit(client):
    table = graded(4, rows=550, grades=5).assign(grade=lambda own: own.latent.rank() // 10)
    found = client.clm(table[table.grade < 55], formula="grade ~ x + z")
    assert [test.df for test in (*found.nominal_test, found.nominal_test_all)] == [53, 53, 106]


def test_with_random_effects_a_slope_on_sparse_grades_is_not_tested(client):
    formula = "score ~ processing + log(dose) + (1 | patient)"
    found = client.clmm(viewing(1, 3, 15), formula=formula, nominal_test=True)
    assert [test.p_value is None for test in found.nominal_test] == [False, True]
    assert "no_nominal_test" in codes(found)
