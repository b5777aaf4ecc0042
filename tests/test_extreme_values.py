"""Every iterative fit, on one far value or a very skewed marker."""

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, special

from tests.answers import codes

SURV = "Surv(time, died) ~ x + arm"
LINKS = ("logit", "probit", "cloglog")
MODELS = [
    ("coxph", {"formula": SURV}),
    ("coxph", {"formula": f"{SURV} + strata(site)", "ties": "breslow"}),
    ("coxph", {"formula": "Surv(entry, time, died) ~ x + arm", "cluster": "id"}),
    *(("survreg", {"formula": SURV, "dist": d}) for d in ("weibull", "lognormal", "loglogistic")),
    *(("surv_spline", {"formula": SURV, "scale": s}) for s in ("hazard", "odds", "normal")),
    *(("glm", {"formula": "y ~ x + arm", "family": "binomial", "link": k}) for k in LINKS),
    *(
        ("glmer", {"formula": "y ~ x + arm + (1 | id)", "family": "binomial", "link": k})
        for k in LINKS
    ),
    *(("clm", {"formula": "grade ~ x + arm", "link": k}) for k in LINKS),
    *(("clmm", {"formula": "grade ~ x + arm + (1 | id)", "link": k}) for k in LINKS),
    ("glm", {"formula": "count ~ x + arm", "family": "poisson"}),
    ("glmer", {"formula": "count ~ x + arm + (1 | id)", "family": "poisson"}),
    ("multinom", {"formula": "kind ~ x + arm"}),
    ("multilevel_multinom", {"formula": "kind ~ x + arm + (1 | id)"}),
]


def cohort(n=160, slope=1.0, seed=6):
    rng = np.random.default_rng(seed)
    x, arm, ids = rng.normal(size=n).round(2), rng.integers(0, 2, n), np.arange(n) % 20
    eta = slope * x + 0.5 * arm + rng.normal(size=20)[ids]
    grade = np.digitize(eta + rng.logistic(size=n), [-1, 0, 1])
    failure, leaving = 20 * rng.exponential(size=n) * np.exp(-eta), rng.uniform(5, 60, n)
    time = np.ceil(np.minimum(failure, leaving))
    return pd.DataFrame(
        {
            "x": x,
            "arm": arm,
            "id": ids,
            "site": ids % 3,
            "grade": grade,
            "y": (grade > 1) * 1,
            "kind": np.array(list("abbc"))[grade],
            "count": rng.poisson(np.exp(eta / 2)),
            "entry": np.floor(time * rng.uniform(0, 0.5, n)),
            "time": time,
            "died": (failure <= leaving) * 1,
        }
    )


def with_row(table, **values):
    return pd.concat([table, table[:1].assign(**values)], ignore_index=True)


def with_low_row(table, x):
    return with_row(table, x=x, grade=0, y=0, kind="a", count=0, died=0)


def slopes(fit):
    rows = [row for row in fit.coefficients if row.term in ("x", "arm")]
    return [value for row in rows for value in (row.estimate, row.std_error)]


@pytest.mark.parametrize(("rpc", "options"), MODELS)
@pytest.mark.parametrize("x", [-9999, -99_999_999])
def test_a_far_row_that_is_predicted_perfectly_changes_nothing(client, rpc, options, x):
    without, found = (
        getattr(client, rpc)(t, **options) for t in (cohort(), with_low_row(cohort(), x))
    )
    assert found.info.converged
    assert slopes(found) == pytest.approx(slopes(without), rel=1e-3)


@pytest.mark.parametrize(("rpc", "options"), MODELS)
def test_separation_is_found_beside_a_far_row(client, rpc, options):
    table = cohort()
    table.loc[table.arm == 1, ["grade", "y", "kind", "count", "died"]] = [0, 0, "a", 0, 0]
    table = with_low_row(table.sort_values("arm"), -99_999)
    fit = getattr(client, rpc)(table, **options)
    assert "separation" in codes(fit)
    assert {row.estimate for row in fit.coefficients if row.term == "arm"} == {None}
    assert None not in [row.estimate for row in fit.coefficients if row.term == "x"]


@pytest.mark.parametrize(("rpc", "options"), MODELS)
def test_a_marker_that_separates_has_no_estimate_however_skewed(client, rpc, options):
    table = cohort().sort_values("x", ignore_index=True)
    high = (table.index >= 100) * 1
    table = table.assign(x=np.exp(3 * table.x) * (1 + high), y=high, grade=high, count=high)
    table = table.assign(
        kind=np.array(["a", "b"])[high], died=high, entry=0, time=200 - table.index
    )
    if rpc == "coxph":
        table["x"] += table.index / 100
    elif rpc.startswith("surv") or options.get("family") == "poisson":
        table["x"] = table.x.clip(upper=table.x[100])  # All events are at the highest value.
    elif "multinom" in rpc:
        table.loc[:40:2, "kind"] = "c"
    fit = getattr(client, rpc)(table, **options)
    assert not fit.info.converged or "separation" in codes(fit)
    assert next(row for row in fit.coefficients if row.term == "x").estimate is None


@pytest.mark.parametrize("seed", range(4))
def test_multinom_takes_a_far_row_in_its_last_category(client, seed):
    tables = cohort(seed=seed), with_row(cohort(seed=seed), x=999_999_999, kind="c")
    without, found = (client.multinom(table, formula="kind ~ x + arm") for table in tables)
    assert slopes(found) == pytest.approx(slopes(without), rel=1e-6)


def test_a_reduced_model_is_compared_alike_beside_a_far_row(client):
    few = cohort().assign(id=lambda table: table.id % 4)
    options = {"formula": "grade ~ x + arm + (arm | id)", "reduced": "~ x + (arm | id)"}
    without, found = (client.clmm(t, **options).comparison for t in (few, with_low_row(few, -9999)))
    assert (found.name, found.p_value) == ("F", pytest.approx(without.p_value, rel=0.02))


@pytest.mark.parametrize("x", [9999, 9_999_999])
@pytest.mark.parametrize("formula", [SURV, "Surv(entry, time, died) ~ x + arm + strata(site)"])
def test_cox_has_residuals_and_curves_with_a_far_first_death(client, x, formula):
    new = pd.DataFrame({"x": [0.5], "arm": [1], "site": [0]})
    options = {"residuals": True, "newdata": new, "times": [5], "transform": "identity"}
    far = with_row(cohort(), x=x, entry=0, time=0.5, died=1)
    without, found = (client.coxph(t, formula=formula, **options) for t in (cohort(), far))

    def figures(fit):
        point = fit.at_times[0]
        return [
            *slopes(fit),
            fit.log_lik,
            *(row.statistic for row in fit.zph),
            point.estimate,
            point.std_error,
            *fit.residuals.martingale[:160],
            *fit.residuals.dfbeta.values[:320],
        ]

    assert figures(found) == pytest.approx(figures(without), rel=1e-5, abs=1e-7)


def test_cox_maximises_the_partial_likelihood_of_a_skewed_marker(client):
    rng = np.random.default_rng(3)
    x = np.exp(4 * rng.normal(size=150))
    order = np.argsort(-0.5 * x - rng.gumbel(size=150))
    x = x[order]

    def loss(beta):
        return -(beta * x - np.logaddexp.accumulate(beta * x[::-1])[::-1]).sum()

    best = optimize.minimize_scalar(loss, bounds=(0, 2), options={"xatol": 1e-9})
    fit = client.coxph({"t": np.arange(1, 151), "x": x}, formula="Surv(t) ~ x")
    assert np.ptp(best.x * x) > 2000
    assert [fit.coefficients[0].estimate, -fit.log_lik] == pytest.approx([best.x, best.fun], 1e-5)


@pytest.mark.parametrize(("link", "x"), [("logit", 400), ("probit", 70)])
def test_a_far_row_that_is_predicted_badly_keeps_its_whole_cost(client, link, x):
    table = with_low_row(cohort(40_000), x)
    sign, log_cdf = 2 * table.y - 1, {"logit": special.log_expit, "probit": special.log_ndtr}[link]
    fit = client.clm(table, formula="y ~ x", link=link, conf_method="wald")
    eta = fit.coefficients[0].estimate * table.x - fit.thresholds[0].estimate
    assert eta.max() > {"logit": 150, "probit": 26}[link] * 0.8
    assert fit.log_lik == pytest.approx(log_cdf(sign * eta).sum(), abs=1e-4)
    mixed = client.glmer(table, formula="y ~ x + (1 | site)", family="binomial", link=link)
    assert mixed.coefficients[1].estimate == pytest.approx(fit.coefficients[0].estimate, rel=0.02)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("rpc", ["glm", "clm"])
def test_a_profile_limit_stops_where_a_far_row_begins_to_count(client, rpc, link):
    options = {"formula": "y ~ x", "link": link} | ({"family": "binomial"} if rpc == "glm" else {})
    table = cohort(slope=0.1)
    without, found = (
        getattr(client, rpc)(t, **options).coefficients[-1]
        for t in (table, with_low_row(table, -1e7))
    )
    assert without.conf_low < -0.01 < 0 < without.estimate
    assert found.conf_low == pytest.approx(0, abs=1e-5)
    assert found.conf_high == pytest.approx(without.conf_high, rel=1e-3)


@pytest.mark.parametrize(
    "options", [{"formula": SURV}, {"formula": "y ~ x + arm", "model": "logistic"}]
)
def test_a_univariable_table_survives_a_far_row(client, options):
    without, found = (
        client.univariable_table(t, **options).rows[0]
        for t in (cohort(), with_low_row(cohort(), -99_999))
    )
    assert [found.estimate, found.adj_conf_low] == pytest.approx(
        [without.estimate, without.adj_conf_low], 1e-4
    )


@pytest.mark.parametrize("ratio", [1e3, 1e5, 1e7])
def test_lmer_with_a_vast_variance_ratio_is_the_analysis_of_variance(client, ratio):
    rng = np.random.default_rng(7)
    y = ratio * rng.normal(size=(25, 1)) + rng.normal(size=(25, 6))
    table = {"y": y.ravel(), "id": np.repeat(np.arange(25), 6)}
    fit = client.lmer(table, formula="y ~ 1 + (1 | id)")
    within, between = y.var(axis=1, ddof=1).mean(), y.mean(axis=1).var(ddof=1)
    found = [fit.sigma**2, fit.random_effects[0].variance, fit.coefficients[0].df]
    assert found == pytest.approx([within, between - within / 6, 24], rel=1e-3)


@pytest.mark.parametrize("n", [30, 100, 300, 2000, 20_000])
def test_a_rare_group_that_dies_first_has_no_hazard_ratio(client, n):
    """Newton's first step is then so long that the likelihood is flat where it lands."""
    x = np.random.default_rng(n).normal(size=n)
    table = {"time": np.arange(1.0, n + 1), "died": np.ones(n), "x": x, "arm": np.arange(n) < 1}
    fit = client.coxph(table, formula=SURV)
    assert [row.estimate is None for row in fit.coefficients] == [False, True]
