"""Validation as a caller meets it."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from tests.answers import codes

TABLES = Path(__file__).parents[1] / "recorded/tables"
DEVELOP, TEST = (pd.read_csv(TABLES / f"prediction_{x}.csv") for x in ("develop", "test"))
DEVELOP, TEST = (x.assign(pair=x.index // 2 + i * 500) for i, x in enumerate([DEVELOP, TEST]))
LOGISTIC = {"formula": "malignant ~ size + stage", "family": "binomial"}
SURV = "Surv(months, died) ~ size + age"
MIXED = "~ size + (1 | pair)"


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("lm", {"formula": "adc ~ ns(size, 2) + stage"}),
        ("glm", LOGISTIC | {"firth": True}),
        ("glmer", {"formula": f"malignant {MIXED}", "family": "binomial"}),
        ("lmer", {"formula": f"adc {MIXED}"}),
        ("gee", LOGISTIC | {"corstr": "exchangeable"}),
        ("glmnet", {"formula": SURV}),
        ("coxph", {"formula": f"{SURV} + strata(stage)"}),
        ("survreg", {"formula": SURV, "dist": "loglogistic"}),
        ("crr", {"formula": "Surv(months, cause) ~ size", "failcode": 1, "censored": 0}),
    ],
)
def test_any_model_is_validated_as_its_own_analysis_would(client, model, options):
    options = options | {"validation": TEST, "id": "pair"}
    whole = client.validate(DEVELOP, model=model, k=3, repeats=1, seed=1, **options)
    more = {"seed": 1, "cluster": "pair"} if model == "glmnet" else {}
    alone = getattr(client, model)(DEVELOP, **options, **more).validation
    assert [x.estimate for x in whole.validation.measures] == approx(
        [x.estimate for x in alone.measures]
    )
    assert (alone.n, alone.patients, alone.predictions[2].id) == (120, 60, "501")
    main = whole.validated.measures[0]
    assert main.conf_low < main.estimate < main.conf_high
    assert main.estimate == approx(whole.apparent.measures[0].estimate, abs=0.12)
    assert "validation set" in whole.sentences().results


def test_a_spline_without_knots_is_validated_as_weibulls_model(client):
    spline, weibull = (
        fit(DEVELOP, formula=SURV, validation=TEST, horizon=20).validation
        for fit in (client.surv_spline, client.survreg)
    )
    assert [x.estimate for x in spline.measures] == approx(
        [x.estimate for x in weibull.measures], rel=1e-4
    )


def test_a_mixed_model_predicts_for_new_patients_as_it_does_for_newdata(client):
    request = {"formula": "malignant ~ size + (1 | age)", "family": "binomial", "id": "code"}
    answer = client.glmer(DEVELOP, **request, newdata=TEST, prediction="average", validation=TEST)
    assert [x.predicted for x in answer.validation.predictions] == approx(
        [x.estimate for x in answer.predictions]
    )


def test_predictions_keep_their_ids(client):
    new = {"newdata": TEST[:2], "id": "code"}
    ids = ["P501", "P502"]
    assert [x.id for x in client.glm(DEVELOP, **LOGISTIC, **new).predictions] == ids
    assert [x.group for x in client.coxph(DEVELOP, formula=SURV, **new).summary] == ids
    assert [x.group for x in client.survreg(DEVELOP, formula=SURV, **new).predictions] == ids
    assert list(client.multinom(DEVELOP, formula="stage ~ age", **new).predictions.row_names) == ids


def test_a_gap_leaves_its_row_in_place_and_out_of_the_measures(client):
    gapped = TEST.assign(size=TEST["size"].where(TEST.index != 1))
    answer = client.glm(DEVELOP, **LOGISTIC, validation=gapped, id="code")
    without = client.glm(DEVELOP, **LOGISTIC, validation=TEST.drop(1)).validation
    assert answer.validation.measures == without.measures
    assert (answer.validation.predictions[1].id, answer.validation.predictions[1].predicted) == (
        "P502",
        None,
    )
    assert codes(answer) == ["not_predicted"]


def test_the_validation_table_is_coded_and_derived_as_the_data_were(client):
    words = [x.assign(malignant=x.malignant.map({0: "b", 1: "a"})) for x in (DEVELOP, TEST)]
    request = {"family": "binomial", "positive": "a", "derive": ["z = scale(size)"]}
    answer = client.glm(words[0], formula="malignant ~ z + stage", validation=words[1], **request)
    plain = client.glm(DEVELOP, **LOGISTIC, validation=TEST)
    assert answer.validation.brier.estimate == approx(plain.validation.brier.estimate)


def test_patients_in_both_tables_are_pointed_out(client):
    answer = client.glm(DEVELOP, **LOGISTIC, validation=DEVELOP[:60], id="code")
    assert codes(answer) == ["patients_shared"]


def test_two_models_are_compared_in_the_same_folds(client):
    request = {"model": "glm", "family": "binomial", "seed": 2, "validation": TEST}
    both = client.validate(DEVELOP, formula="malignant ~ size + age", versus="~ age", **request)
    gaps = {(x.term, x.group): x.estimate for x in both.differences}
    assert gaps["auc", "cross_validation"] == approx(
        both.validated.auc.estimate - both.versus_validated.auc.estimate
    )
    other = client.glm(DEVELOP, formula="malignant ~ age", family="binomial", validation=TEST)
    assert gaps["brier", "validation"] == approx(
        both.validation.brier.estimate - other.validation.brier.estimate
    )


def test_a_nomograms_points_add_up_to_the_models_prediction(client):
    request = {"formula": "malignant ~ ns(size, 3) + stage", "family": "binomial"}
    drawn = client.nomogram(DEVELOP, model="glm", **request)
    points = {x.level or x.value: x.points for x in drawn.points}
    [wanted] = client.glm(DEVELOP, **request, newdata={"size": [25], "stage": ["III"]}).predictions
    totals, risks = np.array([(x.points, x.value) for x in drawn.predictions]).T
    log_odds = np.interp(points[25] + points["III"], totals, np.log(risks / (1 - risks)))
    assert 1 / (1 + np.exp(-log_odds)) == approx(wanted.estimate)


@pytest.mark.parametrize(
    ("rpc", "options", "words"),
    [
        ("glm", LOGISTIC | {"validation": TEST.drop(columns="malignant")}, "`validation` has no"),
        ("glm", LOGISTIC | {"validation": TEST.assign(stage="IV")}, "In `validation`"),
        ("glm", LOGISTIC | {"validation": TEST.assign(malignant=TEST.malignant + 1)}, "alike"),
        ("coxph", {"formula": SURV, "validation": TEST.assign(died=TEST.died + 1)}, "alike"),
        ("coxph", {"formula": SURV, "validation": TEST, "horizon": 500}, "nobody is followed"),
        ("lmer", {"formula": f"adc {MIXED}", "validation": TEST}, "`id`"),
        ("validate", LOGISTIC | {"model": "glm", "id_columns": ["pair"]}, "set `id`"),
        ("validate", LOGISTIC | {"model": "glm", "id": "pair", "fold": "site"}, "splits"),
        ("validate", {"formula": "stage ~ age", "model": "multinom"}, "grades or categories"),
        ("time_roc", {"formula": SURV, "times": [12], "risks": True}, "outside 0 to 1"),
        ("decision_curve", {"formula": "Surv(months, died) ~ risk"}, "`horizon`"),
        ("nomogram", {"formula": "adc ~ size * age", "model": "lm"}, "single columns"),
    ],
)
def test_refusals(client, rpc, options, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        getattr(client, rpc)(DEVELOP, **options)
