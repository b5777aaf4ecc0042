"""Predictions at new rows."""

import math

import numpy as np

from radstat_server.analyses.schema import Estimate, RegressionPrediction, WarningCode
from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import Table
from radstat_server.errors import plural
from radstat_server.models.outcomes import warn_of_extrapolation
from radstat_server.models.problem import Problem
from radstat_server.models.regression.linear import Fitted
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.families import GAUSSIAN, LINKS, Family, Link


def new_frame(problem: Problem, newdata: Table) -> ModelFrame:
    new = problem.frame.at(newdata)
    warn_of_extrapolation(problem.frame, new, problem.notes)
    return new


def warn_of_gaps(problem: Problem, unknown: Bools) -> None:
    if unknown.any():
        problem.notes.warn(
            WarningCode.NOT_PREDICTED,
            f"There is no prediction for {plural(int(unknown.sum()), 'row')} of `newdata`: a value "
            "is missing, or the fitted rows do not determine one.",
        )


def predict(
    fitted: Fitted,
    newdata: Table | None,
    level: float,
    family: Family = GAUSSIAN,
    link: Link = LINKS["identity"],
    noise: Floats | float = math.nan,
) -> list[RegressionPrediction]:
    if newdata is None:
        return []
    new, allowance = new_frame(fitted.problem, newdata), fitted.allowance
    found = means_at(fitted, new, level, family, link, noise)
    warn_of_gaps(fitted.problem, np.isnan(found[0]))
    if allowance.applies:
        in_r = means_at(fitted, new, level, family, link, noise, as_r=True)
        allowance.record("predictions", _numbered(found), _numbered(in_r))
    return [
        RegressionPrediction(
            estimate=m, std_error=s, conf_low=a, conf_high=b, pred_low=c, pred_high=d
        )
        for m, s, a, b, c, d in found.T.tolist()
    ]


def _numbered(means: Floats) -> list[Estimate]:
    return [
        Estimate(term=str(i), estimate=mean, conf_low=low, conf_high=high)
        for i, (mean, low, high) in enumerate(means[[0, 2, 3]].T.tolist(), 1)
    ]


def means_at(
    fitted: Fitted,
    new: ModelFrame,
    level: float,
    family: Family,
    link: Link,
    noise: Floats | float,
    *,
    as_r: bool = False,
) -> Floats:
    """Six rows: the means, their errors, their limits, and the limits of a new observation.

    Limits are found for η and then transformed. `noise` is a new observation's variance.
    """
    x = new.design().matrix
    eta, variance = fitted.coefficients.combinations(x)
    eta += new.offset()
    mu = link.inverse(eta)
    eta[(mu < family.low) | (mu > family.high) | (link.positive & (eta < 0))] = np.nan
    t: Floats | float = t_quantile((1 + level) / 2, math.inf if fitted.df is None else fitted.df)
    if fitted.allowance.applies and not as_r:
        t = fitted.allowance.references(x[:, fitted.solution.kept]).reach(level)
    ends = eta + np.outer([-1, 1], t * np.sqrt(variance))
    if link.positive or link.name == "inverse":  # The interval stops where η changes sign.
        ends = np.where(ends * eta > 0, ends, 0 * eta)
    low, high = np.clip(np.sort(link.inverse(ends), axis=0), family.low, family.high)
    mu = link.inverse(eta)
    std_error = np.abs(link.slope(eta, mu)) * np.sqrt(variance) + 0 * eta
    reach = t * np.sqrt(variance + noise)
    return np.array([mu, std_error, low, high, mu - reach, mu + reach])
