"""The sentences are true for the options used. test_recorded.py checks them on all its cases."""

import dataclasses
import pickle

import numpy as np
import pandas as pd
import pytest

from examples.simulate import reader_study
from radstat import contract
from radstat_server.presentation import wording
from radstat_server.presentation.wording import phrases

READS = reader_study(seed=1)
RANDOM = np.random.default_rng(4)
COHORT = pd.DataFrame(
    {
        "x": RANDOM.normal(size=40),
        "y": RANDOM.normal(1, size=40),
        "arm": ["a", "b"] * 20,
        "event": RANDOM.integers(2, size=40),
        "months": RANDOM.exponential(10, size=40),
        "site": np.arange(40) // 5,
    }
).eval("in_b = (arm == 'b') * event")


@pytest.mark.parametrize(
    ("p", "words"),
    [
        (0.04996, "P = 0.04996"),
        (0.0504, "P = 0.0504"),
        (0.05, "P = 0.050"),
        (0.3, "P = 0.30"),
        (1e-9, "P < 0.001"),
        (1, "P > 0.99"),
        (None, "P not estimable"),
    ],
)
def test_a_p_value_is_never_rounded_onto_a_usual_level(p, words):
    assert phrases.p_value(p) == words


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ((1.5, 1.0004, 2.3), "1.5000 (95% CI 1.0004 to 2.3000)"),
        ((1234.56, 1234.1, 1234.9), "1234.6 (95% CI 1234.1 to 1234.9)"),
        ((-2e-9, -np.inf, 0), "-2.00e-09 (95% CI up to 0, unbounded below)"),
        ((0.0951, 0.0277, 0.1624), "0.095 (95% CI 0.028 to 0.162)"),
        ((0.8124, 0.6181, 1), "0.812 (95% CI 0.618 to 1.000)"),
        ((1.21, 0.00853, 117.2), "1.2 (95% CI 0.0085 to 117)"),
        ((-1e-16, -0.5, 0.5), "0.000 (95% CI -0.500 to 0.500)"),
        ((0.5, None, None), "0.500 (95% CI not estimable)"),
        ((None, None, None), "not estimable"),
    ],
)
def test_an_interval_keeps_the_digits_that_matter(client, values, words):
    info = client.t_test(COHORT, x="x").info
    assert phrases.estimate(phrases.Limits(*values), info) == words


def test_a_reader_study_in_full(client):
    said = client.mrmc(READS, endpoint="sensitivity", threshold=4, reference="unaided").sentences()
    assert said.methods.startswith(
        "The analysis covered 6 readers, 2 modalities and 40 diseased cases, in a fully crossed "
        "design. The value 1 of truth marked disease. Ratings at or above 4 on the scale counted"
    )
    assert said.results == (
        "The sensitivity was 57.9% (95% CI 44.1% to 70.5%) for unaided and 75.0% (95% CI 60.8% to "
        "84.9%) for with_ai. The difference in sensitivity was 17.1 percentage points (95% CI 3.5 "
        "to 30.7; P = 0.015) for with_ai minus unaided."
    )


BINARY = {"endpoint": "specificity", "threshold": 4}
NO_MAXIMUM = READS.assign(rating=(READS.truth == (READS.case % 4 > 0)).astype(int))
ALIKE = READS.assign(rating=READS.groupby(["reader", "case"]).rating.transform("first"))
LOGISTIC = {"family": "binomial"}
CASES = [
    ("mrmc", READS, {"fixed": "readers", "cov": "delong"}, ["readers only", "DeLong"], ["Hillis"]),
    ("mrmc", READS, {"method": "bootstrap", "seed": 7}, ["2,000 bootstrap", "seed 7"], ["Obuch"]),
    (
        "mrmc",
        READS,
        {**BINARY, "reference": "unaided", "margin": 0.05, "conf_level": 0.9},
        ["the 5% level", "margin of 5 percentage points", "was shown for with_ai against unaided"],
        ["95%"],
    ),
    (
        "mrmc",
        READS,
        {**BINARY, "reference": "with_ai", "margin": 0.05},
        ["the 2.5% level", "was not shown for unaided against with_ai"],
        [],
    ),
    ("mrmc", ALIKE, {"reference": "unaided", "margin": 0.1}, ["P not estimable", "testable"], []),
    ("mrmc", NO_MAXIMUM, {"endpoint": "ppa", "method": "glmm"}, ["were penalised"], ["diseased"]),
    (
        "mrmc_binary",
        READS,
        {"threshold": 4, "cluster": "patient", "replicates": 200},
        ["The sensitivity was 57.9%", "The specificity was 84.4%", "had from Gallas's"],
        [],
    ),
    ("t_test", COHORT, {"formula": "x ~ arm"}, ["Welch", "(a minus b)", "two-sided"], ["one-s"]),
    (
        "t_test",
        COHORT,
        {"x": "y", "y": "x", "paired": True, "alternative": "greater", "mu": 0.5},
        ["paired", "(y minus x) is greater than 0.5", "one-sided 95% CI", "to infinity"],
        ["two-sided"],
    ),
    ("wilcox_test", COHORT.assign(x=1), {"formula": "x ~ arm"}, ["not be computed"], ["exact"]),
    ("wilcox_test", COHORT, {"x": "x", "y": "y"}, ["exact P"], ["approximation"]),
    ("wilcox_test", COHORT.round(), {"x": "x", "y": "y"}, ["continuity"], ["exact P"]),
    ("cor_matrix", COHORT, {"columns": ["x", "y"], "adjust": "none"}, ["and not adj"], ["Holm"]),
    ("glm", COHORT, {"formula": "event ~ x", **LOGISTIC}, ["odds ratio", "profile"], []),
    (
        "glm",
        COHORT,
        {"formula": "event ~ x", **LOGISTIC, "link": "log", "cluster": "site"},
        ["risk ratio", "(HC0), clustered by site", "were Wald's"],
        ["odds", "profile"],
    ),
    ("glm", COHORT, {"formula": "event ~ 0 + arm", **LOGISTIC}, [], ["ratio", "Reference"]),
    (
        "glm",
        COHORT,
        {"formula": "in_b ~ arm + x", **LOGISTIC},
        ["not estimable for arm b versus a"],
        [],
    ),
    (
        "coxph",
        COHORT,
        {"formula": "Surv(months, in_b) ~ arm + x", "ties": "breslow"},
        ["Breslow", "not estimable for arm b versus a", ") per unit of x"],
        [phrases.NO_FIT],
    ),
    (
        "lm",
        COHORT.assign(
            arm=pd.Categorical(COHORT.arm.replace("a", "a, y = 1"), ["unused", "b", "a, y = 1"]),
            half=np.where(COHORT.site < 4, "x, early", "z"),
        ),
        {"formula": 'y ~ half + relevel(factor(event), ref = "1") + arm + log(months)'},
        [
            "half z versus x, early;",
            "for event 0 versus 1;",
            "arm a, y = 1 versus b;",
            "unit of log months",
        ],
        ["unused"],
    ),
    (
        "lm",
        COHORT.assign(arm2=COHORT.x, armed=COHORT.event > 0),
        {"formula": "y ~ arm + arm2 + armed + arm:months"},
        [
            "arm b versus a",
            "per unit of arm2,",
            "armed yes versus no",
            "for arm: b \N{MULTIPLICATION SIGN} months",
        ],
        ["2 versus", "edTRUE"],
    ),
    (
        "lm",
        COHORT.assign(x=COHORT.x.where(COHORT.site > 0), w=COHORT.site < 7).astype({"w": int}),
        {"formula": "y ~ x", "weights": "w"},
        ["used 30 rows of data, and left out 10 (5 with missing values, 5 of weight zero)."],
        [],
    ),
    ("t_test", COHORT.where(COHORT.site > 0), {"x": "x"}, ["out 5 with missing values"], []),
    (
        "clm",
        READS.eval("grade = -rating"),
        {"formula": "grade ~ truth", "nominal": "~ modality"},
        ["grades ran from -5 to -1.", "effects of modality were separate"],
        [],
    ),
    (
        "roc",
        READS,
        {"score": "rating", "at_specificity": [0.8], "independent": True},
        ["threshold of 3.5, which did best with specificity of at least 80%", "Youden"],
        [],
    ),
    ("survfit", COHORT, {"formula": "Surv(months, in_b) ~ arm"}, ["not reached for arm=a"], []),
    (
        "multilevel_multinom",
        READS.query("case <= 15").eval("grade = rating // 2"),
        {"formula": "grade ~ modality + (1 | case)"},
        ["odds ratio", "grade = 0", "Laplace"],
        [],
    ),
    (
        "power_mrmc",
        READS,
        {"margin": 0.05, "power": 0.8, "n_readers": 12},
        ["one-sided", "level of 0.025", "pilot of 6 readers and 100 cases", "with 12 readers"],
        ["two-sided"],
    ),
    ("power_mrmc", READS, {"effect": 0.06, "power": 0.8}, ["two-sided", "with 8 readers"], []),
    (
        "recommend_method",
        READS,
        {"outcome": "rating", "predictors": ["modality"], "repeats": ["reader"]},
        ["taken as ordinal", "not been fitted"],
        [],
    ),
    (
        "simulate_power",
        None,
        {"outcome": "linear", "n_observers": 3, "n_images": 6, "effect": 0, "studies": 10}
        | {"observer_sd": 1, "image_sd": 1, "curve_images": [6], "seed": 1, "progress": False},
        ["type I error", "10 simulated studies"],
        ["log odds", "the power"],
    ),
    (
        "simulate_mrmc",
        None,
        {"auc": [0.8], "n_readers": 3, "n_diseased": 10, "n_healthy": 10, "margin": 0.1}
        | {"studies": 20, "seed": 1, "progress": False},
        ["5% level, the type I error of the two-sided", "2.5% level, the power of the one-sided"],
        [],
    ),
]


@pytest.mark.parametrize(("name", "table", "options", "present", "absent"), CASES)
def test_the_sentences_follow_the_options(client, name, table, options, present, absent):
    said = str(getattr(client, name)(*([] if table is None else [table]), **options).sentences())
    assert [words for words in present if words not in said] == []
    assert [words for words in [*absent, "None", "equivalen", "similar"] if words in said] == []


def test_estimates_that_are_shown_only_for_diagnosis_are_not_quoted(client):
    fit = client.glmer(
        NO_MAXIMUM.query("truth == 1"), formula="rating ~ modality + (1 | case)", family="binomial"
    )
    assert fit.info.converged is False
    assert fit.sentences().results == phrases.NO_FIT


def test_an_analysis_without_sentences_of_its_own_claims_nothing(client, monkeypatch):
    monkeypatch.delattr("radstat_server.presentation.wording.compare.shapiro_test")
    said = client.shapiro_test(COHORT, x="x").sentences()
    assert said.methods.startswith("The method was: Shapiro-Wilk normality test.")
    assert said.results == "The results are in the tables."


def test_every_analysis_has_sentences_of_its_own():
    assert [name for name, rpc in contract.rpcs().items() if not wording.writer_for(rpc)] == []


def test_arguments_may_be_generators(client):
    result = client.cor_matrix(COHORT, columns=(name for name in "xy"))
    assert "each pair of x and y" in result.sentences().methods


def test_a_result_keeps_its_arguments_through_a_pickle(client):
    result = client.t_test(COHORT, x="x", alternative="less")
    assert pickle.loads(pickle.dumps(result)).sentences() == result.sentences()
    assert "one-sided" in result.sentences().results
    assert dataclasses.replace(result).sentences().results == "The results are in the tables."


def test_a_marker_that_runs_the_other_way_has_no_best_threshold(client):
    said = client.roc({"truth": [0, 0, 1, 1], "score": [4, 3, 2, 1]}).sentences().results
    assert said.endswith("No threshold within the range of the scores maximised Youden's index.")


def test_rows_of_other_conditions_are_called_so(client):
    table = {"grade": [1, 2, 2, 3, 3, 4], "dose": list("aabbcc")}
    result = client.vgc(table, formula="grade ~ dose", reference="a", compared="b")
    assert "left out 2 of other conditions." in result.sentences().methods


def test_names_cannot_mislead_the_sentences(client):
    names = {"unaided": "a - a", "with_ai": "a"}
    study = client.mrmc(READS.replace({"modality": names}), reference="a")
    assert "for a - a minus a." in study.sentences().results
    odd = "a; repeated measurements"
    agreement = client.bland_altman(COHORT.rename(columns={"x": odd}), x=odd, y="y")
    assert "allowed for repeated" not in agreement.sentences().methods


def test_a_caption_says_how_a_curve_is_shown(client):
    captions = client.lm(COHORT, formula="y ~ ns(x, 2)").figures()
    assert "quartiles with its median" in captions["coefficients"]


def test_a_models_sentences_do_not_depend_on_its_spelling(client):
    counts = client.glm(COHORT, formula="event ~ arm + offset (log(months))", family="poisson")
    assert counts.sentences().results.startswith("The rate ratio was")
    odd = "robust (HC3) standard errors"
    plain = client.lm(COHORT.rename(columns={"x": odd})[["y", odd, "arm"]], formula="y ~ .")
    assert "were robust" not in plain.sentences().methods
    assert f"per unit of {odd} and" in plain.sentences().results
    assert "for arm b versus a." in plain.sentences().results


def test_a_colon_in_a_term_does_not_make_it_an_interaction(client):
    cohort = COHORT.assign(**{"tumour:liver": COHORT["x"]})
    formula = "y ~ `tumour:liver` * arm"
    said = client.univariable_table(cohort, formula=formula, model="linear").sentences().results
    alone, adjusted = said.split("The adjusted")
    assert (alone.count("95% CI"), adjusted.count("95% CI")) == (2, 3)


@pytest.mark.parametrize(
    ("level", "shown"), [(0.95, "95"), (1 - 0.05 / 3, "98.33"), (0.99999, "99.999")]
)
def test_a_confidence_level_is_never_rounded_to_certainty(client, level, shown):
    assert f"({shown}% CI" in client.t_test(COHORT, x="x", conf_level=level).sentences().results
