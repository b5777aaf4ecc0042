"""What is not estimable, what draws a warning, and what is refused."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

import radstat
from tests.answers import codes

LOGISTIC = {"family": "binomial"}


def numbers(result, part="coefficients"):
    return result.to_frame(part).select_dtypes(float).to_numpy()


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog"])
def test_complete_separation_has_no_estimates(client, cohort, link):
    fit = client.glm(cohort, formula="I(size > 12) ~ size + age", link=link, **LOGISTIC)
    assert np.isnan(numbers(fit)).all()
    assert "separation" in codes(fit)
    assert fit.test.p_value < 1e-10


@pytest.mark.parametrize(
    ("outcome", "options"),
    [
        ("event", LOGISTIC),
        ("event", LOGISTIC | {"link": "probit"}),
        ("count", {"family": "poisson"}),
    ],
)
def test_a_level_without_events_costs_only_its_own_coefficient(client, cohort, outcome, options):
    emptied = cohort.assign(**{outcome: cohort[outcome] * (cohort.arm != "c")})
    formula = f"{outcome} ~ size + arm"
    fit = client.glm(
        emptied, formula=formula, newdata={"size": [9, 9], "arm": ["a", "c"]}, **options
    )
    rest = client.glm(emptied.query("arm != 'c'"), formula=formula, **options)
    np.testing.assert_allclose(numbers(fit)[:3], numbers(rest), rtol=1e-3)
    assert fit.coefficients[3].estimate is None
    assert [p.estimate is None for p in fit.predictions] == [False, True]
    assert "'armc' have no finite estimate" in fit.info.warnings[-2].message


def test_a_strong_predictor_is_not_separation(client):
    x = np.linspace(-10, 10, 201)
    event = (x > 0) ^ np.isin(np.arange(201), [99, 102])
    fit = client.glm({"x": x, "event": event}, formula="event ~ x", **LOGISTIC)
    expected = sm.GLM(event, sm.add_constant(x), sm.families.Binomial()).fit()
    assert [c.estimate for c in fit.coefficients] == approx(expected.params, rel=1e-5)
    assert codes(fit) == []


def test_a_category_absent_from_a_level_costs_only_its_own_coefficient(client, cohort):
    fit = client.multinom(cohort.query("arm != 'c' or kind != 'small'"), formula="kind ~ arm")
    assert [(c.group, c.term) for c in fit.coefficients if c.estimate is None] == [
        ("small", "armc")
    ]
    assert "separation" in codes(fit)


def test_a_risk_at_the_edge_has_no_standard_error(client, cohort):
    certain = cohort.assign(event=np.where(cohort.sex == "M", 1, cohort.event))
    fit = client.glm(certain, formula="event ~ sex", link="identity", **LOGISTIC)
    assert [c.std_error for c in fit.coefficients] == [None, None]
    assert {"boundary", "not_converged"} & set(codes(fit))


def test_a_perfect_fit_has_no_tests(client, cohort):
    fit = client.lm(cohort, formula="double ~ size + age", diagnostics=True)
    assert fit.coefficients[1].estimate == approx(2)
    assert (fit.coefficients[2].p_value, fit.test.p_value, fit.aic) == (None, None, None)
    assert codes(fit) == ["perfect_fit"]


def test_an_aliased_fit_predicts_only_what_it_can(client, cohort):
    new = {"size": [10, 10, None], "double": [20, 21, 20]}
    fit = client.lm(
        cohort, formula="y ~ size + double", newdata=new, contrasts=["size + 2*double", "size"]
    )
    plain = client.lm(cohort, formula="y ~ size", newdata=new)
    assert [p.estimate for p in fit.predictions] == [
        approx(plain.predictions[0].estimate),
        None,
        None,
    ]
    assert [c.estimate for c in fit.contrasts] == [approx(plain.coefficients[1].estimate), None]
    assert codes(fit) == ["aliased", "not_predicted"]


def test_new_data_reuse_everything_that_was_learnt(client, cohort):
    formula = "y ~ I(scale(size)^2) + cut(age, 3) + I(shift - mean(shift))"
    fit = client.lm(cohort, formula=formula, newdata=cohort[:2], diagnostics=True)
    assert [p.estimate for p in fit.predictions] == approx(fit.diagnostics.fitted[:2])


@pytest.mark.parametrize(
    ("rows", "options", "code"),
    [
        (25, {"formula": "y ~ size + arm"}, "few_per_predictor"),
        (60, {"formula": "event ~ size + arm + age", **LOGISTIC}, "few_per_predictor"),
        (140, {"formula": "y ~ size", "newdata": {"size": [99]}}, "extrapolation"),
        (140, {"formula": "y ~ size + factor(site)", "cluster": "site"}, "full_leverage"),
        (140, {"formula": "y ~ I(age == 35 | size == max)", "vcov": "hc3"}, "full_leverage"),
        (140, {"formula": "y ~ age + I(age^2)", "diagnostics": True}, "collinear"),
        (140, {"formula": "I(count^2) ~ size", "family": "poisson"}, "overdispersion"),
        (140, {"formula": "dose ~ size", "family": "poisson"}, "fractional_counts"),
        (140, {"formula": "y ~ size", "weights": "some"}, "zero_weight"),
        (140, {"formula": "y ~ log(gappy)"}, "missing_values"),
    ],
)
def test_warnings(client, cohort, rows, options, code):
    table = cohort[:rows].assign(max=cohort["size"].max(), age=cohort.age.clip(lower=36))
    assert code in codes(client.glm(table, **options))


def test_an_event_in_words_is_never_guessed(client, cohort):
    worded = cohort.assign(event=cohort.event.map({1: "cancer", 0: "normal"}))
    with pytest.raises(radstat.InvalidArgument, match="positive"):
        client.glm(worded, formula="event ~ size", **LOGISTIC)
    fit = client.glm(worded, formula="event ~ size", positive="cancer", **LOGISTIC)
    assert fit.coefficients == client.glm(cohort, formula="event ~ size", **LOGISTIC).coefficients
    assert client.glm(worded, formula="factor(event) ~ size", **LOGISTIC).info.positive == "normal"


@pytest.mark.parametrize(
    ("rpc", "options", "field", "words"),
    [
        ("lm", {"formula": "kind ~ size"}, "formula", "multinom"),
        ("lm", {"formula": "y ~ size", "weights": "shift"}, "weights", "from 0"),
        ("lm", {"formula": "y ~ size", "reduced": "~ age"}, "reduced", "smaller"),
        ("lm", {"formula": "y ~ size", "reduced": "y2 ~ 1"}, "reduced", "outcome"),
        ("lm", {"formula": "y ~ arm", "contrasts": ["armB - armd"]}, "contrasts", "'armc'"),
        ("lm", {"formula": "y ~ arm", "newdata": {"arm": ["z"]}}, "newdata", "'z'"),
        ("lm", {"formula": "y ~ arm + age", "newdata": {"arm": ["a"]}}, "newdata", "'age'"),
        ("lm", {"formula": "y ~ size", "cluster": "site", "vcov": "classical"}, "vcov", "hc0"),
        ("glm", {"formula": "count ~ size", **LOGISTIC}, "formula", "from 0 to 1"),
        ("glm", {"formula": "factor(kind) ~ size", **LOGISTIC}, "formula", "multinom"),
        ("glm", {"formula": "count ~ size", "family": "gamma"}, "formula", "above 0"),
        ("glm", {"formula": "y ~ size", "link": "logit"}, "link", "'identity'"),
        ("manova", {"formula": "cbind(size, double) ~ age"}, "formula", "follows from"),
        ("box_cox", {"formula": "shift ~ age"}, "formula", "above 0"),
        ("cross_validate", {"formula": "y ~ age", "cluster": "site"}, "k", "4 rows or clusters"),
    ],
)
def test_refusals(client, cohort, rpc, options, field, words):
    with pytest.raises(radstat.InvalidArgument) as refusal:
        getattr(client, rpc)(cohort, **options)
    assert refusal.value.field == field
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("rpc", "options", "part"),
    [
        ("lm", {"formula": "y ~ poly(size, 2) * arm", "cluster": "patient"}, "coefficients"),
        ("glm", {"formula": "event ~ ns(size, 2) + arm", **LOGISTIC}, "coefficients"),
        ("multinom", {"formula": "kind ~ size + sex"}, "coefficients"),
        ("cross_validate", {"formula": "event ~ poly(age, 2)", "seed": 1, **LOGISTIC}, "measures"),
        ("cross_validate", {"formula": "y ~ arm", "seed": 1, "cluster": "patient"}, "measures"),
    ],
)
def test_row_order_changes_nothing(client, cohort, rpc, options, part):
    tables = (cohort, cohort.sample(frac=1, random_state=1))
    results = [numbers(getattr(client, rpc)(table, **options), part) for table in tables]
    np.testing.assert_allclose(*results, rtol=1e-8)


def test_a_predictors_units_and_origin_change_no_test(client, cohort):
    plain, moved = (
        client.glm(cohort.assign(x=x), formula="event ~ x + arm", **LOGISTIC).coefficients[1]
        for x in (cohort["size"], 1e9 + 1e4 * cohort["size"])
    )
    assert (moved.p_value, 1e4 * moved.conf_low) == approx(
        (plain.p_value, plain.conf_low), rel=1e-6
    )


def test_folds_keep_patients_together_and_share_out_events(client, cohort):
    options = {"formula": "event ~ size", "k": 5, "predictions": True, **LOGISTIC}
    by_patient = client.cross_validate(cohort, cluster="patient", **options)
    assert cohort.assign(fold=by_patient.row_folds).groupby("patient").fold.nunique().max() == 1
    by_row = client.cross_validate(cohort, **options)
    assert np.ptp(np.bincount(by_row.row_folds, cohort.event)) <= 1
    assert client.cross_validate(cohort, seed=by_row.info.seed, **options) == by_row


@pytest.mark.parametrize("seed", range(4))
def test_tiny_odd_tables_get_an_answer_or_a_refusal(client, seed):
    random = np.random.default_rng(seed)
    answered = 0

    def pick(*choices):
        return choices[random.integers(len(choices))]

    for _ in range(120):
        n = random.integers(1, 14)
        table = pd.DataFrame(
            {
                "y": random.integers(0, pick(1, 2, 2, 2, 6), n) + pick(0, 0, 0, 1),
                "x": random.normal(size=n).round(pick(0, 3)) * pick(1, 1e8, 1e-8),
                "g": random.choice(["a", "b", "c"], n),
                "w": random.integers(0, 4, n),
            }
        )
        right = pick("1", "0", "x", "g", "x * g", "0 + x", "x + offset(w)", "poly(x, 2)", "x + w")
        family = {"family": pick("gaussian", "binomial", "poisson", "gamma", "quasibinomial")}
        family["link"] = pick(None, None, "log", "identity")
        more = {
            "weights": pick(None, "w"),
            "reduced": pick(None, None, "~ 1", "~ 0"),
            "newdata": table[:2],
        }
        robust = {"vcov": pick(None, None, "hc1", "hc3"), "cluster": pick(None, None, "g")}
        rpc, left, options = pick(
            ("lm", "y", more | robust | {"diagnostics": True}),
            ("glm", pick("y", "cbind(y, w)"), more | robust | family | {"diagnostics": True}),
            ("glm", "y", family | {"anova": True}),
            ("multinom", "y", more),
            ("manova", "cbind(y, w)", {"test": pick("pillai", "wilks", "hotelling_lawley", "roy")}),
            ("box_cox", "I(y + 1)", {}),
            ("cross_validate", "y", family | {"k": 3, "seed": 1}),
        )
        try:
            result = getattr(client, rpc)(table, formula=f"{left} ~ {right}", **options)
        except radstat.InvalidArgument:
            continue
        answered += 1
        assert str(result)
        for row in getattr(result, "coefficients", ()):
            assert row.p_value is not None or result.info.warnings
    assert answered >= 30


def test_a_level_and_a_column_of_one_name_are_kept_apart(client, cohort):
    table = cohort.assign(T=np.where(cohort.sex == "M", "2", "1"), T2=cohort["size"])
    table["T"] = table["T"].astype("category")
    joint = client.lm(table, formula="y ~ T + T2").coefficients
    assert [c.term for c in joint[1:]] == ["T2", "T2"]
    rows = client.univariable_table(table, formula="y ~ T + T2", model="linear").rows
    assert [row.adj_estimate for row in rows[1:]] == approx([c.estimate for c in joint[1:]])
    with pytest.raises(radstat.InvalidArgument, match="Several coefficients are named 'T2'"):
        client.lm(table, formula="y ~ T + T2", contrasts=["T2"])


def test_a_univariable_table_warns_of_an_interaction(client, cohort):
    table = client.univariable_table(cohort, formula="y ~ size * sex", model="linear")
    assert codes(table) == ["interaction"]


def test_a_blank_event_is_named(client):
    with pytest.raises(radstat.InvalidArgument, match="is blank in some rows"):
        client.glm({"y": ["yes", "no", " ", "no"]}, formula="y ~ 1", **LOGISTIC)
    with pytest.raises(radstat.InvalidArgument, match="is blank in some rows"):
        client.multinom({"y": ["a", "b", "", "c"]}, formula="y ~ 1")


def test_the_r_call_reads_the_same_events_from_the_same_rows(client, cohort):
    table = cohort.assign(
        answer=np.where(cohort.event == 1, np.where(cohort.age > 60, "Yes", "yes"), "no"),
        patient=cohort.patient.where(cohort.index != 3),
        w=cohort.w.where(cohort.index != 4, 0),
    )
    fit = client.glm(table, formula="answer ~ size", weights="w", cluster="patient", **LOGISTIC)
    assert 'glm(answer == "yes" | answer == "Yes" ~ size, ' in fit.info.r_call
    assert "subset = !is.na(patient) & w > 0" in fit.info.r_call
    fit = client.multinom(cohort, formula="kind ~ size", reference="small")
    assert 'relevel(factor(kind, ordered = FALSE), "small") ~ size' in fit.info.r_call


def test_a_date_is_checked_for_linearity(client, cohort):
    table = cohort.assign(seconds=1.7e9 + 1e4 * cohort.age)
    [row] = client.lm(table, formula="y ~ seconds", diagnostics=True).diagnostics.linearity
    square = client.lm(table, formula="y ~ poly(age, 2)").coefficients[2]
    assert row.p_value == approx(square.p_value, rel=1e-3)


def test_glm_and_glmer_both_take_a_factors_second_level_as_the_event(client, cohort):
    table = cohort.assign(event=pd.Categorical(np.where(cohort.event, "yes", "no"), ["yes", "no"]))
    plain = client.glm(table, formula="event ~ size", **LOGISTIC)
    mixed = client.glmer(table, formula="event ~ size + (1 | patient)", **LOGISTIC)
    assert (plain.info.positive, mixed.info.positive) == ("no", "no")
    assert mixed.coefficients[1].estimate < 0


def test_many_residuals_are_tested_by_jarque_and_bera(client):
    x, noise = np.random.default_rng(1).standard_t(40, size=(2, 6000))
    fit = client.lm({"x": x, "y": x + noise}, formula="y ~ x", diagnostics=True)
    expected = stats.jarque_bera(x + noise - np.polyval(np.polyfit(x, x + noise, 1), x))
    found = fit.diagnostics.normality
    assert (found.statistic, found.p_value) == approx(tuple(expected))
