"""Sample size for co-primary sensitivity and specificity."""

import pytest
from pytest import approx

import radstat
from examples.simulate import reader_study

AIMS = {
    "sensitivity": 0.75,
    "sensitivity_effect": 0.1,
    "specificity": 0.9,
    "specificity_margin": 0.05,
}


def test_it_finds_the_smallest_trial(client):
    plan = client.power_mrmc_trial(**AIMS, n_readers=12, power=0.8)
    sizes = {"n_readers": 12, "n_diseased": plan.n_diseased, "n_healthy": plan.n_healthy}
    fewer = client.power_mrmc_trial(**AIMS, **sizes | {"n_healthy": plan.n_healthy - 1})
    assert fewer.power < 0.8 <= plan.power
    for shift in (-10, 10):
        other = client.power_mrmc_trial(
            **AIMS, n_readers=12, n_diseased=plan.n_diseased + shift, power=0.8
        )
        assert other.n_diseased + other.n_healthy >= plan.n_diseased + plan.n_healthy
    assert client.power_mrmc_trial(**AIMS, **sizes | {"n_readers": None}, power=0.8).n_readers == 12


def test_each_claim_has_the_power_that_simulation_finds(client):
    sizes = {"n_readers": 6, "n_diseased": 100, "n_healthy": 200}
    plan = client.power_mrmc_trial(**AIMS, **sizes)
    population = {"sensitivity": [0.75, 0.85], "specificity": [0.9], "studies": 1000, "seed": 1}
    found = client.simulate_mrmc(**population, **sizes, margin=0.05)
    rates = {(x.endpoint, x.test): x.rate for x in found.tests}
    expected = [rates["sensitivity", "superiority"], rates["specificity", "non_inferiority"]]
    assert [claim.power for claim in plan.claims] == approx(expected, abs=0.05)


def test_a_pilot_gives_each_claim_the_power_of_power_mrmc(client):
    pilot = reader_study(seed=1)  # 40% diseased.
    margins = {"sensitivity_margin": 0.08, "specificity_margin": 0.08}
    plan = client.power_mrmc_trial(
        pilot, threshold=4, **margins, n_readers=8, n_diseased=80, n_healthy=120
    )
    for claim in plan.claims:
        own = client.power_mrmc(
            pilot, threshold=4, endpoint=claim.endpoint, margin=0.08, n_readers=8, n_cases=200
        )
        assert claim.power == approx(own.power)


def test_a_prevalence_fixes_the_share_of_diseased_cases(client):
    plan = client.power_mrmc_trial(**AIMS, n_readers=12, power=0.8, prevalence=0.2, n_blocks=2)
    assert (plan.n_healthy, plan.n_diseased % 2) == (4 * plan.n_diseased, 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sensitivity_effect": 0}, "claim of sensitivity is false"),
        ({"n_readers": 2, "var_modality_reader": 0.5}, "the power is only"),
        ({"n_readers": None}, "Leave out just"),
        ({"specificity": None}, "give `specificity`"),
    ],
)
def test_a_plan_that_cannot_be_made_is_refused(client, options, message):
    with pytest.raises(radstat.InvalidArgument, match=message):
        client.power_mrmc_trial(**AIMS | {"n_readers": 8, "power": 0.8} | options)
