"""Co-primary claims, the fixed sequence and performance goals."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import radstat
from examples.simulate import reader_study
from tests.answers import codes

THREE = reader_study(seed=2, cases=150, separations=(1.3, 2.1, 1.0))
THREE["time"] = np.exp(np.random.default_rng(0).normal(3, 0.4, len(THREE)))
READS = THREE[THREE.modality != "with_cad"]
SIDES = {"threshold": 4, "reference": "unaided"}
NUMBERS = ("estimate", "std_error", "df", "conf_low", "conf_high")


def numbers(row):
    return [getattr(row, name) for name in NUMBERS]


def verdicts(found):
    return [claim.verdict for claim in found.claims]


def test_the_default_claims_are_those_of_mrmc(client):
    found = client.mrmc_trial(READS, **SIDES, specificity_margin=0.1)
    [better] = client.mrmc(READS, **SIDES, endpoint="sensitivity").differences
    [no_worse] = client.mrmc(READS, **SIDES, endpoint="specificity", margin=0.1).non_inferiority
    assert [numbers(x) for x in found.claims] == [numbers(better), numbers(no_worse)]
    assert [x.p_value for x in found.claims] == approx([better.p_value / 2, no_worse.p_value])
    assert (found.success, found.p_value) == (True, max(x.p_value for x in found.claims))
    assert "the trial met its primary objective" in found.sentences().results


def test_a_difference_the_wrong_way_shows_nothing(client):
    found = client.mrmc_trial(READS, threshold=4, candidate="unaided", specificity_margin=0.1)
    assert (found.reference, found.success, verdicts(found)[0]) == ("with_ai", False, "not_shown")
    assert found.claims[0].p_value > 0.975


def test_the_sequence_stops_at_the_first_claim_that_is_not_shown(client):
    sequence = ["auc_superiority", "time_superiority", "time_non_inferiority"]
    options = SIDES | {"sequence": sequence, "reading_time": "time", "time_margin": 1.5}
    found = client.mrmc_trial(READS, **options, specificity_margin=0.1)
    assert verdicts(found) == ["shown", "shown", "shown", "not_shown", "not_tested"]
    assert ([x.step for x in found.claims], found.success) == ([1, 1, 2, 3, 4], True)
    [ratio] = client.mrmc_time(READS, reference="unaided").ratios
    assert numbers(found.claims[4]) == numbers(ratio)
    assert found.claims[3].p_value == approx(stats.t.cdf(ratio.statistic, ratio.df))
    assert (found.claims[4].p_value, found.claims[4].conf_high < 1.5) == (None, True)

    failed = client.mrmc_trial(READS, **options, specificity_margin=0.001)
    assert verdicts(failed) == ["shown", "not_shown", *["not_tested"] * 3]
    assert "did not meet" in failed.sentences().results


def test_a_goal_at_the_lower_limit_has_the_p_value_of_the_level(client):
    aided = READS[READS.modality == "with_ai"]
    [own] = client.mrmc(aided, endpoint="sensitivity", threshold=4).modalities
    goals = {"sensitivity_goal": own.conf_low, "specificity_goal": 0.99}
    found = client.mrmc_trial(aided, threshold=4, **goals)
    assert (found.claims[0].p_value, found.reference) == (approx(0.025), "")
    assert verdicts(found)[1] == "not_shown"


def test_a_perfect_reader_is_tested_against_a_goal_by_wilsons_score(client):
    reads = pd.DataFrame({"reader": 1, "case": range(50), "truth": 1, "rating": 1})
    options = {"primary": ["sensitivity_goal"], "sensitivity_goal": 0.9, "fixed": "readers"}
    [claim] = client.mrmc_trial(reads, **options).claims
    assert claim.statistic == approx(0.1 / np.sqrt(0.9 * 0.1 / 50))


def test_a_third_modality_has_no_say(client):
    found = client.mrmc_trial(THREE, **SIDES, candidate="with_ai")
    assert found.claims == client.mrmc_trial(READS, **SIDES).claims
    assert (codes(found), found.info.n) == (["other_conditions"], len(READS))


@pytest.mark.parametrize("modality", ["with_ai", None])
def test_the_algorithm_may_be_either_side_or_neither(client, modality):
    machine = THREE.query("modality == 'with_cad' & reader == 'R01'")
    machine = machine.assign(reader="AI", modality=modality, rating=machine.score)
    reads = pd.concat([READS, machine])
    options = {"threshold": 4, "standalone": "AI", "standalone_threshold": 0.6}
    found = client.mrmc_trial(reads, **options, candidate="AI", reference="unaided")
    two = pd.concat([READS[READS.modality == "unaided"], machine])
    [expected] = client.mrmc(two, **options, endpoint="sensitivity").differences
    assert (found.claims[0].term, numbers(found.claims[0])) == ("AI - unaided", numbers(expected))
    turned = client.mrmc_trial(reads, **options, candidate="unaided", reference="AI")
    assert turned.claims[0].conf_low == approx(-expected.conf_high)
    aside = client.mrmc_trial(reads, **options, candidate="with_ai", reference="unaided")
    assert aside.claims == client.mrmc_trial(READS, **SIDES).claims


def test_a_missing_time_costs_no_call(client):
    gapped = READS.assign(time=READS.time.mask(READS.case == 1))
    found = client.mrmc_trial(gapped, **SIDES, sequence=["time_superiority"], reading_time="time")
    assert found.claims[:2] == client.mrmc_trial(READS, **SIDES).claims
    assert found.info.warnings[0].message.startswith("For time: Dropped 12 rows")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"reference": None}, "need a direction"),
        ({"candidate": "unaided"}, "are the same"),
        ({"auc_margin": 0.1}, "No claim uses `auc_margin`"),
        ({"sensitivity_margin": 0.1, "sensitivity_goal": 0.5}, "No claim uses `sensitivity_goal`"),
        ({"primary": ["auc_superiority"]}, "No claim uses `threshold`"),
        ({"sequence": ["auc_goal"]}, "needs `auc_goal`"),
        ({"sequence": ["time_superiority"]}, "needs `reading_time`"),
        ({"sequence": ["sensitivity_superiority"]}, "made twice"),
        ({"standalone_threshold": 1}, "set `standalone`"),
    ],
)
def test_a_protocol_that_is_unclear_is_refused(client, options, message):
    with pytest.raises(radstat.InvalidArgument, match=message):
        client.mrmc_trial(READS, **SIDES | options)
