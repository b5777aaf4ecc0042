"""Error strata and several outcomes, beyond R's recorded tables."""

from pathlib import Path

import pandas as pd
import pytest
from scipy import stats

import radstat

SCANS = pd.read_csv(Path(__file__).parents[1] / "recorded/tables/linear_scans.csv")
BY_DOSE = "cnr ~ dose + Error(patient / dose)"


def row(result, term):
    return [x for x in result.terms if x.term == term][-1]


def codes(result):
    return [warning.code for warning in result.info.warnings]


def test_the_default_is_greenhouse_and_geissers(client):
    fit, in_r = (client.aov(SCANS, formula=BY_DOSE, as_r=x) for x in (False, True))
    assert row(fit, "dose").p_value == fit.sphericity[0].gg_p_value > row(in_r, "dose").p_value
    assert fit.info.r_figures[0].p_value == row(in_r, "dose").p_value
    assert "Greenhouse" in fit.sentences().methods
    assert "assumed sphericity" in in_r.sentences().methods


@pytest.mark.parametrize("strata", ["patient", "patient / (kernel * dose)"])
def test_two_conditions_give_the_paired_t_test(client, strata):
    fit = client.aov(SCANS, formula=f"cnr ~ dose + kernel + Error({strata})")
    means = SCANS.pivot_table("cnr", "patient", "kernel")
    assert row(fit, "kernel").p_value == pytest.approx(stats.ttest_rel(means.sharp, means.soft)[1])


def test_the_order_of_rows_does_not_matter(client):
    formula = "gappy ~ sex * dose + Error(patient / dose)"
    first, second = (client.aov(x, formula=formula) for x in (SCANS, SCANS[::-1]))
    assert row(first, "dose").p_value == pytest.approx(row(second, "dose").p_value)
    assert "unbalanced_subjects" in codes(first)


def test_without_complete_subjects_the_answer_says_what_it_assumes(client):
    some = SCANS[SCANS.dose != "d" + (SCANS.patient % 4 + 1).astype(str)]
    fit = client.aov(some, formula=BY_DOSE)
    assert "sphericity_assumed" in codes(fit)
    assert [x.is_partial for x in fit.terms if x.term == "dose"] == [True, False]
    assert fit.sentences().results.count("The test of dose") == 1


def test_an_outcome_without_error_has_no_test(client):
    fit = client.aov(SCANS.assign(cnr=SCANS.mgy + SCANS.patient), formula=BY_DOSE)
    assert row(fit, "dose").p_value is None
    assert "perfect_fit" in codes(fit)


@pytest.mark.parametrize(
    ("right", "words"),
    [
        ("mgy + Error(patient / mgy)", "factor"),
        ("dose + Error(patient) + Error(kernel)", "one Error"),
        ("dose * Error(patient)", "one Error"),
        ("dose + Error(1)", "holds groupings"),
        ("dose - 1 + Error(patient)", "intercept"),
    ],
)
def test_refusals(client, right, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        client.aov(SCANS, formula=f"cnr ~ {right}")


def test_each_of_several_outcomes_is_reported_as_it_would_be_alone(client):
    options = {"weights": "mgy", "newdata": {"dose": ["d2"]}}
    both = client.lm(SCANS, formula="cbind(cnr, bmi) ~ C(dose, sum)", **options)
    alone = client.lm(SCANS, formula="bmi ~ C(dose, sum)", **options)
    assert both.predictions[1].outcome == "bmi"
    assert both.predictions[1].pred_low == pytest.approx(alone.predictions[0].pred_low)
    assert both.vcov.values[-1] == pytest.approx(alone.vcov.values[-1])
    assert both.bases.tests[1].p_value == pytest.approx(alone.bases.tests[0].p_value)
    assert "d2 vs d1 on bmi" in both.sentences().results
    with pytest.raises(radstat.InvalidArgument, match="for one outcome"):
        client.lm(SCANS, formula="cbind(cnr, bmi) ~ dose", cluster="patient")
