"""Designs whose studies are slow, so that only a gross loss of the level would show."""

from functools import partial

import numpy as np
import pytest

from benchmarks import localisation_errors, model_rates, prediction_errors, survival_models_errors
from benchmarks.levels import analyse, rates

ACCURATE = {"cases": 12, "separation": 3.1, "scale": "fine"}


@pytest.mark.parametrize(
    ("study", "design"),
    [
        (localisation_errors.standalone, {"readers": 2}),
        (localisation_errors.study, {"readers": 1, "fixed": True}),
        (localisation_errors.study, {"readers": 2, "clustered": True}),
    ],
)
def test_jafroc_covers_in_each_design(study, design):
    found = rates(study, 30, 1, **ACCURATE, **design)
    in_r, default = np.mean([found[x] for x in localisation_errors.truths(3.1, "fine")], axis=0)
    assert default < 0.07 < in_r


def test_the_proper_area_has_score_limits():
    reader, case = np.indices((2, 20)).reshape(2, -1)
    truth = case % 2
    rating = np.digitize(np.random.default_rng(1).normal(2.3 * truth), [0, 0.8, 1.6, 2.4])
    table = {"reader": reader, "case": case, "truth": truth, "rating": rating}
    result = analyse("mrmc", table, endpoint="proper_binormal_auc", **{x: x for x in table})
    [row] = result.modalities
    assert row.estimate - row.conf_low > 2 * (row.conf_high - row.estimate) > 0


def test_turnbulls_curve_is_covered_just_before_most_visits():
    study = partial(survival_models_errors.scheduled, n=80, schedule="off the day", shape=3)
    assert model_rates.rates(study, 150)["covers at 0.9"][1] > 0.95


def test_the_bootstrap_finds_no_signal_in_noise():
    found = rates(prediction_errors.of_noise, 60, 1, kind="events", n=100, p=8)
    assert found["chance"][1] < 0.07
