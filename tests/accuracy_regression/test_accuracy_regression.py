import contextlib
import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from benchmarks.accuracy_regression_errors import accuracy_study
from radstat import InvalidArgument, LimitExceeded
from tests.answers import codes

Z = 1.959963984540054


def numbers(result):
    rows = (*result.measures, *result.comparisons)
    return np.array([(row.estimate, row.std_error) for row in rows], dtype=float)


def two_by_two(tp, fn, tn, fp):
    counts = [tp, fn, tn, fp]
    return pd.DataFrame(
        {"truth": np.repeat([1, 1, 0, 0], counts), "test": np.repeat([1, 0, 0, 1], counts)}
    )


def paired(diseased, healthy):
    """From each state's patients called positive by both, A only, B only and neither."""
    counts = [*diseased, *healthy]
    wide = pd.DataFrame(
        {
            "truth": np.repeat([1] * 4 + [0] * 4, counts),
            "A": np.repeat([1, 1, 0, 0] * 2, counts),
            "B": np.repeat([1, 0, 1, 0] * 2, counts),
        }
    )
    return wide.reset_index(names="id").melt(
        ["id", "truth"], var_name="modality", value_name="test"
    )


def test_one_test_by_hand(client):
    result = client.accuracy_regression(two_by_two(30, 10, 48, 12), scale="log", as_r=True)
    [own], [counts] = result.modalities, result.counts
    expected = [3 / 4, 4 / 5, 31 / 40, 15 / 4, 5 / 16, 78 / 100, 30 / 42, 48 / 58]
    assert [row.estimate for row in result.measures] == approx(expected)
    assert own.sensitivity.std_error**2 == approx(3 / 16 / 40 * 100 / 99)
    # On the log scale, a likelihood ratio has the interval of a relative risk.
    spread = Z * math.sqrt((1 / 30 - 1 / 40 + 1 / 12 - 1 / 60) * 100 / 99)
    assert own.lr_positive.conf_low == approx(15 / 4 / math.exp(spread))
    assert own.lr_positive.conf_high == approx(15 / 4 * math.exp(spread))
    assert (counts.tp, counts.fn, counts.n_positive, counts.n_healthy) == (30, 10, 42, 60)
    assert (codes(result), result.info.converged) == ([], None)


def test_a_paired_difference_by_hand(client):
    table = paired((20, 12, 4, 14), (6, 5, 7, 32))
    result = client.accuracy_regression(table, id="id")
    difference = result.differences[0].sensitivity
    assert (difference.group, difference.estimate) == ("A - B", approx((12 - 4) / 50))
    assert difference.std_error**2 == approx((12 + 4 - 8**2 / 50) / 50**2 * 100 / 99)
    phi = (20 * 14 - 12 * 4) / math.sqrt(32 * 18 * 24 * 26)
    assert result.correlation.row_names[3] == "se B"
    assert result.correlation.values[3] == approx(phi)
    assert (result.n_ids, result.info.converged) == (100, True)
    [turned] = client.accuracy_regression(table, id="id", reference="A").differences
    assert (turned.term, turned.sensitivity.estimate) == ("B - A", approx(-8 / 50))
    assert codes(client.accuracy_regression(table.drop(columns="id"))) == ["independence_assumed"]


def test_standardizing_over_strata_by_hand(client):
    small, large = two_by_two(5, 5, 45, 5), two_by_two(27, 3, 5, 5)
    table = pd.concat([small.assign(size="small"), large.assign(size="large")])
    [own] = client.accuracy_regression(table, adjustment="size * truth").modalities
    assert own.sensitivity.estimate == approx(0.6 * 0.5 + 0.4 * 0.9)
    assert own.specificity.estimate == approx(0.6 * 0.9 + 0.4 * 0.5)


def test_prevalence_counts_rows_whose_result_is_unknown(client):
    table = two_by_two(30, 10, 48, 12).astype(float)
    table.loc[:4, "test"], table.loc[5:9, "test"], table.loc[99, "truth"] = np.nan, 9, np.nan
    result = client.accuracy_regression(table, indeterminate=[9])
    assert result.prevalence == approx(40 / 99)
    assert (result.info.n, result.info.n_dropped, result.counts[0].tp) == (89, 11, 20)
    assert codes(result) == ["missing_values", "indeterminate"]


def test_the_answer_ignores_row_order_units_and_coding(client):
    table = accuracy_study(1, patients=40, segments=2, readers=3, missing=0.2)
    options = {"id": "id", "random": "(1 | reader)", "adjustment": "size"}
    result = client.accuracy_regression(table, **options)
    other = table.sample(frac=1, random_state=1).assign(
        size=lambda d: 1e12 * (d["size"] + 5),
        truth=lambda d: np.where(d.truth, "cancer", "normal"),
        test=lambda d: np.where(d.test, "hot", "cold"),
    )
    again = client.accuracy_regression(other, positive="cancer", test_positive="hot", **options)
    assert numbers(again) == approx(numbers(result), rel=1e-6)
    assert again.adjustments[0].std_error * 1e12 == approx(result.adjustments[0].std_error)


def test_an_id_with_one_row_each_changes_nothing(client):
    table = two_by_two(30, 10, 48, 12).reset_index(names="id")
    with_id, without = (client.accuracy_regression(table, id=name) for name in ("id", None))
    assert numbers(with_id) == approx(numbers(without))


def test_crossed_readers_give_the_variance_of_a_reader_study(client):
    table = accuracy_study(2, patients=300, readers=5)
    ours = client.accuracy_regression(table, id="id", random="(1 | reader)").modalities[0]
    study = client.mrmc(table, rating="test", case="id", endpoint="sensitivity", cov="delong")
    theirs = study.modalities[0]
    assert ours.sensitivity.estimate == approx(theirs.estimate)
    assert ours.sensitivity.std_error == approx(theirs.std_error)


@pytest.mark.parametrize("design", [{"segments": 6}, {"readers": 6}])
def test_known_rates_are_recovered(client, design):
    random = "(1 | reader)" if "readers" in design else None
    found = []
    for seed in range(60):
        table = accuracy_study(seed, patients=100, **design)
        result = client.accuracy_regression(table, id="id", random=random)
        found.append([row.sensitivity.estimate for row in result.modalities])
    assert np.mean(found, axis=0) == approx([0.7, 0.8], abs=0.015)


def test_an_interval_that_leaves_its_range_is_reported_uncut(client):
    result = client.accuracy_regression(two_by_two(39, 1, 48, 12), as_r=True)
    assert result.modalities[0].sensitivity.conf_high > 1
    assert codes(result) == ["interval_out_of_range"]
    assert "sensitivity of test" in result.info.warnings[0].message


def test_no_false_positive_leaves_no_likelihood_ratio(client):
    table = paired((20, 12, 4, 14), (0, 0, 7, 43))
    for rows in (table, table.drop(index=range(160, 175))):
        result = client.accuracy_regression(rows, id="id", as_r=True)
        assert result.modalities[0].lr_positive.estimate is None
        assert result.differences[0].lr_positive.estimate is None
        assert result.modalities[0].specificity.estimate == 1
        assert result.modalities[0].specificity.conf_low is None
        assert "boundary" in codes(result)


def test_a_modality_without_diseased_rows_has_only_a_specificity(client):
    table = paired((20, 12, 4, 14), (6, 5, 7, 32)).query("modality == 'A' or truth == 0")
    result = client.accuracy_regression(table, id="id")
    given = [row.term for row in result.measures if row.group == "B" and row.estimate is not None]
    assert given == ["specificity"]
    assert result.differences[0].specificity.estimate == approx(2 / 50)
    assert codes(result) == ["empty_cell"]


def test_modalities_that_always_agree_do_not_pass_for_a_mixed_fit(client):
    result = client.accuracy_regression(paired((35, 0, 0, 15), (10, 0, 0, 40)), id="id", as_r=True)
    assert (result.info.converged, list(result.std_devs)) == (False, [])
    assert "least squares" in result.info.method
    assert result.modalities[1].sensitivity.std_error ** 2 == approx(0.21 / 50 * 100 / 99)
    assert (result.differences[0].auc.estimate, result.differences[0].auc.p_value) == (0, None)
    assert codes(result) == ["not_converged", "no_variance"]


def test_one_diseased_patient_gives_no_standard_error(client):
    table = two_by_two(6, 6, 48, 12).assign(id=[0] * 12 + list(range(1, 61)))
    result = client.accuracy_regression(table, id="id")
    assert result.modalities[0].sensitivity.std_error is None
    assert result.modalities[0].specificity.std_error > 0
    assert codes(result) == ["few_clusters"]


def test_a_repeated_covariate_is_left_out(client):
    table = accuracy_study(3).assign(twice=lambda d: 2 * d["size"], same=0.1)
    result = client.accuracy_regression(table, id="id", adjustment="size + twice + same")
    assert [row.term for row in result.adjustments] == ["size"]
    assert codes(result) == ["aliased"]


@pytest.mark.parametrize(
    ("options", "mentions"),
    [
        ({"truth": "modality", "modality": "reader"}, "`positive`"),
        ({"test": "size"}, "`threshold`"),
        ({"test": "truth"}, "`truth` and `test` are both column"),
        ({"reference": "pet"}, "'ct', 'mri'"),
        ({"adjustment": "scanner"}, "cannot be told apart"),
        ({"adjustment": "."}, "outcome"),
        ({"adjustment": "(1 | reader)"}, "no random effects"),
        ({"random": "reader"}, r"such as \(1 \| reader\)"),
        ({"random": "(1 | centre)"}, "single level"),
        ({"random": "(centre | reader)"}, "constant"),
        ({"prevalence": 1}, "prevalence"),
    ],
)
def test_refusals_name_the_cause(client, options, mentions):
    table = accuracy_study(4, patients=20, readers=2).assign(scanner=lambda d: d.modality == "ct")
    with pytest.raises(InvalidArgument, match=mentions):
        client.accuracy_regression(table, **options, independent=True)


def test_too_many_modalities_are_refused(client):
    with pytest.raises(LimitExceeded, match="limit is 50"):
        client.accuracy_regression(accuracy_study(5), modality="size")


def test_odd_tables_are_answered_or_refused(client):
    random = np.random.default_rng(6)
    choices = {
        "id": [None, "id", "id", "centre"],
        "random": [None, None, "(1|reader)", "(1|id:segment)", "(truth|id)", "(size||centre)"],
        "adjustment": [None, None, "size", "size*truth*modality", "factor(reader)", "truth"],
        "scale": ["linear", "log"],
    }
    answered = 0
    for seed in range(250):
        table = accuracy_study(
            seed, *random.integers(1, [9, 4, 4, 4]).tolist(), missing=random.random() / 2
        )
        name = random.choice(["truth", "test", "size", "id", "modality"])
        spoilt = random.random(len(table)) < random.choice([0, 0.3, 1])
        value = "" if name == "modality" else random.choice([0, 1, np.nan, 1e308])
        table[name] = np.where(spoilt, value, table[name])
        options = {key: values[random.integers(len(values))] for key, values in choices.items()}
        with contextlib.suppress(InvalidArgument, LimitExceeded):
            result = client.accuracy_regression(table, **options, independent=True)
            assert not np.isinf(numbers(result)).any()
            answered += bool(str(result))
    assert answered > 100
