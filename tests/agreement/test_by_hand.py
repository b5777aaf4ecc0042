"""Agreement in cases small enough to solve by hand, the degenerate ones included."""

import math

import pandas as pd
import pytest
from pytest import approx

from radstat_server.analyses.agreement.kappas import landis_koch
from radstat_server.analyses.agreement.reliability import koo_li
from tests.answers import codes

XY = {"x": "a", "y": "b"}
AB = {"columns": ["a", "b"]}


def test_kappa_of_exactly_two_fifths_is_fair(client):
    result = client.cohen_kappa(counts=[35, 15, 15, 35])
    assert (result.estimate, result.observed_agreement) == approx((0.4, 0.7))
    assert (result.statistic, result.std_error) == approx((4, math.sqrt(0.7 * 0.3 / 100) / 0.5))
    assert result.grade == "fair"


def test_grades():
    found = map(landis_koch, [-0.01, 0, 0.2, 0.21, 0.6, 0.8, 0.81, math.nan])
    assert ",".join(found) == "poor,slight,slight,fair,moderate,substantial,almost perfect,"
    found = map(koo_li, [-math.inf, 0.49, 0.5, 0.75, 0.76, 0.9, 0.91, math.nan])
    assert ",".join(found) == "poor,poor,moderate,moderate,good,good,excellent,"


def test_weights_follow_the_numbers_unless_a_scale_is_declared(client):
    table = {"a": [1, 2, 10], "b": ["2", "1.0", "10"]}
    # Mean distances are 2/3 observed and 36/9 by chance; on positions, 2/3 and 8/9.
    assert client.cohen_kappa(table, **XY, weights="linear").estimate == approx(5 / 6)
    table["b"] = [2, 1, 10]
    declared = client.cohen_kappa(table, **XY, weights="linear", levels=[1, 2, 10])
    assert declared.estimate == approx(1 / 4)


def test_binary_codings_match_across_raters(client):
    result = client.cohen_kappa({"a": [True, True, False], "b": ["yes", "No", "no"]}, **XY)
    assert result.counts.values == (1, 0, 1, 1)


@pytest.mark.parametrize("weights", ["unweighted", "quadratic"])
@pytest.mark.parametrize(
    ("a", "b", "estimate", "tested", "code"),
    [
        ([1, 1, 1], [1, 1, 1], None, False, "not_estimable"),
        ([1, 2, 3], [1, 2, 3], 1, True, "zero_variance"),
        ([1, 2, 7], [2, 2, 2], 0, False, "zero_variance"),
        ([1, 1, 1], [2, 2, 2], 0, False, "no_shared_category"),
    ],
)
def test_degenerate_kappas(client, weights, a, b, estimate, tested, code):
    result = client.cohen_kappa({"a": a, "b": b}, **XY, weights=weights, as_r=True)
    assert (result.estimate, result.conf_low) == (estimate, None)
    assert (result.p_value is not None) == tested
    assert code in codes(result)


def test_kappa_warns_when_one_category_dominates(client):
    assert codes(client.cohen_kappa(counts=[94, 3, 2, 1])) == ["one_category_dominates"]


def test_fleiss_kappa(client):
    table = pd.DataFrame(map(list, ["xxx", "xxy", "yyy", "xyy"]), columns=list("abc"))
    result = client.fleiss_kappa(table, columns=list("abc"))
    assert (result.observed_agreement, result.estimate) == approx((2 / 3, 1 / 3))
    assert [row.estimate for row in result.categories] == approx([1 / 3, 1 / 3])
    same = client.fleiss_kappa({"a": ["x", "x"], "b": ["x", "x"]}, **AB)
    assert (same.estimate, same.observed_agreement, codes(same)) == (None, 1, ["not_estimable"])


@pytest.mark.parametrize(
    ("a", "b", "w"),
    [
        ([1, 2, 3], [10, 20, math.inf], 1),
        ([1, 2, 3], [3, 2, 1], 0),
        ([1, 2, 3], [5, 5, 5], 0.5),
        ([4, 4, 4], [5, 5, 5], None),
    ],
)
def test_kendall_w(client, a, b, w):
    result = client.kendall_w({"a": a, "b": b}, **AB)
    assert result.estimate == w
    assert ("not_estimable" in codes(result)) == (w is None)


def test_an_offset_lowers_agreement_but_not_consistency(client):
    # The mean squares are 2 for subjects, 1.5 for raters, 0.5 within and 0 for error.
    result = client.icc({"a": [1.1, 2.1, 3.1], "b": [2.1, 3.1, 4.1]}, **AB)
    assert [form.estimate for form in result.forms] == approx([0.6, 2 / 3, 1, 0.75, 0.8, 1])
    assert (result.forms[2].p_value, result.forms[2].conf_low) == (None, None)
    assert codes(result) == ["zero_variance"]
    names = [(form.shrout_fleiss, form.mcgraw_wong) for form in result.forms]
    assert names[::2] == [
        ("ICC(1,1)", "ICC(1)"),
        ("ICC(3,1)", "ICC(C,1)"),
        ("ICC(2,k)", "ICC(A,k)"),
    ]


def test_icc_of_constant_ratings_is_not_estimable(client):
    result = client.icc({"a": [0.1] * 3, "b": [0.1] * 3}, **AB)
    assert {(form.estimate, form.grade) for form in result.forms} == {(None, "")}
    assert "not_estimable" in codes(result)


def test_a_mean_rating_never_has_an_icc_above_one(client):
    result = client.icc({"a": [1, 2, 3, 4], "b": [4, 3.2, 2, 1]}, **AB)
    assert (result.forms[1].estimate < -1, result.forms[4].estimate) == (True, None)
    wide = client.icc({"a": [1, 2, 3, 4], "b": [3, 1, 4, 2]}, **AB).forms[4]
    assert wide.conf_low == -math.inf
    assert wide.estimate < wide.conf_high < 1


def test_bland_altman(client):
    table = {"a": [11, 22, 33], "b": [10, 20, 30]}
    result = client.bland_altman(table, **XY, multiplier=2, points=True)
    assert [row.estimate for row in result.measures] == approx([2, 0, 4])
    assert (result.means, result.differences) == ((10.5, 21, 31.5), (1, 2, 3))
    assert result.proportional_bias[1].estimate == approx(1 / 10.5)
    assert codes(result) == ["proportional_bias"]

    ratio = client.bland_altman(table, **XY, scale="ratio")
    assert "log scale" in ratio.info.method
    assert [row.estimate for row in ratio.measures] == approx([1.1] * 3)
    assert (ratio.sd, ratio.bias.p_value, codes(ratio)) == (0, None, ["zero_variance"])
