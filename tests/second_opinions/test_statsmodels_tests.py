"""Tests, agreement and power, against statsmodels."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from statsmodels.duration.survfunc import survdiff
from statsmodels.stats import (
    contingency_tables,
    inter_rater,
    multicomp,
    multitest,
    oneway,
    power,
    proportion,
    weightstats,
)

from tests.second_opinions.compared import column


@pytest.mark.parametrize("equal", [False, True])
def test_means(client, study, equal):
    ours = client.t_test(study, formula="y ~ treated", var_equal=equal)
    groups = [rows.y for _, rows in study.groupby("treated")]
    theirs = weightstats.ttest_ind(*groups, usevar="pooled" if equal else "unequal")
    assert (ours.statistic, ours.p_value, ours.df) == approx(theirs)

    ours = client.oneway_test(study, formula="y ~ arm", var_equal=equal)
    theirs = oneway.anova_oneway(study.y, study.arm, use_var="equal" if equal else "unequal")
    assert (ours.statistic, ours.p_value) == approx((theirs.statistic, theirs.pvalue))


def test_tukey(client, study):
    ours = client.tukey_hsd(study, formula="y ~ arm").differences
    theirs = multicomp.pairwise_tukeyhsd(study.y, study.arm)
    assert column(ours, "p_value") == approx(theirs.pvalues)
    assert column(ours, "conf_low") == approx(theirs.confint[:, 0])


@pytest.mark.parametrize(
    ("method", "name"),
    [
        ("holm", "holm"),
        ("hochberg", "simes-hochberg"),
        ("hommel", "hommel"),
        ("bonferroni", "bonferroni"),
        ("bh", "fdr_bh"),
        ("by", "fdr_by"),
    ],
)
def test_adjusted_p_values(client, method, name):
    p = np.random.default_rng(1).beta(0.3, 2, 30).round(3)
    assert client.p_adjust(p=p, method=method).p == approx(
        multitest.multipletests(p, method=name)[1]
    )


def test_mcnemar(client, study):
    ours = client.mcnemar_test(study, x="event", y="died", exact=True)
    counts = pd.crosstab(study.event, study.died)
    assert ours.exact_p_value == approx(contingency_tables.mcnemar(counts).pvalue)
    ours = client.mcnemar_test(study, x="event", y="died")
    assert ours.statistic == approx(contingency_tables.mcnemar(counts, exact=False).statistic)


@pytest.mark.parametrize(("interval", "name"), [("exact", "beta"), ("wilson", "wilson")])
def test_two_by_two_table(client, interval, name):
    ours = client.diagnostic_accuracy(tp=41, fn=9, fp=12, tn=88, interval=interval)
    limits = ours.sensitivity.conf_low, ours.sensitivity.conf_high
    assert limits == approx(proportion.proportion_confint(41, 50, method=name))
    table = contingency_tables.Table2x2([[41, 9], [12, 88]])
    assert ours.odds_ratio.estimate == approx(table.oddsratio)
    assert ours.lr_positive.estimate == approx(table.riskratio)


@pytest.mark.parametrize("weights", [None, "linear", "quadratic"])
def test_cohens_kappa(client, study, weights):
    table = study.assign(second=np.digitize(study.y, [-1, 0, 1]))
    ours = client.cohen_kappa(table, x="grade", y="second", weights=weights or "unweighted")
    theirs = inter_rater.cohens_kappa(pd.crosstab(table.grade, table.second), wt=weights)
    assert (ours.estimate, ours.std_error) == approx((theirs.kappa, theirs.std_kappa))


def test_fleiss_kappa(client, study):
    raters = ["event", "died", "treated"]
    counts, _ = inter_rater.aggregate_raters(study[raters])
    ours = client.fleiss_kappa(study, columns=raters)
    assert ours.estimate == approx(inter_rater.fleiss_kappa(counts))


def test_stratified_log_rank(client, study):
    ours = client.survdiff(study, formula="Surv(months, died) ~ arm + strata(treated)")
    theirs = survdiff(study.months, study.died, study.arm, strata=study.treated)
    assert (ours.statistic, ours.p_value) == approx(theirs)


def test_power(client):
    ours = client.power_t_test(n=20, delta=0.7, strict=True)
    assert ours.power == approx(power.TTestIndPower().power(0.7, 20, 0.05))
    ours = client.power_t_test(n=20, delta=0.7, type="paired", strict=True)
    assert ours.power == approx(power.TTestPower().power(0.7, 20, 0.05))
    ours = client.power_prop_test(n=80, p1=0.7, p2=0.85, strict=True)
    assert ours.power == approx(proportion.power_proportions_2indep(-0.15, 0.85, 80).power)
