"""Awkward input gets a right answer, no number and a warning, or a refusal that names it."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from tests.answers import codes
from tests.compare import random_requests

DATA = pd.DataFrame(
    {
        "x": [1.0, 4, 2, 8, 5, 7],
        "flat": 0.1,
        "blank": np.nan,
        "endless": [1, 2, math.inf, 3, 4, 5],
        "shifted": [1.1, 4.1, 2.1, 8.1, 5.1, 7.1],
        "half_flat": [1, 1, 1, 2, 3, 4],
        "arm": list("aaabbb"),
        "lone": list("aaaaab"),
        "site": pd.Categorical(list("ppqqrr"), list("opqr")),
        "scale": pd.Categorical(["low", "high"] * 3, ["low", "high"], ordered=True),
    }
)


def calls(column):
    formula, pair = {"formula": f"{column} ~ arm"}, {"x": "x", "y": column}
    return {
        "cor_test": pair,
        "cor_matrix": {"columns": ["x", column]},
        "polychoric": pair,
        "t_test": formula,
        "wilcox_test": formula,
        "kruskal_test": formula,
        "oneway_test": formula,
        "tukey_hsd": formula,
        "friedman_test": {"columns": ["x", column]},
        "shapiro_test": {"x": column},
        "chisq_test": pair,
        "fisher_test": pair,
        "mcnemar_test": pair,
    }


REFUSED = [
    *((rpc, a, "blank") for rpc, a in calls("blank").items() if rpc != "cor_matrix"),
    *(
        (rpc, calls("flat")[rpc], "flat")
        for rpc in ("t_test", "shapiro_test", "chisq_test", "fisher_test")
    ),
    *(
        (rpc, calls("endless")[rpc], "endless")
        for rpc in ("cor_test", "cor_matrix", "t_test", "oneway_test", "tukey_hsd", "shapiro_test")
    ),
    ("wilcox_test", {"x": "endless", "conf_int": True}, "endless"),
    ("wilcox_test", {"x": "endless", "y": "endless", "paired": True}, "endless"),
    ("wilcox_test", {"x": "x", "y": "scale"}, "scale"),
    ("t_test", {"x": "x", "y": "shifted", "paired": True}, "shifted"),
    ("t_test", {"formula": "x ~ lone"}, "lone"),
    ("t_test", {"formula": "x ~ site"}, "site"),
    ("t_test", {"formula": "x ~ arm", "paired": True}, "`x` and `y`"),
    ("t_test", {"formula": "x ~ arm", "x": "x"}, "either"),
    ("kruskal_test", {"formula": "x ~ flat"}, "flat"),
    ("kruskal_test", {"formula": "x ~ arm + site"}, "one grouping"),
    ("tukey_hsd", {"formula": "x ~ site * scale"}, "no residual"),
    ("tukey_hsd", {"formula": "x ~ site + flat"}, "flat"),
    ("tukey_hsd", {"formula": "x ~ site", "which": ["arm"]}, "arm"),
    ("p_adjust", {"column": "x"}, "0 to 1"),
    ("p_adjust", {"column": "blank"}, "blank"),
    ("p_adjust", {"column": "flat", "p": [0.1]}, "either"),
    ("friedman_test", {"formula": "x ~ arm | site"}, "several values"),
    ("friedman_test", {"formula": "x ~ arm"}, "block"),
    ("cor_test", {"x": "x", "y": "arm", "method": "point_biserial"}, "positive"),
    ("cor_test", {"x": "x", "y": "flat", "method": "kendall", "null_value": 0.5}, "null_value"),
    ("polychoric", {"x": "site", "y": "scale"}, "ordered factor"),
    ("fisher_test", {"x": "site", "y": "arm", "alternative": "less"}, "2 x 2"),
    ("fisher_test", {"counts": [0, 0, 1, 2]}, "counts"),
    ("chisq_test", {"counts": [1, 2, 3, 4, 5, 6]}, "nrow"),
    ("chisq_test", {"x": "arm", "p": [0.5, 0.4]}, "sum to 1"),
    ("mcnemar_test", {"x": "arm", "y": "site"}, "alike"),
]


@pytest.mark.parametrize(("rpc", "arguments", "named"), REFUSED)
def test_refusals_name_the_cause(client, rpc, arguments, named):
    with pytest.raises(radstat.InvalidArgument, match=named):
        getattr(client, rpc)(DATA, **arguments)


@pytest.mark.parametrize(
    ("rpc", "arguments", "code"),
    [
        *(
            (rpc, calls("flat")[rpc], "constant_column")
            for rpc in ("cor_test", "polychoric", "wilcox_test", "kruskal_test", "oneway_test")
        ),
        ("oneway_test", {"formula": "half_flat ~ arm"}, "constant_column"),
        ("wilcox_test", {"x": "x", "y": "x", "paired": True}, "constant_column"),
        ("friedman_test", {"columns": ["x", "copy"]}, "constant_column"),
        ("polychoric", {"x": "x", "y": "shifted", "as_r": True}, "boundary"),
        ("mcnemar_test", {"counts": [5, 0, 0, 5]}, "no_discordant_pairs"),
        ("mcnemar_test", {"counts": [5, 1, 0, 2, 5, 1, 0, 3, 5]}, "no_discordant_pairs"),
    ],
)
def test_what_is_not_estimable_is_no_number(client, rpc, arguments, code):
    found = getattr(client, rpc)(DATA.assign(copy=DATA.x), **arguments)
    assert found.p_value is None
    assert code in codes(found)


@pytest.mark.parametrize("column", ["flat", "blank"])
def test_a_useless_column_costs_a_matrix_only_its_own_pairs(client, column):
    lost, kept, _ = client.cor_matrix(DATA, columns=["x", column, "half_flat"]).pairs
    assert (lost.estimate, lost.p_adjusted, kept.p_adjusted) == (None, None, kept.p_value)


def test_an_empty_group_is_left_out_and_named(client):
    found = client.kruskal_test(DATA, formula="x ~ site")
    assert found.df == 2
    assert "'o'" in found.info.warnings[0].message


def test_ranks_take_infinity_as_the_largest_value(client):
    finite = DATA.replace(math.inf, 99)
    for rpc in ("wilcox_test", "kruskal_test", "friedman_test", "polychoric"):
        got, want = (getattr(client, rpc)(d, **calls("endless")[rpc]) for d in (DATA, finite))
        assert got.p_value == want.p_value
    [row] = client.describe(DATA, columns=["endless"]).summaries
    assert (row.mean, row.sd, row.median, row.max) == (math.inf, None, 3.5, math.inf)


@pytest.mark.parametrize(
    ("rpc", "arguments", "alternative"),
    [
        ("wilcox_test", {"x": "x", "exact": True}, "normal approximation"),
        ("wilcox_test", {"x": "x", "y": "y", "exact": True}, "normal approximation"),
        ("cor_test", {"x": "x", "y": "y", "method": "kendall", "exact": True}, "normal approx"),
        ("fisher_test", {"counts": [40, 50, 45, 30] * 9, "nrow": 6}, "simulate_p_value"),
        ("fisher_test", {"counts": [5000, 6000] * 4 + [10], "nrow": 3}, "simulate_p_value"),
        (
            "fisher_test",
            {"counts": [1, 2, 3] * 100 + [3, 1, 1] * 100, "nrow": 2},
            "simulate_p_value",
        ),
        ("fisher_test", {"counts": [10**8] * 4}, "ChisqTest"),
        ("chisq_test", {"x": "x", "y": "y"}, "column of groups"),
        ("polychoric", {"x": "x", "y": "y"}, "CorTest"),
    ],
)
def test_what_is_too_large_is_refused_with_the_alternative(client, rpc, arguments, alternative):
    data = dict(zip("xy", np.random.default_rng(1).normal(size=(2, 2000)), strict=True))
    with pytest.raises(radstat.LimitExceeded, match=alternative):
        getattr(client, rpc)(data, **arguments, timeout=10)


def numbers(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [number for part in parts for number in numbers(part)]
    return [] if isinstance(value, str) else [value]


@pytest.mark.parametrize("seed", range(3))
def test_random_requests_never_fail_and_ignore_the_order_of_rows(client, seed):
    random = np.random.default_rng(seed)
    for _ in range(100):
        table, (rpc, arguments) = random_requests.table(random), random_requests.request(random)
        if rpc == "p_adjust":
            assert (np.array(client.p_adjust(**arguments).p) >= arguments["p"]).all()
            continue
        try:
            found = getattr(client, rpc)(table, **arguments).to_dict()
        except (radstat.InvalidArgument, radstat.LimitExceeded):
            continue
        p_value = found.get("p_value", 1)
        assert found["info"]["warnings"] if p_value is None else 0 <= p_value <= 1
        again = getattr(client, rpc)(table[::-1], **arguments).to_dict()
        assert numbers(again) == approx(numbers(found), nan_ok=True), (rpc, arguments)
