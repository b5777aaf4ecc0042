import contextlib

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from benchmarks.image_quality_errors import true_area, viewing_study
from radstat import InvalidArgument, LimitExceeded
from tests.answers import codes

GRADES = ["poor", "fair", "good", "very good", "excellent"]
OVER_CASES = {"case": "patient", "observer": "observer"}


def test_a_table_of_counts_gives_the_median_and_mode_in_words(client):
    counts = {
        "image": [1] * 5 + [2] * 5,
        "contrast": GRADES * 2,
        "observers": [3, 8, 34, 9, 6, 14, 23, 8, 8, 7],
    }
    result = client.ordinal_summary(
        counts, formula="contrast ~ image", levels=GRADES, weights="observers"
    )
    found = [(g.group, g.n, g.q1, g.median, g.q3, g.mode) for g in result.groups]
    assert found == [
        ("1", 60, "good", "good", "good", "good"),
        ("2", 60, "fair", "fair", "good", "fair"),
    ]
    assert result.groups[0].mean_score == approx((3 + 16 + 102 + 36 + 30) / 60)
    assert codes(result) == []


def test_a_median_between_grades_and_tied_modes_are_both_given(client):
    table = {"grade": ["poor", "good", "good", "poor", "", None]}
    result = client.ordinal_summary(table, formula="grade ~ 1", levels=GRADES)
    [only] = result.groups
    assert (only.median, only.median_high) == ("poor", "good")
    assert (only.mode, only.tied_modes) == ("poor", "good")
    assert list(result.counts.values) == [2, 0, 2, 0, 0]
    assert (result.info.n, result.info.n_dropped) == (4, 2)
    assert codes(result) == ["missing_values", "median_between_grades", "tied_modes"]


@pytest.mark.parametrize(
    ("ratings", "levels", "grades", "mean"),
    [
        ([0, 10, 10, 5], None, ["0", "5", "10"], 6.25),
        (["2", "10", "10", "2"], None, ["2", "10"], 6),
        (["no", "yes", "yes", "yes"], None, ["no", "yes"], 0.75),
        ([1, 1, 1, 2], [3, 2, 1], ["3", "2", "1"], 2.75),
    ],
)
def test_numbers_score_as_themselves_and_other_scales_by_position(
    client, ratings, levels, grades, mean
):
    result = client.ordinal_summary({"y": ratings}, formula="y ~ 1", levels=levels)
    assert (list(result.levels), result.groups[0].mean_score) == (grades, mean)


def test_curve_and_area_by_hand(client):
    # Of the nine pairs, B wins six and ties two. Placements are 1/2, 5/6, 1 for either condition.
    table = {"y": [1, 2, 3, 2, 3, 4], "x": list("AAABBB")}
    result = client.vgc(table, formula="y ~ x", as_r=True)
    assert result.auc.estimate == approx(7 / 9)
    assert result.auc.std_error**2 == approx(2 * np.var([1 / 2, 5 / 6, 1], ddof=1) / 3)
    assert result.auc.conf_high == 1
    assert list(result.curve.grades) == ["4", "3", "2", "1"]
    assert result.curve.reference == approx(np.array([0, 0, 1, 2, 3]) / 3)
    assert result.curve.compared == approx(np.array([0, 1, 2, 3, 3]) / 3)
    assert (result.auc.term, result.info.reference) == ("B against A", "A")
    assert client.vgc(table, formula="y ~ x", reference="B").auc.estimate == approx(2 / 9)


def test_the_area_is_the_mann_whitney_statistic(client):
    study = viewing_study(1, observers=4, patients=10, shift=0.5)
    a, b = (study.score[study.processing == name] for name in "AB")
    result = client.vgc(study, formula="score ~ processing")
    assert result.auc.estimate == approx(stats.mannwhitneyu(b, a).statistic / len(a) / len(b))
    assert codes(result) == ["independence_assumed"]


def test_the_mean_curve_has_the_mean_area_whatever_the_row_order(client):
    study = viewing_study(2, observers=5, patients=12, shift=0.5).sample(frac=0.9, random_state=1)
    result, again = (
        client.vgc(rows, formula="score ~ processing", **OVER_CASES)
        for rows in (study, study.sort_index())
    )
    assert np.trapezoid(result.curve.compared, result.curve.reference) == approx(
        result.auc.estimate
    )
    assert again.auc.conf_low == approx(result.auc.conf_low, rel=1e-12)


def test_intervals_over_observers_and_cases_cover_the_true_area(client):
    studies = (viewing_study(seed, observers=6, patients=20, shift=0.5) for seed in range(200))
    areas = [client.vgc(s, formula="score ~ processing", **OVER_CASES).auc for s in studies]
    assert np.mean([a.estimate for a in areas]) == approx(true_area(0.5), abs=0.015)
    assert 0.91 <= np.mean([a.conf_low <= true_area(0.5) <= a.conf_high for a in areas]) <= 0.99


def test_an_observer_of_one_condition_is_dropped_and_named(client):
    study = viewing_study(3, observers=3, patients=4, shift=0)
    study = study[(study.observer != 0) | (study.processing == "A")]
    result = client.vgc(study, formula="score ~ processing", **OVER_CASES)
    assert [own.term for own in result.observers] == ["1", "2"]
    assert (codes(result), result.info.n_dropped) == (
        ["observer_dropped", "few_cases", "few_observers"],
        4,
    )


@pytest.mark.parametrize(
    ("y", "options"),
    [
        ([1, 1, 2, 2], {"as_r": True}),
        ([3, 3, 3, 3], {}),
        ([1, 2, 1, 2], {"case": "paired"}),
        ([1, 2, 2, 3], {"case": "x"}),
    ],
)
def test_an_area_with_no_variance_has_no_interval(client, y, options):
    table = {"y": y, "x": list("AABB"), "paired": [1, 2, 1, 2]}
    result = client.vgc(table, formula="y ~ x", **options)
    assert (result.auc.conf_low, result.auc.p_value) == (None, None)
    assert "no_variance" in codes(result)


@pytest.mark.parametrize(
    ("options", "mentions"),
    [
        ({"formula": "words ~ x"}, "'words'.*order is unknown"),
        ({"formula": "words ~ x", "levels": ["poor", "fair"]}, "'good', outside the scale"),
        ({"levels": [1, 2, 2]}, "repeated"),
        ({"formula": "y ~ 1"}, "one condition"),
        ({"formula": "y ~ words"}, "choose two"),
        ({"formula": "poly(y, 2) ~ x"}, "single column"),
        ({"reference": "C"}, "'A', 'B'"),
        ({"reference": "A", "compared": "A"}, "same"),
        ({"observer": "x"}, "`case`"),
        ({"observer": "x", "case": "y"}, "No observer rated both"),
        ({"fixed_observers": True}, "`observer`"),
        ({"weights": "share"}, "whole numbers"),
        ({"weights": "y", "case": "y"}, "a row for each"),
    ],
)
def test_refusals_name_the_cause(client, options, mentions):
    table = {
        "y": [1, 2, 3, 3],
        "x": list("AABB"),
        "words": ["poor", "fair", "good", "good"],
        "share": [0.5] * 4,
    }
    with pytest.raises(InvalidArgument, match=mentions):
        client.vgc(table, **{"formula": "y ~ x"} | options)


def test_a_measurement_has_too_many_grades_to_summarise(client):
    with pytest.raises(LimitExceeded, match="limit is 1,000"):
        client.ordinal_summary({"y": np.arange(1001)}, formula="y ~ 1")


def test_odd_tables_are_answered_or_refused(client):
    random = np.random.default_rng(5)
    pools = [[1, 2, 3], [0, 1, np.nan], ["a", "b", "", None], [True, False], [1e300, -1e300, 0.5]]
    pools += [[np.nan], ["no", "Yes", "yes"], ["1", "inf"], [0, np.inf]]
    answered = 0
    for _ in range(400):
        n = random.integers(0, 12)
        chosen = (
            pools[random.integers(len(pools) if random.random() < 0.4 else 2)] for _ in "yxco"
        )
        table = pd.DataFrame(
            {
                k: [p[i] for i in random.integers(len(p), size=n)]
                for k, p in zip("yxco", chosen, strict=True)
            }
        )
        if random.random() < 0.2:
            table["y"] = pd.Categorical(table.y, ordered=True)
        design = [{}, {"weights": "c"}, {"case": "c"}, {"case": "c", "observer": "o"}]
        for call, options in (
            (client.ordinal_summary, design[random.integers(2)]),
            (client.vgc, design[random.integers(4)]),
        ):
            with contextlib.suppress(InvalidArgument, LimitExceeded):
                answered += bool(str(call(table, formula="y ~ x", **options)))
    assert answered > 200
