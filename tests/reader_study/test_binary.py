"""Both binary endpoints by all six methods."""

import numpy as np
import pytest

import radstat
from examples.simulate import reader_study

READS = reader_study(seed=2, readers=4, cases=60, lesions=2)
METHODS = ["orh", "or", "dbm", "ustat", "bootstrap", "glmm"]
NUMBERS = ["estimate", "std_error", "statistic", "df", "p_value", "conf_low", "conf_high"]
COMMON = {"threshold": 4, "seed": 5, "replicates": 200}


@pytest.mark.parametrize(
    ("options", "refused"),
    [
        ({"reference": "unaided", "margin": 0.1, "conf_level": 0.9}, set()),
        ({"cluster": "patient"}, {"ustat"}),
        ({"standalone": "R01", "fixed": "readers"}, set()),
    ],
)
def test_each_row_is_that_of_the_separate_call(client, options, refused):
    both = client.mrmc_binary(READS, **COMMON, **options)
    reasons = {(row.endpoint, row.method): row.reason for row in both.unavailable}
    assert {method for _, method in reasons} == refused
    for endpoint, method in [(e, m) for e in ("sensitivity", "specificity") for m in METHODS]:
        try:
            alone = client.mrmc(READS, endpoint=endpoint, method=method, **COMMON, **options)
        except radstat.InvalidArgument as refusal:
            alone, said = None, str(refusal)
        for part in ("modalities", "differences", "non_inferiority"):
            headline = [row for row in getattr(both, part) if row.group == endpoint]
            rows = getattr(both, f"{part}_by_method")
            rows = [row for row in rows if (row.endpoint, row.method) == (endpoint, method)]
            if alone is None:
                assert reasons[endpoint, method] == said
                assert numbers(rows) == [(row.term, *[None] * 7) for row in headline]
                continue
            assert numbers(rows) == numbers(getattr(alone, part))
            assert method != "orh" or numbers(headline) == numbers(rows)


def numbers(rows):
    return [(row.term, *(getattr(row, name) for name in NUMBERS)) for row in rows]


def test_a_penalised_fit_is_named_as_such(client):
    case_is_easy = READS.case % 4 > 0
    reads = READS.assign(rating=(READS.truth == case_is_easy).astype(int))
    both = client.mrmc_binary(reads, replicates=200)
    said = " ".join(own.message for own in both.info.warnings if own.code == "penalised_fit")
    assert "sensitivity by glmm" in said
    assert "specificity by glmm" in said
    assert not both.unavailable


def test_rows_and_readers_are_counted_once(client):
    reads = READS.query("reader != 'R01' or truth == 0").astype({"rating": float})
    reads.iloc[-3:, reads.columns.get_loc("rating")] = None
    both = client.mrmc_binary(reads, agreement=True, **COMMON)
    assert (both.info.n, both.info.n_dropped, both.info.seed) == (len(reads) - 3, 3, 5)
    assert [row.group for row in both.modalities] == ["ppa", "ppa", "npa", "npa"]
    said = {w.code: w.message for w in both.info.warnings}
    assert said["missing_values"].startswith("Dropped 3 rows")
    assert said["reader_dropped"].startswith("For ppa: Dropped")
    kept = {(row.table, row.group) for row in both.info.r_figures}
    assert {("modalities", "npa"), ("differences_by_method", "ppa, bootstrap")} <= kept

    calls = reads.dropna().eval("right = (rating >= 4) == truth")
    shares = calls.groupby(["modality", "reader", "truth"]).right.mean()
    assert sum(row.tp + row.fn + row.tn + row.fp for row in both.readers) == both.info.n
    for row in both.readers:
        own = shares[row.modality, row.reader]
        assert (row.sensitivity, row.specificity) == pytest.approx((own.get(1), own[0]))


def test_a_fault_of_the_request_is_refused(client):
    with pytest.raises(radstat.InvalidArgument, match="`threshold`"):
        client.mrmc_binary(READS)


@pytest.mark.parametrize("threshold", [4, None])
def test_the_algorithm_has_its_own_threshold(client, threshold):
    reads = reader_study(seed=3, cases=40, separations=[1.5])
    is_algorithm = reads.reader == "R01"
    calls = np.where(is_algorithm, reads.score >= 0.35, reads.rating >= 4).astype(int)
    mixed = np.where(is_algorithm, reads.score, reads.rating if threshold else calls)
    options = {"standalone": "R01", "replicates": 100, "seed": 1}
    found = client.mrmc_binary(
        reads.assign(rating=mixed), threshold=threshold, standalone_threshold=0.35, **options
    )
    expected = client.mrmc_binary(reads.assign(rating=calls), **options)
    assert (found.differences, found.readers) == (expected.differences, expected.readers)
    assert "was positive from 0.35" in found.sentences().methods


def test_each_readers_difference_is_that_of_the_separate_call_and_is_in_the_table(client):
    both = client.mrmc_binary(READS, **COMMON)
    cells = [list(row.cells) for row in both.journal_tables()[0].parts.rows]
    for endpoint, first in (("sensitivity", 1), ("specificity", 7)):
        alone = client.mrmc(READS, endpoint=endpoint, threshold=4)
        own = [row for row in both.reader_differences if row.endpoint == endpoint]
        assert [(x.reader, x.estimate, x.conf_low, x.p_value) for x in own] == [
            (x.group, x.estimate, x.conf_low, x.p_value) for x in alone.reader_differences
        ]
        theirs = [list(row.cells)[3:] for row in alone.journal_tables()[0].parts.rows]
        assert [row[3:] for row in cells[first : first + 5]] == theirs
