import numpy as np
import pandas as pd
import pytest

import radstat


def test_the_curves_are_cumincs_and_sum_to_one_with_survival(client, cohort):
    fit = client.survfit(cohort, formula="Surv(time, cause) ~ 1", censored="alive", times=[9, 30])
    other = client.cuminc(cohort, time="time", event="cause", censored="alive", times=[9, 30])
    estimates = [point.estimate for point in fit.incidence_at_times]
    assert estimates == pytest.approx([point.estimate for point in other.at_times])
    assert sum(np.array(x.incidence) for x in fit.incidence) + fit.curves[0].surv == pytest.approx(
        1
    )
    assert "Aalen-Johansen" in fit.sentences().methods


def test_without_censoring_the_variance_is_a_shares(client):
    table = pd.DataFrame({"time": np.arange(40) // 3 + 1, "cause": [1, 2, 2, 2] * 10})
    fit = client.survfit(table, formula="Surv(time, factor(cause, 0:2)) ~ 1")
    for curve in fit.incidence:
        share = np.array(curve.incidence)
        assert curve.variance == pytest.approx(share * (1 - share) / 40)


@pytest.mark.parametrize(
    ("outcome", "refusal"),
    [
        ("Surv(time, cause)", "`censored`"),
        ('Surv(time, factor(ifelse(died, "cancer", "censored")))', "`censored`"),
        ("Surv(entry, time, factor(cause))", "without start times"),
    ],
)
def test_censoring_is_never_guessed(client, cohort, outcome, refusal):
    with pytest.raises(radstat.RadstatError, match=refusal):
        client.survfit(cohort, formula=f"{outcome} ~ 1")


def test_grays_test_where_the_pooled_incidence_reaches_one(client):
    """It does at time 6, with two groups left, so that its hazard is then infinite."""
    table = {"time": np.arange(1, 9), "event": np.ones(8), "arm": list("aaaabcbc")}
    assert client.cuminc(table, by="arm").tests[0].statistic is None
    in_cmprsk = 5.380926289
    test = client.cuminc(table, by="arm", rho=2, as_r=True).tests[0]
    assert test.statistic == pytest.approx(in_cmprsk)
