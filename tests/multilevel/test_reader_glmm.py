"""`Mrmc` by the logistic mixed model."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special

import radstat
from benchmarks.viewing import binary_reads
from tests.answers import codes

SPREADS = (0.6, 1.5, 0.5, 0.8, 0)
FOUR = "(1 | reader) + (1 | case) + (1 | modality:reader) + (1 | modality:case)"


@pytest.fixture
def calls():
    return binary_reads(1, 6, 50, (1.0, 2.0), SPREADS)


def glmm(client, reads, **options):
    return client.mrmc(reads, **{"endpoint": "sensitivity", "method": "glmm"} | options)


def test_it_is_the_population_average_of_the_four_variance_model(client, calls):
    found = glmm(client, calls, as_r=True)
    model = client.glmer(
        calls,
        formula=f"rating ~ factor(modality) + {FOUR}",
        family="binomial",
        newdata=pd.DataFrame({"modality": [1, 2]}),
        prediction="average",
    )
    between = calls.groupby(["modality", "reader"]).rating.mean().groupby("modality").var() / 6
    for ours, theirs, m in zip(found.modalities, model.predictions, between, strict=True):
        assert ours.estimate == approx(theirs.estimate)
        assert ours.std_error**2 == approx(theirs.std_error**2 + m / 6, rel=1e-3)
        assert ours.df == approx(5 * max(ours.std_error**2 / m, 1) ** 2)
    typical = special.expit(sum(row.estimate for row in model.coefficients))
    assert typical > found.modalities[1].estimate + 0.03
    spreads = [{e.group: e.std_dev for e in fit.random_effects} for fit in (found, model)]
    assert spreads[0] == approx(spreads[1], abs=1e-4)
    assert (found.info.converged, found.test.p_value) == (
        True,
        approx(found.differences[0].p_value),
    )


def test_it_recovers_the_averages_of_three_modalities(client):
    log_odds = np.array([0.5, 1.5, 2.5])
    found = glmm(client, binary_reads(2, 20, 150, log_odds, SPREADS), reference=1, margin=0.05)
    z = special.ndtri(np.linspace(0, 1, 20001)[1::2])[:, None]
    truth = special.expit(log_odds + np.linalg.norm(SPREADS) * z).mean(axis=0)
    rows = [*found.modalities, *found.differences]
    for row, value in zip(rows, [*truth, *(truth[1:] - truth[0])], strict=True):
        assert abs(row.estimate - value) < 3 * row.std_error
    assert (found.test.df, len(found.non_inferiority)) == (2, 2)


def test_specificity_mirrors_sensitivity_in_any_row_order(client, calls):
    mirrored = calls.assign(truth=0, rating=1 - calls.rating).sample(frac=1, random_state=0)
    assert (
        glmm(client, mirrored, endpoint="specificity").modalities == glmm(client, calls).modalities
    )


@pytest.mark.parametrize(
    ("rows", "options", "groups"),
    [
        ("modality == 1", {}, {"reader", "case"}),
        ("(reader < 3) == (modality == 1)", {}, {"reader", "case", "modality:case"}),
        ("case % 6 == reader", {}, {"reader", "case", "modality:reader"}),
        ("modality == 1", {"cluster": "patient"}, {"reader", "case", "cluster"}),
    ],
)
def test_it_keeps_the_terms_that_the_design_can_tell_apart(client, calls, rows, options, groups):
    found = glmm(client, calls.assign(patient=calls.case // 2).query(rows), **options)
    assert {effect.group for effect in found.random_effects} == groups


def test_a_runaway_fit_gives_way_to_a_penalised_one_and_says_so(client):
    reads = binary_reads(1, 3, 150, (5, 5), (0.3, 6, 0.1, 1, 0))
    found, observed = glmm(client, reads), glmm(client, reads, method="orh")
    assert (found.info.converged, found.info.r_call) == (True, "")
    assert "penalised_fit" in codes(found)
    assert "were penalised" in found.sentences().methods
    for row, share in zip(found.modalities, observed.modalities, strict=True):
        assert row.estimate == approx(share.estimate)
        assert row.conf_high - row.conf_low > 0.999 * (share.conf_high - share.conf_low)


def test_the_default_limits_allow_for_laplaces_bias_in_a_large_study(client):
    reads = binary_reads(1, 3, 600, (2.5, 3.5), (0, 2, 0, 0.5, 0))
    found, observed = (glmm(client, reads, fixed="readers", method=x) for x in ("glmm", "orh"))
    for row, share in zip(found.modalities, observed.modalities, strict=True):
        assert row.estimate - share.estimate > 0.3 * share.std_error
        assert row.conf_low < share.conf_low + 0.05 * share.std_error


def test_a_single_wrong_call_gets_an_answer(client, calls):
    found = glmm(client, calls.assign(rating=(np.arange(len(calls)) > 0).astype(int)))
    assert found.differences[0].estimate == approx(-1 / 300, rel=0.5)
    assert found.differences[0].p_value > 0.05


@pytest.mark.parametrize(("fixed", "random"), [("reader", "case"), ("case", "reader")])
def test_what_is_fixed_has_a_fixed_effect_in_each_modality(client, fixed, random):
    reads = binary_reads(1, 6, 16, (0.5, 1.0), SPREADS)
    found = glmm(client, reads, fixed=f"{fixed}s")
    reads["cell"] = reads.modality.astype(str) + " " + reads[fixed].astype(str)
    cells = reads.groupby(["modality", "cell"], as_index=False).rating.mean()
    mixed = cells.rating.between(0, 1, inclusive="neither")
    model = client.glmer(
        reads[reads.cell.isin(cells.cell[mixed])],
        formula=f"rating ~ 0 + cell + (1 | {random}) + (1 | modality:{random})",
        family="binomial",
        newdata=cells[mixed],
        prediction="average",
    )
    cells.loc[mixed, "rating"] = [row.estimate for row in model.predictions]
    expected = cells.groupby("modality").rating.mean().tolist()
    assert [row.estimate for row in found.modalities] == approx(expected, abs=1e-5)


def test_an_algorithm_stands_beside_the_model(client, calls):
    one = calls[calls.modality == 1]
    found, by_orh = (glmm(client, one, standalone=0, method=x, as_r=True) for x in ("glmm", "orh"))
    readers = glmm(client, one[one.reader != 0], as_r=True).modalities[0]
    assert found.modalities[0] == by_orh.modalities[0]
    assert found.modalities[1].estimate == approx(readers.estimate)
    assert found.differences[0].std_error == approx(by_orh.differences[0].std_error, rel=0.2)


def test_a_perfect_modality_is_left_out_of_the_fit(client, calls):
    found = glmm(client, calls.assign(rating=calls.rating | (calls.modality == 2)))
    alone = glmm(client, calls[calls.modality == 1])
    assert found.modalities[0] == alone.modalities[0]
    perfect = found.modalities[1]
    assert 0.8 < perfect.conf_low < perfect.estimate == perfect.conf_high == 1
    assert found.differences[0].std_error == approx(alone.modalities[0].std_error)
    assert found.differences[0].conf_high < 0


def test_identical_modalities_are_not_tested(client, calls):
    first = calls[calls.modality == 1]
    found = glmm(client, pd.concat([first, first.assign(modality=2)]))
    assert (found.differences[0].estimate, found.differences[0].p_value) == (0, None)
    assert "zero_variance" in codes(found)


@pytest.mark.parametrize("options", [{"endpoint": "auc"}, {"cov": "delong"}])
def test_it_refuses_what_the_model_lacks(client, calls, options):
    with pytest.raises(radstat.InvalidArgument, match="Method glmm"):
        glmm(client, calls, **options)


def test_no_small_study_breaks_the_server(client):
    random, answered = np.random.default_rng(0), 0
    for seed in range(40):
        log_odds = random.normal(1, 2, random.integers(1, 4))
        reads = binary_reads(seed, *random.integers(1, 7, size=2), log_odds, SPREADS)
        try:
            answered += bool(str(glmm(client, reads.sample(frac=0.8, random_state=seed))))
        except radstat.InvalidArgument:
            continue
    assert answered > 15
