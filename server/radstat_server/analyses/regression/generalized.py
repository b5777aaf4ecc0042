"""`Glm`: the generalized linear model."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import exponentiated
from radstat_server.analyses.model_facts import described, measure_of
from radstat_server.analyses.regression import hypotheses
from radstat_server.analyses.regression.diagnostics import diagnose
from radstat_server.analyses.regression.points import plot_points
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import prepare
from radstat_server.models.regression.families import Generalized, generalized
from radstat_server.models.regression.generalized import GeneralizedFit, fit_generalized
from radstat_server.models.regression.linear import Errors
from radstat_server.models.small_samples import BARTLETT, bartlett
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.bases import basis_terms, with_bases
from radstat_server.postestimation.predictions import predict

_RATIO_LINKS = ("logit", "log", "cloglog")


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
) -> schema.GlmResponse:
    problem = prepare(
        data,
        formula,
        allow=("offset", "cbind"),
        weights=weights,
        reduced=reduced,
        columns=[cluster],
    )
    task = generalized(problem, family, link, positive)
    problem, model = task.problem, task.model
    errors = Errors.choose(problem, Corrections(as_r), vcov, cluster, clustered_default="hc0")
    if errors.robust and conf_method == "profile":
        raise InvalidInput(
            "conf_method", "Profile intervals ignore a robust covariance; leave out `conf_method`."
        )
    found = fit_generalized(task, errors)
    fitted, converged = found.fitted, not math.isnan(found.fitted.deviance)

    has_ratios = model.link.name in _RATIO_LINKS
    in_r = fitted.coefficients.table(conf_level)
    if profiled := conf_method != "wald" and not errors.robust:
        coefficients, ratios = _profiled(found, in_r, conf_level, ratios=has_ratios)
    else:
        coefficients = fitted.table(in_r, conf_level)
        ratios = fitted.allowance.ratios("ratios", coefficients, in_r) if has_ratios else []
    null_deviance = _null_deviance(found)
    log_lik = task.log_likelihood(found.fit.point) if converged else math.nan
    parameters = fitted.rank + (not task.known_dispersion)
    contrast_rows, contrast_ratios, contrast_test = hypotheses.contrasts(
        fitted, contrasts, conf_level, ratios=has_ratios
    )
    predictions = predict(fitted, newdata, conf_level, model.family, model.link)
    overall = hypotheses.all_predictors(fitted, null_deviance - fitted.deviance)
    overall = overall and _for_few_trials(found, "test", overall, fitted.rank)
    comparison = hypotheses.against_reduced(fitted, found.refit)
    comparison = comparison and _for_few_trials(found, "comparison", comparison, fitted.rank)
    sequential = _deviance_table(found, null_deviance) if anova else []
    checks = _diagnostics(found) if diagnostics and converged else None
    response = schema.GlmResponse(
        info=errors.corrections.added_to(
            problem.notes.info(
                method=f"Generalized linear model {problem.frame.formula.text}; {family} family, "
                f"{model.link.name} link{errors.in_words()}; "
                f"{'profile' if profiled else 'Wald'} intervals",
                n=problem.n,
                positive=task.positive,
                reference=problem.frame.reference_levels(),
                conf_level=conf_level,
                converged=converged,
                r_call=_r_call(task, weights, errors),
            )
        ),
        coefficients=coefficients,
        ratios=ratios,
        deviance=fitted.deviance,
        df_residual=fitted.df_residual,
        null_deviance=null_deviance,
        df_null=problem.n - problem.design.has_intercept,
        dispersion=fitted.dispersion,
        log_lik=log_lik,
        aic=-2 * log_lik + 2 * parameters,
        bic=-2 * log_lik + math.log(problem.n) * parameters,
        iterations=found.fit.iterations,
        test=overall,
        anova=sequential,
        comparison=comparison,
        contrasts=contrast_rows,
        contrast_ratios=contrast_ratios,
        contrast_test=contrast_test,
        predictions=predictions,
        diagnostics=checks,
        points=_points(found, conf_level) if points and converged else None,
        vcov=fitted.coefficients.matrix(),
    )
    response = described(
        response,
        problem.frame,
        problem.design,
        parameters,
        problem.n,
        measure=measure_of(problem.frame, family, model.link.name),
        link=model.link.name,
        covariance=errors.kind,
        cluster=cluster or "",
        interval="profile" if profiled else "wald",
    )
    return with_bases(
        response, basis_terms(problem.frame, problem.design), fitted.allowance, fitted.each
    )


def _profiled(
    found: GeneralizedFit, wald: list[schema.Estimate], level: float, *, ratios: bool
) -> tuple[list[schema.Estimate], list[schema.Estimate]]:
    corrections = found.fitted.errors.corrections
    correction, sound, in_r = found.profiled(wald, level)
    rows = corrections.rows("coefficients", correction, sound=sound, in_r=in_r)
    if not ratios:
        return rows, []
    sound, in_r = exponentiated(sound), exponentiated(in_r)
    return rows, corrections.rows("ratios", correction, sound=sound, in_r=in_r)


def _for_few_trials(
    found: GeneralizedFit, table: str, in_r: schema.HypothesisTest, parameters: int
) -> schema.HypothesisTest:
    sound = bartlett(in_r, parameters, found.trials) if found.trials else in_r
    return found.fitted.errors.corrections.row(table, BARTLETT, sound=sound, in_r=in_r)


def _null_deviance(found: GeneralizedFit) -> float:
    model, intercept = found.fit.point.model, found.fitted.problem.design.has_intercept
    if intercept and model.offset.any():
        return found.refit(model.x[:, :1], model.offset)
    mean = np.full(len(model.y), np.average(model.y, weights=model.weights))
    mu = mean if intercept else model.link.inverse(model.offset)
    return float(model.weights @ model.family.unit_deviance(model.y, mu))


def _deviance_table(found: GeneralizedFit, null_deviance: float) -> list[schema.DevianceRow]:
    fitted, design = found.fitted, found.fitted.problem.design
    assign, n = design.assign[fitted.solution.kept], fitted.problem.n
    df_null = n - design.has_intercept
    rows = [schema.DevianceRow(term="NULL", df_residual=df_null, residual_deviance=null_deviance)]
    for number, term in enumerate(design.terms, start=1):
        df, width = int((assign == number).sum()), int((assign <= number).sum())
        left = found.refit(fitted.x[:, :width], found.fit.point.model.offset)
        drop = np.maximum(rows[-1].residual_deviance - left, 0)
        test = schema.HypothesisTest()
        if df and not fitted.errors.robust:
            test = _for_few_trials(
                found, "anova", hypotheses.deviance_test(fitted, drop, df), width
            )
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


def _diagnostics(found: GeneralizedFit) -> schema.RegressionDiagnostics:
    model, mu = found.fit.point.model, found.fit.point.mu
    pearson = (model.y - mu) * np.sqrt(model.weights / model.family.variance(mu))
    residuals = _deviance_residuals(found)
    return diagnose(found.fitted, found.refit, mu, pearson, residuals, model.weights)


def _deviance_residuals(found: GeneralizedFit) -> Floats:
    point = found.fit.point
    squares = np.maximum(point.model.weights * point.unit_deviances, 0)
    return np.asarray(np.sign(point.model.y - point.mu) * np.sqrt(squares))


def _points(found: GeneralizedFit, level: float) -> schema.RegressionPoints:
    model, mu = found.fit.point.model, found.fit.point.mu
    residuals = _deviance_residuals(found)
    return plot_points(found.fitted, model.y, mu, residuals, level, model.family, model.link)


def _r_call(task: Generalized, weights: str | None, errors: Errors) -> str:
    family = f'family = {task.family.replace("gamma", "Gamma")}("{task.model.link.name}")'
    return errors.r_call(task.problem, "glm", weights, family, outcome=task.r_outcome)
