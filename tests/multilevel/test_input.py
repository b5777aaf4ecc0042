"""Refusals, and fits that must not look as if they worked."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from benchmarks.viewing import viewing
from tests.answers import codes

GROUPS = "(1 | observer) + (1 | patient)"
WORDS = ["bad", "poor", "fair", "good", "best"]


@pytest.fixture
def table():
    return viewing(1, 6, 15).assign(
        quality=lambda d: np.take(WORDS, d.score - 1),
        verdict=lambda d: np.take(["reject", "accept"], d.usable),
        row=lambda d: d.index,
        one=1,
    )


BINOMIAL = {"family": "binomial"}
REFUSALS = [
    ("lmer", "annoyance ~ processing", {}, "no random effect"),
    ("lmer", "quality ~ (1 | patient)", {}, "not one column of numbers"),
    ("lmer", "annoyance ~ (1 | one)", {}, "one level"),
    ("lmer", "annoyance ~ (1 | row)", {}, "as many random effects"),
    ("lmer", "annoyance ~ (one | patient)", {}, "constant"),
    ("lmer", "one ~ (1 | patient)", {}, "exactly"),
    ("lmer", "annoyance ~ (factor(patient) + dose | observer)", {}, "limit"),
    ("lmer", "annoyance ~ (1 | patient)", {"weights": "processing"}, "weights"),
    ("lmer", "annoyance ~ dose + (1 | patient)", {"reduced": "~ (1 | observer)"}, "not a smaller"),
    ("lmer", f"annoyance ~ dose + {GROUPS}", {"reduced": "~ processing"}, "not a smaller"),
    ("lmer", "annoyance ~ (1 | patient)", {"reduced": "~ ."}, "not a smaller"),
    ("lmer", "annoyance ~ (1 | patient)", {"reduced": "score ~ 1"}, "another outcome"),
    ("glmer", "verdict ~ (1 | patient)", BINOMIAL, "positive"),
    ("glmer", "score ~ (1 | patient)", BINOMIAL, "cbind"),
    ("glmer", "one ~ (1 | patient)", BINOMIAL, "same in every row"),
    ("glmer", "usable ~ (1 | row)", BINOMIAL, "as many random effects"),
    ("glmer", "cbind(usable, dose) ~ (1 | patient)", BINOMIAL, "whole numbers"),
    ("glmer", "usable ~ (1 | patient)", BINOMIAL | {"link": "log"}, "link"),
    ("glmer", f"usable ~ {GROUPS}", BINOMIAL | {"n_agq": 5}, "n_agq"),
    ("glmer", f"score ~ {GROUPS}", {"family": "gamma"}, "link"),
    ("glmer", f"score ~ {GROUPS}", {"family": "gamma", "link": "log", "n_agq": 0}, "n_agq"),
    ("glmer", f"I(score - 1) ~ {GROUPS}", {"family": "gamma", "link": "log"}, "above 0"),
    ("glmer", "dose ~ (1 | patient)", {"family": "poisson"}, "whole numbers"),
    ("clmm", f"quality ~ {GROUPS}", {}, "order is unknown"),
    ("clmm", "score ~ processing", {}, "use clm"),
    ("clm", f"score ~ {GROUPS}", {}, "use clmm"),
    ("clm", "score ~ dose", {"nominal": "score ~ dose"}, "predictors only"),
    ("clm", "score ~ dose", {"numerator": ["dose"]}, "denominator"),
    (
        "clm",
        "score ~ dose + processing",
        {"numerator": ["B"], "denominator": "dose"},
        "processingB",
    ),
    ("multilevel_multinom", f"quality ~ {GROUPS}", {"reference": "fine"}, "choose one of"),
    ("multilevel_multinom", f"annoyance ~ {GROUPS}", {}, "limit is 10"),
]


@pytest.mark.parametrize(("rpc", "formula", "options", "mention"), REFUSALS)
def test_refuses(client, table, rpc, formula, options, mention):
    with pytest.raises((radstat.InvalidArgument, radstat.LimitExceeded), match=mention):
        getattr(client, rpc)(table, formula=formula, **options)


def test_refuses_two_huge_groupings_that_are_crossed_at_random(client):
    a, b = np.random.default_rng(1).integers(40_000, size=(2, 280_000))
    huge = pd.DataFrame({"y": np.sin(np.arange(len(a))), "a": a, "b": b})
    with pytest.raises(radstat.LimitExceeded, match="widely crossed"):
        client.lmer(huge, formula="y ~ (1 | a) + (1 | b)")


def test_every_spelling_of_a_scale_gives_one_fit(client, table):
    table = table.assign(text=(table.score + 7).astype(str))
    table["scale"] = pd.Categorical(table.quality, [*WORDS, "unused"], ordered=True)
    in_formula = f"ordered(quality, levels = c({str(WORDS)[1:-1]}))"
    fits = [
        client.clm(table, formula=f"{y} ~ dose") for y in ("score", "text", in_formula, "scale")
    ]
    assert [fit.log_lik for fit in fits] == approx([fits[0].log_lik] * 4)
    assert fits[1].thresholds[1].term == "9|10"
    assert codes(fits[3]) == ["unused_grades"]


def test_an_aliased_column_is_left_out_and_changes_nothing(client, table):
    plain = client.clmm(table, formula=f"score ~ dose + {GROUPS}")
    new = pd.DataFrame({"dose": [0.5, 0.5], "one": [1, 2]})
    options = {"newdata": new, "prediction": "average"}
    fit = client.clmm(table, formula=f"score ~ one + dose + {GROUPS}", **options)
    assert [row.estimate for row in fit.coefficients] == [approx(plain.coefficients[0].estimate)]
    assert [row.estimate is None for row in fit.predictions] == [False] * 5 + [True] * 5
    assert set(codes(fit)) == {"aliased", "extrapolation", "not_predicted"}


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog"])
@pytest.mark.parametrize(("rpc", "y", "top"), [("glmer", "usable", 1), ("clmm", "score", 5)])
def test_a_separated_level_is_unset_and_the_rest_is_its_limit(client, table, rpc, y, top, link):
    perfect = table[table.processing == "A"].assign(processing="C", **{y: top})
    options = {"formula": f"{y} ~ processing + {GROUPS}", "link": link}
    options |= BINOMIAL if rpc == "glmer" else {}
    plain, fit = (getattr(client, rpc)(t, **options) for t in (table, pd.concat([table, perfect])))
    assert fit.coefficients[-1].estimate is None
    assert set(codes(fit)) == {*codes(plain), "separation"}
    ours, theirs = fit.coefficients[-2], plain.coefficients[-1]
    assert (ours.estimate, ours.std_error) == approx((theirs.estimate, theirs.std_error), rel=1e-3)


def test_a_runaway_variance_is_a_failure_and_gives_no_average(client):
    pairs = [(1, 1)] * 140 + [(0, 0)] * 50 + [(0, 1), (1, 0)] * 5
    table = pd.DataFrame({"y": np.ravel(pairs), "case": np.arange(400) // 2, "x": [0, 1] * 200})
    options = {"newdata": table.head(1), "prediction": "average", **BINOMIAL}
    fit = client.glmer(table, formula="y ~ x + (1 | case)", **options)
    assert (fit.info.converged, codes(fit)) == (False, ["runaway_variance", "not_predicted"])
    assert [row.estimate for row in fit.predictions] == [None]


def test_an_outcome_without_residual_variation_gives_no_numbers(client, table):
    fit = client.lmer(table, formula="I(patient^2) ~ processing + (1 | patient)", modes=True)
    assert (fit.info.converged, codes(fit)) == (False, ["not_converged"])
    assert {
        fit.sigma,
        fit.log_lik,
        fit.coefficients[0].estimate,
        fit.random_effects[0].std_dev,
    } == {None}


@pytest.mark.parametrize(
    "right", ["(1 | patient) + (1 | I(-patient))", "factor(patient) + (1 | patient)"]
)
def test_a_variance_that_the_data_cannot_tell_is_unset(client, table, right):
    fit = client.lmer(table, formula=f"annoyance ~ processing + {right}")
    plain = client.lmer(table, formula="annoyance ~ processing + (1 | patient)")
    assert "unidentified_variance" in codes(fit)
    assert {effect.std_dev for effect in fit.random_effects} == {None}
    assert fit.coefficients[1].p_value == approx(plain.coefficients[1].p_value, rel=1e-4)


def test_an_empty_middle_cell_gives_no_likelihood_ratio_of_proportional_odds(client, table):
    table = table[(table.score != 3) | (table.processing == "A")]
    assert client.clm(table, formula="score ~ processing").nominal_test[0].p_value < 0.05
    fit = client.clm(table, formula="score ~ processing", as_r=True)
    [test] = fit.nominal_test
    assert (test.df, test.p_value, codes(fit)) == (None, None, ["no_nominal_test"])
    freed = client.clm(table, formula="score ~ 1", nominal="~ processing")
    assert (freed.info.converged, freed.log_lik) == (False, None)


def test_new_levels_need_permission(client, table):
    new = pd.DataFrame({"processing": "A", "observer": [1, 1, None], "patient": [1, 99, 1]})
    options = {"formula": f"annoyance ~ processing + {GROUPS}", "newdata": new, "modes": True}
    with pytest.raises(radstat.InvalidArgument, match="allow_new_levels"):
        client.lmer(table, **options)
    with pytest.raises(radstat.InvalidArgument, match="no column 'patient'"):
        client.lmer(table, **options | {"newdata": new.drop(columns="patient")})
    fit = client.lmer(table, allow_new_levels=True, **options)
    known, unknown, gap = (row.estimate for row in fit.predictions)
    assert (known - unknown, gap) == (approx(fit.modes[0].estimate), None)


def test_a_test_of_a_variance_is_called_conservative(client, table):
    fit = client.clmm(table, formula=f"score ~ {GROUPS}", reduced="~ . - (1 | observer)")
    assert (fit.comparison.df, codes(fit)) == (1, ["boundary_test"])


@pytest.mark.parametrize(
    ("analysis", "formula", "options"),
    [
        ("clmm", "own_grade ~ processing + (1 | patient)", {}),
        ("clmm", "own_grade ~ processing + (1 | patient)", {"n_agq": 15}),
        ("clmm", "step ~ x + (1 | patient)", {}),
        ("glmer", "I(step > 1) ~ x + (1 | patient)", BINOMIAL),
    ],
)
def test_random_effects_that_separate_the_outcomes_are_a_failure(
    client, table, analysis, formula, options
):
    table["x"] = np.random.default_rng(1).normal(size=len(table))
    table["own_grade"] = table.patient % 6
    table["step"] = np.digitize(table.x + table.patient / 8, [0, 1, 2])
    fit = getattr(client, analysis)(table, formula=formula, **options)
    assert (fit.info.converged, codes(fit)) == (False, ["runaway_variance"])


def test_a_wide_variance_among_overlapping_grades_is_no_failure(client, table):
    latent = 1.5 * table.patient + np.random.default_rng(1).logistic(size=len(table))
    fit = client.clmm(table.assign(score=latent // 3), formula="score ~ (1 | patient)")
    assert (fit.info.converged, codes(fit)) == (True, [])
    assert fit.random_effects[0].std_dev > 5


def test_a_slope_for_a_factor_that_is_constant_within_levels_has_no_variance(client, table):
    table["sex"] = np.take(["f", "m"], table.patient % 2)
    fit = client.lmer(table, formula="annoyance ~ sex + (sex | patient) + (sex | observer)")
    assert "unidentified_variance" in codes(fit)
    assert [e.std_dev is None for e in fit.random_effects] == [True, True, False, False]
    assert [c.correlation is None for c in fit.correlations] == [True, False]


@pytest.mark.parametrize(
    ("analysis", "formula", "of_intercept", "of_slope"),
    [
        ("lmer", "annoyance ~ (1 | patient) + (dose || observer)", "observer", "observer.1"),
        ("lmer", "annoyance ~ (dose || observer) + (1 | patient)", "observer.1", "observer"),
        ("clmm", "score ~ (1 | patient) + (dose || observer)", "observer", "observer"),
    ],
)
def test_two_terms_of_one_grouping_have_rs_names(
    client, table, analysis, formula, of_intercept, of_slope
):
    effects = getattr(client, analysis)(table, formula=formula).random_effects
    assert {e.term: e.group for e in effects[1:]} == {"(Intercept)": of_intercept, "dose": of_slope}


def test_a_term_that_is_also_nominal_keeps_an_empty_row(client, table):
    both, apart = (
        client.clm(table, formula=f"score ~ {terms}", nominal="~ processing", nominal_test=False)
        for terms in ("processing + dose", "dose")
    )
    empty, dose = both.coefficients
    assert (empty.term, empty.estimate, codes(both)) == ("processingB", None, ["also_nominal"])
    assert dose.conf_low == approx(apart.coefficients[0].conf_low)


def test_numbering_one_grouping_puts_dots_in_all_names(client, table):
    fit = client.lmer(table, formula="annoyance ~ (1 | observer:patient) + (dose || observer)")
    assert [e.group for e in fit.random_effects] == ["observer.patient", "observer", "observer.1"]


@pytest.mark.parametrize(
    ("analysis", "outcome", "options"),
    [("lmer", "annoyance", {}), ("glmer", "usable", BINOMIAL), ("clmm", "score", {})],
)
def test_mixed_models_list_no_aliased_coefficient(client, table, analysis, outcome, options):
    fit, plain = (
        getattr(client, analysis)(table, formula=f"{outcome} ~ {terms} + {GROUPS}", **options)
        for terms in ("dose + I(2 * dose) + processing", "dose + processing")
    )
    assert "aliased" in codes(fit)
    assert {row.term: row.std_error for row in fit.coefficients} == approx(
        {row.term: row.std_error for row in plain.coefficients}, rel=1e-4
    )
