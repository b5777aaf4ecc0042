"""Cox's partial likelihood, with Efron's or Breslow's treatment of tied events.

The notation is that of Therneau and Grambsch (2000), chapters 3, 4 and 6.
"""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.newton import (
    Point,
    independent_columns,
    maximise,
    quadratic_form,
)
from radstat_server.numerics.remote import nearness, scale_weights
from radstat_server.numerics.sandwich import Sandwich, Scores, cluster_sums
from radstat_server.numerics.survival.follow_up import sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

_BLOCK = 4096  # Rows at a time, so that a weighted copy of them stays in the cache.
_STILL_MOVING = 0.01  # In the linear predictor, for one more step.
_HALF_BAND = 250.0  # In the linear predictor.
_BAND_ROWS = 10**6  # Rows times bands,
_MOST_BANDS = (8, 100)  # with the bands within these bounds.


@dataclass(frozen=True)
class Band:
    """Events whose risk sets can be summed on one scale. Mostly that is all of them."""

    shift: float  # Taken off the linear predictor, against overflow.
    risk: Floats  # By row: exp(linear predictor - shift).
    hazard: Floats  # By event: its step in the baseline hazard, or 0 in another band.
    centre: Floats  # Of the covariates, for their products.


@dataclass(frozen=True)
class CoxPoint(Point):
    """The likelihood at some coefficients, with the parts that residuals and tests reuse."""

    bands: list[Band]
    means: Floats  # By event: the covariates' mean among those at risk, weighted by risk.
    expected: Floats  # By row: its cumulative hazard.


@dataclass(frozen=True)
class PartialLikelihood:
    sets: RiskSets
    x: Floats  # Centred, in column-major order.
    offset: Floats
    efron: bool

    @cached_property
    def tie_counts(self) -> Ints:
        return np.bincount(self.sets.event_sets)

    @cached_property
    def event_weights(self) -> Floats:
        """Tied events share their weight equally."""
        return (self.sets.sum_events(self.sets.weights) / self.tie_counts)[self.sets.event_sets]

    @cached_property
    def _ties(self) -> tuple[Ints, Ints, Floats]:
        """Events with a tie, a number for each tie, and Efron's share of it that has left."""
        at, counts = self.sets.event_sets, self.tie_counts
        tied = np.flatnonzero((counts[at] > 1) & self.efron)
        gone = (tied - (counts.cumsum() - counts)[at[tied]]) / counts[at[tied]]
        return tied, (gone == 0).cumsum() - 1, gone

    def _sum_at_events(self, by_row: Floats) -> Floats:
        tied, tie, gone = self._ties
        sums = self.sets.sum_at_risk(by_row)[self.sets.event_sets]
        sums[tied] -= gone * sum_by(tie, by_row[self.sets.event_rows[tied]])[tie]
        return sums

    @cached_property
    def _tails(self) -> list[tuple[Ints, Floats]]:
        """For each event, the rows at which tails of the table start, and their shares of its set.

        With sorted rows, one stratum and no late entry, a set is a tail that starts with its
        events. Efron's is a blend of that tail and the one after them. Otherwise this is empty.
        """
        sets, counts = self.sets, self.tie_counts
        if sets.first.any() or (np.diff(2 * sets.end - sets.event) < 0).any():
            return []
        starts = sets.event_rows[counts.cumsum() - counts].repeat(counts)
        tied, _, gone = self._ties
        after = np.zeros(len(starts))
        after[tied] = gone
        blend = [(starts, 1 - after), (starts + counts.repeat(counts), after)]
        return blend if len(tied) else blend[:1]

    def _means_in_blocks(self, weighted: Floats, totals: Floats, means: Floats) -> None:
        means[:], beyond = 0, np.zeros(self.x.shape[1])
        for start in reversed(range(0, len(self.x), _BLOCK)):
            stop = min(start + _BLOCK, len(self.x))
            sums = self.x[start:stop].T[:, ::-1] * weighted[start:stop][::-1]
            sums[:, 0] += beyond
            beyond = sums.cumsum(axis=1, out=sums)[:, -1]
            for rows, shares in self._tails:
                here = slice(*np.searchsorted(rows, [start, stop]))
                found = sums.take(stop - 1 - rows[here], axis=1)
                means.T[:, here] += found * (shares[here] / totals[here])

    def accumulate(self, by_event: Floats) -> Floats:
        """For each row, the sum over the events for which it was at risk."""
        tied, tie, gone = self._ties
        sums = self.sets.sum_while_at_risk(sum_by(self.sets.event_sets, by_event))
        sums[self.sets.event_rows[tied]] -= sum_by(tie, gone * by_event[tied])[tie]
        return sums

    def __call__(self, beta: Floats, reuse: CoxPoint | None = None) -> CoxPoint:
        """Overwrites the means of `reuse`: on a long table, fresh memory is slow to come by."""
        eta = self.x @ beta + self.offset
        top, bottom = float(eta.max()), float(eta.min())
        shape = len(self.event_weights), len(beta)
        means = reuse.means if reuse else np.empty(shape, order="F")
        if top - bottom > 2 * _HALF_BAND:
            return self._in_bands(beta, eta, means)
        return self._at(beta, eta, (top + bottom) / 2, means)

    def _at(
        self, beta: Floats, eta: Floats, shift: float, means: Floats, own: Bools | None = None
    ) -> CoxPoint:
        """The part of the likelihood that comes from the events `own`, or from all."""
        weights, event, event_weights = self.sets.weights, self.sets.event, self.event_weights
        eta = eta - shift
        risk = np.exp(eta) if own is None else np.where(self._at_risk_for(own), np.exp(eta), 0)
        weighted = weights * risk
        totals = self._sum_at_events(weighted)
        if own is not None:
            event, event_weights = event.copy(), event_weights * own
            event[self.sets.event_rows], totals[~own] = own, np.inf
        if self._tails:
            self._means_in_blocks(weighted, totals, means)
        else:
            for j, column in enumerate(self.x.T):
                np.divide(self._sum_at_events(weighted * column), totals, out=means[:, j])
        hazard = event_weights / totals
        expected = risk * self.accumulate(hazard)
        logs = np.log(totals if own is None else np.where(own, totals, 1))
        log_lik = float((weights * event) @ eta - event_weights @ logs)
        score = (weights * (event - expected)) @ self.x
        band = Band(shift, risk, hazard, np.zeros(len(beta)))
        information = _products(self.x, weights * expected) - _products(means, event_weights)
        return CoxPoint(beta, log_lik, score, information, [band], means, expected)

    def _at_risk_for(self, events: Bools) -> Bools:
        sets = sum_by(self.sets.event_sets, events.astype(np.float64))
        return self.sets.sum_while_at_risk(sets) > 0

    def _in_bands(self, beta: Floats, eta: Floats, means: Floats) -> CoxPoint:
        """For risks too far apart for one scale: the events are taken in bands, from the top.

        Each band is centred on its highest row, or an extreme value would cancel all digits.
        """
        parts: list[CoxPoint] = []
        bands = []
        for top, own in self._band_tops(eta):
            centred = replace(self, x=self.x - self.x[top])
            shift = float(eta[top]) - _HALF_BAND
            parts.append(part := centred._at(beta, eta, shift, np.empty_like(means), own))
            means[own] = part.means[own] + self.x[top]
            bands.append(replace(part.bands[0], centre=self.x[top]))
        return CoxPoint(
            beta,
            sum(part.log_lik for part in parts) if parts else np.nan,
            sum((part.score for part in parts), np.zeros(len(beta))),
            sum((part.information for part in parts), np.zeros((len(beta), len(beta)))),
            bands,
            means,
            sum((part.expected for part in parts), np.zeros(len(eta))),
        )

    def _band_tops(self, eta: Floats) -> list[tuple[int, Bools]]:
        """Each band's highest row and its events. Empty if there would be too many."""
        found, left = [], np.ones(len(self.event_weights), dtype=bool)
        for _ in range(np.clip(_BAND_ROWS // len(eta), *_MOST_BANDS)):
            heights = np.where(self._at_risk_for(left), eta, -np.inf)
            top = int(heights.argmax())
            high = (heights >= eta[top] - 2 * _HALF_BAND).astype(np.float64)
            own = left & (self.sets.sum_at_risk(high)[self.sets.event_sets] > 0)
            found.append((top, own))
            if not (left := left & ~own).any():
                return found
        return []

    def exposure(self, point: CoxPoint, by_event: Floats) -> Floats:
        """For each row, the sum of these over its events, each times its own hazard then."""
        parts = (band.risk * self.accumulate(band.hazard * by_event) for band in point.bands)
        return np.asarray(sum(parts))

    def information_with(self, point: CoxPoint, g: Floats) -> Floats:
        """The information when each event's part of it is multiplied by g."""
        total = np.zeros_like(point.information)
        for band in point.bands:
            by_row = self.sets.weights * band.risk * self.accumulate(g * band.hazard)
            by_event = g * self.event_weights * (band.hazard > 0)
            x, means = self.x, point.means
            if band.centre.any():
                x, means = x - band.centre, means - band.centre
            total += _products(x, by_row) - _products(means, by_event)
        return total

    def score_with(self, point: CoxPoint, g: Floats) -> Floats:
        by_row = np.zeros(len(self.x))
        by_row[self.sets.event_rows] = g
        return (by_row * self.sets.weights) @ self.x - (g * self.event_weights) @ point.means

    def score_residuals(self, point: CoxPoint) -> Floats:
        at = self.sets.event_sets
        residuals = self.x * (self.sets.event - point.expected)[:, None]
        for column, means in zip(residuals.T, point.means.T, strict=True):
            column += self.exposure(point, means)
            column[self.sets.event_rows] -= (sum_by(at, means) / self.tie_counts)[at]
        return residuals

    def schoenfeld_residuals(self, point: CoxPoint) -> Floats:
        at = self.sets.event_sets
        means = sum_by(at, point.means) / self.tie_counts[:, None]
        return self.x[self.sets.event_rows] - means[at]

    def linear_predictor(self, beta: Floats) -> Floats:
        """A column at a time: BLAS may round equal rows differently, and so break their tie."""
        eta = self.offset.copy()
        for start in range(0, len(eta), _BLOCK):
            rows = slice(start, start + _BLOCK)
            for column, coefficient in zip(self.x[rows].T, beta, strict=True):
                eta[rows] += coefficient * column
        return eta


def _products(x: Floats, weights: Floats) -> Floats:
    total = np.zeros((x.shape[1], x.shape[1]))
    for start in range(0, len(x), _BLOCK):
        block = x[start : start + _BLOCK]
        total += (block.T * weights[start : start + _BLOCK]) @ block
    return total


@dataclass(frozen=True)
class CoxFit:
    """`likelihood`, the two points and `variance` have only the columns in `kept`."""

    likelihood: PartialLikelihood
    null: Point
    best: CoxPoint
    variance: Floats
    kept: Bools  # Not aliased.
    infinite: Bools  # The likelihood rises for ever along this coefficient.
    settled: bool

    @property
    def converged(self) -> bool:
        return self.settled and not self.infinite.any()

    @property
    def log_lik(self) -> float:
        return self.best.log_lik if self.settled else np.nan

    @property
    def null_log_lik(self) -> float:
        return self.null.log_lik

    @property
    def events(self) -> int:
        return len(self.likelihood.event_weights)

    def sandwich(self, clusters: Ints) -> Sandwich:
        """Lin and Wei's (1989)."""
        residuals = self.likelihood.score_residuals(self.best)
        by_row = self.likelihood.sets.weights[:, None] * residuals
        return Sandwich(self.variance, cluster_sums(by_row, clusters))

    def scores(self, source: Ints, *, baseline: bool = False) -> Scores:
        """Those of the Poisson model of the rows' events.

        Its intercept is the log of the baseline hazard at `risk_centre`. With `baseline`, that is
        the first of the parameters.
        """
        sets, x = self.likelihood.sets, self.likelihood.x
        expected = sets.weights * self.best.expected
        roots = np.column_stack([np.ones(len(x)), x - self.risk_centre])
        roots *= np.sqrt(expected.clip(0))[:, None]
        residuals = [sets.event - self.best.expected, self.likelihood.score_residuals(self.best)]
        by_piece = sets.weights[:, None] * np.column_stack(residuals)
        bread = np.pad(self.variance, (1, 0))
        bread[0, 0] = 1 / expected.sum()
        return Scores(bread if baseline else bread[1:], by_piece, roots, source)

    @cached_property
    def risk_centre(self) -> Floats:
        expected = self.likelihood.sets.weights * self.best.expected
        return np.asarray(expected @ self.likelihood.x / expected.sum())

    def dfbeta(self) -> Floats:
        """About how much each row adds to the coefficients."""
        residuals = self.likelihood.score_residuals(self.best)
        return self.likelihood.sets.weights[:, None] * residuals @ self.variance


def fit_cox(likelihood: PartialLikelihood) -> CoxFit:
    null = likelihood(np.zeros(likelihood.x.shape[1]))
    sizes = null.information.diagonal() + _products(null.means, likelihood.event_weights).diagonal()
    kept = independent_columns(null.information, sizes) | (not null.is_finite)
    if not kept.all():
        likelihood = replace(likelihood, x=np.asfortranarray(likelihood.x[:, kept]))
        null = likelihood(np.zeros(kept.sum()))
    top = maximise(partial(likelihood, reuse=null), null, float(likelihood.event_weights.mean()))
    infinite = np.zeros(len(kept), dtype=bool)
    x, near = likelihood.x, nearness(likelihood.x)
    spans = np.ptp(x, axis=0)
    reach = np.array([spans if near is None else np.ptp(x * near[:, None], axis=0), spans])
    infinite[kept] = top.endless(reach / _STILL_MOVING, np.eye(len(spans)))
    start = Point(null.parameters, null.log_lik, null.score, null.information)  # Frees its rows.
    return CoxFit(likelihood, start, top.point, top.covariance, kept, infinite, top.settled)


def centres(x: Floats, strata: Ints) -> Floats:
    """Each stratum's means, far rows aside. Taking them off changes nothing but rounding."""
    if (weights := scale_weights(x)) is not None:
        totals = sum_by(strata, weights)[:, None]
        return sum_by(strata, x * weights[:, None]) / np.where(totals > 0, totals, 1)
    if not strata.any():
        return np.asarray(x.mean(axis=0, keepdims=True))
    return sum_by(strata, x) / np.maximum(np.bincount(strata), 1)[:, None]


def centred(x: Floats, strata: Ints, rows: Ints) -> Floats:
    """These rows of x, less their strata's means."""
    result, own = np.empty((len(rows), x.shape[1]), order="F"), strata[rows] if strata.any() else 0
    for column, given, means in zip(result.T, x.T, centres(x, strata).T, strict=True):
        given.take(rows, out=column, mode="clip")  # The default mode would buffer the column.
        column -= means[own]
    return result


def trend_tests(fit: CoxFit, g: Floats, groups: list[Ints]) -> list[float]:
    """Score statistics for adding x g(t), for each group of the kept columns.

    `g` has a value for each event. This is Grambsch and Therneau's (1994) test, with the exact
    information in place of their average.
    """
    if not np.ptp(g) > 0:
        return [np.nan] * len(groups)
    g = (g - g.mean()) / g.std()
    score = fit.likelihood.score_with(fit.best, g)
    cross = fit.likelihood.information_with(fit.best, g)
    own = fit.likelihood.information_with(fit.best, g**2)
    left = own - cross @ fit.variance @ cross
    sizes = np.maximum(own.diagonal(), fit.best.information.diagonal())
    return [quadratic_form(score[j], left[np.ix_(j, j)], sizes[j]) for j in groups]


def deviance_residuals(event: Bools, expected: Floats) -> Floats:
    martingale = event - expected
    half = -martingale - np.log(np.where(event, expected, 1))
    return np.asarray(np.sign(martingale) * np.sqrt(2 * np.maximum(half, 0)))
