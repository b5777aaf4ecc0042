"""Ranks of decimals must be those of the same data in whole tenths, where arithmetic is exact."""

import numpy as np
import pandas as pd
import pytest

from radstat_server.numerics.rounding import as_written, with_ties


def tenths(seed, centre=50):
    rng = np.random.default_rng(seed)
    a = rng.normal(centre, 15, 24).round()
    b, c = (a - rng.normal(1, 2.5, 24).round() for _ in range(2))
    return pd.DataFrame({"a": a, "b": b, "c": c})


def study(whole, unit):
    frame = whole / unit
    frame = frame.assign(ab=frame.a - frame.b, ac=frame.a - frame.c, bc=frame.b - frame.c)
    rows = np.arange(len(frame))
    return frame.assign(arm=rows % 2, visit=rows % 3, block=rows // 3)


CALLS = [
    ("wilcox_test", {"x": "a", "y": "b", "paired": True}),
    ("wilcox_test", {"x": "a", "y": "b", "paired": True, "mu": 1}),
    ("wilcox_test", {"x": "ab"}),
    ("wilcox_test", {"x": "ab", "mu": 2}),
    ("wilcox_test", {"x": "a", "mu": 51}),
    ("wilcox_test", {"x": "a", "y": "b", "mu": 3}),
    ("wilcox_test", {"formula": "I(a - b) ~ arm"}),
    ("wilcox_test", {"formula": "I(ab + bc - c + b) ~ 1"}),
    ("kruskal_test", {"formula": "I(a - b) ~ visit"}),
    ("kruskal_test", {"formula": "I((a - b) / a) ~ visit"}),
    ("friedman_test", {"formula": "I(a - b) ~ visit | block"}),
    ("friedman_test", {"columns": ["ab", "ac", "bc"]}),
    ("cor_test", {"x": "ab", "y": "ac", "method": "spearman"}),
    ("cor_test", {"x": "ab", "y": "ac", "method": "kendall"}),
]


@pytest.mark.parametrize(("rpc", "options"), CALLS)
@pytest.mark.parametrize(("unit", "centre"), [(10, 50), (3, 50), (1e7, 50), (100, 1e7)])
def test_a_rank_test_does_not_depend_on_the_unit(client, rpc, options, unit, centre):
    scaled = options | ({"mu": options["mu"] / unit} if "mu" in options else {})
    if centre > 50 and "/" in options.get("formula", ""):
        centre = 5000  # Beyond this, ratios that do differ agree to eight digits.
    for seed in range(3):
        whole = tenths(seed, centre)
        exact = getattr(client, rpc)(study(whole, 1), **options, as_r=True)
        found = getattr(client, rpc)(study(whole, unit), **scaled)
        assert (found.statistic, found.p_value) == pytest.approx((exact.statistic, exact.p_value))


@pytest.mark.parametrize("storage", [np.float64, np.float32])
def test_the_hodges_lehmann_interval_rests_on_the_same_ties(client, storage):
    options = {"x": "a", "y": "b", "paired": True, "conf_int": True}
    exact = client.wilcox_test(tenths(1), **options, mu=1)
    found = client.wilcox_test((tenths(1) / 10).astype(storage).astype(float), **options, mu=0.1)
    assert found.p_value == pytest.approx(exact.p_value)
    for name in ("estimate", "conf_low", "conf_high"):
        assert getattr(found, name) == pytest.approx(getattr(exact, name) / 10, abs=2e-4)


def test_the_answer_carries_the_figures_of_r_only_where_they_differ(client):
    data, options = study(tenths(0), 10), {"x": "a", "y": "b", "paired": True}
    found, in_r = (client.wilcox_test(data, **options, as_r=as_r) for as_r in (False, True))
    assert found.info.r_figures[0].p_value == in_r.p_value != found.p_value
    assert "rounding" in found.sentences().methods
    assert not in_r.info.corrections
    assert not client.wilcox_test(tenths(0), **options).info.corrections


def test_a_matrix_has_the_correlations_of_its_pairs(client):
    exact, found = (
        client.cor_matrix(study(tenths(0), unit), columns=["ab", "ac"], method="spearman")
        for unit in (1, 10)
    )
    assert found.pairs[0].estimate == pytest.approx(exact.pairs[0].estimate)
    assert found.info.r_figures[0].estimate != pytest.approx(exact.pairs[0].estimate)


def test_values_that_do_differ_stay_apart():
    rng = np.random.default_rng(0)
    normal = rng.normal(size=1000)
    for values in (
        rng.normal(size=200_000),
        np.exp(8 * normal),
        np.append(1e9 + normal[:100].round(2), 0),
        np.append(normal.round(1), 1e30),
        np.append(np.arange(5.0), 1e30),
        10.0 ** -rng.uniform(0, 300, 100),
        1e-20 * normal,
        np.array([np.nan, np.inf, -np.inf, 1, 2]),
    ):
        assert with_ties(values) is values
    for values in (normal, normal.astype(np.float32).astype(float), 8192 + np.arange(9) / 16):
        assert as_written(values) is values
