"""Predictions at new rows, with limits that are found on the link's scale."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVarTuple

import numpy as np

from radstat_server.answer.schema import Estimate, Matrix, RegressionPrediction, WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, plural, quote
from radstat_server.models.fit import Fit, Predicted
from radstat_server.models.standard_errors import t_quantiles
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.small_samples import variances

Options = TypeVarTuple("Options")


@dataclass(frozen=True)
class Means:
    """Each field has a value for each outcome of each new row."""

    estimate: Floats
    std_error: Floats
    conf_low: Floats
    conf_high: Floats
    df: Floats
    new_reach: Floats  # From the estimate to either limit of a new observation.

    def rows(self, predicted: Predicted) -> list[Estimate]:
        names = predicted.rows or [str(i + 1) for i in range(len(predicted.eta))]
        labels = [(term, name) for name in names for term in predicted.outcomes]
        cells = np.array([self.estimate, self.std_error, self.conf_low, self.conf_high, self.df])
        return [
            Estimate(
                term=term, group=group, estimate=m, std_error=s, conf_low=a, conf_high=b, df=df
            )
            for (term, group), (m, s, a, b, df) in zip(
                labels or [(name, "") for name in names], cells.T.tolist(), strict=True
            )
        ]


def ids_in(table: Table | None, id: str | None, field: str = "newdata") -> list[str]:
    """Each row's, which is empty where it is missing. There are none without `id`."""
    if table is None or id is None:
        return []
    if id not in table:
        raise InvalidInput(field, f"`{field}` has no column {quote(id)} (`id`); add it.")
    ids = table[id].as_factor()
    return [ids.levels[code] if code >= 0 else "" for code in ids.codes.tolist()]


def row_names(newdata: Table, id: str | None, count: int) -> list[str]:
    """Names for `count` curves: their rows' IDs, or else their numbers."""
    ids = ids_in(newdata, id)
    return ids if len(ids) == count else [f"row {i + 1}" for i in range(count)]


def by_id(predicted: Predicted, newdata: Table, id: str | None) -> Predicted:
    """With its rows named by their IDs. A model without predictors has one row for all."""
    ids = ids_in(newdata, id)
    return replace(predicted, rows=ids) if len(ids) == len(predicted.eta) else predicted


def at(
    newdata: Table | None,
    id: str | None,
    predict: Callable[[Table, *Options], Predicted],
    *options: *Options,
) -> Predicted | None:
    return None if newdata is None else by_id(predict(newdata, *options), newdata, id)


def means(fit: Fit, predicted: Predicted, level: float, *, as_r: bool = False) -> Means:
    link, eta, gradient = predicted.link, predicted.eta.flatten(), predicted.gradient
    (least, most), mu = predicted.bounds, link.inverse(eta)
    eta[(mu < least) | (mu > most) | (link.positive & (eta < 0))] = np.nan
    mu = link.inverse(eta)
    if gradient is None:
        return Means(mu, *np.full((5, len(mu)), np.nan))
    variance = predicted.variance
    if variance is None:
        variance = variances(gradient, fit.errors.covariance)
    variance = np.where(np.isnan(eta), np.nan, variance)
    if (cautious := predicted.cautious) and not (as_r or fit.problem.notes.as_r):
        df = np.full(len(eta), cautious.df)
        t = t_quantiles((1 + level) / 2, df) * np.sqrt(cautious.variance / variance)
    elif cautious:
        df = np.full(len(eta), np.inf)
        t = t_quantiles((1 + level) / 2, df)
    elif fit.errors.applies and not as_r:
        references = fit.errors.references(gradient)
        t, df = references.reach(level), references.df
    else:
        df = fit.errors.df_in_r(gradient)
        t = t_quantiles((1 + level) / 2, df)
    ends = eta + np.outer([-1, 1], t * np.sqrt(variance))
    if link.positive or link.name == "inverse":  # The interval stops where η changes sign.
        ends = np.where(ends * eta <= 0, 0 * eta, ends)
    low, high = np.clip(np.sort(link.inverse(ends), axis=0), least, most)
    std_error = np.abs(link.slope(eta, mu)) * np.sqrt(variance)
    df = np.where(np.isfinite(df) & (variance > 0), df, np.nan)
    return Means(mu, std_error, low, high, df, t * np.sqrt(variance + predicted.noise))


def reported_means(fit: Fit, table: str, predicted: Predicted, level: float) -> Means:
    """For the response field `table`, with R's figures kept where they differ."""
    found = means(fit, predicted, level)
    if predicted.cautious or fit.errors.applies:
        sound, in_r = found.rows(predicted), means(fit, predicted, level, as_r=True).rows(predicted)
        if predicted.cautious:
            correction = predicted.cautious.correction
            fit.problem.corrections.rows(table, correction, sound=sound, in_r=in_r)
        else:
            fit.errors.record(table, sound, in_r)
    return found


def warn_of_gaps(fit: Fit, unknown: Bools) -> None:
    """`unknown` has a value, or a line of them, for each new row."""
    if count := int(unknown.reshape(len(unknown), -1).any(axis=1).sum()):
        fit.problem.notes.warn(
            WarningCode.NOT_PREDICTED,
            f"There is no prediction for {plural(count, 'row')} of `newdata`: a value is missing, "
            "or the fitted rows do not determine one.",
        )


def predictions(fit: Fit, predicted: Predicted, level: float) -> Means:
    found = reported_means(fit, "predictions", predicted, level)
    warn_of_gaps(fit, np.isnan(found.estimate).reshape(predicted.eta.shape))
    return found


def as_estimates(fit: Fit, predicted: Predicted | None, level: float) -> list[Estimate]:
    return predictions(fit, predicted, level).rows(predicted) if predicted else []


def as_regression(
    fit: Fit, predicted: Predicted | None, level: float
) -> list[RegressionPrediction]:
    if predicted is None:
        return []
    found = predictions(fit, predicted, level)
    cells = np.array([found.estimate, found.std_error, found.conf_low, found.conf_high])
    ids = predicted.rows or [""] * len(predicted.eta)
    return [
        RegressionPrediction(
            estimate=m, std_error=s, conf_low=a, conf_high=b, pred_low=m - r, pred_high=m + r, id=id
        )
        for (m, s, a, b), r, id in zip(cells.T.tolist(), found.new_reach.tolist(), ids, strict=True)
    ]


def as_matrix(fit: Fit, predicted: Predicted, level: float) -> Matrix:
    rows = predicted.rows or [str(i + 1) for i in range(len(predicted.eta))]
    values = predictions(fit, predicted, level).estimate
    return Matrix(row_names=rows, column_names=predicted.outcomes, values=values)
