"""What R's recorded answers do not show of Firth's penalty, `gee` and `crr`."""

import numpy as np
import pytest
from pytest import approx

import radstat
from radstat_server.numerics import firth
from tests.answers import codes
from tests.models.test_contract import DATA, FIRTH, NAMED, N, row_of, table

GEE, CRR = NAMED["gee"], NAMED["crr"]
EMPTY_CELL = {"y": [1] * 4 + [0] * 6 + [0] * 8, "x": [1] * 10 + [0] * 8}


def figures(rows, *names):
    return np.array([[getattr(row, name) for name in names] for row in rows])


def test_firth_adds_a_half_to_each_cell_and_separation_points_to_it(client):
    plain = client.glm(EMPTY_CELL, formula="y ~ x", family="binomial")
    assert any("`firth`" in warning.message for warning in plain.info.warnings)
    result = client.glm(EMPTY_CELL, formula="y ~ x", family="binomial", firth=True)
    assert result.ratios[1].estimate == approx(4.5 / 6.5 / (0.5 / 8.5))
    assert "separation" not in codes(result)
    assert result.aic is None
    assert "penalised likelihood-ratio" in result.sentences().methods


def test_every_penalised_ratio_test_of_a_coefficient_agrees():
    result = FIRTH(reduced="~ . - x", term_tests=True, anova=True, diagnostics=True, points=True)
    tests = result.comparison, result.term_tests[-1], result.anova[-1]
    assert [x.p_value for x in tests] == approx([row_of(result, FIRTH, "x").p_value] * 3, rel=1e-5)


def test_a_penalised_limit_is_where_the_test_has_the_level():
    limit = row_of(FIRTH(), FIRTH, "x").conf_high
    result = FIRTH(data=DATA | table(at=limit * DATA["x"].values), reduced="~ arm + offset(at)")
    assert result.comparison.p_value == approx(0.05, rel=1e-5)


def test_large_studies_reach_the_same_limits_without_the_exact_curvature(monkeypatch):
    names = "estimate", "conf_low", "conf_high", "p_value"
    exact = figures(FIRTH().coefficients, *names)
    monkeypatch.setattr(firth, "_CHEAP", 0)
    assert figures(FIRTH().coefficients, *names) == approx(exact, rel=1e-5)


def test_gee_of_single_rows_is_glm_with_robust_errors():
    result = GEE(data=DATA | table(patient=np.arange(N)))
    expected = NAMED["glm"](vcov="hc0")
    names = "estimate", "std_error", "conf_low"
    assert figures(result.coefficients, *names) == approx(
        figures(expected.coefficients, *names), rel=1e-4
    )
    assert np.isnan(result.correlation)


def test_a_correlation_beyond_its_range_is_held(client):
    pairs = np.repeat(np.arange(20), 2)
    data = {"y": [*np.tile([1.0, -1.0], 20), *[0.0] * 6], "id": [*pairs, *[20] * 6]}
    result = client.gee(data, formula="y ~ 1", id="id", corstr="exchangeable")
    assert result.correlation == approx(-1 / 5, rel=0.01)
    assert codes(result).count("boundary") == 1


def test_without_competing_events_fine_and_gray_is_cox():
    data = DATA | table(cause=DATA["died"].values)
    options = {"data": data, "newdata": table(arm=[1], x=[0.5]), "times": [0.5], "as_r": True}
    result = CRR(**options)
    robust = NAMED["coxph"](ties="breslow", robust=True, **options)
    names = "estimate", "std_error"
    assert figures(result.coefficients, *names) == approx(figures(robust.coefficients, *names))
    [cox] = NAMED["coxph"](ties="breslow", conf_type="log_log", **options).at_times
    [own] = result.at_times
    assert (own.estimate, own.conf_low) == approx((1 - cox.estimate, 1 - cox.conf_high))


def test_fine_and_gray_is_the_same_from_any_origin_of_time(client):
    rng = np.random.default_rng(1)
    data = {"t": rng.integers(0, 4, 60), "cause": rng.integers(0, 3, 60), "x": rng.normal(size=60)}
    from_0, from_1 = (
        client.crr(data | {"t": data["t"] + start}, formula="Surv(t, cause) ~ x")
        for start in (0, 1)
    )
    names = "estimate", "std_error"
    assert figures(from_0.coefficients, *names) == approx(figures(from_1.coefficients, *names))
    assert not from_0.info.r_call
    assert "cmprsk::crr" in from_1.info.r_call


def test_weights_multiply_the_trials_of_gee_though_not_of_geepack(client):
    rng = np.random.default_rng(1)
    hits, misses, w = rng.integers(1, 5, (3, 40))
    data = {"hits": hits, "misses": misses, "w": w, "x": np.arange(40), "id": np.arange(40) // 3}
    options = {"id": "id", "family": "binomial", "corstr": "exchangeable"}
    weighted = client.gee(data, formula="cbind(hits, misses) ~ x", weights="w", **options)
    longer = client.gee(data, formula="cbind(w * hits, w * misses) ~ x", **options)
    names = "estimate", "std_error"
    assert figures(weighted.coefficients, *names) == approx(figures(longer.coefficients, *names))
    assert not weighted.info.r_call
    assert "geeglm" in longer.info.r_call


def test_weights_are_copies_of_a_row_that_share_a_cluster():
    data = DATA | table(row=np.arange(N))
    rows = np.repeat(np.arange(N), DATA["copies"].values.astype(int))
    copied = CRR(data={name: x.take(rows) for name, x in data.items()}, cluster="row")
    names = "estimate", "std_error"
    assert figures(CRR(weights="copies").coefficients, *names) == approx(
        figures(copied.coefficients, *names)
    )


def test_incidence_is_unset_beyond_follow_up_and_has_no_limits_with_clusters():
    result = CRR(newdata=table(arm=[1], x=[0]), times=[1, 1e6], cluster="patient")
    assert [np.isnan([x.estimate, x.conf_low]).tolist() for x in result.at_times] == [
        [False, True],
        [True, True],
    ]
    assert {"beyond_follow_up", "no_interval"} <= set(codes(result))


FATES = {"t": [1, 2, 3, 4], "fate": ["alive", "cancer", "other", "cancer"], "x": [0, 1, 1, 0]}


@pytest.mark.parametrize(
    ("analysis", "given", "message"),
    [
        ("crr", {"formula": "Surv(t, fate) ~ x", "censored": "alive"}, "failcode"),
        ("crr", {"formula": "Surv(t, fate) ~ x", "failcode": "cancer"}, "censored"),
        ("crr", {"formula": "Surv(x, t, fate) ~ 1"}, "one row"),
        ("glm", {"formula": "x ~ t", "firth": True}, "binomial"),
        ("glm", {"formula": "x ~ t", "family": "binomial", "firth": True, "vcov": "hc0"}, "robust"),
        ("gee", {"formula": "x ~ t", "id": "fate", "vcov": "hc3"}, "hc0 or hc1"),
    ],
)
def test_refusals(client, analysis, given, message):
    with pytest.raises(radstat.RadstatError, match=message):
        getattr(client, analysis)(FATES, **given)
