"""Robust intervals and likelihood ratios in small studies."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from benchmarks.model_rates import rates
from benchmarks.regression_errors import clustered, cohort
from tests.answers import codes


def study(n, **design):
    return pd.DataFrame(cohort(np.random.default_rng(1), n, **design)).astype(
        {"arm": int, "site_arm": int}
    )


def by_the_definition(x, y, clusters, contrast):
    """Bell and McCaffrey's standard error and degrees of freedom, from matrices of rows by rows."""
    maker = np.eye(len(x)) - x @ np.linalg.pinv(x)
    columns = []
    for own in (clusters == g for g in np.unique(clusters)):
        values, vectors = np.linalg.eigh(maker[np.ix_(own, own)])
        roots = np.where(values > 1e-9, np.abs(values) + 1e-300, np.inf) ** -0.5
        columns.append(
            maker[:, own] @ (vectors * roots) @ vectors.T @ (contrast @ np.linalg.pinv(x))[own]
        )
    values = np.linalg.eigvalsh(np.array(columns) @ np.array(columns).T)
    return np.linalg.norm(np.array(columns) @ y), values.sum() ** 2 / (values @ values)


@pytest.mark.parametrize("options", [{"cluster": "site"}, {"vcov": "hc0"}])
def test_errors_and_degrees_of_freedom_follow_the_definition(client, options):
    table = study(24, sites=6, uneven=True, skewed=True)
    fit = client.lm(table, formula="y ~ site_arm + x", contrasts=["site_arm - x"], **options)
    x = np.column_stack([np.ones(24), table.site_arm, table.x])
    clusters = table.site if "cluster" in options else table.index
    for row, contrast in zip(
        [*fit.coefficients, *fit.contrasts], [*np.eye(3), [0, 1, -1]], strict=True
    ):
        error, df = by_the_definition(x, table.y, clusters, np.array(contrast))
        assert row.estimate / row.statistic == approx(error)
        assert row.df == approx(df, rel=0.02 if "vcov" in options else 1e-6)


def test_equal_clusters_give_hotellings_test_of_their_own_effects(client):
    table = study(90, sites=6).assign(level=list("abc") * 30)
    fit = client.lm(table, formula="y ~ level", cluster="site")
    means = table.pivot_table("y", "site", "level").to_numpy()
    gaps = means[:, 1:] - means[:, :1]
    t_squared = 6 * gaps.mean(axis=0) @ np.linalg.solve(np.cov(gaps.T), gaps.mean(axis=0))
    assert (fit.test.statistic, fit.test.df2) == approx((t_squared * 4 / 10, 4))
    assert fit.coefficients[1].p_value == approx(stats.ttest_1samp(gaps[:, 0], 0).pvalue)


def test_one_treated_site_has_no_interval(client):
    table = study(120, sites=6)
    fit = client.lm(table, formula="y ~ I(site == 0) + arm", cluster="site")
    assert [row.p_value is None for row in fit.coefficients] == [False, True, False]
    assert "full_leverage" in codes(fit)


@pytest.mark.parametrize(
    ("name", "outcome", "options"),
    [
        ("glm", "event", {"family": "binomial"}),
        ("coxph", "Surv(time, died)", {}),
        ("survreg", "Surv(time, died)", {}),
    ],
)
def test_few_clusters_depart_and_many_do_not(client, name, outcome, options):
    options = options | {"formula": f"{outcome} ~ site_arm", "cluster": "site"}
    few, analysis = study(300, sites=6), getattr(client, name)
    own, in_r = analysis(few, **options), analysis(few, **options, as_r=True)
    assert [r.std_error for r in own.coefficients] == [r.std_error for r in in_r.coefficients]
    assert own.ratios[-1].df == approx(4, abs=0.5)  # Two groups of three sites.
    assert in_r.ratios[-1].conf_low in [row.conf_low for row in own.info.r_figures]
    departures = analysis(study(1200, sites=300), **options).info.r_figures
    assert {row.table for row in departures} <= {"auc"}  # That allows for the fitting.


@pytest.mark.parametrize("model", ["lm", "logistic", "coxph", "survreg"])
def test_five_uneven_clusters_hold_the_level_that_r_misses(model):
    found = rates(lambda r: clustered(r, model, n=100, sites=5, uneven=True), 150)
    in_r, default, _ = np.mean([found["between rejects"], found["within rejects"]], axis=0)
    assert default < 0.075
    assert in_r > 0.12


def test_a_gaussian_profile_is_the_linear_models_interval(client):
    table = study(15)
    row = client.glm(table, formula="y ~ x", family="gaussian").coefficients[1]
    exact = client.lm(table, formula="y ~ x").coefficients[1]
    assert (row.conf_low, row.conf_high) == approx((exact.conf_low, exact.conf_high), rel=1e-5)


def test_a_likelihood_ratio_of_few_rows_is_divided_by_bartletts_factor(client):
    options = {"formula": "choice ~ x + arm", "reduced": "~ x"}
    own, in_r = (client.multinom(study(20), **options, as_r=flag) for flag in (False, True))
    assert own.comparison.statistic == approx(in_r.comparison.statistic / (1 + 5 / 20))
    assert not client.multinom(study(200), **options).info.corrections


@pytest.mark.parametrize(
    ("name", "outcome", "options"), [("glm", "event", {"family": "binomial"}), ("clm", "grade", {})]
)
def test_a_profile_of_few_rows_agrees_with_the_corrected_test(client, name, outcome, options):
    analysis, options = getattr(client, name), options | {"formula": f"{outcome} ~ arm + x"}
    test = analysis(study(20), **options, reduced="~ arm").comparison
    row = analysis(study(20), **options, conf_level=1 - test.p_value).coefficients[-1]
    assert min(abs(row.conf_low), abs(row.conf_high)) == approx(0, abs=1e-4)


def test_the_univariable_table_has_the_joint_models_own_limits(client):
    for as_r in (False, True):
        options = {"formula": "event ~ arm + x", "as_r": as_r}
        table = client.univariable_table(study(20), **options, model="logistic")
        joint = client.glm(study(20), **options, family="binomial")
        assert table.rows[-1].adj_conf_high == approx(joint.ratios[-1].conf_high)
        assert bool(table.info.corrections) != as_r
