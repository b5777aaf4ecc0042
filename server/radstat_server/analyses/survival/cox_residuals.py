"""A Cox model's residuals, for each row of the table."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.survival.tables import chosen
from radstat_server.models.survival.cox import CoxModel
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.bases import Spline, quantile_knots
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.survival.cox import deviance_residuals

# The knots are quantiles of the events and the grid together, so these two give R's curve.
_TREND_DF = 4
_TREND_POINTS = 40


def deviance(model: CoxModel) -> Floats:
    return deviance_residuals(model.follow_up.event, model.by_row(model.fit.best.expected))


def influence(model: CoxModel) -> tuple[Floats, Floats]:
    """dfbeta and dfbetas, for the columns that are not aliased."""
    dfbeta = model.by_row(model.fit.dfbeta())
    return dfbeta, dfbeta / np.sqrt(model.fit.variance.diagonal())


def residuals(model: CoxModel, scaled_time: Floats, level: float) -> schema.CoxResiduals:
    fit, sets = model.fit, model.fit.likelihood.sets
    rows = model.frame.rows + 1
    labels = _labels(rows)
    dfbeta, dfbetas = influence(model)
    schoenfeld = fit.likelihood.schoenfeld_residuals(fit.best)
    scaled = fit.events * schoenfeld @ fit.variance + fit.best.parameters
    return schema.CoxResiduals(
        row=rows.tolist(),
        martingale=model.follow_up.event - model.by_row(fit.best.expected),
        deviance=deviance(model),
        dfbeta=_matrix(model, labels, dfbeta),
        dfbetas=_matrix(model, labels, dfbetas),
        event_time=sets.time[sets.event_sets],
        scaled_schoenfeld=_matrix(model, _labels(model.by_piece(rows)[sets.event_rows]), scaled),
        scaled_time=scaled_time,
        trends=_trends(model, scaled_time, scaled, level),
    )


def _trends(
    model: CoxModel, time: Floats, scaled: Floats, level: float
) -> list[schema.SchoenfeldTrend]:
    """Grambsch and Therneau (1994): each scaled residual has about d times β's variance."""
    if len(np.unique(time)) < _TREND_DF:
        return []
    grid = np.linspace(time.min(), time.max(), _TREND_POINTS)
    ends = grid[[0, -1]]
    knots = quantile_knots(np.append(grid, time), _TREND_DF - 2, ends)
    basis = Spline(knots, ends, degree=3, intercept=True, natural=True)
    smooth = least_squares.solve(basis(time), scaled)
    if len(smooth.kept) < _TREND_DF:
        return []
    along = basis(grid)
    leverage = np.sum((along @ smooth.inverse_r) ** 2, axis=1)
    variances = np.outer(model.fit.events * model.fit.variance.diagonal(), leverage)
    reaches = t_quantile((1 + level) / 2, math.inf) * np.sqrt(variances)
    names, curves = chosen(model.names, model.fit.kept), (along @ smooth.coefficients).T
    return [
        schema.SchoenfeldTrend(
            term=name, scaled_time=grid, estimate=own, conf_low=own - reach, conf_high=own + reach
        )
        for name, own, reach in zip(names, curves, reaches, strict=True)
    ]


def _labels(rows: Ints) -> list[str]:
    return list(map(str, rows.tolist()))


def _matrix(model: CoxModel, labels: Sequence[str], kept_columns: Floats) -> schema.Matrix:
    values = np.full((len(labels), len(model.names)), np.nan)
    values[:, model.fit.kept] = kept_columns
    return schema.Matrix(row_names=labels, column_names=model.names, values=values.ravel())
