import pickle

import numpy as np
import pytest
from pytest import approx
from scipy import special

import radstat
from radstat.contract import rpcs
from radstat_server.analyses.planning import simulate_power

SMALL = {"n_observers": 4, "n_images": 10, "effect": 0.6, "observer_sd": 1, "image_sd": 1}
ALONE = {"curve_images": [10], "seed": 1}


def simulation(**request):
    defaults = {argument.name: argument.default for argument in rpcs()["SimulatePower"].arguments}
    return simulate_power(**defaults | request)


@pytest.mark.parametrize("outcome", ["ordinal", "binary", "linear"])
def test_a_study_depends_on_the_seed_and_its_number_alone(outcome):
    request = SMALL | ALONE | {"outcome": outcome}
    whole = simulation(**request).run(range(3))
    elsewhere = pickle.loads(pickle.dumps(simulation(**request | {"curve_images": [14]})))
    np.testing.assert_array_equal(elsewhere.run(range(2, 3))[:, :4], whole[2:])
    assert len(set(whole[:, 0])) == 3
    assert simulation(**request | {"seed": 2}).run(range(1))[0, 0] != whole[0, 0]


@pytest.mark.parametrize("effect", [0, 0.5])
def test_a_balanced_linear_study_has_the_power_of_a_t_test(client, effect):
    # Intercepts cancel from the paired difference, and 80 - 4 - 10 residual df remain.
    exact = client.power_t_test(n=34, delta=effect * np.sqrt(40 / 34), strict=True).power
    found = client.simulate_power(
        outcome="linear", **SMALL | {"effect": effect}, **ALONE, studies=150
    )
    assert found.power == approx(exact, abs=3 * np.sqrt(exact * (1 - exact) / 150))
    assert found.power_se == approx(np.sqrt(found.power * (1 - found.power) / 150))
    assert found.mean_estimate == approx(effect, abs=3 * found.mean_estimate_se)
    assert found.mean_estimate_se == approx(np.sqrt(2 / 40 / 150), rel=0.15)
    assert found.n_failed == 0


def drawn(images, **request):
    run = simulation(**SMALL | ALONE | request).run.__self__
    table = run.viewing.draw(images, 1, 0)
    return table["response"].values, table["condition"].codes, table


def test_the_grades_have_the_stated_probabilities_and_odds_ratio():
    shares = [0.1, 0.6, 0.3]
    grades, new, _ = drawn(
        10_000, outcome="ordinal", probabilities=shares, observer_sd=0, image_sd=0
    )
    standard, changed = (np.bincount(grades[new == k].astype(int)) / 40_000 for k in (0, 1))
    assert standard == approx(shares, abs=0.01)
    shift = special.logit(standard.cumsum()[:2]) - special.logit(changed.cumsum()[:2])
    assert shift == approx([0.6, 0.6], abs=0.08)
    events, new, _ = drawn(10_000, outcome="binary", baseline=0.8, observer_sd=0, image_sd=0)
    assert events[new == 0].mean() == approx(0.8, abs=0.01)


def test_the_effect_varies_between_observers_as_stated():
    y, _, _ = drawn(4, outcome="linear", n_observers=500, observer_effect_sd=0.7, sd=0.01)
    effects = np.diff(y.reshape(500, 4, 2).mean(axis=1)).ravel()
    assert (effects.mean(), effects.std()) == approx((0.6, 0.7), abs=0.08)


def test_an_unpaired_patient_is_in_one_condition():
    design = {"design": "unpaired", "images_per_patient": 2, "patient_sd": 1}
    _, new, table = drawn(16, outcome="ordinal", n_images=16, curve_images=[], **design)
    patient = table["patient"].values.astype(int)
    assert sorted(np.bincount(patient, new) / np.bincount(patient)) == [0] * 4 + [1] * 4


def test_every_term_that_is_drawn_is_fitted(client):
    spreads = {"observer_effect_sd": 0.5, "image_effect_sd": 0.5, "patient_sd": 1}
    found = client.simulate_power(
        outcome="ordinal", **SMALL, **spreads, images_per_patient=2, studies=2
    )
    assert found.formula == (
        "response ~ condition + (1 | observer) + (1 | image) + (1 | patient) + "
        "(1 | observer:condition) + (1 | image:condition)"
    )
    assert [point.n for point in found.curve] == [4, 10, 20]
    assert found.curve[1].power == found.power
    assert found.info.seed is not None


def test_failed_fits_count_against_the_power(client):
    rare = SMALL | {"effect": 2.5, "baseline": 0.02}
    found = client.simulate_power(outcome="binary", **rare, **ALONE, studies=30)
    assert 0 < found.n_failed < 30
    assert found.power == approx(found.power_when_fitted * (1 - found.n_failed / 30))
    assert 0 < found.power < found.power_when_fitted
    assert "failed_fits" in [warning.code for warning in found.info.warnings]


def test_when_every_fit_fails_nothing_is_estimated(client):
    found = client.simulate_power(outcome="binary", **SMALL, **ALONE, baseline=1e-9, studies=3)
    assert (found.power, found.n_failed) == (0, 3)
    assert found.power_when_fitted is found.mean_estimate is found.coverage is None


@pytest.mark.parametrize(
    ("request_", "mention"),
    [
        ({"probabilities": [0.2, 0.5, 0.9]}, "summing to 1"),
        ({"baseline": 0.3}, "binary"),
        ({"patient_sd": 1}, "`images_per_patient`"),
        ({"design": "unpaired", "n_images": 11}, "multiple of 2"),
        ({"design": "unpaired", "image_effect_sd": 1}, "one condition"),
        ({"effect": 50}, "units"),
        ({"n_images": 100_000}, "limit is 200,000"),
    ],
)
def test_a_study_that_cannot_be_drawn_is_refused(client, request_, mention):
    with pytest.raises(radstat.RadstatError, match=mention):
        client.simulate_power(outcome="ordinal", **SMALL | request_)


def test_the_test_allows_for_few_observers_as_the_analysis_does():
    request = SMALL | ALONE | {"outcome": "binary", "effect": 0, "observer_effect_sd": 2}
    rejected = simulation(**request).run(range(100))[:, 1]
    assert np.nanmean(rejected) < 0.08
