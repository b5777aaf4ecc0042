"""`Glm`: the generalized linear model."""

import math
from collections.abc import Sequence
from typing import Unpack

import numpy as np

from radstat_server.analyses.regression.diagnostics import diagnose
from radstat_server.analyses.regression.points import plot_points
from radstat_server.answer import schema
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.regression.families import VARIANCES
from radstat_server.models.regression.firth import FirthFit
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.regression.negative_binomial import FixedThetaFit, NegativeBinomialFit
from radstat_server.models.small_samples import BARTLETT, bartlett
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.comparisons import all_predictors, deviance_test
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import apparent_auc, external


def glm(
    *,
    data: Table,
    formula: str,
    family: schema.RegressionFamily,
    link: schema.RegressionLink | None,
    positive: str | None,
    weights: str | None,
    vcov: schema.RobustCovariance | None,
    cluster: str | None,
    conf_method: schema.GlmConfMethod | None,
    anova: bool,
    reduced: str | None,
    contrasts: Sequence[str],
    newdata: Table | None,
    diagnostics: bool,
    conf_level: float,
    points: bool,
    as_r: bool,
    firth: bool,
    theta: float | None,
    variance: schema.GlmVariance | None,
    id: str | None,
    validation: Table | None,
    **asked: Unpack[Asked],
) -> schema.GlmResponse:
    problem = prepare(
        data, formula, ("offset", "cbind"), weights, reduced, cluster, as_r=as_r, keep_levels=True
    )
    if firth:
        _check_firth(family, link, vcov, cluster)
    _check_shape(family, theta, variance, positive)
    fit = (
        FirthFit(problem, positive)
        if firth
        else _fit(problem, family, link, positive, theta, variance)
    )
    fit = robust.with_vcov(fit, vcov)
    profile = robust.may_profile(fit, conf_method)
    shared, ratios = summarise(fit, contrasts, conf_level, profile=profile, **asked)
    predicted = predictions.at(newdata, id, fit.predict)
    null_deviance = fit.null_deviance
    penalty = "; Firth's penalty" if firth else ""
    gain = null_deviance - fit.deviance
    method = (
        f"Generalized linear model {problem.formula.text}; {family} family, {fit.link.name} link"
        f"{penalty}{robust.errors_in_words(fit)}; {'profile' if profile else 'Wald'} intervals"
    )
    return schema.GlmResponse(
        **shared,
        **ratios,
        deviance=fit.deviance,
        df_residual=fit.df_residual,
        null_deviance=null_deviance,
        df_null=fit.problem.n - fit.design.has_intercept,
        dispersion=fit.dispersion,
        theta=_theta(fit),
        theta_std_error=fit.theta_std_error if isinstance(fit, NegativeBinomialFit) else math.nan,
        iterations=fit.core.iterations,
        predictions=predictions.as_regression(fit, predicted, conf_level),
        test=all_predictors(fit, gain),
        anova=_deviance_table(fit, null_deviance) if anova else [],
        diagnostics=_diagnostics(fit) if diagnostics and fit.converged else None,
        points=_points(fit, conf_level) if points and fit.converged else None,
        vcov=covariance_matrix(fit),
        auc=apparent_auc(fit, fit.task.model.y, fit.core.point.eta, gain, conf_level),
        validation=external(fit, validation, id, conf_level),
        info=info(
            fit, method, _r_call(fit, conf_level, profile=profile), conf_level, profile=profile
        ),
    )


def _fit(
    problem: Problem,
    family: schema.RegressionFamily,
    link: schema.RegressionLink | None,
    positive: str | None,
    theta: float | None,
    variance: schema.GlmVariance | None,
) -> GeneralizedFit:
    if family == "negative_binomial":
        return FixedThetaFit(problem, link, theta) if theta else NegativeBinomialFit(problem, link)
    shape = VARIANCES[variance or "constant"][0] if family == "quasi" else None
    return GeneralizedFit(problem, family, link, positive, shape=shape)


def _theta(fit: GeneralizedFit) -> float:
    if isinstance(fit, FixedThetaFit) and fit.converged and math.isfinite(fit.theta):
        return fit.theta
    return math.nan


def _check_shape(
    family: str, theta: float | None, variance: str | None, positive: str | None
) -> None:
    if theta is not None and family != "negative_binomial":
        raise InvalidInput("theta", "`theta` is for the negative_binomial `family`; leave it out.")
    if variance is not None and family != "quasi":
        raise InvalidInput("variance", "`variance` is for the quasi `family`; leave it out.")
    if positive is not None and family == "negative_binomial":
        raise InvalidInput("positive", "The negative binomial is for counts; leave out `positive`.")


def _check_firth(family: str, link: str | None, vcov: str | None, cluster: str | None) -> None:
    if family != "binomial" or link not in (None, "logit"):
        raise InvalidInput("firth", "`firth` is for the binomial `family` with the logit link.")
    if cluster or vcov not in (None, "classical"):
        raise InvalidInput(
            "firth",
            "`firth` takes rows as independent, and has no robust errors; use gee or glmer.",
        )


def _deviance_table(fit: GeneralizedFit, null_deviance: float) -> list[schema.DevianceRow]:
    design, assign, n = fit.design, fit.design.assign[fit.solution.kept], fit.problem.n
    df_null = n - design.has_intercept
    rows = [schema.DevianceRow(term="NULL", df_residual=df_null, residual_deviance=null_deviance)]
    for number, term in enumerate(design.terms, start=1):
        df, width = int((assign == number).sum()), int((assign <= number).sum())
        left = fit.deviance_with(fit.x[:, :width])
        drop = np.maximum(rows[-1].residual_deviance - left, 0)
        test = schema.HypothesisTest()
        if df and not fit.errors.robust:
            in_r = deviance_test(fit, drop, df)
            if fit.trials:
                sound = bartlett(in_r, width, fit.trials)
                test = fit.problem.corrections.row("anova", BARTLETT, sound=sound, in_r=in_r)
            else:
                test = fit.sound_ratio("anova", in_r)
        rows.append(
            schema.DevianceRow(
                term=term,
                df=df,
                deviance=drop,
                df_residual=n - width,
                residual_deviance=left,
                statistic=test.statistic,
                p_value=test.p_value,
            )
        )
    return rows


def _diagnostics(fit: GeneralizedFit) -> schema.RegressionDiagnostics:
    model, mu = fit.task.model, fit.core.point.mu
    pearson = (model.y - mu) * np.sqrt(model.weights / model.family.variance(mu))
    return diagnose(fit, mu, pearson, _deviance_residuals(fit), model.weights)


def _deviance_residuals(fit: GeneralizedFit) -> Floats:
    point = fit.core.point
    squares = np.maximum(point.model.weights * point.unit_deviances, 0)
    return np.asarray(np.sign(point.model.y - point.mu) * np.sqrt(squares))


def _points(fit: GeneralizedFit, level: float) -> schema.RegressionPoints:
    return plot_points(fit, fit.task.model.y, fit.core.point.mu, _deviance_residuals(fit), level)


def _r_call(fit: GeneralizedFit, level: float, *, profile: bool) -> str:
    task = fit.task
    if isinstance(fit, FirthFit):
        # logistf takes only an outcome of 0 and 1, and no aliased column.
        if fit.aliased or not task.positive:
            return ""
        pl = "" if profile else "pl = FALSE"
        call = fit.problem.r_fit(
            "logistf::logistf", f"alpha = {1 - level:.10g}", pl, outcome=task.r_outcome
        )
    else:
        call = fit.problem.r_fit(
            *_r_function(fit), outcome=task.r_outcome, subset=fit.errors.robust
        )
    return robust.r_summary(fit, call)


def _r_function(fit: GeneralizedFit) -> tuple[str, str]:
    """R's function for this fit, and its argument that gives the family."""
    if not isinstance(fit, FixedThetaFit):
        return "glm", fit.task.r_family
    if math.isinf(fit.theta):
        return "glm", f'family = poisson("{fit.link.name}")'
    if isinstance(fit, NegativeBinomialFit):
        return "MASS::glm.nb", f"link = {fit.link.name}"
    return "glm", f'family = MASS::negative.binomial({fit.theta!r}, "{fit.link.name}")'
