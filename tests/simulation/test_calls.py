"""`SimulateMrmc` as a caller sees it."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from tests.answers import codes

SMALL = {"n_readers": 4, "n_diseased": 20, "n_healthy": 30, "seed": 11}


def test_the_summary_is_that_of_mrmc_on_each_numbered_study(client):
    """Near perfect sensitivity, so that some studies have no interval."""
    request = {"sensitivity": [0.9, 0.97], "n_readers": 3, "n_diseased": 10, "seed": 4}
    analysis, n = {"margin": 0.1, "conf_level": 0.8, "as_r": True}, 30
    found = client.simulate_mrmc(**request, **analysis, studies=n)
    fits = [
        client.mrmc(
            client.simulate_mrmc(**request, study=number).reads.to_frame(),
            endpoint="sensitivity",
            reference="standard",
            **analysis,
        )
        for number in range(1, n + 1)
    ]
    rows = pd.DataFrame(row.to_dict() for f in fits for row in (*f.modalities, *f.differences))
    truth = {"new": 0.97, "standard": 0.9, "new - standard": 0.07}
    assert {row.term: row.value for row in found.true_values} == truth
    for ours in (*found.modalities, *found.differences):
        own, true = rows[rows.term == ours.term], truth[ours.term]
        given = own.dropna(subset="conf_low")
        covers = (given.conf_low <= true) & (true <= given.conf_high)
        width = given.conf_high - given.conf_low
        assert ours.n_failed == n - len(given)
        assert (ours.coverage, ours.coverage_se) == approx((covers.mean(), covers.sem()))
        assert ours.too_high == approx((given.conf_low > true).mean())
        assert (ours.bias, ours.bias_se) == approx((own.estimate.mean() - true, own.estimate.sem()))
        assert (ours.width, ours.width_se) == approx((width.mean(), width.sem()))
    for ours, part, alpha in zip(
        found.tests, ("differences", "non_inferiority"), (0.2, 0.1), strict=True
    ):
        p = pd.concat(fit.to_frame(part) for fit in fits).p_value
        assert (ours.rate, ours.rate_se) == approx(((p <= alpha).mean(), (p <= alpha).sem()))
        assert (ours.alpha, ours.n_failed) == (alpha, p.isna().sum())
    assert found.modalities[0].n_failed > 0
    assert codes(found) == ["studies_failed"]


@pytest.mark.parametrize(
    ("auc", "measures"),
    [
        ([0.8], ["type_i_error", "power"]),
        ([0.8, 0.85], ["power", "power"]),
        ([0.85, 0.8], ["power", "type_i_error"]),  # In doubles, 0.8 - 0.85 is above -0.05.
        ([0.8, 0.7], ["power", "type_i_error"]),
    ],
)
def test_a_rate_is_named_by_whether_its_null_hypothesis_holds(client, auc, measures):
    found = client.simulate_mrmc(auc=auc, margin=0.05, studies=1, **SMALL)
    assert [row.test for row in found.tests] == ["superiority", "non_inferiority"]
    assert [row.measure for row in found.tests] == measures
    assert found.tests[0].rate_se is None


def test_orh_holds_its_level_in_an_ordinary_study(client):
    found = client.simulate_mrmc(auc=[0.8], n_readers=8, n_diseased=50, n_healthy=50, seed=1)
    assert found.tests[0].rate == approx(0.05, abs=3 * found.tests[0].rate_se)
    assert found.differences[0].coverage == approx(1 - found.tests[0].rate)


def test_the_answer_does_not_depend_on_the_workers(client):
    request = {"auc": [0.8, 0.9], "methods": ["or", "bootstrap"], "replicates": 100, "studies": 70}
    steps = []
    drawn = client.simulate_mrmc(
        **request, **SMALL | {"seed": None}, progress=lambda *step: steps.append(step)
    )
    with radstat.connect(workers=1) as alone:
        assert alone.simulate_mrmc(**request, **SMALL | {"seed": drawn.info.seed}) == drawn
    assert steps[-1] == (70, 70)


def test_one_study_has_the_design_asked_for(client):
    request = SMALL | {"n_readers": 7, "n_blocks": 3}
    reads = client.simulate_mrmc(auc=[0.6, 0.95], study=1, **request).to_frame("reads")
    fit = client.mrmc(reads)
    assert fit.design.description == (
        "Split-plot: 2 modalities, 7 readers, 50 cases (20 diseased, 30 healthy), 3 blocks."
    )
    assert fit.differences[0].term == "new - standard"
    assert fit.differences[0].conf_low > 0


@pytest.mark.parametrize("n_blocks", [1, 2])
def test_mrmc_estimates_the_true_components(client, n_blocks):
    request = SMALL | {"auc": [0.7, 0.8], "n_blocks": n_blocks, "var_modality_reader": 0.1}
    studies = [client.simulate_mrmc(**request, study=number) for number in range(1, 61)]
    fits = (client.mrmc(study.reads.to_frame(), cov="unbiased") for study in studies)
    found = pd.DataFrame(fit.components.to_dict() for fit in fits)
    exact = studies[0].components.to_frame().iloc[0][found.columns]
    assert np.all(abs(found.mean() - exact) < 3.5 * found.sem())


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"auc": []}, "auc", "Set either"),
        ({"sensitivity": [0.8]}, "auc", "Set either"),
        ({"auc": [0.7, 0.8, 0.9]}, "auc", "3 values"),
        ({"auc": [80]}, "auc", "below 1"),
        ({"auc": [], "sensitivity": [0.8]}, "specificity", "healthy cases need"),
        ({"n_healthy": 0}, "n_healthy", "at least 2"),
        ({"n_blocks": 5}, "n_blocks", "cannot fill"),
        ({"n_blocks": 4, "n_diseased": 7}, "n_diseased", "at least 8"),
        ({"methods": ["orh", "glmm"]}, "methods", "binary calls"),
        ({"methods": ["bootstrap"], "conf_level": 0.9999}, "replicates", "at least 19,999"),
        ({"var_case": -1}, "var_case", "at least 0"),
    ],
)
def test_bad_requests_are_refused(client, change, field, words):
    with pytest.raises(radstat.InvalidArgument, match=words) as refusal:
        client.simulate_mrmc(**SMALL | {"auc": [0.8]} | change)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    "change", [{"n_readers": 2**32 - 1}, {"n_healthy": 2**32 - 1}, {"studies": 10**7}]
)
def test_limits(client, change):
    with pytest.raises(radstat.LimitExceeded):
        client.simulate_mrmc(**SMALL | {"auc": [0.8]} | change)
