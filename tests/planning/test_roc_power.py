"""`power_roc_test` against the analyses that it plans for, and those analyses' margins."""

import numpy as np
import pandas as pd
import pytest

import radstat
from benchmarks.roc_planning_errors import achieved

TWO = {"auc": 0.85, "auc2": 0.75, "correlation": 0.5}


@pytest.mark.parametrize("plan", [{"auc": 0.75, "sd_ratio": 2, "kappa": 4}, TWO])
def test_a_plan_has_its_power(plan):
    power, _ = achieved(plan, as_r=False, studies=250)
    assert 0.74 < power < 0.88


@pytest.mark.parametrize(
    "plan", [{"auc": 0.8, "null_value": 0.7}, TWO, TWO | {"auc": 0.75, "margin": 0.08}]
)
def test_each_quantity_is_found_from_the_others(client, plan):
    power = client.power_roc_test(**plan, n_diseased=60, n_healthy=120).power
    assert client.power_roc_test(**plan, kappa=2, power=power).n_diseased == 60
    sized = {"n_diseased": 60, "kappa": 2, "power": power}
    assert client.power_roc_test(**plan, **sized).sig_level == pytest.approx(0.05)
    assert client.power_roc_test(**plan | {"auc": None}, **sized).auc == pytest.approx(plan["auc"])


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({"auc": 0.8, "auc2": 0.7}, "`correlation`"),
        ({"auc": 0.8, "margin": 0.1}, "for two areas"),
        ({"auc": 0.7, "null_value": 0.8}, "no effect"),
        (TWO | {"auc": 0.6, "margin": 0.05}, "no effect"),
    ],
)
def test_refusals(client, plan, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        client.power_roc_test(**plan, power=0.8)


def test_a_margin_at_the_lower_limit_is_just_met(client):
    random, truth = np.random.default_rng(4), np.arange(80) % 2
    table = pd.DataFrame({name: truth + random.normal(size=80) for name in "xy"})
    table = table.assign(truth=truth, site=np.repeat(["a", "b"], 40))
    for sides in ({"y": "y"}, {"group": "site", "reference": "a"}):
        margin = -client.roc_test(table, x="x", **sides).conf_low
        result = client.roc_test(table, x="x", **sides, margin=margin)
        assert result.non_inferiority.p_value == pytest.approx(0.025)
    assert result.non_inferiority.term == "b - a"

    grading = {"formula": "x ~ site", "reference": "b"}
    margin = 0.5 - client.vgc(table, **grading).auc.conf_low
    result = client.vgc(table, **grading, margin=margin)
    assert result.non_inferiority.p_value == pytest.approx(0.025)
    wider = client.vgc(table, **grading, margin=margin + 0.01)
    assert "Non-inferiority was shown for a against b" in wider.sentences().results
    with pytest.raises(radstat.InvalidArgument, match="needs a direction"):
        client.vgc(table, formula="x ~ site", margin=0.1)
    with pytest.raises(radstat.InvalidArgument, match="needs a direction"):
        client.roc_test(table, x="x", group="site", margin=0.1)
