"""Term tests, marginal means, curves and subgroups, held to what each model itself gives."""

import math

import numpy as np
import pytest
from pytest import approx

from radstat_server.errors import InvalidInput
from tests.answers import codes
from tests.models.test_contract import (
    DATA,
    NAMED,
    N,
    every_model,
    quiet_as_in_a_worker,  # noqa: F401
    row_of,
    table,
    without_random_effects,
)

ROWS = np.arange(N)
HALVES = DATA | table(late=ROWS >= N / 2, older=DATA["patient"].values >= 15, site=ROWS % 5)


def figures(row):
    return row.estimate, row.conf_low, row.conf_high, row.p_value


@every_model
def test_a_term_is_tested_as_the_model_without_it_is(model):
    result = model(term_tests=True, reduced="~ . - arm", as_r=True)
    arm, x = result.term_tests
    assert (arm.term, x.term, arm.df) == ("arm", "x", result.comparison.df)
    by_satterthwaite = model is NAMED["lmer"]
    assert arm.p_value == approx(result.comparison.p_value, rel=0.3 if by_satterthwaite else 1e-4)


@every_model
def test_without_interactions_a_marginal_contrast_is_a_coefficient(model):
    result = model(emmeans="trt.vs.ctrl ~ arm", adjust="none")
    contrast, coefficient = result.marginal_contrasts[-1], row_of(result, model, "armc")
    assert contrast.term == "c - a"
    assert contrast.estimate == approx(coefficient.estimate)
    assert contrast.std_error == approx(coefficient.std_error)


@every_model
def test_a_polynomial_written_out_is_the_same_curve_and_test(model):
    written, basis = (model(x, effect_curves=True) for x in ("x + I(x^2)", "poly(x, 2)"))
    assert written.bases.tests[0].p_value == approx(basis.bases.tests[0].p_value, rel=1e-2)
    assert written.effect_curves[0].estimate == approx(basis.effect_curves[0].estimate, rel=1e-3)
    assert not {"x", "I(x^2)"} & {row.term for row in getattr(written, "ratios", ())}


@without_random_effects
def test_few_clusters_reach_term_tests_and_marginal_means(model):
    options = {
        "data": HALVES,
        model.cluster: "site",
        "term_tests": True,
        "emmeans": "pairwise ~ arm",
    }
    sound, in_r = model(**options), model(**options, as_r=True)
    assert sound.term_tests[1].df2 < 5
    assert sound.term_tests[1].p_value > in_r.term_tests[1].p_value
    for name in ("marginal_means", "marginal_contrasts"):
        own, theirs = getattr(sound, name)[1], getattr(in_r, name)[1]
        assert own.conf_low < theirs.conf_low < theirs.conf_high < own.conf_high
    tables = {row.table for row in sound.info.r_figures}
    assert {"term_tests", "marginal_means", "marginal_contrasts"} <= tables


@pytest.mark.parametrize("name", ["glmer", "clmm"])
def test_few_observers_reach_term_tests_and_marginal_means(name):
    random = np.random.default_rng(2)
    latent = DATA["x"].values + random.normal(size=(5, 3))[ROWS % 5, DATA["arm"].codes] * 1.5
    latent += random.logistic(size=N)
    data = HALVES | table(event=latent > 0, grade=np.digitize(latent, [-1, 1]))
    model, terms = NAMED[name], "arm + x + (1 | site:arm)"
    options = {"term_tests": True, "emmeans": "pairwise ~ arm"}
    sound, in_r = model(terms, data, **options), model(terms, data, **options, as_r=True)
    assert (sound.term_tests[0].name, in_r.term_tests[0].name) == ("F", "chi-squared")
    own, theirs = sound.marginal_contrasts[0], in_r.marginal_contrasts[0]
    assert own.df < 20
    assert own.conf_low < theirs.conf_low


@every_model
@pytest.mark.parametrize("by", ["late", "older"])
def test_a_subgroup_is_the_same_call_on_its_rows(model, by):
    result, inside = model(data=HALVES, by=by), HALVES[by].values == 1
    assert result.coefficients == model().coefficients
    alone = model(data={name: column.take(inside) for name, column in HALVES.items()})
    expected = row_of(alone, model, "x", "ratios" if hasattr(alone, "ratios") else "coefficients")
    key = "x", "1", model.category[:-1]
    [row] = [x for x in result.subgroups if (x.term, x.group, x.category) == key]
    assert figures(row) == approx(figures(expected), rel=1e-3)
    assert row.n == N / 2
    assert all(0 < test.p_value <= 1 for test in result.interactions)


def test_independent_subgroups_give_walds_test_of_the_product_term():
    result = NAMED["glm"]("x", HALVES, by="late")
    expected = NAMED["glm"]("x * late", HALVES).coefficients[-1]
    assert result.interactions[0].p_value == approx(expected.p_value, rel=1e-3)


@pytest.mark.parametrize(
    ("name", "product", "options"),
    [
        ("glm", "x * late", {"cluster": "site"}),
        ("coxph", "x + x:late + strata(late)", {"cluster": "site"}),
        ("lmer", "x * late + (1 | patient:late)", {}),
    ],
)
def test_shared_patients_give_the_test_of_one_model(name, product, options):
    [test] = NAMED[name]("x", HALVES, by="late", **options).interactions
    expected = NAMED[name](product, HALVES, **options).coefficients[-1]
    assert (test.p_value, test.df) == approx((expected.p_value, expected.df), rel=1e-3)


def test_a_subgroup_without_the_reference_level_is_not_compared_with_another():
    lacking = (DATA["arm"].codes != 0) & (ROWS % 2 == 0)
    result = NAMED["lm"](data=DATA | table(part=lacking), by="part")
    unset = {(row.term, row.group) for row in result.subgroups if math.isnan(row.estimate)}
    assert unset == {("armb", "1"), ("armc", "1")}
    assert [math.isnan(test.p_value) for test in result.interactions] == [True, True, False]
    assert codes(result) == ["not_estimable"]


def test_by_may_be_a_covariate_and_a_spline_is_compared_at_the_overall_quartiles():
    result = NAMED["glm"]("ns(x, 2) + late", HALVES, by="late")
    assert [x.term for x in result.interactions] == [x.term for x in result.bases.effects]
    assert codes(result) == []


@pytest.mark.parametrize(("terms", "by"), [("x * late", "late"), ("x", "event"), ("1", "late")])
def test_subgroups_that_mean_nothing_are_refused(terms, by):
    with pytest.raises(InvalidInput) as refusal:
        NAMED["glm"](terms, HALVES, by=by)
    assert refusal.value.field == "by"


@pytest.mark.parametrize(
    ("rpc", "formula", "options"),
    [
        ("glm", "event ~ x", {"family": "binomial", "firth": True}),
        ("gee", "event ~ x", {"family": "binomial", "id": "patient", "corstr": "exchangeable"}),
        ("crr", "Surv(time, grade) ~ x", {"failcode": "1"}),
    ],
)
def test_models_with_errors_of_their_own_keep_them_in_a_subgroup(client, rpc, formula, options):
    data = {name: column.values for name, column in HALVES.items() if name != "arm"}
    result = getattr(client, rpc)(data, formula=formula, by="late", **options)
    alone = getattr(client, rpc)(data, formula=formula, subset="late == 1", **options)
    assert figures(result.subgroups[1]) == approx(figures(alone.ratios[-1]), rel=1e-4)
    assert 0 < result.interactions[0].p_value <= 1
