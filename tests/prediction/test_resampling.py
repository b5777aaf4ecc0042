"""The refits of `Validate`, and the measures that they are judged by."""

import pickle

import numpy as np
import pytest
from pytest import approx

from benchmarks.levels import analyse
from benchmarks.prediction_errors import validated
from radstat_server.data.table import Numbers
from radstat_server.errors import InvalidInput
from radstat_server.models.choice import ModelChoice
from radstat_server.models.learner import Learner
from radstat_server.numerics.prediction.folds import draw
from radstat_server.numerics.prediction.measures import Forecasts, Measures, names_for
from radstat_server.numerics.prediction.observed import Observed
from tests.answers import codes

N = 90
MODELS = {
    "lm": {"formula": "z ~ a + b + rare", "model": "lm"},
    "glm": {"formula": "y ~ a + b + rare", "model": "glm", "family": "binomial"},
    "coxph": {"formula": "Surv(time, died) ~ a + b + rare", "model": "coxph"},
}


def cohort(seed=1):
    """`rare` is 1 in three rows, so that some resamples lack it or are separated by it."""
    random = np.random.default_rng(seed)
    a, b = random.normal(size=(2, N)).round(1)
    return {
        "a": a,
        "b": b,
        "rare": np.arange(N) < 3,
        "patient": np.arange(N) // 3,
        "y": np.append([0, 1, 1], (a + random.logistic(size=N) > 0)[3:]),
        "z": a + random.normal(size=N),
        "time": np.ceil(10 * random.exponential(np.exp(-a))),
        "died": random.random(N) < 0.7,
    }


def noise(random, n, features):
    columns = {f"f{j}": x for j, x in enumerate(random.normal(size=(features, n)))}
    return columns | {"y": np.arange(n) % 2}


@pytest.mark.parametrize("name", MODELS)
def test_resamples_fitted_at_once_are_those_fitted_singly(name):
    request = MODELS[name]
    choice = ModelChoice(name, request.get("family"))
    data = {key: Numbers(key, 1.0 * x) for key, x in cohort().items()}
    fit = choice.fit(choice.prepare(data, request["formula"]))
    singly = Learner(choice, fit.problem, fit.observed_at(fit.problem.frame))
    at_once, counts = singly.starting_from(fit), draw(np.arange(N), range(40), 1)
    with np.errstate(all="ignore"):
        assert 10 < np.isfinite(at_once.at_once(counts)).all(axis=1).sum() < 40
        fast, slow = at_once.refitted(counts), singly.refitted(counts)
    np.testing.assert_allclose(fast.scores, slow.scores, atol=2e-4)
    assert list(fast.separated) == list(slow.separated)


def outcomes(kind, data):
    if kind in ("numbers", "events"):
        return Observed(kind, 1.0 * data["y" if kind == "events" else "z"])
    found = Observed.survival(data["time"], data["died"], 6)
    return Observed(kind, found.values, found.censoring, proportional=True)


@pytest.mark.parametrize("kind", ["numbers", "events", "survival"])
def test_an_influence_is_what_leaving_the_row_out_would_change(kind):
    data = {key: np.tile(x, 20) for key, x in cohort().items()}
    observed, scores = outcomes(kind, data), 0.7 * data["a"] - 0.4
    whole = Measures(Forecasts(observed, scores[None]))
    for name in names_for(observed):
        rest = (np.delete(np.arange(len(scores)), row) for row in range(12))
        without = [Measures(Forecasts(observed.take(x), scores[None, x]))[name] for x in rest]
        change = whole[name].estimate - np.ravel([own.estimate for own in without])
        influence = whole[name].errors()[0][0]
        # The Cox slope's influence is Breslow's, and these times are heavily tied.
        rough = (kind, name) == ("survival", "calibration_slope")
        assert influence[:12] == approx(change, abs=(0.3 if rough else 0.02) * influence.std())


@pytest.mark.parametrize("kind", ["numbers", "events", "survival"])
def test_counts_stand_for_copies_of_rows(kind):
    data = cohort()
    observed, scores = outcomes(kind, data), np.array([data["a"], data["a"] + data["b"]])
    counts = draw(np.arange(N), range(2), 3)
    rows = np.repeat(np.arange(N), counts[1].astype(int))
    copied = Measures(Forecasts(observed.take(rows), scores[1:, rows]))
    counted = Measures(Forecasts(observed, scores), counts)
    # A resample keeps the whole sample's censoring weights.
    names = ["concordance", "calibration_slope"] if kind == "survival" else names_for(observed)
    for name in names:
        assert counted[name].estimate[1] == approx(copied[name].estimate[0])


@pytest.mark.parametrize(("n", "digits", "k"), [(2, 0, 1), (7, 0, 1), (90, 1, 3), (333, 9, 1)])
def test_concordance_counts_every_pair(n, digits, k):
    random = np.random.default_rng(n)
    time, died = random.exponential(size=n).round(digits), np.arange(n) % 3 < 2
    scores, folds = random.normal(size=(5, n)).round(digits), random.integers(k, size=(5, n))
    counts = random.choice([0.0, 1, 2, 300 if k > 1 else 3], size=(5, n))
    earlier = (time[:, None] < time) | ((time[:, None] == time) & ~died)
    pairs = (earlier & died[:, None]) * (folds[:, :, None] == folds[:, None])
    pairs = pairs * counts[:, :, None] * counts[:, None]
    right = (1 + np.sign(scores[:, :, None] - scores[:, None])) / 2
    with np.errstate(all="ignore"):
        expected = (pairs * right).sum(axis=(1, 2)) / pairs.sum(axis=(1, 2))
    found = Measures(Forecasts(Observed.survival(time, died, 1), scores, folds), counts)
    np.testing.assert_allclose(found["concordance"].estimate, expected, rtol=1e-12)


def test_the_answer_depends_on_neither_the_chunks_nor_the_order_of_rows():
    request = MODELS["glm"] | {"method": "bootstrap", "replicates": 30, "seed": 4}
    job = analyse("validate", cohort(), **request)
    with np.errstate(all="ignore"):
        whole, elsewhere = job.run(range(job.count)), pickle.loads(pickle.dumps(job))
        pieces = [elsewhere.run(x) for x in (range(7), range(7, 31), range(31, job.count))]
    np.testing.assert_allclose(np.concatenate(pieces), whole, atol=1e-8)
    backwards = {key: x[::-1] for key, x in cohort().items()}
    one, other = (validated(data, **request).validated for data in (cohort(), backwards))
    assert (one.auc.estimate, one.auc.conf_low) == approx((other.auc.estimate, other.auc.conf_low))


@pytest.mark.parametrize(
    "model",
    [
        {"formula": "Surv(time, died) ~ I(a > 0) + strata(b > 0)", "model": "coxph"},
        {"formula": "y ~ I(a > 0)", "versus": "~ b", "model": "glm", "family": "binomial"},
        {"formula": "Surv(time, died * (1 + (b > 0))) ~ I(a > 0)", "model": "crr"}
        | {"failcode": "1", "censored": "0"},
    ],
    ids=["strata", "versus", "competing"],
)
def test_rows_that_are_alike_in_the_design_are_dealt_alike_in_any_order(model):
    backwards = {key: x[::-1] for key, x in cohort().items()}
    request = model | {"seed": 4, "repeats": 1, "k": 3}
    answers = [validated(data, **request) for data in (cohort(), backwards)]
    one, other = ((x.versus_validated or x.validated).brier.estimate for x in answers)
    assert one == approx(other)


def test_a_patient_is_never_split():
    job = analyse("validate", cohort(), **MODELS["lm"], id="patient", seed=1)
    refits = job.run.__self__
    for lines in (refits.folds, draw(refits.units, range(5), 1)):
        assert not np.ptp(lines.reshape(len(lines), -1, 3), axis=2).any()


def test_copies_of_a_patient_teach_nothing_about_that_patient():
    data = {key: x.repeat(4) for key, x in noise(np.random.default_rng(2), 60, 12).items()}
    data["patient"] = np.arange(240) // 4
    request = {"formula": "y ~ .", "model": "glm", "family": "binomial", "seed": 1}
    together = validated(data, **request, id="patient").validated
    assert together.auc.conf_low < 0.5 < together.auc.conf_high
    assert together.patients == 60


def test_selected_noise_validates_as_noise():
    random = np.random.default_rng(5)
    request = {"formula": "y ~ .", "model": "glm", "family": "binomial", "screen": 5, "seed": 1}
    answers = [validated(noise(random, 100, 1000), **request, repeats=1) for _ in range(12)]
    assert np.mean([answer.apparent.auc.estimate for answer in answers]) > 0.8
    assert np.mean([answer.validated.auc.estimate for answer in answers]) == approx(0.5, abs=0.07)


def test_a_bootstrap_of_many_features_is_refused_but_for_as_r():
    request = {"formula": "y ~ .", "model": "glm", "family": "binomial", "screen": 10, "seed": 1}
    request |= {"method": "bootstrap", "replicates": 20}
    data = noise(np.random.default_rng(3), 100, 1000)
    with pytest.raises(InvalidInput, match="has 50 for 1,000 coefficients"):
        validated(data, **request)
    answer = validated(data, **request, as_r=True)
    assert "bootstrap_optimistic" in codes(answer)
    assert answer.validated.auc.conf_low < 0.5 < answer.validated.auc.estimate


def test_copies_of_a_patient_do_not_earn_a_bootstrap_more_candidates():
    data = {key: x.repeat(4) for key, x in noise(np.random.default_rng(2), 60, 12).items()}
    request = {"formula": "y ~ .", "model": "glm", "family": "binomial", "method": "bootstrap"}
    with pytest.raises(InvalidInput, match="has 30 for 12 coefficients"):
        validated(data | {"patient": np.arange(240) // 4}, **request, id="patient")


def test_a_bootstrap_that_flatters_a_perfect_fit_is_refused():
    data = noise(np.random.default_rng(2), 24, 4)
    total = sum(data[f"f{j}"] for j in range(4))
    data["y"] = total > np.median(total)
    request = {"formula": "y ~ .", "model": "glm", "family": "binomial", "seed": 1, "k": 3}
    with pytest.raises(InvalidInput, match="all but perfectly"):
        validated(data, **request, method="bootstrap", replicates=20)


def test_backward_elimination_keeps_what_matters_and_what_it_is_told_to():
    request = {"model": "lm", "backward": True, "stay": 0.001, "repeats": 1, "seed": 1}
    answer = validated(cohort(), formula="z ~ a * b + rare", keep="~ rare", **request)
    assert [row.term for row in answer.coefficients] == ["(Intercept)", "a", "rare"]
    assert {row.term: row.share for row in answer.selected} == {"a": 1, "rare": 1}
