"""Estimates and standard errors of models, against statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from pytest import approx
from statsmodels.miscmodels.ordinal_model import OrderedModel
from statsmodels.multivariate.manova import MANOVA
from statsmodels.stats import diagnostic, stattools

from tests.second_opinions.compared import assert_same_fit, column

FAMILIES, LINKS = sm.families, sm.families.links


def test_least_squares_with_weights(client, study):
    ours = client.lm(study, formula="y ~ x * treated", weights="w")
    theirs = smf.wls("y ~ x * treated", study, weights=study.w).fit()
    assert_same_fit(ours.coefficients, theirs.params, theirs.bse)
    assert column(ours.coefficients, "p_value") == approx(theirs.pvalues.to_numpy())
    assert (ours.r_squared, ours.test.statistic) == approx((theirs.rsquared, theirs.fvalue))


def test_diagnostics_and_predictions(client, study):
    ours = client.lm(study, formula="y ~ x + treated", diagnostics=True, newdata=study[:3])
    theirs = smf.ols("y ~ x + treated", study).fit()
    influence, found = theirs.get_influence(), ours.diagnostics
    assert found.hat == approx(influence.hat_matrix_diag)
    assert found.cooks_distance == approx(np.asarray(influence.cooks_distance[0]))
    assert found.durbin_watson.statistic == approx(stattools.durbin_watson(theirs.resid))
    spread = diagnostic.het_breuschpagan(theirs.resid, theirs.model.exog)
    assert found.breusch_pagan.statistic == approx(spread[0])
    predicted = theirs.get_prediction(study[:3]).summary_frame()
    assert column(ours.predictions, "pred_low") == approx(predicted.obs_ci_lower.to_numpy())


@pytest.mark.parametrize("vcov", ["hc0", "hc1", "hc2", "hc3"])
def test_robust_errors(client, study, vcov):
    ours = client.lm(study, formula="y ~ x + treated", vcov=vcov)
    theirs = smf.ols("y ~ x + treated", study).fit(cov_type=vcov.upper())
    assert_same_fit(ours.coefficients, theirs.params, theirs.bse)


def test_clustered_errors(client, study):
    ours = client.lm(study, formula="y ~ x + treated", vcov="hc1", cluster="site")
    clusters = {"groups": study.site}
    theirs = smf.ols("y ~ x + treated", study).fit(cov_type="cluster", cov_kwds=clusters)
    assert_same_fit(ours.coefficients, theirs.params, theirs.bse)


@pytest.mark.parametrize(
    ("outcome", "family", "link", "their_family"),
    [
        ("event", "binomial", "logit", FAMILIES.Binomial()),
        ("event", "binomial", "probit", FAMILIES.Binomial(LINKS.Probit())),
        ("event", "binomial", "cloglog", FAMILIES.Binomial(LINKS.CLogLog())),
        ("lesions", "poisson", "log", FAMILIES.Poisson()),
        ("lesions", "quasipoisson", "log", FAMILIES.Poisson()),
        ("dose", "gamma", "log", FAMILIES.Gamma(LINKS.Log())),
    ],
)
def test_generalized_linear_models(client, study, outcome, family, link, their_family):
    formula = f"{outcome} ~ x + treated"
    ours = client.glm(study, formula=formula, family=family, link=link, conf_method="wald")
    scale = "X2" if family == "quasipoisson" else None
    theirs = smf.glm(formula, study, family=their_family).fit(scale=scale, tol=1e-13)
    # radstat stops iterating where R does, which is early.
    assert_same_fit(ours.coefficients, theirs.params, theirs.bse, rel=1e-3)
    assert ours.deviance == approx(theirs.deviance)


def test_multinomial(client, study):
    ours = client.multinom(study, formula="grade ~ x + treated")
    theirs = smf.mnlogit("grade ~ x + treated", study).fit(disp=False)
    assert_same_fit(ours.coefficients, np.ravel(theirs.params, "F"), np.ravel(theirs.bse, "F"))


@pytest.mark.parametrize("link", ["logit", "probit"])
def test_cumulative_link(client, study, link):
    ours = client.clm(study, formula="grade ~ x + treated", link=link, conf_method="wald")
    model = OrderedModel(study.grade, study[["x", "treated"]], distr=link)
    theirs = model.fit(method="newton", disp=False)
    assert_same_fit(ours.coefficients, theirs.params[:2], theirs.bse[:2], rel=1e-5)
    cuts = model.transform_threshold_params(theirs.params.to_numpy())[1:-1]
    assert column(ours.thresholds) == approx(cuts, abs=1e-6)


@pytest.mark.parametrize(("random", "reml"), [("1", True), ("1", False), ("x", True)])
def test_linear_mixed_models(client, study, random, reml):
    ours = client.lmer(study, formula=f"y ~ x + treated + ({random} | site)", reml=reml)
    model = smf.mixedlm("y ~ x + treated", study, groups=study.site, re_formula=random)
    theirs = model.fit(reml=reml, method="bfgs", gtol=1e-7)
    assert ours.log_lik == approx(theirs.llf)
    assert column(ours.coefficients) == approx(theirs.fe_params.to_numpy(), rel=1e-5)
    variances = np.diag(theirs.cov_re)
    assert column(ours.random_effects, "variance")[: len(variances)] == approx(variances, rel=1e-4)


@pytest.mark.parametrize(
    ("test", "name"),
    [
        ("pillai", "Pillai's trace"),
        ("wilks", "Wilks' lambda"),
        ("hotelling_lawley", "Hotelling-Lawley trace"),
        ("roy", "Roy's greatest root"),
    ],
)
def test_manova(client, study, test, name):
    [ours] = client.manova(study, formula="cbind(y, y2) ~ factor(arm)", test=test).terms
    theirs = MANOVA.from_formula("y + y2 ~ C(arm)", study).mv_test()["C(arm)"]["stat"]
    assert ours.estimate == approx(theirs.loc[name, "Value"])


@pytest.mark.parametrize("ties", ["efron", "breslow"])
def test_stratified_cox(client, study, ties):
    formula = "Surv(months, died) ~ x + treated + strata(arm)"
    ours = client.coxph(study, formula=formula, ties=ties)
    predictors = study[["x", "treated"]]
    theirs = sm.PHReg(study.months, predictors, study.died, strata=study.arm, ties=ties).fit()
    assert_same_fit(ours.coefficients, theirs.params, theirs.bse)
