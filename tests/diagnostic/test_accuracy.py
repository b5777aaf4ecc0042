"""Two-by-two tables and post-test probabilities, solved by hand."""

import math

import pandas as pd
import pytest
from pytest import approx

import radstat
from tests.answers import codes

COUNTS = {"tp": 8, "fp": 3, "fn": 2, "tn": 12}
MEASURES = ("sensitivity", "specificity", "ppv", "npv", "lr_positive", "lr_negative", "odds_ratio")


def cases(truth=(1, 0), test=(1, 0)):
    (ill, well), (yes, no) = truth, test
    rows = [(ill, yes)] * 8 + [(well, yes)] * 3 + [(ill, no)] * 2 + [(well, no)] * 12
    return pd.DataFrame(rows, columns=["truth", "test"])


def test_measures(client):
    result = client.diagnostic_accuracy(**COUNTS, prevalence=0.2)
    found = [getattr(result, name).estimate for name in MEASURES]
    assert found == approx([0.8, 0.8, 8 / 11, 12 / 14, 4, 0.25, 16])
    assert [row.estimate for row in result.at_prevalence] == approx([0.5, 16 / 17])
    assert (result.info.n, codes(result)) == (25, [])


@pytest.mark.parametrize(
    ("truth", "test", "options"),
    [
        ((True, False), ("Positive", "negative"), {}),
        (("cancer", "benign"), ("cancer", "benign"), {"positive": "cancer"}),
        ((2, 1), (1, 0), {"positive": 2}),
        ((1, 2), (1, 2), {"positive": 1}),
        ((1, 0), ("hot", "cold"), {"test_positive": "hot"}),
        ((1, 0), (0, 1), {"test_positive": 0}),
        ((1, 0), (4, 3), {"threshold": 4}),
        ((1, 0), (-math.inf, 3), {"threshold": 1, "direction": "lower"}),
    ],
)
def test_codings_give_the_same_table(client, truth, test, options):
    assert client.diagnostic_accuracy(cases(truth, test), **options).counts.values == (8, 3, 2, 12)


@pytest.mark.parametrize(
    ("table", "options", "mentions"),
    [
        (cases(truth=("a", "b")), {}, "`positive`"),
        (cases(test=("hot", "cold")), {}, "`test_positive`"),
        (cases(test=("hot", "cold")), {"test_positive": "warm"}, "`test_positive`"),
        (cases(), {"positive": 0}, "`test_positive`"),
        (cases(truth=(2, 1), test=(1, 1)), {"positive": 2}, "`test_positive`"),
        (cases().assign(test=range(25)), {}, "`threshold`"),
        (cases().assign(test=math.nan), {}, "'test'"),
        (cases(), {"direction": "lower"}, "`threshold`"),
        (cases(), COUNTS, "not both"),
        (None, {"tp": 1, "fp": 1, "fn": 1}, "`tn`"),
        (None, dict.fromkeys(COUNTS, 0), "all 0"),
        (None, COUNTS | {"threshold": 3}, "`threshold`"),
        (None, COUNTS | {"prevalence": 0.1, "reference_standard": False}, "`prevalence`"),
    ],
)
def test_refusals(client, table, options, mentions):
    with pytest.raises(radstat.InvalidArgument, match=mentions):
        client.diagnostic_accuracy(table, **options)


def test_indeterminate_results_are_counted_apart_from_missing_ones(client):
    extra = pd.DataFrame({"truth": [1, 1, 0, 0], "test": ["unclear"] * 3 + [None]})
    table = pd.concat([cases(test=("yes", "no")), extra])
    result = client.diagnostic_accuracy(table, indeterminate="unclear")
    assert (result.info.n, result.info.n_dropped, result.n_indeterminate) == (28, 1, 3)
    assert result.sensitivity.estimate == 0.8
    found = [row.estimate for row in result.with_indeterminate]
    assert found == approx([3 / 28, 8 / 12, 12 / 16, 20 / 28])
    assert codes(result) == ["missing_values", "indeterminate"]
    counted = client.diagnostic_accuracy(
        **COUNTS, indeterminate_diseased=2, indeterminate_healthy=1
    )
    assert counted.with_indeterminate == result.with_indeterminate


def test_an_indeterminate_grade_keeps_its_position(client):
    scale = ["benign", "unsure", "likely", "certain"]
    table = {"truth": [0, 1, 1, 1], "test": pd.Categorical(scale, scale, ordered=True)}
    result = client.diagnostic_accuracy(table, threshold=3, indeterminate="unsure")
    assert result.counts.values == (2, 0, 0, 1, 1, 0)


def test_a_comparator_gives_agreement_and_no_accuracy(client):
    result = client.diagnostic_accuracy(**COUNTS, reference_standard=False)
    assert [row.term for row in result.measures] == ["ppa", "npa", "overall_agreement"]
    assert (result.ppa.estimate, result.sensitivity, result.ppv) == (0.8, None, None)
    assert "diseased" not in str(result)


def test_zero_cells(client):
    result = client.diagnostic_accuracy(tp=10, fp=0, fn=0, tn=5, prevalence=0.1, as_r=True)
    assert result.sensitivity.conf_low == approx(0.025 ** (1 / 10))
    assert (result.lr_positive.estimate, result.odds_ratio.estimate) == (math.inf, math.inf)
    assert (result.lr_negative.estimate, result.lr_negative.conf_high) == (0, None)
    assert [(row.estimate, row.conf_low) for row in result.at_prevalence] == [(1, None)] * 2
    assert codes(result) == ["zero_cell"]


def test_one_class_gives_its_own_measure_only(client):
    result = client.diagnostic_accuracy(cases().assign(truth=1))
    assert (result.sensitivity.estimate, result.specificity.estimate) == (11 / 25, None)
    assert "not_estimable" in codes(result)


@pytest.mark.parametrize(
    ("options", "expected", "warned"),
    [
        ({"pretest": 0.5, "lr_positive": 9, "lr_negative": 0.25}, (0.9, 0.2), []),
        ({"pretest": 0.2, "lr_positive": 4}, (0.5, None), []),
        ({"pretest": 0, "sensitivity": 1, "specificity": 0.5}, (0, 0), []),
        ({"pretest": 0.5, "sensitivity": 0.5, "specificity": 1}, (1, 1 / 3), []),
        ({"pretest": 0, "sensitivity": 0.5, "specificity": 1}, (None, 0), ["not_estimable"]),
        ({"pretest": 1, "sensitivity": 1, "specificity": 0.5}, (1, None), ["not_estimable"]),
        ({"pretest": 0.5, "sensitivity": 0.2, "specificity": 0.2}, (0.2, 0.8), ["below_chance"]),
    ],
)
def test_post_test_probability(client, options, expected, warned):
    result = client.post_test_probability(**options)
    assert (result.if_positive, result.if_negative) == approx(expected)
    assert codes(result) == warned


@pytest.mark.parametrize(
    "options", [{}, {"sensitivity": 0.9}, {"specificity": 1, "lr_positive": 2}]
)
def test_post_test_probability_needs_one_whole_description_of_the_test(client, options):
    with pytest.raises(radstat.InvalidArgument, match="`sensitivity`"):
        client.post_test_probability(pretest=0.1, **options)
