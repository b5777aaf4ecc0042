"""Limits where a tiny study, or a useless test, reaches the end of what is possible."""

from pytest import approx
from scipy import stats


def test_a_difference_of_areas_stays_within_one(client):
    table = {
        "truth": [0] * 10 + [1] * 3,
        "good": [*range(13)],
        "poor": [*range(10), -1, 4.5, 11],
    }
    ours = client.roc_test(table, x="good", y="poor")
    assert ours.conf_low < ours.estimate == approx(0.5)
    assert ours.conf_high == 1


def test_one_call_for_everyone_leaves_the_area_uncertain(client):
    table = {
        "truth": ([0] * 20 + [1] * 20) * 2,
        "test": [0, 1] * 20 + [1] * 40,
        "modality": ["a"] * 40 + ["b"] * 40,
    }
    area = client.accuracy_regression(table, modality="modality").modalities[1].auc
    t = stats.t.ppf(0.975, area.df)
    reach = t**2 / (20 + t**2) / 2  # Half of Wilson's, for 20 of 20.
    assert (area.conf_low, area.conf_high) == approx((0.5 - reach, 0.5 + reach))
