"""The log-rank test and Gray's, where a group has few events."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from benchmarks.log_rank_errors import cohort, gray, log_rank
from benchmarks.model_rates import rates

FORMULA = "Surv(time, died) ~ group"


def groups_of(*sizes, **design):
    return pd.DataFrame(cohort(np.random.default_rng(2), sizes, **design))


def test_the_corrected_statistic_by_hand(client):
    """B's last event, when it is alone at risk, does not count."""
    test = client.survdiff({"time": [1, 2, 3, 4], "arm": list("ABAB")}, formula="Surv(time) ~ arm")
    pearson = (2 / 3) ** 2 * (3 / 4 + 3 / 5)
    deviance = 2 * (2 * np.log(2 / (4 / 3)) + np.log(1 / (5 / 3)))
    williams = 1 + (1 / 2 + 3 / 5 - 3 / 11) / 6
    [in_r] = test.info.r_figures
    assert in_r.statistic == approx(8 / 13)
    assert test.statistic == approx(8 / 13 * deviance / williams / pearson)


def test_twelve_small_groups_hold_the_level_that_r_misses():
    in_r, default, _ = rates(lambda random: log_rank(random, sizes=[6] * 12), 500)["rejects"]
    assert default < 0.075 < 0.1 < in_r


def test_curves_have_the_same_test_and_carry_rs(client):
    table = groups_of(5, 40, 40, ratio=4)
    found = []
    for as_r in False, True:
        test = client.survdiff(table, formula=FORMULA, as_r=as_r)
        curves = client.survfit(table, formula=FORMULA, as_r=as_r)
        assert curves.log_rank.p_value == approx(test.p_value)
        kept = [row.p_value for row in curves.info.r_figures if row.table == "log_rank"]
        found.append((test.p_value, kept))
    (default, kept), (in_r, none) = found
    assert default > in_r
    assert (kept, none) == (approx([in_r]), [])


@pytest.mark.parametrize("rho", [0, 1])
@pytest.mark.parametrize("sizes", [(30, 30), (25, 500), (40, 60, 80, 100)])
def test_groups_of_ordinary_size_keep_rs_test(client, sizes, rho):
    table = groups_of(*sizes, ratio=3)
    own, in_r = (client.survdiff(table, formula=FORMULA, rho=rho, as_r=x) for x in (False, True))
    assert (own.p_value, own.info.corrections) == (in_r.p_value, in_r.info.corrections)


def test_grays_test_of_twelve_small_groups_holds_the_level_that_r_misses():
    in_r, default, _ = rates(lambda random: gray(random, sizes=[5, 10, 20] * 4), 200)["cause 2"]
    assert default < 0.075 < 0.09 < in_r


def test_grays_test_of_groups_of_ordinary_size_is_rs(client):
    options = {"time": "time", "event": "cause", "by": "group"}
    own, in_r = (client.cuminc(groups_of(100, 300), as_r=x, **options) for x in (False, True))
    assert own.tests == in_r.tests
