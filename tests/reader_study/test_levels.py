"""The default intervals and tests: where they leave R's, and that they then hold their level."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import optimize, stats

from benchmarks.levels import rates
from benchmarks.reader_study_errors import study
from examples.simulate import reader_study
from tests.answers import codes

READS = reader_study(seed=1, readers=5, cases=50, lesions=2)  # 20 of the cases are diseased.
ACCURATE = reader_study(seed=1, separations=(2.2, 2.6))
MARGIN = {"reference": "unaided", "margin": 0.05}
TABLES = ("modalities", "differences", "non_inferiority", "readers", "reader_differences")


def calls(**right):
    """`a_1=[...]` is reader 1's calls on diseased cases in modality a."""
    rows = [
        (*name.split("_"), case, 1, call)
        for name, own in right.items()
        for case, call in enumerate(own)
    ]
    return pd.DataFrame(rows, columns=["modality", "reader", "case", "truth", "rating"])


@pytest.mark.parametrize(
    ("rows", "options", "corrected"),
    [
        ("case > 0", {}, False),
        ("case > 0", {"method": "ustat"}, False),
        ("case > 0", {"method": "bootstrap"}, True),
        ("case > 0", {"method": "glmm", "endpoint": "specificity", "threshold": 3}, True),
        ("case > 0", MARGIN, True),
        ("case > 0", {"cluster": "patient"}, True),
        ("reader != 'R01'", {}, True),
        ("reader != 'R01'", {"fixed": "readers"}, False),
        ("reader != 'R01'", {"fixed": "cases"}, False),
        ("case != 1", {}, True),
        ("case != 1 or modality == 'unaided'", {}, True),
        ("case != 1", {"fixed": "cases"}, False),
        ("case != 1", {"endpoint": "specificity", "threshold": 3}, False),
    ],
)
def test_differences_leave_rs_only_in_small_studies_or_with_a_margin(
    client, rows, options, corrected
):
    ours, rs = (client.mrmc(READS.query(rows), **options, seed=1, as_r=x) for x in (False, True))
    assert (ours.differences != rs.differences) == corrected
    assert (ours.test != rs.test) == (corrected and rs.test is not None)
    assert codes(ours) == codes(rs)


@pytest.mark.parametrize("method", ["orh", "or", "dbm", "ustat", "bootstrap", "glmm"])
def test_the_answer_carries_rs_figures_and_the_same_estimates(client, method):
    options = MARGIN | {"endpoint": "sensitivity", "threshold": 3, "method": method, "seed": 1}
    ours, rs = (client.mrmc(READS, **options, as_r=as_r) for as_r in (False, True))
    assert (rs.info.corrections, rs.info.r_figures) == ((), ())
    kept = {(row.table, row.term, row.group): row for row in ours.info.r_figures}
    for table in TABLES:
        for own, in_r in zip(getattr(ours, table), getattr(rs, table), strict=True):
            assert (own.estimate, own.std_error) == (in_r.estimate, in_r.std_error)
            figures = kept[table, own.term, own.group]
            assert (figures.conf_low, figures.p_value) == (in_r.conf_low, in_r.p_value)
    assert "after Zou and Donner 2008" in ours.sentences().methods
    assert "R's figures" in str(ours)
    assert "R's figures" not in str(rs)


def test_a_reader_who_is_always_right_gets_wilsons_interval(client):
    reads = calls(a_1=[1] * 50)
    result = client.mrmc(reads, endpoint="sensitivity", fixed="readers")
    t = stats.t.ppf(0.975, 49)
    for row in (*result.modalities, *result.readers):
        assert (row.conf_low, row.conf_high) == approx((50 / (50 + t**2), 1))
    assert codes(result) == []


def test_two_readers_degrees_of_freedom_by_hand(client):
    reads = reader_study(seed=4, readers=2, cases=100)
    result = client.mrmc(reads)
    gains = result.to_frame("reader_differences").estimate
    over_readers = gains.var() / 2
    over_cases = result.differences[0].std_error ** 2 - over_readers
    assert over_cases > 0
    df = (8 * over_readers + over_cases) ** 2 / ((8 * over_readers) ** 2 + over_cases**2 / 39)
    found = result.differences[0]
    assert (found.df, result.test.df2) == approx((df, df))
    assert found.p_value == result.test.p_value == approx(2 * stats.t.sf(abs(found.statistic), df))


def test_a_modalitys_upper_limit_solves_the_score_equation(client):
    found = client.mrmc(ACCURATE).modalities[1]
    p, t = found.estimate, stats.t.ppf(0.975, found.df)

    def score(x):
        return (x - p) ** 2 - t**2 * found.std_error**2 * x * (1 - x) / (p * (1 - p))

    assert found.conf_high == approx(optimize.brentq(score, p, 1))
    assert found.conf_low <= optimize.brentq(score, 0, p)


@pytest.mark.parametrize("options", [{}, {"standalone": "R01"}, {"fixed": "readers"}])
@pytest.mark.parametrize("seed", range(3))
def test_each_test_agrees_with_its_interval(client, seed, options):
    reads = reader_study(seed=seed, readers=4, cases=40, separations=(2.2, 2.0))
    options = options | {"reference": "unaided"}
    first = client.mrmc(reads, **options, margin=0.5).differences[0]
    assert first.conf_low < 0
    at_limit = client.mrmc(reads, **options, margin=-first.conf_low).non_inferiority[0]
    assert at_limit.p_value == approx(0.025)
    at_p = client.mrmc(reads, **options, margin=0.5, conf_level=1 - first.p_value).differences[0]
    assert min(abs(at_p.conf_low), abs(at_p.conf_high)) == approx(0, abs=1e-9)


def test_calls_that_agree_by_chance_have_limits_but_no_test(client):
    reads = calls(a_1=[1] * 30, a_2=[1] * 30, b_1=[1] * 30, b_2=[1] * 30)
    result = client.mrmc(reads, endpoint="sensitivity", fixed="readers", reference="a", margin=0.05)
    [found], [verdict] = result.differences, result.non_inferiority
    assert (found.p_value, codes(result)) == (None, ["zero_variance"])
    assert -0.15 < found.conf_low == -found.conf_high < -0.05
    assert verdict.p_value > 0.025


def test_the_corrections_vanish_as_a_study_grows(client):
    reads = reader_study(seed=1, readers=30, cases=3000)
    ours, rs = (client.mrmc(reads, **MARGIN, as_r=as_r) for as_r in (False, True))
    for own, in_r in zip(
        ours.modalities + ours.differences, rs.modalities + rs.differences, strict=True
    ):
        limits = (own.conf_low, own.conf_high)
        assert limits == approx((in_r.conf_low, in_r.conf_high), abs=0.25 * in_r.std_error)


def test_fewer_cases_than_were_simulated_draw_a_warning(client):
    assert codes(client.mrmc(READS.query("case <= 25"))) == []
    assert codes(client.mrmc(READS.query("1 < case <= 25"))) == ["few_cases"]


def allowance(rate, studies):
    return rate + 2 * np.sqrt(rate * (1 - rate) / studies)


@pytest.mark.parametrize(
    ("request_", "measure", "level"),
    [
        ({"sensitivity": [0.94], "n_readers": 8, "n_diseased": 25}, "modality", 0.07),
        ({"auc": [0.85], "n_readers": 2, "n_diseased": 60, "n_healthy": 60}, "test", 0.065),
        ({"auc": [0.95, 0.9], "n_readers": 5, "n_diseased": 25, "n_healthy": 25}, "margin", 0.035),
    ],
)
def test_the_default_holds_a_level_that_r_misses(client, request_, measure, level):
    def missed(as_r):
        margin = 0.05 if measure == "margin" else None
        found = client.simulate_mrmc(
            **request_, var_modality_reader=0.03, margin=margin, studies=2000, seed=7, as_r=as_r
        )
        return 1 - found.modalities[0].coverage if measure == "modality" else found.tests[-1].rate

    assert missed(as_r=False) < level < allowance(level, 2000) < missed(as_r=True)


def test_an_algorithm_that_happens_to_be_perfect_is_not_declared_better():
    setting = {"endpoint": "sensitivity", "accuracy": 0.95, "readers": 8, "cases": 25}
    in_r, default = rates(study, 150, 1, **setting, algorithm=True)["test of a difference"]
    assert default < 0.065 < in_r


def test_a_negative_u_statistic_variance_still_leaves_an_interval(client):
    reads = calls(a_1=[0, 0, 0] + [1] * 9, a_2=[1] * 9 + [0, 0, 0])
    ours, orh = (client.mrmc(reads, endpoint="sensitivity", method=m) for m in ("ustat", "orh"))
    [found], [expected] = ours.modalities, orh.modalities
    assert "negative_variance" in codes(ours)
    assert found.std_error is None
    assert (found.conf_low, found.conf_high) == approx((expected.conf_low, expected.conf_high))


def test_many_readers_who_are_always_right_leave_the_difference_an_interval(client):
    reads = calls(**{f"{modality}_{r}": [1] * 25 for modality in "ab" for r in range(6)})
    [ours], [rs] = (
        client.mrmc(reads, endpoint="sensitivity", as_r=as_r).differences for as_r in (False, True)
    )
    assert -0.15 < ours.conf_low < 0 < ours.conf_high < 0.15
    assert (ours.p_value, rs.conf_low) == (None, None)
