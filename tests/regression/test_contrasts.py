"""Contrasts from C(), where reports must not take a column for a level."""

from pathlib import Path

import pandas as pd
import pytest

import radstat

COHORT = pd.read_csv(Path(__file__).parents[1] / "recorded/tables/regression_cohort.csv")


def numbers(rows):
    return pytest.approx([row.estimate for row in rows], rel=1e-5)


@pytest.mark.parametrize(
    ("rpc", "outcome", "options"),
    [("glm", "event", {"family": "binomial"}), ("coxph", "Surv(months, died)", {})],
)
def test_reports_compare_the_levels(client, rpc, outcome, options):
    plain, summed = (
        getattr(client, rpc)(
            COHORT, formula=f"{outcome} ~ {arm}", emmeans="pairwise ~ arm", **options
        )
        for arm in ("arm", "C(arm, sum)")
    )
    assert [row.estimate for row in summed.ratios[-2:]] == numbers(plain.ratios[-2:])
    assert [row.estimate for row in summed.marginal_contrasts] == numbers(plain.marginal_contrasts)
    said = summed.sentences()
    assert "B vs a" in said.results
    assert "sum)1" not in said.results
    assert "without a reference level" in said.methods
    assert not summed.info.reference


def test_another_base_is_a_reference_level(client):
    fit = client.lm(COHORT, formula="y ~ C(arm, treatment, base = 2)")
    assert [x.reference for x in fit.info.model.coefficients[1:]] == ["B", "B"]
    assert fit.bases is None


def test_named_contrasts_suit_the_levels_that_are_left(client):
    fit = client.lm(COHORT.assign(y=COHORT.y.where(COHORT.arm != "B")), formula="y ~ C(arm, sum)")
    means = COHORT.groupby("arm").y.mean()
    assert fit.coefficients[1].estimate == pytest.approx((means["a"] - means["c"]) / 2)


def test_a_univariable_table_compares_the_levels(client):
    plain, summed = (
        client.univariable_table(COHORT, formula=f"y ~ {arm} + size", model="linear").rows
        for arm in ("arm", "C(arm, helmert)")
    )
    assert [row.estimate for row in summed if row.estimate] == numbers(
        x for x in plain if x.estimate
    )


def test_a_pair_is_reported_as_two_paired_columns_are(client):
    pair = client.t_test(COHORT, formula="Pair(y2, y3) ~ 1")
    columns = client.t_test(COHORT, x="y2", y="y3", paired=True)
    assert pair.sentences() == columns.sentences()


@pytest.mark.parametrize(
    ("right", "words"),
    [
        ("C(arm, c(1, -1))", "one for each of the levels"),
        ("C(arm, c(1, 1, 1))", "constant"),
        ("C(arm, 'contr.mine')", "names no contrasts"),
        ("C(arm, sum, base = 2)", "base goes with"),
        ("C(arm, matrix(1:5, 3))", "do not fill"),
        ("C(arm, matrix(1:6, 3, dimnames = list(NULL, 'a')))", "give a name"),
        ("C(arm, size)", "written out"),
        ("C(1, sum)", "made from a column"),
        ("factor(C(arm, sum))", "inside an expression"),
        ("I(size + list())", "only for contrasts"),
        ("Pair(size, age)", "does not take"),
    ],
)
def test_refusals(client, right, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        client.lm(COHORT, formula=f"y ~ {right}")
