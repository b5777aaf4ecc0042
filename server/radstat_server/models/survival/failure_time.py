"""Accelerated failure time models, and censored regression."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy import special

from radstat_server.answer import schema
from radstat_server.answer.schema import Estimate
from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import MISSING, Factor, Table
from radstat_server.errors import InvalidInput
from radstat_server.models import terms
from radstat_server.models.fit import IDENTITY, LOG, Predicted
from radstat_server.models.problem import Problem
from radstat_server.models.small_samples import is_wider
from radstat_server.models.survival import grouping
from radstat_server.models.survival.new_rows import at_new_rows, fitted_strata, new_strata
from radstat_server.models.survival.outcome import read_bounds, surv_parts, with_follow_up
from radstat_server.models.survival.parametric import ParametricSurvivalFit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.survival.error_laws import EXTREME_VALUE, LOGISTIC, NORMAL
from radstat_server.numerics.survival.failure_time import FailureTimes, fit_failure_times
from radstat_server.numerics.survival.parametric import ParametricFit

_LAWS = {
    "weibull": ("Weibull", EXTREME_VALUE),
    "exponential": ("Exponential", EXTREME_VALUE),
    "lognormal": ("Log-normal", NORMAL),
    "loglogistic": ("Log-logistic", LOGISTIC),
    "gaussian": ("Normal", NORMAL),
    "logistic": ("Logistic", LOGISTIC),
}


class FailureTimeFit(ParametricSurvivalFit):
    """The coefficients are followed by each stratum's log scale, unless the scale is fixed."""

    def __init__(self, problem: Problem, dist: schema.SurvregDist = "weibull") -> None:
        self._dist, logged = dist, dist not in ("gaussian", "logistic")
        self.problem = problem = with_follow_up(problem, from_zero=logged)
        frame, weights = problem.frame, problem.unit_weights
        low, high, self.positive = _bounds(frame, logged=logged)
        self.strata, self.design = _strata(frame, dist), frame.design(without=terms.NOT_PREDICTORS)
        if not self.design.names:
            raise InvalidInput("formula", "`formula` has no intercept and no predictor; add one.")
        self.link = LOG if logged else IDENTITY
        if not logged:
            self.measure = "difference"
        elif self.design.has_intercept:
            self.measure = "time_ratio"
        name, law = _LAWS[dist]
        self.title = (
            f"{name} {'accelerated failure time model' if logged else 'censored regression'}"
        )
        x, offset = self.design.matrix, frame.offset()
        scales = 0 if dist == "exponential" else len(self.strata.levels)
        self.model = FailureTimes(
            law, low - offset, high - offset, x, weights, self.strata.codes, scales
        )
        self._adopt_parametric(self._search(), self._columns, scales)
        # The density of a time is that of its logarithm, over the time.
        self._jacobian = float(weights[low == high] @ low[low == high]) if logged else 0.0
        self.log_lik = self.core.log_lik - self._jacobian
        self.events = int(np.isfinite(high).sum())
        self.df_means = problem.size - self.df_model
        self.n_location = self.df_model - scales if scales else 0

    def _search(self) -> ParametricFit:
        return fit_failure_times(self.model)

    def _columns(self) -> Floats:
        return self.design.matrix

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self._dist)

    @cached_property
    def null_log_lik(self) -> float:
        null = fit_failure_times(replace(self.model, x=np.ones((self.problem.n, 1))))
        return null.log_lik - self._jacobian

    @cached_property
    def meanings(self) -> list[schema.CoefficientMeaning]:
        return terms.meanings(self.problem.frame, self.design) + [
            schema.CoefficientMeaning(term=level or "Log(scale)", role="log_scale")
            for level in self.strata.levels[: self.model.scales]
        ]

    def sound_rows(self, in_r: Sequence[Estimate], places: Ints, level: float) -> list[Estimate]:
        """Fitting the means biases a scale downwards, so its limits are not about its estimate."""
        rows, share = super().sound_rows(in_r, places, level), self.n_location / self.problem.size
        for i, row in enumerate(in_r):
            if places[i] < len(self.design.names) or not self.errors.applies:
                continue
            if self.errors.robust:
                unbiased = replace(row, estimate=row.estimate - np.log1p(-share) / 2)
                [sound] = super().sound_rows([unbiased], places[[i]], level)
                rows[i] = replace(sound, estimate=row.estimate)
            else:
                rows[i] = _by_chi_squared(row, share, level)
        return rows

    def predict(self, newdata: Table, probs: Sequence[float] = (0.5,)) -> Predicted:
        """These quantiles of survival time."""
        new, width = at_new_rows(self.problem, newdata), len(self.design.names)
        x, strata = self.design_at(new), new_strata(new, self.strata)
        beta, log_scales = np.split(self.core.parameters, [width])
        own = strata[:, None] == np.arange(self.model.scales)
        spread = np.outer(np.exp(own @ log_scales), self.model.law.quantile(np.array(probs)))
        by_scale = (spread[:, :, None] * own[:, None, :]).reshape(spread.size, -1)
        rows = np.hstack([x.repeat(len(probs), axis=0), by_scale])
        eta = (x @ beta + new.offset())[:, None] + spread
        eta[~self.parameters.estimable(rows).reshape(eta.shape)] = np.nan
        eta[strata == MISSING] = np.nan
        quantiles, labels = (
            [f"{100 * p:g}%" for p in probs],
            [f"row {i + 1}" for i in range(len(x))],
        )
        return Predicted(eta, self.parameters.weights(rows), self.link, quantiles, labels)

    def observed_at(self, new: ModelFrame, horizon: float | None = None) -> Observed:
        proportional = self._dist in ("weibull", "exponential") and len(self.strata.levels) == 1
        return replace(super().observed_at(new, horizon), proportional=proportional)

    def scores_of(self, eta: Floats, new: ModelFrame, horizon: float) -> Floats:
        strata, log_scales = fitted_strata(new, self.strata), np.zeros(len(self.strata.levels))
        log_scales[: self.model.scales] = self.core.parameters[len(self.design.names) :]
        scales = np.append(np.exp(log_scales), np.nan)[strata]
        return self.model.law.log_cumulative_hazard(
            (self.link.of(np.array(horizon)) - eta) / scales
        )


def _bounds(frame: ModelFrame, *, logged: bool) -> tuple[Floats, Floats, str]:
    """Between which values each row's time, or its logarithm, lies; and what the event is."""
    if surv_parts(frame)[0] == "counting":
        raise InvalidInput("formula", "survreg takes no start times; use surv_spline or coxph.")
    found = read_bounds(frame, from_zero=logged)
    scale = np.log if logged else np.asarray
    return scale(found.low), scale(found.high), found.positive


def _strata(frame: ModelFrame, dist: schema.SurvregDist) -> Factor:
    strata = grouping.strata_of(frame)
    grouping.limit_groups(strata, "formula")
    if strata.name and dist == "exponential":
        raise InvalidInput(
            "formula", "strata() lets the scale vary, but an exponential's is 1; use weibull."
        )
    return strata


def _by_chi_squared(row: Estimate, share_fitted: float, level: float) -> Estimate:
    """As for a normal sample of the size that gives this standard error, in which it is exact.

    The coefficients take `share_fitted` of that sample's degrees of freedom.
    """
    size = 1 / (2 * row.std_error**2) if row.std_error > 0 else np.nan
    df = size * (1 - share_fitted)
    # The bias, in standard errors, lowers coverage as a narrower interval would.
    bias = np.log(size / df) / 2 / row.std_error if df > 0 else np.nan
    if not (df > 0 and is_wider(np.hypot(1, bias), df)):
        return row
    low, high = (
        row.estimate + np.log(size / special.chdtri(df, [(1 - level) / 2, (1 + level) / 2])) / 2
    )
    below = float(special.chdtr(df, size * np.exp(2 * row.estimate)))
    p_value = 2 * min(below, float(special.chdtrc(df, size * np.exp(2 * row.estimate))))
    return replace(row, statistic=np.nan, df=df, p_value=p_value, conf_low=low, conf_high=high)
