"""Finding the design, and standalone algorithms."""

import pandas as pd
import pytest
from pytest import approx

from examples.simulate import reader_study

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
    means = result.to_frame("readers").groupby("group").estimate.mean()
    [difference] = result.differences
    assert difference.estimate == approx(means["unaided"] - means["with_ai"], abs=1e-3)
    if "negative_variance" not in [warning.code for warning in result.info.warnings]:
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
