"""Tables that are understood, dropped from with a warning, or refused."""

import numpy as np
import pandas as pd
import pytest

import radstat
from examples.simulate import reader_study
from tests.answers import codes

GRADES = ["no", "unlikely", "unsure", "likely", "certain"]
SENSITIVITY = {"endpoint": "sensitivity"}


def change(reads, column, value, row=0):
    changed = reads.astype({column: object})
    changed.loc[row, column] = value
    return changed


@pytest.mark.parametrize(
    ("labels", "positive"),
    [
        ((False, True), None),
        (("No", "YES"), None),
        (("negative", "Positive"), None),
        (("normal", "cancer"), "cancer"),
        ((1, 2), 2),
        ((1, 0), 0),
        ((True, False), False),
    ],
)
def test_codings_of_truth(client, reads, labels, positive):
    recoded = reads.assign(truth=[labels[state] for state in reads.truth])
    assert client.mrmc(recoded, positive=positive).modalities == client.mrmc(reads).modalities


@pytest.mark.parametrize("labels", [(0, 1), (False, True), ("no", "Yes"), ("normal", "cancer")])
def test_codings_of_calls(client, reads, labels):
    recoded = reads.assign(
        truth=reads.truth.map({0: "normal", 1: "cancer"}),
        rating=[labels[rating >= 3] for rating in reads.rating],
    )
    found = client.mrmc(recoded, positive="cancer", **SENSITIVITY)
    assert found.counts == client.mrmc(reads, threshold=3, **SENSITIVITY).counts


def test_a_scale_of_words_needs_its_order(client, reads):
    words = [GRADES[rating - 1] for rating in reads.rating]
    scale = reads.assign(rating=pd.Categorical(words, GRADES, ordered=True))
    for options in ({}, {"threshold": 4, **SENSITIVITY}):
        assert client.mrmc(scale, **options).readers == client.mrmc(reads, **options).readers
    with pytest.raises(radstat.InvalidArgument, match="ordered factor"):
        client.mrmc(reads.assign(rating=words))


def test_usual_column_names_are_found_in_any_case(client, reads):
    result = client.mrmc(reads.rename(columns={"modality": "Treatment", "case": " CASE"}))
    assert result.differences == client.mrmc(reads).differences
    assert {use.argument: use.column for use in result.info.columns}["modality"] == "Treatment"


@pytest.mark.parametrize(
    ("column", "value"),
    [("rating", None), ("truth", None), ("reader", None), ("reader", " "), ("case", None)],
)
def test_an_incomplete_row_is_a_missing_read(client, reads, column, value):
    result = client.mrmc(change(reads, column, value))
    assert result.differences == client.mrmc(reads.iloc[1:]).differences
    assert (result.info.n, result.info.n_dropped) == (len(reads) - 1, 1)
    assert column in result.info.warnings[0].message


def test_a_reader_without_diseased_cases_is_dropped(client, reads):
    result = client.mrmc(reads.query("reader != 'R02' or truth == 0"))
    assert result.differences == client.mrmc(reads.query("reader != 'R02'")).differences
    assert codes(result) == ["reader_dropped"]
    assert result.info.n_dropped == 48


def test_one_diseased_case_gives_an_area_but_no_error(client, reads):
    result = client.mrmc(reads.query("truth == 0 or case == 1"))
    assert result.modalities[0].estimate > 0
    assert (result.modalities[0].std_error, result.test.p_value) == (None, None)
    assert "too_few_cases" in codes(result)


@pytest.mark.parametrize("method", ["orh", "or", "dbm", "ustat", "bootstrap"])
@pytest.mark.parametrize("fixed", ["none", "readers", "cases"])
def test_identical_modalities_have_no_test(client, reads, method, fixed):
    same = reads.assign(rating=np.tile(reads.score[: len(reads) // 2], 2))
    result = client.mrmc(same, method=method, fixed=fixed)
    assert (result.differences[0].estimate, result.differences[0].p_value) == (0, None)
    assert result.test is None or result.test.p_value is None
    assert "zero_variance" in codes(result)


def test_reversed_ratings_are_never_flipped(client, reads):
    result = client.mrmc(reads.assign(rating=-reads.rating))
    assert result.modalities[0].estimate < 0.3
    assert codes(result) == ["below_chance"]


def test_a_u_statistic_that_strays_from_orh_is_flagged(client, reads):
    results = [
        client.mrmc(reads.sample(frac=0.8, random_state=i), method="ustat") for i in range(9)
    ]
    assert any("ustat_unstable" in codes(result) for result in results)
    assert codes(client.mrmc(reads, method="ustat")) == []


def test_labels_that_are_alike_but_read_the_same_cases_are_distinct(client, reads):
    renamed = reads.assign(reader=reads.reader.replace({"R02": "r01"}))
    assert client.mrmc(renamed).design.n_readers == 4


@pytest.mark.parametrize(
    ("alter", "options", "field", "words"),
    [
        (lambda d: change(d, "truth", 0), {}, "truth", "Case '1' has two"),
        (lambda d: change(d, "truth", 2), {"positive": 1}, "truth", "two values"),
        (lambda d: change(d, "rating", "<5"), {}, "rating", "'<5'"),
        (lambda d: change(d, "reader", "r 01"), {}, "reader", "'r 01' and 'R01' look alike"),
        (lambda d: change(d, "patient", 9), {"cluster": "patient"}, "cluster", "Case '1'"),
        (lambda d: pd.concat([d, d[5:6]]), {}, "data", "'R01' read case '6' more than once"),
        (lambda d: d.drop(columns="modality"), {}, "data", "set `modality`"),
        (lambda d: d.drop(columns="case"), {}, "case", "'patient'"),
        (lambda d: d.assign(truth=d.truth + 1), {}, "positive", "'1', '2'"),
        (lambda d: d.assign(truth=d.truth + 1), {"positive": 3}, "positive", "'1', '2'"),
        (lambda d: d.assign(rating=np.nan), {}, "data", "'rating'"),
        (lambda d: d[:0], {}, "data", "no rows"),
        (lambda d: d.query("truth == 0"), SENSITIVITY | {"threshold": 3}, "truth", "diseased"),
        (lambda d: d.query("reader == 'R01'"), {}, "fixed", "one reader"),
        (
            lambda d: d.assign(rating=d.rating > 2),
            SENSITIVITY | {"positive": 0},
            "threshold",
            "unclear",
        ),
        (lambda d: d.assign(rating=d.rating > 2), {"endpoint": "binormal_auc"}, "endpoint", "R01"),
        (None, {"rating": "truth"}, "rating", "both column"),
        (None, {"rating": "scor"}, "rating", "did you mean 'score'"),
        (None, {"threshold": 3}, "threshold", "`endpoint`"),
        (None, {"threshold": np.nan, **SENSITIVITY}, "threshold", "finite"),
        (None, {"margin": 0.05}, "reference", "direction"),
        (None, {"margin": -0.05, "reference": "unaided"}, "margin", "above 0"),
        (None, {"reference": "aided"}, "reference", "'unaided', 'with_ai'"),
        (None, {"standalone": "AI"}, "standalone", "'R01'"),
        (None, {"min": 0.8}, "endpoint", "partial_auc"),
        (None, {"endpoint": "partial_auc"}, "min", "range"),
        (None, {"endpoint": "binormal_auc", "cov": "delong"}, "cov", "binormal"),
        (None, {"method": "dbm", "cov": "delong"}, "cov", "jackknife"),
        (None, {"method": "ustat", "cluster": "patient"}, "method", "orh"),
        (None, {"method": "anova"}, "method", "orh, or, dbm"),
        (None, {"seed": -1}, "seed", "whole number"),
    ],
)
def test_refusals_name_the_field_and_the_cause(client, reads, alter, options, field, words):
    with pytest.raises(radstat.InvalidArgument) as refusal:
        client.mrmc(alter(reads) if alter else reads, **options)
    assert refusal.value.field == field
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("size", "options", "field"),
    [
        ({"cases": 40}, {"method": "bootstrap", "replicates": 1_000_001}, "replicates"),
        ({"cases": 5, "readers": 1001}, {}, "reader"),
        ({"cases": 5, "separations": [1] * 21, "modalities": range(21)}, {}, "modality"),
        ({"cases": 20_000}, {"endpoint": "proper_binormal_auc", "rating": "score"}, "endpoint"),
        (
            {"cases": 20_000, "lesions": 2},
            {"endpoint": "binormal_auc", "rating": "score", "cluster": "patient"},
            "endpoint",
        ),
    ],
)
def test_limits(client, size, options, field):
    with pytest.raises(radstat.LimitExceeded, match="limit") as refusal:
        client.mrmc(reader_study(seed=1, **size), **options)
    assert refusal.value.field == field


@pytest.mark.parametrize("seed", range(6))
def test_tiny_ragged_studies_get_an_answer_or_a_refusal(client, seed):
    random = np.random.default_rng(seed)
    answered = 0
    for _ in range(60):
        reads = reader_study(
            seed=random.integers(2**31),
            readers=random.integers(1, 5),
            cases=random.integers(4, 16),
            separations=random.uniform(-1, 5, random.integers(1, 4)),
            lesions=2,
        ).sample(frac=random.choice([1, 0.9, 0.4]), random_state=random)
        options = {
            "method": random.choice(["orh", "or", "dbm", "ustat", "bootstrap"]),
            "fixed": random.choice(["none", "readers", "cases"]),
            "cluster": random.choice([None, None, "patient"]),
            "standalone": random.choice([None, None, "R01"]),
            "cov": random.choice([None, None, None, "delong", "unbiased"]),
            "replicates": 100,
            "seed": 1,
        } | random.choice(
            [
                {},
                {"endpoint": "binormal_auc"},
                {"endpoint": "partial_auc", "min": 0.5},
                {"endpoint": "npa", "threshold": 3},
            ]
        )
        try:
            result = client.mrmc(reads, **options)
        except radstat.InvalidArgument:
            continue
        answered += 1
        for row in (*result.modalities, *result.differences):
            assert -1 <= round(row.estimate, 12) <= 1
            is_exact = options["fixed"] == "cases" and row.term.startswith("R01") and not row.df
            assert row.conf_low is not None or result.info.warnings or is_exact
    assert answered >= 10


def test_a_threshold_that_is_one_grade_and_the_position_of_another_is_refused(client, reads):
    def graded(scale):
        return reads.assign(rating=pd.Categorical.from_codes(reads.rating - 1, scale, ordered=True))

    for scale in (["2", "3", "4", "4b", "5"], ["5", "4", "3", "2", "1"]):
        with pytest.raises(radstat.InvalidArgument, match="could mean the grade '4'"):
            client.mrmc(graded(scale), threshold=4, **SENSITIVITY)
    expected = client.mrmc(reads, threshold=4, **SENSITIVITY).modalities
    for scale in (["1", "2", "3", "4", "4b"], ["0", "1", "2", "4", "9"]):
        assert client.mrmc(graded(scale), threshold=4, **SENSITIVITY).modalities == expected


def test_a_bootstrap_needs_replicates_enough_for_its_level(client, reads):
    options = {"method": "bootstrap", "conf_level": 0.99, "seed": 1}
    with pytest.raises(radstat.InvalidArgument, match="at least 199 replicates"):
        client.mrmc(reads, replicates=198, **options)
    assert client.mrmc(reads, replicates=199, **options).differences[0].conf_low < 0


def test_a_margin_wider_than_a_partial_area_is_refused(client, reads):
    options = {"endpoint": "partial_auc", "min": 0.95, "reference": "unaided", "margin": 0.05}
    with pytest.raises(radstat.InvalidArgument, match="lower `margin`"):
        client.mrmc(reads, **options)
    assert client.mrmc(reads, normalize=True, **options).non_inferiority[0].p_value > 0
