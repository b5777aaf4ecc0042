"""Layouts, edge cases, and what the new analyses share with the older ones."""

import json
import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import radstat
from benchmarks import biomarkers_errors as simulated
from benchmarks.levels import rates
from radstat.cli import main

TABLES = Path(__file__).parents[1] / "recorded/tables"
WIDE = pd.read_csv(TABLES / "biomarkers_rounded.csv")
LONG = pd.read_csv(TABLES / "biomarkers_long.csv")
READERS = {"subject": "lesion", "rater": "reader"}
GRADES = ["g1", "g2", "g3", "g4"]


def limits(row):
    return row.estimate, row.conf_low, row.conf_high


def codes(result):
    return {warning.code for warning in result.info.warnings}


def test_unequal_repeats_by_hand(client):
    table = {"id": [1, 1, 2, 2, 2, 3], "size": [9, 11, 18, 20, 22, 30]}
    result = client.repeatability(table, subject="id", rating="size")
    assert result.within_sd.estimate == pytest.approx(math.sqrt((2 + 8) / 3))
    assert result.within_cv.estimate == pytest.approx(math.sqrt((2 / 100 + 8 / 400) / 3))
    between = 100 - 10 / 3 * (1 / 2 + 1 / 3 + 1) / 3
    assert result.intra_rater_icc.estimate == pytest.approx(between / (between + 10 / 3))
    assert (result.n_subjects, result.reproducibility_sd) == (3, None)


def test_readers_by_sessions_in_a_long_table(client):
    long = LONG.melt(["lesion", "reader"], ["first", "second"], "session", "size")
    found = client.repeatability(long, **READERS, rating="size", occasion="session")
    wide = client.repeatability(LONG, **READERS, columns=["first", "second"])
    assert [*map(limits, found.measures)] == [pytest.approx(limits(x)) for x in wide.measures]
    alone = client.repeatability(long[long.reader == "B"], subject="lesion", rating="size")
    assert limits(found.by_rater[3]) == pytest.approx(limits(alone.within_sd))
    twice = pd.concat([long, long.head(1)])
    with pytest.raises(radstat.InvalidArgument, match=r"rated twice.*`occasion`"):
        client.repeatability(twice, **READERS, rating="size", occasion="session")


def test_one_session_gives_the_icc_and_says_what_was_dropped(client):
    result = client.repeatability(LONG, **READERS, rating="gappy")
    icc = client.icc(LONG, **READERS, rating="gappy")
    assert limits(result.inter_rater_icc) == pytest.approx(limits(icc.forms[1]))
    assert (result.info.n, result.info.dropped) == (icc.info.n, icc.info.dropped)
    assert result.within_sd is None


def test_values_below_zero_have_no_cv_and_no_ratio(client):
    centred = WIDE[["a1", "a2"]] - 20
    assert client.repeatability(centred, columns=["a1", "a2"]).within_cv is None
    with pytest.raises(radstat.InvalidArgument, match="not positive"):
        client.repeatability(centred, columns=["a1", "a2"], scale="ratio")


def test_equal_repeats_have_no_interval(client):
    table = dict.fromkeys("abc", WIDE.a1)
    result = client.repeatability(table, columns=list(table))
    assert limits(result.within_sd) == (0, None, None)
    assert limits(client.limits_of_agreement(table, columns=list(table)).with_mean)[0] == 0
    lines = client.method_comparison(table, x="a", y="b")
    assert limits(lines.concordance) == (1, None, None)
    assert (lines.deming[1].estimate, lines.passing_bablok[1].estimate) == (1, 1)
    assert "zero_variance" in codes(result) & codes(lines)


def test_passing_bablok_ignores_an_outlier_and_the_origin(client):
    plain = client.method_comparison(WIDE, x="a1", y="b1").passing_bablok
    wrong = WIDE.assign(b1=WIDE.b1.mask(WIDE.index == 0, 1e4))
    moved = client.method_comparison(wrong, x="a1", y="b1").passing_bablok
    assert moved[1].estimate == pytest.approx(plain[1].estimate, rel=0.02)
    centred = WIDE[["a1", "b1"]] - WIDE.a1.median()
    intercept, slope = client.method_comparison(centred, x="a1", y="b1").passing_bablok
    assert slope.estimate == pytest.approx(plain[1].estimate, rel=1e-3)
    assert intercept.conf_high - intercept.conf_low > 0.5  # The slope alone would give about 0.


def test_three_pairs_cannot_bound_a_line(client):
    result = client.method_comparison(WIDE.head(3), x="a1", y="b1")
    assert limits(result.passing_bablok[1])[1:] == (-math.inf, math.inf)
    assert "too_few_cases" in codes(result)


def test_the_kappas_are_cohens_and_fleisss_where_those_apply(client):
    two = client.rater_agreement(WIDE.dropna(subset="g2"), columns=GRADES[:2], weights="linear")
    cohen = client.cohen_kappa(WIDE, x="g1", y="g2", weights="linear")
    assert two.conger.estimate == pytest.approx(cohen.estimate)
    several = client.rater_agreement(WIDE.dropna(subset=GRADES), columns=GRADES)
    fleiss = client.fleiss_kappa(WIDE, columns=GRADES)
    assert (several.fleiss.estimate, several.fleiss.std_error) == pytest.approx(
        (fleiss.estimate, fleiss.std_error)
    )


def test_unused_grades_do_not_change_alpha(client):
    """So many take the path for sparse tables."""
    options = {"columns": GRADES, "weights": "quadratic"}
    short = client.rater_agreement(WIDE, **options)
    long = client.rater_agreement(WIDE, **options, levels=list(range(1, 200)))
    assert limits(long.krippendorff) == pytest.approx(limits(short.krippendorff))


def test_ac1_has_an_interval_when_every_rating_is_the_same(client):
    table = dict.fromkeys("ab", ["benign"] * 30)
    result = client.rater_agreement(table, columns=["a", "b"], levels=["benign", "malignant"])
    assert result.gwet.estimate == result.gwet.conf_high == 1
    assert 0.7 < result.gwet.conf_low < 0.9
    assert result.fleiss.estimate is None


def test_words_need_an_order_for_weights(client):
    words = WIDE[GRADES].replace({1: "low", 2: "mid", 3: "high", 5: "top"})
    with pytest.raises(radstat.InvalidArgument, match="need an order"):
        client.rater_agreement(words, columns=GRADES, weights="linear")


@pytest.mark.parametrize("average", [False, True])
def test_each_feature_has_the_interval_that_icc_gives(client, average):
    table = LONG.assign(flat=3.0, by_reader=LONG.reader == "A", empty=np.nan)
    features = ["first", "gappy", "flat", "by_reader", "empty"]
    result = client.feature_icc(table, features=features, **READERS, average=average, cutoff=0.5)
    for row in result.features[:-1]:
        alone = client.icc(table, **READERS, rating=row.term).forms[4 if average else 1]
        assert limits(row) == pytest.approx(limits(alone))
    assert (result.features[-1].n, result.features[-1].estimate) == (0, None)
    assert list(result.reliable) == ["first", "gappy"]


def test_the_command_line_takes_patterns(tmp_path, capsys):
    LONG.rename(columns={"first": "f[1]", "second": "f[2]"}).to_csv(tmp_path / "t.csv", index=False)
    options = "--subject lesion --rater reader --features f[2] f[* --json"
    assert not main(["feature-icc", str(tmp_path / "t.csv"), *options.split()])
    rows = json.loads(capsys.readouterr().out)["features"]
    assert [row["term"] for row in rows] == ["f[2]", "f[1]"]


@pytest.mark.parametrize(
    ("rpc", "arguments", "cell"),
    [
        ("repeatability", {"columns": ["first", "second"]}, "Reproducibility across readers"),
        ("method_comparison", {"rating": "first", "subset": "reader != 'C'"}, "Deming regression"),
        ("limits_of_agreement", {"rating": "first", "scale": "ratio"}, "Between two readers"),
        ("rater_agreement", {"rating": "grade"}, "Gwet's AC1"),
        ("feature_icc", {"features": ["first", "gappy"]}, "Excellent"),
    ],
)
def test_each_has_a_table_and_a_figure(client, rpc, arguments, cell):
    result = getattr(client, rpc)(LONG, **READERS, **arguments)
    assert cell in str(result.journal_tables()[0])
    assert result.plot().axes[0].lines


@pytest.mark.parametrize(
    ("aim", "outcome", "subset", "rpc"),
    [
        ("agreement", "first", "", "LimitsOfAgreement"),
        ("agreement", "first", "reader != 'C'", "MethodComparison"),
        ("agreement", "grade", "", "RaterAgreement"),
        ("repeatability", "first", "", "Repeatability"),
    ],
)
def test_the_advised_analysis_runs(client, aim, outcome, subset, rpc):
    advice = client.recommend_method(
        LONG, outcome=outcome, predictors=["reader"], repeats=["lesion"], aim=aim, subset=subset
    )
    assert advice.rpc == rpc
    arguments = {use.argument: use.column for use in advice.columns}
    arguments |= {"weights": advice.weights} if advice.weights else {}
    run = getattr(client, radstat.contract.snake_case(rpc))
    assert run(LONG, **arguments, subset=subset).n_subjects == 15


@pytest.mark.parametrize(
    ("study", "setting", "measure"),
    [
        (
            simulated.retest,
            {"n": 30, "most": 2, "errors": "proportional", "sd": 5},
            "within-subject SD, proportional",
        ),
        (
            simulated.two_methods,
            {"n": 25, "errors": "proportional", "sd": 2, "shift": 1},
            "concordance, proportional",
        ),
        (
            simulated.several_raters,
            {"n": 20, "raters": 2, "rho": 0.99, "kind": ("even", "unweighted"), "missing": 0},
            "gwet",
        ),
    ],
)
def test_the_default_holds_where_the_textbook_interval_fails(study, setting, measure):
    in_r, default = rates(study, 250, 1, **setting)[measure]
    assert in_r > 0.1
    assert default < 0.08
