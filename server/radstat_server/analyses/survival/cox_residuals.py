"""A Cox model's residuals, for each row of the table."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.survival.tables import chosen
from radstat_server.answer import schema
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.bases import Spline, quantile_knots
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.survival.cox import deviance_residuals

# The knots are quantiles of the events and the grid together, so these two give R's curve.
_TREND_DF = 4
_TREND_POINTS = 40


def deviance(fit: CoxphFit) -> Floats:
    return deviance_residuals(fit.follow_up.event, fit.by_row(fit.core.best.expected))


def influence(fit: CoxphFit) -> tuple[Floats, Floats]:
    """dfbeta and dfbetas, for the columns that are not aliased."""
    dfbeta = fit.by_row(fit.core.dfbeta())
    return dfbeta, dfbeta / np.sqrt(fit.core.variance.diagonal())


def residuals(fit: CoxphFit, scaled_time: Floats, level: float) -> schema.CoxResiduals:
    core, sets = fit.core, fit.core.likelihood.sets
    rows = fit.frame.rows + 1
    labels = _labels(rows)
    dfbeta, dfbetas = influence(fit)
    schoenfeld = core.likelihood.schoenfeld_residuals(core.best)
    scaled = core.events * schoenfeld @ core.variance + core.best.parameters
    return schema.CoxResiduals(
        row=rows.tolist(),
        martingale=fit.follow_up.event - fit.by_row(core.best.expected),
        deviance=deviance(fit),
        dfbeta=_matrix(fit, labels, dfbeta),
        dfbetas=_matrix(fit, labels, dfbetas),
        event_time=sets.time[sets.event_sets],
        scaled_schoenfeld=_matrix(fit, _labels(fit.by_piece(rows)[sets.event_rows]), scaled),
        scaled_time=scaled_time,
        trends=_trends(fit, scaled_time, scaled, level),
    )


def _trends(
    fit: CoxphFit, time: Floats, scaled: Floats, level: float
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
    variances = np.outer(fit.core.events * fit.core.variance.diagonal(), leverage)
    reaches = t_quantile((1 + level) / 2, math.inf) * np.sqrt(variances)
    names, curves = chosen(fit.names, fit.core.kept), (along @ smooth.coefficients).T
    return [
        schema.SchoenfeldTrend(
            term=name, scaled_time=grid, estimate=own, conf_low=own - reach, conf_high=own + reach
        )
        for name, own, reach in zip(names, curves, reaches, strict=True)
    ]


def _labels(rows: Ints) -> list[str]:
    return list(map(str, rows.tolist()))


def _matrix(fit: CoxphFit, labels: Sequence[str], kept_columns: Floats) -> schema.Matrix:
    values = np.full((len(labels), len(fit.names)), np.nan)
    values[:, fit.core.kept] = kept_columns
    return schema.Matrix(row_names=labels, column_names=fit.names, values=values.ravel())
