"""ROC curves: cases solved by hand, properties, and simulations where R has no counterpart."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.special import ndtr

import radstat
from radstat_server.analyses.diagnostic.curves import Area
from radstat_server.numerics.roc import Ratings
from tests.answers import codes

TINY = pd.DataFrame({"truth": [0, 0, 0, 1, 1], "score": [1, 2, 3, 3, 4.0]})
BOOTSTRAP = {"method": "bootstrap", "seed": 1}


def lesions(seed, patients=60):
    """Up to five lesions a patient, with scores that share much of their noise."""
    rng = np.random.default_rng(seed)
    patient = np.repeat(np.arange(patients), rng.integers(1, 6, patients))
    truth = (rng.normal(size=patients)[patient] + rng.normal(size=len(patient)) > 0).astype(int)

    def score():
        return truth + 0.8 * rng.normal(size=patients)[patient] + 0.6 * rng.normal(size=len(truth))

    columns = {"truth": truth, "patient": patient, "score": score(), "other": score()}
    return pd.DataFrame(columns).round(2).assign(site=patient % 2)


def test_tiny_curve(client):
    result = client.roc(TINY, partial_specificity=[2 / 3, 1], at_specificity=5 / 6, as_r=True)
    # The placements are 1, 1, 3/4 and 5/6, 1, with variances 1/48 and 1/72.
    assert result.auc.estimate == approx(11 / 12)
    assert result.auc.std_error**2 == approx(1 / 48 / 3 + 1 / 72 / 2)
    assert result.auc.conf_high == 1
    assert result.thresholds == (-math.inf, 1.5, 2.5, 3.5, math.inf)
    assert result.partial_auc.estimate == approx(1 / 4)
    found = [(p.threshold, p.sensitivity, p.specificity) for p in result.operating_points]
    assert found == [approx((2.5, 1, 2 / 3)), approx((None, 0.75, 5 / 6)), (3.5, 0.5, 1)]
    assert codes(result) == ["too_few_cases"]
    assert client.roc(TINY, curve=False).thresholds == ()


def test_a_threshold_reproduces_its_point_even_between_adjacent_doubles(client):
    table = {"truth": [0, 1], "score": [1, math.nextafter(1, 2)]}
    cut = client.roc(table).youden.threshold
    assert client.diagnostic_accuracy(table, test="score", threshold=cut).accuracy.estimate == 1


@pytest.mark.parametrize("options", [{}, BOOTSTRAP])
@pytest.mark.parametrize(
    ("change", "area", "code"),
    [
        ({"score": 7}, 0.5, "constant"),
        ({"score": range(5)}, 1, "zero_variance"),
        ({"truth": [0, 0, 0, 1, 0]}, 5 / 8, "not_estimable"),
    ],
)
def test_no_interval_without_a_variance(client, options, change, area, code):
    result = client.roc(TINY.assign(**change), **options, as_r=area == 1)
    assert (result.auc.estimate, result.auc.conf_low) == (area, None)
    assert code in codes(result)


def test_never_flips(client):
    result = client.roc(TINY, direction="lower", partial_specificity=[0.5, 1])
    assert (result.auc.estimate, result.partial_auc_corrected.estimate) == approx((1 / 12, None))
    assert "below_chance" in codes(result)


@pytest.mark.parametrize(
    ("change", "options", "mentions"),
    [
        ({"truth": 1}, {}, "'truth'.*no healthy"),
        ({"score": math.nan}, {}, "'score'"),
        ({"score": [1, 2, 3, 4, math.inf]}, {}, "'score'.*infinite"),
        ({"score": list("abcde")}, {}, "'score'.*ordered"),
        ({}, {"partial_specificity": [0.8]}, "two different ends"),
        ({}, {"partial_specificity": [0, 1], "partial_sensitivity": [0, 1]}, "not both"),
    ],
)
def test_refusals(client, change, options, mentions):
    with pytest.raises(radstat.InvalidArgument, match=mentions):
        client.roc(TINY.assign(**change), **options)


def test_too_large_a_bootstrap_names_the_alternative(client):
    with pytest.raises(radstat.RadstatError, match="delong"):
        client.roc(pd.concat([TINY] * 5000), method="bootstrap", replicates=1_000_000)


@pytest.mark.parametrize("cluster", [None, "patient"])
def test_the_bootstrap_repeats_whatever_the_row_order(client, cluster):
    table = lesions(1).round(1)
    options = {
        "x": "score",
        "y": "other",
        "cluster": cluster,
        "method": "bootstrap",
        "independent": True,
    }
    first = client.roc_test(table, **options)
    shuffled = table.sample(frac=1, random_state=2)
    assert client.roc_test(shuffled, **options, seed=first.info.seed) == first


@pytest.mark.parametrize(
    "options",
    [
        {"y": "other", "cluster": "patient"},
        {"y": "other", "partial_specificity": [0.5, 0.9], "independent": True},
        {"group": "site", "cluster": "patient", "partial_sensitivity": [0.6, 1]},
    ],
)
def test_placements_and_the_bootstrap_agree(client, options):
    table = lesions(2, patients=400)
    placed = client.roc_test(table, x="score", **options)
    resampled = client.roc_test(table, x="score", **options, **BOOTSTRAP)
    assert resampled.estimate == placed.estimate
    assert resampled.std_error == approx(placed.std_error, rel=0.08)


@pytest.mark.parametrize("area", [Area(0.37, 0.91), Area(0.61, 1, "sensitivity"), Area()])
@pytest.mark.parametrize("decimals", [0, 2])
def test_placements_are_the_derivatives_of_the_area(area, decimals):
    table = lesions(3, patients=15).round(decimals)
    curve = Ratings.of(table.score.to_numpy(), table.truth.to_numpy() == 1)
    counts = 1e7 * curve.counts  # So that one more case is a small step.
    slopes = []
    for ill, category in zip(table.truth, curve.category, strict=True):
        more = counts.copy()
        more[ill, category] += 1
        slopes.append((area.measure(more) - area.measure(counts)) * counts[ill].sum())
    assert area.influence(curve) == approx(slopes, abs=1e-6)


def test_clusters_of_one_change_nothing_and_copies_add_nothing(client):
    table = lesions(4).assign(patient=lambda d: range(len(d)))
    plain = client.roc(table)
    for copies in (1, 3):
        clustered = client.roc(pd.concat([table] * copies), cluster="patient")
        assert clustered.auc.std_error == approx(plain.auc.std_error)
        assert clustered.youden.sens_low == approx(plain.youden.sens_low, abs=0.002)


def test_clustered_intervals_and_tests_hold_their_level(client):
    true_area, covered, naive, rejected = ndtr(1 / math.sqrt(2)), [], [], []
    for seed in range(400):
        table = lesions(seed)
        result = client.roc_test(table, x="score", y="other", cluster="patient")
        rejected.append(result.p_value < 0.05)
        covered.append(result.areas[0].conf_low < true_area < result.areas[0].conf_high)
        auc = client.roc(table, curve=False, independent=True).auc
        naive.append(auc.conf_low < true_area < auc.conf_high)
    assert np.mean(covered) == approx(0.95, abs=0.03)
    assert np.mean(rejected) == approx(0.05, abs=0.03)
    assert np.mean(naive) < np.mean(covered) - 0.03


@pytest.mark.parametrize("options", [{}, BOOTSTRAP])
def test_scores_that_rank_alike_have_no_test(client, options):
    table = lesions(5).drop(columns="patient").assign(other=lambda d: -np.exp(d.score))
    result = client.roc_test(table, x="score", y="other", direction_y="lower", **options)
    assert (result.estimate, result.p_value, codes(result)) == (0, None, ["zero_variance"])


def test_unpaired_columns_match_groups(client):
    table = lesions(6).drop(columns="patient")
    apart = table.assign(x=table.score.where(table.site == 0), y=table.score.where(table.site == 1))
    result = client.roc_test(apart, x="x", y="y", paired=False)
    assert result.p_value == client.roc_test(table, x="score", group="site").p_value
    assert (result.info.n, codes(result)) == (len(table), [])
    assert codes(client.roc_test(table, x="score", y="other", paired=False)) == ["pairing_ignored"]


@pytest.mark.parametrize(
    ("options", "mentions"),
    [
        ({}, "`y`"),
        ({"group": "patient"}, "'patient'.*two groups"),
        ({"group": "truth", "independent": True}, "no diseased case.*'0'"),
        ({"y": "other", "paired": False, "cluster": "patient"}, "in both curves"),
    ],
)
def test_comparison_refusals(client, options, mentions):
    with pytest.raises(radstat.InvalidArgument, match=mentions):
        client.roc_test(lesions(7), x="score", **options)
