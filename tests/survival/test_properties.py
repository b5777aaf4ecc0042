"""Answers that must agree with each other, and checks that must find what was planted."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from radstat_server.data.table import Numbers
from radstat_server.models.problem import prepare
from radstat_server.models.survival.cox import CoxphFit

MODEL = "Surv(time, died) ~ age + arm"
CALLS = [
    ("survfit", {"formula": "Surv(entry, time, died) ~ arm", "weights": "w", "cluster": "clinic"}),
    ("survdiff", {"formula": "Surv(time, died) ~ arm + strata(site)", "rho": 1}),
    ("coxph", {"formula": MODEL + " + strata(site)", "weights": "w", "cluster": "clinic"}),
    ("coxph", {"formula": MODEL + " + tt(age)", "tt": "log"}),
    ("survreg", {"formula": MODEL}),
    ("surv_spline", {"formula": MODEL, "k": 2, "anc": "~ arm"}),
    ("cuminc", {"event": "cause", "censored": "alive", "by": "arm", "strata": "site"}),
]


def numbers(part):
    if isinstance(part, dict | list | tuple):
        items = part.values() if isinstance(part, dict) else part
        return [number for item in items for number in numbers(item)]
    return [part] if isinstance(part, float) else []


def table(fit):
    return np.array([(row.estimate, row.std_error) for row in fit.coefficients])


@pytest.mark.parametrize(("rpc", "options"), CALLS)
def test_row_order_does_not_matter(client, cohort, rpc, options):
    tables = (cohort, cohort.sample(frac=1, random_state=1))
    first, second = (numbers(getattr(client, rpc)(t, **options).to_dict()) for t in tables)
    assert first == approx(second, rel=1e-8, nan_ok=True)


@pytest.mark.parametrize("rpc", ["coxph", "survreg", "surv_spline"])
def test_units_and_origins_do_not_matter(client, cohort, rpc):
    moved = cohort.assign(age=cohort.age * 1e6 + 1e12, time=cohort.time * 86400)
    plain, scaled = (table(getattr(client, rpc)(t, formula=MODEL)) for t in (cohort, moved))
    age = int(rpc == "survreg")
    assert scaled[age] * 1e6 == approx(plain[age], rel=1e-6)
    assert scaled[age + 1] == approx(plain[age + 1], rel=1e-6)


@pytest.mark.parametrize(
    ("rpc", "options"), [("coxph", {"ties": "breslow"}), ("survreg", {}), ("surv_spline", {})]
)
def test_whole_weights_are_copies(client, cohort, rpc, options):
    counted = cohort.assign(w=cohort.clinic % 3)
    weighted = getattr(client, rpc)(counted, formula=MODEL, weights="w", **options)
    copied = getattr(client, rpc)(
        counted.loc[counted.index.repeat(counted.w)], formula=MODEL, **options
    )
    assert table(weighted) == approx(table(copied), rel=1e-6)
    assert weighted.info.n_dropped == (counted.w == 0).sum()


def test_a_step_in_a_coefficient_is_a_split_of_follow_up(client, cohort):
    early = cohort.assign(start=0, time=cohort.time.clip(upper=15), late=0)
    early["died"] *= cohort.time <= 15
    split = pd.concat([early, cohort[cohort.time > 15].assign(start=15, late=1)])
    by_hand = client.coxph(split, formula="Surv(start, time, died) ~ age + arm + I(age * late)")
    stepped = client.coxph(
        cohort, formula=MODEL + " + tt(age)", tt="step", cut=[15], residuals=True
    )
    assert table(stepped) == approx(table(by_hand))
    assert len(stepped.residuals.martingale) == len(cohort)
    assert sum(stepped.residuals.martingale) == approx(0, abs=1e-9)


def test_concordance_follows_a_coefficient_through_time(client, cohort):
    fit = client.coxph(cohort, formula="Surv(time, died) ~ age + tt(age)", tt="log")
    (level, _), (slope, _) = table(fit)
    signs = []
    for row in cohort[cohort.died == 1].itertuples():
        others = cohort[(cohort.time > row.time) | (cohort.time == row.time) & (cohort.died == 0)]
        signs += list(np.sign((row.age - others.age) * (level + slope * np.log(row.time))))
    assert fit.concordance.estimate == approx((1 + np.mean(signs)) / 2)


def test_without_ties_the_log_rank_test_is_the_score_test(client, cohort):
    untied = cohort.assign(time=cohort.time + cohort.w / 10)
    formula = "Surv(time, died) ~ site + strata(arm)"
    score = client.coxph(untied, formula=formula).score_test.statistic
    assert client.survdiff(untied, formula=formula).statistic == approx(score)


@pytest.mark.parametrize(
    ("scale", "dist"), [("hazard", "weibull"), ("odds", "loglogistic"), ("normal", "lognormal")]
)
def test_a_spline_without_knots_is_a_failure_time_model(client, cohort, scale, dist):
    spline = client.surv_spline(cohort, formula=MODEL, scale=scale)
    plain = client.survreg(cohort, formula=MODEL, dist=dist)
    assert spline.log_lik == approx(plain.log_lik, rel=1e-10)
    expected = -table(plain)[1:3, 0] / plain.scales[0].estimate
    assert table(spline)[:, 0] == approx(expected, rel=1e-6)


def test_a_proportional_spline_has_one_hazard_ratio(client, cohort):
    arms = {"age": [60, 60], "arm": ["A", "B"]}
    fit = client.surv_spline(cohort, formula=MODEL, k=2, newdata=arms)
    ratio = fit.ratios[1]
    assert len(fit.hazard_ratios) == 20
    for point in fit.hazard_ratios:
        found = (point.estimate, point.conf_low, point.conf_high)
        assert found == approx((ratio.estimate, ratio.conf_low, ratio.conf_high))


@pytest.mark.parametrize("scale", ["hazard", "odds", "normal"])
def test_spline_errors_follow_from_the_covariance(client, cohort, scale):
    law = {"hazard": stats.gumbel_l, "odds": stats.logistic, "normal": stats.norm}[scale]
    fit = client.surv_spline(cohort, formula="Surv(time, died) ~ 1", scale=scale, times=[12])
    gamma = np.array([row.estimate for row in fit.spline])
    covariance = np.reshape(fit.covariance.values, (2, 2))

    def curves(g):
        eta = g[0] + g[1] * np.log(12)
        return np.array([law.sf(eta), law.pdf(eta) / law.sf(eta) * g[1] / 12])

    gradient = np.array([curves(gamma + h) - curves(gamma - h) for h in 1e-6 * np.eye(2)]) / 2e-6
    errors = np.sqrt((gradient.T @ covariance @ gradient).diagonal())
    assert [fit.survival[0].std_error, fit.hazard[0].std_error] == approx(errors, rel=1e-6)
    assert fit.survival[0].conf_low < fit.survival[0].estimate < fit.survival[0].conf_high


def test_incidences_and_survival_add_up_to_one(client, cohort):
    times = [5, 20, 40]
    causes = client.cuminc(cohort, event="cause", censored="alive", times=times).curves
    free = client.survfit(cohort, formula="Surv(time, died) ~ 1", times=times).at_times
    assert sum(np.array(c.incidence) for c in causes) + [p.estimate for p in free] == approx(1)


def test_the_plain_function_agrees_with_statsmodels(cohort):
    from statsmodels.duration.hazard_regression import PHReg

    data = {
        name: Numbers(name, c.to_numpy(float)) for name, c in cohort.select_dtypes("number").items()
    }
    fit = CoxphFit(prepare(data, "Surv(time, died) ~ age + w", allow={"Surv"}))
    theirs = PHReg(cohort.time, cohort[["age", "w"]], cohort.died, ties="efron").fit()
    assert (fit.converged, fit.events, fit.log_lik) == (True, cohort.died.sum(), approx(theirs.llf))
    assert fit.parameters.values == approx(theirs.params, rel=1e-6)
    assert fit.parameters.covariance == approx(np.asarray(theirs.cov_params()), rel=1e-6)


def planted(fault):
    rng = np.random.default_rng(2)
    n = 600
    a, b, clinic = rng.normal(size=n), rng.normal(size=n), np.arange(n) // 15
    shared = rng.normal(size=(2, 40))[:, clinic]
    a = shared[0] if fault == "independence" else a
    b = a + b / 10 if fault == "no collinearity" else b
    extra = {"linearity": a**2, "no effect modification": a * b, "independence": 2 * shared[1]}
    time = rng.exponential(size=n) / np.exp(0.5 * a + 0.5 * extra.get(fault, 0))
    if fault == "proportional hazards":
        time **= np.where(b > 0, 0.4, 1)
    time = np.maximum(time, np.quantile(time, 0.05))
    if fault == "no outliers":
        a[17], time[17] = 7, time.max() + 1
    return {"time": time, "a": a, "b": b, "clinic": clinic}


@pytest.mark.parametrize(
    "fault",
    [
        "proportional hazards",
        "independence",
        "linearity",
        "no collinearity",
        "no outliers",
        "no effect modification",
    ],
)
def test_each_check_finds_its_fault_and_passes_sound_data(client, fault):
    options = {"formula": "Surv(time) ~ a + b", "cluster": "clinic", "diagnostics": True}
    faulty, sound = (client.coxph(planted(f), **options).diagnostics for f in (fault, None))
    verdicts = [{row.assumption: row.verdict for row in d.assumptions} for d in (faulty, sound)]
    assert (verdicts[0][fault], verdicts[1][fault]) == ("doubtful", "no concern")
    if fault == "no outliers":
        assert (faulty.outliers[0].row, faulty.outliers[0].term) == (18, "a")


def test_an_offset_moves_predicted_times(client, cohort):
    new = pd.DataFrame({"arm": ["A", "A"], "w": [1.0, 1.5]})
    fit = client.survreg(cohort, formula="Surv(time, died) ~ arm + offset(w)", newdata=new)
    first, second = (row.estimate for row in fit.predictions)
    assert second / first == approx(np.exp(0.5))


def test_variance_inflation_does_not_depend_on_the_reference_level(client, cohort):
    cohort["site"] = np.where(cohort.index < 2, "far", cohort.site)
    cohort.loc[:1, "died"] = 1
    rare, common = (
        client.coxph(
            cohort,
            formula=f'Surv(time, died) ~ age + relevel(factor(site), "{first}")',
            diagnostics=True,
        ).diagnostics
        for first in ("far", "east")
    )
    assert [row.df for row in rare.vif] == [1, 3]
    assert [row.estimate for row in rare.vif] == approx([row.estimate for row in common.vif])
    assert rare.assumptions[3].verdict == "no concern"


def test_predictions_at_times_are_not_limited_by_whole_curves(client):
    rng = np.random.default_rng(1)
    table = {"time": rng.exponential(500, 2000), "x": rng.normal(size=2000)}
    options = {"formula": "Surv(time) ~ x", "times": [365]}
    everyone, few = (
        client.coxph(table, newdata={"x": table["x"][:n]}, **options) for n in (2000, 3)
    )
    assert (len(everyone.at_times), len(everyone.curves), len(few.curves)) == (2000, 0, 3)
    assert [*everyone.at_times[:3], *everyone.summary[:3]] == [*few.at_times, *few.summary]


@pytest.mark.parametrize("rest", ["", " + strata(site)"])
def test_a_checks_likelihood_ratio_is_that_of_a_whole_fit(client, cohort, rest):
    """Also where a cell has no events, so that the larger model has no maximum."""
    table = cohort.assign(rare=cohort["clinic"] < 4)
    table["died"] *= ~(table["rare"] & (table["arm"] == "B"))
    formula = f"Surv(entry, time, died) ~ age + arm + rare{rest}"
    fit = client.coxph(table, formula=formula, diagnostics=True, as_r=True)
    assert len(fit.diagnostics.interactions) == 3
    for row in fit.diagnostics.interactions:
        larger = client.coxph(table, formula=f"{formula} + {row.term}")
        assert row.statistic == pytest.approx(2 * (larger.log_lik - fit.log_lik), abs=1e-6)
