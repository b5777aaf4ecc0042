"""What must hold for any study, checked on seeded ones."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from examples.simulate import reader_study

ANALYSES = {
    "orh": {},
    "delong": {"cov": "delong"},
    "dbm": {"method": "dbm"},
    "ustat": {"method": "ustat"},
    "bootstrap": {"method": "bootstrap", "seed": 1, "replicates": 200},
    "partial": {"endpoint": "partial_auc", "min": 0.6},
    "binormal": {"endpoint": "binormal_auc"},
    "clusters": {"cluster": "patient"},
    "algorithm": {"standalone": "R01"},
}
each_analysis = pytest.mark.parametrize("options", ANALYSES.values(), ids=ANALYSES)
each_seed = pytest.mark.parametrize("seed", range(3))


def incomplete(seed):
    reads = reader_study(seed=seed, readers=4, cases=60, lesions=2)
    return reads.sample(frac=0.95, random_state=seed)


def numbers(result):
    rows = pd.concat([result.to_frame("modalities"), result.to_frame("differences")])
    return rows.select_dtypes(float).to_numpy()


def assert_same(left, right):
    np.testing.assert_allclose(numbers(left), numbers(right), rtol=1e-7, atol=1e-10)


@each_seed
@each_analysis
def test_row_order_changes_nothing(client, seed, options):
    reads = incomplete(seed)
    shuffled = reads.sample(frac=1, random_state=99)
    assert client.mrmc(shuffled, **options) == client.mrmc(reads, **options)


@each_seed
@each_analysis
def test_a_monotone_rescaling_of_ratings_changes_nothing(client, seed, options):
    reads = incomplete(seed)
    rescaled = reads.assign(rating=np.exp(reads.rating) - 50)
    assert_same(client.mrmc(rescaled, **options), client.mrmc(reads, **options))


@each_seed
@pytest.mark.parametrize("name", sorted(set(ANALYSES) - {"bootstrap"}))
def test_relabelling_changes_nothing(client, seed, name):
    reads = incomplete(seed)
    relabelled = reads.assign(
        reader=reads.reader.replace({"R02": "Zoë", "R04": "Abe"}),
        case=[f"c{case * 37 % 61}" for case in reads.case],
        patient=-reads.patient,
        truth=reads.truth.map({0: "normal", 1: "cancer"}),
    )
    options = ANALYSES[name]
    assert_same(
        client.mrmc(relabelled, positive="cancer", **options), client.mrmc(reads, **options)
    )


@each_seed
@pytest.mark.parametrize("method", ["orh", "ustat"])
def test_specificity_is_sensitivity_with_everything_reversed(client, seed, method):
    reads = incomplete(seed)
    reversed_ = reads.assign(truth=1 - reads.truth, rating=6 - reads.rating)
    assert_same(
        client.mrmc(reads, endpoint="specificity", threshold=4, method=method),
        client.mrmc(reversed_, endpoint="sensitivity", threshold=3, method=method),
    )


@each_seed
@pytest.mark.parametrize("axis", ["specificity", "sensitivity"])
def test_partial_areas_add_up_to_the_whole(client, seed, axis):
    reads = incomplete(seed)
    parts = [
        client.mrmc(reads, endpoint="partial_auc", partial=axis, **limits).to_frame("readers")
        for limits in ({"max": 0.63}, {"min": 0.63})
    ]
    whole = client.mrmc(reads).to_frame("readers")
    np.testing.assert_allclose(parts[0].estimate + parts[1].estimate, whole.estimate)


@each_seed
@pytest.mark.parametrize("rating", ["rating", "score"])
def test_the_area_under_each_curve_is_its_estimate(client, seed, rating):
    result = client.mrmc(incomplete(seed), rating=rating)
    curves = [*result.reader_curves, *result.modality_curves]
    for curve, row in zip(curves, [*result.readers, *result.modalities], strict=True):
        assert np.trapezoid(curve.tpr, curve.fpr) == approx(row.estimate)
        assert (curve.fpr[0], curve.tpr[0], curve.fpr[-1], curve.tpr[-1]) == (0, 0, 1, 1)
        assert np.all(np.diff(curve.tpr) >= 0)


@each_seed
@pytest.mark.parametrize("fixed", ["none", "readers", "cases"])
def test_u_statistics_match_unbiased_covariances_in_a_crossed_study(client, seed, fixed):
    reads = reader_study(seed=seed, readers=5, cases=80)
    ustat = client.mrmc(reads, method="ustat", fixed=fixed)
    orh = client.mrmc(reads, cov="unbiased", fixed=fixed)
    assert orh.components is None or orh.components.cov2 > orh.components.cov3 > 0
    np.testing.assert_allclose(numbers(ustat)[:, :2], numbers(orh)[:, :2])


@each_seed
def test_dbms_test_follows_from_its_own_table(client, seed):
    result = client.mrmc(incomplete(seed), method="dbm")
    ms = {row.term: row.mean_sq for row in result.anova}
    denominator = ms["modality:reader"] + max(ms["modality:case"] - ms["modality:reader:case"], 0)
    assert result.test.statistic == approx(ms["modality"] / denominator)
    fixed = client.mrmc(incomplete(seed), method="dbm", fixed="readers").test
    assert (fixed.statistic, fixed.df2) == approx((ms["modality"] / ms["modality:case"], 59))


@each_seed
@pytest.mark.parametrize("name", ["orh", "delong", "partial", "binormal", "bootstrap"])
def test_copies_of_a_lesion_add_no_information(client, seed, name):
    reads = reader_study(seed=seed, readers=3, cases=60)
    doubled = pd.concat([reads, reads.assign(case=reads.case + 1000)])
    options = ANALYSES[name]
    assert_same(client.mrmc(doubled, cluster="patient", **options), client.mrmc(reads, **options))


@each_seed
@pytest.mark.parametrize("name", ["orh", "bootstrap"])
def test_the_margin_at_the_lower_limit_has_half_the_error_rate(client, seed, name):
    reads = reader_study(seed=seed, separations=(1.5, 1.4))
    options = ANALYSES[name] | {"reference": "unaided", "replicates": 2000, "as_r": True}
    low = client.mrmc(reads, **options).differences[0].conf_low
    [found] = client.mrmc(reads, margin=-low, **options).non_inferiority
    assert found.term == "with_ai - unaided"
    assert found.p_value == approx(0.025, abs=1e-9 if name == "orh" else 1e-3)


@pytest.mark.parametrize("fixed", ["readers", "cases"])
def test_the_bootstrap_holds_what_is_fixed(client, fixed):
    reads = reader_study(seed=5, readers=8)
    options = {"endpoint": "sensitivity", "threshold": 3, "fixed": fixed}
    resampled = client.mrmc(reads, method="bootstrap", seed=1, replicates=20_000, **options)
    n = 40 if fixed == "readers" else 8  # Resampling n things shrinks a variance by (n - 1) / n.
    exact = client.mrmc(reads, **options).differences[0].std_error * np.sqrt((n - 1) / n)
    assert resampled.differences[0].std_error == approx(exact, rel=0.02)


def test_the_reported_seed_repeats_the_bootstrap(client, reads):
    first = client.mrmc(reads, method="bootstrap")
    assert client.mrmc(reads, method="bootstrap", seed=first.info.seed) == first
    assert client.mrmc(reads, method="bootstrap", seed=first.info.seed + 1) != first
