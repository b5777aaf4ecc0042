"""What a regression's plots show."""

import math
from dataclasses import replace

import numpy as np

from radstat_server.analyses import quantile_plot
from radstat_server.analyses.labels import logarithm_of
from radstat_server.analyses.regression.diagnostics import residual_variances
from radstat_server.answer.schema import PartialRegression, RegressionPoints, Scatter
from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.syntax import Name
from radstat_server.data.table import Factor, Numbers
from radstat_server.errors import InvalidInput
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.regression.weighted import WeightedFit
from radstat_server.numerics import sandwich
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.predictions import means

GRID_POINTS = 101
_MOST_PARTIAL = 24
_SAME_CURVE = 1e-9


def linear_points(fit: LeastSquaresFit, level: float) -> RegressionPoints:
    y, raw = fit.y, fit.residuals()
    found = plot_points(fit, y, y - raw, fit.weighted_residuals, level, fit.noise({}))
    return replace(found, partial=_partial_regressions(fit, raw))


def plot_points(
    fit: WeightedFit,
    y: Floats,
    mu: Floats,
    residuals: Floats,
    level: float,
    noise: Floats | float = math.nan,
) -> RegressionPoints:
    frame = fit.problem.frame
    scatter = Scatter(y_name=frame.response.name, x=mu, y=y)
    if along := _along_sole_predictor(frame):
        x, new = along
        curve = means(fit, replace(fit.predict_at(new), noise=noise), level)
        limits = 1 if fit.dispersion > 0 else np.nan
        scatter = replace(
            scatter,
            x_name=x.name,
            x=x.values,
            grid=_grid(x, frame),
            fit=curve.estimate,
            conf_low=limits * curve.conf_low,
            conf_high=limits * curve.conf_high,
            pred_low=limits * (curve.estimate - curve.new_reach),
            pred_high=limits * (curve.estimate + curve.new_reach),
        )
    standardized = residuals / np.sqrt(residual_variances(fit, sandwich.leverages(fit.q)))
    ordered = np.sort(standardized[np.isfinite(standardized)])
    if not (n := len(ordered)):
        return RegressionPoints(scatter=scatter)
    intercept, slope = quantile_plot.line_through(*np.quantile(ordered, [0.25, 0.75]))
    return RegressionPoints(
        scatter=scatter,
        sorted_residuals=ordered,
        normal_quantiles=quantile_plot.normal_quantiles(n),
        qq_intercept=intercept,
        qq_slope=slope,
    )


def _grid(x: Numbers, frame: ModelFrame) -> Floats:
    spaced = np.geomspace if logarithm_of(frame.formula.right) else np.linspace
    return spaced(x.values.min(), x.values.max(), GRID_POINTS)


def _along_sole_predictor(frame: ModelFrame) -> tuple[Numbers, ModelFrame] | None:
    """The one numeric column that the mean is a function of, and the model over its range."""
    terms = frame.formula.terms
    nodes = [node for term in terms.terms for node in term]
    names = {n.name for node in nodes for n in node.walk() if isinstance(n, Name)} & set(frame.data)
    if len(names) != 1 or terms.calls("offset"):
        return None
    x = frame.column(names.pop())
    if not isinstance(x, Numbers) or any(isinstance(frame.value(n), Factor) for n in nodes):
        return None
    try:
        # A term such as I(x - mean(x)) means something else over a grid, unless the rows fitted
        # keep their values when the grid joins them.
        both = frame.at({x.name: x.holding(np.append(_grid(x, frame), x.values))})
    except InvalidInput:  # As when 1 / x meets 0.
        return None
    again, before = both.design().matrix[GRID_POINTS:], frame.design().matrix
    if not (np.abs(again - before) <= _SAME_CURVE * np.abs(before).max(axis=0)).all():
        return None
    return x, both.take(np.arange(GRID_POINTS))


def _partial_regressions(fit: WeightedFit, residuals: Floats) -> list[PartialRegression]:
    """Column j of X (X'WX)⁻¹ is, but for its scale, x_j's residual from the other columns."""
    design, unscaled = fit.design, fit.solution.unscaled
    first = int(design.has_intercept)
    if fit.rank - first > _MOST_PARTIAL:
        return []
    own = (fit.x @ unscaled / unscaled.diagonal()).T
    columns = zip(fit.solution.kept.tolist(), own, fit.parameters.values.tolist(), strict=True)
    return [
        PartialRegression(term=design.names[j], x=x, y=residuals + slope * x, slope=slope)
        for j, x, slope in list(columns)[first:]
    ]
