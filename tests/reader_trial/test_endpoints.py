"""Predictive values and reading times. tests/recorded/reader_trial.R has their standard errors."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import radstat
from benchmarks import reader_trial_errors
from benchmarks.levels import rates
from examples.simulate import reader_study
from tests.answers import codes

READS = reader_study(seed=2, readers=4, cases=60)
READS["time"] = np.exp(np.random.default_rng(0).normal(3, 0.4, len(READS)))


def figures(rows):
    return np.array([[x.estimate, x.std_error, x.conf_low, x.conf_high] for x in rows], dtype=float)


@pytest.mark.parametrize("options", [{}, {"prevalence": 0.1, "representative": True}])
def test_the_prevalence_is_never_guessed(client, options):
    with pytest.raises(radstat.InvalidArgument, match="enriched"):
        client.mrmc_predictive(READS, threshold=4, **options)


def test_enriching_a_sample_leaves_the_values_at_a_stated_prevalence(client):
    again = READS[READS.truth == 1]
    enriched = pd.concat([READS, again.assign(case=again.case + 100)])
    plain, found = (
        client.mrmc_predictive(x, threshold=4, prevalence=0.03) for x in (READS, enriched)
    )
    assert figures(found.modalities)[:, 0] == approx(figures(plain.modalities)[:, 0])


def test_a_readers_values_in_a_representative_sample_are_its_counts(client):
    found = client.mrmc_predictive(READS, threshold=4, representative=True)
    own = READS.query("reader == 'R01' & modality == 'unaided' & rating >= 4")
    first = found.readers[0]
    assert (first.count, first.n, first.estimate) == (
        own.truth.sum(),
        len(own),
        approx(own.truth.mean()),
    )
    wilson = stats.binomtest(first.count, first.n).proportion_ci(method="wilson")
    assert (first.conf_low, first.conf_high) == approx(tuple(wilson), abs=0.02)


def test_no_false_call_still_leaves_doubt(client):
    found = client.mrmc_predictive(READS.assign(rating=READS.truth), prevalence=0.01)
    ppv = found.modalities[0]
    assert (ppv.estimate, ppv.conf_high) == (1, 1)
    assert ppv.conf_low < 0.2


def test_a_call_that_nobody_made_has_no_predictive_value(client):
    silent = READS.assign(rating=READS.rating.where(READS.modality == "unaided", 1))
    found = client.mrmc_predictive(silent, threshold=4, prevalence=0.1)
    assert [x.estimate is None for x in found.modalities[:2]] == [False, True]
    assert (found.differences[0].p_value, codes(found)) == (None, ["one_call"])


def test_an_algorithm_varies_over_cases_alone(client):
    one = READS[READS.modality == "unaided"]
    options = {"threshold": 4, "prevalence": 0.1}
    found = client.mrmc_predictive(one, standalone="R01", **options)
    alone = client.mrmc_predictive(one[one.reader == "R01"], fixed="readers", **options)
    assert figures(found.modalities[::2]) == approx(figures(alone.modalities))


def test_a_readers_ratio_of_times_is_the_paired_t_test_of_logarithms(client):
    found = client.mrmc_time(READS, reference="unaided").reader_ratios[0]
    logs = np.log(
        READS[READS.reader == "R01"].pivot(index="case", columns="modality", values="time")
    )
    test = stats.ttest_rel(logs.with_ai, logs.unaided)
    expected = [test.pvalue, *np.exp(test.confidence_interval())]
    assert [found.p_value, found.conf_low, found.conf_high] == approx(expected)


def test_with_fixed_cases_the_ratio_is_the_t_test_over_readers(client):
    [found] = client.mrmc_time(READS, reference="unaided", fixed="cases").ratios
    logs = np.log(READS.time).groupby([READS.reader, READS.modality]).mean().unstack()
    assert found.p_value == approx(stats.ttest_rel(logs.with_ai, logs.unaided).pvalue)


def test_durations_count_in_seconds(client):
    found = client.mrmc_time(READS.assign(time=pd.to_timedelta(READS.time, unit="s")))
    assert found.ratios[0].p_value == approx(client.mrmc_time(READS).ratios[0].p_value)
    assert "reading time (seconds) was 19.9 (" in found.sentences().results


def test_a_time_of_zero_is_refused(client):
    with pytest.raises(radstat.InvalidArgument, match="8 times of 0 or less"):
        client.mrmc_time(READS.assign(time=READS.time.mask(READS.case == 1, 0)))


def test_predictive_values_hold_their_level_where_false_calls_are_few():
    setting = {"accuracy": 0.95, "size": (3, 12), "prevalence": 0.01, "loss": 0}
    missed = rates(reader_trial_errors.predictive, 80, 1, **setting)
    assert max(default for _, default in missed.values()) <= 0.07
