"""What every model gives, and gives alike. A toy model shows that `Fit` is all that it takes."""

import io
import math
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from radstat import contract
from radstat_server.analyses import gee, mixed, ordinal, regression, survival
from radstat_server.data.table import Factor, Numbers
from radstat_server.errors import InvalidInput
from radstat_server.models.multilevel.cumulative import CumulativeFit
from radstat_server.models.multilevel.generalized import GeneralizedMixedFit
from radstat_server.models.multilevel.linear import LinearMixedFit
from radstat_server.models.multilevel.multinomial import MultinomialMixedFit
from radstat_server.models.penalised import PenalisedFit, Penalty
from radstat_server.models.problem import prepare
from radstat_server.models.regression.firth import FirthFit
from radstat_server.models.regression.gee import GeeFit
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.regression.multinomial import MultinomialFit
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.models.survival.failure_time import FailureTimeFit
from radstat_server.models.survival.fine_gray import FineGrayFit
from radstat_server.models.survival.spline import SplineFit
from radstat_server.numerics.penalty_path import Grid
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.summary import Asked, info, summarise
from tests.answers import codes
from tests.models.toy import WaitingTimeFit

N = 180
SURV, RANDOM = "Surv(time, died)", " + (1 | patient)"
CAUSES = "Surv(time, cause)"
ARMS = ["a", "b", "c"]
DEFAULTS = {
    rpc.function_name: {
        argument.name: argument.default
        for argument in rpc.arguments
        if argument.name not in contract.DATA_STEPS
    }
    for rpc in contract.rpcs().values()
}


def table(**columns):
    """An arm is given by its place in `ARMS`, and is missing at -1."""
    return {
        name: Factor(name, ARMS, np.array(x))
        if name == "arm"
        else Numbers(name, np.array(x, float))
        for name, x in columns.items()
    }


def cohort():
    random = np.random.default_rng(14)
    patient, arm, x = np.arange(N) % 30, random.integers(3, size=N), random.normal(size=N)
    signal = 0.5 * x + 0.6 * (arm == 2) + 0.8 * random.normal(size=30)[patient]
    return table(
        patient=patient,
        arm=arm,
        x=x,
        twice=2 * x,
        copies=random.integers(3, size=N),
        y=signal + random.normal(size=N),
        event=signal + random.logistic(size=N) > 0,
        grade=np.digitize(signal + random.logistic(size=N), [-0.7, 0.9]),
        time=random.exponential(np.exp(-signal)),
        died=(died := random.random(N) < 0.8),
        cause=died * (1 + (signal + random.logistic(size=N) < -1)),
    )


DATA = cohort()


def waiting_time(*, data, formula, contrasts=(), newdata=None, vcov=None, **rest):
    """What the toy's RPC would be."""
    asked = {name: rest.pop(name) for name in Asked.__annotations__ if name in rest}
    fit = robust.with_vcov(WaitingTimeFit(prepare(data, formula, **rest)), vcov)
    shared, ratios = summarise(fit, contrasts, 0.95, **asked)
    return SimpleNamespace(
        **shared,
        **ratios,
        predictions=predictions.as_estimates(fit, predictions.at(newdata, None, fit.predict), 0.95),
        vcov=covariance_matrix(fit),
        info=info(fit, "Waiting times", "", 0.95),
    )


@dataclass(frozen=True)
class Model:
    analysis: object
    fit: object  # From a problem.
    outcome: str
    measure: str
    random: str = ""
    options: dict = field(default_factory=dict)
    category: str = ""  # Before a term, in a coefficient's name.
    has_likelihood: bool = True  # One that can be compared between separate fits.
    cluster: str = "cluster"  # Its argument.

    def formula(self, terms):
        return f"{self.outcome} ~ {terms}{self.random}"

    def __call__(self, terms="arm + x", data=DATA, **given):
        usual = DEFAULTS.get(self.analysis.__name__, {}) | self.options
        return self.analysis(**usual | given | {"data": data, "formula": self.formula(terms)})

    def fitted(self, data=DATA, **given):
        given = {"cluster": self.options.get(self.cluster)} | given
        return self.fit(prepare(data, self.formula("arm + x"), allow=("Surv", "|"), **given))


BINOMIAL, AVERAGE = {"family": "binomial"}, {"prediction": "average"}
ODDS, HAZARD = "odds_ratio", "hazard_ratio"
MODELS = [
    Model(regression.lm, LeastSquaresFit, "y", "difference"),
    Model(regression.glm, lambda p: GeneralizedFit(p, "binomial"), "event", ODDS, "", BINOMIAL),
    Model(regression.multinom, MultinomialFit, "grade", ODDS, category="2:"),
    Model(mixed.lmer, LinearMixedFit, "y", "difference", RANDOM, AVERAGE | {"reml": False}),
    Model(
        mixed.glmer,
        lambda p: GeneralizedMixedFit(p, "binomial"),
        "event",
        ODDS,
        RANDOM,
        BINOMIAL | AVERAGE,
    ),
    Model(ordinal.clm, CumulativeFit, "grade", ODDS, options={"nominal_test": False}),
    Model(ordinal.clmm, CumulativeFit, "grade", ODDS, RANDOM, AVERAGE),
    Model(
        ordinal.multilevel_multinom,
        MultinomialMixedFit,
        "grade",
        ODDS,
        RANDOM,
        {"prediction": "typical"},
        "2~",
    ),
    Model(survival.coxph, CoxphFit, SURV, HAZARD),
    Model(survival.survreg, FailureTimeFit, SURV, "time_ratio"),
    Model(survival.surv_spline, lambda p: SplineFit(p, k=1), SURV, HAZARD, options={"k": 1}),
    Model(
        gee.gee,
        lambda p: GeeFit(p, "binomial", corstr="exchangeable"),
        "event",
        ODDS,
        options=BINOMIAL | {"id": "patient", "corstr": "exchangeable"},
        has_likelihood=False,
        cluster="id",
    ),
    Model(
        survival.crr,
        lambda p: FineGrayFit(p, "1", "0"),
        CAUSES,
        "subdistribution_hazard_ratio",
        has_likelihood=False,
    ),
    Model(waiting_time, WaitingTimeFit, "time", "ratio_of_means"),
]
NAMED = {model.analysis.__name__: model for model in MODELS}
FIRTH = Model(regression.glm, FirthFit, "event", ODDS, "", BINOMIAL | {"firth": True}, "", False)
# Of a Fit, it has only estimates, predictions and refits.
LASSO = Model(
    None, lambda p: PenalisedFit(p, "binomial", None, Penalty(grid=Grid([0.01]))), "event", ODDS
)


def name_of(model):
    return "firth" if model is FIRTH else model.analysis.__name__


def each(models):
    return pytest.mark.parametrize("model", models, ids=name_of)


every_model, without_random_effects = (
    each([*MODELS, FIRTH]),
    each([m for m in MODELS if not m.random]),
)


@pytest.fixture(autouse=True)
def quiet_as_in_a_worker():
    with np.errstate(all="ignore"):
        yield


def row_of(result, model, term, table="coefficients"):
    [row] = [r for r in getattr(result, table) if (r.term, r.group) == (term, model.category[:-1])]
    return row


def covariance(result):
    matrix = getattr(result, "vcov", None) or result.covariance
    return list(matrix.row_names), np.reshape(matrix.values, (len(matrix.row_names), -1))


def predicted(result, rows):
    """A line of estimates for each new row, whatever the response's form."""
    if hasattr(result, "summary"):
        values = [row.median for row in result.summary]
    elif hasattr(result, "competing_events"):
        values = [row.estimate for row in result.at_times]
    else:
        found = result.survival if hasattr(result, "survival") else result.predictions
        values = found.values if hasattr(found, "values") else [row.estimate for row in found]
    return np.reshape(values, (rows, -1))


def test_every_rpc_that_takes_contrasts_is_here():
    with_contrasts = {name for name, arguments in DEFAULTS.items() if "contrasts" in arguments}
    with_contrasts.remove("impute")  # It pools any of them.
    with_contrasts.remove("clogit")  # Its fit is coxph's, without the predictions and clusters.
    assert with_contrasts == {model.analysis.__name__ for model in MODELS[:-1]}


@every_model
def test_the_result_describes_itself(model):
    result = model()
    facts, (names, _) = result.info.model, covariance(result)
    assert len(facts.coefficients) == len(names)
    meanings = {m.term: (m.role, m.variable, m.level, m.reference) for m in facts.coefficients}
    assert meanings["armc"] == ("effect", "arm", "c", "a")
    assert meanings["x"] == ("effect", "x", None, None)
    assert (facts.measure, facts.has_baseline) == (model.measure, True)
    if model.has_likelihood:
        assert result.aic == approx(2 * facts.n_parameters - 2 * result.log_lik)
        assert result.bic - result.aic == approx(
            facts.n_parameters * (np.log(facts.n_observations) - 2)
        )
    if model.measure != "difference":
        ratio = row_of(result, model, "x", "ratios").estimate
        assert ratio == approx(math.exp(row_of(result, model, "x").estimate))


@every_model
def test_a_contrast_is_a_coefficient_under_another_reference(model):
    texts = [f"{model.category}armc - {model.category}armb", f"{model.category}x = 1"]
    result = model(contrasts=texts)
    relevelled = DATA | {"arm": DATA["arm"].with_levels([1, 0, 2])}
    expected, slope = row_of(model(data=relevelled), model, "armc"), row_of(result, model, "x")
    # Firth's coefficients are tested by their likelihood, and its contrasts by Wald.
    for name in ("estimate", "std_error", "df", *([] if model is FIRTH else ["p_value"])):
        wanted = approx(getattr(expected, name), rel=2e-3, nan_ok=True)
        assert getattr(result.contrasts[0], name) == wanted
    assert result.contrasts[1].estimate == approx(slope.estimate - 1)
    assert result.contrast_test.df == 2


@each([model for model in MODELS if model.has_likelihood])
def test_reduced_compares_the_two_likelihoods(model):
    result, smaller = model(reduced="~ . - arm", as_r=True), model("x")
    test, drop = result.comparison, 2 * (result.log_lik - smaller.log_lik)
    assert test.df == result.info.model.n_parameters - smaller.info.model.n_parameters
    expected = math.expm1(drop / N) * test.df2 / test.df if test.name == "F" else drop
    assert test.statistic == approx(expected, rel=1e-5)


@every_model
@pytest.mark.parametrize("reduced", ["~ . - arm + patient", "~ .", "~ . - arm + offset(patient)"])
def test_a_model_that_is_not_nested_is_refused(model, reduced):
    with pytest.raises(InvalidInput) as refusal:
        model(reduced=reduced)
    assert refusal.value.field == "reduced"


@every_model
def test_a_spline_is_tested_whole_and_compared_at_its_quartiles(model):
    result = model("arm + ns(x, 2)", as_r=True)
    [test], predictors = result.bases.tests, 2 if model.category else 1
    assert (test.df, len(result.bases.effects)) == (2 * predictors, 2 * predictors)
    assert test.p_value < 0.05
    marked = {m.term for m in result.info.model.coefficients if m.is_basis}
    assert marked == set(result.bases.columns) == {"ns(x, 2)1", "ns(x, 2)2"}


@every_model
def test_what_is_not_estimable_is_unset(model):
    texts = [f"{model.category}x", f"{model.category}x + 2 * {model.category}twice"]
    new = table(arm=[0, 0], x=[0.5, 0.5], twice=[1, 0])
    result, plain = model("arm + x + twice", contrasts=texts, newdata=new), model(newdata=new)
    assert {"aliased", "not_predicted"} <= set(codes(result))
    assert all(math.isnan(row.estimate) for row in result.coefficients if row.term == "twice")
    assert math.isnan(result.contrasts[0].estimate)
    assert result.contrasts[1].estimate == approx(row_of(plain, model, "x").estimate, rel=1e-4)
    assert result.contrast_test is None
    assert predicted(result, 2)[0] == approx(predicted(plain, 2)[0], rel=1e-4)
    assert np.isnan(predicted(result, 2)[1]).all()


@every_model
def test_a_gap_in_newdata_gives_an_unset_row(model):
    result = model(newdata=table(arm=[2, -1, 2], x=[np.nan, 0, 1]))
    whole = model(newdata=table(arm=[2], x=[1]))
    assert np.isnan(predicted(result, 3)[:2]).all()
    assert predicted(result, 3)[2] == approx(predicted(whole, 1)[0])
    assert set(codes(result)) - set(codes(whole)) == {"not_predicted"}


may_separate = each([x for x in MODELS if x.outcome in ("event", "grade", SURV, CAUSES)])


def without_events(model, rows):
    outcome = {SURV: "died", CAUSES: "cause"}.get(model.outcome, model.outcome)
    return DATA | table(**{outcome: np.where(rows, 0, DATA[outcome].values)})


@may_separate
def test_two_groups_without_events_cannot_be_compared(model):
    result = model(data=without_events(model, DATA["arm"].codes != 1))
    assert math.isnan(row_of(result, model, "armc").estimate)
    assert math.isfinite(row_of(result, model, "x").estimate)


@may_separate
def test_an_infinite_coefficient_is_unset_and_spares_the_others(model):
    data = without_events(model, DATA["arm"].codes == 2)
    texts = [f"{model.category}armc - {model.category}armb", f"{model.category}armb"]
    result = model(data=data, contrasts=texts, newdata=table(arm=[2], x=[0]))
    assert ("separation" in codes(result), result.info.failed) == (True, False)
    assert [math.isnan(row.estimate) for row in result.contrasts] == [True, False]
    assert np.isnan(predicted(result, 1)).all()


@without_random_effects
def test_robust_errors_see_through_copied_rows(model):
    """Three copies of each row tell no more than one, once they share a cluster."""
    copied = {name: column.take(np.tile(np.arange(N), 3)) for name, column in DATA.items()}
    options = {model.cluster: "patient", "reduced": "~ . - arm", "as_r": True}
    if model.analysis is regression.lm:
        options["vcov"] = "hc0"
    if model.analysis is survival.coxph:
        options["ties"] = "breslow"
    if model.analysis is gee.gee:  # Copies would change the correlation.
        options["corstr"] = "independence"
    once, thrice = model(**options), model(data=copied, **options)
    assert covariance(thrice)[1] == approx(covariance(once)[1], rel=1e-3, abs=1e-6)
    assert (once.info.model.cluster, once.info.model.interval) == ("patient", "wald")

    names, matrix = covariance(once)
    arms = [j for j, name in enumerate(names) if "arm" in name]
    beta = np.array([row.estimate for row in once.coefficients if "arm" in row.term])
    wald, test = beta @ np.linalg.solve(matrix[np.ix_(arms, arms)], beta), once.comparison
    assert test.statistic == approx(wald / test.df if test.name == "F" else wald)


@without_random_effects
def test_few_clusters_widen_every_interval_and_keep_rs(model):
    data = DATA | table(site=np.arange(N) % 5)
    options = {"data": data, model.cluster: "site", "contrasts": [f"{model.category}x"]}
    sound, in_r = model(**options), model(**options, as_r=True)
    own, theirs = row_of(sound, model, "x"), row_of(in_r, model, "x")
    assert own.df < 5
    assert own.conf_low < theirs.conf_low < theirs.conf_high < own.conf_high
    assert replace(sound.contrasts[0], term=own.term, group=own.group) == own
    kept = {(row.table, row.term, row.group): row for row in sound.info.r_figures}
    assert kept["coefficients", own.term, own.group].conf_low == approx(theirs.conf_low)
    assert not in_r.info.corrections


@every_model
def test_a_refit_is_the_fit_to_those_rows_or_weights(model):
    def estimates(fit):
        return fit.parameters.each @ fit.parameters.values

    fit, rows = model.fitted(), np.random.default_rng(1).integers(N, size=N)
    resampled = model.fitted({name: column.take(rows) for name, column in DATA.items()})
    assert estimates(fit.refit(fit.problem.on_rows(rows))) == approx(estimates(resampled))
    reweighted = fit.refit(fit.problem.weighted(DATA["copies"].values))
    assert estimates(reweighted) == approx(estimates(model.fitted(weights="copies")))

    without_c = fit.refit(fit.problem.on_rows(np.flatnonzero(DATA["arm"].codes < 2)))
    without_c.warn()
    assert (without_c.names, without_c.aliased) == (fit.names, ["armc"])
    assert fit.problem.notes.warnings == []


def test_a_penalised_refit_is_the_fit_to_those_rows_or_weights():
    fit, rows = LASSO.fitted(), np.repeat(np.arange(N), DATA["copies"].values.astype(int))
    expected = LASSO.fitted({name: column.take(rows) for name, column in DATA.items()})
    for problem in fit.problem.on_rows(rows), fit.problem.weighted(DATA["copies"].values):
        assert fit.refit(problem).parameters.values == approx(expected.parameters.values)
    without_c = fit.refit(fit.problem.on_rows(np.flatnonzero(DATA["arm"].codes < 2)))
    assert dict(zip(fit.names, without_c.parameters.values, strict=True))["armc"] == 0


def test_the_toy_is_a_gamma_glm_with_a_dispersion_of_one():
    new, options = table(arm=[1], x=[0.3]), {"cluster": "patient", "contrasts": ["armb - armc"]}
    toy = NAMED["waiting_time"](newdata=new, **options)
    gamma = Model(regression.glm, None, "time", "", options={"family": "gamma", "link": "log"})
    expected = gamma(newdata=new, **options)
    for name in ("coefficients", "ratios", "contrasts", "predictions"):
        limits = ([(r.conf_low, r.conf_high) for r in getattr(x, name)] for x in (toy, expected))
        assert np.array(next(limits)) == approx(np.array(next(limits)), rel=1e-3, abs=1e-4)


@pytest.mark.parametrize(
    ("terms", "measure"),
    [("x + offset (y)", "rate_ratio"), ("x + offset(y)", "rate_ratio"), ("x", "ratio_of_means")],
)
def test_the_measure_follows_the_parsed_formula(terms, measure):
    counts = Model(regression.glm, None, "grade", measure, options={"family": "poisson"})
    assert counts(terms).info.model.measure == measure


def test_a_category_that_ends_another_is_not_read_as_a_multiplier():
    data = DATA | table(grade=np.array([0, 2, 12])[DATA["grade"].values.astype(int)])
    result = NAMED["multinom"](data=data, contrasts=["12:x"])
    [expected] = [row for row in result.coefficients if (row.group, row.term) == ("12", "x")]
    assert result.contrasts[0].estimate == approx(expected.estimate)


@pytest.mark.parametrize(("reduced", "cause"), [("~ 1", "strata"), ("~ tt(x) + strata(arm)", "tt")])
def test_a_cox_model_is_compared_only_on_the_same_risk_sets(reduced, cause):
    with pytest.raises(InvalidInput, match=cause):
        NAMED["coxph"]("x + y + strata(arm)", reduced=reduced)


@pytest.mark.parametrize("analysis", ["coxph", "surv_spline"])
@pytest.mark.parametrize("x", [[None, 1.0, 2.0], [None, None, None]])
def test_a_report_draws_only_the_curves_that_there_are(client, analysis, x):
    data = {name: DATA[name].values for name in ("time", "died", "x")}
    result = getattr(client, analysis)(data, formula=f"{SURV} ~ x", newdata={"x": x})
    if x[1]:
        assert len(result.plot("survival").legends[0].get_texts()) == 2
    result.write_report(io.BytesIO())
