"""Multiple imputation."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from radstat_server.numerics.imputation.categories import draw_categories, draw_grades
from radstat_server.numerics.imputation.rubin import Pool
from tests.answers import codes

N = 400


def cohort():
    random = np.random.default_rng(16)
    age, noise = random.normal(size=(2, N))
    stage = np.digitize(age + random.logistic(size=N), [-1, 1])
    smoker, size = 1.0 * (random.random(N) < 0.4), np.exp(0.4 * age + 0.5 * noise)
    signal = np.log(size) + 0.5 * smoker + 0.4 * stage
    return pd.DataFrame(
        {
            "age": age,
            "size": size,
            "smoker": smoker,
            "stage": pd.Categorical.from_codes(stage, ["I", "II", "III"], ordered=True),
            "site": random.choice(["head", "lung", "neck"], N),
            "y": signal + random.normal(size=N),
            "event": signal + random.logistic(size=N) > 0.5,
            "grade": np.digitize(signal + random.logistic(size=N), [0, 1.5]),
            "time": random.exponential(np.exp(-signal)),
            "died": random.random(N) < 0.7,
        }
    )


WHOLE = cohort()
LOST = np.random.default_rng(1).random((4, N)) < 0.12
GAPPED = WHOLE.assign(
    **{
        x: WHOLE[x].mask(lost)
        for x, lost in zip(["size", "smoker", "stage", "site"], LOST, strict=True)
    }
)
TERMS = "age + log(size) + smoker + stage + site"
QUICK = {"m": 6, "maxit": 3, "seed": 1}
MODELS = [
    ("lm", "y", {}),
    ("glm", "event", {"family": "binomial"}),
    ("clm", "grade", {}),
    ("multinom", "grade", {}),
    ("coxph", "Surv(time, died)", {}),
    ("survreg", "Surv(time, died)", {}),
]


def test_rubins_rules_are_those_of_mice():
    r = json.loads((Path(__file__).parent / "pooled_by_mice.json").read_text())
    pool = Pool.of(np.array(r["estimates"]), np.array(r["covariances"]), r["df_complete"])
    each = np.eye(4)
    assert pool.total.diagonal() == approx(r["total"])
    assert pool.df(each) == approx(r["df"])
    assert pool.missing_information(each) == approx(r["fmi"])
    assert pool.f_test(each[2:], pool.mean[2:]) == approx((r["site"]["f"], r["site"]["df"]))


@pytest.mark.parametrize("draw", [draw_categories, draw_grades])
def test_a_category_is_drawn_as_often_as_it_occurs_at_that_value(draw):
    random = np.random.default_rng(2)
    x = np.column_stack([np.ones(6000), np.arange(6000) % 2])
    y = np.digitize(2 * x[:, 1] + random.logistic(size=6000), [0, 1.5])
    drawn = draw(random, x, y, x, None).codes
    for half in (slice(0, None, 2), slice(1, None, 2)):
        assert np.bincount(drawn[half]) == approx(np.bincount(y[half]), abs=130)


@pytest.mark.parametrize(("model", "outcome", "options"), MODELS)
def test_every_model_is_pooled_near_its_fit_to_the_whole_table(client, model, outcome, options):
    options = options | {"formula": f"{outcome} ~ {TERMS}"}
    asked = {"term_tests": True, "emmeans": "pairwise ~ site", "effect_curves": True}
    result = client.impute(GAPPED, model=model, **options, **asked, **QUICK)
    whole, alone = (getattr(client, model)(x, **options) for x in (WHOLE, GAPPED))
    assert (result.info.n, result.n_complete) == (N, alone.info.n)
    assert "Impute" in alone.info.warnings[0].message
    for own, theirs in zip(result.coefficients, whole.coefficients, strict=True):
        assert (own.term, own.group) == (theirs.term, theirs.group)
        assert abs(own.estimate - theirs.estimate) < 1.5 * own.std_error
        assert 0.95 < own.std_error / theirs.std_error < 1.5
    effects = {(x.term, x.group): x for x in getattr(alone, "ratios", alone.coefficients)}
    assert result.complete_cases[0].estimate == approx(
        effects["age", result.complete_cases[0].group].estimate
    )
    assert [x.method for x in result.missing if x.n_missing] == [
        "matching",
        "logistic",
        "proportional_odds",
        "multinomial",
    ]
    assert {(test.name, test.kind) for test in result.term_tests} == {("F", "wald")}
    said = result.sentences()
    assert "Rubin's rules" in said.methods
    assert f"size in {LOST[0].sum()} " in said.results
    names = [table.parts.name for table in result.journal_tables()]
    assert names[:4] == ["effects", "missing", "complete_cases", "term_tests"]


def test_a_term_a_contrast_and_a_marginal_pair_agree_with_their_coefficient(client):
    asked = {"term_tests": True, "emmeans": "revpairwise ~ smoker", "contrasts": ["smoker"]}
    result = client.impute(GAPPED, model="lm", formula=f"y ~ {TERMS}", **asked, **QUICK)
    [own] = [row for row in result.coefficients if row.term == "smoker"]
    for other in (result.term_tests[2], result.contrasts[0], result.marginal_contrasts[0]):
        assert other.p_value == approx(own.p_value)
    assert result.term_tests[2].df2 == approx(own.df)


def test_the_answer_depends_on_the_seed_and_not_on_rows_order_or_workers(client):
    options = {"model": "lm", "formula": f"y ~ {TERMS}", **QUICK}
    steps = []
    first = client.impute(GAPPED, **options, progress=lambda *step: steps.append(step))
    assert steps[-1] == (6, 6)
    server = radstat.private_server.PrivateServer(workers=1)
    try:
        with radstat.connect(server.address) as alone:
            assert alone.impute(GAPPED[::-1], **options).coefficients == first.coefficients
    finally:
        server.stop()
    assert client.impute(GAPPED, **options | {"seed": 2}).coefficients != first.coefficients


def test_the_bias_of_complete_cases_is_removed(client):
    random = np.random.default_rng(3)
    x = random.normal(size=4000)
    y = x + random.normal(size=4000)
    table = {"y": y, "x": np.where(2 * y + random.logistic(size=4000) > 1, np.nan, x)}
    result = client.impute(table, model="lm", formula="y ~ x", m=20, seed=1)
    assert result.complete_cases[0].conf_high < 0.85
    assert result.coefficients[1].conf_low < 1 < result.coefficients[1].conf_high
    assert result.missing[1].imputed_mean > result.missing[1].observed_mean + 0.5


def test_an_auxiliary_column_recovers_a_missing_outcome(client):
    table = WHOLE.assign(early=WHOLE.y + WHOLE.age / 100, y=WHOLE.y.mask(WHOLE.y.between(0, 1)))
    options = {"model": "lm", "formula": "y ~ smoker", "auxiliary": ["early"]}
    found = client.impute(table, **options, **QUICK).coefficients[0]
    assert found.estimate == approx(
        client.lm(WHOLE, formula="y ~ smoker").coefficients[0].estimate, abs=0.3 * found.std_error
    )


def test_a_coefficient_that_is_infinite_has_no_estimate_and_spares_the_rest(client):
    table = GAPPED.assign(rare=np.arange(N) < 8, event=GAPPED.event | (np.arange(N) < 8))
    options = {"model": "glm", "family": "binomial", "formula": "event ~ rare + size"}
    result = client.impute(table, **options, **QUICK)
    assert [row.p_value is None for row in result.coefficients] == [False, True, False]
    assert "separation" in codes(result)


def test_a_subtracted_column_takes_no_part(client):
    table = GAPPED[["y", "age", "size"]]
    named = table.assign(name=[f"n{i}" for i in range(N)])
    found = client.impute(named, model="lm", formula="y ~ . - name", **QUICK)
    assert (
        found.coefficients
        == client.impute(table, model="lm", formula="y ~ .", **QUICK).coefficients
    )


def test_a_row_without_its_survival_time_is_dropped(client):
    table = GAPPED.assign(time=GAPPED.time.mask(GAPPED.index < 7))
    formula = "Surv(time, died) ~ ns(size, 2) + I(age / size) + strata(site)"
    result = client.impute(table, model="coxph", formula=formula, **QUICK)
    assert (result.info.n, result.info.n_dropped) == (N - 7, 7)
    assert "imputed_shape" in codes(result)
    assert sum(pattern.n for pattern in result.patterns) == N - 7


@pytest.mark.parametrize(
    ("model", "formula", "columns", "said"),
    [
        ("lmer", "y ~ size + (1 | site)", {}, "clustered"),
        ("coxph", "Surv(time, died) ~ size + cluster(site)", {}, "clustered"),
        ("lm", "y ~ size", {"patient": np.arange(N) // 2}, "200 IDs in 400 rows"),
        ("coxph", "Surv(0 * time, time, died) ~ size", {}, "one row for each"),
        ("lm", "y ~ size + is.na(smoker)", {}, "is.na"),
        ("lm", "y ~ age", {}, "no gap"),
        ("lm", "y ~ age + size", {"size": WHOLE["size"].where(WHOLE.index < 4)}, "too few"),
    ],
)
def test_what_cannot_be_imputed_soundly_is_refused(client, model, formula, columns, said):
    with pytest.raises(radstat.InvalidArgument, match=said):
        client.impute(GAPPED.assign(**columns), model=model, formula=formula)
