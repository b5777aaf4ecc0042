"""Checks of a model's assumptions, and each row's influence."""

from dataclasses import replace
from itertools import compress

import numpy as np

from radstat_server.analyses.collinearity import HIGH_VIF, inflation, per_column
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import (
    Estimate,
    HypothesisTest,
    RegressionDiagnostics,
    WarningCode,
)
from radstat_server.data.table import Numbers
from radstat_server.errors import listing, plural
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.regression.weighted import WeightedFit
from radstat_server.models.small_samples import BARTLETT, bartlett
from radstat_server.numerics import least_squares, sandwich
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.durbin_watson import durbin_watson
from radstat_server.numerics.shapiro_wilk import shapiro_wilk
from radstat_server.postestimation.comparisons import deviance_test

_MOST_FOR_SHAPIRO = 5000


def residual_variances(fit: WeightedFit, hat: Floats) -> Floats:
    return np.where(hat < 1, 1 - hat, np.nan) * (fit.dispersion or np.nan)


def diagnose(
    fit: WeightedFit,
    mu: Floats,
    pearson: Floats,
    deviance_residuals: Floats,
    prior_weights: Floats,
) -> RegressionDiagnostics:
    """What linear and generalized linear models share."""
    hat = sandwich.leverages(fit.q)
    room = residual_variances(fit, hat)
    cooks = pearson**2 * hat / (room * (1 - hat) * fit.rank)
    vif = _inflation(fit)
    notes = fit.problem.notes
    if influential := int((cooks > 1).sum()):
        notes.warn(
            WarningCode.INFLUENTIAL, f"Cook's distance is above 1 in {plural(influential, 'row')}."
        )
    if high := [row.term for row in vif if per_column(row) > HIGH_VIF]:
        notes.warn(
            WarningCode.COLLINEAR, f"The variance inflation of {listing(high)} is above {HIGH_VIF}."
        )
    return RegressionDiagnostics(
        standardized=_standardized(fit, prior_weights),
        vif=vif,
        tolerance=[replace(row, estimate=1 / row.estimate) for row in vif],
        linearity=_linearity(fit),
        max_cooks_distance=float(np.fmax.reduce(cooks)),
        max_hat=float(hat.max()),
        rows=fit.problem.frame.rows.tolist(),
        fitted=mu,
        residuals=deviance_residuals,
        std_residuals=deviance_residuals / np.sqrt(room),
        hat=hat,
        cooks_distance=cooks,
    )


def diagnose_linear(fit: LeastSquaresFit) -> RegressionDiagnostics:
    y, raw, weighted = fit.y, fit.residuals(), fit.weighted_residuals
    weights = fit.problem.unit_weights
    found = diagnose(fit, y - raw, weighted, weighted, weights)
    spread = _standard_deviations(y[:, None], weights)[0]
    standardized = [replace(row, estimate=row.estimate / spread) for row in found.standardized]
    found = replace(found, residuals=raw, standardized=standardized)
    if not fit.dispersion > 0:
        return found
    d, p_value = durbin_watson(weighted, fit.q)
    return replace(
        found,
        breusch_pagan=_breusch_pagan(fit),
        durbin_watson=HypothesisTest(name="Durbin-Watson d", statistic=d, p_value=p_value),
        normality=_normality(weighted),
    )


def _standard_deviations(columns: Floats, weights: Floats) -> Floats:
    centred = columns - weights @ columns / weights.sum()
    return np.asarray(np.sqrt(weights @ centred**2 / weights.mean() / (len(weights) - 1)))


def _standardized(fit: WeightedFit, weights: Floats) -> list[Estimate]:
    design, parameters = fit.design, fit.parameters
    values = np.zeros(len(design.names))
    values[parameters.kept] = parameters.values * _standard_deviations(fit.x, weights)
    values[~parameters.known] = np.nan
    rows = [Estimate(term=name, estimate=v) for name, v in zip(design.names, values, strict=True)]
    return rows[design.has_intercept :]


def _inflation(fit: WeightedFit) -> list[Estimate]:
    design = fit.design
    first = int(design.has_intercept)
    assign = design.assign[fit.solution.kept][first:]
    covariance, r = fit.solution.unscaled[first:, first:], fit.solution.r[first:, first:]
    return inflation([design.terms[i - 1] for i in assign], covariance, r.T @ r)


def _linearity(fit: WeightedFit) -> list[Estimate]:
    frame, df = fit.problem.frame, fit.df_residual - 1
    curves = [
        (node.text, *_curve(value.values, fit.design.has_intercept))
        for node, *others in frame.formula.terms.terms
        if not others and isinstance(value := frame.value(node), Numbers)
    ]
    if df < 1 or not curves:
        return []
    columns = np.array([curve for _, curve, _ in curves]).T
    # A two-valued predictor has no curve to add.
    left = least_squares.solve(fit.x, columns).residual_products.diagonal()
    is_new = np.sqrt(left) > least_squares.LM_TOLERANCE * np.linalg.norm(columns, axis=0)
    rows, deviances = [], fit.deviances_adding(columns[:, is_new]).tolist()
    events, corrections = fit.scarce_events, fit.problem.corrections
    for (term, _, added), deviance in zip(compress(curves, is_new), deviances, strict=True):
        test = deviance_test(fit, fit.deviance - deviance, 1)
        if fit.df_dispersion is not None:
            test = ratio_test(np.maximum(fit.deviance - deviance, 0), deviance / df, 1, df)
        shrunk = bartlett(test, fit.rank + 1, events) if events else test
        sound, in_r = (
            Estimate(term=term, group=added, statistic=x.statistic, p_value=x.p_value)
            for x in (shrunk, test)
        )
        rows.append(corrections.row("diagnostics.linearity", BARTLETT, sound=sound, in_r=in_r))
    return rows


def _curve(x: Floats, has_intercept: bool) -> tuple[Floats, str]:
    middle = x.mean()
    if x.min() <= 0:
        return (x - middle) ** 2, "square"
    # Less its tangent, which the model holds; or far from 0, as dates are, it would seem straight.
    return x * np.log(x / middle) - (x - middle) * has_intercept, "x log x"


def _breusch_pagan(fit: WeightedFit) -> HypothesisTest | None:
    """n R² from regressing the squared residuals on a constant and the predictors."""
    n, squares = fit.problem.n, fit.weighted_residuals**2
    auxiliary = least_squares.solve(np.column_stack([np.ones(n), fit.x]), squares)
    if not (df := len(auxiliary.kept) - 1):
        return None
    explained = np.sum(auxiliary.effects[1:] ** 2)
    statistic = n * explained / (explained + auxiliary.residual_products[0, 0])
    p_value = chi_squared_upper(statistic, df)
    return HypothesisTest(name="Breusch-Pagan", statistic=statistic, df=df, p_value=p_value)


def _normality(residuals: Floats) -> HypothesisTest | None:
    if len(residuals) < 3 or not np.ptp(residuals):
        return None
    scaled = residuals / residuals.std()
    if len(residuals) <= _MOST_FOR_SHAPIRO:
        w, p_value = shapiro_wilk(scaled)
        return HypothesisTest(name="Shapiro-Wilk W", statistic=w, p_value=p_value)
    z = scaled - scaled.mean()
    skewness, kurtosis = np.mean(z**3), np.mean(z**4)
    statistic = len(z) / 6 * (skewness**2 + (kurtosis - 3) ** 2 / 4)
    p_value = chi_squared_upper(statistic, 2)
    return HypothesisTest(name="Jarque-Bera", statistic=statistic, df=2, p_value=p_value)
