"""Where lifelines has other conventions, as in intervals and robust errors with ties, R decides."""

import lifelines
import numpy as np
import pytest
from lifelines import statistics, utils
from pytest import approx

from tests.second_opinions.compared import assert_same_fit, column

TIMES = [3, 10, 25]
PRECISELY = {"precision": 1e-12, "r_precision": 1e-16}


@pytest.mark.parametrize("delayed", [False, True])
def test_kaplan_meier(client, study, delayed):
    outcome = "Surv(entry, months, died)" if delayed else "Surv(months, died)"
    ours = client.survfit(study, formula=f"{outcome} ~ 1", times=TIMES, conf_type="log_log")
    entry = study.entry if delayed else None
    theirs = lifelines.KaplanMeierFitter().fit(study.months, study.died, entry=entry)
    assert column(ours.at_times) == approx(theirs.predict(TIMES).to_numpy())
    low, high = theirs.confidence_interval_.asof(TIMES).to_numpy().T
    assert column(ours.at_times, "conf_low") == approx(low)
    assert column(ours.at_times, "conf_high") == approx(high)
    assert ours.summary[0].median == theirs.median_survival_time_


def test_restricted_mean_and_cumulative_hazard(client, study):
    ours = client.survfit(study, formula="Surv(months, died) ~ 1", rmean=24)
    curve = lifelines.KaplanMeierFitter().fit(study.months, study.died)
    assert ours.restricted_means[0].estimate == approx(
        utils.restricted_mean_survival_time(curve, 24)
    )
    hazard = lifelines.NelsonAalenFitter(nelson_aalen_smoothing=False).fit(study.months, study.died)
    assert ours.curves[0].cumhaz == approx(hazard.predict(list(ours.curves[0].time)).to_numpy())


@pytest.mark.parametrize("rho", [0, 1])
def test_log_rank(client, study, rho):
    ours = client.survdiff(study, formula="Surv(months, died) ~ arm", rho=rho)
    theirs = statistics.multivariate_logrank_test(
        study.months, study.arm, study.died, weightings="fleming-harrington", p=rho, q=0
    )
    assert (ours.statistic, ours.p_value) == approx((theirs.test_statistic, theirs.p_value))


@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("Surv(months, died) ~ x + treated", {}),
        ("Surv(months, died) ~ x + treated + strata(arm)", {"strata": "arm"}),
        ("Surv(entry, months, died) ~ x + treated", {"entry_col": "entry"}),
    ],
)
def test_cox(client, study, formula, options):
    ours = client.coxph(study, formula=formula)
    table = study[["months", "died", "x", "treated", *options.values()]]
    theirs = lifelines.CoxPHFitter().fit(table, "months", "died", fit_options=PRECISELY, **options)
    assert_same_fit(ours.coefficients, theirs.params_, theirs.standard_errors_)
    assert ours.log_lik == approx(theirs.log_likelihood_)
    if not options:
        assert ours.concordance.estimate == approx(theirs.concordance_index_)


def test_cox_with_clusters_and_no_ties(client, study):
    ours = client.coxph(study, formula="Surv(exact, died) ~ x + treated", cluster="site")
    table = study[["exact", "died", "x", "treated", "site"]]
    theirs = lifelines.CoxPHFitter().fit(
        table, "exact", "died", cluster_col="site", fit_options=PRECISELY
    )
    assert_same_fit(ours.coefficients, theirs.params_, theirs.standard_errors_)


@pytest.mark.parametrize(
    ("dist", "fitter", "location"),
    [
        ("weibull", lifelines.WeibullAFTFitter, "lambda_"),
        ("lognormal", lifelines.LogNormalAFTFitter, "mu_"),
        ("loglogistic", lifelines.LogLogisticAFTFitter, "alpha_"),
    ],
)
def test_accelerated_failure_times(client, study, dist, fitter, location):
    ours = client.survreg(study, formula="Surv(months, died) ~ x + treated", dist=dist)
    table = study[["months", "died", "x", "treated"]]
    theirs = fitter().fit(table, "months", "died", fit_options={"ftol": 1e-15})
    rows = theirs.summary.loc[location].loc[["Intercept", "x", "treated"]]
    assert_same_fit(ours.coefficients[:3], rows["coef"], rows["se(coef)"], rel=1e-5)
    assert ours.log_lik == approx(theirs.log_likelihood_)


def test_interval_censoring(client, study):
    table = study[["x"]].assign(low=study.months, high=(study.months + 3).where(study.died == 1))
    ours = client.survreg(table, formula='Surv(low, high, type = "interval2") ~ x')
    theirs = lifelines.WeibullAFTFitter().fit_interval_censoring(
        table.fillna(np.inf), "low", "high", fit_options={"ftol": 1e-15}
    )
    rows = theirs.summary.loc["lambda_"].loc[["Intercept", "x"]]
    assert_same_fit(ours.coefficients[:2], rows["coef"], rows["se(coef)"], rel=1e-5)


def test_a_spline_without_knots_is_weibull(client, study):
    ours = client.surv_spline(study, formula="Surv(months, died) ~ x", k=0)
    theirs = lifelines.WeibullAFTFitter().fit(study[["months", "died", "x"]], "months", "died")
    assert ours.log_lik == approx(theirs.log_likelihood_)


def test_cumulative_incidence(client, study):
    ours = client.cuminc(study, time="exact", event="cause", times=TIMES)
    for cause in (1, 2):
        fitter = lifelines.AalenJohansenFitter(calculate_variance=False)
        theirs = fitter.fit(study.exact, study.cause, cause).predict(TIMES)
        assert column(p for p in ours.at_times if p.event == str(cause)) == approx(
            theirs.to_numpy()
        )
