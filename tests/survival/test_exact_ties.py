import itertools

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, special, stats

import radstat
from radstat_server.numerics.survival.exact_ties import ExactLikelihood
from radstat_server.numerics.survival.risk_sets import RiskSets


def test_the_likelihood_is_the_sum_over_every_subset(client):
    rng = np.random.default_rng(1)
    table = pd.DataFrame({"set": np.repeat(range(12), 7), "x": rng.normal(size=84)})
    table["case"] = rng.random(84) < special.expit(table.x)
    fit = client.clogit(table, formula="case ~ x + strata(set)")
    beta, total = fit.coefficients[0].estimate, 0
    for _, own in table.groupby("set"):
        sums = [sum(drawn) for drawn in itertools.combinations(own.x, own.case.sum())]
        total += beta * own.x[own.case].sum() - special.logsumexp(beta * np.array(sums))
    assert fit.log_lik == pytest.approx(total, rel=1e-12)
    assert fit.info.model.measure == "odds_ratio"
    assert "odds ratio" in fit.sentences().results


@pytest.mark.parametrize(("size", "cases"), [(9, 4), (60, 2), (60, 58), (40, 3)])
@pytest.mark.parametrize("beta", [0.0, 1.0, -12.0, 300.0])
def test_its_derivatives_are_the_moments_over_every_subset(size, cases, beta):
    x = np.random.default_rng(size).normal(size=size)
    none, event = np.zeros(size, dtype=int), np.arange(size) < cases
    sets = RiskSets(np.ones(1), none[:1], none, none + 1, event, np.ones(size))
    with np.errstate(over="ignore"):
        point = ExactLikelihood(sets, x[:, None], np.zeros(size), efron=False)(np.array([beta]))
    sums = np.array([sum(drawn) for drawn in itertools.combinations(x, cases)]) - x[event].sum()
    chances = special.softmax(beta * sums)
    mean = chances @ sums
    expected = [-special.logsumexp(beta * sums), -mean, chances @ (sums - mean) ** 2]
    found = [point.log_lik, point.score.item(), point.information.item()]
    assert found == pytest.approx(expected, rel=1e-10, abs=1e-14)


def test_one_large_table_gives_the_conditional_odds_ratio(client):
    """Its subsets number about 10^700."""
    x, case = np.repeat([1, 0, 1, 0], [600, 300, 500, 1100]), np.repeat([1, 0], [900, 1600])
    fit = client.clogit(pd.DataFrame({"x": x, "case": case}), formula="case ~ x")

    def law(odds):
        return stats.nchypergeom_fisher(2500, 1100, 900, odds)

    odds = optimize.brentq(lambda odds: law(odds).mean() - 600, 2, 8)
    assert fit.ratios[0].estimate == pytest.approx(odds, rel=1e-6)
    assert fit.coefficients[0].std_error == pytest.approx(1 / law(odds).std(), rel=1e-5)


def test_what_is_constant_in_each_set_or_separates_has_no_estimate(client):
    table = pd.DataFrame({"set": np.repeat(range(10), 4), "case": [1, 1, 0, 0] * 10})
    table["x"], table["age"] = np.sin(np.arange(40)), table.set * 1.1
    fit = client.clogit(table, formula="case ~ x + age + strata(set)")
    assert [row.estimate is None for row in fit.coefficients] == [False, True]
    fit = client.clogit(table, formula="case ~ I(case + x / 9) + strata(set)")
    assert fit.coefficients[0].estimate is None
    with pytest.raises(radstat.RadstatError, match="both a case and a control"):
        client.clogit(table, formula="case ~ x + strata(case)")


@pytest.mark.parametrize("asked", [{"cluster": "clinic"}, {"weights": "w"}, {"residuals": True}])
def test_what_the_exact_method_lacks_is_refused(client, cohort, asked):
    with pytest.raises(radstat.RadstatError, match="exact method"):
        client.coxph(cohort, formula="Surv(time, died) ~ age", ties="exact", **asked)


def test_too_large_a_set_is_refused(client):
    table = pd.DataFrame({"x": np.arange(3000.0), "case": [0, 1] * 1500})
    with pytest.raises(radstat.RadstatError, match="1,500 events in one set"):
        client.clogit(table, formula="case ~ x")


@pytest.mark.parametrize("rpc", ["survreg", "surv_spline"])
def test_intervals_with_a_status_are_those_with_open_ends(client, cohort, rpc):
    code = np.arange(len(cohort)) % 4
    table = cohort.assign(code=code, end=np.where(code == 3, cohort.time + 3, np.nan))
    table["low"] = table.time.where(code != 2)
    table["high"] = table.end.fillna(table.time.where(code != 0))
    fit, options = getattr(client, rpc), {"k": 1} if rpc == "surv_spline" else {}
    coded = fit(table, formula='Surv(time, end, code, type = "interval") ~ age', **options)
    plain = fit(table, formula='Surv(low, high, type = "interval2") ~ age', **options)
    assert (coded.info.n, coded.log_lik) == (len(table), plain.log_lik)
    with pytest.raises(radstat.RadstatError, match="the status is 0"):
        fit(table, formula='Surv(time, end, code + 1, type = "interval") ~ age')
