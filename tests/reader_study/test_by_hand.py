"""Studies small enough to solve on paper."""

from fractions import Fraction

import pandas as pd
import pytest
from pytest import approx


def study(truth, **ratings):
    """`a_1=[...]` is reader 1's ratings in modality a, in the order of `truth`."""
    rows = [
        (*name.split("_"), case, state, rating)
        for name, values in ratings.items()
        for case, (state, rating) in enumerate(zip(truth, values, strict=True))
    ]
    return pd.DataFrame(rows, columns=["modality", "reader", "case", "truth", "rating"])


# Of the nine pairs, the diseased 2 wins 1.5, the 3 wins 2.5 and the 4 wins 3: the area is 7/9.
ONE_READER = study([0, 0, 0, 1, 1, 1], a_1=[1, 2, 3, 2, 3, 4])
# Sensitivities: 3/4 and 1/4 in a; 1 and 3/4 in b.
CALLS = study([1, 1, 1, 1], a_1=[1, 1, 1, 0], a_2=[1, 0, 0, 0], b_1=[1, 1, 1, 1], b_2=[1, 1, 1, 0])


@pytest.mark.parametrize(
    ("cov", "variance"),
    [
        # In each class the placements are 1/2, 5/6 and 1, with variance 7/108; 2 * 7/108 / 3.
        ("delong", Fraction(7, 162)),
        # Leaving one out moves the area by -1/2 of its placement's deviation: 5/6 * 2 * 7/54 / 4.
        ("jackknife", Fraction(35, 648)),
        # Products over distinct cases: 49 - 17.5 - 17.5 + 6.5 = 20.5 in 36 terms.
        ("unbiased", Fraction(49, 81) - Fraction(41, 72)),
    ],
)
def test_one_readers_area_and_variance(client, cov, variance):
    [found] = client.mrmc(ONE_READER, fixed="readers", cov=cov).modalities
    assert found.estimate == approx(7 / 9)
    assert found.std_error**2 == approx(float(variance))


def test_curve_and_partial_areas(client):
    [curve] = client.mrmc(ONE_READER, fixed="readers").reader_curves
    assert curve.fpr == approx([0, 0, 1 / 3, 2 / 3, 1])
    assert curve.tpr == approx([0, 1 / 3, 2 / 3, 1, 1])
    assert curve.threshold == (float("inf"), 4, 3, 2, 1)

    def partial(**options):
        result = client.mrmc(ONE_READER, fixed="readers", endpoint="partial_auc", **options)
        return result.modalities[0].estimate

    # Up to a false-positive rate of 1/2, the curve is the line 1/3 + x.
    assert partial(min=0.5) == approx(1 / 6 + 1 / 8)
    assert partial(min=0.5, normalize=True) == approx(1 / 3 + 1 / 4)
    assert partial(partial="sensitivity", max=1 / 3) == approx(1 / 3)


def test_obuchowski_rockette_on_binary_calls(client):
    result = client.mrmc(CALLS, endpoint="sensitivity", as_r=True)
    # The readers' differences are -1/4 and -1/2, so MS(T) = 9/64 and MS(T:R) = 1/64. Their
    # differences by case are (0, 0, 0, -1) and (0, -1, -1, 0), whose covariance is negative, so
    # Hillis's constraint leaves MS(T:R) alone.
    assert result.test.statistic == approx(9)
    assert result.test.df2 == approx(1)
    assert result.differences[0].estimate == approx(-3 / 8)
    assert result.differences[0].std_error == approx(1 / 8)
    # In a, MS(R) = 1/8 and cov2 = (1/4) / 3 / 4: the variance is 1/16 + 1/48.
    assert result.modalities[0].std_error ** 2 == approx(1 / 12)
    assert result.modalities[0].df == approx(16 / 9)
    assert [(c.tp, c.fn) for c in result.counts] == [(3, 1), (1, 3), (4, 0), (3, 1)]


def test_u_statistic_on_binary_calls(client):
    # Readers 1 and 2 have 3 * 1 - 1 products of successes on distinct cases, in 12 terms.
    result = client.mrmc(CALLS, endpoint="sensitivity", method="ustat")
    assert result.modalities[0].std_error ** 2 == approx(1 / 4 - 2 / 12)


def test_nested_readers_add_the_shared_cases_to_their_spread(client):
    reads = study([1] * 4, a_1=[1, 1, 1, 0], a_2=[1, 1, 0, 0], b_3=[0, 1, 1, 1], b_4=[0, 0, 0, 1])
    result = client.mrmc(reads, endpoint="sensitivity", as_r=True)
    # MS(R(T)) = (1/32 + 1/8) / 2. cov2 = (1/24 + 1/48) / 2. The sums by case, (2, 2, 1, 0) and
    # (0, 1, 1, 2), give cov3 = -2 / 3 / 4 / 4.
    denominator = 5 / 64 + 2 * (1 / 32 + 1 / 24)
    assert result.design.kind == "readers_nested_in_modality"
    assert result.differences[0].std_error ** 2 == approx(denominator)
    assert result.test.df2 == approx(2 * (denominator / (5 / 64)) ** 2)


def test_delong_sums_lesions_within_patients(client):
    reads = study([1] * 5, a_1=[1, 1, 0, 1, 0]).assign(patient=[1, 1, 2, 3, 3])
    options = {"endpoint": "sensitivity", "fixed": "readers", "cov": "delong"}
    [found] = client.mrmc(reads, cluster="patient", **options).modalities
    # The patients' successes less 3/5 of their lesions are 0.8, -0.6 and -0.2.
    assert found.std_error**2 == approx(3 / 2 * (0.64 + 0.36 + 0.04) / 25)


@pytest.mark.parametrize(
    ("ratings", "area"),
    [
        ([1, 1, 2, 2, 3, 3, 4, 4], 1),  # No overlap.
        ([2, 2, 3, 3, 1, 4, 4, 4], 3 / 4),  # A horizontal line through the only interior level.
        ([1, 1, 1, 4, 2, 2, 3, 3], 3 / 4),  # A vertical one.
    ],
)
def test_degenerate_binormal_fits_are_their_limits(client, ratings, area):
    reads = study([0] * 4 + [1] * 4, a_1=ratings, a_2=ratings)
    result = client.mrmc(reads, endpoint="binormal_auc", fixed="cases")
    assert result.readers[0].estimate == approx(area)
    assert result.reader_curves[0].a is None
    assert "degenerate_binormal" in [warning.code for warning in result.info.warnings]


def test_a_binormal_fit_that_rests_on_one_case_is_flagged(client):
    # Only the diseased case rated 2 lies strictly inside the healthy range.
    ratings = [1, 1, 1, 2, 2, 3, 3, 3, 1, 2, 3, 3, 4, 4, 4, 4]
    reads = study([0] * 8 + [1] * 8, a_1=ratings)
    result = client.mrmc(reads, endpoint="binormal_auc", fixed="readers")
    codes = [warning.code for warning in result.info.warnings]
    assert codes == ["fragile_binormal", "few_cases"]


def test_the_bootstrap_gives_no_interval_from_one_diseased_case(client):
    reads = study([0, 0, 0, 0, 1], a_1=[1, 2, 3, 4, 3], a_2=[2, 1, 4, 4, 3])
    [found] = client.mrmc(reads, method="bootstrap", seed=1).modalities
    assert (found.estimate, found.std_error, found.conf_low) == (approx(9 / 16), None, None)
