import numpy as np
import pytest
from pytest import approx
from scipy import stats

import radstat
from benchmarks.planning_errors import simulated_power
from examples.simulate import reader_study
from radstat_server.analyses.planning.hillis import fewest
from tests.answers import codes

STATED = {
    "modality_reader": 0.0002,
    "error": 0.0008,
    "cov1": 0.00035,
    "cov2": 0.00034,
    "cov3": 0.00024,
    "pilot_cases": 100,
}
PLAN = {"n_readers": 6, "n_cases": 200, "effect": 0.05}


@pytest.fixture(scope="module")
def pilot():
    return reader_study(seed=2, readers=6, cases=120)


def test_a_crossed_study_by_hand(client):
    # Twice the cases halve error - cov1 to 0.000225, and cov2 - cov3 to 0.00005.
    total, mean_square = 0.0002 + 0.000225 + 5 * 0.00005, 0.0002 + 0.000225 - 0.00005
    df = 5 * (total / mean_square) ** 2
    found = client.power_mrmc(**STATED, **PLAN)
    assert (found.std_error, found.df) == approx((np.sqrt(2 * total / 6), df))
    assert found.power == approx(stats.ncf.sf(stats.f.isf(0.05, 1, df), 1, df, 0.0075 / total))
    assert found.power_low is None


def test_a_split_plot_study_by_hand(client):
    # Each of three readers a block reads 100 cases, and shares them with two others.
    found = client.power_mrmc(**STATED, **PLAN, n_blocks=2)
    assert found.std_error == approx(np.sqrt(2 * (0.0002 + 0.00045 + 2 * 0.0001) / 6))
    assert {row.n_reads for row in found.curve if row.n_cases == 200} == {1200}


def test_non_inferiority_is_one_tail_of_the_shifted_test(client):
    found = client.power_mrmc(**STATED, n_readers=6, n_cases=200, margin=0.05, as_r=True)
    assert (found.effect, found.sig_level) == (0, 0.025)
    shift = 0.05 / found.std_error
    assert found.power == approx(stats.nct.sf(stats.t.isf(0.025, found.df), found.df, shift))
    at_margin = client.power_mrmc(**STATED, **PLAN | {"effect": -0.05}, margin=0.05, as_r=True)
    assert at_margin.power == approx(0.025)


@pytest.mark.parametrize(
    "options", [{}, {"n_blocks": 2}, {"margin": 0.01}, {"fixed": "readers"}, {"fixed": "cases"}]
)
def test_each_quantity_is_found_again_from_the_others(client, options):
    power = client.power_mrmc(**STATED, **PLAN, **options).power
    for name, value in PLAN.items():
        found = client.power_mrmc(**STATED, **PLAN | {name: None}, power=power, **options)
        assert (found.solved_for, getattr(found, name)) == (name, approx(value))


@pytest.mark.parametrize("blocks", [1, 3])
def test_the_table_has_the_fewest_cases_for_each_number_of_readers(client, blocks):
    common = STATED | {"effect": 0.05, "n_blocks": blocks}
    found = client.power_mrmc(**common, power=0.8, max_readers=12)
    assert found.sizes[-1].n_readers == 12
    for row in found.sizes:
        assert row.n_readers % blocks == row.n_cases % blocks == 0
        fewer = client.power_mrmc(**common, n_readers=row.n_readers, n_cases=row.n_cases - blocks)
        assert fewer.power < 0.8 <= row.power
    assert 1 < len({row.n_readers for row in found.curve}) <= 5


def test_the_search_finds_a_target_that_larger_sizes_miss_again():
    assert fewest(lambda n: 137 <= n <= 160, 10, 100_000, 1) == 137
    assert fewest(lambda n: False, 10, 100_000, 3) is None


@pytest.mark.parametrize("options", [{}, {"endpoint": "specificity", "threshold": 4}])
def test_a_pilot_gives_the_power_of_its_own_components(client, pilot, options):
    components = client.mrmc(pilot, **options).components.to_dict()
    del components["reader"]
    stated = client.power_mrmc(**components, pilot_cases=120, **PLAN)
    found = client.power_mrmc(pilot, **options, **PLAN, as_r=True)
    assert found.power == approx(stated.power)
    assert found.power_low < found.power <= found.power_high


def test_a_split_plot_pilot_planned_again_has_its_own_standard_error(client, pilot):
    reads = pilot[pilot.case % 2 == pilot.reader.factorize()[0] % 2]
    own = client.mrmc(reads)
    assert own.components.cov2 > own.components.cov3
    found = client.power_mrmc(reads, n_readers=6, n_cases=120, n_blocks=2, effect=0.05, as_r=True)
    interaction = min(own.components.modality_reader, 0)
    assert found.std_error**2 == approx(own.differences[0].std_error ** 2 - 2 * interaction / 6)


def test_a_pilot_with_cov2_below_cov3_planned_again_has_its_own_standard_error(client):
    model = {"var_modality_reader": 0.04, "var_modality_case": 0.02, "var_read": 0.48}
    size = {"n_readers": 4, "n_diseased": 25, "n_healthy": 25}
    reads = client.simulate_mrmc(auc=[0.8, 0.85], **model, **size, seed=1, study=6).to_frame(
        "reads"
    )
    own = client.mrmc(reads)
    assert own.components.cov2 < own.components.cov3
    found = client.power_mrmc(reads, n_readers=4, n_cases=50, effect=0.05, as_r=True)
    assert (found.std_error, found.df) == approx((own.differences[0].std_error, 3))


def test_with_clusters_the_counts_are_of_patients(client):
    reads = reader_study(seed=2, readers=4, cases=120, lesions=3)
    found = client.power_mrmc(reads, cluster="patient", **PLAN)
    assert found.pilot_cases == reads.patient.nunique()


def test_negative_estimates_are_raised_and_reported(client):
    found = client.power_mrmc(**STATED | {"modality_reader": -1e-4, "cov2": 1e-4}, **PLAN)
    floor = client.power_mrmc(**STATED | {"modality_reader": 0, "cov2": STATED["cov3"]}, **PLAN)
    assert found.power == floor.power
    assert (codes(found), codes(floor)) == (["negative_variance", "negative_covariance"], [])


def test_few_readers_are_planned_for_the_corrected_test(client):
    ours, rs = (
        client.power_mrmc(**STATED, **PLAN | {"n_readers": 3}, as_r=x) for x in (False, True)
    )
    assert ours.power < rs.power == ours.info.r_figures[0].estimate
    assert (len(ours.info.corrections), codes(ours)) == (1, [])
    assert client.power_mrmc(**STATED, **PLAN).info.corrections == ()


def test_a_margin_costs_more_power_near_the_ceiling(client):
    plan = STATED | {"n_readers": 6, "n_cases": 200, "margin": 0.05}
    moderate, high = (client.power_mrmc(**plan, accuracy=x) for x in (0.6, 0.95))
    assert high.power < moderate.power - 0.03
    assert moderate.power == approx(client.power_mrmc(**plan, as_r=True).power, abs=0.03)
    # With 50 diseased cases, an area's variance is about p (1 - p) / 100.
    assumed = client.power_mrmc(**plan).accuracy
    assert assumed * (1 - assumed) / 100 == approx(STATED["error"])


def test_a_pilots_power_is_the_mean_over_its_plausible_variances(client, pilot):
    own = client.mrmc(pilot).components
    noise = own.error - own.cov1 - own.cov2 + own.cov3
    chi_squared = stats.chi2.ppf((np.arange(40) + 0.5) / 40, 5)
    plausible = np.maximum((own.modality_reader + noise) * 5 / chi_squared - noise, 0)
    plan = PLAN | {"effect": 0.11}
    powers = [client.power_mrmc(pilot, modality_reader=x, **plan).power for x in plausible]
    found = client.power_mrmc(pilot, **plan)
    assert found.power == approx(np.mean(powers), abs=0.01)
    assert found.power < found.info.r_figures[0].estimate - 0.02
    assert codes(found) == []


@pytest.mark.parametrize(
    ("endpoint", "design", "test"),
    [
        ("auc", (6, 120, 2), "superiority"),
        ("auc", (3, 120, 1), "superiority"),
        ("sensitivity", (8, 100, 1), "non_inferiority"),
    ],
)
def test_simulated_studies_have_the_promised_power(client, endpoint, design, test):
    found = simulated_power(client, endpoint, 0.75, design, test, seed=1, studies=1000)
    assert found == approx(0.8, abs=3 * np.sqrt(0.8 * 0.2 / 1000))


def test_a_stated_interaction_replaces_the_pilots(client, pilot):
    found = client.power_mrmc(pilot, modality_reader=0.002, **PLAN)
    assert (found.components.modality_reader, found.power_low) == (0.002, None)


@pytest.mark.parametrize(
    ("request_", "mention"),
    [
        (PLAN | {"cov3": None}, "`cov3`"),
        (PLAN | {"cov1": 0.4}, "not correlations"),
        (PLAN | {"n_readers": 1}, "needs 2 readers"),
        (PLAN | {"effect": None}, "`effect` and `power` are unset"),
        ({"power": 0.8}, "Give `effect`"),
        ({"n_readers": 2, "effect": 0.02, "power": 0.8}, "raise `n_readers`"),
        ({"n_cases": 20, "effect": 0.02, "power": 0.8}, "raise `n_cases`"),
        ({"effect": -0.06, "margin": 0.05, "power": 0.8}, "inferior"),
        ({"effect": 0.001, "power": 0.8}, "`max_readers`"),
    ],
)
def test_an_impossible_plan_is_refused(client, request_, mention):
    with pytest.raises(radstat.InvalidArgument, match=mention):
        client.power_mrmc(**STATED | request_)


def test_an_effect_larger_than_the_partial_area_is_refused(client, pilot):
    request = PLAN | {"endpoint": "partial_auc", "min": 0.9, "effect": -0.15}
    with pytest.raises(radstat.InvalidArgument, match="set `normalize`"):
        client.power_mrmc(pilot, **request)
    assert client.power_mrmc(pilot, **request, normalize=True).power < 1


def test_a_pilot_that_cannot_show_the_variances_is_refused(client, pilot):
    first = pilot.modality == "unaided"
    alike = pilot.assign(rating=pilot.groupby(["reader", "case"]).rating.transform("first"))
    for reads, mention in [
        (pilot[first], "two or more modalities"),
        (pilot[first == (pilot.case % 2 == 0)], "share no cases"),
        (alike, "ratings differ"),
        (pilot.drop(columns="reader"), "set `reader`"),
    ]:
        with pytest.raises(radstat.InvalidArgument, match=mention):
            client.power_mrmc(reads, **PLAN)
