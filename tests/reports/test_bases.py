"""No column of a basis, and no absurd limit, is presented as a finding."""

import math

import numpy as np
import pandas as pd
import pytest

import radstat
from radstat import bounds
from tests.test_extreme_values import cohort

TABLE = cohort().assign(
    stage=lambda d: pd.Categorical.from_codes(d.index % 3, ["I", "II", "III"], ordered=True),
    plain=lambda d: d.stage.astype(str),
    score=lambda d: d.x + np.sin(d.index) + d.id % 4,
)
SURV = "Surv(time, died) ~ {}"
MODELS = [
    ("lm", "score ~ {}", {}),
    ("lm", "score ~ {}", {"cluster": "id"}),
    ("glm", "y ~ {}", {"family": "binomial", "conf_method": "wald"}),
    ("glm", "y ~ {}", {"family": "binomial", "link": "probit", "conf_method": "wald"}),
    ("multinom", "kind ~ {}", {}),
    ("lmer", "score ~ {} + (1 | id)", {}),
    ("glmer", "y ~ {} + (1 | id)", {"family": "binomial"}),
    ("clm", "grade ~ {}", {"conf_method": "wald"}),
    ("clmm", "grade ~ {} + (1 | id)", {}),
    ("multilevel_multinom", "kind ~ {} + (1 | id)", {}),
    ("coxph", SURV, {}),
    ("coxph", SURV, {"cluster": "id"}),
    ("survreg", SURV, {}),
    ("surv_spline", SURV, {"k": 1}),
]


def figures(rows):
    return [x for row in rows for x in (row.estimate, row.conf_low, row.conf_high, row.p_value)]


def drawn(fit):
    return " ".join(" ".join(text.get_text() for text in fit.plot().axes[0].texts).split())


@pytest.mark.parametrize(("rpc", "formula", "options"), MODELS)
def test_an_ordered_factor_is_reported_as_its_levels(client, rpc, formula, options):
    ordered, plain = (
        getattr(client, rpc)(TABLE, formula=formula.format(f"arm + {name}"), **options)
        for name in ("stage", "plain")
    )
    levels = [row for row in plain.coefficients if row.term.startswith("plain")]
    assert figures(ordered.bases.effects) == pytest.approx(figures(levels), rel=2e-3, abs=1e-4)
    assert (ordered.bases.columns, plain.bases) == (("stage.L", "stage.Q"), None)
    assert "for stage: III vs I" in ordered.sentences().results


@pytest.mark.parametrize(("rpc", "formula", "options"), MODELS)
def test_no_basis_column_is_shown_as_an_effect(client, rpc, formula, options):
    fit = getattr(client, rpc)(TABLE, formula=formula.format("ns(x, 2) + arm * stage"), **options)
    assert len(fit.bases.columns) == 6
    results, ratios = fit.sentences().results, [row.term for row in getattr(fit, "ratios", ())]
    shown = [results, " ".join(ratios), drawn(fit).replace(": ", ":")]
    assert not [name for name in fit.bases.columns for words in shown if name in words]
    terms = ("x", "arm \N{MULTIPLICATION SIGN} stage")
    assert all(f"test of {term} as a whole gave" in results for term in terms)


def test_a_curve_is_compared_at_its_quartiles_and_tested_whole(client):
    low, median, high = np.quantile(TABLE.x, [0.25, 0.5, 0.75], method="inverted_cdf")
    options = {"reduced": "~ arm", "newdata": {"x": [low, median, high], "arm": [0, 0, 0]}}
    for basis in ("ns(x, 3)", "bs(df = 4, x = x)", "poly(x, 2)", "poly(x, 2, raw = TRUE)"):
        fit = client.lm(TABLE, formula=f"score ~ arm + {basis}", **options)
        at = [row.estimate for row in fit.predictions]
        assert {row.term: row.estimate for row in fit.bases.effects} == pytest.approx(
            {
                f"x: {low:g} vs {median:g}": at[0] - at[1],
                f"x: {high:g} vs {median:g}": at[2] - at[1],
            }
        )
        assert fit.bases.tests[0].p_value == pytest.approx(fit.comparison.p_value)


def test_a_univariable_table_compares_the_same_values_alone_and_adjusted(client):
    table = TABLE.assign(arm=TABLE.arm.where(TABLE.index > 30))
    formula = SURV.format("ns(x, 3) + arm")
    found = client.univariable_table(table, formula=formula, all_rows=True)
    joint = client.coxph(table, formula=formula)
    assert [f"x: {row.level}" for row in found.rows[:2]] == [r.term for r in joint.ratios[1:]]
    adjusted = [row.adj_estimate for row in found.rows[:2]]
    assert adjusted == pytest.approx([row.estimate for row in joint.ratios[1:]])
    assert None not in [row.estimate for row in found.rows]


def test_a_dose_reduction_is_not_made_from_a_basis_column(client):
    with pytest.raises(radstat.InvalidArgument, match="no effect by itself"):
        client.clm(TABLE, formula="grade ~ stage + x", numerator=["stage.L"], denominator="x")


def test_a_dose_reduction_says_when_it_is_unbounded(client):
    table = TABLE.assign(arm=1 - TABLE.arm, dose=np.exp(TABLE.x / 4 + np.sin(TABLE.index)))
    options = {
        "formula": "grade ~ arm + log(dose)",
        "numerator": ["arm"],
        "denominator": "log(dose)",
    }
    p = client.clm(table, **options).coefficients[1].p_value
    for level, words in ((1 - 1.01 * p, "unbounded below"), (1 - p / 2, "CI unbounded)")):
        fit = client.clm(table, **options, conf_level=level)
        assert words in fit.sentences().results
        assert fit.dose_reductions[0].conf_low in (None, -math.inf)


@pytest.mark.parametrize(
    ("row", "ratio", "ends"),
    [
        ((2, 0.5, 600), True, (False, False)),
        ((0.3, -2.57e47, 0.6), False, (True, False)),
        ((5, 1e-9, 3e10), False, (True, True)),
        ((0.2, 1e-12, 3), True, (True, False)),
        ((0.2, 1e-12, 3), False, (False, False)),
        ((0.1, -1e7, 1e7), False, (False, False)),
        ((1e45, 1e20, 1e70), True, (False, False)),
        ((4, 1.2, math.inf), True, (False, True)),
    ],
)
def test_which_limits_bound_nothing(row, ratio, ends):
    assert bounds.unbounded(*row, ratio=ratio) == ends


def test_an_absurd_ratio_limit_is_unbounded_in_sentences_figures_and_tables(client):
    fit = client.coxph(TABLE.assign(z=np.sin(TABLE.index) / 100), formula=SURV.format("z + arm"))
    assert fit.ratios[0].conf_high > 1e4 * max(fit.ratios[0].estimate, 1)
    for shown in (fit.sentences().results, drawn(fit), str(fit), fit._repr_html_()):
        assert "unbounded" in shown


def test_an_ordered_factor_that_is_also_nominal_has_no_ratio(client):
    fit = client.clm(TABLE, formula="grade ~ stage + x", nominal="~ stage")
    assert [row.term for row in fit.ratios] == ["x"]


@pytest.mark.parametrize(("rpc", "formula"), [("coxph", SURV), ("glm", "y ~ {}")])
def test_a_corrected_comparison_keeps_rs_figures(client, rpc, formula):
    options = {"family": "binomial"} if rpc == "glm" else {}
    table = TABLE.assign(site=TABLE.id % 4)
    ours, rs = (
        getattr(client, rpc)(
            table, formula=formula.format("stage"), cluster="site", as_r=as_r, **options
        )
        for as_r in (False, True)
    )
    assert figures(ours.bases.effects) != figures(rs.bases.effects)
    for name, rows in (("bases", rs.bases.effects), ("ratios", rs.ratios)):
        kept = {row.term: row for row in ours.info.r_figures if row.table == name}
        assert figures(kept[row.term] for row in rows) == pytest.approx(figures(rows))


def test_separation_in_one_grade_leaves_the_comparisons_of_the_others(client):
    stage = pd.Categorical.from_codes(np.repeat([0, 1, 2], 40), ["I", "II", "III"], ordered=True)
    died = np.repeat([1, 0, 1, 0, 1], [10, 30, 20, 20, 40])
    table = pd.DataFrame({"stage": stage, "died": died})
    fit = client.glm(table, formula="died ~ stage", family="binomial", as_r=True)
    second, third = fit.bases.effects
    assert second.estimate == pytest.approx(math.log(3), rel=1e-6)
    assert second.std_error == pytest.approx(math.sqrt(1 / 10 + 1 / 30 + 2 / 20), rel=1e-4)
    assert third.estimate is None
