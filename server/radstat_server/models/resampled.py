"""The linear, logistic and Cox models, refitted to many resamples at once.

Each starts from the whole sample's fit, in columns that have unit information there. Unlike a
`Fit`, these can be pickled.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from radstat_server.models.fit import Fit
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.prediction import many_fits
from radstat_server.numerics.prediction.many_fits import CoxResamples, ResampledColumns
from radstat_server.numerics.prediction.observed import Observed

_MOST_PRODUCTS = 10**7  # Of two columns in one row. Beyond that, single fits are as fast.


class Resampled(Protocol):
    @property
    def columns(self) -> ResampledColumns: ...

    def __call__(self, counts: Floats) -> Floats:
        """Every row's score from each resample's fit. NaN where that needs a `Fit`'s care."""


def resampled(fit: Fit, observed: Observed) -> Resampled | None:
    """A subclass may be fitted otherwise, so only these very models have one."""
    problem, width = fit.problem, len(fit.parameters.values)
    is_regular = not (fit.failed or fit.parameters.diverging.size) and problem.weights is None
    if not (is_regular and 0 < problem.n * width**2 / 2 <= _MOST_PRODUCTS):
        return None
    if type(fit) is LeastSquaresFit:
        eta = fit.x @ fit.parameters.values + problem.frame.offset()
        return _Linear(ResampledColumns(fit.x @ fit.solution.inverse_r), eta, observed.y)
    if type(fit) is GeneralizedFit and fit.link.name == "logit" and fit.positive:
        return _Logistic(
            ResampledColumns(fit.x @ fit.solution.inverse_r), fit.core.point.eta, observed.y
        )
    if type(fit) is CoxphFit and observed.proportional:
        return _Cox.of(fit, observed)
    return None


@dataclass(frozen=True)
class _Linear:
    columns: ResampledColumns
    eta: Floats
    y: Floats

    def __call__(self, counts: Floats) -> Floats:
        change = many_fits.least_squares(self.columns, self.y - self.eta, counts)
        return self.eta + change @ self.columns.x.T


@dataclass(frozen=True)
class _Logistic:
    columns: ResampledColumns
    eta: Floats
    y: Floats

    def __call__(self, counts: Floats) -> Floats:
        change = many_fits.logistic(self.columns, self.y, self.eta, counts)
        return self.eta + change @ self.columns.x.T


@dataclass(frozen=True)
class _Cox:
    """The columns and the linear predictor are in the order of `CoxResamples`."""

    columns: ResampledColumns
    eta: Floats
    rest: Floats
    scores: Floats
    observed: Observed

    @classmethod
    def of(cls, fit: CoxphFit, observed: Observed) -> "_Cox | None":
        core = fit.core
        try:
            root = np.linalg.cholesky(core.variance)
        except np.linalg.LinAlgError:
            return None
        x = (core.likelihood.x - core.risk_centre) @ root
        scores = core.likelihood.score_residuals(core.best) @ root
        rest = x.T @ (x * core.best.expected[:, None]) - np.eye(x.shape[1])
        eta = core.likelihood.linear_predictor(core.best.parameters)
        pieces = np.argsort(fit.source)[CoxResamples.order_of(observed)]
        return cls(
            ResampledColumns(x[pieces]), eta[pieces] - eta.mean(), rest, scores[pieces], observed
        )

    def __call__(self, counts: Floats) -> Floats:
        cox = CoxResamples(self.observed, counts)
        change = cox.coefficients(self.columns, self.eta, self.rest, self.scores)
        eta = self.eta + change @ self.columns.x.T
        return (eta + np.log(cox.baselines(eta))[:, None]).take(np.argsort(cox.order), axis=1)
