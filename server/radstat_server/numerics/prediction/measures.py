"""Discrimination, accuracy and calibration, each with every row's influence on it.

The influences give all standard errors: with clusters, of differences, and over folds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.prediction.many_fits import CoxResamples, Lines, dot, maximise_each
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.prediction.pairs import Ranking, Share

Name = Literal[
    "concordance",
    "auc",
    "brier",
    "r_squared",
    "rmse",
    "mae",
    "calibration_intercept",
    "calibration_slope",
]
_CALIBRATION: tuple[Name, ...] = ("calibration_intercept", "calibration_slope")
_SAME = 1e-12  # Of a sum of squares: scores that vary less are all alike.


def names_for(observed: Observed) -> tuple[Name, ...]:
    if observed.kind == "numbers":
        return ("r_squared", "rmse", "mae", *_CALIBRATION)
    if observed.kind == "events" or observed.has_competing:
        return ("auc", "brier", *_CALIBRATION)
    return ("concordance", "auc", "brier", *_CALIBRATION)


@dataclass(frozen=True)
class Measured:
    estimate: Floats  # For each line.
    # On demand: each line's influences, and the variance that a model gives it, if any does.
    errors: Callable[[], tuple[Floats, Floats | float]]


class Forecasts:
    """A line of scores for each resample, NaN where a row has none.

    With `folds`, rows are ranked only against others of their fold. Each fold's model has its own
    intercept, which is lowest where the fold's outcomes are highest: that would bias ranks.
    """

    def __init__(self, observed: Observed, scores: Floats, folds: Ints | None = None) -> None:
        self.observed, self.folds, self.known = observed, folds, ~np.isnan(scores)
        self.scores = scores if self.known.all() else np.where(self.known, scores, 0.0)

    @cached_property
    def predicted(self) -> Floats:
        return self.observed.predicted(self.scores)

    @cached_property
    def log_odds(self) -> Floats:
        return self.observed.log_odds(self.scores)

    @cached_property
    def errors(self) -> Floats:
        return self.observed.y - self.predicted

    @cached_property
    def squared_errors(self) -> Floats:
        return self.errors**2

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.scores, self.folds, self.observed)

    def ranked(self, share: Callable[[Ranking], Share]) -> Share:
        """Over repeats a row meets rivals of all folds, so its influence is among them all."""
        estimate, influence = share(self.ranking)
        if self.folds is None or len(self.folds) == 1:
            return estimate, influence
        return estimate, lambda: share(Ranking(self.scores, None, self.observed))[1]()


class Measures:
    """Of forecasts, in resamples that hold each row `counts` times."""

    def __init__(self, forecasts: Forecasts, counts: Floats | float = 1.0) -> None:
        self._of, self._observed = forecasts, forecasts.observed
        self._counts = forecasts.known * counts
        self._weights = self._counts
        if self._observed.censoring is not None:
            self._weights = self._counts * self._observed.weights
        self._total = self._weights.sum(axis=1)

    def __getitem__(self, name: Name) -> Measured:
        measured: Measured = getattr(self, name)()
        return measured

    def _at_horizon(
        self, estimate: Floats, influence: Callable[[], Floats], of_model: Floats | float = 0.0
    ) -> Measured:
        """`influence` takes the weights as fixed."""
        censoring = self._observed.censoring
        if censoring is None:
            return Measured(estimate, lambda: (influence(), of_model))
        return Measured(
            estimate, lambda: (np.array([*map(censoring.added_to, influence())]), of_model)
        )

    def mean(self, values: Floats) -> Measured:
        mean = dot(self._weights, values) / self._total
        return self._at_horizon(
            mean, lambda: self._weights * (values - mean[:, None]) / self._total[:, None]
        )

    def _centred(self, values: Floats) -> Floats:
        """About the mean of each fold. All 0 where they differ only by rounding."""
        if (folds := self._of.folds) is None:
            means = (dot(self._counts, values) / self._counts.sum(axis=1))[:, None]
        else:
            cell = folds + (folds.max() + 1) * np.arange(len(folds))[:, None]
            sums, sizes = (
                np.bincount(cell.ravel(), (self._counts * x).ravel()) for x in (values, 1)
            )
            means = (sums / np.maximum(sizes, 1))[cell]
        centred = values - means
        largest = np.maximum(centred.max(axis=1), -centred.min(axis=1))
        centred[largest <= _SAME * np.abs(means).max(axis=1)] = 0
        return np.asarray(centred)

    # Discrimination.

    def auc(self) -> Measured:
        """Mann and Whitney's; at a horizon, of cumulative cases and dynamic controls."""
        area, influence = self._of.ranked(lambda x: x.area(self._weights))
        return self._at_horizon(area, influence)

    def concordance(self) -> Measured:
        """Harrell's."""
        share, influence = self._of.ranked(lambda x: x.in_time.concordance(self._counts))
        return Measured(share, lambda: (influence(), 0.0))

    # Accuracy.

    def brier(self) -> Measured:
        return self._mean_square

    @cached_property
    def _mean_square(self) -> Measured:
        return self.mean(self._of.squared_errors)

    def rmse(self) -> Measured:
        square, root = self._mean_square, np.sqrt(self._mean_square.estimate)
        return Measured(root, lambda: (square.errors()[0] / (2 * root[:, None]), 0.0))

    def mae(self) -> Measured:
        return self.mean(np.abs(self._of.errors))

    def r_squared(self) -> Measured:
        """The share of the outcome's variance that the predictions save. It can be negative."""
        y, error = self._observed.y, self._mean_square
        deviations = y - self.mean(y).estimate[:, None]
        spread = self.mean(np.square(deviations, out=deviations))
        left = error.estimate / np.where(np.ptp(y) * spread.estimate > 0, spread.estimate, np.nan)

        def errors() -> tuple[Floats, float]:
            change = left[:, None] * spread.errors()[0] - error.errors()[0]
            return change / spread.estimate[:, None], 0.0

        return Measured(1 - left, errors)

    # Calibration.

    def calibration_intercept(self) -> Measured:
        """In the large: what the predictions, or their log odds, fall short by."""
        if self._observed.kind == "numbers":
            return self.mean(self._of.errors)
        return self._logistic(with_slope=False)

    def calibration_slope(self) -> Measured:
        if self._observed.kind == "numbers":
            return self._linear_slope()
        return self._cox_slope() if self._observed.proportional else self._logistic(with_slope=True)

    def _linear_slope(self) -> Measured:
        x = self._centred(self._of.scores)
        weighted = self._weights * x
        squares = dot(weighted, x)
        slope = dot(weighted, self._observed.y) / squares

        def errors() -> tuple[Floats, Floats]:
            residuals = self._centred(self._observed.y + 0 * x) - slope[:, None] * x
            variance = dot(self._weights, residuals**2) / (self._total - 2)
            return weighted * residuals / squares[:, None], variance / squares

        return Measured(slope, errors)

    def _logistic(self, *, with_slope: bool) -> Measured:
        """The last coefficient of the outcome's regression on the log odds, or beside them."""
        x, weights, y = self._of.log_odds, self._weights, self._observed.y

        def parts(beta: Floats, lines: Lines) -> tuple[Floats, Floats]:
            """Weighted residuals, and the information."""
            own = x[lines]
            mu = 1 / (1 + np.exp(-beta[:, :1] - (beta[:, 1:] * own if with_slope else own)))
            spread = weights[lines] * mu * (1 - mu)
            cells = [spread.sum(axis=1)]
            if with_slope:
                spread *= own
                cells += [spread.sum(axis=1)] * 2 + [dot(spread, own)]
            return weights[lines] * (y - mu), np.array(cells).T.reshape(len(beta), size, size)

        def derivatives(beta: Floats, lines: Lines) -> tuple[Floats, Floats]:
            residuals, information = parts(beta, lines)
            scores = [residuals.sum(axis=1), *([dot(residuals, x[lines])] if with_slope else [])]
            return np.array(scores).T, information

        size = 1 + with_slope
        beta = maximise_each(derivatives, np.tile([0.0, 1.0][:size], (len(x), 1)))

        def errors() -> tuple[Floats, Floats | float]:
            residuals, information = parts(beta, slice(None))
            information[np.isnan(beta[:, 0])] = np.eye(size)
            last = np.asarray(np.linalg.inv(information)[:, -1], dtype=float)
            lever = last[:, :1] + last[:, 1:] * x if with_slope else last
            return self._at_horizon(beta[:, -1], lambda: residuals * lever, last[:, -1]).errors()

        return Measured(beta[:, -1], errors)

    def _cox_slope(self) -> Measured:
        """The scores' coefficient in Cox's model, over all of follow-up."""
        cox = CoxResamples(self._observed, self._counts)
        x = self._centred(self._of.scores).take(cox.order, axis=1)
        slopes = cox.slopes(x)

        def errors() -> tuple[Floats, Floats]:
            influence, variance = cox.slope_influence(x, slopes)
            return influence[:, np.argsort(cox.order)], variance

        return Measured(slopes, errors)
