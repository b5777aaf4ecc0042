"""Finding the design, and standalone algorithms."""

import pandas as pd
import pytest
from pytest import approx

import radstat
from examples.simulate import reader_study
from tests.answers import codes

READS = reader_study(seed=2, readers=4, cases=80).eval("number = reader.str.slice(1).astype('int')")
DESIGNS = {
    "fully_crossed": "case > 0",
    "split_plot": "case % 2 == number % 2",
    "cases_nested_in_reader": "case % 4 == number % 4",
    "cases_nested_in_modality": "(case <= 40) == (modality == 'unaided')",
    "readers_nested_in_modality": "(number <= 2) == (modality == 'unaided')",
    "partly_paired": "number > 1 or modality == 'unaided'",
    "missing_reads": "case != number",
}


@pytest.mark.parametrize("method", ["orh", "or", "dbm", "ustat", "bootstrap"])
@pytest.mark.parametrize("fixed", ["none", "readers", "cases"])
@pytest.mark.parametrize("kind", DESIGNS)
def test_every_method_names_the_design_and_averages_its_readers(client, kind, fixed, method):
    result = client.mrmc(READS.query(DESIGNS[kind]), method=method, fixed=fixed, seed=1)
    assert result.design.kind == kind
    means = result.to_frame("readers").groupby("modality").estimate.mean()
    [difference] = result.differences
    assert difference.estimate == approx(means["unaided"] - means["with_ai"], abs=1e-3)
    if "negative_variance" not in codes(result):
        assert difference.conf_low < difference.estimate < difference.conf_high


def test_blocks_and_missing_reads_are_counted(client):
    design = client.mrmc(READS.query(DESIGNS["split_plot"]).iloc[3:]).design
    assert (design.n_blocks, design.n_missing_reads) == (2, 3)
    assert (design.n_readers, design.n_diseased, design.n_healthy) == (4, 32, 48)


def test_partly_paired_readers_give_each_difference_its_own_error(client):
    three = reader_study(seed=2, readers=6, separations=(1.3, 1.5, 1.7))
    result = client.mrmc(three.query("modality != 'with_cad' or reader > 'R02'"))
    assert len({row.std_error for row in result.differences}) == 3
    alone = client.mrmc(three.query("modality != 'with_cad'"))
    assert result.differences[0].std_error == approx(alone.differences[0].std_error)
    assert result.test is None


@pytest.mark.parametrize("modality", ["unaided", "software", None])
def test_an_algorithm_meets_every_modality_wherever_its_rows_are(client, modality):
    algorithm = READS.query("number == 1 and modality == 'with_ai'").assign(reader="AI")
    people = READS.query("number > 1")
    result = client.mrmc(pd.concat([people, algorithm.assign(modality=modality)]), standalone="AI")
    terms = ["AI - unaided", "AI - with_ai", "unaided - with_ai"]
    assert [row.term for row in result.differences] == terms
    assert result.differences[2].std_error == approx(client.mrmc(people).differences[0].std_error)
    own = client.mrmc(algorithm, fixed="readers").modalities[0]
    assert result.modalities[0].conf_low == approx(own.conf_low)
    assert (result.info.n, result.design.n_readers) == (len(people) + len(algorithm), 3)


def test_an_algorithm_run_on_each_modality_is_compared_within_it(client):
    result = client.mrmc(READS, standalone="R01")
    both = {row.term: row for row in result.differences}["R01 (with_ai) - with_ai"]
    [alone] = client.mrmc(READS.query("modality == 'with_ai'"), standalone="R01").differences
    assert alone.term == "R01 - readers"
    assert (both.estimate, both.p_value) == approx((alone.estimate, alone.p_value))


@pytest.mark.parametrize(
    "rows", [DESIGNS["cases_nested_in_modality"], "case <= 40 or modality != 'unaided'"]
)
def test_an_algorithm_is_compared_with_a_modality_on_its_cases_alone(client, rows):
    people = READS.query("number > 1").query(rows)
    algorithm = READS.query("number == 1 and modality == 'with_ai'").assign(modality=None)
    result = client.mrmc(pd.concat([people, algorithm]), standalone="R01")
    found = {row.term: row for row in result.differences}["R01 (unaided) - unaided"]
    unaided = pd.concat([people.query("modality == 'unaided'"), algorithm])
    [alone] = client.mrmc(unaided, standalone="R01").differences
    assert found.estimate == approx(alone.estimate)
    assert found.std_error == approx(alone.std_error, rel=0.01)  # The jackknife's (n - 1) / n.


def test_an_algorithm_that_skipped_cases_in_one_modality_is_flagged(client):
    reads = READS.query("number > 1 or modality == 'unaided' or case > 10")
    found = codes(client.mrmc(reads, standalone="R01"))
    assert found == ["unpaired_algorithm"]
    assert "unpaired_algorithm" not in codes(client.mrmc(READS, standalone="R01"))


def test_an_algorithm_has_no_modality_where_it_met_no_reader(client):
    people = READS.query("number > 1").query(DESIGNS["cases_nested_in_modality"])
    reads = pd.concat([people, READS.query("number == 1 and case <= 40")])
    result = client.mrmc(reads, standalone="R01")
    assert [row.term for row in result.modalities] == ["R01 (unaided)", "unaided", "with_ai"]
    assert result.design.n_modalities == 2


@pytest.mark.parametrize("method", ["orh", "or", "dbm"])
def test_an_algorithm_does_not_vary_over_readers(client, method):
    reads = READS.query("modality == 'unaided' and (number == 1 or case % 3 == number % 3)")
    own = client.mrmc(reads, standalone="R01", method=method).modalities[0]
    assert own == client.mrmc(reads, standalone="R01", fixed="readers").modalities[0]
    result = client.mrmc(reads, standalone="R01", method=method, fixed="cases")
    assert (result.modalities[0].std_error, result.modalities[0].conf_low) == (0, None)
    assert "zero_variance" not in codes(result)


def test_a_threshold_off_the_algorithms_scale_is_flagged(client):
    reads = READS.query("modality == 'unaided'")
    reads = reads.assign(rating=reads.rating.where(reads.number > 1, reads.rating * 20))
    result = client.mrmc(reads, standalone="R01", endpoint="sensitivity", threshold=4)
    assert "'R01'" in {w.code: w.message for w in result.info.warnings}["one_call"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [("number > 1 or truth == 1", "'R01' has no complete reads"), ("number < 3", "'readers' has")],
)
def test_refusals_about_an_algorithm_name_the_real_cause(client, rows, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        client.mrmc(READS.query("modality == 'unaided'").query(rows), standalone="R01")


@pytest.mark.parametrize("readers", [2, 3])
def test_lone_readers_of_the_same_cases_are_paired(client, readers):
    reads = READS.query(f"modality == 'unaided' and number <= {readers}")
    reads = reads.assign(modality=reads.reader)
    nested = client.mrmc(reads, fixed="readers")
    paired = client.mrmc(reads.assign(reader="one"), fixed="readers")
    assert nested.differences[0].std_error == approx(paired.differences[0].std_error)
    assert nested.test.p_value == approx(paired.test.p_value)


def test_fixed_readers_in_unequal_groups_have_the_variance_of_their_means(client):
    reads = READS.query("modality == 'unaided' and truth == 1")
    reads = reads.assign(modality=reads.number > 1, rating=(reads.rating >= 4).astype(int))
    result = client.mrmc(reads, endpoint="sensitivity", fixed="readers")
    by_case = reads.pivot_table("rating", "case", "modality").diff(axis=1).iloc[:, 1]
    assert result.differences[0].std_error == approx(by_case.sem())
    assert result.test.p_value == approx(result.differences[0].p_value)


@pytest.mark.parametrize("fixed", ["none", "readers"])
@pytest.mark.parametrize(
    "rows",
    [
        "(number + 3) // 5 == arm",  # Readers nested, in groups of 2, 5 and 5.
        "number % 3 == arm and (arm == 2) == (case > 50)",  # Nested; two modalities share cases.
        "case % 4 == number and (arm < 2 or case > 50)",  # Cases nested in reader, partly paired.
    ],
)
def test_modalities_that_are_not_alike_in_design_do_not_share_an_error(client, rows, fixed):
    reads = reader_study(seed=2, readers=12, separations=(1.3, 1.5, 1.7))
    reads = reads.assign(number=reads.reader.factorize()[0], arm=reads.modality.factorize()[0])
    reads = reads.query(rows)
    result = client.mrmc(reads, fixed=fixed, cov="delong")
    for found, left_out in zip(result.differences, (2, 1, 0), strict=True):
        [alone] = client.mrmc(reads[reads.arm != left_out], fixed=fixed, cov="delong").differences
        assert found.std_error == approx(alone.std_error)
    assert client.mrmc(reads, fixed=fixed).info.r_call == ""
