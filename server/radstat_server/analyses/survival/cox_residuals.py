"""A Cox model's residuals, for each row of the table."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.survival.cox_model import CoxModel
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.survival.cox import deviance_residuals


def deviance(model: CoxModel) -> Floats:
    return deviance_residuals(model.follow_up.event, model.by_row(model.fit.best.expected))


def influence(model: CoxModel) -> tuple[Floats, Floats]:
    """dfbeta and dfbetas, for the columns that are not aliased."""
    dfbeta = model.by_row(model.fit.dfbeta())
    return dfbeta, dfbeta / np.sqrt(model.fit.variance.diagonal())


def residuals(model: CoxModel) -> schema.CoxResiduals:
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
    )


def _labels(rows: Ints) -> list[str]:
    return list(map(str, rows.tolist()))


def _matrix(model: CoxModel, labels: Sequence[str], kept_columns: Floats) -> schema.Matrix:
    values = np.full((len(labels), len(model.names)), np.nan)
    values[:, model.fit.kept] = kept_columns
    return schema.Matrix(row_names=labels, column_names=model.names, values=values.ravel())
